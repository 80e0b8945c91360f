//! A count that refutes many deals with no search.

use patience_rules::Card;

use super::classes::{Classes, Word};
use crate::TrustyTwelvePosition;

/// The most draws that the bases and tops seen so far could make, were any order allowed.
struct Matches<W> {
    bases: W,
    /// The tops, each as the class that fits on it.
    places: W,
    count: usize,
}

impl<W: Word> Matches<W> {
    #[inline(always)]
    fn add_base(&mut self, class: W) {
        let more = self.bases.plus(class);
        self.count += usize::from((more ^ self.bases).meets(self.places));
        self.bases = more;
    }

    #[inline(always)]
    fn add_top(&mut self, classes: &Classes<W>, class: W) {
        let more = self.places.plus(classes.guests(class));
        self.count += usize::from((more ^ self.places).meets(self.bases));
        self.places = more;
    }
}

/// Whether there are too few bases or tops to take all of `stock`.
///
/// Each draw uses up one base and one top of its host, for good. So to take card `k + 1`, the table
/// and the first `k` cards must hold `k + 1` such matches. An open card serves as its own base.
#[inline(always)]
pub(super) fn falls_short<W: Word>(
    classes: &Classes<W>,
    position: &TrustyTwelvePosition,
    stock: &[Card],
) -> bool {
    let mut matches = Matches { bases: W::zero(), places: W::zero(), count: 0 };
    for pile in position.piles() {
        matches.add_base(classes.class(pile[0]));
        matches.add_top(classes, classes.class(pile[pile.len() - 1]));
    }
    for (taken, &card) in stock.iter().enumerate() {
        let class = classes.class(card);
        let open = classes.open(class);
        matches.add_base(open);
        if matches.count <= taken {
            return true;
        }
        matches.add_base(class ^ open);
        matches.add_top(classes, class);
    }
    false
}
