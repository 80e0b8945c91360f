//! How many cards are *stranded*, in a game where a card that is put on a pile can only go home from
//! there. It steers the search, and proves nothing.
//!
//! It plays a relaxed game in which every card of the stock is at hand. Again and again it sends home
//! the top card that needs the fewest of those before it. Whatever is left in the piles when no top can
//! go is stranded, and the real game is then nearly always lost.

use arrayvec::ArrayVec;
use patience_rules::{Card, PileKind};

use crate::{
    engine::{State, plan::Plan},
    model::{MAX_PILES, card_set::CardSet},
};

/// No top card waits for more cards than this.
const LONGEST_WAIT: usize = 13;

#[derive(Clone, Copy)]
struct Foundation {
    slot: usize,
    top: Option<Card>,
    /// How many more cards it holds.
    room: usize,
}

impl Foundation {
    #[inline]
    fn wants(&self, plan: &Plan) -> CardSet {
        if self.room == 0 { CardSet::NONE } else { plan.candidates(self.slot, self.top) }
    }

    #[inline]
    fn take(&mut self, card: Card) {
        self.top = Some(card);
        self.room -= 1;
    }

    /// Takes cards from the hand until it wants one of some tops. Gives how many that took, if they are
    /// fewer than `limit`.
    #[inline]
    fn build_up_to(
        &mut self,
        plan: &Plan,
        tops: CardSet,
        hand: &mut Hand,
        limit: usize,
    ) -> Option<usize> {
        for taken in 0..limit {
            let wanted = self.wants(plan);
            if wanted.meets(tops) {
                return Some(taken);
            }
            self.take(hand.play_one_of(wanted)?);
        }
        None
    }
}

/// The cards of the stock: those that it has at least once, and those that it has twice.
#[derive(Clone, Copy)]
struct Hand {
    cards: CardSet,
    twins: CardSet,
}

impl Hand {
    fn of(cards: &[Card]) -> Hand {
        let mut hand = Hand { cards: CardSet::NONE, twins: CardSet::NONE };
        for &card in cards {
            hand.twins = hand.twins.or(hand.cards.and(CardSet::NONE.with(card)));
            hand.cards = hand.cards.with(card);
        }
        hand
    }

    #[inline]
    fn play_one_of(&mut self, wanted: CardSet) -> Option<Card> {
        let card = self.cards.and(wanted).cards().next()?;
        let copies = if self.twins.contains(card) { &mut self.twins } else { &mut self.cards };
        *copies = copies.without(card);
        Some(card)
    }
}

pub(super) fn cards(state: State) -> usize {
    let State { plan, board } = state;
    let foundation =
        |slot| Foundation { slot, top: board.top(slot), room: state.capacity_left(slot) };
    let mut foundations: ArrayVec<Foundation, MAX_PILES> =
        plan.of_kind(PileKind::Foundation).into_iter().map(foundation).collect();
    let mut hand = Hand::of(plan.stock.map_or(&[], |stock| board.cards(stock)));
    let slots = plan.to_empty.without(plan.of_kind(PileKind::Stock)).into_iter();
    let mut piles: ArrayVec<&[Card], MAX_PILES> = slots.map(|slot| board.cards(slot)).collect();
    loop {
        let tops: CardSet = piles.iter().filter_map(|pile| pile.last().copied()).collect();
        let (mut soonest, mut limit) = (None, LONGEST_WAIT);
        for (place, &(mut foundation)) in foundations.iter().enumerate() {
            let mut rest = hand;
            if let Some(taken) = foundation.build_up_to(plan, tops, &mut rest, limit) {
                soonest = Some((place, foundation, rest));
                limit = taken;
            }
        }
        let Some((place, mut foundation, rest)) = soonest else {
            return piles.iter().map(|pile| pile.len()).sum();
        };
        let wanted = foundation.wants(plan);
        let is_wanted = |pile: &&mut &[Card]| pile.last().is_some_and(|&top| wanted.contains(top));
        let tallest = piles.iter_mut().filter(is_wanted).max_by_key(|pile| pile.len());
        if let Some(&card) = tallest.and_then(|pile| pile.split_off_last()) {
            foundation.take(card);
        }
        foundations[place] = foundation;
        hand = rest;
    }
}
