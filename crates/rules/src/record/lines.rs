//! A stream of characters, cut into lines.

use alloc::string::String;
use core::mem;

use super::{MAX_RECORD_BYTES, RecordError, RecordFault};

/// How a code for a terminal starts.
const ESCAPE: &str = "\u{1b}[";

/// Holds one line at a time, and reads no further than that line's end.
pub(super) struct Lines<I> {
    chars: I,
    /// The line last read, and its number.
    pub text: String,
    pub number: usize,
    after_cr: bool,
    /// Whether the line last read is to be read again.
    is_held: bool,
    /// The size of the record or title so far, without the line last read.
    bytes: usize,
}

impl<I: Iterator<Item = char>> Lines<I> {
    pub fn new(chars: I) -> Lines<I> {
        Lines { chars, text: String::new(), number: 0, after_cr: false, is_held: false, bytes: 0 }
    }

    /// Moves to the next line, unless the input has ended.
    pub fn advance(&mut self) -> Result<bool, RecordError> {
        if mem::take(&mut self.is_held) {
            return Ok(!self.text.is_empty());
        }
        self.bytes += self.text.len();
        self.text.clear();
        self.number = self.number.saturating_add(1);
        for c in self.chars.by_ref() {
            if mem::replace(&mut self.after_cr, c == '\r') && c == '\n' {
                self.bytes += 1;
                continue;
            }
            self.text.push(c);
            if self.text.len() > MAX_RECORD_BYTES {
                return Err(RecordFault::TooLong.at(self.number));
            }
            if matches!(c, '\n' | '\r') {
                break;
            }
        }
        if self.text.contains(ESCAPE) {
            self.drop_colours();
        }
        Ok(!self.text.is_empty())
    }

    /// Takes out the codes for colours, which text that was captured from a terminal has.
    fn drop_colours(&mut self) {
        let coloured = mem::take(&mut self.text);
        let mut parts = coloured.split(ESCAPE);
        self.text.extend(parts.next());
        for part in parts {
            let after_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            match after_numbers.strip_prefix('m') {
                Some(plain) => self.text.push_str(plain),
                None => self.text.extend([ESCAPE, part]),
            }
        }
        self.bytes += coloured.len() - self.text.len();
    }

    /// Leaves this line, or the end of the input, for the next `advance`.
    pub fn hold(&mut self) {
        self.is_held = true;
    }

    /// Counts bytes afresh, from the start of this line.
    pub fn start_count(&mut self) {
        self.bytes = 0;
    }

    /// Checks that this line leaves its record or title within the limit.
    pub fn check_size(&self) -> Result<(), RecordError> {
        if self.bytes + self.text.len() > MAX_RECORD_BYTES {
            return Err(RecordFault::TooLong.at(self.number));
        }
        Ok(())
    }
}
