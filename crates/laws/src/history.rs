//! The laws that a whole game obeys.

use std::{
    fmt::Debug,
    hash::{BuildHasher, RandomState},
};

use patience_rules::{Game, Pack, PileKind, Position, Step, Variant, View};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    law::{Check, ensure},
    line::Line,
    words,
};

pub fn deals_repeat<P: Position>(line: &Line<P>) -> Check {
    let Line { variant, deal, .. } = line;
    let position = variant.deal(*deal);
    ensure!(position == variant.deal(*deal), "dealing again gave other cards");
    ensure!(position.variant() == *variant, "the position belongs to {}", position.variant());
    let from_pack = variant.deal_pack(&Pack::numbered(variant.decks(), *deal));
    // A game may lay PySolFC's numbers out in that program's order.
    let is_foreign = deal.native_number().is_none() && from_pack.is_ok();
    ensure!(from_pack == Ok(position) || is_foreign, "the deal's pack gave other cards");
    ensure!(
        variant.deal_pack(&Pack::new(variant.decks() ^ 1)).is_err(),
        "a pack of the wrong size was dealt"
    );
    Ok(())
}

pub fn undo_restores<P: Position>(line: &Line<P>) -> Check {
    let (positions, mut game) = (line.positions(), line.game()?);
    for (moves, position) in positions.iter().enumerate().rev() {
        ensure!(game.position() == position, "undoing back to {moves} moves gave another position");
        ensure!(game.undo().is_some() == (moves > 0), "undo is wrong about whether a move is left");
    }
    for (moves, position) in positions.iter().enumerate() {
        ensure!(game.position() == position, "redoing {moves} moves gave another position");
        ensure!(
            game.redo().is_some() == (moves < line.moves.len()),
            "redo is wrong about whether a move is left"
        );
    }
    game.restart();
    ensure!(*game.position() == positions[0], "restarting gave another position");
    Ok(())
}

pub fn steps_match_views<P: Position>(line: &Line<P>) -> Check {
    let follow = |mut view: View, steps: Vec<Step>, next: View, what: String| {
        for step in steps {
            if let Err(error) = view.apply(step) {
                let advice = words::no_discard(&view, error.pile.kind == PileKind::Discard);
                return Err(format!(
                    "in {what}, {} does not fit the cards in {}{advice}",
                    words::step(step),
                    error.pile
                ));
            }
        }
        ensure!(view == next, "the steps of {what} do not lead to the next view");
        Ok(())
    };
    for position in line.positions() {
        for mv in position.legal_moves() {
            let mut game = Game::from(position.clone());
            let steps = game.play(mv).map_err(|why| format!("{mv} is refused: {why}"))?;
            let (before, after) = (position.view(), game.view());
            follow(before.clone(), steps, after.clone(), mv.to_string())?;
            follow(after, game.undo().unwrap_or_default(), before, format!("undoing {mv}"))?;
        }
    }
    Ok(())
}

pub fn text_round_trips<P: Position>(line: &Line<P>) -> Check {
    let (variant, game, hasher) = (&line.variant, line.game()?, RandomState::new());
    let read = match variant.rule_file() {
        Some(text) => P::Variant::from_rule_file(&variant.to_string(), text),
        None => variant.to_string().parse(),
    };
    ensure!(read.as_ref() == Ok(variant), "the name {variant} does not read back");
    for position in line.positions() {
        for mv in position.legal_moves() {
            ensure!(
                variant.parse_move(&mv.to_string()) == Ok(mv),
                "the move {mv} does not read back"
            );
        }
        let rebuilt = variant
            .position(&position.setup())
            .map_err(|error| format!("its own setup is refused: {error}"))?;
        ensure!(rebuilt == position, "its own setup gave another position");
        ensure!(
            hasher.hash_one(&rebuilt) == hasher.hash_one(&position),
            "two equal positions have different hashes"
        );
    }
    for game in [Game::from(game.position().clone()), game] {
        let read = game
            .to_string()
            .parse::<Game<P>>()
            .map_err(|error| format!("its own record is refused: {error}"))?;
        ensure!(read == game, "its own record gave another game");
    }
    Ok(())
}

pub fn serde_round_trips<P: Position>(line: &Line<P>) -> Check {
    let mut game = line.game()?;
    round_trip(&Game::from(game.position().clone()))?;
    round_trip(&game)?;
    game.seek(line.moves.len() / 2);
    round_trip(&game)?;
    round_trip(&game.view())?;
    let position = game.position();
    position
        .legal_moves()
        .try_for_each(|mv| round_trip(&(position.action_for(mv), position.steps(mv).ok())))
}

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Check {
    let json =
        serde_json::to_string(value).map_err(|error| format!("cannot write JSON: {error}"))?;
    let read: T =
        serde_json::from_str(&json).map_err(|error| format!("cannot read {json}: {error}"))?;
    ensure!(read == *value, "{json} read back as another value");
    let read = postcard::to_allocvec(value).and_then(|bytes| postcard::from_bytes::<T>(&bytes));
    ensure!(read.as_ref() == Ok(value), "{json} did not come back from postcard");
    Ok(())
}
