//! What the rules say about each pile: whether it keeps its cards, and whether its place matters.

use patience_rules::PileKind;

use super::{
    features::{Feature::*, Features},
    plan::Plan,
    safe::relation,
};
use crate::model::{fit::Fit, tap::Redeals};

/// The games in which a rule sees of a pile only its top, its height and the cards that are lifted
/// from it. The exceptions are dealt with where they arise.
pub(crate) const COVERED: Features = Features::LOCAL
    .and(&[Automatic, Rows, RowsAside, Gathering, NoTapWithSpaces, WinByCount, Counts])
    .and(&[Heights, Conditions, Choices, OwnStarts, HiddenTops, Draws, ChainedRefills])
    .and(&[WinInRuns]);

impl Plan {
    fn refills_others(&self, slot: usize) -> bool {
        self.refilled.into_iter().any(|other| self.refills_of(other).any(|it| it == slot))
    }

    /// Whether a redeal takes this pile's cards, or gives it some.
    pub(crate) fn is_redealt(&self, slot: usize) -> bool {
        self.redeals != Redeals::None && (self.stock == Some(slot) || self.is_fed(slot))
    }

    /// Whether a card that is put on this pile stays there for good.
    pub(crate) fn keeps_cards(&self, slot: usize) -> bool {
        let is_drawn_on =
            Some(slot) == self.stock || self.refills_others(slot) || self.is_redealt(slot);
        let is_moved = self.id(slot).kind != PileKind::Foundation
            && Some(slot) != self.discard
            && (self.features.has(KnockOns) || self.features.has(ClosingUp));
        !self.givers.has(slot) && !is_drawn_on && !is_moved
    }

    /// Whether the piles of this one's group are interchangeable, while these features are in play.
    ///
    /// They share every rule, so only their places can tell them apart: where they overlap or have
    /// their own first cards, where cards are dealt across them or refill them in turn, where the first
    /// of them refills others or sets the base rank, and where a move that makes itself has several
    /// piles to choose from. `is_ordinary` tells that the foundations all start from one rank.
    pub(crate) fn are_alike(&self, features: Features, slot: usize, is_ordinary: bool) -> bool {
        let (group, has) = (self.group(slot), |feature| features.has(feature));
        let is_dealt_across =
            self.rules.feeds(group.kind) && (has(Rows) || has(RowsAside) || has(Gathering));
        let may_wait_together =
            has(Choices) || has(Conditions) || has(ChainedRefills) || has(Pairs);
        let place_matters = group.overlaps()
            || group.starts.len() > 0
            || is_dealt_across
            || (group.is_refilled() && may_wait_together)
            || self.refills_others(self.pile(slot).first)
            || (group.kind == PileKind::Foundation
                && (has(Choices) || (has(BaseRank) && !is_ordinary)))
            || (has(Automatic) && !self.every_whole_suit_leaves());
        features.are_among(COVERED) && !place_matters
    }

    /// Whether the only moves that make themselves are those of whole suits, with a foundation for each.
    /// All such moves are then made, in whatever order.
    pub(crate) fn every_whole_suit_leaves(&self) -> bool {
        let Some(first) = self.automatic.first() else { return false };
        let rules = self.group(first);
        let is_down_in_suit = |fit: &Fit| relation(fit) == relation(&Fit::DOWN_IN_SUIT);
        self.automatic.into_iter().all(|slot| self.pile(slot).first == first)
            && rules.count >= 4 * self.rules.decks
            && (rules.at_a_time == Some(13)
                && rules.only_runs.as_ref().is_some_and(is_down_in_suit))
            && (rules.takes.is_nothing() && rules.space.tree().is_plain())
            && (rules.starts.len() == 0 && rules.holds.is_none())
            && self.pile(first).dealt == 0
            && self.refilled.is_empty()
    }
}
