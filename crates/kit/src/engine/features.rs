//! What a game's rules make use of, beyond piles that give their top card and take single cards by
//! rank.
//!
//! Each pruning rule lists the features that its proof covers, and is on only in games that have no
//! other. The rules are taken apart here field by field, so a new part of the kit does not compile
//! until it is given a feature, and no pruning rule covers that until someone extends its proof.

use patience_rules::PileKind;

use crate::model::{
    dealing::Act,
    fit::{Fit, Joint, Test},
    lift::{Lift, Reach},
    piles::{Facing, Piles, Source},
    ruleset::Ruleset,
    tap::{Effect, Redeals, Tap},
    win::Goal,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feature {
    // The pack.
    TwoDecks,
    FewerSuits,
    FewerRanks,
    // What fits.
    Suits,
    BaseRank,
    Outranked,
    ComesFrom,
    /// A fit looks at a pile's place among the others, or at its neighbours.
    Places,
    /// A rule counts the cards of a pile that a move takes from, or puts on.
    Heights,
    /// A fit looks at all the cards that move, and not only at the lowest.
    MovedCards,
    /// A fit looks under the top of the pile that a card goes on.
    BuriedCards,
    /// A fit counts the cards or the spaces of a kind of pile.
    Counts,
    /// The player chooses the base rank or the direction.
    Choices,
    OwnStarts,
    /// A closure that is given two cards.
    CardClosure,
    /// A closure that is given the table, and so might depend on anything.
    TableClosure,
    // What is lifted.
    FaceDown,
    HiddenTops,
    Overlapping,
    Runs,
    RunsNeedRoom,
    RunsInPieces,
    TopOrWhole,
    WasteRuns,
    FoundationRuns,
    OpenStock,
    Draws,
    /// A lift, a tap or a refill waits for a fit to hold.
    Conditions,
    // What is taken.
    FixedCounts,
    OnlyRuns,
    Automatic,
    WasteTakes,
    Discard,
    Pairs,
    Sets,
    Refills,
    /// A refill has a second source, or a source that is refilled itself.
    ChainedRefills,
    /// Other reserves than the first refill spaces.
    SeveralSources,
    /// A move sends other cards elsewhere: it replaces, closes up or fetches.
    KnockOns,
    // The stock's tap.
    Turning,
    EndlessRedeals,
    CountedRedeals,
    /// Each pass turns its own number of cards.
    UnevenPasses,
    Rows,
    RowsAside,
    /// A tap passes over some piles, or deals several rows.
    UnevenRows,
    Gathering,
    ClosingUp,
    NoTapWithSpaces,
    // The win.
    WinDownTo,
    WinByCount,
    WinInOrder,
    WinInRuns,
}

use Feature::*;

/// A set of features.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Features(u64);

impl Features {
    /// The features of a stock that is turned onto a waste.
    pub const TURNING: Features = Features::all_of(&[Turning, EndlessRedeals, CountedRedeals]);

    /// Those of fits, lifts and takers that look only at the cards that move, at tops and at spaces.
    pub const LOCAL: Features = Features::TURNING
        .and(&[
            TwoDecks,
            FewerSuits,
            FewerRanks,
            Suits,
            BaseRank,
            Outranked,
            ComesFrom,
            CardClosure,
        ])
        .and(&[FaceDown, Overlapping, Runs, RunsNeedRoom, RunsInPieces, TopOrWhole, WasteRuns])
        .and(&[OpenStock, FixedCounts, OnlyRuns, WasteTakes, Discard, Pairs, Refills, WinDownTo])
        .and(&[MovedCards, FoundationRuns]);

    pub const fn all_of(features: &[Feature]) -> Features {
        Features(0).and(features)
    }

    pub const fn and(mut self, mut features: &[Feature]) -> Features {
        while let [first, rest @ ..] = features {
            self.add_if(*first, true);
            features = rest;
        }
        self
    }

    pub const fn without(self, features: &[Feature]) -> Features {
        Features(self.0 & !Features::all_of(features).0)
    }

    pub const fn has(self, feature: Feature) -> bool {
        self.0 >> feature as u8 & 1 == 1
    }

    pub const fn are_among(self, covered: Features) -> bool {
        self.0 & !covered.0 == 0
    }

    /// Whether no rule can tell one suit from another, so that only ranks matter.
    pub const fn ignore_suits(self) -> bool {
        let blind = Features::LOCAL
            .without(&[FewerSuits, Suits, Outranked, CardClosure])
            .and(&[Places, Heights, Choices, OwnStarts, HiddenTops, Draws, Conditions, Automatic])
            .and(&[Sets, ChainedRefills, KnockOns, Rows, RowsAside, Gathering, ClosingUp])
            .and(&[Counts, NoTapWithSpaces, WinByCount, WinInOrder, BuriedCards]);
        self.are_among(blind)
    }

    const fn add_if(&mut self, feature: Feature, is_used: bool) {
        self.0 |= (is_used as u64) << feature as u8;
    }

    pub fn of(rules: &Ruleset) -> Features {
        // Words and scores make no difference to play.
        let Ruleset {
            decks,
            suits,
            ranks,
            groups,
            deal,
            win,
            title: _,
            text: _,
            about: _,
            kind: _,
            pysol_deal: _,
            scores: _,
        } = rules;
        let mut features = Features(0);
        let removes_a_rank = deal.iter().any(|step| matches!(step.0, Act::Remove(_)));
        features.add_if(TwoDecks, *decks > 1);
        features.add_if(
            FewerSuits,
            suits.len() < 4 || (1..4).any(|it| suits[it..].contains(&suits[it - 1])),
        );
        features.add_if(FewerRanks, ranks.len() < 13 || removes_a_rank);
        match win.0 {
            Goal::Empty(_) => {}
            Goal::DownTo(_) => features.add_if(WinDownTo, true),
            Goal::Left(_) => features.add_if(WinByCount, true),
            Goal::InOrder => features = features.and(&[WinInOrder, Places]),
            Goal::InRuns(_, fit) => {
                features.add_if(WinInRuns, true);
                features.add_fit(&fit);
            }
            Goal::When(_) => features.add_if(TableClosure, true),
        }
        for group in groups.iter() {
            features.add_piles(group);
            let mut sources = group.refill.as_slice().iter().filter_map(|&it| rules.first(it));
            features
                .add_if(ChainedRefills, group.refill.len() > 1 || sources.any(Piles::is_refilled));
        }
        features
    }

    fn add_piles(&mut self, piles: &Piles) {
        let Piles {
            kind,
            count: _,
            dealt: _,
            facing,
            shape: _,
            at: _,
            fan: _,
            lift,
            draws,
            gives_the_base,
            takes,
            space,
            starts,
            holds,
            at_a_time,
            only_runs,
            is_automatic,
            replaces,
            closes_up,
            fetches,
            pairs,
            sets,
            refill,
            source,
            refill_when,
            tap,
        } = piles;
        let is_stock = *kind == PileKind::Stock;
        let is_waste = *kind == PileKind::Waste;
        self.add_if(FaceDown, !is_stock && !matches!(facing, Facing::Usual));
        self.add_if(HiddenTops, piles.hides_tops());
        self.add_if(OpenStock, is_stock && piles.gives_cards());
        self.add_if(Overlapping, piles.overlaps());
        self.add_if(WasteTakes, is_waste && piles.takes_cards());
        let gives_runs = matches!(lift.reach, Reach::Run(_));
        self.add_if(WasteRuns, is_waste && gives_runs);
        self.add_if(FoundationRuns, *kind == PileKind::Foundation && gives_runs);
        self.add_if(Draws, *draws > 0);
        self.add_if(Choices, *gives_the_base);
        self.add_if(OwnStarts, starts.len() > 0);
        self.add_if(Suits, starts.as_slice().iter().any(|cards| cards.len() != 4));
        self.add_if(Heights, holds.is_some());
        self.add_if(FixedCounts, matches!(at_a_time, Some(2..)));
        self.add_if(OnlyRuns, only_runs.is_some());
        self.add_if(Automatic, *is_automatic);
        self.add_if(KnockOns, *replaces || *closes_up || fetches.is_some());
        self.add_if(Discard, *kind == PileKind::Discard);
        self.add_if(Pairs, !pairs.is_nothing());
        self.add_if(Sets, sets.len() > 0);
        self.add_if(SeveralSources, *source != Source::First);
        self.add_if(Refills, refill.len() > 0);
        [takes, space, pairs].into_iter().chain(only_runs).for_each(|fit| self.add_fit(fit));
        self.add_condition(refill_when);
        self.add_lift(lift);
        self.add_tap(tap);
    }

    fn add_lift(&mut self, lift: &Lift) {
        let Lift { reach, needs_room, pieces, is_top_or_whole, when, condition } = lift;
        if let Reach::Run(fit) = reach {
            self.add_if(Runs, true);
            self.add_if(RunsNeedRoom, *needs_room);
            self.add_fit(fit);
        }
        if let Some(fit) = pieces {
            self.add_if(RunsInPieces, true);
            self.add_fit(fit);
        }
        self.add_if(TopOrWhole, *is_top_or_whole);
        self.add_if(TableClosure, condition.is_some());
        self.add_condition(when);
    }

    fn add_tap(&mut self, tap: &Tap) {
        // No proof that covers gathering depends on the order in which the cards come back.
        let Tap {
            effect,
            later_turns,
            rows,
            onto,
            redeals,
            shuffles: _,
            is_last_pile_first: _,
            needs_full_piles,
            when,
            condition,
        } = tap;
        match effect {
            Effect::Nothing | Effect::SendTo(_) | Effect::Gather(_) => {}
            Effect::Turn(_) => self.add_if(Turning, true),
            Effect::DealTo(PileKind::Tableau) => self.add_if(Rows, true),
            Effect::DealTo(_) => self.add_if(RowsAside, true),
            Effect::CloseUp => self.add_if(ClosingUp, true),
        }
        self.add_if(Gathering, tap.gathers());
        match redeals {
            Redeals::None => {}
            Redeals::Counted(_) => self.add_if(CountedRedeals, true),
            Redeals::Endless => self.add_if(EndlessRedeals, true),
        }
        self.add_if(UnevenPasses, later_turns.len() > 0);
        self.add_if(UnevenRows, *rows > 1 || !onto.is_any());
        self.add_if(NoTapWithSpaces, *needs_full_piles);
        self.add_if(TableClosure, condition.is_some());
        self.add_condition(when);
    }

    fn add_condition(&mut self, fit: &Fit) {
        self.add_if(Conditions, !fit.is_any());
        self.add_fit(fit);
    }

    fn add_fit(&mut self, fit: &Fit) {
        for test in fit.tree().0 {
            let feature = match test {
                Test::On(cards) if cards.len() != 4 => Suits,
                Test::Always | Test::Never | Test::Is(_) | Test::On(_) => continue,
                Test::Step { .. } | Test::SameRank | Test::Sum(_) => continue,
                Test::Join(Joint::All | Joint::Any | Joint::Not, _) => continue,
                Test::SameSuit | Test::OtherSuit | Test::OfSuit(_) => Suits,
                Test::SameColor | Test::OtherColor => Suits,
                Test::Base { .. } => BaseRank,
                Test::ChosenWay => Choices,
                Test::Outranked => Outranked,
                Test::ComesFrom(_) => ComesFrom,
                Test::WholePile | Test::OntoASpace => Heights,
                Test::SingleCard | Test::Join(Joint::Run, _) => MovedCards,
                Test::AtMost(..) | Test::HasASpace(_) => Counts,
                Test::Touching | Test::Ahead(_) | Test::FirstInRow => Places,
                Test::Join(Joint::AfterNeighbor | Joint::BeforeNeighbor, _) => Places,
                Test::Join(Joint::AmongPrevious, _) => Places,
                Test::Join(Joint::AtDepth(_) | Joint::OnBase, _) => BuriedCards,
                Test::Cards(..) => CardClosure,
                Test::Table(..) => TableClosure,
            };
            self.add_if(feature, true);
        }
    }
}
