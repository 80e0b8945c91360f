//! What wins.

use patience_rules::PileKind;

use super::{fit::Fit, list::List, sight::Sight};

/// What wins a game.
///
/// ```
/// # use patience_kit::{Fit, PileKind, Piles, Rules, Status, Table, Tap, Win, prelude::*};
/// struct Turner;
///
/// impl Rules for Turner {
///     const TITLE: &str = "Turner";
///     const TEXT: &str = "Turn the whole stock over.";
///     const PILES: &[Piles] = &[Piles::waste(), Piles::stock().on_tap(Tap::turn(52))];
///     const WIN: Win = Win::when_empty(&[PileKind::Stock]);
/// }
///
/// let mut table = Turner::variant().deal(1);
/// table.play("turn".parse()?)?;
/// assert_eq!(table.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Win(pub(crate) Goal);

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "a constant cannot box its fit")]
pub(crate) enum Goal {
    Empty(List<PileKind, 8>),
    /// Each numbered pile has at most so many cards, and all others are played.
    DownTo(u8),
    /// So many cards or fewer are left in play.
    Left(u8),
    InOrder,
    /// Each numbered pile is empty or a run of so many cards, and no other card is in play.
    InRuns(u8, Fit),
    When(fn(&Sight) -> bool),
}

impl Goal {
    /// Whether piles of this kind hold cards that are still to be played.
    pub fn empties(&self, kind: PileKind) -> bool {
        match self {
            Goal::Empty(kinds) => kinds.as_slice().contains(&kind),
            _ => !matches!(kind, PileKind::Foundation | PileKind::Discard),
        }
    }
}

impl Win {
    /// Every card is on a foundation or discarded.
    pub const ALL_PLAYED: Win = Win::when_empty(&[
        PileKind::Tableau,
        PileKind::Stock,
        PileKind::Waste,
        PileKind::Cell,
        PileKind::Reserve,
    ]);

    /// Every card is *in order*, as in Montana: it lies alone on a numbered pile whose `space` would
    /// take it, and so does each card to its left in the row.
    pub const WHEN_IN_ORDER: Win = Win(Goal::InOrder);

    /// Every pile of these kinds is empty.
    pub const fn when_empty(kinds: &[PileKind]) -> Win {
        Win(Goal::Empty(List::new(kinds, PileKind::Stock)))
    }

    /// All but so many cards are on a foundation or discarded. In Accordion one is left.
    pub const fn when_left(cards: u8) -> Win {
        Win(Goal::Left(cards))
    }

    /// No numbered pile has more than so many cards, and every other card is on a foundation or
    /// discarded. In Aces Up that is one.
    pub const fn when_down_to(cards: u8) -> Win {
        Win(Goal::DownTo(cards))
    }

    /// The cards stay on the table: each numbered pile is empty, or holds just so many, of which each
    /// has this fit on the one under it. Any other card is on a foundation or discarded.
    pub const fn when_in_runs(cards: u8, fit: Fit) -> Win {
        Win(Goal::InRuns(cards, fit))
    }

    /// Any other test of the table. See [`Sight`] for what it costs the solver.
    pub const fn when(is_won: fn(&Sight) -> bool) -> Win {
        Win(Goal::When(is_won))
    }
}
