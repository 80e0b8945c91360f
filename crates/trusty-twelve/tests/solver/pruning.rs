//! That no pruning rule changes a verdict.

use std::collections::HashSet;

use patience_laws::{config, proptest::prelude::*, strategy};
use patience_trusty_twelve::{
    Status, TrustyTwelve, TrustyTwelvePosition,
    prelude::*,
    solver::{
        Budget, Outcome, Search, Shortcut, Solver, TrustyTwelveLoss, TrustyTwelveSolver, Verdict,
    },
};

use crate::{common, small_positions, solve};

fn variant(name: &str) -> TrustyTwelve {
    name.parse().unwrap()
}

/// A position that the plain search cannot decide is replaced by another, and does not count.
fn agrees(position: &TrustyTwelvePosition) -> Result<(), TestCaseError> {
    let plain = Search::default().decide(position, &Budget::default().with_nodes(20_000));
    prop_assume!(plain != Outcome::Unknown);
    prop_assert_eq!(solve(position), plain);
    for shortcut in Shortcut::ALL {
        let mut solver = TrustyTwelveSolver::default().without(shortcut);
        prop_assert_eq!(solver.decide(position, &Budget::default()), plain, "{:?}", shortcut);
    }
    Ok(())
}

/// The most stock cards that any play takes, by trying every move.
fn most_cards_taken(start: &TrustyTwelvePosition) -> Option<usize> {
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        for shift in position.legal_moves() {
            let mut next = position.clone();
            next.play(shift).unwrap();
            waiting.extend(seen.insert(next.clone()).then_some(next));
        }
        if seen.len() > 5_000 {
            return None;
        }
    }
    seen.iter().map(|position| start.stock_len() - position.stock_len()).max()
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn it_agrees_with_the_plain_search_late_in_a_game(position in small_positions(2..=24)) {
        agrees(&position)?;
    }

    #[test]
    fn it_agrees_with_the_plain_search_on_few_piles(game in strategy::games(common::customs(2..=10_u8))) {
        agrees(&game.position_after(game.moves().len().min(8)))?;
    }

    #[test]
    fn the_card_that_a_loss_names_is_the_first_never_taken(variant in common::customs(4..=9_u8), first in 0..u64::from(u32::MAX)) {
        let mut deals = (first..).map(|deal| variant.deal(deal));
        let position = deals.find(|position| position.status() == Status::Playing).unwrap();
        let Some(taken) = most_cards_taken(&position) else {
            return Err(TestCaseError::reject("too many positions"));
        };
        let verdict = TrustyTwelveSolver::default().solve(&position, &Budget::default());
        prop_assert!(
            matches!(verdict, Verdict::Unwinnable(TrustyTwelveLoss::RunsOut { card, is_first: true, .. }) if card == taken + 1),
            "{} after {} cards", verdict, taken
        );
    }
}

/// Whole deals are beyond the plain search, but are where the rules prune most.
#[test]
fn each_rule_is_used_and_changes_no_verdict_of_whole_deals() {
    let games =
        ["trusty-twelve", "sweet-sixteen:piles=14", "up-and-up:piles=9,stock=hidden"].map(variant);
    let survey = |mut solver: TrustyTwelveSolver| -> (Vec<Outcome>, u64) {
        let mut nodes = 0;
        let mut decide = |position| {
            let outcome = solver.decide(&position, &Budget::default());
            nodes += solver.nodes();
            outcome
        };
        let deals = games.iter().flat_map(|game| (0..100).map(|deal| game.deal(deal)));
        (deals.map(&mut decide).collect(), nodes)
    };
    let (outcomes, nodes) = survey(TrustyTwelveSolver::default());
    assert_eq!(HashSet::from_iter(outcomes.clone()), HashSet::from([Outcome::Won, Outcome::Lost]));
    for shortcut in Shortcut::ALL {
        let (without, other_nodes) = survey(TrustyTwelveSolver::default().without(shortcut));
        assert!(without == outcomes, "{shortcut:?} changes a verdict");
        assert_ne!(other_nodes, nodes, "{shortcut:?} is never used");
    }
}

/// A search that commits to any draw that leaves a top of its host calls each of these lost.
#[test]
fn deals_that_need_a_decoy_are_won() {
    let deals = [
        ("trusty-twelve", &[1_526, 2_588, 5_491][..]),
        ("up-and-up", &[2_042, 3_143, 3_688, 5_791]),
    ];
    for (name, deals) in deals {
        for &deal in deals {
            assert_eq!(solve(&variant(name).deal(deal)), Outcome::Won, "{name} {deal}");
        }
    }
}

#[test]
fn hard_deals_of_two_decks_are_decided() {
    let deals = [
        ("trusty-twenty", &[253, 864, 886, 1_316, 1_727, 1_942][..]),
        ("trusty-twelve:decks=2,piles=16", &[8, 86, 115, 424]),
    ];
    for (name, deals) in deals {
        for &deal in deals {
            assert_eq!(solve(&variant(name).deal(deal)), Outcome::Lost, "{name} {deal}");
        }
    }
}

/// If the memo keeps every state, it fills again and again on this deal, and the nodes run out.
#[test]
fn a_long_search_keeps_its_costly_states() {
    assert_eq!(solve(&variant("sweet-sixteen:decks=2,piles=22").deal(3_444)), Outcome::Won);
}
