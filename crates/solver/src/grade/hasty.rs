//! The hasty player, on whom grades rest.
//!
//! It notices a few of the legal moves and plays the one that looks best. It judges a move by the
//! drag or tap alone and by the heights of the piles, so it sees no hidden card and plans nothing.

use alloc::vec::Vec;

use patience_rules::{Action, PileId, PileKind, Position, Status};

use crate::{Exhausted, Meter};

/// How many moves it notices.
const NOTICED: usize = 3;
/// One time in so many, it overlooks the only move that there is, and gives up.
const OVERLOOKS: usize = 100;
/// It gives up after this many moves for each deck.
const MOVES_A_DECK: usize = 250;

pub(super) struct Hasty<P: Position, D> {
    dice: D,
    most_moves: usize,
    moves: Vec<P::Move>,
    /// Each pile, its height and its face-down cards.
    piles: Vec<(PileId, usize, usize)>,
}

impl<P: Position, D: FnMut(usize) -> usize> Hasty<P, D> {
    pub fn new(dice: D, decks: u8) -> Self {
        Hasty {
            dice,
            most_moves: MOVES_A_DECK * usize::from(decks),
            moves: Vec::new(),
            piles: Vec::new(),
        }
    }

    /// Plays until the game is over or it gives up, and spends a node on each move.
    pub fn play(&mut self, position: &mut P, meter: &mut Meter) -> Result<(), Exhausted> {
        let mut last_target = None;
        for _ in 0..self.most_moves {
            meter.spend()?;
            if position.status() != Status::Playing {
                break;
            }
            let Some((mv, action)) = self.choose(position, last_target) else { break };
            last_target = if let Action::Drag { to, .. } = action { Some(to) } else { None };
            if position.play(mv).is_err() {
                break;
            }
        }
        Ok(())
    }

    fn choose(&mut self, position: &P, last_target: Option<PileId>) -> Option<(P::Move, Action)> {
        self.moves.clear();
        self.moves.extend(position.legal_moves());
        if let [only] = self.moves[..] {
            return ((self.dice)(OVERLOOKS) > 0).then(|| (only, position.action_for(only)));
        }
        self.piles.clear();
        position
            .visit_piles(|pile, face_down, cards| self.piles.push((pile, cards.len(), face_down)));

        let mut best = None;
        for _ in 0..NOTICED.min(self.moves.len()) {
            let mv = self.moves.swap_remove((self.dice)(self.moves.len()));
            let action = position.action_for(mv);
            // The whim lets a move that looks a little worse be played now and then.
            let appeal = self.appeal(action, last_target) + (self.dice)(4) as i32;
            if best.is_none_or(|(most, _)| appeal > most) {
                best = Some((appeal, (mv, action)));
            }
        }
        best.map(|(_, choice)| choice)
    }

    /// How good an action looks at a glance.
    fn appeal(&self, action: Action, last_target: Option<PileId>) -> i32 {
        let (from, count, to) = match action {
            Action::Drag { from, count, to } => (from, count, to),
            Action::Tap(pile) if pile.kind == PileKind::Stock => return 0,
            _ => return 2,
        };
        let source = self.piles.iter().find(|&&(pile, ..)| pile == from);
        let clears_the_pile =
            source.is_some_and(|&(_, height, face_down)| height <= face_down + count);
        let of_source = match from.kind {
            PileKind::Foundation => -8,
            PileKind::Tableau if clears_the_pile => 2,
            PileKind::Tableau => 0,
            _ => 2,
        };
        let of_target = match to.kind {
            PileKind::Foundation | PileKind::Discard | PileKind::Waste => 3,
            PileKind::Cell => -2,
            _ => 0,
        };
        let moves_it_again = last_target == Some(from) && to.kind == from.kind;
        of_source + of_target - i32::from(moves_it_again)
    }
}
