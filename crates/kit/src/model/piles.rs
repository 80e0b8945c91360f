//! Groups of piles, and their rules.

use patience_rules::{Card, Fan, PileKind, Rank, Suit};

use super::{
    MAX_PILES,
    card_set::CardSet,
    dealing::{faces, of_suits},
    fit::{Fit, Test},
    lift::{Lift, Reach},
    list::List,
    shape::Shape,
    tap::Tap,
};

/// A group of piles that share their rules: how they are dealt, what may be lifted from them, and
/// what they take.
///
/// A group starts out empty, gives its top card, takes nothing and ignores a tap, unless its
/// constructor says otherwise. The methods change that.
///
/// ```
/// # use patience_kit::{Fit, PileId, Piles, Rules, prelude::*};
/// struct Bakers;
///
/// impl Rules for Bakers {
///     const TITLE: &str = "Baker's Game";
///     const TEXT: &str = "FreeCell, built in suit.";
///     const PILES: &[Piles] = &[
///         Piles::tableau(8).dealt_each(&[7, 7, 7, 7, 6, 6, 6, 6]).takes(Fit::DOWN_IN_SUIT).space(Fit::ANY),
///         Piles::cells(4),
///         Piles::foundations(4),
///     ];
/// }
///
/// let view = Bakers::variant().deal(1).view();
/// assert_eq!(view.piles.len(), 16);
/// assert_eq!(view.pile(PileId::tableau(7)).map(|pile| pile.len()), Some(6));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Piles {
    pub(crate) kind: PileKind,
    pub(crate) count: u8,
    pub(crate) dealt: Dealt,
    pub(crate) facing: Facing,
    pub(crate) shape: Shape,
    /// Its row and column on the table, from 1.
    pub(crate) at: Option<[u8; 2]>,
    pub(crate) fan: Option<Fan>,
    pub(crate) lift: Lift,
    pub(crate) draws: u8,
    pub(crate) gives_the_base: bool,
    pub(crate) takes: Fit,
    pub(crate) space: Fit,
    pub(crate) starts: List<CardSet, 16>,
    pub(crate) holds: Option<u8>,
    /// How many cards must come at once, unless any number may.
    pub(crate) at_a_time: Option<u8>,
    /// What each card of a run must be to the one under it, for the run to be taken.
    pub(crate) only_runs: Option<Fit>,
    pub(crate) is_automatic: bool,
    pub(crate) replaces: bool,
    pub(crate) closes_up: bool,
    pub(crate) fetches: Option<PileKind>,
    pub(crate) pairs: Fit,
    pub(crate) sets: List<List<Rank, 6>, 13>,
    pub(crate) refill: List<PileKind, 3>,
    pub(crate) source: Source,
    pub(crate) refill_when: Fit,
    pub(crate) tap: Tap,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Dealt {
    Even(u8),
    Each(List<u8, MAX_PILES>),
    /// All the cards that no other pile is dealt.
    All,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Facing {
    /// The stock lies face down, and any other pile face up.
    Usual,
    /// Face down, but for the card that is free.
    TopUp,
    /// So many cards of each pile are dealt face down.
    Each(List<u8, MAX_PILES>),
    /// Every second card is dealt face down, counted from the top, which lies face up.
    Alternate,
    /// Face down until only one card is left.
    LastUp,
    AllDown,
}

/// Which of several reserves refills a space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    First,
    Tallest,
    Own,
}

impl Piles {
    const fn new(kind: PileKind, count: u8) -> Piles {
        Piles {
            kind,
            count,
            dealt: Dealt::Even(0),
            facing: Facing::Usual,
            shape: Shape::SideBySide,
            at: None,
            fan: None,
            lift: Lift::TOP,
            draws: 0,
            gives_the_base: false,
            takes: Fit::NOTHING,
            space: Fit::NOTHING,
            starts: faces(&[]),
            holds: None,
            at_a_time: Some(1),
            only_runs: None,
            is_automatic: false,
            replaces: false,
            closes_up: false,
            fetches: None,
            pairs: Fit::NOTHING,
            sets: List::new(&[], List::new(&[], Rank::Ace)),
            refill: List::new(&[], PileKind::Stock),
            source: Source::First,
            refill_when: Fit::ANY,
            tap: Tap::NOTHING,
        }
    }

    /// Numbered piles, written `1`, `2` and so on in a move. They alone take runs of any length.
    pub const fn tableau(count: u8) -> Piles {
        Piles { at_a_time: None, ..Piles::new(PileKind::Tableau, count) }
    }

    /// Numbered piles of one card each, in rows of 1, 2, 3 and so on. A card is free once the two
    /// that overlap it from the next row are gone.
    pub const fn pyramid(rows: u8) -> Piles {
        let mut points = List::new(&[], [0; 2]);
        let (mut row, mut place) = (0, 0);
        while row < rows && !points.is_cut() {
            points.push([row, (rows - 1 - row).saturating_add(2 * place)]);
            place += 1;
            if place > row {
                row += 1;
                place = 0;
            }
        }
        Piles::bricks(points)
    }

    /// As [`pyramid`](Piles::pyramid), in any shape. Each row, from the top, lists its cards' left
    /// edges in half card widths: a pyramid of two rows is `&[&[1], &[0, 2]]`.
    pub const fn overlapping(rows: &[&[u8]]) -> Piles {
        let mut points = List::new(&[], [0; 2]);
        let mut row = 0;
        while row < rows.len() {
            let mut edges = rows[row];
            while let [edge, rest @ ..] = edges {
                points.push([row as u8, *edge]);
                edges = rest;
            }
            row += 1;
        }
        Piles::bricks(points)
    }

    const fn bricks(points: List<[u8; 2], MAX_PILES>) -> Piles {
        let count = if points.is_cut() { u8::MAX } else { points.len() as u8 };
        Piles { shape: Shape::Overlapping(points), ..Piles::tableau(count).dealt(1) }
    }

    /// Numbered piles that lie in two wings, with the foundations between them, as in Beleaguered
    /// Castle. The first half are on the left.
    pub const fn wings(count: u8) -> Piles {
        Piles { shape: Shape::Wings, ..Piles::tableau(count) }
    }

    /// Foundations as in Spider: each takes one whole suit, from the King down to the Ace.
    pub const fn whole_suits(count: u8) -> Piles {
        let suits = Piles::foundations(count).space(Fit::KING).takes(Fit::NOTHING).at_a_time(13);
        Piles { only_runs: Some(Fit::DOWN_IN_SUIT), ..suits }
    }

    /// Foundations, written `f1`, `f2`. They are built up in suit from the Ace, and give nothing back.
    pub const fn foundations(count: u8) -> Piles {
        Piles::new(PileKind::Foundation, count)
            .space(Fit::ACE)
            .takes(Fit::UP_IN_SUIT)
            .lift(Lift::NOTHING)
    }

    /// Cells, written `c1`, `c2`. Each holds any one card.
    pub const fn cells(count: u8) -> Piles {
        Piles::new(PileKind::Cell, count).space(Fit::ANY)
    }

    /// Reserves, written `r`, `r2`: cards that are dealt aside.
    pub const fn reserves(count: u8) -> Piles {
        Piles::new(PileKind::Reserve, count)
    }

    /// The waste, written `w`, where the stock's cards are turned up.
    pub const fn waste() -> Piles {
        Piles::new(PileKind::Waste, 1)
    }

    /// The stock. It holds the cards that are not dealt, face down.
    pub const fn stock() -> Piles {
        Piles::new(PileKind::Stock, 1).lift(Lift::NOTHING)
    }

    /// The discard, written `d`, where cards leave the game: in [`pairs`](Piles::pairs), or alone
    /// if it [`takes`](Piles::takes) them.
    pub const fn discard() -> Piles {
        Piles::new(PileKind::Discard, 1).lift(Lift::NOTHING)
    }

    /// Deals so many cards to each pile, a card at a time from left to right.
    #[must_use]
    pub const fn dealt(self, cards: u8) -> Piles {
        Piles { dealt: Dealt::Even(cards), ..self }
    }

    /// Deals each pile its own number of cards, from left to right, passing over full piles.
    /// In a [`grid`](Piles::grid), the numbers for one row do for all.
    #[must_use]
    pub const fn dealt_each(self, cards: &[u8]) -> Piles {
        Piles { dealt: Dealt::Each(List::new(cards, 0)), ..self }
    }

    /// Deals all the cards that no other pile gets, in rounds from left to right.
    #[must_use]
    pub const fn dealt_all(self) -> Piles {
        Piles { dealt: Dealt::All, ..self }
    }

    /// Deals each covered card face down: all but the top of a pile, or all but the last row of a
    /// pyramid. A face-down card turns up when it is uncovered.
    #[must_use]
    pub const fn face_down(self) -> Piles {
        Piles { facing: Facing::TopUp, ..self }
    }

    /// Deals so many cards of each pile face down, as in Yukon.
    #[must_use]
    pub const fn face_down_each(self, cards: &[u8]) -> Piles {
        Piles { facing: Facing::Each(List::new(cards, 0)), ..self }
    }

    /// Deals the cards face down and face up in turn, so that each top lies face up, as in Martha.
    #[must_use]
    pub const fn face_down_alternate(self) -> Piles {
        Piles { facing: Facing::Alternate, ..self }
    }

    /// Keeps even the top card face down, as in Clock.
    #[must_use]
    pub const fn all_face_down(self) -> Piles {
        Piles { facing: Facing::AllDown, ..self }
    }

    /// Keeps every card face down until only one is left, as in Eagle Wing's reserve.
    #[must_use]
    pub const fn face_down_until_the_last(self) -> Piles {
        Piles { facing: Facing::LastUp, ..self }
    }

    /// For the stock: its top card lies face up and may be played, as in Pyramid.
    ///
    /// # Panics
    /// On any other pile. In a constant, that stops the build.
    #[must_use]
    pub const fn open(self) -> Piles {
        assert!(matches!(self.kind, PileKind::Stock), "`open` belongs on the stock");
        Piles { facing: Facing::TopUp, lift: Lift::TOP, ..self }
    }

    /// Sets what may be picked up.
    #[must_use]
    pub const fn lift(self, lift: Lift) -> Piles {
        Piles { lift, ..self }
    }

    /// Sets what may go on a top card. Of a run, the lowest card must fit.
    #[must_use]
    pub const fn takes(self, fit: Fit) -> Piles {
        Piles { takes: fit, ..self }
    }

    /// Sets what may go on a space, which is an empty pile.
    #[must_use]
    pub const fn space(self, fit: Fit) -> Piles {
        Piles { space: fit, ..self }
    }

    /// Takes exactly so many cards at once, as Spider's foundations take 13.
    #[must_use]
    pub const fn at_a_time(self, cards: u8) -> Piles {
        Piles { at_a_time: Some(cards), ..self }
    }

    /// For foundations that give nothing back, and the discard: whatever they take goes there by
    /// itself, as a part of the move that frees it.
    #[must_use]
    pub const fn automatic(self) -> Piles {
        Piles { is_automatic: true, ..self }
    }

    /// For the discard: any two cards that may be lifted leave together if either fits the other.
    /// The move is written `3+7`, and made by dragging one card onto the other.
    #[must_use]
    pub const fn pairs(self, fit: Fit) -> Piles {
        Piles { pairs: fit, ..self }
    }

    /// For the discard: cards of these ranks leave together, as Jack, Queen and King do in Elevens.
    /// The move names any two of them, and takes the first others that are free.
    #[must_use]
    pub const fn set(mut self, ranks: &[Rank]) -> Piles {
        self.sets.push(List::new(ranks, Rank::Ace));
        self
    }

    /// Gives each pile its own first card, by rank and perhaps suit. A short list is repeated.
    #[must_use]
    pub const fn starts(self, cards: &[(Rank, Option<Suit>)]) -> Piles {
        Piles { starts: faces(cards), space: Fit::ANY, ..self }
    }

    /// Gives each pile the suit of its first card. A short list is repeated.
    #[must_use]
    pub const fn starts_in_suits(self, suits: &[Suit]) -> Piles {
        Piles { starts: of_suits(suits), space: Fit::ANY, ..self }
    }

    /// A pile takes no card beyond so many.
    #[must_use]
    pub const fn holds(self, cards: u8) -> Piles {
        Piles { holds: Some(cards), ..self }
    }

    /// Takes runs of any length, as the numbered piles do.
    #[must_use]
    pub const fn any_at_a_time(self) -> Piles {
        Piles { at_a_time: None, ..self }
    }

    /// The cards that are covered go to the discard, as in Accordion.
    #[must_use]
    pub const fn replaces(self) -> Piles {
        Piles { replaces: true, ..self }
    }

    /// The piles move up by themselves to close a space.
    #[must_use]
    pub const fn closes_up(self) -> Piles {
        Piles { closes_up: true, ..self }
    }

    /// A card that is put on one of these piles fetches the top card of the pile with the same
    /// number among another kind, to the waste, as in Clock.
    #[must_use]
    pub const fn fetches(self, kind: PileKind) -> Piles {
        Piles { fetches: Some(kind), ..self }
    }

    /// So many times, once no redeal is left, a buried card may be drawn out and played. The move
    /// counts it from the top: `3-7x2` draws the second card.
    #[must_use]
    pub const fn draws(self, times: u8) -> Piles {
        Piles { draws: times, ..self }
    }

    /// The player chooses the [base rank](Fit::BASE_RANK), by putting a top card of these piles on
    /// a foundation. Nothing else happens until then.
    #[must_use]
    pub const fn gives_the_base(self) -> Piles {
        Piles { gives_the_base: true, ..self }
    }

    /// A space is filled at once with the top card of the stock, the waste or the first reserve.
    /// Call it again for a pile to draw on when that one is empty.
    #[must_use]
    pub const fn refilled_from(mut self, kind: PileKind) -> Piles {
        self.refill.push(kind);
        self
    }

    /// Of several reserves, the one with the most cards [refills](Piles::refilled_from) a space. Of
    /// equals it is the first.
    #[must_use]
    pub const fn tallest_source(self) -> Piles {
        Piles { source: Source::Tallest, ..self }
    }

    /// The reserves are shared out among these piles in order, and each
    /// [refills](Piles::refilled_from) only its own.
    #[must_use]
    pub const fn own_source(self) -> Piles {
        Piles { source: Source::Own, ..self }
    }

    /// A space is [refilled](Piles::refilled_from) only while this holds.
    #[must_use]
    pub const fn refill_when(self, fit: Fit) -> Piles {
        Piles { refill_when: fit, ..self }
    }

    /// Lays the piles out in rows of so many.
    #[must_use]
    pub const fn grid(self, columns: u8) -> Piles {
        Piles { shape: Shape::Grid(columns), ..self }
    }

    /// Lays the piles out as a cross with four equal arms. An odd count has a pile in the centre.
    #[must_use]
    pub const fn cross(self) -> Piles {
        Piles { shape: Shape::Cross, ..self }
    }

    /// Lays the piles out like the hours of a clock.
    #[must_use]
    pub const fn ring(self) -> Piles {
        Piles { shape: Shape::Ring, ..self }
    }

    /// Gives each pile its row and column on the table, from 1.
    #[must_use]
    pub const fn places(self, mut places: &[[u8; 2]]) -> Piles {
        let mut points = List::new(&[], [0; 2]);
        while let [[row, column], rest @ ..] = places {
            points.push([row.saturating_sub(1), column.saturating_sub(1).saturating_mul(2)]);
            places = rest;
        }
        Piles { shape: Shape::Places(points), at: Some([1, 1]), ..self }
    }

    /// Puts the top left corner of the group at a row and column of the table, from 1.
    #[must_use]
    pub const fn at(self, row: u8, column: u8) -> Piles {
        Piles { at: Some([row, column]), ..self }
    }

    /// Sets how the cards of each pile are spread.
    #[must_use]
    pub const fn fan(self, fan: Fan) -> Piles {
        Piles { fan: Some(fan), ..self }
    }

    /// Sets what a tap does.
    #[must_use]
    pub const fn on_tap(self, tap: Tap) -> Piles {
        Piles { tap, ..self }
    }

    /// The fit for a pile with this top, or with none in sight.
    pub(crate) const fn fit_on(&self, top: Option<Card>) -> &Fit {
        if top.is_some() || matches!(self.kind, PileKind::Discard) {
            &self.takes
        } else {
            &self.space
        }
    }

    /// Whether a player can ever put a card on one of these piles.
    pub(crate) const fn takes_cards(&self) -> bool {
        !self.takes.is_nothing() || !self.space.is_nothing()
    }

    /// Whether what they take depends on the card and the one under it alone.
    pub(crate) const fn is_plain(&self) -> bool {
        self.takes.tree().is_plain() && self.space.tree().is_plain()
    }

    /// Whether any one card may fill a space.
    pub(crate) const fn takes_any_card_on_a_space(&self) -> bool {
        matches!(self.space.tree().root(), Test::Always | Test::SingleCard)
            && self.starts.len() == 0
    }

    /// Whether a pile of the group can cover another.
    pub(crate) const fn overlaps(&self) -> bool {
        matches!(self.shape, Shape::Overlapping(_))
    }

    pub(crate) const fn is_refilled(&self) -> bool {
        self.refill.len() > 0
    }

    /// Whether a top card can lie face down.
    pub(crate) const fn hides_tops(&self) -> bool {
        matches!(self.facing, Facing::LastUp | Facing::AllDown)
    }

    /// How many cards the pile at a place is dealt. With [`Dealt::All`] the rest of the game decides.
    pub(crate) const fn dealt_to(&self, place: usize) -> Option<usize> {
        match &self.dealt {
            Dealt::Even(cards) => Some(*cards as usize),
            Dealt::Each(cards) => Some(cards.cycled(place) as usize),
            Dealt::All => None,
        }
    }

    pub(crate) const fn gives_cards(&self) -> bool {
        !matches!(self.lift.reach, Reach::Nothing)
    }
}
