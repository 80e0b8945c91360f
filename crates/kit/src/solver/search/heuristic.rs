//! The heuristic: an estimate of how far a position is from a win. It steers the search, and proves nothing.

use alloc::rc::Rc;
use core::hint::select_unpredictable;

use patience_rules::{Card, PileKind};

use super::{
    choices::{Choice, Home, Made},
    departures::{self, Departures, KeptDepartures},
    space::{cards_left, finished_run},
    weights::{Weights, is_won_by_sorting},
};
use crate::{
    engine::{State, board::Board, plan::Plan, safe::relation, slots::Slots},
    model::{
        MAX_CARDS, MAX_PILES,
        card_set::CardSet,
        tap::{Effect, Redeals},
        win::Goal,
    },
    solver::pruning::Pruning,
};

pub(crate) struct Heuristic<'a> {
    plan: &'a Plan,
    weights: Weights,
    /// Whether any weight depends on which cards a pile holds.
    looks_at_cards: bool,
    /// The order in which cards leave. Where that changes with the foundations, the second is used.
    departures: Departures,
    changing_departures: Option<KeptDepartures>,
    /// For each card: those that share a foundation with it, its guests on the table, and its hosts.
    of_its_suit: [CardSet; 52],
    guests: [CardSet; 52],
    hosts: [CardSet; 52],
    /// For each card, those that lie on it in a finished run.
    followers: [CardSet; 52],
    /// The piles that add to the estimate.
    counted: Slots,
    /// The piles between which a carry can be estimated without making it.
    plain: Slots,
    stages: Stages,
}

/// What tells the stages of a search apart. It takes from each stage in turn.
#[derive(Clone, Copy)]
enum Stages {
    /// What is left of the stock, or else the redeals.
    Stock,
    /// The passes that are left, each cut into so many parts. Otherwise the search would run through
    /// the stock for the first card that looks good.
    PartsOfPasses(usize),
    /// The cards that are left, in a game where each move clears some.
    Cards,
}

impl Stages {
    fn of(pruning: &Pruning) -> Stages {
        let plan = pruning.plan;
        let builds = pruning.is_ordinary || departures::have_an_order(plan);
        let sorts = is_won_by_sorting(plan) || matches!(plan.goal(), Goal::InOrder);
        match plan.redeals {
            Redeals::Counted(redeals) if builds && plan.waste.is_some() => {
                Stages::PartsOfPasses((120 / (usize::from(redeals) + 1)).clamp(1, 24))
            }
            _ if !builds && !sorts && plan.stock.is_none() => Stages::Cards,
            _ => Stages::Stock,
        }
    }
}

/// What each pile of a position adds to its estimate, and the sum.
pub(crate) struct Shares {
    piles: [Stack; MAX_PILES],
    /// For each card of a numbered pile, by its place on the board, the share of the pile up to it.
    up_to: [u16; MAX_CARDS],
    sum: usize,
    next: CardSet,
    /// The piles that are empty, and would take any card.
    spaces: Slots,
    /// The order in which cards leave, if it is this position's own.
    departures: Option<Rc<Departures>>,
}

/// A pile's share and, for a numbered pile, all that the share of one more card depends on.
#[derive(Clone, Copy)]
struct Stack {
    cards: CardSet,
    share: u16,
    /// What a card adds for the cards below it that a foundation would take.
    over_the_next: u16,
    top: Option<Card>,
}

impl Stack {
    const EMPTY: Stack = Stack { cards: CardSet::NONE, share: 0, over_the_next: 0, top: None };
}

/// The cards that a foundation would take, and for each card those that must leave sooner.
#[derive(Clone, Copy)]
struct Order<'a> {
    next: CardSet,
    sooner: &'a [CardSet; 52],
}

/// How much is left of a stock that is used up, or else how many redeals.
#[inline]
pub(crate) fn stage(plan: &Plan, board: &Board) -> usize {
    match (plan.redeals, plan.effect, plan.stock) {
        (Redeals::None, Effect::Turn(_) | Effect::DealTo(_), Some(stock)) => board.height(stock),
        (_, Effect::Nothing, Some(stock)) if plan.givers.has(stock) => board.height(stock),
        _ => board.redeals.into(),
    }
}

#[inline]
fn when(holds: bool, weight: u8) -> u16 {
    u16::from(holds) * u16::from(weight)
}

impl<'a> Heuristic<'a> {
    pub fn new(pruning: &Pruning<'a>, start: &Board, weights: Weights) -> Heuristic<'a> {
        let plan = pruning.plan;
        let base = pruning
            .state(start)
            .base_rank()
            .filter(|_| pruning.is_ordinary)
            .map_or(1, |rank| rank.value());
        let tableau = plan.of_kind(PileKind::Tableau).first();
        let guests = Card::ALL
            .map(|host| tableau.map_or(CardSet::NONE, |it| plan.candidates(it, Some(host))));
        let has_plain_carries = matches!(plan.goal(), Goal::Empty(_))
            && !plan.has_follow_ups
            && pruning.loners.is_none()
            && weights.strangers == 0;
        let plain = plan.of_kind(PileKind::Tableau).or(plan.of_kind(PileKind::Cell));
        Heuristic {
            plan,
            weights,
            looks_at_cards: weights.unbuilt > 0,
            departures: Departures::upward_from(base),
            changing_departures: (!pruning.is_ordinary && departures::have_an_order(plan))
                .then(KeptDepartures::default),
            of_its_suit: Card::ALL.map(|card| CardSet::of_suit(card.suit())),
            guests,
            hosts: CardSet::reversed(&guests),
            followers: match finished_run(plan).filter(|_| weights.built_loosely > 0) {
                Some(fit) => relation(fit),
                None => guests,
            },
            counted: plan.slots().collect::<Slots>().without(plan.out_of_play()),
            plain: if has_plain_carries { plain.and(plan.to_empty) } else { Slots::NONE },
            stages: Stages::of(pruning),
        }
    }

    pub fn bytes(&self) -> usize {
        self.changing_departures.as_ref().map_or(0, KeptDepartures::bytes)
    }

    /// The stage of the search that a position belongs to.
    #[inline]
    pub fn stage(&self, board: &Board) -> usize {
        let plan = self.plan;
        match self.stages {
            Stages::Stock => stage(plan, board),
            Stages::Cards => State { plan, board }.cards_in(plan.to_empty),
            Stages::PartsOfPasses(parts) => {
                let [stock, waste] =
                    [plan.stock, plan.waste].map(|slot| slot.map_or(0, |it| board.height(it)));
                usize::from(board.redeals) * (parts + 1) + stock * parts / (stock + waste).max(1)
            }
        }
    }

    /// The estimate of a position, pile by pile. `next` are the cards that a foundation would take.
    pub fn shares(&self, board: &Board, next: CardSet) -> Shares {
        let state = State { plan: self.plan, board };
        let departures = self.changing_departures.as_ref().map(|kept| kept.of(state));
        let mut shares = Shares {
            piles: [Stack::EMPTY; MAX_PILES],
            up_to: [0; MAX_CARDS],
            sum: self.of_the_whole(board),
            next,
            spaces: self.spaces(board),
            departures,
        };
        let order = self.order(&shares.departures, next);
        for slot in self.counted {
            let up_to = &mut shares.up_to[board.start(slot)..];
            shares.piles[slot] = match self.plan.id(slot).kind {
                PileKind::Tableau => self.stack(board, slot, order, |place, it| up_to[place] = it),
                _ => Stack { share: self.share(board, slot, order), ..Stack::EMPTY },
            };
            shares.sum += usize::from(shares.piles[slot].share);
        }
        shares
    }

    /// The sum alone.
    pub fn estimate(&self, board: &Board, next: CardSet) -> usize {
        let state = State { plan: self.plan, board };
        let departures = self.changing_departures.as_ref().map(|kept| kept.of(state));
        let order = self.order(&departures, next);
        let shares = self.counted.into_iter().map(|slot| self.share(board, slot, order));
        let whole = self.of_the_whole(board) + self.crowding(self.spaces(board));
        shares.map(usize::from).sum::<usize>() + whole
    }

    /// The estimate after a choice, if that is a plain carry: one that turns up no card, leads to no
    /// other move, and cannot win. Most choices are, and are never made.
    #[inline]
    pub fn after_a_plain_carry(
        &self,
        before: &Shares,
        board: &Board,
        home: Home,
        choice: Choice,
    ) -> Option<usize> {
        let (from, count, to) = choice.legal.as_carry()?;
        if choice.turns > 0 || choice.then_home || !self.plain.has(from) || !self.plain.has(to) {
            return None;
        }
        let (stay, lifted) = board.cards(from).split_at(board.height(from) - count);
        let is_safe = |card: &Card| home.safe.contains(*card);
        if stay.last().is_some_and(|top| board.face_down(from) == stay.len() || is_safe(top)) {
            return None;
        }
        let is_a_cell = |slot: usize| self.plan.id(slot).kind == PileKind::Cell;
        let in_a_cell = u16::from(self.weights.in_a_cell);
        let left = match stay.len() {
            cards if cards == 0 || is_a_cell(from) => in_a_cell * cards as u16,
            cards => before.up_to[board.start(from) + cards - 1],
        };
        let mut target = before.piles[to];
        if is_a_cell(to) {
            target.share += in_a_cell * count as u16;
        } else {
            let order = self.order(&before.departures, home.progress.next);
            lifted.iter().for_each(|&card| self.put(&mut target, card, true, order));
        }
        let [old_from, old_to] = [from, to].map(|slot| usize::from(before.piles[slot].share));
        let mut spaces = before.spaces.without(Slots::only(to));
        spaces.add_if(from, stay.is_empty());
        let piles = before.sum - old_from - old_to + usize::from(left) + usize::from(target.share);
        Some(piles + self.crowding(spaces))
    }

    /// The estimate of a position that differs from another in some piles.
    #[inline]
    pub fn after(&self, before: &Shares, board: &Board, made: Made) -> usize {
        let (mut changed, next) = (made.changed, made.home.progress.next);
        // With two decks the order is slow to work out, and the old one is nearly right.
        let needs_a_new_order = self.changing_departures.is_some()
            && self.plan.rules.decks == 1
            && !changed.and(self.plan.of_kind(PileKind::Foundation)).is_empty();
        if needs_a_new_order
            || self.weights.strangers > 0
            || matches!(self.plan.goal(), Goal::InOrder)
        {
            return self.estimate(board, next);
        }
        if next != before.next {
            let turnover = next.or(before.next).and(next.and(before.next).others());
            for slot in self.counted {
                changed.add_if(slot, before.piles[slot].cards.meets(turnover));
            }
        }
        let order = self.order(&before.departures, next);
        let change = |sum: usize, slot: usize| {
            sum + usize::from(self.share(board, slot, order))
                - usize::from(before.piles[slot].share)
        };
        changed.and(self.counted).into_iter().fold(before.sum, change)
            + self.crowding(self.spaces(board))
    }

    #[inline]
    fn order<'b>(&'b self, own: &'b Option<Rc<Departures>>, next: CardSet) -> Order<'b> {
        match own {
            Some(own) => Order { next: own.next, sooner: &own.sooner },
            None => Order { next, sooner: &self.departures.sooner },
        }
    }

    /// The empty piles that give room, if that has any weight.
    #[inline]
    fn spaces(&self, board: &Board) -> Slots {
        match self.weights.no_room {
            0 => Slots::NONE,
            _ => board.spaces(self.plan.open_cells.or(self.plan.open_piles)),
        }
    }

    /// What a lack of room adds. The first free cell or space is worth the most.
    #[inline]
    fn crowding(&self, spaces: Slots) -> usize {
        match self.weights.no_room {
            0 => 0,
            weight => usize::from(weight) / self.plan.room(spaces),
        }
    }

    /// What no one pile accounts for.
    #[inline]
    fn of_the_whole(&self, board: &Board) -> usize {
        self.out_of_order(board) + self.strangers(board)
    }

    /// What the pairs of top cards add that cannot go one on the other.
    fn strangers(&self, board: &Board) -> usize {
        if self.weights.strangers == 0 {
            return 0;
        }
        let tops: CardSet = self.counted.into_iter().filter_map(|slot| board.top(slot)).collect();
        let strangers = tops.indexes().map(|card| tops.and(self.guests[card].others()).len());
        usize::from(self.weights.strangers) * strangers.sum::<u32>() as usize / 4
    }

    /// In a game that is won by arrangement, what the cards that are not yet in order add.
    fn out_of_order(&self, board: &Board) -> usize {
        let Goal::InOrder = self.plan.goal() else { return 0 };
        4 * cards_left(State { plan: self.plan, board })
    }

    #[inline]
    fn share(&self, board: &Board, slot: usize, order: Order) -> u16 {
        let (weights, cards) = (&self.weights, board.cards(slot));
        let each = match self.plan.id(slot).kind {
            _ if cards.is_empty() => 0,
            PileKind::Tableau => return self.stack(board, slot, order, |_, _| {}).share,
            _ if !self.plan.to_empty.has(slot) => 0,
            PileKind::Cell => weights.in_a_cell,
            PileKind::Waste => return self.share_of_a_waste(cards, order),
            PileKind::Stock => weights.in_the_stock,
            _ => weights.in_a_reserve,
        };
        u16::from(each) * cards.len() as u16
    }

    fn share_of_a_waste(&self, cards: &[Card], order: Order) -> u16 {
        let (weights, mut below) = (&self.weights, CardSet::NONE);
        let mut share = u16::from(weights.in_the_waste) * cards.len() as u16;
        if weights.buries_its_suit == 0 {
            return share;
        }
        for &card in cards {
            let sooner = order.sooner[card.index()].and(below);
            share += when(sooner.meets(self.of_its_suit[card.index()]), weights.buries_its_suit);
            below = below.with(card);
        }
        share
    }

    /// Gives the whole pile, and tells `note` the share of each part that starts from its base.
    #[inline]
    fn stack(
        &self,
        board: &Board,
        slot: usize,
        order: Order,
        mut note: impl FnMut(usize, u16),
    ) -> Stack {
        let (mut stack, face_down) = (Stack::EMPTY, board.face_down(slot));
        stack.share = u16::from(self.weights.face_down) * face_down as u16;
        for (place, &card) in board.cards(slot).iter().enumerate() {
            self.put(&mut stack, card, place > face_down, order);
            note(place, stack.share);
        }
        stack
    }

    /// Adds a card to a numbered pile. `is_on_a_face` is whether the one under it lies face up.
    #[inline(always)]
    fn put(&self, stack: &mut Stack, card: Card, is_on_a_face: bool, order: Order) {
        let (weights, below) = (&self.weights, stack.cards);
        let mut share = u16::from(weights.card);
        match stack.top {
            None => share += u16::from(weights.no_space),
            Some(_) if !self.looks_at_cards => {}
            Some(under) => {
                let sooner = order.sooner[card.index()].and(below);
                let of_its_suit = self.of_its_suit[card.index()];
                stack.over_the_next += when(order.next.contains(under), weights.over_the_next);
                share += stack.over_the_next;
                share += when(sooner.meets(of_its_suit), weights.over_its_suit);
                if weights.over_each_lower > 0 {
                    share += u16::from(weights.over_each_lower) * sooner.len() as u16;
                }
                let if_built = when(sooner != CardSet::NONE, weights.built_over_a_lower)
                    + when(!self.followers[under.index()].contains(card), weights.built_loosely);
                let if_unbuilt = u16::from(weights.unbuilt)
                    + when(sooner != CardSet::NONE, weights.over_a_lower)
                    + when(self.hosts[card.index()].is_within(below), weights.over_its_hosts);
                let is_built = is_on_a_face & self.guests[under.index()].contains(card);
                share += select_unpredictable(is_built, if_built, if_unbuilt);
            }
        }
        stack.share = stack.share.saturating_add(share);
        stack.cards = below.with(card);
        stack.top = Some(card);
    }
}
