use core::fmt;

/// How many nodes pass between looks at the stop signal.
const POLL: u64 = 1024;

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
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
}

impl Default for Budget<'_> {
    /// Ten million nodes and 64 MiB, which a browser can afford. A later release may tune these.
    fn default() -> Self {
        Budget { nodes: 10_000_000, bytes: 64 << 20, stop: None }
    }
}

impl<'a> Budget<'a> {
    /// Limits the positions that are looked at.
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Budget<'a> {
        Budget { nodes, ..self }
    }

    /// Limits the solver's tables.
    #[must_use]
    pub const fn with_bytes(self, bytes: usize) -> Budget<'a> {
        Budget { bytes, ..self }
    }

    /// Gives up once `stop` returns true. It is asked at the first node, and about every thousandth.
    #[must_use]
    pub const fn with_stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Budget<'a> {
        Budget { stop: Some(stop), ..self }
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

    /// Starts counting, for one call of a solver.
    pub const fn meter(&self) -> Meter<'a> {
        Meter { budget: *self, spent: 0, next_check: 0 }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Budget { nodes, bytes, stop } = self;
        f.debug_struct("Budget")
            .field("nodes", nodes)
            .field("bytes", bytes)
            .field("stop", &stop.is_some())
            .finish()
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
        self.next_check = self.budget.nodes.min(self.spent + POLL);
        Ok(())
    }
}
