//! Safe moves: putting a card on its foundation when that cannot cost the game.
//!
//! A card's *guests* are the cards that could be put on it outside the foundations. A card is
//! *safe* once its guests are all on the foundations for good.
//!
//! **Why playing a safe card at once loses nothing.** Take any winning line. No card is ever put on
//! the safe card, so it only moves alone or as the top of a run. Put it on its foundation first, and
//! drop it from those moves: each is still legal, as runs are no longer and there is no less room.
//! With one deck, no other card wants its place on the foundation. So the line still wins, and is
//! no longer than it was.
//!
//! **When foundations give cards back**, "for good" needs more. If guests always rank below their
//! hosts, call a card safe when all four cards of every lower rank are on the foundations. Taking
//! such a card back only makes a place for others like it, so those moves can all be dropped too.
//!
//! The argument needs ordinary foundations that must take every card, and no rule by which an early
//! removal changes something else: no closure on the table, no pairs, no refill, no row dealt over
//! the piles, and no fixed length of run.

use crate::{
    Card, Fit, PileKind, Piles, Sight, card_set::CardSet, fit::Test, plan::Plan, rules::Goal,
    tap::Effect,
};

#[derive(Debug)]
pub(super) struct Safety {
    /// For each card, its guests.
    guests: [CardSet; 52],
    gives_back: bool,
    /// Taking a card out of a waste that is redealt in threes changes which cards come up.
    from_the_waste: bool,
}

/// Whether two fits agree on every card, on a space and on every other card.
fn same(a: &Fit, b: &Fit) -> bool {
    let unders = || Card::ALL.into_iter().map(Some).chain([None]);
    Card::ALL
        .iter()
        .all(|&card| unders().all(|under| a.holds(card, under, None) == b.holds(card, under, None)))
}

fn is_ordinary(foundations: &Piles) -> bool {
    let asks_source = |fit: &Fit| fit.has(|test| matches!(test, Test::ComesFrom(_)));
    foundations.count == 4
        && !foundations.face_down
        && !(asks_source(&foundations.takes) || asks_source(&foundations.space))
        && same(&foundations.takes, &Fit::UP_IN_SUIT)
        && same(&foundations.space, &Fit::ACE)
}

impl Safety {
    /// The test for safe cards, if the rules allow one.
    pub fn of(plan: &Plan) -> Option<Safety> {
        let Goal::Empty(to_empty) = plan.goal else { return None };
        let is_foundation = |group: &&Piles| group.kind == PileKind::Foundation;
        let others = || plan.groups.iter().filter(|group| !is_foundation(group));
        let foundations = plan.groups.iter().find(is_foundation)?;
        let is_plain = |group: &Piles| {
            group.refill.is_none() && group.at_a_time.is_none_or(|count| count == 1)
        };
        let applies = plan.decks == 1
            && !plan.looks_at_the_table()
            && !matches!(plan.stock_tap().effect, Effect::DealARow)
            && plan.discard.is_none()
            && plan.groups.iter().all(is_plain)
            && others().all(|group| to_empty.contains(&group.kind))
            && others().count() + 1 == plan.groups.len()
            && plan
                .piles()
                .iter()
                .all(|pile| pile.id.kind != PileKind::Foundation || pile.dealt == 0)
            && is_ordinary(foundations);

        let hosts = |host: Card, guest: Card| {
            others().any(|group| group.takes.holds(guest, Some(host), None))
        };
        let guests_of =
            |host| Card::ALL.into_iter().filter(move |&guest| guest != host && hosts(host, guest));
        let builds_down = || {
            Card::ALL
                .into_iter()
                .all(|host| guests_of(host).all(|guest| guest.rank() < host.rank()))
        };
        let (gives_back, tap) = (foundations.gives_cards(), plan.stock_tap());
        (applies && (!gives_back || builds_down())).then(|| Safety {
            guests: Card::ALL.map(|host| guests_of(host).collect()),
            gives_back,
            from_the_waste: !tap.redeals || matches!(tap.effect, Effect::Turn(1)),
        })
    }

    /// Whether a card that lies in this kind of pile is safe.
    pub fn is_safe(&self, sight: &Sight, card: Card, lies_in: PileKind) -> bool {
        if lies_in == PileKind::Waste && !self.from_the_waste {
            return false;
        }
        let foundations =
            sight.plan.slots().filter(|&slot| sight.id(slot).kind == PileKind::Foundation);
        if self.gives_back {
            return foundations.map(|slot| sight.board.height(slot) + 1).min()
                >= Some(card.rank().value().into());
        }
        let played: CardSet =
            foundations.flat_map(|slot| sight.board.cards(slot)).copied().collect();
        !self.guests[card.index()].meets(played.others())
    }
}
