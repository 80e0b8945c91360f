use alloc::vec::Vec;
use core::fmt;

use crate::{Card, PileId, PileKind, Place, Setup, SetupError};

/// What a player sees of the table. It holds no hidden card, so a server may send it.
///
/// ```
/// # use patience::{AnyVariant, PileId, prelude::*};
/// let view = "sweet-sixteen".parse::<AnyVariant>()?.deal(42).view();
/// let stock = view.pile(PileId::STOCK).expect("this game has a stock");
/// assert_eq!((stock.len(), stock.top(), view.hidden()), (36, None, 36));
/// # Ok::<(), patience::VariantError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct View {
    /// Every pile, empty ones too, in an order that stays the same throughout a game.
    pub piles: Vec<PileView>,
    /// How many more times the cards may be dealt again, in a game that counts that. Where the stock
    /// goes through once or for ever, there is no count.
    #[cfg_attr(feature = "serde", serde(default))]
    pub redeals: Option<usize>,
    /// How many more times a buried card may be drawn out, in a game that allows that.
    #[cfg_attr(feature = "serde", serde(default))]
    pub draws: Option<usize>,
    /// The places where the game deals a card face up under a face-down one, as Martha does, each
    /// with its card for as long as it lies so. Until then its pile counts it as face down, and a
    /// [`Step::Turned`] frees it. Most games have none. [`card_at`](View::card_at) allows for them.
    #[cfg_attr(feature = "serde", serde(default))]
    pub buried_faces: Vec<(Place, Option<Card>)>,
}

/// Something that a player may do only so often. It prints as `redeals` or `draws`.
///
/// ```
/// # use patience_rules::{Counter, View};
/// let view = View { redeals: Some(2), ..View::default() };
/// assert_eq!(Counter::ALL.map(|counter| view.count(counter)), [Some(2), None]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Counter {
    /// Dealing the cards again.
    Redeals,
    /// Drawing a card out from under others.
    Draws,
}

impl Counter {
    /// Every counter.
    pub const ALL: [Counter; 2] = [Counter::Redeals, Counter::Draws];
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Counter::Redeals => "redeals",
            Counter::Draws => "draws",
        })
    }
}

/// What a player sees of one pile.
///
/// ```
/// # use patience_rules::{PileId, PileView};
/// let queen = "QD".parse()?;
/// let pile = PileView { id: PileId::tableau(1), face_down: 1, cards: vec![queen] };
/// assert_eq!((pile.len(), pile.top()), (2, Some(queen)));
/// # Ok::<(), patience_rules::ParseCardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PileView {
    /// Which pile.
    pub id: PileId,
    /// How many cards lie face down, under the others.
    pub face_down: usize,
    /// The face-up cards. The top comes last.
    pub cards: Vec<Card>,
}

/// One thing to animate. A move is a list of steps, and so is its undoing.
///
/// ```
/// # use patience::{AnyVariant, prelude::*};
/// let mut game = "sweet-sixteen".parse::<AnyVariant>()?.game(42);
/// let mut on_screen = game.view();
/// let mv = game.position().legal_moves().next().expect("this deal has a move");
/// for step in game.play(mv)? {
///     on_screen.apply(step)?;
/// }
/// assert_eq!(on_screen, game.view());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Step {
    /// A card is taken out of one place and put in at another.
    Moved {
        /// The card, unless it is face down at both ends.
        card: Option<Card>,
        /// Where it lay.
        from: Place,
        /// Where it lies now.
        to: Place,
        /// Whether it now lies face up.
        shown: bool,
    },
    /// A card is turned over where it lies.
    Turned {
        /// Its pile.
        pile: PileId,
        /// The face of the uppermost face-down card, now turned up; or `None` when the lowest
        /// face-up card is turned down.
        card: Option<Card>,
    },
    /// A count changes, such as that of the redeals. No card moves.
    Counted {
        /// Which count.
        counter: Counter,
        /// What it is now.
        count: usize,
    },
}

/// A step does not follow from the view that it was applied to.
///
/// ```
/// # use patience_rules::{PileId, Step, View};
/// let error = View::default().apply(Step::Turned { pile: PileId::STOCK, card: None }).unwrap_err();
/// assert_eq!(error.pile, PileId::STOCK);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the step does not fit the cards in {pile}")]
#[non_exhaustive]
pub struct StepError {
    /// The pile that is missing, or is not as the step expects.
    pub pile: PileId,
}

impl View {
    /// Finds a pile.
    pub fn pile(&self, id: PileId) -> Option<&PileView> {
        self.piles.iter().find(|pile| pile.id == id)
    }

    /// How many cards have left the game.
    pub fn gone(&self) -> usize {
        self.count_face_down(|kind| kind == PileKind::Discard)
    }

    /// How many cards are still in the game but cannot be seen.
    pub fn hidden(&self) -> usize {
        self.count_face_down(|kind| kind != PileKind::Discard).saturating_sub(self.buried().count())
    }

    /// The card at a place, if it can be seen.
    pub fn card_at(&self, place: Place) -> Option<Card> {
        let pile = self.pile(place.pile)?;
        match place.index.checked_sub(pile.face_down) {
            Some(index) => pile.cards.get(index).copied(),
            None => self.buried_faces.iter().find(|(other, _)| *other == place)?.1,
        }
    }

    /// The cards of a pack that are hidden or gone, in the order of [`Card::ALL`].
    ///
    /// # Errors
    /// If the view shows a card more often than the pack holds it.
    pub fn unseen(&self, pack: Vec<Card>) -> Result<Vec<Card>, SetupError> {
        Setup::from(self).with(PileId::DISCARD, 0, Vec::from_iter(self.buried())).absent_cards(pack)
    }

    fn buried(&self) -> impl Iterator<Item = Card> {
        self.buried_faces.iter().filter_map(|&(_, card)| card)
    }

    /// How many [`redeals`](View::redeals) are left.
    pub fn redeals_left(&self) -> Option<usize> {
        self.redeals
    }

    /// What a counter stands at, if the game has it.
    pub fn count(&self, counter: Counter) -> Option<usize> {
        match counter {
            Counter::Redeals => self.redeals,
            Counter::Draws => self.draws,
        }
    }

    fn count_face_down(&self, counts: impl Fn(PileKind) -> bool) -> usize {
        let piles = self.piles.iter().filter(|pile| counts(pile.id.kind));
        piles.fold(0, |sum, pile| sum.saturating_add(pile.face_down))
    }

    /// Applies a step, and returns the step that takes it back.
    ///
    /// # Errors
    /// If the step does not follow from this view, which is then unchanged.
    pub fn apply(&mut self, step: Step) -> Result<Step, StepError> {
        match step {
            Step::Moved { card, from, to, shown } => {
                let was_shown = self.edit(from.pile, |pile| pile.take(from.index, card))?;
                if let Err(error) = self.edit(to.pile, |pile| pile.put(to.index, card, shown)) {
                    self.edit(from.pile, |pile| pile.put(from.index, card, was_shown))?;
                    return Err(error);
                }
                Ok(Step::Moved { card, from: to, to: from, shown: was_shown })
            }
            Step::Turned { pile, card } => {
                let (index, card) = self.edit(pile, |pile| pile.turn(card))?;
                if let Some(buried) = self.buried_faces.iter_mut().find(|it| it.0 == pile.at(index))
                {
                    buried.1 = card;
                }
                Ok(Step::Turned { pile, card })
            }
            Step::Counted { counter, count } => {
                let field = match counter {
                    Counter::Redeals => self.redeals.as_mut(),
                    Counter::Draws => self.draws.as_mut(),
                };
                let field = field.ok_or(StepError { pile: PileId::STOCK })?;
                Ok(Step::Counted { counter, count: core::mem::replace(field, count) })
            }
        }
    }

    fn edit<T>(
        &mut self,
        id: PileId,
        change: impl FnOnce(&mut PileView) -> Option<T>,
    ) -> Result<T, StepError> {
        let pile = self.piles.iter_mut().find(|pile| pile.id == id);
        pile.and_then(change).ok_or(StepError { pile: id })
    }
}

impl PileView {
    /// How many cards it holds, face up or down.
    pub fn len(&self) -> usize {
        self.face_down.saturating_add(self.cards.len())
    }

    /// Whether it holds no card.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The uncovered card, if it is face up.
    pub fn top(&self) -> Option<Card> {
        self.cards.last().copied()
    }

    /// Removes a card, and tells whether it lay face up.
    fn take(&mut self, index: usize, card: Option<Card>) -> Option<bool> {
        let Some(index) = index.checked_sub(self.face_down) else {
            self.face_down -= 1;
            return Some(false);
        };
        if *self.cards.get(index)? != card? {
            return None;
        }
        self.cards.remove(index);
        Some(true)
    }

    fn put(&mut self, index: usize, card: Option<Card>, shown: bool) -> Option<()> {
        if shown {
            let index = index.checked_sub(self.face_down).filter(|&i| i <= self.cards.len())?;
            self.cards.insert(index, card?);
        } else {
            self.face_down = self.face_down.checked_add(1).filter(|&count| index < count)?;
        }
        Some(())
    }

    /// Turns a card. Gives its index, and the argument that turns it back.
    fn turn(&mut self, face: Option<Card>) -> Option<(usize, Option<Card>)> {
        if let Some(card) = face {
            self.face_down = self.face_down.checked_sub(1)?;
            self.cards.insert(0, card);
            return Some((self.face_down, None));
        }
        self.cards.first()?;
        self.face_down = self.face_down.checked_add(1)?;
        Some((self.face_down - 1, Some(self.cards.remove(0))))
    }
}
