//! The family's presets and settings, and so what its games are called.

use core::{fmt, str::FromStr};

use patience_rules::{
    VariantError,
    naming::{Name, Preset, Presets, SettingRule, Values},
};

use crate::{Fourteens, Pairing, variant::MAX_PILES};

pub(crate) static NAMES: Presets<Fourteens> = Presets::new(&PRESETS, &SETTINGS);

const PRESETS: [Preset<Fourteens>; 6] = [
    Preset {
        variant: Fourteens::FOURTEEN_OUT,
        name: "fourteen-out",
        title: "Fourteen Out",
        other_names: &["Fourteen", "Fourteen Off", "Fourteen Puzzle", "Take Fourteen"],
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
    Preset { variant: Fourteens::TENS_OUT, name: "tens-out", title: "Tens Out", other_names: &[] },
    Preset {
        variant: Fourteens::PATIENT_PAIRS,
        name: "patient-pairs",
        title: "Patient Pairs",
        other_names: &["Patient Pairs (Open)"],
    },
];

const PAIRINGS: [Pairing; 3] = [Pairing::Fourteen, Pairing::Tens, Pairing::Equal];

const SETTINGS: [SettingRule<Fourteens>; 4] = [
    SettingRule {
        name: "decks",
        values: Values::Numbers(1..=4),
        meaning: "how many decks",
        get: |game| game.decks,
        set: |game, decks| Fourteens { decks, ..game },
    },
    SettingRule {
        name: "piles",
        values: Values::Numbers(4..=MAX_PILES as u8),
        meaning: "how many piles, none of over 15 cards",
        get: |game| game.piles,
        set: |game, piles| Fourteens { piles, ..game },
    },
    SettingRule {
        name: "extra",
        values: Values::Numbers(0..=4),
        meaning: "cards that pile 1 gets before the rest are dealt",
        get: |game| game.extra,
        set: |game, extra| Fourteens { extra, ..game },
    },
    SettingRule {
        name: "pairs",
        values: Values::Words(&["fourteen", "tens", "equal"]),
        meaning: "which ranks make a pair",
        get: |game| game.pairs() as u8,
        set: |game, word| game.with_pairs(PAIRINGS[usize::from(word)]),
    },
];

impl Fourteens {
    /// The games that have names of their own.
    pub fn presets() -> impl Iterator<Item = Fourteens> + Clone {
        NAMES.variants()
    }
}

impl fmt::Display for Fourteens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&NAMES.name(*self))
    }
}

impl FromStr for Fourteens {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Fourteens, VariantError> {
        let name = Name::new(text);
        if name.is("fourteens") {
            return Err(name.ambiguous(&[PRESETS[0].name, PRESETS[1].name, PRESETS[2].name]));
        }
        // In PySolFC this is the face-down game, so it is read but never offered.
        if name.is("Isabel") {
            return NAMES.read(&name.renamed("patient-pairs"))?.checked();
        }
        NAMES.read(&name)?.checked()
    }
}
