use core::{fmt, str::FromStr};

use crate::{ParseCardError, text::excerpt};

/// A card's rank. Aces are low.
///
/// It prints as one of `A23456789TJQK`; with `{:#}` a ten is `10`.
///
/// ```
/// # use patience_cards::Rank;
/// assert_eq!("10".parse(), Ok(Rank::Ten));
/// assert!(Rank::Ace < Rank::Two);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

const LETTERS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"];
const NAMES: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];
const TITLES: [&str; 13] =
    ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];

impl Rank {
    /// Every rank, from Ace to King.
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// The rank of a value from 1 (Ace) to 13 (King).
    ///
    /// ```
    /// # use patience_cards::Rank;
    /// assert_eq!(Rank::from_value(12), Some(Rank::Queen));
    /// assert_eq!(Rank::from_value(14), None);
    /// ```
    pub const fn from_value(value: u8) -> Option<Rank> {
        match value {
            1..=13 => Some(Rank::ALL[value as usize - 1]),
            _ => None,
        }
    }

    /// 1 for an Ace, up to 13 for a King.
    #[inline]
    pub const fn value(self) -> u8 {
        self as u8
    }

    /// The spoken name: "ace", "seven".
    pub const fn name(self) -> &'static str {
        NAMES[self as usize - 1]
    }

    /// The name in writing, which takes a plain "s" in the plural: "Ace", "7".
    pub const fn title(self) -> &'static str {
        TITLES[self as usize - 1]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rank::Ten if f.alternate() => f.pad("10"),
            _ => f.pad(LETTERS[*self as usize - 1]),
        }
    }
}

impl FromStr for Rank {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Rank, ParseCardError> {
        let letter = if text == "10" { "T" } else { text };
        let place = LETTERS.iter().position(|l| l.eq_ignore_ascii_case(letter));
        place.map(|place| Rank::ALL[place]).ok_or_else(|| ParseCardError::Rank(excerpt(text)))
    }
}
