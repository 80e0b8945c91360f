//! Names of variants: a preset, then any settings, as in `sweet-sixteen:piles=14`.

mod catalogue;
mod error;
mod setting_rule;
mod typed;

pub use catalogue::{Catalogue, Preset};
pub use error::VariantError;
pub use setting_rule::{SettingRule, Values};
pub use typed::{Name, Setting};
