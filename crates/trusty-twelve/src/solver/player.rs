//! Fair hints: each choice is tried on many guesses at the stock.
//!
//! If some draw opens no gap, the highest such is taken. Otherwise each draw, with each choice of piles
//! to trap, is tried on the same guesses, from a fixed seed. The choice depends only on what hops cannot
//! change, so following hints always ends the game.

use alloc::{format, vec::Vec};
use core::cmp::Reverse;

use patience_rules::{PileId, Position, Status, Variant};
use patience_solver::{Budget, Exhausted, Hint, Outcome, Outlook, Player};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    blocks::Blocks,
    building::{Building, Rules},
    cut::Cut,
    greedy::Greedy,
    hops::Draw,
    relaxed::{Relaxed, RelaxedMemo},
    sets::{Class, Counts, Word},
    shortcut::Shortcuts,
    stock::Stock,
};
use crate::{Shift, TrustyTwelvePosition};

/// The most ways of one cut that are weighed.
const WAYS: usize = 16;
/// The work that one hint may do, in plain draws. It keeps a hint within a frame of a screen.
const EFFORT: usize = 215_000;
/// The work of setting up one trial.
const TRIAL: usize = 10;
/// How many guesses are tried before choices that lag are dropped.
const ROUND: usize = 32;
/// The nodes that the simpler game may take for one hint. After that it counts as lost.
const NODES: u64 = 40_000;
/// The worth of a guess that is won.
const WIN: u8 = 200;

/// Gives fair hints for every game of the family. It never looks at the order of the stock.
///
/// ```
/// # use patience_trusty_twelve::{TrustyTwelve, prelude::*, solver::*};
/// let mut position = TrustyTwelve::SWEET_SIXTEEN.deal(42);
/// let hint = TrustyTwelvePlayer::default().hint(&position).expect("this deal has a move");
/// position.play(hint.moves[0])?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct TrustyTwelvePlayer {}

impl Player<TrustyTwelvePosition> for TrustyTwelvePlayer {
    fn hint(&mut self, position: &TrustyTwelvePosition) -> Option<Hint<Shift>> {
        self.hint_within(position, &Budget::default())
    }

    /// The draw is chosen from the table up to hops, so asking again after a hop leads on to it.
    fn hint_within(
        &mut self,
        position: &TrustyTwelvePosition,
        budget: &Budget,
    ) -> Option<Hint<Shift>> {
        let (draw, is_guess) = fair_draw(position, budget)?;
        first_step(position, &draw, (!is_guess).then_some(Outlook::Unsure))
    }

    /// This makes each draw with all its hops, which spares choosing it again after each.
    fn play_out_within(&mut self, mut position: TrustyTwelvePosition, budget: &Budget) -> Outcome {
        while let Some((draw, _)) = fair_draw(&position, budget) {
            if budget.is_stopped() {
                return Outcome::Unknown;
            }
            draw.play(&mut position, &mut Vec::new());
        }
        if position.status() == Status::Won { Outcome::Won } else { Outcome::Lost }
    }
}

/// The draw to make without looking at the stock, and whether the budget cut the choice short.
pub(super) fn fair_draw(position: &TrustyTwelvePosition, budget: &Budget) -> Option<(Draw, bool)> {
    match position.variant().decks() {
        1 => choose::<u64>(position, budget),
        _ => choose::<u128>(position, budget),
    }
}

/// The hint for the first move towards a draw. Without an outlook it is a guess.
pub(super) fn first_step(
    position: &TrustyTwelvePosition,
    draw: &Draw,
    outlook: Option<Outlook>,
) -> Option<Hint<Shift>> {
    let mut moves = Vec::new();
    draw.play(&mut position.clone(), &mut moves);
    let (&first, rest) = moves.split_first()?;
    let mut hint = match outlook {
        Some(outlook) => Hint::new(position, [first], outlook)?,
        None => Hint::guess(position, [first])?,
    };
    match rest.last().map(|draw| draw.source()) {
        Some(PileId::STOCK) => hint.words += " This makes way for the stock's card.",
        Some(pile) => hint.words += &format!(" This makes way for emptying {pile}."),
        None => {}
    }
    Some(hint)
}

/// A draw that opens a gap, with one way to share out its block.
struct Choice<W> {
    draw: Draw,
    /// The table before the stock card comes, and whether that will be a base.
    blocks: Blocks<W>,
    is_base: bool,
    /// How it fared on each guess.
    worths: Vec<u8>,
}

fn choose<W: Word>(position: &TrustyTwelvePosition, budget: &Budget) -> Option<(Draw, bool)> {
    let building = Building::<W>::of(position.variant());
    let mut cards: Vec<Class<W>> =
        position.stock().iter().rev().map(|&card| building.class(card)).collect();
    let hidden = cards.len() - usize::from(position.open_card().is_some());
    // This forgets the order of the hidden cards, before anything has looked at it.
    cards[..hidden].sort_unstable_by_key(|class| class.0);

    let next = *cards.last()?;
    let to_come = cards.iter().fold(Counts::default(), |all, &card| all.plus(card));
    let greedy = Greedy { building: &building, blocks: Blocks::new(position, &building), to_come };
    if let Some(class) = greedy.gapless_draw(next) {
        return Some((Draw::new(&building, class, None), false));
    }
    let mut draws: Vec<Class<W>> = greedy.blocks.draws(&building, next).each().collect();
    draws.sort_by_key(|&class| greedy.harm(class));
    let mut choices = Vec::new();
    for class in draws {
        let mut rest = greedy.blocks;
        let is_base = rest.cover(&building, class, next);
        let mut cut = Cut::new(&mut rest, &building, class, |gap| greedy.dealt(gap));
        for _ in 0..WAYS {
            let mut blocks = rest;
            let draw = Draw::new(&building, class, Some(&cut));
            cut.share(&mut blocks, &building);
            choices.push(Choice { draw, blocks, is_base, worths: Vec::new() });
            if !cut.advance() {
                break;
            }
        }
    }
    let is_guess = race(|| building, &mut choices, &mut cards, hidden, to_come, budget).is_err();
    choices.into_iter().next().map(|choice| (choice.draw, is_guess))
}

/// Tries the choices on the same guesses, until one is left or the effort is spent. The best ends
/// up first. Each trial of a choice on a guess counts as one of the budget's nodes.
///
/// A guess is worth most if greedy play wins it. Greedy play undersells a choice and knowing the
/// cards oversells it, so a guess that only the simpler game wins counts half, and getting near the
/// end counts a little.
fn race<W: Word>(
    rules: impl Rules<W>,
    choices: &mut Vec<Choice<W>>,
    cards: &mut [Class<W>],
    hidden: usize,
    to_come: Counts<W>,
    budget: &Budget,
) -> Result<(), Exhausted> {
    let building = &rules();
    let left = cards.len();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut stock = Stock::default();
    let mut known = RelaxedMemo::default();
    let mut meter = Budget::default().with_nodes(NODES).meter();
    let mut work = 0;
    let mut trials = budget.meter();
    while choices.len() > 1 && work < EFFORT {
        for _ in 0..ROUND {
            // Among very many choices, even one round could be too much.
            if work >= 2 * EFFORT {
                break;
            }
            cards[..hidden].shuffle(&mut rng);
            let next = cards[left - 1];
            let mut is_filled = false;
            for choice in choices.iter_mut() {
                trials.spend()?;
                let mut blocks = choice.blocks;
                blocks.receive(building, next, choice.is_base);
                let short = Greedy { building, blocks, to_come: building.minus(to_come, next) }
                    .play(&cards[..left - 1], &mut work);
                if short == 0 {
                    choice.worths.push(WIN);
                    continue;
                }
                if !core::mem::replace(&mut is_filled, true) {
                    stock.fill(building, cards.iter().copied(), Counts::default());
                    stock.index(left);
                    known.reset(budget.bytes().min(1 << 20));
                }
                let mut relaxed =
                    Relaxed::new(rules, &stock, &mut known, &mut meter, Shortcuts::default());
                let might_win = relaxed.wins(&blocks, left - 1) == Ok(true);
                choice.worths.push(
                    u8::from(might_win) * WIN / 2 + (WIN / 5).saturating_sub(2 * short as u8),
                );
            }
        }
        work += TRIAL * ROUND * choices.len();
        choices.sort_by_cached_key(|choice| {
            Reverse(choice.worths.iter().map(|&worth| u32::from(worth)).sum::<u32>())
        });
        let mut rivals = choices.split_off(1);
        rivals.retain(|rival| might_gain(&rival.worths, &choices[0].worths));
        choices.append(&mut rivals);
    }
    Ok(())
}

/// Whether, within two standard errors, a rival might beat the leader by a point a guess.
fn might_gain(rival: &[u8], leader: &[u8]) -> bool {
    let gaps =
        rival.iter().zip(leader).map(|(&rival, &leader)| i64::from(leader) - i64::from(rival));
    // One made-up gap of a whole win keeps a few equal results from settling it.
    let (lead, squares) = gaps.fold((0, i64::from(WIN).pow(2)), |(lead, squares), gap| {
        (lead + gap + 1, squares + gap * gap)
    });
    lead * lead < 4 * squares
}
