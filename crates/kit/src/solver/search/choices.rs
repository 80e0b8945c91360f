//! The steps of the search. A *choice* is a move that is worth trying, with the turns of the stock
//! before it and the safe moves after it.

use alloc::vec::Vec;

use patience_rules::PileKind;

use crate::{
    engine::{
        State,
        board::Board,
        legality::Legal,
        notation::Move,
        play::{Event, Hand},
        safe::Progress,
        slots::Slots,
        turning::Talon,
    },
    model::card_set::CardSet,
    solver::pruning::{Pruning, RoundStock, twins},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub turns: u8,
    pub legal: Legal,
    /// Whether the card that the move uncovers then goes home.
    pub then_home: bool,
}

/// How far the foundations have got, and which cards are safe to put there.
#[derive(Clone, Copy)]
pub(crate) struct Home {
    pub progress: Progress,
    pub safe: CardSet,
}

/// What making a choice did.
#[derive(Clone, Copy)]
pub(crate) struct Made {
    pub changed: Slots,
    /// How many moves it took, turns included.
    pub moves: usize,
    /// The foundations after it.
    pub home: Home,
}

impl Pruning<'_> {
    #[inline]
    pub fn home(&self, board: &Board) -> Home {
        let progress = match self.is_ordinary || self.safety.is_some() {
            true => self.state(board).progress(),
            false => Progress { home: CardSet::NONE, next: CardSet::NONE },
        };
        let safe = self.safety.as_ref().map_or(CardSet::NONE, |safety| safety.safe_cards(progress));
        Home { progress, safe }
    }

    /// Lists the choices. If the position can be won, one of them keeps it so and is a step on the way.
    pub fn list(&self, board: &Board, home: Home, choices: &mut Vec<Choice>) {
        let (plan, state) = (self.plan, self.state(board));
        choices.clear();
        let mut sieve = Sieve::new(self, state, home);
        let mut sources = plan.givers;
        if let Some(safety) = &self.safety {
            let stays = |&slot: &usize| {
                board.top(slot).is_some_and(|top| safety.is_safe(top, home.progress))
            };
            let foundations = plan.of_kind(PileKind::Foundation).and(sources).into_iter();
            sources = sources.without(foundations.filter(stays).collect());
        }
        for legal in state.carries(sources, plan.takers.without(sieve.spare_spaces)) {
            choices.extend(sieve.sift(0, state, legal));
        }
        match self.talon {
            Some(talon) => talon.visit_moves(state, state.wanted(), |turns, turned, legal| {
                choices.extend(sieve.sift(turns, turned, legal))
            }),
            None => {
                let tap = state.check_turn().ok();
                choices.extend(tap.map(|legal| Choice { turns: 0, legal, then_home: false }));
            }
        }
    }

    /// Makes a choice, given the foundations before it. Each move is shown to `note` before it is
    /// made, with the number of turns that have led up to it.
    #[inline]
    pub fn make(
        &self,
        board: &mut Board,
        home: Home,
        choice: Choice,
        note: &mut impl FnMut(usize, State, Legal),
    ) -> Made {
        let mut made = Made { changed: Slots::NONE, moves: 0, home };
        self.play(board, choice.turns.into(), choice.legal, &mut made, note);
        if let Some((from, ..)) = choice.legal.as_carry().filter(|_| choice.then_home)
            && let Some(legal) = self.state(board).move_home(from)
        {
            self.play(board, 0, legal, &mut made, note);
        }
        self.play_safe_moves(board, &mut made, note);
        made
    }

    /// Plays the safe moves of a first position.
    pub fn settle(&self, board: &mut Board, note: &mut impl FnMut(usize, State, Legal)) -> Made {
        let changed = self.plan.slots().collect();
        let mut made = Made { changed, moves: 0, home: self.home(board) };
        self.play_safe_moves(board, &mut made, note);
        made
    }

    #[inline]
    fn play(
        &self,
        board: &mut Board,
        turns: usize,
        legal: Legal,
        made: &mut Made,
        note: &mut impl FnMut(usize, State, Legal),
    ) {
        let mut changed = Slots::NONE;
        if let Some(talon) = self.talon.filter(|_| turns > 0) {
            talon.turn(self.plan, board, turns);
            changed = talon.piles();
        }
        note(turns, self.state(board), legal);
        let watch = |_: State, event| match event {
            Event::Carry { from, to, .. } | Event::Draw { from, to, .. } => {
                changed = changed.or(Slots::only(from)).or(Slots::only(to))
            }
            Event::TurnedUp(slot) => changed.add_if(slot, true),
            Event::Used(_) => {}
        };
        Hand { plan: self.plan, board, watch }.play(legal);
        if !changed.and(self.plan.of_kind(PileKind::Foundation)).is_empty() {
            made.home = self.home(board);
        }
        made.changed = made.changed.or(changed);
        made.moves += turns + 1;
    }

    #[inline]
    fn play_safe_moves(
        &self,
        board: &mut Board,
        made: &mut Made,
        note: &mut impl FnMut(usize, State, Legal),
    ) {
        while let Some(legal) = self.loners.as_ref().and_then(|it| it.discard(self.state(board))) {
            self.play(board, 0, legal, made, note);
        }
        let Some(safety) = &self.safety else { return };
        // Until a foundation changes, the piles that have not changed have no safe card.
        while made.home.safe != CardSet::NONE {
            let is_news = !made.changed.and(self.plan.of_kind(PileKind::Foundation)).is_empty();
            let (state, safe) = (self.state(board), made.home.safe);
            let mut found = safety
                .safe_move(&state, safe, if is_news { self.plan.givers } else { made.changed })
                .map(|legal| (0, legal));
            let turns_are_free = self.round_stock != RoundStock::Never;
            if let Some(talon) = self.talon.filter(Talon::is_open)
                && is_news
                && turns_are_free
                && found.is_none()
            {
                talon.visit_moves(state, safe, |turns, turned, _| {
                    let legal = || safety.safe_move(&turned, safe, Slots::only(talon.waste));
                    found = found.or_else(|| Some((turns, legal()?)));
                });
            }
            let Some((turns, legal)) = found else { return };
            self.play(board, turns, legal, made, note);
        }
    }
}

/// A `note` that writes the moves down.
pub(crate) fn writing(line: &mut Vec<Move>) -> impl FnMut(usize, State, Legal) {
    |turns, state, legal| {
        line.extend(core::iter::repeat_n(Move::TURN, turns));
        line.push(state.written(legal));
    }
}

/// A `note` that does nothing.
pub(crate) fn unnoted(_: usize, _: State, _: Legal) {}

/// Tells which moves of one position are worth trying.
struct Sieve<'a> {
    pruning: &'a Pruning<'a>,
    start: State<'a>,
    next: CardSet,
    /// The spaces that have another like them further left.
    spare_spaces: Slots,
    idle_piles: Slots,
    /// The idle cards that are worth fetching, once that has been asked.
    wanted: Option<CardSet>,
    /// The turns, pile and count of the last lift that went onto a twin.
    on_a_twin: Option<(usize, usize, usize)>,
}

impl<'a> Sieve<'a> {
    #[inline]
    fn new(pruning: &'a Pruning<'a>, start: State<'a>, home: Home) -> Sieve<'a> {
        let spaces = start.board.spaces(pruning.plan.takers);
        let firsts = pruning.classes.iter().filter_map(|class| class.piles.and(spaces).first());
        let mut next = home.progress.next;
        if pruning.plan.rules.decks > 1 {
            // There a card may suit one foundation before it is next for both.
            let foundations = pruning.plan.of_kind(PileKind::Foundation).into_iter();
            next = foundations
                .fold(next, |next, it| next.or(pruning.plan.candidates(it, start.board.top(it))));
        }
        Sieve {
            pruning,
            start,
            next,
            spare_spaces: spaces.without(firsts.collect()),
            idle_piles: pruning.idle.as_ref().map_or(Slots::NONE, |idle| idle.piles(start)),
            wanted: None,
            on_a_twin: None,
        }
    }

    /// The choice of a move after so many turns, unless another does as well.
    #[inline]
    fn sift(&mut self, turns: usize, state: State, legal: Legal) -> Option<Choice> {
        let mut choice = Choice { turns: turns as u8, legal, then_home: false };
        let Some((from, count, to)) = legal.as_carry() else { return Some(choice) };
        let (pruning, State { plan, board }) = (self.pruning, state);
        if board.height(to) == 0 {
            // One space is as good as another, and a whole pile is as good where it is.
            let are_alike =
                || pruning.classes.iter().any(|it| it.piles.has(from) && it.piles.has(to));
            let is_whole = count == board.height(from) && !plan.refilled.has(from);
            if self.spare_spaces.has(to) || (is_whole && are_alike()) {
                return None;
            }
        } else if pruning.twins.has(to) {
            if self.on_a_twin.replace((turns, from, count)) == Some((turns, from, count)) {
                return None;
            }
            if let Some(twin) =
                twins::uncovered(state, from, count, to).filter(|_| pruning.twins.has(from))
            {
                choice.then_home = true;
                return self.next.contains(twin).then_some(choice);
            }
        }
        let goes_home = state.id(to).kind == PileKind::Foundation;
        if let Some(idle) =
            pruning.idle.as_ref().filter(|_| self.idle_piles.has(from) && !goes_home)
        {
            let wanted = *self.wanted.get_or_insert_with(|| idle.wanted(self.start, self.next));
            return wanted.contains(board.lowest_of(from, count)).then_some(choice);
        }
        Some(choice)
    }
}
