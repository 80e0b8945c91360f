//! A game in which some cards are not known yet.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use patience_rules::{
    Card, Game, ParseCardError, PileKind, Place, Position, SavedGame, SavedStart, Setup,
    SetupError, Status, Step, Variant, View,
    internal::records::{Face, Written},
};

use crate::{Error, Fault, error::unreadable, shape};

/// A game whose writer may not have known every card, as when it is played in another app.
///
/// Made-up cards stand in for the unknown ones. When a move brings one into sight, it is
/// [`awaited`](PartialGame::awaited) until the game [`learn`](PartialGame::learn)s which card it
/// was. That is written into the start, so it is kept through an undo and in a save.
///
/// ```
/// # use patience::AnyPosition;
/// # use patience_formats::Reader;
/// let text = "game: trusty-twelve:piles=2\n1: 8C\n2: 9D\nstock: ?";
/// let mut game = Reader::<AnyPosition>::new().read(text)?;
/// game.change(|game| game.act("1 2".parse().unwrap()))?;
/// assert_eq!(game.awaited().unwrap().pile.to_string(), "pile 1");
/// assert!(game.learn("9D").is_err());
/// game.learn("KS")?;
///
/// game.change(|game| game.undo());
/// assert!(game.to_string().contains("stock: KS ?? ??"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PartialGame<P: Position> {
    game: Game<P>,
    /// The places in the start whose cards are made up.
    unknown: Vec<Place>,
    /// Whether the game has shuffles to come, whose seed is made up.
    lacks_seed: bool,
    /// The line that the game was read from.
    line: usize,
}

/// Why a card cannot be the one that has turned up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LearnError {
    /// No unknown card is in sight.
    #[error("no unknown card has turned up")]
    NotAwaited,
    /// The text is no card.
    #[error(transparent)]
    Card(#[from] ParseCardError),
    /// Every copy of it is known to be elsewhere, or the game has none.
    #[error("it cannot be {0}, which is not among the unseen cards")]
    Seen(String),
    /// The rules allow no table with the card in that place.
    #[error("it cannot be that card, as then {0}")]
    Impossible(#[from] SetupError),
}

/// Where the unknown cards lie after the moves so far.
struct Trace {
    /// In the order of `unknown`.
    places: Vec<Place>,
    /// The first of them to come into sight, and the number of the move that brought it there.
    first_seen: Option<(usize, usize)>,
}

impl<P: Position> From<Game<P>> for PartialGame<P> {
    fn from(game: Game<P>) -> PartialGame<P> {
        PartialGame { game, unknown: Vec::new(), lacks_seed: false, line: 1 }
    }
}

impl<P: Position> fmt::Display for PartialGame<P> {
    /// Writes a record with `??` for each unknown card.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.record(false))
    }
}

impl<P: Position> From<&PartialGame<P>> for SavedGame {
    /// A save with `??` for each unknown card, which only a [`Reader`](crate::Reader) loads.
    fn from(game: &PartialGame<P>) -> SavedGame {
        let mut saved = SavedGame::from(&game.game);
        if !game.is_known() {
            saved.start = SavedStart::Position(game.record(true));
        }
        saved
    }
}

impl<P: Position> PartialGame<P> {
    pub(crate) fn new(game: Game<P>, unknown: Vec<Place>, lacks_seed: bool, line: usize) -> Self {
        let mut game = PartialGame { game, unknown, lacks_seed, line };
        game.drop_settled();
        game
    }

    /// The game, with its moves played.
    ///
    /// # Errors
    /// If a card is not known, or how the cards will be shuffled.
    pub fn into_game(self) -> Result<Game<P>, Error> {
        let fault = match self.unknown.iter().min_by_key(|it| it.pile.kind != PileKind::Stock) {
            Some(place) => Fault::UnknownCards { pile: place.pile },
            None if self.lacks_seed => unreadable!(
                "how the cards will be shuffled is not given, which is enough only for a hint or \
                 the chances: add a line such as `shuffles: 1` to choose one way"
            ),
            None => return Ok(self.game),
        };
        Err(fault.at(self.line))
    }

    /// Whether every card is known, and every shuffle.
    pub fn is_known(&self) -> bool {
        self.unknown.is_empty() && !self.lacks_seed
    }

    /// The position now, with made-up cards for the unknown ones. That is enough for a fair hint.
    pub fn stand_in(&self) -> &P {
        self.game.position()
    }

    /// The whole game, with made-up cards for the unknown ones.
    pub fn stand_in_game(&self) -> &Game<P> {
        &self.game
    }

    /// Plays, undoes or redoes moves. Afterwards a card may be [`awaited`](PartialGame::awaited).
    pub fn change<T>(&mut self, moves: impl FnOnce(&mut Game<P>) -> T) -> T {
        moves(&mut self.game)
    }

    /// Playing, won or stuck. While a made-up card could decide that, it is playing.
    pub fn status(&self) -> Status {
        let is_open = self.awaited().is_some()
            || (self.shows_made_up_cards() && self.stand_in().legal_moves().next().is_some());
        if is_open { Status::Playing } else { self.game.status() }
    }

    /// The legal moves. There are none while a card is awaited.
    pub fn legal_moves(&self) -> Vec<P::Move> {
        if self.awaited().is_some() { Vec::new() } else { self.stand_in().legal_moves().collect() }
    }

    /// As [`Game::play_safe_moves`], but it stops where an unknown card turns up.
    pub fn play_safe_moves(&mut self) {
        let before = self.game.moves().len();
        if self.awaited().is_none() {
            self.game.play_safe_moves();
        }
        if let Some((number, _)) = self.turned_up().filter(|&(number, _)| number > before) {
            let moves = self.game.moves()[before..number].to_vec();
            self.game.seek(before);
            self.game.play_together(&moves).expect("these moves were just played");
        }
    }

    /// The moves that [finish](Position::finish) the game. There are none until every card is known.
    pub fn finish(&self) -> Vec<P::Move> {
        if self.unknown.is_empty() { self.stand_in().finish() } else { Vec::new() }
    }

    /// As [`Game::is_dead_end`], and false while a made-up card could decide that.
    pub fn is_dead_end(&self) -> bool {
        // A game also remembers the waste that it showed at the start.
        let start = PartialGame {
            game: self.game.start().clone().into(),
            unknown: self.unknown.clone(),
            ..*self
        };
        self.awaited().is_none() && !start.shows_made_up_cards() && self.game.is_dead_end()
    }

    /// Whether the stand-in's view has made-up cards that may come into play, as under the top of a
    /// waste. A hint for it is then a guess.
    pub fn shows_made_up_cards(&self) -> bool {
        let (places, view) = (self.unknown(), self.game.view());
        let is_shown =
            |it: &&Place| view.pile(it.pile).is_some_and(|pile| it.index >= pile.face_down);
        places
            .iter()
            .filter(is_shown)
            .any(|it| Some(it.pile) != shape::played_on(&self.game.variant()))
    }

    /// Where the unknown cards lie now.
    pub fn unknown(&self) -> Vec<Place> {
        self.trace().places
    }

    /// The cards that the unknown ones may be. In a game that discards, they include those that were
    /// gone before the start.
    pub fn unseen(&self) -> Vec<Card> {
        let mut setup = self.game.start().setup();
        let mut unseen = setup.absent_cards(self.game.variant().cards()).unwrap_or_default();
        unseen.extend(self.unknown.iter().map(|&place| *card_at(&mut setup, place)));
        unseen
    }

    /// What the player knows of the table. Unknown cards are face down, even in the waste.
    pub fn view(&self) -> View {
        let mut view = self.game.view();
        for Place { pile, index } in self.unknown() {
            while view.pile(pile).is_some_and(|it| it.face_down <= index)
                && view.apply(Step::Turned { pile, card: None }).is_ok()
            {}
        }
        view
    }

    /// The place of an unknown card that has come into sight.
    pub fn awaited(&self) -> Option<Place> {
        self.turned_up().map(|(_, place)| place)
    }

    /// The same with the number of the move that showed it, or 0 if it was in sight at the start.
    pub(crate) fn turned_up(&self) -> Option<(usize, Place)> {
        let Trace { places, first_seen } = self.trace();
        first_seen.map(|(which, number)| (number, places[which]))
    }

    /// Tells the game which card the awaited one is. Where suits play no part, its rank will do.
    /// Any later moves that were legal only with the made-up card are dropped.
    ///
    /// # Errors
    /// If it cannot be that card. Nothing changes then.
    pub fn learn(&mut self, card: &str) -> Result<(), LearnError> {
        let (which, _) = self.trace().first_seen.ok_or(LearnError::NotAwaited)?;
        let (variant, mut setup) = (self.game.variant(), self.game.start().setup());
        let face = Face::read(card.trim(), &variant)?;
        let place = self.unknown[which];
        let stand_in = *card_at(&mut setup, place);

        // The card is the stand-in at some unknown place, or was taken to have left the game.
        let holder = self.unknown.iter().find(|&&it| face.fits(*card_at(&mut setup, it)));
        *card_at(&mut setup, place) = match holder {
            Some(&holder) => core::mem::replace(card_at(&mut setup, holder), stand_in),
            None => {
                let gone = setup.absent_cards(variant.cards())?;
                gone.into_iter()
                    .find(|&card| face.fits(card))
                    .ok_or_else(|| LearnError::Seen(card.trim().to_uppercase()))?
            }
        };

        let mut game = Game::from(variant.position(&setup)?);
        for &mv in self.game.moves().iter().chain(self.game.undone()) {
            if game.play(mv).is_err() {
                break;
            }
        }
        game.seek(self.game.moves().len());
        self.game = game;
        self.unknown.remove(which);
        self.drop_settled();
        Ok(())
    }

    /// Counts the last unknown cards as known if they can only be their stand-ins, or lie where
    /// they will never matter.
    fn drop_settled(&mut self) {
        if self.unknown.is_empty() {
            return;
        }
        let (setup, unseen) = (self.game.start().setup(), self.unseen());
        let played_on = shape::played_on(&self.game.variant());
        let is_buried = |place: &Place| {
            Some(place.pile) == played_on && place.index + 1 < shape::height(&setup, place.pile)
        };
        if unseen.windows(2).all(|two| two[0] == two[1]) || self.unknown.iter().all(is_buried) {
            self.unknown.clear();
        }
    }

    /// Follows each unknown card through the steps of the moves.
    fn trace(&self) -> Trace {
        let mut trace = Trace { places: self.unknown.clone(), first_seen: None };
        if self.unknown.is_empty() {
            return trace;
        }
        let mut position = self.game.start().clone();
        trace.look_at(&position.view(), 0);
        for (number, &mv) in (1..).zip(self.game.moves()) {
            for step in position.steps(mv).unwrap_or_default() {
                if let Step::Moved { from, to, shown, .. } = step {
                    trace.carry(from, to, shown.then_some(number));
                }
            }
            position.play(mv).expect("a move that was legal in a position stays so");
            trace.look_at(&position.view(), number);
        }
        trace
    }

    fn record(&self, is_start_only: bool) -> String {
        let text = Written { game: &self.game, unknown: &self.unknown, is_start_only }.to_string();
        let is_made_up = |line: &str| self.lacks_seed && line.starts_with("shuffles:");
        text.split_inclusive('\n').filter(|line| !is_made_up(line)).collect()
    }
}

impl Trace {
    /// Follows one card from place to place. `shown_by` is the move's number if it lands face up.
    fn carry(&mut self, from: Place, to: Place, shown_by: Option<usize>) {
        for (which, place) in self.places.iter_mut().enumerate() {
            if *place == from {
                *place = to;
                self.first_seen = self.first_seen.or(shown_by.map(|number| (which, number)));
                continue;
            }
            place.index -= usize::from(place.pile == from.pile && place.index > from.index);
            place.index += usize::from(place.pile == to.pile && place.index >= to.index);
        }
    }

    /// Notes an unknown card that lies face up. In a squared heap, only the top one is in sight.
    fn look_at(&mut self, view: &View, number: usize) {
        let is_in_sight = |place: &Place| {
            let is_heap = matches!(place.pile.kind, PileKind::Waste | PileKind::Foundation);
            let is_top = view.pile(place.pile).is_some_and(|pile| place.index + 1 == pile.len());
            view.card_at(*place).is_some() && (is_top || !is_heap)
        };
        let which = self.places.iter().position(is_in_sight);
        self.first_seen = self.first_seen.or(which.map(|which| (which, number)));
    }
}

fn card_at(setup: &mut Setup, place: Place) -> &mut Card {
    let pile = setup.piles.iter_mut().find(|pile| pile.id == place.pile);
    &mut pile.expect("the start keeps the piles that it was read with").cards[place.index]
}
