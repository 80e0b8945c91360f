//! The cards of all the piles, stored inline. It knows no rule.

use crate::{
    Card,
    plan::{MAX_CARDS, MAX_PILES},
};

/// Stands for the cards that are gone, so that equal tables are equal values.
pub(crate) const BLANK: Card = Card::ALL[0];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// Pile after pile, each from its base to its top.
    cards: [Card; MAX_CARDS],
    /// Where each pile starts in `cards`, and where the last ends.
    starts: [u8; MAX_PILES + 1],
    face_down: [u8; MAX_PILES],
}

impl Board {
    /// A board of piles, each given as its face-down count and its cards. They must fit.
    pub fn new<'a>(piles: impl Iterator<Item = (usize, &'a [Card])>) -> Board {
        let mut board = Board {
            cards: [BLANK; MAX_CARDS],
            starts: [0; MAX_PILES + 1],
            face_down: [0; MAX_PILES],
        };
        for (slot, (face_down, cards)) in piles.enumerate() {
            let start = usize::from(board.starts[slot]);
            board.cards[start..][..cards.len()].copy_from_slice(cards);
            board.starts[slot + 1] = (start + cards.len()) as u8;
            board.set_face_down(slot, face_down);
        }
        board
    }

    /// Every card of a pile, from the base up.
    #[inline]
    pub fn cards(&self, slot: usize) -> &[Card] {
        &self.cards[self.starts[slot].into()..self.starts[slot + 1].into()]
    }

    /// The face-up cards of a pile.
    #[inline]
    pub fn shown(&self, slot: usize) -> &[Card] {
        &self.cards(slot)[self.face_down(slot)..]
    }

    /// The top card of a pile, if it lies face up.
    #[inline]
    pub fn top(&self, slot: usize) -> Option<Card> {
        let end = usize::from(self.starts[slot + 1]);
        (self.height(slot) > self.face_down(slot)).then(|| self.cards[end - 1])
    }

    #[inline]
    pub fn height(&self, slot: usize) -> usize {
        (self.starts[slot + 1] - self.starts[slot]).into()
    }

    #[inline]
    pub fn face_down(&self, slot: usize) -> usize {
        self.face_down[slot].into()
    }

    #[inline]
    pub fn set_face_down(&mut self, slot: usize, cards: usize) {
        self.face_down[slot] = cards as u8;
    }

    /// Moves the top cards of one pile onto another, in their order. They land face up.
    pub fn carry(&mut self, from: usize, count: usize, to: usize) {
        let (from_end, to_end) = (self.starts[from + 1].into(), self.starts[to + 1].into());
        if from < to {
            self.cards[from_end - count..to_end].rotate_left(count);
            self.starts[from + 1..=to].iter_mut().for_each(|start| *start -= count as u8);
        } else {
            self.cards[to_end..from_end].rotate_right(count);
            self.starts[to + 1..=from].iter_mut().for_each(|start| *start += count as u8);
        }
        self.set_face_down(from, self.face_down(from).min(self.height(from)));
    }

    /// Turns a pile face down, and forgets what its cards were.
    pub fn forget(&mut self, slot: usize) {
        self.cards[self.starts[slot].into()..self.starts[slot + 1].into()].fill(BLANK);
        self.set_face_down(slot, self.height(slot));
    }
}
