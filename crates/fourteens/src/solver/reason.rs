use alloc::{format, string::String, vec::Vec};
use core::fmt;

use patience_rules::{PileId, Rank};

/// Why a position of the fourteens cannot be won. It prints as words for a player.
///
/// Two ranks that pair are given by the lower, so an Ace stands for the Aces and Kings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FourteensLoss {
    /// No two tops pair.
    Stuck,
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
    },
    /// No two bases pair, so no pair can be the last.
    NoLastPair,
    /// The cards of these ranks and their partners cannot be cleared even with all others gone.
    Tangled(Vec<Rank>),
    /// Every order of pairs gets stuck, for no simple reason.
    Exhaustive,
}

/// Ranks with their partners: "7s", or "Aces, Kings, 2s and Queens".
fn kinds(ranks: &[Rank]) -> String {
    let with_partner = |&rank: &Rank| [rank, Rank::ALL[13 - usize::from(rank.value())]];
    let mut names: Vec<String> =
        ranks.iter().flat_map(with_partner).map(|rank| format!("{}s", rank.title())).collect();
    names.dedup();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

impl fmt::Display for FourteensLoss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FourteensLoss::Stuck => f.write_str("no two top cards add up to 14"),
            FourteensLoss::Crowded { pile, rank, held, total } => {
                write!(
                    f,
                    "{held} of the {total} {} lie in {pile}, and a pair needs two piles",
                    kinds(&[*rank])
                )
            }
            FourteensLoss::NoLastPair => {
                f.write_str("no two bottom cards add up to 14, so no pair can be the last")
            }
            FourteensLoss::Tangled(ranks) => {
                write!(f, "the {} block each other, even with every other card gone", kinds(ranks))
            }
            FourteensLoss::Exhaustive => f.write_str("every order of pairs gets stuck"),
        }
    }
}
