//! What a player can type.

use std::path::PathBuf;

use anyhow::{Result, bail};
use patience::{
    Action, Deal,
    internal::{Notation, excerpt},
};

pub const HELP: &str = "\
3 7          play pile 3's top card on pile 7's; 3+7 and 3-7 do the same
s 7          play the open stock card on pile 7, in games that have one
moves        list the legal moves
hint         suggest what to do, from the cards that you can see
check        say whether the game can still be won, and which move lost it
rescue       undo to the last position that could be won
undo, redo   take a move back, or play it again
restart      go back to the start of this deal
new [DEAL]   start another deal
save FILE    save the game; go on later with: patience play --load FILE
rules        say how this game is played
quit         leave

A pile's top card is the lowest in its column.";

pub enum Order {
    Act(Action),
    Table,
    Moves,
    Hint,
    Check,
    Rescue,
    Undo,
    Redo,
    Restart,
    New(Option<Deal>),
    Save(PathBuf),
    Rules,
    Help,
    Quit,
}

impl Order {
    pub fn parse(line: &str) -> Result<Order> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if let Some(Notation(from, _, to)) = Notation::parse(line) {
            return Ok(Order::Act(Action::drag(from, to)));
        }
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (word.to_ascii_lowercase().as_str(), rest.trim()) {
            ("", _) => Order::Table,
            ("moves", "") => Order::Moves,
            ("hint", "") => Order::Hint,
            ("check", "") => Order::Check,
            ("rescue", "") => Order::Rescue,
            ("undo" | "u", "") => Order::Undo,
            ("redo", "") => Order::Redo,
            ("restart", "") => Order::Restart,
            ("new", "") => Order::New(None),
            ("new", deal) => Order::New(Some(deal.parse()?)),
            ("save", "") => bail!("say where to save, as in: save game.json"),
            ("save", path) => Order::Save(file(path)),
            ("rules", "") => Order::Rules,
            ("help" | "?", "") => Order::Help,
            ("quit" | "q" | "exit", "") => Order::Quit,
            _ => bail!(
                "`{}` is not a move or a command: type two pile numbers from 1, as in 3 7, or help",
                excerpt(line)
            ),
        })
    }
}

/// Reads a path as a shell would: without its quotes, and with `~/` for the home folder.
fn file(typed: &str) -> PathBuf {
    let quoted =
        ['"', '\''].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let path = quoted.unwrap_or(typed);
    match path.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path.into(),
    }
}
