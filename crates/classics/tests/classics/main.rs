//! The classics, as a front end and a player meet them.

mod advice;
mod apps;
mod files;
mod laws;
mod own_parts;
mod parts;
mod right_answers;
mod stored;

use patience_classics::{Classic, ClassicGame, ClassicPosition, Deal, Move, prelude::*};

fn game(name: &str, deal: &str) -> ClassicGame {
    name.parse::<Classic>().unwrap().game(deal.parse::<Deal>().unwrap())
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

/// A late position of Klondike. Every card that the piles do not name is on the foundations.
fn klondike(name: &str, piles: &[&str], waste: &str, stock: &str) -> ClassicPosition {
    let mut text = format!("game: {name}\nwaste: {waste}\nstock: {stock}\n");
    for number in 1..=7 {
        text += &format!("{number}: {}\n", piles.get(number - 1).unwrap_or(&""));
    }
    let named = text.clone();
    for (number, suit) in (1..).zip("CDHS".chars()) {
        let cards = "A23456789TJQK".chars().map(|rank| format!("{rank}{suit}"));
        let home: Vec<String> = cards.filter(|card| !named.contains(card)).collect();
        text += &format!("foundation {number}: {}\n", home.join(" "));
    }
    text.parse().unwrap()
}
