//! The trait that a game's author implements.

use crate::{PileKind, Piles, Sight, Solitaire};

/// A game, as its rules alone. Implement it for an empty struct.
///
/// ```
/// use patience_kit::{Fit, Piles, Rules, Status, prelude::*};
///
/// struct Fourteens;
///
/// impl Rules for Fourteens {
///     const TITLE: &str = "Little Fourteens";
///     const TEXT: &str = "Discard pairs of top cards that add up to 14, until none is left.";
///     const PILES: &[Piles] = &[Piles::tableau(13).dealt(4), Piles::discard().pairs(Fit::sum(14))];
/// }
///
/// let game = Fourteens::variant().game(1);
/// assert_eq!(game.status(), Status::Playing);
/// assert!(game.to_string().starts_with("game: little-fourteens\n"));
/// ```
///
/// Rules that cannot work, such as a deal of more cards than the pack has, stop the build with a
/// message that says so.
///
/// ```compile_fail
/// # use patience_kit::{Piles, Rules, prelude::*};
/// struct Greedy;
///
/// impl Rules for Greedy {
///     const TITLE: &str = "Greedy";
///     const TEXT: &str = "Sixty cards from one deck.";
///     const PILES: &[Piles] = &[Piles::tableau(10).dealt(6)];
/// }
/// Greedy::variant().deal(1);
/// ```
pub trait Rules: Sized + 'static {
    /// The game's name, such as `"Forty Thieves"`. Records and saves hold it in lower case with
    /// hyphens, as `forty-thieves`, so it should never change.
    const TITLE: &'static str;

    /// How to play, in plain paragraphs with a blank line between them.
    const TEXT: &'static str;

    /// How many decks of 52 it takes: 1 or 2.
    const DECKS: u8 = 1;

    /// The piles, 40 at most, in up to 16 groups that share their rules. The groups are dealt in this
    /// order, and the stock takes the cards that are left.
    const PILES: &'static [Piles];

    /// What wins.
    const WIN: Win = Win::ALL_PLAYED;

    /// The game as a [`Variant`](crate::Variant), which deals it and reads its records.
    fn variant() -> Solitaire<Self> {
        Solitaire::default()
    }
}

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
pub(crate) enum Goal {
    Empty(&'static [PileKind]),
    When(fn(&Sight) -> bool),
}

impl Goal {
    /// Whether piles of this kind must be emptied. A closure is taken to want the usual.
    pub const fn empties(self, kind: PileKind) -> bool {
        match self {
            Goal::Empty([]) => false,
            Goal::Empty([first, rest @ ..]) => {
                *first as u8 == kind as u8 || Goal::Empty(rest).empties(kind)
            }
            Goal::When(_) => !matches!(kind, PileKind::Foundation | PileKind::Discard),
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

    /// Every pile of these kinds is empty.
    pub const fn when_empty(kinds: &'static [PileKind]) -> Win {
        Win(Goal::Empty(kinds))
    }

    /// Any other test of the table. See [`Sight`] for what it costs the solver.
    pub const fn when(is_won: fn(&Sight) -> bool) -> Win {
        Win(Goal::When(is_won))
    }
}
