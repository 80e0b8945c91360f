//! The solver and the hints.

mod common;

use std::collections::HashSet;

use patience_fourteens::{
    Card, Fourteens, FourteensPosition, Pack, Rank, Setup, Status, playout,
    prelude::*,
    solver::{
        Budget, FourteensPlayer, FourteensSolver, Outcome, Outlook, Player, Search, Solver, Verdict,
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
        prop_assert_eq!(solve(&position), Search::default().decide(&position, &Budget::default()));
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
