//! The family's presets and settings, and so what its games are called.

use core::{fmt, str::FromStr};

use patience_rules::{
    VariantError,
    naming::{Name, Preset, Presets, SettingRule, Values},
};

use crate::{Build, Direction, TrustyTwelve, variant::MAX_PILES};

pub(crate) static NAMES: Presets<TrustyTwelve> = Presets::new(&PRESETS, &SETTINGS);

const fn preset(
    variant: TrustyTwelve,
    name: &'static str,
    title: &'static str,
) -> Preset<TrustyTwelve> {
    Preset { variant, name, title, other_names: &[] }
}

const PRESETS: [Preset<TrustyTwelve>; 5] = [
    preset(TrustyTwelve::TRUSTY_TWELVE, "trusty-twelve", "Trusty Twelve"),
    preset(TrustyTwelve::KNOTTY_NINES, "knotty-nines", "Knotty Nines"),
    preset(TrustyTwelve::SWEET_SIXTEEN, "sweet-sixteen", "Sweet Sixteen"),
    preset(TrustyTwelve::UP_AND_UP, "up-and-up", "Up and Up"),
    preset(TrustyTwelve::TRUSTY_TWENTY, "trusty-twenty", "Trusty Twenty"),
];

const BUILDS: [Build; 3] = [Build::AnySuit, Build::AlternateColors, Build::SameSuit];
const DIRECTIONS: [Direction; 2] = [Direction::Down, Direction::Up];

const SETTINGS: [SettingRule<TrustyTwelve>; 6] = [
    SettingRule {
        name: "decks",
        values: Values::Numbers(1..=2),
        meaning: "how many decks",
        get: |game| game.decks,
        set: |game, decks| TrustyTwelve { decks, ..game },
    },
    SettingRule {
        name: "piles",
        values: Values::Numbers(2..=MAX_PILES as u8),
        meaning: "how many piles",
        get: |game| game.piles,
        set: |game, piles| TrustyTwelve { piles, ..game },
    },
    SettingRule {
        name: "build",
        values: Values::Words(&["any-suit", "alternate-colors", "same-suit"]),
        meaning: "which suits a card goes on",
        get: |game| game.build() as u8,
        set: |game, word| game.with_build(BUILDS[usize::from(word)]),
    },
    SettingRule {
        name: "direction",
        values: Values::Words(&["down", "up"]),
        meaning: "which way piles are built",
        get: |game| game.direction() as u8,
        set: |game, word| game.with_direction(DIRECTIONS[usize::from(word)]),
    },
    SettingRule {
        name: "wrap",
        values: Values::Words(&["yes", "no"]),
        meaning: "whether runs go round between King and Ace",
        get: |game| u8::from(!game.wraps()),
        set: |game, word| game.with_wrap(word == 0),
    },
    SettingRule {
        name: "stock",
        values: Values::Words(&["hidden", "open"]),
        meaning: "whether the next stock card is in play",
        get: |game| u8::from(game.has_open_stock()),
        set: |game, word| game.with_open_stock(word == 1),
    },
];

impl TrustyTwelve {
    /// The games that have names of their own.
    pub fn presets() -> impl Iterator<Item = TrustyTwelve> + Clone {
        NAMES.variants()
    }
}

impl fmt::Display for TrustyTwelve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&NAMES.name(*self))
    }
}

impl FromStr for TrustyTwelve {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<TrustyTwelve, VariantError> {
        NAMES.read(&Name::new(text))
    }
}
