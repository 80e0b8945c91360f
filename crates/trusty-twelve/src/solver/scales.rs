//! The presets' scales of difficulty, as the project's `grades scales` program prints them.

use patience_solver::Scale;

use crate::TrustyTwelve;

/// The lowest scores that are easy, medium and hard.
const SCALES: &[(TrustyTwelve, [f64; 3])] = &[
    (TrustyTwelve::TRUSTY_TWELVE, [0.010720, 0.002015, 0.000951]),
    (TrustyTwelve::KNOTTY_NINES, [0.000997, 0.000617, 0.000361]),
    (TrustyTwelve::SWEET_SIXTEEN, [0.338095, 0.094936, 0.017386]),
    (TrustyTwelve::UP_AND_UP, [0.096528, 0.015744, 0.001616]),
    (TrustyTwelve::TRUSTY_TWENTY, [0.006058, 0.003232, 0.001650]),
];

pub(super) fn of(variant: &TrustyTwelve) -> Option<Scale> {
    let &(_, [easy, medium, hard]) = SCALES.iter().find(|(preset, _)| preset == variant)?;
    Some(Scale { easy, medium, hard })
}
