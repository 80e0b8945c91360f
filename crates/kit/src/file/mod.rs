//! Rule files: from TOML, or from a library that was packed from TOML, to a [`Ruleset`].
//!
//! A file's [`keys`] are laid over those of the games that it is `like`, and its `when` tables over
//! those, by the chosen settings. That is [`layers`]. The result is [converted](convert) and then
//! checked like rules in Rust.

#[cfg(feature = "toml")]
mod checks;
mod convert;
mod keys;
mod layers;
pub(crate) mod library;
mod packed;
#[cfg(feature = "toml")]
pub(crate) mod text;

use alloc::{string::String, vec::Vec};

/// A mistake in a file, before its line is known.
#[derive(Debug)]
struct Fault {
    /// The keys that lead to it. A group or a score is followed by its number, from 0.
    path: Vec<String>,
    message: String,
}

impl Fault {
    fn new(key: &str, message: impl Into<String>) -> Fault {
        Fault { path: key.split('.').map(Into::into).collect(), message: message.into() }
    }

    /// The same fault, within a table.
    fn within(mut self, table: &str, number: usize) -> Fault {
        self.path.splice(..0, [table.into(), alloc::format!("{number}")]);
        self
    }
}
