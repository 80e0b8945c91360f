//! What the page asks of the `patience` crates. Data crosses as JSON, which `site/engine.js` types.

#![allow(clippy::missing_errors_doc)] // Each error is a message for the player, thrown to JavaScript.

use patience::{
    AnyGame, AnyVariant, Card, Deal, PileId, Step,
    prelude::*,
    solver::{Advice, WinnableDeals},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn about(variant: AnyVariant) -> Value {
    let odds = variant
        .odds()
        .map(|odds| json!({ "winnable": odds.winnable, "withHints": odds.with_hints }));
    json!({ "name": variant, "title": variant.title(), "rules": variant.rules(), "odds": odds })
}

/// Every game that has a name.
#[wasm_bindgen]
pub fn catalogue() -> String {
    Value::from_iter(AnyVariant::presets().map(about)).to_string()
}

/// How to draw and speak each card, by its text.
#[wasm_bindgen]
pub fn faces() -> String {
    let face = |card: Card| {
        let (rank, suit) = (format!("{:#}", card.rank()), card.suit().name());
        (
            card.to_string(),
            json!({ "rank": rank, "suit": suit, "color": card.color(), "name": card.name() }),
        )
    };
    Value::from_iter(Card::ALL.map(face)).to_string()
}

/// The first deal from a number upward that is proven winnable.
#[wasm_bindgen(js_name = winnableDeal)]
pub fn winnable_deal(game: &str, from: &str) -> Result<String, JsError> {
    let mut deals = WinnableDeals::new(&game.parse::<AnyVariant>()?, from.parse::<Deal>()?);
    Ok(deals.next().ok_or_else(|| JsError::new("there is no winnable deal"))??.to_string())
}

/// One game in play.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(AnyGame);

#[wasm_bindgen]
impl Game {
    /// Starts a numbered deal.
    pub fn deal(game: &str, deal: &str) -> Result<Game, JsError> {
        Ok(Game(game.parse::<AnyVariant>()?.game(deal.parse::<Deal>()?)))
    }

    /// Loads a saved game.
    pub fn load(save: &str) -> Result<Game, JsError> {
        Ok(Game(serde_json::from_str(save)?))
    }

    /// The game as a save.
    pub fn save(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0)?)
    }

    /// The game as a text record.
    pub fn record(&self) -> String {
        self.0.to_string()
    }

    /// All that the page shows.
    pub fn state(&self) -> String {
        let (game, view) = (&self.0, self.0.view());
        let names: Vec<String> = view.piles.iter().map(|pile| pile.id.to_string()).collect();
        json!({
            "about": about(game.variant()), "deal": game.deal(), "status": game.status(),
            "moves": game.moves().len(), "undone": game.undone().len(),
            "piles": view.piles, "names": names, "hidden": view.hidden(),
        })
        .to_string()
    }

    /// The piles that a pile's top fits on.
    pub fn targets(&self, pile: &str) -> Result<String, JsError> {
        Ok(json!(self.0.position().targets(serde_json::from_str::<PileId>(pile)?, 1)).to_string())
    }

    /// Plays a drag or a tap, and gives its steps and words.
    pub fn act(&mut self, action: &str) -> Result<String, JsError> {
        let mv = self.0.position().move_for(serde_json::from_str(action)?)?;
        let words = self.0.position().describe(mv)?;
        Ok(change(Some(self.0.play(mv)?), Some(words)))
    }

    /// Takes a move back, and gives the steps and the move's words.
    pub fn undo(&mut self) -> String {
        let steps = self.0.undo();
        change(steps, self.next_in_words())
    }

    /// Plays an undone move again, and gives the steps and the move's words.
    pub fn redo(&mut self) -> String {
        let words = self.next_in_words();
        change(self.0.redo(), words)
    }

    /// A fair hint, with the action that starts it, or null.
    pub fn hint(&self) -> String {
        let hint = self.0.hint().map(|hint| {
            let action = self.0.position().action_for(hint.moves[0]);
            json!({ "words": hint.words, "action": action, "moves": hint.moves.len() })
        });
        json!(hint).to_string()
    }

    /// Whether the game can still be won, and if not, after how many moves it last could.
    pub fn review(&self) -> String {
        let review = self.0.review();
        json!({ "words": review.words, "rescue": review.rescue_point() }).to_string()
    }

    fn next_in_words(&self) -> Option<String> {
        self.0.position().describe(*self.0.undone().first()?).ok()
    }
}

fn change(steps: Option<Vec<Step>>, words: Option<String>) -> String {
    json!(steps.map(|steps| json!({ "steps": steps, "words": words }))).to_string()
}
