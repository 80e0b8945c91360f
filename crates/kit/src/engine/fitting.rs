//! Whether a fit holds on the table, and which part of it is to blame if not.

use patience_rules::{Card, PileKind, Rank};

use super::{State, plan::Pile, slots::Slots};
use crate::model::{
    card_set::CardSet,
    fit::{Fit, Joint, Test, Tree},
    sight::Sight,
};

/// What a fit is asked about: so many cards, with `card` the lowest, go from one slot to another.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub card: Card,
    pub under: Option<Card>,
    pub from: usize,
    pub count: usize,
    pub to: usize,
}

/// Whether a fit holds, if the two piles alone settle that, whatever the cards.
pub(super) fn by_route(fit: Tree, from: &Pile, to: &Pile) -> Option<bool> {
    let parts = || fit.parts().map(|part| by_route(part, from, to));
    let is_one_group = from.group == to.group;
    match *fit.root() {
        Test::Always => Some(true),
        Test::Never => Some(false),
        Test::ComesFrom(kind) => Some(from.id.kind == kind),
        Test::Touching => {
            let ((row, edge), (its_row, its_edge)) = (from.point, to.point);
            Some(is_one_group && row.abs_diff(its_row) <= 1 && edge.abs_diff(its_edge) <= 2)
        }
        Test::Ahead(places) => {
            Some(is_one_group && i16::from(from.id.index) + places == i16::from(to.id.index))
        }
        Test::Join(Joint::Not, _) => by_route(fit.inner(), from, to).map(|holds| !holds),
        Test::Join(Joint::All, _) if parts().any(|part| part == Some(false)) => Some(false),
        Test::Join(Joint::Any, _) if parts().all(|part| part == Some(false)) => Some(false),
        _ => None,
    }
}

impl State<'_> {
    #[inline]
    pub(crate) fn fits(&self, fit: &Fit, placing: Placing) -> bool {
        self.holds(fit.tree(), placing)
    }

    /// Whether a condition holds for a pile's top card. Where none is in sight, only tests of the
    /// table mean anything.
    #[inline]
    pub(crate) fn allows(&self, condition: &Fit, slot: usize) -> bool {
        condition.is_any() || {
            let card = self.board.top(slot).unwrap_or(Card::ALL[0]);
            self.fits(condition, Placing { card, under: None, from: slot, count: 1, to: slot })
        }
    }

    pub(super) fn holds(&self, tree: Tree, placing: Placing) -> bool {
        let State { plan, board } = *self;
        let Placing { card, under, from, count, to } = placing;
        let on = |under: Card| self.holds(tree.inner(), Placing { under: Some(under), ..placing });
        match *tree.root() {
            Test::Join(Joint::All, _) => tree.parts().all(|part| self.holds(part, placing)),
            Test::Join(Joint::Any, _) => tree.parts().any(|part| self.holds(part, placing)),
            Test::Join(Joint::Not, _) => !self.holds(tree.inner(), placing),
            Test::Join(Joint::AfterNeighbor, _) => {
                plan.left_of(to).and_then(|left| board.top(left)).is_some_and(on)
            }
            Test::Join(Joint::BeforeNeighbor, _) => {
                plan.right_of(to).and_then(|right| board.top(right)).is_some_and(on)
            }
            Test::Join(Joint::AtDepth(depth), _) => {
                board.shown(to).iter().rev().nth(usize::from(depth) - 1).copied().is_some_and(on)
            }
            Test::Join(Joint::OnBase, _) => board.shown(to).first().copied().is_some_and(on),
            Test::Join(Joint::AmongPrevious, _) => {
                plan.pile(to).first == to || board.shown(to - 1).iter().copied().any(on)
            }
            Test::Join(Joint::Run, _) => board
                .cards(from)
                .windows(2)
                .rev()
                .take(count - 1)
                .all(|two| tree.inner().may_hold(two[1], Some(two[0]))),
            Test::Base { below } => self
                .base_rank()
                .is_none_or(|base| (card.rank().value() + below) % 13 == base.value() % 13),
            Test::ChosenWay => {
                let goes =
                    |by| under.is_some_and(|it| CardSet::of_step(it, by, true).contains(card));
                self.chosen_way().map_or(goes(1) || goes(-1), goes)
            }
            Test::Outranked => card.rank() != Rank::Ace && self.is_outranked(card),
            Test::ComesFrom(_) | Test::Touching | Test::Ahead(_) => {
                by_route(tree, plan.pile(from), plan.pile(to)) == Some(true)
            }
            Test::WholePile => count == board.height(from),
            Test::SingleCard => count == 1,
            Test::OntoASpace => board.height(to) == 0,
            Test::FirstInRow => plan.left_of(to).is_none(),
            Test::AtMost(kind, cards) => self.cards_in(plan.of_kind(kind)) <= cards.into(),
            Test::HasASpace(kind) => !board.spaces(plan.of_kind(kind)).is_empty(),
            Test::Table(_, fits) => fits(card, plan.id(to), &Sight(self)),
            _ => tree.may_hold(card, under),
        }
    }

    /// The number of the node to blame for a fit that does not hold. A person would name a wrong suit
    /// before a wrong rank, since the card has no business on that pile at all.
    pub(crate) fn culprit(&self, fit: &Fit, placing: Placing) -> u8 {
        let nodes = fit.tree().0;
        let mut blamed: Option<Tree> = None;
        fit.tree().visit_demands(&mut |part| {
            let comes_first = blamed.is_none() || matches!(part.root(), Test::SameSuit);
            if comes_first && !self.holds(part, placing) {
                blamed = Some(part);
            }
        });
        let is_blamed = |node: &Test| blamed.is_some_and(|part| core::ptr::eq(part.root(), node));
        nodes.iter().position(is_blamed).unwrap_or(0) as u8
    }

    #[inline]
    pub(crate) fn cards_in(&self, piles: Slots) -> usize {
        piles.into_iter().map(|slot| self.board.height(slot)).sum()
    }

    /// How many more cards a pile holds.
    #[cfg(feature = "solver")]
    pub(crate) fn capacity_left(&self, slot: usize) -> usize {
        let holds = self.plan.group(slot).holds.map_or(usize::MAX, usize::from);
        holds.saturating_sub(self.board.height(slot))
    }

    /// The rank that the foundations start with, once one has a card.
    pub(crate) fn base_rank(&self) -> Option<Rank> {
        let mut foundations = self.plan.of_kind(PileKind::Foundation).into_iter();
        foundations.find_map(|slot| self.board.shown(slot).first()).map(|card| card.rank())
    }

    /// Whether the player has yet to choose the base rank.
    #[inline]
    pub(crate) fn awaits_the_base(&self) -> bool {
        !self.plan.base_givers.is_empty() && self.base_rank().is_none()
    }

    /// 1 if the foundations are built up and -1 if down, once one has two cards.
    fn chosen_way(&self) -> Option<i8> {
        let mut foundations = self.plan.of_kind(PileKind::Foundation).into_iter();
        let &[first, second] = foundations.find_map(|slot| self.board.shown(slot).first_chunk())?;
        Some(if CardSet::of_step(first, 1, true).contains(second) { 1 } else { -1 })
    }

    /// Whether a numbered pile has a higher card of this one's suit on top. Aces are high.
    fn is_outranked(&self, card: Card) -> bool {
        let tableau = self.plan.of_kind(PileKind::Tableau).into_iter();
        tableau.filter_map(|slot| self.board.top(slot)).any(|top| {
            top.suit() == card.suit() && (top.rank() > card.rank() || top.rank() == Rank::Ace)
        })
    }
}
