//! `list` and `rules`.

use std::io::{self, IsTerminal};

use anstyle::Style;
use anyhow::{Result, ensure};
use patience::{AnyVariant, PileKind, Position, Variant};
use serde_json::json;
use textwrap::{Options, WordSplitter};

use crate::{
    args::RulesArgs,
    output::{Output, WIDTH, wrap},
    program::Program,
};

/// With more games than this, a terminal gets their names alone.
const MOST_ROWS: usize = 40;
const BOLD: Style = Style::new().bold();

pub fn list(program: &Program, out: &mut Output, word: Option<&str>) -> Result<()> {
    let all = program.catalogue.games().iter();
    let games: Vec<_> = all.filter(|game| word.is_none_or(|word| has_word(game, word))).collect();
    ensure!(!games.is_empty(), "no game has `{}` in its names or its kind", word.unwrap_or(""));
    let mut kinds = Vec::new();
    for kind in games.iter().map(|game| game.kind()) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let is_brief =
        games.len() > MOST_ROWS && word.is_none() && !out.json && io::stdout().is_terminal();
    let width = games.iter().map(|game| game.to_string().len().max(game.title().len())).max();

    for (place, &kind) in kinds.iter().enumerate() {
        let heading = if kind.is_empty() { "Others" } else { kind };
        let of_kind = games.iter().filter(|game| game.kind() == kind);
        if is_brief {
            let names: Vec<String> = of_kind.map(ToString::to_string).collect();
            let options = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
            let names = textwrap::fill(
                &names.join(", "),
                options.initial_indent("  ").subsequent_indent("  "),
            );
            out.write(&format!("{BOLD}{heading}{BOLD:#}\n{names}\n"))?;
            continue;
        }
        if kinds.len() > 1 && !out.json {
            let gap = if place > 0 { "\n" } else { "" };
            // It is indented, so that only a game's name ever starts a line.
            out.write(&format!("{gap}  {BOLD}{heading}{BOLD:#}\n"))?;
        }
        for game in of_kind {
            list_game(out, game, width.unwrap_or(0) + 2)?;
        }
    }
    if is_brief {
        let name = &program.name;
        out.write(&format!("\nFor more, try `{name} list spider` or `{name} rules GAME`.\n"))?;
    }
    Ok(())
}

fn has_word(game: &AnyVariant, word: &str) -> bool {
    let mut names = game.other_names();
    names.extend([game.to_string(), game.title(), game.kind().into()]);
    names.iter().any(|name| name.to_lowercase().contains(&word.to_lowercase()))
}

fn list_game(out: &mut Output, game: &AnyVariant, width: usize) -> io::Result<()> {
    let name = game.to_string();
    let title = game.title();
    let decks = game.decks();
    let view = game.deal(0).view();
    let piles = view.piles.iter().filter(|pile| pile.id.kind == PileKind::Tableau).count();
    let pack = if decks == 1 { "1 deck, ".into() } else { format!("{decks} decks,") };
    out.result(
        format_args!("{name:width$}{title:width$}{pack} {piles:2} piles"),
        || json!({ "game": name, "title": title, "decks": decks, "piles": piles, "kind": game.kind() }),
    )
}

pub fn rules(program: &Program, out: &mut Output, args: &RulesArgs) -> Result<()> {
    #[cfg(feature = "games")]
    if args.schema {
        return Ok(out.write(patience::classics::SCHEMA)?);
    }
    let game = program.game(args.game.as_deref())?;
    #[cfg(feature = "games")]
    if args.toml {
        let Some(file) = game.to_toml() else {
            anyhow::bail!(
                "{game} is written in Rust, so it has no rule file: start from another game"
            );
        };
        return Ok(out.write(&file)?);
    }
    let mut text = format!("{}\n\n{}", game.title(), game.rules());
    if !game.other_names().is_empty() {
        text += &format!("\n\nIt is also called {}.", game.other_names().join(", "));
    }
    let settings: String = game.settings().iter().map(|it| format!("{it}\n")).collect();
    if !settings.is_empty() {
        text += "\n\nChange a setting by writing NAME:SETTING=VALUE, with commas between several:";
        text += &format!("\n\n{settings}");
    }
    let json = || json!({ "game": game, "title": game.title(), "rules": game.rules(), "settings": game.settings() });
    Ok(out.result(wrap(&text), json)?)
}
