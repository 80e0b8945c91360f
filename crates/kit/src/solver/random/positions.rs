//! Small random positions of any rules.

use alloc::{vec, vec::Vec};

use super::Rng;
use crate::{
    Card, PileKind, Rank, Suit,
    engine::{State, board::Board, features::Feature, plan::Plan, play::Hand},
    model::{piles::Facing, tap::Effect},
};

/// Only a dozen cards or fewer are in play. The others are on the foundations, or left out.
pub(super) fn draw(plan: &Plan, rng: &mut Rng) -> Board {
    let mut piles = vec![Vec::new(); plan.slots().len()];
    let mut pieces = cards_in_play(plan, &mut piles, rng);
    let gathers = matches!(plan.effect, Effect::Gather(_));
    // Most positions would be won at once, were the lowest cards not often buried.
    let buried = rng.pick(&[0, 2, 3, 4, 4]);
    pieces.sort_by_key(|piece| core::cmp::Reverse(piece[0].rank()));
    for number in 0..pieces.len() {
        let share = |slot: usize| match plan.pile(slot).id.kind {
            PileKind::Foundation | PileKind::Discard => 0,
            PileKind::Cell => usize::from(piles[slot].is_empty()),
            PileKind::Stock if gathers || matches!(plan.effect, Effect::Nothing) => 0,
            PileKind::Tableau if number < buried => 12,
            PileKind::Stock => 4,
            PileKind::Tableau => 2,
            _ => 1,
        };
        let places: Vec<usize> =
            plan.slots().flat_map(|slot| core::iter::repeat_n(slot, share(slot))).collect();
        let piece = if number < buried { pieces.len() - 1 } else { rng.below(pieces.len()) };
        piles[rng.pick(&places)].extend(pieces.remove(piece));
    }
    let mut face_down = |slot: usize| match (piles[slot].len(), plan.group(slot).facing) {
        (height, _)
            if plan.stock == Some(slot)
                || plan.hidden_bricks.has(slot)
                || plan.group(slot).hides_tops() =>
        {
            height
        }
        (0, _) | (_, Facing::Usual) => 0,
        (height, Facing::Alternate) => rng.pick(&[0, 1, 3, 3]).min(height - 1 + height % 2),
        (height, _) => rng.below(height),
    };
    let facing = plan.slots().map(|slot| (face_down(slot), &piles[slot][..]));
    let mut board = Board::new(facing);
    board.redeals = plan.redeals_at_first().unwrap_or(0);
    board.draws = plan.draws_at_first().unwrap_or(0);
    let mut hand = Hand::unwatched(plan, &mut board);
    plan.slots().for_each(|slot| hand.uncover(slot));
    hand.follow_up();

    // A few moves build runs, and turn the stock.
    for _ in 0..rng.below(5) {
        let state = State { plan, board: &board };
        let moves: Vec<_> = state.legal().collect();
        if !state.is_won() && !moves.is_empty() {
            board = state.after(rng.pick(&moves));
        }
    }
    board
}

/// Fills the foundations, and gives the cards that are left, in pieces that stay together.
fn cards_in_play(plan: &Plan, piles: &mut [Vec<Card>], rng: &mut Rng) -> Vec<Vec<Card>> {
    let card = |rank: usize, suit: usize| {
        plan.in_the_pack(Card::new(Rank::ALL[rank % 13], Suit::ALL[suit % 4]))
            .expect("it has all ranks")
    };
    let foundations = Vec::from_iter(plan.of_kind(PileKind::Foundation));
    let count = foundations.first().and_then(|&slot| plan.group(slot).at_a_time);
    let suits = 4 * usize::from(plan.rules.decks);
    let mut pieces = Vec::new();
    match count {
        Some(13) => {
            let suit: Vec<Card> = (0..13).rev().map(|rank| card(rank, 0)).collect();
            pieces.extend(suit.chunks(2 + rng.below(3)).map(<[Card]>::to_vec));
        }
        Some(3) => pieces.extend((0..6).map(|number| vec![card(10 + number % 3, number / 3)])),
        Some(_) if foundations.len() >= suits => {
            let base = if plan.features.has(Feature::BaseRank) { rng.pick(&[0, 0, 3]) } else { 0 };
            let least = if suits == 4 { rng.pick(&[0, 1, 2, 2]) } else { 0 };
            for (suit, &slot) in foundations[..suits].iter().enumerate() {
                let level = 13 - least - rng.below(3);
                piles[slot] = (0..level).map(|rank| card(base + rank, suit)).collect();
                pieces.extend((level..13).map(|rank| vec![card(base + rank, suit)]));
            }
        }
        _ => {
            let ranks = 3 + rng.below(3);
            let mut cards: Vec<Card> =
                (0..suits * ranks).map(|it| card(12 - it % ranks, it / ranks)).collect();
            for _ in 0..6 + rng.below(6) {
                pieces.push(vec![cards.swap_remove(rng.below(cards.len()))]);
            }
        }
    }
    pieces
}
