#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod history;
mod law;
mod line;
mod position;
mod runner;
pub mod strategy;

pub use law::Law;
pub use proptest;
pub use runner::{Failure, Laws, check, config};
