//! The command for somebody else's game.
//!
//! This program is both the tests and the command that they run: with `GAME` set, it is the latter.

#[allow(dead_code)]
#[path = "../../../../examples/games/by_hand.rs"]
mod by_hand;
mod games;

use std::{env, process::ExitCode};

use games::{Cells, Gold, Pairs, Peak, Wide};
use libtest_mimic::{Arguments, Trial};
use patience_cli::Catalogue;
use patience_kit::Rules;
use serde_json::Value;

const GAME: &str = "PATIENCE_TEST_GAME";

macro_rules! trials {
    ($($test:ident),+ $(,)?) => {
        vec![$(Trial::test(stringify!($test), || {
            $test();
            Ok(())
        })),+]
    };
}

fn main() -> ExitCode {
    match env::var(GAME).as_deref() {
        Ok("cells") => return patience_cli::run([Cells::variant()]),
        Ok("gold") => return patience_cli::run([Gold::variant()]),
        Ok("pairs") => return patience_cli::run([Pairs::variant()]),
        Ok("peak") => return patience_cli::run([Peak::variant()]),
        Ok("wide") => return patience_cli::run([Wide::variant()]),
        Ok("mixed") => {
            let ours = Catalogue::new().with(patience::fourteens::Fourteens::presets());
            return patience_cli::run(ours.with([Pairs::variant()]).with([by_hand::AcesUp]));
        }
        Ok("namesakes") => {
            let mine = Catalogue::new().with([by_hand::AcesUp]);
            return patience_cli::run(mine.with(patience::AnyVariant::presets()));
        }
        _ => {}
    }
    let trials = trials![
        the_only_game_need_not_be_named,
        help_speaks_of_no_other_game,
        a_game_is_won_by_typing_piles,
        piles_lie_where_a_player_expects_them,
        every_table_can_be_pasted_back,
        a_board_of_another_solver_is_read,
        face_down_cards_may_be_unknown,
        discarded_cards_stay_gone,
        games_of_different_types_share_one_command,
        a_name_is_listed_once_for_the_game_that_has_it,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// What a call prints if it succeeds without a complaint, or else the complaint.
fn call(game: &str, args: &str, input: &str) -> Result<String, String> {
    let mut command = assert_cmd::Command::new(env::current_exe().unwrap());
    command.env(GAME, game).env("NO_COLOR", "1").args(args.split_whitespace());
    let output = command.write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() && err.is_empty() { Ok(out) } else { Err(err) }
}

fn ok(game: &str, args: &str, input: &str) -> String {
    call(game, args, input).unwrap_or_else(|error| panic!("{game} {args}: {error}\n{input}"))
}

fn json(game: &str, args: &str, input: &str) -> Value {
    serde_json::from_str(ok(game, &format!("{args} --json"), input).lines().last().unwrap())
        .unwrap()
}

fn hint(game: &str, input: &str) -> String {
    ok(game, "hint --budget 2000", input)
}

/// Some moves of deal 1, spread over the legal ones.
fn some_moves(game: &str, count: usize) -> Vec<String> {
    let mut moves = Vec::new();
    while moves.len() < count {
        let state = json(game, "replay", &record(game, &moves));
        let Some(legal) = state["legal"].as_array().filter(|legal| !legal.is_empty()) else {
            break;
        };
        moves.push(legal[moves.len() * 7 % legal.len()].as_str().unwrap().into());
    }
    moves
}

fn record(game: &str, moves: &[String]) -> String {
    format!("game: {game}\ndeal: 1\nmoves: {}\n", moves.join(" "))
}

fn the_only_game_need_not_be_named() {
    let calls = [
        ("rules", "rules pairs"),
        ("deal 7", "deal pairs 7"),
        ("play pysol:7", "play pairs pysol:7"),
        ("solve --deal 7", "solve --game pairs --deal 7"),
        ("review --deal 7 --json", "review --game pairs --deal 7 --json"),
        ("survey --count 5", "survey pairs --count 5"),
    ];
    for (short, long) in calls {
        assert_eq!(ok("pairs", short, ""), ok("pairs", long, ""));
    }
    assert!(call("pairs", "deal juvenile", "").unwrap_err().contains("no game called `juvenile`"));
    assert!(call("pairs", "deal 4x", "").unwrap_err().contains("`4x` is not a deal"));
}

fn help_speaks_of_no_other_game() {
    let mut text = ok("gold", "--help", "") + &ok("gold", "play 1", "help");
    assert!(
        text.starts_with("Play, solve and survey Gold") && text.contains("stands for the waste")
    );
    for command in ["rules", "play", "deal", "replay", "solve", "hint", "review", "survey"] {
        text += &ok("gold", &format!("{command} --help"), "");
    }
    text += &call("gold", "replay", "").unwrap_err();
    for word in ["patience", "fourteen", "sixteen", "twelve"] {
        assert!(!text.to_lowercase().contains(word), "{word} in\n{text}");
    }
}

fn a_game_is_won_by_typing_piles() {
    let verdict = ok("cells", "solve --deal pysol:1", "");
    let line: Vec<&str> = verdict.split_whitespace().skip(1).collect();
    let typed: Vec<String> = line.iter().map(|mv| mv.replace('-', " ")).collect();
    assert!(ok("cells", "play pysol:1", &typed.join("\n")).contains("You won!"));
    let record = format!("game: cells\ndeal: pysol:1\nmoves: {}", typed.join(", "));
    assert_eq!(json("cells", "replay", &record)["status"], "won");

    let view = |game, orders| json(game, "play 1", orders)["view"].clone();
    assert_eq!(view("cells", "1 c\n2 c"), view("cells", "1-c1\n2-c2"));
    assert_eq!(view("gold", "s"), view("gold", "turn"));
    assert_ne!(view("gold", "s"), view("gold", ""));
}

fn piles_lie_where_a_player_expects_them() {
    let tables = ok("gold", "play 1 --ascii", "turn");
    let table: Vec<&str> = tables.rsplit_once("Gold, deal 1\n\n").unwrap().1.lines().collect();
    assert_eq!(table[0], "    s     w          f1    f2    f3    f4");
    assert!(table[1].starts_with("   ??   ") && table[1].ends_with("  .     .     .     ."));
    assert_eq!(table[3], "    1     2     3     4     5     6     7");
    assert!(table[4].ends_with(&"    ??".repeat(6)));
    assert!(table[12].starts_with("Under w: ") && table[13] == "Stock: 21   Moves: 1");
}

fn every_table_can_be_pasted_back() {
    for game in ["cells", "gold", "pairs", "peak", "wide"] {
        let moves = some_moves(game, 30);
        assert!(moves.len() >= 2, "{game}");
        let tables = ok(game, "play 1", &moves.join("\n"));
        assert!(tables.lines().all(|line| line.chars().count() <= 80), "{tables}");
        let records: String =
            (0..=moves.len()).map(|count| record(game, &moves[..count])).collect();
        // A table does not tell what was seen earlier in its game.
        let hints = hint(game, &ok(game, "replay", &records));
        assert_eq!(hint(game, &tables), hints, "{game}");
        assert_eq!(hint(game, &tables.replace(", deal 1", "")), hints, "{game}");
        let lines = ok(game, "play 1 --json", &moves.join("\n"));
        assert_eq!(hint(game, &lines), hint(game, &records), "{game}");

        let replayed = ok(game, "replay", &records);
        assert_eq!(ok(game, "replay", &replayed), replayed);
        if ["cells", "wide"].contains(&game) {
            assert_eq!(ok(game, "replay", &tables), replayed);
        }
    }
}

fn a_board_of_another_solver_is_read() {
    let piles = "
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C TD 8S 9C
: 9H 9S 9D TS 4S 8D 2H
: JC 5S QD QH TH QS 6H
: 5D AD JS 4H 8H 6C
: 7H QC AS";
    let rest = "\n: 7C KH AH 4D JH 8C\n: 5H 3H 3C 7S 7D TC\n";
    let start = format!("game: cells{piles} AC 2C 3D{rest}");
    assert_eq!(ok("cells", "replay", &start), ok("cells", "replay --deal pysol:1", ""));
    let board =
        format!("game: cells\nFoundations: H-0 C-2 D-0 S-0\nFreecells: 3D - - -{piles}{rest}");
    let played = "game: cells\ndeal: pysol:1\nmoves: 6-c1 6-c2 6-f1 c2-f1";
    assert_eq!(ok("cells", "replay", &board), ok("cells", "replay", played));
    let forgotten = board.replace("C-2", "C-0");
    assert!(call("cells", "replay", &forgotten).unwrap_err().contains("A♣, 2♣ are missing"));
}

fn face_down_cards_may_be_unknown() {
    let dealt = ok("wide", "deal 1", "").replace("deal: 1\n", "");
    let (above, reserve) = dealt.split_once("reserve:").unwrap();
    let (_, below) = reserve.split_once('|').unwrap();
    let seen = |unknown: usize| format!("{above}reserve:{}{below}", " ??".repeat(unknown));
    assert_eq!(hint("wide", &seen(29)), hint("wide", &dealt));
    let refusals = [
        ("solve", seen(29), "the reserve has cards that are not given"),
        ("hint", seen(28), "28 cards are said to be unknown, but 29 are not in sight"),
        ("hint", seen(29) + "moves: r-c1", "move 1 turns up a card that is not given"),
    ];
    for (command, input, expected) in refusals {
        let error = call("wide", command, &input).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

fn discarded_cards_stay_gone() {
    let played = record("pairs", &some_moves("pairs", 2));
    let position = ok("pairs", "replay", &played);
    let piles = position.split_once("stock:").unwrap().0;
    assert_eq!(hint("pairs", &format!("{piles}stock: 39 hidden")), hint("pairs", &played));
    let error = call("pairs", "hint", &format!("{piles}stock: ?")).unwrap_err();
    assert!(error.contains("discarded") && error.contains("hidden`"), "{error}");
}

fn games_of_different_types_share_one_command() {
    for game in ["juvenile", "pairs", "aces-up"] {
        assert!(ok("mixed", "list", "").contains(game));
        let deal = ok("mixed", &format!("deal {game} 1 --winnable"), "");
        let verdict = ok("mixed", "solve", &deal);
        let line = verdict.strip_prefix("winnable").unwrap();
        assert_eq!(json("mixed", "replay", &format!("{deal}moves:{line}"))["status"], "won");
    }
    assert!(call("mixed", "rules juvenil", "").unwrap_err().contains("did you mean juvenile?"));
}

fn a_name_is_listed_once_for_the_game_that_has_it() {
    let list = call("namesakes", "list aces-up --json", "").unwrap();
    let listed: Value = serde_json::from_str(&list).unwrap();
    assert_eq!((&listed["game"], &listed["kind"]), (&"aces-up".into(), &"".into()));
}
