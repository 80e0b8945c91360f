//! Text helpers that the `patience` crates share. Not part of the public API.

use alloc::{format, string::String};

/// The start of some input, short enough to quote and safe to print on a terminal.
///
/// The first character that could pass for a Latin letter or a digit is followed by its code.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let mut quoted = String::new();
    let mut has_code = false;
    for c in chars.by_ref().take(40) {
        match c {
            '\'' | '"' | '\\' => quoted.push(c),
            _ => quoted.extend(c.escape_debug()),
        }
        if !has_code && may_look_latin(c) {
            quoted += &format!("<U+{:04X}>", u32::from(c));
            has_code = true;
        }
    }
    if chars.next().is_some() {
        quoted.push('…');
    }
    quoted
}

/// Letters and digits from Greek onward: Cyrillic, full-width and mathematical ones among them.
fn may_look_latin(c: char) -> bool {
    c >= '\u{370}' && c.is_alphanumeric()
}

/// Reads plain digits. Unlike `str::parse` it takes no sign, and too many digits saturate.
pub fn number(text: &str) -> Option<u128> {
    let digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| text.parse().unwrap_or(u128::MAX))
}

#[cfg(feature = "serde")]
pub use serde;

/// Reads a serde string with `FromStr`.
#[cfg(feature = "serde")]
pub fn deserialize<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: core::str::FromStr<Err: core::fmt::Display>,
{
    let text: String = serde::Deserialize::deserialize(deserializer)?;
    text.parse().map_err(serde::de::Error::custom)
}

/// Implements serde for types as their `Display` and `FromStr` text.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($($type:ty),+) => {$(
        impl $crate::text::serde::Serialize for $type {
            fn serialize<S: $crate::text::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de> $crate::text::serde::Deserialize<'de> for $type {
            fn deserialize<D: $crate::text::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::text::deserialize(from)
            }
        }
    )+};
}
