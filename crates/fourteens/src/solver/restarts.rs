//! The solver: short attempts at different forms of a position, until one is decided.

use alloc::{collections::VecDeque, vec::Vec};
use core::mem;

use patience_rules::{PileId, Position, Rank, Status};
use patience_solver::{
    Budget, Exhausted, Meter, Outcome, Solver, Verdict,
    internal::{Memo, outcome},
};

use super::{
    FourteensLoss,
    board::{ALL_KINDS, Board, Lens},
    search::{Search, Urgency},
};
use crate::{FourteensPosition, Pair, table::value};

/// The nodes that the first attempt may spend, beyond one for each pair.
const FIRST_ATTEMPT: u64 = 40;
/// The nodes that may go on each smaller game that could explain a loss.
const EXPLAINING: u64 = 200;

/// The exact solver for every game of the family.
///
/// ```
/// # use patience_fourteens::{Fourteens, prelude::*, solver::*};
/// let mut solver = FourteensSolver::default();
/// let verdict = solver.solve(&Fourteens::TRIPLE_FOURTEENS.deal(1), &Budget::default());
/// assert!(matches!(verdict, Verdict::Winnable(line) if line.len() == 78));
/// ```
#[derive(Debug, Default)]
pub struct FourteensSolver {
    /// Lost states of the upright piles, of the turned ones, and of the latest smaller game.
    dead: [Memo<u128, (), 16>; 3],
    line: Vec<Pair>,
    /// The smaller games that are not decided yet, each as its kinds.
    smaller: VecDeque<u16>,
    nodes: u64,
}

/// The smaller games, from the fewest kinds.
fn smaller_games(position: &FourteensPosition) -> impl Iterator<Item = u16> + use<> {
    let pairing = position.variant().pairs();
    let kind = |card: &patience_rules::Card| card.rank().min(pairing.partner(card.rank())).value();
    let all = position.piles().flatten().fold(0_u16, |all, card| all | 1 << kind(card));
    let subsets = core::iter::successors(Some(0_u16), move |&set| {
        (set != all).then(|| set.wrapping_sub(all) & all)
    });
    (1..all.count_ones())
        .flat_map(move |size| subsets.clone().filter(move |set| set.count_ones() == size))
        .take(400)
}

impl FourteensSolver {
    /// Finds a form of the position that decides it, and whether that is won.
    ///
    /// Search times have a heavy tail, so it pays to start again often, in another order and with
    /// a little more time. What was proven lost stays known.
    fn run(
        &mut self,
        position: &FourteensPosition,
        meter: &mut Meter,
        bytes: usize,
    ) -> Result<(Lens, bool), Exhausted> {
        self.dead.iter_mut().for_each(|dead| dead.reset(bytes / 3));
        let mut nodes = FIRST_ATTEMPT + position.cards_left() as u64 / 2;
        for upside_down in [false, true] {
            let lens = Lens { upside_down, kinds: ALL_KINDS };
            if let Some(won) = self.attempt(position, lens, &Urgency::BY_HEIGHT, nodes, meter)? {
                return Ok((lens, won));
            }
        }
        self.smaller.clear();
        self.smaller.extend(smaller_games(position));
        let mut round = 0;
        loop {
            let (upside_down, urgency) = (round % 2 == 1, Urgency::shaken(round));
            let whole = Lens { upside_down, kinds: ALL_KINDS };
            if let Some(won) = self.attempt(position, whole, &urgency, nodes, meter)? {
                return Ok((whole, won));
            }
            let deadline = meter.spent() + nodes / 2;
            while let Some(kinds) =
                self.smaller.front().copied().filter(|_| meter.spent() < deadline)
            {
                let lens = Lens { upside_down, kinds };
                self.dead[2].reset(bytes / 3);
                match self.attempt(position, lens, &urgency, nodes / 4, meter)? {
                    Some(false) => return Ok((lens, false)),
                    Some(true) => drop(self.smaller.pop_front()),
                    None => self.smaller.rotate_left(1),
                }
            }
            nodes += nodes / 16;
            round += 1;
        }
    }

    /// Searches one form of the position for so many nodes.
    fn attempt(
        &mut self,
        position: &FourteensPosition,
        lens: Lens,
        urgency: &Urgency,
        nodes: u64,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Exhausted> {
        let board = Board::new(position, lens);
        if (1..=13).any(|kind| board.is_crowded(kind)) {
            return Ok(Some(false));
        }
        let dead =
            &mut self.dead[if lens.kinds == ALL_KINDS { lens.upside_down.into() } else { 2 }];
        let deadline = meter.spent() + nodes;
        self.line.clear();
        match (Search { board, urgency, dead, line: &mut self.line, meter, deadline }).wins() {
            Ok(won) => Ok(Some(won)),
            Err(Exhausted) => meter.spend().map(|()| None),
        }
    }

    /// Completes the line that the search found, by pairing off the lone cards.
    fn finish_line(&mut self, position: &FourteensPosition, upside_down: bool) -> Vec<Pair> {
        let mut line = mem::take(&mut self.line);
        let mut heights: Vec<usize> = position.piles().map(<[_]>::len).collect();
        for pile in line.iter().flat_map(|pair| [pair.low, pair.high]) {
            heights[usize::from(pile)] -= 1;
        }
        let mut waiting: Vec<(u8, usize)> = Vec::new();
        for ((pile, cards), _) in
            (0..).zip(position.piles()).zip(heights).filter(|&(_, height)| height == 1)
        {
            let rank = usize::from(value(cards[if upside_down { cards.len() - 1 } else { 0 }]));
            match waiting
                .iter()
                .position(|&(_, other)| other == position.variant().pairs().partners()[rank].into())
            {
                Some(place) => line.push(Pair::of(waiting.remove(place).0, pile)),
                None => waiting.push((pile, rank)),
            }
        }
        if upside_down {
            line.reverse();
        }
        line
    }

    /// The simplest reason for a loss that was proven with these kinds.
    fn explain(
        &mut self,
        position: &FourteensPosition,
        proven: u16,
        bytes: usize,
    ) -> FourteensLoss {
        let board = Board::new(position, Lens { upside_down: true, kinds: ALL_KINDS });
        let pairing = position.variant().pairs();
        let crowded = (1..=13).find(|&kind| board.is_crowded(kind)).and_then(|kind| {
            let (pile, &held) = (0..).zip(&board.held[kind]).max_by_key(|&(_, held)| held)?;
            let (pile, rank, total) =
                (PileId::tableau(pile), Rank::ALL[kind - 1], 2 * board.pairs[kind]);
            Some(FourteensLoss::Crowded { pile, rank, held, total, pairing })
        });
        if position.status() == Status::Stuck {
            return FourteensLoss::stuck(pairing);
        } else if let Some(crowded) = crowded {
            return crowded;
        } else if !(1..=13).any(|rank| board.has_partner(rank) && board.tops[rank] != 0) {
            return FourteensLoss::no_last_pair(pairing);
        }
        let mut meter = Budget::default().meter();
        let mut few_kinds = smaller_games(position)
            .take_while(|kinds| kinds.count_ones() < proven.count_ones().min(4));
        let lost = few_kinds.find(|&kinds| {
            self.dead[2].reset(bytes / 3);
            let lens = Lens { upside_down: false, kinds };
            self.attempt(position, lens, &Urgency::BY_HEIGHT, EXPLAINING, &mut meter)
                == Ok(Some(false))
        });
        match lost.unwrap_or(proven) {
            ALL_KINDS => FourteensLoss::Exhaustive,
            kinds => FourteensLoss::tangled(
                pairing,
                Rank::ALL.iter().copied().filter(|rank| kinds >> rank.value() & 1 == 1).collect(),
            ),
        }
    }

    fn metered(
        &mut self,
        position: &FourteensPosition,
        budget: &Budget,
    ) -> Result<(Lens, bool), Exhausted> {
        let mut meter = budget.meter();
        let found = self.run(position, &mut meter, budget.bytes());
        self.nodes = meter.spent();
        found
    }
}

impl Solver<FourteensPosition> for FourteensSolver {
    type Reason = FourteensLoss;

    fn solve(
        &mut self,
        position: &FourteensPosition,
        budget: &Budget,
    ) -> Verdict<Pair, FourteensLoss> {
        match self.metered(position, budget) {
            Ok((lens, true)) => Verdict::Winnable(self.finish_line(position, lens.upside_down)),
            Ok((lens, false)) => {
                Verdict::Unwinnable(self.explain(position, lens.kinds, budget.bytes()))
            }
            Err(Exhausted) => Verdict::Unknown,
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn decide(&mut self, position: &FourteensPosition, budget: &Budget) -> Outcome {
        outcome(self.metered(position, budget).map(|(_, won)| won))
    }
}
