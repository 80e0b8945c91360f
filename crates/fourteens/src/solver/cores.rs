//! Smaller games within the search.
//!
//! A hard position is most often hard because a few kinds can easily be spoiled. The search spoils
//! them early, and then tries every order of the other pairs in vain. So when a state has cost much
//! to refute, kinds are dropped from it for as long as it stays lost. Those that remain are a
//! *core*. As the search backs up, it asks first whether a core is lost there too.
//!
//! A smaller game is searched from its other end, which is where the search is failing. Both steps
//! are sound for the reasons that a [`Lens`](super::board::Lens) is.

use alloc::vec::Vec;

use patience_solver::Exhausted;

use super::{attempt::Attempt, sets::Kinds};

/// How many cores are kept.
const KEPT: usize = 8;
/// The nodes that a state must have cost for one core to be tried on it, and for each further one.
const WORTH_A_LOOK: u64 = 4;
const WORTH_ANOTHER: u64 = 16;
/// The nodes that a core may take beyond what the state has cost.
const LEEWAY: u64 = 100;
/// The nodes that a state must have cost for its core to be sought.
const WORTH_LEARNING: u64 = 500;
/// What laying out a smaller game costs, in nodes.
const SETTING_UP: u64 = 8;

/// The cores that have been found, from the one that was of use last.
#[derive(Debug, Default)]
pub(super) struct Cores(Vec<Kinds>);

impl Cores {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    fn put_first(&mut self, core: Kinds) {
        self.0.retain(|&other| other != core);
        self.0.insert(0, core);
        self.0.truncate(KEPT);
    }
}

impl Attempt<'_, '_> {
    /// Whether a known core is lost here, in a state that has `cost` so many nodes so far.
    pub fn has_dead_core(&mut self, cost: u64) -> Result<bool, Exhausted> {
        let looks = if cost < WORTH_A_LOOK { 0 } else { 1 + cost / WORTH_ANOTHER };
        for place in 0..looks.min(self.notes.cores.0.len() as u64) {
            let core = self.notes.cores.0[place as usize];
            if self.is_lost_with(core, cost + LEEWAY)? {
                self.notes.cores.put_first(core);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Looks for a core of a lost state that has `cost` so many nodes.
    pub fn learn_core(&mut self, cost: u64) -> Result<(), Exhausted> {
        if cost < WORTH_LEARNING {
            return Ok(());
        }
        let all = self.board.kinds();
        let mut core = all;
        for kind in all.each() {
            if self.is_lost_with(core.without(kind), cost)? {
                core = core.without(kind);
            }
        }
        if core != all {
            self.notes.cores.put_first(core);
        }
        Ok(())
    }

    /// Whether so many nodes can prove that the smaller game of these kinds is lost.
    fn is_lost_with(&mut self, kinds: Kinds, nodes: u64) -> Result<bool, Exhausted> {
        let Attempt { board, urgency, notes, core_notes: Some(core_notes), meter, .. } = self
        else {
            return Ok(false);
        };
        if kinds.among(board.lens.kinds) == board.lens.kinds {
            return Ok(false);
        }
        (0..SETTING_UP).try_for_each(|_| meter.spend())?;
        let smaller = board.smaller(kinds);
        if let Some(won) = notes.known.get(&smaller.key()) {
            return Ok(!won);
        }
        (0..SETTING_UP).try_for_each(|_| meter.spend())?;
        core_notes.forget();
        let found = Attempt::new(smaller.turned(), urgency, core_notes, meter, nodes).run()?;
        if let Some(won) = found {
            notes.known.insert(smaller.key(), won);
        }
        Ok(found == Some(false))
    }
}
