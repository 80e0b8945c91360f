//! Records and saved games, from a file or standard input.

use std::{
    cell::Cell,
    fs::File,
    io::{self, BufReader, IsTerminal, Read},
    iter,
    path::Path,
    rc::Rc,
};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use patience::{
    AnyGame, AnyPosition, MAX_RECORD_BYTES, Record, RecordError, RecordFault, Records, SavedGame,
    SavedVersion, prelude::*,
};
use utf8_chars::BufReadCharsExt;

use crate::{args::Source, output::complain};

/// Takes from a record what a command needs, or refuses it.
type Check<T> = fn(Record<AnyPosition>) -> Result<T, RecordError>;
type Items<T> = Box<dyn Iterator<Item = Result<T>>>;

/// A file or a stream, opened but not yet parsed.
pub struct Input {
    /// What to call it in an error.
    name: String,
    chars: Box<dyn Iterator<Item = char>>,
    is_save: bool,
    /// A failure to read, which ends `chars` early.
    failure: Rc<Cell<Option<io::Error>>>,
}

/// How much white space may come before a saved game's first key.
const LEADING_SPACE: usize = 4096;

const BAD_SAVE: &str = concat!(
    "not a saved game of the form ",
    r#"{"version": 1, "game": "…", "start": {"deal": "42"}, "moves": […], "undone": […]}"#
);

impl Input {
    pub fn open(path: &Path) -> Result<Input> {
        let (name, bytes): (_, Box<dyn Read>) = if path == Path::new("-") {
            if io::stdin().is_terminal() {
                complain(
                    "Reading from the keyboard: type a record, then Ctrl-D. Or give a FILE, or --game and --deal.",
                );
            }
            ("standard input".into(), Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
            (name, Box::new(file))
        };
        let mut text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes));
        let failure = Rc::new(Cell::new(None));
        let noted = Rc::clone(&failure);
        // Bytes of another encoding are harmless in a title or a comment, and refused anywhere else.
        let mut chars = iter::from_fn(move || match text.read_char() {
            Ok(next) => next,
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof
                ) =>
            {
                Some('\u{fffd}')
            }
            Err(error) => {
                noted.set(Some(error));
                None
            }
        })
        .fuse()
        .peekable();
        // A title may start with a brace too, but not with a brace and a quote.
        let lead: Vec<char> = iter::from_fn(|| chars.next_if(|&c| c.is_whitespace() || c == '{'))
            .take(LEADING_SPACE)
            .collect();
        let is_save = lead.contains(&'{')
            && chars.peek().is_none_or(|&c| c.is_whitespace() || matches!(c, '"' | '}'));
        Ok(Input { name, chars: Box::new(lead.into_iter().chain(chars)), is_save, failure })
    }

    /// Every record, each passed through `check`. It ends after the first error.
    pub fn records<T: 'static>(self, check: Check<T>) -> Items<T> {
        self.read(
            move |chars| Box::new(Records::new(chars).map(move |record| Ok(check(record?)?))),
            check,
        )
    }

    /// The one game that the input should hold.
    pub fn only_game(self) -> Result<AnyGame> {
        let only = |chars| Ok(Records::new(chars).only()?.into_game()?);
        let mut games = self.read(|chars| Box::new(iter::once(only(chars))), Record::into_game);
        games.next().context("the input holds no game")?
    }

    fn read<T: 'static>(
        self,
        records: impl FnOnce(Box<dyn Iterator<Item = char>>) -> Items<T>,
        check: Check<T>,
    ) -> Items<T> {
        let Input { name, chars, is_save, failure } = self;
        let items = match is_save {
            true => Box::new(iter::once(load(chars).and_then(|game| Ok(check(game.into())?)))),
            false => records(chars),
        };
        Box::new(items.map(move |item| match failure.take() {
            Some(error) => bail!("cannot read {name}: {error}"),
            None => item.map_err(|error| match error.downcast_ref() {
                Some(RecordError { fault: RecordFault::NoRecord, .. }) => {
                    anyhow!("{name}: {error}, and a saved game with `{{`")
                }
                _ => error.context(name.clone()),
            }),
        }))
    }
}

fn load(chars: impl Iterator<Item = char>) -> Result<AnyGame> {
    let mut text = String::new();
    for c in chars {
        text.push(c);
        if text.len() > MAX_RECORD_BYTES {
            bail!("the saved game is too long: the limit is {} MiB", MAX_RECORD_BYTES >> 20);
        }
    }
    // A tool may have sorted the keys, so the version is looked for before the rest is judged.
    serde_json::from_str::<SavedVersion>(&text).context(BAD_SAVE)?.check()?;
    let saved: SavedGame = serde_json::from_str(&text).context(BAD_SAVE)?;
    Ok(saved.try_into()?)
}

impl Source {
    /// The games that the arguments name, each passed through `check`.
    pub fn read<T: 'static>(&self, check: Check<T>) -> Result<Items<T>> {
        Ok(match self.game.zip(self.deal) {
            Some((game, deal)) => Box::new(iter::once(Ok(check(game.game(deal).into())?))),
            None => Input::open(self.file.as_deref().unwrap_or(Path::new("-")))?.records(check),
        })
    }
}
