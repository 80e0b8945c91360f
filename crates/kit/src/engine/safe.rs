//! Safe moves: putting a card *home*, on its foundation, when that cannot cost the game.
//!
//! A card's *guests* are the cards that could be put on it outside the foundations, and its *riders*
//! those that could be lifted with it in a run. A card is *next* if its foundation would take it.
//! With two decks, home and next must hold for both copies. A card that is next is safe in two cases.
//!
//! **Its guests are home.** Take any winning line. Nothing is ever put on the card, so it moves only
//! alone or as the top of a run. Put it home first, and drop it from those moves: each is still legal,
//! as runs are no longer and there is no less room. Where a dealt row can land on the card, its riders
//! must be home too, so that it is never the lowest card of a run.
//!
//! **Its circle is home or next.** The *circle* is the card, its guests and riders, theirs, and so on.
//! Whenever the line would put a card of the circle anywhere, send it home instead, after any that
//! ride on it. No other card ever needs one of them to lie on, so the rest of the line is as legal as
//! before. In Klondike this is the rule of Blake and Gent: the other colour is at most two ranks
//! behind, and the other suit of its own colour three.
//!
//! **When foundations give cards back**, a card also blocks those under it there. So both sets are
//! closed under guests and under the cards of the suit below. Taking a safe card back then only makes
//! a place for others like it, and those moves can be dropped as well. That holds only if they give one
//! card at a time, or a safe card could come back to carry others.
//!
//! Both need ordinary foundations, which every card must reach, and that taking a card away early
//! changes nothing else. That fails for a waste that is redealt several cards at a time, so no card
//! is safe while it lies there.

use patience_rules::{Card, PileKind, Rank, Suit};

use super::{
    State,
    features::{Feature, Features},
    legality::Legal,
    plan::Plan,
    slots::Slots,
};
use crate::model::{
    card_set::CardSet,
    fit::{Fit, Test},
    lift::Reach,
    piles::Piles,
    tap::{Effect, Redeals},
};

/// All that the proof allows a game to have.
pub(crate) const COVERED: Features = {
    use Feature::*;
    Features::TURNING.and(&[TwoDecks, Suits, BaseRank, ComesFrom, CardClosure]).and(&[
        FaceDown,
        Runs,
        RunsNeedRoom,
        Rows,
    ])
};

/// For each card, by its index, a set of cards.
pub(crate) type Relation = [CardSet; 52];

pub(crate) struct Safety {
    /// A card is safe if the first set is home, or the second is home or next.
    guests: Relation,
    circle: Relation,
    /// The piles from which a safe card may be played.
    pub sources: Slots,
}

/// How far the foundations have got.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub home: CardSet,
    pub next: CardSet,
}

/// The cards that might lie on each card by some fit, which a closure on two cards is asked about.
pub(crate) fn relation(fit: &Fit) -> Relation {
    let fit = fit.tree();
    Card::ALL.map(|under| match fit.candidates(Some(under)) {
        cards if fit.is_plain() => cards,
        cards => cards.cards().filter(|&card| fit.may_hold(card, Some(under))).collect(),
    })
}

fn union(a: Relation, b: Relation) -> Relation {
    core::array::from_fn(|card| a[card].or(b[card]))
}

/// Adds to each card's set the sets of the cards in it, until nothing changes.
fn closed(mut sets: Relation) -> Relation {
    for through in Card::ALL {
        let theirs = sets[through.index()];
        sets.iter_mut().filter(|set| set.contains(through)).for_each(|set| *set = set.or(theirs));
    }
    sets
}

/// Whether the game is won by building each suit up, a card at a time, on foundations of its own
/// that all start from one rank. No refill puts a card there.
pub(crate) fn has_ordinary_foundations(plan: &Plan) -> bool {
    const WRAPPING: Fit = Fit::all(&[Fit::UP_WRAPPING, Fit::SAME_SUIT]);
    let foundations = plan.of_kind(PileKind::Foundation);
    let Some(first) = foundations.first() else { return false };
    let rules = plan.group(first);
    let builds =
        |fit: &Fit| rules.takes.tree().is_plain() && relation(&rules.takes) == relation(fit);
    let from_aces =
        rules.space.tree().is_plain() && plan.candidates(first, None) == CardSet::of_value(1);
    let from_a_base = matches!(rules.space.tree().root(), Test::Base { below: 0 })
        && plan.rules.decks == 1
        && !rules.gives_cards();
    rules.count == 4 * plan.rules.decks
        && !plan.features.has(Feature::FewerSuits)
        && !plan.features.has(Feature::FewerRanks)
        && rules.starts.len() == 0
        && rules.holds.is_none()
        && rules.at_a_time == Some(1)
        && !rules.is_refilled()
        && foundations.into_iter().all(|slot| plan.pile(slot).first == first)
        && plan.slots().all(|slot| plan.to_empty.has(slot) != foundations.has(slot))
        && ((from_aces && builds(&Fit::UP_IN_SUIT)) || (from_a_base && builds(&WRAPPING)))
}

impl State<'_> {
    /// Whether the foundations hold nothing but what could have been built there. A deal may put
    /// anything on them.
    pub(crate) fn foundations_are_in_order(&self) -> bool {
        self.plan.of_kind(PileKind::Foundation).into_iter().all(|slot| {
            let (cards, rules) = (self.board.cards(slot), self.plan.group(slot));
            let starts_well = |base: &Card| {
                rules.space.tree().may_hold(*base, None) && self.base_rank() == Some(base.rank())
            };
            self.board.face_down(slot) == 0
                && cards.first().is_none_or(starts_well)
                && cards.windows(2).all(|two| rules.takes.tree().may_hold(two[1], Some(two[0])))
        })
    }

    /// How far ordinary foundations have got.
    pub(crate) fn progress(&self) -> Progress {
        let (mut started, mut least, mut base) = ([0; 4], [13; 4], None);
        for slot in self.plan.of_kind(PileKind::Foundation) {
            if let cards @ [first, ..] = self.board.cards(slot) {
                let suit = first.suit() as usize;
                started[suit] += 1;
                least[suit] = least[suit].min(cards.len());
                base = Some(first.rank());
            }
        }
        let mut progress = Progress { home: CardSet::NONE, next: CardSet::NONE };
        let from_aces = !self.plan.features.has(Feature::BaseRank);
        let Some(base) = base.or(from_aces.then_some(Rank::Ace)) else { return progress };
        for suit in Suit::ALL {
            let is_started = started[suit as usize] >= self.plan.rules.decks;
            let level = if is_started { least[suit as usize] } else { 0 };
            let up_to =
                |ranks| CardSet::of_ranks_from(base.value(), ranks).and(CardSet::of_suit(suit));
            progress.home = progress.home.or(up_to(level));
            progress.next = progress.next.or(up_to(13.min(level + 1)).and(up_to(level).others()));
        }
        progress
    }

    /// The move of a pile's top card to the first foundation that takes it.
    #[inline]
    pub(crate) fn move_home(&self, from: usize) -> Option<Legal> {
        let card = self.check_lift(from, 1).ok()?;
        let mut foundations = self.plan.of_kind(PileKind::Foundation).into_iter();
        foundations
            .find(|&to| self.check_drop(from, 1, card, to).is_ok())
            .map(|to| Legal::carry(from, 1, to))
    }

    pub(crate) fn safe_move(&self) -> Option<Legal> {
        let is_covered =
            self.plan.features.are_among(COVERED) && has_ordinary_foundations(self.plan);
        if !is_covered || !self.foundations_are_in_order() {
            return None;
        }
        let safety = Safety::of(self.plan);
        safety.safe_move(self, safety.safe_cards(self.progress()), safety.sources)
    }
}

impl Safety {
    /// The test for safe cards. It proves nothing unless the game is within [`COVERED`], and has
    /// ordinary foundations.
    pub fn of(plan: &Plan) -> Safety {
        let foundations = plan.of_kind(PileKind::Foundation);
        let of_groups = |fit: fn(&Piles) -> Option<&Fit>| {
            let fits = plan.rules.groups.iter().filter_map(fit).filter(|fit| !fit.is_nothing());
            fits.map(relation).fold([CardSet::NONE; 52], union)
        };
        let mut guests =
            of_groups(|it| Some(&it.takes).filter(|_| it.kind != PileKind::Foundation));
        let riders =
            of_groups(|it| if let Reach::Run(fit) = &it.lift.reach { Some(fit) } else { None });
        if plan.features.has(Feature::Rows) {
            guests = union(guests, riders);
        }
        if !foundations.and(plan.givers).is_empty() {
            guests = closed(union(guests, relation(&Fit::DOWN_IN_SUIT)));
        }
        let mut sources = plan.givers.without(foundations);
        if plan.redeals != Redeals::None && !matches!(plan.effect, Effect::Turn(1)) {
            sources = sources.without(plan.of_kind(PileKind::Waste));
        }
        Safety { guests, circle: closed(union(guests, riders)), sources }
    }

    /// Whether a card that is home or next is safe.
    #[inline]
    pub fn is_safe(&self, card: Card, Progress { home, next }: Progress) -> bool {
        let within_reach = home.or(next);
        within_reach.contains(card)
            && (self.guests[card.index()].is_within(home)
                || self.circle[card.index()].is_within(within_reach))
    }

    /// The cards that are next, and safe.
    #[inline]
    pub fn safe_cards(&self, progress: Progress) -> CardSet {
        progress.next.cards().filter(|&card| self.is_safe(card, progress)).collect()
    }

    /// The move home of a safe card that is on top of one of these piles.
    #[inline]
    pub fn safe_move(&self, state: &State, safe: CardSet, piles: Slots) -> Option<Legal> {
        let has_one = |&slot: &usize| state.board.top(slot).is_some_and(|top| safe.contains(top));
        piles.and(self.sources).into_iter().filter(has_one).find_map(|slot| state.move_home(slot))
    }
}
