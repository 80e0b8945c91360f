//! The scales of the classics, and a check of their grades.

use std::{error::Error, time::Instant};

use patience::{
    AnyVariant, Status,
    classics::Classic,
    solver::{Budget, Difficulty, GradedDeals, Scale},
};
use patience_benches::players::tidy;
use rayon::prelude::*;

use crate::{DEALS, FRESH, graded};

/// The winnable deals that make a scale, and the tries at each deal in the check.
const FOR_A_SCALE: usize = 100;
const TRIES: u64 = 10;

/// Calibrates the games of these names, or with none, the usual ones.
pub fn scales(names: &[String]) -> Result<(), Box<dyn Error>> {
    let mut games: Vec<Classic> = names.iter().map(|it| it.parse()).collect::<Result<_, _>>()?;
    if games.is_empty() {
        games.extend(patience_benches::usual_classics());
    }
    let calibrate = |game| {
        // The hunt gives up on a game with many slow deals, unless each gets more.
        Scale::calibrate(game, FOR_A_SCALE, &Budget::default().with_nodes(200_000))
            .or_else(|_| Scale::calibrate(game, FOR_A_SCALE / 4, &Budget::default()))
    };
    let scales: Vec<_> = games.par_iter().with_max_len(1).map(calibrate).collect();
    for (game, scale) in games.iter().zip(scales) {
        match scale {
            Ok(Scale { easy, medium, hard }) => {
                println!("(\"{game}\", [{easy:.6}, {medium:.6}, {hard:.6}]),")
            }
            Err(error) => eprintln!("{error}"),
        }
    }
    Ok(())
}

pub fn check() -> Result<(), Box<dyn Error>> {
    const HUNTS: u32 = 40;
    println!(
        "| game | easy | medium | hard | expert | to find an easy deal |\n|---|---|---|---|---|---|"
    );
    for name in ["klondike", "klondike:draw=3", "freecell", "spider:suits=1", "pyramid"] {
        let variant: AnyVariant = name.parse()?;
        let (mut deals, mut wins) = (graded(variant.clone()), [const { Vec::new() }; 4]);
        while wins.iter().any(|group| group.len() < DEALS) {
            let (start, difficulty, _) = deals.next().ok_or("the deals ran out")?;
            let won = (0..TRIES).filter(|&seed| tidy(&start, seed) == Status::Won);
            wins[difficulty as usize].push(won.count() as f64 / TRIES as f64);
        }
        let percent = |group: Vec<f64>| 100.0 * group.iter().sum::<f64>() / group.len() as f64;
        let shares = wins.map(|group| format!("{:.1}%", percent(group))).join(" | ");

        let start = Instant::now();
        for from in (FRESH..).step_by(1_000_000).take(HUNTS as usize) {
            GradedDeals::new(&variant, Difficulty::Easy, from).next().transpose()?;
        }
        println!("| `{name}` | {shares} | {:.0?} |", start.elapsed() / HUNTS);
    }
    Ok(())
}
