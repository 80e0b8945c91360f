//! Endings: a proof of loss from the last rows of the stock alone, as in Aces Up.
//!
//! A row puts a card on every numbered pile, and so hides whatever was played before it. The test deals
//! that row onto an empty table, with the rest of the stock behind it, and tries every series of moves.
//! It gives up as soon as one wins or empties a pile, since an earlier card might then be in sight.
//!
//! Any winning line deals the row, as it must empty the stock. Until it digs through that row, each of
//! its moves is legal on the emptier table too, and a win is a win there. So if no series of moves there
//! wins or empties a pile, no line wins.
//!
//! A win that leaves a few cards on each pile must also have room for the *stayers*: the earlier cards
//! that can never be discarded, and so still lie under the row.
//!
//! The argument needs rules that look only at top cards, and no pile that is played from but the
//! numbered ones.

use alloc::{collections::BTreeSet, vec};

use patience_rules::{Card, PileKind};

use crate::{
    engine::{
        State,
        board::Board,
        features::{Feature::*, Features},
        legality::Legal,
        plan::Plan,
    },
    model::{card_set::CardSet, win::Goal},
};

const COVERED: Features = Features::all_of(&[TwoDecks, FewerSuits, FewerRanks, Suits, Outranked])
    .and(&[CardClosure, Discard, Pairs, Sets, Rows, WinDownTo]);
/// With more positions than this after a row, the test gives up and proves nothing.
const MOST_POSITIONS: usize = 200;

/// Whether the argument holds.
pub(crate) fn are_proven(plan: &Plan, features: Features) -> bool {
    let stock = plan.of_kind(PileKind::Stock);
    let others = plan.of_kind(PileKind::Tableau).or(plan.of_kind(PileKind::Discard));
    features.are_among(COVERED)
        && features.has(Rows)
        && !plan.to_empty.and(stock).is_empty()
        && plan.slots().all(|slot| stock.has(slot) || others.has(slot))
}

/// Whether some row that is still to be dealt cannot be survived.
pub(crate) fn one_is_lost(State { plan, board }: State) -> bool {
    let Some(stock) = plan.stock else { return false };
    let tableau = plan.of_kind(PileKind::Tableau);
    let row = tableau.count().max(1);
    let go_alone = plan.discard.map_or(CardSet::NONE, |discard| plan.candidates(discard, None));
    let stays =
        |card: &&Card| !go_alone.contains(**card) && plan.partners[card.index()] == CardSet::NONE;
    (row..=board.height(stock)).rev().step_by(row).any(|left| {
        let (to_come, dealt) = board.cards(stock).split_at(left);
        let earlier = tableau.into_iter().flat_map(|slot| board.cards(slot)).chain(dealt);
        let pile = |slot| if slot == stock { to_come } else { &[] };
        let emptier = Board::new(plan.slots().map(pile).map(|cards| (cards.len(), cards)));
        let start = State { plan, board: &emptier }.after(Legal::DealARow);
        is_closed(plan, start, earlier.filter(stays).count())
    })
}

/// Whether no series of moves wins, or empties a numbered pile.
fn is_closed(plan: &Plan, start: Board, stayers: usize) -> bool {
    let tableau = plan.of_kind(PileKind::Tableau);
    let (mut open, mut seen) = (vec![start], BTreeSet::new());
    while let Some(board) = open.pop() {
        let state = State { plan, board: &board };
        let has_room = match *plan.goal() {
            Goal::DownTo(each) => {
                state.cards_in(tableau) + stayers <= usize::from(each) * tableau.count()
            }
            _ => true,
        };
        if (state.is_won() && has_room)
            || !board.spaces(tableau).is_empty()
            || seen.len() > MOST_POSITIONS
        {
            return false;
        }
        let next = state.legal().map(|legal| state.after(legal));
        open.extend(next.filter(|next| seen.insert(next.clone())));
    }
    true
}
