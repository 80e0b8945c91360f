//! Counts the winnable deals of the classics.

use std::error::Error;

use patience::{
    prelude::*,
    solver::{AnySolver, Budget, Solver, Tally},
};
use rayon::prelude::*;

use crate::table::{Row, Table};

/// The nodes for a game, which take about a minute.
const NODES_A_GAME: u64 = 100_000_000;
/// Those for a deal of one deck, and of two. With more, too few deals would be counted.
const NODES_A_DEAL: [u64; 2] = [1_000_000, 5_000_000];

/// Setting a search up takes about as long as so many nodes.
const NODES_TO_START: u64 = 300;

/// Decides deals until the game's nodes are spent. The one in hand is finished, or hard deals would
/// count less.
fn count(row: &mut Row) {
    let (mut solver, mut spent) = (AnySolver::default(), 0);
    let nodes = NODES_A_DEAL[usize::from(row.variant.decks() > 1)];
    let budget = Budget::default().with_nodes(nodes).with_bytes(256 << 20);
    row.tally = Tally::default();
    while spent < NODES_A_GAME {
        row.tally += Tally::from(solver.decide(&row.variant.deal(row.tally.deals()), &budget));
        spent += NODES_TO_START + solver.nodes();
    }
}

/// Counts the classics of these names anew, or with none, all.
pub fn count_anew(names: &[String]) -> Result<(), Box<dyn Error>> {
    let mut table = Table::read()?;
    let rows = table.rows.par_iter_mut().with_max_len(1);
    let is_named = |row: &Row| names.is_empty() || names.contains(&row.variant.to_string());
    rows.filter(|row| row.variant.as_classic().is_some() && is_named(row)).for_each(count);
    table.write()
}
