//! Needless moves between twins, as from one red Nine to the other in Klondike.
//!
//! Two cards are *twins* if the same cards can be put on them. Moving a run from a card to its twin
//! changes only which of the two is uncovered, so it can wait until the uncovered one is ready for
//! its foundation.
//!
//! **Why waiting loses nothing.** Take a winning line with such a move, and leave the move out. From
//! then on each twin carries what the other would have. Every later move can still be made, with the
//! twins' places swapped, as runs may be of any length. That lasts until one twin is to go to its
//! foundation. It now carries a run and the other is uncovered, so the move can be made then.
//!
//! The argument needs one group of numbered piles, built down, with the same fit for building as for
//! lifting; and nowhere else to put a card but the ordinary foundations of [`safe`](super::safe).

use crate::{Card, PileKind, Sight, legality::Legal, lift::Reach, plan::Plan};

/// Whether the argument holds, in a game that has safe moves.
pub(super) fn moves_can_wait(plan: &Plan) -> bool {
    let mut builders = plan
        .groups
        .iter()
        .filter(|group| group.takes_cards() && group.kind != PileKind::Foundation);
    let (Some(rules), None) = (builders.next(), builders.next()) else { return false };
    let Reach::Run(run) = rules.lift.reach else { return false };
    let guests = Card::ALL.map(|host| rules.takes.candidates(Some(host)));
    let builds_down = |host: Card| {
        Card::ALL
            .iter()
            .all(|&card| card.rank() < host.rank() || !guests[host.index()].contains(card))
    };
    rules.at_a_time.is_none()
        && !rules.lift.needs_room
        && (rules.takes.is_plain() && rules.space.is_plain() && run.is_plain())
        && Card::ALL
            .into_iter()
            .all(|host| builds_down(host) && run.candidates(Some(host)) == guests[host.index()])
        && guests.iter().all(|a| guests.iter().all(|b| a == b || !a.meets(*b)))
}

/// Whether a move goes from a card to its twin, and uncovers a card that no foundation is ready for.
pub(super) fn can_wait(sight: &Sight, legal: Legal) -> bool {
    let (Sight { plan, board }, Legal::Carry { from, count, to }) = (*sight, legal) else {
        return false;
    };
    let ([.., uncovered], [lowest, ..]) =
        board.shown(from).split_at(board.shown(from).len() - count)
    else {
        return false;
    };
    let is_ready = |slot| {
        sight.id(slot).kind == PileKind::Foundation
            && plan.candidates(slot, board.top(slot)).contains(*uncovered)
    };
    plan.pile(from).first == plan.pile(to).first
        && board.height(to) > 0
        && plan.candidates(from, Some(*uncovered)).contains(*lowest)
        && !plan.takers.into_iter().any(is_ready)
}
