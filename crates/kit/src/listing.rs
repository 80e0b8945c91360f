//! The list of legal moves.

use crate::{
    Card, Move, Sight,
    board::Board,
    card_set::CardSet,
    plan::Plan,
    slots::{Each, Slots},
};

/// Tries each lift on each pile, and then the stock. It has its own copy of the board.
pub(crate) struct LegalMoves {
    plan: &'static Plan,
    board: Board,
    /// The cards that might be put on some pile. No others are worth lifting, except to pair.
    wanted: CardSet,
    /// The piles that are still to be lifted from, of which `from` was the last.
    sources: Each,
    from: usize,
    /// How many cards are lifted, of the most that may be, and the lowest of them.
    count: usize,
    reach: usize,
    lowest: Card,
    /// The piles on which this lift is still to be tried.
    targets: Each,
    /// The piles on which a shorter lift from this pile fits.
    reached: Slots,
    may_turn: bool,
}

impl LegalMoves {
    pub fn new(sight: Sight) -> LegalMoves {
        LegalMoves::lifting(sight, sight.plan.givers, sight.check_turn().is_ok())
    }

    /// Only the moves that lift from some piles, and `turn` if that is asked for.
    pub fn lifting(sight: Sight, sources: Slots, may_turn: bool) -> LegalMoves {
        let is_won = sight.is_won();
        LegalMoves {
            plan: sight.plan,
            board: sight.board.clone(),
            wanted: sight.wanted(),
            sources: if is_won { Slots::NONE } else { sources }.into_iter(),
            from: 0,
            count: 0,
            reach: 0,
            lowest: Card::ALL[0],
            targets: Slots::NONE.into_iter(),
            reached: Slots::NONE,
            may_turn: may_turn && !is_won,
        }
    }

    /// Goes on to the next cards that may be lifted, if there are any.
    fn next_lift(&mut self) -> Option<()> {
        let (sight, has_pairs) =
            (Sight { plan: self.plan, board: &self.board }, self.plan.pairs().is_some());
        loop {
            while self.count == self.reach {
                self.from = self.sources.next()?;
                (self.count, self.reach, self.reached) = (0, sight.reach(self.from), Slots::NONE);
            }
            self.count += 1;
            let cards = self.board.cards(self.from);
            self.lowest = cards[cards.len() - self.count];
            let may_pair = has_pairs && self.count == 1;
            if (may_pair || self.wanted.contains(self.lowest))
                && sight.check_lift(self.from, self.count).is_ok()
            {
                let partners = if may_pair { self.plan.givers } else { Slots::NONE };
                self.targets = self.plan.takers.or(partners).into_iter();
                return Some(());
            }
        }
    }

    /// The next move that is made with the cards in hand.
    fn next_drop(&mut self) -> Option<Move> {
        let (sight, from, count) =
            (Sight { plan: self.plan, board: &self.board }, self.from, self.count);
        let may_pair = count == 1 && self.plan.pairs().is_some();
        for to in &mut self.targets {
            if may_pair && from < to && sight.check_pair(from, to).is_ok() {
                return Some(Move::pair(sight.id(from), sight.id(to)));
            }
            let is_candidate = self.plan.candidates(to, self.board.top(to)).contains(self.lowest);
            if is_candidate && sight.check_drop(from, count, self.lowest, to).is_ok() {
                let is_shortest = !self.reached.has(to);
                self.reached.add_if(to, true);
                return Some(Move::carry(sight.id(from), count, sight.id(to), is_shortest));
            }
        }
        None
    }
}

impl Iterator for LegalMoves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        loop {
            if let Some(mv) = self.next_drop() {
                return Some(mv);
            }
            if self.next_lift().is_none() {
                return core::mem::take(&mut self.may_turn).then_some(Move::TURN);
            }
        }
    }
}
