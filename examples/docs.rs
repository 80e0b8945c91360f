//! Compiles and runs the code in the project's documents as tests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/front-ends.md")]
#[doc = include_str!("../docs/hints.md")]
struct Documents;

/// The odds in the library are those in the documents.
///
/// ```
/// use patience::{AnyVariant, prelude::*};
///
/// let page = include_str!("../docs/odds.md").replace(',', "");
/// for variant in AnyVariant::presets() {
///     let Some(odds) = variant.odds() else { continue };
///     for won in [odds.winnable * 1e6, odds.with_hints * 1e4] {
///         let row = format!("| {} | {won:.0} |", variant.title());
///         assert!(page.contains(&row), "{row}");
///     }
/// }
/// ```
#[cfg(doctest)]
struct Odds;
