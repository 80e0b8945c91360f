//! The lines on which other solvers print several piles: `Freecells: 8H -` and `Foundations: H-3`.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use patience_cards::text::excerpt;

use super::{
    RecordFault,
    line::{Key, words},
};
use crate::{Card, PileId, PileKind, Rank, Suit};

/// Each pile of such a line, with its cards as a record gives them.
pub(super) fn piles(key: Key, value: &str) -> Result<Vec<(PileId, String)>, RecordFault> {
    if key == Key::Foundations {
        return words(value).map(foundation).collect();
    }
    // A word past the last number names that cell again, and is refused for it.
    let numbers = (0..=u8::MAX).chain([u8::MAX]);
    let cell = |(index, card): (u8, &str)| (PileId::new(PileKind::Cell, index), card.into());
    Ok(numbers.zip(words(value)).map(cell).collect())
}

/// Reads `H-3`, `H-0` or `3H`. The foundations are numbered in the order of the suits.
fn foundation(word: &str) -> Result<(PileId, String), RecordFault> {
    let bad = |_| RecordFault::Foundation { text: excerpt(word) };
    let (suit, top): (Suit, Option<Rank>) = match word.split_once('-') {
        Some((suit, "0")) => (suit.parse().map_err(bad)?, None),
        Some((suit, rank)) => (suit.parse().map_err(bad)?, Some(rank.parse().map_err(bad)?)),
        None => word.parse().map(|card: Card| (card.suit(), Some(card.rank()))).map_err(bad)?,
    };
    let cards = top.map(|rank| from_ace(Card::new(rank, suit))).unwrap_or_default();
    Ok((PileId::new(PileKind::Foundation, suit as u8), cards))
}

/// The cards of a suit from the Ace up to `top`.
pub(super) fn from_ace(top: Card) -> String {
    let below = Rank::ALL.into_iter().take_while(|&rank| rank < top.rank());
    let below: String = below.map(|rank| format!("{} ", Card::new(rank, top.suit()))).collect();
    below + &top.to_string()
}
