//! Names of variants: a preset, then any settings, as in `sweet-sixteen:piles=14`.
//!
//! A game that is written by hand can read and print its names as ours do. List its [`Presets`], and
//! hand their methods' work on to those of [`Variant`](crate::Variant), `Display` and `FromStr`.
//!
//! ```
//! use patience_rules::naming::{Name, Preset, Presets, SettingRule, Values};
//!
//! #[derive(Clone, Copy, PartialEq, Eq)]
//! struct Heaps {
//!     piles: u8,
//! }
//!
//! const NAMES: Presets<Heaps> = Presets::new(
//!     &[Preset { variant: Heaps { piles: 4 }, name: "heaps", title: "Heaps", other_names: &[] }],
//!     &[SettingRule {
//!         name: "piles",
//!         values: Values::Numbers(2..=8),
//!         meaning: "how many piles",
//!         get: |heaps| heaps.piles,
//!         set: |_, piles| Heaps { piles },
//!     }],
//! );
//!
//! let variant = NAMES.read(&Name::new("Heaps: piles=6"))?;
//! assert_eq!((variant.piles, NAMES.name(variant).as_str()), (6, "heaps:piles=6"));
//! assert!(NAMES.read(&Name::new("heaps:piles=9")).is_err());
//! # Ok::<(), patience_rules::VariantError>(())
//! ```

pub(crate) mod error;
mod presets;
pub(crate) mod setting;
mod typed;

pub use presets::{Preset, Presets, SettingRule, Values};
pub use typed::{Name, with_changes};
