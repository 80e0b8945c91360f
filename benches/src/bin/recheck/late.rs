//! Late positions, which the unpruned search can exhaust even with two decks.

use patience::{
    AnyPosition,
    prelude::*,
    solver::{AnySolver, Budget, Solver, Verdict},
};

/// How many orders of the stock are tried with each late table.
const SHUFFLES: u64 = 8;

/// Plays a deal until `left` cards are in the stock or, in the fourteens, on the table.
pub fn positions(
    deal: AnyPosition,
    seed: u64,
    left: usize,
    solver: &mut AnySolver,
) -> Vec<AnyPosition> {
    if deal.as_fourteens().is_some() {
        return Vec::from_iter(pair_carelessly(deal, seed, left));
    }
    // Careless play would not get far. So this follows a win, and then shuffles the stock.
    let Some(late) = follow_a_win(deal, left, solver) else { return Vec::new() };
    let shuffle = |turn| late.variant().sample(&late.view(), seed.wrapping_mul(SHUFFLES) + turn);
    (0..SHUFFLES).map(|turn| shuffle(turn).expect("the view is a real one")).collect()
}

fn pair_carelessly(mut position: AnyPosition, seed: u64, left: usize) -> Option<AnyPosition> {
    while position.as_fourteens()?.cards_left() > left {
        let choice = seed.checked_rem(position.legal_moves().count() as u64)?;
        position.play(position.legal_moves().nth(choice as usize)?).ok()?;
    }
    Some(position)
}

fn follow_a_win(
    mut position: AnyPosition,
    left: usize,
    solver: &mut AnySolver,
) -> Option<AnyPosition> {
    let budget = Budget::default().with_nodes(1_000);
    let Verdict::Winnable(line) = solver.solve(&position, &budget) else { return None };
    for shift in line {
        if position.as_trusty_twelve()?.stock_len() > left {
            position.play(shift).ok()?;
        }
    }
    Some(position)
}
