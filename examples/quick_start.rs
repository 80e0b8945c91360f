//! Deals Triple Fourteens and takes the first pair on offer until the game ends.
//!
//! It needs one dependency: `patience-fourteens`.

use patience_fourteens::{Fourteens, IllegalPair, prelude::*};

fn main() -> Result<(), IllegalPair> {
    let mut game = Fourteens::TRIPLE_FOURTEENS.game(42);
    println!("{}", game.position());

    while let Some(pair) = game.position().legal_moves().next() {
        println!("{pair}: {}", game.position().describe(pair)?);
        game.play(pair)?;
    }
    println!("{} with {} cards left", game.status(), game.position().cards_left());

    game.undo();
    println!("one move back, it is {} again", game.status());
    Ok(())
}
