use alloc::string::{String, ToString};
use core::{fmt, iter::FusedIterator};

use patience_rules::{Deal, Variant};

use crate::{Budget, Difficulty, Limit, Outcome, Solvable, Solver};

/// The whole budgets that may go by without a win, so that hard deals end the hunt early too.
const BUDGETS: u64 = 5;
/// The nodes for a deal at first. See [`WinnableDeals::with_budget`].
const FIRST_NODES: u64 = 100_000;

/// The deals that are proven winnable, from a number upward. Those that are slow to decide are passed
/// over, since the next is likely to be quicker.
///
/// It gives an error and ends when 100,000 deals in a row, or five whole budgets, bring no win, or
/// when the numbers run out, or the budget's stop signal is given.
///
/// ```
/// # use patience::{prelude::*, trusty_twelve::TrustyTwelve};
/// # use patience_solver::{Advice, Outcome, WinnableDeals};
/// let variant = TrustyTwelve::KNOTTY_NINES;
/// for deal in WinnableDeals::new(&variant, 0).take(2) {
///     assert_eq!(variant.game(deal?).solve().outcome(), Outcome::Won);
/// }
/// # Ok::<(), patience_solver::NoWinnableDeal>(())
/// ```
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

/// The hunt for a winnable deal, or for one of a difficulty, gave up.
///
/// ```
/// # use patience::AnyVariant;
/// # use patience_solver::WinnableDeals;
/// let hopeless: AnyVariant = "trusty-twelve:piles=2".parse()?;
/// let error = WinnableDeals::new(&hopeless, 0).with_limit(50).find_map(Result::err);
/// assert_eq!(error.map(|error| (error.tried, error.stopped)), Some((50, false)));
/// # Ok::<(), patience::VariantError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoWinnableDeal {
    /// The variant's name.
    pub game: String,
    /// How many deals were tried since the last win.
    pub tried: u64,
    /// How many of those were neither won nor proven lost.
    pub undecided: u64,
    /// What ended the search of the last undecided one.
    pub limit: Option<Limit>,
    /// The last deal that was tried.
    pub last: Deal,
    /// Whether the budget's stop signal ended the hunt, which then says nothing about the game.
    pub stopped: bool,
    /// The difficulty that was wanted, if there were winnable deals but none of that.
    pub difficulty: Option<Difficulty>,
}

impl NoWinnableDeal {
    pub(crate) fn new(
        variant: &impl Variant,
        tried: u64,
        last: Deal,
        budget: &Budget,
    ) -> NoWinnableDeal {
        NoWinnableDeal {
            game: variant.to_string(),
            tried,
            undecided: 0,
            limit: None,
            last,
            stopped: budget.is_stopped(),
            difficulty: None,
        }
    }
}

impl fmt::Display for NoWinnableDeal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let NoWinnableDeal { game, tried, undecided, limit, last, stopped, difficulty } = self;
        let wanted = difficulty.map_or("winnable", Difficulty::name);
        write!(f, "found no {wanted} deal of {game} in {tried} tries, up to deal {last}: ")?;
        if *stopped {
            f.write_str("the search was stopped")
        } else if let Some(limit) = limit {
            write!(f, "{undecided} of them were left undecided as {limit}, so allow more")
        } else if last.checked_add(1).is_none() {
            f.write_str("the numbers end there, so start lower")
        } else if difficulty.is_some() {
            f.write_str("the game may have none, so try another difficulty")
        } else {
            f.write_str("they are all lost, so the game may be hopeless: try easier settings")
        }
    }
}

impl core::error::Error for NoWinnableDeal {}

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

    /// Sets the budget, of which five may be spent on finding one win. A deal gets 100,000 nodes, or a
    /// sixteenth of those spent since the last win if that is more, but never more than the budget.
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
        let mut failure = NoWinnableDeal::new(&self.variant, 0, self.deal, &self.budget);
        let all_nodes = self.budget.nodes().saturating_mul(BUDGETS);
        let mut nodes_left = Some(all_nodes);
        while let Some(nodes) = nodes_left.filter(|_| failure.tried < self.limit) {
            let Some(deal) = self.deal.checked_add(self.started.into()) else { break };
            self.deal = deal;
            self.started = true;
            let spent = all_nodes - nodes;
            let nodes_a_deal = FIRST_NODES.max(spent / 16);
            let budget = self.budget.with_nodes(self.budget.nodes().min(nodes_a_deal));
            match self.solver.decide(&self.variant.deal(deal), &budget) {
                Outcome::Won => return Some(Ok(deal)),
                Outcome::Lost => {}
                Outcome::Unknown => {
                    failure.undecided += 1;
                    failure.limit = Some(budget.limit_reached(self.solver.nodes()));
                }
            }
            failure.tried += 1;
            failure.stopped = self.budget.is_stopped();
            nodes_left = nodes.checked_sub(self.solver.nodes()).filter(|_| !failure.stopped);
        }
        self.ended = true;
        Some(Err(NoWinnableDeal { last: self.deal, ..failure }))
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
