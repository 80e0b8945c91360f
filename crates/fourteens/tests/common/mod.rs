use patience_fourteens::{Fourteens, Pairing};
use patience_laws::proptest::prelude::*;

/// Presets, and custom variants with their limits well represented.
pub fn variants() -> impl Strategy<Value = Fourteens> {
    let pairings = prop::sample::select(&[Pairing::Fourteen, Pairing::Tens, Pairing::Equal]);
    let custom = (1..=4_u8, prop_oneof![4..=32_u8, Just(32), Just(0)], 0..=4_u8, pairings)
        .prop_map(|(decks, piles, extra, pairs)| {
            (piles..=32)
                .find_map(|piles| Fourteens::new(decks, piles, extra).ok())
                .unwrap()
                .with_pairs(pairs)
        });
    prop_oneof![prop::sample::select(Fourteens::presets().collect::<Vec<_>>()), custom]
}
