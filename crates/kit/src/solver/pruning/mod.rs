//! The pruning rules, each with its proof. Three more serve front ends too, and so are part of the
//! engine: `safe`, `turning` and `symmetry`.

mod endings;
mod exits;
mod hosts;
mod idle;
mod knots;
mod loners;
pub(super) mod partners;
mod switches;
pub(super) mod throttle;
pub(super) mod twins;

use alloc::vec::Vec;

use hosts::Hosts;
use idle::Idle;
use knots::Knots;
use loners::Loners;
use partners::Partners;
use patience_rules::PileKind;
use patience_solver::Detail;
pub use switches::PruningRule;
pub(super) use switches::Switches;

use crate::engine::{
    State,
    board::Board,
    features::{Feature, Features},
    plan::Plan,
    safe::{self, Safety, has_ordinary_foundations},
    slots::Slots,
    symmetry,
    turning::Talon,
};

/// The pruning rules for one game: while its stock can still deal rows, which switches many off, and
/// from then on.
pub(super) struct Phases<'a> {
    dealing: Option<Pruning<'a>>,
    rest: Pruning<'a>,
}

impl<'a> Phases<'a> {
    /// The pruning rules for the positions that follow from this board.
    pub fn of(plan: &'a Plan, start: &Board, switches: Switches) -> Phases<'a> {
        let is_ordinary = has_ordinary_foundations(plan)
            && State { plan, board: start }.foundations_are_in_order();
        let pruning = |features| Pruning::of(plan, features, is_ordinary, switches);
        // A stock that gathers its rows again is never done with them.
        let has = |feature| plan.features.has(feature);
        let deals_rows =
            (has(Feature::Rows) || has(Feature::RowsAside)) && !has(Feature::Gathering);
        let undealt =
            [Feature::Rows, Feature::RowsAside, Feature::UnevenRows, Feature::NoTapWithSpaces];
        Phases {
            dealing: deals_rows.then(|| pruning(plan.features)),
            rest: pruning(if deals_rows { plan.features.without(&undealt) } else { plan.features }),
        }
    }

    /// The pruning rules that hold throughout the game.
    pub fn first(&self) -> &Pruning<'a> {
        self.dealing.as_ref().unwrap_or(&self.rest)
    }

    #[inline]
    pub fn at(&self, board: &Board) -> &Pruning<'a> {
        let can_deal =
            |pruning: &&Pruning| pruning.plan.stock.is_some_and(|it| board.height(it) > 0);
        self.dealing.as_ref().filter(can_deal).unwrap_or(&self.rest)
    }
}

/// The pruning rules that hold in one phase of a game.
pub(super) struct Pruning<'a> {
    pub plan: &'a Plan,
    pub is_ordinary: bool,
    /// The piles, with those that are interchangeable together.
    pub classes: Vec<Class>,
    pub ignores_suits: bool,
    /// The stock, if it is turned only to play from it.
    pub talon: Option<Talon>,
    pub round_stock: RoundStock,
    pub safety: Option<Safety>,
    /// The piles on which twins can stand in for each other.
    pub twins: Slots,
    pub idle: Option<Idle>,
    pub hosts: Option<Hosts>,
    pub knots: Option<Knots<'a>>,
    pub loners: Option<Loners>,
    pub needs_partners: bool,
    needs_exits: bool,
    tries_endings: bool,
}

pub(super) struct Class {
    pub piles: Slots,
    pub detail: Detail,
}

/// When it does not matter how far round the stock is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RoundStock {
    Never,
    /// At the places that come again on every pass.
    OnItsRound,
    /// That is unproven, and only for tests.
    Always,
}

impl<'a> Pruning<'a> {
    fn of(
        plan: &'a Plan,
        features: Features,
        is_ordinary: bool,
        switches: Switches,
    ) -> Pruning<'a> {
        let allow = |rule, is_proven| switches.allow(rule, is_proven);
        let talon =
            Talon::of(plan).filter(|it| allow(PruningRule::LateTurns, it.turns_can_wait(plan)));
        let has_safe_moves = is_ordinary && features.are_among(safe::COVERED);
        let builders = twins::builders(plan);
        let has_twins = allow(PruningRule::Twins, is_ordinary && twins::are_proven(plan, features));
        let twins = if has_twins { builders } else { Slots::NONE };
        Pruning {
            plan,
            is_ordinary,
            classes: classes(plan, features, is_ordinary, switches),
            ignores_suits: allow(PruningRule::Ranks, features.ignore_suits()),
            talon,
            round_stock: match talon {
                Some(_) if allow(PruningRule::RoundStock, false) => RoundStock::Always,
                Some(_) if allow(PruningRule::RoundStock, true) => RoundStock::OnItsRound,
                _ => RoundStock::Never,
            },
            safety: allow(PruningRule::SafeMoves, has_safe_moves).then(|| Safety::of(plan)),
            twins,
            idle: allow(PruningRule::IdleCards, is_ordinary && Idle::is_proven(plan, features))
                .then(|| Idle::of(plan, talon, twins)),
            hosts: allow(PruningRule::Hosts, Hosts::are_proven(plan, features))
                .then(|| Hosts::of(plan)),
            knots: allow(PruningRule::Knots, Knots::are_proven(plan, features, is_ordinary))
                .then(|| Knots::of(plan, is_ordinary)),
            loners: Loners::of(plan)
                .filter(|_| allow(PruningRule::Loners, Loners::are_proven(plan, features))),
            needs_exits: allow(PruningRule::Exits, exits::are_proven(plan, features)),
            tries_endings: allow(PruningRule::Endings, endings::are_proven(plan, features)),
            needs_partners: allow(PruningRule::Partners, Partners::are_proven(plan, features)),
        }
    }

    /// Whether a position is proven lost without a search.
    #[inline]
    pub fn is_hopeless(&self, board: &Board) -> bool {
        let state = self.state(board);
        self.hosts.as_ref().is_some_and(|hosts| hosts.are_too_few(&state))
            || self.knots.as_ref().is_some_and(|knots| knots.has_one(state))
            || (self.needs_exits && exits::are_blocked(state))
    }

    /// Whether the rest of the stock proves a loss, whatever is played. It is asked once a search.
    pub fn has_a_lost_ending(&self, board: &Board) -> bool {
        self.tries_endings && endings::one_is_lost(self.state(board))
    }

    #[inline]
    pub fn state<'b>(&'b self, board: &'b Board) -> State<'b> {
        State { plan: self.plan, board }
    }
}

fn classes(plan: &Plan, features: Features, is_ordinary: bool, switches: Switches) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    for slot in plan.slots() {
        let is_proven = detail_is_proven(plan, features, slot);
        let detail = match detail(plan, slot, is_ordinary) {
            _ if plan.discard == Some(slot) => Detail::Height,
            detail if switches.allow(PruningRule::BuriedCards, is_proven) => detail,
            _ => Detail::Cards,
        };
        // Equal heights of two piles mean different cards, so those keep their order.
        let is_like_the_last = plan.pile(slot).first < slot
            && detail != Detail::Height
            && switches.allow(PruningRule::AlikePiles, plan.are_alike(features, slot, is_ordinary));
        match classes.last_mut() {
            Some(class) if is_like_the_last => class.piles.add_if(slot, true),
            _ => classes.push(Class { piles: Slots::only(slot), detail }),
        }
    }
    classes
}

/// How much of a pile matters, in a game that the argument covers.
///
/// The search compares only positions that come from one start, so a height tells the cards of a pile
/// that never grows. Of a pile that keeps its cards, only the top is ever looked at again. The top of
/// an ordinary foundation tells the cards under it.
fn detail(plan: &Plan, slot: usize, is_ordinary: bool) -> Detail {
    let rules = plan.group(slot);
    let grows =
        rules.takes_cards() || rules.is_refilled() || plan.is_fed(slot) || plan.is_redealt(slot);
    if !grows {
        Detail::Height
    } else if plan.keeps_cards(slot) || (is_ordinary && rules.kind == PileKind::Foundation) {
        Detail::Top
    } else {
        Detail::Cards
    }
}

fn detail_is_proven(plan: &Plan, features: Features, slot: usize) -> bool {
    use Feature::*;

    // These rules look at a base, at a height, or at a buried card.
    let looks_deeper = match plan.id(slot).kind {
        PileKind::Foundation => features.has(BaseRank) || features.has(Choices),
        PileKind::Tableau => [WinDownTo, WinByCount, WinInRuns].iter().any(|&it| features.has(it)),
        _ => features.has(WinByCount),
    };
    let counts =
        (features.has(Heights) || features.has(Counts)) && detail(plan, slot, true) == Detail::Top;
    features.are_among(symmetry::COVERED) && !looks_deeper && !counts && !plan.drawn_from.has(slot)
}
