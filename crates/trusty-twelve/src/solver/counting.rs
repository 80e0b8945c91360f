//! A count that refutes many deals with no search.

use patience_rules::Card;

use super::{
    building::Building,
    sets::{Class, Counts, Word},
};
use crate::TrustyTwelvePosition;

/// The most draws that the bases and tops seen so far could make, were any order allowed.
#[derive(Default)]
struct Matches<W> {
    bases: Counts<W>,
    /// The tops, each as the class that fits on it.
    places: Counts<W>,
    count: usize,
}

/// Adds a card to one side, and tells whether the other side has as many of its class.
#[inline(always)]
fn is_matched<W: Word>(side: &mut Counts<W>, class: Class<W>, other: Counts<W>) -> bool {
    let before = core::mem::replace(side, side.plus(class));
    !((side.0 ^ before.0) & other.0).is_zero()
}

impl<W: Word> Matches<W> {
    #[inline(always)]
    fn add_base(&mut self, class: Class<W>) {
        self.count += usize::from(is_matched(&mut self.bases, class, self.places));
    }

    #[inline(always)]
    fn add_top(&mut self, building: &Building<W>, class: Class<W>) {
        self.count += usize::from(is_matched(&mut self.places, building.guests(class), self.bases));
    }
}

/// If there are too few bases or tops to take all of `stock`, the most cards that they allow.
///
/// Each draw uses up one base and one top of its host, for good. So to take card `k + 1`, the table
/// and the first `k` cards must hold `k + 1` such matches. An open card serves as its own base.
#[inline(always)]
pub(super) fn shortfall<W: Word>(
    building: &Building<W>,
    position: &TrustyTwelvePosition,
    stock: &[Card],
) -> Option<usize> {
    let mut matches = Matches::default();
    for pile in position.piles() {
        matches.add_base(building.class(pile[0]));
        matches.add_top(building, building.class(pile[pile.len() - 1]));
    }
    for (taken, &card) in stock.iter().enumerate() {
        let class = building.class(card);
        let open = building.open(class);
        matches.add_base(open);
        if matches.count <= taken {
            return Some(taken);
        }
        matches.add_base(class - open);
        matches.add_top(building, class);
    }
    None
}
