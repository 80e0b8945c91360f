//! The weights of the heuristic, which are chosen by what sort of rules a game has.
//!
//! A player's weights are set by hand, to like what a person likes. Those for a search are set to
//! spend the fewest nodes, on deals below 1,000,000. The project's `tune` program looks for such.

use patience_rules::{Card, PileKind};

use super::departures::have_an_order;
use crate::{
    Games, Table,
    engine::{features::Feature, plan::Plan, slots::Slots},
    model::{card_set::CardSet, tap::Redeals},
    solver::pruning::{Phases, Pruning, Switches},
};

/// What the search counts against a position. Weights change how soon a verdict comes, and never
/// which. See [`KitSolver::with_weights`](super::super::KitSolver::with_weights).
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// For each card on a numbered pile, and more if it lies face down.
    pub(crate) card: u8,
    pub(crate) face_down: u8,
    /// For each numbered pile that is not a space.
    pub(crate) no_space: u8,
    /// For a card that does not fit the one under it, more if some card below it is lower, and more if
    /// all its hosts are below it. If the first is 0, so are the next seven.
    pub(crate) unbuilt: u8,
    pub(crate) over_a_lower: u8,
    pub(crate) over_its_hosts: u8,
    /// For a card that does fit: if some card below it is lower, and if it could not lie so in a
    /// finished run.
    pub(crate) built_over_a_lower: u8,
    pub(crate) built_loosely: u8,
    /// For a card with a lower one of its suit below it, and for each below it that could go home.
    pub(crate) over_its_suit: u8,
    pub(crate) over_the_next: u8,
    /// For each lower card below it.
    pub(crate) over_each_lower: u8,
    /// For each two top cards that do not fit each other, in halves.
    pub(crate) strangers: u8,
    /// For having no free cell or space. It is divided by the longest run that those could move.
    pub(crate) no_room: u8,
    /// For each card elsewhere.
    pub(crate) in_a_cell: u8,
    pub(crate) in_a_reserve: u8,
    pub(crate) in_the_waste: u8,
    pub(crate) in_the_stock: u8,
    /// For a card in the waste with a lower one of its suit below it.
    pub(crate) buries_its_suit: u8,
    /// For each card that is [stranded](super::stranded).
    pub(crate) stranded: u8,
    /// For each move so far, in eighths.
    pub(crate) step: u8,
    /// For each doubling of how often the search has made a move, in quarters.
    pub(crate) habit: u8,
    /// One choice in so many comes from a sweep.
    pub(crate) sweep_every: u8,
}

const NONE: Weights = Weights {
    card: 0,
    face_down: 0,
    no_space: 0,
    unbuilt: 0,
    over_a_lower: 0,
    over_its_hosts: 0,
    built_over_a_lower: 0,
    built_loosely: 0,
    over_its_suit: 0,
    over_the_next: 0,
    over_each_lower: 0,
    strangers: 0,
    no_room: 0,
    in_a_cell: 0,
    in_a_reserve: 0,
    in_the_waste: 0,
    in_the_stock: 0,
    buries_its_suit: 0,
    stranded: 0,
    step: 0,
    habit: 0,
    sweep_every: 4,
};

/// For foundations that are built a card at a time.
const BUILDING: Weights = Weights {
    card: 3,
    face_down: 3,
    no_space: 3,
    unbuilt: 2,
    over_a_lower: 3,
    built_over_a_lower: 2,
    over_its_suit: 1,
    over_the_next: 1,
    in_a_cell: 7,
    in_a_reserve: 4,
    in_the_waste: 4,
    in_the_stock: 4,
    ..NONE
};

/// For a search in such a game, where cards lie face down or the stock goes round.
const TURNING_UP: Weights = Weights {
    card: 1,
    face_down: 36,
    no_space: 3,
    unbuilt: 5,
    over_its_hosts: 1,
    built_over_a_lower: 4,
    over_its_suit: 1,
    over_the_next: 1,
    in_a_cell: 12,
    in_a_reserve: 8,
    in_the_waste: 8,
    in_the_stock: 14,
    habit: 40,
    sweep_every: 100,
    ..NONE
};

/// Where the waste never comes round, so that each card there buries the others.
const BURYING: Weights = Weights {
    card: 3,
    face_down: 12,
    no_space: 4,
    unbuilt: 10,
    over_a_lower: 3,
    over_its_hosts: 3,
    built_over_a_lower: 5,
    over_its_suit: 1,
    over_the_next: 1,
    in_a_cell: 24,
    in_a_reserve: 16,
    in_the_waste: 32,
    buries_its_suit: 4,
    sweep_every: 25,
    ..NONE
};

/// Where the piles take any card, and so are several wastes.
const STACKING: Weights = Weights {
    card: 10,
    no_space: 6,
    unbuilt: 5,
    over_a_lower: 19,
    built_over_a_lower: 3,
    over_each_lower: 1,
    in_the_waste: 32,
    in_the_stock: 2,
    buries_its_suit: 1,
    stranded: 12,
    habit: 3,
    sweep_every: 43,
    ..NONE
};

/// Where the waste comes round a few times.
const PASSING: Weights = Weights { in_the_waste: 16, in_the_stock: 16, ..BURYING };

/// Where every card is in sight from the start, and there are cells.
const PARKING: Weights = Weights {
    card: 20,
    no_space: 5,
    unbuilt: 20,
    over_a_lower: 11,
    over_its_hosts: 2,
    built_over_a_lower: 6,
    over_the_next: 10,
    in_a_cell: 56,
    no_room: 100,
    in_a_reserve: 15,
    step: 80,
    habit: 56,
    sweep_every: 130,
    ..NONE
};

/// Where [the piles are rearranged](is_rearranged).
const REARRANGING: Weights =
    Weights { over_each_lower: 3, no_room: 0, in_the_stock: 25, step: 53, ..PARKING };

/// Where every card is in sight from the start, and there are no cells.
const DIGGING: Weights = Weights {
    card: 27,
    no_space: 5,
    unbuilt: 3,
    over_a_lower: 4,
    over_its_hosts: 5,
    built_over_a_lower: 8,
    over_its_suit: 12,
    over_the_next: 10,
    in_a_reserve: 1,
    step: 3,
    habit: 90,
    sweep_every: 74,
    ..NONE
};

/// For suits that are put in order on the table.
const SORTING: Weights = Weights {
    card: 12,
    face_down: 10,
    no_space: 8,
    unbuilt: 17,
    over_a_lower: 2,
    over_its_hosts: 4,
    built_over_a_lower: 1,
    built_loosely: 32,
    sweep_every: 20,
    ..NONE
};

/// For a search in such a game with one deck.
const SORTING_ONE_DECK: Weights = Weights {
    card: 2,
    face_down: 46,
    no_space: 8,
    unbuilt: 16,
    over_a_lower: 4,
    over_its_hosts: 16,
    built_loosely: 49,
    step: 6,
    habit: 33,
    sweep_every: 56,
    ..NONE
};

/// For any other game.
const CLEARING: Weights = Weights {
    card: 2,
    no_space: 2,
    in_a_cell: 3,
    in_a_reserve: 2,
    in_the_waste: 2,
    in_the_stock: 2,
    ..NONE
};

/// Where cards take each other's places until few are left.
const MERGING: Weights = Weights { strangers: 2, sweep_every: 8, ..CLEARING };

/// Whether a game is won by putting long runs together on the numbered piles.
pub(super) fn is_won_by_sorting(plan: &Plan) -> bool {
    plan.features.has(Feature::FixedCounts) || plan.features.has(Feature::WinInRuns)
}

/// Whether the stock's cards come into play one after another, from the waste or from its own top.
fn deals_singly(plan: &Plan) -> bool {
    plan.waste.is_some() || plan.features.has(Feature::OpenStock)
}

/// Whether a game with an order of foundations has neither a waste nor an open stock, and is won by
/// rearranging the piles: its foundations are unusual, or its stock deals rows onto piles that hide nothing.
pub(super) fn is_rearranged(pruning: &Pruning) -> bool {
    let plan = pruning.plan;
    let has_open_rows = plan.features.has(Feature::Rows) && !plan.features.has(Feature::FaceDown);
    have_an_order(plan) && !deals_singly(plan) && (!pruning.is_ordinary || has_open_rows)
}

impl Weights {
    /// The weights that the solver chooses for a game.
    pub fn of<R: Games>(table: &Table<R>) -> Weights {
        let state = table.state();
        Weights::for_a_search(Phases::of(state.plan, state.board, Switches::default()).first())
    }

    /// Each weight, for a tuner to change.
    pub fn each_mut(&mut self) -> impl Iterator<Item = &mut u8> {
        [
            &mut self.card,
            &mut self.face_down,
            &mut self.no_space,
            &mut self.unbuilt,
            &mut self.over_a_lower,
            &mut self.over_its_hosts,
            &mut self.built_over_a_lower,
            &mut self.built_loosely,
            &mut self.over_its_suit,
            &mut self.over_the_next,
            &mut self.in_a_cell,
            &mut self.over_each_lower,
            &mut self.strangers,
            &mut self.in_a_reserve,
            &mut self.in_the_waste,
            &mut self.in_the_stock,
            &mut self.buries_its_suit,
            &mut self.step,
            &mut self.habit,
            &mut self.sweep_every,
            &mut self.no_room,
            &mut self.stranded,
        ]
        .into_iter()
    }

    pub(in crate::solver) fn for_a_search(pruning: &Pruning) -> Weights {
        let plan = pruning.plan;
        let is_in_sight = plan.stock.is_none() && !plan.features.has(Feature::FaceDown);
        if !pruning.is_ordinary && !have_an_order(plan) {
            let merges = plan.stock.is_none() && plan.rules.groups.iter().any(|it| it.replaces);
            return match is_won_by_sorting(plan) {
                true if plan.rules.decks == 1 => SORTING_ONE_DECK,
                false if merges => MERGING,
                _ => Weights::for_a_player(pruning),
            };
        }
        let tableau = plan.of_kind(PileKind::Tableau);
        let builds_nothing = plan.takers.and(tableau).is_empty();
        let takes_any = |slot| plan.candidates(slot, Some(Card::ALL[0])) == CardSet::ALL;
        let gives_to_no_fellow = |slot| plan.targets_of(slot).and(tableau).is_empty();
        match (deals_singly(plan), plan.redeals) {
            _ if is_in_sight && plan.of_kind(PileKind::Cell).is_empty() => DIGGING,
            _ if is_rearranged(pruning) => REARRANGING,
            _ if is_in_sight => PARKING,
            (true, Redeals::None) if builds_nothing && !pruning.is_ordinary => CLEARING,
            (true, Redeals::None) if tableau.first().is_some_and(takes_any) => {
                match tableau.into_iter().all(gives_to_no_fellow) {
                    true => STACKING,
                    false => Weights { stranded: 0, ..STACKING },
                }
            }
            (true, Redeals::Counted(_)) => PASSING,
            (true, _) if pruning.talon.is_none() => BURYING,
            _ => TURNING_UP,
        }
    }

    pub(in crate::solver) fn for_a_player(pruning: &Pruning) -> Weights {
        let (plan, tableau) = (pruning.plan, pruning.plan.of_kind(PileKind::Tableau));
        if pruning.is_ordinary || have_an_order(plan) {
            // A card in a waste that never comes round buries the others.
            let buries = pruning.talon.is_none();
            Weights { in_the_waste: BUILDING.in_the_waste * if buries { 2 } else { 1 }, ..BUILDING }
        } else if is_won_by_sorting(plan) {
            SORTING
        } else {
            let if_any =
                |piles: Slots, weight| if tableau.and(piles).is_empty() { 0 } else { weight };
            Weights {
                card: if_any(plan.to_empty, CLEARING.card),
                no_space: if_any(plan.takers, CLEARING.no_space),
                ..CLEARING
            }
        }
    }

    /// About a third of what a card counts, by which other amounts are scaled to these weights.
    pub(crate) fn unit(self) -> u8 {
        (self.card / 3).max(1)
    }

    /// The same, but with each weight for a numbered pile or a cell changed by up to half.
    pub(crate) fn shaken(mut self, rng: &mut impl FnMut(usize) -> usize) -> Weights {
        const ON_PILES_AND_CELLS: usize = 11;
        for weight in self.each_mut().take(ON_PILES_AND_CELLS) {
            let shaken = (usize::from(*weight) * (50 + rng(101))).div_ceil(100);
            *weight = u8::try_from(shaken).unwrap_or(u8::MAX);
        }
        self
    }

    /// Only the weights that do not look at a face-down card.
    pub(crate) fn at_a_glance(self) -> Weights {
        Weights {
            over_a_lower: 0,
            over_its_hosts: 0,
            built_over_a_lower: 0,
            over_its_suit: 0,
            over_the_next: 0,
            over_each_lower: 0,
            ..self
        }
    }
}
