//! Finds the move that a player means.

use anyhow::Result;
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
    position.move_for(action).or_else(|refusal| {
        completion(position, action, typed).or(own).ok_or_else(|| refusal.into())
    })
}

/// The legal move that fills in what a drag leaves open: the fewest cards that fit and, for a letter
/// without a number as in `3 f`, the first pile of that kind that takes them.
fn completion<P: Position>(position: &P, action: Action, typed: &str) -> Option<P::Move> {
    let Action::Drag { from, to, count: 1 } = action else { return None };
    let any_of_kind = typed.ends_with(char::is_alphabetic);
    let fits = |pile: PileId| pile == to || (any_of_kind && pile.kind == to.kind);
    let ranked = position.legal_moves().filter_map(|mv| match position.action_for(mv) {
        Action::Drag { from: source, count, to } if source == from && fits(to) => {
            Some(((count, to), mv))
        }
        _ => None,
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, mv)| mv)
}
