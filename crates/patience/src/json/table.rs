//! Views, moves and steps.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use patience_formats::{PartialGame, Reader};
use patience_rules::{Action, PileId, Place, Position, SavedGame, Step};
use serde_json::{Value, json};

use super::Failure;
use crate::{AnyMove, AnyPosition, AnyRefusal};

/// A pile as text that any language can compare, such as `tableau-0`.
pub fn pile_id(id: PileId) -> String {
    format!("{}-{}", json!(id.kind).as_str().unwrap_or_default(), id.index)
}

/// Opens a save of one of our games that has unknown cards, even if one of them is still awaited.
pub fn load_partial(mut saved: SavedGame) -> Option<PartialGame<AnyPosition>> {
    // A reader refuses a move that turns up an unknown card, but not one that was undone.
    let played = saved.moves.len();
    saved.undone.splice(..0, saved.moves.pop());
    let mut game = Reader::new().read(&json!(saved).to_string()).ok()?;
    game.change(|game| game.seek(played));
    Some(game)
}

/// Where a card lies: its `pile`, and its `index` from the base.
pub fn place(place: Place) -> Value {
    json!({ "pile": pile_id(place.pile), "index": place.index })
}

/// The position in which to move or to search.
///
/// # Errors
/// `unknown-cards`, while a card has turned up that the game has not been told.
pub fn open_position(game: &PartialGame<AnyPosition>) -> Result<&AnyPosition, Failure> {
    match game.awaited() {
        None => Ok(game.stand_in()),
        Some(Place { pile, .. }) => Err(Failure::new(
            "unknown-cards",
            format!("first say which card has turned up in {pile}"),
        )),
    }
}

/// A move with its action, the cards that it carries, and its words.
///
/// # Errors
/// If the move is not legal.
pub fn described(position: &AnyPosition, mv: AnyMove) -> Result<Value, AnyRefusal> {
    let words = position.describe(mv)?;
    let view = position.view();
    let (action, cards) = match position.action_for(mv) {
        Action::Drag { from, count, to } => {
            let cards = view.pile(from).map_or(&[][..], |pile| &pile.cards);
            let action = json!({ "from": pile_id(from), "count": count, "to": pile_id(to) });
            (action, &cards[cards.len().saturating_sub(count)..])
        }
        Action::Tap(pile) => (json!({ "tap": pile_id(pile) }), &[][..]),
        _ => unreachable!("this crate is released with patience-rules, and knows all its actions"),
    };
    Ok(json!({ "notation": mv, "action": action, "cards": cards, "words": words }))
}

/// Each pile that lies on the table, with its place in the layout.
pub fn view(game: &PartialGame<AnyPosition>) -> Value {
    let view = game.view();
    let layout = game.stand_in().layout();
    let piles = view.piles.iter().filter_map(|pile| {
        let spot = layout.iter().find(|spot| spot.pile == pile.id)?;
        let buried = view.buried_faces.iter().filter(|(place, _)| place.pile == pile.id);
        let buried =
            buried.filter_map(|&(at, card)| Some(json!({ "index": at.index, "card": card? })));
        Some(json!({
            "id": pile_id(pile.id),
            "kind": pile.id.kind,
            "number": pile.id.number(),
            "name": pile.id.to_string(),
            "face_down": pile.face_down,
            "buried_faces": Value::from_iter(buried),
            "cards": pile.cards,
            "row": spot.row,
            "column": spot.column,
            "fan": spot.fan,
            "overlaps": spot.overlaps,
        }))
    });
    json!({
        "piles": Value::from_iter(piles),
        "hidden": view.hidden(),
        "redeals_left": view.redeals_left(),
    })
}

/// The steps from the table after `from` moves to the table now, each marked with its move. An unknown
/// card stays face down.
pub fn steps_since(game: &PartialGame<AnyPosition>, from: usize) -> Value {
    let unknown = game.unknown();
    let awaited = game.awaited().map(|place| place.pile);
    let masked = |step: Step| match step {
        Step::Moved { from, to, .. } if unknown.contains(&to) => {
            Some(Step::Moved { card: None, from, to, shown: false })
        }
        Step::Turned { pile, card: Some(_) } if awaited == Some(pile) => None,
        _ => Some(step),
    };
    let game = game.stand_in_game();
    let to = game.moves().len();
    let forward = (from..to).map(|index| (index, game.steps_between(index, index + 1)));
    let back = (to..from).rev().map(|index| (index, game.steps_between(index + 1, index)));
    let of_move = |(index, steps): (usize, Vec<Step>)| {
        steps.into_iter().filter_map(move |one| step(masked(one)?, index))
    };
    forward.chain(back).flat_map(of_move).collect()
}

/// A change of a count moves no card, and is left to the view.
fn step(step: Step, index: usize) -> Option<Value> {
    match step {
        Step::Moved { card, from, to, shown } => Some(json!({
            "type": "moved",
            "move": index,
            "card": card,
            "from": place(from),
            "to": place(to),
            "shown": shown,
        })),
        Step::Turned { pile, card } => {
            Some(json!({ "type": "turned", "move": index, "pile": pile_id(pile), "card": card }))
        }
        _ => None,
    }
}
