//! A game of the kit as a `Position`.

use alloc::{string::String, vec::Vec};
use core::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
};

use patience_rules::defaults;

use crate::{
    Action, Card, Counter, Game, Games, Illegal, Move, PileId, PileKind, Position, RecordError,
    ScoreSheet, Setup, Solitaire, Spot, Status, Step,
    engine::{
        State, board::Board, illegal::Why, layout, listing::LegalMoves, play::Hand,
        safe::has_ordinary_foundations,
    },
};

/// The cards on the table in a game of `R`, which is some [`Rules`](crate::Rules) or other
/// [`Games`]: its [`Position`].
///
/// It prints as a text record and parses from one. It is stored inline, and listing or playing a
/// move allocates nothing.
///
/// ```
/// # use patience_kit::{Fit, Piles, Rules, Status, Table, prelude::*};
/// # struct Pairs;
/// # impl Rules for Pairs {
/// #     const TITLE: &str = "Pairs";
/// #     const TEXT: &str = "";
/// #     const PILES: &[Piles] = &[Piles::tableau(2).dealt(26), Piles::discard().pairs(Fit::SAME_RANK)];
/// # }
/// let mut table: Table<Pairs> = "game: pairs\n1: 7H\n2: 7S".parse()?;
/// table.play("1+2".parse()?)?;
/// assert_eq!(table.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table<R> {
    pub(crate) variant: Solitaire<R>,
    board: Board,
}

impl<R> Table<R> {
    pub(crate) fn new(variant: Solitaire<R>, board: Board) -> Table<R> {
        Table { variant, board }
    }

    /// All the work is done on this, so none of it is compiled again for another type of game.
    #[inline]
    pub(crate) fn state(&self) -> State<'_> {
        State { plan: &self.variant.plan, board: &self.board }
    }

    #[cold]
    fn refusal(&self, why: Why) -> Illegal {
        Illegal { why, plan: self.variant.plan.clone() }
    }
}

impl<R: Games> Position for Table<R> {
    type Variant = Solitaire<R>;
    type Move = Move;
    type Error = Illegal;

    fn variant(&self) -> Solitaire<R> {
        self.variant.clone()
    }

    /// Stuck means that there is no legal move. A game whose moves only go round is still playing,
    /// though it may be a [dead end](Position::is_dead_end).
    fn status(&self) -> Status {
        self.state().status()
    }

    /// In order of the pile that is lifted from, with `turn` last.
    #[inline]
    fn legal_moves(&self) -> impl Iterator<Item = Move> + use<R> {
        LegalMoves::new(self.state())
    }

    fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        Hand::unwatched(&self.variant.plan, &mut self.board)
            .try_move(mv)
            .map_err(|why| self.refusal(why))
    }

    fn move_for(&self, action: Action) -> Result<Move, Illegal> {
        self.state().move_for(action).map_err(|why| self.refusal(why))
    }

    fn action_for(&self, mv: Move) -> Action {
        self.state().action_for(mv)
    }

    fn steps(&self, mv: Move) -> Result<Vec<Step>, Illegal> {
        Ok(self.state().steps(self.state().check(mv).map_err(|why| self.refusal(why))?))
    }

    fn describe(&self, mv: Move) -> Result<String, Illegal> {
        Ok(self.state().describe(self.state().check(mv).map_err(|why| self.refusal(why))?))
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup {
            redeals: self.count(Counter::Redeals),
            draws: self.count(Counter::Draws),
            seed: self.variant.plan.shuffles().then(|| self.board.seed.into()),
            buried_faces: self.variant.plan.buried_faces(),
            piles: Vec::new(),
        };
        self.visit_piles(|id, face_down, cards| {
            setup = core::mem::take(&mut setup).with(id, face_down, cards)
        });
        setup
    }

    fn visit_piles(&self, mut visit: impl FnMut(PileId, usize, &[Card])) {
        for (slot, pile) in self.variant.plan.piles().iter().enumerate() {
            if pile.id.kind != PileKind::Discard {
                visit(pile.id, self.board.face_down(slot), self.board.cards(slot));
            }
        }
    }

    fn visit_actions(&self, mut visit: impl FnMut(Action)) {
        let state = self.state();
        if state.is_won() {
            return;
        }
        for legal in &mut state.carries_from(state.plan.givers) {
            visit(state.action_of(legal));
        }
        if let Ok(tap) = state.check_turn() {
            visit(state.action_of(tap));
        }
    }

    fn count(&self, counter: Counter) -> Option<usize> {
        let State { plan, board } = self.state();
        match counter {
            Counter::Redeals => plan.redeals_at_first().map(|_| board.redeals.into()),
            _ => plan.draws_at_first().map(|_| board.draws.into()),
        }
    }

    fn layout(&self) -> Vec<Spot> {
        let mut spots = layout::spots(&self.variant.plan);
        // The view has the discard last.
        patience_rules::internal::sort_few(&mut spots, |_, earlier| {
            earlier.pile.kind == PileKind::Discard
        });
        spots
    }

    fn safe_move(&self) -> Option<Move> {
        self.state().safe_move().map(|legal| self.state().written(legal))
    }

    /// There is none while the way of winning could change the score.
    fn finish(&self) -> Vec<Move> {
        let state = self.state();
        if state.are_points_at_stake() {
            let has_no_choice = self.legal_moves().count() == 1;
            let wins = |&mv: &Move| {
                state.check(mv).is_ok_and(|it| State { board: &state.after(it), ..state }.is_won())
            };
            return self
                .legal_moves()
                .filter(|mv| has_no_choice && self.view().hidden() == 0 && wins(mv))
                .collect();
        }
        if has_ordinary_foundations(state.plan) {
            state.finish_on_the_foundations()
        } else if state.plan.shuffles() && self.board.redeals > 0 {
            Vec::new()
        } else {
            defaults::finish(self)
        }
    }

    fn is_dead_end(&self) -> bool {
        self.state().is_dead_end(false)
    }

    fn is_dead_end_with_stock_seen(&self) -> bool {
        self.state().is_dead_end(true)
    }

    fn score(&self, sheet: &mut ScoreSheet, moves: &[Move]) {
        self.state().score(sheet, moves);
    }
}

impl<R: Games> fmt::Display for Table<R> {
    /// Writes a text record, which shows any hidden cards.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Game::from(self.clone()), f)
    }
}

impl<R: Games> FromStr for Table<R> {
    type Err = RecordError;

    /// Reads a text record, and gives the position after its moves.
    fn from_str(text: &str) -> Result<Table<R>, RecordError> {
        Ok(text.parse::<Game<Table<R>>>()?.position().clone())
    }
}

// Deriving these would ask the same of `R`, which is only a marker.

impl<R> Clone for Table<R> {
    fn clone(&self) -> Self {
        Table::new(self.variant.clone(), self.board.clone())
    }
}

impl<R> PartialEq for Table<R> {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.variant == other.variant
    }
}

impl<R> Eq for Table<R> {}

impl<R> Hash for Table<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board.hash(state);
    }
}

impl<R: Games> fmt::Debug for Table<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
