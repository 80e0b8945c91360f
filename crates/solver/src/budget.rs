use core::fmt;

/// How many nodes pass between looks at the stop signal.
const POLL: u64 = 1024;

const MIB: usize = 1 << 20;
const DEFAULT_NODES: u64 = 10_000_000;
const DEFAULT_BYTES: usize = 64 * MIB;
/// The memory grows with the nodes up to this, which WebAssembly can still have.
const MOST_UNASKED_BYTES: usize = 1024 * MIB;

/// How much a solver may spend on one position before it answers "unknown".
///
/// Nodes and bytes are counted, not time, so the answers are the same on every machine. For a
/// clock or a cancel button, add a stop signal.
///
/// ```
/// # use patience_solver::Budget;
/// # use std::time::{Duration, Instant};
/// let deadline = Instant::now() + Duration::from_millis(50);
/// let out_of_time = || Instant::now() > deadline;
/// let budget = Budget::default().with_bytes(8 << 20).with_stop(&out_of_time);
/// ```
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    nodes: u64,
    bytes: usize,
    /// Whether the caller has set the bytes, so that they do not follow the nodes.
    has_own_bytes: bool,
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    progress: Option<&'a (dyn Fn(u64) + Sync)>,
}

impl Default for Budget<'_> {
    /// Ten million nodes and 64 MiB, which a browser can afford. A later release may tune these.
    fn default() -> Self {
        Budget {
            nodes: DEFAULT_NODES,
            bytes: DEFAULT_BYTES,
            has_own_bytes: false,
            stop: None,
            progress: None,
        }
    }
}

impl<'a> Budget<'a> {
    /// Limits the positions that are looked at.
    ///
    /// A longer search needs larger tables. So more nodes than the default raise the memory in
    /// proportion, up to 1 GiB, unless [`with_bytes`](Budget::with_bytes) sets it.
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Budget<'a> {
        let in_proportion = nodes as u128 * DEFAULT_BYTES as u128 / DEFAULT_NODES as u128;
        let bytes = if self.has_own_bytes || in_proportion <= self.bytes as u128 {
            self.bytes
        } else if in_proportion < MOST_UNASKED_BYTES as u128 {
            in_proportion as usize
        } else {
            MOST_UNASKED_BYTES
        };
        Budget { nodes, bytes, ..self }
    }

    /// Limits the solver's tables.
    #[must_use]
    pub const fn with_bytes(self, bytes: usize) -> Budget<'a> {
        Budget { bytes, has_own_bytes: true, ..self }
    }

    /// Gives up once `stop` returns true. It is asked at the first node, and about every thousandth.
    #[must_use]
    pub const fn with_stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Budget<'a> {
        Budget { stop: Some(stop), ..self }
    }

    /// Tells `report` of a long search's progress: it is given the nodes since the last report, about a
    /// thousand at a time. So they add up over all the searches of a review or a hunt.
    ///
    /// ```
    /// # use patience::{AnyGame, solver::*};
    /// # use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    /// let nodes = AtomicU64::new(0);
    /// let count = |more| _ = nodes.fetch_add(more, Relaxed);
    /// let game: AnyGame = "game: spider\ndeal: 1".parse()?;
    /// game.solve_within(&Budget::default().with_nodes(5000).with_progress(&count));
    /// assert!((4000..=5000).contains(&nodes.into_inner()));
    /// # Ok::<(), patience::RecordError>(())
    /// ```
    #[must_use]
    pub const fn with_progress(self, report: &'a (dyn Fn(u64) + Sync)) -> Budget<'a> {
        Budget { progress: Some(report), ..self }
    }

    /// The limit on nodes.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The limit on memory.
    pub const fn bytes(&self) -> usize {
        self.bytes
    }

    /// Whether the stop signal is given now.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
    }

    /// The limit that ended an undecided search, given the [`nodes`](crate::Solver::nodes) that it
    /// spent. One that has nodes left has run out of memory.
    ///
    /// ```
    /// # use patience_solver::{Budget, Limit};
    /// let budget = Budget::default().with_nodes(1000);
    /// assert_eq!(budget.limit_reached(1000), Limit::Nodes(1000));
    /// assert_eq!(budget.limit_reached(999).to_string(), "the limit of 64 MiB of memory was reached");
    /// ```
    pub fn limit_reached(&self, spent: u64) -> Limit {
        if self.is_stopped() {
            Limit::Stopped
        } else if spent >= self.nodes {
            Limit::Nodes(self.nodes)
        } else {
            Limit::Memory(self.bytes)
        }
    }

    /// Starts counting, for one call of a solver.
    pub const fn meter(&self) -> Meter<'a> {
        Meter { budget: *self, spent: 0, next_check: 0 }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Budget { nodes, bytes, stop, .. } = self;
        f.debug_struct("Budget")
            .field("nodes", nodes)
            .field("bytes", bytes)
            .field("stop", &stop.is_some())
            .finish()
    }
}

/// Why a search gave up. It prints as words for a player. See [`Budget::limit_reached`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Limit {
    /// It looked at so many positions.
    Nodes(u64),
    /// Its tables filled so many bytes.
    Memory(usize),
    /// The stop signal was given.
    Stopped,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Limit::Nodes(nodes) => write!(f, "the budget of {nodes} nodes ran out"),
            Limit::Memory(bytes) => {
                write!(f, "the limit of {} MiB of memory was reached", bytes.div_ceil(MIB))
            }
            Limit::Stopped => f.write_str("the search was stopped"),
        }
    }
}

/// The budget has run out, or the stop signal was given.
///
/// ```
/// # use patience_solver::{Budget, Exhausted};
/// assert_eq!(Budget::default().with_stop(&|| true).meter().spend(), Err(Exhausted));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver's budget ran out")]
pub struct Exhausted;

/// Counts a solver's nodes against a [`Budget`].
///
/// ```
/// # use patience_solver::Budget;
/// let mut meter = Budget::default().with_nodes(3).meter();
/// while meter.spend().is_ok() {}
/// assert_eq!(meter.spent(), 3);
/// ```
#[derive(Debug)]
pub struct Meter<'a> {
    budget: Budget<'a>,
    spent: u64,
    next_check: u64,
}

impl Meter<'_> {
    /// Counts one node.
    ///
    /// # Errors
    /// If the solver must give up.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Exhausted> {
        if self.spent == self.next_check {
            self.check()?;
        }
        self.spent += 1;
        Ok(())
    }

    /// The nodes counted so far.
    #[inline]
    pub const fn spent(&self) -> u64 {
        self.spent
    }

    #[cold]
    fn check(&mut self) -> Result<(), Exhausted> {
        if self.spent == self.budget.nodes || self.budget.is_stopped() {
            // A signal that was given once holds for the rest of the call.
            self.budget.nodes = self.spent;
            return Err(Exhausted);
        }
        if let Some(report) = self.budget.progress.filter(|_| self.spent > 0) {
            report(POLL);
        }
        self.next_check = self.budget.nodes.min(self.spent + POLL);
        Ok(())
    }
}
