//! The chance of a win when some cards cannot be seen, by solving the ways in which they may lie.

use alloc::{string::String, vec, vec::Vec};

use patience_rules::{
    Action, Card, Fan, PileId, PileKind, Place, Position, Setup, Status, Variant, seeded_rng,
};

use crate::{Budget, Outcome, Solvable, Solver, Tally};

/// How many arrangements are solved. Where there are no more than this, that is all of them.
const ARRANGEMENTS: usize = 240;
/// How many shuffles may be drawn for one arrangement that the rules allow.
const MOST_DRAWS: u64 = 100;

/// The chances of a position and of each sensible move, from its view alone.
///
/// They are the chances **with perfect play**: each arrangement of the unseen cards is solved with
/// every card known, which a player who cannot see them will not match. The answer is the same in
/// every run. The budget's nodes are shared out among the arrangements.
///
/// ```
/// # use patience::{AnyPosition, solver::*};
/// let position: AnyPosition = "game: fourteen-out:piles=4\n1: 7 7\n2: 7\n3: 7\n4:".parse()?;
/// let chances = chances(&position, &Budget::default());
/// assert_eq!((chances.chance.share, chances.is_exact), (1.0, true));
/// let worst = chances.moves.last().expect("there are three pairs");
/// assert_eq!((worst.mv.to_string().as_str(), worst.chance.share), ("2+3", 0.0));
/// # Ok::<(), patience::RecordError>(())
/// ```
pub fn chances<P: Solvable>(position: &P, budget: &Budget) -> Chances<P::Move> {
    let (arrangements, mut solver) = (Arrangements::of_view(position), P::Solver::default());
    let indices = (0..arrangements.count()).take_while(|_| !budget.is_stopped());
    arrangements.chances(indices.map(|index| arrangements.solve(index, &mut solver, budget)))
}

/// What [`chances`] finds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances<M> {
    /// That of the position.
    pub chance: Chance,
    /// That after each sensible move, best first.
    pub moves: Vec<MoveChance<M>>,
    /// Whether every arrangement was tried, and not a sample of them.
    pub is_exact: bool,
}

/// The chance that is left after a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveChance<M> {
    /// The move.
    pub mv: M,
    /// The move as a sentence.
    pub words: String,
    /// The chance after it.
    pub chance: Chance,
}

/// The share of the arrangements that can be won.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chance {
    /// From 0 to 1. An undecided arrangement counts as half a win.
    pub share: f64,
    /// The low end of a 95% interval, for which undecided arrangements count as lost.
    pub low: f64,
    /// The high end, for which they count as won.
    pub high: f64,
    /// The arrangements that were tried.
    pub tally: Tally,
}

/// The ways in which the unseen cards may lie. Use it in place of [`chances`] for a player who knows
/// more than the view, or to [`solve`](Arrangements::solve) on several threads.
#[derive(Clone, Debug)]
pub struct Arrangements<P: Position> {
    position: P,
    moves: Vec<P::Move>,
    places: Vec<Place>,
    /// The cards that may lie there, in order. Any that are left over have been discarded.
    unseen: Vec<Card>,
    /// Whether the shuffles that are still to come are unknown.
    draws_seed: bool,
    /// Every order of the unseen cards, if they are few.
    orders: Option<Vec<Vec<Card>>>,
}

impl<P: Position> Arrangements<P> {
    /// For a player who knows only the view.
    pub fn of_view(position: &P) -> Arrangements<P> {
        let view = position.view();
        let in_play = view.piles.iter().filter(|pile| pile.id.kind != PileKind::Discard);
        let places = in_play.flat_map(|pile| (0..pile.face_down).map(|index| pile.id.at(index)));
        let places = places.filter(|&place| view.card_at(place).is_none());
        let unseen = view.unseen(position.variant().cards());
        Arrangements::new(position, places.collect(), unseen.unwrap_or_default(), false)
    }

    /// For a player who knows all but the cards at some places, which are among those `unseen`.
    pub fn new(
        position: &P,
        mut places: Vec<Place>,
        mut unseen: Vec<Card>,
        knows_shuffles: bool,
    ) -> Arrangements<P> {
        places.sort_by_key(|place| (place.pile, place.index));
        unseen.retain(|_| !places.is_empty());
        unseen.sort_by_key(|card| card.index());
        let Setup { seed, redeals, .. } = position.setup();
        let draws_seed = !knows_shuffles && seed.is_some() && redeals != Some(0);
        let orders = all_orders(&unseen).filter(|_| unseen.len() == places.len() && !draws_seed);
        let moves = sensible_moves(position);
        Arrangements { position: position.clone(), moves, places, unseen, draws_seed, orders }
    }

    /// How many are to be solved.
    pub fn count(&self) -> usize {
        self.orders.as_ref().map_or(ARRANGEMENTS, Vec::len)
    }

    /// The outcome of one arrangement, and then that after each move. It is empty if the rules do
    /// not allow the arrangement.
    pub fn solve(
        &self,
        index: usize,
        solver: &mut impl Solver<P>,
        budget: &Budget,
    ) -> Vec<Outcome> {
        let Some(position) = self.arrangement(index) else { return Vec::new() };
        let budget = budget.with_nodes((budget.nodes() / self.count() as u64).max(1));
        let outcome = solver.decide(&position, &budget);
        let after = |&mv: &P::Move| {
            let mut next = position.clone();
            // No move wins a lost game, and one that was too hard will hardly be easier after it.
            let is_open = outcome == Outcome::Won && next.play(mv).is_ok();
            if is_open { solver.decide(&next, &budget) } else { outcome }
        };
        [outcome].into_iter().chain(self.moves.iter().map(after)).collect()
    }

    /// Sums up what [`solve`](Arrangements::solve) has found, for all arrangements or for some.
    pub fn chances(&self, solved: impl IntoIterator<Item = Vec<Outcome>>) -> Chances<P::Move> {
        let solved: Vec<Vec<Outcome>> = solved.into_iter().collect();
        let is_exact = self.orders.is_some() && solved.len() == self.count();
        let chance = |column: usize| {
            let tally: Tally = solved.iter().filter_map(|it| it.get(column).copied()).collect();
            let share = |count: u64| count as f64 / tally.deals().max(1) as f64;
            let (won, not_lost) = (share(tally.won), share(tally.won + tally.unknown));
            let (low, high) = if is_exact { (won, not_lost) } else { tally.interval() };
            Chance { share: won.midpoint(not_lost), low, high, tally }
        };
        let with_chance = |(column, &mv)| {
            let words = self.position.describe(mv).unwrap_or_default();
            MoveChance { mv, words, chance: chance(column) }
        };
        let mut moves: Vec<_> = (1..).zip(&self.moves).map(with_chance).collect();
        moves.sort_by(|a, b| b.chance.share.total_cmp(&a.chance.share));
        // A card is taken back only if that is better than anything else. Such moves come last
        // among equals, so one that helps is the first.
        let mut is_first = true;
        moves.retain(|it| core::mem::take(&mut is_first) || !takes_back(&self.position, it.mv));
        Chances { chance: chance(0), moves, is_exact }
    }

    fn arrangement(&self, index: usize) -> Option<P> {
        if let Some(orders) = &self.orders {
            return self.with(orders.get(index)?, 0);
        }
        // The game knows best which of the unseen cards can be the discarded ones.
        let view = self.position.view();
        if view.gone() > 0 && self.unseen.len() == view.hidden() + view.gone() {
            return self.position.variant().sample(&view, index as u64).ok();
        }
        (0..MOST_DRAWS).find_map(|draw| {
            let (mut cards, mut rng) = (self.unseen.clone(), seeded_rng(draw << 32 | index as u64));
            (1..cards.len()).rev().for_each(|place| cards.swap(place, rng(place + 1)));
            self.with(&cards, index as u64)
        })
    }

    /// The position with these cards at the unknown places.
    fn with(&self, cards: &[Card], seed: u64) -> Option<P> {
        let mut setup = self.position.setup();
        setup.seed = if self.draws_seed { Some(seed) } else { setup.seed };
        for (place, &card) in self.places.iter().zip(cards) {
            let pile = setup.piles.iter_mut().find(|pile| pile.id == place.pile)?;
            *pile.cards.get_mut(place.index)? = card;
        }
        self.position.variant().position(&setup).ok()
    }
}

/// Every different order of some cards, unless there are too many. Each is equally likely.
fn all_orders(cards: &[Card]) -> Option<Vec<Vec<Card>>> {
    let mut orders = vec![Vec::new()];
    for &card in cards {
        // A card goes anywhere after its twins, so that no order comes twice.
        let with_card = |order: &Vec<Card>| {
            let first = order.iter().rposition(|&it| it == card).map_or(0, |twin| twin + 1);
            let insert = |place| [&order[..place], &[card], &order[place..]].concat();
            (first..=order.len()).map(insert).collect::<Vec<_>>()
        };
        orders = orders.iter().flat_map(with_card).collect();
        if orders.len() > ARRANGEMENTS {
            return None;
        }
    }
    Some(orders)
}

/// The legal moves, without those that only shift a whole pile to a like one that is empty, and with
/// one for all such empty piles. Those that make progress come first.
fn sensible_moves<P: Position>(position: &P) -> Vec<P::Move> {
    if position.status() != Status::Playing {
        return Vec::new();
    }
    let (view, layout) = (position.view(), position.layout());
    let height = |id: PileId| view.pile(id).map_or(0, |pile| pile.len());
    // In a grid or a pyramid it matters which place a card lies in.
    let is_like_others = |id: PileId| {
        let is_spread = layout.iter().any(|spot| spot.pile == id && spot.fan != Fan::Squared);
        is_spread || matches!(id.kind, PileKind::Cell | PileKind::Foundation)
    };
    let mut to_spaces = Vec::new();
    let is_sensible = |&mv: &P::Move| match position.action_for(mv) {
        Action::Drag { from, count, to } if height(to) == 0 && is_like_others(to) => {
            let is_new = !to_spaces.contains(&(from, count, to.kind));
            to_spaces.push((from, count, to.kind));
            is_new && !(from.kind == to.kind && count == height(from))
        }
        _ => true,
    };
    let mut moves: Vec<P::Move> = position.legal_moves().filter(is_sensible).collect();
    moves.sort_by_key(|&mv| match position.action_for(mv) {
        _ if takes_back(position, mv) => 4,
        Action::Drag { to, .. } if to.kind == PileKind::Foundation => 0,
        Action::Drag { from, count, .. }
            if view.pile(from).is_some_and(|it| it.cards.len() == count) =>
        {
            1
        }
        Action::Drag { .. } => 2,
        _ => 3,
    });
    moves
}

fn takes_back<P: Position>(position: &P, mv: P::Move) -> bool {
    matches!(position.action_for(mv), Action::Drag { from, .. } if from.kind == PileKind::Foundation)
}
