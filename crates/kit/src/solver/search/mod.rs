//! The kit's part of the search: its steps, keys and heuristic. The search itself is `patience-solver`'s.

pub(super) mod choices;
mod departures;
pub(super) mod heuristic;
mod history;
pub(super) mod key;
pub(super) mod portfolio;
pub(super) mod rollouts;
pub(super) mod shorten;
pub(super) mod space;
mod stranded;
pub(super) mod weights;
