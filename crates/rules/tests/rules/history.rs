use patience::{AnyGame, AnyPosition, AnyVariant, Status, playout, prelude::*};
use patience_laws::{
    config,
    proptest::prelude::*,
    strategy::{self, Command},
};

proptest! {
    #![proptest_config(config(48))]

    /// The model is a list of every position, and a place in it.
    #[test]
    fn scripts_follow_a_list_of_positions(variant in prop::sample::select(AnyVariant::presets().collect::<Vec<_>>()), deal: u64, script in strategy::scripts()) {
        let mut game = variant.game(deal);
        let (mut positions, mut place) = (vec![game.position().clone()], 0);
        for command in script {
            let done = command.apply(&mut game).is_some();
            match command {
                Command::Undo => prop_assert_eq!(done, place > 0),
                Command::Redo => prop_assert_eq!(done, place + 1 < positions.len()),
                _ if done => {
                    positions.truncate(place + 1);
                    positions.push(positions[place].clone());
                    positions[place + 1].play(*game.moves().last().unwrap()).unwrap();
                }
                _ => {}
            }
            place = if command == Command::Undo { place - usize::from(done) } else { place + usize::from(done) };
            prop_assert_eq!(game.position(), &positions[place]);
            prop_assert_eq!((game.moves().len(), game.undone().len()), (place, positions.len() - 1 - place));
        }
        prop_assert_eq!((game.start(), &game.position_after(usize::MAX)), (&positions[0], game.position()));
        game.seek(usize::MAX);
        prop_assert_eq!(Some(game.position()), positions.last());
    }
}

#[test]
fn a_new_move_replaces_a_long_undone_line() {
    let hops = " 1-2 2-1".repeat(40);
    let mut game: AnyGame =
        format!("{}moves:{hops}", crate::hopping().replace(" 8H", " KH").replace("3: KH", "3: 8H"))
            .parse()
            .unwrap();
    game.seek(33);
    let mut positions = Vec::new();
    for mv in ["2-3", "3-2"].repeat(20) {
        game.play(mv.parse().unwrap()).unwrap();
        positions.push(game.position().clone());
    }
    assert_eq!((34..=73).map(|moves| game.position_after(moves)).collect::<Vec<_>>(), positions);
}

#[test]
fn a_refused_move_keeps_what_can_be_redone() {
    let mut game = crate::game("juvenile", 1, 3);
    game.undo();
    let before = game.clone();
    assert!(game.play("1+1".parse().unwrap()).is_err());
    assert_eq!(game, before);
    let action = game.position().action_for(game.undone()[0]);
    assert_eq!(game.act(action).ok(), before.clone().redo());
    assert_eq!(game.moves().len(), 3);
    assert_eq!(AnyGame::from(game.position().clone()).deal(), None);
}

#[test]
fn a_playout_stops_at_its_limit_or_when_told() {
    let first = |_: &AnyPosition, legal: &[_]| legal.first().copied();
    let start = crate::game("triple-fourteens", 1, 0).position().clone();
    assert_eq!(
        playout(&mut start.clone(), 5, first).unwrap(),
        crate::game("triple-fourteens", 1, 5).moves()
    );
    assert_eq!(playout(&mut start.clone(), 5, |_, _| None), Ok(Vec::new()));
    assert!(playout(&mut start.clone(), 5, |_, _| "1+1".parse().ok()).is_err());
    let mut end = start;
    playout(&mut end, usize::MAX, first).unwrap();
    assert_ne!(end.status(), Status::Playing);
    assert_eq!(
        [Status::Playing, Status::Won, Status::Stuck].map(|status| status.to_string()),
        ["playing", "won", "stuck"]
    );
}
