//! A search that shares no code with the rules or the solvers: it has its own table, and makes every
//! hop and pair.

use std::hash::Hash;

use patience::{
    AnyPosition, Card, Color, Setup,
    fourteens::Pairing,
    prelude::*,
    trusty_twelve::{Build, Direction, TrustyTwelve},
};
use rustc_hash::FxHashSet;

/// Whether a position can be won, and how many states were seen in finding out.
pub fn search(position: &AnyPosition) -> (bool, usize) {
    let (variant, setup) = (position.variant(), position.setup());
    match (variant.as_fourteens(), variant.as_trusty_twelve()) {
        (Some(rules), _) => pair_off(rules.pairs(), &setup),
        (_, Some(rules)) if rules.piles() <= 12 => build::<12>(*rules, &setup),
        (_, Some(rules)) if rules.piles() <= 16 => build::<16>(*rules, &setup),
        (_, Some(rules)) => build::<24>(*rules, &setup),
        _ => unreachable!("there are two families"),
    }
}

/// Whether a state that `is_won` can be reached, and how many states were seen.
fn exhaust<S: Copy + Eq + Hash>(
    start: S,
    is_won: impl Fn(&S) -> bool,
    moves: impl Fn(&S, &mut dyn FnMut(S)),
) -> (bool, usize) {
    let (mut seen, mut waiting) = (FxHashSet::from_iter([start]), vec![start]);
    while let Some(state) = waiting.pop() {
        if is_won(&state) {
            return (true, seen.len());
        }
        moves(&state, &mut |next| waiting.extend(seen.insert(next).then_some(next)));
    }
    (false, seen.len())
}

/// A state is the piles' heights, four bits each.
fn pair_off(pairing: Pairing, setup: &Setup) -> (bool, usize) {
    let partner = |rank: usize| match pairing {
        Pairing::Fourteen => 14 - rank,
        Pairing::Tens if rank < 10 => 10 - rank,
        _ => rank,
    };
    let piles: Vec<Vec<u8>> = setup
        .piles
        .iter()
        .map(|pile| pile.cards.iter().map(|card| card.rank().value()).collect())
        .collect();
    let start = piles.iter().rev().fold(0, |heights: u128, pile| heights << 4 | pile.len() as u128);
    exhaust(
        start,
        |&heights| heights == 0,
        |&heights, reach| {
            let mut topped_by = [0_u32; 14];
            for (pile, ranks) in piles.iter().enumerate() {
                let Some(top) = (heights >> (4 * pile) & 15).checked_sub(1) else { continue };
                let rank = usize::from(ranks[top as usize]);
                let mut partners = topped_by[partner(rank)];
                while partners != 0 {
                    reach(heights - (1 << (4 * pile)) - (1 << (4 * partners.trailing_zeros())));
                    partners &= partners - 1;
                }
                topped_by[rank] |= 1 << pile;
            }
        },
    )
}

/// A card's rank, and as much of its suit as the rules look at.
fn face(rules: TrustyTwelve, card: &Card) -> u8 {
    let suit = match rules.build() {
        Build::AnySuit => 0,
        Build::AlternateColors => u8::from(card.color() == Color::Red),
        _ => card.suit() as u8,
    };
    card.rank().value() * 4 + suit
}

/// The face that a face fits on, which is also the one under it in a pile. No card has rank 0 or 14.
fn under(rules: TrustyTwelve, face: u8) -> u8 {
    let rank = match (rules.direction(), face / 4) {
        (Direction::Down, 13) if rules.wraps() => 1,
        (Direction::Up, 1) if rules.wraps() => 13,
        (Direction::Down, rank) => rank + 1,
        (Direction::Up, rank) => rank - 1,
    };
    rank * 4 + ((face % 4) ^ u8::from(rules.build() == Build::AlternateColors))
}

/// A state is how much stock is taken, and each pile's top and height. The order of the piles plays
/// no part, so they are sorted, and of equal piles only the first is used.
fn build<const ROOM: usize>(rules: TrustyTwelve, setup: &Setup) -> (bool, usize) {
    let (stock, piles) = setup.piles.split_last().expect("there is a stock");
    let stock: Vec<u8> = stock.cards.iter().rev().map(|card| face(rules, card)).collect();
    let pile = |top: u8, height: u8| u16::from_be_bytes([top, height]);
    let (mut start, count) = ([0; ROOM], piles.len());
    for (place, given) in start.iter_mut().zip(piles) {
        *place = pile(face(rules, &given.cards[given.cards.len() - 1]), given.cards.len() as u8);
    }
    start[..count].sort_unstable();
    exhaust(
        (0_u8, start),
        |&(taken, _)| usize::from(taken) == stock.len(),
        |&(taken, piles), reach| {
            let (next, mut topped_by) = (stock[usize::from(taken)], [0_u32; 64]);
            let distinct =
                (0..count).filter(|&place| place == 0 || piles[place] != piles[place - 1]);
            distinct
                .clone()
                .for_each(|place| topped_by[usize::from(piles[place] >> 8)] |= 1 << place);
            // The open card has no pile and no height.
            let open = rules.has_open_stock().then_some((None, [next, 0]));
            for (from, [card, height]) in
                distinct.map(|from| (Some(from), piles[from].to_be_bytes())).chain(open)
            {
                let host = under(rules, card);
                let mut targets = topped_by[usize::from(host)];
                while targets != 0 {
                    let (mut after, to) = (piles, targets.trailing_zeros() as usize);
                    after[to] = pile(card, piles[to] as u8 + 1);
                    if let Some(from) = from {
                        after[from] =
                            if height == 1 { pile(next, 1) } else { pile(host, height - 1) };
                    }
                    after[..count].sort_unstable();
                    reach((taken + u8::from(height <= 1), after));
                    targets &= targets - 1;
                }
            }
        },
    )
}
