//! What the games are called.

use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

use patience_rules::{
    Variant, VariantError,
    internal::{Name, Preset},
};

use crate::{
    Build, Direction, TrustyTwelve,
    variant::{DECKS, PILES},
};

const fn preset(
    variant: TrustyTwelve,
    name: &'static str,
    title: &'static str,
) -> Preset<TrustyTwelve> {
    Preset { variant, name, title, other_names: &[] }
}

const PRESETS: [Preset<TrustyTwelve>; 4] = [
    preset(TrustyTwelve::TRUSTY_TWELVE, "trusty-twelve", "Trusty Twelve"),
    preset(TrustyTwelve::KNOTTY_NINES, "knotty-nines", "Knotty Nines"),
    preset(TrustyTwelve::SWEET_SIXTEEN, "sweet-sixteen", "Sweet Sixteen"),
    preset(TrustyTwelve::UP_AND_UP, "up-and-up", "Up and Up"),
];

const BUILD: [(&str, Build); 3] = [
    ("any-suit", Build::AnySuit),
    ("alternate-colors", Build::AlternateColors),
    ("same-suit", Build::SameSuit),
];
const DIRECTION: [(&str, Direction); 2] = [("down", Direction::Down), ("up", Direction::Up)];
const WRAP: [(&str, bool); 2] = [("yes", true), ("no", false)];
const STOCK: [(&str, bool); 2] = [("hidden", false), ("open", true)];

impl TrustyTwelve {
    /// The games that have names of their own.
    pub fn presets() -> impl Iterator<Item = TrustyTwelve> + Clone {
        PRESETS.iter().map(|preset| preset.variant)
    }
}

fn word<T: PartialEq>(words: &[(&str, T)], value: T) -> String {
    words.iter().filter(|(_, meaning)| *meaning == value).map(|&(word, _)| word).collect()
}

fn settings(variant: TrustyTwelve) -> [(&'static str, String); 6] {
    [
        ("decks", variant.decks().to_string()),
        ("piles", variant.piles().to_string()),
        ("build", word(&BUILD, variant.build())),
        ("direction", word(&DIRECTION, variant.direction())),
        ("wrap", word(&WRAP, variant.wraps())),
        ("stock", word(&STOCK, variant.has_open_stock())),
    ]
}

pub(crate) fn title(variant: TrustyTwelve) -> String {
    Preset::title(&PRESETS, variant, settings)
}

impl fmt::Display for TrustyTwelve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Preset::name(&PRESETS, *self, settings))
    }
}

impl FromStr for TrustyTwelve {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<TrustyTwelve, VariantError> {
        let name = Name::new(text);
        let mut variant = name.preset(&PRESETS)?;
        name.settings(|setting| {
            variant = match setting.name.as_str() {
                "decks" => variant.with_decks(setting.number(DECKS)?)?,
                "piles" => variant.with_piles(setting.number(PILES)?)?,
                "build" => variant.with_build(setting.word(&BUILD)?),
                "direction" => variant.with_direction(setting.word(&DIRECTION)?),
                "wrap" => variant.with_wrap(setting.word(&WRAP)?),
                "stock" => variant.with_open_stock(setting.word(&STOCK)?),
                _ => return Err(setting.unknown("decks, piles, build, direction, wrap and stock")),
            };
            Ok(())
        })?;
        Ok(variant)
    }
}
