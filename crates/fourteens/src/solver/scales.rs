//! The presets' scales of difficulty, as the project's `grades scales` program prints them.

use patience_solver::Scale;

use crate::Fourteens;

/// The lowest scores that are easy, medium and hard.
const SCALES: &[(Fourteens, [f64; 3])] = &[
    (Fourteens::FOURTEEN_OUT, [0.309568, 0.131548, 0.030659]),
    (Fourteens::DOUBLE_FOURTEENS, [0.335474, 0.210023, 0.105620]),
    (Fourteens::TRIPLE_FOURTEENS, [0.421935, 0.316834, 0.215962]),
    (Fourteens::JUVENILE, [0.284790, 0.164466, 0.078816]),
    (Fourteens::TENS_OUT, [0.291174, 0.113594, 0.028443]),
    (Fourteens::PATIENT_PAIRS, [0.440192, 0.253042, 0.073827]),
];

pub(super) fn of(variant: &Fourteens) -> Option<Scale> {
    let &(_, [easy, medium, hard]) = SCALES.iter().find(|(preset, _)| preset == variant)?;
    Some(Scale { easy, medium, hard })
}
