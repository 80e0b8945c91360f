//! Looks for weights with which the general solver is fastest.
//!
//! It starts from the first game's weights. Each round changes a few at random, and keeps them if the
//! deals from 0 up take less time. It prints each improvement.

use std::time::Instant;

use clap::Parser;
use patience::classics::{
    Classic,
    prelude::*,
    solver::{Budget, KitSolver, Outcome, Solver, Weights},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Tunes the heuristic's weights on some games.
#[derive(Parser)]
struct Arguments {
    #[arg(required = true, value_parser = patience_benches::game)]
    games: Vec<Classic>,
    /// How many changes to try
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    /// How many deals of each game
    #[arg(long, default_value_t = 100)]
    deals: u64,
    /// The most nodes for a deal
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
}

/// The microseconds for a deal. They are averaged by their square roots, so that one lucky deal counts
/// for less. A deal that stays unknown counts fourfold.
fn cost(weights: Weights, Arguments { games, deals, nodes, .. }: &Arguments) -> f64 {
    let mut solver = KitSolver::default().with_weights(weights);
    let budget = Budget::default().with_nodes(*nodes);
    let mut roots = 0.0;
    for position in games.iter().flat_map(|game| (0..*deals).map(|deal| game.deal(deal))) {
        let start = Instant::now();
        let factor = if solver.decide(&position, &budget) == Outcome::Unknown { 4e6 } else { 1e6 };
        roots += (factor * start.elapsed().as_secs_f64()).sqrt();
    }
    (roots / (games.len() as u64 * deals) as f64).powi(2)
}

/// The same weights, with a few of them halved, doubled or set in between.
fn changed(mut weights: Weights, rng: &mut impl RngExt) -> Weights {
    for weight in weights.each_mut() {
        if rng.random_ratio(1, 6) {
            *weight = rng.random_range(*weight / 2..=weight.saturating_mul(2).max(4));
        }
    }
    weights
}

fn main() {
    let arguments = Arguments::parse();
    let mut best = Weights::of(&arguments.games[0].deal(0));
    let mut least = cost(best, &arguments);
    println!("{least:.0} µs: {best:?}");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..arguments.rounds {
        let weights = changed(best, &mut rng);
        if cost(weights, &arguments) < least {
            // The clock is noisy, so the two are timed again, side by side.
            let (old, new) = (cost(best, &arguments), cost(weights, &arguments));
            least = old.min(new);
            if new < old {
                best = weights;
                println!("{least:.0} µs: {best:?}");
            }
        }
    }
}
