//! Knots: a proof of loss where cards wait for one another, such as a Seven that lies over both the
//! Eights that it could go on, and over the Six of its suit.
//!
//! The test gathers all that could ever happen, as if nothing that happens stood in the way of anything
//! else. A card is *bare* if it could be the top of a numbered pile. It can be *parted* from the card
//! under it if it could be lifted and has somewhere to go: a bare host, a space, or its foundation. That
//! makes the card under it bare, or makes a space. Any other card in play is taken to be always
//! at hand. By induction on a real line, each of its moves is among those gathered. So a card that does
//! not get home here never does.
//!
//! The argument needs one deck, and one group of piles that is built on and must be emptied. No other
//! pile may give a run, or take a card, but foundations that are built up from one rank or take whole
//! suits. A whole suit leaves only once each of its cards but the King lies on the next higher, so each
//! must lie there already or be parted from where it lies.

use patience_rules::{Card, PileKind, Suit};

use super::twins::builders;
use crate::{
    engine::{
        State,
        features::{Feature::*, Features},
        plan::Plan,
        slots::Slots,
    },
    model::card_set::CardSet,
};

const COVERED: Features = Features::TURNING
    .and(&[Suits, BaseRank, FaceDown, Runs, RunsNeedRoom, RunsInPieces])
    .and(&[FixedCounts, OnlyRuns, Automatic, Rows, NoTapWithSpaces]);

pub(crate) struct Knots<'a> {
    builders: Slots,
    /// For each card: those that can be put on it, those that it can be put on, and those that can be
    /// lifted with it.
    guests: [CardSet; 52],
    hosts: [CardSet; 52],
    riders: &'a [CardSet; 52],
    for_a_space: CardSet,
    takes_whole_suits: bool,
}

impl<'a> Knots<'a> {
    /// Whether the argument holds.
    pub fn are_proven(plan: &Plan, features: Features, is_ordinary: bool) -> bool {
        let builders = builders(plan);
        let Some(first) = builders.first() else { return false };
        let only_foundations_take = match is_ordinary {
            true => plan.takers.without(plan.of_kind(PileKind::Foundation)) == builders,
            false => plan.takers == builders && plan.every_whole_suit_leaves(),
        };
        features.are_among(COVERED)
            && only_foundations_take
            && builders == plan.of_kind(PileKind::Tableau)
            && builders.into_iter().all(|slot| plan.pile(slot).first == first)
            && builders.without(plan.to_empty).is_empty()
            && plan.run_givers.without(builders).is_empty()
    }

    pub fn of(plan: &'a Plan, is_ordinary: bool) -> Knots<'a> {
        let builders = plan.of_kind(PileKind::Tableau);
        let first = builders.first().unwrap_or(0);
        let guests = Card::ALL.map(|host| plan.candidates(first, Some(host)));
        Knots {
            builders,
            guests,
            hosts: CardSet::reversed(&guests),
            riders: plan.run_candidates(first),
            for_a_space: plan.candidates(first, None),
            takes_whole_suits: !is_ordinary,
        }
    }

    /// Whether the position has a knot.
    pub fn has_one(&self, state: State) -> bool {
        let mut possible = Possible::at_first(self, state);
        while possible.grows() {}
        !possible.on_the_piles.is_within(possible.home)
    }
}

/// How the cards lie, and what has been found possible so far.
struct Possible<'a> {
    knots: &'a Knots<'a>,
    under: [Option<Card>; 52],
    over: [Option<Card>; 52],
    on_the_piles: CardSet,
    face_down: CardSet,
    at_hand: CardSet,
    /// The cards that lie on the next higher one of their suit.
    in_order: CardSet,
    /// The cards that might start a foundation.
    bases: CardSet,

    bare: CardSet,
    liftable: CardSet,
    parted: CardSet,
    home: CardSet,
    /// The cards that have a bare host, and those that have a space.
    hosted: CardSet,
    spaced: CardSet,
}

impl<'a> Possible<'a> {
    fn at_first(knots: &'a Knots<'a>, State { plan, board }: State) -> Possible<'a> {
        let (foundations, none) = (plan.of_kind(PileKind::Foundation), CardSet::NONE);
        let (on_the_piles, home) = (board.cards_of(knots.builders), board.cards_of(foundations));
        let out_of_reach = if foundations.and(plan.givers).is_empty() { home } else { none };
        let bases = match (State { plan, board }).base_rank() {
            Some(rank) => CardSet::of_value(rank.value()),
            None => foundations.first().map_or(none, |first| plan.candidates(first, None)),
        };
        let mut possible = Possible {
            knots,
            under: [None; 52],
            over: [None; 52],
            on_the_piles,
            face_down: none,
            at_hand: on_the_piles.or(out_of_reach).others(),
            in_order: none,
            bases,
            bare: none,
            liftable: none,
            parted: none,
            home,
            hosted: none,
            spaced: none,
        };
        for slot in knots.builders {
            possible.lay_out(board.cards(slot));
            // A card that lies face up under a face-down one can carry that once it has turned.
            let down = board.cards(slot)[..board.face_down(slot)].iter().enumerate();
            let down = down.filter(|&(place, _)| !plan.is_a_buried_face(slot, place));
            possible.face_down = possible.face_down.or(down.map(|(_, &card)| card).collect());
            possible.uncover(board.cards(slot).last().copied());
        }
        // A row is dealt onto whatever is there.
        if plan.features.has(Rows) {
            board
                .cards_of(plan.stock.into_iter().collect())
                .cards()
                .for_each(|it| possible.bare(it));
        }
        possible
    }

    fn lay_out(&mut self, pile: &[Card]) {
        for two in pile.windows(2) {
            let (lower, upper) = (two[0], two[1]);
            self.under[upper.index()] = Some(lower);
            self.over[lower.index()] = Some(upper);
            if CardSet::NONE.with(upper).one_rank_up().contains(lower) {
                self.in_order = self.in_order.with(upper);
            }
        }
    }

    /// Uncovers a card or, with none, a space.
    fn uncover(&mut self, card: Option<Card>) {
        match card {
            Some(card) => self.bare(card),
            None => self.spaced = self.knots.for_a_space,
        }
    }

    fn bare(&mut self, mut card: Card) {
        self.bare = self.bare.with(card);
        self.hosted = self.hosted.or(self.knots.guests[card.index()]);
        // So far down as the cards make a run, they can be lifted with it.
        while !self.liftable.contains(card) {
            self.liftable = self.liftable.with(card);
            let carries_it = |under: &Card| {
                !self.face_down.contains(*under) && self.knots.riders[under.index()].contains(card)
            };
            let Some(under) = self.under[card.index()].filter(carries_it) else { break };
            card = under;
        }
    }

    /// Adds the moves that those so far make possible, and tells whether there were any.
    fn grows(&mut self) -> bool {
        self.send_home();
        let unparted = self.on_the_piles.and(self.parted.others());
        let hosted = unparted.and(self.liftable).and(self.hosted).cards();
        let hosted: CardSet = hosted.filter(|&card| self.has_a_host_elsewhere(card)).collect();
        let parting = unparted.and(self.home.or(self.liftable.and(self.spaced))).or(hosted);
        let placed = self.at_hand.and(self.hosted.or(self.spaced)).and(self.bare.others());

        self.parted = self.parted.or(parting);
        parting.cards().for_each(|card| self.uncover(self.under[card.index()]));
        placed.cards().for_each(|card| self.bare(card));
        parting.or(placed) != CardSet::NONE
    }

    /// Whether a card has a bare host other than those that it would have to carry.
    fn has_a_host_elsewhere(&self, mut card: Card) -> bool {
        let mut hosts = self.knots.hosts[card.index()].and(self.bare);
        while let Some(over) = self.over[card.index()].filter(|&it| !self.parted.contains(it)) {
            hosts = hosts.without(over);
            card = over;
        }
        hosts != CardSet::NONE
    }

    fn send_home(&mut self) {
        if self.knots.takes_whole_suits {
            let kings = CardSet::of_value(13);
            let ready = self.in_order.or(self.parted).or(self.on_the_piles.others()).or(kings);
            let suits = Suit::ALL.map(CardSet::of_suit).into_iter();
            self.home = suits.filter(|suit| suit.is_within(ready)).fold(self.home, CardSet::or);
            return;
        }
        loop {
            let next = self.home.one_rank_up().or(self.home.aces_of_its_kings()).or(self.bases);
            let next = next.and(self.bare.or(self.at_hand));
            if next.is_within(self.home) {
                return;
            }
            self.home = self.home.or(next);
        }
    }
}
