//! Tables as a player of another app types them.

use patience::{AnyGame, AnyPosition, AnyVariant, PileId, PileKind, prelude::*};
use patience_formats::{Drawing, Reader};

use crate::{
    boards::{assert_reads, assert_refused, read},
    parse, partial, seen,
};

const HEAD: &str = "Foundations: H-2 C-2 D-2 S-2\nFreecells: 7C 7S KD 6D\n";

/// Eight rows, which have the shape of eight columns too.
const ROWS: &str = "\
8D 5D TD 4D 3S JD 7H
QH 9S 5S 3H KS QD 5C
QC 4H TS 8H    9C 4S
6S KC 4C 6C    3D 5H
JH TH 6H 8S    JS
8C QS 3C 7D    JC
TC KH 9D
9H
";

const KLONDIKE: &str = "game: klondike\n1: 3S\n2: ?? 8S\n3: ?? ?? 5H\n4: ?? ?? ?? KD\n\
    5: ?? ?? ?? ?? 2H\n6: ?? ?? ?? ?? ?? TS\n7: ?? ?? ?? ?? ?? ?? 9H\n";

#[test]
fn rows_in_mid_game_are_told_from_columns_by_their_gaps() {
    let clean = format!(
        "game: freecell\n{HEAD}1: 8D QH QC 6S JH 8C TC 9H\n2: 5D 9S 4H KC TH QS KH\n\
         3: TD 5S TS 4C 6H 3C 9D\n4: 4D 3H 8H 6C 8S 7D\n5: 3S KS\n6: JD QD 9C 3D JS JC\n7: 7H 5C 4S 5H\n8:"
    );
    let fields = |joint| ROWS.replace("    ", "  ").replace(' ', joint);
    for rows in [ROWS.into(), fields("\t"), fields(","), fields(";") + ";;;\n;;;\n"] {
        assert_reads("freecell", &format!("{HEAD}{rows}"), &clean);
    }
}

#[test]
fn text_with_two_readings_is_refused_with_both_named() {
    let squeezed = ROWS.replace("8H    9C 4S", "8H 9C 4S").replace("6C    3D", "6C 3D");
    let squeezed = squeezed.replace("8S    JS", "8S JS").replace("7D    JC", "7D JC");
    assert!(read("freecell", &format!("{HEAD}{squeezed}")).is_err());
    let square = "game: fourteen-out:piles=4\n7H AS 2S 3S\n7D KS QS JS\n4S 5S 6S 8S\nTS 9S 6D 8D";
    assert_refused("", square, "could be a column a line, or rows as on the screen");
}

#[test]
fn every_mark_for_a_face_down_card_counts() {
    let clean = seen(&format!("{KLONDIKE}stock: 24 hidden")).unwrap();
    for mark in ["*", "**", "#", "##", "?", "x", "XX", "[]"] {
        let text = format!("{KLONDIKE}stock: ?").replace("??", mark);
        assert_eq!(seen(&text).as_ref(), Ok(&clean), "{text}");
        assert_eq!(seen(&text.replace("\n3:", " # a note\n3:")).as_ref(), Ok(&clean), "{text}");
    }
    for slip in ["*8S", "**8S", "% 8S", "*** 8S", "? 8S", "#8S"] {
        assert!(partial(&format!("{KLONDIKE}stock: ?").replace("?? 8S", slip)).is_err(), "{slip}");
    }
}

#[test]
fn foundations_are_given_by_their_tops_or_left_out() {
    let table = KLONDIKE.replace("1: 3S", "1: KS").replace("?? 2H", "?? JH");
    let whole = seen(&format!("{table}foundation 3: AH 2H\nfoundation 4: AS\nstock: 21 hidden"));
    for tops in ["foundation 3: 2H\nf4: AS", "Foundations: H-2 S-A", "Foundations: - - 2H AS"] {
        assert_eq!(seen(&format!("{table}{tops}\nstock: ?")).unwrap(), whole.clone().unwrap());
    }
    let error = partial(&format!("{table}Foundations: H-5\nstock: ?")).unwrap_err();
    assert!(error.contains("5♥ is there more often"), "{error}");
}

#[test]
fn a_waste_may_have_only_its_top_known() {
    for waste in ["?? ?? ?? 4H", "3 hidden 4H", "? 4H"] {
        let view = seen(&format!("{KLONDIKE}waste: {waste}\nstock: 20 hidden")).unwrap();
        let waste = view.pile(PileId::new(PileKind::Waste, 0)).unwrap();
        assert_eq!((waste.face_down, waste.top()), (3, "4H".parse().ok()));
    }
    let error = partial(&format!("{KLONDIKE}waste: ? 4H\nstock: ?")).unwrap_err();
    assert!(error.contains("could be in the waste, or in the stock"), "{error}");
}

#[test]
fn a_pyramid_is_read_in_its_shape_with_the_stock_below() {
    let game = crate::game("pyramid", 1, 0);
    let piles = game.start().setup().piles;
    let mut cards = piles.iter().filter(|it| it.id.kind == PileKind::Tableau).map(|it| it.cards[0]);
    let row = |count| {
        " ".repeat(14 - 2 * count)
            + &cards.by_ref().take(count).map(|it| format!("{it}  ")).collect::<String>()
            + "\n"
    };
    let shape: String = (1..=7).map(row).collect();
    let record = game.start().to_string();
    let stock = record.lines().find_map(|line| line.strip_prefix("stock: ")).unwrap();
    assert_reads("pyramid", &format!("{shape}{stock}\n"), &record);
}

/// The deck and its table are the example in the README of ShootMe's MinimalKlondike.
#[test]
fn klondike_solvers_digits_are_a_pack() {
    let digits = "072103023042094134111092051034044074114052123011083122012131091082124064014093\
                  033112071104132053133102084041013073063031061043081054113062024021101022032121";
    let record = parse(&format!("game: klondike\n{digits}")).unwrap().to_string();
    assert!(record.contains("1: 7D\n2: TH | 9D\n3: 2H 5C | 5D\n"), "{record}");
    assert!(record.contains("7: JC JS QD 8D AS 3H | JD\n") && record.contains("stock: 7C TS KD"));
    assert_refused("klondike", &digits.replace("072", "075"), "`075` is not a card");
    assert_refused("klondike", &digits.replace("072103", "103103"), "7♦ is missing");
}

#[test]
fn spider_in_one_suit_needs_no_suits() {
    let record = crate::game("spider:suits=1", 1, 0).start().to_string();
    assert_eq!(parse(&record.replace('C', "")).unwrap().to_string(), record);
}

#[test]
fn spider_is_played_in_the_suits_that_are_typed() {
    for (name, from, to) in
        [("spider:suits=1", 'C', 'S'), ("spider:suits=2", 'C', 'S'), ("spider:suits=2", 'H', 'D')]
    {
        let typed = crate::game(name, 1, 0).start().to_string().replace(from, &to.to_string());
        let read = parse(&typed).unwrap().to_string();
        assert_eq!(read.split_once('\n').unwrap().1, typed.split_once('\n').unwrap().1);
        assert_eq!(parse(&read).unwrap().to_string(), read);
    }
}

#[test]
fn spider_is_read_with_its_extra_cards_on_the_first_piles() {
    let rows = "x x x x x x x x x x\n".repeat(4) + "x x x x Q 9 9 4 K 2\n6 K 7 2\n";
    let view = seen(&format!("game: spider:suits=1\n{rows}Stock: 50 cards")).unwrap();
    assert_eq!(view.pile(PileId::tableau(1)).unwrap().len(), 6);
}

#[test]
fn a_finished_suit_is_given_by_either_end() {
    let table =
        "game: spider:suits=1\n1: ?? K\n2: ?? 9\n3: 2\n4: 3\n5: 4\n6: 5\n7: 6\n8: 7\n9: 8\n10: 9\n";
    let gone = [
        "Foundations: C-K C-K C-K C-K",
        "f1: K\nf2: K\nf3: K\nf4: K",
        "f1: A\nf2: A\nf3: A\nf4: A",
    ];
    for foundations in gone {
        let view = seen(&format!("{table}{foundations}\nstock: ?")).unwrap();
        assert_eq!(view.pile(PileId::STOCK).unwrap().len(), 40, "{foundations}");
    }
}

#[test]
fn a_face_up_card_under_a_face_down_one_is_drawn_and_read_back() {
    let rules =
        "title = 'Athena'\nlike = 'klondike'\ntableau = { dealt = 4, face-down = 'alternate' }";
    let variant = AnyVariant::from_rule_file("", rules).unwrap();
    let game = AnyGame::from(variant.deal(1));
    let table = Drawing::from(&game).to_string();
    let buried = game.view().card_at(PileId::tableau(0).at(1)).unwrap();
    assert!(table.contains(&format!("{buried:#}")), "{table}");

    let reader = Reader::<AnyPosition>::new().with_games([variant]);
    let read = reader.read(&table).unwrap();
    assert_eq!((read.view(), read.unknown().len()), (game.view(), 2 * 7 + 24));
    let error = reader.read(&table.replace(&format!("{buried:>#3}"), " ??")).unwrap_err();
    assert!(error.to_string().contains("a card that lies face up in this game"), "{error}");
}
