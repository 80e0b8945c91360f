use core::hash::Hash;

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;

/// Tables up to this size are kept between calls. Wiping a larger one costs more than growing anew.
const KEPT: usize = 2048;

/// How many entries of a type a hash table may hold within so many bytes.
pub(crate) fn entries_within<K>(bytes: usize) -> usize {
    // Buckets come in powers of two and fill to 7/8. While a table grows, the old one is there too.
    let buckets = bytes / 3 * 2 / (size_of::<K>() + 1);
    buckets.checked_ilog2().map_or(0, |log| (1 << log) / 8 * 7)
}

/// States that are proven lost, each by its whole key. When the table is full it starts again,
/// which costs time and no truth.
#[derive(Debug)]
pub struct DeadStates<K> {
    states: HashSet<K, FxBuildHasher>,
    limit: usize,
}

impl<K> Default for DeadStates<K> {
    fn default() -> Self {
        DeadStates { states: HashSet::default(), limit: 0 }
    }
}

impl<K: Eq + Hash> DeadStates<K> {
    /// Forgets everything, so that no answer depends on earlier calls.
    pub fn reset(&mut self, bytes: usize) {
        self.limit = entries_within::<K>(bytes);
        if self.states.capacity() > KEPT.min(self.limit) {
            self.states = HashSet::default();
        }
        self.states.clear();
    }

    /// Whether a state is known to be lost.
    #[inline]
    pub fn contains(&self, key: &K) -> bool {
        self.states.contains(key)
    }

    /// Notes a lost state.
    #[inline]
    pub fn insert(&mut self, key: K) {
        if self.states.len() < self.limit {
            self.states.insert(key);
        } else {
            self.states.clear();
        }
    }
}
