//! `play`: one order a line, from a keyboard or a pipe.

mod order;
mod table;

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result, bail};
use patience::{AnyGame, AnyVariant, Deal, Status, prelude::*, solver::Advice};
use serde_json::json;

use crate::{
    args::PlayArgs,
    deal::deals,
    input::Input,
    output::{Output, complain, spaced, wrap},
    save::save,
};
use order::{HELP, Order};

/// No order is longer than this, in bytes.
const LONGEST_LINE: u64 = 8192;

struct Session {
    game: AnyGame,
    winnable: bool,
}

pub fn run(out: &mut Output, args: &PlayArgs) -> Result<()> {
    let game = match (&args.load, args.game) {
        (Some(path), _) => Input::open(path)?.only_game()?,
        (None, variant) => new_game(variant.context("name a game")?, args.deal, args.winnable)?,
    };
    let mut session = Session { game, winnable: args.winnable };
    session.show(out, true, "Type two pile numbers to move, as in 3 7, or help.")?;
    let prompts = io::stdin().is_terminal() && !out.json;
    loop {
        if prompts {
            out.write("> ")?;
        }
        let Some(line) = read_line()? else {
            return Ok(out.write(if prompts { "\n" } else { "" })?);
        };
        let before = session.game.position().clone();
        let (redraw, reply) = match Order::parse(&line) {
            Ok(Order::Quit) => return Ok(()),
            Ok(order) => (
                matches!(order, Order::Table | Order::New(_) | Order::Restart),
                session.obey(order),
            ),
            Err(error) => (false, Err(error)),
        };
        match reply {
            Ok(reply) => session.show(out, redraw || before != *session.game.position(), &reply)?,
            Err(error) if out.json => {
                out.result("", || json!({ "error": format!("{error:#}") }))?
            }
            Err(error) => complain(wrap(&format!("No: {error:#}."))),
        }
    }
}

fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE + 1).read_until(b'\n', &mut line)?;
    if length as u64 > LONGEST_LINE {
        io::stdin().lock().skip_until(b'\n')?;
        line = "(a very long line)".into();
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into()))
}

fn new_game(variant: AnyVariant, deal: Option<Deal>, winnable: bool) -> Result<AnyGame> {
    Ok(variant
        .game(deals(variant, deal, winnable)?.next().context("the deal numbers have run out")??))
}

impl Session {
    /// Carries out an order, and gives the reply. On an error the game is as it was.
    fn obey(&mut self, order: Order) -> Result<String> {
        let game = &mut self.game;
        Ok(match order {
            Order::Act(action) => game.act(action).map(|_| String::new())?,
            Order::Undo => {
                game.undo().map(|_| String::new()).context("there is no move to undo")?
            }
            Order::Redo => {
                game.redo().map(|_| String::new()).context("there is no move to redo")?
            }
            Order::Restart => {
                game.restart();
                String::new()
            }
            Order::New(deal) => {
                *game = new_game(game.variant(), deal, self.winnable)?;
                String::new()
            }
            Order::Moves => match spaced(game.position().legal_moves()) {
                moves if moves.is_empty() => "There is no legal move.".into(),
                moves => format!("Legal moves: {moves}"),
            },
            Order::Hint => match game.hint() {
                Some(hint) => format!("Hint: {}\n{hint}", spaced(&hint.moves)),
                None => bail!("the game is {}, so there is no hint", game.status()),
            },
            Order::Check => game.review().words,
            Order::Rescue => {
                let review = game.rescue();
                match review.rescue_point() {
                    Some(0) => format!("{review}\nBack at the start, where it can be won."),
                    Some(kept) => format!("{review}\nBack after move {kept}, where it can be won."),
                    None => format!("{review}\nNothing is undone."),
                }
            }
            Order::Save(path) => {
                save(game, &path).with_context(|| format!("cannot save to {}", path.display()))?;
                format!("Saved to {}.", path.display())
            }
            Order::Rules => game.variant().rules(),
            Order::Help => HELP.into(),
            Order::Table | Order::Quit => String::new(),
        })
    }

    fn show(&self, out: &mut Output, with_table: bool, reply: &str) -> io::Result<()> {
        let game = &self.game;
        let ending = match game.status() {
            _ if !with_table => "",
            Status::Playing => "",
            Status::Won => "You won! Type new for another deal, or quit.",
            Status::Stuck => {
                "You are stuck: no move gets any further. Try undo, rescue, restart or new."
            }
        };
        let table = if with_table { table::draw(game) } else { String::new() };
        let words = wrap(format!("{reply}\n{ending}").trim());
        out.result(table + &words, || {
            json!({ "game": game.variant(), "deal": game.deal(), "status": game.status(), "view": game.view(), "reply": reply })
        })
    }
}
