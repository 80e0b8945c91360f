//! Signs of life on standard error, if that is a terminal.

use std::{
    io::{self, IsTerminal, Write},
    sync::{
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use anyhow::Result;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use crate::output::Output;

/// How long a search may go without a sign.
const SILENCE: Duration = Duration::from_millis(700);

/// The nodes of the work in hand.
static NODES: AtomicU64 = AtomicU64::new(0);

/// Takes a budget's reports of progress.
pub fn count_nodes(nodes: u64) {
    NODES.fetch_add(nodes, Relaxed);
}

/// Does work that may be long. If it is, a line says so until it is done.
pub fn searching<T>(work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    NODES.store(0, Relaxed);
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            // Only a carriage return is needed to write over it, so any terminal will do.
            let mut line = String::new();
            for waits in 1.. {
                if done.recv_timeout(SILENCE) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
                let seconds = (SILENCE * waits).as_secs_f32();
                let nodes = HumanCount(NODES.load(Relaxed));
                line =
                    format!("Searching for {seconds:.0} s. Ctrl-C stops it. Nodes so far: {nodes}");
                write_over(&line);
            }
            if !line.is_empty() {
                write_over(&" ".repeat(line.len()));
            }
        });
        let _working = working;
        work()
    })
}

fn write_over(line: &str) {
    // If the stream is closed, there is nobody left to tell.
    let _ = write!(io::stderr(), "{line}\r");
}

/// A bar for a known number of jobs, or else a count. It shows only on a terminal.
pub fn progress(out: &Output, jobs: Option<u64>) -> Result<ProgressBar> {
    if !io::stderr().is_terminal() {
        return Ok(ProgressBar::hidden());
    }
    let (bar, template) = match jobs {
        Some(jobs) => {
            (ProgressBar::new(jobs), "{wide_bar} {human_pos}/{human_len} deals, {eta} left")
        }
        None => (ProgressBar::no_length(), "{spinner} {human_pos} done"),
    };
    let style = ProgressStyle::with_template(template)?;
    let style = if out.ascii { style.progress_chars("#-").tick_chars(r"|/-\ ") } else { style };
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    // Without this it would stand still for as long as one job takes.
    bar.enable_steady_tick(SILENCE);
    Ok(bar)
}
