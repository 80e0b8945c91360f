//! Results go to standard output, as text or as JSON. All else goes to standard error.

use std::{
    borrow::Cow,
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use anstream::AutoStream;
use serde_json::Value;

/// The columns that all prose fits in.
pub const WIDTH: usize = 80;

/// The signs that the command prints, and what `--ascii` prints for them.
const ASCII: [(char, &str); 6] =
    [('♣', "C"), ('♦', "D"), ('♥', "H"), ('♠', "S"), ('·', "."), ('…', "...")];

pub struct Output {
    /// It drops colours for a pipe, and for `NO_COLOR`.
    stream: AutoStream<io::Stdout>,
    pub json: bool,
    pub ascii: bool,
}

impl Output {
    pub fn new(json: bool, ascii: bool) -> Output {
        Output { stream: anstream::stdout(), json, ascii }
    }

    /// Prints one result, in the form that was asked for, and ends the line.
    pub fn result(&mut self, text: impl Display, json: impl FnOnce() -> Value) -> io::Result<()> {
        let text = if self.json { json().to_string() } else { text.to_string() };
        self.write(&format!("{}\n", text.strip_suffix('\n').unwrap_or(&text)))
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.stream.write_all(self.spell(text).as_bytes())?;
        self.stream.flush()
    }

    /// Writes one line to standard error. It may quote any input.
    pub fn complain(&self, message: &str) {
        self.to_stderr(&escape(message));
    }

    /// As `complain`, for a player: wrapped to the width of the table.
    pub fn remark(&self, message: &str) {
        self.to_stderr(&wrap(&escape(message)));
    }

    fn to_stderr(&self, text: &str) {
        // If that is closed, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", self.spell(text));
    }

    fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if !self.ascii {
            return text.into();
        }
        ASCII.iter().fold(text.into(), |text, &(sign, plain)| text.replace(sign, plain).into())
    }
}

/// Spells out the characters that would give orders to a terminal, or reorder its text.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            escaped.extend(c.escape_debug());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// A file's name, safe to print.
pub fn shown(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

pub fn wrap(text: &str) -> String {
    textwrap::fill(text, WIDTH)
}

/// Items with single spaces between them.
pub fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
