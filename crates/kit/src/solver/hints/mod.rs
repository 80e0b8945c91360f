//! The fair player, and the hasty one that grades rest on.

mod advances;
mod advice;
mod adviser;
mod determinizer;
mod hasty;
mod memory;
mod planner;
mod reveals;
mod words;

use alloc::{string::String, vec::Vec};

use advice::Advice;
pub(super) use hasty::Hasty;
use memory::{Knowledge, Memory};
use patience_solver::{Budget, Hint, Outlook, Player};
use planner::Planner;

use super::search::choices::writing;
use crate::{Game, Games, Move, Position, Status, Table, engine::State};

/// How many of a game's last moves are remembered.
const MEMORY: usize = 2048;

/// The fair player for every game of the kit. In a game it remembers a stock that has been turned
/// over, and the line that it was following.
///
/// Keep one between hints, and it need not make the same plan again. The hints are the same either way.
///
/// ```
/// # use patience_kit::{Fit, Piles, Rules, prelude::*, solver::*};
/// # struct Pairs;
/// # impl Rules for Pairs {
/// #     const TITLE: &str = "Pairs";
/// #     const PILES: &[Piles] = &[Piles::tableau(26).dealt(2), Piles::discard().pairs(Fit::SAME_RANK)];
/// # }
/// assert_eq!(Hinter::default().play_out(Pairs::variant().deal(1)), Outcome::Won);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Hinter {
    planner: Planner,
}

impl<R: Games> Player<Table<R>> for Hinter {
    fn hint(&mut self, table: &Table<R>) -> Option<Hint<Move>> {
        self.hint_within(table, &Budget::default())
    }

    fn hint_within(&mut self, table: &Table<R>, budget: &Budget) -> Option<Hint<Move>> {
        self.for_a_position(table, false, budget)
    }

    fn hint_in_game(&mut self, game: &Game<Table<R>>, budget: &Budget) -> Option<Hint<Move>> {
        self.in_a_game(game, false, budget)
    }
}

impl Hinter {
    pub(super) fn for_a_position<R: Games>(
        &mut self,
        table: &Table<R>,
        peeks: bool,
        budget: &Budget,
    ) -> Option<Hint<Move>> {
        let knowledge = if peeks { Knowledge::Everything } else { Knowledge::View };
        self.advise(
            table,
            &Memory { knowledge, trail: None, last_progress: None, last_learnt: None },
            budget,
        )
    }

    pub(super) fn in_a_game<R: Games>(
        &mut self,
        game: &Game<Table<R>>,
        peeks: bool,
        budget: &Budget,
    ) -> Option<Hint<Move>> {
        // A table that was typed in may be typed in again after each move.
        if game.moves().is_empty() && game.deal().is_none() {
            return self.for_a_position(game.position(), peeks, budget);
        }
        let first = game.moves().len().saturating_sub(MEMORY);
        let start = game.position_after(first);
        let memory = Memory::of(start.state(), &game.moves()[first..], first == 0, peeks)?;
        self.advise(game.position(), &memory, budget)
    }

    fn advise<R: Games>(
        &mut self,
        table: &Table<R>,
        memory: &Memory,
        budget: &Budget,
    ) -> Option<Hint<Move>> {
        if table.status() != Status::Playing {
            return None;
        }
        let (plan, board) = (&table.variant.plan, table.state().board);
        let advice = match memory.knowledge.is_complete(table.state()) {
            false => self.planner.advise_with_cards_hidden(plan, board, memory, budget),
            true => self.planner.advise_with_all_known(plan, board, memory, budget),
        };
        hint(table, &advice?)
    }
}

/// The first step of some advice, in words.
fn hint<R: Games>(table: &Table<R>, advice: &Advice) -> Option<Hint<Move>> {
    let (step, mut moves) = (&advice.steps[0], Vec::new());
    writing(&mut moves)(step.turns, State { board: &step.turned, ..table.state() }, step.legal);
    let (mut hint, warning) = match advice.outlook {
        None => (Hint::guess(table, moves)?, "This is a guess, as the search was cut short. "),
        Some(Outlook::Lost) => (
            Hint::new(table, moves, Outlook::Lost)?,
            "This game can no longer be won, but you can play on. ",
        ),
        Some(outlook) => (Hint::new(table, moves, outlook)?, ""),
    };
    hint.words = String::from(warning) + &words::sentence(table.state().plan, advice);
    Some(hint)
}
