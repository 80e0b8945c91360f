//! Planning as far as the next card that is turned up, for a player who has seen all but the face-down
//! cards on the piles.
//!
//! A determinization is solved with its cards in sight, and so always turns up the right card next. Any
//! move that puts that choice off therefore looks as good as the best. So the candidates here are whole
//! *reveals*: series of choices that end when a card is turned up. They race on the same determinizations,
//! and the worse half drops out after each round.

use alloc::{vec, vec::Vec};

use hashbrown::HashMap;
use patience_solver::{Budget, Exhausted, Meter};
use rustc_hash::FxBuildHasher;

use super::{
    advances::after,
    determinizer::{Determinizer, face_down},
};
use crate::{
    engine::{board::Board, legality::Legal},
    solver::{
        pruning::Phases,
        search::{
            choices::{Choice, Home, unnoted},
            heuristic::Heuristic,
            key::{KeyWriter, Suits},
            space::{Aim, Search},
            weights::Weights,
        },
    },
};

/// The most positions that are passed through to find reveals, and the most reveals that are kept.
const MOST_POSITIONS: usize = 1_000;
/// The most nodes for finding them.
const NODES_TO_LIST: u64 = 50_000;
/// How many of the reveals may race.
const RUNNERS: usize = 16;
/// The nodes for a whole race and for one search, and the most determinizations in a round.
const NODES_A_RACE: u64 = 90_000;
const NODES_A_GUESS: u64 = 500;
const GUESSES_A_ROUND: usize = 100;

/// The pile that a move takes from, and the one that it goes to.
type Route = (u8, u8);

struct Reveal {
    choices: Vec<Choice>,
    /// That of the move that turns the card up.
    route: Route,
    end: Board,
}

/// A position on the way to a reveal.
struct Waypoint {
    choices: Vec<Choice>,
    board: Board,
    home: Home,
    /// The routes by which a card could have been turned up one choice earlier.
    passed_over: Vec<Route>,
}

pub(super) struct Reveals<'a, 'b> {
    pub phases: &'a Phases<'a>,
    pub determinizer: &'a Determinizer<'a>,
    pub budget: Budget<'b>,
}

impl Reveals<'_, '_> {
    /// The best reveal, which starts after the safe moves. Gives `None` if there is none within reach.
    pub fn best(&self) -> Result<Option<Vec<Choice>>, Exhausted> {
        let mut meter = self.budget.meter();
        meter.spend()?;
        let mut start = self.determinizer.guess(0);
        let pruning = self.phases.at(&start);
        let hidden = face_down(pruning.state(&start));
        pruning.settle(&mut start, &mut unnoted);
        if face_down(pruning.state(&start)) < hidden {
            return Ok(Some(Vec::new()));
        }
        let reveals = self.shortlist(self.list(&start, &mut meter)?, &start);
        self.race(reveals, &mut meter)
    }

    /// Lists reveals breadth first. It leaves out one whose last move could have come sooner, since the
    /// moves in between can wait until the card has been seen.
    fn list(&self, start: &Board, meter: &mut Meter) -> Result<Vec<Reveal>, Exhausted> {
        let hidden = face_down(self.phases.first().state(start));
        let (mut keys, mut choices) = (KeyWriter::new(Suits::Told), Vec::new());
        let mut key_of = |board: &Board| keys.of(self.phases.at(board), board).bytes.to_vec();
        let mut waypoints = vec![Waypoint {
            choices: Vec::new(),
            board: start.clone(),
            home: self.phases.at(start).home(start),
            passed_over: Vec::new(),
        }];
        let mut places: HashMap<_, _, FxBuildHasher> = HashMap::from_iter([(key_of(start), 0)]);
        let mut reveals = Vec::new();
        for place in 0..MOST_POSITIONS {
            let Some(from) = waypoints.get(place).filter(|_| meter.spent() < NODES_TO_LIST) else {
                break;
            };
            let (way, board, home) = (from.choices.clone(), from.board.clone(), from.home);
            let (mut routes, mut onward) = (Vec::new(), Vec::new());
            let pruning = self.phases.at(&board);
            pruning.list(&board, home, &mut choices);
            for &choice in &choices {
                meter.spend()?;
                let (mut end, mut route) = (board.clone(), (0, 0));
                let made = pruning.make(&mut end, home, choice, &mut |_, state, legal| {
                    if let Legal::Carry { from, to, .. } | Legal::Pair(from, to) = legal
                        && face_down(state) == hidden
                    {
                        route = (from, to);
                    }
                });
                let choices = [&way[..], &[choice]].concat();
                if face_down(pruning.state(&end)) < hidden || pruning.state(&end).is_won() {
                    routes.push(route);
                    if !waypoints[place].passed_over.contains(&route)
                        && reveals.len() < MOST_POSITIONS
                    {
                        reveals.push(Reveal { choices, route, end });
                    }
                    continue;
                }
                let key = key_of(&end);
                if let Some(&known) = places.get(&key) {
                    onward.push(known);
                } else if waypoints.len() < MOST_POSITIONS {
                    places.insert(key, waypoints.len());
                    onward.push(waypoints.len());
                    let passed_over = Vec::new();
                    waypoints.push(Waypoint { choices, board: end, home: made.home, passed_over });
                }
            }
            onward.into_iter().for_each(|next| waypoints[next].passed_over.extend(&routes));
        }
        Ok(reveals)
    }

    /// The best-looking reveal by each route, then the second best by each, and so on.
    fn shortlist(&self, mut reveals: Vec<Reveal>, start: &Board) -> Vec<Vec<Choice>> {
        let pruning = self.phases.at(start);
        let heuristic =
            Heuristic::new(pruning, start, Weights::for_a_player(pruning).at_a_glance());
        reveals.sort_by_cached_key(|Reveal { choices, end, .. }| {
            // A choice counts about as much as a card.
            heuristic.estimate(end, pruning.home(end).progress.next) + 4 * choices.len()
        });
        let mut routes = Vec::new();
        let mut ranked: Vec<(usize, Vec<Choice>)> = Vec::new();
        for Reveal { choices, route, .. } in reveals {
            ranked.push((routes.iter().filter(|&&it| it == route).count(), choices));
            routes.push(route);
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().take(RUNNERS).map(|(_, choices)| choices).collect()
    }

    fn race(
        &self,
        reveals: Vec<Vec<Choice>>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Choice>>, Exhausted> {
        let rounds = reveals.len().next_power_of_two().ilog2().max(2);
        let nodes_a_round = NODES_A_RACE.min(self.budget.nodes() / 2) / u64::from(rounds);
        let mut runners: Vec<(u64, Vec<Choice>)> = reveals.into_iter().map(|it| (0, it)).collect();
        let mut seed = 0;
        while runners.len() > 1 {
            let last_node = meter.spent() + nodes_a_round;
            for _ in 0..GUESSES_A_ROUND {
                let mut guess = self.determinizer.guess(seed);
                self.phases.at(&guess).settle(&mut guess, &mut unnoted);
                for (cost, choices) in &mut runners {
                    *cost += self.cost(&after(self.phases, &guess, choices), meter)?;
                }
                seed += 1;
                if meter.spent() > last_node {
                    break;
                }
            }
            runners.sort_by_key(|&(cost, _)| cost);
            runners.truncate(runners.len().div_ceil(2));
        }
        Ok(runners.pop().map(|(_, choices)| choices))
    }

    /// What a win costs from a position. If none is found, it also counts how far off it stayed.
    fn cost(&self, board: &Board, meter: &mut Meter) -> Result<u64, Exhausted> {
        let aim = Aim::verdict(Weights::for_a_search(self.phases.at(board)), self.budget.bytes());
        let mut search = Search::new(self.phases, board, aim);
        let cost = search.cost_of_a_win(NODES_A_GUESS, meter)?;
        let distance = if cost > NODES_A_GUESS { search.nearest() as u64 / 8 } else { 0 };
        Ok(cost + distance)
    }
}
