use alloc::vec::Vec;
use core::fmt;

use hashbrown::{HashMap, HashSet};
use patience_rules::{Position, Status};
use rustc_hash::FxBuildHasher;

use crate::{Budget, Exhausted, Meter, Outcome, Solver, Verdict, line::trim, memo::entries_within};

/// A plain depth-first search for any game. It visits no position twice, and knows nothing else.
///
/// It is the baseline for the tuned solvers, and what they are tested against. It keeps every
/// position that it has seen, each counted by its inline size, and gives up when they fill the
/// budget's memory.
#[derive(Debug)]
pub struct Search<P: Position> {
    seen: HashSet<P, FxBuildHasher>,
    /// The positions on the way here, each with where its moves start in `untried`.
    path: Vec<(P, usize)>,
    untried: Vec<P::Move>,
    nodes: u64,
}

/// The plain search's only reason: it tried everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct NoLineWins;

impl fmt::Display for NoLineWins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("every order of moves gets stuck")
    }
}

impl<P: Position> Default for Search<P> {
    fn default() -> Self {
        Search { seen: HashSet::default(), path: Vec::new(), untried: Vec::new(), nodes: 0 }
    }
}

impl<P: Position> Search<P> {
    /// Leaves the way to a win in `path`, if there is one.
    fn run(&mut self, start: &P, meter: &mut Meter, bytes: usize) -> Result<bool, Exhausted> {
        self.seen = HashSet::default();
        self.path.clear();
        self.untried.clear();
        // The path may come to hold every position too.
        let limit = entries_within::<P>(bytes / 2);
        let mut next = Some(start.clone());
        while let Some(position) = next {
            meter.spend()?;
            let status = position.status();
            if status == Status::Won {
                self.path.push((position, 0));
                return Ok(true);
            }
            if status == Status::Playing && !self.seen.contains(&position) {
                if self.seen.len() == limit {
                    return Err(Exhausted);
                }
                let first = self.untried.len();
                self.untried.extend(position.legal_moves());
                self.seen.insert(position.clone());
                self.path.push((position, first));
            }
            next = self.advance();
        }
        Ok(false)
    }

    /// The position after the deepest untried move.
    fn advance(&mut self) -> Option<P> {
        loop {
            let mv = self.untried.pop()?;
            while self.path.last()?.1 > self.untried.len() {
                self.path.pop();
            }
            let mut position = self.path.last()?.0.clone();
            if position.play(mv).is_ok() {
                return Some(position);
            }
        }
    }

    /// Follows the path, but always by the move that gets furthest along it.
    fn line(&self) -> Vec<P::Move> {
        let places: HashMap<&P, usize, FxBuildHasher> =
            self.path.iter().enumerate().map(|(place, (position, _))| (position, place)).collect();
        let leap = |place: usize| {
            let here = &self.path[place].0;
            let landing = |mv| {
                let mut next = here.clone();
                next.play(mv).ok()?;
                Some((*places.get(&next)?, mv))
            };
            here.legal_moves().filter_map(landing).max_by_key(|&(place, _)| place)
        };
        core::iter::successors(leap(0), |&(place, _)| leap(place)).map(|(_, mv)| mv).collect()
    }
}

impl<P: Position> Solver<P> for Search<P> {
    type Reason = NoLineWins;

    fn solve(&mut self, position: &P, budget: &Budget) -> Verdict<P::Move, NoLineWins> {
        match self.decide(position, budget) {
            Outcome::Won => {
                let mut line = self.line();
                trim(position, &mut line);
                Verdict::Winnable(line)
            }
            Outcome::Lost => Verdict::Unwinnable(NoLineWins),
            Outcome::Unknown => Verdict::Unknown,
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn decide(&mut self, position: &P, budget: &Budget) -> Outcome {
        let mut meter = budget.meter();
        let found = self.run(position, &mut meter, budget.bytes());
        self.nodes = meter.spent();
        crate::solver::outcome(found)
    }
}
