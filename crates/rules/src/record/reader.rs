//! A stream of text, cut into lines and records.

use alloc::string::String;
use core::{fmt, iter::FusedIterator, marker::PhantomData, mem};

use patience_cards::text::excerpt;

use super::{
    MAX_RECORD_BYTES, Record, RecordError, RecordFault,
    draft::{Draft, Key},
};
use crate::Position;

/// Reads any number of records from a stream of characters, holding one at a time.
///
/// It ends after its first error. Input with no record at all is an error.
///
/// ```
/// # use patience_rules::{Position, RecordError, Records};
/// fn print_statuses<P: Position>(text: &str) -> Result<(), RecordError> {
///     for record in Records::<P, _>::new(text.chars()) {
///         println!("{}", record?.into_game()?.status());
///     }
///     Ok(())
/// }
/// ```
pub struct Records<P, I> {
    chars: I,
    /// The line last read, and its number.
    text: String,
    line: usize,
    after_cr: bool,
    /// The size of the record so far, without the line last read.
    bytes: usize,
    state: State,
    position: PhantomData<P>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Title,
    /// The line last read is a `game:` line.
    AtGame,
    Ended,
}

/// A line without its comment, as a lower-case key and a value if it has a colon.
fn split(line: &str) -> Result<(String, &str), &str> {
    let content = line.split('#').next().unwrap_or_default();
    // Files that were joined end to end have a byte-order mark at the start of each.
    let content = content.trim_start_matches('\u{feff}').trim();
    let (key, value) = content.split_once(':').ok_or(content)?;
    Ok((key.trim_end().to_ascii_lowercase(), value.trim_start()))
}

impl<P: Position, I: Iterator<Item = char>> Records<P, I> {
    /// Starts reading.
    pub fn new(chars: impl IntoIterator<IntoIter = I>) -> Records<P, I> {
        Records {
            chars: chars.into_iter(),
            text: String::new(),
            line: 0,
            after_cr: false,
            bytes: 0,
            state: State::Title,
            position: PhantomData,
        }
    }

    /// Numbers the lines from `line`, for text that is a part of a longer input.
    #[must_use]
    pub fn starting_at(self, line: usize) -> Records<P, I> {
        Records { line: line.saturating_sub(1), ..self }
    }

    /// Reads the one record that the input should hold.
    ///
    /// # Errors
    /// If it is bad, or there is none, or another follows.
    pub fn only(mut self) -> Result<Record<P>, RecordError> {
        let record = self.record()?;
        match self.state {
            State::AtGame => Err(RecordFault::SecondRecord.at(self.line)),
            _ => Ok(record),
        }
    }

    /// Reads the next line, unless the input has ended.
    fn advance(&mut self) -> Result<bool, RecordError> {
        self.bytes += self.text.len();
        self.text.clear();
        self.line += 1;
        for c in self.chars.by_ref() {
            if mem::replace(&mut self.after_cr, c == '\r') && c == '\n' {
                self.bytes += 1;
                continue;
            }
            self.text.push(c);
            if self.text.len() > MAX_RECORD_BYTES {
                return Err(RecordFault::TooLong.at(self.line));
            }
            if matches!(c, '\n' | '\r') {
                break;
            }
        }
        Ok(!self.text.is_empty())
    }

    /// Reads up to the next `game:` line or the end, and hands each line before that to `take`.
    fn read_to_game(
        &mut self,
        mut take: impl FnMut(usize, Result<(String, &str), &str>) -> Result<(), RecordFault>,
    ) -> Result<State, RecordError> {
        while self.advance()? {
            match split(&self.text) {
                Ok((key, _)) if key == "game" => return Ok(State::AtGame),
                _ if self.bytes + self.text.len() > MAX_RECORD_BYTES => {
                    return Err(RecordFault::TooLong.at(self.line));
                }
                Err("") => {}
                line => take(self.line, line).map_err(|fault| fault.at(self.line))?,
            }
        }
        Ok(State::Ended)
    }

    fn record(&mut self) -> Result<Record<P>, RecordError> {
        if self.state == State::Title {
            self.state = self.read_to_game(|_, line| match line {
                Ok((key, _)) if matches!(Key::parse(&key), Some(known) if !matches!(known, Key::NoPile)) => {
                    Err(RecordFault::BeforeGame { key: excerpt(&key) })
                }
                _ => Ok(()),
            })?;
        }
        let (State::AtGame, Ok((_, name))) = (self.state, split(&self.text)) else {
            return Err(RecordFault::NoRecord.at(1));
        };
        let mut draft = Draft::new(self.line, name).map_err(|fault| fault.at(self.line))?;
        self.bytes = 0;
        self.state = self.read_to_game(|number, line| match line {
            Ok((key, value)) => draft.add(number, &key, value),
            Err(text) => Err(RecordFault::NoKey { text: excerpt(text) }),
        })?;
        draft.finish()
    }
}

impl<P: Position, I: Iterator<Item = char>> Iterator for Records<P, I> {
    type Item = Result<Record<P>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.state != State::Ended)
            .then(|| self.record().inspect_err(|_| self.state = State::Ended))
    }
}

impl<P: Position, I: Iterator<Item = char>> FusedIterator for Records<P, I> {}

impl<P, I> fmt::Debug for Records<P, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").field("line", &self.line).finish_non_exhaustive()
    }
}
