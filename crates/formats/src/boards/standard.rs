//! FreeCell's standard notation: `8h 8a 72 d7`.
//!
//! A word is a column's number or a cell's letter, then another or `h` for home, then perhaps `v`
//! and a count of cards in hexadecimal.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use patience_rules::{Action, BadMove, PileId, PileKind, Position, View};

use super::Unwritable;

/// Whether the notation can name the piles of a table: columns, foundations and perhaps cells.
pub fn is_for(view: &View) -> bool {
    let kinds = || view.piles.iter().map(|pile| pile.id.kind);
    kinds().any(|kind| kind == PileKind::Foundation)
        && kinds()
            .all(|kind| matches!(kind, PileKind::Tableau | PileKind::Cell | PileKind::Foundation))
}

/// Legal moves from a position on, in FreeCell's standard notation as Freecell Solver extends it: a
/// run of three that goes to an empty column is `72v3`.
///
/// A move that it cannot say, as one back from a foundation, is given in the game's own notation.
///
/// ```
/// # use patience::{AnyVariant, Deal, prelude::*};
/// let position = "freecell".parse::<AnyVariant>()?.deal("ms24".parse::<Deal>()?);
/// let moves = ["4-f1".parse()?, "7-c1".parse()?];
/// assert_eq!(patience_formats::standard_notation(&position, &moves)?, ["4h", "7a"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the game has other piles than columns, cells and foundations, or a move is not legal.
pub fn standard_notation<P: Position>(
    position: &P,
    moves: &[P::Move],
) -> Result<Vec<String>, Unwritable> {
    let game = position.variant().to_string();
    let lacks =
        |what| Unwritable { form: "FreeCell's standard notation", game: game.clone(), what };
    if !is_for(&position.view()) {
        return Err(lacks("piles"));
    }
    let mut played = Vec::new();
    let mut position = position.clone();
    for &mv in moves {
        played.push((position.clone(), mv));
        position.play(mv).map_err(|_| lacks("illegal moves"))?;
    }
    let takes_back = played.iter().any(|(before, mv)| {
        matches!(before.action_for(*mv), Action::Drag { from, .. } if from.kind == PileKind::Foundation)
    });
    let text =
        |(before, mv): &(P, P::Move)| write(before, *mv, takes_back).unwrap_or(mv.to_string());
    Ok(played.iter().map(text).collect())
}

/// `h` sends an Ace to the first free foundation. That it is the very one of the move matters only
/// in a line that names foundations, to take cards back.
fn write<P: Position>(position: &P, mv: P::Move, names_foundations: bool) -> Option<String> {
    let (action, view) = (position.action_for(mv), position.view());
    let Action::Drag { from, to, .. } = action else { return None };
    let to = Some(to).filter(|to| to.kind != PileKind::Foundation);
    let meanings = Word { from, to, count: None }.moves(position).ok()?;
    Word::write(action, &view, meanings.len() > 1)
        .filter(|_| !names_foundations || meanings.contains(&mv))
}

/// Reads moves in FreeCell's standard notation, as a player types them from a position on. A plain
/// move to an empty column carries the fewest cards that fit.
///
/// Gives `None` if the text is not in that notation, and an error for a move that is not legal.
///
/// ```
/// # use patience::{AnyVariant, Deal, prelude::*};
/// # use patience_formats::read_standard_notation;
/// let position = "freecell".parse::<AnyVariant>()?.deal("ms24".parse::<Deal>()?);
/// let moves = vec!["4-f1".parse()?, "7-c1".parse()?];
/// assert_eq!(read_standard_notation(&position, "4h 7a"), Some(Ok(moves)));
/// assert_eq!(read_standard_notation(&position, "4-f1"), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_standard_notation<P: Position>(
    position: &P,
    text: &str,
) -> Option<Result<Vec<P::Move>, BadMove>> {
    let view = Some(position.view()).filter(is_for)?;
    let read = |text| Some((Word::read(text, &view)?, text));
    let words: Vec<(Word, &str)> = text
        .split([' ', '\t', ','])
        .filter(|word| !word.is_empty())
        .map(read)
        .collect::<Option<_>>()?;
    let mut position = position.clone();
    let play = |(number, (word, text)): (usize, &(Word, &str))| {
        let mv = word.moves(&position).and_then(|moves| position.play(moves[0]).map(|()| moves[0]));
        mv.map_err(|why| BadMove::illegal(number, text, &why))
    };
    (!words.is_empty()).then(|| (1..).zip(&words).map(play).collect())
}

/// The cells' letters, as Freecell Solver gives them. `h` is taken.
const CELLS: &str = "abcdefgklm";

#[derive(Clone, Copy, PartialEq)]
pub struct Word {
    pub from: PileId,
    /// `None` is home: whichever foundation takes the card.
    pub to: Option<PileId>,
    pub count: Option<usize>,
}

impl Word {
    /// Reads a word, if just one way to split it names piles of this table.
    pub fn read(text: &str, view: &View) -> Option<Word> {
        if text.len() > "1010vff".len() {
            return None;
        }
        let text = text.to_ascii_lowercase();
        // For a whole suit that leaves column 10, Freecell Solver writes only the last digit.
        let text = if text == "0h" { "10h".into() } else { text };
        let (piles, count) = match text.split_once('v') {
            Some((piles, count)) => (piles, Some(usize::from_str_radix(count, 16).ok()?)),
            None => (&*text, None),
        };
        let pile = |name| pile(name).filter(|&id| view.pile(id).is_some());
        let split = |at| {
            let (from, to) = piles.split_at_checked(at)?;
            Some(Word {
                from: pile(from)?,
                to: if to == "h" { None } else { Some(pile(to)?) },
                count,
            })
        };
        match [1, 2].map(split) {
            [Some(word), None] | [None, Some(word)] => Some(word),
            _ => None,
        }
    }

    /// The text of a drag, if it has one. A run that goes to an empty column has its count.
    pub fn write(action: Action, view: &View, has_choice: bool) -> Option<String> {
        let Action::Drag { from, count, to } = action else { return None };
        let target = if to.kind == PileKind::Foundation { "h".into() } else { name(to)? };
        let mut text = format!("{}{target}", name(from)?);
        let is_space = to.kind == PileKind::Tableau && view.pile(to)?.is_empty();
        if count > 1 && (is_space || has_choice) {
            text += &format!("v{count:x}");
        }
        Word::read(&text, view).map(|_| text)
    }

    /// The legal moves that it can mean, from the fewest cards to the most. Without any, it gives
    /// the reason against the likeliest.
    pub fn moves<P: Position>(self, position: &P) -> Result<Vec<P::Move>, P::Error> {
        let view = position.view();
        let source = view.pile(self.from);
        let targets: Vec<PileId> = match self.to {
            Some(to) => [to].into(),
            None => {
                let suit = source.and_then(|pile| pile.top()).map(|card| card.suit());
                let foundations = view.piles.iter().filter(|it| it.id.kind == PileKind::Foundation);
                let mut homes: Vec<_> = foundations.collect();
                homes.sort_by_key(|it| (it.top().map(|card| card.suit()) != suit, !it.is_empty()));
                homes.into_iter().map(|home| home.id).collect()
            }
        };
        let drag = |count, to| position.move_for(Action::Drag { from: self.from, count, to });
        let fewest = self.count.unwrap_or(1);
        let most = self.count.or(source.map(|pile| pile.cards.len())).unwrap_or(1);
        let fitting = |count| targets.iter().find_map(|&to| drag(count, to).ok());
        let moves: Vec<P::Move> = (fewest..=most).filter_map(fitting).collect();
        if !moves.is_empty() {
            return Ok(moves);
        }
        drag(fewest, targets.first().copied().unwrap_or(self.from)).map(|mv| [mv].into())
    }
}

fn pile(name: &str) -> Option<PileId> {
    match CELLS.find(name).filter(|_| name.len() == 1) {
        Some(index) => Some(PileId::new(PileKind::Cell, index as u8)),
        None if name.starts_with('0') => None,
        None => PileId::from_label(name).filter(|id| id.kind == PileKind::Tableau),
    }
}

fn name(pile: PileId) -> Option<String> {
    match pile.kind {
        PileKind::Tableau => Some(pile.number().to_string()),
        PileKind::Cell => CELLS.chars().nth(pile.index.into()).map(String::from),
        _ => None,
    }
}
