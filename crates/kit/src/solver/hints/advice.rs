//! Advice: some choices, spelled out as the steps that hints give one at a time.

use alloc::vec::Vec;

use patience_solver::Outlook;

use super::advances::{as_seen, is_progress};
use crate::{
    engine::{State, board::Board, legality::Legal, plan::Plan},
    solver::{pruning::Phases, search::choices::Choice},
};

/// One move, with the turns of the stock that lead up to it.
#[derive(Clone)]
pub(super) struct Step {
    before: Board,
    pub turns: usize,
    /// The table after those turns.
    pub turned: Board,
    pub legal: Legal,
    pub is_safe: bool,
}

#[derive(Clone)]
pub(super) struct Advice {
    /// There is at least one.
    pub steps: Vec<Step>,
    /// What they promise, which is nothing if they are a guess.
    pub outlook: Option<Outlook>,
    /// Whether its search was cut short, or so long that it may not succeed again further on.
    pub is_hard: bool,
}

impl Advice {
    /// The safe moves at the start, and then these choices. Gives `None` if that is no move at all.
    pub fn new(
        phases: &Phases,
        start: &Board,
        choices: &[Choice],
        outlook: Option<Outlook>,
    ) -> Option<Advice> {
        let (mut board, mut before, mut steps) = (start.clone(), start.clone(), Vec::new());
        let mut note = |turns, state: State, legal, is_safe| {
            let before = core::mem::replace(&mut before, state.after(legal));
            steps.push(Step { before, turns, turned: state.board.clone(), legal, is_safe });
        };
        let mut note_safe = |turns, state: State, legal| note(turns, state, legal, true);
        let mut home = phases.at(start).settle(&mut board, &mut note_safe).home;
        for &choice in choices {
            let mut own_moves = 1 + usize::from(choice.then_home);
            let made =
                phases.at(&board).make(&mut board, home, choice, &mut |turns, state, legal| {
                    note(turns, state, legal, own_moves == 0);
                    own_moves = own_moves.saturating_sub(1);
                });
            home = made.home;
        }
        (!steps.is_empty()).then_some(Advice { steps, outlook, is_hard: false })
    }

    /// Drops the steps after the first that is such.
    pub fn up_to(mut self, is_such: impl FnMut(&Step) -> bool) -> Advice {
        let last = self.steps.iter().position(is_such);
        self.steps.truncate(last.map_or(usize::MAX, |last| last + 1));
        self
    }

    /// The same for the first that makes progress. A safe move does, since hints never take it back.
    pub fn up_to_progress(self, plan: &Plan, to_beat: Option<usize>) -> Advice {
        self.up_to(|it| {
            it.is_safe || is_progress(State { plan, board: &it.turned }, it.legal, to_beat)
        })
    }

    /// What is left of it at a position, if that lies on its way. The player must know the stock.
    pub fn rest_from(mut self, state: State) -> Option<Advice> {
        let seen = as_seen(state);
        let is_there = |Step { before, .. }: &Step| {
            as_seen(State { board: before, ..state }) == seen
                && state.plan.stock.is_none_or(|it| before.cards(it) == state.board.cards(it))
        };
        let place = self.steps.iter().rposition(is_there)?;
        self.steps.drain(..place);
        Some(self)
    }
}
