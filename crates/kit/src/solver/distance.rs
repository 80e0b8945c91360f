//! A guess at how far a position is from a win. It steers the search, and proves nothing.
//!
//! The weights were picked by trying a few on Golf, Bunker, FreeCell and Klondike.

use alloc::vec::Vec;

use patience_solver::internal::lying_on_lower;

use crate::{PileKind, Sight, plan::Plan};

/// What a card that is still to be played counts.
const CARD: u32 = 10;

/// What a pile adds to the distance.
#[derive(Debug, Default)]
struct Weights {
    each_card: u32,
    each_face_down: u32,
    each_lying_on_lower: u32,
    /// For not being a space.
    any_card: u32,
    /// Counted instead for each card that has left the pile.
    each_used: u32,
}

#[derive(Debug)]
pub(super) struct Distance(Vec<Weights>);

impl Distance {
    pub fn of(plan: &Plan) -> Distance {
        let has_foundations = plan.groups.iter().any(|group| group.kind == PileKind::Foundation);
        let weights = |slot: usize| {
            let (rules, none) = (plan.pile(slot).rules, Weights::default());
            let is_a_place_to_park = rules.kind == PileKind::Tableau && !rules.space.is_nothing();
            let any_card = if is_a_place_to_park { CARD } else { 0 };
            match (rules.kind, plan.to_empty.has(slot)) {
                // A stock that need not be emptied is there to be spent, as in Golf.
                (PileKind::Stock, false) => Weights { each_used: 2 * CARD, ..none },
                (_, false) => Weights { any_card, ..none },
                // A card in a waste that never comes round buries the others.
                (PileKind::Waste, _) if !plan.stock_tap().redeals => {
                    Weights { each_card: 2 * CARD, ..none }
                }
                (PileKind::Stock | PileKind::Waste, _) => Weights { each_card: CARD, ..none },
                (PileKind::Cell, _) => Weights { each_card: CARD + CARD / 2, ..none },
                _ => Weights {
                    each_card: CARD,
                    each_face_down: CARD,
                    each_lying_on_lower: if has_foundations { CARD } else { 0 },
                    any_card,
                    each_used: 0,
                },
            }
        };
        Distance(plan.slots().map(weights).collect())
    }

    pub fn from(&self, sight: &Sight) -> u32 {
        let pack = 52 * u32::from(sight.plan.decks);
        let of_pile = |(slot, weights): (usize, &Weights)| {
            let cards = sight.board.cards(slot);
            let burying = if weights.each_lying_on_lower > 0 { lying_on_lower(cards) } else { 0 };
            weights.each_card * cards.len() as u32
                + weights.each_face_down * sight.board.face_down(slot) as u32
                + weights.each_lying_on_lower * burying as u32
                + weights.any_card * u32::from(!cards.is_empty())
                + weights.each_used * (pack - cards.len() as u32)
        };
        self.0.iter().enumerate().map(of_pile).sum()
    }
}
