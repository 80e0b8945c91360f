//! Deals a pack to the piles.

use alloc::{collections::VecDeque, vec, vec::Vec};

use patience_rules::{Card, Pack, PileKind, Rank, Seed};

use super::{
    board::Board,
    plan::{Plan, pysol_place},
    play::Hand,
    slots::Slots,
};
use crate::model::{
    card_set::CardSet,
    dealing::{Act, Dealing, Manner, Until},
    piles::Facing,
};

/// Deals by these steps, and then as usual. The pack must be of the right size. `is_first_deck`
/// tells twins apart as PySolFC does, for each card in the order that it is drawn.
pub(crate) fn deal(plan: &Plan, steps: &[Dealing], pack: &Pack, is_first_deck: &[bool]) -> Board {
    let drawn = |(place, card)| {
        Some(Drawn {
            card: plan.in_the_pack(card)?,
            is_preferred: is_first_deck.get(place) == Some(&true),
        })
    };
    let mut dealer = Dealer {
        plan,
        pack: pack.draw().enumerate().filter_map(drawn).collect(),
        piles: vec![Vec::new(); plan.slots().len()],
        placed: Slots::NONE,
        is_finished: vec![false; plan.slots().len()],
    };
    steps.iter().for_each(|step| dealer.act(&step.0));
    for group in plan.piles().chunk_by(|a, b| a.first == b.first) {
        let slots = (group[0].first..).take(group.len());
        let heights = Vec::from_iter(slots.map(|slot| (slot, dealer.height(slot))));
        dealer.rounds(&heights, Manner::Plain);
    }
    let Dealer { pack: rest, mut piles, placed, .. } = dealer;
    // Only steps that fall short leave cards over without a stock, and no card may be lost.
    let last_resort = plan.stock.or(plan.of_kind(PileKind::Tableau).first()).unwrap_or(0);
    piles[last_resort].extend(rest.into_iter().rev().map(|drawn| drawn.card));
    let facing = piles.iter().enumerate().map(|(slot, cards)| {
        let face_down = match plan.group(slot).facing {
            _ if plan.stock == Some(slot) => cards.len(),
            Facing::Usual | Facing::Each(_) => plan.pile(slot).face_down,
            // A pile that the deal has left short keeps to its rows.
            Facing::Alternate => {
                let down = plan.pile(slot).face_down.min(cards.len());
                down - usize::from(down > 0 && plan.is_a_buried_face(slot, down - 1))
            }
            _ => plan.pile(slot).face_down + usize::from(placed.has(slot)),
        };
        (face_down.min(cards.len()), cards.as_slice())
    });
    let mut board = Board::new(facing);
    board.redeals = plan.redeals_at_first().unwrap_or(0);
    board.draws = plan.draws_at_first().unwrap_or(0);
    if plan.shuffles() {
        board.seed = Seed::of(pack);
    }
    let mut hand = Hand::unwatched(plan, &mut board);
    plan.slots().for_each(|slot| hand.uncover(slot));
    hand.follow_up();
    board
}

#[derive(Clone, Copy)]
struct Drawn {
    card: Card,
    /// Whether it is picked out before its twin.
    is_preferred: bool,
}

struct Dealer<'a> {
    plan: &'a Plan,
    /// The next card comes first.
    pack: VecDeque<Drawn>,
    piles: Vec<Vec<Card>>,
    /// The piles that have been started with a card that was picked out.
    placed: Slots,
    /// The piles that get no more cards, though they may be short.
    is_finished: Vec<bool>,
}

impl Dealer<'_> {
    fn act(&mut self, act: &Act) {
        let tableau = self.plan.of_kind(PileKind::Tableau);
        match *act {
            Act::Rounds { kind, until, leftward, manner } => {
                let height = |(place, slot): (usize, usize)| match until {
                    Until::Full => (slot, self.height(slot)),
                    Until::OneShort => (slot, self.height(slot).saturating_sub(1)),
                    Until::Each(heights) => (slot, heights.cycled(place).into()),
                };
                let piles = self.plan.of_kind(kind).into_iter().enumerate();
                let mut heights: Vec<_> = piles.map(height).collect();
                if leftward {
                    heights.reverse();
                }
                self.rounds(&heights, manner);
            }
            Act::TakeOut(cards) => self.take_out(cards),
            Act::TakeOutFirstRank => {
                let value = self.pack.front().map_or(0, |next| next.card.rank().value());
                self.take_out(CardSet::of_value(value));
            }
            Act::ToFoundations(cards) => (0..cards).for_each(|_| self.start_a_foundation()),
            Act::Place(kind, cards) => cards.as_slice().iter().for_each(|&it| self.place(kind, it)),
            Act::SplitAt(rank) => self.split_at(rank),
            Act::Reverse => self.pack.make_contiguous().reverse(),
            Act::Sink(rank) => tableau.into_iter().for_each(|it| sink(&mut self.piles[it], rank)),
            Act::Remove(rank) => {
                self.pack.retain(|drawn| drawn.card.rank() != rank);
                self.take_off(self.plan.slots(), rank);
            }
            Act::MoveToSpaces(rank) => {
                let spaces =
                    Vec::from_iter(tableau.into_iter().filter(|&it| self.piles[it].is_empty()));
                let mut cards = self.take_off(tableau.into_iter(), rank).into_iter();
                spaces.into_iter().for_each(|slot| self.piles[slot].extend(cards.next()));
                self.pack.extend(cards.map(|card| Drawn { card, is_preferred: false }));
            }
        }
    }

    /// How many cards a pile is to have.
    fn height(&self, slot: usize) -> usize {
        self.plan.pile(slot).dealt + usize::from(self.placed.has(slot))
    }

    fn deal_one(&mut self, slot: usize) {
        self.piles[slot].extend(self.pack.pop_front().map(|drawn| drawn.card));
    }

    /// Deals to these slots in turn, until each has its height or the pack runs out.
    fn rounds(&mut self, heights: &[(usize, usize)], manner: Manner) {
        let wanted = |&(slot, height): &(usize, usize)| match self.is_finished[slot] {
            true => (slot, 0),
            false => (slot, height.saturating_sub(self.piles[slot].len())),
        };
        let wanted: Vec<(usize, usize)> = heights.iter().map(wanted).collect();
        if manner == Manner::WithoutRepeats {
            for (slot, cards) in wanted {
                (0..cards).for_each(|_| self.deal_a_new_rank(slot));
            }
            return;
        }
        for round in 0..wanted.iter().map(|&(_, cards)| cards).max().unwrap_or(0) {
            for &(slot, _) in wanted.iter().filter(|&&(_, cards)| round < cards) {
                match manner {
                    Manner::PlayingUp { only, is_replaced } => {
                        self.play_up(slot, only, is_replaced)
                    }
                    _ => self.deal_one(slot),
                }
            }
        }
    }

    fn deal_a_new_rank(&mut self, slot: usize) {
        let is_new = |next: &Drawn| self.piles[slot].iter().all(|it| it.rank() != next.card.rank());
        let passed_over = self.pack.iter().position(is_new).unwrap_or(0);
        self.pack.rotate_left(passed_over);
        self.deal_one(slot);
    }

    /// Deals a card to a pile, unless it is one of these and a foundation takes it.
    fn play_up(&mut self, slot: usize, only: CardSet, is_replaced: bool) {
        while let Some(home) = self.foundation_for_the_next(only) {
            self.deal_one(home);
            if !is_replaced {
                self.is_finished[slot] = true;
                return;
            }
        }
        self.deal_one(slot);
    }

    fn foundation_for_the_next(&self, only: CardSet) -> Option<usize> {
        let card = Some(self.pack.front()?.card).filter(|&card| only.contains(card))?;
        let takes = |&slot: &usize| {
            let (pile, group) = (&self.piles[slot], self.plan.group(slot));
            self.plan.candidates(slot, pile.last().copied()).contains(card)
                && group.holds.is_none_or(|most| pile.len() < most.into())
        };
        self.plan.of_kind(PileKind::Foundation).into_iter().find(takes)
    }

    fn take_out(&mut self, cards: CardSet) {
        let (taken, rest): (Vec<_>, Vec<_>) =
            self.pack.drain(..).partition(|drawn| cards.contains(drawn.card));
        self.pack.extend(taken.into_iter().chain(rest));
    }

    /// Takes the cards of a rank off some piles, which are not dealt others in their place.
    fn take_off(&mut self, slots: impl Iterator<Item = usize>, rank: Rank) -> Vec<Card> {
        let mut taken = Vec::new();
        for slot in slots {
            let before = taken.len();
            taken.extend(self.piles[slot].extract_if(.., |card| card.rank() == rank));
            self.is_finished[slot] |= taken.len() > before;
        }
        taken
    }

    /// Picks out the one of these cards that would be dealt last.
    fn place(&mut self, kind: PileKind, cards: CardSet) {
        let fitting = (0..self.pack.len()).filter(|&place| cards.contains(self.pack[place].card));
        let place = fitting.max_by_key(|&place| self.pack[place].is_preferred);
        let slot = self.plan.of_kind(kind).into_iter().find(|&slot| self.piles[slot].is_empty());
        if let Some((place, slot)) = place.zip(slot) {
            self.piles[slot].extend(self.pack.remove(place).map(|drawn| drawn.card));
            self.placed.add_if(slot, true);
        }
    }

    fn split_at(&mut self, rank: Rank) {
        let tableau = self.plan.of_kind(PileKind::Tableau);
        let lacking = |slot: usize| self.height(slot).saturating_sub(self.piles[slot].len());
        let cards: usize = tableau.into_iter().map(lacking).sum();
        let mut piles = tableau.into_iter();
        let Some(mut slot) = piles.next() else { return };
        for _ in 0..cards {
            let is_a_marker = self.pack.front().is_some_and(|next| next.card.rank() == rank);
            if is_a_marker && !self.piles[slot].is_empty() {
                slot = piles.next().unwrap_or(slot);
            }
            self.deal_one(slot);
        }
        tableau.into_iter().for_each(|slot| self.is_finished[slot] = true);
    }

    fn start_a_foundation(&mut self) {
        let Some(&Drawn { card, .. }) = self.pack.front() else { return };
        let foundations = Vec::from_iter(self.plan.of_kind(PileKind::Foundation));
        let (before, onward) =
            foundations.split_at(pysol_place(card.suit()) * foundations.len() / 4);
        if let Some(&slot) = onward.iter().chain(before).find(|&&it| self.piles[it].is_empty()) {
            self.deal_one(slot);
        }
    }
}

fn sink(pile: &mut [Card], rank: Rank) {
    for place in 0..pile.len() {
        let deepest = pile[..place].iter().position(|card| card.rank() != rank);
        if let Some(deepest) = deepest.filter(|_| pile[place].rank() == rank) {
            pile.swap(place, deepest);
        }
    }
}
