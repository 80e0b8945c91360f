//! Saves a game as JSON and as a text record, and loads both. JSON needs the `serde` feature.

use std::error::Error;

use patience::{AnyGame, AnyVariant, SavedGame, playout, prelude::*};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = "sweet-sixteen".parse::<AnyVariant>()?.game(42);
    for mv in playout(&mut game.position().clone(), 3, |_, legal| legal.first().copied())? {
        game.play(mv)?;
    }
    game.undo();

    // A save keeps the undone move too.
    let json = serde_json::to_string(&game)?;
    println!("{json}\n");
    let restored: AnyGame = serde_json::from_str(&json)?;
    assert_eq!(restored, game);

    // A record is for people.
    let record = game.to_string();
    println!("{record}");
    assert_eq!(record.parse::<AnyGame>()?.position(), game.position());

    // Loading replays every move, so a damaged save gives an error and never a bad game.
    let mut saved: SavedGame = serde_json::from_str(&json)?;
    saved.moves[1] = "1-2".into();
    if let Err(error) = AnyGame::try_from(saved) {
        println!("{error}");
    }
    Ok(())
}
