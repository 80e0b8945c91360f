//! Where the cards lie, with no rule about where they may.

use patience_rules::Card;

use crate::variant::{MAX_CARDS, MAX_PILES};

/// The piles end to end, then the stock from its next card on. Equal layouts are equal values.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    cards: [Card; MAX_CARDS],
    /// Where each pile starts, and then the stock.
    starts: [u8; MAX_PILES + 1],
    piles: u8,
    size: u8,
}

impl Table {
    /// Cuts cards into piles of these heights, and a stock of the rest.
    #[inline]
    pub fn new(cards: impl Iterator<Item = Card>, heights: impl Iterator<Item = u8>) -> Table {
        let mut table = Table {
            cards: [Card::ALL[0]; MAX_CARDS],
            starts: [0; MAX_PILES + 1],
            piles: 0,
            size: 0,
        };
        for (place, card) in table.cards.iter_mut().zip(cards) {
            *place = card;
            table.size += 1;
        }
        let mut end = 0;
        for (start, height) in table.starts[1..].iter_mut().zip(heights) {
            end += height;
            *start = end;
            table.piles += 1;
        }
        table
    }

    #[inline]
    fn start(&self, pile: u8) -> usize {
        self.starts[usize::from(pile)].into()
    }

    #[inline]
    pub fn pile(&self, pile: u8) -> &[Card] {
        &self.cards[self.start(pile)..self.start(pile + 1)]
    }

    #[inline]
    pub fn top(&self, pile: u8) -> Card {
        self.cards[self.start(pile + 1) - 1]
    }

    /// The next card comes first.
    #[inline]
    pub fn stock(&self) -> &[Card] {
        &self.cards[self.start(self.piles)..self.size.into()]
    }

    /// Puts one pile's top on another pile.
    pub fn shift(&mut self, from: u8, to: u8) {
        self.carry(self.start(from + 1) - 1, from, to);
    }

    /// Puts the next stock card on a pile.
    pub fn draw(&mut self, to: u8) {
        self.carry(self.start(self.piles), self.piles, to);
    }

    fn carry(&mut self, place: usize, from: u8, to: u8) {
        let (card, end) = (self.cards[place], self.start(to + 1));
        let (from, to) = (usize::from(from), usize::from(to));
        if end > place {
            self.cards.copy_within(place + 1..end, place);
            self.cards[end - 1] = card;
            self.starts[from + 1..=to].iter_mut().for_each(|start| *start -= 1);
        } else {
            self.cards.copy_within(end..place, end + 1);
            self.cards[end] = card;
            self.starts[to + 1..=from].iter_mut().for_each(|start| *start += 1);
        }
    }
}
