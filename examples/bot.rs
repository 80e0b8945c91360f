//! Trains a tiny bot that sees Sweet Sixteen only as numbers.
//!
//! It learns one weight for each pair of "the rank that moves" and "how many cards its pile holds",
//! by making the choices of its better games more likely.

use std::error::Error;

use patience::{AnyVariant, Encoder, Status, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const ROUNDS: u64 = 5;
const GAMES_A_ROUND: u64 = 2_000;
const FEATURES: usize = 13 * 2;

/// What the bot knows of a move: the rank on top of its source, and whether that card lies alone.
fn feature(number: usize, observation: &[f32], piles: usize) -> usize {
    let from = (number - piles) / piles % piles;
    let depths = || observation[piles..].chunks(piles).map(|card| card[from]);
    let top = depths().position(|depth| depth == 1.0).unwrap_or(0);
    top / 4 * 2 + usize::from(depths().all(|depth| depth <= 1.0))
}

fn main() -> Result<(), Box<dyn Error>> {
    let variant: AnyVariant = "sweet-sixteen".parse()?;
    let encoder = Encoder::new(&variant);
    let mut mask = vec![false; encoder.move_count()];
    let mut observation = vec![0.0; encoder.observation_len()];
    let (mut weights, mut rng) = ([0.0_f32; FEATURES], Xoshiro256PlusPlus::seed_from_u64(1));
    let mut usual_hidden = 18.0;

    for round in 0..ROUNDS {
        let mut wins = 0;
        for deal in round * GAMES_A_ROUND..(round + 1) * GAMES_A_ROUND {
            let (mut position, mut gradient) = (variant.deal(deal), [0.0; FEATURES]);
            for _ in 0..200 {
                if position.status() != Status::Playing {
                    break;
                }
                encoder.legal_mask(&position, &mut mask)?;
                encoder.observe(&position, &mut observation)?;
                let legal = (0..mask.len()).filter(|&number| mask[number]);
                let choices: Vec<(usize, usize)> = legal
                    .map(|number| (number, feature(number, &observation, encoder.piles().len())))
                    .collect();

                // Each move is picked in proportion to e to the power of its weight.
                let total: f32 = choices.iter().map(|&(_, feature)| weights[feature].exp()).sum();
                let (mut roll, mut picked) = (rng.random::<f32>(), choices[0]);
                for &(number, feature) in &choices {
                    let chance = weights[feature].exp() / total;
                    gradient[feature] -= chance;
                    if roll >= 0.0 {
                        picked = (number, feature);
                    }
                    roll -= chance;
                }
                gradient[picked.1] += 1.0;
                position.play(encoder.move_of(&position, picked.0).ok_or("the mask was wrong")?)?;
            }

            // A game is better than usual if it leaves fewer cards in the stock.
            let advantage = usual_hidden - position.view().hidden() as f32;
            usual_hidden -= 0.01 * advantage;
            for (weight, slope) in weights.iter_mut().zip(gradient) {
                *weight += 0.003 * advantage * slope;
            }
            wins += u64::from(position.status() == Status::Won);
        }
        println!("round {}: won {wins} of {GAMES_A_ROUND} new deals", round + 1);
    }
    Ok(())
}
