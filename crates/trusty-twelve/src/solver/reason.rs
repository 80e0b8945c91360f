use core::fmt;

/// Why a position of the Trusty Twelve family cannot be won. It prints as words for a player, and
/// names no card.
///
/// ```
/// # use patience_trusty_twelve::{TrustyTwelve, prelude::*, solver::*};
/// let Verdict::Unwinnable(why) = TrustyTwelve::KNOTTY_NINES.game(1).solve() else { panic!("it is lost") };
/// assert!(matches!(why, TrustyTwelveLoss::RunsOut { is_first: true, .. }));
/// assert!(why.to_string().starts_with("the moves run out at the "));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TrustyTwelveLoss {
    /// No series of moves takes another stock card.
    Stuck,
    /// However one plays, a card of the stock is never taken.
    #[non_exhaustive]
    RunsOut {
        /// Which. The next card is number 1.
        card: usize,
        /// Whether it is the first such card. It is, unless the budget ran out in finding that.
        is_first: bool,
    },
}

impl fmt::Display for TrustyTwelveLoss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TrustyTwelveLoss::Stuck => f.write_str("no series of moves takes another stock card"),
            TrustyTwelveLoss::RunsOut { card, is_first } => {
                let ending = match (card / 10 % 10, card % 10) {
                    (1, _) | (_, 0 | 4..) => "th",
                    (_, 1) => "st",
                    (_, 2) => "nd",
                    (_, 3) => "rd",
                };
                let when = if is_first { "at" } else { "by" };
                write!(f, "the moves run out {when} the {card}{ending} stock card")
            }
        }
    }
}

#[test]
fn stock_cards_are_counted_in_english() {
    let words = |card, is_first| alloc::format!("{}", TrustyTwelveLoss::RunsOut { card, is_first });
    for (card, ordinal) in [
        (1, "1st"),
        (2, "2nd"),
        (3, "3rd"),
        (11, "11th"),
        (12, "12th"),
        (21, "21st"),
        (102, "102nd"),
    ] {
        assert_eq!(
            words(card, true),
            alloc::format!("the moves run out at the {ordinal} stock card")
        );
    }
    assert_eq!(words(9, false), "the moves run out by the 9th stock card");
}
