//! The pruning rules, by name, so that tests can switch off each alone.

/// A rule that spares the solver work. With any of them off, every verdict must stay the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Too few bases or tops: see `counting.rs`.
    Counting,
    /// The relaxed game is lost: see `relaxed.rs`.
    RelaxedGame,
    /// In the relaxed game, a harmless draw is the only one tried.
    HarmlessDraws,
    /// In the relaxed game, a draw that has failed is not tried again until it could matter.
    SleepingDraws,
    /// A state is not searched twice.
    Memo,
    /// A cut that loses without trapping anything loses in every way: see `draw_search.rs`.
    LooseCuts,
    /// A harmless draw that loses, with no decoy missed, is the only one tried: see there too.
    EarlyDraws,
}

impl Shortcut {
    /// Every rule.
    pub const ALL: [Shortcut; 7] = {
        use Shortcut::*;
        [Counting, RelaxedGame, HarmlessDraws, SleepingDraws, Memo, LooseCuts, EarlyDraws]
    };
}

/// The rules that are in use. By default that is all of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shortcuts {
    off: u8,
}

impl Shortcuts {
    pub fn without(self, shortcut: Shortcut) -> Shortcuts {
        Shortcuts { off: self.off | 1 << shortcut as u8 }
    }

    #[inline]
    pub fn allow(self, shortcut: Shortcut) -> bool {
        self.off & 1 << shortcut as u8 == 0
    }
}
