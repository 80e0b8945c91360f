//! The command line.

use std::{
    num::{NonZeroU16, NonZeroU64},
    path::PathBuf,
};

use clap::{Parser, Subcommand, ValueEnum};
use patience::{AnyVariant, Deal, solver::Budget};

/// Play, solve and survey the fourteens and Trusty Twelve families of solitaire.
#[derive(Parser)]
#[command(name = "patience", version, after_help = "Start with: patience play triple-fourteens")]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the games
    List,
    /// Say how a game is played
    Rules {
        /// A name from `patience list`, or a custom variant such as sweet-sixteen:piles=14
        game: AnyVariant,
    },
    /// Play a game
    Play(PlayArgs),
    /// Print numbered deals as records
    Deal(DealArgs),
    /// Print each record's position after its moves, with its status and legal moves
    Replay(Source),
    /// Say whether each record can be won, with a winning line or a reason
    Solve {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        effort: Effort,
    },
    /// Give each record's next pair or draw, from what the player can see
    Hint {
        #[command(flatten)]
        source: Source,
        /// Cheat: use the order of the stock
        #[arg(long)]
        peek_at_stock: bool,
    },
    /// Say whether each record can still be won, and if not, which move lost it
    Review {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        budget: Nodes,
    },
    /// Count the deals of a range that are won
    Survey(SurveyArgs),
}

#[derive(clap::Args)]
pub struct PlayArgs {
    /// A name from `patience list`, or a custom variant such as sweet-sixteen:piles=14
    #[arg(required_unless_present = "load")]
    pub game: Option<AnyVariant>,
    /// A deal number, such as 42 or pysol:617 [default: a random one]
    pub deal: Option<Deal>,
    /// Go on with a saved game or a record
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "deal"])]
    pub load: Option<PathBuf>,
    /// Deal only games that are proven winnable: the first from DEAL upward
    #[arg(long)]
    pub winnable: bool,
}

#[derive(clap::Args)]
pub struct DealArgs {
    /// A name from `patience list`, or a custom variant such as sweet-sixteen:piles=14
    pub game: AnyVariant,
    /// The first deal number, such as 42 or pysol:617 [default: a random one]
    pub deal: Option<Deal>,
    /// How many deals to print
    #[arg(long, value_name = "N", default_value = "1")]
    pub count: NonZeroU64,
    /// Print only deals that are proven winnable
    #[arg(long)]
    pub winnable: bool,
}

#[derive(clap::Args)]
pub struct SurveyArgs {
    /// A name from `patience list`, or a custom variant such as sweet-sixteen:piles=14
    pub game: AnyVariant,
    /// The first deal number
    #[arg(long, value_name = "DEAL", default_value = "0")]
    pub from: Deal,
    /// How many deals
    #[arg(long, value_name = "N")]
    pub count: NonZeroU64,
    /// Who plays them
    #[arg(long, default_value = "solver")]
    pub player: Who,
    #[command(flatten)]
    pub effort: Effort,
}

#[derive(Clone, Copy, PartialEq, ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    /// The exact solver, which knows every card
    Solver,
    /// The fair hints, which take no budget
    Hint,
}

/// Where the games come from.
#[derive(clap::Args)]
pub struct Source {
    /// Game records, or a saved game [default: -, for standard input]
    pub file: Option<PathBuf>,
    /// With --deal, in place of FILE
    #[arg(long, requires = "deal", conflicts_with = "file")]
    pub game: Option<AnyVariant>,
    /// With --game, in place of FILE
    #[arg(long, requires = "game", conflicts_with = "file")]
    pub deal: Option<Deal>,
}

#[derive(clap::Args)]
pub struct Nodes {
    /// Answer "unknown" after so many nodes of a position
    #[arg(long, value_name = "NODES", default_value_t = Budget::default().nodes())]
    budget: u64,
}

impl Nodes {
    pub fn budget(&self) -> Budget<'static> {
        Budget::default().with_nodes(self.budget)
    }
}

#[derive(clap::Args)]
pub struct Effort {
    #[command(flatten)]
    pub nodes: Nodes,
    /// How many threads to use; the answers do not depend on it [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroU16>,
}
