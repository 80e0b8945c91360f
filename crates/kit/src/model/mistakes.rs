//! The validator: it finds rules that cannot work, or that say something to no effect.
//!
//! It is all `const`, so that a mistake in Rust stops the build. A file is checked as it is loaded.

use patience_rules::PileKind;

use super::{
    MAX_PILES,
    card_set::CardSet,
    dealing::{Act, Dealing, Manner, Until},
    fit::{Fit, Joint, Test, Tree},
    lift::Reach,
    piles::{Dealt, Facing, Piles, Source},
    ruleset::{PySolDeal, Ruleset, slice},
    shape::Shape,
    tap::{Effect, Layout, Redeals, Tap},
    win::Goal,
};

const MAX_GROUPS: usize = 16;
/// The furthest row or column that a pile may lie in.
const MAX_PLACE: u8 = 32;

pub(crate) struct Mistake {
    /// The group at fault, if one is, by its place in the list.
    pub group: Option<usize>,
    /// The key of a file that is at fault.
    pub key: &'static str,
    pub message: &'static str,
}

type Checked = Result<(), Mistake>;

/// Gives up with a key and a message, unless something holds.
macro_rules! require {
    ($holds:expr, $key:expr, $message:expr) => {
        if !$holds {
            return Err(Mistake { group: None, key: $key, message: $message });
        }
    };
}

/// `?`, which a constant cannot use.
macro_rules! check {
    ($checked:expr) => {
        if let Err(mistake) = $checked {
            return Err(mistake);
        }
    };
}

/// Whether some part of a fit matches a pattern.
macro_rules! has_a_part {
    ($fit:expr, $pattern:pat) => {{
        let mut tests = $fit.tree().0;
        loop {
            match tests {
                [] => break false,
                [$pattern, ..] => break true,
                [_, rest @ ..] => tests = rest,
            }
        }
    }};
}

/// Finds the first mistake.
pub(crate) const fn check(rules: &Ruleset) -> Checked {
    use PileKind::*;

    let groups = slice(&rules.groups);
    require!(matches!(rules.decks, 1 | 2), "decks", "`decks` must be 1 or 2");
    let suits = slice(&rules.suits).len();
    require!(matches!(suits, 1 | 2 | 4), "suits", "`suits` must list one, two or four suits");
    require!(lists_ranks_once(rules), "ranks", "`ranks` must list some ranks, each of them once");
    require!(groups.len() <= MAX_GROUPS, "title", "a game has at most 16 groups of piles");
    let (mut group, mut piles) = (0, 0);
    while group < groups.len() {
        piles += groups[group].count as usize;
        if let Err(mistake) = in_a_group(rules, &groups[group], piles) {
            return Err(Mistake { group: Some(group), ..mistake });
        }
        group += 1;
    }
    require!(piles > 0, "title", "the game has no piles: add some, such as a tableau");
    if let PySolDeal::Other(steps) = &rules.pysol_deal {
        check!(in_the_deal(rules, slice(steps), "pysol-deal"));
    }
    check!(in_the_deal(rules, slice(&rules.deal), "deal"));
    match rules.win.0 {
        Goal::Empty(kinds) => {
            require!(
                kinds.len() > 0 && !kinds.is_cut(),
                "win",
                "`win` must list some kinds of pile"
            );
        }
        Goal::InOrder => {
            require!(rules.count(Tableau) > 0, "win", "a win in order needs numbered piles");
        }
        Goal::InRuns(cards, fit) => {
            require!(
                rules.count(Tableau) > 0 && cards > 0,
                "win",
                "a win in runs needs numbered piles, and some cards in a run"
            );
            check!(in_a_fit(rules, &Fit::run(fit), "win"));
        }
        _ => {}
    }
    Ok(())
}

const fn lists_ranks_once(rules: &Ruleset) -> bool {
    let (mut ranks, mut cards) = (slice(&rules.ranks), CardSet::NONE);
    while let [rank, rest @ ..] = ranks {
        cards = cards.or(CardSet::of_value(rank.value()));
        ranks = rest;
    }
    cards.len() > 0 && cards.len() as usize == 4 * slice(&rules.ranks).len()
}

/// `piles` counts the piles of this group and of those before it.
const fn in_a_group(rules: &Ruleset, group: &Piles, piles: usize) -> Checked {
    let is_single = matches!(group.kind, PileKind::Stock | PileKind::Waste | PileKind::Discard);
    require!(piles <= MAX_PILES, "count", "a game has at most 64 piles");
    require!(
        !is_single || rules.count(group.kind) <= 1,
        "count",
        "a game has at most one stock, one waste and one discard"
    );
    check!(in_the_fits(rules, group));
    check!(in_the_shape(group));
    check!(in_the_facing(rules, group));
    check!(in_the_cards_taken(rules, group));
    check!(in_the_lift(rules, group));
    check!(in_the_refill(rules, group));
    in_the_tap(rules, group)
}

const fn in_the_fits(rules: &Ruleset, group: &Piles) -> Checked {
    if let Reach::Run(fit) = &group.lift.reach {
        check!(in_a_fit(rules, fit, "lift"));
        require!(
            !counts_moved_cards(fit),
            "run",
            "`single-card` and `run` say nothing of two cards in a run: give `run` a fit without them"
        );
    }
    if let Some(fit) = &group.lift.pieces {
        check!(in_a_fit(rules, fit, "in-pieces"));
        require!(
            !counts_moved_cards(fit),
            "in-pieces",
            "`in-pieces` compares two cards, so it cannot have `single-card` or `run`"
        );
    }
    check!(in_a_fit(rules, &group.takes, "takes"));
    check!(in_a_fit(rules, &group.space, "space"));
    check!(in_a_fit(rules, &group.pairs, "pairs"));
    check!(in_a_fit(rules, &group.lift.when, "lift-when"));
    check!(in_a_fit(rules, &group.refill_when, "refill-when"));
    check!(in_a_fit(rules, &group.tap.when, "tap-when"));
    check!(in_a_fit(rules, &group.tap.onto, "deal-when"));
    require!(
        group.space.is_nothing() || group.space.tree().candidates(None).len() > 0,
        "space",
        "`space` compares with the card under it, but a space has none: name a rank, or any card"
    );
    require!(
        !has_a_part!(group.space, Test::Join(Joint::AtDepth(_) | Joint::OnBase, _)),
        "space",
        "`at-depth` and `on-base` look into the pile, but a space has no card: they belong in `takes`"
    );
    Ok(())
}

const fn counts_moved_cards(fit: &Fit) -> bool {
    has_a_part!(fit, Test::SingleCard | Test::Join(Joint::Run, _))
}

const fn looks_under_a_top(fit: &Fit) -> bool {
    has_a_part!(fit, Test::Join(Joint::AtDepth(_) | Joint::OnBase | Joint::AmongPrevious, _))
}

const fn in_a_fit(rules: &Ruleset, fit: &Fit, key: &'static str) -> Checked {
    require!(
        !fit.0.is_cut(),
        key,
        "a fit has too many parts: of its words, tables and lists, 20 are allowed"
    );
    let mut tests = fit.tree().0;
    while let [test, rest @ ..] = tests {
        match test {
            Test::Step { by, .. } => require!(*by != 0, key, "a step must be from 1 to 12 ranks"),
            Test::Join(Joint::Run, parts) => require!(
                Tree(rest.split_at(*parts).0).is_plain(),
                key,
                "the fit of a run can only compare a card with the one under it"
            ),
            Test::Join(Joint::AtDepth(0), _) => require!(false, key, "the top card has depth 1"),
            Test::AtMost(kind, _) | Test::HasASpace(kind) => {
                require!(rules.count(*kind) > 0, key, "it names a pile that the game lacks");
            }
            _ => {}
        }
        tests = rest;
    }
    Ok(())
}

const fn in_the_shape(group: &Piles) -> Checked {
    let count = group.count as usize;
    match &group.shape {
        Shape::Grid(columns) => {
            require!(*columns > 0, "shape", "a `grid` needs at least one column")
        }
        Shape::Cross => require!(count % 4 < 2, "count", "a cross has 4, 5, 8, 9, … piles"),
        Shape::Places(points) | Shape::Overlapping(points) => {
            require!(
                points.len() == count,
                "count",
                "`count` must match the places that are listed"
            );
            let mut points = points.as_slice();
            while let [[row, edge], rest @ ..] = points {
                require!(
                    *row < MAX_PLACE && *edge < 2 * MAX_PLACE,
                    "shape",
                    "a table has at most 32 rows and columns"
                );
                points = rest;
            }
        }
        _ => {}
    }
    require!(
        matches!(group.at, None | Some([1..=MAX_PLACE, 1..=MAX_PLACE])),
        "at",
        "`at` needs a row and a column from 1 to 32"
    );
    let row = if let Shape::Grid(columns) = group.shape { columns as usize } else { count };
    if let Dealt::Each(cards) = &group.dealt {
        let is_right = cards.len() > 0 && (cards.len() == count || cards.len() == row);
        require!(is_right, "dealt", "`dealt` needs one number, or one for each pile");
    }
    if let Facing::Each(cards) = &group.facing {
        let is_right = cards.len() > 0 && cards.len() == count;
        require!(is_right, "face-down", "`face-down` needs one number for each pile");
    }
    Ok(())
}

/// The most cards that any pile of the group is dealt.
const fn tallest(group: &Piles) -> usize {
    let (mut place, mut most) = (0, 0);
    while place < group.count as usize {
        match group.dealt_to(place) {
            Some(cards) if cards > most => most = cards,
            Some(_) => {}
            None => return usize::MAX,
        }
        place += 1;
    }
    most
}

const fn in_the_facing(rules: &Ruleset, group: &Piles) -> Checked {
    const KEY: &str = "face-down";
    match (group.kind, &group.facing) {
        (PileKind::Stock | PileKind::Discard, facing) => {
            let is_open = matches!((group.kind, facing), (PileKind::Stock, Facing::TopUp))
                && matches!(group.lift.reach, Reach::Top);
            require!(tallest(group) == 0, "dealt", "the stock and the discard cannot be dealt to");
            require!(
                is_open || !group.gives_cards(),
                "lift",
                "no card is lifted from the discard, or from a stock that is not `open`"
            );
            require!(
                matches!(facing, Facing::Usual | Facing::TopUp),
                KEY,
                "the stock and the discard lie face down already"
            );
            return Ok(());
        }
        (_, Facing::Usual) => return Ok(()),
        (PileKind::Waste, _) => require!(false, KEY, "the waste lies face up"),
        (_, Facing::Each(cards)) => {
            let (mut place, mut hides_a_card) = (0, false);
            while place < group.count as usize {
                let hidden = cards.cycled(place) as usize;
                let shows_its_top =
                    !matches!(group.dealt_to(place), Some(dealt) if dealt <= hidden);
                require!(
                    hidden == 0 || shows_its_top,
                    KEY,
                    "`face-down` must leave each pile's top face up"
                );
                hides_a_card |= hidden > 0;
                place += 1;
            }
            require!(hides_a_card, KEY, "`face-down` has no effect, as it hides no card");
        }
        (_, Facing::Alternate) => {
            require!(
                tallest(group) > 1 && !group.overlaps(),
                KEY,
                "alternate cards lie face down only in piles of several cards that do not overlap"
            );
            require!(
                !looks_under_a_top(&group.takes)
                    && !looks_under_a_top(&group.space)
                    && !looks_under_a_top(&group.lift.when),
                KEY,
                "`at-depth`, `on-base` and `among-previous` cannot look among alternate cards"
            );
        }
        (_, Facing::TopUp) => require!(
            tallest(group) > 1 || (group.overlaps() && group.count > 1),
            KEY,
            "`face-down` has no effect, as no card of these piles is covered"
        ),
        (_, Facing::LastUp | Facing::AllDown) => require!(
            !group.takes_cards()
                && !group.is_refilled()
                && !group.overlaps()
                && !rules.feeds(group.kind),
            KEY,
            "piles whose top cards lie face down can neither overlap nor take cards"
        ),
    }
    let tap = rules.stock_tap();
    let is_gathered =
        rules.feeds(group.kind) && (tap.gathers() || matches!(tap.effect, Effect::CloseUp));
    require!(
        !is_gathered && !group.closes_up,
        KEY,
        "piles that are gathered or closed up lie face up"
    );
    Ok(())
}

const fn in_the_cards_taken(rules: &Ruleset, group: &Piles) -> Checked {
    use PileKind::*;

    let is_discard = matches!(group.kind, Discard);
    require!(
        !matches!(group.kind, Stock) || !group.takes_cards(),
        "takes",
        "the stock cannot take cards"
    );
    require!(
        !is_discard || group.space.is_nothing(),
        "space",
        "say what the discard takes with `takes`"
    );
    require!(is_discard || group.pairs.is_nothing(), "pairs", "`pairs` belongs on the discard");
    require!(is_discard || group.sets.len() == 0, "sets", "`sets` belongs on the discard");
    require!(!group.sets.is_cut(), "sets", "there are at most 13 `sets`");
    let mut sets = group.sets.as_slice();
    while let [set, rest @ ..] = sets {
        require!(set.len() >= 2 && !set.is_cut(), "sets", "a set has from two to six ranks");
        sets = rest;
    }
    require!(
        !matches!(group.at_a_time, Some(0)),
        "at-a-time",
        "`at-a-time` needs at least one card"
    );
    require!(!group.starts.is_cut(), "starts", "`starts` lists at most 16 cards");
    require!(
        group.holds.is_none() || (group.takes_cards() && !is_discard),
        "holds",
        "`holds` belongs on piles that take cards and keep them on the table"
    );
    require!(
        !group.is_automatic
            || (matches!(group.kind, Discard | Foundation)
                && group.takes_cards()
                && !group.gives_cards()),
        "automatic",
        "`automatic` belongs on a discard or on foundations, which take cards and give none back"
    );
    require!(
        !group.replaces || (rules.count(Discard) > 0 && !is_discard && !group.takes.is_nothing()),
        "replaces",
        "`replaces` belongs on piles that take cards, in a game with a discard"
    );
    if let Some(kind) = group.fetches {
        require!(
            rules.count(Waste) > 0
                && matches!(group.kind, Foundation)
                && !group.gives_cards()
                && matches!(kind, Tableau | Reserve)
                && rules.count(kind) >= rules.count(Foundation),
            "fetches",
            "`fetches` belongs on foundations that give nothing back, and needs a waste, and a numbered pile or a reserve for each"
        );
    }
    Ok(())
}

const fn in_the_lift(rules: &Ruleset, group: &Piles) -> Checked {
    let lift = &group.lift;
    let lifts_runs = matches!(lift.reach, Reach::Run(_));
    require!(
        lifts_runs || (lift.pieces.is_none() && !lift.is_top_or_whole),
        "lift",
        "`in-pieces` and `top-or-whole` belong on a lift of runs"
    );
    let grows = !group.takes.is_nothing()
        || (group.takes_cards() && !matches!(group.at_a_time, Some(1)))
        || rules.feeds(group.kind);
    require!(
        !lifts_runs || group.count == 0 || grows || tallest(group) > 1,
        "lift",
        "these piles never hold a run to lift: deal them more, or let them take several cards at a time"
    );
    require!(
        group.draws == 0
            || (matches!(lift.reach, Reach::Top) && matches!(group.facing, Facing::Usual)),
        "draws",
        "`draws` belongs on face-up piles that give one card at a time"
    );
    require!(
        !group.gives_the_base || (group.gives_cards() && rules.count(PileKind::Foundation) > 0),
        "gives-the-base",
        "`gives-the-base` belongs on piles that give cards, in a game with foundations"
    );
    Ok(())
}

const fn in_the_refill(rules: &Ruleset, group: &Piles) -> Checked {
    use PileKind::*;

    const KEY: &str = "refilled-from";
    require!(!group.refill.is_cut(), KEY, "`refilled-from` lists at most three piles");
    require!(
        group.is_refilled() || group.refill_when.is_any(),
        "refill-when",
        "`refill-when` needs `refilled-from`"
    );
    require!(
        !matches!(group.source, Source::Own) || rules.count(Reserve) <= group.count as usize,
        "source",
        "`source = \"own\"` needs at least as many piles as reserves"
    );
    let mut kinds = group.refill.as_slice();
    require!(
        matches!(group.source, Source::First)
            || (matches!(kinds, [Reserve, ..])
                && !matches!(group.kind, Reserve)
                && has_several_plain_reserves(rules)),
        "source",
        "`source` needs `refilled-from` to start with the reserve, and one group of several reserves that are not refilled"
    );
    while let [kind, rest @ ..] = kinds {
        require!(
            !matches!(group.kind, Stock | Discard),
            KEY,
            "the stock and the discard cannot be refilled"
        );
        require!(
            matches!(kind, Stock | Waste | Reserve),
            KEY,
            "`refilled-from` needs the stock, the waste or a reserve"
        );
        let Some(source) = rules.first(*kind) else {
            require!(false, KEY, "`refilled-from` names a pile that the game lacks");
            break;
        };
        require!(
            matches!(source.refill.as_slice(), [] | [Stock]) && !source.closes_up,
            KEY,
            "a pile that refills others can itself be refilled only from the stock"
        );
        kinds = rest;
    }
    Ok(())
}

const fn has_several_plain_reserves(rules: &Ruleset) -> bool {
    let reserves = rules.count(PileKind::Reserve);
    matches!(rules.first(PileKind::Reserve), Some(first) if reserves > 1 && first.count as usize == reserves && !first.is_refilled())
}

const fn in_the_tap(rules: &Ruleset, group: &Piles) -> Checked {
    use PileKind::*;

    const KEY: &str = "on-tap";
    let tap = &group.tap;
    let redeals = !matches!(tap.redeals, Redeals::None);
    let is_gathering = matches!(tap.effect, Effect::Gather(_) | Effect::DealTo(_));
    require!(
        !tap.shuffles || is_gathering,
        "shuffled",
        "`shuffled` belongs on a tap that deals or gathers"
    );
    require!(
        !tap.shuffles || !matches!(tap.redeals, Redeals::Endless),
        "shuffled",
        "a stock cannot be shuffled without end: give `passes` a number"
    );
    require!(
        !redeals || is_gathering || matches!(tap.effect, Effect::Turn(_)),
        "passes",
        "`passes` belongs on a tap that turns, deals or gathers"
    );
    require!(
        !tap.is_last_pile_first || matches!(tap.effect, Effect::DealTo(_)),
        "last-pile-first",
        "`last-pile-first` belongs on a tap that deals rows"
    );
    check!(in_an_uneven_tap(tap));
    let target = match tap.effect {
        Effect::Nothing | Effect::SendTo(_) => {
            let is_plain = tap.condition.is_none() && !tap.needs_full_piles && tap.when.is_any();
            require!(is_plain, KEY, "only a tap on the stock takes a condition");
            return Ok(());
        }
        Effect::Turn(0) | Effect::Gather(Layout::InPilesOf(0)) => {
            return Err(Mistake {
                group: None,
                key: KEY,
                message: "a tap needs at least one card",
            });
        }
        Effect::Turn(_) => Waste,
        Effect::DealTo(kind) => {
            require!(
                matches!(kind, Tableau | Reserve | Cell),
                KEY,
                "the stock deals to numbered piles, reserves or cells"
            );
            kind
        }
        Effect::Gather(layout) => {
            require!(
                tap.shuffles || !matches!(layout, Layout::AroundRuns),
                KEY,
                "`scatter-the-rest` must be `shuffled`"
            );
            Tableau
        }
        Effect::CloseUp => Tableau,
    };
    require!(matches!(group.kind, Stock), KEY, "only the stock turns, deals or gathers cards");
    require!(
        rules.count(target) > 0,
        KEY,
        "the stock has nowhere to put its cards: turning needs a waste, and dealing needs piles"
    );
    Ok(())
}

const fn in_an_uneven_tap(tap: &Tap) -> Checked {
    let deals = matches!(tap.effect, Effect::DealTo(_));
    require!(
        tap.rows == 1 || (deals && tap.rows > 0),
        "rows",
        "`rows` belongs on a tap that deals rows, and is at least 1"
    );
    require!(
        deals || tap.onto.is_any(),
        "deal-when",
        "`deal-when` belongs on a tap that deals rows"
    );
    let mut tests = tap.onto.tree().0;
    while let [test, rest @ ..] = tests {
        let is_of_piles = matches!(test, Test::Always | Test::OntoASpace | Test::FirstInRow)
            || matches!(test, Test::AtMost(..) | Test::HasASpace(_));
        require!(
            is_of_piles || matches!(test, Test::Join(Joint::All | Joint::Any | Joint::Not, _)),
            "deal-when",
            "`deal-when` looks at no card: use `onto-a-space`, `first-in-row`, `has-a-space`, `empty` or `at-most`"
        );
        tests = rest;
    }
    let mut turns = tap.later_turns.as_slice();
    let has_a_pass_each = matches!(tap.redeals, Redeals::Counted(it) if it as usize == turns.len());
    require!(
        turns.is_empty() || (has_a_pass_each && !tap.later_turns.is_cut()),
        "passes",
        "`passes` must be as many as `turn` has numbers, which is at most nine"
    );
    while let [cards, rest @ ..] = turns {
        require!(*cards > 0, "on-tap", "a tap needs at least one card");
        turns = rest;
    }
    Ok(())
}

const fn in_the_deal(rules: &Ruleset, mut steps: &[Dealing], key: &'static str) -> Checked {
    use PileKind::*;

    let (mut dealt, mut has_a_tableau) = (0, false);
    while let [step, rest @ ..] = steps {
        match &step.0 {
            Act::Rounds { kind, until, manner, .. } => {
                check!(can_be_dealt_to(rules, *kind, key));
                if let Until::Each(heights) = until {
                    require!(
                        heights.len() == rules.count(*kind),
                        key,
                        "`up-to` needs one number for each pile"
                    );
                }
                require!(
                    !matches!(manner, Manner::PlayingUp { .. }) || has_plain_foundations(rules),
                    key,
                    "`playing-up` needs foundations whose fits look only at a card and the one under it"
                );
                has_a_tableau |= matches!(kind, Tableau);
            }
            Act::ToFoundations(cards) => {
                require!(
                    *cards as usize <= rules.count(Foundation),
                    key,
                    "`to-foundations` needs a foundation for each card"
                );
                require!(
                    foundations_start_alike(rules),
                    key,
                    "`to-foundations` cannot choose among foundations that start with different cards: use `place`"
                );
                dealt += *cards as usize;
            }
            Act::Place(kind, cards) => {
                check!(can_be_dealt_to(rules, *kind, key));
                require!(
                    !cards.is_cut() && cards.len() <= rules.count(*kind),
                    key,
                    "`place` needs a pile for each card, and takes at most 16"
                );
                dealt += cards.len();
            }
            Act::SplitAt(_) => {
                require!(
                    matches!(
                        rules.first(Tableau),
                        Some(Piles { dealt: Dealt::All, facing: Facing::Usual, .. })
                    ),
                    key,
                    "`split-at` needs numbered piles that lie face up, with `dealt = \"all\"`"
                );
                has_a_tableau = true;
            }
            Act::Sink(_) | Act::Remove(_) | Act::MoveToSpaces(_) => require!(
                has_a_tableau,
                key,
                "this step changes the numbered piles, so deal those first, with `rounds`"
            ),
            Act::TakeOut(_) | Act::TakeOutFirstRank | Act::Reverse => {}
        }
        steps = rest;
    }
    the_cards_come_out_even(rules, dealt)
}

const fn can_be_dealt_to(rules: &Ruleset, kind: PileKind, key: &'static str) -> Checked {
    require!(
        rules.count(kind) > 0 && !matches!(kind, PileKind::Stock | PileKind::Discard),
        key,
        "the deal names a kind of pile that the game lacks, or that cannot be dealt to"
    );
    Ok(())
}

const fn has_plain_foundations(rules: &Ruleset) -> bool {
    let mut groups = slice(&rules.groups);
    while let [group, rest @ ..] = groups {
        if matches!(group.kind, PileKind::Foundation) && !group.is_plain() {
            return false;
        }
        groups = rest;
    }
    rules.count(PileKind::Foundation) > 0
}

const fn foundations_start_alike(rules: &Ruleset) -> bool {
    let Some(first) = rules.first(PileKind::Foundation) else { return true };
    let (cards, mut groups) = (first.space.tree().candidates(None), slice(&rules.groups));
    while let [group, rest @ ..] = groups {
        let own = group.space.tree().candidates(None);
        if matches!(group.kind, PileKind::Foundation)
            && (group.starts.len() > 1 || !(own.is_within(cards) && cards.is_within(own)))
        {
            return false;
        }
        groups = rest;
    }
    true
}

/// `dealt` counts the cards that the dealer's steps put out beyond the piles' own numbers.
const fn the_cards_come_out_even(rules: &Ruleset, mut dealt: usize) -> Checked {
    let groups = slice(&rules.groups);
    let (mut group, mut last, mut takes_the_rest) = (0, None, false);
    while group < groups.len() {
        let piles = &groups[group];
        let mut place = 0;
        while let Some(cards) = piles.dealt_to(place)
            && place < piles.count as usize
        {
            dealt += cards;
            place += 1;
        }
        let message = if matches!(piles.dealt, Dealt::All) && takes_the_rest {
            "only one group can be dealt all the cards that are left"
        } else if dealt > rules.pack_size() {
            "the piles are dealt more cards than the decks hold"
        } else {
            takes_the_rest |= matches!(piles.dealt, Dealt::All) && piles.count > 0;
            last = if tallest(piles) > 0 { Some(group) } else { last };
            group += 1;
            continue;
        };
        return Err(Mistake { group: Some(group), key: "dealt", message });
    }
    let message = match rules.first(PileKind::Stock) {
        _ if takes_the_rest || dealt == rules.pack_size() => return Ok(()),
        None => "cards are left over: deal more of them, or add a stock",
        Some(stock) if matches!(stock.tap.effect, Effect::Gather(_)) => {
            "cards are left over, but a stock that gathers the piles needs every card to be dealt"
        }
        Some(_) => return Ok(()),
    };
    Err(Mistake { group: last, key: "dealt", message })
}
