//! One front end for any game. It draws views, takes drags and animates steps, and never asks
//! which game it has.
//!
//! `cargo run --example front_end -- up-and-up 7` picks the game and the deal.

use std::{env, error::Error};

use patience::{Action, AnyVariant, Deal, Game, Position, Refusal, Status, Step, Variant, View};

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let variant: AnyVariant = args.next().as_deref().unwrap_or("sweet-sixteen").parse()?;
    let deal: Deal = args.next().as_deref().unwrap_or("42").parse()?;
    run(variant.game(deal))
}

fn run<P: Position>(mut game: Game<P>) -> Result<(), Box<dyn Error>> {
    println!("{}\n\n{}\n", game.variant().title(), game.variant().rules());
    // The screen gets the first view, and after that only steps.
    let mut screen = game.view();
    draw(&screen);

    let careless = Action::drag(screen.piles[0].id, screen.piles[1].id);
    if let Err(why) = game.position().move_for(careless) {
        println!("Refused ({}): {why}\n", why.code());
    }

    while game.status() == Status::Playing && game.moves().len() < 5 {
        let Some(action) = pick_up_and_drop(&game) else { break };
        println!("{}", game.position().describe(game.position().move_for(action)?)?);
        animate(&mut screen, game.act(action)?)?;
    }
    if let Some(steps) = game.undo() {
        println!("Undo.");
        animate(&mut screen, steps)?;
    }

    assert_eq!(screen, game.view());
    println!();
    draw(&screen);
    Ok(())
}

/// Stands in for the player: takes the first top that fits somewhere.
fn pick_up_and_drop<P: Position>(game: &Game<P>) -> Option<Action> {
    game.view().piles.iter().find_map(|pile| {
        let targets = game.position().targets(pile.id, 1);
        Some(Action::drag(pile.id, *targets.first()?))
    })
}

fn draw(view: &View) {
    for pile in &view.piles {
        let backs = (pile.face_down > 0).then(|| format!("[{} face down]", pile.face_down));
        let cards: Vec<String> =
            backs.into_iter().chain(pile.cards.iter().map(|card| format!("{card:#}"))).collect();
        println!("{:>12}: {}", pile.id.to_string(), cards.join(" "));
    }
    println!();
}

fn animate(screen: &mut View, steps: Vec<Step>) -> Result<(), Box<dyn Error>> {
    for step in steps {
        match step {
            Step::Moved { from, to, .. } => {
                println!("    slide a card from {} to {}", from.pile, to.pile)
            }
            Step::Turned { pile, .. } => println!("    turn a card over on {pile}"),
            _ => {}
        }
        screen.apply(step)?;
    }
    Ok(())
}
