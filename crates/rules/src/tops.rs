//! An index of the top cards, from which both families list their moves.

/// Which piles have which sort of card on top, and which sort each top is looking for.
///
/// A family numbers its sorts of card below `SORTS`, and keeps the index up to date as it plays.
/// Sets of piles are bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tops<const SORTS: usize> {
    /// For each sort, the piles that have it on top.
    holders: [u32; SORTS],
    /// For each pile, the sort that its top is played with.
    wants: [u8; 32],
    /// Exactly the piles that a move is listed under.
    pub movers: u32,
}

impl<const SORTS: usize> Tops<SORTS> {
    /// No pile has a top.
    pub const EMPTY: Self = Tops { holders: [0; SORTS], wants: [0; 32], movers: 0 };

    /// The piles that have a sort on top.
    #[inline]
    pub fn holders(&self, sort: u8) -> u32 {
        self.holders[usize::from(sort) % SORTS]
    }

    /// Adds piles to the holders of a sort, or takes them out again.
    #[inline]
    pub fn toggle(&mut self, sort: u8, piles: u32) {
        self.holders[usize::from(sort) % SORTS] ^= piles;
    }

    /// The sort that a pile's top is played with.
    #[inline]
    pub fn wants(&self, pile: u8) -> u8 {
        self.wants[usize::from(pile % 32)]
    }

    /// Notes the sort that a pile's top is played with.
    #[inline]
    pub fn set_wants(&mut self, pile: u8, sort: u8) {
        self.wants[usize::from(pile % 32)] = sort;
    }

    /// Whether the top of `from` is looking for the top of `to`.
    #[inline]
    pub fn links(&self, from: u8, to: u8) -> bool {
        from < 32 && to < 32 && self.holders(self.wants(from)) >> to & 1 == 1
    }

    /// Each mover with each pile that it links to and that is among `allowed(mover)`, in order.
    #[inline]
    pub fn moves<F: Fn(u8) -> u32>(
        &self,
        allowed: F,
    ) -> impl Iterator<Item = (u8, u8)> + use<SORTS, F> {
        let (tops, mut movers, mut from, mut targets) = (*self, self.movers, 0, 0);
        core::iter::from_fn(move || {
            while targets == 0 {
                if movers == 0 {
                    return None;
                }
                from = take_lowest(&mut movers);
                targets = tops.holders(tops.wants(from)) & allowed(from);
            }
            Some((from, take_lowest(&mut targets)))
        })
    }
}

#[inline]
fn take_lowest(piles: &mut u32) -> u8 {
    let lowest = piles.trailing_zeros() as u8;
    *piles &= piles.wrapping_sub(1);
    lowest
}
