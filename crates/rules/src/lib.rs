#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod bits;
mod encoder;
mod game;
mod layout;
mod naming;
mod notation;
mod pile;
mod playout;
mod position;
mod position_as_record;
mod record;
mod sample;
mod saved;
mod setup;
mod tops;
mod variant;
mod view;

pub use action::Action;
pub use encoder::{BufferError, Encoder};
pub use game::Game;
pub use layout::{Fan, Spot};
pub use naming::VariantError;
pub use notation::ParseMoveError;
pub use patience_cards::{
    Card, Color, Deal, Pack, PackError, ParseCardError, ParseDealError, Rank, Suit,
};
pub use pile::{PileId, PileKind, Place};
pub use playout::playout;
pub use position::{Position, Refusal, Status};
pub use record::{BadMove, MAX_MOVES, MAX_RECORD_BYTES, Record, RecordError, RecordFault, Records};
pub use saved::{LoadError, SavedGame, SavedStart, SavedVersion};
pub use setup::{Setup, SetupError, SetupPile};
pub use variant::Variant;
pub use view::{PileView, Step, StepError, View};

/// What the `patience` crates share among themselves. Not part of the public API.
#[doc(hidden)]
pub mod internal {
    pub use crate::bits::bits;
    pub use crate::layout::by_kind as layout_by_kind;
    pub use crate::naming::{Catalogue, Name, Preset, Setting, SettingRule, Values};
    pub use crate::notation::{Joint, Notation, is_dash, labelled_pile};
    pub use crate::position_as_record;
    pub use crate::sample::{deal_unseen, unseen_cards};
    pub use crate::tops::Tops;
    pub use patience_cards::internal::dice;
    #[cfg(feature = "serde")]
    pub use patience_cards::serde_as_text;
    pub use patience_cards::text::excerpt;

    /// The error for text in which no game finds a record.
    pub fn no_record() -> crate::RecordError {
        crate::RecordFault::NoRecord.at(1)
    }
}

/// The traits, without their names, so that their methods can be called.
pub mod prelude {
    pub use crate::{Position as _, Refusal as _, Variant as _};
}
