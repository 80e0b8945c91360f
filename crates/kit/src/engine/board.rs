//! The cards of all the piles, stored inline. It knows no rule.

use patience_rules::{Card, Seed};

use super::slots::Slots;
use crate::model::{MAX_CARDS, MAX_PILES, card_set::CardSet};

/// Stands for the cards that are gone, so that equal tables are equal values.
pub(crate) const BLANK: Card = Card::ALL[0];

/// The index that stands for no card in sight.
pub(crate) const NO_TOP: usize = 52;

/// More than [`MAX_PILES`], in whole words of eight.
const STARTS: usize = 72;

/// For each pile, words that have a 1 in the byte of each later pile's start.
static PAST: [[u64; STARTS / 8]; MAX_PILES] = {
    let (mut past, mut pair) = ([[0; STARTS / 8]; MAX_PILES], 0);
    while pair < MAX_PILES * STARTS {
        let (pile, later) = (pair / STARTS, pair % STARTS);
        past[pile][later / 8] |= ((later > pile) as u64) << (later % 8 * 8);
        pair += 1;
    }
    past
};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    /// Pile after pile, each from its base to its top.
    cards: [Card; MAX_CARDS],
    /// Where each pile starts in `cards`. Those past the last pile start where that ends.
    starts: [u8; STARTS],
    face_down: [u8; MAX_PILES],
    /// The index of each pile's face-up top, or [`NO_TOP`]. It follows from the rest, and is kept
    /// because every move list asks for it.
    tops: [u8; MAX_PILES],
    /// How many redeals and draws are left, in a game that counts them.
    pub redeals: u8,
    pub draws: u8,
    /// What the shuffles follow from, in a game that has any.
    pub seed: Seed,
}

impl Board {
    /// A board of piles, each given as its face-down count and its cards. They must fit.
    pub fn new<'a>(piles: impl Iterator<Item = (usize, &'a [Card])>) -> Board {
        let mut board = Board {
            cards: [BLANK; MAX_CARDS],
            starts: [0; STARTS],
            face_down: [0; MAX_PILES],
            tops: [NO_TOP as u8; MAX_PILES],
            redeals: 0,
            draws: 0,
            seed: Seed::default(),
        };
        for (slot, (face_down, cards)) in piles.enumerate() {
            let start = usize::from(board.starts[slot]);
            board.cards[start..][..cards.len()].copy_from_slice(cards);
            board.starts[slot + 1..].fill((start + cards.len()) as u8);
            board.set_face_down(slot, face_down);
        }
        board
    }

    /// Every card of a pile, from the base up.
    #[inline]
    pub fn cards(&self, slot: usize) -> &[Card] {
        &self.cards[self.starts[slot].into()..self.starts[slot + 1].into()]
    }

    /// The cards of some piles, face up or down.
    #[cfg(feature = "solver")]
    #[inline]
    pub fn cards_of(&self, piles: Slots) -> CardSet {
        let sets = piles.into_iter().map(|slot| self.cards(slot).iter().copied().collect());
        sets.fold(CardSet::NONE, CardSet::or)
    }

    /// The cards of all the piles, one pile after another, and then any filling.
    #[cfg(feature = "solver")]
    #[inline]
    pub fn all_cards(&self) -> &[Card; MAX_CARDS] {
        &self.cards
    }

    /// Where a pile starts among [`all_cards`](Board::all_cards).
    #[cfg(feature = "solver")]
    #[inline]
    pub fn start(&self, slot: usize) -> usize {
        self.starts[slot].into()
    }

    /// The cards of a pile, to be changed. Its top must stay, unless it is then carried or turned down.
    #[inline]
    pub fn cards_mut(&mut self, slot: usize) -> &mut [Card] {
        &mut self.cards[self.starts[slot].into()..self.starts[slot + 1].into()]
    }

    /// The face-up cards of a pile.
    #[inline]
    pub fn shown(&self, slot: usize) -> &[Card] {
        let first = usize::from(self.starts[slot]) + self.face_down(slot);
        &self.cards[first..self.starts[slot + 1].into()]
    }

    /// The top card of a pile, if it lies face up.
    #[inline]
    pub fn top(&self, slot: usize) -> Option<Card> {
        Card::ALL.get(self.top_index(slot)).copied()
    }

    /// The same as an index, or [`NO_TOP`].
    #[inline]
    pub fn top_index(&self, slot: usize) -> usize {
        self.tops[slot].into()
    }

    /// The same as a set, of one card or none.
    #[inline]
    pub fn top_as_a_set(&self, slot: usize) -> CardSet {
        CardSet::of_index(self.top_index(slot))
    }

    #[inline]
    fn note_the_top(&mut self, slot: usize) {
        let is_shown = self.height(slot) > self.face_down(slot);
        self.tops[slot] = if is_shown { self.lowest_of(slot, 1).index() } else { NO_TOP } as u8;
    }

    /// The lowest of so many cards from the top of a pile.
    #[inline]
    pub fn lowest_of(&self, slot: usize, count: usize) -> Card {
        self.cards[usize::from(self.starts[slot + 1]) - count]
    }

    #[inline]
    pub fn height(&self, slot: usize) -> usize {
        self.starts[slot + 1].wrapping_sub(self.starts[slot]).into()
    }

    /// Those of some piles that are empty.
    #[inline]
    pub fn spaces(&self, piles: Slots) -> Slots {
        piles.into_iter().fold(Slots::NONE, |mut spaces, slot| {
            spaces.add_if(slot, self.height(slot) == 0);
            spaces
        })
    }

    #[inline]
    pub fn face_down(&self, slot: usize) -> usize {
        self.face_down[slot].into()
    }

    #[inline]
    pub fn set_face_down(&mut self, slot: usize, cards: usize) {
        self.face_down[slot] = cards as u8;
        self.note_the_top(slot);
    }

    /// Moves the top cards of one pile onto another, in their order. They land face up.
    pub fn carry(&mut self, from: usize, count: usize, to: usize) {
        let from_end = usize::from(self.starts[from + 1]);
        let to_end = usize::from(self.starts[to + 1]);
        let lifted = from_end - count;
        // The cards between the two piles close the gap, and open another.
        let (between, moves_to, landing) = if from < to {
            (from_end..to_end, lifted, to_end - count)
        } else {
            (to_end..lifted, to_end + count, to_end)
        };
        if count == 1 {
            let card = self.cards[lifted];
            self.cards.copy_within(between, moves_to);
            self.cards[landing] = card;
        } else {
            let before = self.cards;
            self.cards.copy_within(between, moves_to);
            self.cards[landing..][..count].copy_from_slice(&before[lifted..from_end]);
        }
        // Eight starts are moved in each step. None leaves its byte, so no carry spills over.
        let mut move_starts = |word: usize| {
            let change = PAST[to][word].wrapping_sub(PAST[from][word]).wrapping_mul(count as u64);
            let starts = &mut self.starts.as_chunks_mut().0[word];
            *starts = u64::from_le_bytes(*starts).wrapping_add(change).to_le_bytes();
        };
        // Those after both piles stay, and most games have few piles.
        (0..2).for_each(&mut move_starts);
        if from.max(to) >= 16 {
            (2..STARTS / 8).for_each(move_starts);
        }
        self.set_face_down(from, self.face_down(from).min(self.height(from)));
        self.note_the_top(to);
    }

    /// As [`carry`](Board::carry), but a card at a time, which reverses their order.
    pub fn turn_over(&mut self, from: usize, count: usize, to: usize) {
        let cards = self.cards_mut(from);
        let lifted = cards.len() - count;
        cards[lifted..].reverse();
        self.carry(from, count, to);
    }

    /// Brings the card so far from the top of a face-up pile to its top.
    pub fn raise(&mut self, slot: usize, depth: usize) {
        let cards = self.cards_mut(slot);
        let place = cards.len() - depth;
        cards[place..].rotate_left(1);
        self.note_the_top(slot);
    }

    /// Turns a pile face down, and forgets what its cards were.
    pub fn forget(&mut self, slot: usize) {
        self.cards_mut(slot).fill(BLANK);
        self.set_face_down(slot, self.height(slot));
    }
}
