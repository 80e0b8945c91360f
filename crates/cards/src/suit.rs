use core::{fmt, str::FromStr};

use crate::{ParseCardError, text::excerpt};

/// A card's suit.
///
/// It prints as one of `CDHS`, or with `{:#}` as one of `♣♦♥♠`.
///
/// ```
/// # use patience_cards::Suit;
/// assert_eq!("♥".parse(), Ok(Suit::Hearts));
/// assert_eq!(format!("{0} {0:#}", Suit::Spades), "S ♠");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

/// A suit's colour.
///
/// ```
/// # use patience_cards::{Color, Suit};
/// assert_eq!(Suit::Diamonds.color(), Color::Red);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Color {
    /// Clubs and spades.
    Black,
    /// Diamonds and hearts.
    Red,
}

impl Suit {
    /// Every suit, in alphabetical order.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// Black or red.
    #[inline]
    pub const fn color(self) -> Color {
        match self {
            Suit::Clubs | Suit::Spades => Color::Black,
            Suit::Diamonds | Suit::Hearts => Color::Red,
        }
    }

    /// The spoken name: "spades".
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = if f.alternate() { ["♣", "♦", "♥", "♠"] } else { ["C", "D", "H", "S"] };
        f.pad(signs[*self as usize])
    }
}

impl FromStr for Suit {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Suit, ParseCardError> {
        // Phones add a selector that asks for the text or the emoji form of the sign.
        match text.strip_suffix(['\u{fe0e}', '\u{fe0f}']).unwrap_or(text) {
            "C" | "c" | "♣" | "♧" => Ok(Suit::Clubs),
            "D" | "d" | "♦" | "♢" => Ok(Suit::Diamonds),
            "H" | "h" | "♥" | "♡" => Ok(Suit::Hearts),
            "S" | "s" | "♠" | "♤" => Ok(Suit::Spades),
            _ => Err(ParseCardError::Suit(excerpt(text))),
        }
    }
}
