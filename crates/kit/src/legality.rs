//! The one piece of code that decides what is legal.

use crate::{
    Action, Card, Move, PileId, PileKind, Sight,
    card_set::CardSet,
    fit::{Context, Test},
    illegal::Why,
    lift::Reach,
    notation::Written,
    rules::Goal,
    tap::Effect,
};

/// A move that is known to be legal, in slots.
#[derive(Clone, Copy)]
pub(crate) enum Legal {
    /// So many cards go from the stock to the waste.
    Turn {
        stock: usize,
        count: usize,
        waste: usize,
    },
    Redeal {
        stock: usize,
        waste: usize,
    },
    DealARow {
        stock: usize,
    },
    Carry {
        from: usize,
        count: usize,
        to: usize,
    },
    Pair {
        piles: [usize; 2],
        discard: usize,
    },
}

impl Sight<'_> {
    pub(crate) fn is_won(&self) -> bool {
        match self.plan.goal {
            Goal::When(is_won) => is_won(self),
            Goal::Empty(_) => {
                self.plan.to_empty.into_iter().all(|slot| self.board.height(slot) == 0)
            }
        }
    }

    #[inline]
    pub(crate) fn id(&self, slot: usize) -> PileId {
        self.plan.pile(slot).id
    }

    fn slot(&self, pile: PileId) -> Result<usize, Why> {
        self.plan.slot(pile).ok_or(Why::NoSuchPile(pile))
    }

    fn context(&self, from: usize, to: usize) -> Context<'_> {
        Context { from: self.id(from), to: self.id(to), table: self }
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
                    return shortest.map(|count| Legal::Carry { from, count, to });
                };
                self.check_carry(from, count, to)?;
                if shortest.is_ok_and(|shortest| shortest == count) {
                    return Err(Why::NeedlessCount(Move::carry(
                        self.id(from),
                        count,
                        self.id(to),
                        true,
                    )));
                }
                Ok(Legal::Carry { from, count, to })
            }
        }
    }

    /// The move that a drag or a tap stands for, if it is legal.
    pub(crate) fn move_for(&self, action: Action) -> Result<Move, Why> {
        if self.is_won() {
            return Err(Why::Won);
        }
        match action {
            Action::Tap(pile) => self.move_for_tap(self.slot(pile)?),
            Action::Drag { from, count, to } => {
                self.move_for_drag(self.slot(from)?, count, self.slot(to)?)
            }
            _ => Err(Why::Condition("this game is played by drags and taps")),
        }
    }

    fn move_for_tap(&self, slot: usize) -> Result<Move, Why> {
        let no_tap = Err(Why::NoTap(self.id(slot)));
        match self.plan.pile(slot).rules.tap.effect {
            Effect::Nothing => no_tap,
            Effect::Turn(_) | Effect::DealARow => self.check_turn().map(|_| Move::TURN),
            Effect::SendTo(kind) => {
                let targets = self.plan.slots().filter(|&to| self.id(to).kind == kind);
                let mut tries = targets.map(|to| self.move_for_drag(slot, 1, to));
                tries.clone().find(Result::is_ok).or(tries.next()).unwrap_or(no_tap)
            }
        }
    }

    fn move_for_drag(&self, from: usize, count: usize, to: usize) -> Result<Move, Why> {
        let could_build = self.plan.pile(to).rules.takes_cards() || self.board.height(to) == 0;
        if count == 1 && self.plan.pairs().is_some() && Some(to) != self.plan.discard {
            match self.check_pair(from, to) {
                Ok(_) => return Ok(Move::pair(self.id(from), self.id(to))),
                Err(why) if !could_build => return Err(why),
                Err(_) => {}
            }
        }
        self.check_carry(from, count, to)?;
        Ok(Move::carry(self.id(from), count, self.id(to), self.shortest_carry(from, to)? == count))
    }

    pub(crate) fn check_turn(&self) -> Result<Legal, Why> {
        let (stock, tap) = (self.slot(PileId::STOCK)?, self.plan.stock_tap());
        let left = self.board.height(stock);
        let legal = match (tap.effect, self.plan.waste) {
            (Effect::Turn(most), Some(waste)) if left > 0 => {
                Legal::Turn { stock, count: left.min(most.into()), waste }
            }
            (Effect::Turn(_), Some(waste)) if tap.redeals && self.board.height(waste) > 0 => {
                Legal::Redeal { stock, waste }
            }
            (Effect::DealARow, _) if left > 0 => Legal::DealARow { stock },
            (Effect::Turn(_) | Effect::DealARow, _) => return Err(Why::NothingToTurn),
            _ => return Err(Why::NoTap(PileId::STOCK)),
        };
        match tap.condition {
            Some((words, test)) if !test(self) => Err(Why::Condition(words)),
            _ => Ok(legal),
        }
    }

    pub(crate) fn check_pair(&self, a: usize, b: usize) -> Result<Legal, Why> {
        let (Some(fit), Some(discard)) = (self.plan.pairs(), self.plan.discard) else {
            return Err(Why::NoPairs);
        };
        if a == b {
            return Err(Why::SamePile(self.id(a)));
        }
        let cards = [self.check_lift(a, 1)?, self.check_lift(b, 1)?];
        if fit.holds(cards[0], Some(cards[1]), Some(self.context(a, b)))
            || fit.holds(cards[1], Some(cards[0]), Some(self.context(b, a)))
        {
            return Ok(Legal::Pair { piles: [a, b], discard });
        }
        Err(Why::NoPair { cards, fit: fit.culprit(cards[0], Some(cards[1]), self.context(a, b)) })
    }

    /// The fewest cards that may go from one pile to another.
    fn shortest_carry(&self, from: usize, to: usize) -> Result<usize, Why> {
        let candidates = self.plan.candidates(to, self.board.top(to));
        let in_reach = (1..=self.reach(from)).zip(self.board.shown(from).iter().rev());
        let mut counts =
            in_reach.filter(|&(_, &card)| candidates.contains(card)).map(|(count, _)| count);
        // If none is legal, the player most likely meant the first that might have fitted.
        let meant = counts.next().unwrap_or(1);
        let Err(refusal) = self.check_carry(from, meant, to) else { return Ok(meant) };
        counts.find(|&count| self.check_carry(from, count, to).is_ok()).ok_or(refusal)
    }

    fn check_carry(&self, from: usize, count: usize, to: usize) -> Result<(), Why> {
        let card = self.check_lift(from, count)?;
        self.check_drop(from, count, card, to).map_err(|why| match why {
            Why::Misfit { card, under, pile, fit } => Why::Misfit {
                card,
                under,
                pile,
                fit: fit.culprit(card, under, self.context(from, to)),
            },
            why => why,
        })
    }

    /// The cards that might be put on some pile now.
    pub(crate) fn wanted(&self) -> CardSet {
        let candidates = |slot| self.plan.candidates(slot, self.board.top(slot));
        self.plan.takers.into_iter().map(candidates).fold(CardSet::NONE, CardSet::or)
    }

    /// The most cards of a pile that are worth trying to lift.
    #[inline]
    pub(crate) fn reach(&self, slot: usize) -> usize {
        let shown = self.board.height(slot) - self.board.face_down(slot);
        match self.plan.pile(slot).rules.lift.reach {
            Reach::Nothing => 0,
            Reach::Top => shown.min(1),
            Reach::Run(_) => shown,
        }
    }

    /// The lowest of so many cards from the top of a pile, if they may be lifted.
    pub(crate) fn check_lift(&self, from: usize, count: usize) -> Result<Card, Why> {
        let (pile, shown, most) = (self.plan.pile(from), self.board.shown(from), self.reach(from));
        if !(1..=most).contains(&count) {
            return Err(match most {
                0 if pile.rules.gives_cards() => Why::EmptyPile(pile.id),
                0 => Why::GivesNothing(pile.id),
                _ => Why::CannotLift { pile: pile.id, most },
            });
        }
        let run = &shown[shown.len() - count..];
        if let Reach::Run(fit) = &pile.rules.lift.reach {
            let context = self.context(from, from);
            if let Some(&[under, card]) =
                run.windows(2).find(|two| !fit.holds(two[1], Some(two[0]), Some(context)))
            {
                return Err(Why::BrokenRun {
                    card,
                    under,
                    fit: fit.culprit(card, Some(under), context),
                });
            }
        }
        if self.is_covered(from) {
            return Err(Why::Covered(run[0]));
        }
        match pile.rules.lift.condition {
            Some((words, test)) if !test(pile.id, count, self) => Err(Why::Condition(words)),
            _ => Ok(run[0]),
        }
    }

    /// Whether a pile of a pyramid is overlapped by a card of the next row.
    pub(crate) fn is_covered(&self, slot: usize) -> bool {
        let pile = self.plan.pile(slot);
        let Some((row, _)) = pile.brick else { return false };
        let (left, end) = (slot + row + 1, pile.first + usize::from(pile.rules.count));
        left < end && self.board.height(left) + self.board.height(left + 1) > 0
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
        let fit = pile.rules.fit_on(under);
        let fits = self.plan.candidates(to, under).contains(card)
            && (pile.is_plain || fit.holds(card, under, Some(self.context(from, to))));
        if !fits {
            return Err(Why::Misfit { card, under, pile: pile.id, fit: *fit });
        }
        if let Some(wanted) = pile.rules.at_a_time.filter(|&wanted| usize::from(wanted) != count) {
            return Err(Why::TakesOnly { pile: pile.id, count: wanted });
        }
        if count > 1 && self.plan.pile(from).rules.lift.needs_room && count > self.room(to) {
            return Err(Why::NoRoom { most: self.room(to) });
        }
        // One drag cannot stand for two moves.
        if count == 1 && self.plan.pairs().is_some() && self.check_pair(from, to).is_ok() {
            return Err(Why::IsAPair(Move::pair(self.id(from), pile.id)));
        }
        Ok(())
    }

    /// The longest run that could be moved to a pile card by card.
    fn room(&self, to: usize) -> usize {
        let (mut cells, mut spaces) = (0, 0);
        for slot in self.plan.slots().filter(|&slot| slot != to && self.board.height(slot) == 0) {
            let rules = self.plan.pile(slot).rules;
            match (rules.kind, rules.space.0) {
                (PileKind::Cell, Test::Always) => cells += 1,
                (PileKind::Tableau, Test::Always) => spaces += 1,
                _ => {}
            }
        }
        // Seven doublings are more than two decks.
        (cells + 1) << spaces.min(7)
    }
}
