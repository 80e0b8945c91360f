use patience_fourteens::Fourteens;
use patience_laws::proptest::prelude::*;

/// Presets, and custom variants with their limits well represented.
pub fn variants() -> impl Strategy<Value = Fourteens> {
    let custom = (1..=4_u8, prop_oneof![4..=32_u8, Just(32), Just(0)], 0..=4_u8).prop_map(
        |(decks, piles, extra)| {
            (piles..=32).find_map(|piles| Fourteens::new(decks, piles, extra).ok()).unwrap()
        },
    );
    prop_oneof![prop::sample::select(Fourteens::presets().collect::<Vec<_>>()), custom]
}
