//! The pruning rules, by name, so that tests can switch off each alone.

/// A rule that spares the solver work. With any of them off, every verdict must stay the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// A pile with over half the cards of a kind loses.
    Crowding,
    /// Pairs of two lone cards wait until the end.
    LonePairsLast,
    /// A lone card is no partner while a tall pile has its rank on top.
    TallPartners,
    /// A kind with no covered card is paired in one way only.
    UncoveredKinds,
    /// Only the pairs of a knot are tried.
    Knots,
    /// A state is not searched twice.
    Memo,
    /// The piles are also searched upside down.
    UpsideDown,
    /// A position loses if one of its smaller games does.
    SmallerGames,
    /// A state within the search loses if a core does.
    Cores,
}

impl Shortcut {
    /// Every rule.
    pub const ALL: [Shortcut; 9] = {
        use Shortcut::*;
        [
            Crowding,
            LonePairsLast,
            TallPartners,
            UncoveredKinds,
            Knots,
            Memo,
            UpsideDown,
            SmallerGames,
            Cores,
        ]
    };
}
