//! Determinizations: guesses at the cards that the player has not seen, and at the shuffles to come.

use alloc::vec::Vec;

use patience_rules::{Card, seeded_rng};

use crate::engine::{State, board::Board, setup::put_discards_last, slots::Slots};

/// How many cards lie face down, other than in the stock and the discard.
pub(super) fn face_down(State { plan, board }: State) -> usize {
    let is_on_the_table = |&slot: &usize| plan.stock != Some(slot) && plan.discard != Some(slot);
    plan.slots().filter(is_on_the_table).map(|slot| board.face_down(slot)).sum()
}

/// Makes positions that differ from one only in its unknown cards. They depend on those cards' places,
/// and never on which lies where.
pub(super) struct Determinizer<'a> {
    state: State<'a>,
    /// The piles whose face-down cards are unknown.
    piles: Slots,
    /// The cards that are unknown or gone, in order.
    unseen: Vec<Card>,
}

impl<'a> Determinizer<'a> {
    pub fn of(state: State<'a>, stock_is_known: bool) -> Determinizer<'a> {
        let State { plan, board } = state;
        let in_play = || plan.slots().filter(|&slot| plan.discard != Some(slot));
        let is_known =
            |slot| board.face_down(slot) == 0 || (stock_is_known && plan.stock == Some(slot));
        let piles: Slots = in_play().filter(|&slot| !is_known(slot)).collect();
        let mut unseen = plan.cards();
        for slot in in_play() {
            for card in if piles.has(slot) { board.shown(slot) } else { board.cards(slot) } {
                unseen.iter().position(|it| it == card).map(|place| unseen.remove(place));
            }
        }
        Determinizer { state, piles, unseen }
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
        let mut cards = cards.into_iter();
        for slot in self.piles {
            let face_down = board.face_down(slot);
            let places = board.cards_mut(slot)[..face_down].iter_mut();
            places.zip(cards.by_ref()).for_each(|(place, card)| *place = card);
        }
        board
    }
}
