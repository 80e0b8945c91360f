//! The ways from a position to its next progress, among which a hint chooses.
//!
//! A move *makes progress* if it is irreversible. For a player who knows every card, it also does if it
//! leaves more cards [played](played) than there were. An *advance* is any number of other choices,
//! and then one that makes progress.

use alloc::{vec, vec::Vec};

use patience_rules::PileKind;
use patience_solver::general::TranspositionTable;

use crate::{
    engine::{
        State,
        board::{BLANK, Board},
        legality::Legal,
    },
    model::{tap::Redeals, win::Goal},
    solver::{
        pruning::Phases,
        search::{
            choices::{Choice, Home, unnoted},
            key::{KeyWriter, Suits},
        },
    },
};

/// No longer advances are looked for once so many positions have been passed through: the first
/// number if some advance has been found, and else the second.
const ENOUGH_POSITIONS: usize = 100;
const MOST_POSITIONS: usize = 4_000;

/// How many cards are on the foundations or, in a game that is won by arrangement, in order.
pub(super) fn played(state: State) -> usize {
    match state.plan.goal() {
        Goal::InOrder => state.in_order().count(),
        _ => state.cards_in(state.plan.of_kind(PileKind::Foundation)),
    }
}

/// Whether a move makes progress. If `to_beat` is given, so does leaving more cards played than that.
pub(super) fn is_progress(state: State, legal: Legal, to_beat: Option<usize>) -> bool {
    let after = || played(State { board: &state.after(legal), ..state });
    state.is_irreversible(legal) || to_beat.is_some_and(|before| after() > before)
}

#[derive(Clone)]
pub(super) struct Advance {
    pub choices: Vec<Choice>,
    pub end: Board,
    /// If it ends with a carry: the pile, and how many cards stay there.
    pub uncovers: Option<(usize, usize)>,
}

impl Advance {
    pub fn new(choices: Vec<Choice>, end: Board) -> Advance {
        Advance { choices, end, uncovers: None }
    }

    /// How many hints it takes.
    pub fn steps(&self) -> usize {
        self.choices.iter().map(|choice| 1 + usize::from(choice.then_home)).sum()
    }

    /// Whether a shorter advance uncovers the same place, so that this one's first moves are needless.
    fn is_roundabout(&self, others: &[Advance]) -> bool {
        let is_shorter = |other: &Advance| other.choices.len() < self.choices.len();
        self.uncovers.is_some()
            && others.iter().any(|it| it.uncovers == self.uncovers && is_shorter(it))
    }

    /// Whether its first step is known to lead off the trail.
    pub fn leaves(&self, trail: Option<&Trail>, phases: &Phases, start: &Board) -> bool {
        let next = after(phases, start, &[Choice { then_home: false, ..self.choices[0] }]);
        trail.is_some_and(|trail| trail.is_left_by(phases.first().state(&next)))
    }

    /// The position at its end, from a start that differs only in hidden cards.
    pub fn end_from(&self, phases: &Phases, start: &Board) -> Board {
        after(phases, start, &self.choices)
    }

    /// The same, before its last choice.
    pub fn eve_from(&self, phases: &Phases, start: &Board) -> Board {
        after(phases, start, self.choices.split_last().map_or(&[], |(_, rest)| rest))
    }
}

/// The positions that a game has passed through since its last progress, as the player saw them.
#[derive(Default)]
pub(super) struct Trail(Vec<Board>);

impl Trail {
    pub fn is_left_by(&self, state: State) -> bool {
        !self.0.contains(&as_seen(state))
    }

    /// Notes a move that is about to be made.
    pub fn extend(&mut self, state: State, legal: Legal) {
        if state.is_irreversible(legal) {
            self.0.clear();
        } else {
            self.0.push(as_seen(state));
        }
    }
}

/// The board with blanks for its face-down cards.
pub(super) fn as_seen(State { plan, board }: State) -> Board {
    let mut board = board.clone();
    for slot in plan.slots() {
        let face_down = board.face_down(slot);
        board.cards_mut(slot)[..face_down].fill(BLANK);
    }
    board
}

/// Those of some advances among which any choice ends in progress, however often it is made anew: the
/// direct ones whose first step leaves the trail or, failing those, the shortest.
pub(super) fn onward<'a>(
    advances: &'a [Advance],
    phases: &Phases,
    start: &Board,
    trail: Option<&Trail>,
) -> Vec<&'a Advance> {
    let direct = advances.iter().filter(|it| !it.is_roundabout(advances));
    let new: Vec<&Advance> = direct.filter(|it| it.leaves(trail, phases, start)).collect();
    if !new.is_empty() {
        return new;
    }
    let least = advances.iter().map(Advance::steps).min();
    advances.iter().filter(|it| Some(it.steps()) == least).collect()
}

pub(super) fn after(phases: &Phases, start: &Board, choices: &[Choice]) -> Board {
    let (mut board, mut home) = (start.clone(), phases.at(start).home(start));
    for &choice in choices {
        home = phases.at(&board).make(&mut board, home, choice, &mut unnoted).home;
    }
    board
}

/// Lists advances from the shortest, all those of one length at a time. Also tells whether these are
/// all that there are. A turn that would show a new card, and yet is no progress, is left out, and so
/// is a move that leaves fewer cards played than `to_beat`.
///
/// Runs can be split and joined in so many ways that no advance may be within reach. It then looks
/// further, with fewer choices. A step along an advance brings its end nearer in the same search, so
/// the searches cannot send the player to and fro.
pub(super) fn list(
    phases: &Phases,
    start: &Board,
    stock_is_known: bool,
    to_beat: Option<usize>,
) -> (Vec<Advance>, bool) {
    let search = |narrow| breadth_first(phases, start, stock_is_known, to_beat, narrow);
    match search(|_, _| {}) {
        (advances, false) if advances.is_empty() => {
            let mut narrower = [keep_whole_runs, keep_two_ways_to_fill].into_iter().map(search);
            (narrower.find(|it| !it.0.is_empty()).unwrap_or_default().0, false)
        }
        found => found,
    }
}

fn keep_whole_runs(state: State, choices: &mut Vec<Choice>) {
    choices.retain(|choice| {
        let carry = choice.legal.as_carry().filter(|_| choice.turns == 0);
        carry.is_none_or(|(from, count, _)| count >= state.run_length(from))
    });
}

/// For a stock that deals only once every space is filled.
fn keep_two_ways_to_fill(State { board, .. }: State, choices: &mut Vec<Choice>) {
    choices.retain(|choice| {
        let fills = |(from, count, to)| board.height(to) == 0 && count < board.height(from);
        choice.legal.as_carry().is_none_or(fills)
    });
    choices.drain(..choices.len().saturating_sub(2));
}

fn breadth_first(
    phases: &Phases,
    start: &Board,
    stock_is_known: bool,
    to_beat: Option<usize>,
    narrow: fn(State, &mut Vec<Choice>),
) -> (Vec<Advance>, bool) {
    let (mut seen, mut keys, mut choices) =
        (TranspositionTable::default(), KeyWriter::new(Suits::Told), Vec::new());
    let (mut advances, mut passed) = (Vec::new(), 0);
    seen.insert(keys.of(phases.at(start), start));
    let mut is_complete = true;
    let first = Advance::new(Vec::new(), start.clone());
    let mut frontier: Vec<(Advance, Home)> = vec![(first, phases.at(start).home(start))];
    while !frontier.is_empty()
        && passed < if advances.is_empty() { MOST_POSITIONS } else { ENOUGH_POSITIONS }
    {
        for (way, home) in core::mem::take(&mut frontier) {
            let pruning = phases.at(&way.end);
            pruning.list(&way.end, home, &mut choices);
            narrow(pruning.state(&way.end), &mut choices);
            for &choice in &choices {
                let is_endless = pruning.plan.redeals == Redeals::Endless;
                if choice.legal.shows_the_stock() && is_endless && !stock_is_known {
                    continue;
                }
                let (mut end, mut makes_progress, mut moves) = (way.end.clone(), false, 0_u8);
                let made = pruning.make(&mut end, home, choice, &mut |_, state: State, legal| {
                    // What follows the choice's own moves is safe, and hints never take that back.
                    moves += 1;
                    makes_progress |= is_progress(state, legal, to_beat)
                        || moves > 1 + u8::from(choice.then_home);
                });
                let goes_back = |before| played(pruning.state(&end)) < before;
                if to_beat.is_some_and(goes_back) && !makes_progress {
                    is_complete = false;
                    continue;
                }
                if !seen.insert(keys.of(phases.at(&end), &end)) {
                    continue;
                }
                let is_an_end = makes_progress || pruning.state(&end).is_won();
                let carry = choice.legal.as_carry().filter(|_| choice.turns == 0);
                let uncovers = carry.map(|(from, count, _)| (from, way.end.height(from) - count));
                let longer =
                    Advance { choices: [&way.choices[..], &[choice]].concat(), end, uncovers };
                if is_an_end {
                    advances.push(longer);
                } else if passed < MOST_POSITIONS {
                    passed += 1;
                    frontier.push((longer, made.home));
                }
            }
        }
    }
    (advances, is_complete && frontier.is_empty() && passed < MOST_POSITIONS)
}
