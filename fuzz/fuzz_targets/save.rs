//! Any bytes are refused as JSON and as postcard, or give a game that saves and loads the same.
#![no_main]

use patience::AnyGame;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let from_json = serde_json::from_slice::<AnyGame>(bytes)
        .inspect_err(|error| assert!(!error.to_string().contains(char::is_control)));
    let games = [from_json.ok(), postcard::from_bytes(bytes).ok()];
    for mut game in games.into_iter().flatten() {
        assert_eq!(
            serde_json::from_slice::<AnyGame>(&serde_json::to_vec(&game).unwrap()).unwrap(),
            game
        );
        assert_eq!(
            postcard::from_bytes::<AnyGame>(&postcard::to_allocvec(&game).unwrap()).unwrap(),
            game
        );
        while game.redo().is_some() {}
        assert!(game.undone().is_empty());
    }
});
