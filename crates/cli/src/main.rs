//! The `patience` command.

mod args;
mod catalogue;
mod deal;
mod input;
mod output;
mod play;
mod records;
mod save;
mod survey;
mod workers;

use std::{io, process::ExitCode};

use anyhow::Result;
use clap::Parser;

use args::{Args, Command};
use output::Output;

fn main() -> ExitCode {
    let Err(error) = run(Args::parse()) else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    output::complain(format_args!("error: {error:#}"));
    ExitCode::FAILURE
}

fn run(args: Args) -> Result<()> {
    let out = &mut Output::new(args.json);
    match args.command {
        Command::List => catalogue::list(out),
        Command::Rules { game } => catalogue::rules(out, game),
        Command::Play(play) => play::run(out, &play),
        Command::Deal(deal) => deal::run(out, &deal),
        Command::Replay(source) => records::replay(out, &source),
        Command::Solve { source, effort } => records::solve(out, &source, &effort),
        Command::Hint { source, peek_at_stock } => records::hint(out, &source, peek_at_stock),
        Command::Review { source, budget } => records::review(out, &source, &budget),
        Command::Survey(survey) => survey::run(out, &survey),
    }
}
