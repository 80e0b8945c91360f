//! Determinizations: guesses at the cards that the player has not seen, and at the shuffles to come.

use alloc::vec::Vec;

use patience_rules::{Card, seeded_rng};

use crate::engine::{State, board::Board, setup::put_discards_last};

/// How many cards lie face down, other than in the stock and the discard.
pub(super) fn face_down(State { plan, board }: State) -> usize {
    let is_on_the_table = |&slot: &usize| plan.stock != Some(slot) && plan.discard != Some(slot);
    plan.slots().filter(is_on_the_table).map(|slot| board.face_down(slot)).sum()
}

/// Makes positions that differ from one only in its unknown cards. They depend on those cards' places,
/// and never on which lies where.
pub(super) struct Determinizer<'a> {
    state: State<'a>,
    /// The slot of each unknown card, and its place there.
    places: Vec<(usize, usize)>,
    /// The cards that are unknown or gone, in order.
    unseen: Vec<Card>,
}

impl<'a> Determinizer<'a> {
    pub fn of(state: State<'a>, stock_is_known: bool) -> Determinizer<'a> {
        let State { plan, board } = state;
        let (mut places, mut unseen) = (Vec::new(), plan.cards());
        for slot in plan.slots().filter(|&slot| plan.discard != Some(slot)) {
            let is_known = stock_is_known && plan.stock == Some(slot);
            for (place, card) in board.cards(slot).iter().enumerate() {
                if is_known || place >= board.face_down(slot) || plan.is_a_buried_face(slot, place)
                {
                    unseen.iter().position(|it| it == card).map(|place| unseen.remove(place));
                } else {
                    places.push((slot, place));
                }
            }
        }
        Determinizer { state, places, unseen }
    }

    /// Guesses with consecutive seeds take one shuffle through all its rotations. So each card comes to
    /// each place about equally often, and fewer guesses tell as much.
    pub fn guess(&self, seed: u64) -> Board {
        let State { plan, board } = self.state;
        let (mut cards, mut board) = (self.unseen.clone(), board.clone());
        let rotations = cards.len().max(1) as u64;
        let mut rng = seeded_rng(seed / rotations);
        for place in (1..cards.len()).rev() {
            cards.swap(place, rng(place + 1));
        }
        cards.rotate_left((seed % rotations) as usize);
        put_discards_last(plan, &mut cards, plan.discard.map_or(0, |slot| board.height(slot)));
        if plan.shuffles() {
            board.seed = seed.into();
        }
        for (&(slot, place), card) in self.places.iter().zip(cards) {
            board.cards_mut(slot)[place] = card;
        }
        board
    }
}
