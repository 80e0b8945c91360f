//! The strategies for one verdict, which take turns.
//!
//! The *exact* search goes on from where it stopped, and proves a loss if it runs out of choices. But an
//! early mistake can keep it from an easy win for very long. So between its turns come others, each from
//! the start and longer than the last. Their wins are real, and their losses prove nothing.
//!
//! Each strategy pays for its nodes, and the one that has paid least goes next. The price falls for one
//! that leaves fewer cards than any has before, and rises for one that does not. The exact search's price
//! is fixed, so it gets ever more of the time in a deal that is lost.

use alloc::vec::Vec;
use core::cmp::Ordering;

use patience_rules::{Card, Rank, Suit, seeded_rng};
use patience_solver::{
    Exhausted, Meter,
    general::{SearchEnd, beam_search},
};

use super::{
    key::Suits,
    rollouts::Rollouts,
    space::{Aim, Search, Space},
    weights::{Weights, is_rearranged},
};
use crate::{
    engine::board::Board,
    solver::pruning::{Phases, Pruning, twins::builders},
};

/// The nodes of each turn of the exact search, and of the first restart. No turn counts as fewer.
const TURN: u64 = 4_000;
const FIRST_PRICE: u64 = 2;
/// An exact search that fills the memory leaves it to the others, until the nodes have grown so manyfold.
const OVERTIME: u64 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Strategy {
    Exact,
    /// A best-first search with other weights. Where suits matter only to the foundations, it takes
    /// positions for the same that differ only in suits.
    Restart,
    /// A restart that puts a card out of play whenever it can.
    Eager,
    Beam,
    Rollouts,
}

struct Account {
    strategy: Strategy,
    paid: u64,
    price: u64,
    /// The size of its next turn: nodes, lines of a beam, or tries at each level of rollouts.
    size: u64,
}

impl Account {
    /// Most deals are decided by the first strategy or two, so the others start as if they had had so
    /// many nodes.
    fn new(strategy: Strategy, waits_for: u64, size: u64) -> Account {
        Account { strategy, paid: waits_for * FIRST_PRICE, price: FIRST_PRICE, size }
    }

    /// Books a turn, given how the cards that it left compare with the fewest before.
    fn book(&mut self, nodes: u64, left: Ordering) {
        self.price = match left {
            _ if self.strategy == Strategy::Exact => FIRST_PRICE,
            Ordering::Less => 1,
            Ordering::Equal => self.price + 1,
            Ordering::Greater => self.price + 3,
        };
        self.paid = self.paid.saturating_add(nodes.max(TURN) * self.price);
        let growth = match self.strategy {
            Strategy::Exact => 0,
            Strategy::Restart => self.size / 4,
            Strategy::Rollouts => self.size / 3,
            Strategy::Eager | Strategy::Beam => self.size / 2,
        };
        self.size = self.size.saturating_add(growth);
    }

    fn close(&mut self) {
        self.paid = u64::MAX;
    }
}

/// The way to a win, if there is one. The aim must be that of a verdict.
pub(crate) fn find(
    phases: &Phases,
    start: &Board,
    aim: Aim,
    meter: &mut Meter,
) -> Result<Option<Vec<u16>>, Exhausted> {
    if phases.at(start).has_a_lost_ending(start) {
        return meter.spend().map(|()| None);
    }
    let mut rng = seeded_rng(0);
    let mut exact = Some(Search::new(phases, start, aim));
    let loose_suits = suits_for_restarts(phases.first());
    // With twins and a stock that goes round for ever, a deal that takes long is nearly always lost.
    let Pruning { talon, twins, .. } = phases.first();
    let wins_soon = talon.is_some_and(|talon| talon.is_endless) && !twins.is_empty();
    let wait = if wins_soon { 300_000 } else { 30_000 };
    let mut accounts = [
        Account::new(Strategy::Restart, if loose_suits.is_some() { 0 } else { 3 * wait }, TURN),
        Account::new(Strategy::Exact, 0, TURN),
        Account::new(Strategy::Eager, wait, 4 * TURN),
        Account::new(Strategy::Beam, wait, 32),
        Account::new(Strategy::Rollouts, 2 * wait, 10),
    ];
    let (mut fewest_left, mut last_node) = (usize::MAX, u64::MAX);
    while meter.spent() < last_node {
        let account = accounts.iter_mut().min_by_key(|it| it.paid).expect("there are five");
        let (spent, size) = (meter.spent(), account.size);
        let varied = Aim {
            weights: aim.weights.shaken(&mut rng),
            suits: loose_suits.unwrap_or(Suits::Told),
            bytes: aim.bytes.saturating_sub(exact.as_ref().map_or(0, Search::bytes)),
            is_eager: account.strategy == Strategy::Eager,
            may_take_back: aim.may_take_back && account.strategy != Strategy::Eager,
            ..aim
        };
        let (way, left) = match account.strategy {
            Strategy::Exact => {
                let search = exact.as_mut().ok_or(Exhausted)?;
                let (end, left) = (search.run(size, meter)?, search.fewest_left());
                match end {
                    SearchEnd::Won(way) => return Ok(Some(way)),
                    SearchEnd::Lost => return Ok(None),
                    SearchEnd::Full => {
                        exact = None;
                        account.close();
                        last_node = meter.spent().saturating_mul(OVERTIME);
                    }
                    SearchEnd::Paused => {}
                }
                (None, left)
            }
            Strategy::Restart | Strategy::Eager => {
                let mut search = Search::new(phases, start, varied);
                match search.run(size, meter)? {
                    SearchEnd::Won(way) => return Ok(Some(way)),
                    // It would only fail again, or the memory is needed.
                    SearchEnd::Lost | SearchEnd::Full => account.close(),
                    SearchEnd::Paused => {}
                }
                (None, search.fewest_left())
            }
            Strategy::Beam => {
                let weights = Weights { habit: 0, ..varied.weights };
                let (mut space, first) = Space::new(phases, start, Aim { weights, ..varied });
                let way = beam_search(&mut space, first, size, varied.bytes, meter)?;
                (way, space.fewest_left)
            }
            Strategy::Rollouts => {
                let mut rollouts = Rollouts { phases, start, rng: &mut rng, tries: size };
                let line = rollouts.best_line(meter)?;
                (line.is_won.then_some(line.way), line.cards_left)
            }
        };
        if way.is_some() {
            return Ok(way);
        }
        account.book(meter.spent() - spent, left.cmp(&fewest_left));
        fewest_left = fewest_left.min(left);
    }
    Err(Exhausted)
}

/// How much of a suit matters for building, in a game where restarts pay from the first: one with
/// building and no stock, or one that is won by rearranging the piles.
fn suits_for_restarts(pruning: &Pruning) -> Option<Suits> {
    let plan = pruning.plan;
    let builder =
        builders(plan).first().filter(|_| plan.stock.is_none() || is_rearranged(pruning))?;
    let guests = |suit| plan.candidates(builder, Some(Card::new(Rank::Seven, suit)));
    let is_like_spades = |suit| guests(suit) == guests(Suit::Spades);
    Some(match (is_like_spades(Suit::Clubs), is_like_spades(Suit::Hearts)) {
        (true, true) => Suits::Ignored,
        (true, false) => Suits::ColorsOnly,
        (false, _) => Suits::Told,
    })
}
