//! Which advice a hint follows, and why following hints never goes round in circles.
//!
//! A *plan* is made from the position where the player last learnt something, so it is the same for as long
//! as the player keeps to it. With cards hidden it leads to the [next that is turned up](super::reveals). Off such a
//! plan, a step must make progress or lead somewhere new, or else the [`Adviser`] picks one that cannot circle.
//!
//! With every card known the adviser's advice is a way to the next progress, but one step on it may find
//! another way, which leads back. So:
//!
//! - In a game, the advice for the position of the last progress is asked for again. If the player has
//!   kept to it, the hint is its next step.
//! - Otherwise the advice is followed a few steps ahead. If that reaches progress, it does so from each
//!   position on the way too. If not, the hint is the way to the nearest progress, which gets shorter
//!   with every step.
//! - Where a win is hard to find, the plan is the solver's whole line. That is judged at the last progress
//!   alone, since taking the line's step here and the advice's there could lead round.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::fmt;

use patience_solver::{Budget, Outlook};

use super::{
    advances::{is_progress, played},
    advice::Advice,
    adviser::Adviser,
    determinizer::face_down,
    memory::{Knowledge, Memory},
    reveals::Reveals,
};
use crate::{
    engine::{State, board::Board, plan::Plan},
    solver::{
        pruning::{Phases, Switches},
        search::{
            portfolio::find,
            space::{self, Aim},
            weights::Weights,
        },
    },
};

/// How many steps of advice are followed ahead. They share the budget.
const LOOK_AHEAD: u64 = 16;
/// The most nodes for the solver's line, which take about a second.
const NODES_FOR_A_LINE: u64 = 2_500_000;

#[derive(Clone, Default)]
pub(super) struct Planner {
    memo: Option<Box<Memo>>,
}

/// The last plan, and all that it was made from.
#[derive(Clone)]
struct Memo {
    plan: Arc<Plan>,
    board: Board,
    limits: (u64, usize),
    advice: Option<Advice>,
}

impl fmt::Debug for Planner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").finish_non_exhaustive()
    }
}

impl Planner {
    /// The next step of a plan, or else of the adviser's vote.
    pub fn advise_with_cards_hidden(
        &mut self,
        plan: &Arc<Plan>,
        board: &Board,
        memory: &Memory,
        budget: &Budget,
    ) -> Option<Advice> {
        let (state, knowledge) = (State { plan, board }, memory.knowledge);
        let share = budget.with_bytes(budget.bytes()).with_nodes(budget.nodes() / 3);
        let mut vote_budget = *budget;
        if knowledge.covers_the_stock(state) && !(plan.shuffles() && board.redeals > 0) {
            let to_a_reveal = |board: &Board| plan_a_reveal(State { plan, board }, &share);
            let last_learnt = memory.last_learnt.as_ref().unwrap_or(board);
            let first = self.remembered(plan, last_learnt, &share, to_a_reveal);
            if let Some(advice) = first.clone().and_then(|it| it.rest_from(state))
                && memory.last_learnt.is_some()
            {
                return Some(advice);
            }
            let cannot_circle = |Advice { steps, .. }: &Advice| {
                let turned = State { plan, board: &steps[0].turned };
                let next = State { plan, board: &turned.after(steps[0].legal) };
                turned.is_irreversible(steps[0].legal)
                    || memory.trail.as_ref().is_some_and(|trail| trail.is_left_by(next))
            };
            let anew = if last_learnt == board { first } else { to_a_reveal(board) };
            if let Some(advice) = anew.filter(cannot_circle) {
                return Some(advice);
            }
            vote_budget = share;
        }
        let phases = Phases::of(plan, board, Switches::default());
        Adviser::new(&phases, state, knowledge, memory.trail.as_ref(), &vote_budget).advise()
    }

    /// The adviser's advice or, if that is hard to come by, the next step of the solver's line.
    pub fn advise_with_all_known(
        &mut self,
        plan: &Arc<Plan>,
        board: &Board,
        memory: &Memory,
        budget: &Budget,
    ) -> Option<Advice> {
        let state = State { plan, board };
        let budget = budget.with_bytes(budget.bytes());
        let quarter = budget.with_nodes(budget.nodes() / 4);
        let rest = budget.with_nodes(budget.nodes() - quarter.nodes());
        let advice = towards_progress(state, memory.last_progress.as_ref(), &rest);
        let last_learnt =
            memory.last_learnt.as_ref().filter(|_| advice.as_ref().is_none_or(|it| it.is_hard));
        let to_a_win = |board: &Board| plan_a_win(State { plan, board }, &quarter);
        let line = last_learnt
            .and_then(|last_learnt| self.remembered(plan, last_learnt, &quarter, to_a_win));
        let line = line.and_then(|line| line.rest_from(state));
        line.map(|line| line.up_to_progress(plan, Some(played(state)))).or(advice)
    }

    /// The plan from a position, which is made only if it is not the last one.
    fn remembered(
        &mut self,
        plan: &Arc<Plan>,
        board: &Board,
        budget: &Budget,
        make: impl Fn(&Board) -> Option<Advice>,
    ) -> Option<Advice> {
        let limits = (budget.nodes(), budget.bytes());
        let is_it =
            |it: &&Memo| Arc::ptr_eq(&it.plan, plan) && it.board == *board && it.limits == limits;
        if let Some(memo) = self.memo.as_deref().filter(is_it).filter(|_| !budget.is_stopped()) {
            return memo.advice.clone();
        }
        let advice = make(board);
        let memo =
            Memo { plan: plan.clone(), board: board.clone(), limits, advice: advice.clone() };
        self.memo = (!budget.is_stopped()).then(|| Box::new(memo));
        advice
    }
}

/// The way to the next card that is turned up, for a player who knows the stock.
fn plan_a_reveal(state: State, budget: &Budget) -> Option<Advice> {
    let determinizer = Knowledge::LaterPass.determinizer(state)?;
    let phases = Phases::of(state.plan, state.board, Switches::default());
    let reveals = Reveals { phases: &phases, determinizer: &determinizer, budget: *budget };
    let choices = reveals.best().ok()??;
    let advice = Advice::new(&phases, &determinizer.guess(0), &choices, Some(Outlook::Unsure))?;
    Some(advice.up_to(|step| {
        let after = State { board: &step.turned, ..state }.after(step.legal);
        face_down(State { board: &after, ..state }) < face_down(state)
    }))
}

/// The solver's line, for a player who knows every card.
fn plan_a_win(State { plan, board }: State, budget: &Budget) -> Option<Advice> {
    let phases = Phases::of(plan, board, Switches::default());
    let aim = Aim::verdict(Weights::for_a_search(phases.at(board)), budget.bytes());
    let mut meter = budget.with_nodes(budget.nodes().min(NODES_FOR_A_LINE)).meter();
    let way = find(&phases, board, aim, &mut meter).ok()??;
    Advice::new(&phases, board, &space::choices(&phases, board, &way), Some(Outlook::Winnable))
}

/// The way to the next progress with every card known, given the position after the last.
fn towards_progress(
    state: State,
    last_progress: Option<&Board>,
    budget: &Budget,
) -> Option<Advice> {
    let plan = state.plan;
    let share = budget.with_nodes(budget.nodes() / (LOOK_AHEAD + 1));
    // Each position on the way is known too, since only progress shows a card.
    let advise_at = |board: &Board| {
        let phases = Phases::of(plan, board, Switches::default());
        Adviser::new(&phases, State { plan, board }, Knowledge::Everything, None, &share).advise()
    };
    let earlier = last_progress.and_then(advise_at);
    let was_hard = earlier.as_ref().map(|it| it.is_hard);
    if let Some(advice) = earlier.and_then(|it| it.rest_from(state)) {
        return Some(advice);
    }
    let mut advice = advise_at(state.board)?;
    if !leads_to_progress(state, &advice, advise_at) {
        let phases = Phases::of(plan, state.board, Switches::default());
        let adviser = Adviser::new(&phases, state, Knowledge::Everything, None, &share);
        advice = adviser.nearest(advice.outlook)?;
    }
    Some(Advice { is_hard: was_hard.unwrap_or(advice.is_hard), ..advice })
}

/// Whether taking one step of each advice, from this one on, soon makes progress.
fn leads_to_progress(
    start: State,
    first: &Advice,
    advise_at: impl Fn(&Board) -> Option<Advice>,
) -> bool {
    let (plan, to_beat) = (start.plan, Some(played(start)));
    let mut way = Vec::from([start.board.clone()]);
    let mut later = None;
    loop {
        let advice = later.as_ref().unwrap_or(first);
        let (state, legal) =
            (State { plan, board: &advice.steps[0].turned }, advice.steps[0].legal);
        let next = state.after(legal);
        if is_progress(state, legal, to_beat) || (State { plan, board: &next }).is_won() {
            return true;
        }
        if way.len() as u64 == LOOK_AHEAD || way.contains(&next) {
            return false;
        }
        later = advise_at(&next);
        if later.is_none() {
            return false;
        }
        way.push(next);
    }
}
