//! What a legal move does to the board, and how it is described.

use alloc::{format, string::String};

use crate::{PileKind, Sight, Step, board::Board, legality::Legal, plan::Plan};

/// Changes a board, and reports each step as it is made.
pub(crate) struct Hand<'a, F> {
    pub plan: &'static Plan,
    pub board: &'a mut Board,
    pub report: F,
}

impl<F: FnMut(Step)> Hand<'_, F> {
    /// Plays a move, with all that follows from it.
    pub fn play(&mut self, legal: Legal) {
        match legal {
            Legal::Turn { stock, count, waste } => {
                (0..count).for_each(|_| self.carry(stock, 1, waste))
            }
            Legal::Redeal { stock, waste } => {
                (0..self.board.height(waste)).for_each(|_| self.carry(waste, 1, stock))
            }
            Legal::DealARow { stock } => {
                let row = self.plan.slots().filter(|&slot| self.plan.is_fed(slot));
                row.take(self.board.height(stock)).for_each(|slot| self.carry(stock, 1, slot));
            }
            Legal::Carry { from, count, to } => {
                self.carry(from, count, to);
                self.uncover(from);
            }
            Legal::Pair { piles, discard } => {
                piles.into_iter().for_each(|slot| self.carry(slot, 1, discard));
                piles.into_iter().for_each(|slot| self.uncover(slot));
            }
        }
        self.refill();
    }

    /// Fills each space that has a source, from left to right.
    pub fn refill(&mut self) {
        for slot in self.plan.refilled {
            let source = self.plan.refill_of(slot).filter(|&source| self.board.height(source) > 0);
            if let Some(source) = source.filter(|_| self.board.height(slot) == 0) {
                self.carry(source, 1, slot);
                self.uncover(source);
            }
        }
    }

    fn carry(&mut self, from: usize, count: usize, to: usize) {
        let (source, target) = (self.plan.pile(from).id, self.plan.pile(to).id);
        let (left, landing) = (self.board.height(from) - count, self.board.height(to));
        let shown = !matches!(target.kind, PileKind::Stock | PileKind::Discard);
        // The lowest card goes first, and each of the others drops into its place.
        for (above, &card) in self.board.cards(from)[left..].iter().enumerate() {
            let (from, to) = (source.at(left), target.at(landing + above));
            (self.report)(Step::Moved { card: Some(card), from, to, shown });
        }
        self.board.carry(from, count, to);
        match target.kind {
            PileKind::Stock => self.board.set_face_down(to, landing + count),
            PileKind::Discard => self.board.forget(to),
            _ => {}
        }
    }

    /// Turns up a face-down card that has come to the top of a pile other than the stock.
    fn uncover(&mut self, slot: usize) {
        let (pile, height) = (self.plan.pile(slot).id, self.board.height(slot));
        if height > 0 && self.board.face_down(slot) == height && pile.kind != PileKind::Stock {
            self.board.set_face_down(slot, height - 1);
            (self.report)(Step::Turned { pile, card: self.board.top(slot) });
        }
    }
}

impl Sight<'_> {
    /// A legal move as a sentence. It names no face-down card.
    pub(crate) fn describe(&self, legal: Legal) -> String {
        let lowest = |slot: usize, count: usize| {
            self.board.cards(slot)[self.board.height(slot) - count].name()
        };
        match legal {
            Legal::Turn { count: 1, .. } => "Turn a card from the stock.".into(),
            Legal::Turn { count, .. } => format!("Turn {count} cards from the stock."),
            Legal::Redeal { .. } => "Turn the waste over.".into(),
            Legal::DealARow { .. } => "Deal a row from the stock.".into(),
            Legal::Pair { piles: [a, b], .. } => format!(
                "Pair the {} on {} with the {} on {}.",
                lowest(a, 1),
                self.id(a),
                lowest(b, 1),
                self.id(b)
            ),
            Legal::Carry { from, count, to } => {
                let others = match count {
                    1 => String::new(),
                    2 => " and the card on it".into(),
                    _ => format!(" and the {} cards on it", count - 1),
                };
                format!(
                    "Move the {}{others} from {} to {}.",
                    lowest(from, count),
                    self.id(from),
                    self.id(to)
                )
            }
        }
    }
}
