//! What the measuring programs share.

pub mod players;

use std::{error::Error, fs};

use patience::{AnyVariant, classics::Classic};

/// A classic by its name, or the game of a rule file by its path.
///
/// # Errors
/// If it is neither.
pub fn game(name: &str) -> Result<Classic, Box<dyn Error + Send + Sync>> {
    match name.ends_with(".toml") {
        true => Ok(Classic::from_toml(&fs::read_to_string(name)?)?),
        false => Ok(name.parse()?),
    }
}

/// The presets of the two families that have tuned solvers.
pub fn tuned_presets() -> impl Iterator<Item = AnyVariant> {
    AnyVariant::presets().filter(|variant| variant.as_classic().is_none())
}

/// Every classic, and after it any other settings that many people play.
pub fn usual_classics() -> impl Iterator<Item = Classic> {
    const OTHERS: [&str; 3] = ["klondike:draw=3", "spider:suits=2", "spider:suits=1"];
    Classic::presets().flat_map(|preset| {
        let start = format!("{preset}:");
        let kin = OTHERS.into_iter().filter(move |name| name.starts_with(&start));
        [preset].into_iter().chain(kin.map(|name| name.parse().expect("the name is right")))
    })
}
