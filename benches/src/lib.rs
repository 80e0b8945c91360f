//! What the measuring programs share.

pub mod players;
