//! The games of one run of `play`, and what each order does to them.

use std::{collections::VecDeque, mem};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use patience::{
    AnyGame, AnyPosition, Position, Status, Variant,
    json::no_hint,
    solver::{Advice, AnyPlayer, Budget, Player},
};
use patience_formats::PartialGame;

use super::{
    follow,
    order::{Order, help},
    shelf::{OpenGame, Shelf},
    typed_move::Typist,
};
use crate::{
    chances,
    deal::Dealer,
    output::{shown, spaced},
    program::Program,
    progress::searching,
    save::{Replace, save},
};

/// How many games `back` can return through.
const MOST_LEFT: usize = 20;

pub struct Session<'a> {
    program: &'a Program,
    open: OpenGame,
    /// The games that `new` replaced. The latest comes last.
    left: VecDeque<OpenGame>,
    /// How many moves of the open game were played before the last order.
    played_before: usize,
    /// The open game as it was before the player last told it a card.
    before_answer: Option<PartialGame<AnyPosition>>,
    typist: Typist,
    dealer: Dealer,
    /// It is kept, so that it need not make the same plan for each hint.
    player: AnyPlayer,
    budget: Budget<'static>,
}

impl<'a> Session<'a> {
    pub fn new(
        program: &'a Program,
        open: OpenGame,
        dealer: Dealer,
        budget: Budget<'static>,
    ) -> Self {
        let left = VecDeque::new();
        Session {
            program,
            open,
            left,
            played_before: 0,
            before_answer: None,
            typist: Typist::default(),
            dealer,
            player: AnyPlayer::default(),
            budget,
        }
    }

    /// The game, with made-up cards for any unknown ones.
    pub fn game(&self) -> &AnyGame {
        self.open.game.stand_in_game()
    }

    pub fn partial(&self) -> &PartialGame<AnyPosition> {
        &self.open.game
    }

    /// Carries out an order, and gives the reply. On an error the game is as it was.
    pub fn obey(&mut self, order: Order) -> Result<String> {
        let is_awaiting = self.partial().awaited().is_some();
        if !is_awaiting {
            self.played_before = self.game().moves().len();
        }
        let game = &mut self.open.game;
        match order {
            Order::Move(cards) if is_awaiting => {
                let answered = follow::answered(game, cards)?;
                self.before_answer = Some(mem::replace(game, answered));
            }
            Order::Oops => {
                *game = self.before_answer.take().context("you have told no card to take back")?
            }
            Order::Undo | Order::Restart | Order::Table | Order::Help | Order::Rules
                if is_awaiting =>
            {
                return self.obey_plainly(order);
            }
            _ if is_awaiting => bail!("first type the card that has turned up, or undo"),
            _ => return self.obey_plainly(order),
        }
        Ok(String::new())
    }

    fn obey_plainly(&mut self, order: Order) -> Result<String> {
        let game = &mut self.open.game;
        match order {
            Order::Move(typed) => {
                let moves = self.typist.moves(game.stand_in(), typed)?;
                game.change(|game| game.play_together(&moves))?;
            }
            Order::Auto => {
                game.play_safe_moves();
                let played = &game.stand_in_game().moves()[self.played_before..];
                ensure!(!played.is_empty(), "no card is safe to put on a foundation now");
                return Ok(format!("Played {}.", spaced(played)));
            }
            Order::Finish => {
                ensure!(game.status() == Status::Playing, "the game is {}", game.status());
                let moves = game.finish();
                ensure!(!moves.is_empty(), "there is still something to decide");
                game.change(|game| game.play_together(&moves))?;
            }
            // Straight after `new`, that is what there is to take back.
            Order::Undo if !is_begun(game) && !self.left.is_empty() => return self.back(),
            Order::Undo => {
                game.change(AnyGame::undo).context("there is no move to undo")?;
            }
            Order::Redo => {
                game.change(AnyGame::redo).context("there is no move to redo")?;
            }
            Order::Restart => game.change(AnyGame::restart),
            Order::New(deal) => {
                let fresh = self.dealer.game(deal)?;
                return Ok(self.leave_for(fresh));
            }
            Order::Back => return self.back(),
            Order::Moves => return Ok(legal_moves(game)),
            Order::Hint => return self.hint(),
            Order::Chances => {
                let arrangements = chances::arrangements(game, self.open.is_followed);
                let solve =
                    || chances::solve(arrangements, self.budget, None, ProgressBar::hidden());
                return chances::text(&searching(solve)?);
            }
            Order::Check | Order::Rescue if !game.is_known() => {
                bail!("that needs every card and shuffle, and some are still unknown: try chances");
            }
            Order::Check => return Ok(searching(|| self.game().review_within(&self.budget)).words),
            Order::Rescue => return Ok(self.rescue()),
            Order::Save { path, force } => {
                let reader = self.program.reader(Some(game.stand_in().variant()));
                let replace = if force { Replace::Anything } else { Replace::AGame(reader) };
                let name = shown(&path);
                save(game, &path, replace).with_context(|| format!("cannot save to {name}"))?;
                return Ok(format!("Saved to {name}."));
            }
            Order::Rules => return Ok(game.stand_in().variant().rules()),
            Order::Help => return Ok(help(&self.program.name, &game.view())),
            Order::Table | Order::Oops | Order::Quit => {}
        }
        Ok(String::new())
    }

    /// Puts the game on the shelf as it stands, unless there is nothing to lose.
    pub fn keep(&mut self, shelf: &Shelf) -> Result<()> {
        if is_begun(self.partial()) {
            shelf.keep(&mut self.open, self.played_before)
        } else {
            Ok(())
        }
    }

    fn leave_for(&mut self, fresh: AnyGame) -> String {
        let old = mem::replace(&mut self.open, OpenGame::new(fresh));
        self.before_answer = None;
        let is_unfinished = is_begun(&old.game) && old.game.status() != Status::Won;
        if self.left.len() == MOST_LEFT {
            self.left.pop_front();
        }
        self.left.push_back(old);
        if is_unfinished { "Type back to return to the game that you left." } else { "" }.into()
    }

    fn back(&mut self) -> Result<String> {
        let earlier = self.left.pop_back().context("you have left no game with new")?;
        let old = mem::replace(&mut self.open, earlier);
        self.before_answer = None;
        self.played_before = self.game().moves().len();
        if is_begun(&old.game) {
            self.left.push_front(old);
        }
        Ok("Back at the game that you left.".into())
    }

    fn hint(&mut self) -> Result<String> {
        let game = self.open.game.stand_in_game();
        let hint = searching(|| self.player.hint_in_game(game, &self.budget));
        match (patience::json::playable_hint(self.partial(), hint), self.partial().status()) {
            (Some(hint), _) => Ok(format!("Hint: {}\n{hint}", spaced(&hint.moves))),
            (None, Status::Playing) => {
                Ok(format!("{} Try check, undo or new.", no_hint(Status::Playing)))
            }
            (None, status) => bail!("the game is {status}, so there is no hint"),
        }
    }

    fn rescue(&mut self) -> String {
        let review = searching(|| self.open.game.change(|game| game.rescue_within(&self.budget)));
        match review.rescue_point() {
            Some(0) => format!("{review}\nBack at the start, where it can be won."),
            Some(kept) => format!("{review}\nBack after move {kept}, where it can be won."),
            None => format!("{review}\nNothing is undone."),
        }
    }
}

/// Whether a move was ever played.
fn is_begun(game: &PartialGame<AnyPosition>) -> bool {
    let game = game.stand_in_game();
    !game.moves().is_empty() || !game.undone().is_empty()
}

fn legal_moves(game: &PartialGame<AnyPosition>) -> String {
    match spaced(game.legal_moves()) {
        moves if moves.is_empty() => "There is no legal move.".into(),
        moves => format!("Legal moves: {moves}"),
    }
}
