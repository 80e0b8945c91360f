//! Two simple players, against which odds and grades are measured. The grades use neither.

use std::cmp::Reverse;

use patience::{AnyMove, AnyPosition, Status, playout, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A game that is not over after so many moves counts as not won.
const MOST_MOVES: usize = 2_000;

fn play(
    start: &AnyPosition,
    choose: impl FnMut(&AnyPosition, &[AnyMove]) -> Option<AnyMove>,
) -> Status {
    let mut position = start.clone();
    playout(&mut position, MOST_MOVES, choose).expect("the players choose legal moves");
    position.status()
}

/// Plays any legal move, at random, and tells how the game ends.
pub fn careless(start: &AnyPosition, seed: u64) -> Status {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    play(start, |_, moves| Some(moves[rng.random_range(0..moves.len() as u32) as usize]))
}

/// Plays the move that draws a card from the stock, and then the one that leaves the most moves. It
/// never returns to a position, and so gives up when it would have to.
pub fn greedy(start: &AnyPosition) -> Status {
    let mut seen = rustc_hash::FxHashSet::from_iter([start.clone()]);
    play(start, |position, moves| {
        let ends = moves.iter().filter_map(|&mv| {
            let mut next = position.clone();
            next.play(mv).ok().filter(|()| !seen.contains(&next)).map(|()| (mv, next))
        });
        let (mv, next) = ends.min_by_key(|(_, next)| {
            let mut hidden = 0;
            next.visit_piles(|_, face_down, _| hidden += face_down);
            (hidden, Reverse(next.legal_moves().count()))
        })?;
        seen.insert(next);
        Some(mv)
    })
}
