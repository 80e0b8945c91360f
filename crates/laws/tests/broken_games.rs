//! Every law catches a game that breaks it.

mod toy;

use patience_laws::{
    Law, Laws, check, config,
    proptest::prelude::*,
    strategy::{self, Command},
};
use patience_rules::{Game, Position, Status};
use toy::{Table, Toy};

const FAULTS: [(Toy, Law); 20] = [
    (Toy::DealsAnew, Law::DealsRepeat),
    (Toy::ChangesACard, Law::CardsAreConserved),
    (Toy::ListsTwice, Law::NoDuplicateMoves),
    (Toy::AcceptsUnlisted, Law::MovesMatchPlay),
    (Toy::ListsRefused, Law::MovesMatchPlay),
    (Toy::DragsTooMany, Law::MovesMatchPlay),
    (Toy::SpoilsOnRefusal, Law::RefusalChangesNothing),
    (Toy::NeverWon, Law::StatusMatchesMoves),
    (Toy::StuckTooSoon, Law::StatusMatchesMoves),
    (Toy::PlaysByChance, Law::UndoRestores),
    (Toy::StepsFromTheBase, Law::StepsMatchViews),
    (Toy::MisreadsMoves, Law::TextRoundTrips),
    (Toy::MisreadsMoves, Law::SerdeRoundTrips),
    (Toy::ForgetsItsSetup, Law::TextRoundTrips),
    (Toy::AcceptsDoubles, Law::SetupsAreChecked),
    (Toy::PanicsOnPileZero, Law::OddTextIsRefused),
    (Toy::NamesAHiddenCard, Law::DescriptionsHideCards),
    (Toy::HasNoDiscard, Law::CardsAreConserved),
    (Toy::HasNoDiscard, Law::StepsMatchViews),
    (Toy::InventsATarget, Law::ShortCutsAgree),
];

fn first_move(position: &Table) -> Vec<toy::Take> {
    position.legal_moves().take(1).collect()
}

#[test]
fn a_sound_game_passes() {
    Laws::new(Just(Toy::Sound)).with_player(first_move).check().unwrap();
}

#[test]
fn each_law_catches_its_fault() {
    for (toy, law) in FAULTS {
        let failure = Laws::new(Just(toy)).with_laws(&[law]).check().expect_err(&toy.to_string());
        assert_eq!(failure.law, law);
        assert!(check(toy).is_err(), "{toy}");
    }
    for law in Law::ALL {
        assert!(FAULTS.iter().any(|(_, caught)| caught == law), "no fault breaks {law:?}");
    }
}

#[test]
fn a_failure_names_the_law_and_prints_a_shrunk_record() {
    let failure = check(Toy::ListsTwice).unwrap_err();
    assert!(
        format!("{failure:?}")
            .starts_with("the law \"the move list has no duplicates\" is broken: ")
    );
    // The fault shows once pile 3 is down to ten cards.
    assert!(failure.to_string().ends_with("\nmoves: 3-3 3-3 3-3\n"), "{failure}");
    let game: Game<Table> = failure.record.parse().unwrap();
    assert_eq!(game.view().piles[2].len(), 10);
}

#[test]
fn a_failure_is_in_words_with_its_table() {
    let failure = check(Toy::AcceptsUnlisted).unwrap_err();
    assert_eq!(failure.detail, "4-4 is not listed, but `play` accepts it");
    assert!(failure.to_string().contains("\n#   pile 4: "), "{failure}");
    assert!(
        check(Toy::HasNoDiscard)
            .unwrap_err()
            .detail
            .ends_with("return true from `Variant::discards`")
    );
}

#[test]
fn a_game_that_is_never_won_is_reported() {
    let laws = || Laws::new(Just(Toy::NeverWon)).with_laws(&[]).with_player(first_move);
    assert!(
        laws().report().unwrap().to_string().ends_with("Never reached: a won game, a stuck game.")
    );
    assert_eq!(laws().with_law(Law::SomeGameIsWon).check().unwrap_err().law, Law::SomeGameIsWon);
    Laws::new(Just(Toy::Sound))
        .with_player(first_move)
        .with_laws(&[Law::SomeGameIsWon])
        .check()
        .unwrap();
}

#[test]
fn a_panic_is_a_failure_with_its_game() {
    let failure = check(Toy::Panics).unwrap_err();
    assert!(failure.detail.contains("panicked") && failure.detail.contains("eleven"), "{failure}");
    assert_eq!(failure.record.lines().last().unwrap().split(' ').count(), 3, "{failure}");
}

proptest! {
    #![proptest_config(config(32))]

    #[test]
    fn a_player_gives_won_and_nearly_won_games(game in strategy::played_games(Just(Toy::Sound), first_move)) {
        prop_assert!(game.view().gone() >= 48);
        prop_assert_eq!(game.status() == Status::Won, game.moves().len() == 52);
    }

    #[test]
    fn refused_actions_are_refused((mut game, action) in strategy::refused_actions(Just(Toy::Sound))) {
        prop_assert!(game.act(action).is_err());
    }

    #[test]
    fn scripts_play_undo_and_redo(mut game in strategy::games(Just(Toy::Sound)), script in strategy::scripts()) {
        for command in script {
            let before = game.moves().len();
            let done = usize::from(command.apply(&mut game).is_some());
            prop_assert_eq!(game.moves().len(), if command == Command::Undo { before - done } else { before + done });
        }
    }

    #[test]
    fn cards_and_deals_read_back(card in strategy::cards(), deal in strategy::deals()) {
        prop_assert_eq!(card.to_string().parse(), Ok(card));
        prop_assert_eq!(deal.to_string().parse(), Ok(deal));
    }
}
