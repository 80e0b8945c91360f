use alloc::string::{String, ToString};
use core::{fmt, iter::FusedIterator};

use patience_rules::{Deal, Variant};

use crate::{Budget, Outcome, Solvable, Solver};

/// The whole budgets that may go by without a win, so that hard deals end the hunt early too.
const BUDGETS: u64 = 5;

/// The deals that are proven winnable, from a number upward. Unknown ones are passed over.
///
/// It gives an error and ends when 100,000 deals in a row, or five whole budgets, bring no win, or
/// when the numbers run out.
pub struct WinnableDeals<'a, P: Solvable> {
    variant: P::Variant,
    /// The last deal tried, or the first to try.
    deal: Deal,
    started: bool,
    ended: bool,
    limit: u64,
    budget: Budget<'a>,
    solver: P::Solver,
}

/// The hunt for a winnable deal gave up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found no winnable deal of {game} in {tried} tries, up to deal {last}: {}", match last.checked_add(1) {
    _ if *stopped => "the search was stopped",
    Some(_) => "the game may be hopeless, so try easier settings",
    None => "the numbers end there, so start lower",
})]
#[non_exhaustive]
pub struct NoWinnableDeal {
    /// The variant's name.
    pub game: String,
    /// How many deals were tried since the last win.
    pub tried: u64,
    /// The last of them.
    pub last: Deal,
    /// Whether the budget's stop signal ended the hunt, which then says nothing about the game.
    pub stopped: bool,
}

impl<'a, P: Solvable> WinnableDeals<'a, P> {
    /// Starts at a deal, which is the first to be tried.
    pub fn new<V>(variant: &V, from: impl Into<Deal>) -> Self
    where
        V: Variant<Position = P>,
        P: Solvable<Variant = V>,
    {
        WinnableDeals {
            variant: variant.clone(),
            deal: from.into(),
            started: false,
            ended: false,
            limit: 100_000,
            budget: Budget::default(),
            solver: P::Solver::default(),
        }
    }

    /// Sets what each deal may cost.
    #[must_use]
    pub fn with_budget(self, budget: Budget<'a>) -> Self {
        WinnableDeals { budget, ..self }
    }

    /// Sets how many deals in a row may fail.
    #[must_use]
    pub fn with_limit(self, limit: u64) -> Self {
        WinnableDeals { limit, ..self }
    }
}

impl<P: Solvable> Iterator for WinnableDeals<'_, P> {
    type Item = Result<Deal, NoWinnableDeal>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let (mut tried, mut nodes, mut stopped) = (0, 0, false);
        while !stopped && tried < self.limit && nodes <= self.budget.nodes().saturating_mul(BUDGETS)
        {
            let Some(deal) = self.deal.checked_add(self.started.into()) else { break };
            (self.deal, self.started) = (deal, true);
            if self.solver.decide(&self.variant.deal(deal), &self.budget) == Outcome::Won {
                return Some(Ok(deal));
            }
            tried += 1;
            nodes += self.solver.nodes();
            stopped = self.budget.is_stopped();
        }
        self.ended = true;
        Some(Err(NoWinnableDeal {
            game: self.variant.to_string(),
            tried,
            last: self.deal,
            stopped,
        }))
    }
}

impl<P: Solvable> FusedIterator for WinnableDeals<'_, P> {}

impl<P: Solvable> fmt::Debug for WinnableDeals<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let WinnableDeals { variant, deal, .. } = self;
        f.debug_struct("WinnableDeals")
            .field("variant", variant)
            .field("deal", deal)
            .finish_non_exhaustive()
    }
}
