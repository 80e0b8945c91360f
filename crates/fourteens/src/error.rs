use patience_rules::{Card, PileId, Refusal};

/// Why a move or an action is refused. It prints as a message for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalPair {
    /// `won`
    #[error("the game is already won")]
    Won,
    /// `no-such-pile`
    #[error("{0} is not a pile to play on in this game")]
    NoSuchPile(PileId),
    /// `same-pile`
    #[error("a pair takes two different piles, not {0} twice")]
    SamePile(PileId),
    /// `empty-pile`
    #[error("{0} is empty")]
    EmptyPile(PileId),
    /// `wrong-sum`: the two tops.
    #[error("{:#} and {:#} add up to {}, not 14", .0, .1, .0.rank().value() + .1.rank().value())]
    WrongSum(Card, Card),
    /// `one-card`: a tap, or a drag of several cards.
    #[error("take one top card and put it on its partner")]
    OneCard,
}

impl Refusal for IllegalPair {
    fn code(&self) -> &'static str {
        match self {
            IllegalPair::Won => "won",
            IllegalPair::NoSuchPile(_) => "no-such-pile",
            IllegalPair::SamePile(_) => "same-pile",
            IllegalPair::EmptyPile(_) => "empty-pile",
            IllegalPair::WrongSum(..) => "wrong-sum",
            IllegalPair::OneCard => "one-card",
        }
    }
}
