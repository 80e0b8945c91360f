//! One game in play, as the page sees it.

use patience::{AnyGame, AnyMove, AnyRefusal, PileId, PileKind, Step, View, prelude::*};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{about::about, advice, finish::finish, parse_deal, parse_variant, words};

fn refused(refusal: AnyRefusal) -> JsError {
    JsError::new(&words::refusal(&refusal))
}

/// One game in play.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(AnyGame);

#[wasm_bindgen]
impl Game {
    /// Starts a numbered deal.
    pub fn deal(game: &str, deal: &str) -> Result<Game, JsError> {
        Ok(Game(parse_variant(game)?.game(parse_deal(deal)?)))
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

    /// All that the page shows. Cards that have left the game are not among it.
    pub fn state(&self) -> String {
        let (game, view) = (&self.0, self.0.view());
        let with_start = view.piles.iter().zip(game.start().view().piles);
        let in_play = with_start.filter(|(pile, _)| pile.id.kind != PileKind::Discard);
        let piles = in_play.map(|(pile, start)| {
            json!({
                "id": pile.id,
                "name": pile.id.to_string(),
                "words": words::pile(pile),
                "faceDown": pile.face_down,
                "cards": pile.cards,
                "dealt": start.len(),
            })
        });
        json!({
            "about": about(game.variant()),
            "deal": game.deal(),
            "status": game.status(),
            "moves": game.moves(),
            "undone": game.undone(),
            "piles": Value::from_iter(piles),
            "hidden": view.hidden(),
            "overview": words::overview(&view),
        })
        .to_string()
    }

    /// The piles that a pile's top fits on.
    pub fn targets(&self, pile: &str) -> Result<String, JsError> {
        Ok(json!(self.0.position().targets(serde_json::from_str::<PileId>(pile)?, 1)).to_string())
    }

    /// The move that a drag or a tap stands for.
    #[wasm_bindgen(js_name = moveFor)]
    pub fn move_for(&self, action: &str) -> Result<String, JsError> {
        let action = serde_json::from_str(action)?;
        Ok(self.0.position().move_for(action).map_err(refused)?.to_string())
    }

    /// A move's action and words, without playing it.
    pub fn preview(&self, mv: &str) -> Result<String, JsError> {
        let (position, mv) = (self.0.position(), self.parse(mv)?);
        let words = position.describe(mv).map_err(refused)?;
        Ok(json!({ "action": position.action_for(mv), "words": words }).to_string())
    }

    /// Plays a move, and gives the change.
    pub fn play(&mut self, mv: &str) -> Result<String, JsError> {
        let (before, mv) = (self.0.view(), self.parse(mv)?);
        let words = self.0.position().describe(mv).map_err(refused)?;
        let steps = self.0.play(mv).map_err(refused)?;
        Ok(self.change(&before, &[steps], &words).to_string())
    }

    /// Plays the rest of the game if it needs no more choices, and gives the change; or null.
    pub fn finish(&mut self) -> String {
        let (before, line) = (self.0.view(), finish(self.0.position()));
        let steps: Vec<_> = line.into_iter().map_while(|mv| self.0.play(mv).ok()).collect();
        let words = "The rest needs no choice, and plays itself out.";
        json!((!steps.is_empty()).then(|| self.change(&before, &steps, words))).to_string()
    }

    /// Undoes or redoes until so many moves are played, and gives the change.
    pub fn seek(&mut self, moves: usize) -> String {
        let (before, played) = (self.0.view(), self.0.moves().len());
        let words = match moves {
            _ if moves + 1 == played => format!("Undone: {}", self.describe(moves)),
            _ if moves == played + 1 => format!("Redone: {}", self.describe(played)),
            0 => "Back at the start.".into(),
            _ if moves < played => format!("Undid {}.", words::count(played - moves, "move")),
            _ => format!("Redid {}.", words::count(moves - played, "move")),
        };
        let mut steps: Vec<_> = (moves..played).map_while(|_| self.0.undo()).collect();
        steps.extend((played..moves).map_while(|_| self.0.redo()));
        self.change(&before, &steps, &words).to_string()
    }

    /// A fair hint, or null.
    pub fn hint(&self) -> String {
        advice::hint(&self.0).to_string()
    }

    /// Whether the game can still be won, and if not, how to rescue it.
    pub fn review(&self) -> String {
        advice::review(&self.0).to_string()
    }

    /// Moves that win, found with every card known; or null.
    #[wasm_bindgen(js_name = winningLine)]
    pub fn winning_line(&self) -> String {
        advice::winning_line(&self.0).to_string()
    }

    fn parse(&self, mv: &str) -> Result<AnyMove, JsError> {
        Ok(self.0.variant().parse_move(mv)?)
    }

    /// The words of a move that is played, or is the next to redo, by its index.
    fn describe(&self, index: usize) -> String {
        let mv = self.0.moves().iter().chain(self.0.undone()).nth(index);
        mv.and_then(|&mv| self.0.position_after(index).describe(mv).ok()).unwrap_or_default()
    }

    /// The steps of each move, to animate, and the same in words.
    fn change(&self, before: &View, steps: &[Vec<Step>], words: &str) -> Value {
        json!({ "steps": steps, "words": words, "news": words::news(before, &self.0.view()) })
    }
}
