//! The exact search, in which only draws are moves.

use alloc::vec::Vec;

use patience_solver::{Exhausted, Meter, internal::Memo};

use super::{
    blocks::{Blocks, Trapped},
    classes::{Rules, Word},
    counting::falls_short,
    cut::Cut,
    hops::Draw,
    relaxed::{self, Relaxed},
    stock::Stock,
};
use crate::TrustyTwelvePosition;

/// What a search keeps between positions, to spare the allocator.
#[derive(Debug, Default)]
pub(super) struct Tables<W: Word> {
    stock: Stock<W>,
    /// The size of the stock and the tops tell which draws were made, and so the bases.
    dead: Memo<(W, u8, Trapped)>,
    relaxed: Memo<relaxed::Key<W>, bool>,
}

impl<W: Word> Tables<W> {
    /// Whether the first `cards` of the stock can be taken. If so, `plan` gets the draws, from the
    /// last.
    pub fn can_take(
        &mut self,
        rules: impl Rules<W>,
        position: &TrustyTwelvePosition,
        cards: usize,
        plan: &mut Vec<Draw>,
        meter: &mut Meter,
        bytes: usize,
    ) -> Result<bool, Exhausted> {
        let classes = &rules();
        let (wanted, spared) = position.stock().split_at(cards);
        if falls_short(classes, position, wanted) {
            return Ok(false);
        }
        let blocks = Blocks::new(position, classes);
        let spared =
            spared.iter().fold(W::zero(), |spared, &card| spared.plus(classes.class(card)));
        self.stock.fill(classes, wanted.iter().rev().map(|&card| classes.class(card)), spared);
        self.relaxed.reset(bytes / 2);
        let (left, trapped) = (cards, !blocks.traps.is_zero());
        if trapped {
            self.stock.index(left);
        }
        let mut search = Search { rules, tables: self, plan, meter, has_failed: false };
        if !search.might_win(&blocks, left)? {
            return Ok(false);
        }
        if !trapped {
            search.tables.stock.index(left);
        }
        search.tables.dead.reset(bytes / 2);
        search.plan.clear();
        search.wins(&blocks, left, W::zero(), false)
    }
}

struct Search<'a, 'b, W: Word, R> {
    rules: R,
    tables: &'a mut Tables<W>,
    plan: &'a mut Vec<Draw>,
    meter: &'a mut Meter<'b>,
    /// Most wins are found without a step back. Until one is taken, checks would be wasted.
    has_failed: bool,
}

impl<W: Word, R: Rules<W>> Search<'_, '_, W, R> {
    fn might_win(&mut self, blocks: &Blocks<W>, left: usize) -> Result<bool, Exhausted> {
        let Tables { stock, relaxed: known, .. } = self.tables;
        Relaxed { rules: self.rules, stock, known, meter: self.meter }.wins(blocks, left)
    }

    /// `asleep` holds draws that are known to lose unless their base is trapped first.
    #[inline(always)]
    fn wins(
        &mut self,
        blocks: &Blocks<W>,
        left: usize,
        asleep: W,
        was_cut: bool,
    ) -> Result<bool, Exhausted> {
        if left == 0 {
            return Ok(true);
        }
        let draws = blocks.draws(&(self.rules)(), self.tables.stock.next(left).0) & !asleep;
        let key = (blocks.tops, left as u8, blocks.trapped);
        if !draws.is_zero() && !self.tables.dead.contains(&key) {
            let is_hopeless = was_cut && self.has_failed && !self.might_win(blocks, left)?;
            if !is_hopeless && self.wins_by(blocks, left, draws, asleep)? {
                return Ok(true);
            }
            self.tables.dead.insert(key, ());
        }
        self.has_failed = true;
        Ok(false)
    }

    fn wins_by(
        &mut self,
        blocks: &Blocks<W>,
        left: usize,
        draws: W,
        mut asleep: W,
    ) -> Result<bool, Exhausted> {
        self.meter.spend()?;
        let (classes, (next, hostless)) = (&(self.rules)(), self.tables.stock.next(left));
        let gapless = draws & classes.guests(classes.several(blocks.tops) | next);
        for class in gapless.each() {
            let mut after = *blocks;
            let is_base = after.cover(classes, class, next);
            after.receive(classes, next, is_base);
            if self.wins(&after, left - 1, asleep, false)? {
                self.plan.push(Draw::new(classes, class, None));
                return Ok(true);
            }
            // A win that makes this draw later, or never, could make it now and stay a card ahead,
            // unless it first lets this base be trapped so as to keep another free. That is rare,
            // but it happens, so the other draws must still be tried.
            asleep = asleep | class;
        }
        let gentle = classes.guests(!blocks.free | hostless & !classes.guests(blocks.tops));
        let mut cutting = draws ^ gapless;
        while !cutting.is_zero() {
            let class = if cutting.meets(gentle) { cutting & gentle } else { cutting }.highest();
            cutting = cutting ^ class;
            let mut rest = *blocks;
            let is_base = rest.cover(classes, class, next);
            let mut cut = Cut::new(&mut rest, classes, class, |gap| {
                self.tables.stock.dealt(classes, gap, left)
            });
            loop {
                let mut after = rest;
                cut.share(&mut after, classes);
                let still_asleep = asleep & after.free;
                after.receive(classes, next, is_base);
                if self.wins(&after, left - 1, still_asleep, true)? {
                    self.plan.push(Draw::new(classes, class, Some(&cut)));
                    return Ok(true);
                }
                if !cut.advance() {
                    break;
                }
            }
        }
        Ok(false)
    }
}
