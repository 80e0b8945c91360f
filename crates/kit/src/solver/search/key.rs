//! Keys: short byte strings that are equal only for positions with the same fate.
//!
//! A key holds the whole of what matters, and is never a hash of it, so a loss is a proof.
//!
//! Where the stock is redealt for ever and turns can wait, the places that it passes on every round
//! can all be reached from one another, with nothing else changed. So they share a key. Where redeals
//! are counted, only the later places can be reached from the earlier, and a spare redeal never hurts.
//! They share a key too, and its *time left* tells which is at least as good as which.

use patience_rules::Card;
use patience_solver::{Detail, general::StateKey};

use crate::{
    engine::{board::Board, slots::Slots, turning::Talon},
    model::{MAX_CARDS, MAX_PILES},
    solver::pruning::{Class, Pruning, RoundStock},
};

/// A card's byte is its index, which is below this. A pile ends with this plus its face-down count.
const END: u8 = 64;
/// So many cards are copied in one step, which may run past the end of their pile.
const CHUNK: usize = 16;

/// How much a key tells of a card's suit. With less than the rules can tell, it proves nothing.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Suits {
    Told,
    ColorsOnly,
    Ignored,
}

/// Writes the keys of one game's positions.
pub(crate) struct KeyWriter {
    suits: Suits,
    /// The byte of each card of the board, in the board's order.
    cards: [u8; MAX_CARDS + CHUNK],
    bytes: [u8; MAX_CARDS + MAX_PILES + 8 + CHUNK],
    len: usize,
}

impl KeyWriter {
    pub const fn new(suits: Suits) -> KeyWriter {
        let bytes = [0; MAX_CARDS + MAX_PILES + 8 + CHUNK];
        KeyWriter { suits, cards: [0; MAX_CARDS + CHUNK], bytes, len: 0 }
    }

    pub fn of(&mut self, pruning: &Pruning, board: &Board) -> StateKey<'_> {
        self.len = 0;
        self.read(
            board.all_cards(),
            if pruning.ignores_suits { Suits::Ignored } else { self.suits },
        );
        // The stock comes first, since its height decides by which pruning the rest is written.
        let time_left = match pruning.talon {
            Some(talon) => self.write_talon(talon, pruning.round_stock, board),
            None => {
                self.push(pruning.plan.stock.map_or(0, |stock| board.height(stock) as u8));
                self.push(board.redeals);
                0
            }
        };
        if !pruning.plan.drawn_from.is_empty() {
            self.push(board.draws);
        }
        let written = pruning.talon.map_or(Slots::NONE, |talon| talon.piles());
        for class in pruning.classes.iter().filter(|class| class.piles.and(written).is_empty()) {
            match class.piles.sole() {
                Some(slot) => self.write_pile(pruning, class.detail, board, slot),
                None => self.write_sorted(pruning, class, board),
            }
        }
        StateKey { bytes: &self.bytes[..self.len], time_left }
    }

    /// A card's index is four times its rank, plus 0 or 3 if it is black and 1 or 2 if it is red.
    #[inline]
    fn read(&mut self, cards: &[Card; MAX_CARDS], suits: Suits) {
        let (folded, kept) = match suits {
            Suits::Told => (0, !0),
            Suits::ColorsOnly => (1, !2),
            Suits::Ignored => (0, !3),
        };
        for (byte, card) in self.cards.iter_mut().zip(cards) {
            let index = card.index() as u8;
            *byte = (index ^ (index >> 1 & folded)) & kept;
        }
    }

    #[inline]
    fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    /// Writes so many cards from the base of a pile.
    #[inline(always)]
    fn write_cards(&mut self, board: &Board, slot: usize, count: usize) {
        let start = board.start(slot);
        self.bytes[self.len..][..CHUNK].copy_from_slice(&self.cards[start..][..CHUNK]);
        if count > CHUNK {
            self.bytes[self.len..][..count].copy_from_slice(&self.cards[start..][..count]);
        }
        self.len += count;
    }

    /// The byte of a pile's card, counted from the base, if it has so many.
    #[inline]
    fn card(&self, board: &Board, slot: usize, place: usize) -> u8 {
        let card = self.cards[board.start(slot) + place];
        core::hint::select_unpredictable(place < board.height(slot), card, END)
    }

    /// Writes the cards in the order that they come round, and how far round they are. It gives the
    /// time left.
    fn write_talon(&mut self, talon: Talon, round: RoundStock, board: &Board) -> u16 {
        let (in_waste, in_stock) = (board.height(talon.waste), board.height(talon.stock));
        self.write_cards(board, talon.waste, in_waste);
        self.write_cards(board, talon.stock, in_stock);
        self.bytes[self.len - in_stock..self.len].reverse();
        let is_on_its_round = match round {
            RoundStock::Never => false,
            RoundStock::OnItsRound => in_stock == 0 || in_waste % talon.draw == 0,
            RoundStock::Always => true,
        };
        self.push(if is_on_its_round { END } else { END + 1 + in_waste as u8 });
        match round {
            _ if talon.is_endless => 0,
            RoundStock::Never => {
                self.push(board.redeals);
                0
            }
            _ => u16::from_be_bytes([board.redeals, in_stock as u8]),
        }
    }

    #[inline(always)]
    fn write_pile(&mut self, pruning: &Pruning, detail: Detail, board: &Board, slot: usize) {
        let height = board.height(slot);
        match detail {
            Detail::Height => self.push(height as u8),
            Detail::Top => self.push(self.card(board, slot, height.saturating_sub(1))),
            _ => {
                // It is left open which of several twins carries which run.
                let riders = match pruning.twins.has(slot) {
                    true => pruning.state(board).run_length(slot).saturating_sub(1),
                    false => 0,
                };
                self.write_cards(board, slot, height - riders);
                self.push(END + board.face_down(slot) as u8);
            }
        }
    }

    /// The piles are sorted by a few of their cards. A tie may cost a repeat, and never a proof.
    fn write_sorted(&mut self, pruning: &Pruning, class: &Class, board: &Board) {
        let (mut order, mut count) = ([0_u32; MAX_PILES], 0);
        for slot in class.piles {
            let height = board.height(slot);
            let [first, second] = match class.detail {
                Detail::Top => [self.card(board, slot, height.saturating_sub(1)), 0],
                _ => [self.card(board, slot, 0), self.card(board, slot, 1)],
            };
            order[count] = u32::from_be_bytes([first, second, height as u8, slot as u8]);
            count += 1;
        }
        order[..count].sort_unstable();
        for &entry in &order[..count] {
            self.write_pile(pruning, class.detail, board, usize::from(entry as u8));
        }
    }
}
