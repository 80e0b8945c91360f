//! The family's exact solver and its fair hints, with all of `patience-solver`.
//!
//! This module needs the `solver` feature.
//!
//! ```
//! use patience_trusty_twelve::{Status, TrustyTwelve, prelude::*, solver::Advice};
//!
//! let mut game = TrustyTwelve::SWEET_SIXTEEN.game(42);
//! while let Some(hint) = game.hint() {
//!     println!("{hint}");
//!     for mv in hint.moves {
//!         game.play(mv)?;
//!     }
//! }
//! assert_ne!(game.status(), Status::Playing);
//! println!("{}", game.review());
//! # Ok::<(), patience_trusty_twelve::IllegalShift>(())
//! ```
//!
//! # How it works
//!
//! | word | meaning |
//! |---|---|
//! | draw | a move that takes a stock card: a pile's only card goes on another pile, or the open card does. "To draw a 5" is to move a lone 5 |
//! | hop | any other move. It swaps the classes of two tops, and can be undone |
//! | class | cards that fit on the same cards: a rank, or with alternate colours a rank and colour |
//! | host, guest | a class fits on its host, and is its host's guest. Hosts lie *above* or *beyond* |
//! | block | tops of consecutive classes. Hops pass cards freely between the piles of a block |
//! | gap | a class with no top. No card of its guest can move, until the stock brings one |
//! | free, trapped | a pile is free if hops can peel it down to its base, and trapped if a gap stops that |
//! | cut | a draw that covers the last top of its host, and so opens a gap in a block |
//! | way | one choice, made by hops before a cut, of the piles that it traps |
//! | harmless | a draw that opens no gap (*gapless*), or one that hinders no draw (*gentle*) and no trapped pile |
//! | decoy | a base that is left undrawn, so that a cut can trap it in place of a better one |
//!
//! Take five piles, built down, each from its base: `4`, `6 5`, `6`, `7` and `10 9`. The tops 4, 5, 6
//! and 7 are one block and the 9 is another, with a gap at 8. The last pile is trapped, as no 10 is
//! on top. The others are free: the second can be peeled by hopping its 5 to the lone 6. Drawing the
//! 4 is a cut, since it covers the only 5. The pile under that 5 is then trapped, but it could be
//! either 6, or the 7 with a 6 hopped onto it. Those are the ways: trap a 6, or trap the 7. The
//! solver chooses only draws and ways, and works out the hops once it has won. A loss names the first
//! stock card that no play can take. A long search keeps only the states that were costly to settle, so
//! that its table fills later. It recurses no deeper than twice the number of draws.
//!
//! | file | job |
//! |---|---|
//! | `verdicts.rs`, `reason.rs` | the public solver, and the words for a loss |
//! | `stages.rs` | runs the next three in turn, until one decides |
//! | `counting.rs` | refutes a deal that has too few bases or tops |
//! | `relaxed.rs` | refutes it in a simpler game, where no cut traps anything |
//! | `draw_search.rs` | the exact search, with the proof of its pruning |
//! | `blocks.rs`, `cut.rs`, `stock.rs` | a state, the ways of a cut, and the cards to come |
//! | `sets.rs`, `building.rs` | sets of classes, and the rules as operations on them |
//! | `hops.rs`, `trim.rs` | turn draws into moves, and drop the needless ones |
//! | `player.rs`, `greedy.rs` | fair hints, and the rule of thumb that they try guesses with |
//! | `scales.rs` | where each difficulty begins in each preset |
//! | `shortcut.rs` | lets tests switch off each pruning rule |

mod blocks;
mod building;
mod counting;
mod cut;
mod draw_search;
mod greedy;
mod hops;
mod player;
mod reason;
mod relaxed;
mod scales;
mod sets;
mod shortcut;
mod stages;
mod stock;
mod trim;
mod verdicts;

pub use patience_solver::*;
pub use player::TrustyTwelvePlayer;
pub use reason::TrustyTwelveLoss;
#[doc(hidden)]
pub use shortcut::Shortcut;
pub use verdicts::TrustyTwelveSolver;

impl Solvable for crate::TrustyTwelvePosition {
    type Solver = TrustyTwelveSolver;
    type Player = TrustyTwelvePlayer;

    fn scale(variant: &crate::TrustyTwelve) -> Option<Scale> {
        scales::of(variant)
    }
}
