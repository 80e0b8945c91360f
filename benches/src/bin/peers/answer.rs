//! What a solver makes of a deal.

use std::{error::Error, time::Duration};

use patience::classics::{ClassicPosition, solver::Outcome};

#[derive(Clone, Copy)]
pub struct Answer {
    pub outcome: Outcome,
    pub time: Duration,
}

pub trait Peer {
    fn name(&self) -> &'static str;

    /// Solves a new deal, or gives `None` if it lacks the game.
    fn solve(
        &self,
        position: &ClassicPosition,
        limit: Duration,
    ) -> Result<Option<Answer>, Box<dyn Error>>;
}

/// How many deals were decided in time, and the median and the sum of the times of all of them.
pub fn summary(answers: &[Answer], limit: Duration) -> String {
    if answers.is_empty() {
        return String::new();
    }
    let in_time = answers.iter().filter(|it| it.outcome != Outcome::Unknown && it.time <= limit);
    let mut times: Vec<Duration> = in_time.map(|it| it.time).collect();
    times.sort();
    let sum = answers.iter().map(|it| it.time.min(limit).as_secs_f64()).sum::<f64>();
    match times.get(answers.len() / 2).map(|median| median.as_secs_f64() * 1e3) {
        Some(median @ ..10.0) => format!("{} ({median:.1} ms, {sum:.0} s)", times.len()),
        Some(median) => format!("{} ({median:.0} ms, {sum:.0} s)", times.len()),
        None => format!("{} ({sum:.0} s)", times.len()),
    }
}
