//! Moves as text: `3+7`, `3-7` and `s-7`.

use alloc::string::String;
use core::fmt;

use patience_cards::text::{excerpt, number};

use crate::{PileId, PileKind};

/// Text is not a move in a game's notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` is not a move: {advice}")]
pub struct ParseMoveError {
    text: String,
    advice: &'static str,
}

impl ParseMoveError {
    /// Quotes the text, with advice such as "write two piles, as in 3+7".
    pub fn new(text: &str, advice: &'static str) -> ParseMoveError {
        ParseMoveError { text: excerpt(text), advice }
    }
}

/// The sign between the two piles of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// `+`
    Plus,
    /// `-`, any other dash, or an arrow.
    Dash,
    /// Only spaces.
    Space,
}

/// Two piles and the sign between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation(pub PileId, pub Joint, pub PileId);

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '→')
}

/// Whether a character is part of a sign, and so binds the words on either side into one move.
pub(crate) fn is_joint(c: char) -> bool {
    is_dash(c) || matches!(c, '+' | '>')
}

impl Notation {
    /// Reads any typed form.
    pub fn parse(text: &str) -> Option<Notation> {
        let text = text.trim();
        let (from, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
        let rest = rest.trim_start();
        let (joint, to) = if let Some(to) = rest.strip_prefix('+') {
            (Joint::Plus, to)
        } else if let Some(to) = rest.strip_prefix(is_dash) {
            (Joint::Dash, to.strip_prefix('>').unwrap_or(to))
        } else {
            (Joint::Space, rest)
        };
        Some(Notation(pile(from)?, joint, pile(to.trim_start())?))
    }
}

fn pile(text: &str) -> Option<PileId> {
    if text.eq_ignore_ascii_case("s") {
        return Some(PileId::STOCK);
    }
    Some(PileId::tableau(number(text)?.checked_sub(1)?.try_into().ok()?))
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Notation(from, joint, to) = *self;
        match from.kind {
            PileKind::Stock => f.write_str("s")?,
            _ => write!(f, "{}", from.number())?,
        }
        write!(f, "{}{}", if joint == Joint::Plus { '+' } else { '-' }, to.number())
    }
}
