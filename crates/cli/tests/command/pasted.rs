//! What the command prints, and JSON that people write, read back as input.

use crate::{Run, games, json, ok, run};

const GAME: &str = "game: sweet-sixteen\ndeal: 42\nmoves: 4-8\n";
const OTHER: &str = "game: fourteen-out\ndeal: 1\n";
const SAVE: &str = r#"{"version": 1, "game": "sweet-sixteen", "start": {"deal": "42"}, "moves": ["4-8"], "undone": []}"#;

#[test]
fn json_is_read_as_people_write_it() {
    let forms = [
        SAVE.replace(r#""42""#, "42"),
        SAVE.replace(r#", "undone": []"#, ""),
        SAVE.replace(", ", ",\n  ").replace('{', "{\n  "),
        format!("Here it is:\n```json\n{SAVE}\n```\nThanks"),
        r#"{"game": "Sweet Sixteen", "deal": 42, "moves": ["4-8"]}"#.into(),
        ok("replay --json", GAME),
    ];
    for text in forms {
        assert_eq!(ok("replay", text.clone()), ok("replay", GAME), "{text}");
    }
    let deals = |flag| ok("replay", ok(&format!("deal trusty-twelve 5 --count 3 {flag}"), ""));
    assert_eq!(deals("--json"), deals(""));
}

#[test]
fn saves_and_records_mix_in_any_order() {
    let cases = [
        (format!("{SAVE}\n{OTHER}"), format!("{GAME}{OTHER}")),
        (format!("{OTHER}{SAVE}\nTuesday\n{OTHER}"), format!("{OTHER}{GAME}{OTHER}")),
        (format!("{SAVE}{SAVE}\n{SAVE}"), GAME.repeat(3)),
        (format!("[{SAVE}, {SAVE}]"), GAME.repeat(2)),
        (format!("[\n  {SAVE},\n  {SAVE}\n]\n"), GAME.repeat(2)),
    ];
    for (text, clean) in cases {
        assert_eq!(ok("replay", text.clone()), ok("replay", clean), "{text}");
    }
}

#[test]
fn bad_json_is_named_with_its_line() {
    let dealt = ok("deal juvenile 1 --json", "");
    let cases = [
        (SAVE.replace(r#""42""#, "1152921504606846976"), "line 3: write the deal in quotes"),
        (SAVE.replace(r#""42""#, "4.2"), "write the deal in quotes"),
        (SAVE.replace("undone", "moves"), "duplicate field `moves`"),
        (SAVE.replace(r#""undone": []"#, r#""deal": "7""#), "in just one way"),
        (SAVE.replace('"', "'"), "line 3: this looks like JSON"),
        (format!("{SAVE}\r\n\r\ngame: juvenile\r\ndeal: x"), "line 6: `x` is not a deal"),
        (format!("{SAVE}\nmoves: 2-6"), "line 4: `moves:` comes before any `game:` line"),
        (dealt.replace(r#""deal":"1""#, r#""deal":"2""#), "does not agree with deal 2"),
        (dealt.replacen("juvenile", "up-and-up", 1), "but its position is of juvenile"),
    ];
    for (text, expected) in cases {
        let Run { code, out, err } = run("replay", format!("{OTHER}{text}"));
        assert!(code == 1 && err.contains(expected), "{text}\n{err}");
        assert!(out.starts_with(&ok("replay", OTHER)));
    }
}

#[test]
fn every_table_of_a_game_can_be_pasted_back() {
    let customs = [
        "juvenile:decks=4,piles=32",
        "up-and-up:decks=2,piles=24,build=alternate-colors,stock=open",
    ];
    for game in games().iter().map(String::as_str).chain(customs) {
        let mut record = format!("game: {game}\ndeal: 18446744073709551615\nmoves:");
        let mut orders = String::from("help\nrules\nmoves\nhint\n");
        let mut positions = ok("replay", record.clone());
        for _ in 0..4 {
            let Some(mv) = json("replay", record.clone())["legal"][0].as_str().map(String::from)
            else {
                break;
            };
            (record, orders) = (format!("{record} {mv}"), format!("{orders}{mv}\n"));
            positions += &ok("replay", record.clone());
        }
        for flag in ["", "--ascii"] {
            let tables = ok(&format!("play {game} 18446744073709551615 {flag}"), orders.clone());
            assert_eq!(ok("replay", tables.clone()), positions, "{tables}");
        }
    }
}

#[test]
fn a_table_without_its_deal_is_enough_for_a_hint() {
    let tables = ok("play sweet-sixteen 42", "4 8\n").replace(", deal 42", "");
    let views = ok("play sweet-sixteen 42 --json", "4 8\n");
    let hints = ok("hint --game sweet-sixteen --deal 42", "") + &ok("hint", GAME);
    for text in [tables, views] {
        assert_eq!(ok("hint", text.clone()), hints);
        assert!(run("solve", text).err.contains("the order of the stock is not given"));
    }
}
