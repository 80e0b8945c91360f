use patience::solver::Tally;

use crate::{json, ok};

#[test]
fn surveys_agree_for_any_threads_and_add_up() {
    let survey = |range: &str| json(&format!("survey trusty-twelve --budget 60 {range}"), "");
    let whole = survey("--count 1000 --threads 1");
    assert_eq!(survey("--count 1000 --threads 3"), whole);

    let tally = |json| serde_json::from_value::<Tally>(json).unwrap();
    let sum = tally(survey("--count 300")) + tally(survey("--from 300 --count 700"));
    assert_eq!((sum, sum.deals()), (tally(whole.clone()), 1000));
    assert!(sum.won > 0 && sum.lost > 0 && sum.unknown > 0);
    assert_eq!(whole["unknown_deals"].as_array().unwrap().len() as u64, sum.unknown);
    assert!((whole["low"].as_f64().unwrap() - sum.interval().0).abs() < 1e-12);
}

#[test]
fn a_share_with_unknown_deals_is_only_a_least_one() {
    assert!(ok("survey forty-thieves --count 2 --budget 10", "").contains("\nat least 0.0% won;"));
    assert!(ok("survey triple-fourteens --count 2", "").contains("\n100.0% won;"));
}

#[test]
fn hints_win_every_fourteens_deal_that_the_solver_wins() {
    let counts = |player: &str| {
        ok(&format!("survey fourteen-out --count 200 --player {player}"), "")
            .split_once('\n')
            .unwrap()
            .1
            .to_string()
    };
    assert_eq!(counts("hint"), counts("solver"));
    assert!(counts("hint").contains("unknown 0\n"));
}
