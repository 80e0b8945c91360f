//! Runs our solver beside other solvers on the same deals, and prints the tables of docs/speed.md.
//!
//! It fails if a peer contradicts us. A peer is timed by its own clock, so starting it costs it nothing.

mod answer;
mod freecell_solver;
mod lonelybot;
mod solvitaire;

use std::{
    error::Error,
    path::PathBuf,
    time::{Duration, Instant},
};

use answer::{Answer, Peer, summary};
use clap::Parser;
use lonelybot::Lonelybot;
use patience::classics::{
    Classic, ClassicPosition,
    prelude::*,
    solver::{Budget, Outcome, Solvable, Solver},
};
use solvitaire::Solvitaire;

const MEMORY: usize = 256 << 20;

/// Runs our solver beside each peer whose program is given.
#[derive(Parser)]
struct Arguments {
    /// The games, by their names or the paths of their rule files. By default every classic
    #[arg(value_parser = patience_benches::game)]
    games: Vec<Classic>,
    /// How many deals of each
    #[arg(long, default_value_t = 200)]
    deals: u64,
    /// The first deal. None from here on was used in tuning
    #[arg(long, default_value_t = 5_000_000)]
    from: u64,
    /// The program `solvitaire`
    #[arg(long)]
    solvitaire: Option<PathBuf>,
    /// lonelybot's program `lonecli`
    #[arg(long)]
    lonelybot: Option<PathBuf>,
    /// The program `freecell-solver-range-parallel-solve`, for Microsoft's first 32,000 deals
    #[arg(long)]
    freecell_solver: Option<PathBuf>,
}

/// Games of two decks get more time.
fn time_limit(game: &Classic) -> Duration {
    let cards: usize = game.deal(0).setup().piles.iter().map(|pile| pile.cards.len()).sum();
    Duration::from_secs(if cards > 52 { 5 } else { 1 })
}

fn ours(position: &ClassicPosition, limit: Duration) -> Answer {
    let start = Instant::now();
    let is_late = || start.elapsed() > limit;
    let budget = Budget::default().with_nodes(u64::MAX).with_bytes(MEMORY).with_stop(&is_late);
    let outcome = <ClassicPosition as Solvable>::Solver::default().decide(position, &budget);
    Answer { outcome, time: start.elapsed() }
}

/// Prints one game's row, and tells how many deals a peer decided the other way.
fn compare(
    game: &Classic,
    arguments: &Arguments,
    peers: &[Box<dyn Peer>],
) -> Result<usize, Box<dyn Error>> {
    let (limit, mut contradictions) = (time_limit(game), 0);
    let (mut our_answers, mut their_answers) = (Vec::new(), vec![Vec::new(); peers.len()]);
    for deal in arguments.from..arguments.from + arguments.deals {
        let position = game.deal(deal);
        let our = ours(&position, limit);
        our_answers.push(our);
        for (peer, answers) in peers.iter().zip(&mut their_answers) {
            let Some(their) = peer.solve(&position, limit)? else { continue };
            answers.push(their);
            let outcomes = [our.outcome, their.outcome];
            if outcomes.contains(&Outcome::Won) && outcomes.contains(&Outcome::Lost) {
                eprintln!(
                    "CONTRADICTION in {game} {deal}: we and {} say {outcomes:?}",
                    peer.name()
                );
                contradictions += 1;
            }
        }
    }
    let columns = [our_answers].into_iter().chain(their_answers);
    let cells: Vec<String> = columns.map(|answers| summary(&answers, limit)).collect();
    println!("| `{game}` | {} s | {} |", limit.as_secs(), cells.join(" | "));
    Ok(contradictions)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = Arguments::parse();
    if arguments.games.is_empty() {
        arguments.games = patience_benches::usual_classics().collect();
    }
    let mut peers: Vec<Box<dyn Peer>> = Vec::new();
    if let Some(program) = arguments.solvitaire.clone() {
        peers.push(Box::new(Solvitaire { program }));
    }
    if let Some(program) = arguments.lonelybot.clone() {
        peers.push(Box::new(Lonelybot { program }));
    }

    let mut contradictions = 0;
    if arguments.deals > 0 {
        let names: String = peers.iter().map(|peer| format!(" {} |", peer.name())).collect();
        println!("| game | limit | ours |{names}\n|---|---|---|{}", "---|".repeat(peers.len()));
        for game in &arguments.games {
            contradictions += compare(game, &arguments, &peers)?;
        }
    }
    if let Some(program) = &arguments.freecell_solver {
        contradictions += freecell_solver::compare(program)?;
    }
    match contradictions {
        0 => Ok(()),
        count => Err(format!("{count} verdicts were contradicted").into()),
    }
}
