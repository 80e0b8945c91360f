//! The family's exact solver and its hints, with all of `patience-solver`.
//!
//! This module needs the `solver` feature.
//!
//! ```
//! use patience_fourteens::{Fourteens, Status, prelude::*, solver::Advice};
//!
//! // Every card is in sight, so the hints win whatever can be won.
//! let mut game = Fourteens::FOURTEEN_OUT.game(1);
//! while let Some(hint) = game.hint() {
//!     game.play(hint.moves[0])?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), patience_fourteens::IllegalPair>(())
//! ```
//!
//! # How it works
//!
//! A state is the height of each pile. The search puts off pairs that uncover nothing, and after a failure
//! tries only piles that block one another. It also solves the piles upside down, whose wins are this game's
//! read backward, and smaller games, whose losses are this game's. A hard win is often tight at both ends, so
//! some attempts keep their first pairs and search the rest from the other end. It recurses no deeper than
//! twice the number of pairs.
//!
//! | word | meaning |
//! |---|---|
//! | kind | a rank with its partner, such as the Aces and Kings; or a rank that pairs with itself |
//! | lone, tall | a pile of one card, and a pile of more |
//! | buried | a card that is not a top |
//! | crowded | a pile with over half the cards of a kind, which can then never pair off |
//! | knot | piles that hold every buried partner of their own tops. Some pair of theirs can go first |
//! | smaller game | a position with all cards left out but those of a few kinds |
//! | core | the kinds of a smaller game that was found lost within the search |
//! | lens | a form of the position: upright or upside down, whole or smaller |
//! | attempt | one depth-first search through one lens, which gives up after some nodes |
//!
//! Take four piles, each from its base: `A K 7`, `A K 7`, `3` and `J`. The 3 and the Jack are lone,
//! so their pair can wait. No 7 is buried, so the 7s go, and nothing else is tried. That leaves two
//! Kings on top, with both Aces buried under them: a knot with no pair, so the game is lost. The
//! smaller game of Aces and Kings, `A K` and `A K`, is lost too, and is the reason that is given.
//!
//! | file | job |
//! |---|---|
//! | `verdicts.rs`, `reason.rs` | the public solver, and the words for a loss |
//! | `player.rs` | hints |
//! | `restarts.rs` | which attempts are made, and for how long |
//! | `attempt.rs` | the search, with its pruning rules and their proofs |
//! | `cores.rs` | smaller games within the search |
//! | `board.rs`, `sets.rs` | the piles through a lens, and sets of piles and of kinds |
//! | `urgency.rs` | the order in which pairs are tried |
//! | `scales.rs` | where each difficulty begins in each preset |
//! | `shortcut.rs` | lets tests switch off each pruning rule |

mod attempt;
mod board;
mod cores;
mod player;
mod reason;
mod restarts;
mod scales;
mod sets;
mod shortcut;
mod urgency;
mod verdicts;

pub use patience_solver::*;
pub use player::FourteensPlayer;
pub use reason::FourteensLoss;
#[doc(hidden)]
pub use shortcut::Shortcut;
pub use verdicts::FourteensSolver;

use crate::FourteensPosition;

impl Solvable for FourteensPosition {
    type Solver = FourteensSolver;
    type Player = FourteensPlayer;

    fn scale(variant: &crate::Fourteens) -> Option<Scale> {
        scales::of(variant)
    }
}
