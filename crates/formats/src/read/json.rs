//! Games as JSON: saves, also written by hand, the objects that `--json` prints, and Solvitaire's.

use alloc::{
    boxed::Box,
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::iter;

use patience_cards::text::{excerpt, number};
use patience_rules::{
    Card, Deal, LoadError, MAX_MOVES, PileId, PileKind, Position, Rank, SavedGame, SavedStart,
    SavedVersion, Suit, Variant, View,
    internal::records::{Lines, Start, play_stored},
};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Value;

use super::{
    Reader,
    blocks::{Block, Stream},
    line::{self, Line},
    moves, position,
    sheet::{MOST_CARDS, Sheet, nth},
};
use crate::{
    Error, Fault, PartialGame,
    boards::TABLEAU,
    error::unreadable,
    shape::{self, WASTE},
};

const BAD_SAVE: &str = concat!(
    "not a saved game of the form ",
    r#"{"version": 2, "game": "…", "start": {"deal": "42"}, "moves": […], "undone": […]}"#
);

/// The last whole number that JavaScript keeps apart from its neighbours.
const LAST_EXACT: u64 = (1 << 53) - 1;

/// A save, or another object that names its game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Object {
    version: Option<u32>,
    game: String,
    rules: Option<String>,
    start: Option<ObjectStart>,
    deal: Option<Value>,
    position: Option<String>,
    view: Option<Value>,
    /// The moves that led to the view.
    #[serde(default)]
    played: Vec<String>,
    #[serde(default)]
    moves: Vec<String>,
    #[serde(default)]
    undone: Vec<String>,
    // What `replay` and `play` add for their reader.
    #[serde(rename = "status")]
    _status: Option<IgnoredAny>,
    #[serde(rename = "legal")]
    _legal: Option<IgnoredAny>,
    #[serde(rename = "reply")]
    _reply: Option<IgnoredAny>,
    #[serde(rename = "scores")]
    _scores: Option<IgnoredAny>,
    #[serde(rename = "dead_end")]
    _dead_end: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum ObjectStart {
    Deal(Value),
    Position(String),
}

/// Whether a line that starts no object has the key `game` as JSON has it, in quotes of any kind.
pub fn is_misquoted(text: &str) -> bool {
    let is_key = |(start, word): (usize, &str)| {
        let after = &text[start + word.len()..];
        let unquoted = after.strip_prefix(['"', '\'', '”', '’']);
        unquoted
            .or(Some(after).filter(|_| text.starts_with('{')))
            .is_some_and(|it| it.trim_start().starts_with(':'))
    };
    line::json_start(text).is_none() && text.match_indices("game").any(is_key)
}

/// Finds the brace that closes an object. Whether it is sound is for a parser to say.
#[derive(Default)]
pub struct Braces {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    pub has_closed: bool,
}

impl Braces {
    /// Takes the next character, and tells whether it is that brace.
    pub fn closes(&mut self, c: char) -> bool {
        match c {
            _ if self.has_closed => return false,
            _ if self.is_escaped => self.is_escaped = false,
            '\\' if self.is_in_string => self.is_escaped = true,
            '"' => self.is_in_string = !self.is_in_string,
            '{' if !self.is_in_string => self.depth += 1,
            '}' if !self.is_in_string => {
                self.has_closed = self.depth == 1;
                self.depth = self.depth.saturating_sub(1);
            }
            _ => {}
        }
        self.has_closed
    }
}

/// Takes the rest of the object that starts with this text.
pub fn object_from(
    first: &str,
    lines: &mut Lines<impl Iterator<Item = char>>,
) -> Result<String, Error> {
    let mut braces = Braces::default();
    let mut object: String = first.split_inclusive(|c| braces.closes(c)).take(1).collect();
    while !braces.has_closed
        && let Some(line) = lines.read_until(|text| text.ends_with(|c| braces.closes(c)))?
    {
        object.extend(["\n", line.trim_start_matches([' ', '>'])]);
    }
    // An editor or a chat may have turned spaces into ones that JSON does not allow.
    Ok(object.replace(['\u{a0}', '\t'], " "))
}

/// Reads an object. The block has any game that is named above it.
pub fn read<P: Position>(
    reader: &Reader<P>,
    block: &Block<P::Variant>,
    json: &str,
) -> Result<PartialGame<P>, Error> {
    if json.split('"').any(|word| word.eq_ignore_ascii_case(TABLEAU)) {
        return reader.open(block.variant.as_ref(), block.line, |variant| {
            let sheet = solvitaire(variant, block.line, json).map_err(|it| it.at(block.line));
            position::choose(variant, vec![sheet])
        });
    }
    object(reader, block.line, json).map_err(|fault| fault.at(block.line))
}

fn object<P: Position>(
    reader: &Reader<P>,
    line: usize,
    json: &str,
) -> Result<PartialGame<P>, Fault> {
    let bad_save = |error: LoadError| Fault::Save(Box::new(error));
    // A later release may have other keys, so its version is looked for before they are judged.
    if let Ok(version) = serde_json::from_str::<SavedVersion>(json) {
        version.check().map_err(bad_save)?;
    }
    let Object { version, game, rules, start, deal, position, view, played, moves, undone, .. } =
        serde_json::from_str(json)
            .map_err(|error| unreadable!("{BAD_SAVE}: {}", printable(&error.to_string())))?;
    let variant = (reader.resolve)(&game, rules.as_deref())?;
    let save = |version, start, moves: &[String]| {
        let (game, rules, undone) = (game.clone(), rules.clone(), undone.clone());
        SavedGame { version, game, start, moves: moves.into(), undone, rules }
            .load_with(&*reader.resolve)
            .map_err(bad_save)
    };
    // Without `start` an object was never a save, so its number means today's deal.
    let dealt = |deal: Deal, moves: &[String]| {
        save(SavedGame::VERSION, SavedStart::Deal(deal.to_string()), moves)
    };

    let mut partial = match (start, deal.as_ref().map(deal_of).transpose()?, position, view) {
        (Some(ObjectStart::Deal(deal)), None, None, None) => {
            let start = SavedStart::Deal(deal_of(&deal)?.to_string());
            return Ok(save(version.unwrap_or(1), start, &moves)?.into());
        }
        (None, Some(deal), None, None) => return Ok(dealt(deal, &moves)?.into()),
        (Some(ObjectStart::Position(text)), deal @ None, None, None)
        | (None, deal, Some(text), None) => {
            let text = deal.map_or(text.clone(), |deal| format!("{text}\ndeal: {deal}"));
            let partial = position_of(reader, &text, rules.as_deref())?;
            let found = partial.stand_in().variant();
            if found != variant {
                return Err(bad_save(LoadError::OtherGame {
                    game: variant.to_string(),
                    start: found.to_string(),
                }));
            }
            partial
        }
        // The hidden cards of a view follow from its deal and the moves played, or else as far as
        // the deal alone tells them.
        (None, deal, None, Some(view)) => {
            let view = view_of(view)?;
            match deal
                .and_then(|deal| dealt(deal, &played).ok())
                .filter(|game: &patience_rules::Game<P>| game.view() == view)
            {
                Some(game) => game.into(),
                None => {
                    let sheet = Sheet { origin: deal, ..sheet_of(&view, line) };
                    position::choose(&variant, vec![Ok(sheet)])
                        .map_err(|it| unreadable!("in its view, {}", it.fault))?
                }
            }
        }
        _ => return Err(unreadable!("{BAD_SAVE}: say how the game starts in just one way")),
    };
    let moves: Vec<(usize, String)> = moves.into_iter().map(|mv| (line, mv)).collect();
    moves::play_all(&mut partial, &game, &moves).map_err(|error| error.fault)?;
    let played = partial.stand_in_game().moves().len();
    if played + undone.len() > MAX_MOVES {
        return Err(bad_save(LoadError::TooManyMoves));
    }
    partial.change(|it| undone.iter().try_for_each(|mv| play_stored(it, &game, mv)))?;
    partial.change(|game| game.seek(played));
    Ok(partial)
}

/// Serde quotes an unknown key as it stands, control characters and all.
fn printable(text: &str) -> String {
    if text.contains(char::is_control) { text.escape_debug().to_string() } else { text.into() }
}

/// The record inside an object, which may leave its rules to that.
fn position_of<P: Position>(
    reader: &Reader<P>,
    text: &str,
    rules: Option<&str>,
) -> Result<PartialGame<P>, Fault> {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    if lines.iter().any(|line| line::json_start(&Line::new(0, line).text).is_some()) {
        return Err(unreadable!("its position has to be a record, not more JSON"));
    }
    if !lines.is_empty() && !lines.iter().any(|line| line.starts_with("rules:")) {
        lines.splice(1..1, rules.unwrap_or_default().lines().map(|line| format!("rules: {line}")));
    }
    // As a vector, the text has one type however deep this goes.
    let text: Vec<char> = lines.join("\n").chars().collect();
    Stream::new(reader.clone(), text.into_iter())
        .only()
        .map_err(|it| unreadable!("in its position, {it}"))
}

/// A deal, as text or as a number that no program can have rounded.
fn deal_of(value: &Value) -> Result<Deal, Fault> {
    match (value.as_str(), value.as_u64()) {
        (Some(text), _) => Ok(text.parse()?),
        (_, Some(number)) if number <= LAST_EXACT => Ok(number.into()),
        _ => Err(unreadable!(
            "write the deal in quotes, as in \"42\": without them it must be a whole number up to \
             {LAST_EXACT}, since JavaScript rounds larger ones"
        )),
    }
}

/// Releases before 0.2 counted the redeals as the face-down cards of a pile.
fn view_of(mut view: Value) -> Result<View, Fault> {
    let piles = view.get_mut("piles").and_then(Value::as_array_mut);
    let redeals =
        piles.and_then(|piles| piles.extract_if(.., |pile| pile["id"]["kind"] == "redeals").next());
    if let Some(pile) = redeals {
        view["redeals"] = pile["face_down"].clone();
    }
    serde_json::from_value(view)
        .map_err(|_| unreadable!("its view is not as `play --json` prints one"))
}

fn sheet_of(view: &View, line: usize) -> Sheet {
    let mut sheet = Sheet { start: Start::at(line), ..Sheet::default() };
    sheet.start.counts.redeals = view.redeals;
    sheet.start.counts.draws = view.draws;
    for pile in view.piles.iter().filter(|pile| pile.id.kind != PileKind::Discard) {
        if pile.id.kind == PileKind::Stock {
            let shown = pile.cards.iter().rev().map(Card::to_string);
            sheet.add(pile.id, line, shown.chain([pile.face_down.to_string(), "hidden".into()]));
        } else {
            let word =
                |index| view.card_at(pile.id.at(index)).map_or("??".into(), |it| it.to_string());
            sheet.add(pile.id, line, (0..pile.len()).map(word));
        }
    }
    sheet
}

/// The JSON of Solvitaire and lonelybot: `{"tableau piles": [["4S"], ["10d", "9H"]], "stock": […]}`.
/// Every pile is listed from its base, so the stock is drawn from its end.
fn solvitaire(variant: &impl Variant, line: usize, json: &str) -> Result<Sheet, Fault> {
    let dealt = variant.deal(0).setup();
    let mut sheet = Sheet { start: Start::at(line), hides_as_dealt: true, ..Sheet::default() };
    let object: BTreeMap<String, Value> = serde_json::from_str(json).map_err(malformed)?;
    for (key, value) in object {
        let list = || cards(&typed::<Vec<String>>(&key, &value)?);
        match key.to_ascii_lowercase().as_str() {
            TABLEAU => {
                // A suit in lower case is face down, if the game hides cards and both cases are used.
                let columns: Vec<Vec<String>> = typed(&key, &value)?;
                let is_lower = |card: &String| card.ends_with(char::is_lowercase);
                let hides = shape::of_kind(&dealt, PileKind::Tableau)
                    .any(|pile| pile.face_down > 0)
                    && !columns.iter().flatten().all(is_lower);
                for (index, column) in columns.iter().take(MOST_CARDS).enumerate() {
                    let face_down =
                        column.iter().rposition(is_lower).filter(|_| hides).map_or(0, |at| at + 1);
                    sheet.add(
                        nth(PileKind::Tableau, index),
                        line,
                        marked(cards(column)?, face_down),
                    );
                }
            }
            "stock" => sheet.add(PileId::STOCK, line, list()?.into_iter().rev()),
            "waste" if list()?.is_empty() => {}
            "waste" => sheet.add(WASTE, line, list()?),
            // One list is the only reserve, or else a card for each.
            "reserve" => match shape::of_kind(&dealt, PileKind::Reserve).collect::<Vec<_>>()[..] {
                [only] => {
                    let face_down = only.face_down.min(list()?.len().saturating_sub(1));
                    sheet.add(only.id, line, marked(list()?, face_down));
                }
                _ => (0..MOST_CARDS)
                    .zip(list()?)
                    .for_each(|(at, card)| sheet.add(nth(PileKind::Reserve, at), line, [card])),
            },
            "cells" => {
                for (index, text) in (0..MOST_CARDS).zip(typed::<Vec<String>>(&key, &value)?) {
                    sheet.add(
                        nth(PileKind::Cell, index),
                        line,
                        (!text.is_empty()).then(|| card(&text)).transpose()?,
                    );
                }
            }
            // A list for each foundation, or one list of all their cards.
            "foundations" | "foundation" => {
                let piles = match value.get(0) {
                    Some(Value::Array(_)) => typed::<Vec<Vec<String>>>(&key, &value)?
                        .iter()
                        .map(|it| cards(it))
                        .collect::<Result<_, _>>()?,
                    Some(_) => by_suit(list()?),
                    None => Vec::new(),
                };
                (0..MOST_CARDS)
                    .zip(piles)
                    .for_each(|(at, cards)| sheet.add(nth(PileKind::Foundation, at), line, cards));
            }
            "hole" | "hole card" => {
                let id =
                    shape::played_on(variant).ok_or_else(|| malformed("this game has no hole"))?;
                sheet.add(id, line, [card(&typed::<String>(&key, &value)?)?]);
            }
            _ => return Err(malformed(format_args!("it has the unknown key `{}`", excerpt(&key)))),
        }
    }
    if super::columns::lacks_stock(&sheet, &dealt) {
        sheet.add(PileId::STOCK, line, iter::empty::<Card>());
    }
    Ok(sheet)
}

/// Cards as a record writes them, with so many face down.
fn marked(cards: Vec<Card>, face_down: usize) -> impl Iterator<Item = String> {
    let write = move |(place, card)| {
        if place < face_down { format!("<{card}>") } else { format!("{card}") }
    };
    cards.into_iter().enumerate().map(write)
}

/// A pile for each suit, in the order of the suits. Further copies of a card start further piles.
fn by_suit(cards: Vec<Card>) -> Vec<Vec<Card>> {
    let (mut piles, mut copies) = (BTreeMap::<_, Vec<Card>>::new(), [0_usize; 52]);
    for card in cards {
        piles.entry((copies[card.index()], card.suit())).or_default().push(card);
        copies[card.index()] += 1;
    }
    if piles.keys().all(|&(copy, _)| copy == 0) {
        return Suit::ALL.map(|suit| piles.remove(&(0, suit)).unwrap_or_default()).into();
    }
    piles.into_values().collect()
}

fn cards(cards: &[String]) -> Result<Vec<Card>, Fault> {
    cards.iter().map(|text| card(text)).collect()
}

/// Reads a card, whose rank may be any number from 1 to 13.
fn card(text: &str) -> Result<Card, Fault> {
    let numbered = || {
        let (rank, suit) = text.split_at_checked(text.len().checked_sub(1)?)?;
        let rank = Rank::ALL.into_iter().find(|it| number(rank) == Some(it.value().into()))?;
        Some(Card::new(rank, suit.parse().ok()?))
    };
    Ok(numbered().map_or_else(|| text.parse(), Ok)?)
}

fn typed<T: DeserializeOwned>(key: &str, value: &Value) -> Result<T, Fault> {
    T::deserialize(value).map_err(|_| {
        malformed(format_args!("`{key}` does not hold cards in quotes, nested as expected"))
    })
}

fn malformed(why: impl core::fmt::Display) -> Fault {
    unreadable!("this is not a board in Solvitaire's JSON: {why}")
}
