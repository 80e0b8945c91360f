//! Turning the stock several times at once, to reach a card.
//!
//! **Why turns can wait.** A turn changes only the stock and the waste, and in the games covered
//! here no rule looks at those two but for a move from or to them. So a turn and any other move can
//! change places in a line, and all turns can be put off until just before a move that uses the
//! stock or the waste. (A rule about places looks only within one group of piles, and the turns must
//! not wait for a base to be chosen.) Turning alone wins nothing, as long as the win treats the two alike.

use patience_rules::Card;

use super::{
    State,
    board::Board,
    features::{Feature, Features},
    legality::Legal,
    plan::Plan,
    slots::Slots,
};
use crate::model::{
    card_set::CardSet,
    tap::{Effect, Redeals},
};

/// All that the proof allows a game to have.
const COVERED: Features = {
    use Feature::*;
    Features::LOCAL.and(&[OwnStarts, HiddenTops, Places, Heights, Choices])
};

/// A stock that is turned onto a waste, and redealt, with the same number of cards a turn in each pass.
#[derive(Clone, Copy)]
pub(crate) struct Talon {
    pub stock: usize,
    pub waste: usize,
    pub draw: usize,
    pub is_endless: bool,
    /// Whether a turn does nothing but bring another card to the top of the waste, to be lifted alone.
    pub is_simple: bool,
}

/// How far through the cards a talon is.
#[derive(Clone, Copy)]
struct Place {
    in_waste: usize,
    redeals: u8,
}

impl Talon {
    pub fn of(plan: &Plan) -> Option<Talon> {
        use Feature::*;
        let (Effect::Turn(draw), Redeals::Counted(_) | Redeals::Endless) =
            (plan.effect, plan.redeals)
        else {
            return None;
        };
        if plan.features.has(UnevenPasses) {
            return None;
        }
        Some(Talon {
            stock: plan.stock?,
            waste: plan.waste?,
            draw: draw.into(),
            is_endless: plan.redeals == Redeals::Endless,
            is_simple: ![WasteRuns, WasteTakes, OpenStock, Pairs, Sets]
                .iter()
                .any(|&it| plan.features.has(it)),
        })
    }

    /// Whether the proof holds for a game.
    pub fn turns_can_wait(&self, plan: &Plan) -> bool {
        let is_ours = |slot: usize| self.piles().has(slot);
        plan.features.are_among(COVERED)
            && plan.base_givers.is_empty()
            && plan.to_empty.has(self.stock) == plan.to_empty.has(self.waste)
            && plan.refilled.into_iter().all(|it| !is_ours(it) && !plan.refills_of(it).any(is_ours))
    }

    /// Whether any of its cards can be brought to the top of the waste at any time.
    pub fn is_open(&self) -> bool {
        self.is_endless && self.is_simple && self.draw == 1
    }

    pub fn piles(&self) -> Slots {
        Slots::only(self.stock).or(Slots::only(self.waste))
    }

    pub fn len(&self, board: &Board) -> usize {
        board.height(self.stock) + board.height(self.waste)
    }

    /// Whether a move lifts from the stock or the waste, or puts cards there.
    pub fn is_used_by(&self, legal: Legal) -> bool {
        match legal {
            Legal::Carry { from: a, to: b, .. } | Legal::Pair(a, b) => {
                self.piles().has(a.into()) || self.piles().has(b.into())
            }
            _ => false,
        }
    }

    /// The place after each further turn, for as long as those differ. A place that comes again in a
    /// later pass offers the same moves, with no more redeals left.
    fn places(&self, board: &Board) -> impl Iterator<Item = Place> + use<> {
        let (Talon { draw, is_endless, .. }, cards) = (*self, self.len(board));
        let start = board.height(self.waste);
        let (mut place, mut has_redealt) =
            (Place { in_waste: start, redeals: board.redeals }, false);
        core::iter::from_fn(move || {
            if place.in_waste < cards {
                place.in_waste = cards.min(place.in_waste + draw);
            } else if !has_redealt && (is_endless || place.redeals > 0) {
                place = Place { in_waste: 0, redeals: place.redeals.saturating_sub(1) };
                has_redealt = true;
            } else {
                return None;
            }
            let has_been_here = has_redealt && (place.in_waste == start || place.in_waste == cards);
            (!has_been_here).then_some(place)
        })
    }

    /// The card that tops the waste when it holds so many.
    #[inline]
    fn card(&self, board: &Board, in_waste: usize) -> Option<Card> {
        let (waste, stock) = (board.cards(self.waste), board.cards(self.stock));
        match in_waste.checked_sub(waste.len() + 1) {
            None => waste[..in_waste].last().copied(),
            Some(depth) => stock.iter().rev().nth(depth).copied(),
        }
    }

    fn go_to(&self, plan: &Plan, board: &mut Board, place: Place) {
        let in_waste = board.height(self.waste);
        if place.in_waste > in_waste {
            board.turn_over(self.stock, place.in_waste - in_waste, self.waste);
        } else {
            board.turn_over(self.waste, in_waste - place.in_waste, self.stock);
        }
        let open = usize::from(plan.givers.has(self.stock));
        board.set_face_down(self.stock, board.height(self.stock).saturating_sub(open));
        board.redeals = place.redeals;
    }

    /// Makes so many turns, which [`visit_moves`](Talon::visit_moves) has counted.
    #[cfg(feature = "solver")]
    pub fn turn(&self, plan: &Plan, board: &mut Board, turns: usize) {
        if let Some(place) = self.places(board).take(turns).last() {
            self.go_to(plan, board, place);
        }
    }

    /// Visits each move that uses the stock or the waste after one or more turns, with the number of
    /// turns and the table after them. Where only top cards can be played, the turns that bring up none
    /// of `cards`, and no pair, are passed over.
    pub fn visit_moves(
        &self,
        state: State,
        cards: CardSet,
        mut visit: impl FnMut(usize, State, Legal),
    ) {
        let (State { plan, board: start }, mut board) = (state, state.board.clone());
        let plays_only_tops = plan.takers.or(plan.run_givers).and(self.piles()).is_empty();
        let may_offer_a_move = |in_waste: usize| {
            let top = self.card(start, in_waste);
            let next =
                plan.givers.has(self.stock).then(|| self.card(start, in_waste + 1)).flatten();
            top.into_iter().chain(next).any(|card| cards.contains(card))
                || top
                    .zip(next)
                    .is_some_and(|(top, next)| plan.partners[top.index()].contains(next))
        };
        for (turns, place) in (1..).zip(self.places(start)) {
            if plays_only_tops && !may_offer_a_move(place.in_waste) {
                continue;
            }
            self.go_to(plan, &mut board, place);
            let turned = State { plan, board: &board };
            let sources = if self.is_simple { plan.givers.and(self.piles()) } else { plan.givers };
            let moves = turned.carries_from(sources).filter(|&legal| self.is_used_by(legal));
            moves.for_each(|legal| visit(turns, turned, legal));
        }
    }
}
