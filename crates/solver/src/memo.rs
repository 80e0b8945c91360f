use core::hash::Hash;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

/// Tables up to this size are kept between calls. Wiping a larger one costs more than growing anew.
const KEPT: usize = 2048;

/// What is proven of states, each under its whole key. When the table is full it starts again,
/// which costs time and no truth.
///
/// An entry counts as `BYTES` on every target, whatever its size there, so that the table fills at
/// the same moment everywhere. It is a compile error for an entry to be larger.
#[derive(Debug)]
pub struct Memo<K, V, const BYTES: usize> {
    states: HashMap<K, V, FxBuildHasher>,
    /// How many entries it takes before it starts again.
    limit: usize,
    /// How many it may hold from then on.
    final_limit: usize,
}

impl<K, V, const BYTES: usize> Default for Memo<K, V, BYTES> {
    fn default() -> Self {
        const { assert!(size_of::<(K, V)>() <= BYTES) };
        Memo { states: HashMap::default(), limit: 0, final_limit: 0 }
    }
}

impl<K: Eq + Hash, V: Copy, const BYTES: usize> Memo<K, V, BYTES> {
    /// Forgets everything, so that no answer depends on earlier calls.
    #[inline]
    pub fn reset(&mut self, bytes: usize) {
        // Buckets come in powers of two, have a byte of bookkeeping, and fill to 7/8.
        let entries_within = |bytes: usize| {
            (bytes / (BYTES + 1)).checked_ilog2().map_or(0, |log| (1 << log) / 8 * 7)
        };
        // While a table grows, the old one is there too.
        (self.limit, self.final_limit) = (entries_within(bytes / 3 * 2), entries_within(bytes));
        if self.states.capacity() > KEPT.min(self.limit) {
            self.states = HashMap::default();
        }
        self.states.clear();
    }

    /// Whether anything is known of a state.
    #[inline]
    pub fn contains(&self, key: &K) -> bool {
        self.states.contains_key(key)
    }

    /// What is known of a state.
    #[inline]
    pub fn get(&self, key: &K) -> Option<V> {
        self.states.get(key).copied()
    }

    /// Notes what is proven of a state.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) {
        if self.states.len() < self.limit {
            self.states.insert(key, value);
        } else {
            self.start_again();
        }
    }

    /// A table that is made anew needs no room for an old one beside it, and so can be larger.
    #[cold]
    fn start_again(&mut self) {
        if self.limit < self.final_limit {
            self.states = HashMap::default();
            self.states.reserve(self.final_limit);
            self.limit = self.final_limit;
        }
        self.states.clear();
    }
}
