//! Which cards may be lifted from a pile.

use patience_rules::Card;

use super::{
    State,
    fitting::Placing,
    illegal::{Rule, Why},
};
use crate::model::{fit::Fit, lift::Reach, sight::Sight};

impl State<'_> {
    /// The most cards of a pile that are worth trying to lift.
    #[inline]
    pub(crate) fn reach(&self, slot: usize) -> usize {
        let shown = self.board.height(slot) - self.board.face_down(slot);
        if self.plan.run_givers.has(slot) {
            shown
        } else {
            shown.min(self.plan.givers.has(slot).into())
        }
    }

    /// How many cards from the top of a pile form a run that its rules let move together.
    #[inline(always)]
    pub(crate) fn run_length(&self, slot: usize) -> usize {
        let shown = self.board.shown(slot);
        if shown.len() < 2 || !self.plan.run_givers.has(slot) {
            return self.reach(slot);
        }
        let (candidates, mut rest) = (self.plan.run_candidates(slot), shown);
        while let [lower @ .., card] = rest {
            rest = lower;
            if !lower.last().is_some_and(|under| candidates[under.index()].contains(*card)) {
                break;
            }
        }
        match shown.len() - rest.len() {
            most if self.plan.pile(slot).has_plain_runs => most,
            most => self.run_length_within(slot, most),
        }
    }

    /// The same for a fit that is not plain, given how many cards are candidates.
    #[cold]
    fn run_length_within(&self, slot: usize, most: usize) -> usize {
        let Reach::Run(fit) = &self.plan.group(slot).lift.reach else { return most };
        let joins = |&count: &usize| {
            let card = self.board.lowest_of(slot, count);
            let under = Some(self.board.lowest_of(slot, count + 1));
            self.fits(fit, Placing { card, under, from: slot, count, to: slot })
        };
        most.min(1) + (1..most).take_while(joins).count()
    }

    /// The lowest of so many cards from the top of a pile, if they may be lifted.
    #[inline]
    pub(crate) fn check_lift(&self, from: usize, count: usize) -> Result<Card, Why> {
        let (pile, most) = (self.id(from), self.reach(from));
        if !(1..=most).contains(&count) {
            return Err(match most {
                0 if !self.plan.givers.has(from) => Why::GivesNothing(pile),
                0 if self.board.height(from) > 0 => Why::FaceDown(pile),
                0 => Why::EmptyPile(pile),
                _ => Why::CannotLift { pile, most },
            });
        }
        if count > 1 && count > self.run_length(from) {
            self.check_run(from, count, from, Rule::Run)?;
        }
        if self.plan.held.has(from) {
            self.check_free(from, count)?;
        }
        Ok(self.board.lowest_of(from, count))
    }

    /// Checks that so many cards from the top of a pile make a run, by a rule of the pile `judge`.
    pub(super) fn check_run(
        &self,
        from: usize,
        count: usize,
        judge: usize,
        rule: Rule,
    ) -> Result<(), Why> {
        match self.breaks(from, count, rule.of(self.plan.group(judge))).next() {
            Some(placing @ Placing { card, under: Some(under), .. }) => {
                Err(Why::BrokenRun { card, under, blame: self.blame(judge, rule, placing) })
            }
            _ => Ok(()),
        }
    }

    /// Among so many cards from the top of a pile, each that does not fit the one under it.
    pub(super) fn breaks(
        &self,
        from: usize,
        count: usize,
        fit: &Fit,
    ) -> impl Iterator<Item = Placing> {
        let on_the_next = move |count: usize| {
            let under = Some(self.board.lowest_of(from, count + 1));
            Placing { card: self.board.lowest_of(from, count), under, from, count, to: from }
        };
        (1..count).rev().map(on_the_next).filter(move |&placing| !self.fits(fit, placing))
    }

    /// Checks that nothing holds back a run of so many cards from the top of a pile.
    fn check_free(&self, from: usize, count: usize) -> Result<(), Why> {
        let lift = &self.plan.group(from).lift;
        let card = self.board.lowest_of(from, count);
        if self.is_covered(from) {
            return Err(Why::Covered(card));
        }
        if lift.is_top_or_whole && count != 1 && count != self.board.height(from) {
            return Err(Why::Condition("lift the top card or the whole pile"));
        }
        let placing = Placing { card, under: None, from, count, to: from };
        if !lift.when.is_any() && !self.fits(&lift.when, placing) {
            return Err(Why::HeldBack { card, blame: self.blame(from, Rule::LiftWhen, placing) });
        }
        match lift.condition {
            Some((words, test)) if !test(self.id(from), count, &Sight(self)) => {
                Err(Why::Condition(words))
            }
            _ => Ok(()),
        }
    }

    /// Whether a pile is overlapped by a card of the next row.
    #[inline]
    pub(crate) fn is_covered(&self, slot: usize) -> bool {
        self.plan.pile(slot).covered_by.into_iter().any(|over| self.board.height(over) > 0)
    }
}
