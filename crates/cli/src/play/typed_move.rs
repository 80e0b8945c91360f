//! Finds the move that a player means.

use anyhow::{Result, bail};
use patience_rules::{Action, ParseMoveError, PileId, Position, Variant};

/// Reads a move in the game's own notation, or as the labels of one or two piles.
pub fn find<P: Position>(position: &P, typed: &str) -> Result<P::Move> {
    let own = position.variant().parse_move(typed).ok();
    if let Some(mv) = own.filter(|&mv| position.clone().play(mv).is_ok()) {
        return Ok(mv);
    }
    let Ok(action) = typed.parse::<Action>() else {
        let advice = "type two piles, as in 3 7, or help for the other orders";
        return own.ok_or_else(|| ParseMoveError::new(typed, advice).into());
    };
    let refusal = match position.move_for(action) {
        Ok(mv) => return Ok(mv),
        Err(refusal) => refusal,
    };
    match completions(position, action, typed)[..] {
        [] => own.ok_or_else(|| refusal.into()),
        [mv] => Ok(mv),
        [first, second, ..] => bail!("say how many cards to move, as in {first} or {second}"),
    }
}

/// The legal moves that fill in what a drag leaves open: how many cards it carries and, for a
/// letter without a number as in `3 f`, which pile of that kind takes them.
fn completions<P: Position>(position: &P, action: Action, typed: &str) -> Vec<P::Move> {
    let Action::Drag { from, to, count: 1 } = action else { return Vec::new() };
    let any_of_kind = typed.ends_with(char::is_alphabetic);
    let fits = |pile: PileId| pile == to || (any_of_kind && pile.kind == to.kind);
    let mut moves: Vec<_> = position
        .legal_moves()
        .filter_map(|mv| match position.action_for(mv) {
            Action::Drag { from: source, to, count } if source == from && fits(to) => {
                Some((count, mv))
            }
            _ => None,
        })
        .collect();
    // Between piles of one kind, such as two free cells, the first will do.
    moves.sort_by_key(|&(count, _)| count);
    moves.dedup_by_key(|&mut (count, _)| count);
    moves.into_iter().map(|(_, mv)| mv).collect()
}
