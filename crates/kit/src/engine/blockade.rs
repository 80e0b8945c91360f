//! Proves, without a search, that no hidden card can be turned up and that the game cannot be won.
//!
//! It plays a relaxed game in which nothing is ever used up: a card that has once been uncovered stays
//! so, a pile that has once been emptied stays a space, and a card lies in every group that it has once
//! reached. By induction on the moves, whatever happens in a real game happens in that one too. So what
//! never happens there is impossible.
//!
//! A whole suit leaves only if each of its cards but the King lies on the next higher. So from the
//! King down, each must lie so already, or be able to leave its place while that one is uncovered.

use alloc::vec::Vec;

use patience_rules::{Card, Rank, Suit};

use super::{
    State,
    features::{Feature, Features},
    slots::Slots,
};
use crate::model::card_set::CardSet;

/// All that the argument allows a game to have. Rows count only once they are all dealt.
const COVERED: Features = {
    use Feature::*;
    Features::TURNING
        .and(&[TwoDecks, FewerSuits, FewerRanks, Suits, BaseRank, ComesFrom, CardClosure])
        .and(&[FaceDown, Runs, RunsNeedRoom, RunsInPieces, TopOrWhole, Refills, Rows])
        .and(&[FixedCounts, OnlyRuns, Automatic, NoTapWithSpaces])
};

/// A card that is known, and what may happen to it.
struct Known {
    card: Card,
    /// Where it lies now. Of two neighbours in the list with one slot, the second lies on the first.
    slot: usize,
    is_uncovered: bool,
    /// Whether it can be lifted off what it lies on now, and put elsewhere.
    can_leave: bool,
    /// The piles that it may come to lie in.
    piles: Slots,
}

impl State<'_> {
    /// `hiding` are the piles with cards that the player does not know.
    pub(crate) fn is_blockaded(&self, hiding: Slots) -> bool {
        let State { plan, board } = *self;
        let talon: Slots = plan.stock.into_iter().chain(plan.waste).collect();
        let deals_rows = plan.features.has(Feature::Rows) && self.cards_in(talon) > 0;
        let only_suits_leave = plan.automatic.is_empty()
            || (plan.every_whole_suit_leaves() && plan.automatic.and(plan.givers).is_empty());
        let is_covered = plan.features.are_among(COVERED) && only_suits_leave;
        if !is_covered || deals_rows || !hiding.and(talon).is_empty() {
            return false;
        }
        let mut known = self.known_cards(talon);
        let may_be_empty = |&slot: &usize| board.height(slot) == 0 || talon.has(slot);
        let mut spaces: Slots = plan.slots().filter(may_be_empty).collect();
        while self.relax(&mut known, &mut spaces) {}

        let lowest = |slot: usize| known.iter().find(|it| it.slot == slot);
        let shows_a_card =
            hiding.into_iter().any(|slot| lowest(slot).is_none_or(|it| it.can_leave));
        let may_give =
            |slot| self.cards_in(talon.or(Slots::only(slot))) > 0 || plan.takers.has(slot);
        let refills =
            spaces.and(plan.refilled).into_iter().any(|slot| plan.refills_of(slot).any(may_give));
        let must_leave = plan.to_play_off();
        let stays =
            |it: &Known| must_leave.has(it.slot) && it.piles.without(plan.to_empty).is_empty();
        let is_lost = !hiding.and(must_leave).is_empty() || known.iter().any(stays);
        is_lost && !shows_a_card && !refills
    }

    /// Every card of the stock and the waste counts as uncovered.
    fn known_cards(&self, talon: Slots) -> Vec<Known> {
        let mut known = Vec::new();
        for slot in self.plan.slots() {
            let cards =
                if talon.has(slot) { self.board.cards(slot) } else { self.board.shown(slot) };
            known.extend(cards.iter().enumerate().map(|(place, &card)| Known {
                card,
                slot,
                is_uncovered: talon.has(slot) || place + 1 == cards.len(),
                can_leave: false,
                piles: if talon.has(slot) { talon } else { Slots::only(slot) },
            }));
        }
        known
    }

    /// Makes every move of the relaxed game once. Tells whether anything has changed.
    fn relax(&self, known: &mut [Known], spaces: &mut Slots) -> bool {
        let (plan, wanted) = (self.plan, self.wanted_by_each(known, *spaces));
        let carriers = plan.run_takers.or(plan.automatic);
        let mut has_changed = false;
        let mut is_liftable = false;
        for place in (0..known.len()).rev() {
            let Known { card, slot, is_uncovered, piles, .. } = known[place];
            let rides = |above: &Known| {
                let mut givers = piles.and(plan.run_givers).into_iter();
                above.slot == slot
                    && givers.any(|it| plan.run_candidates(it)[card.index()].contains(above.card))
            };
            is_liftable = is_uncovered || (is_liftable && known.get(place + 1).is_some_and(rides));
            let mut targets = Slots::NONE;
            if is_liftable && !piles.and(plan.givers).is_empty() {
                let takes = |&&(to, cards): &&(usize, CardSet)| {
                    cards.contains(card) && (is_uncovered || carriers.has(to))
                };
                targets = wanted.iter().filter(takes).map(|&(to, _)| to).collect();
            }
            // In a run, a card is carried wherever runs go, whether it fits there or not.
            let may_ride = !piles.and(plan.run_givers).is_empty();
            let reached = if may_ride { targets.or(carriers) } else { targets };
            has_changed |= !reached.without(piles).is_empty();
            known[place].piles = piles.or(reached);
            if !targets.is_empty() && !known[place].can_leave {
                known[place].can_leave = true;
                has_changed = true;
                match known[..place].last_mut().filter(|under| under.slot == slot) {
                    Some(under) => under.is_uncovered = true,
                    None => spaces.add_if(slot, true),
                }
            }
        }
        has_changed
    }

    /// The Kings whose whole suit might be put in order on them.
    fn kings_of_whole_suits(known: &[Known]) -> CardSet {
        let may_be_whole = |suit: Suit| {
            let places_of = |rank| {
                (0..known.len()).filter(move |&place| known[place].card == Card::new(rank, suit))
            };
            // The places of the cards that could end a run from the King, for each rank in turn.
            let mut ends: Vec<usize> = places_of(Rank::King).collect();
            for &rank in Rank::ALL.iter().rev().skip(1) {
                let has_room = ends.iter().any(|&end| known[end].is_uncovered);
                let lies_on_an_end = |place: usize| {
                    ends.iter().any(|&end| end + 1 == place && known[end].slot == known[place].slot)
                };
                let joins =
                    |&place: &usize| lies_on_an_end(place) || (has_room && known[place].can_leave);
                ends = places_of(rank).filter(joins).collect();
            }
            ends.iter().any(|&end| known[end].is_uncovered)
        };
        let suits = Suit::ALL.into_iter().filter(|&suit| may_be_whole(suit));
        suits.map(|suit| Card::new(Rank::King, suit)).collect()
    }

    /// For each pile that takes cards, those that it might take at some time.
    fn wanted_by_each(&self, known: &[Known], spaces: Slots) -> Vec<(usize, CardSet)> {
        let wanted_by = |slot: usize| {
            let tops = known.iter().filter(|it| it.is_uncovered && it.piles.has(slot));
            let on_a_card = self.plan.candidates_on_any(slot, tops.map(|it| it.card).collect());
            if spaces.has(slot) {
                on_a_card.or(self.plan.candidates(slot, None))
            } else {
                on_a_card
            }
        };
        let mut wanted = Vec::from_iter(self.plan.takers.into_iter().map(|it| (it, wanted_by(it))));
        if !self.plan.automatic.is_empty() {
            let kings = State::kings_of_whole_suits(known);
            wanted.extend(self.plan.automatic.into_iter().map(|slot| (slot, kings)));
        }
        wanted
    }
}
