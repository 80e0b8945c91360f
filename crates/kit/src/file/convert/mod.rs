//! Turns the keys of a file into rules, with the same builders that Rust uses.

mod groups;

use alloc::{format, string::String, vec::Vec};
use core::cell::RefCell;

use patience_rules::{Card, PileKind, Rank, Setting, Suit, internal::text::excerpt};

use super::{Fault, keys::*, packed::Named};
use crate::model::{
    card_set::CardSet,
    dealing::{Act, Dealing},
    fit::{Fit, Joint, Test},
    list::List,
    mistakes::{self, Mistake},
    ruleset::{PySolDeal, Ruleset},
    scoring::{Points, Scoring},
    win::Win,
};

/// The key of each kind of pile, in the usual order.
const KINDS: [(PileKind, &str); 7] = [
    (PileKind::Tableau, "tableau"),
    (PileKind::Reserve, "reserves"),
    (PileKind::Cell, "cells"),
    (PileKind::Foundation, "foundations"),
    (PileKind::Waste, "waste"),
    (PileKind::Stock, "stock"),
    (PileKind::Discard, "discard"),
];
/// More items than any list can use. Longer ones are refused before anything is made of them.
const LONGEST_LIST: usize = 64;

type Converted<T> = Result<T, Fault>;

pub(super) struct Converter<'a> {
    settings: &'a [Setting],
    /// The settings that have stood for a value.
    used: RefCell<Vec<&'a str>>,
}

fn kind(key: &KindKey) -> PileKind {
    KINDS[key.clone() as usize].0
}

fn named_kind(key: &str, word: &str) -> Converted<PileKind> {
    let is_it =
        |(_, plural): &&(PileKind, &str)| *plural == word || plural.strip_suffix('s') == Some(word);
    let kinds = "tableau, reserve, cell, foundation, waste, stock or discard";
    KINDS.iter().find(is_it).map(|&(kind, _)| kind).ok_or_else(|| wrong(key, kinds, word))
}

fn suit(key: &SuitKey) -> Suit {
    Suit::ALL[key.clone() as usize]
}

fn wrong(key: &str, right: &str, found: &str) -> Fault {
    Fault::new(key, format!("`{key}` needs {right}, not `{}`", excerpt(found)))
}

fn each<T, U>(key: &str, items: &[T], convert: impl Fn(&T) -> Converted<U>) -> Converted<Vec<U>> {
    if items.len() > LONGEST_LIST {
        return Err(Fault::new(key, format!("`{key}` lists more than {LONGEST_LIST} items")));
    }
    items.iter().map(convert).collect()
}

/// The one entry of a table such as `{ stock = 2 }`.
fn only_entry<'t, T>(key: &str, table: &'t Named<T>) -> Converted<(PileKind, &'t T)> {
    match &table.0[..] {
        [(word, value)] => Ok((named_kind(key, word)?, value)),
        _ => Err(Fault::new(key, format!("`{key}` needs a table with one kind of pile here"))),
    }
}

impl<'a> Converter<'a> {
    pub fn new(settings: &'a [Setting]) -> Converter<'a> {
        Converter { settings, used: RefCell::default() }
    }

    #[cfg(feature = "toml")]
    pub fn has_used(&self, setting: &str) -> bool {
        self.used.borrow().contains(&setting)
    }

    /// A value, or that of the setting which it names.
    fn word<'v>(&'v self, value: &'v Value) -> &'v str {
        let Some(setting) = self.settings.iter().find(|it| it.name == value.0) else {
            return &value.0;
        };
        self.used.borrow_mut().push(&setting.name);
        &setting.value
    }

    fn number(&self, key: &str, value: &Value) -> Converted<u8> {
        match self.word(value) {
            "unlimited" => Ok(0),
            word => word
                .parse()
                .map_err(|_| wrong(key, "a number from 0 to 255 or a setting's name", word)),
        }
    }

    fn numbers(&self, key: &str, values: &[Value]) -> Converted<Vec<u8>> {
        each(key, values, |value| self.number(key, value))
    }

    fn point(&self, key: &str, values: &[Value]) -> Converted<[u8; 2]> {
        let point =
            self.numbers(key, values)?.try_into().ok().filter(|it: &[u8; 2]| !it.contains(&0));
        point.ok_or_else(|| {
            Fault::new(key, format!("`{key}` needs a row and a column from 1, as in [2, 3]"))
        })
    }

    fn rank(&self, key: &str, value: &Value) -> Converted<Rank> {
        let word = self.word(value);
        let is_it = |rank: &Rank| {
            rank.name().eq_ignore_ascii_case(word) || word.parse() == Ok(rank.value())
        };
        let rank = word.parse().ok().or_else(|| Rank::ALL.into_iter().find(is_it));
        rank.ok_or_else(|| wrong(key, "a rank such as \"A\", 7 or \"K\"", word))
    }

    /// The cards that a rank, a card or a suit stands for.
    fn cards(&self, key: &str, value: &Value) -> Converted<CardSet> {
        let word = self.word(value);
        let suit = word.parse().ok().or_else(|| Suit::ALL.into_iter().find(|it| it.name() == word));
        match (self.rank(key, value), word.parse::<Card>(), suit) {
            (Ok(rank), ..) => Ok(CardSet::of_value(rank.value())),
            (_, Ok(card), _) => Ok(CardSet::NONE.with(card)),
            (.., Some(suit)) => Ok(CardSet::of_suit(suit)),
            _ => Err(wrong(
                key,
                "a rank, a card or a suit, such as \"K\", \"KH\" or \"hearts\"",
                word,
            )),
        }
    }

    fn faces(&self, key: &str, values: &[Value]) -> Converted<List<CardSet, 16>> {
        Ok(List::new(&each(key, values, |value| self.cards(key, value))?, CardSet::NONE))
    }

    pub fn ruleset(&self, file: &RuleFile) -> Converted<Ruleset> {
        let keys = [
            &file.tableau,
            &file.reserves,
            &file.cells,
            &file.foundations,
            &file.waste,
            &file.stock,
            &file.discard,
        ];
        let mut kinds = Vec::from_iter(KINDS.into_iter().zip(keys));
        let order = file.order.as_deref().unwrap_or_default();
        let place = |own| order.iter().position(|it| kind(it) == own).unwrap_or(usize::MAX);
        patience_rules::internal::sort_few(&mut kinds, |((a, _), _), ((b, _), _)| {
            place(*a) < place(*b)
        });
        // Each group, where the file has it, and whether it says what a tap does.
        let (mut groups, mut places) = (Vec::new(), Vec::new());
        for ((kind, name), tables) in kinds {
            for (number, keys) in tables.iter().flat_map(|it| &it.0).enumerate().take(LONGEST_LIST)
            {
                let group = self.group(kind, keys).map_err(|fault| fault.within(name, number))?;
                if group.count > 0 {
                    groups.push(group);
                    places.push((name, number, keys.on_tap.is_some()));
                }
            }
        }
        groups::send_taps_home(&mut groups, |group| places[group].2);

        let text = |text: &Option<String>| text.clone().unwrap_or_default().into();
        let steps = |key, steps: &[DealingKey]| each(key, steps, |step| self.dealing(key, step));
        let score =
            |(number, keys)| self.scoring(keys).map_err(|fault| fault.within("scores", number));
        let scores = file.scores.iter().flat_map(|it| &it.0).enumerate().map(score);
        let mut rules = Ruleset {
            title: text(&file.title),
            text: text(&file.text),
            about: text(&file.about),
            kind: text(&file.kind),
            decks: file.decks.as_ref().map_or(Ok(1), |it| self.number("decks", it))?,
            suits: file
                .suits
                .as_ref()
                .map_or(Suit::ALL.into(), |it| Vec::from_iter(it.iter().map(suit)))
                .into(),
            ranks: match &file.ranks {
                Some(ranks) => each("ranks", ranks, |it| self.rank("ranks", it))?.into(),
                None => Rank::ALL.to_vec().into(),
            },
            groups: groups.into(),
            deal: steps("deal", file.deal.as_deref().unwrap_or_default())?.into(),
            pysol_deal: match (file.pysol_numbers, &file.pysol_deal) {
                (Some(false), _) => PySolDeal::Refused,
                (_, Some(other)) => PySolDeal::Other(steps("pysol-deal", other)?.into()),
                _ => PySolDeal::Same,
            },
            scores: scores.collect::<Converted<Vec<_>>>()?.into(),
            win: self.win(file.win.as_ref().unwrap_or(&WinKey::AllPlayed))?,
        };
        groups::stop_after_one_round(&mut rules);
        match mistakes::check(&rules) {
            Ok(()) => Ok(rules),
            Err(Mistake { group: None, key, message }) => Err(Fault::new(key, message)),
            Err(Mistake { group: Some(group), key, message }) => {
                Err(Fault::new(key, message).within(places[group].0, places[group].1))
            }
        }
    }

    fn fit_or(&self, key: &str, fits: &Option<Fits>, usual: Fit) -> Converted<Fit> {
        fits.as_ref().map_or(Ok(usual), |fits| self.fit(key, fits))
    }

    fn fit(&self, key: &str, fits: &Fits) -> Converted<Fit> {
        match &each(key, &fits.0, |fit| self.one_fit(key, fit))?[..] {
            [] => Err(wrong(key, "a fit, such as \"down\", \"any\" or \"nothing\"", "[]")),
            [only] => Ok(*only),
            parts => Ok(Fit::all(parts)),
        }
    }

    fn one_fit(&self, key: &str, fit: &FitKey) -> Converted<Fit> {
        use FitKey::*;

        let around = |joint, inner| Ok::<_, Fault>(Fit::joined(joint, &[self.fit(key, inner)?]));
        let step = |value| match self.number(key, value)? {
            ranks @ 1..=12 => Ok(ranks),
            ranks => Err(wrong(key, "a step of 1 to 12 ranks", &format!("{ranks}"))),
        };
        Ok(match fit {
            Any => Fit::ANY,
            Nothing => Fit::NOTHING,
            Ace => Fit::ACE,
            King => Fit::KING,
            BaseRank => Fit::BASE_RANK,
            BelowBaseRank => Fit::BELOW_BASE_RANK,
            Outranked => Fit::OUTRANKED,
            Down => Fit::DOWN,
            Up => Fit::UP,
            DownWrapping => Fit::DOWN_WRAPPING,
            UpWrapping => Fit::UP_WRAPPING,
            OneRankEitherWay => Fit::ONE_RANK_EITHER_WAY,
            EitherWayWrapping => Fit::EITHER_WAY_WRAPPING,
            ChosenWay => Fit::CHOSEN_WAY,
            SameRank => Fit::SAME_RANK,
            SameSuit => Fit::SAME_SUIT,
            OtherSuit => Fit::OTHER_SUIT,
            SameColor => Fit::SAME_COLOR,
            OtherColor => Fit::OTHER_COLOR,
            DownInAlternateColors => Fit::DOWN_IN_ALTERNATE_COLORS,
            DownInSuit => Fit::DOWN_IN_SUIT,
            UpInSuit => Fit::UP_IN_SUIT,
            WholePile => Fit::WHOLE_PILE,
            SingleCard => Fit::SINGLE_CARD,
            OntoASpace => Fit::ONTO_A_SPACE,
            Touching => Fit::TOUCHING,
            FirstInRow => Fit::FIRST_IN_ROW,
            AnyOf(fits) => Fit::any(&each(key, fits, |fits| self.fit(key, fits))?),
            Not(inner) => around(Joint::Not, inner)?,
            AfterNeighbor(inner) => around(Joint::AfterNeighbor, inner)?,
            BeforeNeighbor(inner) => around(Joint::BeforeNeighbor, inner)?,
            OnBase(inner) => around(Joint::OnBase, inner)?,
            AtDepth(Named(entries)) => match &entries[..] {
                [(depth, inner)] => {
                    around(Joint::AtDepth(self.number(key, &Value(depth.clone()))?), inner)?
                }
                _ => return Err(Fault::new(key, "`at-depth` needs one depth, as in at-depth.2")),
            },
            AmongPrevious(inner) => around(Joint::AmongPrevious, inner)?,
            Rank(rank) => Fit::rank(self.rank(key, rank)?),
            On(cards) => Fit::of(Test::On(self.cards(key, cards)?)),
            Suit(word) => Fit::suit(suit(word)),
            Sum(total) => Fit::sum(self.number(key, total)?),
            UpBy(ranks) => Fit::up_by(step(ranks)?),
            DownBy(ranks) => Fit::down_by(step(ranks)?),
            UpWrappingBy(ranks) => Fit::up_wrapping_by(step(ranks)?),
            DownWrappingBy(ranks) => Fit::down_wrapping_by(step(ranks)?),
            ComesFrom(piles) => Fit::comes_from(kind(piles)),
            Back(places) => Fit::back(self.number(key, places)?),
            Ahead(places) => Fit::ahead(self.number(key, places)?),
            Run(inner) => around(Joint::Run, inner)?,
            Empty(piles) => Fit::empty(kind(piles)),
            HasASpace(piles) => Fit::has_a_space(kind(piles)),
            AtMost(table) => {
                let (kind, cards) = only_entry(key, table)?;
                Fit::at_most(kind, self.number(key, cards)?)
            }
        })
    }

    fn dealing(&self, key: &str, step: &DealingKey) -> Converted<Dealing> {
        use DealingKey::*;

        Ok(match step {
            FromTheOtherEnd => Dealing::FROM_THE_OTHER_END,
            TakeOutTheFirstRank => Dealing::TAKE_OUT_THE_FIRST_RANK,
            Rounds(piles) => Dealing::rounds(kind(piles)),
            AllButTheTops(piles) => Dealing::all_but_the_tops(kind(piles)),
            PlayingUp(PlayedUp { on: Some(piles), only, replaced }) => {
                let only = only.as_ref().map(|rank| self.rank(key, rank)).transpose()?;
                Dealing::playing_up(kind(piles), only, *replaced == Some(true))
            }
            PlayingUp(_) => return Err(Fault::new(key, "`playing-up` needs `on`, a kind of pile")),
            WithoutRepeats(piles) => Dealing::without_repeats(kind(piles)),
            UpTo(table) => {
                let (kind, heights) = only_entry(key, table)?;
                Dealing::up_to(kind, &self.numbers(key, heights)?)
            }
            Leftward(step) => match self.dealing(key, step)? {
                rounds @ Dealing(Act::Rounds { .. }) => rounds.leftward(),
                _ => {
                    return Err(Fault::new(
                        key,
                        "`leftward` belongs on a step that deals in rounds",
                    ));
                }
            },
            TakeOut(cards) => Dealing(Act::TakeOut(self.cards(key, cards)?)),
            ToFoundations(cards) => Dealing::to_foundations(self.number(key, cards)?),
            Place(Placed { on: Some(piles), cards: Some(cards) }) => {
                Dealing(Act::Place(kind(piles), self.faces(key, &cards.0)?))
            }
            Place(_) => {
                return Err(Fault::new(key, "`place` needs `on`, a kind of pile, and `cards`"));
            }
            SplitAt(rank) => Dealing::split_at(self.rank(key, rank)?),
            Sink(rank) => Dealing::sink(self.rank(key, rank)?),
            Remove(rank) => Dealing::remove(self.rank(key, rank)?),
            MoveToSpaces(rank) => Dealing::move_to_spaces(self.rank(key, rank)?),
        })
    }

    fn win(&self, win: &WinKey) -> Converted<Win> {
        Ok(match win {
            WinKey::AllPlayed => Win::ALL_PLAYED,
            WinKey::WhenInOrder => Win::WHEN_IN_ORDER,
            WinKey::WhenEmpty(kinds) => Win::when_empty(&Vec::from_iter(kinds.0.iter().map(kind))),
            WinKey::WhenDownTo(cards) => Win::when_down_to(self.number("win", cards)?),
            WinKey::WhenLeft(cards) => Win::when_left(self.number("win", cards)?),
            WinKey::WhenInRuns(Runs { cards, built: Some(built) }) => {
                let cards = cards.as_ref().map_or(Ok(13), |it| self.number("win", it))?;
                Win::when_in_runs(cards, self.fit("win", built)?)
            }
            WinKey::WhenInRuns(_) => {
                return Err(Fault::new(
                    "win",
                    "`when-in-runs` needs `built`, a fit such as \"down-in-suit\"",
                ));
            }
        })
    }

    fn scoring(&self, keys: &Score) -> Converted<Scoring> {
        let worth = |key: &str, value: &Value| {
            let word = self.word(value);
            word.parse::<i32>().map_err(|_| wrong(key, "a number of points", word))
        };
        let free =
            keys.free_redeals.as_ref().map_or(Ok(0), |it| self.number("free-redeals", it))?;
        let mut points = Vec::new();
        let plain: [(&str, _, &dyn Fn(i32) -> Points); 9] = [
            ("to-start", &keys.to_start, &Points::to_start),
            ("for-a-move", &keys.for_a_move, &Points::for_a_move),
            ("for-turning-up", &keys.for_turning_up, &Points::for_turning_up),
            ("for-a-streak", &keys.for_a_streak, &Points::for_a_streak),
            ("for-a-turn", &keys.for_a_turn, &Points::for_a_turn),
            ("for-a-redeal", &keys.for_a_redeal, &|worth| Points::for_a_redeal(free, worth)),
            ("for-a-peak", &keys.for_a_peak, &Points::for_a_peak),
            ("for-winning", &keys.for_winning, &Points::for_winning),
            ("for-a-spare-card", &keys.for_a_spare_card, &Points::for_a_spare_card),
        ];
        for (key, value, make) in plain {
            points.extend(value.as_ref().map(|value| worth(key, value).map(make)).transpose()?);
        }
        let mut add_each =
            |key: &str, table: Option<&Named<Value>>, make: &dyn Fn(PileKind, i32) -> Points| {
                let entries = table.into_iter().flat_map(|table| &table.0);
                entries.into_iter().try_for_each(|(word, value)| {
                    points.push(make(named_kind(key, word)?, worth(key, value)?));
                    Ok::<_, Fault>(())
                })
            };
        add_each("for-reaching", keys.for_reaching.as_ref(), &Points::for_reaching)?;
        add_each("for-leaving", keys.for_leaving.as_ref(), &Points::for_leaving)?;
        for (word, targets) in keys.for_carrying.iter().flat_map(|it| &it.0) {
            let from = named_kind("for-carrying", word)?;
            add_each("for-carrying", Some(targets), &|to, worth| {
                Points::for_carrying(from, to, worth)
            })?;
        }
        Ok(Scoring {
            name: keys.name.clone().unwrap_or_else(|| "Score".into()).into(),
            points: points.into(),
            least: if keys.never_negative == Some(true) { 0 } else { i32::MIN },
            lower_is_better: keys.lower_is_better == Some(true),
        })
    }
}
