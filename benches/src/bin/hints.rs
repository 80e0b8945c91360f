//! Follows the hints through some deals, so that callgrind can count each hint: see `instructions`.

use std::{env, error::Error};

use patience::{
    AnyMove, AnyPosition, AnyVariant,
    prelude::*,
    solver::{AnyPlayer, Hint, Player},
};

#[inline(never)]
fn counted_hint(position: &AnyPosition) -> Option<Hint<AnyMove>> {
    AnyPlayer::default().hint(position)
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [name, count] = &args[..] else { return Err("usage: hints GAME COUNT".into()) };
    let variant: AnyVariant = name.parse()?;
    let mut left: usize = count.parse()?;
    for mut position in (0..).map(|deal| variant.deal(deal)) {
        while left > 0 && position.status() == patience::Status::Playing {
            counted_hint(&position)
                .ok_or("no hint")?
                .moves
                .into_iter()
                .try_for_each(|mv| position.play(mv))?;
            left -= 1;
        }
        if left == 0 {
            break;
        }
    }
    Ok(())
}
