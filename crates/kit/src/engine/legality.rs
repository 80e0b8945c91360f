//! Which moves are legal. What may be lifted is decided in [`lifting`](super::lifting).

use arrayvec::ArrayVec;
use patience_rules::{Card, PileId, PileKind, Rank};

use super::{
    State,
    features::Feature,
    fitting::Placing,
    illegal::{Blame, Rule, Why},
    notation::{Move, Written},
    slots::Slots,
};
use crate::model::{
    card_set::CardSet,
    sight::Sight,
    tap::{Effect, Redeals},
};

/// A move that is known to be legal, in slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Legal {
    /// Cards go from the stock to the waste.
    Turn,
    /// The waste is turned over to be the stock.
    Redeal,
    DealARow,
    CloseUp,
    Gather,
    Carry {
        from: u8,
        count: u8,
        to: u8,
    },
    /// A buried card is drawn out: the one at this depth, where the top card has 1.
    Draw {
        from: u8,
        depth: u8,
        to: u8,
    },
    /// Two cards leave the game, with any others of their set.
    Pair(u8, u8),
}

impl Legal {
    #[inline]
    pub fn carry(from: usize, count: usize, to: usize) -> Legal {
        Legal::Carry { from: from as u8, count: count as u8, to: to as u8 }
    }

    /// For a carry: from which slot, how many cards, and to which slot.
    #[inline]
    pub fn as_carry(self) -> Option<(usize, usize, usize)> {
        let Legal::Carry { from, count, to } = self else { return None };
        Some((from.into(), count.into(), to.into()))
    }

    /// Whether it brings the next cards of the stock into sight.
    #[cfg(feature = "solver")]
    pub fn shows_the_stock(self) -> bool {
        matches!(self, Legal::Turn | Legal::DealARow)
    }

    #[inline]
    pub fn is_a_tap(self) -> bool {
        !matches!(self, Legal::Carry { .. } | Legal::Draw { .. } | Legal::Pair(..))
    }
}

impl State<'_> {
    /// A legal move as a player writes it.
    pub(crate) fn written(&self, legal: Legal) -> Move {
        match (legal, legal.as_carry()) {
            (Legal::Pair(a, b), _) => Move::pair(self.id(a.into()), self.id(b.into())),
            (Legal::Draw { from, depth, to }, _) => {
                Move::carry(self.id(from.into()), depth.into(), self.id(to.into()), false)
            }
            (_, Some((from, count, to))) => {
                let is_shortest = self.shortest_carry(from, to).is_ok_and(|least| least == count);
                Move::carry(self.id(from), count, self.id(to), is_shortest)
            }
            _ => Move::TURN,
        }
    }

    #[inline]
    pub(crate) fn id(&self, slot: usize) -> PileId {
        self.plan.id(slot)
    }

    pub(crate) fn slot(&self, pile: PileId) -> Result<usize, Why> {
        self.plan.slot(pile).ok_or(Why::NoSuchPile(pile))
    }

    /// Blames a part of one of a pile's fits.
    pub(super) fn blame(&self, slot: usize, rule: Rule, placing: Placing) -> Blame {
        let node = self.culprit(rule.of(self.plan.group(slot)), placing);
        Blame { slot: slot as u8, rule, node }
    }

    /// What a move does, if it is legal.
    pub(crate) fn check(&self, mv: Move) -> Result<Legal, Why> {
        if self.is_won() {
            return Err(Why::Won);
        }
        match mv.0 {
            Written::Turn => self.check_turn(),
            Written::Pair(a, b) => self.check_pair(self.slot(a)?, self.slot(b)?),
            Written::Carry { from, count, to } => {
                let (from, to) = (self.slot(from)?, self.slot(to)?);
                let shortest = self.shortest_carry(from, to);
                let Some(count) = count.map(|count| usize::from(count.get())) else {
                    return shortest.map(|count| Legal::carry(from, count, to));
                };
                if self.is_a_draw(from, count) {
                    return self.check_draw(from, count, to);
                }
                self.check_carry(from, count, to)?;
                if shortest.is_ok_and(|shortest| shortest == count) {
                    return Err(Why::NeedlessCount(Move::carry(
                        self.id(from),
                        count,
                        self.id(to),
                        true,
                    )));
                }
                Ok(Legal::carry(from, count, to))
            }
        }
    }

    #[inline(always)]
    pub(crate) fn check_turn(&self) -> Result<Legal, Why> {
        let stock = self.plan.stock.ok_or(Why::NoSuchPile(PileId::STOCK))?;
        if self.plan.turns_freely && self.board.height(stock) > 0 {
            return Ok(Legal::Turn);
        }
        self.check_tap(stock)
    }

    fn check_tap(&self, stock: usize) -> Result<Legal, Why> {
        let State { plan, board } = *self;
        let has_cards = |slot: usize| board.height(slot) > 0;
        let mut tableau = plan.of_kind(PileKind::Tableau).into_iter();
        let redeal = |legal| match plan.redeals {
            Redeals::None => Err(Why::NothingToTurn),
            Redeals::Counted(_) if board.redeals == 0 => Err(Why::NoRedeal),
            Redeals::Counted(_) | Redeals::Endless => Ok(legal),
        };
        let legal = match plan.effect {
            Effect::Turn(_) if has_cards(stock) => Legal::Turn,
            Effect::Turn(_) if plan.waste.is_some_and(has_cards) => redeal(Legal::Redeal)?,
            Effect::DealTo(kind) if has_cards(stock) => match self.dealt_onto(kind).is_empty() {
                true => return Err(Why::Condition("no pile may be dealt a card now")),
                false => Legal::DealARow,
            },
            Effect::DealTo(kind) if self.cards_in(plan.of_kind(kind)) > 0 => redeal(Legal::Gather)?,
            Effect::Turn(_) | Effect::DealTo(_) => return Err(Why::NothingToTurn),
            Effect::CloseUp => {
                let mut from_a_space = tableau.clone().skip_while(|&slot| has_cards(slot));
                if from_a_space.next().is_none()
                    || !(has_cards(stock) || from_a_space.any(has_cards))
                {
                    return Err(Why::Condition("there is no space to close"));
                }
                Legal::CloseUp
            }
            Effect::Gather(_) => redeal(Legal::Gather)?,
            Effect::Nothing | Effect::SendTo(_) => return Err(Why::NoTap(PileId::STOCK)),
        };
        let tap = &plan.group(stock).tap;
        if self.awaits_the_base() {
            return Err(Why::NoBase);
        }
        if tap.needs_full_piles && !tableau.all(has_cards) {
            return Err(Why::Condition("fill every space first"));
        }
        if !self.allows(&tap.when, stock) {
            return Err(Why::TapMustWait);
        }
        match tap.condition {
            Some((words, test)) if !test(&Sight(self)) => Err(Why::Condition(words)),
            _ => Ok(legal),
        }
    }

    /// The piles of a kind that the stock would deal onto now.
    pub(crate) fn dealt_onto(&self, kind: PileKind) -> Slots {
        let onto = &self.plan.rules.stock_tap().onto;
        match self.plan.of_kind(kind) {
            piles if onto.is_any() => piles,
            piles => piles.into_iter().filter(|&slot| self.allows(onto, slot)).collect(),
        }
    }

    /// How many cards a turn takes from the stock in this pass, where the first takes so many.
    #[inline]
    pub(crate) fn cards_a_turn(&self, at_first: u8) -> usize {
        if !self.plan.features.has(Feature::UnevenPasses) {
            return at_first.into();
        }
        let later = self.plan.rules.stock_tap().later_turns.as_slice();
        later.iter().rev().nth(self.board.redeals.into()).map_or(at_first, |&cards| cards).into()
    }

    pub(crate) fn check_pair(&self, a: usize, b: usize) -> Result<Legal, Why> {
        let discard = self.plan.discard.filter(|_| self.plan.has_pairs).ok_or(Why::NoPairs)?;
        if a == b {
            return Err(Why::SamePile(self.id(a)));
        }
        let cards = [self.check_lift(a, 1)?, self.check_lift(b, 1)?];
        if self.awaits_the_base() {
            return Err(Why::NoBase);
        }
        if self.rest_of_the_set(a, b).is_some() {
            return Ok(Legal::Pair(a as u8, b as u8));
        }
        let is_in_a_set = |card: Card| {
            self.plan
                .group(discard)
                .sets
                .as_slice()
                .iter()
                .any(|it| it.as_slice().contains(&card.rank()))
        };
        if self.plan.partners[cards[0].index()].contains(cards[1])
            && cards.into_iter().all(is_in_a_set)
        {
            return Err(Why::Condition("the rest of their set is not free"));
        }
        let placing = Placing { card: cards[0], under: Some(cards[1]), from: a, count: 1, to: b };
        Err(Why::NoPair { cards, blame: self.blame(discard, Rule::Pairs, placing) })
    }

    /// If the tops of two piles can leave the game together, the other piles whose tops go with them.
    pub(crate) fn rest_of_the_set(&self, a: usize, b: usize) -> Option<Slots> {
        let discard = self.plan.group(self.plan.discard?);
        let pairs = |from: usize, to: usize| {
            let placing = |card| Placing { card, under: self.board.top(to), from, count: 1, to };
            self.board.top(from).is_some_and(|card| self.fits(&discard.pairs, placing(card)))
        };
        if pairs(a, b) || pairs(b, a) {
            return Some(Slots::NONE);
        }
        discard.sets.as_slice().iter().find_map(|set| {
            let mut wanted: ArrayVec<Rank, 6> = set.as_slice().iter().copied().collect();
            let mut takes = |slot: usize| {
                let rank = self.check_lift(slot, 1).ok().map(Card::rank);
                wanted.iter().position(|&it| Some(it) == rank).map(|it| wanted.remove(it)).is_some()
            };
            let others = self.plan.givers.without(Slots::only(a).or(Slots::only(b)));
            let rest: Slots = (takes(a) && takes(b))
                .then(|| others.into_iter().filter(|&it| takes(it)).collect())?;
            wanted.is_empty().then_some(rest)
        })
    }

    /// Whether to lift so many cards of a pile is to draw the lowest of them.
    #[inline]
    pub(crate) fn is_a_draw(&self, from: usize, count: usize) -> bool {
        self.plan.drawn_from.has(from) && count > 1
    }

    pub(crate) fn may_draw(&self) -> bool {
        self.board.draws > 0 && self.board.redeals == 0
    }

    pub(crate) fn check_draw(&self, from: usize, depth: usize, to: usize) -> Result<Legal, Why> {
        self.check_lift(from, 1)?;
        if depth > self.board.height(from) {
            return Err(Why::CannotLift { pile: self.id(from), most: self.board.height(from) });
        }
        if !self.may_draw() {
            let is_too_soon = self.board.draws > 0;
            let why = if is_too_soon {
                "a buried card may be drawn only after the last redeal"
            } else {
                "no draw is left"
            };
            return Err(Why::Condition(why));
        }
        self.check_drop(from, 1, self.board.lowest_of(from, depth), to)?;
        Ok(Legal::Draw { from: from as u8, depth: depth as u8, to: to as u8 })
    }

    /// The fewest cards that may go from one pile to another.
    pub(crate) fn shortest_carry(&self, from: usize, to: usize) -> Result<usize, Why> {
        let candidates = self.plan.candidates_on(to, self.board);
        let has_no_more_to_ask = from != to
            && self.plan.plain_takers.has(to)
            && self.plan.givers.without(self.plan.held).has(from);
        if has_no_more_to_ask && self.board.top(from).is_some_and(|top| candidates.contains(top)) {
            return Ok(1);
        }
        let in_reach = (1..=self.reach(from)).zip(self.board.shown(from).iter().rev());
        let mut counts =
            in_reach.filter(|&(_, &card)| candidates.contains(card)).map(|(count, _)| count);
        // If none is legal, the player most likely meant the first that might have fitted.
        let meant = counts.next().unwrap_or(1);
        let Err(refusal) = self.check_carry(from, meant, to) else { return Ok(meant) };
        match self.plan.group(to).at_a_time.map(usize::from) {
            // Only so many can go there, so those were meant.
            Some(count @ 2..) if count <= self.reach(from) => {
                self.check_carry(from, count, to).map(|()| count)
            }
            _ => counts.find(|&count| self.check_carry(from, count, to).is_ok()).ok_or(refusal),
        }
    }

    pub(crate) fn check_carry(&self, from: usize, count: usize, to: usize) -> Result<(), Why> {
        let card = self.check_lift(from, count)?;
        self.check_drop(from, count, card, to).map_err(|why| match why {
            Why::Misfit { card, under, blame } => {
                let placing = Placing { card, under, from, count, to };
                Why::Misfit { card, under, blame: self.blame(to, blame.rule, placing) }
            }
            why => why,
        })
    }

    /// The cards that might be put on some pile now, or paired with its top.
    pub(crate) fn wanted(&self) -> CardSet {
        let candidates = |slot| self.plan.candidates_on(slot, self.board);
        let free = if self.plan.has_pairs { self.free_tops() } else { Slots::NONE };
        let tops = free.into_iter().filter_map(|slot| self.board.top(slot));
        let partners = tops.map(|top| self.plan.partners[top.index()]);
        self.plan
            .takers
            .into_iter()
            .map(candidates)
            .chain(partners)
            .fold(CardSet::NONE, CardSet::or)
    }

    /// Checks that cards which may be lifted, with `card` the lowest, may be put on a pile.
    #[inline]
    pub(crate) fn check_drop(
        &self,
        from: usize,
        count: usize,
        card: Card,
        to: usize,
    ) -> Result<(), Why> {
        let (pile, under) = (self.plan.pile(to), self.board.top(to));
        if from == to {
            return Err(Why::SamePile(pile.id));
        }
        if self.is_covered(to) {
            return Err(match under {
                _ if self.plan.hidden_bricks.has(to) => Why::FaceDown(pile.id),
                Some(under) => Why::Covered(under),
                None => Why::Condition("that place is covered"),
            });
        }
        if self.awaits_the_base()
            && !(self.plan.base_givers.has(from) && pile.id.kind == PileKind::Foundation)
        {
            return Err(Why::NoBase);
        }
        let group = self.plan.group(to);
        let placing = Placing { card, under, from, count, to };
        let fits = self.plan.candidates(to, under).contains(card)
            && (pile.is_plain || self.fits(group.fit_on(under), placing));
        if !fits {
            let is_a_space = under.is_none() && pile.id.kind != PileKind::Discard;
            let rule = if is_a_space { Rule::Space } else { Rule::Takes };
            return Err(Why::Misfit {
                card,
                under,
                blame: Blame { slot: to as u8, rule, node: 0 },
            });
        }
        if let Some(wanted) = group.at_a_time.filter(|&wanted| usize::from(wanted) != count) {
            return Err(Why::TakesOnly { pile: pile.id, count: wanted });
        }
        if let Some(most) = group.holds.filter(|&most| self.board.height(to) + count > most.into())
        {
            return Err(Why::Full { pile: pile.id, most });
        }
        if count > 1 {
            return self.check_drop_of_run(from, count, to);
        }
        // One drag cannot stand for two moves.
        if self.plan.has_pairs && self.check_pair(from, to).is_ok() {
            return Err(Why::IsAPair(Move::pair(self.id(from), pile.id)));
        }
        Ok(())
    }

    fn check_drop_of_run(&self, from: usize, count: usize, to: usize) -> Result<(), Why> {
        if self.plan.group(to).only_runs.is_some() {
            self.check_run(from, count, to, Rule::OnlyRuns)?;
        }
        let lift = &self.plan.group(from).lift;
        if !lift.needs_room {
            return Ok(());
        }
        let pieces =
            lift.pieces.as_ref().map_or(count, |fit| 1 + self.breaks(from, count, fit).count());
        match self.room(to) {
            most if pieces > most => Err(Why::NoRoom { most, in_pieces: lift.pieces.is_some() }),
            _ => Ok(()),
        }
    }

    /// The longest run that could be moved to a pile card by card.
    fn room(&self, to: usize) -> usize {
        let others = self.plan.open_cells.or(self.plan.open_piles).without(Slots::only(to));
        self.plan.room(self.board.spaces(others))
    }

    /// A carry that makes itself, to a pile that takes cards unasked.
    pub(crate) fn automatic_move(&self) -> Option<Legal> {
        let mut tried = None;
        for to in self.plan.automatic {
            let (pile, top) = (self.plan.pile(to), self.board.top(to));
            let candidates = self.plan.candidates(to, top);
            // A pile that is just like the one before it would refuse the same cards.
            let likeness = Some((pile.first, top, candidates))
                .filter(|_| pile.is_plain && self.plan.group(to).holds.is_none());
            if candidates == CardSet::NONE || (likeness.is_some() && likeness == tried) {
                continue;
            }
            tried = likeness;
            let count = self.plan.group(to).at_a_time.map_or(1, usize::from);
            let is_taken = |&from: &usize| {
                count <= self.reach(from)
                    && candidates.contains(self.board.lowest_of(from, count))
                    && self.check_carry(from, count, to).is_ok()
            };
            if let Some(from) = self.plan.givers.into_iter().find(is_taken) {
                return Some(Legal::carry(from, count, to));
            }
        }
        None
    }
}
