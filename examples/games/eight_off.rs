//! Eight Off, the game of docs/write-a-game.md.

use patience_kit::{Fit, Lift, Piles, Rules};

struct EightOff;

impl Rules for EightOff {
    const TITLE: &str = "Eight Off";
    const TEXT: &str = "Build the foundations up in suit from the Aces. On the table, build down \
        in suit, and fill a space with a King. Each cell holds one card.";
    const PILES: &[Piles] = &[
        Piles::tableau(8)
            .dealt(6)
            .takes(Fit::DOWN_IN_SUIT)
            .space(Fit::KING)
            .lift(Lift::run(Fit::DOWN_IN_SUIT).as_room_allows()),
        Piles::cells(8).dealt_each(&[1, 1, 1, 1, 0, 0, 0, 0]),
        Piles::foundations(4),
    ];
}

fn main() -> std::process::ExitCode {
    patience_cli::run([EightOff::variant()])
}

#[test]
fn it_obeys_the_laws_and_can_be_won() {
    use patience_kit::{Table, solver::Solvable};
    use patience_laws::{Law, Laws, proptest::strategy::Just};

    Laws::new(Just(EightOff::variant()))
        .with_cases(8)
        .with_solver(<Table<EightOff> as Solvable>::Solver::default)
        .with_law(Law::SomeGameIsWon)
        .check()
        .unwrap();
}
