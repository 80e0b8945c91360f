//! What the page says about a game before any card is dealt.

use patience::{
    AnyVariant,
    fourteens::{Fourteens, Pairing},
    prelude::*,
    trusty_twelve::{Build, Direction, TrustyTwelve},
};
use serde_json::{Value, json};

/// For a family or a setting that is added to the library before it gets its line here.
const SEE_RULES: &str = "Rules tells how to play this game.";

pub fn about(variant: AnyVariant) -> Value {
    let odds = variant.odds().map(|odds| {
        json!({ "winnable": odds.winnable, "withHints": odds.with_hints, "careless": odds.careless })
    });
    json!({
        "name": variant,
        "title": title(variant),
        "isPreset": AnyVariant::presets().any(|preset| preset == variant),
        "rule": rule(variant),
        "rules": variant.rules(),
        "odds": odds,
    })
}

/// The library's title, with the settings of a custom variant put into words.
fn title(variant: AnyVariant) -> String {
    let title = variant.title();
    let Some((game, settings)) = title.split_once(": ") else { return title };
    let settings: Vec<String> = settings.split(", ").map(setting).collect();
    format!("{game} ({})", settings.join(", "))
}

/// `piles=14` becomes "14 piles". Only settings that differ from the family's first game get here.
fn setting(text: &str) -> String {
    match text.split_once('=').unwrap_or((text, "")) {
        ("build", "alternate-colors") => "alternate colours".into(),
        ("build", suits) => suits.replace('-', " "),
        ("direction", way) => format!("built {way}"),
        ("wrap", _) => "round the corner".into(),
        ("pairs", "tens") => "pairs of ten".into(),
        (name, value) => format!("{value} {name}"),
    }
}

/// How to play, in one line.
fn rule(variant: AnyVariant) -> String {
    // A family's settings are reached through the variant's name.
    let name = variant.to_string();
    match (name.parse::<Fourteens>(), name.parse::<TrustyTwelve>()) {
        (Ok(pairing), _) => pairing_rule(pairing).into(),
        (_, Ok(building)) => building_rule(building),
        _ => SEE_RULES.into(),
    }
}

fn pairing_rule(variant: Fourteens) -> &'static str {
    match variant.pairs() {
        Pairing::Fourteen => {
            "Pair two cards that add up to 14 (Ace 1, Jack 11, Queen 12, King 13)."
        }
        Pairing::Tens => "Pair two cards that add up to 10, or two 10s, Jacks, Queens or Kings.",
        Pairing::Equal => "Pair two cards of the same rank.",
        _ => SEE_RULES,
    }
}

fn building_rule(variant: TrustyTwelve) -> String {
    let (rank, round_the_corner) = match variant.direction() {
        Direction::Down => ("higher", " (or a King on an Ace)"),
        Direction::Up => ("lower", " (or an Ace on a King)"),
    };
    let wrap = if variant.wraps() { round_the_corner } else { "" };
    let suit = match variant.build() {
        Build::AlternateColors => ", of the other colour",
        Build::SameSuit => ", of the same suit",
        _ => "",
    };
    format!("Put a card on one that is a rank {rank}{wrap}{suit}. Empty the stock to win.")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn variant(name: &str) -> AnyVariant {
        name.parse().unwrap()
    }

    #[test]
    fn the_rule_follows_the_settings() {
        for (name, words) in [
            ("juvenile:piles=20", "Pair two cards that add up to 14 ("),
            ("juvenile:pairs=tens", "add up to 10, or two 10s, Jacks, Queens or Kings."),
            ("tens-out:pairs=equal", "Pair two cards of the same rank."),
            ("knotty-nines", "a rank higher. Empty"),
            ("sweet-sixteen:wrap=yes", "higher (or a King on an Ace), of the other colour."),
            ("up-and-up:build=same-suit", "lower (or an Ace on a King), of the same suit."),
            ("up-and-up:wrap=no", "a rank lower. Empty"),
        ] {
            assert!(rule(variant(name)).contains(words), "{name}: {}", rule(variant(name)));
        }
    }

    #[test]
    fn titles_hold_no_notation() {
        for (name, words) in [
            ("up-and-up", "Up and Up"),
            ("sweet-sixteen:piles=14", "Trusty Twelve (14 piles, alternate colours)"),
            ("up-and-up:piles=12", "Trusty Twelve (built up, round the corner, open stock)"),
            ("juvenile:extra=1", "Fourteen Out (2 decks, 17 piles, 1 extra)"),
        ] {
            assert_eq!(title(variant(name)), words);
        }
    }
}
