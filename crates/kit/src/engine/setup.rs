//! Checks piles that were built by hand, and guesses at those that are out of sight.

use alloc::{format, string::String, vec, vec::Vec};

use patience_rules::{Card, Counter, PileId, PileKind, Rank, Setup, SetupError, SetupPile};

use super::{
    State,
    board::{BLANK, Board},
    plan::Plan,
    slots::Slots,
};
use crate::model::{
    dealing::Act,
    piles::Facing,
    tap::{Effect, Redeals},
};

fn fault(pile: PileId, reason: String) -> SetupError {
    SetupError::Other { pile: Some(pile), reason }
}

/// The board of a setup, unless the rules show that play could never lead to it.
pub(crate) fn check(plan: &Plan, setup: &Setup) -> Result<Board, SetupError> {
    let slots = || plan.slots().filter(|&slot| Some(slot) != plan.discard);
    let given = setup.select(slots().map(|slot| plan.pile(slot).id))?;
    if plan.discard.is_none() {
        setup.check_whole(plan.cards())?;
    }
    let gone = vec![BLANK; setup.absent_cards(plan.cards())?.len()];

    let mut piles: Vec<(usize, &[Card])> = vec![(gone.len(), &gone); plan.slots().len()];
    for (slot, pile) in slots().zip(given) {
        if Some(slot) == plan.stock {
            let open = usize::from(plan.givers.has(slot));
            piles[slot] = (pile.cards.len().saturating_sub(open), &pile.cards);
        } else {
            check_face_down(plan, slot, pile)?;
            check_order(plan, slot, pile)?;
            piles[slot] = (pile.face_down, &pile.cards);
        }
    }
    let mut board = Board::new(piles.into_iter());
    if plan.redeals == Redeals::Endless && setup.redeals.is_some() {
        return Err(fault(PileId::STOCK, "this game does not count its redeals".into()));
    }
    board.redeals = left_of(Counter::Redeals, setup.redeals, plan.redeals_at_first())?;
    board.draws = left_of(Counter::Draws, setup.draws, plan.draws_at_first())?;
    if plan.shuffles() {
        board.seed = setup.seed.unwrap_or(0).into();
    }
    check_settled(State { plan, board: &board })?;
    Ok(board)
}

/// What is left of a counter. A setup that does not say has it all.
fn left_of(counter: Counter, given: Option<usize>, most: Option<u8>) -> Result<u8, SetupError> {
    let most = most.unwrap_or(0);
    match given.unwrap_or(most.into()) {
        left if left <= most.into() => Ok(left as u8),
        _ => Err(fault(PileId::STOCK, format!("this game has at most {most} {counter} left"))),
    }
}

/// Nothing may be waiting to happen by itself.
fn check_settled(state: State) -> Result<(), SetupError> {
    let State { plan, board } = state;
    let has_cards = |slot: usize| board.height(slot) > 0;
    for (slot, pile) in plan.slots().map(|slot| (slot, state.id(slot))) {
        let reason = if state.waits_for_a_refill(slot) && plan.refills_of(slot).any(has_cards) {
            format!("{pile} is empty, but in this game a space is refilled at once")
        } else if !has_cards(slot)
            && plan.closing_up.has(slot)
            && state.cards_in(plan.closing_up.and(Slots::after(slot))) > 0
        {
            format!("{pile} is empty, but in this game the piles close up at once")
        } else if !has_cards(slot) {
            continue;
        } else if pile == PileId::STOCK && matches!(plan.effect, Effect::Gather(_)) {
            "the stock holds cards, but in this game they are all dealt at once".into()
        } else if board.top(slot).is_none() && !state.keeps_its_top_down(slot) {
            format!("the top card of {pile} must lie face up")
        } else if board.top(slot).is_some()
            && plan.group(slot).hides_tops()
            && state.keeps_its_top_down(slot)
        {
            format!("the top card of {pile} must lie face down")
        } else {
            continue;
        };
        return Err(fault(pile, reason));
    }
    match state.automatic_move().and_then(|legal| legal.as_carry()) {
        Some((from, _, to)) => {
            let (from, to) = (state.id(from), state.id(to));
            Err(fault(
                from,
                format!("{from} has cards that go to {to} by themselves: put them there"),
            ))
        }
        None => Ok(()),
    }
}

fn check_face_down(plan: &Plan, slot: usize, given: &SetupPile) -> Result<(), SetupError> {
    let pile = given.id;
    if given.face_down > 0 && matches!(plan.group(slot).facing, Facing::Usual) {
        return Err(SetupError::FaceDown { pile });
    }
    if given.face_down > given.cards.len() {
        return Err(fault(pile, format!("the top card of {pile} must lie face up")));
    }
    let keeps_to_its_rows = given.face_down <= plan.pile(slot).face_down
        && !(given.face_down > 0 && plan.is_a_buried_face(slot, given.face_down - 1));
    if matches!(plan.group(slot).facing, Facing::Alternate) && !keeps_to_its_rows {
        return Err(fault(pile, format!("card {} of {pile} is never face down", given.face_down)));
    }
    Ok(())
}

/// Each card that cannot have been dealt to its place must fit there.
fn check_order(plan: &Plan, slot: usize, given: &SetupPile) -> Result<(), SetupError> {
    let (SetupPile { id: pile, face_down, cards }, planned) = (given, plan.group(slot));
    // Of one foundation for every card, as in Black Hole, other programs give only the top.
    let is_a_hole =
        plan.of_kind(PileKind::Foundation) == Slots::only(slot) && !plan.givers.has(slot);
    let steps = || plan.rules.deal.iter().map(|step| &step.0);
    let has_any_height =
        pile.kind == PileKind::Tableau && steps().any(|it| matches!(it, Act::SplitAt(_)));
    if plan.is_fed(slot) || is_a_hole || has_any_height {
        return Ok(());
    }
    let placed = steps().any(|it| matches!(it, Act::Place(kind, _) if *kind == pile.kind));
    // The next cards of the pack may be any, unless those that fit have just been taken out.
    let brings_first_cards = |step: Option<&Act>, cards: u8| {
        matches!(step, Some(Act::TakeOut(taken)) if taken.is_within(plan.candidates(slot, None))
            && u32::from(cards) <= taken.len() * u32::from(plan.rules.decks))
    };
    let earlier = core::iter::once(None).chain(steps().map(Some));
    let is_given_a_card = steps().zip(earlier).any(|(step, earlier)| match *step {
        Act::ToFoundations(cards) => {
            pile.kind == PileKind::Foundation && !brings_first_cards(earlier, cards)
        }
        Act::MoveToSpaces(_) => pile.kind == PileKind::Tableau,
        _ => false,
    });
    let dealt = (plan.pile(slot).dealt + usize::from(placed))
        .max((planned.is_refilled() || is_given_a_card).into());
    if !planned.takes_cards() && cards.len() > dealt {
        return Err(SetupError::TooTall { pile: *pile, cards: cards.len(), dealt });
    }
    if let Some(most) = planned.holds.filter(|&most| cards.len() > dealt.max(most.into())) {
        return Err(fault(
            *pile,
            format!("{pile} has {} cards, but holds only {most}", cards.len()),
        ));
    }
    let as_dealt = match planned.facing {
        Facing::TopUp if dealt > 0 => face_down + 1,
        _ => dealt,
    };
    for (place, &card) in cards.iter().enumerate().skip(as_dealt) {
        match cards[..place].last().copied() {
            under if plan.can_be_built(slot, card, under) => {}
            Some(under) => return Err(SetupError::BrokenRun { pile: *pile, card, under }),
            None => {
                let why = match planned.starts.len() {
                    0 => format!("it must {}", planned.space),
                    _ => "that is not its own first card".into(),
                };
                return Err(fault(*pile, format!("{pile} cannot start with {card:#}: {why}")));
            }
        }
    }
    Ok(())
}

/// Moves up to `gone` of the shuffled cards to the end of the list, choosing ones that could have
/// left the game: pairs, sets, and cards that leave alone. The cards still in play then pair off too.
pub(crate) fn put_discards_last(plan: &Plan, unseen: &mut Vec<Card>, gone: usize) {
    let Some(rules) = plan.discard.map(|slot| plan.group(slot)) else { return };
    let pair =
        |a, b| rules.pairs.tree().may_hold(a, Some(b)) || rules.pairs.tree().may_hold(b, Some(a));
    let leaves_alone = |card| rules.takes.tree().may_hold(card, None);
    let (mut kept, mut discards) = (Vec::new(), Vec::new());
    while let Some(card) = unseen.pop() {
        let wanted = gone - discards.len();
        let partner = unseen.iter().rposition(|&other| pair(card, other)).filter(|_| wanted >= 2);
        // An odd number needs a card that leaves alone, so the last of those must not make it odd.
        let may_go_alone =
            wanted % 2 == 1 || (wanted > 0 && unseen.iter().any(|&other| leaves_alone(other)));
        match partner {
            Some(partner) => discards.extend([card, unseen.remove(partner)]),
            None if leaves_alone(card) && may_go_alone => discards.push(card),
            None => {
                let mut sets = rules.sets.as_slice().iter().filter(|set| set.len() <= wanted);
                match sets.find_map(|set| without_a_set(card, set.as_slice(), unseen)) {
                    Some((set, rest)) => {
                        discards.extend(set);
                        *unseen = rest;
                    }
                    None => kept.push(card),
                }
            }
        }
    }
    unseen.extend(kept.into_iter().chain(discards));
}

/// A set of these ranks that has the card in it, and what is left of the others.
fn without_a_set(card: Card, ranks: &[Rank], others: &[Card]) -> Option<(Vec<Card>, Vec<Card>)> {
    let mut rest = [others, &[card]].concat();
    let take = |&rank: &Rank| Some(rest.remove(rest.iter().rposition(|it| it.rank() == rank)?));
    let set: Vec<Card> = ranks.iter().map(take).collect::<Option<_>>()?;
    set.contains(&card).then_some((set, rest))
}
