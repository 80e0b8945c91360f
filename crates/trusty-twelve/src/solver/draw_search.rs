//! The exact search, in which only draws are moves.
//!
//! It tries each draw, and for a cut each way to share out the piles. Two rules prune it, and both
//! rest on one lemma. The words are explained in [the parent module](super).
//!
//! # A lead
//!
//! A state of the search *leads* a real position by some classes if:
//!
//! 1. it has made the same draws, and one or more further harmless draws of each of those classes;
//! 2. each pile that it counts as trapped stands for a real pile with the same base, which is
//!    trapped at least as deep; and
//! 3. no such pile runs through the host of one of those classes, unless that host has a top.
//!
//! A real position leads itself, by no class. A *loose* state, which forgets some traps, does too.
//!
//! **Lemma.** If the search returns `Lost { decoys }` for a state, then every real position is lost
//! that the state leads by classes that are not among the decoys.
//!
//! Suppose that such a position could be won, and let the state follow the win, draw by draw.
//!
//! - If the win draws a class of the lead, the state waits, and its lead shrinks.
//! - Any other draw the state can copy. It has seen every card that the win has, and has used no
//!   more bases of that class nor tops of its host. By 2, a base is free. As this class is no part
//!   of the lead, it need not be kept among the decoys.
//! - If the copy is a cut, the real piles that stay above the gap each have a top there that is not
//!   above their base. The state has all those tops, unless its lead covered one, and that is why a
//!   cut makes decoys of their guests. So one of its ways traps only piles that the win traps too.
//!
//! So the state reaches the end of the stock no later than the win, and was not lost after all.
//!
//! # The rules
//!
//! - **Loose cuts.** The state after a cut that traps nothing leads the real position after that
//!   cut, whichever way it took. If it is lost, no way need be tried, and the cut adds no decoys.
//! - **Early draws.** The state after a harmless draw leads the one before by that class. If it is
//!   lost and the class is not among its decoys, no other draw need be tried. To commit to every
//!   harmless draw would be unsound: Trusty Twelve 1526 is won only with a decoy.
//!
//! The lemma speaks of a state alone, and not of how it was reached or what was tried before it.
//! So the memo needs no more than the state for its key, and keeps the decoys as its value.

use alloc::vec::Vec;
use core::{mem, ops::ControlFlow};

use patience_solver::{Exhausted, Memo};

use super::{
    blocks::{Blocks, Trapped},
    building::Rules,
    cut::Cut,
    hops::Draw,
    relaxed::Relaxed,
    sets::{Class, Counts, Set, Word},
    shortcut::Shortcut,
};

/// Loose cuts pay only in a search that takes more nodes than this.
const EASY: u64 = 500;
/// A search of more nodes than this may fill the memo, which then forgets everything. So from here
/// on the memo keeps only states that were [`COSTLY`]. Leaving one out costs time and no truth.
const LONG: u64 = 100_000;
/// The nodes that a state must have taken to settle, to be kept in a long search.
const COSTLY: u64 = 4;
/// With no more cards left than this, searching costs less than asking the relaxed game first.
const SHORT_STOCK: usize = 4;

/// The size of the stock and the tops tell which draws were made, and so the bases.
pub(super) type DrawMemo<W> = Memo<(Counts<W>, u8, Trapped), Fate<W>, 112>;

/// What the search found out about a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate<W> {
    Won,
    /// It might have gone otherwise only with a spare base of one of these classes to trap.
    Lost {
        decoys: Set<W>,
    },
}

/// `Break` if one draw settles a state's fate. Otherwise it lost, with these decoys.
type Trial<W> = ControlFlow<Fate<W>, Set<W>>;

pub(super) struct DrawSearch<'a, 'b, W, R> {
    /// It also holds the rules, the stock and the meter.
    pub relaxed: Relaxed<'a, 'b, W, R>,
    pub known: &'a mut DrawMemo<W>,
    /// Gets the draws of a win, from the last.
    pub plan: &'a mut Vec<Draw>,
    /// The fewest cards that were left in a state that real play reaches.
    pub fewest_left: usize,
    /// Most wins are found without a step back. Until one is taken, checks would be wasted.
    pub has_failed: bool,
    /// Whether traps have been forgotten on the way here. A win is then no real one.
    pub is_loose: bool,
}

impl<W: Word, R: Rules<W>> DrawSearch<'_, '_, W, R> {
    /// Searches a state with so many cards `left` in the stock.
    #[inline(always)]
    pub fn fate(
        &mut self,
        blocks: &Blocks<W>,
        left: usize,
        was_cut: bool,
    ) -> Result<Fate<W>, Exhausted> {
        if left == 0 {
            return Ok(Fate::Won);
        }
        if !self.is_loose {
            self.fewest_left = self.fewest_left.min(left);
        }
        let draws = blocks.draws(&(self.relaxed.rules)(), self.relaxed.stock.next(left));
        if draws.is_empty() {
            self.has_failed = true;
            self.relaxed.note_dead_end(left);
            return Ok(Fate::Lost { decoys: Set::none() });
        }
        self.look_up(blocks, left, draws, was_cut)
    }

    fn look_up(
        &mut self,
        blocks: &Blocks<W>,
        left: usize,
        draws: Set<W>,
        was_cut: bool,
    ) -> Result<Fate<W>, Exhausted> {
        let key = (blocks.tops, left as u8, blocks.trapped);
        // A real win is searched again, for its draws.
        if let Some(fate) = self.known.get(&key).filter(|&fate| fate != Fate::Won || self.is_loose)
        {
            return Ok(fate);
        }
        let spent_before = self.relaxed.meter.spent();
        // The relaxed game traps nothing, so no decoy would help in it.
        let fate = if was_cut
            && self.has_failed
            && left > SHORT_STOCK
            && !self.relaxed.wins(blocks, left)?
        {
            Fate::Lost { decoys: Set::none() }
        } else {
            self.try_draws(blocks, left, draws)?
        };
        let is_worth_room =
            spent_before < LONG || self.relaxed.meter.spent() - spent_before >= COSTLY;
        if (fate != Fate::Won || self.is_loose) && is_worth_room && self.allows(Shortcut::Memo) {
            self.known.insert(key, fate);
        }
        Ok(fate)
    }

    /// Tries the draws that open no gap, then the gentle cuts, then the others.
    #[inline(always)]
    fn try_draws(
        &mut self,
        blocks: &Blocks<W>,
        left: usize,
        draws: Set<W>,
    ) -> Result<Fate<W>, Exhausted> {
        self.relaxed.meter.spend()?;
        let building = &(self.relaxed.rules)();
        let stock = self.relaxed.stock;
        let gapless = draws & stock.gapless(building, blocks.tops, left);
        let mut decoys = Set::none();
        for class in gapless.each() {
            match self.try_gapless(blocks, left, class)? {
                Trial::Break(fate) => return Ok(fate),
                Trial::Continue(more) => decoys = decoys | more,
            }
        }
        let gentle = stock.gentle(building, blocks.tops, building.present(blocks.free), left);
        let mut cuts = draws - gapless;
        while !cuts.is_empty() {
            let class = if cuts.meets(gentle) { cuts & gentle } else { cuts }.highest();
            cuts = cuts - class;
            match self.try_cut(blocks, left, class, class.meets(gentle), decoys)? {
                Trial::Break(fate) => return Ok(fate),
                Trial::Continue(more) => decoys = decoys | more,
            }
        }
        Ok(Fate::Lost { decoys })
    }

    #[inline(always)]
    fn try_gapless(
        &mut self,
        blocks: &Blocks<W>,
        left: usize,
        class: Class<W>,
    ) -> Result<Trial<W>, Exhausted> {
        let building = &(self.relaxed.rules)();
        let next = self.relaxed.stock.next(left);
        let mut after = *blocks;
        let is_base = after.cover(building, class, next);
        after.receive(building, next, is_base);
        Ok(match self.fate(&after, left - 1, false)? {
            Fate::Won => self.win(|| Draw::new(building, class, None)),
            Fate::Lost { decoys } => self.lose(class, true, decoys),
        })
    }

    /// Tries a draw that covers the last top of its host. `known_decoys` are those that the other
    /// draws have shown.
    fn try_cut(
        &mut self,
        blocks: &Blocks<W>,
        left: usize,
        class: Class<W>,
        is_gentle: bool,
        known_decoys: Set<W>,
    ) -> Result<Trial<W>, Exhausted> {
        let building = &(self.relaxed.rules)();
        let stock = self.relaxed.stock;
        let next = stock.next(left);
        let gap = building.hosts(class);
        let mut rest = *blocks;
        let is_base = rest.cover(building, class, next);
        let mut cut = Cut::new(&mut rest, building, class, |gap| stock.dealt(building, gap, left));
        let mut decoys = cut.decoys();
        let mut is_first_way = true;
        loop {
            let mut after = rest;
            cut.share(&mut after, building);
            after.receive(building, next, is_base);
            let Fate::Lost { decoys: found } = self.fate(&after, left - 1, true)? else {
                return Ok(self.win(|| Draw::new(building, class, Some(&cut))));
            };
            let has_more_ways = cut.advance();
            if mem::take(&mut is_first_way) {
                let is_harmless = is_gentle && !blocks.trapped.runs_through(building, gap);
                // If the loose state would be this very one, its fate is known.
                let traps_more = cut.traps_others() || (is_harmless && blocks.free.has(gap));
                if !traps_more {
                    return Ok(self.lose(class, is_harmless, found));
                }
                let could_save_work =
                    is_harmless || has_more_ways || !(decoys - known_decoys).is_empty();
                if could_save_work
                    && let Fate::Lost { decoys } =
                        self.loose_fate(blocks, left, class, is_harmless)?
                {
                    return Ok(self.lose(class, is_harmless, decoys));
                }
            }
            decoys = decoys | (found - class);
            if !has_more_ways {
                return Ok(Trial::Continue(decoys));
            }
        }
    }

    /// Searches the state after a cut that traps nothing but the bases of the gap's own class. A
    /// harmless cut leaves even those free, as they are in the position that it is to lead.
    /// Where it does not search, it answers `Won`, from which nothing follows.
    fn loose_fate(
        &mut self,
        blocks: &Blocks<W>,
        left: usize,
        class: Class<W>,
        is_harmless: bool,
    ) -> Result<Fate<W>, Exhausted> {
        if self.relaxed.meter.spent() < EASY || !self.allows(Shortcut::LooseCuts) {
            return Ok(Fate::Won);
        }
        let building = &(self.relaxed.rules)();
        let next = self.relaxed.stock.next(left);
        let mut after = *blocks;
        let is_base = after.cover(building, class, next);
        if !is_harmless {
            after.trap_bases(building, building.hosts(class));
        }
        after.receive(building, next, is_base);
        let was_loose = mem::replace(&mut self.is_loose, true);
        let fate = self.fate(&after, left - 1, true);
        self.is_loose = was_loose;
        fate
    }

    #[inline(always)]
    fn win(&mut self, draw: impl FnOnce() -> Draw) -> Trial<W> {
        if !self.is_loose {
            self.plan.push(draw());
        }
        Trial::Break(Fate::Won)
    }

    /// What it means for a state that a draw lost with these decoys.
    #[inline(always)]
    fn lose(&self, class: Class<W>, is_harmless: bool, decoys: Set<W>) -> Trial<W> {
        if is_harmless && !decoys.meets(class) && self.allows(Shortcut::EarlyDraws) {
            Trial::Break(Fate::Lost { decoys })
        } else {
            Trial::Continue(decoys - class)
        }
    }

    #[inline(always)]
    fn allows(&self, shortcut: Shortcut) -> bool {
        self.relaxed.shortcuts.allow(shortcut)
    }
}
