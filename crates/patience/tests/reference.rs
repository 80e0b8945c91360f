//! Checks against data from other programs. It is not part of the project: set
//! `PATIENCE_REFERENCE` to its folder, and pass `--ignored`.

use std::{env, fs, path::PathBuf};

use patience::{
    AnyPosition, AnyVariant, Deal, Status,
    prelude::*,
    solver::{AnySolver, Budget, Solver, Verdict},
};
use serde_json::Value;

fn read(name: &str) -> String {
    let folder =
        PathBuf::from(env::var_os("PATIENCE_REFERENCE").expect("PATIENCE_REFERENCE is set"));
    fs::read_to_string(folder.join(name)).unwrap()
}

fn rows(name: &str) -> Vec<Value> {
    let rows: Vec<Value> =
        read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

fn text<'a>(row: &'a Value, key: &str) -> &'a str {
    row[key].as_str().unwrap()
}

fn legal(position: &AnyPosition) -> String {
    position.legal_moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

/// Solves a position, replays any win, and gives the verdict's first word.
fn verdict(solver: &mut AnySolver, record: &str) -> &'static str {
    let mut position: AnyPosition = record.parse().unwrap();
    match solver.solve(&position, &Budget::default()) {
        Verdict::Winnable(line) => {
            line.into_iter().for_each(|mv| position.play(mv).unwrap());
            assert_eq!(position.status(), Status::Won, "{record}");
            "winnable"
        }
        Verdict::Unwinnable(_) => "unwinnable",
        Verdict::Unknown => "unknown",
    }
}

#[test]
#[ignore = "needs the reference data"]
fn deals_match() {
    for (file, prefix) in [("native-deals.jsonl", ""), ("pysol-deals.jsonl", "pysol:")] {
        for row in rows(file) {
            let variant: AnyVariant = text(&row, "game").parse().unwrap();
            let deal: Deal = format!("{prefix}{}", text(&row, "deal")).parse().unwrap();
            // The data knows Trusty Twenty by its long name.
            let expected = text(&row, "position").replace(text(&row, "game"), &variant.to_string());
            assert_eq!(variant.deal(deal).to_string(), expected, "{deal}");
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn pysol_games_have_the_same_legal_moves() {
    for row in rows("pysol-games.jsonl") {
        let mut position: AnyPosition = text(&row, "position").parse().unwrap();
        for step in row["steps"].as_array().unwrap() {
            assert_eq!(legal(&position), text(step, "legal"), "{position}");
            position.play(text(step, "play").parse().unwrap()).unwrap();
        }
        assert_eq!(position.to_string(), text(&row, "end_position"));
        assert_eq!(legal(&position), text(&row, "end_legal"));
        assert_eq!(position.status() == Status::Won, row["won"]);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn verdicts_match() {
    let mut solver = AnySolver::default();
    for row in rows("verdicts.jsonl") {
        let record = text(&row, "position");
        assert_eq!(verdict(&mut solver, record), text(&row, "verdict"), "{record}");
    }
}

#[test]
#[ignore = "needs the reference data"]
fn hard_positions_are_decided_alike() {
    let (mut solver, hard) = (AnySolver::default(), read("hard.txt"));
    let cases: Vec<_> = hard.split("# ").filter_map(|case| case.split_once('\n')).collect();
    assert!(!cases.is_empty());
    for (known, record) in cases {
        let found = verdict(&mut solver, record);
        if known == "open" {
            println!("an open position is {found}, after {} nodes", solver.nodes());
        } else {
            assert_eq!(found, known, "{record}");
        }
    }
}
