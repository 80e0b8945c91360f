//! Positions made from a view alone.

use alloc::{format, vec::Vec};

use patience_cards::seeded_rng;

use crate::{Card, PileKind, Position, Setup, SetupError, Variant, View};

/// How many deals are tried when it matters which of the unseen cards are the discarded ones.
const TRIES: u64 = 1_000;

/// Deals the unseen cards at random, until the game accepts them.
pub(crate) fn at_random<V: Variant>(
    variant: &V,
    view: &View,
    seed: u64,
) -> Result<V::Position, SetupError> {
    let try_once = |seed| deal_unseen(variant, view, &unseen_cards(variant, view, seed)?, seed);
    let first = try_once(seed);
    if first.is_ok() || view.gone() == 0 || view.hidden() == 0 {
        return first;
    }
    let other_seeds = (1..TRIES).map(|attempt| seed ^ (attempt << 48));
    other_seeds.map(try_once).find(Result::is_ok).unwrap_or(first)
}

/// The cards that are hidden or gone, shuffled.
///
/// # Errors
/// If the view does not count the whole pack, or shows a card too often.
pub fn unseen_cards(
    variant: &impl Variant,
    view: &View,
    seed: u64,
) -> Result<Vec<Card>, SetupError> {
    let mut unseen = view.unseen(variant.cards())?;
    let counted = view.hidden().saturating_add(view.gone());
    if counted != unseen.len() {
        let reason = format!(
            "{} cards are out of sight, but the view has {counted} that are face down or gone",
            unseen.len()
        );
        return Err(SetupError::Other { pile: None, reason });
    }
    let mut pick = seeded_rng(seed);
    for place in (1..unseen.len()).rev() {
        unseen.swap(place, pick(place + 1));
    }
    Ok(unseen)
}

/// Fills the face-down places of a view from the front of `unseen`. The cards left over are gone.
/// Any shuffles still to come follow from `seed`.
///
/// # Errors
/// If that gives no position with this view.
pub fn deal_unseen<V: Variant>(
    variant: &V,
    view: &View,
    unseen: &[Card],
    seed: u64,
) -> Result<V::Position, SetupError> {
    let (mut setup, mut unseen) = (Setup::from(view), unseen.iter().copied());
    setup.seed = Some(seed);
    setup.piles.retain(|pile| pile.id.kind != PileKind::Discard);
    for pile in &mut setup.piles {
        let card_at = |index| view.card_at(pile.id.at(index)).or_else(|| unseen.next());
        pile.cards.splice(0..0, (0..pile.face_down).map_while(card_at));
    }
    let position = variant.position(&setup)?;
    let shown = position.view();
    match shown
        .piles
        .iter()
        .chain(&view.piles)
        .find(|pile| shown.pile(pile.id) != view.pile(pile.id))
    {
        None => Ok(position),
        Some(pile) => Err(SetupError::Other {
            pile: Some(pile.id),
            reason: format!("in this game {} cannot look as it does in the view", pile.id),
        }),
    }
}
