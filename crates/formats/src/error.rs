use alloc::{boxed::Box, string::String, vec::Vec};

use patience_rules::{
    LoadError, PileId, RecordError, RecordFault, VariantError, internal::text::either,
};

/// Why text is not a game, and where.
///
/// ```
/// # use patience::AnyPosition;
/// # use patience_formats::Reader;
/// let error = Reader::<AnyPosition>::new().read("game: golf\n1: 9C 4X").unwrap_err();
/// assert!(error.to_string().starts_with("line 2: `4X` is not a card"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct Error {
    /// The line of the input, from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong with the text of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The messages say what the fields are.
pub enum Fault {
    /// It would be wrong in a clean record too.
    #[error(transparent)]
    Record(RecordFault),
    /// A saved game does not load.
    #[error(transparent)]
    Save(Box<LoadError>),
    /// A board names no game, and is a position of each of these, with the likeliest first.
    #[error(
        "this board names no game, and could be {}: put a `game:` line above it",
        either(games)
    )]
    WhichGame { games: Vec<String> },
    /// The text could mean two positions.
    #[error("this could be {one}, or {other}: {advice}")]
    Ambiguous { one: String, other: String, advice: &'static str },
    /// Every card is needed, and a pile has some that are not given.
    #[error(
        "{} not given, which is enough only for a hint or the chances: list the cards, or give the deal",
        if *pile == PileId::STOCK { "the order of the stock is".into() } else { alloc::format!("{pile} has cards that are") }
    )]
    UnknownCards { pile: PileId },
    /// Any other slip. A later release may learn to read such text.
    #[error("{0}")]
    Unreadable(String),
}

impl<T: Into<RecordFault>> From<T> for Fault {
    fn from(fault: T) -> Fault {
        Fault::Record(fault.into())
    }
}

impl From<RecordError> for Error {
    fn from(error: RecordError) -> Error {
        Fault::Record(error.fault).at(error.line)
    }
}

impl Fault {
    pub(crate) fn at(self, line: usize) -> Error {
        Error { line, fault: self }
    }

    /// What is wrong with the game's name or its rule file, if that is the fault.
    pub fn variant_error(&self) -> Option<&VariantError> {
        match self {
            Fault::Record(RecordFault::Variant(error)) => Some(error),
            Fault::Save(error) => match &**error {
                LoadError::Variant(error) => Some(error),
                _ => None,
            },
            _ => None,
        }
    }
}

/// Formats a [`Fault::Unreadable`].
macro_rules! unreadable {
    ($($words:tt)*) => { $crate::Fault::Unreadable(alloc::format!($($words)*)) };
}
pub(crate) use unreadable;
