//! Games as JSON: saves, also written by hand, and the objects that `--json` prints.

use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use patience_rules::{
    Deal, Game, MAX_RECORD_BYTES, PileKind, Position, Record, SavedGame, SavedStart, SavedVersion,
    Variant, View,
};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::Text;

const BAD_SAVE: &str = concat!(
    "not a saved game of the form ",
    r#"{"version": 1, "game": "…", "start": {"deal": "42"}, "moves": […], "undone": […]}"#
);

/// The last whole number that JavaScript keeps apart from its neighbours.
const LAST_EXACT: u64 = (1 << 53) - 1;

/// Any object that stands for a game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Object {
    game: String,
    start: Option<Start>,
    deal: Option<Value>,
    position: Option<String>,
    view: Option<View>,
    #[serde(default)]
    moves: Vec<String>,
    #[serde(default)]
    undone: Vec<String>,
    /// It is checked before the rest is read.
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
    // What `replay` and `play` add for their reader.
    #[serde(rename = "status")]
    _status: Option<IgnoredAny>,
    #[serde(rename = "legal")]
    _legal: Option<IgnoredAny>,
    #[serde(rename = "reply")]
    _reply: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Start {
    Deal(Value),
    Position(String),
}

/// Reads the object that the text has come to.
pub fn read<P: Position>(text: &mut Text) -> Result<Record<P>> {
    let json = text.json_object(MAX_RECORD_BYTES).with_context(|| {
        format!("the saved game is too long: the limit is {} MiB", MAX_RECORD_BYTES >> 20)
    })?;
    // A later release may have other keys, so its version is looked for before they are judged.
    if let Ok(version) = serde_json::from_str::<SavedVersion>(&json) {
        version.check()?;
    }
    let Object { game, start, deal, position, view, moves, undone, .. } =
        serde_json::from_str(&json).context(BAD_SAVE)?;

    let start = match (start, deal.as_ref().map(deal_of).transpose()?, position, view) {
        (Some(Start::Deal(deal)), None, None, None) => {
            SavedStart::Deal(deal_of(&deal)?.to_string())
        }
        (Some(Start::Position(text)), None, None, None) => SavedStart::Position(text),
        (None, Some(deal), None, None) => SavedStart::Deal(deal.to_string()),
        (None, deal, Some(position), None) if undone.is_empty() => {
            return record(&game, position, deal, &moves);
        }
        (None, deal, None, Some(view)) if undone.is_empty() => {
            return seen(&game, &view, deal, &moves);
        }
        _ => bail!("{BAD_SAVE}: say how the game starts in just one way"),
    };
    let saved = SavedGame { version: SavedGame::VERSION, game, start, moves, undone };
    Ok(Game::try_from(saved)?.into())
}

/// A deal, as text or as a number that no program can have rounded.
fn deal_of(value: &Value) -> Result<Deal> {
    match (value.as_str(), value.as_u64()) {
        (Some(text), _) => Ok(text.parse()?),
        (_, Some(number)) if number <= LAST_EXACT => Ok(number.into()),
        _ => bail!(
            "write the deal in quotes, as in \"42\": without them it must be a whole number up to \
             {LAST_EXACT}, since JavaScript rounds larger ones"
        ),
    }
}

/// The game of a record, with any deal and moves that stand beside it.
fn record<P: Position>(
    game: &str,
    mut text: String,
    deal: Option<Deal>,
    moves: &[String],
) -> Result<Record<P>> {
    if let Some(deal) = deal {
        write!(text, "\ndeal: {deal}")?;
    }
    if !moves.is_empty() {
        write!(text, "\nmoves: {}", moves.join(", "))?;
    }
    let record: Record<P> = text.parse().context("in its position")?;
    let (named, found) = (game.parse::<P::Variant>()?, record.stand_in().variant());
    ensure!(named == found, "its game is {named}, but its position is of {found}");
    Ok(record)
}

/// The game that `play --json` shows. Its deal tells the hidden cards only before the first move.
fn seen<P: Position>(
    game: &str,
    view: &View,
    deal: Option<Deal>,
    moves: &[String],
) -> Result<Record<P>> {
    let variant: P::Variant = game.parse()?;
    let mut text = format!("game: {variant}");
    if deal.is_some_and(|deal| variant.deal(deal).view() == *view) {
        return record(game, text, deal, moves);
    }
    ensure!(view.hidden() <= 52 * usize::from(variant.decks()), "its view hides too many cards");
    for pile in view.piles.iter().filter(|pile| pile.id.kind != PileKind::Discard) {
        let mut cards = vec!["??".to_string(); pile.face_down];
        cards.extend(pile.cards.iter().map(ToString::to_string));
        if pile.id.kind == PileKind::Stock {
            cards.reverse();
        }
        write!(text, "\n{}: {}", pile.id, cards.join(" "))?;
    }
    record(game, text, None, moves)
}
