//! Hints and reviews as data. The page shows their moves one at a time.

use patience::{
    AnyGame,
    prelude::*,
    solver::{Advice, Finding, Verdict},
};
use serde_json::{Value, json};

/// The moves of a fair hint, and a warning to go with them; or null.
pub fn hint(game: &AnyGame) -> Value {
    let Some(hint) = game.hint() else { return Value::Null };
    // The library's words are any warning, and then a sentence for each move.
    let first = game.position().describe(hint.moves[0]).unwrap_or_default();
    let warning = hint.words.split_once(&first).map_or("", |(warning, _)| warning.trim());
    json!({ "moves": hint.moves, "warning": warning })
}

/// Moves that win from here, found with every card known; or null.
pub fn winning_line(game: &AnyGame) -> Value {
    match game.solve() {
        Verdict::Winnable(line) => json!(line),
        _ => Value::Null,
    }
}

/// Whether the game can be won; if not, how many moves to keep, and what to play after them.
pub fn review(game: &AnyGame) -> Value {
    let review = game.review();
    let (words, instead) = match &review.finding {
        Finding::Mistake { kept, instead, .. } => {
            // The library's words name the moves in notation, and spell out all of `instead`.
            let hidden = match review.uses_hidden_cards {
                true => " This relies on cards that you could not see.",
                false => "",
            };
            (
                format!("This game can no longer be won. Move {} lost it.{hidden}", kept + 1),
                &instead[..],
            )
        }
        _ => (review.words.clone(), &[][..]),
    };
    json!({
        "words": words,
        "isWinnable": matches!(review.finding, Finding::Winnable(_)),
        "kept": review.rescue_point(),
        "instead": instead,
    })
}
