//! The general solver and fair player for games of the kit, with all of `patience-solver`.
//!
//! This module needs the `solver` feature. With it every [`Table`] is [`Solvable`], so a game has [`Advice`].
//!
//! ```
//! use patience_kit::{Fit, Piles, Rules, prelude::*, solver::{Advice, Outcome}};
//!
//! struct Pairs;
//!
//! impl Rules for Pairs {
//!     const TITLE: &str = "Pairs";
//!     const TEXT: &str = "Discard pairs of equal top cards, until none is left.";
//!     const PILES: &[Piles] = &[Piles::tableau(26).dealt(2), Piles::discard().pairs(Fit::SAME_RANK)];
//! }
//!
//! assert_eq!(Pairs::variant().game(1).solve().outcome(), Outcome::Won);
//! ```

mod distance;
mod facts;
mod guide;
mod hosts;
mod progress;
mod safe;
mod twins;

pub use guide::RulesGuide;
pub use patience_solver::*;

use crate::{Rules, Table};

impl<R: Rules> Solvable for Table<R> {
    type Solver = BestFirst<Table<R>, RulesGuide<R>>;
    type Player = Voter<Table<R>, RulesGuide<R>>;
}
