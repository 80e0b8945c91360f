//! Runs the stages of the solver, from the cheapest.

use alloc::vec::Vec;

use patience_solver::{Exhausted, Meter};

use super::{
    blocks::Blocks,
    building::Rules,
    counting::shortfall,
    draw_search::{DrawMemo, DrawSearch, Fate},
    hops::Draw,
    relaxed::{Relaxed, RelaxedMemo},
    sets::{Counts, Word},
    shortcut::{Shortcut, Shortcuts},
    stock::Stock,
};
use crate::TrustyTwelvePosition;

/// Whether so many cards can be taken from a position's stock, and what may be spent on asking.
pub(super) struct Question<'a, 'b> {
    pub position: &'a TrustyTwelvePosition,
    pub cards: usize,
    /// Gets the draws if the cards can be taken, from the last.
    pub plan: &'a mut Vec<Draw>,
    pub meter: &'a mut Meter<'b>,
    pub bytes: usize,
    pub shortcuts: Shortcuts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Yes,
    /// With what was learned on the way about how many cards can be taken.
    No {
        at_least: usize,
        at_most: usize,
    },
}

/// What the stages keep between positions, to spare the allocator.
#[derive(Debug, Default)]
pub(super) struct Stages<W: Word> {
    stock: Stock<W>,
    relaxed: RelaxedMemo<W>,
    exact: DrawMemo<W>,
}

impl<W: Word> Stages<W> {
    pub fn answer(
        &mut self,
        rules: impl Rules<W>,
        question: Question,
    ) -> Result<Answer, Exhausted> {
        let Question { position, cards, plan, meter, bytes, shortcuts } = question;
        let building = &rules();
        let (wanted, spared) = position.stock().split_at(cards);
        if shortcuts.allow(Shortcut::Counting)
            && let Some(at_most) = shortfall(building, position, wanted)
        {
            return Ok(Answer::No { at_least: 0, at_most });
        }

        let blocks = Blocks::new(position, building);
        let spared =
            spared.iter().fold(Counts::default(), |all, &card| all.plus(building.class(card)));
        self.stock.fill(building, wanted.iter().rev().map(|&card| building.class(card)), spared);
        self.stock.index(cards);
        self.relaxed.reset(bytes / 16);
        let mut relaxed = Relaxed::new(rules, &self.stock, &mut self.relaxed, meter, shortcuts);
        if !relaxed.wins(&blocks, cards)? {
            return Ok(Answer::No { at_least: 0, at_most: cards - relaxed.fewest_left });
        }

        self.exact.reset(bytes / 16 * 15);
        plan.clear();
        let mut search = DrawSearch {
            relaxed,
            known: &mut self.exact,
            plan,
            fewest_left: cards,
            has_failed: false,
            is_loose: false,
        };
        Ok(match search.fate(&blocks, cards, false)? {
            Fate::Won => Answer::Yes,
            Fate::Lost { .. } => Answer::No {
                at_least: cards - search.fewest_left,
                at_most: cards - search.relaxed.fewest_left,
            },
        })
    }
}
