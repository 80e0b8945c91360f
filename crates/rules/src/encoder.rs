//! Moves and positions as numbers, for bots.

use alloc::{vec, vec::Vec};
use core::marker::PhantomData;

use crate::{Action, Card, Counter, PileId, Place, Position, Variant, routes::Routes};

/// Gives a variant's moves fixed numbers, and writes what a player sees as a list of numbers: the
/// two things that a learning program needs. Neither depends on a hidden card.
///
/// Only making one allocates, as long as the game's [`legal_moves`](Position::legal_moves)
/// and [`visit_piles`](Position::visit_piles) do not. That holds for all of ours.
///
/// ```
/// use patience::{Encoder, prelude::*, trusty_twelve::TrustyTwelve};
///
/// let variant = TrustyTwelve::SWEET_SIXTEEN;
/// let (encoder, mut position) = (Encoder::new(&variant), variant.deal(42));
/// let mut mask = vec![false; encoder.move_count()];
/// let mut observation = vec![0.0; encoder.observation_len()];
///
/// encoder.legal_mask(&position, &mut mask)?;
/// encoder.observe(&position, &mut observation)?;
/// assert_eq!(mask.iter().filter(|&&legal| legal).count(), position.legal_moves().count());
///
/// let chosen = mask.iter().position(|&legal| legal).expect("this deal has a move");
/// position.play(encoder.move_of(&position, chosen).expect("the mask allows it"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Move numbers
/// A move is numbered by the tap or drag that makes it. With `n` [`piles`](Encoder::piles), a tap
/// on pile `p` is `p`, and a drag of `count` cards is `n + ((count - 1) * n + from) * n + to`.
/// Most of those are never legal, and a [`compact`](Encoder::compact) encoder has far fewer.
///
/// # The observation
/// First come `n` numbers: how many cards lie face down in each pile, or are gone. Then come `n`
/// numbers for each card of each deck, in the order of [`Card::ALL`]. They are
/// all 0, except that under the pile where the card lies face up stands its depth: 1 for the top.
#[derive(Clone, Debug)]
pub struct Encoder<P> {
    piles: Vec<PileId>,
    /// Each pile's place in `piles`, by its [`key`].
    slots: Vec<Option<u16>>,
    longest_lift: usize,
    /// The compact numbers, if they are in use.
    routes: Option<Routes>,
    cards: usize,
    /// For each of the 52 cards, the rows of the observation that its copies have.
    rows: Vec<Vec<usize>>,
    /// The counters that the game has.
    counters: Vec<Counter>,
    /// The places where a card lies face up under a face-down one.
    buried_faces: Vec<Place>,
    position: PhantomData<fn(P)>,
}

/// A buffer that is given to an [`Encoder`] has the wrong length.
///
/// ```
/// # use patience::{Encoder, fourteens::Fourteens, prelude::*};
/// let (encoder, position) = (Encoder::new(&Fourteens::JUVENILE), Fourteens::JUVENILE.deal(1));
/// let error = encoder.legal_mask(&position, &mut []).unwrap_err();
/// assert_eq!(error.needed, encoder.move_count());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the buffer has {found} places, but {needed} are needed")]
#[non_exhaustive]
pub struct BufferError {
    /// Its length.
    pub found: usize,
    /// The length that it should have.
    pub needed: usize,
}

/// Checks a buffer's length, and fills it with zeros.
fn wipe<T: Copy + Default>(buffer: &mut [T], needed: usize) -> Result<(), BufferError> {
    if buffer.len() != needed {
        return Err(BufferError { found: buffer.len(), needed });
    }
    buffer.fill(T::default());
    Ok(())
}

/// A number for any pile, in the order that piles sort in.
#[inline]
fn key(pile: PileId) -> usize {
    (pile.kind as usize) << u8::BITS | usize::from(pile.index)
}

impl<P: Position> Encoder<P> {
    /// The encoder for the positions of one variant.
    pub fn new<V>(variant: &V) -> Encoder<P>
    where
        V: Variant<Position = P>,
        P: Position<Variant = V>,
    {
        let view = variant.deal(0).view();
        let mut piles: Vec<PileId> = view.piles.iter().map(|pile| pile.id).collect();
        piles.sort();
        let mut slots = vec![None; piles.last().map_or(0, |&last| key(last) + 1)];
        for (slot, &pile) in (0..).zip(&piles) {
            slots[key(pile)] = Some(slot);
        }
        let (mut pack, mut rows) = (variant.cards(), vec![Vec::new(); 52]);
        // One copy of each card in turn, until none is left: for whole decks, deck after deck.
        let mut row = 0;
        while !pack.is_empty() {
            for card in Card::ALL {
                if let Some(place) = pack.iter().position(|&copy| copy == card) {
                    pack.swap_remove(place);
                    rows[card.index()].push(row);
                    row += 1;
                }
            }
        }
        Encoder {
            piles,
            slots,
            longest_lift: variant.longest_lift(),
            routes: None,
            cards: row,
            rows,
            counters: Counter::ALL.into_iter().filter(|&it| view.count(it).is_some()).collect(),
            buried_faces: view.buried_faces.iter().map(|&(place, _)| place).collect(),
            position: PhantomData,
        }
    }

    /// An encoder with the same observation and far fewer move numbers: Klondike has 122 in place
    /// of 2,210.
    ///
    /// Taps come first, then drags by the pile that they leave and the pile that they reach. Piles
    /// that the rules never join get no number, and most others get one, which carries as many
    /// cards as fit. Where several lengths can fit at once, as into a space in FreeCell, the two
    /// piles have several numbers: the first is the shortest legal drag, the second the next
    /// shortest, and so on.
    ///
    /// ```
    /// # use patience::{Encoder, prelude::*, trusty_twelve::TrustyTwelve};
    /// let variant = TrustyTwelve::TRUSTY_TWELVE;
    /// let (encoder, position) = (Encoder::compact(&variant), variant.deal(42));
    /// assert_eq!(encoder.move_count(), 12 * 11);
    /// for mv in position.legal_moves() {
    ///     let number = encoder.number_of(&position, mv).expect("the move is legal");
    ///     assert_eq!(encoder.move_of(&position, number), Some(mv));
    /// }
    /// ```
    pub fn compact<V>(variant: &V) -> Encoder<P>
    where
        V: Variant<Position = P>,
        P: Position<Variant = V>,
    {
        let encoder = Encoder::new(variant);
        Encoder { routes: Some(Routes::new(variant, &encoder.piles)), ..encoder }
    }

    /// The piles, in the order that they are numbered here.
    pub fn piles(&self) -> &[PileId] {
        &self.piles
    }

    /// How many move numbers there are, and so the length of a mask.
    pub fn move_count(&self) -> usize {
        let piles = self.piles.len();
        self.routes.as_ref().map_or(piles + self.longest_lift * piles * piles, Routes::move_count)
    }

    /// The length of an observation.
    pub fn observation_len(&self) -> usize {
        (1 + self.cards) * self.piles.len() + self.counters.len()
    }

    /// The number of a move, if it is legal in this position.
    pub fn number_of(&self, position: &P, mv: P::Move) -> Option<usize> {
        let action = position.action_for(mv);
        let Some(routes) = &self.routes else {
            return self.full_number(action).filter(|_| position.move_for(action) == Ok(mv));
        };
        let route = self.route_of(action)?;
        let shorter = self.moves_by(position, route).position(|other| other == mv)?;
        routes.numbers(route).nth(shorter)
    }

    /// The move with this number, if it is legal in this position.
    pub fn move_of(&self, position: &P, number: usize) -> Option<P::Move> {
        if number >= self.move_count() {
            return None;
        }
        let Some(routes) = &self.routes else { return self.move_of_full_number(position, number) };
        let (route, shorter) = routes.find(number);
        self.moves_by(position, route).nth(shorter)
    }

    /// Sets `mask[number]` for each legal move, and clears the rest.
    ///
    /// # Errors
    /// If the mask is not [`move_count`](Encoder::move_count) long.
    pub fn legal_mask(&self, position: &P, mask: &mut [bool]) -> Result<(), BufferError> {
        wipe(mask, self.move_count())?;
        position.visit_actions(|action| {
            let number = match &self.routes {
                None => self.full_number(action),
                // The legal moves of a route have its first numbers, in whatever order they come.
                Some(routes) => self
                    .route_of(action)
                    .and_then(|route| routes.numbers(route).find(|&number| !mask[number])),
            };
            if let Some(number) = number {
                mask[number] = true;
            }
        });
        Ok(())
    }

    /// Writes what the player sees.
    ///
    /// # Errors
    /// If the buffer is not [`observation_len`](Encoder::observation_len) long.
    pub fn observe(&self, position: &P, observation: &mut [f32]) -> Result<(), BufferError> {
        wipe(observation, self.observation_len())?;
        let piles = self.piles.len();
        let (face_down_counts, rest) = observation.split_at_mut(piles);
        let (depths, counts) = rest.split_at_mut(self.cards * piles);
        for (count, &counter) in counts.iter_mut().zip(&self.counters) {
            *count = position.count(counter).unwrap_or(0) as f32;
        }
        let (mut copies_seen, mut in_play) = ([0; 52], 0);
        position.visit_piles(|id, face_down, cards| {
            let Some(pile) = self.slot(id) else { return };
            in_play += cards.len();
            face_down_counts[pile] = face_down as f32;
            let mut show = |index: usize| {
                let card = cards[index].index();
                let row = self.rows[card].get(copies_seen[card]);
                copies_seen[card] += 1;
                if let Some(depth) = row.and_then(|row| depths.get_mut(row * piles + pile)) {
                    *depth = (cards.len() - index) as f32;
                }
            };
            (face_down..cards.len()).rev().for_each(&mut show);
            let buried =
                self.buried_faces.iter().filter(|it| it.pile == id && it.index < face_down);
            buried.for_each(|place| show(place.index));
        });
        if let Some(discard) = self.slot(PileId::DISCARD) {
            face_down_counts[discard] += self.cards.saturating_sub(in_play) as f32;
        }
        Ok(())
    }

    fn slot(&self, pile: PileId) -> Option<usize> {
        self.slots.get(key(pile)).copied().flatten().map(usize::from)
    }

    /// The number of an action in an encoder that is not compact.
    fn full_number(&self, action: Action) -> Option<usize> {
        let piles = self.piles.len();
        match action {
            Action::Tap(pile) => self.slot(pile),
            Action::Drag { from, count, to } if (1..=self.longest_lift).contains(&count) => {
                Some(piles + ((count - 1) * piles + self.slot(from)?) * piles + self.slot(to)?)
            }
            Action::Drag { .. } => None,
        }
    }

    fn move_of_full_number(&self, position: &P, number: usize) -> Option<P::Move> {
        let piles = self.piles.len();
        let action = match number.checked_sub(piles) {
            None => Action::Tap(self.piles[number]),
            Some(drag) => Action::Drag {
                from: self.piles[drag / piles % piles],
                count: drag / piles / piles + 1,
                to: self.piles[drag % piles],
            },
        };
        // A pair can be dragged either way, but has one number.
        position.move_for(action).ok().filter(|&mv| position.action_for(mv) == action)
    }

    /// A route is known by the full number of its tap, or of its drag of one card.
    fn route_of(&self, action: Action) -> Option<usize> {
        self.full_number(match action {
            Action::Drag { from, to, .. } => Action::drag(from, to),
            Action::Tap(_) => action,
        })
    }

    /// The legal moves of a route, from the shortest.
    fn moves_by(&self, position: &P, route: usize) -> impl Iterator<Item = P::Move> {
        let piles = self.piles.len();
        let lengths = if route < piles { 1 } else { self.longest_lift };
        let full_numbers = (0..lengths).map(move |longer| route + longer * piles * piles);
        full_numbers.filter_map(|number| self.move_of_full_number(position, number))
    }
}
