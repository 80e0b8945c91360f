//! A hint as a sentence: which card, where to, and why.

use alloc::{format, string::String};

use patience_rules::{Card, PileKind};

use super::advice::Advice;
use crate::{
    engine::{State, features::Feature, legality::Legal, plan::Plan},
    model::{phrases::capital, win::Goal},
};

/// The first step of some advice.
pub(super) fn sentence(plan: &Plan, advice: &Advice) -> String {
    let step = &advice.steps[0];
    let state = State { plan, board: &step.turned };
    let (what, why) = (what(state, step.legal), why(state, advice));
    match step.turns {
        0 => format!("{}, {why}.", capital(&what)),
        1 => format!("Turn the stock once, then {what}, {why}."),
        turns => format!("Turn the stock {turns} times, then {what}, {why}."),
    }
}

/// "the two of spades", and its pile if the card has a twin.
fn the(plan: &Plan, card: Card, slot: usize) -> String {
    if plan.features.has(Feature::TwoDecks) || plan.features.has(Feature::FewerSuits) {
        format!("the {} on {}", card.name(), plan.id(slot))
    } else {
        format!("the {}", card.name())
    }
}

fn what(state: State, legal: Legal) -> String {
    let State { plan, board } = state;
    let lowest =
        |slot: u8, count: u8| the(plan, board.lowest_of(slot.into(), count.into()), slot.into());
    let (verb, card, to) = match legal {
        Legal::Turn => return "turn the stock".into(),
        Legal::Redeal => return "turn the waste over".into(),
        Legal::DealARow => return "deal a row".into(),
        Legal::CloseUp => return "close up the spaces".into(),
        Legal::Gather => return "redeal".into(),
        Legal::Pair(a, b) => return format!("pair {} with {}", lowest(a, 1), lowest(b, 1)),
        Legal::Carry { from, count, to } => ("move", lowest(from, count), usize::from(to)),
        Legal::Draw { from, depth, to } => {
            ("draw out and move", lowest(from, depth), usize::from(to))
        }
    };
    let is_like_the_others = plan.are_alike(plan.features.without(&[Feature::Rows]), to, true);
    match (plan.id(to).kind, board.top(to)) {
        (PileKind::Discard, _) => format!("discard {card}"),
        (PileKind::Foundation, _)
            if is_like_the_others
                && plan.of_kind(PileKind::Foundation).count()
                    == usize::from(plan.group(to).count) =>
        {
            format!("{verb} {card} to the foundation")
        }
        (PileKind::Cell, None) => format!("{verb} {card} to a cell"),
        (PileKind::Tableau, None) if is_like_the_others => format!("{verb} {card} into a space"),
        (PileKind::Foundation, _) | (_, None) => format!("{verb} {card} to {}", plan.id(to)),
        (_, Some(top)) => format!("{verb} {card} onto {}", the(plan, top, to)),
    }
}

/// It names no card that is hidden before the step.
fn why(state: State, advice: &Advice) -> String {
    let (State { plan, board }, legal) = (state, advice.steps[0].legal);
    let after = state.after(legal);
    let turns_a_card = plan.givers.into_iter().any(|it| after.face_down(it) < board.face_down(it));
    let (from, count) = match legal {
        Legal::Turn => return "to see more of it".into(),
        Legal::Redeal => return "to go through it again".into(),
        Legal::DealARow | Legal::CloseUp | Legal::Gather => {
            return "as no other move is better".into();
        }
        _ if advice.steps[0].is_safe => return "as no card needs it any more".into(),
        // Whether turning up a card wins may depend on that card.
        _ if turns_a_card => return "to turn a card over".into(),
        Legal::Draw { .. } => return "to get it out from under the others".into(),
        Legal::Carry { from, count, .. } => (usize::from(from), usize::from(count)),
        Legal::Pair(a, _) => (a.into(), 1),
    };
    if let [_, .., last] = &advice.steps[..] {
        match last.legal.as_carry().map(|(from, count, _)| last.turned.lowest_of(from, count)) {
            Some(card) if card != board.lowest_of(from, count) => {
                return format!("to make way for the {}", card.name());
            }
            None if last.legal.is_a_tap() => return "to get ready for the next deal".into(),
            _ => {}
        }
    }
    match (board.shown(from).iter().rev().nth(count), plan.id(from).kind) {
        _ if matches!(plan.goal(), Goal::InOrder) => "to put its row in order".into(),
        (_, PileKind::Waste | PileKind::Stock | PileKind::Reserve) => {
            format!("to get it out of {}", plan.id(from))
        }
        (_, PileKind::Foundation) => "to build on it".into(),
        (Some(under), _) => format!("to uncover the {}", under.name()),
        (None, PileKind::Cell) => "to free its cell".into(),
        _ if plan.takers.has(from) && !plan.closing_up.has(from) => "to make a space".into(),
        _ => "to clear its place".into(),
    }
}
