//! The rules of the Trusty Twelve family.

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod model;

use patience_laws::{Laws, config, proptest::prelude::*, strategy};
use patience_trusty_twelve::prelude::*;

#[test]
fn every_variant_obeys_the_laws() {
    Laws::new(common::variants()).with_cases(16).check().unwrap();
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn the_view_tells_nothing_of_the_hidden_order(game in strategy::games(common::variants()), turn in 0..32_usize) {
        let (position, other) = (game.position(), common::restocked(game.position(), turn));
        prop_assert_eq!((other.view(), other.status()), (position.view(), position.status()));
        for shift in position.legal_moves() {
            prop_assert_eq!(other.describe(shift), position.describe(shift));
        }
    }

    #[test]
    fn a_sample_has_the_same_view_moves_and_status(game in strategy::games(common::variants()), seed: u64) {
        let sample = game.variant().sample(&game.view(), seed).unwrap();
        prop_assert_eq!((sample.view(), sample.status()), (game.view(), game.status()));
        prop_assert!(sample.legal_moves().eq(game.position().legal_moves()));
        prop_assert_eq!(game.variant().sample(&game.view(), seed), Ok(sample.clone()));
        if game.view().hidden() > 20 {
            prop_assert_ne!(game.variant().sample(&game.view(), seed ^ 1), Ok(sample));
        }
    }
}
