//! Changes a preset's settings, and measures what that does to the odds.

use patience_trusty_twelve::{
    TrustyTwelve, VariantError,
    prelude::*,
    solver::{Budget, Solver, Tally, TrustyTwelveSolver},
};

fn main() -> Result<(), VariantError> {
    let mut solver = TrustyTwelveSolver::default();
    for piles in [16, 14, 12] {
        let variant = TrustyTwelve::SWEET_SIXTEEN.with_piles(piles)?;
        let tally: Tally =
            (0..500).map(|deal| solver.decide(&variant.deal(deal), &Budget::default())).collect();
        println!("{variant}: {} of {} deals can be won", tally.won, tally.deals());

        // The name spells the settings out, so a custom game is saved and loaded like any other.
        assert_eq!(variant.to_string().parse(), Ok(variant));
    }

    if let Err(error) = "sweet-sixteen:piles=30".parse::<TrustyTwelve>() {
        println!("{error}");
    }
    Ok(())
}
