//! The list of legal moves.

use alloc::vec::Vec;

use arrayvec::ArrayVec;
use patience_rules::{Card, PileId, Status};

use super::{State, legality::Legal, notation::Move, slots::Slots};
use crate::model::{MAX_PILES, card_set::CardSet};

/// A list is moved about whole, so it has room inline only for so many lifts. Few tables have more.
const INLINE_LIFTS: usize = 52;

/// Some cards that may be lifted, and every pile that they may go to.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Lifted {
    targets: Slots,
    from: u8,
    /// 0 stands for a top card, and the piles that it pairs with.
    count: u8,
    is_a_draw: bool,
}

impl Lifted {
    #[inline]
    const fn new(from: usize, count: usize, targets: Slots) -> Lifted {
        Lifted { targets, from: from as u8, count: count as u8, is_a_draw: false }
    }
}

/// The legal moves of one table other than a tap, by the pile that is lifted from, then by the
/// number of cards, then by the target.
pub(crate) struct Carries {
    lifts: ArrayVec<Lifted, INLINE_LIFTS>,
    more_lifts: Vec<Lifted>,
    /// How many lifts have been begun, the last of those, and its targets that are still to come.
    begun: usize,
    current: Lifted,
    targets: Slots,
}

impl Carries {
    #[inline]
    fn none() -> Carries {
        Carries {
            lifts: ArrayVec::new(),
            more_lifts: Vec::new(),
            begun: 0,
            current: Lifted::new(0, 0, Slots::NONE),
            targets: Slots::NONE,
        }
    }

    #[inline(always)]
    fn push(&mut self, lifted: Lifted) {
        if self.lifts.try_push(lifted).is_err() {
            self.more_lifts.push(lifted);
        }
    }

    /// Goes on to the next lift, if there is one.
    #[inline(always)]
    fn begin_a_lift(&mut self) -> Option<()> {
        let further = || self.more_lifts.get(self.begun.wrapping_sub(INLINE_LIFTS));
        self.current = *self.lifts.get(self.begun).or_else(further)?;
        self.targets = self.current.targets;
        self.begun += 1;
        Some(())
    }
}

impl Iterator for Carries {
    type Item = Legal;

    #[inline]
    fn next(&mut self) -> Option<Legal> {
        while self.targets.is_empty() {
            self.begin_a_lift()?;
        }
        let to = self.targets.pop()? as u8;
        Some(match self.current {
            Lifted { from, count: 0, .. } => Legal::Pair(from, to),
            Lifted { from, count: depth, is_a_draw: true, .. } => Legal::Draw { from, depth, to },
            Lifted { from, count, .. } => Legal::Carry { from, count, to },
        })
    }
}

/// The plan's candidates for the takers of one table, which tell what is worth asking about.
struct Wants {
    /// The takers for which every card is a candidate, and for each card the others for which it is.
    open: Slots,
    choosy: [Slots; 52],
}

impl Wants {
    const NONE: Wants = Wants { open: Slots::NONE, choosy: [Slots::NONE; 52] };

    #[inline(always)]
    fn gather(&mut self, State { plan, board }: State, takers: Slots) {
        for to in takers {
            match plan.candidates_on(to, board) {
                CardSet::ALL => self.open.add_if(to, true),
                cards => cards.indexes().for_each(|card| self.choosy[card].add_if(to, true)),
            }
        }
    }

    /// Those of some takers for which a card is a candidate.
    #[inline(always)]
    fn takers_of(&self, card: Card, among: Slots) -> Slots {
        self.choosy[card.index()].or(self.open).and(among)
    }
}

impl State<'_> {
    /// The legal carries and pairs that lift from some piles, as long as the game is not won.
    #[inline]
    pub(crate) fn carries_from(self, sources: Slots) -> Carries {
        self.carries(sources, self.plan.takers)
    }

    /// The same, to some of the takers only.
    #[inline]
    pub(crate) fn carries(self, sources: Slots, takers: Slots) -> Carries {
        let mut carries = Carries::none();
        self.list(sources, takers, &mut carries);
        carries
    }

    fn list(self, sources: Slots, takers: Slots, lifts: &mut Carries) {
        let (State { plan, board }, mut wants) = (self, Wants::NONE);
        wants.gather(self, takers);
        let free = if plan.has_pairs { self.free_tops() } else { Slots::NONE };
        // A pile that gives room takes any card, but it need not be among those asked about.
        let may_have_room = plan.open_cells.or(plan.open_piles).without(takers).or(wants.open);
        let run_givers = match may_have_room.is_empty() {
            true => plan.run_givers.without(plan.card_by_card),
            false => plan.run_givers,
        };
        for from in sources {
            let Some(top) = board.top(from) else { continue };
            if free.has(from) {
                lifts.push(Lifted::new(from, 0, self.partners(from, top, free)));
            }
            let others = takers.and(plan.targets_of(from));
            let mut lift = |count: usize, targets: Slots| {
                if !targets.is_empty() {
                    lifts.push(Lifted::new(from, count, self.targets(from, count, targets)));
                }
            };
            lift(1, wants.takers_of(top, others));
            if !run_givers.has(from) {
                continue;
            }
            let (riders, mut rider) = (plan.run_candidates(from), top);
            for (count, &under) in (2..).zip(board.shown(from).iter().rev().skip(1)) {
                if !riders[under.index()].contains(rider) {
                    break;
                }
                lift(count, wants.takers_of(under, others.and(plan.run_takers)));
                rider = under;
            }
        }
        if self.may_draw() {
            self.list_draws(sources, takers, lifts);
        }
    }

    #[cold]
    fn list_draws(self, sources: Slots, takers: Slots, lifts: &mut Carries) {
        for from in sources.and(self.plan.drawn_from) {
            for depth in 2..=self.board.height(from) {
                let targets =
                    takers.into_iter().filter(|&to| self.check_draw(from, depth, to).is_ok());
                lifts.push(Lifted {
                    is_a_draw: true,
                    ..Lifted::new(from, depth, targets.collect())
                });
            }
        }
    }

    /// Those of the candidates that so many cards may go to.
    #[inline(always)]
    fn targets(self, from: usize, count: usize, candidates: Slots) -> Slots {
        let is_plain = count == 1 && candidates.without(self.plan.plain_takers).is_empty();
        if is_plain && !self.plan.held.has(from) {
            candidates
        } else {
            self.ask_each(from, count, candidates)
        }
    }

    #[inline(never)]
    fn ask_each(self, from: usize, count: usize, candidates: Slots) -> Slots {
        let is_loose = self.plan.pile(from).has_plain_runs && !self.plan.held.has(from);
        if !is_loose && self.check_lift(from, count).is_err() {
            return Slots::NONE;
        }
        let lowest = self.board.lowest_of(from, count);
        candidates
            .into_iter()
            .filter(|&to| self.check_drop(from, count, lowest, to).is_ok())
            .collect()
    }

    #[inline(never)]
    pub(crate) fn free_tops(self) -> Slots {
        let is_free = |&slot: &usize| self.board.top(slot).is_some() && !self.is_covered(slot);
        self.plan.givers.into_iter().filter(is_free).collect()
    }

    /// The later piles whose free top pairs with this one's.
    #[inline(never)]
    fn partners(self, from: usize, top: Card, free: Slots) -> Slots {
        let candidates = self.plan.partners[top.index()];
        let pairs = |&other: &usize| {
            self.board.top(other).is_some_and(|its_top| candidates.contains(its_top))
                && self.check_pair(from, other).is_ok()
        };
        free.and(Slots::after(from)).into_iter().filter(pairs).collect()
    }

    /// Every legal move, as long as the game is not won.
    pub(crate) fn legal(self) -> impl Iterator<Item = Legal> {
        self.carries_from(self.plan.givers).chain(self.check_turn().ok())
    }

    pub(crate) fn status(self) -> Status {
        match self {
            _ if self.is_won() => Status::Won,
            _ if self.has_a_move() => Status::Playing,
            _ => Status::Stuck,
        }
    }

    /// Whether there is a legal move, as long as the game is not won.
    pub(crate) fn has_a_move(self) -> bool {
        if self.check_turn().is_ok() {
            return true;
        }
        // Most tables have a top card to move, which is found sooner than a whole list is made.
        let State { plan, board } = self;
        let loose = plan.givers.without(plan.held).into_iter();
        let tops = loose.map(|from| board.top_as_a_set(from)).fold(CardSet::NONE, CardSet::or);
        let takes_one = |to: usize| {
            plan.candidates_on(to, board).meets(tops.and(board.top_as_a_set(to).others()))
        };
        plan.plain_takers.into_iter().any(takes_one) || self.legal().next().is_some()
    }
}

/// The legal moves as a player writes them. It borrows nothing.
pub(crate) struct LegalMoves {
    ids: [PileId; MAX_PILES],
    carries: Carries,
    /// The pile that is being lifted from, and those on which a lift from it has fitted.
    source: PileId,
    reached: Slots,
    may_turn: bool,
}

impl LegalMoves {
    #[inline]
    pub fn new(state: State) -> LegalMoves {
        let is_won = state.is_won();
        let mut moves = LegalMoves {
            ids: state.plan.ids,
            carries: Carries::none(),
            source: PileId::STOCK,
            reached: Slots::NONE,
            may_turn: !is_won && state.check_turn().is_ok(),
        };
        if !is_won {
            state.list(state.plan.givers, state.plan.takers, &mut moves.carries);
        }
        moves
    }
}

impl Iterator for LegalMoves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        while self.carries.targets.is_empty() {
            if self.carries.begin_a_lift().is_none() {
                return core::mem::take(&mut self.may_turn).then_some(Move::TURN);
            }
            let source = self.ids[usize::from(self.carries.current.from) % MAX_PILES];
            if source != self.source {
                self.source = source;
                self.reached = Slots::NONE;
            }
        }
        let to = self.carries.targets.pop()?;
        let Lifted { count, is_a_draw, .. } = self.carries.current;
        if count == 0 {
            return Some(Move::pair(self.source, self.ids[to]));
        }
        let is_shortest = !self.reached.has(to) && !is_a_draw;
        self.reached.add_if(to, true);
        Some(Move::carry(self.source, count.into(), self.ids[to], is_shortest))
    }
}
