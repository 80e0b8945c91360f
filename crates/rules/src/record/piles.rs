//! The lines that give piles.

use alloc::vec::Vec;

use patience_cards::text::number;

use super::RecordFault;
use crate::{Card, ParseCardError, PileId, PileKind, Rank, Setup, Suit};

/// Splits a value at anything that people put between cards or moves.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'))
        .filter(|word| !word.is_empty())
}

/// The pile that a key names: `3`, `stock` or `foundation 2`.
pub(super) fn pile_of(key: &str) -> Option<PileId> {
    let index = |text: &str| u8::try_from(number(text)?.checked_sub(1)?).ok();
    let (word, digits) = key.split_once(' ').unwrap_or((key, "1"));
    match PileKind::NAMED.into_iter().find(|kind| kind.word() == word) {
        Some(kind) => Some(PileId::new(kind, index(digits)?)),
        None => index(key).map(PileId::tableau),
    }
}

/// The part of a stock that its writer cannot see.
#[derive(Clone, Copy)]
pub(super) enum Unseen {
    /// `?`
    Uncounted,
    /// `23 hidden`
    Counted(u128),
}

/// A pile as it was typed.
pub(super) struct TypedPile {
    pub id: PileId,
    pub line: usize,
    /// From the base up, with the suits that were given.
    cards: Vec<(Rank, Option<Suit>)>,
    face_down: usize,
    /// What lies under the cards.
    pub unseen: Option<Unseen>,
}

impl TypedPile {
    pub fn read(
        id: PileId,
        line: usize,
        text: &str,
        suits_matter: bool,
    ) -> Result<TypedPile, RecordFault> {
        let is_stock = id.kind == PileKind::Stock;
        let (text, unseen) = if is_stock { split_unseen(text) } else { (text, None) };
        let mut pile = TypedPile { id, line, cards: Vec::new(), face_down: 0, unseen };
        for word in words(text) {
            match word.parse::<Card>() {
                Ok(card) => pile.cards.push((card.rank(), Some(card.suit()))),
                Err(ParseCardError::NoSuit(_)) if !suits_matter => {
                    pile.cards.push((word.parse()?, None))
                }
                Err(_)
                    if word == "|"
                        && !is_stock
                        && pile.face_down == 0
                        && !pile.cards.is_empty() =>
                {
                    pile.face_down = pile.cards.len()
                }
                Err(error) => return Err(error.into()),
            }
        }
        if is_stock {
            pile.cards.reverse();
            pile.face_down = pile.cards.len();
        }
        Ok(pile)
    }

    /// Whether these could be the given cards.
    pub fn agrees_with(&self, cards: &[Card]) -> bool {
        let Some(unseen) = cards.len().checked_sub(self.cards.len()) else { return false };
        let counted = match self.unseen {
            None => unseen == 0,
            Some(Unseen::Uncounted) => true,
            Some(Unseen::Counted(said)) => said == unseen as u128,
        };
        let same = |(&(rank, suit), card): (&(Rank, Option<Suit>), &Card)| {
            rank == card.rank() && suit.is_none_or(|suit| suit == card.suit())
        };
        counted && self.cards.iter().zip(&cards[unseen..]).all(same)
    }

    /// Checks any count of the unseen cards.
    pub fn check_count(&self, found: usize) -> Result<(), RecordFault> {
        match self.unseen {
            Some(Unseen::Counted(said)) if said != found as u128 => Err(RecordFault::StockCount {
                said: usize::try_from(said).unwrap_or(usize::MAX),
                found,
            }),
            _ => Ok(()),
        }
    }

    /// Whether a card of this rank was typed without a suit.
    pub fn has_bare(&self, rank: Rank) -> bool {
        self.cards.contains(&(rank, None))
    }
}

/// Splits a closing `?` or `23 hidden` off a stock.
fn split_unseen(text: &str) -> (&str, Option<Unseen>) {
    let last_word = |text| -> (&str, &str) {
        let word = words(text).last().unwrap_or_default();
        (str::rsplit_once(text, word).map_or(text, |(before, _)| before), word)
    };
    let (before, last) = last_word(text);
    if let Some(card) = last.strip_suffix('?') {
        return (&text[..before.len() + card.len()], Some(Unseen::Uncounted));
    }
    let (cards, count) = last_word(before);
    match number(count) {
        Some(count) if last.eq_ignore_ascii_case("hidden") => (cards, Some(Unseen::Counted(count))),
        _ => (text, None),
    }
}

/// The piles as a setup, in the same order. A card without a suit gets the least used of its rank.
pub(super) fn setup(piles: &[TypedPile]) -> Setup {
    let mut copies = [0_usize; 52];
    for &(rank, suit) in piles.iter().flat_map(|pile| &pile.cards) {
        if let Some(suit) = suit {
            copies[Card::new(rank, suit).index()] += 1;
        }
    }
    let mut complete = |&(rank, suit): &(Rank, Option<Suit>)| match suit {
        Some(suit) => Card::new(rank, suit),
        None => {
            let mut cards = Suit::ALL.map(|suit| Card::new(rank, suit));
            cards.sort_by_key(|card| copies[card.index()]);
            copies[cards[0].index()] += 1;
            cards[0]
        }
    };
    piles.iter().fold(Setup::default(), |setup, pile| {
        setup.with(
            pile.id,
            pile.face_down,
            pile.cards.iter().map(&mut complete).collect::<Vec<_>>(),
        )
    })
}
