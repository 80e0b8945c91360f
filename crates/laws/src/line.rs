//! A deal and its moves, drawn at random and shrunk by dropping moves.

use std::{fmt, panic, sync::Arc};

use patience_rules::{Deal, Game, Position, Variant};
use proptest::{
    prelude::*,
    sample::Index,
    strategy::{NewTree, ValueTree},
    test_runner::TestRunner,
};

/// Gives the next moves for a position, or none to give up.
pub(crate) type Player<P> = Arc<dyn Fn(&P) -> Vec<<P as Position>::Move> + Send + Sync>;

/// The most moves of a random game.
const RANDOM_MOVES: usize = 120;
/// The most moves that a player gets to finish a game.
const PLAYER_MOVES: usize = 2_000;

/// Unlike a [`Game`], it asks nothing of the rules, so it can hold a game that breaks them.
#[derive(Clone)]
pub(crate) struct Line<P: Position> {
    pub variant: P::Variant,
    pub deal: Deal,
    pub moves: Vec<P::Move>,
}

impl<P: Position> Line<P> {
    /// The start, and the position after each move.
    pub fn positions(&self) -> Vec<P> {
        let mut position = self.variant.deal(self.deal);
        let mut positions = vec![position.clone()];
        for &mv in &self.moves {
            // Whether a listed move may be refused is for a law to say.
            let _ = position.play(mv);
            positions.push(position.clone());
        }
        positions
    }

    pub fn game(&self) -> Result<Game<P>, String> {
        let mut game = self.variant.game(self.deal);
        for &mv in &self.moves {
            game.play(mv)
                .map_err(|why| format!("{mv} was legal, but is refused on replay: {why}"))?;
        }
        Ok(game)
    }

    /// The same deal with the moves that `next` gives, less those that are refused.
    fn with(&self, mut next: impl FnMut(&P) -> Option<P::Move>) -> Line<P> {
        let mut moves = Vec::new();
        // A game that panics keeps the move that did it, for a law to report.
        let _ = panic::catch_unwind(panic::AssertUnwindSafe(|| {
            let mut position = self.variant.deal(self.deal);
            while let Some(mv) = next(&position) {
                moves.push(mv);
                let mut after = position.clone();
                match after.play(mv) {
                    Ok(()) => position = after,
                    Err(_) => drop(moves.pop()),
                }
            }
        }));
        Line { variant: self.variant.clone(), deal: self.deal, moves }
    }
}

impl<P: Position> fmt::Debug for Line<P> {
    /// A record.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game: {}\ndeal: {}\nmoves:", self.variant, self.deal)?;
        self.moves.iter().try_for_each(|mv| write!(f, " {mv}"))?;
        writeln!(f)
    }
}

/// Random legal moves, also after the game is stuck.
pub(crate) fn random<V: Variant>(
    variants: impl Strategy<Value = V>,
) -> impl Strategy<Value = Line<V::Position>> {
    let picks = prop::collection::vec(any::<Index>(), 0..=RANDOM_MOVES);
    Shrinking((variants, crate::strategy::deals(), picks).prop_map(|(variant, deal, picks)| {
        let mut picks = picks.into_iter();
        Line { variant, deal, moves: Vec::new() }.with(|position: &V::Position| {
            let legal: Vec<_> = position.legal_moves().collect();
            picks.next().filter(|_| !legal.is_empty()).map(|pick| *pick.get(&legal))
        })
    }))
}

/// A player's whole game, or that game less its last few moves.
pub(crate) fn played<V: Variant>(
    variants: impl Strategy<Value = V>,
    player: Player<V::Position>,
) -> impl Strategy<Value = Line<V::Position>> {
    let short = prop_oneof![Just(0), 1..=4_usize];
    Shrinking((variants, crate::strategy::deals(), short).prop_map(
        move |(variant, deal, short)| {
            let (mut planned, mut turns) = (Vec::new().into_iter(), 0..PLAYER_MOVES);
            let mut line = Line { variant, deal, moves: Vec::new() }.with(|position| {
                turns.next()?;
                if planned.len() == 0 {
                    planned = player(position).into_iter();
                }
                planned.next()
            });
            line.moves.truncate(line.moves.len().saturating_sub(short));
            line
        },
    ))
}

/// Takes its lines from another strategy, and shrinks them in its own way.
#[derive(Debug)]
struct Shrinking<S>(S);

impl<P: Position, S: Strategy<Value = Line<P>>> Strategy for Shrinking<S> {
    type Tree = Dropping<P>;
    type Value = Line<P>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let line = self.0.new_tree(runner)?.current();
        let length = line.moves.len();
        Ok(Dropping { failing: line.clone(), current: line, run: length, end: length })
    }
}

/// Drops runs of moves, from the last, and then shorter runs. Moves that this makes illegal go too.
struct Dropping<P: Position> {
    failing: Line<P>,
    current: Line<P>,
    /// The length of the next run to drop, and where it ends.
    run: usize,
    end: usize,
}

impl<P: Position> Dropping<P> {
    fn try_next(&mut self) -> bool {
        let moves = &self.failing.moves;
        if self.end == 0 {
            (self.run, self.end) = (self.run / 2, moves.len());
        }
        if self.run == 0 || self.end == 0 {
            self.current = self.failing.clone();
            return false;
        }
        let start = self.end.saturating_sub(self.run);
        let mut kept = moves[..start].iter().chain(&moves[self.end..]).copied();
        self.current = self.failing.with(|_| kept.next());
        self.end = start;
        true
    }
}

impl<P: Position> ValueTree for Dropping<P> {
    type Value = Line<P>;

    fn current(&self) -> Line<P> {
        self.current.clone()
    }

    fn simplify(&mut self) -> bool {
        self.failing = self.current.clone();
        // With moves gone, a run that had to stay may be free to go.
        self.end = self.failing.moves.len();
        self.try_next()
    }

    fn complicate(&mut self) -> bool {
        self.try_next()
    }
}
