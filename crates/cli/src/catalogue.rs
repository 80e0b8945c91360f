//! `list` and `rules`.

use anyhow::Result;
use patience_rules::{PileKind, Position, Variant};
use serde_json::json;

use crate::{
    output::{Output, wrap},
    program::Program,
};

pub fn list<P: Position>(program: &Program<P>, out: &mut Output) -> Result<()> {
    let names = program.games.iter().flat_map(|game| [game.to_string(), game.title()]);
    let width = names.map(|name| name.chars().count()).max().unwrap_or(0) + 2;
    for game in &program.games {
        let (name, title, decks) = (game.to_string(), game.title(), game.decks());
        let view = game.deal(0).view();
        let piles = view.piles.iter().filter(|pile| pile.id.kind == PileKind::Tableau).count();
        let pack = if decks == 1 { "1 deck, ".into() } else { format!("{decks} decks,") };
        out.result(
            format_args!("{name:width$}{title:width$}{pack} {piles:2} piles"),
            || json!({ "game": name, "title": title, "decks": decks, "piles": piles }),
        )?;
    }
    Ok(())
}

pub fn rules(out: &mut Output, game: &impl Variant) -> Result<()> {
    let (title, rules, settings) = (game.title(), game.rules(), game.settings_help());
    let mut text = format!("{title}\n\n{rules}");
    if !settings.is_empty() {
        text += "\n\nChange a setting by writing NAME:SETTING=VALUE, with commas between several:";
        text += &format!("\n\n{settings}");
    }
    let json = || json!({ "game": game.to_string(), "title": title, "rules": rules });
    Ok(out.result(wrap(&text), json)?)
}
