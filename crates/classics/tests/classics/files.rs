//! Rule files, as their authors meet them.

use patience_classics::{
    Classic, ClassicGame, VariantError, playout,
    prelude::*,
    solver::{Budget, KitSolver, Solver},
};

fn mistake(text: &str) -> (usize, String) {
    match Classic::from_toml(text) {
        Err(VariantError::RuleFile { line, message }) => (line.unwrap_or(0), message),
        other => panic!("{other:?} for\n{text}"),
    }
}

#[test]
fn every_classic_printed_and_loaded_again_is_the_same_game() {
    let others = ["klondike:draw=3,passes=2", "spider:suits=2"].map(|name| name.parse().unwrap());
    for built_in in Classic::presets().chain(others) {
        let loaded = Classic::from_toml(&built_in.to_toml()).unwrap();
        assert_eq!(loaded.rules(), built_in.rules());
        for deal in ["1", "pysol:2"] {
            let deal: patience_classics::Deal = deal.parse().unwrap();
            let (mut ours, mut theirs) = (built_in.game(deal), loaded.game(deal));
            let mut turn = 0_usize;
            let line = playout(&mut ours.position().clone(), 60, |_, legal| {
                turn += 7;
                Some(legal[turn % legal.len()])
            })
            .unwrap();
            for mv in line {
                assert!(ours.position().legal_moves().eq(theirs.position().legal_moves()));
                assert_eq!(ours.play(mv).unwrap(), theirs.play(mv).unwrap(), "{built_in}");
            }
            assert_eq!(
                (ours.position().setup(), ours.scores()),
                (theirs.position().setup(), theirs.scores())
            );
            let solve = |game: &ClassicGame| {
                KitSolver::default().solve(game.position(), &Budget::default().with_nodes(2_000))
            };
            assert_eq!(solve(&ours), solve(&theirs), "{built_in}");
        }
    }
}

#[test]
fn a_file_states_only_what_differs() {
    let text = "\u{feff}title = 'Mine'\r\nlike = 'Klondike: draw=3'\r\n[tableau]\r\nspace = 'any'";
    let mine = Classic::from_rule_file("mine:passes=7", text).unwrap();
    assert_eq!((mine.to_string().as_str(), mine.kind()), ("mine:passes=7", "Klondike"));
    // `space` has been overruled, and so is no setting of this game.
    let names =
        Vec::from_iter(mine.settings().into_iter().map(|it| format!("{}={}", it.name, it.value)));
    assert_eq!(names, ["draw=3", "passes=7", "take-back=yes"]);
    for words in
        ["Any card fills a space.", "three cards at a time", "seven times", "Vegas: -52 to start"]
    {
        assert!(mine.rules().contains(words), "{}", mine.rules());
    }

    let mut game = mine.game(5);
    game.play("turn".parse().unwrap()).unwrap();
    assert_eq!(
        serde_json::from_str::<ClassicGame>(&serde_json::to_string(&game).unwrap()).unwrap(),
        game
    );
    assert_eq!(game.to_string().parse(), Ok(game));
}

#[test]
fn a_mistake_is_refused_with_its_line_its_key_and_what_would_be_right() {
    let piles = "tableau = { count = 8, dealt = 6 }\n";
    for (text, line, words) in [
        ("like = 'klondyke'", 2, "did you mean Klondike?"),
        (
            "like = 'golf'\n[tableau]\ntake = 'down'",
            4,
            "unknown key `take`, expected one of `count`",
        ),
        (
            "like = 'golf'\n[tableau]\ntakes = [\n'dwn']",
            5,
            "`takes`: unknown word `dwn`, expected one of `any`",
        ),
        ("like = 'yukon'\ntableau.space.not.on-base = 'up'", 3, "a space has no card"),
        (
            "like = 'yukon'\ntableau.takes.on-base = 'up'\ntableau.face-down = 'alternate'",
            4,
            "cannot look among alternate cards",
        ),
        ("like = 'cruel'\nstock.shuffled = true", 3, "give `passes` a number"),
        ("like = 'golf'\ntableau.count = 300", 3, "`count` needs a number from 0 to 255"),
        (
            "like = 'golf'\ntableau.dealt = 9",
            3,
            "`dealt`: the piles are dealt more cards than the decks hold",
        ),
        (
            "like = 'klondike'\n\n[tableau]\ncount = 8",
            4,
            "one for each pile. That key comes from the game that this one is `like`",
        ),
        ("like = 'spider'\nfoundations.takes = 'down-wrapping'", 3, "For other runs"),
        ("like = 'spider'\nfoundations.space = 'any'", 3, "For other runs"),
        ("like = 'canfield'\ntableau.source = 'own'", 3, "several reserves"),
        ("like = 'klondike'\ntableau.takes = ['down', 'single-card']", 3, "give `run` a fit"),
        ("like = 'canfield'\nfoundations.starts = ['C', 'D', 'H', 'S']", 2, "use `place`"),
        ("like = 'sweet-sixteen'", 2, "`like` needs a game that has a rule file"),
        ("like = 'klondike'\nstock.on-tap.turn = [3, 2]", 3, "`passes` must be as many as"),
        ("like = 'klondike'\nstock.rows = 2", 3, "belongs on a tap that deals rows"),
        ("like = 'spider'\nstock.deal-when = 'king'", 3, "looks at no card"),
        ("like = 'yukon'\ntableau.space.run.run = 'down'", 3, "can only compare a card"),
        ("like = 'yukon'\ndeal = [{ split-at = 'K' }]", 3, "`split-at` needs"),
        ("like = 'yukon'\nwin.when-in-runs.cards = 4", 3, "needs `built`"),
        ("like = 'golf'\ntableau.space = 'down'", 3, "a space has none"),
        ("like = 'golf'\n[when.wrap.maybe]", 3, "`wrap` is no or yes, not `maybe`"),
        (
            "like = 'golf'\ntableau.dealt = 'deep'\nsettings.deep = { from = 1, to = 9 }",
            3,
            "with deep=9",
        ),
        ("like = 'golf'\nabout = \"\\u001b[2J\"", 3, "`about` holds the control character U+001B"),
        ("like = 'golf'\ndecks = ", 3, "this is not TOML"),
        (
            &format!(
                "{piles}deal = [{{ take-out = 'A' }}, {{ to-foundations = 4 }}]\nfoundations = [{{ count = 4 }}, {{ count = 4, space = 'king' }}]"
            ),
            3,
            "use `place`",
        ),
        (
            &format!(
                "{piles}reserves.dealt = 4\ndeal = [{{ rounds = 'reserve' }}, {{ sink = 'K' }}]"
            ),
            4,
            "deal those first",
        ),
        (
            &format!("{piles}[stock]\n[reserves]\nspace = 'any'\nlift = 'run'\nrun = 'down'"),
            6,
            "never hold a run",
        ),
    ] {
        let (found, message) = mistake(&format!("title = 'Mine'\n{text}"));
        assert!(found == line && message.contains(words), "line {found}: {message}, for\n{text}");
    }
    assert!(mistake("like = 'golf'").1.contains("needs a `title`"));
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert!(mistake(&format!("title = 'x'\n#{}", "x".repeat(64 << 10))).1.contains("64 KiB"));
    for depth in [20, 30_000] {
        let nested = format!("title = 'x'\ndeal = {}{}", "[".repeat(depth), "]".repeat(depth));
        assert_eq!(mistake(&nested).0, 2);
    }
    let long_fit = format!("title = 'x'\nlike = 'golf'\nwaste.takes = [{}]", "'up',".repeat(30));
    assert!(mistake(&long_fit).1.contains("too many parts"));
}

#[test]
fn the_memory_of_a_file_is_given_back() {
    let used = allocation_counter::measure(|| {
        for number in 0..200 {
            Classic::from_toml(&format!("title = 'Game {number}'\nlike = 'klondike'"))
                .unwrap()
                .deal(1);
        }
    });
    assert!(used.bytes_current == 0 && used.bytes_max < 1 << 20, "{used:?}");
}

#[test]
fn the_guides_files_load_and_obey_the_laws() {
    use patience_laws::{Law, Laws, proptest::strategy::Just};

    let blocks = include_str!("../../../../docs/write-a-game.md").split("```");
    let files = Vec::from_iter(
        blocks.filter_map(|it| it.strip_prefix("toml\n")).filter(|it| it.starts_with("title")),
    );
    let names =
        Vec::from_iter(files.iter().map(|text| Classic::from_toml(text).unwrap().to_string()));
    assert_eq!(names, ["thumb-and-pouch", "six-off"]);
    for text in files {
        let laws = Laws::new(Just(Classic::from_toml(text).unwrap())).with_cases(8);
        let laws = laws.with_solver(patience_classics::solver::KitSolver::default);
        laws.with_law(Law::SomeGameIsWon).check().unwrap();
    }
}

#[test]
fn a_covered_card_cannot_be_built_on() {
    let text = "title = 'Bricks'\n[tableau]\nshape.pyramid = 7\ntakes = 'any'\n[foundations]\ncount = 4\n[stock]";
    let mut position = Classic::from_toml(text).unwrap().deal(1);
    assert_eq!(position.play("28-1".parse().unwrap()).unwrap_err().code(), "covered");
    position.play("28-27".parse().unwrap()).unwrap();
}
