//! The guide that is derived from a game's rules.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData};

use patience_solver::{Detail, Guide};

use super::{distance::Distance, facts, hosts::Hosts, progress::is_progress, safe::Safety, twins};
use crate::{
    Move, PileId, PileKind, Position, Rules, Sight, Table, legality::Legal, listing::LegalMoves,
    notation::Written, plan::Plan, slots::Slots,
};

/// The [`Guide`] to the game with the rules `R`. It works out from those rules which piles are
/// interchangeable, which buried cards no longer matter, which cards are safe to put on a
/// foundation, and whether the stock goes round freely.
///
/// ```
/// # use patience_kit::{PileId, Piles, Rules, solver::{Detail, Guide, RulesGuide}};
/// struct Heaps;
///
/// impl Rules for Heaps {
///     const TITLE: &str = "Heaps";
///     const TEXT: &str = "Build the foundations from 13 heaps of 4.";
///     const PILES: &[Piles] = &[Piles::tableau(13).dealt(4), Piles::foundations(4)];
/// }
///
/// // Nothing is ever put on a heap, so its height tells what is left of it.
/// assert_eq!(RulesGuide::<Heaps>::default().detail(PileId::tableau(0)), Detail::Height);
/// ```
pub struct RulesGuide<R> {
    /// By slot: the first alike pile, and what matters of it.
    piles: Vec<(usize, Detail)>,
    safety: Option<Safety>,
    twin_moves_can_wait: bool,
    hosts: Option<Hosts>,
    stock_goes_round: bool,
    stock_is_open: bool,
    distance: Distance,
    rules: PhantomData<fn() -> R>,
}

impl<R: Rules> Default for RulesGuide<R> {
    fn default() -> Self {
        let plan = Plan::of::<R>();
        let safety = Safety::of(plan);
        RulesGuide {
            piles: plan
                .slots()
                .map(|slot| (facts::alike(plan, slot), facts::detail(plan, slot)))
                .collect(),
            twin_moves_can_wait: safety.is_some() && twins::moves_can_wait(plan),
            safety,
            hosts: Hosts::of(plan),
            stock_goes_round: facts::stock_goes_round(plan),
            stock_is_open: facts::stock_is_open(plan),
            distance: Distance::of(plan),
            rules: PhantomData,
        }
    }
}

/// What the search should do about a legal move.
#[derive(PartialEq)]
enum Worth {
    /// Play it, and try nothing else.
    Safe,
    Trying,
    /// Another move, or none at all, does as well.
    Nothing,
}

impl<R: Rules> RulesGuide<R> {
    fn worth(&self, sight: &Sight, mv: Move) -> Worth {
        let Sight { plan, board } = *sight;
        let Written::Carry { from, to, .. } = mv.0 else { return Worth::Trying };
        let (Some(source), Some(target)) = (plan.slot(from), plan.slot(to)) else {
            return Worth::Trying;
        };
        let top_is_safe = || {
            let safety_and_top = self.safety.as_ref().zip(board.top(source));
            safety_and_top.is_some_and(|(safety, top)| safety.is_safe(sight, top, from.kind))
        };
        if from.kind == PileKind::Foundation && top_is_safe() {
            return Worth::Nothing;
        }
        if self.twin_moves_can_wait
            && from.kind == to.kind
            && sight.check(mv).is_ok_and(|legal| twins::can_wait(sight, legal))
        {
            return Worth::Nothing;
        }
        if board.height(target) == 0 {
            // One space is as good as another, and a whole pile is as good where it is.
            let first_alike = self.piles[target].0;
            let is_whole_pile = || {
                let refills = plan.refill_of(source).is_some();
                matches!(sight.check(mv), Ok(Legal::Carry { count, .. }) if count == board.height(source) && !refills)
            };
            if (first_alike..target).any(|slot| board.height(slot) == 0)
                || (self.piles[source].0 == first_alike && is_whole_pile())
            {
                return Worth::Nothing;
            }
        }
        if to.kind == PileKind::Foundation && top_is_safe() { Worth::Safe } else { Worth::Trying }
    }

    /// Lists the moves that are worth trying, and tells whether the list is one safe move.
    fn sift(&self, sight: &Sight, legal: LegalMoves, moves: &mut Vec<Move>) -> bool {
        let before = moves.len();
        for mv in legal {
            match self.worth(sight, mv) {
                Worth::Safe => {
                    moves.truncate(before);
                    moves.push(mv);
                    return true;
                }
                Worth::Trying => moves.push(mv),
                Worth::Nothing => {}
            }
        }
        false
    }

    /// Turns the stock once round, and visits each move from the waste with the turns before it.
    fn visit_the_stock(&self, start: &Table<R>, mut visit: impl FnMut(&[Move], &Table<R>)) {
        let Sight { plan, board } = start.sight();
        let (Some(stock), Some(waste)) = (plan.stock, plan.waste) else { return };
        let mut sources = Slots::NONE;
        sources.add_if(waste, true);
        let wanted = start.sight().wanted();
        let cards = board.cards(stock).iter().chain(board.cards(waste));
        let mut to_see = cards.filter(|&&card| wanted.contains(card)).count();

        let (mut table, mut line, mut moves, mut redeals) =
            (start.clone(), Vec::new(), Vec::new(), 0);
        // Turned in threes, the first pass may differ from the later ones.
        while redeals < 2 && to_see > 0 {
            let Ok(turn) = table.sight().check_turn() else { return };
            redeals += u8::from(matches!(turn, Legal::Redeal { .. }));
            table.apply(turn);
            line.push(Move::TURN);
            if !table.sight().board.top(waste).is_some_and(|top| wanted.contains(top)) {
                continue;
            }
            to_see -= usize::from(self.stock_is_open);
            self.sift(
                &table.sight(),
                LegalMoves::lifting(table.sight(), sources, false),
                &mut moves,
            );
            for mv in moves.drain(..) {
                let mut next = table.clone();
                if next.play(mv).is_ok() {
                    line.push(mv);
                    visit(&line, &next);
                    line.pop();
                }
            }
        }
    }
}

impl<R: Rules> Guide<Table<R>> for RulesGuide<R> {
    fn alike(&self, pile: PileId) -> PileId {
        let plan = Plan::of::<R>();
        plan.slot(pile).map_or(pile, |slot| plan.pile(self.piles[slot].0).id)
    }

    fn detail(&self, pile: PileId) -> Detail {
        Plan::of::<R>().slot(pile).map_or(Detail::Cards, |slot| self.piles[slot].1)
    }

    /// The cards of an open stock and its waste, in the order that they come round.
    fn extra_key(&self, table: &Table<R>, key: &mut Vec<u8>) {
        let Sight { plan, board } = table.sight();
        if let (true, Some(stock), Some(waste)) = (self.stock_is_open, plan.stock, plan.waste) {
            let cards = board.cards(waste).iter().chain(board.cards(stock).iter().rev());
            key.extend(cards.map(|card| card.index() as u8));
        }
    }

    fn distance(&self, table: &Table<R>) -> u32 {
        self.distance.from(&table.sight())
    }

    fn moves(&self, table: &Table<R>, moves: &mut Vec<Move>) {
        self.sift(&table.sight(), LegalMoves::new(table.sight()), moves);
    }

    fn successors(&self, table: &Table<R>, mut visit: impl FnMut(&[Move], &Table<R>)) {
        if self.hosts.as_ref().is_some_and(|hosts| hosts.are_too_few(&table.sight())) {
            return;
        }
        let mut moves = Vec::with_capacity(32);
        let is_forced = self.sift(&table.sight(), LegalMoves::new(table.sight()), &mut moves);
        if self.stock_goes_round && !is_forced {
            moves.retain(|&mv| mv != Move::TURN);
            self.visit_the_stock(table, &mut visit);
        }
        for mv in moves {
            let mut next = table.clone();
            if next.play(mv).is_ok() {
                visit(&[mv], &next);
            }
        }
    }

    fn is_progress(&self, before: &Table<R>, mv: Move, _: &Table<R>) -> bool {
        let sight = before.sight();
        sight.check(mv).is_ok_and(|legal| is_progress(&sight, legal, self.safety.as_ref()))
    }
}

impl<R> fmt::Debug for RulesGuide<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RulesGuide").finish_non_exhaustive()
    }
}
