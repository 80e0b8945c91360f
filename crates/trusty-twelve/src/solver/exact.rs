use alloc::vec::Vec;
use core::fmt;

use patience_rules::{Position, Status, Variant};
use patience_solver::{
    Budget, Exhausted, Hint, Meter, Outcome, Outlook, Player, Solver, Verdict,
    internal::{outcome, trim},
};

use super::{TrustyTwelvePlayer, classes::Classes, hops::Draw, search::Tables};
use crate::{Shift, TrustyTwelve, TrustyTwelvePosition};

/// The exact solver for every game of the family. It knows the order of the stock.
///
/// ```
/// # use patience_trusty_twelve::{TrustyTwelve, prelude::*, solver::*};
/// let mut solver = TrustyTwelveSolver::default();
/// let verdict = solver.solve(&TrustyTwelve::KNOTTY_NINES.deal(1), &Budget::default());
/// assert!(matches!(verdict, Verdict::Unwinnable(_)));
/// ```
#[derive(Debug, Default)]
pub struct TrustyTwelveSolver {
    one_deck: Tables<u64>,
    two_decks: Tables<u128>,
    /// The draws of the last win, from the last.
    plan: Vec<Draw>,
    nodes: u64,
}

/// Why a position of the Trusty Twelve family cannot be won. It prints as words for a player, and
/// names no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TrustyTwelveLoss {
    /// No series of moves takes another stock card.
    Stuck,
    /// However one plays, a card of the stock is never taken.
    #[non_exhaustive]
    RunsOut {
        /// Which. The next card is number 1.
        card: usize,
        /// Whether it is the first such card. It is, unless the budget ran out in finding that.
        is_first: bool,
    },
}

impl fmt::Display for TrustyTwelveLoss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TrustyTwelveLoss::Stuck => f.write_str("no series of moves takes another stock card"),
            TrustyTwelveLoss::RunsOut { card, is_first } => {
                let ending = match (card / 10 % 10, card % 10) {
                    (1, _) | (_, 0 | 4..) => "th",
                    (_, 1) => "st",
                    (_, 2) => "nd",
                    (_, 3) => "rd",
                };
                let when = if is_first { "at" } else { "by" };
                write!(f, "the moves run out {when} the {card}{ending} stock card")
            }
        }
    }
}

impl TrustyTwelveSolver {
    fn can_take(
        &mut self,
        position: &TrustyTwelvePosition,
        cards: usize,
        meter: &mut Meter,
        bytes: usize,
    ) -> Result<bool, Exhausted> {
        let (variant, plan) = (position.variant(), &mut self.plan);
        let found = if variant.decks() == 2 {
            let classes = Classes::of(variant);
            self.two_decks.can_take(|| classes, position, cards, plan, meter, bytes)
        } else if variant.with_piles(12) == Ok(TrustyTwelve::TRUSTY_TWELVE) {
            // These games take the most search, so they get a copy of it with their rules built in.
            self.one_deck.can_take(
                || Classes::of(TrustyTwelve::TRUSTY_TWELVE),
                position,
                cards,
                plan,
                meter,
                bytes,
            )
        } else {
            let classes = Classes::of(variant);
            self.one_deck.can_take(|| classes, position, cards, plan, meter, bytes)
        };
        self.nodes = meter.spent();
        found
    }

    /// Bisects for the first card that cannot be taken, with the nodes that are left.
    fn explain(
        &mut self,
        position: &TrustyTwelvePosition,
        meter: &mut Meter,
        bytes: usize,
    ) -> TrustyTwelveLoss {
        let (mut taken, mut never) = (0, position.stock_len());
        while never - taken > 1 {
            let middle = taken.midpoint(never);
            match self.can_take(position, middle, meter, bytes) {
                Ok(true) => taken = middle,
                Ok(false) => never = middle,
                Err(Exhausted) => break,
            }
        }
        if position.status() == Status::Stuck {
            TrustyTwelveLoss::Stuck
        } else {
            TrustyTwelveLoss::RunsOut { card: never, is_first: never - taken == 1 }
        }
    }
}

impl Solver<TrustyTwelvePosition> for TrustyTwelveSolver {
    type Reason = TrustyTwelveLoss;

    fn solve(
        &mut self,
        position: &TrustyTwelvePosition,
        budget: &Budget,
    ) -> Verdict<Shift, TrustyTwelveLoss> {
        let meter = &mut budget.meter();
        match self.can_take(position, position.stock_len(), meter, budget.bytes()) {
            Ok(true) => {
                let (mut end, mut line) = (position.clone(), Vec::new());
                self.plan.iter().rev().for_each(|draw| draw.play(&mut end, &mut line));
                trim(position, &mut line);
                Verdict::Winnable(line)
            }
            Ok(false) => Verdict::Unwinnable(self.explain(position, meter, budget.bytes())),
            Err(Exhausted) => Verdict::Unknown,
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn decide(&mut self, position: &TrustyTwelvePosition, budget: &Budget) -> Outcome {
        outcome(self.can_take(position, position.stock_len(), &mut budget.meter(), budget.bytes()))
    }

    /// The plan does not change with hops, so asking again after each hop leads to the same draw.
    fn hint_by_peeking(
        &mut self,
        position: &TrustyTwelvePosition,
        budget: &Budget,
    ) -> Option<Hint<Shift>> {
        let outlook = match self.decide(position, budget) {
            Outcome::Won => {
                let mut moves = Vec::new();
                self.plan.last()?.play(&mut position.clone(), &mut moves);
                return Hint::new(position, moves, Outlook::Winnable);
            }
            Outcome::Lost => Outlook::Lost,
            Outcome::Unknown => Outlook::Unsure,
        };
        Hint::new(position, TrustyTwelvePlayer::default().hint(position)?.moves, outlook)
    }
}

#[test]
fn stock_cards_are_counted_in_english() {
    let words = |card, is_first| alloc::format!("{}", TrustyTwelveLoss::RunsOut { card, is_first });
    for (card, ordinal) in [
        (1, "1st"),
        (2, "2nd"),
        (3, "3rd"),
        (11, "11th"),
        (12, "12th"),
        (21, "21st"),
        (102, "102nd"),
    ] {
        assert_eq!(
            words(card, true),
            alloc::format!("the moves run out at the {ordinal} stock card")
        );
    }
    assert_eq!(words(9, false), "the moves run out by the 9th stock card");
}
