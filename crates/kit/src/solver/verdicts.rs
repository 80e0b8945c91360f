//! The kit's solver: it runs the searches, and turns what they find into a verdict.

use alloc::vec::Vec;

use patience_solver::{Budget, Exhausted, Hint, NoLineWins, Outcome, Solver, Verdict, trim};

use super::{
    hints::Hinter,
    pruning::{Phases, PruningRule, Switches},
    search::{
        portfolio::find,
        shorten::{avoid_take_backs, shorten},
        space::{self, Aim},
        weights::Weights,
    },
};
use crate::{Game, Games, Move, Table, engine::State};

/// The exact solver for every game of the kit. It knows no game by name: its pruning rules and its
/// heuristic follow from the rules.
///
/// ```
/// # use patience_kit::{Fit, Piles, Rules, prelude::*, solver::*};
/// # struct Pairs;
/// # impl Rules for Pairs {
/// #     const TITLE: &str = "Pairs";
/// #     const PILES: &[Piles] = &[Piles::tableau(26).dealt(2), Piles::discard().pairs(Fit::SAME_RANK)];
/// # }
/// let mut solver = KitSolver::default().without(PruningRule::Ranks);
/// assert_eq!(solver.decide(&Pairs::variant().deal(1), &Budget::default()), Outcome::Won);
/// ```
#[derive(Clone, Debug, Default)]
pub struct KitSolver {
    pub(super) switches: Switches,
    pub(super) nodes: u64,
    pub(super) weights: Option<Weights>,
}

impl KitSolver {
    /// Switches one pruning rule off, to check the others.
    #[must_use]
    pub fn without(self, rule: PruningRule) -> KitSolver {
        KitSolver { switches: self.switches.without(rule), ..self }
    }

    /// Steers the search by these weights, in place of [the usual ones](Weights::of), to tune them.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> KitSolver {
        KitSolver { weights: Some(weights), ..self }
    }

    /// How many nodes the last call spent. It spares naming a game for [`Solver::nodes`].
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn find(
        &mut self,
        phases: &Phases,
        start: State,
        budget: &Budget,
    ) -> Result<Option<Vec<u16>>, Exhausted> {
        let mut meter = budget.meter();
        let weights = self.weights.unwrap_or_else(|| Weights::for_a_search(phases.at(start.board)));
        let found = find(phases, start.board, Aim::verdict(weights, budget.bytes()), &mut meter);
        self.nodes = meter.spent();
        found
    }

    pub(super) fn outcome(&mut self, start: State, budget: &Budget) -> Outcome {
        let phases = Phases::of(start.plan, start.board, self.switches);
        Outcome::from(self.find(&phases, start, budget).map(|way| way.is_some()))
    }

    /// A winning line, if there is one.
    pub(super) fn line(
        &mut self,
        start: State,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, Exhausted> {
        let phases = Phases::of(start.plan, start.board, self.switches);
        let Some(way) = self.find(&phases, start, budget)? else { return Ok(None) };
        let mut line = space::line(&phases, start.board, &way);
        self.nodes += avoid_take_backs(&phases, start, &mut line, &self.rest_of(budget));
        Ok(Some(line))
    }

    fn rest_of<'a>(&self, budget: &Budget<'a>) -> Budget<'a> {
        budget.with_bytes(budget.bytes()).with_nodes(budget.nodes() - self.nodes)
    }
}

impl<R: Games> Solver<Table<R>> for KitSolver {
    type Reason = NoLineWins;

    fn solve(&mut self, table: &Table<R>, budget: &Budget) -> Verdict<Move, NoLineWins> {
        match self.line(table.state(), budget) {
            Ok(Some(mut line)) => {
                trim(table, &mut line);
                let mut meter = self.rest_of(budget).meter();
                shorten(table.state(), &mut line, &mut meter, budget.bytes());
                self.nodes += meter.spent();
                trim(table, &mut line);
                Verdict::Winnable(line)
            }
            Ok(None) => Verdict::Unwinnable(NoLineWins),
            Err(Exhausted) => Verdict::Unknown,
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn decide(&mut self, table: &Table<R>, budget: &Budget) -> Outcome {
        self.outcome(table.state(), budget)
    }

    fn hint_by_peeking(&mut self, table: &Table<R>, budget: &Budget) -> Option<Hint<Move>> {
        Hinter::default().for_a_position(table, true, budget)
    }

    fn hint_by_peeking_in_game(
        &mut self,
        game: &Game<Table<R>>,
        budget: &Budget,
    ) -> Option<Hint<Move>> {
        Hinter::default().in_a_game(game, true, budget)
    }
}
