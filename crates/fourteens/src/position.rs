use alloc::{format, string::String, vec::Vec};

use patience_rules::{
    Action, Card, Pack, PileId, PileKind, PileView, Position, Rank, Setup, SetupError, Status,
    Step, View,
    internal::{bits, position_as_record},
};

use crate::{
    Fourteens, IllegalPair, Pair,
    variant::{MAX_CARDS, MAX_PILES},
};

/// Fills the places of cards that are gone, so that equal tables are equal values.
const BLANK: Card = Card::ALL[0];

#[inline]
pub(crate) fn value(card: Card) -> usize {
    card.rank().value().into()
}

/// The cards on the table in a game of the fourteens family.
///
/// It prints as a text record and parses from one.
///
/// ```
/// # use patience_fourteens::{prelude::*, FourteensPosition, Status};
/// let mut position: FourteensPosition = "game: fourteen-out:piles=4\n1: 7 K\n2: A\n3: 7\n4:".parse()?;
/// position.play("1+2".parse()?)?;
/// position.play("1+3".parse()?)?;
/// assert_eq!(position.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FourteensPosition {
    variant: Fourteens,
    /// Pile after pile, each with room for the cards that it is dealt.
    cards: [Card; MAX_CARDS],
    heights: [u8; MAX_PILES],
    /// For each rank's value, the piles that have it on top, as bits.
    tops: [u32; 14],
}

position_as_record!(FourteensPosition);

impl FourteensPosition {
    fn empty(variant: Fourteens) -> FourteensPosition {
        FourteensPosition {
            variant,
            cards: [BLANK; MAX_CARDS],
            heights: [0; MAX_PILES],
            tops: [0; 14],
        }
    }

    fn set_pile(&mut self, pile: u8, cards: impl Iterator<Item = Card>) {
        let mut height = 0;
        for (place, card) in
            self.cards[self.variant.dealt_before(pile).into()..].iter_mut().zip(cards)
        {
            *place = card;
            height += 1;
        }
        self.heights[usize::from(pile)] = height;
        self.toggle_top(pile);
    }

    pub(crate) fn deal(variant: Fourteens, pack: &Pack) -> FourteensPosition {
        let mut position = FourteensPosition::empty(variant);
        let extra = usize::from(variant.extra());
        for pile in 0..variant.piles() {
            let rounds =
                pack.draw().skip(extra + usize::from(pile)).step_by(variant.piles().into());
            match pile {
                0 => position.set_pile(pile, pack.draw().take(extra).chain(rounds)),
                _ => position.set_pile(pile, rounds),
            }
        }
        position
    }

    pub(crate) fn from_setup(
        variant: Fourteens,
        setup: &Setup,
    ) -> Result<FourteensPosition, SetupError> {
        let mut position = FourteensPosition::empty(variant);
        for given in setup.select((0..variant.piles()).map(PileId::tableau))? {
            let (pile, cards) = (given.id, given.cards.len());
            let dealt = variant.dealt(pile.index).into();
            if given.face_down > 0 {
                return Err(SetupError::FaceDown { pile });
            }
            if cards > dealt {
                return Err(SetupError::TooTall { pile, cards, dealt });
            }
            position.set_pile(pile.index, given.cards.iter().copied());
        }
        setup.absent_cards(patience_rules::Variant::decks(&variant))?;
        position.check_pairing()?;
        Ok(position)
    }

    fn check_pairing(&self) -> Result<(), SetupError> {
        let count =
            |rank: Rank| (rank, self.piles().flatten().filter(|card| card.rank() == rank).count());
        for rank in Rank::ALL {
            let other = self.variant.pairs().partner(rank);
            let (more, fewer) = (count(rank), count(other));
            if more.1 > fewer.1 || (rank == other && more.1 % 2 == 1) {
                return Err(SetupError::Unpaired { more, fewer });
            }
        }
        Ok(())
    }

    /// The piles in order, each from its base to its top.
    pub fn piles(&self) -> impl ExactSizeIterator<Item = &[Card]> + Clone {
        (0..self.variant.piles()).map(|pile| self.pile(pile))
    }

    /// How many cards are still on the table.
    pub fn cards_left(&self) -> usize {
        self.heights.iter().map(|&height| usize::from(height)).sum()
    }

    #[inline]
    fn pile(&self, pile: u8) -> &[Card] {
        &self.cards[self.variant.dealt_before(pile).into()..]
            [..self.heights[usize::from(pile)].into()]
    }

    fn gone(&self) -> usize {
        usize::from(self.variant.dealt_before(self.variant.piles())) - self.cards_left()
    }

    /// Enters a pile's top in `tops`, or takes it out again.
    fn toggle_top(&mut self, pile: u8) {
        if let Some(&top) = self.pile(pile).last() {
            self.tops[value(top)] ^= 1 << pile;
        }
    }

    /// The tops of two piles, if they may be taken.
    fn check(&self, piles: [PileId; 2]) -> Result<[Card; 2], IllegalPair> {
        let top = |id: PileId| {
            if id.kind != PileKind::Tableau || id.index >= self.variant.piles() {
                return Err(IllegalPair::NoSuchPile(id));
            }
            self.pile(id.index).last().copied().ok_or_else(|| match self.cards_left() {
                0 => IllegalPair::Won,
                _ => IllegalPair::EmptyPile(id),
            })
        };
        let (a, b) = (top(piles[0])?, top(piles[1])?);
        if piles[0] == piles[1] {
            Err(IllegalPair::SamePile(piles[0]))
        } else if b.rank() != self.variant.pairs().partner(a.rank()) {
            Err(IllegalPair::mismatch(self.variant.pairs(), a, b))
        } else {
            Ok([a, b])
        }
    }
}

impl Position for FourteensPosition {
    type Variant = Fourteens;
    type Move = Pair;
    type Error = IllegalPair;

    fn variant(&self) -> Fourteens {
        self.variant
    }

    fn status(&self) -> Status {
        if self.tops == [0; 14] {
            Status::Won
        } else if self.legal_moves().next().is_some() {
            Status::Playing
        } else {
            Status::Stuck
        }
    }

    /// In order of the lower pile, then the higher.
    fn legal_moves(&self) -> impl Iterator<Item = Pair> + use<> {
        let partner = |rank: usize| usize::from(self.variant.pairs().partners()[rank]);
        let (mut partners, mut paired) = ([0; MAX_PILES], 0);
        for rank in (1..=13).filter(|&rank| self.tops[partner(rank)] != 0) {
            paired |= self.tops[rank];
            for pile in bits(self.tops[rank]) {
                partners[usize::from(pile)] = self.tops[partner(rank)] & (!1 << pile);
            }
        }
        bits(paired).flat_map(move |low| {
            bits(partners[usize::from(low)]).map(move |high| Pair { low, high })
        })
    }

    fn play(&mut self, pair: Pair) -> Result<(), IllegalPair> {
        self.check(pair.piles())?;
        for pile in [pair.low, pair.high] {
            self.toggle_top(pile);
            let height = &mut self.heights[usize::from(pile)];
            *height -= 1;
            self.cards[usize::from(self.variant.dealt_before(pile) + *height)] = BLANK;
            self.toggle_top(pile);
        }
        Ok(())
    }

    fn move_for(&self, action: Action) -> Result<Pair, IllegalPair> {
        let Action::Drag { from, count: 1, to } = action else { return Err(IllegalPair::OneCard) };
        self.check([from, to])?;
        Ok(Pair::new(from.index, to.index))
    }

    fn action_for(&self, pair: Pair) -> Action {
        pair.into()
    }

    fn steps(&self, pair: Pair) -> Result<Vec<Step>, IllegalPair> {
        let cards = self.check(pair.piles())?;
        let discard = |((pile, card), gone): ((PileId, Card), usize)| Step::Moved {
            card: Some(card),
            from: pile.at(self.pile(pile.index).len() - 1),
            to: PileId::DISCARD.at(gone),
            shown: false,
        };
        Ok(pair.piles().into_iter().zip(cards).zip(self.gone()..).map(discard).collect())
    }

    fn describe(&self, pair: Pair) -> Result<String, IllegalPair> {
        let ([low, high], [a, b]) = (pair.piles(), self.check(pair.piles())?);
        Ok(format!("Pair the {} on {low} with the {} on {high}.", a.name(), b.name()))
    }

    fn setup(&self) -> Setup {
        Setup::tableau(self.piles())
    }

    /// The piles, then the discard.
    fn view(&self) -> View {
        let mut view = self.setup().view();
        view.piles.push(PileView {
            id: PileId::DISCARD,
            face_down: self.gone(),
            cards: Vec::new(),
        });
        view
    }
}
