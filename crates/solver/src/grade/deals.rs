use core::iter::FusedIterator;

use patience_rules::{Deal, Variant};

use super::{Difficulty, Grader};
use crate::{Budget, NoWinnableDeal, Solvable, WinnableDeals};

/// So many winnable deals in a row without the wanted one end the hunt. Where a quarter of them
/// have each difficulty, that happens once in three million million hunts.
const MISSES: u64 = 100;

/// The deals of one [`Difficulty`], from a number upward. It may pass over a deal that is slow to
/// decide.
///
/// It gives an error and ends where [`WinnableDeals`] does, and when a hundred winnable deals in a
/// row have another grade.
///
/// ```
/// use patience::{prelude::*, trusty_twelve::TrustyTwelve};
/// use patience_solver::{Budget, Difficulty, GradedDeals, Grader};
///
/// let variant = TrustyTwelve::SWEET_SIXTEEN;
/// let deal = GradedDeals::new(&variant, Difficulty::Easy, 0).next().expect("a deal or an error")?;
/// let grade = Grader::default().grade(&variant.deal(deal), &Budget::default());
/// assert_eq!(grade.difficulty(), Some(Difficulty::Easy));
/// # Ok::<(), patience_solver::NoWinnableDeal>(())
/// ```
#[derive(Debug)]
pub struct GradedDeals<'a, P: Solvable> {
    variant: P::Variant,
    difficulty: Difficulty,
    /// `None` once the hunt has ended.
    winnable: Option<WinnableDeals<'a, P>>,
    budget: Budget<'a>,
    grader: Grader<P>,
}

impl<'a, P: Solvable> GradedDeals<'a, P> {
    /// Starts at a deal, which is the first to be tried.
    pub fn new<V>(variant: &V, difficulty: Difficulty, from: impl Into<Deal>) -> Self
    where
        V: Variant<Position = P>,
        P: Solvable<Variant = V>,
    {
        GradedDeals {
            variant: variant.clone(),
            difficulty,
            winnable: Some(WinnableDeals::new(variant, from)),
            budget: Budget::default(),
            grader: Grader::default(),
        }
    }

    /// Sets what each deal may cost.
    #[must_use]
    pub fn with_budget(self, budget: Budget<'a>) -> Self {
        GradedDeals {
            winnable: self.winnable.map(|deals| deals.with_budget(budget)),
            budget,
            ..self
        }
    }

    /// Grades with this grader, and so with any scale that it has.
    #[must_use]
    pub fn with_grader(self, grader: Grader<P>) -> Self {
        GradedDeals { grader, ..self }
    }
}

impl<P: Solvable> Iterator for GradedDeals<'_, P> {
    type Item = Result<Deal, NoWinnableDeal>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut misses = 0;
        let mut error = loop {
            let deal = match self.winnable.as_mut()?.next()? {
                Ok(deal) => deal,
                Err(error) => break error,
            };
            if self.grader.grade(&self.variant.deal(deal), &self.budget).difficulty()
                == Some(self.difficulty)
            {
                return Some(Ok(deal));
            }
            misses += 1;
            if misses == MISSES || self.budget.is_stopped() {
                break NoWinnableDeal::new(&self.variant, 0, deal, &self.budget);
            }
        };
        self.winnable = None;
        error.difficulty = (misses > 0).then_some(self.difficulty);
        error.tried += misses;
        Some(Err(error))
    }
}

impl<P: Solvable> FusedIterator for GradedDeals<'_, P> {}
