//! A table up to hops.
//!
//! A *draw* takes a stock card; any other move is a *hop*. A hop swaps the classes of two tops and
//! can be undone. Tops of consecutive classes form a *block*, and a class with no top is a *gap*.
//! Within a block, hops can give any pile any top that is not above its base. So all that lasts
//! about a pile is its base and its block:
//!
//! - it is *free* if its base's class is in its block, so that it can be peeled down to its base;
//! - else it is *trapped* under the gap that ends its block, with its base so far beyond that gap.

use core::hash::{Hash, Hasher};

use super::classes::{Classes, Word};
use crate::{TrustyTwelvePosition, variant::MAX_PILES};

/// The trapped piles, each as a gap and the distance from it to the base.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Trapped {
    /// In descending order, then zeros.
    entries: [u16; MAX_PILES],
}

impl Trapped {
    #[inline]
    fn label(gap: impl Word) -> u16 {
        gap.trailing_zeros() as u16 + 1
    }

    #[inline]
    pub fn add(&mut self, gap: impl Word, distance: u8) {
        let mut entry = Trapped::label(gap) << 8 | u16::from(distance);
        for place in &mut self.entries {
            (*place, entry) = (entry.max(*place), entry.min(*place));
            if entry == 0 {
                break;
            }
        }
    }

    /// Removes the piles under a gap, and hands over their distances, from the furthest.
    #[inline]
    pub fn take(&mut self, gap: impl Word, mut take: impl FnMut(u8)) {
        let mut kept = 0;
        for place in 0..MAX_PILES {
            let entry = core::mem::take(&mut self.entries[place]);
            if entry == 0 {
                break;
            } else if entry >> 8 == Trapped::label(gap) {
                take(entry as u8);
            } else {
                self.entries[kept] = entry;
                kept += 1;
            }
        }
    }

    #[inline]
    pub fn iter<W: Word>(&self) -> impl Iterator<Item = (W, u8)> {
        let entries = self.entries.iter().take_while(|&&entry| entry != 0);
        entries.map(|&entry| (W::one() << (usize::from(entry >> 8) - 1), entry as u8))
    }
}

impl Hash for Trapped {
    /// Nearly always, few piles are trapped.
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for four in self.entries.chunks_exact(4).take(2) {
            hasher
                .write_u64(four.iter().rev().fold(0, |word, &entry| word << 16 | u64::from(entry)));
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Blocks<W> {
    pub tops: W,
    /// The bases of the free piles.
    pub free: W,
    /// The gaps that trap a pile.
    pub traps: W,
    pub trapped: Trapped,
}

impl<W: Word> Blocks<W> {
    #[inline(always)]
    pub fn new(position: &TrustyTwelvePosition, classes: &Classes<W>) -> Blocks<W> {
        let piles =
            position.piles().map(|pile| (classes.class(pile[pile.len() - 1]), pile.len() as u8));
        let tops = piles.clone().fold(W::zero(), |tops, (top, _)| tops.plus(top));
        let mut blocks =
            Blocks { tops, free: W::zero(), traps: W::zero(), trapped: Trapped::default() };
        piles.for_each(|(top, height)| blocks.settle(classes, top, height - 1));
        blocks
    }

    /// Enters a pile that can be peeled to `class` and has its base `distance` beyond that.
    #[inline(always)]
    pub fn settle(&mut self, classes: &Classes<W>, mut class: W, mut distance: u8) {
        while self.tops.meets(class) {
            if distance == 0 {
                self.free = self.free.plus(class);
                return;
            }
            (class, distance) = (classes.hosts(class), distance - 1);
        }
        self.traps = self.traps | class;
        self.trapped.add(class, distance);
    }

    /// The classes that can be drawn: a free base or the open card, with its host on top.
    #[inline]
    pub fn draws(&self, classes: &Classes<W>, next: W) -> W {
        classes.guests(self.tops) & (self.free | classes.open(next))
    }

    /// Covers a top with a card of this class, and tells whether that was a base. If it was the
    /// last top of the host, the block must then be [cut](super::cut::Cut).
    ///
    /// Where the open card is of the class, that is played. It leaves the same tops and bases as
    /// drawing a base would, and on a whole ring it leaves one more pile that could be trapped.
    #[inline]
    pub fn cover(&mut self, classes: &Classes<W>, class: W, next: W) -> bool {
        self.tops = classes.minus(self.tops, classes.hosts(class));
        let is_base = classes.open(next) != class;
        if is_base {
            self.free = classes.minus(self.free, class);
        }
        is_base
    }

    /// The stock card becomes a top, which may close a gap. An open card that was played is no base.
    #[inline(always)]
    pub fn receive(&mut self, classes: &Classes<W>, class: W, is_base: bool) {
        self.tops = self.tops.plus(class);
        if is_base {
            self.free = self.free.plus(class);
        }
        if self.traps.meets(class) {
            self.release(classes, class);
        }
    }

    #[inline(always)]
    fn release(&mut self, classes: &Classes<W>, gap: W) {
        let (mut distances, mut count) = ([0; 8], 0);
        self.traps = self.traps ^ gap;
        // Each holds a card of the gap's class, and a class has at most eight.
        self.trapped.take(gap, |distance| {
            distances[count % 8] = distance;
            count += 1;
        });
        distances.iter().take(count).for_each(|&distance| self.settle(classes, gap, distance));
    }
}
