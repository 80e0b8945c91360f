use alloc::{format, string::String, vec::Vec};
use core::fmt;

use patience_rules::{PileId, Rank, internal::text::list};

use crate::Pairing;

/// Why a position of the fourteens cannot be won. It prints as words for a player.
///
/// Two ranks that pair are given by the lower, so where pairs add up to 14 an Ace stands for the
/// Aces and Kings.
///
/// ```
/// # use patience_fourteens::{FourteensGame, solver::*};
/// let game: FourteensGame = "game: tens-out:piles=4\n1: K\n2: K K K\n3:\n4:".parse()?;
/// let Verdict::Unwinnable(why) = game.solve() else { panic!("it is lost") };
/// assert!(matches!(why, FourteensLoss::Crowded { held: 3, .. }));
/// assert_eq!(why.to_string(), "3 of the 4 Kings lie in pile 2, and a pair needs two piles");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum FourteensLoss {
    /// No two tops make a pair.
    Stuck(Pairing),
    /// One pile holds over half the cards of two ranks that pair, and a pair needs two piles.
    #[non_exhaustive]
    Crowded {
        /// The pile.
        pile: PileId,
        /// The lower of the ranks.
        rank: Rank,
        /// How many cards of those ranks the pile holds.
        held: u8,
        /// How many there are on the table.
        total: u8,
        /// Which ranks pair in this game.
        pairing: Pairing,
    },
    /// No two bases make a pair, so no pair can be the last.
    NoLastPair(Pairing),
    /// The cards of these ranks, and of those that pair with them, cannot be cleared even with
    /// all others gone.
    Tangled(Pairing, Vec<Rank>),
    /// Every order of pairs gets stuck, for no simple reason.
    Exhaustive,
}

/// Ranks with their partners: "7s", or "Aces, Kings, 2s and Queens".
fn with_partners(pairing: Pairing, ranks: &[Rank]) -> String {
    let ranks = ranks.iter().flat_map(|&rank| [rank, pairing.partner(rank)]);
    let mut names: Vec<String> = ranks.map(|rank| format!("{}s", rank.title())).collect();
    names.dedup();
    list(&names, "and")
}

impl fmt::Display for FourteensLoss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use FourteensLoss::*;
        let pair = |pairing: &Pairing| match pairing {
            Pairing::Fourteen => "add up to 14",
            Pairing::Tens => "add up to 10 or are both 10s, Jacks, Queens or Kings",
            Pairing::Equal => "are of the same rank",
        };
        match self {
            Stuck(pairing) => write!(f, "no two top cards {}", pair(pairing)),
            Crowded { pile, rank, held, total, pairing } => {
                let cards = with_partners(*pairing, &[*rank]);
                write!(f, "{held} of the {total} {cards} lie in {pile}, and a pair needs two piles")
            }
            NoLastPair(pairing) => {
                write!(f, "no two bottom cards {}, so no pair can be the last", pair(pairing))
            }
            Tangled(pairing, ranks) => {
                let cards = with_partners(*pairing, ranks);
                write!(f, "the {cards} block each other, even with every other card gone")
            }
            Exhaustive => f.write_str("every order of pairs gets stuck"),
        }
    }
}
