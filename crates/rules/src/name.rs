//! Names of variants: a preset, then any settings, as in `sweet-sixteen:piles=14`.

use alloc::{format, string::String, vec::Vec};
use core::ops::RangeInclusive;

use patience_cards::text::{excerpt, number};

/// Why a name or some settings are no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The messages say what the fields are.
pub enum VariantError {
    /// No game has this name. The suggestions are near misses.
    #[error("there is no game called `{name}`{}", did_you_mean(suggestions))]
    Unknown { name: String, suggestions: Vec<&'static str> },
    /// Publishers give this name to different games.
    #[error("`{name}` names different games at different publishers{}", did_you_mean(candidates))]
    Ambiguous { name: String, candidates: Vec<&'static str> },
    /// A setting is not written as `name=value`.
    #[error("`{text}` is not a setting: write a name and a value, as in piles=14")]
    Malformed { text: String },
    /// The game has no such setting.
    #[error("there is no setting `{setting}`: this game has {known}")]
    UnknownSetting { setting: String, known: &'static str },
    /// A setting is given twice.
    #[error("the setting `{setting}` is given twice")]
    RepeatedSetting { setting: String },
    /// A setting is outside its limits.
    #[error("`{setting}` must be {allowed}, not `{value}`")]
    BadValue { setting: String, value: String, allowed: String },
}

impl VariantError {
    /// No game has this name, and none is suggested.
    pub fn unknown(name: &str) -> VariantError {
        VariantError::Unknown { name: excerpt(name), suggestions: Vec::new() }
    }
}

fn did_you_mean(names: &[&str]) -> String {
    if names.is_empty() { String::new() } else { format!("; did you mean {}?", either(names)) }
}

/// "a, b or c".
fn either(words: &[&str]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        _ => words.concat(),
    }
}

/// Lower case with one hyphen between words, so that a title reads like a name.
fn slug(text: &str) -> String {
    let mut slug = String::new();
    let words = text.split(|c: char| c.is_whitespace() || c == '_' || crate::notation::is_joint(c));
    for word in words.filter(|word| !word.is_empty()) {
        if !slug.is_empty() {
            slug.push('-');
        }
        slug.extend(word.chars().map(|c| c.to_ascii_lowercase()));
    }
    slug
}

/// A variant with a name of its own. A family's first preset lends its name to custom variants.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Preset<V> {
    pub variant: V,
    pub name: &'static str,
    pub title: &'static str,
    pub other_names: &'static [&'static str],
}

/// Lists a variant's settings and their values.
type Settings<V, const N: usize> = fn(V) -> [(&'static str, String); N];

impl<V: Copy + Eq> Preset<V> {
    /// A variant's name: `trusty-twelve:decks=2,piles=20`.
    pub fn name<const N: usize>(presets: &[Self], variant: V, settings: Settings<V, N>) -> String {
        let (preset, changes) = Self::nearest(presets, variant, settings);
        if changes.is_empty() {
            preset.name.into()
        } else {
            format!("{}:{}", preset.name, changes.join(","))
        }
    }

    /// A variant's title, which parses as its name does: `Trusty Twelve: decks=2, piles=20`.
    pub fn title<const N: usize>(presets: &[Self], variant: V, settings: Settings<V, N>) -> String {
        let (preset, changes) = Self::nearest(presets, variant, settings);
        if changes.is_empty() {
            preset.title.into()
        } else {
            format!("{}: {}", preset.title, changes.join(", "))
        }
    }

    fn nearest<const N: usize>(
        presets: &[Self],
        variant: V,
        settings: Settings<V, N>,
    ) -> (&Self, Vec<String>) {
        let preset = presets.iter().find(|preset| preset.variant == variant).unwrap_or(&presets[0]);
        let changed = settings(variant)
            .into_iter()
            .zip(settings(preset.variant))
            .filter(|(new, old)| new != old);
        (preset, changed.map(|((name, value), _)| format!("{name}={value}")).collect())
    }
}

/// A variant's name, split into its preset and its settings.
#[derive(Debug)]
pub struct Name<'a> {
    typed: &'a str,
    preset: String,
    settings: &'a str,
}

impl<'a> Name<'a> {
    /// Splits a name or a title.
    pub fn new(text: &'a str) -> Name<'a> {
        let (typed, settings) = text.split_once(':').unwrap_or((text, ""));
        let slug = slug(typed);
        let preset = slug.strip_suffix("-solitaire").unwrap_or(&slug).into();
        Name { typed: typed.trim(), preset, settings }
    }

    /// Whether the preset is called this.
    pub fn is(&self, name: &str) -> bool {
        self.preset == slug(name)
    }

    /// Looks the preset up.
    ///
    /// # Errors
    /// If it is none of these.
    pub fn preset<V: Copy>(&self, presets: &[Preset<V>]) -> Result<V, VariantError> {
        let named = |preset: &&Preset<V>| {
            self.is(preset.name) || preset.other_names.iter().any(|name| self.is(name))
        };
        let found = presets.iter().find(named).map(|preset| preset.variant);
        found.ok_or_else(|| self.unknown(presets.iter().map(|preset| preset.name)))
    }

    /// The error for a name that is none of these.
    pub fn unknown(&self, names: impl IntoIterator<Item = &'static str>) -> VariantError {
        let mut near: Vec<_> =
            names.into_iter().filter_map(|name| Some((self.distance(name)?, name))).collect();
        let nearest = near.iter().map(|&(distance, _)| distance).min();
        near.retain(|&(distance, _)| Some(distance) == nearest);
        let suggestions = near.into_iter().map(|(_, name)| name).collect();
        VariantError::Unknown { name: excerpt(self.typed), suggestions }
    }

    /// The error for a name that could be any of these.
    pub fn ambiguous(&self, candidates: &[&'static str]) -> VariantError {
        VariantError::Ambiguous { name: excerpt(self.typed), candidates: candidates.into() }
    }

    /// How far the preset is from a name, if it is a part of it or a slip of the keys.
    fn distance(&self, name: &str) -> Option<usize> {
        let typed = self.preset.as_str();
        if !(3..=40).contains(&typed.len()) {
            return None;
        }
        let first_word = |text: &str| text.split('-').next().map(String::from);
        let edits = edit_distance(typed.as_bytes(), name.as_bytes());
        let close = edits <= name.len() / 3
            || name.contains(typed)
            || first_word(typed) == first_word(name);
        close.then_some(edits)
    }

    /// Hands each setting in turn to `apply`.
    ///
    /// # Errors
    /// If a setting is malformed or repeated, or `apply` refuses it.
    pub fn settings(
        &self,
        mut apply: impl FnMut(&Setting) -> Result<(), VariantError>,
    ) -> Result<(), VariantError> {
        let mut seen = Vec::new();
        for text in self.settings.split(',').map(str::trim).filter(|text| !text.is_empty()) {
            let (name, value) = text
                .split_once('=')
                .ok_or_else(|| VariantError::Malformed { text: excerpt(text) })?;
            let setting = Setting { name: slug(name), value: value.trim().into() };
            if seen.contains(&setting.name) {
                return Err(VariantError::RepeatedSetting { setting: setting.name });
            }
            apply(&setting)?;
            seen.push(setting.name);
        }
        Ok(())
    }
}

/// The fewest letters to add, drop or change. `strsim` has this, but needs `std`.
fn edit_distance(a: &[u8], b: &[u8]) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for x in a {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, y) in b.iter().enumerate() {
            let changed = diagonal + usize::from(x != y);
            diagonal = row[j + 1];
            row[j + 1] = changed.min(diagonal + 1).min(row[j] + 1);
        }
    }
    row[b.len()]
}

/// One `name=value` of a variant's name.
#[derive(Debug)]
pub struct Setting {
    /// What is set, in lower case.
    pub name: String,
    value: String,
}

impl Setting {
    /// Checks a number that was given in code.
    ///
    /// # Errors
    /// If it is outside the range.
    pub fn check(name: &str, value: u8, range: RangeInclusive<u8>) -> Result<u8, VariantError> {
        if range.contains(&value) {
            return Ok(value);
        }
        Setting { name: name.into(), value: format!("{value}") }.number(range)
    }

    /// The value as a number.
    ///
    /// # Errors
    /// If it is no number in the range.
    pub fn number(&self, range: RangeInclusive<u8>) -> Result<u8, VariantError> {
        let value = number(&self.value).and_then(|value| u8::try_from(value).ok());
        value
            .filter(|value| range.contains(value))
            .ok_or_else(|| self.bad(format!("from {} to {}", range.start(), range.end())))
    }

    /// The value as one of some words.
    ///
    /// # Errors
    /// If it is none of them.
    pub fn word<T: Copy>(&self, words: &[(&str, T)]) -> Result<T, VariantError> {
        let typed = slug(&self.value);
        let found = words.iter().find(|(word, _)| *word == typed).map(|&(_, value)| value);
        found.ok_or_else(|| {
            self.bad(either(&words.iter().map(|&(word, _)| word).collect::<Vec<_>>()))
        })
    }

    /// The error for a setting that is none of the `known`.
    pub fn unknown(&self, known: &'static str) -> VariantError {
        VariantError::UnknownSetting { setting: excerpt(&self.name), known }
    }

    fn bad(&self, allowed: String) -> VariantError {
        VariantError::BadValue { setting: self.name.clone(), value: excerpt(&self.value), allowed }
    }
}
