use core::{fmt, str::FromStr};

use patience_rules::{
    Action, ParseMoveError, PileId, PileKind,
    internal::{Joint, Notation},
};

/// A move: one card goes onto a pile's top. `3-7` takes it from pile 3, `s-7` from an open stock.
///
/// ```
/// # use patience_trusty_twelve::{PileId, Shift};
/// let shift: Shift = "s-7".parse()?;
/// assert_eq!((shift.source(), shift.target()), (PileId::STOCK, PileId::tableau(6)));
/// # Ok::<(), patience_trusty_twelve::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shift {
    pub(crate) from: PileId,
    pub(crate) to: u8,
}

impl Shift {
    /// Where the card comes from: a pile, or the stock.
    pub const fn source(self) -> PileId {
        self.from
    }

    /// The pile that it goes on.
    pub const fn target(self) -> PileId {
        PileId::tableau(self.to)
    }
}

impl From<Shift> for Action {
    fn from(shift: Shift) -> Action {
        Action::drag(shift.from, shift.target())
    }
}

impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Notation(self.from, Joint::Dash, self.target()).fmt(f)
    }
}

impl fmt::Debug for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Shift {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Shift, ParseMoveError> {
        match Notation::parse(text) {
            Some(Notation(from, Joint::Dash, to)) if to.kind == PileKind::Tableau => {
                Ok(Shift { from, to: to.index })
            }
            _ => Err(ParseMoveError::new(
                text,
                "write from which pile to which, as in 3-7, or s-7 from an open stock",
            )),
        }
    }
}
