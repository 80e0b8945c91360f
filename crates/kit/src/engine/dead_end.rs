//! Tells from what the player has seen that there is no way forward.
//!
//! It tries every series of moves until one wins or would bring a new card into sight. If none does,
//! the game is lost whatever the hidden cards are. So a game that can be won is never a dead end.
//! Where there are too many idle moves for that, a [blockade](super::blockade) may show the same.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use patience_rules::PileKind;

use super::{
    State, board::Board, features::Feature, legality::Legal, slots::Slots, turning::Talon,
};
use crate::model::tap::Redeals;

/// The answer is no once so many positions have been tried: the first number if some move has been
/// found that cannot be taken back, since the player still has something to do, and else the second.
const FEW_POSITIONS: usize = 500;
const MOST_POSITIONS: usize = 30_000;

impl State<'_> {
    /// If the stock has been seen to run out, its cards are known after a redeal.
    pub(crate) fn is_dead_end(&self, is_stock_seen: bool) -> bool {
        let State { plan, board: start } = *self;
        let is_stock_known = is_stock_seen && !plan.shuffles();
        let known: Slots =
            plan.stock.filter(|_| is_stock_known).into_iter().chain(plan.discard).collect();
        let hiding = plan
            .slots()
            .filter(|&slot| start.face_down(slot) > 0)
            .collect::<Slots>()
            .without(known);
        if self.is_blockaded(hiding) {
            return true;
        }
        let shows_a_card =
            |next: &Board| hiding.into_iter().any(|it| next.face_down(it) < start.face_down(it));
        // A stock that is known need not be turned step by step.
        let talon = Talon::of(plan).filter(|it| it.turns_can_wait(plan) && !hiding.has(it.stock));
        let alike = self.interchangeable_piles();

        let mut seen = BTreeSet::new();
        let mut open = vec![start.clone()];
        let mut limit = MOST_POSITIONS;
        while let Some(board) = open.pop() {
            let state = State { plan, board: &board };
            let mut is_open_ended = state.is_won() || seen.len() > limit;
            let mut follow = |state: State, legal: Legal| {
                let next = state.after(legal);
                is_open_ended |= shows_a_card(&next) || (legal == Legal::Gather && plan.shuffles());
                if limit > FEW_POSITIONS && state.is_irreversible(legal) {
                    limit = FEW_POSITIONS;
                }
                if !is_open_ended && seen.insert(State { plan, board: &next }.sorted(alike)) {
                    open.push(next);
                }
            };
            state
                .legal()
                .filter(|it| talon.is_none() || !it.is_a_tap())
                .for_each(|it| follow(state, it));
            if let Some(talon) = talon {
                talon.visit_moves(state, state.wanted(), |_, turned, legal| follow(turned, legal));
            }
            if is_open_ended {
                return false;
            }
        }
        true
    }

    /// The kinds of pile whose order makes no difference from here on.
    fn interchangeable_piles(&self) -> [Slots; 3] {
        let plan = self.plan;
        let can_deal = plan.stock.is_some_and(|stock| self.board.height(stock) > 0);
        let features = if can_deal {
            plan.features
        } else {
            plan.features.without(&[Feature::Rows, Feature::RowsAside])
        };
        let is_one_group = |piles: &Slots| {
            let is_with = |first| {
                piles
                    .into_iter()
                    .all(|it| plan.pile(it).first == first && plan.are_alike(features, it, false))
            };
            piles.first().is_some_and(is_with)
        };
        [PileKind::Tableau, PileKind::Cell, PileKind::Foundation]
            .map(|kind| Some(plan.of_kind(kind)).filter(is_one_group).unwrap_or(Slots::NONE))
    }

    /// The table as bytes, with each set of interchangeable piles in one order.
    fn sorted(&self, alike: [Slots; 3]) -> Vec<u8> {
        let State { plan, board } = *self;
        let class = |slot: usize| alike.iter().find(|it| it.has(slot)).and_then(|it| it.first());
        let mut piles = Vec::from_iter(
            plan.slots().map(|it| (class(it).unwrap_or(it), board.face_down(it), board.cards(it))),
        );
        patience_rules::internal::sort_few(&mut piles, PartialOrd::lt);
        let mut bytes = vec![board.redeals, board.draws];
        for (_, face_down, cards) in piles {
            bytes.extend(cards.iter().map(|card| card.index() as u8));
            bytes.push(64 + face_down as u8);
        }
        bytes
    }

    /// Whether a move uses up something that the game has only so much of: stock, redeals, face-down
    /// cards, cards in play, or cards that lie where no player could put them. No series of moves can
    /// then bring back the position before it.
    pub(crate) fn is_irreversible(&self, legal: Legal) -> bool {
        let State { plan, board } = *self;
        let is_endless = plan.redeals == Redeals::Endless;
        let Some((from, count, to)) = legal.as_carry() else {
            return match legal {
                Legal::CloseUp => plan.stock.is_some_and(|stock| board.height(stock) > 0),
                _ => !(legal.is_a_tap() && is_endless),
            };
        };
        let (left, lifted) = board.cards(from).split_at(board.height(from) - count);

        let turns_a_card_up = !left.is_empty() && left.len() == board.face_down(from);
        // A redeal can lay any card on any other, and closing up can bring it to any place.
        let is_gathered = plan.features.has(Feature::Gathering);
        let waste_takes_cards = plan.waste.is_some_and(|waste| plan.takers.has(waste));
        let comes_round =
            |slot: usize| is_endless && (is_gathered || waste_takes_cards) && plan.is_redealt(slot);
        let gets_cards = |slot: usize| plan.takers.has(slot) || comes_round(slot);
        let is_fed = |source: usize| gets_cards(source) || plan.refills_of(source).any(gets_cards);
        let is_used_up = |source: usize| board.height(source) > 0 && !is_fed(source);
        let draws_a_refill = left.is_empty()
            && plan.group(from).refill_when.is_any()
            && plan.refills_of(from).next().is_some_and(is_used_up);
        let discards = plan.group(to).replaces && board.height(to) > 0;
        let shows_a_brick = plan.hidden_bricks.into_iter().any(|slot| {
            let is_last_over = |over: usize| {
                if over == from { left.is_empty() } else { over != to && board.height(over) == 0 }
            };
            let hides_its_top = board.height(slot) > 0 && board.top(slot).is_none();
            hides_its_top && plan.pile(slot).covered_by.into_iter().all(is_last_over)
        });
        let may_come_round = comes_round(from);
        let may_slide = plan.closing_up.has(from) || plan.features.has(Feature::ClosingUp);
        let may_refill_it = left.is_empty() && plan.refills_of(from).any(is_fed);
        let could_lie_there_again = may_come_round
            || may_slide
            || may_refill_it
            || plan.can_be_built(from, lifted[0], left.last().copied());
        // A move that could be taken back may set off one that cannot, as when it completes a suit.
        let sets_off_a_move = || {
            let keeping: Slots =
                plan.automatic.into_iter().filter(|&it| plan.keeps_cards(it)).collect();
            let kept = |board: &Board| State { plan, board }.cards_in(keeping);
            !keeping.is_empty() && kept(&self.after(legal)) > kept(board)
        };

        plan.keeps_cards(to)
            || (turns_a_card_up && !may_come_round)
            || shows_a_brick
            || draws_a_refill
            || discards
            || !could_lie_there_again
            || sets_off_a_move()
    }
}
