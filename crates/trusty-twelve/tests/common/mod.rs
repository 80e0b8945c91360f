use patience_laws::proptest::prelude::*;
use patience_trusty_twelve::{
    Build, Direction, PileId, TrustyTwelve, TrustyTwelvePosition, prelude::*,
};

/// Custom variants with any settings but the number of piles.
pub fn customs(piles: impl Strategy<Value = u8>) -> impl Strategy<Value = TrustyTwelve> {
    let build = prop_oneof![2 => Just(Build::AnySuit), 1 => Just(Build::AlternateColors), 1 => Just(Build::SameSuit)];
    let direction = prop_oneof![Just(Direction::Down), Just(Direction::Up)];
    (1..=2_u8, piles, build, direction, any::<[bool; 2]>()).prop_map(
        |(decks, piles, build, direction, [wraps, open])| {
            let sized =
                TrustyTwelve::TRUSTY_TWELVE.with_decks(decks).unwrap().with_piles(piles).unwrap();
            sized.with_build(build).with_direction(direction).with_wrap(wraps).with_open_stock(open)
        },
    )
}

/// Presets, and custom variants with their limits well represented.
pub fn variants() -> impl Strategy<Value = TrustyTwelve> {
    let presets = prop::sample::select(TrustyTwelve::presets().collect::<Vec<_>>());
    prop_oneof![presets, customs(prop_oneof![6 => 2..=24_u8, 2 => Just(24), 1 => Just(2)])]
}

/// The same position with its hidden cards in another order.
pub fn restocked(position: &TrustyTwelvePosition, turn: usize) -> TrustyTwelvePosition {
    let mut setup = position.setup();
    let stock = setup.piles.iter_mut().find(|pile| pile.id == PileId::STOCK).unwrap();
    let hidden = &mut stock.cards[..stock.face_down];
    hidden.sort_by_key(|card| (card.index() * (2 * turn + 1)) % 64);
    position.variant().position(&setup).unwrap()
}
