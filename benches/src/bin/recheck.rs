//! Checks `unwinnable` verdicts again with a search that merges equal states and prunes nothing.
//!
//! `recheck GAME COUNT` takes the first COUNT deals that the solver calls lost. The search shares no
//! code with the rules or the solvers: it has its own table, and makes every hop and pair.

use std::{env, error::Error, hash::Hash};

use patience::{
    AnyVariant, Card, Color, PileId, Setup,
    prelude::*,
    solver::{AnySolver, Budget, Outcome, Solver},
};
use rustc_hash::FxHashSet;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [name, count] = &args[..] else { return Err("usage: recheck GAME COUNT".into()) };
    let (variant, count): (AnyVariant, u64) = (name.parse()?, count.parse()?);
    if !AnyVariant::presets().any(|preset| preset == variant) {
        return Err("this check knows only the presets".into());
    }
    let mut solver = AnySolver::default();
    let (mut lost, mut won, mut states, mut deal) = (0, 0, 0, 0);
    while lost < count {
        let position = variant.deal(deal);
        let outcome = solver.decide(&position, &Budget::default());
        // Some wins are searched too, to show that this search can find one.
        if outcome == Outcome::Lost || (outcome == Outcome::Won && won < 20) {
            let setup = position.setup();
            let (is_won, seen) = match setup.piles.iter().any(|pile| pile.id == PileId::STOCK) {
                true => trusty_twelve(&variant.to_string(), &setup),
                false => fourteens(&setup),
            };
            if is_won != (outcome == Outcome::Won) {
                return Err(format!("WRONG VERDICT: {variant}, deal {deal}").into());
            }
            *(if is_won { &mut won } else { &mut lost }) += 1;
            states += seen;
        }
        deal += 1;
    }
    println!(
        "{variant}: {lost} losses and {won} wins confirmed in deals 0 to {}, over {states} states",
        deal - 1
    );
    Ok(())
}

/// Whether a state without moves that `is_won` can be reached, and how many states were seen.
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
fn fourteens(setup: &Setup) -> (bool, usize) {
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
                let mut partners = topped_by[14 - rank];
                while partners != 0 {
                    reach(heights - (1 << (4 * pile)) - (1 << (4 * partners.trailing_zeros())));
                    partners &= partners - 1;
                }
                topped_by[rank] |= 1 << pile;
            }
        },
    )
}

/// A state is how much stock is taken, and each pile's top and height. The order of the piles plays
/// no part, so they are sorted; and of a suit only the colour can, in Sweet Sixteen.
fn trusty_twelve(name: &str, setup: &Setup) -> (bool, usize) {
    let (is_up, by_color) = (name == "up-and-up", name == "sweet-sixteen");
    let face = |card: &Card| {
        u16::from(card.rank().value()) * 2 + u16::from(by_color && card.color() == Color::Red)
    };
    // The face that a face fits on, which is also the one under it in a pile.
    let under = |face: u16| match (is_up, face) {
        (true, 2) => 26,
        (true, _) => face - 2,
        (false, _) => (face + 2) ^ u16::from(by_color),
    };
    let (stock, piles) = setup.piles.split_last().expect("there is a stock");
    let stock: Vec<u16> = stock.cards.iter().rev().map(face).collect();
    let pile = |top: u16, height: u16| top << 8 | height;
    let mut start = [0; 16];
    for (place, given) in start.iter_mut().zip(piles) {
        *place = pile(face(&given.cards[0]), 1);
    }
    let count = piles.len();
    exhaust(
        (0_u8, start),
        |&(taken, _)| usize::from(taken) == stock.len(),
        |&(taken, piles), reach| {
            let next = stock[usize::from(taken)];
            let sources = (0..count)
                .map(|from| (Some(from), piles[from] >> 8))
                .chain(is_up.then_some((None, next)));
            for (from, card) in sources {
                for to in (0..count).filter(|&to| piles[to] >> 8 == under(card)) {
                    let (mut after, mut draws) = (piles, true);
                    after[to] = pile(card, piles[to] % 256 + 1);
                    if let Some(from) = from {
                        draws = piles[from] % 256 == 1;
                        after[from] = if draws {
                            pile(next, 1)
                        } else {
                            pile(under(card), piles[from] % 256 - 1)
                        };
                    }
                    after[..count].sort_unstable();
                    reach((taken + u8::from(draws), after));
                }
            }
        },
    )
}
