//! Results go to standard output, as text or as JSON. All else goes to standard error.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anstream::AutoStream;
use serde_json::Value;

/// The columns that all prose fits in.
pub const WIDTH: usize = 80;

pub struct Output {
    /// It drops colours for a pipe, and for `NO_COLOR`.
    stream: AutoStream<io::Stdout>,
    pub json: bool,
}

impl Output {
    pub fn new(json: bool) -> Output {
        Output { stream: anstream::stdout(), json }
    }

    /// Prints one result, in the form that was asked for, and ends the line.
    pub fn result(&mut self, text: impl Display, json: impl FnOnce() -> Value) -> io::Result<()> {
        let text = if self.json { json().to_string() } else { text.to_string() };
        self.write(&format!("{}\n", text.strip_suffix('\n').unwrap_or(&text)))
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.stream.write_all(text.as_bytes())?;
        self.stream.flush()
    }
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn wrap(text: &str) -> String {
    textwrap::fill(text, WIDTH)
}

/// Items with single spaces between them.
pub fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
