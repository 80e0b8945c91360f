//! What the page asks of the `patience` crates. Data crosses as JSON, which `site/engine.js` types.

#![allow(clippy::missing_errors_doc)] // Each error is a message for the player, thrown to JavaScript.

mod about;
mod advice;
mod finish;
mod game;
mod words;

pub use game::Game;
use patience::{
    AnyVariant, Card, Deal,
    solver::{GradedDeals, WinnableDeals},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn parse_variant(name: &str) -> Result<AnyVariant, JsError> {
    name.parse().map_err(|error| JsError::new(&words::no_such_game(name, &error)))
}

fn parse_deal(number: &str) -> Result<Deal, JsError> {
    number.parse().map_err(|error| JsError::new(&words::no_such_deal(number, &error)))
}

/// Every game that has a name.
#[wasm_bindgen]
pub fn catalogue() -> String {
    Value::from_iter(AnyVariant::presets().map(about::about)).to_string()
}

/// The game that goes by a name, which need not be its usual one.
#[wasm_bindgen]
pub fn about(name: &str) -> Result<String, JsError> {
    Ok(about::about(parse_variant(name)?).to_string())
}

/// How to draw and speak each card, by its text.
#[wasm_bindgen]
pub fn faces() -> String {
    let face = |card: Card| {
        let face = json!({
            "rank": format!("{:#}", card.rank()),
            "value": card.rank().value(),
            "suit": card.suit().name(),
            "name": card.name(),
        });
        (card.to_string(), face)
    };
    Value::from_iter(Card::ALL.map(face)).to_string()
}

/// The first deal from a number upward that is proven winnable, and has the difficulty if one is named.
#[wasm_bindgen(js_name = findDeal)]
pub fn find_deal(game: &str, from: &str, difficulty: &str) -> Result<String, JsError> {
    let (variant, from) = (parse_variant(game)?, parse_deal(from)?);
    let found = match difficulty {
        "" => WinnableDeals::new(&variant, from).next(),
        named => GradedDeals::new(&variant, named.parse()?, from).next(),
    };
    match found {
        Some(Ok(deal)) => Ok(deal.to_string()),
        _ => Err(JsError::new(&words::no_deal_found(difficulty))),
    }
}
