//! Groups of piles, and their rules.

use crate::{Card, Fit, Lift, PileKind, Tap};

/// A group of piles that share their rules: how they are dealt, what may be lifted from them, and
/// what they take.
///
/// A group starts out empty, gives its top card, takes nothing and ignores a tap, unless its
/// constructor says otherwise. The methods change that.
///
/// ```
/// # use patience_kit::{Fit, PileId, Piles, Rules, prelude::*};
/// struct Bakers;
///
/// impl Rules for Bakers {
///     const TITLE: &str = "Baker's Game";
///     const TEXT: &str = "FreeCell, built in suit.";
///     const PILES: &[Piles] = &[
///         Piles::tableau(8).dealt_each(&[7, 7, 7, 7, 6, 6, 6, 6]).takes(Fit::DOWN_IN_SUIT).space(Fit::ANY),
///         Piles::cells(4),
///         Piles::foundations(4),
///     ];
/// }
///
/// let view = Bakers::variant().deal(1).view();
/// assert_eq!(view.piles.len(), 16);
/// assert_eq!(view.pile(PileId::tableau(7)).map(|pile| pile.len()), Some(6));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Piles {
    pub(crate) kind: PileKind,
    pub(crate) count: u8,
    pub(crate) dealt: Dealt,
    pub(crate) face_down: bool,
    pub(crate) is_pyramid: bool,
    pub(crate) lift: Lift,
    pub(crate) takes: Fit,
    pub(crate) space: Fit,
    /// How many cards must come at once, unless any number may.
    pub(crate) at_a_time: Option<u8>,
    pub(crate) pairs: Fit,
    pub(crate) refill: Option<PileKind>,
    pub(crate) tap: Tap,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Dealt {
    Even(u8),
    Each(&'static [u8]),
}

impl Piles {
    const fn new(kind: PileKind, count: u8) -> Piles {
        Piles {
            kind,
            count,
            dealt: Dealt::Even(0),
            face_down: false,
            is_pyramid: false,
            lift: Lift::TOP,
            takes: Fit::NOTHING,
            space: Fit::NOTHING,
            at_a_time: Some(1),
            pairs: Fit::NOTHING,
            refill: None,
            tap: Tap::NOTHING,
        }
    }

    /// Numbered piles, written `1`, `2` and so on in a move. They alone take runs of any length.
    pub const fn tableau(count: u8) -> Piles {
        Piles { at_a_time: None, ..Piles::new(PileKind::Tableau, count) }
    }

    /// Numbered piles of one card each, in rows of 1, 2, 3 and so on. A card is free once the two
    /// that overlap it from the next row are gone.
    pub const fn pyramid(rows: u8) -> Piles {
        Piles { is_pyramid: true, ..Piles::tableau(rows * (rows + 1) / 2).dealt(1) }
    }

    /// Foundations, written `f1`, `f2`. They are built up in suit from the Ace, and give nothing back.
    pub const fn foundations(count: u8) -> Piles {
        Piles::new(PileKind::Foundation, count)
            .space(Fit::ACE)
            .takes(Fit::UP_IN_SUIT)
            .lift(Lift::NOTHING)
    }

    /// Cells, written `c1`, `c2`. Each holds any one card.
    pub const fn cells(count: u8) -> Piles {
        Piles::new(PileKind::Cell, count).space(Fit::ANY)
    }

    /// Reserves, written `r`, `r2`: cards that are dealt aside.
    pub const fn reserves(count: u8) -> Piles {
        Piles::new(PileKind::Reserve, count)
    }

    /// The waste, written `w`, where the stock's cards are turned up.
    pub const fn waste() -> Piles {
        Piles::new(PileKind::Waste, 1)
    }

    /// The stock. It holds the cards that are not dealt, face down.
    pub const fn stock() -> Piles {
        Piles::new(PileKind::Stock, 1).lift(Lift::NOTHING)
    }

    /// The discard, written `d`, where cards leave the game: in [`pairs`](Piles::pairs), or alone
    /// if it [`takes`](Piles::takes) them.
    pub const fn discard() -> Piles {
        Piles::new(PileKind::Discard, 1).lift(Lift::NOTHING)
    }

    /// Deals so many cards to each pile, a card at a time from left to right.
    #[must_use]
    pub const fn dealt(self, cards: u8) -> Piles {
        Piles { dealt: Dealt::Even(cards), ..self }
    }

    /// Deals each pile its own number of cards, from left to right, passing over full piles.
    #[must_use]
    pub const fn dealt_each(self, cards: &'static [u8]) -> Piles {
        Piles { dealt: Dealt::Each(cards), ..self }
    }

    /// Deals all but the top card face down. A face-down card turns up when it is uncovered.
    #[must_use]
    pub const fn face_down(self) -> Piles {
        Piles { face_down: true, ..self }
    }

    /// Sets what may be picked up.
    #[must_use]
    pub const fn lift(self, lift: Lift) -> Piles {
        Piles { lift, ..self }
    }

    /// Sets what may go on a top card. Of a run, the lowest card must fit.
    #[must_use]
    pub const fn takes(self, fit: Fit) -> Piles {
        Piles { takes: fit, ..self }
    }

    /// Sets what may go on a space, which is an empty pile.
    #[must_use]
    pub const fn space(self, fit: Fit) -> Piles {
        Piles { space: fit, ..self }
    }

    /// Takes exactly so many cards at once, as Spider's foundations take 13.
    #[must_use]
    pub const fn at_a_time(self, cards: u8) -> Piles {
        Piles { at_a_time: Some(cards), ..self }
    }

    /// For the discard: any two cards that may be lifted leave together if either fits the other.
    /// The move is written `3+7`, and made by dragging one card onto the other.
    #[must_use]
    pub const fn pairs(self, fit: Fit) -> Piles {
        Piles { pairs: fit, ..self }
    }

    /// A space is filled at once with the top card of the stock, the waste or the first reserve.
    #[must_use]
    pub const fn refilled_from(self, kind: PileKind) -> Piles {
        Piles { refill: Some(kind), ..self }
    }

    /// Sets what a tap does.
    #[must_use]
    pub const fn on_tap(self, tap: Tap) -> Piles {
        Piles { tap, ..self }
    }

    /// The fit for a pile with this top, or with none in sight.
    pub(crate) const fn fit_on(&self, top: Option<Card>) -> &Fit {
        if top.is_some() || matches!(self.kind, PileKind::Discard) {
            &self.takes
        } else {
            &self.space
        }
    }

    /// Whether a player can ever put a card on one of these piles.
    pub(crate) const fn takes_cards(&self) -> bool {
        !self.takes.is_nothing() || !self.space.is_nothing()
    }

    pub(crate) const fn gives_cards(&self) -> bool {
        !matches!(self.lift.reach, crate::lift::Reach::Nothing)
    }
}
