//! Conditions on where a card may go.

use alloc::format;
use core::fmt;

use patience_rules::{Card, PileId, PileKind, Rank, Suit};

use super::{
    card_set::CardSet,
    list::List,
    phrases::{a_pile, a_rank, all_piles, count, one_of},
    sight::Sight,
};

/// A condition on a card that is put down, with the words for refusing it.
///
/// Most compare the card with the one that it would lie on, and so never hold on a space (an empty
/// pile). Join up to 16 with [`all`](Fit::all) and [`any`](Fit::any). A fit prints as what the card
/// must do.
///
/// ```
/// # use patience_kit::{Fit, PileKind};
/// const BUILD: Fit = Fit::all(&[Fit::DOWN, Fit::SAME_COLOR]);
/// assert_eq!(BUILD.to_string(), "be one rank lower and be of the same colour");
///
/// const SPACE: Fit = Fit::any(&[Fit::KING, Fit::comes_from(PileKind::Waste)]);
/// assert_eq!(SPACE.to_string(), "be a King or come from the waste");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Fit(pub(crate) List<Test, 20>);

/// One node of a fit, which is a tree that is written out from its root.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Test {
    Always,
    Never,
    /// So many ranks higher, or lower if it is negative.
    Step {
        by: i8,
        wraps: bool,
    },
    SameRank,
    Sum(u8),
    SameSuit,
    OtherSuit,
    SameColor,
    OtherColor,
    Is(Rank),
    OfSuit(Suit),
    On(CardSet),
    /// So many ranks below the one that the foundations start with.
    Base {
        below: u8,
    },
    ChosenWay,
    Outranked,
    ComesFrom(PileKind),
    WholePile,
    SingleCard,
    OntoASpace,
    Touching,
    /// To the pile so many places later, or earlier if that is negative.
    Ahead(i16),
    FirstInRow,
    AtMost(PileKind, u8),
    HasASpace(PileKind),
    Cards(&'static str, fn(Card, Card) -> bool),
    Table(&'static str, fn(Card, PileId, &Sight) -> bool),
    /// Its parts follow, and take so many nodes in all.
    Join(Joint, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Joint {
    All,
    Any,
    Not,
    AfterNeighbor,
    BeforeNeighbor,
    AtDepth(u8),
    OnBase,
    AmongPrevious,
    Run,
}

impl Fit {
    /// Any card.
    pub const ANY: Fit = Fit::of(Test::Always);
    /// No card.
    pub const NOTHING: Fit = Fit::of(Test::Never);
    /// An Ace.
    pub const ACE: Fit = Fit::rank(Rank::Ace);
    /// A King.
    pub const KING: Fit = Fit::rank(Rank::King);
    /// The rank that the foundations start with, which the deal sets in Canfield. While they are all
    /// empty, any card will do.
    pub const BASE_RANK: Fit = Fit::of(Test::Base { below: 0 });
    /// The rank below the [base rank](Fit::BASE_RANK), which is the last to go on a foundation.
    pub const BELOW_BASE_RANK: Fit = Fit::of(Test::Base { below: 1 });
    /// A higher card of its suit is on top of another numbered pile, as in Aces Up. Aces are high.
    pub const OUTRANKED: Fit = Fit::of(Test::Outranked);

    /// One rank lower, in any suit. Nothing goes on an Ace.
    pub const DOWN: Fit = Fit::down_by(1);
    /// One rank higher, in any suit. Nothing goes on a King.
    pub const UP: Fit = Fit::up_by(1);
    /// One rank lower, or a King on an Ace.
    pub const DOWN_WRAPPING: Fit = Fit::down_wrapping_by(1);
    /// One rank higher, or an Ace on a King.
    pub const UP_WRAPPING: Fit = Fit::up_wrapping_by(1);
    /// One rank higher or lower, without wrapping.
    pub const ONE_RANK_EITHER_WAY: Fit = Fit::any(&[Fit::UP, Fit::DOWN]);
    /// One rank higher or lower, where King and Ace are neighbours.
    pub const EITHER_WAY_WRAPPING: Fit = Fit::any(&[Fit::UP_WRAPPING, Fit::DOWN_WRAPPING]);
    /// One rank higher or lower, wrapping, whichever way the first card that is built on any
    /// foundation goes, as in Braid.
    pub const CHOSEN_WAY: Fit = Fit::of(Test::ChosenWay);
    /// The same rank.
    pub const SAME_RANK: Fit = Fit::of(Test::SameRank);

    /// The same suit.
    pub const SAME_SUIT: Fit = Fit::of(Test::SameSuit);
    /// Any other suit.
    pub const OTHER_SUIT: Fit = Fit::of(Test::OtherSuit);
    /// The same colour.
    pub const SAME_COLOR: Fit = Fit::of(Test::SameColor);
    /// Red on black, or black on red.
    pub const OTHER_COLOR: Fit = Fit::of(Test::OtherColor);

    /// One rank lower and of the other colour, as in Klondike.
    pub const DOWN_IN_ALTERNATE_COLORS: Fit = Fit::all(&[Fit::DOWN, Fit::OTHER_COLOR]);
    /// One rank lower in the same suit.
    pub const DOWN_IN_SUIT: Fit = Fit::all(&[Fit::DOWN, Fit::SAME_SUIT]);
    /// One rank higher in the same suit, as on a foundation.
    pub const UP_IN_SUIT: Fit = Fit::all(&[Fit::UP, Fit::SAME_SUIT]);

    /// The move leaves no card in the pile that it lifts from.
    pub const WHOLE_PILE: Fit = Fit::of(Test::WholePile);
    /// The card moves alone, with none on it.
    pub const SINGLE_CARD: Fit = Fit::of(Test::SingleCard);
    /// The pile that it goes on is empty.
    pub const ONTO_A_SPACE: Fit = Fit::of(Test::OntoASpace);
    /// The two piles touch by a side or a corner, as in Monte Carlo's grid.
    pub const TOUCHING: Fit = Fit::of(Test::Touching);
    /// The pile that it goes on is the first of its row.
    pub const FIRST_IN_ROW: Fit = Fit::of(Test::FirstInRow);

    /// So many ranks higher.
    pub const fn up_by(ranks: u8) -> Fit {
        Fit::of(Test::Step { by: (ranks % 13) as i8, wraps: false })
    }

    /// So many ranks lower.
    pub const fn down_by(ranks: u8) -> Fit {
        Fit::of(Test::Step { by: -((ranks % 13) as i8), wraps: false })
    }

    /// So many ranks higher, counting on from the King to the Ace, as in Calculation.
    pub const fn up_wrapping_by(ranks: u8) -> Fit {
        Fit::of(Test::Step { by: (ranks % 13) as i8, wraps: true })
    }

    /// So many ranks lower, counting on from the Ace to the King.
    pub const fn down_wrapping_by(ranks: u8) -> Fit {
        Fit::of(Test::Step { by: -((ranks % 13) as i8), wraps: true })
    }

    /// A card of this suit.
    pub const fn suit(suit: Suit) -> Fit {
        Fit::of(Test::OfSuit(suit))
    }

    /// The card under it has this rank.
    pub const fn on(rank: Rank) -> Fit {
        Fit::of(Test::On(CardSet::of_value(rank.value())))
    }

    /// The card under it has this suit.
    pub const fn on_suit(suit: Suit) -> Fit {
        Fit::of(Test::On(CardSet::of_suit(suit)))
    }

    /// The card goes to the pile so many places before its own, as in Accordion.
    pub const fn back(places: u8) -> Fit {
        Fit::of(Test::Ahead(-(places as i16)))
    }

    /// The card goes to the pile so many places after its own.
    pub const fn ahead(places: u8) -> Fit {
        Fit::of(Test::Ahead(places as i16))
    }

    /// Of the cards that move, each has this fit on the one under it. It may compare only those two.
    pub const fn run(fit: Fit) -> Fit {
        Fit::joined(Joint::Run, &[fit])
    }

    /// The piles of this kind hold no card.
    pub const fn empty(kind: PileKind) -> Fit {
        Fit::at_most(kind, 0)
    }

    /// The piles of this kind hold at most so many cards between them.
    pub const fn at_most(kind: PileKind, cards: u8) -> Fit {
        Fit::of(Test::AtMost(kind, cards))
    }

    /// Some pile of this kind is empty.
    pub const fn has_a_space(kind: PileKind) -> Fit {
        Fit::of(Test::HasASpace(kind))
    }

    /// This fit does not hold.
    pub const fn not(fit: Fit) -> Fit {
        Fit::joined(Joint::Not, &[fit])
    }

    /// The card fits the top of the pile to the left in its row, as in Montana.
    pub const fn after_neighbor(fit: Fit) -> Fit {
        Fit::joined(Joint::AfterNeighbor, &[fit])
    }

    /// The same for the pile to the right.
    pub const fn before_neighbor(fit: Fit) -> Fit {
        Fit::joined(Joint::BeforeNeighbor, &[fit])
    }

    /// The card fits the one at this depth in the pile that it goes on, where the top has 1. That
    /// one must lie face up.
    pub const fn at_depth(depth: u8, fit: Fit) -> Fit {
        Fit::joined(Joint::AtDepth(depth), &[fit])
    }

    /// The card fits the lowest face-up card of the pile that it goes on.
    pub const fn on_base(fit: Fit) -> Fit {
        Fit::joined(Joint::OnBase, &[fit])
    }

    /// The card fits some card of the pile before, as in Osmosis. It always holds on the first pile.
    pub const fn among_previous(fit: Fit) -> Fit {
        Fit::joined(Joint::AmongPrevious, &[fit])
    }

    /// A card of this rank.
    pub const fn rank(rank: Rank) -> Fit {
        Fit::of(Test::Is(rank))
    }

    /// The two ranks add up to this. An Ace is 1, a Jack 11, a Queen 12 and a King 13.
    pub const fn sum(total: u8) -> Fit {
        Fit::of(Test::Sum(total))
    }

    /// The card is lifted from a pile of this kind.
    pub const fn comes_from(kind: PileKind) -> Fit {
        Fit::of(Test::ComesFrom(kind))
    }

    /// Every one of these holds.
    pub const fn all(fits: &[Fit]) -> Fit {
        Fit::joined(Joint::All, fits)
    }

    /// At least one of these holds.
    pub const fn any(fits: &[Fit]) -> Fit {
        Fit::joined(Joint::Any, fits)
    }

    /// Your own test of a card and the card under it. The words finish the sentence "it must …".
    ///
    /// ```
    /// # use patience_kit::Fit;
    /// const OTHER_SUIT: Fit = Fit::when("be of another suit", |card, under| card.suit() != under.suit());
    /// assert_eq!(OTHER_SUIT.to_string(), "be of another suit");
    /// ```
    pub const fn when(words: &'static str, fits: fn(Card, Card) -> bool) -> Fit {
        Fit::of(Test::Cards(words, fits))
    }

    /// Your own test of a card, the pile that it would go on, and the whole table before the move.
    /// It is asked on a space too. See [`Sight`] for an example, and for what it costs the solver.
    pub const fn when_table(words: &'static str, fits: fn(Card, PileId, &Sight) -> bool) -> Fit {
        Fit::of(Test::Table(words, fits))
    }

    pub(crate) const fn of(test: Test) -> Fit {
        Fit(List::new(&[test], Test::Never))
    }

    pub(crate) const fn joined(joint: Joint, mut fits: &[Fit]) -> Fit {
        let mut parts = List::new(&[], Test::Never);
        while let [fit, rest @ ..] = fits {
            parts.append(&fit.0);
            fits = rest;
        }
        let mut whole = Fit::of(Test::Join(joint, parts.len()));
        whole.0.append(&parts);
        whole
    }

    #[inline]
    pub(crate) const fn tree(&self) -> Tree<'_> {
        Tree(self.0.as_slice())
    }

    pub(crate) const fn is_nothing(&self) -> bool {
        matches!(self.tree().root(), Test::Never)
    }

    pub(crate) const fn is_any(&self) -> bool {
        matches!(self.tree().root(), Test::Always)
    }
}

/// A fit or a part of one: its root, and then the nodes of its own parts.
#[derive(Clone, Copy)]
pub(crate) struct Tree<'a>(pub &'a [Test]);

impl<'a> Tree<'a> {
    #[inline]
    pub const fn root(self) -> &'a Test {
        &self.0[0]
    }

    /// The tree that these nodes start with, and the nodes after it.
    #[inline]
    pub const fn first_of(nodes: &'a [Test]) -> Option<(Tree<'a>, &'a [Test])> {
        let size = match nodes {
            [] => return None,
            [Test::Join(_, parts), ..] => 1 + *parts,
            _ => 1,
        };
        let (first, rest) = nodes.split_at(size);
        Some((Tree(first), rest))
    }

    #[inline]
    pub fn parts(self) -> impl Iterator<Item = Tree<'a>> + Clone {
        let mut nodes = &self.0[1..];
        core::iter::from_fn(move || {
            let (part, rest) = Tree::first_of(nodes)?;
            nodes = rest;
            Some(part)
        })
    }

    /// The only part of a joint that has one.
    pub const fn inner(self) -> Tree<'a> {
        Tree(self.0.split_at(1).1)
    }

    /// The parts that must all hold, however deeply they are nested.
    pub fn visit_demands(self, visit: &mut impl FnMut(Tree<'a>)) {
        match self.root() {
            Test::Join(Joint::All, _) => self.parts().for_each(|part| part.visit_demands(visit)),
            _ => visit(self),
        }
    }

    /// Whether it says just "one rank up or down", with or without wrapping.
    pub fn goes_either_way(self) -> bool {
        matches!(
            *self.0,
            [Test::Join(Joint::Any, _), Test::Step { by: a, wraps }, Test::Step { by: b, wraps: too }]
                if matches!((a, b), (1, -1) | (-1, 1)) && wraps == too
        )
    }

    /// Whether it looks at the two cards alone, and so fits exactly its [candidates](Tree::candidates).
    pub const fn is_plain(self) -> bool {
        use Test::*;

        let mut nodes = self.0;
        while let [node, rest @ ..] = nodes {
            match node {
                Always | Never | Step { .. } | SameRank | Sum(_) | Is(_) | OfSuit(_) | On(_) => {}
                SameSuit | OtherSuit | SameColor | OtherColor => {}
                Join(Joint::All | Joint::Any | Joint::Not, _) => {}
                _ => return false,
            }
            nodes = rest;
        }
        true
    }

    /// The cards that might lie on `under`, or on a space. Any card passes a closure, and a test
    /// that looks beyond the two cards.
    pub const fn candidates(self, under: Option<Card>) -> CardSet {
        use Test::*;

        match (*self.root(), under) {
            (Join(joint @ (Joint::All | Joint::Any), _), _) => {
                let needs_all = matches!(joint, Joint::All);
                let mut cards = if needs_all { CardSet::ALL } else { CardSet::NONE };
                let mut nodes = self.inner().0;
                while let Some((part, rest)) = Tree::first_of(nodes) {
                    let its_cards = part.candidates(under);
                    cards = if needs_all { cards.and(its_cards) } else { cards.or(its_cards) };
                    nodes = rest;
                }
                cards
            }
            (Join(Joint::Not, _), _) if self.is_plain() => self.inner().candidates(under).others(),
            (Always | Base { .. } | ComesFrom(_) | WholePile | AtMost(..), _) => CardSet::ALL,
            (Touching | Ahead(_) | FirstInRow | Table(..) | Join(..), _) => CardSet::ALL,
            (SingleCard | OntoASpace | HasASpace(_), _) => CardSet::ALL,
            (Outranked, _) => CardSet::of_value(1).others(),
            (Is(rank), _) => CardSet::of_value(rank.value()),
            (OfSuit(suit), _) => CardSet::of_suit(suit),
            (Never, _) | (_, None) => CardSet::NONE,
            (Step { by, wraps }, Some(under)) => CardSet::of_step(under, by, wraps),
            (ChosenWay, Some(under)) => {
                CardSet::of_step(under, 1, true).or(CardSet::of_step(under, -1, true))
            }
            (SameRank, Some(under)) => CardSet::of_value(under.rank().value()),
            (Sum(sum), Some(under)) => CardSet::of_value(sum.saturating_sub(under.rank().value())),
            (SameSuit, Some(under)) => CardSet::of_suit(under.suit()),
            (OtherSuit, Some(under)) => CardSet::of_suit(under.suit()).others(),
            (SameColor, Some(under)) => CardSet::of_color(under.color()),
            (OtherColor, Some(under)) => CardSet::of_color(under.color()).others(),
            (On(cards), Some(under)) if !cards.contains(under) => CardSet::NONE,
            (On(_) | Cards(..), Some(_)) => CardSet::ALL,
        }
    }

    /// Whether the card can ever lie on `under`, or on a space, on some table.
    pub fn may_hold(self, card: Card, under: Option<Card>) -> bool {
        match self.root() {
            Test::Cards(_, fits) => under.is_some_and(|under| fits(card, under)),
            Test::Join(Joint::All, _) => self.parts().all(|part| part.may_hold(card, under)),
            Test::Join(Joint::Any, _) => self.parts().any(|part| part.may_hold(card, under)),
            _ => self.candidates(under).contains(card),
        }
    }
}

impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_cut() { f.write_str("pass too many tests") } else { self.tree().fmt(f) }
    }
}

impl fmt::Display for Tree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_a_list = |fit: Tree| {
            matches!(fit.root(), Test::Join(Joint::All | Joint::Any, _)) && !fit.goes_either_way()
        };
        let is_nested = |fit: Tree| fit.parts().any(|part| matches!(part.root(), Test::Join(..)));
        // Commas set one level of parts apart, and brackets any further ones.
        let mut join = |joint: &str| {
            let joints = core::iter::once("").chain(core::iter::repeat(joint));
            joints.zip(self.parts()).try_for_each(|(joint, part)| {
                match is_a_list(part) && is_nested(part) {
                    true => write!(f, "{joint}({part})"),
                    false => write!(f, "{joint}{part}"),
                }
            })
        };
        let compare = |f: &mut fmt::Formatter<'_>, other: &str| match self.inner().root() {
            Test::On(cards) => write!(f, "find {} as {other}", one_of(*cards)),
            _ if is_a_list(self.inner()) => write!(f, "({}), compared with {other}", self.inner()),
            _ => write!(f, "{}, compared with {other}", self.inner()),
        };
        let round = |wraps| if wraps { " (King and Ace are neighbours)" } else { "" };
        let nests = is_nested(*self);
        let words = match *self.root() {
            Test::Join(Joint::All, _) => return join(if nests { ", and " } else { " and " }),
            Test::Join(Joint::Any, _) if self.goes_either_way() => {
                let wraps = matches!(self.inner().root(), Test::Step { wraps: true, .. });
                return write!(f, "be one rank higher or lower{}", round(wraps));
            }
            Test::Join(Joint::Any, _) => return join(if nests { ", or " } else { " or " }),
            Test::Join(Joint::Not, _) => match self.inner().root() {
                Test::WholePile => "leave a card in its pile",
                Test::SingleCard => "move with others",
                Test::OntoASpace => "go on a card",
                Test::HasASpace(kind) => {
                    return write!(f, "wait until none of {} is empty", all_piles(*kind));
                }
                Test::AtMost(kind, 0) => return write!(f, "wait for a card on {}", a_pile(*kind)),
                Test::AtMost(kind, cards) => {
                    let cards = count((*cards).into(), "card");
                    return write!(f, "wait for more than {cards} on {}", all_piles(*kind));
                }
                _ if is_a_list(self.inner()) => return write!(f, "not ({})", self.inner()),
                _ => return write!(f, "not {}", self.inner()),
            },
            Test::Join(Joint::AfterNeighbor, _) => return compare(f, "the card on its left"),
            Test::Join(Joint::BeforeNeighbor, _) => return compare(f, "the card on its right"),
            Test::Join(Joint::OnBase, _) => {
                return compare(f, "the lowest face-up card of the pile");
            }
            Test::Join(Joint::AtDepth(depth), _) => {
                return compare(f, &format!("card {depth} from the top of the pile"));
            }
            Test::Join(Joint::AmongPrevious, _) => match self.inner().root() {
                Test::SameRank => "have a rank that the pile before has, if there is such a pile",
                _ => return compare(f, "some card of the pile before"),
            },
            Test::Join(Joint::Run, _) => {
                return write!(f, "head a run in which each card must {}", self.inner());
            }
            Test::Step { by, wraps } => {
                let way = if by > 0 { "higher" } else { "lower" };
                let ranks = count(by.unsigned_abs().into(), "rank");
                return write!(f, "be {ranks} {way}{}", round(wraps));
            }
            Test::Sum(total) => return write!(f, "add up to {total} with the other"),
            Test::Is(rank) => return write!(f, "be {}", a_rank(rank)),
            Test::On(cards) => return write!(f, "go on {}", one_of(cards)),
            Test::HasASpace(kind) => return write!(f, "wait until {} is empty", a_pile(kind)),
            Test::OfSuit(suit) => return write!(f, "be one of the {}", suit.name()),
            Test::ComesFrom(kind) => return write!(f, "come from {}", a_pile(kind)),
            Test::Ahead(places) => {
                let way = if places > 0 { "ahead" } else { "back" };
                return write!(f, "move {way} {}", count(places.unsigned_abs().into(), "place"));
            }
            Test::AtMost(kind, 0) => {
                return write!(f, "wait until no card is left on {}", all_piles(kind));
            }
            Test::AtMost(kind, cards) => {
                let cards = count(cards.into(), "card");
                return write!(f, "wait until no more than {cards} remain on {}", all_piles(kind));
            }
            Test::Always => "be a card",
            Test::Never => "stay where it is",
            Test::SameRank => "be of the same rank",
            Test::SameSuit => "be of the same suit",
            Test::OtherSuit => "be of another suit",
            Test::SameColor => "be of the same colour",
            Test::OtherColor => "be of the other colour",
            Test::Base { below: 0 } => "have the rank that the foundations start with",
            Test::Base { .. } => "have the rank that the foundations end with",
            Test::ChosenWay => "be the next rank, up or down as the first card to be built decides",
            Test::Outranked => "be lower than another top card of its suit",
            Test::WholePile => "move with its whole pile",
            Test::SingleCard => "move alone",
            Test::OntoASpace => "go on a space",
            Test::Touching => "touch the other by a side or a corner",
            Test::FirstInRow => "go at the head of a row",
            Test::Cards(words, _) | Test::Table(words, _) => words,
        };
        f.write_str(words)
    }
}
