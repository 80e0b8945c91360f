//! The presets' scales of difficulty, as the project's `grades scales` program prints them.

use patience_solver::Scale;

use crate::TrustyTwelve;

/// The lowest scores that are easy, medium and hard.
const SCALES: &[(TrustyTwelve, [f64; 3])] = &[
    (TrustyTwelve::TRUSTY_TWELVE, [0.004627, 0.000791, 0.000372]),
    (TrustyTwelve::KNOTTY_NINES, [0.000350, 0.000279, 0.000232]),
    (TrustyTwelve::SWEET_SIXTEEN, [0.062404, 0.014470, 0.001449]),
    (TrustyTwelve::UP_AND_UP, [0.068199, 0.011439, 0.001224]),
    (TrustyTwelve::TRUSTY_TWENTY, [0.003465, 0.001540, 0.000752]),
];

pub(super) fn of(variant: &TrustyTwelve) -> Option<Scale> {
    let &(_, [easy, medium, hard]) = SCALES.iter().find(|(preset, _)| preset == variant)?;
    Some(Scale { easy, medium, hard })
}
