//! Turns the keys of one group of piles into its rules.

use alloc::vec::Vec;

use patience_rules::{Fan, PileKind, Rank, Suit};

use super::{Converted, Converter, each, kind, wrong};
use crate::{
    file::{Fault, keys::*},
    model::{
        fit::{Fit, Test},
        lift::{Lift, Reach},
        piles::{Piles, Source},
        ruleset::Ruleset,
        shape::Shape,
        tap::Tap,
    },
};

impl Converter<'_> {
    pub(super) fn group(&self, kind: PileKind, keys: &Group) -> Converted<Piles> {
        let number =
            |key, value: &Option<Value>| value.as_ref().map(|it| self.number(key, it)).transpose();
        let is = |flag: Option<bool>| flag == Some(true);
        let count = number("count", &keys.count)?;
        let mut piles = self.shaped(kind, count, keys)?;
        piles = self.dealt(piles, keys)?;
        if let Some(cards) = &keys.starts {
            piles.starts = self.faces("starts", &cards.0)?;
            piles.space = if piles.only_runs.is_some() { piles.space } else { Fit::ANY };
        }
        piles.takes = self.fit_or("takes", &keys.takes, piles.takes)?;
        piles.space = self.fit_or("space", &keys.space, piles.space)?;
        let starts_with_a_king = matches!(piles.space.tree().root(), Test::Is(Rank::King));
        if piles.only_runs.is_some() && !(starts_with_a_king && piles.takes.is_nothing()) {
            let advice = "whole suits run from the King down to the Ace. For other runs, write \
                `whole-suits = false`, `at-a-time = 13` and a `space` with a `run`";
            return Err(Fault::new(if starts_with_a_king { "takes" } else { "space" }, advice));
        }
        piles.pairs = self.fit_or("pairs", &keys.pairs, piles.pairs)?;
        piles.refill_when = self.fit_or("refill-when", &keys.refill_when, Fit::ANY)?;
        for set in keys.sets.iter().flatten() {
            piles = piles.set(&each("sets", set, |rank| self.rank("sets", rank))?);
        }
        for source in keys.refilled_from.iter().flat_map(|it| &it.0) {
            piles.refill.push(self::kind(source));
        }
        match &keys.at_a_time {
            Some(value) if self.word(value) == "any" => piles.at_a_time = None,
            value => piles.at_a_time = number("at-a-time", value)?.or(piles.at_a_time),
        }
        if let Some(point) = &keys.at {
            piles.at = Some(self.point("at", point)?);
        }
        let fans = [Fan::Squared, Fan::Down, Fan::Right, Fan::Left, Fan::Across];
        Ok(Piles {
            holds: number("holds", &keys.holds)?,
            draws: number("draws", &keys.draws)?.unwrap_or(0),
            is_automatic: is(keys.automatic),
            replaces: is(keys.replaces),
            closes_up: is(keys.closes_up),
            gives_the_base: is(keys.gives_the_base),
            source: match keys.source {
                Some(SourceKey::Tallest) => Source::Tallest,
                Some(SourceKey::Own) => Source::Own,
                Some(SourceKey::First) | None => Source::First,
            },
            fetches: keys.fetches.as_ref().map(self::kind),
            fan: keys.fan.clone().map(|fan| fans[fan as usize]),
            lift: self.lift(&piles, keys)?,
            tap: self.tap(keys)?,
            ..piles
        })
    }

    /// The group that Rust's constructors give, in its shape.
    fn shaped(&self, kind: PileKind, count: Option<u8>, keys: &Group) -> Converted<Piles> {
        let shape = keys.shape.as_ref().unwrap_or(&ShapeKey::Row);
        let count = match (count, shape, kind) {
            (Some(count), ..) => count,
            (_, ShapeKey::Places(places), _) => places.len().try_into().unwrap_or(u8::MAX),
            (_, ShapeKey::Pyramid(_) | ShapeKey::Overlapping(_), _) => 0,
            (.., PileKind::Tableau | PileKind::Cell | PileKind::Foundation) => {
                return Err(Fault::new("count", "say how many piles there are, as in `count = 4`"));
            }
            _ => 1,
        };
        let piles = match (kind, keys.whole_suits, keys.open) {
            (PileKind::Foundation, Some(true), _) => Piles::whole_suits(count),
            (_, Some(true), _) => {
                return Err(Fault::new("whole-suits", "`whole-suits` belongs on foundations"));
            }
            (PileKind::Stock, _, Some(true)) => Piles::stock().open(),
            (_, _, Some(true)) => return Err(Fault::new("open", "`open` belongs on the stock")),
            (PileKind::Tableau, ..) => Piles::tableau(count),
            (PileKind::Reserve, ..) => Piles::reserves(count),
            (PileKind::Cell, ..) => Piles::cells(count),
            (PileKind::Foundation, ..) => Piles::foundations(count),
            (PileKind::Waste, ..) => Piles::waste(),
            (PileKind::Stock, ..) => Piles::stock(),
            _ => Piles::discard(),
        };
        let piles = Piles { count, ..piles };
        let bricks = match shape {
            ShapeKey::Row => return Ok(piles),
            ShapeKey::Cross => return Ok(piles.cross()),
            ShapeKey::Ring => return Ok(piles.ring()),
            ShapeKey::Grid(columns) => return Ok(piles.grid(self.number("shape", columns)?)),
            ShapeKey::Places(places) => {
                return Ok(piles.places(&each("shape", places, |it| self.point("shape", it))?));
            }
            _ if kind != PileKind::Tableau => {
                return Err(Fault::new(
                    "shape",
                    "only the tableau has a `shape` with wings or cards that overlap",
                ));
            }
            ShapeKey::Wings => return Ok(Piles { shape: Shape::Wings, ..piles }),
            ShapeKey::Pyramid(rows) => Piles::pyramid(self.number("shape", rows)?),
            ShapeKey::Overlapping(rows) => {
                let rows = each("shape", rows, |row| self.numbers("shape", row))?;
                Piles::overlapping(&Vec::from_iter(rows.iter().map(Vec::as_slice)))
            }
        };
        Ok(Piles { count: if keys.count.is_some() { count } else { bricks.count }, ..bricks })
    }

    fn dealt(&self, piles: Piles, keys: &Group) -> Converted<Piles> {
        let piles = match keys.dealt.as_ref().map(|it| &it.0[..]) {
            None => piles,
            Some([value]) if self.word(value) == "all" => piles.dealt_all(),
            Some([value]) => piles.dealt(self.number("dealt", value)?),
            Some(values) => piles.dealt_each(&self.numbers("dealt", values)?),
        };
        Ok(match keys.face_down.as_ref().map(|it| &it.0[..]) {
            None => piles,
            Some([value]) => match self.word(value) {
                "false" => piles,
                "true" => piles.face_down(),
                "alternate" => piles.face_down_alternate(),
                "all" => piles.all_face_down(),
                "until-the-last" => piles.face_down_until_the_last(),
                word => {
                    let right =
                        "true, false, numbers, \"alternate\", \"all\" or \"until-the-last\"";
                    let cards = word.parse().map_err(|_| wrong("face-down", right, word))?;
                    piles.face_down_each(&[cards].repeat(piles.count.into()))
                }
            },
            Some(values) => piles.face_down_each(&self.numbers("face-down", values)?),
        })
    }

    fn lift(&self, piles: &Piles, keys: &Group) -> Converted<Lift> {
        let refines_a_run = keys.run.is_some() || keys.as_room_allows == Some(true);
        let lift = match &keys.lift {
            Some(LiftKey::Run) if keys.run.is_none() && piles.takes.is_nothing() => {
                return Err(Fault::new(
                    "lift",
                    "these piles take nothing, so say what makes a run with `run`",
                ));
            }
            Some(LiftKey::Run) => Lift::run(self.fit_or("run", &keys.run, piles.takes)?),
            _ if refines_a_run => {
                return Err(Fault::new("run", "`run` and `as-room-allows` need `lift = \"run\"`"));
            }
            Some(LiftKey::Top) => Lift::TOP,
            Some(LiftKey::Nothing) => Lift::NOTHING,
            None => piles.lift,
        };
        let pieces = keys.in_pieces.as_ref().map(|fits| self.fit("in-pieces", fits)).transpose()?;
        Ok(Lift {
            needs_room: keys.as_room_allows == Some(true) || pieces.is_some(),
            pieces,
            is_top_or_whole: keys.top_or_whole == Some(true),
            when: self.fit_or("lift-when", &keys.lift_when, Fit::ANY)?,
            ..lift
        })
    }

    fn tap(&self, keys: &Group) -> Converted<Tap> {
        let mut tap = match keys.on_tap.as_ref().unwrap_or(&TapKey::Nothing) {
            TapKey::Nothing => Tap::NOTHING,
            TapKey::DealARow => Tap::DEAL_A_ROW,
            TapKey::CloseUp => Tap::CLOSE_UP,
            TapKey::Rotate => Tap::ROTATE,
            TapKey::GatherTheRest => Tap::GATHER_THE_REST,
            TapKey::ScatterTheRest => Tap::SCATTER_THE_REST,
            TapKey::Turn(cards) => Tap::turn_each(&self.numbers("on-tap", &cards.0)?),
            TapKey::DealTo(piles) => Tap::deal_to(kind(piles)),
            TapKey::Gather(cards) => Tap::gather(self.number("on-tap", cards)?),
            TapKey::SendTo(piles) => Tap::send_to(kind(piles)),
        };
        if let Some(passes) = &keys.passes {
            tap = tap.passes(self.number("passes", passes)?);
        }
        Ok(Tap {
            rows: keys.rows.as_ref().map_or(Ok(1), |rows| self.number("rows", rows))?,
            onto: self.fit_or("deal-when", &keys.deal_when, Fit::ANY)?,
            shuffles: keys.shuffled == Some(true),
            is_last_pile_first: keys.last_pile_first == Some(true),
            needs_full_piles: keys.unless_there_is_a_space == Some(true),
            when: self.fit_or("tap-when", &keys.tap_when, Fit::ANY)?,
            ..tap
        })
    }
}

/// Where a file does not say what a tap does, it sends a top card to wherever cards are cleared.
pub(super) fn send_taps_home(groups: &mut [Piles], has_a_tap: impl Fn(usize) -> bool) {
    let clears = |&kind: &PileKind| {
        let takes_one =
            |it: &Piles| it.takes_cards() && !it.is_automatic && it.at_a_time == Some(1);
        groups.iter().any(|group| group.kind == kind && takes_one(group))
    };
    let Some(home) =
        [PileKind::Foundation, PileKind::Discard, PileKind::Waste].into_iter().find(clears)
    else {
        return;
    };
    for (place, group) in groups.iter_mut().enumerate() {
        let is_a_source = !matches!(group.lift.reach, Reach::Nothing)
            && ![home, PileKind::Stock].contains(&group.kind);
        if is_a_source && !has_a_tap(place) {
            group.tap.effect = Tap::send_to(home).effect;
        }
    }
}

/// A foundation that wraps, and does not say what it holds, stops after one round of the ranks if that
/// makes room for just the whole pack.
pub(super) fn stop_after_one_round(rules: &mut Ruleset) {
    let round = rules.ranks.len();
    let is_a_foundation = |group: &Piles| group.kind == PileKind::Foundation;
    let room = |group: &Piles| usize::from(group.count) * group.holds.map_or(round, usize::from);
    if rules.groups.iter().filter(|it| is_a_foundation(it)).map(room).sum::<usize>()
        != rules.pack_size()
    {
        return;
    }
    let has_twins = rules.decks > 1 || !Suit::ALL.iter().all(|suit| rules.suits.contains(suit));
    for group in rules.groups.to_mut().iter_mut().filter(|it| is_a_foundation(it)) {
        let wraps = |test: &Test| matches!(test, Test::Step { wraps: true, .. } | Test::ChosenWay);
        let mut is_in_suit = false;
        group
            .takes
            .tree()
            .visit_demands(&mut |part| is_in_suit |= matches!(part.root(), Test::SameSuit));
        // One suit of one deck has no second round, and a limit would only slow the solver.
        if group.takes.tree().0.iter().any(wraps) && (has_twins || !is_in_suit) {
            group.holds = group.holds.or(Some(round as u8));
        }
    }
}
