//! Finds the end of a game that needs no more choices.

use std::collections::HashMap;

use patience::{AnyMove, AnyPosition, Card, PileId, Status, Suit, prelude::*};

/// The most moves that are tried. This runs after each of the player's, so it must be quick.
const TRIES: usize = 20_000;

/// While a pile is taller than this, a player could not tell that a choice makes no difference, and
/// would miss the moves that were taken away.
const PLAIN_TO_SEE: usize = 2;

/// The moves that win, if the player has nothing left to decide: a move wins at once, or the only
/// move leads to such a position, or the piles are low and every move does. Otherwise there are none.
pub fn finish(position: &AnyPosition) -> Vec<AnyMove> {
    // One hidden card can be worked out. With more, to finish or not would give something away.
    if position.view().hidden() > 1 {
        return Vec::new();
    }
    let mut search = Search { known: HashMap::new(), tries: 0 };
    if !search.is_settled(position) {
        return Vec::new();
    }
    let (mut position, mut line) = (position.clone(), Vec::new());
    while let Some(mv) = winning_move(&position).or_else(|| position.legal_moves().next()) {
        position = after(&position, mv);
        line.push(mv);
    }
    line
}

fn after(position: &AnyPosition, mv: AnyMove) -> AnyPosition {
    let mut next = position.clone();
    next.play(mv).expect("the move is one of the legal ones");
    next
}

fn winning_move(position: &AnyPosition) -> Option<AnyMove> {
    position.legal_moves().find(|&mv| after(position, mv).status() == Status::Won)
}

/// The piles in sight, without what makes no difference: their order, and perhaps the suits.
type Likeness = Vec<(bool, Vec<Card>)>;

fn likeness(position: &AnyPosition) -> Likeness {
    let suits_matter = position.variant().suits_matter();
    let plain = |card: Card| if suits_matter { card } else { Card::new(card.rank(), Suit::Clubs) };
    let piles = position.view().piles.into_iter().filter(|pile| !pile.cards.is_empty());
    let mut piles: Likeness = piles
        .map(|pile| (pile.id == PileId::STOCK, pile.cards.into_iter().map(plain).collect()))
        .collect();
    piles.sort();
    piles
}

struct Search {
    known: HashMap<Likeness, bool>,
    tries: usize,
}

impl Search {
    fn is_settled(&mut self, position: &AnyPosition) -> bool {
        self.tries += 1;
        if position.status() != Status::Playing || self.tries > TRIES {
            return position.status() == Status::Won;
        }
        let likeness = likeness(position);
        if let Some(&known) = self.known.get(&likeness) {
            return known;
        }
        let is_low = likeness.iter().all(|(_, cards)| cards.len() <= PLAIN_TO_SEE);
        let is_plain = is_low || position.legal_moves().count() == 1;
        // To come back here is to go in a circle, and leaving a circle is a choice.
        self.known.insert(likeness.clone(), false);
        let is_settled = winning_move(position).is_some()
            || (is_plain && position.legal_moves().all(|mv| self.is_settled(&after(position, mv))));
        self.known.insert(likeness, is_settled);
        is_settled
    }
}

#[cfg(test)]
mod tests {
    use patience::{
        AnyVariant,
        solver::{Advice, Verdict},
    };

    use super::*;

    /// Whether play can go wrong, by trying every line.
    fn can_get_stuck(position: &AnyPosition) -> bool {
        position.status() == Status::Stuck
            || position.legal_moves().any(|mv| can_get_stuck(&after(position, mv)))
    }

    #[test]
    fn low_piles_finish_exactly_when_no_order_gets_stuck() {
        let (variant, mut seen) = ("fourteen-out".parse::<AnyVariant>().unwrap(), [0, 0]);
        for mut game in (0..200).map(|deal| variant.game(deal)) {
            let Verdict::Winnable(line) = game.solve() else { continue };
            for (played, &mv) in line.iter().enumerate() {
                let is_low = game.view().piles.iter().all(|pile| pile.cards.len() <= PLAIN_TO_SEE);
                if is_low && line.len() - played <= 7 {
                    let is_open = can_get_stuck(game.position());
                    let expected = if is_open { 0 } else { line.len() - played };
                    assert_eq!(finish(game.position()).len(), expected, "{game}");
                    seen[usize::from(is_open)] += 1;
                }
                game.play(mv).unwrap();
            }
        }
        assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
    }

    #[test]
    fn a_tall_pile_is_finished_only_by_forced_moves() {
        let moves = |piles: &str| {
            let position = format!("game: patient-pairs:piles=4\n{piles}").parse::<AnyPosition>();
            finish(&position.unwrap()).len()
        };
        assert_eq!(moves("1: 2 3 4\n2: 2 3 4\n3:\n4:"), 3);
        assert_eq!(moves("1: 2 3 4\n2: 2 3 4\n3: 5\n4: 5"), 0);
    }

    #[test]
    fn a_finish_waits_until_no_hidden_card_matters() {
        let mut game = "sweet-sixteen".parse::<AnyVariant>().unwrap().game(42);
        let Verdict::Winnable(line) = game.solve() else { panic!("deal 42 can be won") };
        for &mv in &line[..line.len() - 1] {
            assert!(game.view().hidden() == 1 || finish(game.position()).is_empty());
            game.play(mv).unwrap();
        }
        let [last] = finish(game.position())[..] else { panic!("one move is left") };
        assert_eq!(after(game.position(), last).status(), Status::Won);
    }
}
