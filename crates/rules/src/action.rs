use crate::PileId;

/// What a player does with a pointer. [`Position::move_for`](crate::Position::move_for) turns it
/// into a move, or says why not.
///
/// ```
/// # use patience::{Action, AnyPosition, PileId, prelude::*};
/// let position: AnyPosition = "game: fourteen-out:piles=4\n1: 7 K\n2: A\n3: 7\n4:".parse()?;
/// let mv = position.move_for(Action::drag(PileId::tableau(1), PileId::tableau(0)))?;
/// assert_eq!(mv.to_string(), "1+2");
/// assert!(position.move_for(Action::Tap(PileId::STOCK)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Action {
    /// Carry cards from one pile and drop them on another.
    Drag {
        /// Where they are picked up.
        from: PileId,
        /// How many, from the top.
        count: usize,
        /// Where they are dropped.
        to: PileId,
    },
    /// Touch a pile, as to turn a card from the stock in Klondike.
    Tap(PileId),
}

impl Action {
    /// Drags one card.
    pub const fn drag(from: PileId, to: PileId) -> Action {
        Action::Drag { from, count: 1, to }
    }
}
