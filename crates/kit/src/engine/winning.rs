//! Whether the game is won.

use patience_rules::PileKind;

use super::{State, fitting::Placing, slots::Slots};
use crate::model::{
    fit::{Joint, Test, Tree},
    sight::Sight,
    win::Goal,
};

impl State<'_> {
    #[inline(always)]
    pub(crate) fn is_won(&self) -> bool {
        // The usual goal is worth a test that is inlined.
        if let Goal::Empty(_) = self.plan.goal() {
            self.is_cleared()
        } else {
            self.meets_its_goal()
        }
    }

    #[inline(always)]
    fn is_cleared(&self) -> bool {
        self.plan.to_empty.into_iter().all(|slot| self.board.height(slot) == 0)
    }

    fn meets_its_goal(&self) -> bool {
        let State { plan, board } = *self;
        match *plan.goal() {
            Goal::Empty(_) => self.is_cleared(),
            Goal::DownTo(cards) => plan.to_empty.into_iter().all(|slot| {
                board.height(slot)
                    <= if self.id(slot).kind == PileKind::Tableau { cards.into() } else { 0 }
            }),
            Goal::Left(cards) => self.cards_in(plan.to_empty) <= cards.into(),
            Goal::InOrder => self.cards_in(plan.to_empty) == self.in_order().count(),
            Goal::InRuns(cards, ref fit) => {
                let is_a_run = |slot: usize| {
                    self.id(slot).kind == PileKind::Tableau
                        && board.height(slot) == usize::from(cards)
                        && board.face_down(slot) == 0
                        && self.breaks(slot, cards.into(), fit).next().is_none()
                };
                plan.to_empty.into_iter().all(|slot| board.height(slot) == 0 || is_a_run(slot))
            }
            Goal::When(is_won) => is_won(&Sight(self)),
        }
    }

    /// The numbered piles whose one card is in order: its space would take it, and the same goes for
    /// each card to its left.
    pub(crate) fn in_order(&self) -> Slots {
        let State { plan, board } = *self;
        let mut piles = Slots::NONE;
        for slot in plan.of_kind(PileKind::Tableau) {
            if let &[card] = board.shown(slot)
                && board.height(slot) == 1
                && plan.left_of(slot).is_none_or(|left| piles.has(left))
                && plan.candidates(slot, None).contains(card)
            {
                let placing = Placing { card, under: None, from: slot, count: 1, to: slot };
                piles.add_if(slot, self.would_follow(plan.group(slot).space.tree(), placing));
            }
        }
        piles
    }

    /// Whether a fit would hold if the card's place and the next were empty, as they are while a row is
    /// built from its head. So the card on its right never puts a card in order.
    fn would_follow(&self, fit: Tree, placing: Placing) -> bool {
        let holds = |part| self.would_follow(part, placing);
        match fit.root() {
            Test::Join(Joint::All, _) => fit.parts().all(holds),
            Test::Join(Joint::Any, _) => fit.parts().any(holds),
            Test::Join(Joint::Not, _) => !holds(fit.inner()),
            Test::Join(Joint::BeforeNeighbor, _) => false,
            Test::OntoASpace => true,
            _ => self.holds(fit, placing),
        }
    }
}
