//! The arguments of every command. What depends on the games is added in `command_line`.

use std::path::PathBuf;

use clap::{
    Parser, Subcommand, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use clap_complete::Shell;
use patience::{
    Deal,
    solver::{Budget, Difficulty},
};

#[derive(Parser)]
#[command(name = "patience", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Print suits as the letters C, D, H and S
    #[arg(long, global = true)]
    pub ascii: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the games
    List {
        /// List only those with this in a name or in their kind
        word: Option<String>,
    },
    /// Say how a game is played, and which settings it takes
    Rules(RulesArgs),
    /// Play a game
    Play(PlayArgs),
    /// Print numbered deals as records
    Deal(DealArgs),
    /// Print each record's position after its moves, with its status and legal moves
    Replay(Source),
    /// Say whether each record can be won, with a winning line or a reason
    Solve(SolveArgs),
    /// Say how hard each record is: easy, medium, hard, expert, unwinnable or unknown
    Grade {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        effort: Effort,
    },
    /// Say what to do next in each record, from what the player can see
    Hint(HintArgs),
    /// Say how likely each record is to be won, and after which moves, from what the player can see
    Chances {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        effort: Effort,
    },
    /// Say whether each record can still be won, and if not, which move lost it
    Review {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        limits: Limits,
    },
    /// Count the deals of a range that are won
    Survey(SurveyArgs),
    /// Print a script that lets a shell complete this command
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[derive(clap::Args)]
pub struct RulesArgs {
    pub game: Option<String>,
    /// Print the rules as a file to start from
    #[cfg(feature = "games")]
    #[arg(long, conflicts_with = "json")]
    pub toml: bool,
    /// Print the JSON Schema of rule files, for an editor
    #[cfg(feature = "games")]
    #[arg(long, conflicts_with_all = ["game", "toml"])]
    pub schema: bool,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    pub game: Option<String>,
    /// A deal number, such as 42, pysol:617 or ms617 [default: a random one]
    pub deal: Option<Deal>,
    /// Go on with a saved game, a record or a table, which may have unknown cards
    #[arg(long, value_name = "FILE", conflicts_with = "deal")]
    pub load: Option<PathBuf>,
    /// The game of a board in FILE that names none
    #[arg(long = "game", value_name = "GAME", requires = "load", conflicts_with = "game")]
    pub board_game: Option<String>,
    /// Go on with an unfinished game: the one of DEAL, or else the last that was played
    #[arg(long, conflicts_with = "load")]
    pub resume: bool,
    #[command(flatten)]
    pub choice: Choice,
}

#[derive(clap::Args)]
pub struct DealArgs {
    pub game: Option<String>,
    /// The first deal number, such as 42, pysol:617 or ms617 [default: a random one]
    pub deal: Option<Deal>,
    /// How many deals to print
    #[arg(long, value_name = "N", default_value = "1", value_parser = from_one)]
    pub count: u64,
    /// Whose form to print the cards in
    #[arg(long, default_value = "record", conflicts_with = "json")]
    pub format: Format,
    #[command(flatten)]
    pub choice: Choice,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// Our own
    Record,
    /// A column a line, for Freecell Solver, black-hole-solve and Klondike-Solver
    FcSolve,
    /// JSON, for Solvitaire
    Solvitaire,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub source: Source,
    /// How to write a winning line
    #[arg(long, default_value = "own")]
    pub notation: Notation,
    #[command(flatten)]
    pub effort: Effort,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Notation {
    /// The game's own, as in 8-f1 8-c1 7-2
    Own,
    /// FreeCell's standard notation, as in 8h 8a 72
    Standard,
}

/// Which deals will do.
#[derive(clap::Args)]
pub struct Choice {
    /// Take only deals that are proven winnable, from DEAL upward
    #[arg(long)]
    pub winnable: bool,
    /// Take only winnable deals of this grade, from DEAL upward
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = difficulties())]
    pub difficulty: Option<Difficulty>,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(clap::Args)]
pub struct HintArgs {
    #[command(flatten)]
    pub source: Source,
    /// Cheat: use the hidden cards
    #[arg(long)]
    pub peek_at_stock: bool,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(clap::Args)]
pub struct SurveyArgs {
    pub game: Option<String>,
    /// The first deal number
    #[arg(long, value_name = "DEAL", default_value = "0")]
    pub from: Deal,
    /// How many deals
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub count: u64,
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
    /// The fair hints, each within the budget
    Hint,
}

/// Where the games come from.
#[derive(clap::Args)]
pub struct Source {
    /// Game records, saved games or other programs' boards [default: -, for standard input]
    pub file: Option<PathBuf>,
    #[arg(long)]
    pub game: Option<String>,
    /// A deal of that game, in place of FILE. Without it, --game is for boards that name no game
    #[arg(long, conflicts_with = "file")]
    pub deal: Option<Deal>,
}

#[derive(clap::Args)]
pub struct Limits {
    /// Give up a search after looking at so many positions
    #[arg(long, value_name = "NODES", value_parser = from_zero)]
    #[arg(default_value_t = Budget::default().nodes())]
    budget: u64,
    /// Give up a search whose tables fill so many MiB [default: 64, growing with --budget to 1024]
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    memory: Option<u64>,
}

impl Limits {
    pub fn budget(&self) -> Budget<'static> {
        let budget =
            Budget::default().with_nodes(self.budget).with_progress(&crate::progress::count_nodes);
        self.memory.map_or(budget, |mib| budget.with_bytes((mib as usize) << 20))
    }
}

#[derive(clap::Args)]
pub struct Effort {
    #[command(flatten)]
    pub limits: Limits,
    /// How many threads to use; the answers do not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    pub threads: Option<u64>,
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name))
        .try_map(|name| name.parse::<Difficulty>())
}

fn from_zero(text: &str) -> Result<u64, String> {
    between(0, u64::MAX, text)
}

fn from_one(text: &str) -> Result<u64, String> {
    between(1, u64::MAX, text)
}

fn threads(text: &str) -> Result<u64, String> {
    between(1, u16::MAX.into(), text)
}

fn mebibytes(text: &str) -> Result<u64, String> {
    between(1, (usize::MAX >> 20) as u64, text)
}

fn between(least: u64, most: u64, text: &str) -> Result<u64, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("write a whole number from {least} to {most}, in plain digits"))
}
