use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use patience_classics::{
    Classic, ClassicGame, ClassicPosition, Game, PileId, Status,
    prelude::*,
    solver::{
        Advice, Budget, Finding, Outcome, Player, Search, Solvable, Solver, Verdict, WinnableDeals,
    },
};

use crate::{game, klondike, moves};

type OurSolver = <ClassicPosition as Solvable>::Solver;
type OurPlayer = <ClassicPosition as Solvable>::Player;

#[test]
fn freecell_deals_and_decides_microsofts_games() {
    assert!(game("freecell", "pysol:1").to_string().contains("\n1: JD KD 2S 4C 3S 6D 6S\n"));
    for mut game in [game("freecell", "pysol:1"), game("freecell", "pysol:617")] {
        let Verdict::Winnable(line) = game.solve() else { panic!("{game}") };
        game.play_together(&line).unwrap();
        assert_eq!(game.status(), Status::Won);
    }
    assert_eq!(game("freecell", "pysol:11982").solve().outcome(), Outcome::Lost);
}

#[test]
fn hints_that_are_asked_for_after_every_move_end_the_game() {
    for (name, deal, must_win) in [
        ("freecell", "pysol:1", true),
        ("klondike:draw=3", "3", false),
        ("klondike:draw=3", "5000005", false),
        ("klondike", "5000111", false),
        ("golf", "2", false),
    ] {
        for remembers in [true, false] {
            let (mut game, mut player) = (game(name, deal), OurPlayer::default());
            let mut ask = |game: &ClassicGame| {
                if remembers { game.hint() } else { player.hint(game.position()) }
            };
            while let Some(hint) = ask(&game) {
                game.play(hint.moves[0]).unwrap();
                assert!(game.moves().len() < 600, "{game}");
            }
            assert!(game.status() == Status::Won || !must_win, "{game}");
        }
    }
}

#[test]
fn a_player_that_is_kept_gives_the_same_hints_as_a_new_one() {
    let (mut game, mut kept) = (game("klondike:draw=3", "7"), OurPlayer::default());
    let (budget, mut longest_plan, mut plan) = (Budget::default().with_nodes(100_000), 0, 0);
    while let Some(hint) = kept.hint_in_game(&game, &budget) {
        assert_eq!(game.hint_within(&budget).as_ref(), Some(&hint));
        plan = if hint.words.contains("to make way for") { plan + 1 } else { 0 };
        longest_plan = longest_plan.max(plan);
        game.play_together(&hint.moves).unwrap();
    }
    assert!(longest_plan > 1, "{game}");
}

#[test]
fn hints_fill_every_space_before_a_deal() {
    let suit = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC";
    let foundations: String = (1..=6).map(|it| format!("foundation {it}: {suit}\n")).collect();
    let piles =
        "1: 2C AC\n2:\n3: TC 9C 8C\n4: KC QC\n5: JC\n6: 5C 4C 3C 2C AC\n7:\n8: 9C 8C\n9: 6C\n10:";
    let stock = "stock: QC 5C KC 7C TC JC 4C 7C 3C 6C";
    let record = format!("game: spider:suits=1\n{piles}\n{foundations}{stock}");
    let mut game: ClassicGame = record.parse().unwrap();
    while game.view().pile(PileId::STOCK).is_some_and(|stock| !stock.is_empty()) {
        let hint = game.hint().unwrap_or_else(|| panic!("no hint in {game}"));
        game.play_together(&hint.moves).unwrap();
        assert!(game.moves().len() < 50, "{game}");
    }
}

#[test]
fn hints_clear_no_suit_that_leaves_too_few_cards_for_a_deal() {
    let suit = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC";
    let foundations: String = (1..=5).map(|it| format!("foundation {it}: {suit}\n")).collect();
    let piles = "1: KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C\n2: AC\n3: KC\n4: KC\n5: JC\n6: JC\n\
        7: 9C\n8: 9C\n9: 7C\n10:";
    let stock = "stock: QC QC TC TC 8C 8C 7C 6C 6C 5C 5C 4C 4C 3C 3C 2C 2C AC AC";
    let record = format!("game: spider:suits=1\n{piles}\n{foundations}{stock}");
    let mut game: ClassicGame = record.parse().unwrap();
    let mut cleared = game.clone();
    cleared.play("2-1".parse().unwrap()).unwrap();
    assert_eq!(cleared.solve().outcome(), Outcome::Lost);
    while game.view().hidden() == 19 {
        let hint = game.hint().unwrap_or_else(|| panic!("no hint in {game}"));
        game.play_together(&hint.moves).unwrap();
    }
}

#[test]
fn a_last_row_of_four_suits_loses_aces_up_without_a_search() {
    let game: Classic = "aces-up".parse().unwrap();
    let ends_in_four_suits = |position: &ClassicPosition| {
        let setup = position.setup();
        let stock = setup.piles.iter().find(|pile| pile.id == PileId::STOCK).unwrap();
        (1..4).all(|it| stock.cards[..it].iter().all(|card| card.suit() != stock.cards[it].suit()))
    };
    let deals = Vec::from_iter((0..100).map(|deal| game.deal(deal)).filter(ends_in_four_suits));
    assert!(deals.len() > 5);
    for position in deals {
        let outcome = OurSolver::default().decide(&position, &Budget::default().with_nodes(1));
        assert_eq!(outcome, Outcome::Lost, "{position}");
    }
}

#[test]
fn with_nothing_hidden_hints_win_what_the_solver_wins_in_a_quarter_of_the_budget() {
    let (mut solver, budget) = (OurSolver::default(), Budget::default().with_nodes(400_000));
    let mut hard_wins = 0;
    for deal in 0..12 {
        let start = game("black-hole", &deal.to_string()).start().clone();
        if solver.decide(&start, &budget.with_nodes(100_000)) == Outcome::Won {
            assert_eq!(
                OurPlayer::default().play_out_within(start, &budget),
                Outcome::Won,
                "{deal}"
            );
            hard_wins += usize::from(solver.nodes() > 30_000);
        }
    }
    assert!(hard_wins > 1);
}

#[test]
fn a_hunt_for_winnable_deals_passes_over_the_slow_ones() {
    let nodes = AtomicU64::new(0);
    let count = |more| _ = nodes.fetch_add(more, Relaxed);
    let hunt = WinnableDeals::new(&game("aces-up", "0").variant(), 0);
    let deals = hunt.with_budget(Budget::default().with_progress(&count)).take(5);
    assert_eq!(deals.filter(Result::is_ok).count(), 5);
    let nodes = nodes.into_inner();
    assert!((100_000..3_000_000).contains(&nodes), "{nodes}");
}

#[test]
fn a_hint_uses_the_stock_once_it_has_been_seen_and_nothing_else() {
    let play = |start: ClassicPosition, turns: usize| {
        let mut game = Game::from(start);
        game.play_together(&moves(&"turn ".repeat(turns))).unwrap();
        game.hint().unwrap()
    };
    let mut stock_matters = false;
    for deal in ["1", "2", "3", "4"] {
        let start = game("klondike:draw=3", deal).start().clone();
        let changed = |change: fn(&mut patience_classics::Setup)| {
            let mut setup = start.setup();
            change(&mut setup);
            start.variant().position(&setup).unwrap()
        };
        let other_piles = changed(|setup| {
            setup.piles[2..7].iter_mut().for_each(|it| it.cards[..it.face_down].reverse())
        });
        let other_stock = changed(|setup| {
            setup
                .piles
                .iter_mut()
                .filter(|it| it.id == PileId::STOCK)
                .for_each(|it| it.cards.reverse())
        });
        for turns in [0, 9] {
            assert_eq!(play(start.clone(), turns), play(other_piles.clone(), turns));
        }
        assert_eq!(play(start.clone(), 0), play(other_stock.clone(), 0));
        stock_matters |= play(start.clone(), 9) != play(other_stock, 9);
    }
    assert!(stock_matters);
}

#[test]
fn a_hint_names_the_card_and_its_place_and_says_why() {
    let piles = ["9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD | QH", "KS"];
    let position = klondike("klondike", &piles, "KD KH KC QS", "");
    let hint = Game::from(position).hint().unwrap();
    assert_eq!(
        hint.words,
        "Move the queen of hearts onto the king of spades, to turn a card over."
    );

    let mut game = Game::from(klondike("klondike", &["KC | KS", "KD"], "QS KH QD", ""));
    game.play_together(&moves("turn")).unwrap();
    let hint = game.hint().unwrap();
    assert!(
        hint.words
            .starts_with("Turn the stock once, then move the queen of spades to the foundation, "),
        "{hint}"
    );
    assert_eq!(hint.moves, moves("turn w-f4"));
}

#[test]
fn a_knot_is_seen_without_a_search() {
    // The Jack of Spades lies over both red Queens and the Ten of Spades.
    let piles = ["QD QH TS | JS", "KS", "KC", "KD", "KH"];
    let position = klondike("klondike", &piles, "", "QS QC");
    let mut solver = OurSolver::default();
    assert_eq!(solver.decide(&position, &Budget::default()), Outcome::Lost);
    assert_eq!(solver.nodes(), 1);
    assert_eq!(Search::default().decide(&position, &Budget::default()), Outcome::Lost);
}

#[test]
fn calculation_is_won_in_few_nodes_by_stranding_no_card() {
    let budget = Budget::default().with_nodes(100_000);
    let is_won = |&deal: &u64| {
        let position = game("calculation", &deal.to_string()).position().clone();
        OurSolver::default().decide(&position, &budget) == Outcome::Won
    };
    assert!((0..20).filter(is_won).count() >= 17);
}

#[test]
fn pyramids_are_decided_in_few_nodes() {
    let (mut solver, budget) = (OurSolver::default(), Budget::default().with_nodes(100_000));
    let decide = |deal: u64| solver.decide(game("pyramid", &deal.to_string()).start(), &budget);
    let outcomes: Vec<Outcome> = (0..20).map(decide).collect();
    assert!(outcomes.contains(&Outcome::Lost) && !outcomes.contains(&Outcome::Unknown));
}

#[test]
fn one_budget_covers_a_review_which_says_what_it_learned() {
    struct Counting(OurSolver, u64);

    impl Solver<ClassicPosition> for Counting {
        type Reason = <OurSolver as Solver<ClassicPosition>>::Reason;

        fn solve(
            &mut self,
            position: &ClassicPosition,
            budget: &Budget,
        ) -> Verdict<patience_classics::Move, Self::Reason> {
            // It can decide only the start.
            let verdict = self.0.solve(position, budget);
            self.1 += self.0.nodes();
            if position.view().hidden() == 45 { verdict } else { Verdict::Unknown }
        }

        fn nodes(&self) -> u64 {
            self.0.nodes()
        }
    }

    let (mut game, mut solver) = (game("klondike", "2"), Counting(OurSolver::default(), 0));
    game.play_together(&moves(&"turn ".repeat(20))).unwrap();
    let review = patience_classics::solver::Review::of(
        &game,
        &mut solver,
        &Budget::default().with_nodes(40_000),
    );
    assert!(solver.1 <= 40_000, "{}", solver.1);
    assert_eq!(review.finding, Finding::Unknown);
    assert!(review.words.contains("It could be won at the start."), "{review}");
}

#[test]
fn the_solver_and_the_player_obey_their_budget() {
    let (spider, mut solver) = (game("spider", "1").start().clone(), OurSolver::default());
    let used = allocation_counter::measure(|| {
        assert_eq!(
            solver.decide(&spider, &Budget::default().with_bytes(1 << 20).with_nodes(100_000)),
            Outcome::Unknown
        );
    });
    assert!((1 << 19..1 << 20).contains(&used.bytes_max), "{}", used.bytes_max);

    let (table, mut player) = (game("klondike", "9").start().clone(), OurPlayer::default());
    let stopped = Budget::default().with_stop(&|| true);
    assert!(player.hint_within(&table, &stopped).unwrap().words.starts_with("This is a guess"));
    assert_eq!(player.play_out_within(table, &stopped), Outcome::Unknown);
}

#[test]
fn the_plain_search_stays_within_the_default_memory() {
    let table = game("spider", "1").start().clone();
    let used = allocation_counter::measure(|| {
        assert_eq!(Search::default().decide(&table, &Budget::default()), Outcome::Unknown);
    });
    assert!(used.bytes_max <= 64 << 20, "it took {} bytes", used.bytes_max);
}

#[test]
fn a_scale_belongs_to_a_built_in_game() {
    let klondike = game("klondike:draw=3", "1").variant();
    let scale = ClassicPosition::scale(&klondike).unwrap();
    assert!(scale.easy > scale.medium && scale.medium > scale.hard);
    let without =
        patience_classics::Classic::presets().filter(|it| ClassicPosition::scale(it).is_none());
    assert_eq!(Vec::from_iter(without.map(|it| it.to_string())), ["auld-lang-syne"]);
    let changed =
        patience_classics::Classic::from_toml("title = 'Klondike'\nlike = 'yukon'").unwrap();
    assert!(ClassicPosition::scale(&changed).is_none());
}
