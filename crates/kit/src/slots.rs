//! Sets of piles.

/// Some of a game's piles, as bits by their slots. It iterates from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slots(u64);

impl Slots {
    pub const NONE: Slots = Slots(0);

    pub const fn add_if(&mut self, slot: usize, belongs: bool) {
        self.0 |= (belongs as u64) << slot;
    }

    #[inline]
    pub const fn has(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    #[inline]
    pub const fn or(self, other: Slots) -> Slots {
        Slots(self.0 | other.0)
    }
}

impl IntoIterator for Slots {
    type Item = usize;
    type IntoIter = Each;

    #[inline]
    fn into_iter(self) -> Each {
        Each(self.0)
    }
}

/// The slots of a set that are still to come.
pub(crate) struct Each(u64);

impl Iterator for Each {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
