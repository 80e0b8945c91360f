//! `list` and `rules`.

use anyhow::Result;
use patience::{AnyVariant, PileKind, prelude::*};
use serde_json::json;

use crate::output::{Output, wrap};

pub fn list(out: &mut Output) -> Result<()> {
    for game in AnyVariant::presets() {
        let (title, decks) = (game.title(), game.decks());
        let piles = game
            .deal(0)
            .view()
            .piles
            .iter()
            .filter(|pile| pile.id.kind == PileKind::Tableau)
            .count();
        let pack = if decks == 1 { "1 deck, ".into() } else { format!("{decks} decks,") };
        out.result(
            format_args!("{game:18}{title:18}{pack} {piles:2} piles"),
            || json!({ "game": game, "title": title, "decks": decks, "piles": piles }),
        )?;
    }
    Ok(())
}

pub fn rules(out: &mut Output, game: AnyVariant) -> Result<()> {
    let (title, rules) = (game.title(), game.rules());
    let text = wrap(&format!("{title}\n\n{rules}"));
    Ok(out.result(text, || json!({ "game": game, "title": title, "rules": rules }))?)
}
