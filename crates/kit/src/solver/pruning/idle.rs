//! Idle cards: those that can be had at any time, at no cost.
//!
//! They lie in a stock that goes round a card at a time, alone in a reserve that takes none, or on a
//! foundation that gives cards back.
//!
//! **Why an idle card need only be fetched to be built on.** Take a winning line that brings one to
//! the table, and leave it where it was. The runs that it would top are shorter, and there is no less
//! room. If it is to go home, it can go from where it is. If a card is to be put on it, fetch it then:
//! the card that it would lie on is uncovered. On a foundation it must also make way when the card
//! under it is fetched. So the idle cards of a line can be fetched in a row, from the highest, just
//! before a card that is not idle is put on the last of them.
//!
//! The argument needs ordinary foundations, and one group of piles that is built down. With two decks
//! a card is not idle on its foundation, since its copy may want the place.

use patience_rules::{Card, PileKind};

use super::twins;
use crate::{
    engine::{
        State,
        features::{Feature::*, Features},
        plan::Plan,
        slots::Slots,
        turning::Talon,
    },
    model::card_set::CardSet,
};

const COVERED: Features = Features::TURNING.and(&[TwoDecks, Suits, FaceDown, Runs, RunsNeedRoom]);

pub(crate) struct Idle {
    /// The piles whose cards are idle. A reserve is among them while it holds one card.
    always: Slots,
    reserves: Slots,
    /// The piles of a stock whose cards may come to the top within a move.
    talon: Slots,
    twins: Slots,
    guests: [CardSet; 52],
}

impl Idle {
    /// Whether the argument holds, in a game with ordinary foundations.
    pub fn is_proven(plan: &Plan, features: Features) -> bool {
        // A card that was carried into a pile must also fit where it lies.
        let runs_are_built = |slot: usize| {
            let riders = plan.run_candidates(slot);
            Card::ALL
                .iter()
                .all(|&it| riders[it.index()].is_within(plan.candidates(slot, Some(it))))
        };
        features.are_among(COVERED)
            && twins::one_group_builds_down(plan)
            && twins::builders(plan).first().is_some_and(runs_are_built)
    }

    pub fn of(plan: &Plan, talon: Option<Talon>, twins: Slots) -> Idle {
        let open = talon.filter(Talon::is_open).filter(|it| plan.givers.has(it.waste));
        let mut always = open.map_or(Slots::NONE, |talon| talon.piles());
        if plan.rules.decks == 1 {
            always = always.or(plan.of_kind(PileKind::Foundation).and(plan.givers));
        }
        let builder = twins::builders(plan).first().unwrap_or(0);
        Idle {
            always,
            reserves: plan.of_kind(PileKind::Reserve).and(plan.givers).without(plan.takers),
            talon: talon.map_or(Slots::NONE, |talon| talon.piles()),
            twins,
            guests: Card::ALL.map(|host| plan.candidates(builder, Some(host))),
        }
    }

    /// The piles whose cards are idle now.
    #[inline]
    pub fn piles(&self, state: State) -> Slots {
        let singles = self.reserves.into_iter().filter(|&slot| state.board.height(slot) == 1);
        self.always.or(singles.collect())
    }

    /// The idle cards that are worth fetching. `next` are the cards that a foundation would take.
    pub fn wanted(&self, state: State, next: CardSet) -> CardSet {
        let (State { plan, board }, idle_piles) = (state, self.piles(state));
        let at_home = board.cards_of(idle_piles.and(plan.of_kind(PileKind::Foundation)));
        let idle =
            at_home.or(board.cards_of(idle_piles.without(plan.of_kind(PileKind::Foundation))));

        // The cards that might be put on another, which grow by each idle one that is wanted.
        let mut movers = board.cards_of(self.talon.without(idle_piles));
        for slot in plan.givers.without(idle_piles) {
            let cards = board.cards(slot);
            let run = &cards[cards.len() - state.run_length(slot)..];
            // A run leaves a twin only to let that go home.
            let stays = |two: &&[Card]| self.twins.has(slot) && !next.contains(two[0]);
            let riders = run.windows(2).filter(|two| !stays(two)).map(|two| two[1]);
            movers = movers.or(run.first().copied().into_iter().chain(riders).collect());
        }
        let mut wanted = CardSet::NONE;
        for card in idle.cards() {
            let below = card.index().checked_sub(4).map(|index| Card::ALL[index]);
            let is_in_the_way =
                at_home.contains(card) && below.is_some_and(|it| wanted.contains(it));
            if is_in_the_way || self.guests[card.index()].meets(movers) {
                wanted = wanted.with(card);
                movers = movers.with(card);
            }
        }
        wanted
    }
}
