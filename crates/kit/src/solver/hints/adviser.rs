//! Picks the [advance](super::advances) that a hint is the first step of.
//!
//! With every card known, it is the best-looking advance after which a win is found. With cards hidden,
//! it is the one that wins in the most determinizations, and with the least search. While a row is
//! still to be dealt, it is the one that leads to the best-looking positions in those. Such a vote may
//! change from move to move, so it is given only advances that [cannot lead round](advances::onward).

use alloc::vec::Vec;

use patience_rules::PileKind;
use patience_solver::{Budget, Exhausted, Meter, Outlook, general::SearchEnd};

use super::{
    advances::{self, Advance, Trail, played},
    advice::Advice,
    determinizer::{Determinizer, face_down},
    memory::Knowledge,
};
use crate::{
    engine::{State, board::Board, features::Feature},
    model::{tap::Redeals, win::Goal},
    solver::{
        pruning::{Phases, PruningRule, Switches},
        search::{
            choices::Choice,
            heuristic::{Heuristic, stage},
            portfolio::find,
            space::{self, Aim, Search},
            weights::Weights,
        },
    },
};

/// The most nodes that one piece of advice takes.
const MOST_NODES: u64 = 400_000;
/// With cards hidden, so many advances are tried.
const ADVANCES: usize = 6;
/// Each is tried in so many determinizations, or in fewer while a row is still to be dealt.
const GUESSES: u64 = 32;
const GUESSES_BEFORE_A_ROW: u64 = 16;
/// The nodes for one advance in one determinization.
const NODES_A_GUESS: u64 = 1_000;

/// Some choices and what they promise, which is nothing if they are a guess.
type Pick = (Vec<Choice>, Option<Outlook>);

pub(super) struct Adviser<'a, 'b> {
    /// The pruning rules by which positions are searched, and those by which the player's moves are listed.
    searching: &'a Phases<'a>,
    listing: Phases<'a>,
    meter: Meter<'b>,
    nodes: u64,
    bytes: usize,
    knowledge: Knowledge,
    stock_is_known: bool,
    determinizer: Option<Determinizer<'a>>,
    /// The position, with a guess for any cards that are not known.
    start: Board,
    /// The cards that are played, if playing another counts as progress.
    to_beat: Option<usize>,
    /// Where the game has been since its last irreversible move, if that is known.
    trail: Option<&'a Trail>,
}

impl<'a, 'b> Adviser<'a, 'b> {
    pub fn new(
        phases: &'a Phases,
        state: State<'a>,
        knowledge: Knowledge,
        trail: Option<&'a Trail>,
        budget: &Budget<'b>,
    ) -> Self {
        let (stock_is_known, determinizer) =
            (knowledge.covers_the_stock(state), knowledge.determinizer(state));
        // Nobody turns to a card that has not been seen.
        let mut switches = Switches::default();
        if !stock_is_known {
            switches = switches.without(PruningRule::LateTurns);
        }
        let counts_played_cards =
            determinizer.is_none() || matches!(state.plan.goal(), Goal::InOrder);
        let nodes = budget.nodes().min(MOST_NODES);
        Adviser {
            searching: phases,
            listing: Phases::of(state.plan, state.board, switches),
            meter: budget.with_nodes(nodes).meter(),
            nodes,
            bytes: budget.bytes(),
            knowledge,
            stock_is_known,
            start: determinizer.as_ref().map_or_else(|| state.board.clone(), |it| it.guess(0)),
            determinizer,
            to_beat: counts_played_cards.then(|| played(state)),
            trail,
        }
    }

    /// Gives `None` if no progress can be made.
    pub fn advise(mut self) -> Option<Advice> {
        let (pruning, mut safe) = (self.listing.at(&self.start), None);
        pruning.settle(&mut self.start.clone(), &mut |turns, _, legal| {
            safe.get_or_insert(Choice { turns: turns as u8, legal, then_home: false });
        });
        let (advances, is_complete) = match safe {
            Some(choice) => {
                let mut advance = Advance::new(Vec::from([choice]), self.start.clone());
                advance.end = advance.end_from(&self.listing, &self.start);
                (Vec::from([advance]), true)
            }
            None => advances::list(&self.listing, &self.start, self.stock_is_known, self.to_beat),
        };
        let advances = self.by_their_looks(advances);
        let (choices, outlook) = match self.determinizer {
            Some(_) => self.vote(advances, self.look().filter(|_| safe.is_none()))?,
            None => self
                .prove(&advances, is_complete)
                .unwrap_or_else(|Exhausted| Some((advances.first()?.choices.clone(), None)))?,
        };
        // A line from the solver starts after the safe moves, and only says whether they win.
        self.advice(if safe.is_some() { &[] } else { &choices }, outlook)
    }

    /// The shortest advance, with no search. It gets shorter with each step along it.
    pub fn nearest(mut self, outlook: Option<Outlook>) -> Option<Advice> {
        // With that rule, a choice may be two moves, and the fewest choices not the fewest moves.
        let switches = Switches::default().without(PruningRule::Twins);
        self.listing = Phases::of(self.listing.first().plan, &self.start, switches);
        let (advances, _) = advances::list(&self.listing, &self.start, true, self.to_beat);
        let shortest = self.by_their_looks(advances).into_iter().min_by_key(Advance::steps)?;
        self.advice(&shortest.choices, outlook.filter(|&it| it == Outlook::Lost))
    }

    /// The advice to make these choices, as far as the next progress.
    fn advice(&self, choices: &[Choice], outlook: Option<Outlook>) -> Option<Advice> {
        let advice = Advice::new(&self.listing, &self.start, choices, outlook)?;
        let is_hard = outlook.is_none() || self.meter.spent() > self.nodes_for_all_advances();
        Some(Advice { is_hard, ..advice.up_to_progress(self.listing.first().plan, self.to_beat) })
    }

    /// With every card known, each advance gets few nodes, and the position itself many. So a win that
    /// is found for an advance is found again by the next hint.
    fn nodes_for_an_advance(&self) -> u64 {
        self.nodes / 32
    }

    fn nodes_for_all_advances(&self) -> u64 {
        self.nodes / 8
    }

    /// The turn that shows more of a stock that goes round for ever.
    fn look(&self) -> Option<Choice> {
        let state = self.listing.at(&self.start).state(&self.start);
        let is_free = state.plan.redeals == Redeals::Endless && !self.stock_is_known;
        let legal = state.check_turn().ok().filter(|&legal| is_free && legal.shows_the_stock())?;
        Some(Choice { turns: 0, legal, then_home: false })
    }

    fn stage(&self, board: &Board) -> usize {
        stage(self.listing.first().plan, board)
    }

    /// What a position looks like. A guess at a hidden card should not decide that.
    fn weights(&self) -> Weights {
        let weights = Weights::for_a_player(self.listing.at(&self.start));
        if self.determinizer.is_some() { weights.at_a_glance() } else { weights }
    }

    /// Sorts advances by how near to a win they end. Those that use up stock come last.
    fn by_their_looks(&self, mut advances: Vec<Advance>) -> Vec<Advance> {
        let pruning = self.listing.at(&self.start);
        let heuristic = Heuristic::new(pruning, &self.start, self.weights());
        advances.sort_by_cached_key(|Advance { choices, end, .. }| {
            let length: usize = choices.iter().map(|it| 32 + usize::from(it.turns)).sum();
            let far = heuristic.estimate(end, pruning.home(end).progress.next);
            (
                !pruning.state(end).is_won(),
                self.stage(end) < self.stage(&self.start),
                32 * far + length,
            )
        });
        advances
    }

    /// A search from a position. A player who knows every card takes none back unless that is needed,
    /// and so does not count on it.
    fn search_from(&self, board: &Board) -> Search<'a> {
        let weights = Weights::for_a_search(self.searching.at(board));
        let aim =
            Aim { may_take_back: self.determinizer.is_some(), ..Aim::verdict(weights, self.bytes) };
        Search::new(self.searching, board, aim)
    }

    fn prove(
        &mut self,
        advances: &[Advance],
        is_complete: bool,
    ) -> Result<Option<Pick>, Exhausted> {
        let mut is_decided = is_complete;
        for advance in advances {
            let end = match self.meter.spent() <= self.nodes_for_all_advances() {
                true => self
                    .search_from(&advance.end)
                    .run(self.nodes_for_an_advance(), &mut self.meter)?,
                false => SearchEnd::Paused,
            };
            match end {
                SearchEnd::Won(_) => {
                    return Ok(Some((advance.choices.clone(), Some(Outlook::Winnable))));
                }
                SearchEnd::Paused | SearchEnd::Full => is_decided = false,
                SearchEnd::Lost => {}
            }
        }
        let plan = self.listing.first().plan;
        let gives_back = !plan.givers.and(plan.of_kind(PileKind::Foundation)).is_empty();
        for (may_take_back, is_needed) in [(false, !is_decided), (true, gives_back)] {
            let weights = Weights::for_a_search(self.searching.at(&self.start));
            let aim = Aim { may_take_back, ..Aim::verdict(weights, self.bytes) };
            if is_needed && let Some(way) = find(self.searching, &self.start, aim, &mut self.meter)?
            {
                return Ok(Some((
                    space::choices(self.searching, &self.start, &way),
                    Some(Outlook::Winnable),
                )));
            }
        }
        Ok(advances.first().map(|it| (it.choices.clone(), Some(Outlook::Lost))))
    }

    fn vote(&mut self, mut advances: Vec<Advance>, look: Option<Choice>) -> Option<Pick> {
        if !advances.iter().all(|it| self.has_too_few_for_a_row(&it.end)) {
            advances.retain(|it| !self.has_too_few_for_a_row(&it.end));
        }
        let stage = self.stage(&self.start);
        let keeps_the_stock = advances.partition_point(|it| self.stage(&it.end) == stage);
        let (keeping, using) = advances.split_at(keeps_the_stock);
        let onward = |these| advances::onward(these, &self.listing, &self.start, self.trail);
        let (keeping, using) = (onward(keeping), onward(using));
        // Steps towards a deal and steps towards something else must not undo each other.
        let is_steady = |it: &&Advance| {
            keeping.is_empty()
                || it.steps() == 1
                || it.leaves(self.trail, &self.listing, &self.start)
        };
        let last_resort = using.first().copied().filter(is_steady);
        let mut tried: Vec<Advance> =
            keeping.iter().copied().take(ADVANCES).chain(last_resort).cloned().collect();
        // Looking costs nothing. But without a memory, a card that is passed over may be for ever.
        let may_wait = self.knowledge != Knowledge::View || tried.is_empty();
        if let Some(look) = look.filter(|_| may_wait) {
            // Only a card that is turned up is worth playing before the whole stock has been seen.
            let face_down = |board: &Board| face_down(self.listing.first().state(board));
            tried.retain(|it| face_down(&it.end) < face_down(&self.start) && it.choices.len() == 1);
            tried.push(Advance::new(Vec::from([look]), self.start.clone()));
        }
        let is_started = self.meter.spend();
        let cost = |advance: &Advance| {
            let is_last_resort = self.stage(&advance.end) < stage || advance.end == self.start;
            if tried.len() > 1 { self.cost(advance, is_last_resort) } else { Ok(0) }
        };
        match is_started.and(tried.iter().map(cost).collect::<Result<Vec<u64>, _>>()) {
            Ok(costs) => {
                let best = (0..costs.len()).min_by_key(|&place| costs[place])?;
                Some((tried[best].choices.clone(), Some(Outlook::Unsure)))
            }
            Err(Exhausted) => Some((tried.first()?.choices.clone(), None)),
        }
    }

    /// How badly an advance does over all the guesses.
    fn cost(&mut self, advance: &Advance, is_last_resort: bool) -> Result<u64, Exhausted> {
        let mut cost = 0;
        for seed in 0..if self.has_rows_to_come() { GUESSES_BEFORE_A_ROW } else { GUESSES } {
            let Some(guess) = self.determinizer.as_ref().map(|it| it.guess(seed)) else { break };
            cost += match self.has_rows_to_come() {
                true => self.cost_by_looks(advance, &guess, is_last_resort)?,
                false => self.cost_of_a_win(advance, &guess, is_last_resort)?,
            };
        }
        Ok(cost)
    }

    /// Whether a row is still to be dealt. A short search seldom reaches a win from before one.
    fn has_rows_to_come(&self) -> bool {
        self.listing.first().plan.features.has(Feature::Rows) && self.stage(&self.start) > 0
    }

    /// Whether the stock waits for every space to be filled, and too few cards are left for that.
    fn has_too_few_for_a_row(&self, board: &Board) -> bool {
        let state = self.listing.first().state(board);
        let in_stock = state.cards_in(state.plan.of_kind(PileKind::Stock).and(state.plan.to_empty));
        state.plan.features.has(Feature::NoTapWithSpaces)
            && in_stock > 0
            && !state.is_won()
            && state.cards_in(state.plan.to_empty)
                < in_stock + state.plan.of_kind(PileKind::Tableau).count()
    }

    /// How near to a win a short search gets without dealing.
    fn cost_by_looks(
        &mut self,
        advance: &Advance,
        guess: &Board,
        deals: bool,
    ) -> Result<u64, Exhausted> {
        let board = match deals {
            true => advance.eve_from(&self.listing, guess),
            false => advance.end_from(&self.listing, guess),
        };
        // A card that is still face down after the last row is the usual way to lose.
        let weights = Weights { face_down: 4 * self.weights().face_down, ..self.weights() };
        let aim = Aim { may_tap: false, ..Aim::verdict(weights, self.bytes) };
        let mut search = Search::new(self.searching, &board, aim);
        if !deals {
            search.run(NODES_A_GUESS, &mut self.meter)?;
        }
        Ok(search.nearest() as u64)
    }

    /// How long the search for a win takes. A last resort gets no credit for a quick one.
    fn cost_of_a_win(
        &mut self,
        advance: &Advance,
        guess: &Board,
        is_last_resort: bool,
    ) -> Result<u64, Exhausted> {
        let mut search = self.search_from(&advance.end_from(&self.listing, guess));
        let cost = search.cost_of_a_win(NODES_A_GUESS, &mut self.meter)?;
        Ok(if is_last_resort { cost.max(NODES_A_GUESS) } else { cost })
    }
}
