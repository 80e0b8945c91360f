//! A record's moves in FreeCell's standard notation.
//!
//! Writers differ in two ways that the words do not show. A plain move to an empty column may be one
//! card, the whole run, or a part of it. And some leave out the moves home that Microsoft's FreeCell
//! makes by itself. So the whole list is tried in several ways.

use alloc::{format, string::String, vec::Vec};

use patience_rules::{
    Action, BadMove, Card, PileId, PileKind, PileView, Position, Status, Variant, View,
};

use crate::{
    Error, Fault,
    boards::standard::{Word, is_for},
};

/// A word of the list, and its line.
pub type Listed = (usize, String);

/// How many words are played in all, in the search for a reading that wins.
const MOST_TRIED: usize = 50_000;

/// One way to read a list.
#[derive(Clone, Copy)]
struct Manner<'a> {
    /// Which meaning to take of each word that has several, from 0 for the fewest cards.
    picks: &'a [usize],
    /// The pick for the words after those.
    usual_pick: usize,
    omits_moves_home: bool,
}

/// The moves of a list, each with its line, and where they lead.
struct Reading<P: Position> {
    moves: Vec<(usize, P::Move)>,
    end: P,
    /// For each word with several meanings, the one that was taken and how many there were.
    choices: Vec<(usize, usize)>,
    /// How many suits have gone home by themselves, as in Simple Simon, and have had no word yet.
    /// Freecell Solver writes a move for each.
    suits_gone: usize,
    /// What stopped it short.
    error: Option<Error>,
}

/// Whether a list is in this notation: it starts with a whole move, and has a word that means
/// nothing else. `c1` alone is a tap on the first cell.
pub fn is_standard(position: &impl Position, words: &[Listed]) -> bool {
    let (variant, view) = (position.variant(), position.view());
    let is_word = |word: &str| Word::read(word, &view).is_some();
    let is_label = |word: &str| PileId::from_label(word).is_some_and(|id| view.pile(id).is_some());
    let is_own = |word: &str| variant.parse_move(word).is_ok();
    is_for(&view)
        && words.first().is_some_and(|(_, first)| is_word(first) || is_own(first))
        && words.iter().any(|(_, word)| is_word(word) && !is_label(word) && !is_own(word))
}

/// The moves of the reading in which runs are always split or never, if just one of those can be
/// played through. Any other is believed only if it wins.
pub fn moves<P: Position>(start: &P, words: &[Listed]) -> Result<Vec<(usize, P::Move)>, Error> {
    let view = &start.view();
    let counts_runs =
        words.iter().any(|(_, word)| Word::read(word, view).is_some_and(|it| it.count.is_some()));
    let read = |usual_pick| {
        Reading::of(start, view, words, Manner { picks: &[], usual_pick, omits_moves_home: false })
    };
    let (singly, whole) = (read(0), read(if counts_runs { 0 } else { usize::MAX }));
    let error = match (&singly.error, &whole.error) {
        (None, None) if singly.end != whole.end && singly.end.status() != Status::Won => {
            return Err(ambiguity(&singly, &whole));
        }
        (None, _) => return Ok(singly.moves),
        (_, None) => return Ok(whole.moves),
        (_, Some(error)) if whole.moves.len() > singly.moves.len() => error,
        (Some(error), _) => error,
    };
    let winning = |omits_moves_home| search(start, view, words, omits_moves_home);
    [false, true].into_iter().find_map(winning).map(|it| it.moves).ok_or_else(|| error.clone())
}

/// Tries the meanings of the words in order, changing the last choice first, until the list wins.
fn search<P: Position>(
    start: &P,
    view: &View,
    words: &[Listed],
    omits_moves_home: bool,
) -> Option<Reading<P>> {
    let mut picks = Vec::new();
    for _ in 0..MOST_TRIED / words.len() {
        let manner = Manner { picks: &picks, usual_pick: 0, omits_moves_home };
        let reading = Reading::of(start, view, words, manner);
        if reading.error.is_none() && reading.end.status() == Status::Won {
            return Some(reading);
        }
        let last = reading.choices.iter().rposition(|&(pick, meanings)| pick + 1 < meanings)?;
        picks = reading.choices[..=last].iter().map(|&(pick, _)| pick).collect();
        picks[last] += 1;
    }
    None
}

fn ambiguity<P: Position>(singly: &Reading<P>, whole: &Reading<P>) -> Error {
    let place = singly.moves.iter().zip(&whole.moves).take_while(|(a, b)| a == b).count();
    let ((line, one), (_, other)) = (singly.moves[place], whole.moves[place]);
    Fault::Ambiguous {
        one: format!("{one} as move {}", place + 1),
        other: format!("{other}"),
        advice: "write one of those, or count its cards, as in 72v1",
    }
    .at(line)
}

impl<P: Position> Reading<P> {
    fn of(start: &P, view: &View, words: &[Listed], manner: Manner) -> Reading<P> {
        let mut reading = Reading {
            moves: Vec::new(),
            end: start.clone(),
            choices: Vec::new(),
            suits_gone: 0,
            error: None,
        };
        let played = (1..).zip(words).try_for_each(|(number, (line, text))| {
            reading.play_word(number, *line, text, view, manner).map_err(|fault| fault.at(*line))
        });
        Reading { error: played.err(), ..reading }
    }

    fn play_word(
        &mut self,
        number: usize,
        line: usize,
        text: &str,
        view: &View,
        manner: Manner,
    ) -> Result<(), Fault> {
        let refused = |why| BadMove::illegal(number, text, &why);
        let mut mv = match Word::read(text, view) {
            Some(word) => {
                let moves = word.moves(&self.end);
                if moves.is_err() && word.to.is_none() && self.suits_gone > 0 {
                    self.suits_gone -= 1;
                    return Ok(());
                }
                let moves = moves.map_err(refused)?;
                let pick = manner.picks.get(self.choices.len()).unwrap_or(&manner.usual_pick);
                let pick = (moves.len() - 1).min(*pick);
                if moves.len() > 1 {
                    self.choices.push((pick, moves.len()));
                }
                moves[pick]
            }
            None => {
                let own = self.end.variant().parse_move(text);
                own.map_err(|error| BadMove::Unreadable { number, error })?
            }
        };
        loop {
            let (before, action) = (cards_home(&self.end), self.end.action_for(mv));
            self.end.play(mv).map_err(refused)?;
            if matches!(action, Action::Drag { to, .. } if to.kind != PileKind::Foundation) {
                self.suits_gone += cards_home(&self.end).saturating_sub(before) / 13;
            }
            self.moves.push((line, mv));
            match manner.omits_moves_home.then(|| automatic_move(&self.end)).flatten() {
                Some(next) => mv = next,
                None => return Ok(()),
            }
        }
    }
}

fn cards_home(position: &impl Position) -> usize {
    let mut count = 0;
    position.visit_piles(|id, _, cards| {
        count += if id.kind == PileKind::Foundation { cards.len() } else { 0 };
    });
    count
}

/// A move that Microsoft's FreeCell makes by itself: an Ace or a Two goes home, and so does a card
/// once no lower one of the other colour is left in play.
fn automatic_move<P: Position>(position: &P) -> Option<P::Move> {
    let view = position.view();
    let in_play = || view.piles.iter().filter(|pile| pile.id.kind != PileKind::Foundation);
    let is_needed = |card: Card| {
        let needs = |other: &Card| other.color() != card.color() && other.rank() < card.rank();
        card.rank().value() > 2 && in_play().flat_map(|pile| &pile.cards).any(needs)
    };
    let home = |pile: &PileView| {
        pile.top().filter(|&card| !is_needed(card))?;
        Word { from: pile.id, to: None, count: Some(1) }.moves(position).ok()?.pop()
    };
    in_play().find_map(home)
}
