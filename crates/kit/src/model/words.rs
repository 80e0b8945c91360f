//! The rules in words. They are written from the rules themselves, so they are true of any settings.

use alloc::{format, string::String, vec, vec::Vec};

use patience_rules::{PileId, PileKind, Rank, internal::text::list};

use super::{
    card_set::CardSet,
    dealing::{Act, Dealing, Manner},
    fit::{Fit, Test, Tree},
    lift::Reach,
    phrases::{a_pile, a_rank, all_piles, capital, count, number, one_of, ranks, times},
    piles::{Facing, Piles, Source},
    ruleset::Ruleset,
    scoring::{Feat, Scoring},
    tap::{Effect, Layout, Redeals, Tap},
    win::Goal,
};

/// The sentences of one paragraph.
type Paragraph = Vec<String>;

/// How to play, in paragraphs with a blank line between them.
pub(crate) fn of(rules: &Ruleset) -> String {
    use PileKind::*;

    if !rules.text.is_empty() {
        return rules.text.clone().into();
    }
    let about = |kinds: &[PileKind]| -> Paragraph {
        let groups = kinds.iter().flat_map(|&kind| named_groups(rules, kind));
        groups.flat_map(|(name, group)| of_a_group(rules, &name, group)).collect()
    };
    let paragraphs = [
        [vec![goal(rules)], the_deal(rules), about(&[Foundation, Discard])].concat(),
        about(&[Tableau, Cell, Reserve]),
        [the_stock(rules), about(&[Waste])].concat(),
        rules.scores.iter().map(a_score).collect(),
        vec![rules.about.trim().into()],
    ];
    let paragraphs = paragraphs.map(|sentences| sentences.join(" "));
    Vec::from_iter(paragraphs.into_iter().filter(|text| !text.is_empty())).join("\n\n")
}

fn goal(rules: &Ruleset) -> String {
    let away = match (rules.count(PileKind::Foundation), rules.count(PileKind::Discard)) {
        (0, _) => "discarded",
        (1, 0) => "on the foundation",
        (_, 0) => "on the foundations",
        _ => "discarded or on a foundation",
    };
    let goal = match rules.win.0 {
        Goal::Empty(kinds) => {
            let is_in_play =
                |group: &&Piles| !matches!(group.kind, PileKind::Foundation | PileKind::Discard);
            let kinds = kinds.as_slice();
            if rules.groups.iter().filter(is_in_play).all(|group| kinds.contains(&group.kind)) {
                format!("every card is {away}")
            } else {
                format!(
                    "no card is left on {}",
                    list(&Vec::from_iter(kinds.iter().map(|&it| all_piles(it))), "or")
                )
            }
        }
        Goal::DownTo(cards) => {
            format!(
                "no pile has more than {}, and all the others are {away}",
                count(cards.into(), "card")
            )
        }
        Goal::Left(cards) => format!("all but {} are {away}", count(cards.into(), "card")),
        Goal::InOrder => {
            "each row is in order from its head, with every card where it would fit".into()
        }
        Goal::InRuns(cards, fit) => format!(
            "all the cards in play lie on the numbered piles, each of which is empty or holds {} that {}",
            count(cards.into(), "card"),
            running(&fit)
        ),
        Goal::When(_) => "the game's own goal is reached".into(),
    };
    format!("You win when {goal}.")
}

fn the_deal(rules: &Ruleset) -> Paragraph {
    let mut sentences = Vec::new();
    if rules.decks > 1 {
        sentences.push("There are two decks.".into());
    }
    if rules.suits.len() < 4 {
        let suits = Vec::from_iter(rules.suits.iter().map(|suit| suit.name()));
        sentences.push(format!("All the cards are {}.", list(&suits, "or")));
    }
    let missing =
        Vec::from_iter(Rank::ALL.into_iter().filter(|it| !rules.ranks.contains(it)).map(ranks));
    if !missing.is_empty() {
        sentences.push(format!("There are no {}.", list(&missing, "or")));
    }
    sentences.extend(rules.deal.iter().filter_map(|step| match step.0 {
        Act::Sink(rank) => {
            Some(format!("The {} are dealt to the bottoms of their piles.", ranks(rank)))
        }
        Act::Remove(rank) => Some(format!("The {} are taken out after the deal.", ranks(rank))),
        Act::MoveToSpaces(rank) => {
            Some(format!("The {} are moved to the empty places after the deal.", ranks(rank)))
        }
        Act::SplitAt(rank) => Some(format!(
            "In the deal, each {} starts a new pile, while there is one.",
            rank.title()
        )),
        Act::Place(kind, cards) => {
            Some(format!("The deal starts {} with {}.", all_piles(kind), faces(cards.as_slice())))
        }
        Act::Rounds { kind, manner: Manner::PlayingUp { only, is_replaced }, .. } => {
            let card = if only == CardSet::ALL { "a card".into() } else { one_of(only) };
            let then = if is_replaced { ", and the next card takes its place" } else { "" };
            Some(capital(&format!(
                "{card} that is dealt to {} goes on to a foundation if it fits one{then}.",
                a_pile(kind)
            )))
        }
        Act::Rounds { manner: Manner::WithoutRepeats, .. } => {
            Some("The deal passes over a card whose pile has its rank already.".into())
        }
        _ => None,
    }));
    sentences.extend(started_foundations(rules));
    let mut givers = Vec::from_iter(
        rules.groups.iter().filter(|it| it.gives_the_base).map(|it| a_pile(it.kind)),
    );
    givers.dedup();
    if !givers.is_empty() {
        let givers = list(&givers, "or");
        sentences.push(format!("Your first move must put a card from {givers} on a foundation."));
    }
    sentences
}

/// What the deal puts on the foundations, other than by `place`.
fn started_foundations(rules: &Ruleset) -> Option<String> {
    let groups = rules.groups.iter().filter(|group| group.kind == PileKind::Foundation);
    let dealt =
        |group: &Piles| (0..group.count).filter(|&it| group.dealt_to(it.into()) != Some(0)).count();
    let (mut piles, mut with) = (groups.map(dealt).sum::<usize>(), String::new());
    for (place, step) in rules.deal.iter().enumerate() {
        let Act::ToFoundations(cards) = step.0 else { continue };
        piles += usize::from(cards);
        if let [.., Dealing(Act::TakeOut(taken))] = rules.deal[..place]
            && usize::from(cards) == piles
            && piles <= taken.len() as usize * usize::from(rules.decks)
        {
            with = format!(" with {}", faces(&vec![taken; piles]));
        }
    }
    (piles > 0).then(|| format!("The deal starts {}{with}.", count(piles, "foundation")))
}

fn faces(cards: &[CardSet]) -> String {
    let alike = |cards: &[CardSet]| match cards {
        [one] => Some(one_of(*one)),
        _ if cards[0].len() != 4 => Some(format!("{} {}", one_of(cards[0]), times(cards.len()))),
        _ => Some(format!("{} {}", number(cards.len()), ranks(cards[0].cards().next()?.rank()))),
    };
    list(&Vec::from_iter(cards.chunk_by(CardSet::eq).filter_map(alike)), "and")
}

/// Each group of a kind, with what to call it: "the four cells", or "piles 1 to 4".
fn named_groups(rules: &Ruleset, kind: PileKind) -> Vec<(String, &Piles)> {
    let (mut groups, mut before) = (Vec::new(), 0);
    let word = format!("{}", PileId::new(kind, 1)).replace(" 2", "");
    for group in rules.groups.iter().filter(|group| group.kind == kind && group.count > 0) {
        let piles = usize::from(group.count);
        let name = match (piles, piles == rules.count(kind)) {
            (1, true) => format!("the {word}"),
            (_, true) => format!("the {}", count(piles, &word)),
            (1, false) => format!("{word} {}", before + 1),
            (_, false) => format!("{word}s {} to {}", before + 1, before + piles),
        };
        groups.push((name, group));
        before += piles;
    }
    groups
}

/// A fit as players say it, "down in alternate colours", and whatever else a card must do.
fn manner(fit: &Fit) -> (Option<String>, Vec<String>) {
    let (mut way, mut suits, mut others) = (None, "in any suit", Vec::new());
    fit.tree().visit_demands(&mut |part| match (part.root(), direction(part)) {
        (_, Some(direction)) if way.is_none() => way = Some(direction),
        (Test::SameSuit, _) => suits = "in suit",
        (Test::OtherSuit, _) => suits = "in any other suit",
        (Test::SameColor, _) => suits = "in the same colour",
        (Test::OtherColor, _) => suits = "in alternate colours",
        _ => others.push(format!("{part}")),
    });
    match way {
        Some((way, rest)) => (Some(format!("{way} {suits}{rest}")), others),
        None => (None, vec![format!("{fit}")]),
    }
}

/// What the cards of a run do: "run down in suit".
fn running(fit: &Fit) -> String {
    match (manner(fit), fit.tree().root()) {
        (_, Test::SameRank) => "are of one rank".into(),
        ((Some(manner), others), _) if others.is_empty() => format!("run {manner}"),
        _ => format!("each fit the one under them, for which a card must {fit}"),
    }
}

/// "up by twos", and any words that should follow the suits.
fn direction(fit: Tree) -> Option<(String, &'static str)> {
    let wrapping = |wraps| if wraps { ", where King and Ace are neighbours" } else { "" };
    match *fit.0 {
        [Test::Step { by, wraps }] => {
            let way = if by > 0 { "up" } else { "down" };
            let steps = usize::from(by.unsigned_abs());
            let words = if steps == 1 {
                way.into()
            } else {
                format!("{way} in steps of {}", number(steps))
            };
            Some((words, wrapping(wraps)))
        }
        [.., Test::Step { wraps, .. }] if fit.goes_either_way() => {
            Some(("up or down".into(), wrapping(wraps)))
        }
        [Test::ChosenWay] => Some((
            "up or down".into(),
            ", where King and Ace are neighbours: the first card that is built sets the way for all",
        )),
        _ => None,
    }
}

fn of_a_group(rules: &Ruleset, name: &str, group: &Piles) -> Paragraph {
    let mut sentences = match group.kind {
        PileKind::Discard => discarding(group),
        _ => [building(name, group), spaces(rules, group), lifting(rules, name, group)].concat(),
    };
    if group.is_automatic {
        sentences.push("Such cards go there by themselves.".into());
    }
    sentences
}

fn discarding(discard: &Piles) -> Paragraph {
    let mut sentences = Vec::new();
    match discard.pairs.tree().root() {
        Test::Never => {}
        Test::SameRank => sentences.push("Discard free cards in pairs of the same rank.".into()),
        Test::Sum(sum) => sentences.push(format!(
            "Discard free cards in pairs that add up to {sum}. An Ace is 1, a Jack 11, a Queen 12 and a King 13."
        )),
        _ => sentences.push(format!("Discard free cards in pairs: one must {}.", discard.pairs)),
    }
    for set in discard.sets.as_slice() {
        let cards = Vec::from_iter(set.as_slice().iter().map(|&rank| a_rank(rank)));
        sentences
            .push(capital(&format!("{} go together: pair any two of them.", list(&cards, "and"))));
    }
    match discard.takes.tree().root() {
        Test::Never => {}
        Test::Is(rank) => sentences.push(capital(&format!("{} goes alone.", a_rank(*rank)))),
        Test::Outranked => sentences
            .push(format!("To be discarded, a card must {}. Aces are high.", discard.takes)),
        _ => sentences.push(format!("To be discarded alone, a card must {}.", discard.takes)),
    }
    sentences
}

fn building(name: &str, group: &Piles) -> Paragraph {
    let mut sentences = match (manner(&group.takes), group.takes.tree().root()) {
        _ if group.only_runs.is_some() => {
            return vec![format!(
                "A whole suit, in order from the King down to the Ace, goes to one of {name}."
            )];
        }
        (_, Test::Never) if group.kind == PileKind::Cell && group.space.is_nothing() => {
            vec![format!("No card may be moved to {name}.")]
        }
        (_, Test::Never) if group.kind == PileKind::Cell => {
            let each = if group.count == 1 { "" } else { "each of " };
            vec![capital(&format!("{each}{name} holds one card."))]
        }
        (_, Test::Never) if group.kind == PileKind::Waste => vec![],
        (_, Test::Never) => vec![format!("Nothing is built on {name}.")],
        (_, Test::Always) => vec![format!("Any card may go on {name}.")],
        ((Some(manner), others), _) => {
            let others = others.iter().map(|rule| format!("A card must also {rule}."));
            [format!("Build {name} {manner}.")].into_iter().chain(others).collect()
        }
        ((None, _), _) => vec![format!("A card that is built on {name} must {}.", group.takes)],
    };
    let holder = if group.count == 1 { "It" } else { "Each" };
    sentences.extend(
        group.holds.map(|most| format!("{holder} holds at most {}.", count(most.into(), "card"))),
    );
    let several = group.at_a_time.filter(|&cards| cards > 1);
    sentences
        .extend(several.map(|cards| format!("Cards go there {} at a time.", number(cards.into()))));
    sentences.extend(group.replaces.then(|| "The card that is covered is discarded.".into()));
    sentences.extend(group.fetches.map(|kind| {
        format!(
            "A card that goes there brings the top card of {} with the same number to the waste.",
            a_pile(kind)
        )
    }));
    sentences
}

fn spaces(rules: &Ruleset, group: &Piles) -> Paragraph {
    let is_foundation = group.kind == PileKind::Foundation;
    let fills = match group.kind {
        PileKind::Foundation if group.count == 1 => "starts it",
        PileKind::Foundation => "starts one",
        PileKind::Reserve => "fills an empty reserve",
        _ => "fills a space",
    };
    let mut sentences = Vec::new();
    if group.is_refilled() {
        let source = |&kind: &PileKind| match (kind, group.source) {
            (PileKind::Reserve, Source::Tallest) => "the reserve with the most cards".into(),
            (PileKind::Reserve, Source::Own) => "its own reserve".into(),
            _ => a_pile(kind),
        };
        let sources = Vec::from_iter(group.refill.as_slice().iter().map(source));
        let empty = match group.kind {
            PileKind::Waste => "An empty waste",
            PileKind::Cell => "An empty cell",
            PileKind::Reserve => "An empty reserve",
            _ => "A space",
        };
        sentences.push(format!("{empty} is filled at once from {}.", list(&sources, "or else")));
        sentences.extend(
            (!group.refill_when.is_any()).then(|| format!("That must {}.", group.refill_when)),
        );
    }
    let is_dealt_full = rules.deal.iter().any(|it| matches!(it.0, Act::Place(kind, cards) if kind == group.kind && cards.len() == rules.count(kind)));
    let rule = match group.space.tree().root() {
        _ if group.closes_up => "the piles move up to close a space".into(),
        _ if group.only_runs.is_some()
            || (is_foundation && is_dealt_full && !group.gives_cards()) =>
        {
            return sentences;
        }
        _ if group.starts.len() == 1 => format!("{} {fills}", faces(group.starts.as_slice())),
        _ if group.starts.len() > 1 => {
            format!("their first cards are {}, in turn", faces(group.starts.as_slice()))
        }
        Test::Never
            if group.kind == PileKind::Tableau && !group.is_refilled() && !group.overlaps() =>
        {
            "no card may be moved to a space".into()
        }
        Test::Never
            if group.kind == PileKind::Waste && group.takes_cards() && group.gives_cards() =>
        {
            "no card may be moved to an empty waste".into()
        }
        Test::Never => return sentences,
        Test::Always if group.kind == PileKind::Cell => return sentences,
        Test::Always if group.kind != PileKind::Tableau && group.at_a_time.is_none() => {
            format!("any card or run {fills}")
        }
        Test::Always => format!("any card {fills}"),
        Test::Is(rank) => format!("{} {fills}", a_rank(*rank)),
        Test::Base { below: 0 } if is_foundation => {
            "all start with the rank of the first card that goes there".into()
        }
        _ => format!("a card that {fills} must {}", group.space),
    };
    sentences.push(if group.is_refilled() {
        format!("When that has run out, {rule}.")
    } else {
        format!("{}.", capital(&rule))
    });
    if group.starts.len() > 0 && !group.space.is_any() {
        sentences.push(format!("A first card must also {}.", group.space));
    }
    sentences
}

fn lifting(rules: &Ruleset, name: &str, group: &Piles) -> Paragraph {
    let lift = &group.lift;
    let mut sentences: Paragraph = match (&lift.reach, group.kind) {
        (Reach::Nothing, _) => vec![],
        (_, PileKind::Foundation) => vec!["A card may be taken off a foundation again.".into()],
        (Reach::Top, PileKind::Cell) if group.takes_cards() => vec![],
        (Reach::Top, PileKind::Cell) => vec!["A card in a cell may be played.".into()],
        (Reach::Top, _) if group.overlaps() => vec![],
        (Reach::Top, PileKind::Tableau) if group.takes_cards() => {
            vec!["Move one card at a time.".into()]
        }
        (Reach::Top, _) if group.count == 1 => {
            vec![format!("The top card of {name} may be played.")]
        }
        (Reach::Top, _) => vec!["Each top card may be played.".into()],
        (Reach::Run(fit), _) if lift.is_top_or_whole => {
            let built = if fit.is_any() { "" } else { " that is built" };
            vec![format!("Move the top card, or a whole pile{built}, but nothing in between.")]
        }
        (Reach::Run(fit), _) if fit.is_any() => {
            vec!["Any face-up card may be moved, with all that lie on it.".into()]
        }
        (Reach::Run(fit), _) => {
            vec![format!("Several cards move together if they {}.", running(fit))]
        }
    };
    if group.overlaps() {
        sentences.push("A card is free once those that overlap it are gone.".into());
    }
    if lift.needs_room {
        let has_open_spaces =
            rules.first(PileKind::Tableau).is_some_and(Piles::takes_any_card_on_a_space);
        let room = match (rules.count(PileKind::Cell) > 0, has_open_spaces) {
            (true, true) => "empty cells and spaces",
            (true, false) => "empty cells",
            (false, _) => "spaces",
        };
        sentences.push(match &lift.pieces {
            Some(fit) => format!("The {room} must give room to move them in pieces, within which each card must {fit}."),
            None => format!("The {room} must give room to move them one by one."),
        });
    }
    sentences
        .extend((!lift.when.is_any()).then(|| format!("To be lifted, a card must {}.", lift.when)));
    sentences.extend(lift.condition.map(|(words, _)| format!("You must {words}.")));
    sentences.extend(match group.facing {
        Facing::Usual => None,
        Facing::TopUp | Facing::Each(_) => {
            Some("A face-down card turns up when it is uncovered.".into())
        }
        Facing::Alternate => {
            Some("Every second card is dealt face down, and turns up when it is uncovered.".into())
        }
        Facing::LastUp => Some("But its cards stay face down until only one is left.".into()),
        Facing::AllDown => Some("The cards stay face down there.".into()),
    });
    sentences.extend((group.draws > 0).then(|| {
        capital(&format!(
            "{}, when no redeal is left, you may draw out a buried card and play it.",
            times(group.draws.into())
        ))
    }));
    sentences
}

fn the_stock(rules: &Ruleset) -> Paragraph {
    let Tap {
        effect,
        later_turns,
        rows,
        onto,
        redeals,
        shuffles,
        is_last_pile_first,
        needs_full_piles,
        when,
        condition,
    } = rules.stock_tap();
    let how_often = |extra: usize| match redeals {
        Redeals::None => times(extra),
        Redeals::Counted(redeals) => times(usize::from(*redeals) + extra),
        Redeals::Endless => "as often as you like".into(),
    };
    let shuffle = if *shuffles { "shuffle them" } else { "keep their order" };
    let is_open = rules.first(PileKind::Stock).is_some_and(Piles::gives_cards);
    let mut sentences = vec![match *effect {
        Effect::Nothing | Effect::SendTo(_) if is_open => {
            return vec!["The top card of the stock may be played.".into()];
        }
        Effect::Nothing | Effect::SendTo(_) => return Vec::new(),
        Effect::Gather(_) if *redeals == Redeals::None => {
            return vec!["There is no redeal.".into()];
        }
        Effect::Turn(cards) => format!(
            "Turn the stock onto the waste, {} at a time. You may go through it {}.",
            count(cards.into(), "card"),
            how_often(1)
        ),
        Effect::DealTo(kind) => {
            let rows = if *rows == 1 {
                String::new()
            } else {
                format!(" It does so {} in a tap.", times((*rows).into()))
            };
            let pile = match kind {
                PileKind::Tableau => "pile",
                PileKind::Cell => "cell",
                _ => "reserve",
            };
            format!("The stock deals a card onto every {pile}, while its cards last.{rows}")
        }
        Effect::CloseUp => {
            "The stock moves the cards up to close the spaces, and fills the places after them."
                .into()
        }
        Effect::Gather(layout) => {
            let how = match layout {
                Layout::InPilesOf(cards) => format!(
                    "gather the piles from the left, {shuffle}, and deal {} to each",
                    count(cards.into(), "card")
                ),
                Layout::Rotated => "bring the bottom card of each pile to its top".into(),
                Layout::AfterRuns => format!(
                    "gather the cards that are not in order, {shuffle}, and deal them with a space after the run of each row"
                ),
                Layout::AroundRuns => format!(
                    "gather the cards that are not in order, {shuffle}, and deal them with the spaces at random"
                ),
            };
            format!("You may redeal {}: {how}.", how_often(0))
        }
    }];
    sentences.extend((!onto.is_any()).then(|| {
        format!("But it may pass over some: as the piles lie before the tap, a card must {onto}.")
    }));
    if matches!(effect, Effect::DealTo(_)) && *redeals != Redeals::None {
        let order = match (shuffles, is_last_pile_first) {
            (true, _) => "shuffled",
            (_, true) => "from the bottom of the last pile on",
            (_, false) => "from the bottom of the first pile on",
        };
        sentences.push(format!(
            "When it has run out, you may gather those cards and deal them again, {order}, {}.",
            how_often(0)
        ));
    }
    if later_turns.len() > 0 {
        let turns = Vec::from_iter(later_turns.as_slice().iter().map(|&it| number(it.into())));
        sentences.push(format!(
            "After the first pass it turns {} at a time.",
            turns.join(", and then ")
        ));
    }
    sentences.extend(needs_full_piles.then(|| "It does not while there is a space.".into()));
    sentences.extend((!when.is_any()).then(|| format!("Each time, you must {when}.")));
    sentences.extend(condition.map(|(words, _)| format!("You must {words}.")));
    sentences.extend(is_open.then(|| "The top card of the stock may be played too.".into()));
    sentences
}

fn a_score(scoring: &Scoring) -> String {
    let part = |feat: Feat| match feat {
        Feat::Start => "to start".into(),
        Feat::Move => "for each move".into(),
        Feat::Turn => "for each turn of the stock".into(),
        Feat::Redeal { free: 0 } => "for each redeal".into(),
        Feat::Redeal { free } => format!("for each redeal after {}", number(free.into())),
        Feat::TurningUp => "for turning a card up".into(),
        Feat::Carry { from, to } => {
            let from = from.map_or(String::new(), |kind| format!(" from {}", a_pile(kind)));
            let to = to.map_or(String::new(), |kind| format!(" to {}", a_pile(kind)));
            format!("for a move{from}{to}")
        }
        Feat::Streak => {
            "for the first move after a turn (twice that for the second, and so on)".into()
        }
        Feat::Peak => "for each peak".into(),
        Feat::Win => "for the win".into(),
        Feat::SpareCard => "for each card that is left in the stock at the win".into(),
    };
    let parts =
        Vec::from_iter(scoring.points.iter().map(|it| format!("{} {}", it.worth, part(it.feat))));
    let floor = if scoring.least == 0 { " It never falls below zero." } else { "" };
    let aim = if scoring.lower_is_better { " Lower is better." } else { "" };
    format!("{}: {}.{floor}{aim}", scoring.name, list(&parts, "and"))
}
