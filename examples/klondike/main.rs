//! Klondike, drawing one card, written wholly outside the crates. The traits alone give it undo,
//! records, saves, a solver and the laws.

mod position;
mod variant;

use std::error::Error;

use patience_rules::{Game, prelude::*};
use patience_solver::{Budget, Search, Solver, Verdict};
use position::Table;
use variant::Klondike;

/// A plain search decides only some deals within the default budget. This is one.
const DEAL: u64 = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Klondike.game(DEAL);
    println!("{game}");

    let mut search = Search::default();
    let Verdict::Winnable(line) = search.solve(game.position(), &Budget::default()) else {
        return Err("the plain search found no win".into());
    };
    println!(
        "The plain search looked at {} positions, and wins in {} moves:",
        search.nodes(),
        line.len()
    );
    for (number, mv) in (1..).zip(line) {
        if number <= 5 {
            println!("{number}. {}", game.position().describe(mv)?);
        }
        game.play(mv)?;
    }

    let restored: Game<Table> = serde_json::from_str(&serde_json::to_string(&game)?)?;
    println!("…\nSaved and restored, the game is {}.", restored.status());
    Ok(())
}

#[test]
fn klondike_obeys_the_laws() {
    use patience_laws::{Laws, proptest::strategy::Just};

    let solver = |table: &Table| match Search::default()
        .solve(table, &Budget::default().with_nodes(1_000))
    {
        Verdict::Winnable(line) => line,
        _ => Vec::new(),
    };
    Laws::new(Just(Klondike)).with_player(solver).check().unwrap();
}

#[test]
fn its_records_name_every_pile() {
    let record = Klondike.game(1).to_string();
    assert!(
        record.contains("\n2: 5S | QD\n")
            && record.contains("\nfoundation 1:\n")
            && record.contains("\nwaste:\n")
    );
}
