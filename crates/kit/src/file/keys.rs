//! What a rule file may say. The comments here are the descriptions in its JSON Schema.

use alloc::{boxed::Box, string::String, vec::Vec};

use super::packed::{Named, Packed, choices, table, unpack_if_there};

/// A number, a word, or the name of a setting that stands for one.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Value(pub String);

/// One item, or a list of them.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Many<T>(pub Vec<T>);

impl Packed for Value {
    #[cfg(feature = "toml")]
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.0.pack(bytes);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Value> {
        String::unpack(bytes).map(Value)
    }
}

impl<T: Packed> Packed for Many<T> {
    #[cfg(feature = "toml")]
    fn pack(&self, bytes: &mut Vec<u8>) {
        self.0.pack(bytes);
    }

    fn unpack(bytes: &mut &[u8]) -> Option<Many<T>> {
        Vec::unpack(bytes).map(Many)
    }
}

/// Conditions that must all hold.
pub(super) type Fits = Many<FitKey>;

table! {
    /// The rules of a game of patience.
    RuleFile {
        /// The game's name, such as "Forty Thieves".
        title: String,
        /// A game to start from, with any settings: "klondike:draw=3". The file states what differs.
        like: String,
        /// The heading under which a menu lists it.
        kind: String,
        /// Other names that it is read by. One may have settings: "Vegas: draw=3, passes=3".
        other_names: Vec<String>,
        /// How to play. Without it, the rules are put into words for you.
        text: String,
        /// A remark that follows those words.
        about: String,
        /// How many decks: 1 or 2.
        decks: Value,
        /// The one, two or four suits that the decks are made of.
        suits: Vec<SuitKey>,
        /// The ranks that the decks are made of.
        ranks: Vec<Value>,
        /// The order in which the kinds of pile are dealt and listed, if not that of the keys below.
        order: Vec<KindKey>,
        /// The numbered piles.
        tableau: Many<Group>,
        /// Cards that are dealt aside.
        reserves: Many<Group>,
        /// Places for any one card.
        cells: Many<Group>,
        /// Piles that are built up in suit from the Ace, unless the file says otherwise.
        foundations: Many<Group>,
        /// Where the stock's cards are turned up.
        waste: Many<Group>,
        /// The cards that are not dealt.
        stock: Many<Group>,
        /// Where cards leave the game.
        discard: Many<Group>,
        /// What the dealer does first. Piles that are still short are then dealt in order.
        deal: Vec<DealingKey>,
        /// What the dealer does instead for `pysol:` numbers.
        pysol_deal: Vec<DealingKey>,
        /// `false` refuses `pysol:` numbers, where PySolFC has other rules.
        pysol_numbers: bool,
        /// What wins.
        win: WinKey,
        /// The ways of counting points, with the usual one first.
        scores: Many<Score>,
        /// What a player may choose. A setting's name can stand for any number in the file.
        settings: Named<SettingKeys>,
        /// Keys that hold for one value of a setting, as in `[when.take-back.no]`.
        when: Named<Named<Box<RuleFile>>>,
    }
}

table! {
    /// A choice that the player has.
    SettingKeys {
        /// What it decides, in a few words.
        meaning: String,
        /// Its usual value.
        default: Value,
        /// The lowest number that it may be.
        from: Value,
        /// The highest number that it may be.
        to: Value,
        /// Its other values. "unlimited" stands for the number 0.
        words: Vec<Value>,
    }
}

table! {
    /// Piles that share their rules.
    Group {
        /// How many piles. 0 removes those of the game that this one is like.
        count: Value,
        /// How many cards each is dealt: one number, one for each pile, or "all" that are left.
        #[cfg_attr(feature = "toml", serde(alias = "dealt-each"))]
        dealt: Many<Value>,
        /// `true` for each covered card, a number for each pile, "alternate", "all", or "until-the-last".
        #[cfg_attr(feature = "toml", serde(alias = "face-down-each"))]
        face_down: Many<Value>,
        /// For the stock: its top card lies face up, and may be played.
        open: bool,
        /// What may go on a top card.
        takes: Fits,
        /// What may go on an empty pile.
        space: Fits,
        /// Each pile's own first card, such as "2", "2H" or "hearts". A short list is repeated.
        starts: Many<Value>,
        /// The most cards that a pile takes.
        holds: Value,
        /// How many cards must come at once, or "any".
        at_a_time: Value,
        /// For foundations: each takes one whole suit, from the King down.
        whole_suits: bool,
        /// For foundations and the discard: cards go there by themselves.
        automatic: bool,
        /// For the discard: which two cards leave together.
        pairs: Fits,
        /// For the discard: ranks that leave together, such as [["J", "Q", "K"]].
        sets: Vec<Vec<Value>>,
        /// The cards that are covered go to the discard.
        replaces: bool,
        /// The piles move up by themselves to close a space.
        closes_up: bool,
        /// A card that goes here fetches one to the waste, from this kind's pile of the same number.
        fetches: KindKey,
        /// Where a space is filled from. A second pile is drawn on when the first is empty.
        refilled_from: Many<KindKey>,
        /// Which of several reserves refills a space.
        source: SourceKey,
        /// What must hold for a space to be refilled.
        refill_when: Fits,
        /// What may be picked up.
        lift: LiftKey,
        /// What makes a run, if not what the piles take.
        run: Fits,
        /// A run may be only as long as the cells and spaces could move card by card.
        as_room_allows: bool,
        /// The same, but cards with this fit move as one piece.
        in_pieces: Fits,
        /// The top card or the whole pile may move, and no run in between.
        top_or_whole: bool,
        /// What must hold of a card for it to be lifted.
        lift_when: Fits,
        /// How often a buried card may be drawn out, once no redeal is left.
        draws: Value,
        /// The first move must start a foundation with a card of these piles.
        gives_the_base: bool,
        /// What a tap does. Without it, a top card is sent to a foundation or wherever cards are cleared.
        on_tap: TapKey,
        /// For the stock: how many passes there are in all, or "unlimited".
        passes: Value,
        /// For a stock that deals rows: how many at a time.
        rows: Value,
        /// For a stock that deals rows: what must hold for a pile to get a card.
        deal_when: Fits,
        /// For the stock: the cards that it gathers are shuffled.
        shuffled: bool,
        /// For a stock that deals rows: a redeal starts from the bottom card of the last pile.
        last_pile_first: bool,
        /// For the stock: a tap is refused while a numbered pile is empty.
        unless_there_is_a_space: bool,
        /// For the stock: what must hold for a tap.
        tap_when: Fits,
        /// How the piles lie among one another.
        shape: ShapeKey,
        /// The row and column of the group's top left corner, from 1.
        at: Vec<Value>,
        /// How the cards of a pile are spread.
        fan: FanKey,
    }
}

table! {
    /// One way of counting points.
    Score {
        /// Its label. The default is "Score".
        name: String,
        /// Before the first move.
        to_start: Value,
        /// For each move.
        for_a_move: Value,
        /// For each tap on the stock that turns or deals cards.
        for_a_turn: Value,
        /// For each redeal after the free ones.
        for_a_redeal: Value,
        /// How many redeals are free.
        free_redeals: Value,
        /// For each face-down card of a numbered pile that is turned up.
        for_turning_up: Value,
        /// For a move to a kind of pile: { foundation = 10 }.
        for_reaching: Named<Value>,
        /// For a move from a kind of pile.
        for_leaving: Named<Value>,
        /// For a move from one kind to another: { waste.tableau = 5 }.
        for_carrying: Named<Named<Value>>,
        /// Once for the first move after a tap on the stock, twice for the second, and so on.
        for_a_streak: Value,
        /// For a card from the top row of piles that overlap.
        for_a_peak: Value,
        /// For the win.
        for_winning: Value,
        /// For each card that is left in the stock at the win.
        for_a_spare_card: Value,
        /// The score never falls below zero.
        never_negative: bool,
        /// The aim is few points.
        lower_is_better: bool,
    }
}

table! {
    /// Cards that are picked out of the pack.
    Placed {
        /// The kind of pile that they start.
        on: KindKey,
        /// The cards, such as "2H", or any card of a rank or a suit, such as "2" or "hearts".
        cards: Many<Value>,
    }
}

table! {
    /// Cards that go to the foundations as they are dealt.
    PlayedUp {
        /// The kind of pile that is being dealt.
        on: KindKey,
        /// Only cards of this rank do.
        only: Value,
        /// The pile gets the next card instead, and so does not end up short.
        replaced: bool,
    }
}

table! {
    /// The runs that win.
    Runs {
        /// How many cards each has. The default is 13.
        cards: Value,
        /// How each card lies on the one under it.
        built: Fits,
    }
}

choices! {
    /// A condition on a card that is put down.
    FitKey {
        Any, Nothing, Ace, King, BaseRank, BelowBaseRank, Outranked,
        Down, Up, DownWrapping, UpWrapping, OneRankEitherWay, EitherWayWrapping, ChosenWay, SameRank,
        SameSuit, OtherSuit, SameColor, OtherColor, DownInAlternateColors, DownInSuit, UpInSuit,
        WholePile, SingleCard, OntoASpace, Touching, FirstInRow,
        ;
        /// At least one of these holds.
        AnyOf(Vec<Fits>),
        Not(Fits),
        Rank(Value),
        Suit(SuitKey),
        /// The card under it has this rank or suit.
        On(Value),
        /// The two ranks add up to this.
        Sum(Value),
        UpBy(Value), DownBy(Value), UpWrappingBy(Value), DownWrappingBy(Value),
        ComesFrom(KindKey),
        /// It goes to the pile so many places before its own.
        Back(Value),
        /// The same, after its own.
        Ahead(Value),
        /// Each card that moves has this fit on the one under it.
        Run(Fits),
        /// It fits the top of the pile to the left.
        AfterNeighbor(Fits),
        /// The same to the right.
        BeforeNeighbor(Fits),
        /// It fits a card of the pile that it goes on, counted from the top: { 2 = "same-rank" }.
        AtDepth(Named<Fits>),
        /// It fits the lowest face-up card of that pile.
        OnBase(Fits),
        /// It fits some card of the pile before, if there is one.
        AmongPrevious(Fits),
        /// The piles of this kind hold no card.
        Empty(KindKey),
        /// The piles of a kind hold at most so many cards: { stock = 2 }.
        AtMost(Named<Value>),
        /// Some pile of this kind is empty.
        HasASpace(KindKey),
    }
}

choices! {
    /// One step of a deal.
    DealingKey {
        FromTheOtherEnd, TakeOutTheFirstRank,
        ;
        /// A card to each pile of this kind in turn, until they are full.
        Rounds(KindKey),
        /// The same, but each pile's last card is left for later.
        AllButTheTops(KindKey),
        /// The same, until the piles have these heights: { tableau = [0, 1, 2] }.
        UpTo(Named<Vec<Value>>),
        /// In rounds, but a card that fits a foundation goes there.
        PlayingUp(PlayedUp),
        /// A pile at a time, passing over a card whose rank the pile has.
        WithoutRepeats(KindKey),
        /// One of the steps above, from right to left.
        Leftward(Box<DealingKey>),
        /// The cards of a rank, or one card, come next.
        TakeOut(Value),
        /// The next so many cards start foundations.
        ToFoundations(Value),
        Place(Placed),
        /// Deals one numbered pile after another. Each card of this rank starts the next.
        SplitAt(Value),
        /// The cards of a rank go to the bottoms of the numbered piles.
        Sink(Value),
        /// The cards of a rank leave the game.
        Remove(Value),
        /// The cards of a rank move to the numbered piles that were dealt none.
        MoveToSpaces(Value),
    }
}

choices! {
    /// What a tap does.
    TapKey {
        Nothing, DealARow, CloseUp, Rotate, GatherTheRest, ScatterTheRest,
        ;
        /// Turns so many cards onto the waste. A list has a number for each pass.
        Turn(Many<Value>),
        /// Deals a card onto each pile of this kind.
        DealTo(KindKey),
        /// Gathers the numbered piles, and deals so many cards to each.
        Gather(Value),
        /// Moves the top card to the first pile of this kind that takes it.
        SendTo(KindKey),
    }
}

choices! {
    /// What wins.
    WinKey {
        AllPlayed, WhenInOrder,
        ;
        /// Every pile of these kinds is empty.
        WhenEmpty(Many<KindKey>),
        /// No numbered pile has more cards than this, and all other cards are played.
        WhenDownTo(Value),
        /// All but so many cards are played.
        WhenLeft(Value),
        /// Each numbered pile is empty, or is one whole run.
        WhenInRuns(Runs),
    }
}

choices! {
    /// How piles lie among one another.
    ShapeKey {
        Row, Wings, Cross, Ring,
        ;
        /// In rows of so many.
        Grid(Value),
        /// Single cards in so many rows, each covered by two of the next.
        Pyramid(Value),
        /// The same in any shape. Each row lists its cards' left edges, in half card widths.
        Overlapping(Vec<Vec<Value>>),
        /// The row and column of each pile, from 1.
        Places(Vec<Vec<Value>>),
    }
}

choices! {
    /// Which reserve refills a space. "own" shares them out among the piles in order.
    SourceKey { First, Tallest, Own, }
}

choices! {
    /// What may be picked up.
    LiftKey { Nothing, Top, Run, }
}

choices! {
    /// How the cards of a pile are spread. "right" shows the top few, and "across" all.
    FanKey { Squared, Down, Right, Left, Across, }
}

choices! {
    /// A kind of pile.
    KindKey {
        Tableau,
        #[cfg_attr(feature = "toml", serde(alias = "reserves"))]
        Reserve,
        #[cfg_attr(feature = "toml", serde(alias = "cells"))]
        Cell,
        #[cfg_attr(feature = "toml", serde(alias = "foundations"))]
        Foundation,
        Waste, Stock, Discard,
    }
}

choices! {
    /// A suit.
    SuitKey { Clubs, Diamonds, Hearts, Spades, }
}
