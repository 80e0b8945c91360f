//! Which ranks pair. This is the game's one rule.

use patience_rules::Rank;

/// Which ranks make a pair: the setting `pairs`. Each rank has exactly one partner.
///
/// ```
/// # use patience_fourteens::{Pairing, Rank};
/// assert_eq!(Pairing::Fourteen.partner(Rank::Two), Rank::Queen);
/// assert_eq!(Pairing::Tens.partner(Rank::Two), Rank::Eight);
/// assert_eq!(Pairing::Tens.partner(Rank::Queen), Rank::Queen);
/// assert_eq!(Pairing::Equal.partner(Rank::Two), Rank::Two);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Pairing {
    /// Ranks that add up to 14.
    Fourteen,
    /// Ranks that add up to 10; and a 10, Jack, Queen or King with another of its rank.
    Tens,
    /// Equal ranks.
    Equal,
}

impl Pairing {
    /// The rank that pairs with this one.
    #[inline]
    pub const fn partner(self, rank: Rank) -> Rank {
        Rank::ALL[self.partners()[rank as usize] as usize - 1]
    }

    /// At each rank's value, the value of its partner. 0 stands for no card.
    #[inline]
    pub(crate) const fn partners(self) -> &'static [u8; 16] {
        const PARTNERS: [[u8; 16]; 3] = [
            [0, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0],
            [0, 9, 8, 7, 6, 5, 4, 3, 2, 1, 10, 11, 12, 13, 0, 0],
            [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 0, 0],
        ];
        &PARTNERS[self as usize]
    }

    /// The rule, to follow "Take away two top cards".
    pub(crate) const fn rule(self) -> &'static str {
        match self {
            Pairing::Fourteen => {
                "whose ranks add up to 14: King and Ace, Queen and 2, Jack and 3, 10 and 4, \
                 9 and 5, 8 and 6, or two 7s"
            }
            Pairing::Tens => {
                "whose ranks add up to 10: 9 and Ace, 8 and 2, 7 and 3, 6 and 4, or two 5s. \
                 A 10, Jack, Queen or King pairs with another of its own rank"
            }
            Pairing::Equal => "of the same rank, such as two 4s or two Kings",
        }
    }
}
