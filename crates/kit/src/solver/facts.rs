//! What the rules say about each pile: which are interchangeable, and how much of each can matter.
//!
//! A closure that looks at the table could depend on anything, so a game that has one gets only the
//! fact that needs no rule to ignore anything: that a height names the cards of a shrinking pile.

use patience_solver::Detail;

use crate::{PileKind, plan::Plan, rules::Goal, tap::Effect};

/// Whether the player can turn the stock round and round, and that affects nothing but which card
/// can be lifted from the waste.
///
/// Such turns can then wait until just before a move from the waste, since they neither help nor
/// hinder any other move, nor the win.
pub(super) fn stock_goes_round(plan: &Plan) -> bool {
    let (Some(stock), Some(waste), Goal::Empty(kinds)) = (plan.stock, plan.waste, plan.goal) else {
        return false;
    };
    plan.stock_tap().redeals
        && !plan.looks_at_the_table()
        && plan.pairs().is_none()
        && !(plan.pile(waste).rules.takes_cards() || plan.refill_of(waste).is_some())
        && !(refills_others(plan, stock) || refills_others(plan, waste))
        && kinds.contains(&PileKind::Stock) == kinds.contains(&PileKind::Waste)
}

/// Whether the stock goes round a card at a time. Each of its cards can then be brought to the top
/// of the waste at will, so it does not matter how far round it is.
pub(super) fn stock_is_open(plan: &Plan) -> bool {
    stock_goes_round(plan) && matches!(plan.stock_tap().effect, Effect::Turn(1))
}

fn refills_others(plan: &Plan, slot: usize) -> bool {
    plan.slots().any(|other| plan.refill_of(other) == Some(slot))
}

/// Whether cards come back to the stock from this pile, or to this pile from the waste.
fn is_redealt(plan: &Plan, slot: usize) -> bool {
    plan.stock_tap().redeals && [plan.stock, plan.waste].contains(&Some(slot))
}

/// Whether a card that is put on this pile stays there for good.
pub(super) fn keeps_cards(plan: &Plan, slot: usize) -> bool {
    let is_drawn_on =
        Some(slot) == plan.stock || refills_others(plan, slot) || is_redealt(plan, slot);
    !plan.pile(slot).rules.gives_cards() && !is_drawn_on
}

pub(super) fn detail(plan: &Plan, slot: usize) -> Detail {
    let rules = plan.pile(slot).rules;
    let grows = rules.takes_cards()
        || rules.refill.is_some()
        || plan.is_fed(slot)
        || is_redealt(plan, slot);
    if !grows {
        Detail::Height
    } else if is_redealt(plan, slot) && stock_is_open(plan) {
        Detail::Nothing
    } else if keeps_cards(plan, slot) && !plan.looks_at_the_table() {
        // A fit sees only the top, and the win only whether there is one.
        Detail::Top
    } else {
        Detail::Cards
    }
}

/// The first slot that is interchangeable with this one.
///
/// The piles of a group share every rule, so only their places can tell them apart: in a pyramid,
/// when a row is dealt across them, or when the first of them refills others.
pub(super) fn alike(plan: &Plan, slot: usize) -> usize {
    let pile = plan.pile(slot);
    let place_matters = pile.brick.is_some()
        || plan.is_fed(slot)
        || refills_others(plan, pile.first)
        || plan.looks_at_the_table();
    if place_matters { slot } else { pile.first }
}
