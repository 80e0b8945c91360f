use alloc::vec::Vec;

use patience_rules::Variant;

use super::{Difficulty, score::score};
use crate::{Budget, NoWinnableDeal, Solvable, WinnableDeals};

/// The scores at which a game's difficulties begin.
///
/// Our presets come with one, and a [`Grader`](crate::Grader) makes a rough one for any other game
/// when it first needs it. For a finer one, [`calibrate`](Scale::calibrate) once, and put the three
/// numbers in your program.
///
/// ```
/// use patience::AnyVariant;
/// use patience_solver::{Budget, Difficulty, Grader, Scale};
///
/// let variant: AnyVariant = "sweet-sixteen:piles=14".parse()?;
/// let scale = Scale::calibrate(&variant, 20, &Budget::default())?;
/// assert_eq!(scale.difficulty(scale.medium), Difficulty::Medium);
/// let grader = Grader::default().with_scale(&variant, scale);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scale {
    /// The lowest score that is easy.
    pub easy: f64,
    /// The lowest score that is medium.
    pub medium: f64,
    /// The lowest score that is hard. Any lower is expert.
    pub hard: f64,
}

impl Scale {
    /// Cuts the scores from 0 to 1 into four equal parts, for a game that cannot be calibrated.
    pub(super) const EVEN: Scale = Scale { easy: 0.75, medium: 0.5, hard: 0.25 };

    /// Scores so many of a game's winnable deals, from deal 0 up, and cuts them into quarters. If
    /// more than a quarter tie as the easiest, the rest are cut into thirds. The budget
    /// holds for each deal, and deals that need more are passed over.
    ///
    /// # Errors
    /// If [`WinnableDeals`] gives up, or the stop signal is given.
    pub fn calibrate<V, P>(
        variant: &V,
        deals: usize,
        budget: &Budget,
    ) -> Result<Scale, NoWinnableDeal>
    where
        V: Variant<Position = P>,
        P: Solvable<Variant = V>,
    {
        let (mut solver, mut scores) = (P::Solver::default(), Vec::new());
        // A winnable deal needs no more than this, and its tries need room.
        let scoring = budget.with_nodes(budget.nodes().max(Budget::default().nodes()));
        for deal in WinnableDeals::new(variant, 0).with_budget(*budget).take(deals.max(1)) {
            let deal = deal?;
            match score(&mut solver, &variant.deal(deal), &scoring) {
                Ok(Some(score)) => scores.push(score),
                _ => return Err(NoWinnableDeal::new(variant, 1, deal, budget)),
            }
        }
        scores.sort_by(f64::total_cmp);
        let easy = scores[scores.len() * 3 / 4];
        let harder = scores.partition_point(|&score| score < easy);
        Ok(Scale { easy, medium: scores[harder * 2 / 3], hard: scores[harder / 3] })
    }

    /// The difficulty of a score.
    pub fn difficulty(&self, score: f64) -> Difficulty {
        match score {
            _ if score >= self.easy => Difficulty::Easy,
            _ if score >= self.medium => Difficulty::Medium,
            _ if score >= self.hard => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }
}
