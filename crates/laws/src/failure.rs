use std::{error::Error, fmt};

use patience_rules::Position;

use crate::{Law, law::catching, line::Line, words};

/// A broken law. It prints in full with `{:?}` too, so that `unwrap` reads well.
///
/// ```
/// use patience::{AnyGame, AnyVariant};
/// use patience_laws::{Law, Laws, proptest::strategy::Just};
///
/// // Four games of random moves will not win Knotty Nines.
/// let laws = Laws::new(Just("knotty-nines".parse::<AnyVariant>()?)).with_cases(4);
/// let failure = laws.with_laws(&[Law::SomeGameIsWon]).check().unwrap_err();
/// assert_eq!(failure.law, Law::SomeGameIsWon);
/// assert!(failure.record.parse::<AnyGame>().is_ok());
/// # Ok::<(), patience::VariantError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// Which law.
    pub law: Law,
    /// What went wrong.
    pub detail: String,
    /// The piles at the end of the record, a line each, with face-down cards in brackets.
    pub table: String,
    /// A shrunk game that breaks it, as a text record.
    pub record: String,
}

impl Failure {
    pub(crate) fn new<P: Position>(law: Law, detail: String, line: &Line<P>) -> Failure {
        let table = catching(|| line.positions().last().map(words::table)).ok().flatten();
        Failure { law, detail, table: table.unwrap_or_default(), record: format!("{line:?}") }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "the law \"{}\" is broken: {}", self.law, self.detail)?;
        if !self.table.is_empty() {
            // As comments, so that all below the first line can be pasted as a record.
            writeln!(f, "# The table after these moves:")?;
            self.table.lines().try_for_each(|line| writeln!(f, "#   {line}"))?;
        }
        f.write_str(&self.record)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for Failure {}
