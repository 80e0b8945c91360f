use std::fmt;

use patience_rules::{Position, Status};

use crate::{law::catching, line::Line};

/// What a check that passed has reached. A law says nothing about what it never saw.
///
/// ```
/// use patience::AnyVariant;
/// use patience_laws::{Laws, proptest::strategy::Just};
///
/// let coverage = Laws::new(Just("knotty-nines".parse::<AnyVariant>()?)).with_cases(4).report()?;
/// assert!(coverage.never_reached().contains(&"a won game"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// How many games were played.
    pub games: u64,
    /// The moves in all of them.
    pub moves: u64,
    /// How many ended in a win.
    pub won: u64,
    /// How many ended stuck.
    pub stuck: u64,
    /// How many of a solver's winning lines were replayed.
    pub lines_replayed: u64,
    /// How many of a solver's losses an exhaustive search confirmed, among positions that still
    /// had moves.
    pub losses_confirmed: u64,
    has_solver: bool,
}

impl Coverage {
    pub(crate) fn new(has_solver: bool) -> Coverage {
        Coverage {
            games: 0,
            moves: 0,
            won: 0,
            stuck: 0,
            lines_replayed: 0,
            losses_confirmed: 0,
            has_solver,
        }
    }

    pub(crate) fn count<P: Position>(&mut self, line: &Line<P>) {
        let end = catching(|| line.positions().last().map(P::status)).ok().flatten();
        self.games += 1;
        self.moves += line.moves.len() as u64;
        self.won += u64::from(end == Some(Status::Won));
        self.stuck += u64::from(end == Some(Status::Stuck));
    }

    /// What the check never came to, in words.
    pub fn never_reached(&self) -> Vec<&'static str> {
        let missed = [
            (self.moves == 0, "a legal move"),
            (self.won == 0, "a won game"),
            (self.stuck == 0, "a stuck game"),
            (self.has_solver && self.lines_replayed == 0, "a winning line of the solver's"),
            (self.has_solver && self.losses_confirmed == 0, "a loss small enough to confirm"),
        ];
        missed.into_iter().filter_map(|(is_missed, what)| is_missed.then_some(what)).collect()
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Coverage { games, moves, won, stuck, .. } = self;
        write!(
            f,
            "The laws held in {games} games of {moves} moves in all: {won} won and {stuck} stuck."
        )?;
        match self.never_reached().join(", ") {
            missed if missed.is_empty() => Ok(()),
            missed => write!(f, " Never reached: {missed}."),
        }
    }
}
