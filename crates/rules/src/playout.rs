use alloc::vec::Vec;

use crate::{Position, Status};

/// Plays the moves that `choose` picks from the legal ones, and returns them.
///
/// It stops when the game is won or stuck, when `choose` gives `None`, or after `limit` moves. A
/// loop "while there is a legal move" would not stop: in most lost games of Trusty Twelve, cards
/// can hop between piles for ever. The limit is for a chooser that hops when it could do better.
///
/// ```
/// # use patience_rules::{Position, Status, playout};
/// fn first_moves_win<P: Position>(mut position: P) -> Result<bool, P::Error> {
///     playout(&mut position, 1_000, |_, legal| legal.first().copied())?;
///     Ok(position.status() == Status::Won)
/// }
/// ```
///
/// # Errors
/// If `choose` picks an illegal move. The position is then the one that refused it.
pub fn playout<P: Position>(
    position: &mut P,
    limit: usize,
    mut choose: impl FnMut(&P, &[P::Move]) -> Option<P::Move>,
) -> Result<Vec<P::Move>, P::Error> {
    let (mut played, mut legal) = (Vec::new(), Vec::new());
    while played.len() < limit && position.status() == Status::Playing {
        legal.clear();
        legal.extend(position.legal_moves());
        let Some(mv) = choose(position, &legal) else { break };
        position.play(mv)?;
        played.push(mv);
    }
    Ok(played)
}
