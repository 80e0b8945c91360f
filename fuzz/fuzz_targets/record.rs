//! Any text is refused on one of its lines, or gives games that write and read back the same.
#![no_main]

// These have the cells, foundations, face-down cards and discards that our own games lack.
#[path = "../../crates/cli/tests/own_game/games.rs"]
mod games;

use patience::{AnyPosition, Game, Position, Records, Variant};
use patience_kit::Table;

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<AnyPosition>(text);
    check::<Table<games::Cells>>(text);
    check::<Table<games::Gold>>(text);
    check::<Table<games::Pairs>>(text);
    check::<Table<games::Peak>>(text);
    check::<Table<games::Wide>>(text);
});

fn check<P: Position>(text: &str) {
    for record in Records::<P, _>::new(text.chars()) {
        let game = record.and_then(|record| {
            let position = record.stand_in();
            assert_eq!(position.variant().position(&position.setup()).as_ref(), Ok(position));
            record.into_game()
        });
        match game {
            Ok(game) => assert_eq!(game.to_string().parse::<Game<P>>(), Ok(game)),
            Err(error) => {
                assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line));
                assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
