//! The commands that answer for each record: `replay`, `solve`, `hint` and `review`.

use anyhow::Result;
use patience::{
    AnyGame, AnyMove, AnyPosition, Record, RecordError,
    prelude::*,
    solver::{Advice, AnyLoss, AnySolver, Finding, Hint, Review, Solver, Verdict},
};
use serde_json::{Value, json};

use crate::{
    args::{Effort, Nodes, Source},
    output::{Output, spaced},
    workers::{Workers, progress},
};

/// How many records `solve` holds at once.
const BATCH: usize = 2048;

fn position(record: Record<AnyPosition>) -> Result<AnyPosition, RecordError> {
    Ok(record.into_game()?.position().clone())
}

pub fn replay(out: &mut Output, source: &Source) -> Result<()> {
    for position in source.read(position)? {
        let position = position?;
        let (status, legal) = (position.status(), position.legal_moves().collect::<Vec<_>>());
        let text = format!("{position}status: {status}\nlegal: {}", spaced(&legal));
        out.result(text.trim_end(), || {
            json!({ "game": position.variant(), "position": position, "status": status, "legal": legal })
        })?;
    }
    Ok(())
}

pub fn solve(out: &mut Output, source: &Source, effort: &Effort) -> Result<()> {
    let mut positions = source.read(position)?;
    let (workers, bar, budget) =
        (Workers::<AnySolver>::new(effort.threads)?, progress(None)?, effort.nodes.budget());
    loop {
        // The records before a bad one are still answered.
        let mut batch = Vec::new();
        let read = positions
            .by_ref()
            .take(BATCH)
            .try_for_each(|position| position.map(|position| batch.push(position)));
        let verdicts = workers.map(&batch, |solver, position| {
            let verdict = solver.solve(position, &budget);
            bar.inc(1);
            verdict
        });
        bar.suspend(|| {
            verdicts.iter().try_for_each(|verdict| out.result(verdict, || verdict_json(verdict)))
        })?;
        if batch.len() < BATCH {
            return read;
        }
    }
}

fn verdict_json(verdict: &Verdict<AnyMove, AnyLoss>) -> Value {
    match verdict {
        Verdict::Winnable(line) => json!({ "verdict": "winnable", "moves": line }),
        Verdict::Unwinnable(reason) => {
            json!({ "verdict": "unwinnable", "reason": reason.to_string() })
        }
        Verdict::Unknown => json!({ "verdict": "unknown" }),
    }
}

pub fn hint(out: &mut Output, source: &Source, peek: bool) -> Result<()> {
    for position in
        source.read(if peek { position } else { |record| Ok(record.stand_in().clone()) })?
    {
        let game = AnyGame::from(position?);
        let (moves, words) = match if peek { game.hint_by_peeking() } else { game.hint() } {
            Some(Hint { moves, words, .. }) => (moves, words),
            None => (Vec::new(), format!("The game is {}.", game.status())),
        };
        let line = if moves.is_empty() { "none".into() } else { spaced(&moves) };
        out.result(format_args!("{line} # {words}"), || json!({ "moves": moves, "words": words }))?;
    }
    Ok(())
}

pub fn review(out: &mut Output, source: &Source, nodes: &Nodes) -> Result<()> {
    let mut solver = AnySolver::default();
    for game in source.read(Record::into_game)? {
        let review = Review::of(&game?, &mut solver, &nodes.budget());
        out.result(&review, || review_json(&review))?;
    }
    Ok(())
}

fn review_json(review: &Review<AnyMove, AnyLoss>) -> Value {
    let mut json = match &review.finding {
        Finding::Won => json!({ "finding": "won" }),
        Finding::Winnable(line) => json!({ "finding": "winnable", "moves": line }),
        Finding::NeverWinnable(reason) => {
            json!({ "finding": "never-winnable", "reason": reason.to_string() })
        }
        Finding::Mistake { kept, played, instead, .. } => {
            json!({ "finding": "mistake", "kept": kept, "played": played, "instead": instead })
        }
        Finding::Lost { kept, .. } => json!({ "finding": "lost", "kept": kept }),
        _ => json!({ "finding": "unknown" }),
    };
    json["uses_hidden_cards"] = review.uses_hidden_cards.into();
    json["words"] = review.words.as_str().into();
    json
}
