//! The program that runs the command: its name, and the games that it offers.

use std::{env, fmt::Display, path::PathBuf};

use clap::{Error, error::ErrorKind};
use patience_rules::{Deal, Position, VariantError};

use crate::output::escape;

pub struct Program<P: Position> {
    /// What the user types to start it.
    pub name: String,
    pub games: Vec<P::Variant>,
}

impl<P: Position> Program<P> {
    pub fn new(games: impl IntoIterator<Item = P::Variant>) -> Program<P> {
        let path = PathBuf::from(env::args_os().next().unwrap_or_default());
        let name = path.file_stem().map_or("patience".into(), |name| name.to_string_lossy());
        Program { name: escape(&name), games: games.into_iter().collect() }
    }

    /// The game on offer, if there is just one.
    pub fn only_game(&self) -> Option<&P::Variant> {
        self.games.first().filter(|_| self.games.len() == 1)
    }

    /// The game that an argument names, or else the only one.
    pub fn game(&self, name: Option<&str>) -> Result<P::Variant, Error> {
        let Some(name) = name else {
            return self.only_game().cloned().ok_or_else(|| bad_call("name a game"));
        };
        name.parse().map_err(|error| bad_call(format!("{error}{}", self.advice(&error))))
    }

    /// What to add to an error that would not tell which games there are.
    pub fn advice(&self, error: &VariantError) -> String {
        match error {
            VariantError::Unknown { suggestions, .. } if suggestions.is_empty() => {
                format!(": `{} list` names the games", self.name)
            }
            _ => String::new(),
        }
    }

    /// Reads the arguments `[GAME] [DEAL]`. With one game on offer, the first may be the deal.
    pub fn game_and_deal(
        &self,
        first: Option<&str>,
        deal: Option<Deal>,
    ) -> Result<(P::Variant, Option<Deal>), Error> {
        let numbered = first.filter(|text| text.contains(|c: char| c.is_ascii_digit()));
        match (self.game(first), self.only_game(), numbered, deal) {
            (Err(_), Some(only), Some(number), None) if !number.contains('=') => {
                Ok((only.clone(), Some(number.parse().map_err(bad_call)?)))
            }
            (game, ..) => Ok((game?, deal)),
        }
    }
}

/// An error in the arguments, which ends the program as clap's own errors do.
fn bad_call(why: impl Display) -> Error {
    Error::raw(ErrorKind::InvalidValue, format!("{}\n", escape(&why.to_string())))
}
