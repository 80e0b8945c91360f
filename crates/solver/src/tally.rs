use core::{
    iter::Sum,
    ops::{Add, AddAssign},
};

use crate::Outcome;

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

/// Counts of outcomes. Tallies of different deals add up, in any order.
///
/// ```
/// # use patience_solver::{Outcome, Tally};
/// let today: Tally = [Outcome::Won, Outcome::Won, Outcome::Lost].into_iter().collect();
/// let all = today + Tally { won: 48, lost: 49, unknown: 0 };
/// let (low, high) = all.interval();
/// assert_eq!(format!("{} deals, {low:.4} to {high:.4}", all.deals()), "100 deals, 0.4038 to 0.5962");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    /// Deals that can be won, or were.
    pub won: u64,
    /// Deals that cannot be won, or were lost.
    pub lost: u64,
    /// Deals that were not decided.
    pub unknown: u64,
}

impl Tally {
    /// How many deals were counted. Like each count, it stops at `u64::MAX`.
    pub const fn deals(&self) -> u64 {
        self.won.saturating_add(self.lost).saturating_add(self.unknown)
    }

    /// The fraction of deals that were won, or 0 if there are none.
    pub fn share(&self) -> f64 {
        self.won as f64 / self.total().max(1.0)
    }

    /// A 95% Wilson interval for the share of all deals that are won. Unknowns count as losses
    /// for its low end, and as wins for its high end.
    pub fn interval(&self) -> (f64, f64) {
        (self.at_least(self.won), 1.0 - self.at_least(self.lost))
    }

    /// The number of deals, which unlike [`deals`](Tally::deals) does not stop at `u64::MAX`.
    fn total(&self) -> f64 {
        self.won as f64 + self.lost as f64 + self.unknown as f64
    }

    /// The low end of the Wilson interval for a count.
    fn at_least(&self, count: u64) -> f64 {
        if count == 0 {
            return 0.0;
        }
        let (count, deals) = (count as f64, self.total());
        let spread = Z * libm::sqrt(count * (deals - count) / deals + Z * Z / 4.0);
        (count + Z * Z / 2.0 - spread) / (deals + Z * Z)
    }
}

impl From<Outcome> for Tally {
    fn from(outcome: Outcome) -> Tally {
        let count = |kind| u64::from(outcome == kind);
        Tally {
            won: count(Outcome::Won),
            lost: count(Outcome::Lost),
            unknown: count(Outcome::Unknown),
        }
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            won: self.won.saturating_add(other.won),
            lost: self.lost.saturating_add(other.lost),
            unknown: self.unknown.saturating_add(other.unknown),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        *self = *self + other;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), Add::add)
    }
}

impl FromIterator<Outcome> for Tally {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Tally {
        outcomes.into_iter().map(Tally::from).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    #[test]
    fn a_saturated_tally_has_an_interval_around_its_share() {
        const FULL: u64 = u64::MAX;
        let cases = [
            ((FULL, FULL, 0), 0.5),
            ((FULL, 0, 0), 1.0),
            ((0, FULL, 0), 0.0),
            ((FULL, FULL / 3, 0), 0.75),
        ];
        for ((won, lost, unknown), share) in cases {
            let tally = Tally { won, lost, unknown };
            let (low, high) = tally.interval();
            assert!((tally.share() - share).abs() < 1e-12, "{tally:?}");
            assert!(low <= share && share <= high && high - low < 1e-9, "{tally:?}: {low}, {high}");
        }
        let (low, high) = Tally { won: FULL, lost: FULL, unknown: FULL }.interval();
        assert!((low - 1.0 / 3.0).abs() < 1e-9 && (high - 2.0 / 3.0).abs() < 1e-9);
    }
}
