#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod advice;
mod bad_input;
mod coverage;
mod failure;
mod hidden;
mod history;
mod law;
mod line;
mod position;
mod runner;
mod short_cuts;
pub mod strategy;
mod words;

pub use coverage::Coverage;
pub use failure::Failure;
pub use law::Law;
pub use proptest;
pub use runner::{Laws, check, config};
