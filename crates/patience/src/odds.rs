use patience_fourteens::Fourteens;
use patience_trusty_twelve::TrustyTwelve;

use crate::AnyVariant;

/// How often a game is won, as measured with `patience survey` on the deals from 0.
///
/// A later release may measure again. The project's `docs/odds.md` has the method and intervals.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The fraction of deals that can be won by someone who knows every card.
    pub winnable: f64,
    /// The fraction that is won by following the fair hints.
    pub with_hints: f64,
}

impl AnyVariant {
    /// The measured odds of a preset. A custom variant has none.
    pub fn odds(&self) -> Option<Odds> {
        // The deals won by the solver of 1,000,000, and by the hints of 10,000.
        let wins: [(AnyVariant, u32, u32); 8] = [
            (Fourteens::FOURTEEN_OUT.into(), 927_817, 9_277),
            (Fourteens::DOUBLE_FOURTEENS.into(), 999_424, 9_996),
            (Fourteens::TRIPLE_FOURTEENS.into(), 999_996, 10_000),
            (Fourteens::JUVENILE.into(), 998_316, 9_989),
            (TrustyTwelve::TRUSTY_TWELVE.into(), 519_594, 3_863),
            (TrustyTwelve::KNOTTY_NINES.into(), 1_459, 1),
            (TrustyTwelve::SWEET_SIXTEEN.into(), 864_479, 7_667),
            (TrustyTwelve::UP_AND_UP.into(), 642_350, 5_147),
        ];
        let (_, solver, hints) = wins.into_iter().find(|(variant, ..)| variant == self)?;
        Some(Odds { winnable: f64::from(solver) / 1e6, with_hints: f64::from(hints) / 1e4 })
    }
}
