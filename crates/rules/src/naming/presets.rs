//! The presets and settings of a family that is written by hand.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::ops::RangeInclusive;

use super::{Name, with_changes};
use crate::{Setting, VariantError};

/// A variant with a name of its own.
#[derive(Debug)]
pub struct Preset<V> {
    /// Its rules.
    pub variant: V,
    /// What it prints as: `sweet-sixteen`.
    pub name: &'static str,
    /// The name for a heading: "Sweet Sixteen".
    pub title: &'static str,
    /// Other names that it is read by.
    pub other_names: &'static [&'static str],
}

/// What a setting may be.
#[derive(Debug)]
pub enum Values {
    /// A number in this range.
    Numbers(RangeInclusive<u8>),
    /// One of these words. In code, a word is its place in the list.
    Words(&'static [&'static str]),
}

/// Ties a [`Setting`] to a field of the variants `V`.
#[derive(Debug)]
pub struct SettingRule<V> {
    /// What it is called in a variant's name.
    pub name: &'static str,
    /// What it may be.
    pub values: Values,
    /// What it decides, in a few words.
    pub meaning: &'static str,
    /// Its value in a variant.
    pub get: fn(V) -> u8,
    /// Changes it to a value that is allowed.
    pub set: fn(V, u8) -> V,
}

impl<V> SettingRule<V> {
    fn of(&self, variant: V) -> Setting {
        let value = (self.get)(variant);
        let (value, choices) = match &self.values {
            Values::Numbers(range) => {
                (value.to_string(), range.clone().map(|it| it.to_string()).collect())
            }
            Values::Words(words) => {
                (words[usize::from(value)].into(), words.iter().map(|&it| it.into()).collect())
            }
        };
        Setting::new(self.name, self.meaning, value, choices)
    }

    fn apply(&self, variant: V, setting: &Setting) -> V {
        let place = setting.choices.iter().take_while(|&it| *it != setting.value).count() as u8;
        match &self.values {
            Values::Numbers(range) => (self.set)(variant, range.start() + place),
            Values::Words(_) => (self.set)(variant, place),
        }
    }
}

/// The presets and settings of one family. The first preset lends its name to custom variants.
#[derive(Debug)]
pub struct Presets<V: 'static> {
    presets: &'static [Preset<V>],
    rules: &'static [SettingRule<V>],
}

impl<V: Copy + Eq> Presets<V> {
    /// Settings print in the order given.
    pub const fn new(presets: &'static [Preset<V>], rules: &'static [SettingRule<V>]) -> Self {
        Presets { presets, rules }
    }

    /// The variants that have names of their own.
    pub fn variants(&self) -> impl Iterator<Item = V> + Clone + use<V> {
        self.presets.iter().map(|preset| preset.variant)
    }

    /// Reads a preset's name and any settings.
    ///
    /// # Errors
    /// If there is no such preset, or a setting is unknown or outside its own range.
    pub fn read(&self, name: &Name) -> Result<V, VariantError> {
        let is_named = |preset: &&Preset<V>| {
            name.is(preset.name) || preset.other_names.iter().any(|other| name.is(other))
        };
        let Some(&Preset { variant, .. }) = self.presets.iter().find(is_named) else {
            return Err(name.unknown(self.presets.iter().map(|preset| preset.name)));
        };
        if !name.has_settings() {
            return Ok(variant);
        }
        let mut settings = self.settings(variant);
        name.choose(&mut settings)?;
        let chosen = self.rules.iter().zip(&settings);
        Ok(chosen.fold(variant, |variant, (rule, setting)| rule.apply(variant, setting)))
    }

    /// Checks a variant that was put together in code.
    ///
    /// # Errors
    /// If a setting is outside its own range.
    pub fn check(&self, variant: V) -> Result<V, VariantError> {
        for rule in self.rules {
            let value = (rule.get)(variant);
            if matches!(&rule.values, Values::Numbers(range) if !range.contains(&value)) {
                rule.of(variant).choose(&value.to_string())?;
            }
        }
        Ok(variant)
    }

    /// A variant's name: `trusty-twelve:decks=2,piles=16`.
    pub fn name(&self, variant: V) -> String {
        let [name, _] = self.name_and_title(variant);
        name
    }

    /// A variant's title, which parses as its name does: `Trusty Twelve: decks=2, piles=16`.
    pub fn title(&self, variant: V) -> String {
        let [_, title] = self.name_and_title(variant);
        title
    }

    /// Each setting as a front end offers it.
    pub fn settings(&self, variant: V) -> Vec<Setting> {
        self.rules.iter().map(|rule| rule.of(variant)).collect()
    }

    /// The other names of a preset. A custom variant has none.
    pub fn other_names(&self, variant: V) -> Vec<String> {
        let names = self.preset(variant).map_or(&[][..], |preset| preset.other_names);
        names.iter().map(|&name| name.into()).collect()
    }

    fn preset(&self, variant: V) -> Option<&Preset<V>> {
        self.presets.iter().find(|preset| preset.variant == variant)
    }

    fn name_and_title(&self, variant: V) -> [String; 2] {
        if let Some(preset) = self.preset(variant) {
            return [preset.name.into(), preset.title.into()];
        }
        let first = &self.presets[0];
        with_changes(
            first.name,
            first.title,
            &self.settings(first.variant),
            &self.settings(variant),
        )
    }
}
