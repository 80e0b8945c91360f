//! Follows the fair hints through whole games, as `patience survey --player hint` does, and times each
//! hint. It prints the rows of the table in docs/speed.md.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use clap::Parser;
use patience::{
    AnyGame, AnyVariant, Status,
    prelude::*,
    solver::{AnyPlayer, AnySolver, Budget, Outcome, Player, Solver},
};

/// Hints that take more moves than this must be going round.
const LONGEST_GAME: usize = 10_000;

/// Plays games by hints alone. A row has the deals, those won, those lost though the solver wins them, and
/// the mean and the longest time for a hint.
#[derive(Parser)]
struct Arguments {
    #[arg(required = true)]
    games: Vec<AnyVariant>,
    /// How many deals of each
    #[arg(long, default_value_t = 200)]
    deals: u64,
    /// The first deal. None from here on was used in tuning
    #[arg(long, default_value_t = 5_000_000)]
    from: u64,
    /// Ask a new player for each hint, as `game.hint()` does
    #[arg(long)]
    forget: bool,
}

/// Plays until there is no hint, and notes how long each took.
fn follow(
    game: &mut AnyGame,
    forget: bool,
    times: &mut Vec<Duration>,
) -> Result<(), Box<dyn Error>> {
    let mut player = AnyPlayer::default();
    while game.moves().len() < LONGEST_GAME {
        if forget {
            player = AnyPlayer::default();
        }
        let start = Instant::now();
        let Some(hint) = player.hint_in_game(game, &Budget::default()) else { return Ok(()) };
        times.push(start.elapsed());
        game.play_together(&hint.moves)?;
    }
    Err(format!("the hints do not end this game:\n{game}").into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { games, deals, from, forget } = Arguments::parse();
    for variant in games {
        let (mut won, mut missed, mut times) = (0, 0, Vec::new());
        for deal in from..from + deals {
            let mut game = variant.game(deal);
            follow(&mut game, forget, &mut times)?;
            if game.status() == Status::Won {
                won += 1;
            } else if AnySolver::default().decide(game.start(), &Budget::default()) == Outcome::Won
            {
                missed += 1;
            }
        }
        let longest = times.iter().max().ok_or("there was no hint")?;
        let mean = times.iter().sum::<Duration>().div_f64(times.len() as f64);
        let [mean, longest] = [mean, *longest].map(|time| time.as_secs_f64() * 1e3);
        println!("| `{variant}` | {deals} | {won} | {missed} | {mean:.1} ms | {longest:.0} ms |");
    }
    Ok(())
}
