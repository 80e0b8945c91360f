//! Measures the odds into `crates/patience/odds.md`. See docs/odds.md.
//!
//! With no argument it starts afresh. `count` goes on counting winnable deals from where the table
//! stands, and `play` lets the two players play again. The table is written after each step, so the
//! program may be stopped at any time. Those are for the two first families. `classics` counts the
//! classics anew, or those that are named after it.

mod classics;
mod table;

use std::{env, error::Error};

use patience::{
    AnyVariant, Status,
    prelude::*,
    solver::{AnyPlayer, AnySolver, Budget, Outcome, Player, Solver, Tally},
};
use patience_benches::players::careless;
use rayon::prelude::*;
use table::{Row, Table};

/// How many deals of each preset are counted, and in steps of how many.
const DEALS: u64 = 10_000_000;
const STEP: u64 = 100_000;

/// How many winnable deals the two players play. Hints cost far more where the stock is hidden.
fn deals_to_play(variant: &AnyVariant) -> usize {
    match variant.as_trusty_twelve() {
        None => 100_000,
        Some(building) if building.decks() == 1 => 5_000,
        Some(_) => 1_000,
    }
}

/// Counts one more step of deals, and tells whether there was one.
fn count(row: &mut Row) -> bool {
    let next = row.tally.deals()..DEALS.min(row.tally.deals() + STEP);
    let decide = |solver: &mut AnySolver, deal| {
        Tally::from(solver.decide(&row.variant.deal(deal), &Budget::default()))
    };
    let tally: Tally = next.into_par_iter().map_init(AnySolver::default, decide).sum();
    row.tally += tally;
    tally.deals() > 0
}

fn play(row: &mut Row) {
    let played = deals_to_play(&row.variant);
    let mut solver = AnySolver::default();
    let is_winnable =
        |deal: &u64| solver.decide(&row.variant.deal(*deal), &Budget::default()) == Outcome::Won;
    let deals: Vec<u64> = (0..).filter(is_winnable).take(played).collect();
    let starts = || deals.par_iter().map(|&deal| row.variant.deal(deal));
    let by_hints =
        starts().filter(|start| AnyPlayer::default().play_out(start.clone()) == Outcome::Won);
    let by_luck =
        starts().enumerate().filter(|(seed, start)| careless(start, *seed as u64) == Status::Won);
    let (by_hints, by_luck) = (by_hints.count(), by_luck.count());
    row.played = played as u64;
    row.by_hints = by_hints as u64;
    row.careless = by_luck as u64;
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut table, counts, plays) = match env::args().nth(1).as_deref() {
        None => (Table::read()?.without_tuned_counts(), true, true),
        Some("count") => (Table::read()?, true, false),
        Some("play") => (Table::read()?, false, true),
        Some("classics") => return classics::count_anew(&env::args().skip(2).collect::<Vec<_>>()),
        Some(_) => return Err("the argument is `count`, `play`, `classics` or none".into()),
    };
    let tuned = patience_benches::tuned_presets().count();
    for place in (0..tuned).filter(|_| plays) {
        play(&mut table.rows[place]);
        table.write()?;
    }
    while counts && table.rows[..tuned].iter_mut().map(count).filter(|&counted| counted).count() > 0
    {
        table.write()?;
    }
    Ok(())
}
