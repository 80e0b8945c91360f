//! Solvitaire, by Blake and Gent. docs/speed.md says what to mend in a copy of it first.

use std::{error::Error, io::Write, path::PathBuf, process::Command, time::Duration};

use patience::classics::{ClassicPosition, prelude::*, solver::Outcome};

use crate::answer::{Answer, Peer};

/// Our name and its name for each game that it plays by our rules. Spider, Spiderette and Simple
/// Simon are not among them: it deals a row onto a space, and removes a suit only when that is a
/// whole pile.
const GAMES: &[(&str, &str)] = &[
    ("klondike", "klondike-deal-1"),
    ("klondike:draw=3", "klondike"),
    ("easthaven", "east-haven"),
    ("king-albert", "king-albert"),
    ("somerset", "somerset"),
    ("freecell", "free-cell"),
    ("bakers-game", "bakers-game"),
    ("eight-off", "eight-off"),
    ("seahaven-towers", "seahaven-towers"),
    ("beleaguered-castle", "beleaguered-castle"),
    ("streets-and-alleys", "streets-and-alleys"),
    ("fan", "fan"),
    ("flower-garden", "flower-garden"),
    ("forty-thieves", "forty-thieves"),
    ("golf", "golf"),
    ("black-hole", "black-hole"),
    ("spanish-patience:take-back=yes", "spanish-patience"),
    ("forecell", "fore-cell"),
    ("limited:take-back=no", "limited"),
    ("lucas", "lucas"),
    ("accordion", "accordion"),
];

/// The games that it has no name for, or none that means our rules, with its rules for them.
const RULES: &[(&str, &str)] = &[
    ("citadel", r#"{"tableau piles": {"count": 8}}"#),
    (
        "diplomat",
        r#"{"tableau piles": {"count": 8}, "foundations": {"removable": true},
            "stock": {"size": 72}, "two decks": true}"#,
    ),
    (
        "josephine",
        r#"{"tableau piles": {"count": 10, "build policy": "same-suit", "move built group": "yes"},
            "foundations": {"removable": true}, "stock": {"size": 64}, "two decks": true}"#,
    ),
    (
        "rank-and-file",
        r#"{"tableau piles": {"count": 10, "build policy": "red-black", "move built group": "yes",
            "face up cards": "top"}, "foundations": {"removable": true}, "stock": {"size": 64},
            "two decks": true}"#,
    ),
    (
        "westcliff",
        r#"{"tableau piles": {"count": 10, "build policy": "red-black", "move built group": "yes",
            "face up cards": "top"}, "stock": {"size": 22}}"#,
    ),
    (
        "gypsy",
        r#"{"tableau piles": {"count": 8, "build policy": "red-black", "move built group": "yes",
            "face up cards": "top"}, "foundations": {"removable": true},
            "stock": {"size": 80, "deal type": "tableau piles"}, "two decks": true}"#,
    ),
];

pub struct Solvitaire {
    pub program: PathBuf,
}

impl Peer for Solvitaire {
    fn name(&self) -> &'static str {
        "Solvitaire"
    }

    fn solve(
        &self,
        position: &ClassicPosition,
        limit: Duration,
    ) -> Result<Option<Answer>, Box<dyn Error>> {
        let game = position.variant().to_string();
        let find = |list: &[(&str, &'static str)]| Some(list.iter().find(|it| it.0 == game)?.1);
        let mut rules = tempfile::NamedTempFile::new()?;
        let mut command = Command::new(&self.program);
        if let Some(its_name) = find(GAMES) {
            command.args(["--type", its_name]);
        } else if let Some(its_rules) = find(RULES) {
            rules.write_all(its_rules.as_bytes())?;
            command.arg("--custom-rules").arg(rules.path());
        } else {
            return Ok(None);
        }
        let mut board = tempfile::NamedTempFile::new()?;
        board.write_all(board_of(position)?.as_bytes())?;
        let output = command
            .args(["--classify", "--streamliners", "smart-solvability"])
            .args(["--timeout", &limit.as_millis().to_string()])
            .arg(board.path())
            .output()?;
        let answer = read(&String::from_utf8_lossy(&output.stdout));
        Ok(Some(answer.ok_or_else(|| format!("Solvitaire did not take {game}: {output:?}"))?))
    }
}

/// Accordion has a key of its own.
fn board_of(position: &ClassicPosition) -> Result<String, Box<dyn Error>> {
    if position.variant().to_string() != "accordion" {
        return Ok(patience_formats::solvitaire(position)?);
    }
    let cards = position.setup().piles.into_iter().flat_map(|pile| pile.cards);
    let cards: Vec<String> = cards.map(|card| card.to_string().replace('T', "10")).collect();
    Ok(format!(r#"{{"accordion": {cards:?}}}"#))
}

/// Its row has a verdict and its milliseconds for a quick search, perhaps the same for a full one, and
/// then the verdict that counts.
fn read(row: &str) -> Option<Answer> {
    let outcome = |cell: &str| match cell {
        "solved" => Some(Outcome::Won),
        "unsolvable" => Some(Outcome::Lost),
        "timed-out" | "memory-limit-reached" => Some(Outcome::Unknown),
        _ => None,
    };
    let cells: Vec<&str> = row.split(',').map(str::trim).collect();
    let searches = cells.windows(2).filter(|two| outcome(two[0]).is_some());
    let millis: Option<u64> = searches.map(|two| two[1].parse::<u64>().ok()).sum();
    Some(Answer { outcome: outcome(cells.last()?)?, time: Duration::from_millis(millis?) })
}
