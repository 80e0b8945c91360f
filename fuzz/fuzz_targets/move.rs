//! Any text is refused as a move, or reads back and is accepted just when it is listed.
#![no_main]

use std::sync::LazyLock;

use patience::{AnyPosition, AnyVariant, prelude::*};

static POSITIONS: LazyLock<Vec<AnyPosition>> =
    LazyLock::new(|| AnyVariant::presets().map(|variant| variant.deal(1)).collect());

libfuzzer_sys::fuzz_target!(|text: &str| {
    for position in POSITIONS.iter() {
        match position.variant().parse_move(text) {
            Ok(mv) => {
                assert_eq!(mv.to_string().parse(), Ok(mv));
                assert_eq!(
                    position.clone().play(mv).is_ok(),
                    position.legal_moves().any(|legal| legal == mv)
                );
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
