//! The solver's own table: ranks only, in a form that is cheap to change and change back.

use crate::{FourteensPosition, table::value, variant::MAX_PILES};
use patience_rules::Position;

/// Every kind, as bits.
pub(super) const ALL_KINDS: u16 = u16::MAX;

/// Which form of a position is searched.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Lens {
    /// Turns every pile over. A win read backward wins the turned piles, so both forms have the
    /// same verdict, but often only one is hard.
    pub upside_down: bool,
    /// Leaves out all cards but those of these kinds. A win with the other pairs struck out wins
    /// the smaller game, so if that is lost, the real one is.
    pub kinds: u16,
}

/// Marks a card that has no other of its rank under it.
const DEEPEST: u8 = 0x80;

#[derive(Clone, Default)]
pub(super) struct Board {
    partners: [u8; 16],
    /// The ranks of each pile, from its base at place 1. Place 0 holds rank 0.
    ranks: [[u8; 16]; MAX_PILES],
    heights: [u8; MAX_PILES],
    /// The heights, four bits each. They tell the whole state.
    pub key: u128,
    /// For each rank, as bits: the piles that have it on top, and those that have it covered.
    pub tops: [u32; 16],
    pub buried: [u32; 16],
    /// The piles of two cards or more.
    pub tall: u32,
    /// For each kind, how many of its pairs are left, and how many of its cards each pile holds.
    pub pairs: [u8; 16],
    pub held: [[u8; MAX_PILES]; 16],
}

impl Board {
    pub fn new(position: &FourteensPosition, lens: Lens) -> Board {
        let partners = *position.variant().pairs().partners();
        let board_kind = |rank: usize| rank.min(partners[rank].into());
        let mut board = Board { partners, ..Board::default() };
        for (pile, cards) in (0..MAX_PILES).zip(position.piles()) {
            let ranks = cards
                .iter()
                .map(|&card| usize::from(value(card)))
                .filter(|&rank| lens.kinds >> board_kind(rank) & 1 == 1);
            if lens.upside_down {
                ranks.rev().for_each(|rank| board.stack(pile, rank));
            } else {
                ranks.for_each(|rank| board.stack(pile, rank));
            }
            board.key |= u128::from(board.heights[pile]) << (4 * pile);
        }
        board.pairs = board.pairs.map(|cards| cards / 2);
        board
    }

    #[inline]
    pub fn partner(&self, rank: usize) -> usize {
        usize::from(self.partners[rank % 16] % 16)
    }

    /// Two ranks that pair are a *kind*, known by the lower.
    #[inline]
    pub fn kind(&self, rank: usize) -> usize {
        rank.min(self.partner(rank))
    }

    #[inline]
    fn stack(&mut self, pile: usize, rank: usize) {
        let is_deepest = (self.buried[rank] | self.tops[rank]) >> pile & 1 == 0;
        self.ranks[pile][(self.height(pile) + 1) % 16] =
            rank as u8 | if is_deepest { DEEPEST } else { 0 };
        self.cover(pile);
        self.held[self.kind(rank)][pile] += 1;
        self.pairs[self.kind(rank)] += 1;
    }

    #[inline]
    pub fn height(&self, pile: usize) -> usize {
        usize::from(self.heights[pile % MAX_PILES] % 16)
    }

    /// The rank of a pile's top, or 0 if it is empty.
    #[inline]
    pub fn top(&self, pile: usize) -> usize {
        usize::from(self.ranks[pile % MAX_PILES][self.height(pile)] % 16)
    }

    /// Whether a top of this rank would have another top to pair with.
    #[inline]
    pub fn has_partner(&self, rank: usize) -> bool {
        let partners = self.tops[self.partner(rank)];
        (if rank == self.partner(rank) { partners & partners.wrapping_sub(1) } else { partners })
            != 0
    }

    /// Whether one pile holds over half of a kind. Each of those cards needs a partner from
    /// another pile, so the game is lost.
    #[inline]
    pub fn is_crowded(&self, kind: usize) -> bool {
        self.held[kind].iter().fold(0, |most, &held| most.max(held)) > self.pairs[kind]
    }

    /// Takes the tops of two piles, which are a pair of this kind.
    #[inline]
    pub fn take(&mut self, piles: [usize; 2], kind: usize) {
        for pile in piles {
            self.heights[pile] -= 1;
            self.flip(pile);
            self.held[kind][pile] -= 1;
            self.key -= UNITS[pile];
        }
        self.pairs[kind] -= 1;
    }

    #[inline]
    pub fn put_back(&mut self, piles: [usize; 2], kind: usize) {
        for pile in piles {
            self.cover(pile);
            self.held[kind][pile] += 1;
            self.key += UNITS[pile];
        }
        self.pairs[kind] += 1;
    }

    #[inline]
    fn cover(&mut self, pile: usize) {
        self.flip(pile);
        self.heights[pile] += 1;
    }

    /// Switches the masks between the pile as it is and the pile with one more card.
    #[inline]
    fn flip(&mut self, pile: usize) {
        let (height, bit) = (self.height(pile), 1 << pile);
        let (lower, upper) = (self.ranks[pile][height], self.ranks[pile][(height + 1) % 16]);
        self.tops[usize::from(upper % 16)] ^= bit;
        self.tops[usize::from(lower % 16)] ^= bit;
        self.buried[usize::from(lower % 16)] ^= u32::from(lower / DEEPEST) << pile;
        self.tall ^= u32::from(height == 1) << pile;
    }
}

/// What one card of each pile adds to the key.
const UNITS: [u128; MAX_PILES] = {
    let mut units = [1; MAX_PILES];
    let mut pile = 1;
    while pile < MAX_PILES {
        units[pile] = units[pile - 1] << 4;
        pile += 1;
    }
    units
};
