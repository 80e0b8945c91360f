//! Threads, and the bar that shows how far they are.

use std::{
    io::{self, IsTerminal},
    num::NonZeroU16,
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

/// A pool of threads, each with a tool of its own that it keeps from job to job.
pub struct Workers<T> {
    pool: ThreadPool,
    tools: Vec<Mutex<T>>,
}

impl<T: Default + Send> Workers<T> {
    pub fn new(threads: Option<NonZeroU16>) -> Result<Workers<T>> {
        let builder =
            ThreadPoolBuilder::new().num_threads(threads.map_or(0, |threads| threads.get().into()));
        let pool = builder.build().context("cannot start so many threads")?;
        Ok(Workers {
            tools: (0..pool.current_num_threads()).map(|_| Mutex::default()).collect(),
            pool,
        })
    }

    /// Does every job, and gives the answers in the jobs' order.
    pub fn map<J: Sync, A: Send>(
        &self,
        jobs: &[J],
        work: impl Fn(&mut T, &J) -> A + Sync,
    ) -> Vec<A> {
        let with_tool = |job| {
            let tool = &self.tools[rayon::current_thread_index().unwrap_or(0)];
            work(&mut tool.lock().unwrap_or_else(PoisonError::into_inner), job)
        };
        // One job may take a million times as long as the next, so none waits behind another.
        self.pool.install(|| jobs.par_iter().with_max_len(1).map(with_tool).collect())
    }
}

/// A bar for a known number of jobs, or else a count. It shows only on a terminal.
pub fn progress(jobs: Option<u64>) -> Result<ProgressBar> {
    if !io::stderr().is_terminal() {
        return Ok(ProgressBar::hidden());
    }
    let (bar, template) = match jobs {
        Some(jobs) => {
            (ProgressBar::new(jobs), "{wide_bar} {human_pos}/{human_len} deals, {eta} left")
        }
        None => (ProgressBar::no_length(), "{spinner} {human_pos} solved"),
    };
    Ok(bar
        .with_style(ProgressStyle::with_template(template)?)
        .with_finish(ProgressFinish::AndClear))
}
