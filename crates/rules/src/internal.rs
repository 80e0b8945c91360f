//! What the `patience` crates share among themselves, by job. It is not part of the public API.

/// Reading and printing moves, positions and whatever a user typed.
pub mod text {
    #[cfg(feature = "serde")]
    pub use patience_cards::serde_as_text;
    pub use patience_cards::text::excerpt;

    pub use crate::naming::error::{either, list};
    pub use crate::notation::{Joint, Notation, is_dash, is_joint};
    pub use crate::position_as_record;
}

/// The parts of the reader and the writer of records that `patience-formats` builds on.
pub mod records {
    pub use crate::record::{
        lines::Lines,
        play_stored, resolve,
        start::{Face, Key, Start, TypedPile},
        write::Written,
    };
    pub use crate::saved::migration::former_deal;
}

/// Sets of piles as bits, from which the families list their moves.
pub mod sets {
    pub use crate::{bits::bits, tops::Tops};
}

/// A stable insertion sort, for a few items. Each use of the standard sort adds kilobytes to a web page.
pub fn sort_few<T>(items: &mut [T], is_less: impl Fn(&T, &T) -> bool) {
    for mut place in 1..items.len() {
        while place > 0 && is_less(&items[place], &items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}
