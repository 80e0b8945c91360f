//! What each rule allows, and its words when it refuses.

use patience_kit::{
    Action, Card, Encoder, Fan, Fit, Lift, Move, PileId, PileKind, Piles, Rank, Rules, Status,
    Table, prelude::*,
};

use crate::{game, games::*};

// The discard lets a record leave most cards out.
game!(
    Cells,
    [
        Piles::tableau(4)
            .dealt(13)
            .takes(Fit::DOWN_IN_ALTERNATE_COLORS)
            .space(Fit::ANY)
            .lift(Lift::run(Fit::DOWN_IN_ALTERNATE_COLORS).as_room_allows()),
        Piles::cells(1),
        Piles::discard(),
    ]
);

fn cells(piles: &str) -> Table<Cells> {
    format!("game: cells\n{piles}").parse().unwrap()
}

fn refusal<R: Rules>(table: &Table<R>, mv: &str) -> String {
    let why = table.clone().play(mv.parse().unwrap()).unwrap_err();
    format!("{}: {why}", why.code())
}

fn moves<R: Rules>(table: &Table<R>) -> String {
    table.legal_moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_run_moves_as_far_as_there_is_room() {
    let table = cells("1: 9S 8H 7S 6H\n2: TD\n3:\n4: KC\ncell 1:");
    assert_eq!(moves(&table), "1-3 1-c1 1-3x2 1-2 2-3 2-c1 4-3 4-c1");
    assert_eq!(
        refusal(&table, "1-3x3"),
        "no-room: the empty cells and spaces give room to move only 2 at once"
    );
    assert_eq!(
        refusal(&table, "1-2x4"),
        "needless-count: no shorter run fits there, so write it as 1-2"
    );
    assert_eq!(
        table.describe("1-2".parse().unwrap()).unwrap(),
        "Move the nine of spades and the 3 cards on it from pile 1 to pile 2."
    );
}

#[test]
fn refusals_name_the_rule_that_is_broken() {
    let table = cells("1: 9S 8S\n2: TD\n3: 9C\n4:\ncell 1: KC");
    for (mv, expected) in [
        (
            "1-2",
            "broken-run: the eight of spades cannot move with the nine of spades under it: it must be of the other colour",
        ),
        (
            "2-3",
            "wrong-rank: the ten of diamonds cannot go on the nine of clubs: it must be one rank lower",
        ),
        (
            "1-3",
            "wrong-color: the eight of spades cannot go on the nine of clubs: it must be of the other colour",
        ),
        ("2-c1", "takes-nothing: no card may be put on the king of clubs in cell 1"),
        ("4-1", "empty-pile: pile 4 is empty"),
        ("1-1", "same-pile: pile 1 is named twice: choose two piles"),
        ("1-f1", "no-such-pile: foundation 1 is not part of this game"),
        ("turn", "no-such-pile: the stock is not part of this game"),
        ("1+2", "no-pairs: this game has no pairs: move a card, as in 3-7"),
    ] {
        assert_eq!(refusal(&table, mv), expected);
    }
}

#[test]
fn moves_read_as_people_type_them() {
    for (typed, clean) in [
        ("W → F1", "w-f1"),
        (" 3->7 x 2", "3-7x2"),
        ("TURN", "turn"),
        ("w+3", "3+w"),
        ("r1-d", "r-d"),
    ] {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), clean);
    }
    for text in ["", "0+1", "3-f", "3-7x0", "3-7x256", "257-1", "q-1", "3 7"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn setups_that_play_cannot_reach_are_refused() {
    let error = |text: &str| text.parse::<Table<Cells>>().unwrap_err().to_string();
    assert!(
        error("game: cells\n1:\n2:\n3:\n4:\ncell 1: KC QD").contains("cell 1 is not a legal run")
    );
    assert!(
        error("game: cells\n1: 2C | 3C\n2:\n3:\n4:\ncell 1:")
            .contains("in this game it lies face up")
    );
    assert!(
        error("game: cells\n1: 2C\n2: 2C\n3:\n4:\ncell 1:")
            .contains("more often than the pack holds")
    );

    let mut setup = Elevens::variant().deal(1).setup();
    setup.piles[0].cards.clear();
    assert!(
        Elevens::variant()
            .position(&setup)
            .unwrap_err()
            .to_string()
            .contains("a space is refilled at once")
    );
}

#[test]
fn a_pyramid_frees_its_cards_row_by_row() {
    let table = Pyramid::variant().deal(1);
    assert!(refusal(&table, "21+28").starts_with("covered: "));
    let spots = table.layout();
    assert_eq!(
        [0, 1, 2, 21, 27].map(|pile| (spots[pile].row, spots[pile].column)),
        [(1, 6), (2, 5), (2, 7), (7, 0), (7, 12)]
    );

    let piles: String = (2..=28)
        .map(|pile| format!("{pile}: {}\n", ["", "", "6", "K"].get(pile).unwrap_or(&"")))
        .collect();
    let mut table: Table<Pyramid> =
        format!("game: pyramid\n1: 7\n{piles}waste: 7\nstock:").parse().unwrap();
    assert_eq!(moves(&table), "2+w 3-d");
    assert_eq!(table.move_for(Action::Tap(PileId::tableau(2))), Ok("3-d".parse().unwrap()));
    table.play("3-d".parse().unwrap()).unwrap();
    table.play("2+w".parse().unwrap()).unwrap();
    assert_eq!((table.status(), table.view().gone()), (Status::Stuck, 51));
}

#[test]
fn a_sample_discards_only_what_could_have_gone() {
    let mut table = Pyramid::variant().deal(3);
    while table.view().gone() < 5 {
        table.play(table.legal_moves().next().unwrap()).unwrap();
    }
    for seed in 0..50 {
        let gone = Pyramid::variant()
            .sample(&table.view(), seed)
            .unwrap()
            .setup()
            .absent_cards(1)
            .unwrap();
        let count = |value| gone.iter().filter(|card| card.rank().value() == value).count();
        assert!((1..=6).all(|value| count(value) == count(13 - value)), "{gone:?}");
    }
}

#[test]
fn canfield_turns_in_threes_and_refills_from_the_reserve() {
    let mut game = Canfield::variant().game(1);
    let waste = PileId::new(PileKind::Waste, 0);
    assert!(
        game.position().layout().iter().any(|spot| spot.pile == waste && spot.fan == Fan::Right)
    );
    // 34 cards are eleven threes and one more, and then the waste is turned over.
    let heights: Vec<usize> = (0..13)
        .map(|_| {
            game.act(Action::Tap(PileId::STOCK)).unwrap();
            game.view().pile(waste).unwrap().len()
        })
        .collect();
    assert_eq!((heights[0], &heights[10..]), (3, &[33, 34, 0][..]));
    assert_eq!(game.position(), game.start());

    let empties_a_pile = |deal| {
        let mut table = Canfield::variant().deal(deal);
        let mv = table.legal_moves().find(|mv| mv.to_string().starts_with('1'))?;
        let next = table.view().piles[0].top();
        table.play(mv).ok().map(|()| (next, table.view()))
    };
    let (next, view) = (0..100_u64).find_map(empties_a_pile).unwrap();
    assert_eq!((view.pile(PileId::tableau(0)).unwrap().top(), view.piles[0].face_down), (next, 11));
}

#[test]
fn spider_takes_whole_suits_and_deals_rows_only_without_spaces() {
    let mut setup = Spider::variant().deal(1).setup();
    setup.piles.iter_mut().for_each(|pile| (pile.cards, pile.face_down) = (Vec::new(), 0));
    let is_spade = |card: &Card| card.suit() == patience_kit::Suit::Spades;
    setup.piles[0].cards = Card::ALL.into_iter().rev().filter(is_spade).collect();
    setup.piles[18].cards =
        Card::ALL.into_iter().filter(|card| !is_spade(card)).chain(Card::ALL).collect();
    let mut table = Spider::variant().position(&setup).unwrap();
    assert_eq!(refusal(&table, "turn"), "condition: fill every space first");
    table.play("1-f1".parse().unwrap()).unwrap();
    assert_eq!(table.view().piles[10].top().map(Card::rank), Some(Rank::Ace));

    let mut table = Spider::variant().deal(1);
    table.play("turn".parse().unwrap()).unwrap();
    assert!(table.view().piles[..10].iter().all(|pile| pile.cards.len() == 2));
}

#[test]
fn playing_and_encoding_allocate_nothing() {
    let (encoder, mut table) = (Encoder::new(&Canfield::variant()), Canfield::variant().deal(1));
    let (mut mask, mut seen) =
        (vec![false; encoder.move_count()], vec![0.0; encoder.observation_len()]);
    let used = allocation_counter::measure(|| {
        for _ in 0..200 {
            encoder.legal_mask(&table, &mut mask).unwrap();
            encoder.observe(&table, &mut seen).unwrap();
            let number = mask.iter().rposition(|&legal| legal).unwrap();
            table.play(encoder.move_of(&table, number).unwrap()).unwrap();
        }
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn every_move_is_listed_where_a_hundred_runs_can_be_lifted() {
    game!(
        Heaps,
        [Piles::tableau(2).dealt(52).takes(Fit::ANY).lift(Lift::run(Fit::ANY))],
        const DECKS: u8 = 2;
    );
    let table = Heaps::variant().deal(1);
    let lift = |mv| match table.action_for(mv) {
        Action::Drag { from, count, .. } => (from.index, count),
        tap => panic!("{tap:?}"),
    };
    let every_lift = (0..2).flat_map(|pile| (1..=52).map(move |count| (pile, count)));
    assert_eq!(Vec::from_iter(table.legal_moves().map(lift)), Vec::from_iter(every_lift));
}
