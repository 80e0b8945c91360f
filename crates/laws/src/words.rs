//! Tables, actions and steps in words, for the messages of broken laws.

use patience_rules::{Action, PileId, Position, Step, View};

/// Each pile on a line, with its face-down cards in brackets.
pub fn table<P: Position>(position: &P) -> String {
    let mut text = String::new();
    for pile in position.setup().piles {
        text += &format!("{}:", pile.id);
        for (place, card) in pile.cards.iter().enumerate() {
            text += &if place < pile.face_down { format!(" [{card}]") } else { format!(" {card}") };
        }
        text += "\n";
    }
    text
}

pub fn action(action: Action) -> String {
    match action {
        Action::Tap(pile) => format!("a tap on {pile}"),
        Action::Drag { from, count: 1, to } => format!("a drag from {from} to {to}"),
        Action::Drag { from, count, to } => format!("a drag of {count} cards from {from} to {to}"),
        _ => format!("{action:?}"),
    }
}

pub fn step(step: Step) -> String {
    match step {
        Step::Moved { card, from, to, .. } => format!(
            "moving {} from index {} of {} to index {} of {}",
            card.map_or("a face-down card".into(), |card| card.to_string()),
            from.index,
            from.pile,
            to.index,
            to.pile
        ),
        Step::Turned { pile, card: Some(card) } => format!("turning up {card} in {pile}"),
        Step::Turned { pile, card: None } => format!("turning a card down in {pile}"),
        _ => format!("{step:?}"),
    }
}

/// Advice for a game that seems to need a discard, if its view has none.
pub fn no_discard(view: &View, seems_needed: bool) -> &'static str {
    if seems_needed && view.pile(PileId::DISCARD).is_none() {
        ". The view has no discard pile: if cards leave this game, return true from `Variant::discards`"
    } else {
        ""
    }
}
