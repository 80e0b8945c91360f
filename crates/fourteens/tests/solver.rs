//! The solver and the hints.

mod common;

use std::collections::HashSet;

use patience_fourteens::{
    Card, Fourteens, FourteensPosition, Pack, Rank, Setup, Status, playout,
    prelude::*,
    solver::{
        Budget, FourteensPlayer, FourteensSolver, Outcome, Outlook, Player, Search, Shortcut,
        Solver, Verdict,
    },
};
use patience_laws::{Laws, config, proptest::prelude::*, strategy};

/// Up to 14 pairs of a few ranks and their partners, shuffled into a few piles of a random variant.
fn small_positions() -> impl Strategy<Value = FourteensPosition> {
    let pairs = prop::sample::subsequence(&Rank::ALL, 1..=13)
        .prop_flat_map(|ranks| prop::collection::vec(prop::sample::select(ranks), 0..=14));
    let places = prop::collection::vec(any::<(u16, u16)>(), 28);
    (common::variants(), pairs, places, 3..=12_usize).prop_map(|(variant, pairs, places, width)| {
        let mut pack = Vec::from(Pack::new(variant.decks()));
        let mut take =
            |rank: Rank| Some(pack.swap_remove(pack.iter().position(|card| card.rank() == rank)?));
        let pairs = pairs
            .into_iter()
            .filter_map(|rank| Some([take(rank)?, take(variant.pairs().partner(rank))?]));
        let mut cards: Vec<(Card, (u16, u16))> = pairs.flatten().zip(places).collect();
        cards.sort_by_key(|&(_, (order, _))| order);
        let room: Vec<usize> = variant.deal(0).piles().map(<[_]>::len).collect();
        let mut piles = vec![Vec::new(); room.len()];
        for (card, (_, place)) in cards {
            // From the last pile down, so that the highest of 32 are used too.
            let mut order = (0..room.len()).rev().cycle().skip(usize::from(place) % width);
            let pile = order.find(|&pile| piles[pile].len() < room[pile]).unwrap();
            piles[pile].push(card);
        }
        variant.position(&Setup::tableau(piles)).unwrap()
    })
}

fn solve(position: &FourteensPosition) -> Outcome {
    let verdict = FourteensSolver::default().solve(position, &Budget::default());
    if let Verdict::Winnable(line) = &verdict {
        let mut end = position.clone();
        line.iter().for_each(|&pair| end.play(pair).unwrap());
        assert_eq!(end.status(), Status::Won);
    }
    verdict.outcome()
}

proptest! {
    #![proptest_config(config(2_000))]

    #[test]
    fn it_agrees_with_the_plain_search(position in small_positions()) {
        let plain = Search::default().decide(&position, &Budget::default());
        prop_assume!(plain != Outcome::Unknown);
        prop_assert_eq!(solve(&position), plain);
        for shortcut in Shortcut::ALL {
            let mut solver = FourteensSolver::default().without(shortcut);
            prop_assert_eq!(solver.decide(&position, &Budget::default()), plain, "{:?}", shortcut);
        }
    }
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn hints_keep_a_winnable_game_and_end_a_lost_one(mut game in strategy::games(prop::sample::select(Fourteens::presets().collect::<Vec<_>>()))) {
        game.seek(game.moves().len() * 2 / 3);
        let is_winnable = solve(game.position()) == Outcome::Won;
        while let Some(hint) = FourteensPlayer::default().hint(game.position()) {
            prop_assert_eq!(hint.outlook, if is_winnable { Outlook::Winnable } else { Outlook::Lost });
            prop_assert_eq!(hint.words.contains("can no longer be won"), !is_winnable);
            prop_assert_eq!(hint.moves.len(), 1);
            game.play(hint.moves[0]).unwrap();
        }
        prop_assert_eq!(game.status(), if is_winnable { Status::Won } else { Status::Stuck });
    }
}

#[test]
fn real_endgames_agree_with_the_plain_search() {
    let mut outcomes = HashSet::new();
    for deal in 0..400 {
        let mut position = Fourteens::FOURTEEN_OUT.deal(deal);
        playout(&mut position, 10, |_, legal| legal.last().copied()).unwrap();
        assert_eq!(
            solve(&position),
            Search::default().decide(&position, &Budget::default()),
            "{position}"
        );
        outcomes.insert(solve(&position));
    }
    assert_eq!(outcomes, [Outcome::Won, Outcome::Lost].into());
}

/// Whole deals are beyond the plain search, but are where the later stages get to work.
#[test]
fn each_rule_is_used_and_changes_no_verdict_of_whole_deals() {
    let games =
        ["fourteen-out", "tens-out", "patient-pairs", "fourteen-out:piles=9", "tens-out:piles=9"];
    let games = games.map(|name| name.parse::<Fourteens>().unwrap());
    let survey = |mut solver: FourteensSolver| -> (Vec<Outcome>, Vec<u64>) {
        let deals = games.iter().flat_map(|game| (0..150).map(|deal| game.deal(deal)));
        deals.map(|position| (solver.decide(&position, &Budget::default()), solver.nodes())).unzip()
    };
    let (outcomes, nodes) = survey(FourteensSolver::default());
    assert_eq!(HashSet::from_iter(outcomes.clone()), HashSet::from([Outcome::Won, Outcome::Lost]));
    // No deal of these is hard enough for cores, which have the next test.
    for shortcut in Shortcut::ALL.into_iter().filter(|&shortcut| shortcut != Shortcut::Cores) {
        let (without, other_nodes) = survey(FourteensSolver::default().without(shortcut));
        assert!(without == outcomes, "{shortcut:?} changes a verdict");
        assert!(other_nodes != nodes, "{shortcut:?} is never used");
    }
}

#[test]
fn hard_deals_are_decided_alike_with_cores_and_without() {
    let mut with = FourteensSolver::default();
    let mut without = FourteensSolver::default().without(Shortcut::Cores);
    let mut cores_were_used = false;
    for (deal, outcome) in
        [(214_044, Outcome::Won), (679_080, Outcome::Won), (211_951, Outcome::Lost)]
    {
        let position = Fourteens::DOUBLE_FOURTEENS.deal(deal);
        assert_eq!(solve(&position), outcome);
        assert_eq!(with.decide(&position, &Budget::default()), outcome);
        assert_eq!(without.decide(&position, &Budget::default()), outcome);
        cores_were_used |= with.nodes() != without.nodes();
    }
    assert!(cores_were_used);
    assert_eq!(solve(&Fourteens::JUVENILE.deal(339_519)), Outcome::Lost);
}

#[test]
fn a_hint_out_of_budget_says_so_and_still_ends_the_game() {
    let (mut player, budget) = (FourteensPlayer::default(), Budget::default().with_nodes(1));
    let position = Fourteens::JUVENILE.deal(1);
    for budget in [budget, Budget::default().with_stop(&|| true)] {
        let hint = player.hint_within(&position, &budget).unwrap();
        assert_eq!(hint.outlook, Outlook::Unsure);
        assert!(hint.words.starts_with("This is a guess"));
    }
    assert_ne!(player.play_out_within(position, &budget), Outcome::Unknown);
}

#[test]
fn reasons_speak_in_the_terms_of_the_pairing() {
    let reason = |pairs: &str, piles: &str| {
        let record =
            format!("game: fourteen-out:piles=4,pairs={pairs}\n{}", piles.replace('/', "\n"));
        match FourteensSolver::default().solve(&record.parse().unwrap(), &Budget::default()) {
            Verdict::Unwinnable(why) => why.to_string(),
            other => panic!("{other}"),
        }
    };
    assert_eq!(reason("equal", "1: A 2/2: 2 A/3:/4:"), "no two top cards are of the same rank");
    assert_eq!(
        reason("tens", "1: A K 5/2: K 9 5/3:/4:"),
        "no two bottom cards add up to 10 or are both 10s, Jacks, Queens or Kings, so no pair can be the last"
    );
    assert_eq!(
        reason("tens", "1: A K 5/2: K 9 5/3: J/4: J"),
        "the Aces, 9s and Kings block each other, even with every other card gone"
    );
}

#[test]
fn won_games_obey_the_laws() {
    let line = |position: &_| match FourteensSolver::default()
        .solve(position, &Budget::default().with_nodes(10_000))
    {
        Verdict::Winnable(line) => line,
        _ => Vec::new(),
    };
    Laws::new(common::variants()).with_cases(16).with_player(line).check().unwrap();
}

#[test]
fn losses_come_with_a_reason_to_check() {
    let reason = |piles: [&str; 4]| {
        let record = format!(
            "game: fourteen-out:piles=4\n1: {}\n2: {}\n3: {}\n4: {}",
            piles[0], piles[1], piles[2], piles[3]
        );
        FourteensSolver::default().solve(&record.parse().unwrap(), &Budget::default()).to_string()
    };
    assert_eq!(reason(["A 2", "K", "Q", ""]), "winnable 1+3 1+2");
    assert_eq!(reason(["A 2", "Q K", "", ""]), "unwinnable no two top cards add up to 14");
    assert_eq!(
        reason(["7", "", "", "7 7 7"]),
        "unwinnable 3 of the 4 7s lie in pile 4, and a pair needs two piles"
    );
    assert_eq!(
        reason(["A 2 7", "Q K 7", "", ""]),
        "unwinnable no two bottom cards add up to 14, so no pair can be the last"
    );
    assert_eq!(
        reason(["A K 7", "A K 7", "3", "J"]),
        "unwinnable the Aces and Kings block each other, even with every other card gone"
    );
}

#[test]
fn answers_do_not_depend_on_earlier_calls() {
    let (mut kept, budget) =
        (FourteensSolver::default(), Budget::default().with_nodes(300).with_bytes(4096));
    for position in (0..300).map(|deal| Fourteens::FOURTEEN_OUT.deal(deal)) {
        let mut fresh = FourteensSolver::default();
        assert_eq!(
            (kept.solve(&position, &budget), kept.nodes()),
            (fresh.solve(&position, &budget), fresh.nodes())
        );
        assert!(kept.nodes() <= 300);
    }
}
