//! The dealer's steps.

use patience_rules::{Card, PileKind, Rank, Suit};

use super::{MAX_PILES, card_set::CardSet, list::List};

/// One step of a deal, for [`Rules::DEAL`](crate::Rules::DEAL).
///
/// The piles say how many cards they get, and these steps in which order. After the last step, any
/// pile that is still short is dealt as usual: group after group, each in rounds from the left.
///
/// ```
/// # use patience_kit::{Dealing, PileId, PileKind, Piles, Rank, Rules, prelude::*};
/// struct Castle;
///
/// impl Rules for Castle {
///     const TITLE: &str = "Castle";
///     const TEXT: &str = "The Aces start on the foundations.";
///     const PILES: &[Piles] = &[Piles::tableau(8).dealt(6), Piles::foundations(4)];
///     const DEAL: &[Dealing] = &[Dealing::take_out(Rank::Ace), Dealing::to_foundations(4)];
/// }
///
/// let view = Castle::variant().deal(1).view();
/// let first = view.pile(PileId::new(PileKind::Foundation, 0)).and_then(|pile| pile.top());
/// assert_eq!(first, "AC".parse().ok());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Dealing(pub(crate) Act);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Act {
    Rounds { kind: PileKind, until: Until, leftward: bool, manner: Manner },
    TakeOut(CardSet),
    TakeOutFirstRank,
    ToFoundations(u8),
    Place(PileKind, List<CardSet, 16>),
    SplitAt(Rank),
    Reverse,
    Sink(Rank),
    Remove(Rank),
    MoveToSpaces(Rank),
}

/// What the dealer does about each card as it comes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Manner {
    Plain,
    /// Those of these cards that fit a foundation go there, and are perhaps replaced by the next.
    PlayingUp {
        only: CardSet,
        is_replaced: bool,
    },
    WithoutRepeats,
}

/// The heights at which some rounds stop.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Until {
    Full,
    OneShort,
    Each(List<u8, MAX_PILES>),
}

impl Dealing {
    /// Turns the pack round, to deal from its other end.
    pub const FROM_THE_OTHER_END: Dealing = Dealing(Act::Reverse);

    /// As [`take_out`](Dealing::take_out), for the rank of the next card, as in Penguin.
    pub const TAKE_OUT_THE_FIRST_RANK: Dealing = Dealing(Act::TakeOutFirstRank);

    /// Deals to the piles of a kind, a card each from left to right, until they are full.
    pub const fn rounds(kind: PileKind) -> Dealing {
        Dealing::until(kind, Until::Full)
    }

    /// As [`rounds`](Dealing::rounds), but leaves each pile's last card for later.
    pub const fn all_but_the_tops(kind: PileKind) -> Dealing {
        Dealing::until(kind, Until::OneShort)
    }

    /// As [`rounds`](Dealing::rounds), until the piles have these heights.
    pub const fn up_to(kind: PileKind, heights: &[u8]) -> Dealing {
        Dealing::until(kind, Until::Each(List::new(heights, 0)))
    }

    const fn until(kind: PileKind, until: Until) -> Dealing {
        Dealing(Act::Rounds { kind, until, leftward: false, manner: Manner::Plain })
    }

    /// As [`rounds`](Dealing::rounds), but a card that fits a foundation goes there and its pile
    /// misses the round, as in Citadel. That may hold `only` for one rank. If the card `is_replaced`,
    /// its pile gets the next one.
    pub const fn playing_up(kind: PileKind, only: Option<Rank>, is_replaced: bool) -> Dealing {
        let only =
            if let Some(rank) = only { CardSet::of_value(rank.value()) } else { CardSet::ALL };
        let manner = Manner::PlayingUp { only, is_replaced };
        Dealing(Act::Rounds { kind, until: Until::Full, leftward: false, manner })
    }

    /// Deals a whole pile at a time, and puts a card under the pack if its pile has that rank
    /// already, as in Nestor.
    pub const fn without_repeats(kind: PileKind) -> Dealing {
        let manner = Manner::WithoutRepeats;
        Dealing(Act::Rounds { kind, until: Until::Full, leftward: false, manner })
    }

    /// Runs each round from right to left.
    ///
    /// # Panics
    /// If the step does not deal in rounds. In a constant, that stops the build.
    #[must_use]
    pub const fn leftward(self) -> Dealing {
        let Act::Rounds { kind, until, manner, .. } = self.0 else {
            panic!("`leftward` belongs on a step that deals in rounds")
        };
        Dealing(Act::Rounds { kind, until, leftward: true, manner })
    }

    /// Picks up to 16 cards out of the pack, each by its rank and perhaps its suit, and puts them on
    /// the empty piles of a kind in order. They count beyond the numbers in
    /// [`Piles::dealt`](crate::Piles::dealt).
    pub const fn place(kind: PileKind, cards: &[(Rank, Option<Suit>)]) -> Dealing {
        Dealing(Act::Place(kind, faces(cards)))
    }

    /// As [`place`](Dealing::place), for a card of each of these suits, whatever its rank.
    pub const fn place_suits(kind: PileKind, suits: &[Suit]) -> Dealing {
        Dealing(Act::Place(kind, of_suits(suits)))
    }

    /// Deals all their cards to the numbered piles, one pile after another. Each card of this rank
    /// starts the next pile, while there is one.
    pub const fn split_at(rank: Rank) -> Dealing {
        Dealing(Act::SplitAt(rank))
    }

    /// Takes the cards of a rank off the numbered piles and out of the game, as Montana's Aces.
    pub const fn remove(rank: Rank) -> Dealing {
        Dealing(Act::Remove(rank))
    }

    /// Moves the cards of a rank, from the left, to the numbered piles that were dealt none, as
    /// Blue Moon's Aces.
    pub const fn move_to_spaces(rank: Rank) -> Dealing {
        Dealing(Act::MoveToSpaces(rank))
    }

    /// Takes the cards of a rank out of the pack, to be dealt next.
    pub const fn take_out(rank: Rank) -> Dealing {
        Dealing(Act::TakeOut(CardSet::of_value(rank.value())))
    }

    /// Takes one card out of the pack, with any twin, to be dealt next.
    pub const fn take_out_card(card: Card) -> Dealing {
        Dealing(Act::TakeOut(CardSet::NONE.with(card)))
    }

    /// Deals so many cards to empty foundations, which lie in the order clubs, spades, hearts,
    /// diamonds. They come on top of the numbers in [`Piles::dealt`](crate::Piles::dealt).
    pub const fn to_foundations(cards: u8) -> Dealing {
        Dealing(Act::ToFoundations(cards))
    }

    /// In each numbered pile as dealt so far, a card of this rank changes places with the deepest
    /// card of another rank under it, as the Kings do in Baker's Dozen.
    pub const fn sink(rank: Rank) -> Dealing {
        Dealing(Act::Sink(rank))
    }
}

/// For each rank and suit, the cards that it stands for.
pub(crate) const fn faces(mut cards: &[(Rank, Option<Suit>)]) -> List<CardSet, 16> {
    let mut faces = List::new(&[], CardSet::NONE);
    while let [(rank, suit), rest @ ..] = cards {
        faces.push(CardSet::of_face(*rank, *suit));
        cards = rest;
    }
    faces
}

/// For each suit, its cards.
pub(crate) const fn of_suits(mut suits: &[Suit]) -> List<CardSet, 16> {
    let mut sets = List::new(&[], CardSet::NONE);
    while let [suit, rest @ ..] = suits {
        sets.push(CardSet::of_suit(*suit));
        suits = rest;
    }
    sets
}
