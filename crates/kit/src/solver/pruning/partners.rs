//! Partners: a proof of loss for games like Pyramid, from an easier game that is quickly solved.
//!
//! In the *easier game* every card of the stock and the waste is *at hand* all the time, and none of
//! them has to go. Say that there is one deck, and that cards move only to be turned or discarded.
//! Then a winning line, less its turns and its moves of cards at hand alone, wins the easier game too:
//! the table is the same after each move, and no fewer cards are at hand. So if the easier game is lost,
//! the real one is.
//!
//! No card changes its place on the table, so the cards that are left tell a whole position of the
//! easier game, and what is learnt of one holds for the whole search.

use hashbrown::HashMap;
use patience_rules::Card;
use rustc_hash::FxBuildHasher;

use crate::{
    engine::{
        board::Board,
        features::{Feature::*, Features},
        plan::Plan,
        slots::Slots,
    },
    model::card_set::CardSet,
};

const COVERED: Features =
    Features::TURNING.and(&[Suits, CardClosure, FaceDown, Overlapping, OpenStock, Discard, Pairs]);

/// How many new positions of the easier game one question may try. Later ones go on from there.
const TRIES: usize = 64;
/// What a known position is taken to cost, on every target.
const KNOWN_BYTES: usize = 64;

pub(crate) struct Partners<'a> {
    plan: &'a Plan,
    table: Slots,
    hand: Slots,
    on_the_table: CardSet,
    must_go: CardSet,
    /// The cards that may go without a partner.
    go_alone: CardSet,
    /// For each card on the table, those that lie over it.
    over: [CardSet; 52],
    /// For each card at hand, those at hand with the same partners. One is as good as another, so the
    /// lowest are always taken to be the ones that are left.
    alike: [CardSet; 52],
    /// Whether the table can be cleared, by the cards that are left.
    known: HashMap<CardSet, bool, FxBuildHasher>,
    tries_left: usize,
}

impl<'a> Partners<'a> {
    /// Whether the argument holds.
    pub fn are_proven(plan: &Plan, features: Features) -> bool {
        features.are_among(COVERED) && plan.takers.into_iter().all(|it| plan.discard == Some(it))
    }

    /// For the positions that follow from this one. Gives `None` if the game has no pairs or no stock.
    pub fn of(plan: &'a Plan, board: &Board) -> Option<Partners<'a>> {
        let discard = plan.discard.filter(|_| plan.has_pairs)?;
        let hand: Slots = [plan.stock?].into_iter().chain(plan.waste).collect();
        let table = plan.slots().collect::<Slots>().without(hand.or(Slots::only(discard)));
        let (mut over, mut alike) = ([CardSet::NONE; 52], [CardSet::NONE; 52]);
        for slot in table {
            let mut above: CardSet = board.cards_of(plan.pile(slot).covered_by);
            for &card in board.cards(slot).iter().rev() {
                over[card.index()] = above;
                above = above.with(card);
            }
        }
        for card in board.cards_of(hand).cards() {
            let is_alike = |it: &Card| plan.partners[it.index()] == plan.partners[card.index()];
            alike[card.index()] = board.cards_of(hand).cards().filter(is_alike).collect();
        }
        Some(Partners {
            plan,
            table,
            hand,
            on_the_table: board.cards_of(table),
            must_go: board.cards_of(table.and(plan.to_empty)),
            go_alone: plan.candidates(discard, None),
            over,
            alike,
            known: HashMap::default(),
            tries_left: 0,
        })
    }

    pub fn bytes(&self) -> usize {
        self.known.len() * KNOWN_BYTES
    }

    /// Whether the easier game is found to be lost.
    pub fn are_lacking(&mut self, board: &Board) -> bool {
        let mut left: CardSet = board.cards_of(self.table);
        for card in board.cards_of(self.hand).cards() {
            let lowest = self.alike[card.index()].and(left.others()).cards().next();
            left = left.with(lowest.unwrap_or(card));
        }
        self.tries_left = TRIES;
        self.can_clear(left) == Some(false)
    }

    /// Gives `None` if the tries run out.
    fn can_clear(&mut self, left: CardSet) -> Option<bool> {
        if !left.meets(self.must_go) {
            return Some(true);
        } else if let Some(&answer) = self.known.get(&left) {
            return Some(answer);
        }
        self.tries_left = self.tries_left.checked_sub(1)?;
        let answer = self.has_a_clearing_move(left)?;
        self.known.insert(left, answer);
        Some(answer)
    }

    fn has_a_clearing_move(&mut self, left: CardSet) -> Option<bool> {
        let is_free = |card: &Card| !left.meets(self.over[card.index()]);
        let free: CardSet = left.and(self.on_the_table).cards().filter(is_free).collect();
        let at_hand = left.and(self.on_the_table.others());
        for card in free.cards() {
            let (rest, partners) = (left.without(card), self.plan.partners[card.index()]);
            if self.go_alone.contains(card) && self.can_clear(rest)? {
                return Some(true);
            }
            for partner in partners.and(free).and(rest).cards().chain(partners.and(at_hand).cards())
            {
                let highest = self.alike[partner.index()].and(at_hand).cards().last();
                if highest.is_none_or(|it| it == partner)
                    && self.can_clear(rest.without(partner))?
                {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}
