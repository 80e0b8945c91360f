#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod best_move;
mod bits;
mod encoder;
mod finish;
mod game;
mod layout;
pub mod naming;
mod notation;
mod pile;
mod playout;
mod position;
mod position_as_record;
mod record;
mod routes;
mod sample;
mod saved;
mod score;
mod setup;
mod shuffles;
mod tops;
mod variant;
mod view;

pub use action::Action;
pub use encoder::{BufferError, Encoder};
pub use game::Game;
pub use layout::{Fan, Spot};
pub use naming::{error::VariantError, setting::Setting};
pub use notation::ParseMoveError;
pub use patience_cards::{
    Card, Color, Deal, Pack, PackError, ParseCardError, ParseDealError, Rank, Suit, seeded_rng,
};
pub use pile::{PileId, PileKind, Place};
pub use playout::playout;
pub use position::{Position, Refusal, Status};
pub use record::{BadMove, MAX_MOVES, MAX_RECORD_BYTES, RecordError, RecordFault, Records};
pub use saved::{LoadError, SavedGame, SavedStart, SavedVersion};
pub use score::{Score, ScoreSheet};
pub use setup::{CardsOfAGame, Setup, SetupError, SetupPile};
pub use shuffles::Seed;
pub use variant::Variant;
pub use view::{Counter, PileView, Step, StepError, View};

/// The defaults of the traits' methods, for an override that starts from them. [`Variant::sample`] has
/// two steps.
pub mod defaults {
    pub use crate::{
        finish::when_no_choice_matters as finish,
        layout::by_kind as layout,
        sample::{deal_unseen, unseen_cards},
    };
}

#[doc(hidden)]
pub mod internal;

/// The traits, without their names, so that their methods can be called.
pub mod prelude {
    pub use crate::{Position as _, Refusal as _, Variant as _};
}
