//! Positions made from a view alone.

use patience_rules::{PileId, Position, Setup, SetupError, Variant, View};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{TrustyTwelve, TrustyTwelvePosition};

impl TrustyTwelve {
    /// A position with this view, whose hidden cards are in an order that the seed picks.
    ///
    /// It has the legal moves and the status of any position with that view, so a client that is
    /// sent only views can mark targets, refuse moves and ask for fair hints. Unlike a deal
    /// number, a seed may give another order in another release.
    ///
    /// ```
    /// # use patience_trusty_twelve::{prelude::*, TrustyTwelve};
    /// let secret = TrustyTwelve::SWEET_SIXTEEN.deal(42);
    /// let guess = TrustyTwelve::SWEET_SIXTEEN.sample(&secret.view(), 7)?;
    /// assert_eq!(guess.view(), secret.view());
    /// assert_ne!(guess, secret);
    /// # Ok::<(), patience_trusty_twelve::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If no position of this game has that view.
    pub fn sample(&self, view: &View, seed: u64) -> Result<TrustyTwelvePosition, SetupError> {
        let mut setup = Setup::from(view);
        let mut hidden = setup.absent_cards(self.decks())?;
        hidden.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        if let Some(stock) = setup.piles.iter_mut().find(|pile| pile.id == PileId::STOCK) {
            stock.cards.splice(0..0, hidden);
        }
        let position = self.position(&setup)?;
        if position.view().pile(PileId::STOCK) != view.pile(PileId::STOCK) {
            let reason =
                "the stock does not hide the cards that are out of sight, no more and no fewer"
                    .into();
            return Err(SetupError::Other { pile: Some(PileId::STOCK), reason });
        }
        Ok(position)
    }
}
