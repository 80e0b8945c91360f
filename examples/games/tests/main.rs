//! The example games obey the laws, and are the games that they claim to be.

// Each example has a `main` that the tests do not call.
#![allow(dead_code)]

#[path = "../bunker.rs"]
mod bunker;
#[path = "../by_hand.rs"]
mod by_hand;
#[path = "../freecell.rs"]
mod freecell;
#[path = "../golf.rs"]
mod golf;
#[path = "../klondike.rs"]
mod klondike;

use patience_kit::{
    Deal, Game, Position, Rules, Status, Table, Variant,
    solver::{Advice, Budget, Hint, Outcome, Player, Search, Solvable, Solver, Verdict},
};
use patience_laws::{Law, Laws, proptest::strategy::Just};

use crate::{bunker::Bunker, by_hand::AcesUp, freecell::FreeCell, golf::Golf, klondike::Klondike};

/// A player with a small budget. The whole one takes seconds a hint in a lost game of Bunker.
struct Brief<H>(H);

impl<P: Position, H: Player<P>> Player<P> for Brief<H> {
    fn hint(&mut self, position: &P) -> Option<Hint<P::Move>> {
        self.0.hint_within(position, &Budget::default().with_nodes(40_000))
    }
}

fn obeys_the_laws<P: Solvable>(variant: impl Variant<Position = P>) {
    let laws = Laws::new(Just(variant.clone())).with_solver(P::Solver::default);
    laws.with_cases(12).with_law(Law::SomeGameIsWon).check().unwrap();
    Laws::new(Just(variant))
        .with_laws(&[])
        .with_hints(|| Brief(P::Player::default()))
        .with_cases(2)
        .check()
        .unwrap();
}

#[test]
fn golf_obeys_the_laws() {
    obeys_the_laws(Golf::variant());
}

#[test]
fn bunker_obeys_the_laws() {
    obeys_the_laws(Bunker::variant());
}

#[test]
fn freecell_obeys_the_laws() {
    obeys_the_laws(FreeCell::variant());
}

#[test]
fn klondike_obeys_the_laws() {
    obeys_the_laws(Klondike::variant());
}

#[test]
fn aces_up_obeys_the_laws() {
    obeys_the_laws(AcesUp);
}

fn microsoft(number: u32) -> Game<Table<FreeCell>> {
    FreeCell::variant().game(format!("pysol:{number}").parse::<Deal>().unwrap())
}

#[test]
fn freecell_deals_and_decides_microsofts_games() {
    assert!(microsoft(1).to_string().contains("\n1: JD KD 2S 4C 3S 6D 6S\n"));
    for mut game in [microsoft(1), microsoft(617)] {
        let Verdict::Winnable(line) = game.solve() else { panic!("{game}") };
        line.into_iter().for_each(|mv| drop(game.play(mv).unwrap()));
        assert_eq!(game.status(), Status::Won);
    }
    assert_eq!(microsoft(11_982).solve().outcome(), Outcome::Lost);
}

#[test]
fn freecell_hints_win_one_move_at_a_time() {
    let mut game = microsoft(1);
    while let Some(hint) = game.hint().filter(|_| game.moves().len() < 500) {
        game.play(hint.moves[0]).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn the_general_solver_and_player_obey_their_budget() {
    let table = Klondike::variant().deal(9);
    let mut solver = <Table<Klondike> as Solvable>::Solver::default();
    let used = allocation_counter::measure(|| {
        assert_eq!(solver.decide(&table, &Budget::default().with_bytes(1 << 20)), Outcome::Unknown);
    });
    assert!((1 << 19..1 << 20).contains(&used.bytes_max), "{}", used.bytes_max);

    let mut player = <Table<Klondike> as Solvable>::Player::default();
    let stopped = Budget::default().with_stop(&|| true);
    assert!(player.hint_within(&table, &stopped).unwrap().words.starts_with("This is a guess"));
    assert_eq!(player.play_out_within(table, &stopped), Outcome::Unknown);
}

#[test]
fn the_plain_search_stays_within_the_default_memory() {
    let (budget, mut gave_up) = (Budget::default(), 0);
    for deal in [10, 24, 33, 35, 36] {
        let table = Klondike::variant().deal(deal);
        let used = allocation_counter::measure(|| {
            gave_up += usize::from(Search::default().decide(&table, &budget) == Outcome::Unknown);
        });
        assert!(used.bytes_max <= 64 << 20, "deal {deal} took {} bytes", used.bytes_max);
    }
    assert!(gave_up > 0, "no deal filled the memory");
}

/// The fixtures were saved by the Klondike example of version 0.1.
#[test]
fn old_klondike_saves_load() {
    let load = |save: &str| {
        let game: Game<Table<Klondike>> = serde_json::from_str(save).unwrap();
        assert_eq!(serde_json::to_string(&game).unwrap(), save.trim_end());
        game
    };
    let mut dealt = load(include_str!("fixtures/v1/klondike-deal.json"));
    let from_position = load(include_str!("fixtures/v1/klondike-position.json"));
    assert_eq!(dealt.position(), from_position.start());
    assert_eq!(
        from_position.position().to_string(),
        include_str!("fixtures/v1/klondike-position-end.txt")
    );
    dealt.seek(usize::MAX);
    assert_eq!(dealt.position().status(), Status::Won);
}
