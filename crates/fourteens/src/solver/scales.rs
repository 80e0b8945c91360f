//! The presets' scales of difficulty, as the project's `grades scales` program prints them.

use patience_solver::Scale;

use crate::Fourteens;

/// The lowest scores that are easy, medium and hard.
const SCALES: &[(Fourteens, [f64; 3])] = &[
    (Fourteens::FOURTEEN_OUT, [0.137697, 0.052659, 0.013790]),
    (Fourteens::DOUBLE_FOURTEENS, [0.089323, 0.044424, 0.020792]),
    (Fourteens::TRIPLE_FOURTEENS, [0.085274, 0.052821, 0.028484]),
    (Fourteens::JUVENILE, [0.058308, 0.029380, 0.013339]),
    (Fourteens::TENS_OUT, [0.146053, 0.054653, 0.012397]),
    (Fourteens::PATIENT_PAIRS, [0.318711, 0.173660, 0.059528]),
];

pub(super) fn of(variant: &Fourteens) -> Option<Scale> {
    let &(_, [easy, medium, hard]) = SCALES.iter().find(|(preset, _)| preset == variant)?;
    Some(Scale { easy, medium, hard })
}
