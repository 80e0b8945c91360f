//! A name as it was typed, taken apart.

use alloc::{format, string::String, vec::Vec};

use patience_cards::text::excerpt;

use super::error::list;
use crate::{Setting, VariantError};

/// Lower case with one hyphen between words, so that a title reads like a name.
pub(super) fn slug(text: &str) -> String {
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

    /// What stands before the settings, as it was typed.
    pub fn typed(&self) -> &str {
        self.typed
    }

    /// The same in lower case, and without a closing "Solitaire".
    pub fn preset(&self) -> &str {
        &self.preset
    }

    /// Whether anything follows the preset.
    pub fn has_settings(&self) -> bool {
        !self.settings.trim().is_empty()
    }

    /// The same settings, after another preset.
    #[must_use]
    pub fn renamed(self, preset: &str) -> Name<'a> {
        Name { preset: preset.into(), ..self }
    }

    /// Whether the preset is called this.
    pub fn is(&self, name: &str) -> bool {
        self.preset == slug(name)
    }

    /// The error for a name that is none of these.
    pub fn unknown(&self, names: impl IntoIterator<Item: AsRef<str>>) -> VariantError {
        let mut near: Vec<_> = names
            .into_iter()
            .filter_map(|name| Some((self.distance(name.as_ref())?, name)))
            .collect();
        let nearest = near.iter().map(|&(distance, _)| distance).min();
        near.retain(|&(distance, _)| Some(distance) == nearest);
        let suggestions = near.into_iter().map(|(_, name)| name.as_ref().into()).collect();
        VariantError::Unknown { name: excerpt(self.typed), suggestions }
    }

    /// The error for a name that could be any of these.
    pub fn ambiguous(&self, candidates: &[&str]) -> VariantError {
        let candidates = candidates.iter().map(|&name| name.into()).collect();
        VariantError::Ambiguous { name: excerpt(self.typed), candidates }
    }

    /// How far the preset is from a name, if it is a part of it or a slip of the keys.
    fn distance(&self, name: &str) -> Option<usize> {
        let (typed, name) = (self.preset.as_str(), &slug(name));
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

    /// Changes each setting that the name gives a value for. All games read their settings this way.
    ///
    /// # Errors
    /// If one is malformed, repeated or unknown, or its value is not among the choices.
    pub fn choose(&self, settings: &mut [Setting]) -> Result<(), VariantError> {
        let mut seen = Vec::new();
        for text in self.settings.split(',').map(str::trim).filter(|text| !text.is_empty()) {
            let (name, value) = text
                .split_once('=')
                .ok_or_else(|| VariantError::Malformed { text: excerpt(text) })?;
            let name = slug(name);
            if seen.contains(&name) {
                return Err(VariantError::RepeatedSetting { setting: name });
            }
            match settings.iter_mut().find(|setting| setting.name == name) {
                Some(setting) => setting.choose(value.trim())?,
                None => {
                    let names: Vec<&str> = settings.iter().map(|it| it.name.as_str()).collect();
                    let known = if names.is_empty() { "none".into() } else { list(&names, "and") };
                    return Err(VariantError::UnknownSetting { setting: excerpt(&name), known });
                }
            }
            seen.push(name);
        }
        Ok(())
    }
}

/// A preset's name and title with the settings that differ from its own, as in `klondike:draw=3` and
/// `Klondike: draw=3`. Both parse.
pub fn with_changes(name: &str, title: &str, usual: &[Setting], chosen: &[Setting]) -> [String; 2] {
    let changed = chosen.iter().zip(usual).filter(|(chosen, usual)| chosen.value != usual.value);
    let changes: Vec<String> = changed.map(|(it, _)| format!("{}={}", it.name, it.value)).collect();
    if changes.is_empty() {
        return [name.into(), title.into()];
    }
    [format!("{name}:{}", changes.join(",")), format!("{title}: {}", changes.join(", "))]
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
