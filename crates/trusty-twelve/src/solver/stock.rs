//! The stock, with what a solver wants to know about the cards to come.

use super::classes::{Classes, Word};

/// Room for any stock, and a power of two so that indices need no check.
const ROOM: usize = 128;

/// A moment of the game is known by how many cards are `left`.
#[derive(Debug)]
pub(super) struct Stock<W> {
    /// At `left`, the class of the next card; and at 0, nothing.
    cards: [W; ROOM],
    /// At `left`, the classes of which a card comes before any card of their host.
    hostless: [W; ROOM],
    /// By the place of a class's bit, the values of `left` at which it comes next, as bits.
    comes: [W; ROOM],
    /// The multiset of the cards under these, which the search does not aim to take.
    spared: W,
}

impl<W: Word> Default for Stock<W> {
    fn default() -> Self {
        Stock {
            cards: [W::zero(); ROOM],
            hostless: [!W::zero(); ROOM],
            comes: [W::zero(); ROOM],
            spared: W::zero(),
        }
    }
}

impl<W: Word> Stock<W> {
    /// Takes the classes of the cards, from the last to be drawn.
    #[inline]
    pub fn fill(&mut self, classes: &Classes<W>, cards: impl Iterator<Item = W>, spared: W) {
        self.spared = spared;
        let mut hostless = !W::zero();
        for (places, card) in self.cards[1..].iter_mut().zip(&mut self.hostless[1..]).zip(cards) {
            hostless = (hostless | card) & !classes.guests(card);
            (*places.0, *places.1) = (card, hostless);
        }
    }

    /// Prepares [`left_after`](Stock::left_after), which only trapped piles need.
    pub fn index(&mut self, left: usize) {
        self.comes = [W::zero(); ROOM];
        for (left, card) in self.cards.iter().enumerate().take(left + 1).skip(1) {
            let comes = &mut self.comes[card.trailing_zeros() as usize % ROOM];
            *comes = *comes | W::one() << left;
        }
    }

    /// The next card's class, and the classes of which a card comes before any of their host.
    #[inline]
    pub fn next(&self, left: usize) -> (W, W) {
        (self.cards[left % ROOM], self.hostless[left % ROOM])
    }

    /// How many cards of a class are out of the stock.
    pub fn dealt(&self, classes: &Classes<W>, class: W, left: usize) -> u8 {
        let to_come = self.cards[1..=left].iter().filter(|&&card| card == class).count();
        (classes.copies - to_come) as u8 - classes.count(self.spared, class)
    }

    /// How many cards are left once the next of a class is taken, or 0 if there is none.
    #[inline]
    pub fn left_after(&self, class: W, left: usize) -> u8 {
        let to_come = self.comes[class.trailing_zeros() as usize % ROOM]
            & ((W::one() << (left + 1)) - W::one());
        (to_come >> 1 | W::one()).highest().trailing_zeros() as u8
    }
}
