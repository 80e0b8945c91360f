//! Text around records. It is passed over only if it cannot be a part of one.

use alloc::{string::String, vec::Vec};

use patience_cards::text::{excerpt, number};

use super::{
    RecordError, RecordFault,
    draft::Draft,
    line::{Key, Kind, Line, first_word, split_key, words},
    piles::is_face,
    table,
};
use crate::{Action, Deal, Position, Rank, Variant, VariantError};

/// The most lines that the heading of a table is wrapped over.
const HEADING_LINES: usize = 3;

/// The lines since the last record, or since the last line that was a part of it.
#[derive(Default)]
pub(super) struct Title {
    /// The last few, with their numbers.
    recent: Vec<(usize, String)>,
    /// What is wrong with the first, should it turn out to stand inside a record.
    pub stray: Option<RecordError>,
    /// Whether it follows a record. A slip in that record's last line must not pass for a title,
    /// so less is let through.
    pub follows_record: bool,
    /// Whether the last line is a part of the command's list of legal moves, which may be wrapped.
    lists_legal_moves: bool,
    /// Whether the last line is a `game` line without its colon.
    names_game: bool,
}

impl Title {
    pub fn is_empty(&self) -> bool {
        self.recent.is_empty()
    }

    pub fn push<V: Variant>(&mut self, line: Line) {
        self.names_game = names_game::<V>(line.text);
        self.lists_legal_moves = line.key().is_some_and(|key| key == "legal moves")
            || (self.lists_legal_moves && self.is_mostly_play(line.text));
        self.stray.get_or_insert_with(|| stray(line));
        if self.recent.len() == HEADING_LINES {
            self.recent.remove(0);
        }
        self.recent.push((line.number, line.text.into()));
    }

    /// Whether a line that comes next could be a part of a record, and so is no title.
    pub fn ends_at(&self, line: Line) -> bool {
        let is_wary = self.follows_record || self.names_game;
        match (line.kind, line.without_colon()) {
            (Kind::Keyed(Key::Deal | Key::Moves, _), _) => true,
            (Kind::Keyed(Key::Remark, _), _) => false,
            (Kind::Keyed(key, value), _) if key == Key::Foundations || value.is_empty() => is_wary,
            (Kind::Keyed(_, value), _) => {
                is_mostly(value, |word| is_face(word) || is_rank(word) || word == "?")
            }
            (_, Some((Key::Deal, deal))) if deal.parse::<Deal>().is_ok() => {
                // `Deal 42` is a likely title. In lower case, and not on its own, it is a key.
                let is_alone = self.is_empty() && !self.follows_record;
                self.names_game || (line.text.starts_with('d') && !is_alone)
            }
            (_, Some((Key::Moves | Key::Pile(_), value))) if is_mostly(value, is_play) => true,
            _ => is_json(line.text) || (self.is_mostly_play(line.text) && !self.lists_legal_moves),
        }
    }

    /// Whether a line is more cards and moves than prose.
    fn is_mostly_play(&self, text: &str) -> bool {
        let value = split_key(text).map_or(text, |(_, value)| value);
        let is_likely =
            |word: &str| is_play(word) || is_rank(word) || word.parse::<Action>().is_ok();
        let (all, sure) = (words(value).count(), words(value).filter(|word| is_play(word)).count());
        if self.follows_record || self.names_game {
            (sure >= 1 && 2 * sure >= all) || (all >= 2 && is_mostly(value, is_likely))
        } else {
            sure >= 2 && 2 * sure > all
        }
    }

    /// The record that `line` is the first part of, if the lines above it say which game it is.
    pub fn heads<P: Position>(&self, line: Line) -> Result<Option<Draft<P>>, RecordError> {
        if table::starts_at(line)
            && let Some(draft) = self.table_heading()
        {
            return Ok(Some(draft));
        }
        match self.recent.last() {
            Some((number, text)) if self.names_game && self.ends_at(line) => {
                Draft::new(*number, first_word(text).1).map(Some).map_err(|fault| fault.at(*number))
            }
            _ => Ok(None),
        }
    }

    /// Reads `Sweet Sixteen, deal 42`, which may be wrapped.
    fn table_heading<P: Position>(&self) -> Option<Draft<P>> {
        (0..self.recent.len()).rev().find_map(|first| {
            let lines: Vec<&str> = self.recent[first..].iter().map(|(_, text)| &**text).collect();
            let heading = lines.join(" ");
            let (name, deal) = match heading.rsplit_once(", deal ") {
                Some((name, deal)) => (name, Some(deal.parse().ok()?)),
                None => (&*heading, None),
            };
            Some(Draft::new(self.recent[first].0, name).ok()?.with_table_of(deal))
        })
    }

    /// Whether the input must not end with these lines, since they may be a record that is cut off.
    pub fn looks_cut_off(&self) -> bool {
        let is_keyed = |text: &str| {
            let word = first_word(text).0;
            split_key(text).is_some() || ["game", "deal"].contains(&&*word.to_ascii_lowercase())
        };
        self.recent.iter().any(|(_, text)| is_keyed(text))
    }

    /// The error for a part of a record that stands where no record is open.
    pub fn outside_record(&self, line: Line) -> RecordError {
        // A `game:` with a look-alike letter in it is the real cause.
        let above = self.recent.last().map(|(number, text)| Line::new(*number, text));
        let is_look_alike = |key: String| !key.is_ascii() && key.chars().count() == "game".len();
        if let Some(above) = above.filter(|above| above.key().is_some_and(is_look_alike)) {
            return stray(above);
        }
        let fault = match (line.kind, line.key()) {
            _ if is_json(line.text) => RecordFault::Json,
            (Kind::Keyed(..), Some(key)) => RecordFault::BeforeGame { key: excerpt(&key) },
            _ => RecordFault::OutsideRecord { text: excerpt(line.text) },
        };
        fault.at(line.number)
    }
}

/// The error for a line that a record cannot take.
pub(super) fn stray(line: Line) -> RecordError {
    let fault = match line.key() {
        _ if is_json(line.text) => RecordFault::Json,
        Some(key) => RecordFault::UnknownKey { key: excerpt(&key) },
        None => RecordFault::NoKey { text: excerpt(line.text) },
    };
    fault.at(line.number)
}

/// Whether a line is `game` and a name, perhaps with a slip. `Game over` is a title.
fn names_game<V: Variant>(text: &str) -> bool {
    let (word, name) = first_word(text);
    let is_far_off = || match name.parse::<V>() {
        Err(VariantError::Unknown { suggestions, .. }) => suggestions.is_empty(),
        _ => false,
    };
    word.eq_ignore_ascii_case("game")
        && name.starts_with(char::is_alphabetic)
        && (word == "game" || !is_far_off())
}

/// Whether more than half of the words of a text pass a test.
pub(super) fn is_mostly(text: &str, passes: impl Fn(&str) -> bool) -> bool {
    2 * words(text).filter(|word| passes(word)).count() > words(text).count()
}

/// Whether a word is a card or a move.
fn is_play(word: &str) -> bool {
    is_face(word) || matches!(word.parse(), Ok(Action::Drag { .. }))
}

fn is_rank(word: &str) -> bool {
    word.parse::<Rank>().is_ok() || number(word) == Some(1)
}

/// Whether a line has the key `game` as JSON has it, in quotes of any kind or between braces.
pub(super) fn is_json(text: &str) -> bool {
    text.match_indices("game").any(|(start, word)| {
        let after = &text[start + word.len()..];
        match after.strip_prefix(['"', '\'', '”', '’']) {
            Some(after) => after.trim_start().starts_with(':'),
            None => after.starts_with(':') && text.starts_with('{'),
        }
    })
}
