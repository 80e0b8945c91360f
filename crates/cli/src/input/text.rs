//! Bytes as text, and where in that text JSON begins.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read},
    iter,
};

use encoding_rs::UTF_8;

/// How many characters are looked at, or handed over, at once.
const WINDOW: usize = 4096;

/// The characters of UTF-8, or of what a byte-order mark announces. A bad byte becomes U+FFFD,
/// which is harmless in a title or a comment and refused anywhere else.
///
/// The decoder is fed whatever has come. A reader that first waits for the three bytes of a mark
/// would hang on a short first order.
pub fn decode(bytes: impl Read + Send) -> impl Iterator<Item = io::Result<char>> + Send {
    let (mut bytes, mut decoder) = (BufReader::new(bytes), UTF_8.new_decoder());
    let mut has_ended = false;
    let chunks = iter::from_fn(move || {
        if has_ended {
            return None;
        }
        let chunk = match bytes.fill_buf() {
            Ok(chunk) => chunk,
            Err(error) => return Some(vec![Err(error)]),
        };
        has_ended = chunk.is_empty();
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(chunk.len())?);
        let (_, read, _) = decoder.decode_to_string(chunk, &mut text, has_ended);
        bytes.consume(read);
        Some(text.chars().map(Ok).collect())
    });
    chunks.flatten()
}

/// A stream of characters. It reads no further than it is asked to, so that a program which writes
/// one game and waits gets its answer.
pub struct Text {
    chars: Box<dyn Iterator<Item = io::Result<char>> + Send>,
    /// Characters that were looked at, but not taken.
    ahead: VecDeque<char>,
    /// The last character taken.
    last: char,
    /// The line of the next character, from 1.
    pub line: usize,
    /// Whether the next character starts a line or follows a JSON object.
    is_at_start: bool,
    /// A failure to read, which ends the text early.
    pub failure: Option<io::Error>,
}

impl Text {
    pub fn new(bytes: impl Read + Send + 'static) -> Text {
        Text {
            chars: Box::new(decode(bytes).fuse()),
            ahead: VecDeque::new(),
            last: '\n',
            line: 1,
            is_at_start: true,
            failure: None,
        }
    }

    fn peek(&mut self, offset: usize) -> Option<char> {
        while self.ahead.len() <= offset {
            match self.chars.next()? {
                Ok(c) => self.ahead.push_back(c),
                Err(error) => (self.failure, self.chars) = (Some(error), Box::new(iter::empty())),
            }
        }
        Some(self.ahead[offset])
    }

    fn take(&mut self) -> Option<char> {
        let c = self.peek(0)?;
        self.ahead.pop_front();
        if c == '\r' || (c == '\n' && self.last != '\r') {
            self.line += 1;
        }
        self.last = c;
        Some(c)
    }

    pub fn is_at_end(&mut self) -> bool {
        self.peek(0).is_none()
    }

    /// Whether a JSON object starts on this line, behind nothing but the marks of a list or a quote.
    pub fn is_at_json(&mut self) -> bool {
        let is_mark = |c| matches!(c, ' ' | '\t' | '\u{a0}' | '\u{feff}' | '[' | ',' | '>' | '`');
        if !self.is_at_start {
            return false;
        }
        let brace = self.skip(0, is_mark);
        if self.peek(brace) != Some('{') {
            return false;
        }
        // A title may start with a brace too, but not with a brace and a quote.
        let first_key = self.skip(brace + 1, char::is_whitespace);
        self.peek(first_key).is_none_or(|c| c.is_whitespace() || matches!(c, '"' | '}'))
    }

    /// The offset of the first character from `start` on that is not to be skipped.
    fn skip(&mut self, start: usize, skips: fn(char) -> bool) -> usize {
        let end = start + WINDOW;
        (start..end).find(|&offset| !self.peek(offset).is_some_and(skips)).unwrap_or(end)
    }

    /// Takes a line, or the next part of a long one, unless JSON starts there.
    pub fn line_of_record(&mut self) -> Option<Vec<char>> {
        if self.is_at_json() || self.is_at_end() {
            return None;
        }
        let mut line = Vec::new();
        self.is_at_start = false;
        while !self.is_at_start && line.len() < WINDOW {
            let Some(c) = self.take() else { break };
            line.push(c);
            self.is_at_start = matches!(c, '\n' | '\r');
        }
        Some(line)
    }

    /// Takes a JSON object, up to the brace that closes it. Whether it is sound is for a parser to
    /// say. Gives `None` if it is over so many bytes.
    pub fn json_object(&mut self, limit: usize) -> Option<String> {
        while self.peek(0).is_some_and(|c| c != '{') {
            self.take();
        }
        let mut object = String::new();
        let (mut depth, mut is_in_string, mut is_escaped) = (0_usize, false, false);
        while let Some(c) = self.take() {
            // A chat may have turned spaces into ones that JSON does not know.
            object.push(if c == '\u{a0}' { ' ' } else { c });
            match c {
                _ if is_escaped => is_escaped = false,
                '\\' if is_in_string => is_escaped = true,
                '"' => is_in_string = !is_in_string,
                '{' if !is_in_string => depth += 1,
                '}' if !is_in_string => depth -= 1,
                _ => {}
            }
            if depth == 0 || object.len() > limit {
                break;
            }
        }
        Some(object).filter(|object| object.len() <= limit)
    }
}
