//! Where games come from: a file, standard input, or a deal number.

use std::{
    fs::File,
    io::{self, IsTerminal},
    iter,
    path::Path,
};

use anyhow::{Context, Result};
use patience_rules::{Game, Position};

use crate::{
    args::Source,
    input::{Check, Input, Items},
    output::{Output, shown},
    program::Program,
};

impl<P: Position> Input<P> {
    pub fn file(path: &Path) -> Result<Input<P>> {
        let name = shown(path);
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Input::new(&name, file))
    }

    /// A file, or standard input for `-`.
    pub fn open(path: &Path, out: &Output) -> Result<Input<P>> {
        if path != Path::new("-") {
            return Input::file(path);
        }
        if io::stdin().is_terminal() {
            out.remark(
                "Reading from the keyboard: type a record and then `end`, and Ctrl-D to leave. \
                 Or give a FILE, or --game and --deal.",
            );
        }
        Ok(Input::new("standard input", io::stdin()))
    }
}

impl Source {
    /// The games that the arguments name, each passed through `check`.
    pub fn read<P: Position, T: Send + 'static>(
        &self,
        program: &Program<P>,
        out: &Output,
        check: Check<P, T>,
    ) -> Result<Items<T>> {
        let Some(deal) = self.deal else {
            let path = self.file.as_deref().unwrap_or(Path::new("-"));
            return Ok(Input::open(path, out)?.records(check));
        };
        let game = Game::new(&program.game(self.game.as_deref())?, deal);
        Ok(Box::new(iter::once(Ok(check(game.into())?))))
    }
}
