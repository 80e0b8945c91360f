//! Moves, and how they are written.

use core::{fmt, num::NonZeroU8, str::FromStr};

use patience_rules::{ParseMoveError, PileId, PileKind, internal::text::is_dash};

/// A move in a game of the kit.
///
/// | written | means |
/// |---|---|
/// | `turn` | a tap on the stock |
/// | `3-7` | from pile 3 to pile 7: the top card, or else the shortest run that fits |
/// | `3-7x4` | a run of 4 cards, where a shorter one would fit too; or a draw of the 4th card |
/// | `w-f1`, `3-c2`, `r-5`, `3-d` | the waste, a foundation, a cell, a reserve, the discard |
/// | `3+7` | two top cards leave as a pair, or with the rest of their set |
///
/// ```
/// # use patience_kit::Move;
/// let mv: Move = "W -> F1".parse()?;
/// assert_eq!(mv.to_string(), "w-f1");
/// assert_eq!("7+3".parse::<Move>(), "3+7".parse());
/// # Ok::<(), patience_kit::ParseMoveError>(())
/// ```
///
/// To make one from piles, give an [`Action`](crate::Action) to
/// [`Position::move_for`](crate::Position::move_for).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) Written);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Written {
    Turn,
    /// Without a count, the fewest cards that fit.
    Carry {
        from: PileId,
        count: Option<NonZeroU8>,
        to: PileId,
    },
    /// The lower pile comes first.
    Pair(PileId, PileId),
}

impl Move {
    pub(crate) const TURN: Move = Move(Written::Turn);

    pub(crate) fn pair(a: PileId, b: PileId) -> Move {
        Move(Written::Pair(a.min(b), a.max(b)))
    }

    /// A move of so many cards. The count is written only if fewer would fit too.
    #[inline]
    pub(crate) fn carry(from: PileId, count: usize, to: PileId, is_shortest: bool) -> Move {
        let count = NonZeroU8::new(count as u8).filter(|_| !is_shortest);
        Move(Written::Carry { from, count, to })
    }
}

/// A move names one pile exactly, so `f` or `c` without a number will not do.
fn read_pile(label: &str) -> Option<PileId> {
    let has_number = label.contains(|c: char| c.is_ascii_digit());
    PileId::from_label(label)
        .filter(|pile| has_number || !matches!(pile.kind, PileKind::Foundation | PileKind::Cell))
}

fn read_move(text: &str) -> Option<Move> {
    if text.trim().eq_ignore_ascii_case("turn") {
        return Some(Move::TURN);
    }
    if let Some((a, b)) = text.split_once('+') {
        return Some(Move::pair(read_pile(a)?, read_pile(b)?));
    }
    let (from, to) = text.split_once(is_dash)?;
    let to = to.strip_prefix('>').unwrap_or(to);
    let (to, count) = match to.split_once(['x', 'X', '×']) {
        Some((to, count)) => (to, Some(count.trim().parse().ok()?)),
        None => (to, None),
    };
    Some(Move(Written::Carry { from: read_pile(from)?, count, to: read_pile(to)? }))
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let advice = "write two piles as in 3-7, w-f1 or 3-c1, a pair as in 3+7, or turn";
        read_move(text).ok_or_else(|| ParseMoveError::new(text, advice))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Written::Turn => f.write_str("turn"),
            Written::Pair(a, b) => write!(f, "{}+{}", a.label(), b.label()),
            Written::Carry { from, count, to } => {
                write!(f, "{}-{}", from.label(), to.label())?;
                count.map_or(Ok(()), |count| write!(f, "x{count}"))
            }
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
