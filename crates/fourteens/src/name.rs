//! What the games are called.

use alloc::{format, string::String};
use core::{fmt, str::FromStr};

use patience_rules::{
    Variant, VariantError,
    internal::{Name, Preset},
};

use crate::{
    Fourteens,
    variant::{DECKS, EXTRA, PILES},
};

const PRESETS: [Preset<Fourteens>; 4] = [
    Preset {
        variant: Fourteens::FOURTEEN_OUT,
        name: "fourteen-out",
        title: "Fourteen Out",
        other_names: &["Fourteen", "Fourteen Puzzle", "Take Fourteen"],
    },
    Preset {
        variant: Fourteens::DOUBLE_FOURTEENS,
        name: "double-fourteens",
        title: "Double Fourteens",
        other_names: &["Double Fourteen"],
    },
    Preset {
        variant: Fourteens::TRIPLE_FOURTEENS,
        name: "triple-fourteens",
        title: "Triple Fourteens",
        other_names: &["Triple Fourteen"],
    },
    Preset { variant: Fourteens::JUVENILE, name: "juvenile", title: "Juvenile", other_names: &[] },
];

impl Fourteens {
    /// The games that have names of their own.
    pub fn presets() -> impl Iterator<Item = Fourteens> + Clone {
        PRESETS.iter().map(|preset| preset.variant)
    }
}

fn settings(variant: Fourteens) -> [(&'static str, String); 3] {
    [("decks", variant.decks()), ("piles", variant.piles()), ("extra", variant.extra())]
        .map(|(name, value)| (name, format!("{value}")))
}

pub(crate) fn title(variant: Fourteens) -> String {
    Preset::title(&PRESETS, variant, settings)
}

impl fmt::Display for Fourteens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Preset::name(&PRESETS, *self, settings))
    }
}

impl FromStr for Fourteens {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Fourteens, VariantError> {
        let name = Name::new(text);
        if name.is("fourteens") {
            return Err(name.ambiguous(&[PRESETS[0].name, PRESETS[1].name, PRESETS[2].name]));
        }
        let preset = name.preset(&PRESETS)?;
        let (mut decks, mut piles, mut extra) = (preset.decks(), preset.piles(), preset.extra());
        name.settings(|setting| {
            match setting.name.as_str() {
                "decks" => decks = setting.number(DECKS)?,
                "piles" => piles = setting.number(PILES)?,
                "extra" => extra = setting.number(EXTRA)?,
                _ => return Err(setting.unknown("decks, piles and extra")),
            }
            Ok(())
        })?;
        Fourteens::new(decks, piles, extra)
    }
}
