//! The family's exact solver and its fair hints, with all of `patience-solver`.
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

mod blocks;
mod classes;
mod counting;
mod cut;
mod exact;
mod greedy;
mod hops;
mod player;
mod relaxed;
mod scales;
mod search;
mod stock;

pub use exact::{TrustyTwelveLoss, TrustyTwelveSolver};
pub use patience_solver::*;
pub use player::TrustyTwelvePlayer;

impl Solvable for crate::TrustyTwelvePosition {
    type Solver = TrustyTwelveSolver;
    type Player = TrustyTwelvePlayer;

    fn scale(variant: &crate::TrustyTwelve) -> Option<Scale> {
        scales::of(variant)
    }
}
