//! Random rule files. Each starts as one of the sorts of game that the pruning rules were made for, and
//! then has a few of its keys changed, to any part of the kit.

use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

use super::Rng;
use crate::{Color, Files, Fit, PileId, Solitaire, Win, model::ruleset::Ruleset};

const ALTERNATE: &str = "'down-in-alternate-colors'";
const USUAL_BUILDS: &[&str] = &[ALTERNATE, ALTERNATE, "'down'", "'down-in-suit'"];
const BUILDS: &[&str] = &[
    ALTERNATE,
    "'down'",
    "'down-in-suit'",
    "'any'",
    "'nothing'",
    "'up'",
    "'same-rank'",
    "'same-suit'",
    "'one-rank-either-way'",
    "'outranked'",
    "'chosen-way'",
    "{ sum = 24 }",
    "{ down-by = 2 }",
    "['down', 'other-suit']",
    "['down-wrapping', 'same-color']",
    "['down', { comes-from = 'waste' }]",
    "['down', { not.on = 'K' }]",
    "['down', 'whole-pile']",
    "['down', 'touching']",
    "['down', { back = 1 }]",
    "{ among-previous = 'same-rank' }",
    "['down', { ahead = 1 }]",
    "['down', 'single-card']",
    "['down', { run = 'same-suit' }]",
    "['down', { not.on = 'hearts' }]",
    "['one-rank-either-way', { not.at-depth.2 = 'same-rank' }]",
    "['down', { on-base = 'same-color' }]",
];
const SPACES: &[&str] = &[
    "'king'",
    "'any'",
    "'nothing'",
    "'base-rank'",
    "'below-base-rank'",
    "{ suit = 'spades' }",
    "{ comes-from = 'waste' }",
    "{ comes-from = 'tableau' }",
    "{ empty = 'stock' }",
    "'single-card'",
    "{ before-neighbor = 'down' }",
    "{ any-of = ['first-in-row', { after-neighbor = 'up' }] }",
];
const CONDITIONS: &[&str] = &[
    "{ not = 'whole-pile' }",
    "{ empty = 'waste' }",
    "{ at-most.stock = 2 }",
    "{ has-a-space = 'tableau' }",
    "{ at-most.tableau = 4 }",
    "{ any-of = [{ run = 'same-suit' }, { run = 'same-rank' }] }",
];
const TAPS: &[&str] = &[
    "on-tap = 'deal-a-row'",
    "on-tap = { deal-to = 'reserve' }",
    "on-tap = 'deal-a-row'; rows = 2",
    "on-tap = 'deal-a-row'; deal-when = 'onto-a-space'",
    "on-tap = 'deal-a-row'; deal-when = { not = 'onto-a-space' }",
    "on-tap = 'deal-a-row'; passes = 0",
    "on-tap = 'deal-a-row'; passes = 2; last-pile-first = true",
    "on-tap = 'deal-a-row'; passes = 2; shuffled = true",
    "on-tap = { deal-to = 'reserve' }; passes = 0",
    "on-tap = { turn = [3, 2, 1] }",
    "on-tap = { turn = [1, 2] }",
    "on-tap = 'close-up'",
    "on-tap = { gather = 2 }",
    "on-tap = { gather = 3 }; passes = 2",
    "on-tap = { gather = 2 }; passes = 3; shuffled = true",
    "on-tap = 'rotate'",
    "on-tap = 'gather-the-rest'; passes = 2",
    "on-tap = 'scatter-the-rest'; passes = 2; shuffled = true",
];
const WINS: &[&str] = &[
    "'all-played'",
    "'when-in-order'",
    "{ when-empty = 'tableau' }",
    "{ when-empty = ['stock', 'waste'] }",
    "{ when-empty = ['tableau', 'waste'] }",
    "{ when-empty = ['tableau', 'discard'] }",
    "{ when-empty = ['stock', 'foundation'] }",
    "{ when-down-to = 1 }",
    "{ when-left = 2 }",
    "{ when-in-runs = { cards = 2, built = 'down' } }",
    "{ when-in-runs = { cards = 3, built = 'any' } }",
];

/// Fits that no file can have.
const CLOSURES: &[Fit] = &[
    Fit::when("be lower and of another suit", |card, under| {
        card.rank() < under.rank() && card.suit() != under.suit()
    }),
    Fit::when_table("be near the card under the top", |card, to, table| {
        let under = table.shown(to).iter().rev().nth(1);
        under.is_none_or(|under| under.rank().value().abs_diff(card.rank().value()) == 1)
    }),
    Fit::when_table("go to a first pile", |_, to, _| to.index == 0),
    Fit::when_table("go on an odd number of cards", |_, to, table| table.height(to) % 2 == 1),
];

/// A table of a file: its name, and its keys with their values.
#[derive(Clone)]
struct Keys(&'static str, BTreeMap<String, String>);

fn keys(name: &'static str, text: &str) -> Keys {
    Keys(name, BTreeMap::new()).with(text)
}

impl Keys {
    /// Sets some keys, with semicolons between them.
    fn with(mut self, text: &str) -> Keys {
        let pairs = text.split("; ").filter_map(|pair| pair.split_once(" = "));
        self.1.extend(pairs.map(|(key, value)| (key.into(), value.into())));
        self
    }
}

/// The top of the file comes first, then the tableau, and the stock last.
fn load(file: &[Keys]) -> Option<Solitaire<Files>> {
    let mut text = String::new();
    for Keys(name, keys) in file {
        text += &if name.is_empty() { String::new() } else { format!("[[{name}]]\n") };
        text.extend(keys.iter().map(|(key, value)| format!("{key} = {value}\n")));
    }
    Solitaire::from_toml(&text).ok()
}

pub(super) fn draw(rng: &mut Rng) -> Solitaire<Files> {
    let mut file = sort_of_game(rng);
    let mut game = load(&file).expect("each sort of game is right");
    for _ in 0..rng.pick(&[0, 1, 1, 1, 2, 2, 3, 5]) {
        // A change that is a mistake is drawn again, a few times.
        let is_right = |changed: Vec<Keys>| Some((load(&changed)?, changed));
        if let Some((its_game, changed)) = (0..4).find_map(|_| is_right(change(file.clone(), rng)))
        {
            game = its_game;
            file = changed;
        }
    }
    // A closure on a pile that keeps its cards is the one way for a rule to see a buried card.
    let builds_on_the_waste = game.plan.waste.filter(|&waste| game.plan.takers.has(waste));
    match builds_on_the_waste.map(|waste| game.plan.pile(waste).group) {
        Some(waste) if rng.one_in(3) => {
            changed(&game, |rules| rules.groups.to_mut()[waste].takes = CLOSURES[1])
        }
        _ if rng.one_in(8) => changed(&game, |rules| add_a_closure(rules, rng)),
        _ => game,
    }
}

/// Klondike's sort, with one change to a pile other than the tableau. The proofs are about the tableau,
/// so this is where one is likeliest to overlook something.
pub(super) fn draw_a_near_miss(rng: &mut Rng) -> Solitaire<Files> {
    let (build, space, count) =
        (rng.pick(USUAL_BUILDS), rng.pick(&SPACES[..3]), rng.pick(&[1, 1, 2, 3]));
    let lift = rng.pick(&["top", "run", "run"]);
    let tableau = keys(
        "tableau",
        &format!("count = {count}; takes = {build}; space = {space}; lift = '{lift}'"),
    );
    let runs = format!("lift = 'run'; run = {}", rng.pick(&[build, "'any'"]));
    let takes = format!("takes = {build}");
    let change = rng.pick(&[&runs, &runs, &takes, "space = 'any'"]);
    let turn = format!("on-tap = {{ turn = {} }}; passes = 0", rng.pick(&[1, 2, 3, 3]));
    let (name, tap) = if rng.one_in(3) { ("reserves", "") } else { ("waste", &*turn) };
    let other = keys(name, "dealt = 2").with(change);
    let file = [
        keys("", "title = 'Drawn'"),
        tableau,
        keys("foundations", "count = 4"),
        other,
        keys("stock", tap),
    ];
    load(&file).expect("a near miss is right")
}

fn sort_of_game(rng: &mut Rng) -> Vec<Keys> {
    let (build, space) = (rng.pick(USUAL_BUILDS), rng.pick(&SPACES[..3]));
    let top = keys("", "title = 'Drawn'");
    let tableau = keys("tableau", &format!("count = {}; dealt = 3", rng.pick(&[1, 2, 2, 3, 3, 4])));
    let built = tableau.clone().with(&format!("takes = {build}; space = {space}; lift = 'run'"));
    let foundations =
        keys("foundations", rng.pick(&["count = 4", "count = 4", "count = 4; lift = 'top'"]));
    let (draw, passes) = (rng.pick(&[1, 1, 2, 3, 3]), rng.pick(&[0, 0, 0, 0, 1, 2]));
    let (waste, still) = (keys("waste", ""), keys("stock", ""));
    let stock = keys("stock", &format!("on-tap = {{ turn = {draw} }}; passes = {passes}"));
    match rng.below(19) {
        0..=4 | 13 | 14 => vec![top, built, foundations, waste, stock],
        5 => vec![top, built, keys("reserves", "count = 2; dealt = 3"), foundations, still],
        6 => vec![
            top,
            built.with("as-room-allows = true"),
            keys("cells", "count = 1"),
            foundations,
            still,
        ],
        7 => vec![top, built, foundations, still.with(TAPS[0])],
        8 | 9 => {
            let waste = waste.with("takes = 'one-rank-either-way'; lift = 'nothing'");
            let top = top.with("win = { when-empty = 'tableau' }");
            vec![top, tableau.with("count = 3"), waste, still.with("on-tap = { turn = 1 }")]
        }
        10 => {
            vec![top, tableau, waste, keys("discard", "pairs = 'same-rank'; takes = 'king'"), stock]
        }
        11 => {
            let (passes, is_open) = (rng.below(4), rng.one_in(2));
            let stock = still
                .with(&format!("on-tap = {{ turn = 1 }}; passes = {passes}; open = {is_open}"));
            vec![
                top,
                tableau,
                waste,
                keys("discard", "pairs = { sum = 25 }; takes = { rank = 'J' }"),
                stock,
            ]
        }
        12 => {
            let facing = rng.pick(&["face-down = true", "face-down = 'alternate'; dealt = 4"]);
            vec![top, built.with("run = 'any'").with(facing), foundations, still]
        }
        15 | 16 => {
            let among = "{ among-previous = 'same-rank' }";
            let foundations = match rng.below(3) {
                0 => format!("count = 4; space = {among}; takes = ['same-suit', {among}]"),
                1 => format!("count = 3; space = 'base-rank'; takes = ['same-color', {among}]"),
                _ => "count = 2; space = 'any'; takes = 'one-rank-either-way'".into(),
            };
            vec![top, tableau, keys("foundations", &foundations), waste, stock]
        }
        17 => {
            let top = top.with(rng.pick(&["win = { when-down-to = 1 }", "win = 'all-played'"]));
            let discard = rng.pick(&["takes = 'outranked'", "pairs = 'same-rank'; takes = 'king'"]);
            let tableau = tableau.with(&format!("space = {space}"));
            vec![top, tableau, keys("discard", discard), still.with(TAPS[0])]
        }
        _ => {
            let suits = format!(
                "count = 4; whole-suits = true; automatic = true; at-a-time = {}",
                rng.pick(&[3, 13])
            );
            let tableau = built
                .with(&format!("takes = 'down'; run = {}", rng.pick(&["'down-in-suit'", "'any'"])));
            vec![
                top,
                tableau,
                keys("foundations", &suits),
                still.with(TAPS[0]).with("unless-there-is-a-space = true"),
            ]
        }
    }
}

fn change(mut file: Vec<Keys>, rng: &mut Rng) -> Vec<Keys> {
    let (any, last) = (1 + rng.below(file.len() - 2), file.len() - 1);
    let (build, space, condition) = (rng.pick(BUILDS), rng.pick(SPACES), rng.pick(CONDITIONS));
    let own_build = file[1].1.get("takes").cloned().unwrap_or("'down'".into());
    let run = format!("lift = 'run'; run = {}", rng.pick(&[build, &own_build, "'any'"]));
    let foundations = file.iter().position(|it| it.0 == "foundations").unwrap_or(any);
    let (place, text) = match rng.below(32) {
        0 | 1 => (any, format!("takes = {build}")),
        2 => (any, format!("takes = {own_build}")),
        3 | 4 => (any, format!("space = {space}")),
        5..=7 => (any, run),
        8 => (
            any,
            format!(
                "{run}; {}",
                rng.pick(&[
                    "as-room-allows = true",
                    "top-or-whole = true",
                    "in-pieces = 'same-suit'"
                ])
            ),
        ),
        9 | 29 => (1, rng.pick(&["face-down = true", "face-down = 'alternate'; dealt = 4"]).into()),
        10 => (
            any,
            rng.pick(&["at-a-time = 1", "at-a-time = 2", "at-a-time = 'any'", "automatic = true"])
                .into(),
        ),
        11 | 12 => (
            any,
            format!(
                "refilled-from = {}",
                rng.pick(&[
                    "'stock'",
                    "'waste'",
                    "'reserve'",
                    "['waste', 'stock']",
                    "'reserve'; source = 'own'",
                    "'reserve'; source = 'tallest'"
                ])
            ),
        ),
        13 | 14 => {
            let takes = rng.pick(&["takes = 'outranked'", "takes = 'king'"]);
            let others = [
                keys("cells", "count = 2"),
                keys("reserves", "count = 2; dealt = 3"),
                keys("reserves", "dealt = 3; face-down = 'until-the-last'"),
                keys("reserves", &format!("dealt = 3; {run}")),
                keys("tableau", &format!("count = 1; takes = {build}; space = {space}")),
                keys("foundations", &format!("count = 2; takes = {build}; space = {space}")),
                keys("discard", takes),
                keys("discard", &format!("{takes}; pairs = {build}")),
                keys("discard", "sets = [['J', 'Q', 'K']]"),
            ];
            file.insert(last, others[rng.below(others.len())].clone());
            return file;
        }
        15 => (
            1,
            rng.pick(&["count = 3; shape = { pyramid = 2 }", "count = 4; shape = { grid = 2 }"])
                .into(),
        ),
        16 => (last, "open = true".into()),
        17 | 18 => {
            let tap = rng.pick(TAPS);
            file[last] = keys("stock", tap);
            // The positions that are drawn take no notice of the deal.
            (
                1,
                if ["deal", "close", "turn"].iter().any(|word| tap.contains(word)) {
                    ""
                } else {
                    "dealt = 'all'"
                }
                .into(),
            )
        }
        19 => (
            last,
            rng.pick(&[&format!("tap-when = {condition}"), "unless-there-is-a-space = true"])
                .into(),
        ),
        20 => (0, format!("win = {}", rng.pick(WINS))),
        21 | 22 => {
            if file[foundations].0 == "foundations" {
                file[foundations] = file[foundations].clone().with("count = 8");
            }
            (0, "decks = 2".into())
        }
        23 => (0, rng.pick(&["suits = ['spades']", "suits = ['spades', 'hearts']"]).into()),
        24 => (1, format!("takes = {build}; lift = 'run'; run = {build}")),
        25 => (foundations, "space = 'base-rank'; takes = ['up-wrapping', 'same-suit']".into()),
        26 => (
            any,
            rng.pick(&[
                "holds = 2",
                "holds = 3",
                "holds = 12",
                "starts = ['K', 'QH']",
                "starts = ['spades', 'hearts']",
            ])
            .into(),
        ),
        27 => {
            (any, format!("{} = {condition}", rng.pick(&["lift-when", "lift-when", "refill-when"])))
        }
        28 => (
            any,
            rng.pick(&[
                "closes-up = true",
                "replaces = true",
                "fetches = 'tableau'",
                "gives-the-base = true",
            ])
            .into(),
        ),
        _ => {
            ["run", "as-room-allows", "top-or-whole", "in-pieces"]
                .iter()
                .for_each(|&key| drop(file[any].1.remove(key)));
            (any, rng.pick(&["lift = 'nothing'", "lift = 'top'", "lift = 'top'; draws = 1"]).into())
        }
    };
    file[place] = file[place].clone().with(&text);
    file
}

fn changed(game: &Solitaire<Files>, change: impl FnOnce(&mut Ruleset)) -> Solitaire<Files> {
    let mut rules = game.plan.rules.clone();
    change(&mut rules);
    Solitaire::new((rules, game.plan.label.clone()))
}

/// Adds a rule that only Rust can say.
fn add_a_closure(rules: &mut Ruleset, rng: &mut Rng) {
    let place = rng.below(rules.groups.len());
    let group = &mut rules.groups.to_mut()[place];
    match rng.below(6) {
        0 => {
            group.lift = group
                .lift
                .only_if("lift from an odd pile", |pile, _, table| table.height(pile) % 2 == 1)
        }
        1 => {
            group.tap = group.tap.only_if("wait for a red top", |table| {
                table.top(PileId::tableau(0)).is_none_or(|top| top.color() == Color::Red)
            })
        }
        2 => rules.win = Win::when(|table| table.height(PileId::tableau(0)) == 0),
        _ if group.takes_cards() => group.takes = rng.pick(CLOSURES),
        _ => {}
    }
}
