//! Which moves can never be taken back, by any number of other moves.

use super::{facts::keeps_cards, safe::Safety};
use crate::{PileKind, Sight, legality::Legal};

/// Whether a move uses up something that the game has only so much of: stock, face-down cards,
/// cards in play, or cards that lie where no player could put them.
pub(super) fn is_progress(sight: &Sight, legal: Legal, safety: Option<&Safety>) -> bool {
    let Sight { plan, board } = *sight;
    let (from, count, to) = match legal {
        Legal::Turn { .. } | Legal::Redeal { .. } => return !plan.stock_tap().redeals,
        Legal::DealARow { .. } | Legal::Pair { .. } => return true,
        Legal::Carry { from, count, to } => (from, count, to),
    };
    let (left, lifted) = board.cards(from).split_at(board.height(from) - count);
    let (source, target) = (plan.pile(from), plan.pile(to));

    let turns_a_card_up = !left.is_empty() && left.len() == board.face_down(from);
    let draws_a_refill =
        left.is_empty() && plan.refill_of(from).is_some_and(|slot| board.height(slot) > 0);
    // Hints never take a safe card back.
    let is_safe = target.id.kind == PileKind::Foundation
        && safety.is_some_and(|safety| safety.is_safe(sight, lifted[0], source.id.kind));
    // A redeal can lay any card on any other in a waste that takes cards.
    let may_come_round =
        Some(from) == plan.waste && plan.stock_tap().redeals && source.rules.takes_cards();
    let could_lie_there_again =
        may_come_round || plan.can_be_built(from, lifted[0], left.last().copied());

    keeps_cards(plan, to) || turns_a_card_up || draws_a_refill || is_safe || !could_lie_there_again
}
