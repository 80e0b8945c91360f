use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use patience_cards::text::{excerpt, number};

use super::{
    error::{VariantError, either},
    typed::slug,
};

/// One setting of a variant, with all that a front end needs to offer it as a control.
///
/// To change it, parse a name that ends in `:setting=choice`. It prints as a line of help.
///
/// ```
/// # use patience::{AnyVariant, prelude::*};
/// let decks = "juvenile".parse::<AnyVariant>()?.settings().remove(0);
/// assert_eq!((decks.name.as_str(), decks.value.as_str()), ("decks", "2"));
/// assert_eq!(decks.choices, ["1", "2", "3", "4"]);
/// assert_eq!(decks.to_string(), "decks=2: how many decks (from 1 to 4)");
/// # Ok::<(), patience::VariantError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Setting {
    /// What it is called in a variant's name.
    pub name: String,
    /// What it decides, in a few words.
    pub meaning: String,
    /// Its value in this variant.
    pub value: String,
    /// The values that it may have. Some may not go with the other settings as they are.
    pub choices: Vec<String>,
}

impl Setting {
    /// A setting, for a game that is written by hand.
    pub fn new(name: &str, meaning: &str, value: String, choices: Vec<String>) -> Setting {
        Setting { name: name.into(), meaning: meaning.into(), value, choices }
    }

    /// The choices in words: "from 1 to 4", or "yes or no".
    pub fn allowed(&self) -> String {
        let numbers: Vec<u128> = self.choices.iter().map_while(|choice| number(choice)).collect();
        match numbers.as_slice() {
            [first, _, .., last] if numbers.windows(2).all(|two| two[0] + 1 == two[1]) => {
                let mut parts = self.choices[numbers.len()..].to_vec();
                parts.insert(0, format!("from {first} to {last}"));
                either(&parts)
            }
            _ => either(&self.choices),
        }
    }

    /// Takes a value as it was typed.
    ///
    /// # Errors
    /// If it is none of the choices.
    pub fn choose(&mut self, typed: &str) -> Result<(), VariantError> {
        let is_word = typed.starts_with(char::is_alphabetic);
        let value =
            if is_word { Some(slug(typed)) } else { number(typed).map(|it| it.to_string()) };
        self.value = value.filter(|it| self.choices.contains(it)).ok_or_else(|| {
            let setting = self.name.clone();
            VariantError::BadValue { setting, value: excerpt(typed), allowed: self.allowed() }
        })?;
        Ok(())
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}: {} ({})", self.name, self.value, self.meaning, self.allowed())
    }
}
