//! A game in play, and its piles.

use patience::{
    AnyGame, AnyMove, AnyPosition, Deal, PileId, PileView, SavedGame,
    json::{Failure, load_partial, open_position},
    prelude::*,
};
use patience_formats::{Drawing, PartialGame, Reader};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{IntoPyDict, PyDict, PyIterator, PyList},
};

use crate::{
    input::{CATALOGUE, bad_input, name_of, read_deal, read_move, read_variant, refused},
    notebook,
};

/// A numbered deal of a game, with its moves, undo and saving.
///
/// The name may have settings, as in "klondike:draw=3". The deal is a number below 2**64, or text
/// such as "pysol:617". Moves are text too: "3-f1", "3+7", "turn". Printing a game shows the table.
#[pyclass(module = "patience", eq)]
pub struct Game(pub PartialGame<AnyPosition>);

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        SavedGame::from(&self.0) == SavedGame::from(&other.0)
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(name: &str, deal: &Bound<PyAny>) -> PyResult<Game> {
        let variant = read_variant(name, None)?;
        Ok(Game(variant.game(read_deal(&variant, deal)?).into()))
    }

    /// Opens what `save` gave, here or in Rust or JavaScript, and checks every move.
    #[staticmethod]
    fn load(save: &Bound<PyDict>) -> PyResult<Game> {
        let json: String = save.py().import("json")?.call_method1("dumps", (save,))?.extract()?;
        let saved: SavedGame = serde_json::from_str(&json).map_err(bad_save)?;
        match CATALOGUE.load(saved.clone()) {
            Ok(game) => Ok(Game(game.into())),
            Err(error) => load_partial(saved).map(Game).ok_or_else(|| bad_input(error)),
        }
    }

    /// Reads a record, a typed or printed table, or another program's board. Cards may be unknown
    /// ("??"). `name` is the game of a text that names none, or of a rule file's table.
    #[staticmethod]
    #[pyo3(signature = (record, name = None))]
    fn parse(record: &str, name: Option<&str>) -> PyResult<Game> {
        let games = match name {
            Some(name) => vec![read_variant(name, None)?],
            None => CATALOGUE.games().to_vec(),
        };
        let game = Reader::new().with_games(games).read(record);
        game.map(Game).map_err(|error| bad_input(Failure::new("bad-record", error)))
    }

    /// The game with its undone moves, as data for `json.dump`. It gives away the hidden cards.
    fn save<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let json = serde_json::to_string(&SavedGame::from(&self.0)).map_err(bad_save)?;
        py.import("json")?.call_method1("loads", (json,))
    }

    /// The game as text, without its undone moves. It gives away the hidden cards.
    fn record(&self) -> String {
        self.0.to_string()
    }

    /// The game's name, with any settings.
    #[getter]
    fn name(&self) -> String {
        name_of(&self.game().variant())
    }

    /// How to play, in plain paragraphs.
    #[getter]
    fn rules(&self) -> String {
        self.game().variant().rules()
    }

    /// Its title, settings and odds.
    #[getter]
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("patience")?.call_method1("game_info", (self.name(),))
    }

    /// The deal, or None if the game began from a position.
    #[getter]
    fn deal(&self, py: Python) -> PyResult<Option<Py<PyAny>>> {
        self.game().deal().map(|deal| deal_object(py, deal)).transpose()
    }

    /// "playing", "won" or "stuck". Loop on this and not on the legal moves, which may never run out.
    #[getter]
    fn status(&self) -> String {
        self.0.status().to_string()
    }

    /// The moves that are played.
    #[getter]
    fn moves(&self) -> Vec<String> {
        texts(self.game().moves())
    }

    /// The moves that were taken back. The first is the next to redo.
    #[getter]
    fn undone(&self) -> Vec<String> {
        texts(self.game().undone())
    }

    /// What the player sees of each pile, by the label that moves use: "3", "f1", "w", "s".
    #[getter]
    fn piles<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let view = self.0.view();
        let labelled = |pile: &PileView| {
            let face = |index| Some((index, view.card_at(pile.id.at(index))?.to_string()));
            let buried_faces = (0..pile.face_down).filter_map(face).collect();
            (pile.id.label(), Pile::new(pile.face_down, texts(&pile.cards), buried_faces))
        };
        view.piles.iter().map(labelled).into_py_dict(py)
    }

    /// How often the stock may yet be turned over, or None in a game that does not count that.
    #[getter]
    fn redeals_left(&self) -> Option<usize> {
        self.0.view().redeals_left()
    }

    /// The points by each way of counting, with the usual one first. Many games have none.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.game().scores().into_iter().map(|score| (score.name, score.points)).into_py_dict(py)
    }

    /// Whether what the player has seen shows that there is no way forward. It is never true of a
    /// game that can be won.
    fn is_dead_end(&self) -> bool {
        self.0.is_dead_end()
    }

    /// Whether every card is known. If not, only `hint` and `chances` can search the game.
    #[getter]
    fn is_known(&self) -> bool {
        self.0.is_known()
    }

    /// The pile in which an unknown card has come into sight. No move can be made until `learn` is
    /// told which it is.
    #[getter]
    fn awaited(&self) -> Option<String> {
        self.0.awaited().map(|place| place.pile.label())
    }

    /// Says which card the awaited one is, as in "QH".
    #[pyo3(signature = (card, /))]
    fn learn(&mut self, card: &str) -> PyResult<()> {
        self.0.learn(card).map_err(bad_input)
    }

    /// The piles where the top `count` cards of a pile may go.
    #[pyo3(signature = (pile, count = 1))]
    fn targets(&self, pile: &str, count: usize) -> PyResult<Vec<String>> {
        let from = self.pile(pile)?;
        let targets = open_position(&self.0).map_or(Vec::new(), |it| it.targets(from, count));
        Ok(targets.into_iter().map(PileId::label).collect())
    }

    /// The move that a player most likely wants of the top `count` cards of a pile.
    #[pyo3(signature = (pile, count = 1))]
    fn best_move(&self, pile: &str, count: usize) -> PyResult<Option<String>> {
        let from = self.pile(pile)?;
        let best = open_position(&self.0).ok().and_then(|it| it.best_move(from, count));
        Ok(best.map(|mv| mv.to_string()))
    }

    /// A legal move as a sentence.
    #[pyo3(signature = (notation, /))]
    fn describe(&self, notation: &str) -> PyResult<String> {
        self.0.stand_in().describe(self.read_move(notation)?).map_err(refused)
    }

    /// Iterates over the moves that are legal now. You may play while you iterate.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, texts(self.0.legal_moves()))?.try_iter()
    }

    /// Plays a move, and forgets those that were undone. If it raises IllegalMoveError, nothing
    /// has changed.
    #[pyo3(signature = (notation, /))]
    fn play(&mut self, notation: &str) -> PyResult<()> {
        let mv = self.read_move(notation)?;
        self.0.change(|game| game.play(mv)).map(drop).map_err(refused)
    }

    /// Sends every card to the foundations that can go with no risk, and gives those moves. One undo
    /// takes them all back.
    fn play_safe_moves(&mut self) -> Vec<String> {
        let before = self.game().moves().len();
        self.0.play_safe_moves();
        texts(&self.game().moves()[before..])
    }

    /// Plays the rest of the game if nothing is left to decide, and gives those moves. One undo takes
    /// them all back.
    fn finish(&mut self) -> Vec<String> {
        let moves = self.0.finish();
        self.0.change(|game| game.play_together(&moves)).map_or(Vec::new(), |_| texts(moves))
    }

    /// Undoes or redoes until so many moves are played, or all of them. `seek(0)` restarts.
    fn seek(&mut self, moves: usize) {
        self.0.change(|game| game.seek(moves));
    }

    /// Takes back the last move, and tells whether there was one.
    fn undo(&mut self) -> bool {
        self.0.change(AnyGame::undo).is_some()
    }

    /// Plays again the move that was last undone, and tells whether there was one.
    fn redo(&mut self) -> bool {
        self.0.change(AnyGame::redo).is_some()
    }

    /// A new game from a position that looks the same, with its hidden cards in an order that the
    /// seed picks. A bot can search it without cheating.
    fn sample(&self, seed: u64) -> PyResult<Game> {
        let position = self.game().variant().sample(&self.0.view(), seed);
        position
            .map(|it| Game(AnyGame::from(it).into()))
            .map_err(|error| bad_input(Failure::new("bad-argument", error)))
    }

    /// A game that is equal to this one, and goes its own way.
    fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    fn __copy__(&self) -> Game {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Game {
        self.copy()
    }

    /// A pickle holds a save, so later releases open it.
    fn __reduce__(&self, py: Python) -> PyResult<Py<PyAny>> {
        (py.get_type::<Game>().getattr("load")?, (self.save(py)?,)).into_py_any(py)
    }

    fn __str__(&self) -> String {
        Drawing::from(&self.0).to_string()
    }

    fn _repr_html_(&self) -> String {
        notebook::html(&self.0)
    }

    fn __repr__(&self) -> String {
        let deal = self.game().deal().map(|deal| format!(", deal {deal}")).unwrap_or_default();
        format!(
            "<Game {}{deal}, {}, moves: {}>",
            self.name(),
            self.status(),
            self.game().moves().len()
        )
    }
}

impl Game {
    fn game(&self) -> &AnyGame {
        self.0.stand_in_game()
    }

    fn read_move(&self, notation: &str) -> PyResult<AnyMove> {
        read_move(&open_position(&self.0).map_err(refused)?.variant(), notation)
    }

    fn pile(&self, label: &str) -> PyResult<PileId> {
        let mut ids = self.0.view().piles.into_iter().map(|pile| pile.id);
        ids.find(|id| id.label() == label)
            .ok_or_else(|| bad_input(Failure::new("no-such-pile", "this game has no such pile")))
    }
}

/// What the player sees of one pile.
#[pyclass(module = "patience", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub struct Pile {
    /// How many cards lie face down, under the others.
    face_down: usize,
    /// The face-up cards, such as "QD". The top comes last.
    cards: Vec<String>,
    /// Of the cards that `face_down` counts, those that lie face up under one that does not, each after
    /// its index from the base. Most games have none.
    buried_faces: Vec<(usize, String)>,
}

#[pymethods]
impl Pile {
    #[new]
    #[pyo3(signature = (face_down, cards, buried_faces = Vec::new()))]
    fn new(face_down: usize, cards: Vec<String>, buried_faces: Vec<(usize, String)>) -> Pile {
        Pile { face_down, cards, buried_faces }
    }

    fn __getnewargs__(&self) -> (usize, Vec<String>, Vec<(usize, String)>) {
        (self.face_down, self.cards.clone(), self.buried_faces.clone())
    }

    fn __len__(&self) -> usize {
        self.face_down.saturating_add(self.cards.len())
    }

    fn __repr__(&self) -> String {
        format!("<Pile face_down={} cards=[{}]>", self.face_down, self.cards.join(" "))
    }
}

fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn bad_save(error: serde_json::Error) -> PyErr {
    bad_input(Failure::new("bad-save", error))
}

/// A plain deal number as an `int`, and any other as text.
pub fn deal_object(py: Python, deal: Deal) -> PyResult<Py<PyAny>> {
    match deal.native_number() {
        Some(number) => number.into_py_any(py),
        None => deal.to_string().into_py_any(py),
    }
}
