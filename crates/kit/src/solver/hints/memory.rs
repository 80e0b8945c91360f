//! What a fair player knows, and remembers of a game.

use super::{
    advances::{Trail, is_progress, played},
    determinizer::{Determinizer, face_down},
};
use crate::engine::{State, board::Board, legality::Legal, notation::Move};

/// What the player is taken to know.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Knowledge {
    /// The view alone. Cards that a redeal hides are forgotten.
    View,
    /// The game so far, in which the stock has not been redealt.
    FirstPass,
    /// The game so far, and so the order of a stock that has been redealt.
    LaterPass,
    Everything,
}

impl Knowledge {
    pub fn covers_the_stock(self, State { plan, board }: State) -> bool {
        matches!(self, Knowledge::LaterPass | Knowledge::Everything)
            || plan.stock.is_none_or(|stock| board.face_down(stock) == 0)
    }

    /// How many cards on the piles, cards in the stock and shuffles are unknown.
    fn unknown(self, state: State) -> [usize; 3] {
        let State { plan, board } = state;
        let in_stock = plan.stock.filter(|_| !self.covers_the_stock(state));
        match self {
            Knowledge::Everything => [0; 3],
            _ => [
                face_down(state),
                in_stock.map_or(0, |stock| board.face_down(stock)),
                if plan.shuffles() { board.redeals.into() } else { 0 },
            ],
        }
    }

    /// Whether nothing is unknown.
    pub fn is_complete(self, state: State) -> bool {
        self.unknown(state) == [0; 3]
    }

    /// Gives `None` if nothing is unknown.
    pub fn determinizer(self, state: State) -> Option<Determinizer> {
        (!self.is_complete(state)).then(|| Determinizer::of(state, self.covers_the_stock(state)))
    }
}

/// What is remembered of a game.
pub(super) struct Memory {
    pub knowledge: Knowledge,
    pub trail: Option<Trail>,
    /// The position after the last progress.
    pub last_progress: Option<Board>,
    /// The position where the player last learnt something.
    pub last_learnt: Option<Board>,
}

impl Memory {
    /// The memory of these moves, which are the whole game or its end.
    pub fn of(start: State, moves: &[Move], is_whole: bool, peeks: bool) -> Option<Memory> {
        let (plan, mut board) = (start.plan, start.board.clone());
        let mut knowledge = if peeks { Knowledge::Everything } else { Knowledge::FirstPass };
        let mut trail = Trail::default();
        let mut last_progress = is_whole.then(|| board.clone());
        let mut last_learnt = last_progress.clone();
        let mut most_played = played(start);
        for &mv in moves {
            let state = State { plan, board: &board };
            let legal = state.check(mv).ok()?;
            let makes_progress = is_progress(state, legal, Some(most_played));
            trail.extend(state, legal);
            let unknown_before = knowledge.unknown(state);
            board = state.after(legal);
            // Each card that is turned back onto the stock has been in sight.
            let is_redeal = matches!(legal, Legal::Redeal | Legal::Gather);
            if is_redeal && !plan.shuffles() && knowledge == Knowledge::FirstPass {
                knowledge = Knowledge::LaterPass;
            }
            if knowledge.unknown(State { plan, board: &board }) != unknown_before {
                last_learnt = Some(board.clone());
            }
            if makes_progress {
                most_played = played(State { plan, board: &board });
                last_progress = Some(board.clone());
            }
        }
        Some(Memory { knowledge, trail: Some(trail), last_progress, last_learnt })
    }
}
