//! The kit's positions and choices, as a space for the best-first search.

use alloc::vec::Vec;

use patience_rules::PileKind;
use patience_solver::{
    Exhausted, Meter,
    general::{BestFirstSearch, SearchEnd, SearchSpace, StateKey, Successor},
};

use super::{
    choices::{Choice, Home, Made, unnoted, writing},
    heuristic::Heuristic,
    history::HistoryPenalty,
    key::{KeyWriter, Suits},
    stranded,
    weights::Weights,
};
use crate::{
    engine::{State, board::Board, legality::Legal, notation::Move, plan::Plan},
    model::{fit::Fit, lift::Reach, win::Goal},
    solver::pruning::{Phases, partners::Partners, throttle::Throttle},
};

/// What a node is taken to cost while it has choices left, on every target.
const NODE_BYTES: usize = 360;

/// What one search is to look for. It proves a loss only with the limits of [`Aim::verdict`].
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub weights: Weights,
    pub suits: Suits,
    /// Only lines with fewer moves than this will do.
    pub shorter_than: usize,
    pub may_tap: bool,
    pub may_take_back: bool,
    /// Whether a card must be put out of play whenever one can be.
    pub is_eager: bool,
    pub bytes: usize,
}

impl Aim {
    /// Any win, or a proof that there is none.
    pub fn verdict(weights: Weights, bytes: usize) -> Aim {
        Aim {
            weights,
            suits: Suits::Told,
            shorter_than: usize::MAX,
            may_tap: true,
            may_take_back: true,
            is_eager: false,
            bytes,
        }
    }
}

/// Whether a move brings a card from a foundation back into play.
#[inline]
pub(crate) fn takes_back(plan: &Plan, legal: Legal) -> bool {
    let foundations = plan.of_kind(PileKind::Foundation);
    legal.as_carry().is_some_and(|(from, _, to)| foundations.has(from) && !foundations.has(to))
}

/// Whether a move puts cards out of play.
#[inline]
pub(crate) fn plays_out(plan: &Plan, legal: Legal) -> bool {
    let out = plan.out_of_play();
    matches!(legal, Legal::Pair(..))
        || legal.as_carry().is_some_and(|(from, _, to)| out.has(to) && !out.has(from))
}

/// How many cards are yet to be cleared away, or put in order.
#[inline]
pub(crate) fn cards_left(state: State) -> usize {
    let in_order = match state.plan.goal() {
        Goal::InOrder => state.in_order().count(),
        Goal::InRuns(_, fit) => cards_in_runs(state, fit),
        _ => 0,
    };
    state.cards_in(state.plan.to_empty) - in_order
}

/// How many face-up cards in play have this fit on the one under them.
pub(crate) fn cards_in_runs(State { plan, board }: State, fit: &Fit) -> usize {
    let pairs = plan.to_empty.into_iter().flat_map(|slot| board.shown(slot).windows(2));
    pairs.filter(|two| fit.tree().may_hold(two[1], Some(two[0]))).count()
}

/// How each card must lie on the next in the end, in a game that is won by putting runs together.
pub(crate) fn finished_run(plan: &Plan) -> Option<&Fit> {
    if let Goal::InRuns(_, fit) = plan.goal() {
        return Some(fit);
    }
    let lifted = match &plan.rules.first(PileKind::Tableau)?.lift.reach {
        Reach::Run(fit) if !fit.is_any() => Some(fit),
        _ => None,
    };
    plan.rules.first(PileKind::Foundation)?.only_runs.as_ref().or(lifted)
}

#[derive(Clone)]
pub(crate) struct Node {
    board: Board,
    home: Home,
    /// The moves that lead here.
    moves: u32,
}

pub(crate) struct Space<'a> {
    phases: &'a Phases<'a>,
    aim: Aim,
    heuristic: Heuristic<'a>,
    history: HistoryPenalty,
    throttle: Throttle,
    partners: Option<Partners<'a>>,
    keys: KeyWriter,
    choices: Vec<Choice>,
    /// The lowest estimate that has been seen.
    nearest: usize,
    /// The fewest [cards left](cards_left) in a position that has been expanded.
    pub fewest_left: usize,
}

/// One search for a win.
pub(crate) struct Search<'a> {
    search: BestFirstSearch<Space<'a>>,
    /// Whether the safe moves at the start have won already.
    is_won: bool,
}

impl<'a> Space<'a> {
    /// The space, and its first node: the start after its safe moves.
    pub fn new(phases: &'a Phases, start: &Board, aim: Aim) -> (Space<'a>, Node) {
        const { assert!(size_of::<Node>() + 8 <= NODE_BYTES && size_of::<Choice>() == 6) };
        let (mut board, pruning) = (start.clone(), phases.at(start));
        let Made { home, moves, .. } = pruning.settle(&mut board, &mut unnoted);
        let heuristic = Heuristic::new(pruning, start, aim.weights);
        let space = Space {
            phases,
            aim,
            nearest: heuristic.estimate(&board, home.progress.next),
            fewest_left: usize::MAX,
            heuristic,
            history: HistoryPenalty::new(aim.weights.habit),
            throttle: Throttle::OPEN,
            partners: pruning.needs_partners.then(|| Partners::of(pruning.plan, start)).flatten(),
            keys: KeyWriter::new(aim.suits),
            choices: Vec::new(),
        };
        (space, Node { board, home, moves: moves as u32 })
    }
}

impl<'a> Search<'a> {
    pub fn new(phases: &'a Phases, start: &Board, aim: Aim) -> Search<'a> {
        let (space, start) = Space::new(phases, start, aim);
        let is_won = phases.first().state(&start.board).is_won();
        Search {
            search: BestFirstSearch::new(
                space,
                start,
                aim.weights.sweep_every.max(1).into(),
                aim.bytes,
            ),
            is_won,
        }
    }

    /// Searches for about so many nodes more. A label is a choice's place in its list.
    pub fn run(&mut self, nodes: u64, meter: &mut Meter) -> Result<SearchEnd, Exhausted> {
        if self.is_won {
            return meter.spend().map(|()| SearchEnd::Won(Vec::new()));
        }
        self.search.run(nodes, meter)
    }

    /// Searches for about so many nodes, and tells what a win costs a player. That is the nodes that it
    /// took, since one who cannot see the cards will seldom find a win that needs much search. No win
    /// costs more than all the nodes, and a proven loss the most.
    pub fn cost_of_a_win(&mut self, nodes: u64, meter: &mut Meter) -> Result<u64, Exhausted> {
        let before = meter.spent();
        Ok(match self.run(nodes, meter)? {
            SearchEnd::Won(_) => nodes.min(meter.spent() - before),
            SearchEnd::Paused | SearchEnd::Full => nodes * 3 / 2,
            SearchEnd::Lost => nodes * 2,
        })
    }

    /// The lowest estimate that it has seen.
    pub fn nearest(&self) -> usize {
        self.search.space().nearest
    }

    pub fn fewest_left(&self) -> usize {
        self.search.space().fewest_left
    }

    pub fn bytes(&self) -> usize {
        self.search.bytes()
    }
}

impl SearchSpace for Space<'_> {
    type State = Node;
    type Step = Choice;

    #[inline]
    fn key(&mut self, node: &Node) -> StateKey<'_> {
        self.keys.of(self.phases.at(&node.board), &node.board)
    }

    fn expand(
        &mut self,
        node: &Node,
        meter: &mut Meter,
        mut add: impl FnMut(Successor<Choice>),
    ) -> Result<Option<u16>, Exhausted> {
        let (pruning, next) = (self.phases.at(&node.board), node.home.progress.next);
        if self.throttle.finds(|| pruning.is_hopeless(&node.board))
            || self.partners.as_mut().is_some_and(|it| it.are_lacking(&node.board))
        {
            return Ok(None);
        }
        self.fewest_left = self.fewest_left.min(cards_left(pruning.state(&node.board)));
        pruning.list(&node.board, node.home, &mut self.choices);
        u16::try_from(self.choices.len()).map_err(|_| Exhausted)?;
        if self.choices.is_empty() {
            return Ok(None);
        }
        let shares = self.heuristic.shares(&node.board, next);
        let stage = self.heuristic.stage(&node.board);
        // It is too slow to work out for each choice, so it counts against the next position instead.
        let stranded = match self.aim.weights.stranded {
            0 => 0,
            weight => usize::from(weight) * stranded::cards(pruning.state(&node.board)),
        };
        let plays_out =
            |choice: &Choice| choice.turns == 0 && plays_out(pruning.plan, choice.legal);
        let must_play_out = self.aim.is_eager && self.choices.iter().any(plays_out);
        for (label, &choice) in (0..).zip(&self.choices) {
            if (must_play_out && !plays_out(&choice))
                || (!self.aim.may_tap && choice.legal.is_a_tap())
                || (!self.aim.may_take_back && takes_back(pruning.plan, choice.legal))
            {
                continue;
            }
            meter.spend()?;
            let plain = self.heuristic.after_a_plain_carry(&shares, &node.board, node.home, choice);
            let (moves, estimate, stage) = match plain {
                Some(estimate) => (node.moves as usize + 1, estimate, stage),
                None => {
                    let mut board = node.board.clone();
                    let made = pruning.make(&mut board, node.home, choice, &mut unnoted);
                    let moves = node.moves as usize + made.moves;
                    if moves < self.aim.shorter_than && pruning.state(&board).is_won() {
                        return Ok(Some(label));
                    }
                    let estimate = self.heuristic.after(&shares, &board, made);
                    (moves, estimate, self.heuristic.stage(&board))
                }
            };
            if moves >= self.aim.shorter_than {
                continue;
            }
            self.nearest = self.nearest.min(estimate);
            let so_far = moves.min(1 << 12) * usize::from(self.aim.weights.step) / 8;
            let estimate = estimate + stranded + so_far + self.history.cost(&node.board, choice);
            add(Successor { step: choice, label, stage, estimate });
        }
        Ok(None)
    }

    #[inline]
    fn advance(&mut self, node: &mut Node, choice: Choice) {
        let made =
            self.phases.at(&node.board).make(&mut node.board, node.home, choice, &mut unnoted);
        node.home = made.home;
        node.moves += made.moves as u32;
    }

    #[inline]
    fn note_discovery(&mut self, from: &Node, choice: Choice) {
        self.history.note(&from.board, choice);
    }

    #[inline]
    fn bytes(&self) -> (usize, usize) {
        let partners = self.partners.as_ref().map_or(0, Partners::bytes);
        (NODE_BYTES, self.heuristic.bytes() + self.history.bytes() + partners)
    }
}

/// The choices of a way that a search has found. Safe moves at the start come before them.
pub(crate) fn choices(phases: &Phases, start: &Board, way: &[u16]) -> Vec<Choice> {
    let (mut board, mut listed) = (start.clone(), Vec::new());
    let mut home = phases.at(start).settle(&mut board, &mut unnoted).home;
    let make = |&place: &u16| {
        let pruning = phases.at(&board);
        pruning.list(&board, home, &mut listed);
        let choice = listed[usize::from(place)];
        home = pruning.make(&mut board, home, choice, &mut unnoted).home;
        choice
    };
    way.iter().map(make).collect()
}

/// The moves of such a way.
pub(crate) fn line(phases: &Phases, start: &Board, way: &[u16]) -> Vec<Move> {
    let (mut board, mut line) = (start.clone(), Vec::new());
    let mut home = phases.at(start).settle(&mut board, &mut writing(&mut line)).home;
    for choice in choices(phases, start, way) {
        home = phases.at(&board).make(&mut board, home, choice, &mut writing(&mut line)).home;
    }
    line
}
