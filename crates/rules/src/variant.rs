use alloc::string::String;
use core::{
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use crate::{
    Deal, Game, Pack, PackError, ParseMoveError, Position, Setup, SetupError, VariantError,
};

/// A game's rules, as a small value.
///
/// It prints as its name, such as `sweet-sixteen`, and parses back from that.
pub trait Variant:
    Clone + Eq + Hash + Debug + Display + FromStr<Err = VariantError> + Send + Sync + 'static
{
    /// The cards on the table in this game.
    type Position: Position<Variant = Self>;

    /// The name for a heading: "Sweet Sixteen".
    fn title(&self) -> String;

    /// How to play, in plain paragraphs with a blank line between them.
    fn rules(&self) -> String;

    /// How many decks of 52 it takes.
    fn decks(&self) -> u8;

    /// Deals a pack that you have ordered or shuffled yourself.
    ///
    /// # Errors
    /// Only if the pack has the wrong number of decks.
    fn deal_pack(&self, pack: &Pack) -> Result<Self::Position, PackError>;

    /// Checks piles that were built by hand.
    ///
    /// # Errors
    /// If they are no position of this game.
    fn position(&self, setup: &Setup) -> Result<Self::Position, SetupError>;

    /// Reads a move as it prints. Whether it is legal is for a position to say.
    ///
    /// # Errors
    /// If the text is not a move in this game's notation.
    fn parse_move(&self, text: &str) -> Result<<Self::Position as Position>::Move, ParseMoveError>;

    /// Whether suits play a part. Where they do not, a record may leave them out.
    fn suits_matter(&self) -> bool {
        true
    }

    /// The first position of a numbered deal.
    fn deal(&self, deal: impl Into<Deal>) -> Self::Position {
        let pack = Pack::numbered(self.decks(), deal.into());
        self.deal_pack(&pack).expect("a variant accepts a pack of its own `decks()`")
    }

    /// Starts a game, with undo and saving, on a numbered deal.
    fn game(&self, deal: impl Into<Deal>) -> Game<Self::Position> {
        Game::new(self, deal)
    }
}
