//! `survey`.

use std::fmt::Write;

use anyhow::Result;
use patience::{
    Deal,
    prelude::*,
    solver::{AnyPlayer, AnySolver, Outcome, Player, Solver, Tally},
};
use serde_json::json;

use crate::{
    args::{SurveyArgs, Who},
    deal::last_of,
    output::{Output, spaced, wrap},
    workers::{Workers, progress},
};

/// How many jobs are handed to the threads at once.
const JOBS: usize = 1 << 14;
/// How many unknown deals the text names. JSON names them all.
const NAMED: usize = 20;

pub fn run(out: &mut Output, args: &SurveyArgs) -> Result<()> {
    let (count, budget) = (args.count.get(), args.effort.nodes.budget());
    let last = last_of(args.from, count)?;
    let workers = Workers::<(AnySolver, AnyPlayer)>::new(args.effort.threads)?;
    let bar = progress(Some(count))?;
    let deals_a_job = if args.player == Who::Solver { 256 } else { 4 };
    let mut starts = (0..count).step_by(deals_a_job);
    let (mut tally, mut unknown) = (Tally::default(), Vec::new());
    while tally.deals() < count {
        let jobs: Vec<u64> = starts.by_ref().take(JOBS).collect();
        let parts = workers.map(&jobs, |(solver, player), &start| {
            let (mut tally, mut unknown) = (Tally::default(), Vec::new());
            for deal in
                (start..count).take(deals_a_job).filter_map(|offset| args.from.checked_add(offset))
            {
                let position = args.game.deal(deal);
                let outcome = match args.player {
                    Who::Solver => solver.decide(&position, &budget),
                    Who::Hint => player.play_out(position),
                };
                tally += outcome.into();
                if outcome == Outcome::Unknown {
                    unknown.push(deal);
                }
            }
            bar.inc(tally.deals());
            (tally, unknown)
        });
        for (part, deals) in parts {
            tally += part;
            unknown.extend(deals);
        }
    }
    drop(bar);
    let (low, high) = tally.interval();
    out.result(text(args, last, tally, &unknown)?, || {
        json!({
            "game": args.game, "from": args.from, "player": args.player,
            "budget": budget.nodes(), "release": env!("CARGO_PKG_VERSION"),
            "deals": count, "won": tally.won, "lost": tally.lost, "unknown": tally.unknown,
            "low": low, "high": high, "unknown_deals": unknown,
        })
    })?;
    Ok(())
}

fn text(args: &SurveyArgs, last: Deal, tally: Tally, unknown: &[Deal]) -> Result<String> {
    let who = match args.player {
        Who::Solver => "solved with every card known",
        Who::Hint => "played by the fair hints",
    };
    let (low, high) = tally.interval();
    // Enough places to tell one deal from none.
    let places = (tally.deals().ilog10() as usize).clamp(3, 8) - 2;
    let [share, low, high] =
        [tally.share(), low, high].map(|part| format!("{:.places$}%", part * 100.0));
    let mut text = format!("{}, deals {} to {last}, {who}\n", args.game.title(), args.from);
    writeln!(text, "won {}, lost {}, unknown {}", tally.won, tally.lost, tally.unknown)?;
    writeln!(text, "{share} won; 95% interval {low} to {high}")?;
    if !unknown.is_empty() {
        let more = if unknown.len() > NAMED { " … (--json lists them all)" } else { "" };
        writeln!(text, "unknown deals: {}{more}", spaced(unknown.iter().take(NAMED)))?;
    }
    Ok(wrap(&text))
}
