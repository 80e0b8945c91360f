//! Every law for solvers and players catches one that breaks it.

use patience::{
    Position,
    trusty_twelve::{
        Shift, TrustyTwelve, TrustyTwelvePosition as Table,
        solver::{
            Budget, Hint, Outlook, Player, Solver, TrustyTwelvePlayer, TrustyTwelveSolver, Verdict,
        },
    },
};
use patience_laws::{Law, Laws, proptest::strategy::Just};

fn laws() -> Laws<TrustyTwelve> {
    Laws::new(Just(TrustyTwelve::SWEET_SIXTEEN)).with_laws(&[]).with_cases(12)
}

/// The true solver, with each winning line changed into some verdict.
struct Tampering(fn(Vec<Shift>) -> Verdict<Shift, String>);

impl Solver<Table> for Tampering {
    type Reason = String;

    fn solve(&mut self, table: &Table, budget: &Budget) -> Verdict<Shift, String> {
        match TrustyTwelveSolver::default().solve(table, budget) {
            Verdict::Winnable(line) => self.0(line),
            verdict => verdict.map(|mv| mv, |why| why.to_string()),
        }
    }

    fn nodes(&self) -> u64 {
        0
    }
}

struct Picking(fn(&Table) -> Option<Hint<Shift>>);

impl Player<Table> for Picking {
    fn hint(&mut self, table: &Table) -> Option<Hint<Shift>> {
        self.0(table)
    }
}

#[test]
fn a_true_solver_and_a_fair_player_pass() {
    let coverage = laws()
        .with_solver(TrustyTwelveSolver::default)
        .with_hints(TrustyTwelvePlayer::default)
        .report();
    assert!(coverage.unwrap().lines_replayed > 0);
}

#[test]
fn each_solver_law_catches_its_fault() {
    let broken = |tamper| laws().with_solver(move || Tampering(tamper)).check().unwrap_err().law;
    assert_eq!(broken(|line| Verdict::Winnable(line[..line.len() / 2].into())), Law::LinesReplay);
    assert_eq!(broken(|_| Verdict::Unwinnable("it looks hard".into())), Law::LossesAreTrue);
}

#[test]
fn each_player_law_catches_its_fault() {
    let broken = |law, pick| {
        let laws = laws().with_hints(move || Picking(pick)).with_laws(&[law]);
        assert_eq!(laws.check().unwrap_err().law, law);
    };
    broken(Law::HintsAreLegal, |table| {
        let mut hint = TrustyTwelvePlayer::default().hint(table)?;
        hint.moves.push("1-1".parse().ok()?);
        Some(hint)
    });
    broken(Law::HintsAreFair, |table| {
        TrustyTwelveSolver::default().hint_by_peeking(table, &Budget::default())
    });
    broken(Law::HintsNeverCircle, |table| {
        Hint::new(table, [table.legal_moves().next()?], Outlook::Unsure)
    });
}
