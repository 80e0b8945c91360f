//! Tells what a legal move does: as steps to animate, and in words.

use alloc::{format, string::String, vec::Vec};

use patience_rules::{Counter, PileKind, Step, internal::text::list};

use super::{
    State,
    legality::Legal,
    play::{Event, Hand},
};
use crate::model::tap::{Effect, Layout};

impl State<'_> {
    pub(crate) fn steps(&self, legal: Legal) -> Vec<Step> {
        let (mut steps, mut board) = (Vec::new(), self.board.clone());
        let watch = |state: State, event| state.add_steps(event, &mut steps);
        Hand { plan: self.plan, board: &mut board, watch }.play(legal);
        steps
    }

    fn add_steps(&self, event: Event, steps: &mut Vec<Step>) {
        match event {
            Event::TurnedUp(slot) => {
                let turned = |&card| Step::Turned { pile: self.id(slot), card: Some(card) };
                steps.extend(self.board.shown(slot).iter().rev().map(turned));
            }
            Event::Used(counter) => {
                let left =
                    if counter == Counter::Draws { self.board.draws } else { self.board.redeals };
                steps.push(Step::Counted { counter, count: left.into() });
            }
            Event::Draw { from, depth, to } => steps.push(Step::Moved {
                card: Some(self.board.lowest_of(from, depth)),
                from: self.id(from).at(self.board.height(from) - depth),
                to: self.id(to).at(self.board.height(to)),
                shown: self.plan.discard != Some(to),
            }),
            Event::Carry { from, count, to, one_by_one } => {
                let (cards, landing) = (self.board.cards(from), self.board.height(to));
                let shown = !matches!(self.id(to).kind, PileKind::Stock | PileKind::Discard);
                let left = cards.len() - count;
                // Of a run the lowest card goes first, and each of the others drops into its place.
                steps.extend((0..count).map(|done| {
                    let (card, place) = match one_by_one {
                        true => (cards[cards.len() - 1 - done], cards.len() - 1 - done),
                        false => (cards[left + done], left),
                    };
                    let (from, to) = (self.id(from).at(place), self.id(to).at(landing + done));
                    Step::Moved { card: Some(card), from, to, shown }
                }));
            }
        }
    }

    /// A legal move as a sentence. It names no face-down card.
    pub(crate) fn describe(&self, legal: Legal) -> String {
        let lowest = |slot: u8, count: u8| self.board.lowest_of(slot.into(), count.into()).name();
        let id = |slot: u8| self.id(slot.into());
        match legal {
            Legal::Turn => {
                let at_first = if let Effect::Turn(cards) = self.plan.effect { cards } else { 1 };
                let left = self.cards_in(self.plan.of_kind(PileKind::Stock));
                match left.min(self.cards_a_turn(at_first)) {
                    1 => "Turn a card from the stock.".into(),
                    cards => format!("Turn {cards} cards from the stock."),
                }
            }
            Legal::Redeal => "Turn the waste over.".into(),
            Legal::DealARow => "Deal a row from the stock.".into(),
            Legal::CloseUp => "Close up the spaces, and fill the last ones from the stock.".into(),
            Legal::Gather => match self.plan.effect {
                Effect::Gather(Layout::Rotated) => "Bring the bottom card of each pile to its top.",
                _ if self.plan.shuffles() => "Gather the cards, shuffle them and deal them again.",
                _ => "Gather the piles and deal them again.",
            }
            .into(),
            Legal::Pair(a, b) => {
                let rest = self.rest_of_the_set(a.into(), b.into()).into_iter().flatten();
                let piles = [a, b].into_iter().chain(rest.map(|slot| slot as u8));
                match &Vec::from_iter(
                    piles.map(|it| format!("the {} on {}", lowest(it, 1), id(it))),
                )[..]
                {
                    [first, second] => format!("Pair {first} with {second}."),
                    cards => format!("Discard {}.", list(cards, "and")),
                }
            }
            Legal::Draw { from, depth, to } => {
                format!(
                    "Draw the {} out of {} and put it on {}.",
                    lowest(from, depth),
                    id(from),
                    id(to)
                )
            }
            Legal::Carry { from, count, to } => {
                let others = match count {
                    1 => String::new(),
                    2 => " and the card on it".into(),
                    _ => format!(" and the {} cards on it", count - 1),
                };
                format!("Move the {}{others} from {} to {}.", lowest(from, count), id(from), id(to))
            }
        }
    }
}
