//! The `moves:` line.

use alloc::string::{String, ToString};
use core::iter;

use super::{BadMove, piles::words};
use crate::{Game, Position, Refusal, Variant, notation::is_joint};

/// Splits a line into moves, closing up any spaces around their signs.
pub(super) fn split(text: &str) -> impl Iterator<Item = String> {
    let mut words = words(text).peekable();
    iter::from_fn(move || {
        let mut mv = String::from(words.next()?);
        while let Some(word) =
            words.next_if(|word| mv.ends_with(is_joint) || word.starts_with(is_joint))
        {
            mv.push_str(word);
        }
        Some(mv)
    })
}

/// Reads a move and plays it.
pub(crate) fn play_text<P: Position>(game: &mut Game<P>, text: &str) -> Result<(), BadMove> {
    let number = game.moves().len() + 1;
    let mv =
        game.variant().parse_move(text).map_err(|error| BadMove::Unreadable { number, error })?;
    game.push(mv).map_err(|why| BadMove::Illegal {
        number,
        text: mv.to_string(),
        code: why.code(),
        reason: why.to_string(),
    })
}
