//! Makes winning lines fit for a person to follow.

use alloc::vec::Vec;

use patience_rules::{Position, Status};

/// When a move is left out, so many later ones may go with it, such as the one that undoes it.
const KNOCK_ON: usize = 3;

/// Drops moves from a winning line until none can be left out.
pub fn trim<P: Position>(start: &P, line: &mut Vec<P::Move>) {
    let mut rest = Vec::new();
    loop {
        let (before, mut position, mut next) = (line.len(), start.clone(), 0);
        while let Some(&mv) = line.get(next) {
            if wins(position.clone(), &line[next + 1..], &mut rest) {
                line.truncate(next);
                line.append(&mut rest);
            } else if position.play(mv).is_ok() {
                next += 1;
            } else {
                return;
            }
        }
        if line.len() == before {
            return;
        }
    }
}

/// Whether the moves win if a few illegal ones are passed over. `played` gets the others.
fn wins<P: Position>(mut position: P, moves: &[P::Move], played: &mut Vec<P::Move>) -> bool {
    played.clear();
    for (tried, &mv) in moves.iter().enumerate() {
        if position.play(mv).is_ok() {
            played.push(mv);
        } else if tried - played.len() == KNOCK_ON {
            break;
        }
    }
    position.status() == Status::Won
}
