//! The solver and the fair player for any game.
//!
//! - `best_first`: the search.
//! - `key`: the bytes by which it knows a position that it has met before.
//! - `tree`: the positions that it has met, and how it got to each.
//! - `waiting`: those that it has still to search from, and in which order.
//! - `recent`: the cards of those that it has searched from lately.
//! - `voter`: the fair player.

mod best_first;
mod key;
mod recent;
mod tree;
mod voter;
mod waiting;

pub use best_first::BestFirst;
pub use voter::Voter;
