//! The rules of the fourteens.

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod model;

use patience_fourteens::prelude::*;
use patience_laws::Laws;

#[test]
fn every_variant_obeys_the_laws() {
    Laws::new(common::variants())
        .with_cases(12)
        .with_player(|position| position.legal_moves().take(1).collect())
        .check()
        .unwrap();
}
