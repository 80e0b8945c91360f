//! Sentences for a player, to be read or heard: no notation, and no suit symbols.

use patience::{AnyRefusal, Card, ParseDealError, PileKind, PileView, VariantError, View};

/// So much of what a player typed is quoted back.
const QUOTED: usize = 40;

/// With a capital and a full stop.
fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

fn quote(text: &str) -> String {
    let start: String = text.chars().take(QUOTED).collect();
    let rest = if start.len() < text.len() { "…" } else { "" };
    format!("“{start}{rest}”")
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn no_such_game(name: &str, error: &VariantError) -> String {
    match error {
        VariantError::Unknown { .. } => format!("There is no game called {}.", quote(name)),
        VariantError::Ambiguous { .. } => format!("Several games are called {}.", quote(name)),
        VariantError::BadValue { setting, value, .. } => {
            format!("This game cannot have {} for its {setting}.", quote(value))
        }
        _ => format!("The settings of {} are not understood.", quote(name)),
    }
}

pub fn no_such_deal(number: &str, error: &ParseDealError) -> String {
    match error {
        ParseDealError::OutOfRange { first, last, .. } => {
            format!("There is no deal {}. They run from {first} to {last}.", quote(number))
        }
        _ => format!("{} is not a deal number. Use digits only, as in 42.", quote(number)),
    }
}

/// The difficulty is empty if any would have done.
pub fn no_deal_found(difficulty: &str) -> String {
    let wanted = if difficulty.is_empty() { "winnable" } else { difficulty };
    format!("No {wanted} deal of this game was found. Under Deals you can ask for any deal.")
}

/// The library's reason, with its cards spelled out.
pub fn refusal(refusal: &AnyRefusal) -> String {
    let spell = |text: String, card: Card| {
        text.replace(&format!("{card:#}"), &format!("the {}", card.name()))
    };
    sentence(&Card::ALL.into_iter().fold(refusal.to_string(), spell))
}

/// What someone who cannot see the table needs to be told of a change: each pile that differs.
pub fn news(before: &View, after: &View) -> String {
    let changed = before.piles.iter().zip(&after.piles).filter(|(old, new)| old != new);
    let sentences: Vec<String> = changed.filter_map(|(_, pile)| pile_news(pile)).collect();
    sentences.join(" ")
}

/// The same for a table that is new to the player.
pub fn overview(view: &View) -> String {
    view.piles.iter().filter_map(pile_news).collect::<Vec<_>>().join(" ")
}

fn pile_news(pile: &PileView) -> Option<String> {
    let (id, size) = (pile.id, count(pile.len(), "card"));
    let words = match (id.kind, pile.top()) {
        (PileKind::Discard, _) => return None,
        _ if pile.is_empty() => format!("{id} is empty"),
        (_, None) => format!("{id} has {size}"),
        (PileKind::Stock, Some(top)) => format!("{id} has {size}, and shows the {}", top.name()),
        (_, Some(top)) => format!("{id} shows the {}", top.name()),
    };
    Some(sentence(&words))
}

/// All of a pile, from the top down.
pub fn pile(pile: &PileView) -> String {
    let mut parts: Vec<String> = pile.cards.iter().rev().map(|card| card.name()).collect();
    if pile.face_down > 0 {
        parts.push(format!("{} face down", count(pile.face_down, "card")));
    }
    let cards = if parts.is_empty() { "empty".into() } else { parts.join(", on ") };
    sentence(&format!("{}: {cards}", pile.id))
}
