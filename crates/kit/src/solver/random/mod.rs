//! The solver against the plain search, which prunes nothing, on small positions of random rules.
//!
//! `RULE_SETS` and `POSITIONS` in the environment say how many sets of rules are drawn and how many
//! positions of each, and `SEED` where they start. `scripts/random-rules` runs it at length.

extern crate std;

mod positions;
mod rules;

use alloc::{boxed::Box, format, string::String, vec::Vec};
use std::{env, println};

use patience_rules::seeded_rng;
use patience_solver::{Budget, Outcome, Player, Search, Solver};

use super::{Hinter, KitSolver, PruningRule, pruning::Switches};
use crate::engine::slots::Slots;
use crate::{Files, Game, PileKind, Position, Status, Table, engine::legality::Legal};

/// Seeded choices.
struct Rng(Box<dyn FnMut(usize) -> usize>);

impl Rng {
    fn below(&mut self, limit: usize) -> usize {
        (self.0)(limit)
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// So many tables of one set of rules.
fn tables(seed: u64, count: u64) -> impl Iterator<Item = Table<Files>> {
    let mut rng = Rng(Box::new(seeded_rng(seed)));
    let game = rules::draw(&mut rng);
    let mut solver = KitSolver::default();
    (0..count).map(move |number| {
        // Three positions in four are drawn again, a few times, until one takes some searching.
        let mut tries = if number % 4 == 0 { 1 } else { 5 };
        loop {
            let table = Table::new(game.clone(), positions::draw(&game.plan, &mut rng));
            tries -= 1;
            if tries == 0
                || solver.outcome(table.state(), &budget().with_nodes(6)) == Outcome::Unknown
            {
                return table;
            }
        }
    })
}

/// A hundred tables of one set of rules that just misses an assumption.
fn near_misses(seed: u64) -> impl Iterator<Item = Table<Files>> {
    let mut rng = Rng(Box::new(seeded_rng(seed)));
    let game = rules::draw_a_near_miss(&mut rng);
    (0..100).map(move |_| Table::new(game.clone(), positions::draw(&game.plan, &mut rng)))
}

fn solver(switches: Switches) -> KitSolver {
    KitSolver { switches, ..KitSolver::default() }
}

/// The rules and the position, for a failure to print.
fn case(table: &Table<Files>) -> String {
    format!("{}\n{:?}", table.variant.plan.label.file.as_deref().unwrap_or_default(), table.setup())
}

fn budget() -> Budget<'static> {
    Budget::default().with_nodes(400)
}

/// The outcome if it is confirmed: a win by playing its line, and a loss by the plain search.
fn confirmed(solver: &mut KitSolver, table: &Table<Files>) -> Result<Outcome, String> {
    let is_right = match solver.line(table.state(), &budget()) {
        Err(_) => return Ok(Outcome::Unknown),
        Ok(Some(line)) => {
            let mut end = table.clone();
            let wins =
                line.into_iter().all(|mv| end.play(mv).is_ok()) && end.status() == Status::Won;
            wins.then_some(Outcome::Won)
        }
        Ok(None) => {
            Some(Search::default().decide(table, &budget())).filter(|&it| it != Outcome::Won)
        }
    };
    is_right.ok_or_else(|| case(table))
}

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().expect("it is a number"))
}

#[test]
fn no_verdict_differs_from_the_plain_search() {
    let (sets, each, first) =
        (setting("RULE_SETS", 1_000), setting("POSITIONS", 20), setting("SEED", 0));
    let mut whole = solver(Switches::default());
    let mut lacking: Vec<_> = PruningRule::ALL
        .iter()
        .map(|&it| (it, solver(Switches::default().without(it)), 0_u64))
        .collect();
    let mut tally = patience_solver::Tally::default();
    for seed in first..first + sets {
        for (number, table) in tables(seed, each).enumerate() {
            let outcome =
                confirmed(&mut whole, &table).unwrap_or_else(|case| panic!("seed {seed}: {case}"));
            tally += outcome.into();
            let is_sampled = number % 6 == 1 && outcome != Outcome::Unknown;
            // A rule has fired if the search goes otherwise without it.
            for (rule, solver, fired) in lacking.iter_mut().filter(|_| is_sampled) {
                let without = solver.outcome(table.state(), &budget());
                let differ = without != outcome && without != Outcome::Unknown;
                assert!(!differ, "seed {seed}, without {rule:?}: {}", case(&table));
                *fired += u64::from(solver.nodes != whole.nodes);
            }
        }
    }
    println!("{sets} sets of rules: {tally:?}");
    assert!(tally.won.min(tally.lost) > tally.deals() / 6 && tally.unknown < tally.deals() / 5);
    for (rule, _, fired) in lacking {
        println!("{rule:?} fired in {fired} positions");
        assert!(fired >= sets / 50, "{rule:?} has hardly been tried");
    }
}

#[test]
fn a_waste_that_must_be_emptied_may_be_emptied_by_a_redeal() {
    let rules = "title = 'Redealt'\nwin = { when-empty = 'waste' }\n[tableau]\ncount = 1\ndealt = 1\n\
        [foundations]\ncount = 1\n[waste]\ndealt = 2\n[stock]\non-tap = { turn = 1 }\npasses = 0\n";
    let game = crate::Solitaire::<Files>::from_toml(rules).unwrap();
    for deal in 0..10 {
        let table = crate::Variant::deal(&game, deal);
        let outcome = KitSolver::default().decide(&table, &Budget::default());
        assert_ne!(outcome, Outcome::Lost, "{}", case(&table));
    }
}

#[test]
fn no_verdict_differs_in_rules_that_just_miss_an_assumption() {
    let (mut solver, mut tally) = (KitSolver::default(), patience_solver::Tally::default());
    for seed in 0..200 {
        for table in near_misses(seed) {
            tally += confirmed(&mut solver, &table)
                .unwrap_or_else(|case| panic!("seed {seed}: {case}"))
                .into();
        }
    }
    assert!(tally.won.min(tally.lost) > tally.deals() / 6, "{tally:?}");
}

#[test]
fn each_pruning_rule_goes_wrong_without_its_assumptions() {
    for &rule in PruningRule::ALL {
        let mut rash = solver(Switches::default().assuming(rule));
        let general = (0..1_000).flat_map(|seed| tables(seed, 20));
        let mut tables = general.chain((0..200).flat_map(near_misses));
        assert!(tables.any(|table| confirmed(&mut rash, &table).is_err()), "{rule:?}");
    }
}

#[test]
fn following_hints_ends_every_game() {
    let budget = Budget::default().with_nodes(3_000);
    let first = setting("SEED", 0);
    for seed in first..first + setting("RULE_SETS", 1_000) {
        for table in tables(seed, 2) {
            let (mut game, mut player) = (Game::from(table.clone()), Hinter::default());
            while let Some(hint) = player.hint_in_game(&game, &budget) {
                game.play_together(&hint.moves).unwrap();
                assert!(
                    game.moves().len() < 500,
                    "seed {seed}: {}\n{:?}",
                    case(&table),
                    &game.moves()[480..]
                );
            }
        }
    }
}

/// Both searches take their moves from the list, so it is checked apart.
#[test]
fn the_carries_that_are_listed_are_those_that_are_legal() {
    let mut runs = 0;
    for table in (0..2_000).flat_map(|seed| tables(seed, 8)) {
        let (state, plan) = (table.state(), table.state().plan);
        for takers in [plan.takers, plan.takers.and(plan.of_kind(PileKind::Tableau))] {
            let lifts = plan
                .slots()
                .flat_map(|from| (1..=state.board.height(from)).map(move |count| (from, count)));
            let legal: Vec<_> = lifts
                .flat_map(|(from, count)| takers.into_iter().map(move |to| (from, count, to)))
                .filter(|&(from, count, to)| state.check_carry(from, count, to).is_ok())
                .collect();
            let listed = state.carries(plan.givers, takers).filter_map(Legal::as_carry);
            assert_eq!(Vec::from_iter(listed), legal, "{}", case(&table));
            runs += legal.iter().filter(|&&(_, count, _)| count > 1).count();
        }
    }
    assert!(runs > 500, "{runs}");
}

#[test]
fn front_ends_are_told_nothing_false() {
    let (mut dead_ends, mut safe_moves, mut finishes) = (0, 0, 0);
    let mut blockades = 0;
    let plain = |table: &Table<Files>| Search::default().decide(table, &budget());
    for table in (0..setting("RULE_SETS", 500).min(2_000)).flat_map(|seed| tables(seed, 6)) {
        let case = || case(&table);
        if table.status() == Status::Playing && table.is_dead_end() {
            assert_ne!(plain(&table), Outcome::Won, "{}", case());
            dead_ends += 1;
            let is_in_sight = table.view().hidden() == 0;
            blockades += u32::from(is_in_sight && table.state().is_blockaded(Slots::NONE));
        }
        if let Some(mv) = table.safe_move() {
            let mut next = table.clone();
            next.play(mv).unwrap();
            assert!(plain(&next) != Outcome::Lost || plain(&table) != Outcome::Won, "{}", case());
            safe_moves += 1;
        }
        if let line @ [_, ..] = &table.state().finish_on_the_foundations()[..] {
            let mut end = table.clone();
            line.iter().for_each(|&mv| end.play(mv).unwrap());
            assert_eq!(end.status(), Status::Won, "{}", case());
            finishes += 1;
        }
    }
    assert!(blockades > 20, "{blockades}");
    assert!(dead_ends.min(safe_moves).min(finishes) > 50, "{dead_ends} {safe_moves} {finishes}");
}
