//! `deal`, and the choice of deal numbers.

use anyhow::{Context, Result, anyhow};
use patience::{AnyVariant, Deal, prelude::*, solver::WinnableDeals};
use serde_json::json;

use crate::{args::DealArgs, output::Output};

/// Random deals stay below this, so that their numbers are easy to pass on.
const RANDOM_DEALS: u64 = 1_000_000_000;

/// The deals from a number upward, or from a random one.
pub fn deals(
    game: AnyVariant,
    from: Option<Deal>,
    winnable: bool,
) -> Result<Box<dyn Iterator<Item = Result<Deal>>>> {
    let from = match from {
        Some(deal) => deal,
        None => Deal::from(
            getrandom::u64().map_err(|error| anyhow!("cannot pick a random deal: {error}"))?
                % RANDOM_DEALS,
        ),
    };
    Ok(match winnable {
        true => Box::new(WinnableDeals::new(&game, from).map(|deal| Ok(deal?))),
        false => Box::new(from.upward().map(Ok)),
    })
}

/// Checks that the numbers do not end within a range.
pub fn last_of(from: Deal, count: u64) -> Result<Deal> {
    from.checked_add(count - 1).with_context(|| {
        format!("there are not {count} deals from {from} on: lower the count, or start lower")
    })
}

pub fn run(out: &mut Output, args: &DealArgs) -> Result<()> {
    if let Some(from) = args.deal {
        last_of(from, args.count.get())?;
    }
    for (_, deal) in (0..args.count.get()).zip(deals(args.game, args.deal, args.winnable)?) {
        let game = args.game.game(deal?);
        out.result(
            &game,
            || json!({ "game": args.game, "deal": game.deal(), "position": game.position() }),
        )?;
    }
    Ok(())
}
