//! Sets of cards, which let a whole fit be tested at once.

use patience_rules::{Card, Color, Rank, Suit, internal::sets::bits};

/// Some of the 52 cards, as bits by [`Card::index`]: four for each rank, from the Aces up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CardSet(u64);

impl CardSet {
    pub const NONE: CardSet = CardSet(0);
    pub const ALL: CardSet = CardSet((1 << 52) - 1);

    /// The card with this index, if any has it. The index must be under 64.
    #[inline]
    pub const fn of_index(index: usize) -> CardSet {
        CardSet(1 << index).and(CardSet::ALL)
    }

    /// The cards whose rank has this value, if any has.
    pub const fn of_value(value: u8) -> CardSet {
        match value {
            1..=13 => CardSet(0xf << (4 * (value - 1))),
            _ => CardSet::NONE,
        }
    }

    /// The cards so many ranks above this one, or below it if that is negative.
    pub const fn of_step(card: Card, by: i8, wraps: bool) -> CardSet {
        let value = card.rank().value() as i8 + by;
        CardSet::of_value(if wraps { (value - 1).rem_euclid(13) + 1 } else { value } as u8)
    }

    /// The cards of a rank, or only the one in this suit.
    pub const fn of_face(rank: Rank, suit: Option<Suit>) -> CardSet {
        match suit {
            Some(suit) => CardSet::NONE.with(Card::new(rank, suit)),
            None => CardSet::of_value(rank.value()),
        }
    }

    #[inline]
    pub const fn of_suit(suit: Suit) -> CardSet {
        CardSet(0x1_1111_1111_1111 << Card::new(Rank::Ace, suit).index())
    }

    pub const fn of_color(color: Color) -> CardSet {
        let red = CardSet::of_suit(Suit::Hearts).or(CardSet::of_suit(Suit::Diamonds));
        if matches!(color, Color::Red) { red } else { red.others() }
    }

    #[inline]
    pub const fn and(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }

    #[inline]
    pub const fn or(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }

    #[inline]
    pub const fn others(self) -> CardSet {
        CardSet(self.0 ^ CardSet::ALL.0)
    }

    /// The lowest so many ranks, counted upward and round the corner from the one with this value.
    #[inline]
    pub const fn of_ranks_from(value: u8, ranks: usize) -> CardSet {
        let (bits, shift) = ((1_u64 << (4 * ranks)) - 1, 4 * (value - 1));
        CardSet((bits << shift | bits >> (52 - shift)) & CardSet::ALL.0)
    }

    #[inline]
    pub const fn with(self, card: Card) -> CardSet {
        CardSet(self.0 | 1 << card.index())
    }

    #[cfg(feature = "solver")]
    #[inline]
    pub const fn without(self, card: Card) -> CardSet {
        CardSet(self.0 & !(1 << card.index()))
    }

    /// The next higher card of the suit, for each of its cards but the Kings.
    #[cfg(feature = "solver")]
    #[inline]
    pub const fn one_rank_up(self) -> CardSet {
        CardSet(self.0 << 4).and(CardSet::ALL)
    }

    /// The Ace of the suit, for each of its Kings.
    #[cfg(feature = "solver")]
    #[inline]
    pub const fn aces_of_its_kings(self) -> CardSet {
        CardSet(self.0 >> 48)
    }

    /// Given a set for each card, gives for each card those in whose sets it is.
    pub fn reversed(sets: &[CardSet; 52]) -> [CardSet; 52] {
        let mut reversed = [CardSet::NONE; 52];
        for (card, set) in Card::ALL.into_iter().zip(sets) {
            set.indexes().for_each(|member| reversed[member] = reversed[member].with(card));
        }
        reversed
    }

    /// Whether the two have a card in common.
    #[inline]
    pub const fn meets(self, other: CardSet) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether each of its cards is in the other.
    #[inline]
    pub const fn is_within(self, other: CardSet) -> bool {
        !self.meets(other.others())
    }

    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Its cards, from the lowest.
    #[inline]
    pub fn cards(self) -> impl Iterator<Item = Card> {
        self.indexes().map(|index| Card::ALL[index])
    }

    #[inline]
    pub fn indexes(self) -> impl Iterator<Item = usize> {
        bits(self.0).map(usize::from)
    }

    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        CardSet(cards.into_iter().fold(0, |bits, card| bits | 1 << card.index()))
    }
}
