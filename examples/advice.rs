//! Finds a winnable deal, loses it, asks where it went wrong, and lets the hints finish it.

use std::error::Error;

use patience::{
    AnyVariant,
    prelude::*,
    solver::{Advice, WinnableDeals},
};

fn main() -> Result<(), Box<dyn Error>> {
    let variant: AnyVariant = "fourteen-out".parse()?;
    let deal = WinnableDeals::new(&variant, 100).next().ok_or("no deal")??;
    let mut game = variant.game(deal);

    while let Some(pair) = game.position().legal_moves().next() {
        game.play(pair)?;
    }
    println!("Deal {deal} is {} after {} careless moves.", game.status(), game.moves().len());

    println!("{}", game.rescue());
    while let Some(hint) = game.hint() {
        println!("  {hint}");
        for mv in hint.moves {
            game.play(mv)?;
        }
    }
    println!("Now it is {}.", game.status());
    Ok(())
}
