//! `survey`.

use std::{fmt::Write, iter, ops::Range};

use anyhow::Result;
use patience::{
    AnyVariant, Deal, Variant,
    solver::{AnyPlayer, AnySolver, Limit, Outcome, Player, Solver, Tally},
};
use serde_json::json;

use crate::{
    args::{SurveyArgs, Who},
    deal::last_of,
    output::{Output, spaced, wrap},
    program::Program,
    progress::progress,
    signal::{self, Interrupted},
    workers::in_order,
};

/// The most deals that a thread is handed at once.
const LARGEST_JOB: u64 = 256;
/// How many unknown deals the text names. JSON names them all.
const NAMED: usize = 20;

/// What is known of an unbroken range of deals.
#[derive(Default)]
struct Count {
    tally: Tally,
    unknown: Vec<Deal>,
    /// How many of those filled the memory. The others ran out of nodes.
    out_of_memory: u64,
    /// Whether Ctrl-C cut the range short.
    interrupted: bool,
}

pub fn run(program: &Program, out: &mut Output, args: &SurveyArgs) -> Result<()> {
    let variant = program.game(args.game.as_deref())?;
    last_of(args.from, args.count)?;
    variant.check_deal(args.from)?;
    signal::catch()?;
    let found = count(variant.clone(), out, args)?;
    let Count { tally, unknown, out_of_memory, interrupted } = &found;
    let budget = args.effort.limits.budget();

    let (low, high) = tally.interval();
    out.result(text(&variant.title(), args, &found)?, || {
        json!({
            "game": variant.to_string(), "from": args.from, "player": args.player,
            "budget": budget.nodes(), "memory": budget.bytes() >> 20, "release": env!("CARGO_PKG_VERSION"),
            "deals": tally.deals(), "won": tally.won, "lost": tally.lost, "unknown": tally.unknown,
            "low": low, "high": high, "unknown_deals": unknown, "out_of_memory": out_of_memory,
        })
    })?;
    if let Some(next) = args.from.checked_add(tally.deals()).filter(|_| *interrupted) {
        let left = args.count - tally.deals();
        out.complain(&format!("Interrupted. Go on with --from {next} --count {left}"));
        return Err(Interrupted.into());
    }
    Ok(())
}

/// Plays the deals, up to the first that Ctrl-C leaves unfinished.
fn count(variant: AnyVariant, out: &Output, args: &SurveyArgs) -> Result<Count> {
    let from = args.from;
    let who = args.player;
    let budget = args.effort.limits.budget().with_stop(&signal::pressed);
    let play = move |(solver, player): &mut (AnySolver, AnyPlayer), offsets: Range<u64>| {
        let mut part = Count::default();
        for deal in offsets.filter_map(|offset| from.checked_add(offset)) {
            let outcome = match who {
                Who::Solver => solver.decide(&variant.deal(deal), &budget),
                Who::Hint => player.play_out_within(variant.deal(deal), &budget),
            };
            // A search that was stopped says nothing about its deal.
            if signal::pressed() {
                return Count { interrupted: true, ..part };
            }
            part.tally += outcome.into();
            if outcome == Outcome::Unknown {
                let limit = budget.limit_reached(solver.nodes());
                part.unknown.push(deal);
                part.out_of_memory +=
                    u64::from(who == Who::Solver && matches!(limit, Limit::Memory(_)));
            }
        }
        part
    };

    let bar = progress(out, Some(args.count))?;
    let mut whole = Count::default();
    for part in in_order(args.effort.threads, jobs(args.count), play)? {
        bar.inc(part.tally.deals());
        whole.tally += part.tally;
        whole.out_of_memory += part.out_of_memory;
        if out.json || whole.unknown.len() <= NAMED {
            whole.unknown.extend(part.unknown);
        }
        if part.interrupted {
            return Ok(Count { interrupted: true, ..whole });
        }
    }
    Ok(whole)
}

/// Cuts a range into jobs of about a hundredth of the deals before them. So a few slow deals are
/// shared among the threads, many fast ones are handed out cheaply, and Ctrl-C wastes little.
fn jobs(count: u64) -> impl Iterator<Item = Range<u64>> + Send {
    let job = move |start: u64| {
        let size = (start / 100).clamp(1, LARGEST_JOB);
        (start < count).then(|| start..count.min(start.saturating_add(size)))
    };
    iter::successors(job(0), move |last| job(last.end))
}

fn text(title: &str, args: &SurveyArgs, found: &Count) -> Result<String> {
    let Count { tally, unknown, out_of_memory, .. } = found;
    if tally.deals() == 0 {
        return Ok(wrap(&format!("{title}: no deal was finished")));
    }
    let who = match args.player {
        Who::Solver => "solved with every card known",
        Who::Hint => "played by the fair hints",
    };
    let (low, high) = tally.interval();
    // Enough places to tell one deal from none.
    let places = (tally.deals().ilog10() as usize).clamp(3, 8) - 2;
    let [share, low, high] =
        [tally.share(), low, high].map(|part| format!("{:.places$}%", part * 100.0));
    let last = last_of(args.from, tally.deals())?;
    let mut text = format!("{title}, deals {} to {last}, {who}\n", args.from);
    writeln!(text, "won {}, lost {}, unknown {}", tally.won, tally.lost, tally.unknown)?;
    let bound = if tally.unknown > 0 { "at least " } else { "" };
    writeln!(text, "{bound}{share} won; 95% interval {low} to {high}")?;
    if !unknown.is_empty() {
        let more = if unknown.len() > NAMED { " … (--json lists them all)" } else { "" };
        writeln!(text, "unknown deals: {}{more}", spaced(unknown.iter().take(NAMED)))?;
    }
    if *out_of_memory > 0 {
        writeln!(text, "{out_of_memory} of them ran out of --memory, and any others of --budget")?;
    }
    Ok(wrap(&text))
}
