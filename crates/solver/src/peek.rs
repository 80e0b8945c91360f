//! Hints from any solver, with every card known.

use patience_rules::{Position, Status};

use crate::{
    Budget, Guide, Hint, Outcome, Outlook, Solver, Verdict,
    turns::{Turns, first_turn},
};

/// Trying the end of one turn may take this fraction of the budget, and trying all of them that.
const SHARE_EACH: u64 = 200;
const SHARE_ALL: u64 = 10;

/// The shortest turn after which the game is proven winnable.
///
/// The start of a winning line will not do: asked again one move on, a solver may find a line that
/// starts by taking that move back. So that is only the last resort, when no such turn is found
/// within a tenth of the budget more. Played whole, it still makes progress.
pub(crate) fn hint_by_peeking<P: Position, S: Solver<P> + ?Sized>(
    solver: &mut S,
    guide: &impl Guide<P>,
    position: &P,
    budget: &Budget,
) -> Option<Hint<P::Move>> {
    let any_move =
        position.legal_moves().next().filter(|_| position.status() == Status::Playing)?;
    let verdict = solver.solve(position, budget);
    let along_line = match &verdict {
        Verdict::Winnable(line) => Some(first_turn(guide, position, line)),
        _ => None,
    };
    if let Some([mv]) = along_line.as_deref() {
        return Hint::new(position, [*mv], Outlook::Winnable);
    }

    let is_lost = verdict.outcome() == Outcome::Lost;
    let (mut turns, mut nearest, mut nodes_left) =
        (Turns::new(guide, position, budget), None, budget.nodes() / SHARE_ALL);
    'layers: for mut layer in &mut turns {
        layer.sort_by_cached_key(|turn| guide.distance(&turn.end));
        for turn in layer {
            if is_lost {
                return Hint::new(position, turn.moves, Outlook::Lost);
            }
            let share = nodes_left.min(budget.nodes() / SHARE_EACH);
            if solver.decide(&turn.end, &budget.with_nodes(share)) == Outcome::Won {
                return Hint::new(position, turn.moves, Outlook::Winnable);
            }
            nearest.get_or_insert(turn.moves);
            nodes_left = nodes_left.saturating_sub(solver.nodes());
            if nodes_left == 0 || budget.is_stopped() {
                break 'layers;
            }
        }
    }
    match (along_line, nearest) {
        (Some(turn), _) => Hint::new(position, turn, Outlook::Winnable),
        (_, Some(turn)) => Hint::guess(position, turn),
        _ if is_lost || !turns.was_cut_short() => None,
        _ => Hint::guess(position, [any_move]),
    }
}
