//! Guessing which of the cards that are out of sight have been discarded.

use alloc::vec::Vec;

use crate::{Card, plan::Plan};

/// Moves up to `gone` of the shuffled cards to the end of the list, choosing ones that could have
/// left the game: pairs, and cards that leave alone. The cards still in play then pair off too.
pub(crate) fn put_discards_last(plan: &Plan, unseen: &mut Vec<Card>, gone: usize) {
    let Some(rules) = plan.discard.map(|slot| plan.pile(slot).rules) else { return };
    let pair = |a, b| rules.pairs.holds(a, Some(b), None) || rules.pairs.holds(b, Some(a), None);
    let (mut kept, mut discards) = (Vec::new(), Vec::new());
    while let Some(card) = unseen.pop() {
        let wanted = gone - discards.len();
        let partner = unseen.iter().rposition(|&other| pair(card, other)).filter(|_| wanted >= 2);
        let leaves_alone = |card| rules.takes.holds(card, None, None);
        // An odd number needs a card that leaves alone, so the last of those must not make it odd.
        let may_go_alone =
            wanted % 2 == 1 || (wanted > 0 && unseen.iter().any(|&other| leaves_alone(other)));
        match partner {
            Some(partner) => discards.extend([card, unseen.remove(partner)]),
            None if leaves_alone(card) && may_go_alone => discards.push(card),
            None => kept.push(card),
        }
    }
    unseen.extend(kept.into_iter().chain(discards));
}
