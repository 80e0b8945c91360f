//! The law that words give no hidden card away, and positions that differ only in those cards.

use patience_rules::{Position, Variant};

use crate::{
    law::{Check, ensure},
    line::Line,
};

/// Other positions with the same view, in which the face-down cards have moved along a few places,
/// and any shuffles to come have another seed.
pub fn lookalikes<P: Position>(position: &P) -> Vec<P> {
    let (setup, view) = (position.setup(), position.view());
    let places = setup.piles.iter().enumerate().flat_map(|(number, pile)| {
        let is_hidden = |&index: &usize| view.card_at(pile.id.at(index)).is_none();
        (0..pile.cards.len()).filter(is_hidden).map(move |index| (number, index))
    });
    let hidden: Vec<(usize, usize)> = places.collect();
    let moved_along = |places: usize| {
        let mut other = setup.clone();
        other.seed = setup.seed.map(|seed| seed ^ (1 + places as u64));
        for (to, from) in hidden.iter().zip(hidden.iter().cycle().skip(places)) {
            other.piles[to.0].cards[to.1] = setup.piles[from.0].cards[from.1];
        }
        position.variant().position(&other).ok()
    };
    let others = [1, hidden.len() / 2].into_iter().filter_map(moved_along);
    others.filter(|other| other != position && other.view() == view).collect()
}

pub fn descriptions_hide_cards<P: Position>(line: &Line<P>) -> Check {
    for position in line.positions() {
        for other in lookalikes(&position) {
            for mv in position.legal_moves() {
                if let (Ok(words), Ok(other_words)) = (position.describe(mv), other.describe(mv)) {
                    ensure!(
                        words == other_words,
                        "{mv} is described as \"{words}\", but with the hidden cards in another order as \"{other_words}\""
                    );
                }
            }
        }
    }
    Ok(())
}
