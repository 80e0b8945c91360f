use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use crate::{
    BadMove, Game, MAX_MOVES, ParseDealError, Position, RecordError, Variant, VariantError,
    record::play_text,
};

/// A game as plain, unchecked data: the form in which serde writes a [`Game`].
///
/// Deserialize this and convert it with `Game::try_from` to get a typed [`LoadError`]. To tell a
/// newer save from a damaged one, read its [`SavedVersion`] first.
/// Loading replays every move, so no input can make an invalid game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct SavedGame {
    /// The version of the format. It comes first, so that a newer save is refused by its number
    /// before its shape is looked at.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "checked::version"))]
    pub version: u32,
    /// The variant's name.
    pub game: String,
    /// How the game began.
    pub start: SavedStart,
    /// The moves played.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "checked::moves"))]
    pub moves: Vec<String>,
    /// The moves taken back. The first is the next to redo.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "checked::moves"))]
    pub undone: Vec<String>,
}

/// The version of a save alone. It deserializes from a save of any version, with its keys in any
/// order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct SavedVersion {
    /// The version of the format.
    pub version: u32,
}

impl SavedVersion {
    /// Checks that this release can load the save.
    ///
    /// # Errors
    /// [`LoadError::Version`] if it cannot.
    pub fn check(self) -> Result<(), LoadError> {
        check_version(self.version).map(drop)
    }
}

/// How a [`SavedGame`] began.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum SavedStart {
    /// A deal number. It is text because JavaScript rounds large numbers.
    Deal(String),
    /// A text record without moves.
    Position(String),
}

/// Why a [`SavedGame`] does not load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The messages say what the fields are.
pub enum LoadError {
    /// This release does not know the format's version.
    #[error(
        "the save has version {found}, but this release reads version {}{}",
        SavedGame::VERSION,
        if *found == 0 { "" } else { ": open it with a newer one" }
    )]
    Version { found: u32 },
    /// The game's name is bad.
    #[error(transparent)]
    Variant(#[from] VariantError),
    /// The deal number is bad.
    #[error(transparent)]
    Deal(#[from] ParseDealError),
    /// The starting position is bad.
    #[error("in the starting position, {0}")]
    Start(#[from] RecordError),
    /// The starting position belongs to another game.
    #[error("the save is of {game}, but its starting position is of {start}")]
    OtherGame { game: String, start: String },
    /// The starting position has moves of its own.
    #[error("the starting position has a `moves:` line: list those moves in the save's `moves`")]
    StartHasMoves,
    /// There are more than [`MAX_MOVES`] moves.
    #[error("too many moves: the limit is {} million", MAX_MOVES / 1_000_000)]
    TooManyMoves,
    /// A move is bad. The undone moves are numbered on from those played.
    #[error(transparent)]
    Move(#[from] BadMove),
}

impl SavedGame {
    /// The version of the format that this release writes.
    pub const VERSION: u32 = 1;
}

fn check_version(found: u32) -> Result<u32, LoadError> {
    if found == SavedGame::VERSION { Ok(found) } else { Err(LoadError::Version { found }) }
}

impl<P: Position> From<&Game<P>> for SavedGame {
    fn from(game: &Game<P>) -> SavedGame {
        let texts = |moves: &[P::Move]| moves.iter().map(ToString::to_string).collect();
        SavedGame {
            version: SavedGame::VERSION,
            game: game.variant().to_string(),
            start: match game.deal() {
                Some(deal) => SavedStart::Deal(deal.to_string()),
                None => SavedStart::Position(Game::from(game.start().clone()).to_string()),
            },
            moves: texts(game.moves()),
            undone: texts(game.undone()),
        }
    }
}

impl<P: Position> TryFrom<SavedGame> for Game<P> {
    type Error = LoadError;

    fn try_from(saved: SavedGame) -> Result<Game<P>, LoadError> {
        check_version(saved.version)?;
        if saved.moves.len() + saved.undone.len() > MAX_MOVES {
            return Err(LoadError::TooManyMoves);
        }
        let variant: P::Variant = saved.game.parse()?;
        let mut game = match &saved.start {
            SavedStart::Deal(deal) => variant.game(deal.parse::<crate::Deal>()?),
            SavedStart::Position(text) => text.parse::<Game<P>>()?,
        };
        if game.variant() != variant {
            return Err(LoadError::OtherGame {
                game: variant.to_string(),
                start: game.variant().to_string(),
            });
        }
        if !game.moves().is_empty() {
            return Err(LoadError::StartHasMoves);
        }
        for mv in saved.moves.iter().chain(&saved.undone) {
            play_text(&mut game, mv)?;
        }
        game.seek(saved.moves.len());
        Ok(game)
    }
}

#[cfg(feature = "serde")]
mod checked {
    use core::fmt;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use super::*;

    impl<P: Position> Serialize for Game<P> {
        /// Refuses a game that is too long to be loaded again.
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            if self.moves().len() + self.undone().len() > MAX_MOVES {
                return Err(ser::Error::custom(LoadError::TooManyMoves));
            }
            SavedGame::from(self).serialize(serializer)
        }
    }

    impl<'de, P: Position> Deserialize<'de> for Game<P> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game<P>, D::Error> {
            SavedGame::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
        }
    }

    pub fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
        check_version(u32::deserialize(deserializer)?).map_err(de::Error::custom)
    }

    /// Stops at the limit, before a long list can fill the memory.
    pub fn moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
        struct Moves;

        impl<'de> de::Visitor<'de> for Moves {
            type Value = Vec<String>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of moves")
            }

            fn visit_seq<A: de::SeqAccess<'de>>(
                self,
                mut list: A,
            ) -> Result<Vec<String>, A::Error> {
                let mut moves = Vec::new();
                while let Some(mv) = list.next_element()? {
                    if moves.len() == MAX_MOVES {
                        return Err(de::Error::custom(LoadError::TooManyMoves));
                    }
                    moves.push(mv);
                }
                Ok(moves)
            }
        }

        deserializer.deserialize_seq(Moves)
    }
}
