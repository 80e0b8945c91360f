//! The pruning rules by which the search leaves positions out, and their switches.

/// A way to leave positions out of the search, and so to prove a loss sooner. It is on only for rules that its proof covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PruningRule {
    /// Piles with the same rules are interchangeable. See `engine/symmetry.rs`.
    AlikePiles,
    /// Of some piles only the top or the height matters. See `pruning/mod.rs`.
    BuriedCards,
    /// Only ranks matter. See `features.rs`.
    Ranks,
    /// The stock is turned only to play from it. See `turning.rs`.
    LateTurns,
    /// It does not matter how far round the stock is. See `key.rs`.
    RoundStock,
    /// A safe card goes home at once, and stays there. See `safe.rs`.
    SafeMoves,
    /// It does not matter which of two twins carries a run. See `twins.rs`.
    Twins,
    /// A card that can be had at any time is fetched only to be built on. See `idle.rs`.
    IdleCards,
    /// Each card that is still to be played needs a card to go on. See `hosts.rs`.
    Hosts,
    /// Cards that wait for one another never move. See `knots.rs`.
    Knots,
    /// A card that leaves the game alone does so at once. See `loners.rs`.
    Loners,
    /// The table must be cleared even with the whole stock at hand. See `partners.rs`.
    Partners,
    /// Where cards can only go home, all must be able to with the whole stock at hand. See `exits.rs`.
    Exits,
    /// Each row of the stock must leave a way on, whatever lies under it. See `endings.rs`.
    Endings,
}

impl PruningRule {
    /// Every one.
    pub const ALL: &[PruningRule] = &[
        PruningRule::AlikePiles,
        PruningRule::BuriedCards,
        PruningRule::Ranks,
        PruningRule::LateTurns,
        PruningRule::RoundStock,
        PruningRule::SafeMoves,
        PruningRule::Twins,
        PruningRule::IdleCards,
        PruningRule::Hosts,
        PruningRule::Knots,
        PruningRule::Loners,
        PruningRule::Partners,
        PruningRule::Exits,
        PruningRule::Endings,
    ];
}

/// Which pruning rules are switched off, and which are taken without their proof. Both are sets of bits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Switches {
    off: u16,
    unproven: u16,
}

impl Switches {
    pub fn without(self, rule: PruningRule) -> Switches {
        Switches { off: self.off | 1 << rule as u8, ..self }
    }

    /// Takes a pruning rule whatever the rules, to show that the tests would notice.
    #[cfg(test)]
    pub fn assuming(self, rule: PruningRule) -> Switches {
        Switches { unproven: self.unproven | 1 << rule as u8, ..self }
    }

    pub fn allow(self, rule: PruningRule, is_proven: bool) -> bool {
        let has = |bits: u16| bits >> rule as u8 & 1 == 1;
        !has(self.off) && (is_proven || has(self.unproven))
    }
}
