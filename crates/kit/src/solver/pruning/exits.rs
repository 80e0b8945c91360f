//! Exits: a proof of loss where cards can go nowhere but home, as in Osmosis.
//!
//! The test plays a relaxed game. Every card of the stock and the waste is at hand, and a card can be
//! reached once all those over it could have gone home. Each foundation gathers every card that could
//! ever lie on it, by taking any of those for its top. When nothing more can be gathered, each way to
//! start one more foundation is tried in turn.
//!
//! Take any real line, and the tries that start the foundations as it does. By induction on its moves,
//! each card that it puts on a foundation is among those gathered there. So if no tries get all the
//! cards home, no line does.
//!
//! The argument needs one deck, and foundations that keep their cards. No other pile may take a card.

use alloc::vec::Vec;

use patience_rules::PileKind;

use crate::{
    engine::{
        State,
        features::{Feature::*, Features},
        plan::Plan,
        slots::Slots,
    },
    model::{
        card_set::CardSet,
        fit::{Joint, Test, Tree},
    },
};

const COVERED: Features = Features::TURNING.and(&[Suits, BaseRank, FaceDown, Places, OwnStarts]);
/// With more tries than this, the test gives up and proves nothing.
const MOST_TRIES: usize = 32;

/// Whether the argument holds.
pub(crate) fn are_proven(plan: &Plan, features: Features) -> bool {
    let foundations = plan.of_kind(PileKind::Foundation);
    features.are_among(COVERED)
        && plan.takers.without(foundations).is_empty()
        && foundations.and(plan.givers.or(plan.to_empty)).is_empty()
}

/// Whether some card that must go home never can.
pub(crate) fn are_blocked(state: State) -> bool {
    let State { plan, board } = state;
    let talon = plan.of_kind(PileKind::Stock).or(plan.of_kind(PileKind::Waste));
    let foundations = plan.of_kind(PileKind::Foundation);
    let mut relaxed = Relaxed {
        state,
        foundations,
        dug: plan.givers.without(talon),
        at_hand: board.cards_of(talon),
        must_leave: board.cards_of(plan.to_play_off()),
        tries: 0,
    };
    let gathered = plan.slots().map(|slot| board.cards_of(Slots::only(slot).and(foundations)));
    !relaxed.may_be_won(gathered.collect(), CardSet::NONE)
}

struct Relaxed<'a> {
    state: State<'a>,
    foundations: Slots,
    /// The piles that give their cards from the top down.
    dug: Slots,
    at_hand: CardSet,
    must_leave: CardSet,
    tries: usize,
}

impl Relaxed<'_> {
    /// `gathered` has a set for each slot. `firsts` are the cards that the tries have started with.
    fn may_be_won(&mut self, mut gathered: Vec<CardSet>, firsts: CardSet) -> bool {
        self.tries += 1;
        let (home, within_reach) = self.gather(&mut gathered);
        if self.must_leave.is_within(home) || self.tries > MOST_TRIES {
            return true;
        }
        let unstarted = self.foundations.into_iter().filter(|&it| gathered[it] == CardSet::NONE);
        unstarted.into_iter().any(|slot| {
            let cards = self.taken_by(slot, &gathered).and(within_reach).and(firsts.others());
            cards.cards().any(|card| {
                let mut gathered = gathered.clone();
                gathered[slot] = CardSet::NONE.with(card);
                self.may_be_won(gathered, firsts.with(card))
            })
        })
    }

    /// Adds all that can go on the started foundations. It gives the cards that could then be home,
    /// and those within reach.
    fn gather(&self, gathered: &mut [CardSet]) -> (CardSet, CardSet) {
        loop {
            let home = gathered.iter().copied().fold(CardSet::NONE, CardSet::or);
            let mut within_reach = self.at_hand;
            for cards in self.dug.into_iter().map(|slot| self.state.board.cards(slot)) {
                let stays = cards.iter().rposition(|&card| !home.contains(card)).unwrap_or(0);
                within_reach = within_reach.or(cards[stays..].iter().copied().collect());
            }
            let mut has_grown = false;
            for slot in self.foundations {
                let taken = self.taken_by(slot, gathered).and(within_reach);
                if gathered[slot] != CardSet::NONE && !taken.is_within(gathered[slot]) {
                    gathered[slot] = gathered[slot].or(taken);
                    has_grown = true;
                }
            }
            if !has_grown {
                return (home, within_reach);
            }
        }
    }

    fn taken_by(&self, slot: usize, gathered: &[CardSet]) -> CardSet {
        let plan = self.state.plan;
        let previous = (plan.pile(slot).first < slot).then(|| gathered[slot - 1]);
        match gathered[slot] {
            CardSet::NONE => self.admitted(plan.group(slot).space.tree(), None, previous),
            tops if plan.pile(slot).is_plain => plan.candidates_on_any(slot, tops),
            tops => self.admitted(plan.group(slot).takes.tree(), Some(tops), previous),
        }
    }

    /// The cards that might fit one of these tops, or a space, with those on the previous pile.
    fn admitted(&self, fit: Tree, tops: Option<CardSet>, previous: Option<CardSet>) -> CardSet {
        let parts = || fit.parts().map(|part| self.admitted(part, tops, previous));
        match (fit.root(), tops) {
            (Test::Join(Joint::All, _), _) => parts().fold(CardSet::ALL, CardSet::and),
            (Test::Join(Joint::Any, _), _) => parts().fold(CardSet::NONE, CardSet::or),
            (Test::Join(Joint::AmongPrevious, _), _) if previous.is_some() => {
                self.admitted(fit.inner(), previous, None)
            }
            (Test::Base { below: 0 }, _) => {
                self.state.base_rank().map_or(CardSet::ALL, |base| CardSet::of_value(base.value()))
            }
            (_, None) => fit.candidates(None),
            (_, Some(tops)) => {
                tops.cards().map(|top| fit.candidates(Some(top))).fold(CardSet::NONE, CardSet::or)
            }
        }
    }
}
