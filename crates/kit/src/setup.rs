//! The two ways to a first position: dealing a pack, and checking piles that were built by hand.

use alloc::{format, vec, vec::Vec};

use crate::{
    Card, Pack, PileKind, Setup, SetupError, SetupPile,
    board::{BLANK, Board},
    plan::Plan,
    play::Hand,
};

/// Deals group after group, each in rounds. The pack must be of the right size.
pub(crate) fn deal(plan: &'static Plan, pack: &Pack) -> Board {
    let (mut piles, mut cards) = (vec![Vec::new(); plan.slots().len()], pack.draw());
    for first in plan.slots().filter(|&slot| plan.pile(slot).first == slot) {
        let group = first..first + usize::from(plan.pile(first).rules.count);
        let rounds = group.clone().map(|slot| plan.pile(slot).dealt).max().unwrap_or(0);
        for round in 0..rounds {
            for slot in group.clone().filter(|&slot| round < plan.pile(slot).dealt) {
                piles[slot].extend(cards.next());
            }
        }
    }
    if let Some(stock) = plan.stock {
        piles[stock] = cards.rev().collect();
    }
    let mut board = Board::new(plan.piles().iter().zip(&piles).map(|(pile, cards)| {
        let face_down = match pile.id.kind {
            PileKind::Stock => cards.len(),
            _ if pile.rules.face_down => cards.len().saturating_sub(1),
            _ => 0,
        };
        (face_down, cards.as_slice())
    }));
    Hand { plan, board: &mut board, report: drop }.refill();
    board
}

/// The board of a setup, unless the rules show that play could never lead to it.
pub(crate) fn check(plan: &'static Plan, setup: &Setup) -> Result<Board, SetupError> {
    let slots = || plan.slots().filter(|&slot| Some(slot) != plan.discard);
    let given = setup.select(slots().map(|slot| plan.pile(slot).id))?;
    if plan.discard.is_none() {
        setup.check_whole(plan.decks)?;
    }
    let gone = vec![BLANK; setup.absent_cards(plan.decks)?.len()];

    let mut piles: Vec<(usize, &[Card])> = vec![(gone.len(), &gone); plan.slots().len()];
    for (slot, pile) in slots().zip(given) {
        if Some(slot) == plan.stock {
            piles[slot] = (pile.cards.len(), &pile.cards);
        } else {
            check_face_down(plan, slot, pile)?;
            check_order(plan, slot, pile)?;
            piles[slot] = (pile.face_down, &pile.cards);
        }
    }
    let board = Board::new(piles.into_iter());
    let awaits_refill = |&slot: &usize| {
        board.height(slot) == 0 && plan.refill_of(slot).is_some_and(|from| board.height(from) > 0)
    };
    match slots().find(awaits_refill).map(|slot| plan.pile(slot).id) {
        Some(pile) => Err(SetupError::Other {
            pile: Some(pile),
            reason: format!("{pile} is empty, but in this game a space is refilled at once"),
        }),
        None => Ok(board),
    }
}

fn check_face_down(plan: &Plan, slot: usize, given: &SetupPile) -> Result<(), SetupError> {
    let pile = given.id;
    if given.face_down > 0 && !plan.pile(slot).rules.face_down {
        return Err(SetupError::FaceDown { pile });
    }
    if given.face_down > 0 && given.face_down >= given.cards.len() {
        let reason = format!("the top card of {pile} must lie face up");
        return Err(SetupError::Other { pile: Some(pile), reason });
    }
    Ok(())
}

/// Each card that cannot have been dealt to its place must fit there.
fn check_order(plan: &Plan, slot: usize, given: &SetupPile) -> Result<(), SetupError> {
    let (SetupPile { id: pile, face_down, cards }, planned) = (given, plan.pile(slot));
    if plan.is_fed(slot) {
        return Ok(());
    }
    let dealt = planned.dealt.max(planned.rules.refill.is_some().into());
    if !planned.rules.takes_cards() && cards.len() > dealt {
        return Err(SetupError::TooTall { pile: *pile, cards: cards.len(), dealt });
    }
    let as_dealt = if planned.rules.face_down && dealt > 0 { face_down + 1 } else { dealt };
    for (place, &card) in cards.iter().enumerate().skip(as_dealt) {
        match cards[..place].last().copied() {
            under if plan.can_be_built(slot, card, under) => {}
            Some(under) => return Err(SetupError::BrokenRun { pile: *pile, card, under }),
            None => {
                let reason =
                    format!("{pile} cannot start with {card:#}: it must {}", planned.rules.space);
                return Err(SetupError::Other { pile: Some(*pile), reason });
            }
        }
    }
    Ok(())
}
