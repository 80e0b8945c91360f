use core::hash::Hash;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

/// Tables up to this size are kept between calls. Wiping a larger one costs more than growing anew.
const KEPT: usize = 2048;

/// How many entries of a type a hash table may hold within so many bytes.
pub(crate) fn entries_within<K>(bytes: usize) -> usize {
    // Buckets come in powers of two and fill to 7/8. While a table grows, the old one is there too.
    let buckets = bytes / 3 * 2 / (size_of::<K>() + 1);
    buckets.checked_ilog2().map_or(0, |log| (1 << log) / 8 * 7)
}

/// What is proven of states, each under its whole key. When the table is full it starts again,
/// which costs time and no truth.
#[derive(Debug)]
pub struct Memo<K, V = ()> {
    states: HashMap<K, V, FxBuildHasher>,
    limit: usize,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo { states: HashMap::default(), limit: 0 }
    }
}

impl<K: Eq + Hash, V: Copy> Memo<K, V> {
    /// Forgets everything, so that no answer depends on earlier calls.
    pub fn reset(&mut self, bytes: usize) {
        self.limit = entries_within::<(K, V)>(bytes);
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
            self.states.clear();
        }
    }
}
