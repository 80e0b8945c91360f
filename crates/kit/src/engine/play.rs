//! What a legal move does to the board.

use core::cmp::Reverse;

use arrayvec::ArrayVec;
use patience_rules::{Counter, PileKind};

use super::{
    State, board::Board, illegal::Why, legality::Legal, notation::Move, plan::Plan, slots::Slots,
};
use crate::model::{
    MAX_PILES,
    piles::Facing,
    tap::{Effect, Layout, Redeals},
};

/// One part of a move.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    /// Cards are about to be carried: as they lie, or one by one and so in reverse.
    Carry { from: usize, count: usize, to: usize, one_by_one: bool },
    /// The top card of a pile has been turned up, which may have freed a face-up card under it.
    TurnedUp(usize),
    /// A buried card is about to be drawn out.
    Draw { from: usize, depth: usize, to: usize },
    /// A counted redeal or a draw has been used.
    Used(Counter),
}

/// Changes a board, and shows each event to a watcher, with the table as it then lies.
pub(crate) struct Hand<'a, F> {
    pub plan: &'a Plan,
    pub board: &'a mut Board,
    pub watch: F,
}

impl<'a> Hand<'a, ()> {
    #[inline]
    pub fn unwatched(
        plan: &'a Plan,
        board: &'a mut Board,
    ) -> Hand<'a, impl FnMut(State, Event) + Copy + use<>> {
        Hand { plan, board, watch: |_: State, _| {} }
    }
}

impl State<'_> {
    /// The board after a legal move.
    pub(crate) fn after(&self, legal: Legal) -> Board {
        let mut board = self.board.clone();
        Hand::unwatched(self.plan, &mut board).play(legal);
        board
    }

    /// Whether a pile is an empty one that a source should fill, if that has a card.
    pub(crate) fn waits_for_a_refill(&self, slot: usize) -> bool {
        self.plan.refilled.has(slot)
            && self.board.height(slot) == 0
            && !self.awaits_the_base()
            && self.allows(&self.plan.group(slot).refill_when, slot)
    }

    /// Whether the top card of a pile should lie face down.
    pub(crate) fn keeps_its_top_down(&self, slot: usize) -> bool {
        match (self.id(slot).kind, &self.plan.group(slot).facing) {
            (PileKind::Stock | PileKind::Discard, _) => !self.plan.givers.has(slot),
            (_, Facing::AllDown) => true,
            (_, Facing::LastUp) => self.board.height(slot) > 1,
            _ => self.plan.hidden_bricks.has(slot) && self.is_covered(slot),
        }
    }
}

impl<F: FnMut(State, Event)> Hand<'_, F> {
    #[inline]
    pub fn state(&self) -> State<'_> {
        State { plan: self.plan, board: self.board }
    }

    #[inline]
    fn report(&mut self, event: Event) {
        (self.watch)(State { plan: self.plan, board: self.board }, event);
    }

    /// Plays a move, if it is legal.
    pub fn try_move(&mut self, mv: Move) -> Result<(), Why> {
        self.state().check(mv).map(|legal| self.play(legal))
    }

    /// Plays a move, with all that follows from it.
    #[inline]
    pub fn play(&mut self, legal: Legal) {
        match legal {
            Legal::Carry { from, count, to } => self.put(from.into(), count.into(), to.into()),
            Legal::Draw { from, depth, to } => self.draw(from.into(), depth.into(), to.into()),
            Legal::Pair(a, b) => self.discard(a.into(), b.into()),
            _ => self.tap(legal),
        }
        if self.plan.has_follow_ups {
            self.follow_up();
        }
    }

    /// Carries cards to a pile that takes them.
    #[inline]
    fn put(&mut self, from: usize, count: usize, to: usize) {
        if self.plan.has_follow_ups {
            self.make_way(to);
        }
        self.carry(from, count, to, false);
        self.uncover(from);
        if self.plan.has_follow_ups {
            self.fetch_for(to);
        }
    }

    fn draw(&mut self, from: usize, depth: usize, to: usize) {
        self.make_way(to);
        self.report(Event::Draw { from, depth, to });
        self.board.raise(from, depth);
        self.board.carry(from, 1, to);
        self.hide_if_put_away(to);
        self.board.draws -= 1;
        self.report(Event::Used(Counter::Draws));
        self.fetch_for(to);
    }

    /// Discards what a pile holds, if new cards replace it.
    fn make_way(&mut self, slot: usize) {
        if let Some(discard) = self.plan.discard.filter(|_| self.plan.group(slot).replaces) {
            self.carry(slot, self.board.height(slot), discard, true);
        }
    }

    /// Fetches a card to the waste, if one that is put on this pile does so.
    fn fetch_for(&mut self, slot: usize) {
        let Some(kind) = self.plan.group(slot).fetches else { return };
        let source = self.plan.of_kind(kind).into_iter().nth(self.plan.id(slot).index.into());
        if let Some((source, waste)) = source.zip(self.plan.waste) {
            self.carry(source, self.board.height(source).min(1), waste, false);
            self.uncover(source);
        }
    }

    fn discard(&mut self, a: usize, b: usize) {
        let Some(discard) = self.plan.discard else { return };
        let has_sets = self.plan.group(discard).sets.len() > 0;
        let rest = if has_sets { self.state().rest_of_the_set(a, b) } else { None };
        let piles = [a, b].into_iter().chain(rest.unwrap_or(Slots::NONE));
        piles.clone().for_each(|slot| self.carry(slot, 1, discard, false));
        piles.for_each(|slot| self.uncover(slot));
    }

    fn tap(&mut self, legal: Legal) {
        let Some(stock) = self.plan.stock else { return };
        let (left, tableau) = (self.board.height(stock), self.plan.of_kind(PileKind::Tableau));
        match (legal, self.plan.effect, self.plan.waste) {
            (Legal::Turn, Effect::Turn(at_first), Some(waste)) => {
                self.carry(stock, left.min(self.state().cards_a_turn(at_first)), waste, true)
            }
            (Legal::Redeal, _, Some(waste)) => {
                self.carry(waste, self.board.height(waste), stock, true);
                self.use_a_redeal();
            }
            (_, Effect::Gather(layout), _) => {
                self.gather(stock, layout);
                self.use_a_redeal();
            }
            (_, Effect::DealTo(kind), _) => {
                if legal == Legal::Gather {
                    self.restock(stock, self.plan.of_kind(kind));
                    self.use_a_redeal();
                }
                let piles = self.state().dealt_onto(kind);
                (0..self.plan.group(stock).tap.rows).for_each(|_| self.deal_to(stock, piles));
            }
            _ => {
                self.close_up(tableau);
                self.deal_to(stock, self.board.spaces(tableau));
            }
        }
        self.uncover(stock);
    }

    fn use_a_redeal(&mut self) {
        if let Redeals::Counted(_) = self.plan.redeals {
            self.board.redeals -= 1;
            self.report(Event::Used(Counter::Redeals));
        }
    }

    /// Deals a card to each of these piles, while cards last.
    fn deal_to(&mut self, stock: usize, piles: Slots) {
        let row = piles.into_iter().take(self.board.height(stock));
        row.for_each(|slot| self.carry(stock, 1, slot, false));
    }

    /// Moves piles forward, in their order, until the spaces come last.
    fn close_up(&mut self, piles: Slots) {
        let filled = piles.without(self.board.spaces(piles));
        for (from, to) in filled.into_iter().zip(piles).filter(|(from, to)| from != to) {
            self.carry(from, self.board.height(from), to, false);
        }
    }

    /// Turns piles over onto the empty stock, one after another.
    fn restock(&mut self, stock: usize, piles: Slots) {
        let mut piles: ArrayVec<usize, MAX_PILES> = piles.into_iter().collect();
        if !self.plan.group(stock).tap.is_last_pile_first {
            piles.reverse();
        }
        piles.into_iter().for_each(|slot| self.carry(slot, self.board.height(slot), stock, true));
        self.shuffle(stock);
    }

    /// Shuffles the cards that have been gathered on the stock, in a game that does.
    fn shuffle(&mut self, stock: usize) {
        if self.plan.shuffles() {
            self.board.seed.shuffle(self.shuffle_number(), self.board.cards_mut(stock));
        }
    }

    /// Each redeal has two numbers for its shuffles, of which this is the first.
    fn shuffle_number(&self) -> u32 {
        2 * u32::from(self.board.redeals)
    }

    /// A redeal of the numbered piles: gathers cards on the stock, reorders them, and deals them.
    fn gather(&mut self, stock: usize, layout: Layout) {
        let tableau = self.plan.of_kind(PileKind::Tableau);
        let gathered = match layout {
            Layout::Rotated => return tableau.into_iter().for_each(|it| self.rotate(it, stock)),
            Layout::InPilesOf(_) => tableau,
            Layout::AfterRuns | Layout::AroundRuns => tableau.without(self.state().in_order()),
        };
        for slot in self.plan.slots().rev().filter(|&slot| gathered.has(slot)) {
            self.carry(slot, self.board.height(slot), stock, false);
        }
        self.shuffle(stock);
        let mut places: ArrayVec<usize, MAX_PILES> = gathered.into_iter().collect();
        let ends_a_run = |&slot: &usize| self.plan.left_of(slot).is_none_or(|it| !gathered.has(it));
        // The places that come last are those that stay empty.
        let each = match layout {
            Layout::InPilesOf(each) => each.into(),
            Layout::AroundRuns => {
                self.board.seed.shuffle(self.shuffle_number() + 1, &mut places);
                1
            }
            _ => {
                patience_rules::internal::sort_few(&mut places, |a, b| {
                    (ends_a_run(a), a) < (ends_a_run(b), b)
                });
                1
            }
        };
        for (place, &slot) in places.iter().enumerate() {
            let left = self.board.height(stock);
            self.carry(
                stock,
                if place + 1 == places.len() { left } else { left.min(each) },
                slot,
                false,
            );
        }
    }

    /// Brings the bottom card of a pile to its top, by way of the stock.
    fn rotate(&mut self, slot: usize, stock: usize) {
        let height = self.board.height(slot);
        if height > 1 {
            self.carry(slot, height, stock, false);
            self.carry(stock, height - 1, slot, false);
            self.carry(stock, 1, slot, false);
        }
    }

    /// Makes the moves that make themselves, until there is none.
    pub fn follow_up(&mut self) {
        loop {
            self.plan.hidden_bricks.into_iter().for_each(|slot| self.uncover(slot));
            self.close_up(self.plan.closing_up);
            self.plan.refilled.into_iter().for_each(|slot| self.refill(slot));
            let automatic = self.state().automatic_move().and_then(Legal::as_carry);
            let Some((from, count, to)) = automatic else { return };
            self.put(from, count, to);
        }
    }

    /// Fills a space from its first source that has a card. A source may be refilled in its turn.
    fn refill(&mut self, slot: usize) {
        if !self.state().waits_for_a_refill(slot) {
            return;
        }
        for &kind in self.plan.group(slot).refill.as_slice() {
            let sources = self.plan.sources(slot, kind).into_iter();
            let Some(source) = sources.min_by_key(|&it| Reverse(self.board.height(it))) else {
                continue;
            };
            self.refill(source);
            if self.board.height(source) > 0 {
                self.carry(source, 1, slot, false);
                self.uncover(source);
                return self.refill(source);
            }
        }
    }

    #[inline]
    fn carry(&mut self, from: usize, count: usize, to: usize, one_by_one: bool) {
        self.report(Event::Carry { from, count, to, one_by_one });
        if one_by_one {
            self.board.turn_over(from, count, to);
        } else {
            self.board.carry(from, count, to);
        }
        self.hide_if_put_away(to);
    }

    #[inline]
    fn hide_if_put_away(&mut self, to: usize) {
        match self.plan.id(to).kind {
            PileKind::Stock => self.board.set_face_down(to, self.board.height(to)),
            PileKind::Discard => self.board.forget(to),
            _ => {}
        }
    }

    /// Turns up a face-down card that has come free. That of a stock stays down, unless it is open.
    #[inline]
    pub fn uncover(&mut self, slot: usize) {
        let height = self.board.height(slot);
        if height == 0 || self.board.face_down(slot) < height {
            return;
        }
        let stays_down = self.state().keeps_its_top_down(slot);
        if !stays_down {
            let frees_a_face = height > 1 && self.plan.is_a_buried_face(slot, height - 2);
            self.board.set_face_down(slot, height - 1 - usize::from(frees_a_face));
            self.report(Event::TurnedUp(slot));
        }
    }
}
