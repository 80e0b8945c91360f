//! Moves as text: `3+7`, `3-7` and `s-7`.

use alloc::{
    format,
    string::{String, ToString},
};
use core::{fmt, str::FromStr};

use patience_cards::text::{excerpt, number};

use crate::{Action, PileId, PileKind};

/// Text is not a move in a game's notation.
///
/// ```
/// # use patience_rules::ParseMoveError;
/// let error = ParseMoveError::new("fly", "write two piles, as in 3+7");
/// assert_eq!(error.to_string(), "`fly` is not a move: write two piles, as in 3+7");
/// ```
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

/// Whether a character is a hyphen, a dash, a minus or an arrow.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '→')
}

/// Whether a character is part of a sign, and so binds the words on either side into one move.
pub fn is_joint(c: char) -> bool {
    is_dash(c) || matches!(c, '+' | '>')
}

/// Splits text at the first sign or space.
fn split(text: &str) -> Option<(&str, Joint, &str)> {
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
    Some((from, joint, to.trim_start()))
}

impl Notation {
    /// Reads any typed form of a move between numbered piles or the stock.
    pub fn parse(text: &str) -> Option<Notation> {
        let pile = |label| match label {
            "s" | "S" => Some(PileId::STOCK),
            digits => PileId::numbered(PileKind::Tableau, digits),
        };
        let (from, joint, to) = split(text)?;
        Some(Notation(pile(from)?, joint, pile(to)?))
    }
}

impl PileId {
    /// The pile's short name, to print over it and to type in an [`Action`]: a number on the
    /// tableau, and elsewhere the first letter of its kind, with a number if it needs one.
    ///
    /// ```
    /// # use patience_rules::{PileId, PileKind};
    /// let piles = [PileId::tableau(2), PileId::STOCK, PileId::new(PileKind::Foundation, 0)];
    /// assert_eq!(piles.map(PileId::label), ["3", "s", "f1"]);
    /// ```
    pub fn label(self) -> String {
        let letter = &self.kind.word()[..1];
        match self.kind {
            PileKind::Tableau => self.number().to_string(),
            _ if self.is_numbered() => format!("{letter}{}", self.number()),
            _ => letter.into(),
        }
    }

    /// Reads a [label](PileId::label) in any letter case. A letter alone is the first pile of its kind.
    pub fn from_label(label: &str) -> Option<PileId> {
        let label = label.trim();
        let (letter, digits) = label.split_at_checked(1)?;
        let is_meant = |kind: &PileKind| kind.word()[..1].eq_ignore_ascii_case(letter);
        let (kind, digits) = match PileKind::NAMED.into_iter().find(is_meant) {
            Some(kind) => (kind, if digits.is_empty() { "1" } else { digits }),
            None => (PileKind::Tableau, label),
        };
        PileId::numbered(kind, digits)
    }

    /// The pile of a kind whose number, from 1, is written in these digits.
    pub(crate) fn numbered(kind: PileKind, digits: &str) -> Option<PileId> {
        Some(PileId::new(kind, number(digits)?.checked_sub(1)?.try_into().ok()?))
    }
}

impl FromStr for Action {
    type Err = ParseMoveError;

    /// Reads what a player types, in any game. One [label](PileId::label) is a tap. Two are a drag,
    /// with a space, a dash, an arrow or a plus between them, and `x2` after them for two cards.
    ///
    /// ```
    /// # use patience_rules::{Action, PileId};
    /// let (from, to) = (PileId::tableau(2), PileId::tableau(6));
    /// assert_eq!("3 7".parse(), Ok(Action::drag(from, to)));
    /// assert_eq!("3-7x2".parse(), Ok(Action::Drag { from, count: 2, to }));
    /// assert_eq!("s".parse(), Ok(Action::Tap(PileId::STOCK)));
    /// ```
    fn from_str(text: &str) -> Result<Action, ParseMoveError> {
        let drag = || {
            let (from, _, rest) = split(text)?;
            let (to, count) = rest.split_once(['x', 'X', '×']).unwrap_or((rest, "1"));
            Some(Action::Drag {
                from: PileId::from_label(from)?,
                count: number(count.trim_start())?.try_into().ok()?,
                to: PileId::from_label(to)?,
            })
        };
        let action = PileId::from_label(text).map(Action::Tap).or_else(drag);
        action.ok_or_else(|| ParseMoveError::new(text, "write two piles, as in 3 7 or w f1"))
    }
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
