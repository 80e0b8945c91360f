//! The family's exact solver and its hints, with all of `patience-solver`.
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

mod board;
mod reason;
mod restarts;
mod scales;
mod search;

pub use patience_solver::*;
pub use reason::FourteensLoss;
pub use restarts::FourteensSolver;

use crate::{FourteensPosition, Pair};

/// Gives the solver's next pair. That is fair here, since no card is hidden.
#[derive(Debug, Default)]
pub struct FourteensPlayer(FourteensSolver);

impl Player<FourteensPosition> for FourteensPlayer {
    fn hint(&mut self, position: &FourteensPosition) -> Option<Hint<Pair>> {
        self.0.hint_by_peeking(position, &Budget::default())
    }
}

impl Solvable for FourteensPosition {
    type Solver = FourteensSolver;
    type Player = FourteensPlayer;

    fn scale(variant: &crate::Fourteens) -> Option<Scale> {
        scales::of(variant)
    }
}
