//! A game's rules, laid out pile by pile, with tables of which cards might go on which.

use alloc::vec::Vec;
use core::ops::Range;

use patience_rules::{Card, PileId, PileKind, Place, Rank, Suit};

use super::{
    board::{Board, NO_TOP},
    features::Features,
    fitting::by_route,
    slots::Slots,
};
use crate::model::{
    MAX_PILES,
    card_set::CardSet,
    dealing::Act,
    fit::Fit,
    lift::Reach,
    piles::{Facing, Piles, Source},
    ruleset::{Label, Ruleset},
    shape::Point,
    tap::{Effect, Redeals},
    win::Goal,
};

/// Room for every [`PileKind`].
const KINDS: usize = 8;

pub(crate) struct Plan {
    pub rules: Ruleset,
    pub label: Label,
    pub features: Features,
    pub stock: Option<usize>,
    pub waste: Option<usize>,
    pub discard: Option<usize>,
    /// The piles that a player can lift from, and those that a player can put cards on.
    pub givers: Slots,
    pub takers: Slots,
    /// The takers on which each of their candidates may be put alone, with no more to ask.
    pub plain_takers: Slots,
    /// The piles that give runs, and those whose cards something other than a run's fit may hold back.
    pub run_givers: Slots,
    pub held: Slots,
    /// The piles whose runs need the room to move one card at a time.
    pub card_by_card: Slots,
    /// The takers that may take several cards at once.
    pub run_takers: Slots,
    /// The cells and the numbered piles that take any card while they are empty.
    pub open_cells: Slots,
    pub open_piles: Slots,
    /// The piles that take cards by themselves.
    pub automatic: Slots,
    /// The piles that must be empty for a win, or nearly so.
    pub to_empty: Slots,
    pub refilled: Slots,
    pub closing_up: Slots,
    /// The piles that lie face down while others cover them.
    pub hidden_bricks: Slots,
    /// The piles that a buried card may be drawn from, and those that the base card may come from.
    pub drawn_from: Slots,
    pub base_givers: Slots,
    /// Whether a move can have more to it than the cards that the player moves.
    pub has_follow_ups: bool,
    /// Whether cards leave the game together, and for each card those that it might leave with.
    pub has_pairs: bool,
    pub partners: [CardSet; 52],
    /// What a tap on the stock does.
    pub effect: Effect,
    pub redeals: Redeals,
    /// Whether the stock can be turned whenever it has a card.
    pub turns_freely: bool,
    /// The name of each slot.
    pub ids: [PileId; MAX_PILES],
    piles: Vec<Pile>,
    targets: [Slots; MAX_PILES],
    kinds: [Slots; KINDS],
    /// The slot of each kind and index of pile.
    slots: [[Option<u8>; MAX_PILES]; KINDS],
    /// Piles with the same rules share their candidates, which each knows by their number.
    candidates: Vec<Candidates>,
    candidates_of: [u8; MAX_PILES],
}

#[derive(Clone, Copy)]
pub(crate) struct Pile {
    pub id: PileId,
    /// Its group's place in the rules, and the slot of that group's first pile.
    pub group: usize,
    pub first: usize,
    /// Whether every one of its candidates fits, and whether every candidate makes a run.
    pub is_plain: bool,
    pub has_plain_runs: bool,
    /// How many cards it is dealt, and how many of those face down.
    pub dealt: usize,
    pub face_down: usize,
    /// Where it lies within its group.
    pub point: Point,
    pub covered_by: Slots,
}

/// For one pile, the cards that might lie on each card, by its index.
#[derive(Clone)]
struct Candidates {
    /// To be put there. The last is for a space.
    put: [CardSet; 53],
    /// To be lifted with it.
    lifted: [CardSet; 52],
}

impl Candidates {
    fn of(group: &Piles) -> Candidates {
        let on_each = |fit: &Fit| match fit.is_nothing() {
            true => [CardSet::NONE; 52],
            false => Card::ALL.map(|under| fit.tree().candidates(Some(under))),
        };
        let mut put = [group.fit_on(None).tree().candidates(None); 53];
        put[..NO_TOP].copy_from_slice(&on_each(&group.takes));
        let run = if let Reach::Run(fit) = &group.lift.reach { fit } else { &Fit::NOTHING };
        Candidates { put, lifted: on_each(run) }
    }
}

impl Plan {
    /// The rules must have passed the validator.
    pub fn new(rules: Ruleset, label: Label) -> Plan {
        let (piles, candidates, candidates_of) = lay_out(&rules);
        let such = |is_such: &dyn Fn(&Piles, &Pile) -> bool| -> Slots {
            let slots = 0..piles.len();
            slots.filter(|&slot| is_such(&rules.groups[piles[slot].group], &piles[slot])).collect()
        };
        let mut kinds = [Slots::NONE; KINDS];
        let mut slots = [[None; MAX_PILES]; KINDS];
        let mut ids = [PileId::STOCK; MAX_PILES];
        for (slot, pile) in piles.iter().enumerate() {
            kinds[pile.id.kind as usize].add_if(slot, true);
            slots[pile.id.kind as usize][usize::from(pile.id.index)] = Some(slot as u8);
            ids[slot] = pile.id;
        }
        let only = |kind: PileKind| kinds[kind as usize].first();
        let takers = such(&|group, _| group.takes_cards() && !group.is_automatic);
        let open = such(&|group, _| group.takes_any_card_on_a_space());
        let partners = rules.first(PileKind::Discard).map_or([CardSet::NONE; 52], partners);
        let has_pairs = partners != [CardSet::NONE; 52];
        let base_givers = such(&|group, _| group.gives_the_base);
        let hidden_bricks = such(&|group, pile| {
            matches!(group.facing, Facing::TopUp) && !pile.covered_by.is_empty()
        });
        // A card cannot be built on one that it pairs with, nor before there is a base.
        let plain_takers = such(&|group, pile| {
            let takes_singles = matches!(group.at_a_time, None | Some(1)) && group.holds.is_none();
            let is_simple = pile.is_plain && pile.covered_by.is_empty();
            is_simple && takes_singles && !has_pairs && base_givers.is_empty()
        });
        let acts_unasked = such(&|group, _| {
            let changes_cards = group.closes_up || group.replaces || group.fetches.is_some();
            group.is_automatic || group.is_refilled() || changes_cards
        });
        let tap = rules.stock_tap();
        let has_a_condition = tap.needs_full_piles || !tap.when.is_any() || tap.condition.is_some();
        let turns = matches!(tap.effect, Effect::Turn(_));
        Plan {
            features: Features::of(&rules),
            stock: only(PileKind::Stock),
            waste: only(PileKind::Waste),
            discard: only(PileKind::Discard),
            givers: such(&|group, _| group.gives_cards()),
            takers,
            plain_takers: plain_takers.and(takers),
            run_givers: such(&|group, _| matches!(group.lift.reach, Reach::Run(_))),
            held: such(&|Piles { lift, .. }, pile| {
                let has_a_condition = !lift.when.is_any() || lift.condition.is_some();
                lift.is_top_or_whole || has_a_condition || !pile.covered_by.is_empty()
            }),
            card_by_card: such(&|group, _| group.lift.needs_room && group.lift.pieces.is_none()),
            run_takers: such(&|group, _| group.at_a_time != Some(1)).and(takers),
            open_cells: open.and(kinds[PileKind::Cell as usize]),
            open_piles: open.and(kinds[PileKind::Tableau as usize]),
            automatic: such(&|group, _| group.is_automatic),
            to_empty: such(&|group, _| rules.win.0.empties(group.kind)),
            refilled: such(&|group, _| group.is_refilled()),
            closing_up: such(&|group, _| group.closes_up),
            hidden_bricks,
            drawn_from: such(&|group, _| group.draws > 0),
            base_givers,
            has_follow_ups: !acts_unasked.or(hidden_bricks).is_empty(),
            has_pairs,
            partners,
            effect: tap.effect,
            redeals: tap.redeals,
            turns_freely: turns && !has_a_condition && base_givers.is_empty(),
            ids,
            targets: targets(&rules, &piles),
            piles,
            kinds,
            slots,
            candidates,
            candidates_of,
            rules,
            label,
        }
    }

    /// The slot of a pile, if the game has it.
    #[inline]
    pub fn slot(&self, id: PileId) -> Option<usize> {
        self.slots.get(id.kind as usize)?.get(usize::from(id.index))?.map(usize::from)
    }

    #[inline]
    pub fn slots(&self) -> Range<usize> {
        0..self.piles.len()
    }

    #[inline]
    pub const fn of_kind(&self, kind: PileKind) -> Slots {
        self.kinds[kind as usize % KINDS]
    }

    /// The foundations and the discard.
    #[cfg(feature = "solver")]
    #[inline]
    pub const fn out_of_play(&self) -> Slots {
        self.of_kind(PileKind::Foundation).or(self.of_kind(PileKind::Discard))
    }

    /// The piles, by slot.
    #[inline]
    pub fn piles(&self) -> &[Pile] {
        &self.piles
    }

    #[inline]
    pub fn pile(&self, slot: usize) -> &Pile {
        &self.piles[slot]
    }

    /// The rules of a pile.
    #[inline]
    pub fn group(&self, slot: usize) -> &Piles {
        &self.rules.groups[self.piles[slot].group]
    }

    #[inline]
    pub const fn id(&self, slot: usize) -> PileId {
        self.ids[slot % MAX_PILES]
    }

    /// The other piles whose fits do not refuse a card just for coming from this one.
    #[inline]
    pub const fn targets_of(&self, slot: usize) -> Slots {
        self.targets[slot % MAX_PILES]
    }

    /// The pile of its group that lies to the left of this one, in the same row.
    pub fn left_of(&self, slot: usize) -> Option<usize> {
        let pile = self.pile(slot);
        (slot > pile.first && self.pile(slot - 1).point.0 == pile.point.0).then(|| slot - 1)
    }

    pub fn right_of(&self, slot: usize) -> Option<usize> {
        Some(slot + 1).filter(|&next| next < self.piles.len() && self.left_of(next).is_some())
    }

    /// The longest run that could be moved card by card, by way of these empty piles.
    #[inline]
    pub const fn room(&self, empty: Slots) -> usize {
        // Seven doublings are more than two decks.
        let doublings = empty.and(self.open_piles).count();
        (empty.and(self.open_cells).count() + 1) << if doublings < 7 { doublings } else { 7 }
    }

    #[inline]
    pub const fn goal(&self) -> &Goal {
        &self.rules.win.0
    }

    /// The cards that might be put on a pile with this top, or with none in sight.
    #[inline]
    pub fn candidates(&self, slot: usize, top: Option<Card>) -> CardSet {
        self.candidates_of(slot).put[top.map_or(NO_TOP, Card::index)]
    }

    /// The same for a pile whose top may be any of these.
    #[inline]
    pub fn candidates_on_any(&self, slot: usize, tops: CardSet) -> CardSet {
        tops.cards().map(|top| self.candidates(slot, Some(top))).fold(CardSet::NONE, CardSet::or)
    }

    /// The cards that might be put on a pile as it lies.
    #[inline]
    pub fn candidates_on(&self, slot: usize, board: &Board) -> CardSet {
        self.candidates_of(slot).put[board.top_index(slot)]
    }

    /// For each card of a pile, by its index, those that might be lifted with it in a run.
    #[inline]
    pub fn run_candidates(&self, slot: usize) -> &[CardSet; 52] {
        &self.candidates_of(slot).lifted
    }

    #[inline]
    fn candidates_of(&self, slot: usize) -> &Candidates {
        &self.candidates[usize::from(self.candidates_of[slot % MAX_PILES])]
    }

    /// The piles whose cards must all be played for a win. If only one of the stock and the waste must
    /// be empty, its cards may be turned into the other instead.
    pub fn to_play_off(&self) -> Slots {
        let talon: Slots = self.stock.into_iter().chain(self.waste).collect();
        match talon.without(self.to_empty).is_empty() {
            true => self.to_empty,
            false => self.to_empty.without(talon),
        }
    }

    /// How many redeals a game starts with, if it counts them.
    pub fn redeals_at_first(&self) -> Option<u8> {
        if let Redeals::Counted(redeals) = self.redeals { Some(redeals) } else { None }
    }

    /// The same for draws of a buried card.
    pub fn draws_at_first(&self) -> Option<u8> {
        self.drawn_from.into_iter().map(|slot| self.group(slot).draws).max()
    }

    /// Whether cards are shuffled during play.
    pub fn shuffles(&self) -> bool {
        self.rules.stock_tap().shuffles
    }

    /// Whether a card at this place lies face up even while it counts among a pile's face-down cards.
    #[inline]
    pub fn is_a_buried_face(&self, slot: usize, place: usize) -> bool {
        let dealt_down = self.pile(slot).face_down;
        matches!(self.group(slot).facing, Facing::Alternate)
            && place < dealt_down
            && (dealt_down - place).is_multiple_of(2)
    }

    /// Every such place.
    pub fn buried_faces(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for (slot, pile) in self.piles.iter().enumerate() {
            let buried = (0..pile.face_down).filter(|&place| self.is_a_buried_face(slot, place));
            places.extend(buried.map(|place| pile.id.at(place)));
        }
        places
    }

    /// The slots that may refill this one, in the order of their kinds.
    pub fn refills_of(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.group(slot).refill.as_slice().iter().flat_map(move |&kind| self.sources(slot, kind))
    }

    /// Those of one kind.
    pub fn sources(&self, slot: usize, kind: PileKind) -> Slots {
        let (group, piles) = (self.group(slot), self.of_kind(kind));
        let place = match group.source {
            Source::Tallest => return piles,
            Source::First => 0,
            Source::Own => {
                (slot - self.pile(slot).first) * piles.count() / usize::from(group.count)
            }
        };
        piles.into_iter().nth(place).map_or(Slots::NONE, Slots::only)
    }

    /// Whether the game itself puts cards on this pile, fit or not, other than to refill it.
    pub fn is_fed(&self, slot: usize) -> bool {
        let is_fetched_to =
            || self.waste == Some(slot) && self.rules.groups.iter().any(|it| it.fetches.is_some());
        self.rules.feeds(self.id(slot).kind) || self.closing_up.has(slot) || is_fetched_to()
    }

    /// Whether a card may ever come to lie on another in this pile by a player's move: put there
    /// because it fits, or carried there inside a run.
    pub fn can_be_built(&self, slot: usize, card: Card, under: Option<Card>) -> bool {
        let group = self.group(slot);
        let holds = |fit: &Fit| fit.tree().may_hold(card, under);
        let in_a_run = |other: &Piles| matches!(&other.lift.reach, Reach::Run(fit) if holds(fit));
        match under {
            None => holds(&group.space) && self.candidates(slot, None).contains(card),
            Some(_) => {
                let takes_runs = group.takes_cards() && group.at_a_time != Some(1);
                holds(&group.takes)
                    || (takes_runs
                        && group.only_runs.as_ref().is_none_or(holds)
                        && self.rules.groups.iter().any(in_a_run))
            }
        }
    }

    /// The card that stands for one of a whole deck, in a game that may have fewer suits or ranks.
    pub fn in_the_pack(&self, card: Card) -> Option<Card> {
        let suit = match &*self.rules.suits {
            [_, _, _, _] => card.suit(),
            suits => suits[pysol_place(card.suit()) * suits.len() / 4],
        };
        self.rules.ranks.contains(&card.rank()).then(|| Card::new(card.rank(), suit))
    }

    /// Every card that is in play once the game is dealt.
    pub fn cards(&self) -> Vec<Card> {
        let is_removed = |rank: Rank| {
            self.rules.deal.iter().any(|step| matches!(step.0, Act::Remove(it) if it == rank))
        };
        let pack = Card::ALL.repeat(self.rules.decks.into()).into_iter();
        pack.filter_map(|card| self.in_the_pack(card)).filter(|it| !is_removed(it.rank())).collect()
    }
}

/// A suit's place in PySolFC's order, which is clubs, spades, hearts, diamonds.
pub(crate) fn pysol_place(suit: Suit) -> usize {
    match suit {
        Suit::Clubs => 0,
        Suit::Spades => 1,
        Suit::Hearts => 2,
        Suit::Diamonds => 3,
    }
}

/// Gives the piles, their candidates, and which of those each slot has.
fn lay_out(rules: &Ruleset) -> (Vec<Pile>, Vec<Candidates>, [u8; MAX_PILES]) {
    let mut piles: Vec<Pile> = Vec::new();
    let mut candidates: Vec<Candidates> = Vec::new();
    let mut candidates_of = [0; MAX_PILES];
    for (number, group) in rules.groups.iter().enumerate() {
        let (first, count) = (piles.len(), usize::from(group.count));
        let before = piles.iter().filter(|pile| pile.id.kind == group.kind).count();
        for place in 0..count {
            if place == 0 || group.starts.len() > 0 {
                let mut own = Candidates::of(group);
                if group.starts.len() > 0 {
                    own.put[NO_TOP] = own.put[NO_TOP].and(group.starts.cycled(place));
                }
                candidates.push(own);
            }
            candidates_of[first + place] = candidates.len() as u8 - 1;
            let rest = || (cards_left(rules) + count - 1 - place) / count;
            let dealt = group.dealt_to(place).unwrap_or_else(rest);
            piles.push(Pile {
                id: PileId::new(group.kind, (before + place) as u8),
                group: number,
                first,
                is_plain: group.is_plain(),
                has_plain_runs: !matches!(&group.lift.reach, Reach::Run(it) if !it.tree().is_plain()),
                dealt,
                face_down: match &group.facing {
                    Facing::Usual => 0,
                    Facing::TopUp | Facing::Alternate => dealt.saturating_sub(1),
                    Facing::Each(cards) => cards.cycled(place).into(),
                    Facing::LastUp | Facing::AllDown => dealt,
                },
                point: group.shape.point(place, count),
                covered_by: Slots::NONE,
            });
        }
        if group.overlaps() {
            cover(&mut piles, first, matches!(group.facing, Facing::TopUp));
        }
    }
    (piles, candidates, candidates_of)
}

/// See [`Plan::targets_of`].
fn targets(rules: &Ruleset, piles: &[Pile]) -> [Slots; MAX_PILES] {
    let mut targets = [Slots::NONE; MAX_PILES];
    for (from, source) in piles.iter().enumerate() {
        for (to, target) in piles.iter().enumerate() {
            let Piles { takes, space, .. } = &rules.groups[target.group];
            let refuses = |fit: &Fit| by_route(fit.tree(), source, target) == Some(false);
            targets[from].add_if(to, to != from && !(refuses(takes) && refuses(space)));
        }
    }
    targets
}

/// The cards that are left for a group that is dealt them all.
fn cards_left(rules: &Ruleset) -> usize {
    let of_a_group =
        |group: &Piles| (0..group.count).filter_map(|it| group.dealt_to(it.into())).sum::<usize>();
    let put_out = rules.deal.iter().map(|step| match &step.0 {
        Act::ToFoundations(cards) => usize::from(*cards),
        Act::Place(_, cards) => cards.len(),
        _ => 0,
    });
    rules.pack_size() - rules.groups.iter().map(of_a_group).chain(put_out).sum::<usize>()
}

/// Notes which piles of the last group, from `first` on, overlap which.
fn cover(piles: &mut [Pile], first: usize, hides_covered_cards: bool) {
    for slot in first..piles.len() {
        let (row, edge) = piles[slot].point;
        let lies_over = |&other: &usize| {
            let (its_row, its_edge) = piles[other].point;
            its_row == row + 1 && its_edge.abs_diff(edge) < 2
        };
        piles[slot].covered_by = (first..piles.len()).filter(lies_over).collect();
        if hides_covered_cards && !piles[slot].covered_by.is_empty() {
            piles[slot].face_down = piles[slot].dealt;
        }
    }
}

/// For each card, those that might leave with it. Either card of a pair may fit the other.
fn partners(discard: &Piles) -> [CardSet; 52] {
    let mut fitting = Card::ALL.map(|card| discard.pairs.tree().candidates(Some(card)));
    for set in discard.sets.as_slice() {
        for (place, rank) in set.as_slice().iter().enumerate() {
            let later = set.as_slice()[place + 1..].iter().map(|it| CardSet::of_value(it.value()));
            let later = later.fold(CardSet::NONE, CardSet::or);
            CardSet::of_value(rank.value())
                .indexes()
                .for_each(|it| fitting[it] = fitting[it].or(later));
        }
    }
    let reversed = CardSet::reversed(&fitting);
    core::array::from_fn(|card| fitting[card].or(reversed[card]))
}
