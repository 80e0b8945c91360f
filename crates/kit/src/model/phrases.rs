//! Small pieces of English that refusals and the rules in words share.

use alloc::{format, string::String};

use patience_rules::{PileId, PileKind, Rank};

use super::card_set::CardSet;

const NUMBERS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// "three", or "13".
pub(crate) fn number(number: usize) -> String {
    NUMBERS.get(number).map_or_else(|| format!("{number}"), |&word| word.into())
}

/// "one card", or "three cards".
pub(crate) fn count(count: usize, thing: &str) -> String {
    format!("{} {thing}{}", number(count), if count == 1 { "" } else { "s" })
}

/// "once", "twice" or "three times".
pub(crate) fn times(times: usize) -> String {
    match times {
        1 => "once".into(),
        2 => "twice".into(),
        _ => count(times, "time"),
    }
}

/// "an Ace", or "a King".
pub(crate) fn a_rank(rank: Rank) -> String {
    let article = if matches!(rank, Rank::Ace | Rank::Eight) { "an" } else { "a" };
    format!("{article} {}", rank.title())
}

/// "the ace of spades", "an Ace", or "one of the spades": a card, a rank or a suit.
pub(crate) fn one_of(cards: CardSet) -> String {
    match (cards.len(), cards.cards().next()) {
        (1, Some(card)) => format!("the {}", card.name()),
        (4, Some(card)) => a_rank(card.rank()),
        (_, Some(card)) => format!("one of the {}", card.suit().name()),
        (_, None) => "no card".into(),
    }
}

/// "Aces", or "Sixes".
pub(crate) fn ranks(rank: Rank) -> String {
    format!("{}{}", rank.title(), if rank == Rank::Six { "es" } else { "s" })
}

/// "a foundation", or "the waste".
pub(crate) fn a_pile(kind: PileKind) -> String {
    match kind {
        PileKind::Tableau => "a numbered pile".into(),
        PileKind::Foundation => "a foundation".into(),
        PileKind::Cell => "a cell".into(),
        kind => format!("{}", PileId::new(kind, 0)),
    }
}

/// "the foundations", or "the waste".
pub(crate) fn all_piles(kind: PileKind) -> String {
    match kind {
        PileKind::Tableau => "the numbered piles".into(),
        PileKind::Foundation => "the foundations".into(),
        PileKind::Cell => "the cells".into(),
        kind => a_pile(kind),
    }
}

/// The same words, starting with a capital letter.
pub(crate) fn capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
