//! A game as HTML, for a notebook. It shows what the player sees.

use patience::{AnyPosition, Card, Color, Fan, PileKind, PileView, Spot, View, prelude::*};
use patience_formats::PartialGame;

const CARD: &str =
    "width:2.6em;margin:1px;border:1px solid #888;border-radius:4px;text-align:center";

pub fn html(game: &PartialGame<AnyPosition>) -> String {
    let view = game.view();
    let spots = game.stand_in().layout().into_iter();
    let piles: String = spots
        .filter(|spot| spot.pile.kind != PileKind::Discard)
        .filter_map(|spot| Some(pile(&spot, &view, view.pile(spot.pile)?)))
        .collect();
    // A rule file's title is anybody's text.
    let title = game.stand_in().variant().title().replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<p><b>{title}</b>: {}</p>\
         <div style='display:grid;grid-auto-columns:minmax(1.5em,max-content);row-gap:.5em'>{piles}</div>",
        game.status()
    )
}

/// A pile's label over its cards. Those that lie face down together are counted on one back.
fn pile(spot: &Spot, view: &View, pile: &PileView) -> String {
    let mut faces = Vec::from_iter((0..pile.len()).map(|index| view.card_at(pile.id.at(index))));
    if spot.fan == Fan::Squared {
        faces.drain(pile.face_down..pile.len().saturating_sub(1).max(pile.face_down));
    }
    let draw = |alike: &[Option<Card>]| match alike {
        [Some(card)] => face(card),
        _ => format!("<div style='{CARD};background:#46a;color:#fff'>{}</div>", alike.len()),
    };
    let mut cards: String = faces.chunk_by(|a, b| a.or(*b).is_none()).map(draw).collect();
    if cards.is_empty() {
        cards = format!("<div style='{CARD};border-style:dashed'>&nbsp;</div>");
    }
    format!(
        "<div style='grid-area:{}/{}/span 1/span 2;text-align:center'><small>{}</small>{cards}</div>",
        spot.row + 1,
        spot.column + 1,
        pile.id.label()
    )
}

fn face(card: &Card) -> String {
    let color = if card.color() == Color::Red { "#c00" } else { "#000" };
    format!("<div style='{CARD};background:#fff;color:{color}'>{card:#}</div>")
}
