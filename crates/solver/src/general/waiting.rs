//! The nodes that are still to be searched from, and the order in which they are taken.
//!
//! Nodes are put in *bands* by their distance from a win. Mostly the search takes the newest node of
//! the nearest band. That alone gets stuck in any dead end that an early move has made, so every
//! fourth node comes from a *sweep*, which visits all the bands in turn from far to near.

use alloc::{collections::BTreeMap, vec::Vec};

use super::tree::Node;

/// The width of a band, which is what a guide counts for one card.
const BAND: u32 = 10;
const SWEEP_EVERY: u32 = 4;
/// What a node and a band are taken to cost, on every target.
const NODE_BYTES: usize = 8;
const BAND_BYTES: usize = 128;

#[derive(Debug, Default)]
pub(super) struct Waiting {
    bands: BTreeMap<u32, Vec<Node>>,
    /// The band that the sweep took its last node from.
    swept: u32,
    taken: u32,
    count: usize,
    most: usize,
}

impl Waiting {
    pub fn push(&mut self, node: Node, distance: u32) {
        self.bands.entry(distance / BAND).or_default().push(node);
        self.count += 1;
        self.most = self.most.max(self.count);
    }

    pub fn pop(&mut self) -> Option<Node> {
        self.taken = self.taken.wrapping_add(1);
        let is_sweep = self.taken.is_multiple_of(SWEEP_EVERY);
        let mut distance = *self.bands.first_key_value()?.0;
        if is_sweep {
            let next_nearer = self.bands.range(..self.swept).next_back();
            distance = *next_nearer.or_else(|| self.bands.last_key_value())?.0;
            self.swept = distance;
        }
        let band = self.bands.get_mut(&distance)?;
        // A sweep takes nodes from all over a band, as its newest are much alike.
        let scattered = (self.taken.wrapping_mul(0x9e37_79b1) >> 8) as usize % band.len();
        let node = band.swap_remove(if is_sweep { scattered } else { band.len() - 1 });
        if band.is_empty() {
            self.bands.remove(&distance);
        }
        self.count -= 1;
        Some(node)
    }

    pub fn bytes(&self) -> usize {
        self.most * NODE_BYTES + self.bands.len() * BAND_BYTES
    }
}
