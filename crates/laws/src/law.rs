use std::{fmt, panic};

use patience_rules::Position;

use crate::{history, line::Line, position};

/// Something that is true of every game. It prints as a short statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// A deal number gives the same position each time, and the one that its pack gives.
    DealsRepeat,
    /// The view always counts the whole pack. A card leaves the piles only for the discard, and
    /// the view shows the very cards that lie face up.
    CardsAreConserved,
    /// The move list has no move twice.
    NoDuplicateMoves,
    /// Over every conceivable action and move, the list holds exactly those that are accepted.
    MovesMatchPlay,
    /// A refused move changes nothing, and comes with a code and a message.
    RefusalChangesNothing,
    /// Won means no legal move, and no legal move means won or stuck. Stuck lasts.
    StatusMatchesMoves,
    /// Undo and restart restore positions, and redo repeats them.
    UndoRestores,
    /// View + steps = next view, for a move and for its undoing.
    StepsMatchViews,
    /// Names, moves, setups and records read back as they were written.
    TextRoundTrips,
    /// Saved games, views, actions and steps come back whole from JSON and from postcard.
    SerdeRoundTrips,
}

/// Fails a law with a message, unless a condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($message)+));
        }
    };
}
pub(crate) use ensure;

/// What went wrong, if anything.
pub(crate) type Check = Result<(), String>;

impl Law {
    /// Every law, in the order that they are checked.
    pub const ALL: &[Law] = &[
        Law::DealsRepeat,
        Law::CardsAreConserved,
        Law::NoDuplicateMoves,
        Law::MovesMatchPlay,
        Law::RefusalChangesNothing,
        Law::StatusMatchesMoves,
        Law::UndoRestores,
        Law::StepsMatchViews,
        Law::TextRoundTrips,
        Law::SerdeRoundTrips,
    ];

    /// Checks the law throughout a game. A panic breaks it too.
    pub(crate) fn check<P: Position>(self, line: &Line<P>) -> Check {
        let run = || match self {
            Law::DealsRepeat => history::deals_repeat(line),
            Law::CardsAreConserved => position::cards_are_conserved(line),
            Law::NoDuplicateMoves => position::no_duplicate_moves(line),
            Law::MovesMatchPlay => position::moves_match_play(line),
            Law::RefusalChangesNothing => position::refusal_changes_nothing(line),
            Law::StatusMatchesMoves => position::status_matches_moves(line),
            Law::UndoRestores => history::undo_restores(line),
            Law::StepsMatchViews => history::steps_match_views(line),
            Law::TextRoundTrips => history::text_round_trips(line),
            Law::SerdeRoundTrips => history::serde_round_trips(line),
        };
        panic::catch_unwind(panic::AssertUnwindSafe(run)).unwrap_or_else(|panic| {
            let message = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref().copied());
            Err(format!("the game panicked: {}", message.unwrap_or("no message")))
        })
    }
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Law::DealsRepeat => "a deal number always gives the same position",
            Law::CardsAreConserved => "cards are conserved",
            Law::NoDuplicateMoves => "the move list has no duplicates",
            Law::MovesMatchPlay => "the move list holds exactly the moves that are accepted",
            Law::RefusalChangesNothing => "a refused move changes nothing",
            Law::StatusMatchesMoves => "the status agrees with the moves",
            Law::UndoRestores => "undo restores, and redo repeats",
            Law::StepsMatchViews => "view + steps = next view",
            Law::TextRoundTrips => "text round-trips",
            Law::SerdeRoundTrips => "JSON and postcard round-trip",
        })
    }
}
