//! The order in which cards must leave the table, worked out from what the foundations take.
//!
//! Ordinary foundations have one order for the whole game. Others go both ways, skip ranks, or start
//! where the player likes, so their order is found again whenever a foundation changes.

use alloc::rc::Rc;
use core::cell::RefCell;

use hashbrown::HashMap;
use patience_rules::{Card, PileKind, Rank, Suit};
use rustc_hash::FxBuildHasher;

use crate::{
    engine::{State, features::Feature, fitting::Placing, plan::Plan},
    model::card_set::CardSet,
};

/// How many cards ahead a foundation is followed.
const HORIZON: usize = 13;
/// The most orders that are kept, and what each is taken to cost on every target.
const MOST_KEPT: usize = 512;
const KEPT_BYTES: usize = 512;

pub(crate) struct Departures {
    /// The cards that a foundation would take now.
    pub next: CardSet,
    /// For each card, by its index, those that a foundation will want sooner.
    pub sooner: [CardSet; 52],
}

/// The orders that one search has lately worked out, by a hash of the foundations' tops and heights.
/// Should two share a hash, the search is only steered less well.
#[derive(Default)]
pub(crate) struct KeptDepartures(RefCell<HashMap<u64, Rc<Departures>, FxBuildHasher>>);

impl KeptDepartures {
    pub fn of(&self, state: State) -> Rc<Departures> {
        let State { plan, board } = state;
        let hash = plan.of_kind(PileKind::Foundation).into_iter().fold(0, |hash: u64, slot| {
            let pile = board.height(slot) << 8 | board.top_index(slot);
            (hash ^ pile as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(17)
        });
        let mut kept = self.0.borrow_mut();
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        kept.entry(hash).or_insert_with(|| Rc::new(Departures::of(state))).clone()
    }

    pub fn bytes(&self) -> usize {
        self.0.borrow().len() * KEPT_BYTES
    }
}

/// Whether a game is won by building a card at a time: on several foundations, or on one that takes
/// only one rank after another.
pub(crate) fn have_an_order(plan: &Plan) -> bool {
    let foundations = plan.of_kind(PileKind::Foundation).and(plan.takers);
    let goes_one_way =
        |slot| plan.candidates(slot, Some(Card::new(Rank::Seven, Suit::Clubs))).len() <= 4;
    (foundations.count() > 1 || foundations.sole().is_some_and(goes_one_way))
        && !plan.features.has(Feature::FixedCounts)
}

impl Departures {
    /// Every suit goes up from the rank of this value.
    pub fn upward_from(base: u8) -> Departures {
        let sooner = |card: Card| {
            CardSet::of_ranks_from(base, usize::from(13 + card.rank().value() - base) % 13)
        };
        Departures { next: CardSet::NONE, sooner: Card::ALL.map(sooner) }
    }

    /// The order from the foundations as they lie.
    fn of(state: State) -> Departures {
        let plan = state.plan;
        // Wave `n` has the cards that some foundation could take after `n` others.
        let mut waves = [CardSet::NONE; HORIZON];
        for slot in plan.of_kind(PileKind::Foundation) {
            let mut wave = first_wave(state, slot);
            for all in waves.iter_mut().take(state.capacity_left(slot)) {
                *all = all.or(wave);
                wave = plan.candidates_on_any(slot, wave);
            }
        }
        let wanted = waves.into_iter().fold(CardSet::NONE, CardSet::or);
        let mut sooner = [wanted; 52];
        let mut earlier = CardSet::NONE;
        for wave in waves {
            wave.and(earlier.others()).indexes().for_each(|card| sooner[card] = earlier);
            earlier = earlier.or(wave);
        }
        Departures { next: waves[0], sooner }
    }
}

/// The cards that a foundation would take now.
fn first_wave(state: State, slot: usize) -> CardSet {
    let State { plan, board } = state;
    let (candidates, under) = (plan.candidates_on(slot, board), board.top(slot));
    if plan.pile(slot).is_plain {
        return candidates;
    }
    let fits = |&card: &Card| {
        let placing = Placing { card, under, from: slot, count: 1, to: slot };
        state.fits(plan.group(slot).fit_on(under), placing)
    };
    candidates.cards().filter(fits).collect()
}
