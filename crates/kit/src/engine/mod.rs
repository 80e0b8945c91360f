//! Plays any rules. It is compiled once, whatever the games.
//!
//! A pile is known here by its *slot*: its place, from 0, among all the piles of the game.

// The rules laid out for play, and the cards on the table.
pub(crate) mod board;
pub(crate) mod features;
pub(crate) mod plan;
pub(crate) mod slots;
pub(crate) mod symmetry;

// What is legal, and what a move does.
pub(crate) mod dealer;
pub(crate) mod fitting;
pub(crate) mod illegal;
pub(crate) mod legality;
mod lifting;
pub(crate) mod listing;
pub(crate) mod notation;
pub(crate) mod play;
pub(crate) mod setup;
pub(crate) mod turning;
mod winning;

// What a front end is told.
mod actions;
mod blockade;
mod dead_end;
mod finish;
pub(crate) mod layout;
pub(crate) mod safe;
mod scorer;
pub(crate) mod telling;

use board::Board;
use patience_rules::{Card, PileId, PileKind};
use plan::Plan;

use crate::model::sight::Visible;

/// The cards on the table, with the rules that they are played by. All questions are asked of it.
#[derive(Clone, Copy)]
pub(crate) struct State<'a> {
    pub plan: &'a Plan,
    pub board: &'a Board,
}

impl Visible for State<'_> {
    fn count(&self, kind: PileKind) -> usize {
        self.plan.of_kind(kind).count()
    }

    fn shown(&self, pile: PileId) -> &[Card] {
        self.plan.slot(pile).map_or(&[], |slot| self.board.shown(slot))
    }

    fn height(&self, pile: PileId) -> usize {
        self.plan.slot(pile).map_or(0, |slot| self.board.height(slot))
    }
}
