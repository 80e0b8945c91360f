//! The moves of a record, as people list them.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::iter;

use patience_cards::text::number;
use patience_rules::{
    Action, BadMove, Game, MAX_MOVES, PileId, Position, RecordFault, Variant,
    internal::{records::play_stored, text::is_joint},
};

use super::standard;
use crate::{Error, Fault, PartialGame, boards::standard::Word, error::unreadable};

/// Words that stand among moves and say nothing. The first starts a solver's answer.
const FILLERS: [&str; 3] = ["winnable", "then", "and"];

/// One move of a list.
enum Listed {
    /// In the game's notation, or else no move at all.
    Written(String),
    /// The labels of one or two piles, as a player types them.
    Piles(String),
}

/// Splits text into words, closing up any gaps around the signs of moves. With each word comes
/// whether a comma or a semicolon follows it.
fn joined_words(text: &str) -> impl Iterator<Item = (String, bool)> {
    let groups = text.split([',', ';']).map(|group| {
        let mut words = group.split_whitespace().peekable();
        iter::from_fn(move || Some((words.next()?, words.peek().is_none())))
    });
    let mut words = groups.flatten().peekable();
    iter::from_fn(move || {
        let (first, mut ends_group) = words.next()?;
        let mut mv = String::from(first);
        while let Some((word, is_last)) =
            words.next_if(|(word, _)| mv.ends_with(is_joint) || word.starts_with(is_joint))
        {
            mv.push_str(word);
            ends_group = is_last;
        }
        Some((mv, ends_group))
    })
}

/// A word without a list's number before it, as in `1.` or `1)`, and without punctuation.
fn bare(word: &str) -> &str {
    let is_punctuation = |c| "[]().\"'`".contains(c);
    let unnumbered = match word.trim_start_matches('(').split_once(['.', ')']) {
        Some((digits, rest)) if number(digits).is_some() => rest,
        _ => word,
    };
    unnumbered.trim_matches(is_punctuation)
}

fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler))
}

/// The words of a list in which each move is one word, without numbers, punctuation and fillers.
fn plain_words(text: &str) -> impl Iterator<Item = String> {
    let words = joined_words(text).map(|(word, _)| String::from(bare(&word)));
    words.filter(|word| !word.is_empty() && !is_filler(word))
}

fn split<'a, V: Variant>(variant: &'a V, text: &'a str) -> impl Iterator<Item = Listed> + 'a {
    let is_pile = |word: &str| PileId::from_label(word).is_some();
    let mut words = joined_words(text).peekable();
    iter::from_fn(move || {
        loop {
            let (word, ends_group) = words.next()?;
            if variant.parse_move(&word).is_ok() {
                return Some(Listed::Written(word));
            }
            let word = bare(&word);
            if is_pile(word) && !ends_group {
                words.next_if(|(next, _)| next == "to");
                let drag = |to: &str| format!("{word} {}", to.trim_end_matches('.'));
                if let Some((to, _)) = words.next_if(|(to, _)| drag(to).parse::<Action>().is_ok()) {
                    return Some(Listed::Piles(drag(&to)));
                }
            }
            // A letter alone is a tap. A number alone is likelier half a move.
            if is_pile(word) && number(word).is_none() {
                return Some(Listed::Piles(word.into()));
            }
            if !word.is_empty() && !is_filler(word) {
                return Some(Listed::Written(word.into()));
            }
        }
    })
}

/// Whether text is one or more moves, and nothing else.
pub fn are_all_moves(variant: &impl Variant, text: &str) -> bool {
    let view = variant.deal(0).view();
    let mut moves = split(variant, text).peekable();
    moves.peek().is_some()
        && moves.all(|mv| match mv {
            Listed::Written(text) => {
                variant.parse_move(&text).is_ok() || Word::read(&text, &view).is_some()
            }
            Listed::Piles(_) => true,
        })
}

/// Plays the moves of some numbered lines, in a game that was stored under `name`.
pub fn play_all<P: Position>(
    game: &mut PartialGame<P>,
    name: &str,
    lines: &[(usize, String)],
) -> Result<(), Error> {
    if lines.is_empty() {
        return Ok(());
    }
    let played = game.change(|game| play_lines(game, name, lines));
    // A move that is refused after an unknown card has turned up is not the real cause.
    let Some((number, place)) = game.turned_up() else { return played };
    let fault = unreadable!(
        "move {number} turns up a card that is not given, now in {}: write the card, or the piles \
         as they are now",
        place.pile
    );
    Err(fault.at(lines[0].0))
}

fn play_lines<P: Position>(
    game: &mut Game<P>,
    name: &str,
    lines: &[(usize, String)],
) -> Result<(), Error> {
    let variant = game.variant();
    let listed =
        lines.iter().flat_map(|(line, text)| split(&variant, text).map(move |mv| (*line, mv)));
    let mut moves: Vec<(usize, Listed)> = listed.take(MAX_MOVES + 1).collect();
    if let Some(&(line, _)) = moves.get(MAX_MOVES) {
        return Err(RecordFault::TooManyMoves.at(line).into());
    }
    let words = lines.iter().flat_map(|(line, text)| plain_words(text).map(|word| (*line, word)));
    let words: Vec<standard::Listed> = words.take(MAX_MOVES).collect();
    if standard::is_standard(game.position(), &words) {
        let read = standard::moves(game.position(), &words)?;
        moves = read.iter().map(|(line, mv)| (*line, Listed::Written(mv.to_string()))).collect();
    }
    for (line, mv) in moves {
        let text = match mv {
            Listed::Written(text) => Ok(text),
            Listed::Piles(text) => written(game, &text),
        };
        let played = text.and_then(|text| play_stored(game, name, &text));
        played.map_err(|bad| Fault::from(bad).at(line))?;
    }
    Ok(())
}

/// The move that one or two labels stand for. Without a count, the shortest run that fits is meant.
fn written<P: Position>(game: &Game<P>, text: &str) -> Result<String, BadMove> {
    let number = game.moves().len() + 1;
    let action: Action = text.parse().map_err(|error| BadMove::Unreadable { number, error })?;
    let position = game.position();
    let mv = position.move_for(action).or_else(|why| {
        let Action::Drag { from, count: 1, to } = action else { return Err(why) };
        let run = |count| position.move_for(Action::Drag { from, count, to }).ok();
        (2..=position.variant().longest_lift()).find_map(run).ok_or(why)
    });
    mv.map(|mv| mv.to_string()).map_err(|why| BadMove::illegal(number, text, &why))
}
