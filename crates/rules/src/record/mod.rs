//! Games as text.

mod draft;
mod error;
mod moves;
mod piles;
mod reader;
mod write;

use core::str::FromStr;

pub use error::{BadMove, RecordError, RecordFault};
pub(crate) use moves::play_text;
pub use reader::Records;

use crate::{Game, Position};

/// The most moves that a record or a saved game may hold, undone ones included.
pub const MAX_MOVES: usize = 1_000_000;

/// The most text that one record may take: 16 MiB.
pub const MAX_RECORD_BYTES: usize = 16 << 20;

/// A game that was read from text. Its writer may not have known the stock (`stock: ?`).
#[derive(Clone, Debug)]
pub struct Record<P: Position> {
    game: Game<P>,
    /// The line that leaves the stock's order open, if one does.
    unknown_stock: Option<usize>,
}

impl<P: Position> Record<P> {
    /// The game, with its moves played.
    ///
    /// # Errors
    /// If the record does not give the order of the stock.
    pub fn into_game(self) -> Result<Game<P>, RecordError> {
        match self.unknown_stock {
            Some(line) => Err(RecordFault::StockUnknown.at(line)),
            None => Ok(self.game),
        }
    }

    /// A position with the view, legal moves and status that the record ends in: enough for a
    /// fair hint. Stock cards that the record does not give are in a made-up order.
    pub fn stand_in(&self) -> &P {
        self.game.position()
    }
}

impl<P: Position> From<Game<P>> for Record<P> {
    fn from(game: Game<P>) -> Record<P> {
        Record { game, unknown_stock: None }
    }
}

impl<P: Position> FromStr for Record<P> {
    type Err = RecordError;

    /// Reads text that holds exactly one record.
    fn from_str(text: &str) -> Result<Record<P>, RecordError> {
        Records::new(text.chars()).only()
    }
}

impl<P: Position> FromStr for Game<P> {
    type Err = RecordError;

    /// Reads text that holds exactly one record, with every card given.
    fn from_str(text: &str) -> Result<Game<P>, RecordError> {
        text.parse::<Record<P>>()?.into_game()
    }
}
