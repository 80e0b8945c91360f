//! The short-sighted player on whom the grades of the kit's games rest.
//!
//! It makes the choice that looks best at a glance, with a little whim, and never returns to a
//! position. It plans nothing, and sees no face-down card but those of a stock that is redealt.

use alloc::{sync::Arc, vec::Vec};

use patience_solver::{Exhausted, Meter, Try, general::TranspositionTable};

use crate::{
    engine::{State, board::Board, features::Feature, plan::Plan},
    model::fit::Fit,
    solver::{
        pruning::{Phases, Switches},
        search::{
            choices::unnoted,
            heuristic::Heuristic,
            key::{KeyWriter, Suits},
            space::{cards_in_runs, cards_left},
            weights::Weights,
        },
    },
};

/// It adds a random number below so many units to how far a choice looks from a win.
const WHIM: usize = 6;
/// It taps the stock only if nothing looks so many units better.
const RELUCTANCE: usize = 3;
/// It gives up after so many choices for each deck.
const CHOICES_A_DECK: usize = 200;

pub(crate) struct Hasty {
    plan: Arc<Plan>,
    start: Board,
}

impl Hasty {
    pub fn new(plan: Arc<Plan>, start: Board) -> Hasty {
        Hasty { plan, start }
    }

    pub fn attempt(
        &self,
        rng: &mut dyn FnMut(usize) -> usize,
        meter: &mut Meter,
    ) -> Result<Try, Exhausted> {
        let (plan, start) = (&*self.plan, &self.start);
        let phases = Phases::of(plan, start, Switches::default());
        let weights = Weights::for_a_player(phases.first());
        let hides_cards = plan.givers.into_iter().any(|slot| start.face_down(slot) > 0);
        let weights = if hides_cards { weights.at_a_glance() } else { weights };
        let heuristic = Heuristic::new(phases.first(), start, weights);
        let mut end = start.clone();
        Attempt { phases, heuristic, unit: weights.unit().into() }.play(&mut end, rng, meter)?;
        let to_play = |board| cards_to_play(State { plan, board });
        let share_left = to_play(&end) as f64 / to_play(start).max(1) as f64;
        Ok(Try {
            is_won: State { plan, board: &end }.is_won(),
            progress: 1.0 - share_left.min(1.0),
        })
    }
}

struct Attempt<'a> {
    phases: Phases<'a>,
    heuristic: Heuristic<'a>,
    unit: usize,
}

impl Attempt<'_> {
    /// Plays until the game is over or it gives up, and spends a node on each choice that it weighs.
    fn play(
        &self,
        board: &mut Board,
        rng: &mut dyn FnMut(usize) -> usize,
        meter: &mut Meter,
    ) -> Result<(), Exhausted> {
        let (mut seen, mut keys, mut choices) =
            (TranspositionTable::default(), KeyWriter::new(Suits::Told), Vec::new());
        let mut home = self.phases.at(board).settle(board, &mut unnoted).home;
        seen.insert(keys.of(self.phases.at(board), board));
        for _ in 0..CHOICES_A_DECK * usize::from(self.phases.first().plan.rules.decks) {
            meter.spend()?;
            let (pruning, next) = (self.phases.at(board), home.progress.next);
            if pruning.state(board).is_won() {
                break;
            }
            pruning.list(board, home, &mut choices);
            choices.iter().try_for_each(|_| meter.spend())?;
            let now = self.heuristic.estimate(board, next);
            choices.sort_by_cached_key(|choice| {
                let mut turned = board.clone();
                pruning
                    .talon
                    .inspect(|talon| talon.turn(pruning.plan, &mut turned, choice.turns.into()));
                let looks = match choice.legal.is_a_tap() {
                    true => now + RELUCTANCE * self.unit,
                    false => {
                        self.heuristic.estimate(&pruning.state(&turned).after(choice.legal), next)
                    }
                };
                // A stock that runs out is played from in its order.
                let is_spent = pruning.talon.is_some_and(|talon| !talon.is_endless);
                let turns = if is_spent { usize::from(choice.turns) } else { 0 };
                looks + turns * RELUCTANCE * self.unit + rng(WHIM * self.unit)
            });
            let made = choices.iter().find_map(|&choice| {
                let mut after = board.clone();
                let made = pruning.make(&mut after, home, choice, &mut unnoted);
                seen.insert(keys.of(self.phases.at(&after), &after)).then_some((after, made.home))
            });
            let Some((after, its_home)) = made else { break };
            *board = after;
            home = its_home;
        }
        Ok(())
    }
}

/// Where suits leave whole, a card is as good as played once it lies on the next higher of its suit.
fn cards_to_play(state: State) -> usize {
    let leave_whole = state.plan.features.has(Feature::OnlyRuns);
    let in_suit = leave_whole.then(|| cards_in_runs(state, &Fit::DOWN_IN_SUIT));
    cards_left(state).saturating_sub(in_suit.unwrap_or(0))
}
