//! Counts the winnable deals of the classics.

use std::error::Error;

use patience::{
    AnyVariant,
    prelude::*,
    solver::{AnySolver, Budget, Solver, Tally},
};
use rayon::prelude::*;

use crate::table::Table;

/// The nodes for a game, which take about a minute.
const NODES_A_GAME: u64 = 100_000_000;
/// Those for a deal of one deck, and of two. With more, too few deals would be counted.
const NODES_A_DEAL: [u64; 2] = [1_000_000, 5_000_000];

/// Setting a search up takes about as long as so many nodes.
const NODES_TO_START: u64 = 300;

/// Decides deals until the game's nodes are spent. The one in hand is finished, or hard deals would
/// count less.
fn count(variant: &AnyVariant) -> Tally {
    let (mut solver, mut spent) = (AnySolver::default(), 0);
    let nodes = NODES_A_DEAL[usize::from(variant.decks() > 1)];
    let budget = Budget::default().with_nodes(nodes).with_bytes(256 << 20);
    let mut tally = Tally::default();
    while spent < NODES_A_GAME {
        tally += Tally::from(solver.decide(&variant.deal(tally.deals()), &budget));
        spent += NODES_TO_START + solver.nodes();
    }
    tally
}

/// Counts the classics of these names anew, or with none, all. The table is written after each batch
/// of as many games as there are threads.
pub fn count_anew(names: &[String]) -> Result<(), Box<dyn Error>> {
    let mut table = Table::read()?;
    let classics: Vec<usize> = (0..table.rows.len())
        .filter(|&place| table.rows[place].variant.as_classic().is_some())
        .collect();
    let place_of = |name: &String| {
        let place = classics.iter().find(|&&place| table.rows[place].variant.to_string() == *name);
        place.copied().ok_or_else(|| format!("the table has no classic `{name}`"))
    };
    let places = match names {
        [] => classics.clone(),
        _ => names.iter().map(place_of).collect::<Result<_, _>>()?,
    };
    for batch in places.chunks(rayon::current_num_threads()) {
        let tallies: Vec<Tally> =
            batch.par_iter().map(|&place| count(&table.rows[place].variant)).collect();
        for (&place, tally) in batch.iter().zip(tallies) {
            table.rows[place].tally = tally;
        }
        table.write()?;
    }
    Ok(())
}
