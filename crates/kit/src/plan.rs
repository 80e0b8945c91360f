//! A game's rules, checked and laid out pile by pile while it compiles.
//!
//! Inside this crate a pile is known by its *slot*: its place, from 0, among all the piles in the
//! order of [`Rules::PILES`].

use core::ops::Range;

use crate::{
    Card, Fit, PileId, PileKind, Piles, Rules, Tap, card_set::CardSet, fit::Test, lift::Reach,
    piles::Dealt, rules::Goal, slots::Slots, tap::Effect,
};

pub(crate) const MAX_PILES: usize = 40;
pub(crate) const MAX_CARDS: usize = 104;
const MAX_GROUPS: usize = 16;
/// Room for every [`PileKind`].
const KINDS: usize = 8;

pub(crate) struct Plan {
    pub decks: u8,
    pub goal: Goal,
    pub groups: &'static [Piles],
    pub stock: Option<usize>,
    pub waste: Option<usize>,
    pub discard: Option<usize>,
    /// The piles that a player can lift from, and those that cards can be put on.
    pub givers: Slots,
    pub takers: Slots,
    /// The piles that must be empty for a win.
    pub to_empty: Slots,
    /// The piles that are refilled.
    pub refilled: Slots,
    piles: [Pile; MAX_PILES],
    count: usize,
    /// For each group, the candidates for each top card by its index, and last for a space.
    candidates: [[CardSet; 53]; MAX_GROUPS],
    /// The slot of each kind and index of pile.
    slots: [[Option<u8>; MAX_PILES]; KINDS],
}

#[derive(Clone, Copy)]
pub(crate) struct Pile {
    pub id: PileId,
    pub rules: &'static Piles,
    /// The slot of the first pile in its group.
    pub first: usize,
    group: usize,
    /// Whether every one of its candidates fits.
    pub is_plain: bool,
    pub dealt: usize,
    /// In a pyramid, its row and its place in the row.
    pub brick: Option<(usize, usize)>,
}

impl Plan {
    /// The plan of a game. Evaluating it at compile time turns each `assert!` into a build error.
    pub const fn of<R: Rules>() -> &'static Plan {
        &const { Plan::new(R::PILES, R::DECKS, R::WIN.0) }
    }

    const fn new(groups: &'static [Piles], decks: u8, goal: Goal) -> Plan {
        assert!(decks == 1 || decks == 2, "DECKS must be 1 or 2");
        assert!(!groups.is_empty(), "PILES must list some piles");
        assert!(groups.len() <= MAX_GROUPS, "PILES may list at most 16 groups");
        let unused = Pile {
            id: PileId::STOCK,
            rules: &groups[0],
            first: 0,
            group: 0,
            is_plain: true,
            dealt: 0,
            brick: None,
        };
        let mut plan = Plan {
            decks,
            goal,
            groups,
            stock: None,
            waste: None,
            discard: None,
            givers: Slots::NONE,
            takers: Slots::NONE,
            to_empty: Slots::NONE,
            refilled: Slots::NONE,
            piles: [unused; MAX_PILES],
            count: 0,
            candidates: [[CardSet::NONE; 53]; MAX_GROUPS],
            slots: [[None; MAX_PILES]; KINDS],
        };
        let mut group = 0;
        while group < groups.len() {
            plan.add(group);
            plan.list_candidates(group);
            group += 1;
        }
        plan.stock = plan.only(PileKind::Stock);
        plan.waste = plan.only(PileKind::Waste);
        plan.discard = plan.only(PileKind::Discard);
        plan.check();
        plan
    }

    const fn list_candidates(&mut self, group: usize) {
        let (rules, mut top) = (&self.groups[group], 0);
        while top < 52 {
            self.candidates[group][top] = rules.takes.candidates(Some(Card::ALL[top]));
            top += 1;
        }
        self.candidates[group][52] = rules.fit_on(None).candidates(None);
    }

    const fn add(&mut self, group: usize) {
        let rules = &self.groups[group];
        let is_plain = rules.takes.is_plain() && rules.space.is_plain();
        assert!(self.count + rules.count as usize <= MAX_PILES, "a game has at most 40 piles");
        let (first, slots) = (self.count, &mut self.slots[rules.kind as usize]);
        let (mut index, mut row, mut in_row) = (0, 0, 0);
        while self.count < first + rules.count as usize {
            while slots[index].is_some() {
                index += 1;
            }
            slots[index] = Some(self.count as u8);
            let dealt = match rules.dealt {
                Dealt::Even(cards) => cards,
                Dealt::Each(cards) => {
                    assert!(
                        cards.len() == rules.count as usize,
                        "dealt_each needs one number a pile"
                    );
                    cards[self.count - first]
                }
            };
            let id = PileId::new(rules.kind, index as u8);
            let brick = if rules.is_pyramid { Some((row, in_row)) } else { None };
            self.piles[self.count] =
                Pile { id, rules, first, group, is_plain, dealt: dealt as usize, brick };
            self.givers.add_if(self.count, rules.gives_cards());
            self.takers.add_if(self.count, rules.takes_cards());
            self.to_empty.add_if(self.count, self.goal.empties(rules.kind));
            self.refilled.add_if(self.count, rules.refill.is_some());
            self.count += 1;
            (row, in_row) = if in_row == row { (row + 1, 0) } else { (row, in_row + 1) };
        }
    }

    const fn only(&self, kind: PileKind) -> Option<usize> {
        let second = self.slot(PileId::new(kind, 1));
        assert!(second.is_none(), "a game has at most one stock, one waste and one discard");
        self.slot(PileId::new(kind, 0))
    }

    const fn check(&self) {
        let (mut slot, mut dealt) = (0, 0);
        while slot < self.count {
            self.check_pile(&self.piles[slot]);
            dealt += self.piles[slot].dealt;
            slot += 1;
        }
        let cards = self.decks as usize * 52;
        assert!(dealt <= cards, "the piles are dealt more cards than the decks hold");
        assert!(dealt == cards || self.stock.is_some(), "cards are left over: add Piles::stock()");
    }

    const fn check_pile(&self, pile: &Pile) {
        let rules = pile.rules;
        let is_stock = matches!(rules.kind, PileKind::Stock);
        let is_discard = matches!(rules.kind, PileKind::Discard);
        assert!(
            !(is_stock || is_discard)
                || (pile.dealt == 0 && !rules.gives_cards() && rules.refill.is_none()),
            "the stock and the discard cannot be dealt to, lifted from or refilled"
        );
        assert!(!is_stock || !rules.takes_cards(), "the stock cannot take cards");
        assert!(!is_discard || rules.space.is_nothing(), "say what the discard takes with takes()");
        assert!(is_discard || rules.pairs.is_nothing(), "pairs() belongs on Piles::discard()");
        assert!(
            !matches!(rules.kind, PileKind::Waste) || !rules.face_down,
            "the waste lies face up"
        );
        assert!(!matches!(rules.at_a_time, Some(0)), "at_a_time() needs at least one card");
        match rules.tap.effect {
            Effect::Turn(cards) => {
                assert!(is_stock && self.waste.is_some(), "Tap::turn needs a stock and a waste");
                assert!(cards > 0, "Tap::turn needs at least one card");
            }
            _ if rules.tap.redeals => panic!("redealing() belongs on Tap::turn"),
            Effect::DealARow => assert!(
                is_stock && self.slot(PileId::tableau(0)).is_some(),
                "Tap::DEAL_A_ROW needs a stock and a tableau"
            ),
            _ => assert!(rules.tap.condition.is_none(), "only the stock's tap takes a condition"),
        }
        if let Some(kind) = rules.refill {
            let Some(source) = self.slot(PileId::new(kind, 0)) else {
                panic!("refilled_from() names a pile that the game lacks")
            };
            assert!(
                matches!(kind, PileKind::Stock | PileKind::Waste | PileKind::Reserve)
                    && self.piles[source].rules.refill.is_none(),
                "refilled_from() needs a stock, waste or reserve that is not refilled itself"
            );
        }
    }

    /// The slot of a pile, if the game has it.
    #[inline]
    pub const fn slot(&self, id: PileId) -> Option<usize> {
        let (kind, index) = (id.kind as usize, id.index as usize);
        if kind >= KINDS || index >= MAX_PILES {
            return None;
        }
        match self.slots[kind][index] {
            Some(slot) => Some(slot as usize),
            None => None,
        }
    }

    #[inline]
    pub fn slots(&self) -> Range<usize> {
        0..self.count
    }

    /// The piles, by slot.
    #[inline]
    pub fn piles(&self) -> &[Pile] {
        &self.piles[..self.count]
    }

    #[inline]
    pub fn pile(&self, slot: usize) -> &Pile {
        &self.piles[slot]
    }

    /// The cards that might be put on a pile with this top, or with none in sight.
    #[inline]
    pub fn candidates(&self, slot: usize, top: Option<Card>) -> CardSet {
        self.candidates[self.piles[slot].group][top.map_or(52, Card::index)]
    }

    /// What a tap on the stock does.
    #[inline]
    pub fn stock_tap(&self) -> &'static Tap {
        self.stock.map_or(&Tap::NOTHING, |stock| &self.piles[stock].rules.tap)
    }

    /// Which two cards leave the game together.
    #[inline]
    pub fn pairs(&self) -> Option<&'static Fit> {
        self.discard.map(|slot| &self.piles[slot].rules.pairs).filter(|fit| !fit.is_nothing())
    }

    /// The slot that refills this one.
    pub fn refill_of(&self, slot: usize) -> Option<usize> {
        self.slot(PileId::new(self.piles[slot].rules.refill?, 0))
    }

    /// Whether a tap on the stock puts cards on this pile, fit or not.
    pub fn is_fed(&self, slot: usize) -> bool {
        match self.stock_tap().effect {
            Effect::Turn(_) => self.waste == Some(slot),
            Effect::DealARow => self.piles[slot].id.kind == PileKind::Tableau,
            Effect::Nothing | Effect::SendTo(_) => false,
        }
    }

    /// Whether a card may ever come to lie on another in this pile by a player's move: put there
    /// because it fits, or carried there inside a run.
    pub fn can_be_built(&self, slot: usize, card: Card, under: Option<Card>) -> bool {
        let rules = self.piles[slot].rules;
        let in_a_run = |group: &Piles| matches!(group.lift.reach, Reach::Run(fit) if fit.holds(card, under, None));
        match under {
            None => rules.space.holds(card, None, None),
            Some(_) => {
                let takes_runs = rules.takes_cards() && rules.at_a_time != Some(1);
                rules.takes.holds(card, under, None)
                    || (takes_runs && self.groups.iter().any(in_a_run))
            }
        }
    }

    /// Whether any fit of the game has a part of some sort.
    pub fn any_fit(&self, is_sort: fn(&Test) -> bool) -> bool {
        self.groups.iter().any(|group| {
            let run = if let Reach::Run(fit) = group.lift.reach { fit } else { Fit::NOTHING };
            [group.takes, group.space, group.pairs, run].iter().any(|fit| fit.has(is_sort))
        })
    }

    /// Whether some rule is a closure that looks at the whole table, and so might depend on anything.
    pub fn looks_at_the_table(&self) -> bool {
        let has_condition =
            |group: &Piles| group.lift.condition.is_some() || group.tap.condition.is_some();
        matches!(self.goal, Goal::When(_))
            || self.groups.iter().any(has_condition)
            || self.any_fit(|test| matches!(test, Test::Table(..)))
    }

    pub fn suits_matter(&self) -> bool {
        self.looks_at_the_table()
            || self.any_fit(|test| {
                matches!(
                    test,
                    Test::SameSuit | Test::SameColor | Test::OtherColor | Test::Cards(..)
                )
            })
    }
}
