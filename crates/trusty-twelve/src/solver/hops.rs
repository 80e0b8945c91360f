//! Turns a draw that was chosen up to hops into real moves.

use alloc::vec::Vec;
use core::{cmp::Reverse, iter};

use arrayvec::ArrayVec;
use patience_rules::{Card, PileId, Position};

use super::{
    classes::{Classes, Word},
    cut::Cut,
};
use crate::{
    Shift, TrustyTwelvePosition,
    ladder::{self, CLASSES, Ladders, NO_CLASS},
    variant::MAX_PILES,
};

/// A draw, and which piles it should trap.
#[derive(Clone, Debug)]
pub(super) struct Draw {
    class: u8,
    /// For each pile to trap under the host, how far beyond that its base is, from the furthest.
    distances: ArrayVec<u8, 8>,
}

impl Draw {
    pub fn new<W: Word>(classes: &Classes<W>, class: W, cut: Option<&Cut<W>>) -> Draw {
        let mut distances: ArrayVec<u8, 8> =
            cut.into_iter().flat_map(|cut| cut.distances(classes)).collect();
        distances.sort_unstable_by_key(|&distance| Reverse(distance));
        Draw { class: classes.number(class), distances }
    }

    /// Plays the hops that prepare the draw, then the draw, and adds them to a line.
    pub fn play(&self, position: &mut TrustyTwelvePosition, line: &mut Vec<Shift>) {
        let stock = position.stock_len();
        while position.stock_len() == stock {
            let shift =
                Piles::new(position).next_move(self).filter(|&shift| position.play(shift).is_ok());
            line.push(shift.expect("hops can reach any state of the same blocks"));
        }
    }
}

struct Piles<'a> {
    position: &'a TrustyTwelvePosition,
    ladders: &'static Ladders,
    /// The classes on top, as bits.
    tops: u64,
}

impl<'a> Piles<'a> {
    fn new(position: &'a TrustyTwelvePosition) -> Piles<'a> {
        let ladders = Ladders::of(position.variant());
        let tops =
            position.piles().fold(0, |tops, pile| tops | 1 << ladders.class(pile[pile.len() - 1]));
        Piles { position, ladders, tops }
    }

    fn all(&self) -> impl Iterator<Item = (u8, &'a [Card])> + use<'a> {
        (0..).zip(self.position.piles())
    }

    fn can_move(&self, card: Card) -> bool {
        self.tops >> self.ladders.host(self.ladders.class(card)) & 1 == 1
    }

    /// The next hop towards a draw, or the draw itself.
    ///
    /// It depends on the position and the draw alone, and each hop lessens, in this order: the most
    /// cards that a pile lacks; how many piles lack so many; the cards over the one that is wanted.
    /// So it ends however often it is asked anew.
    fn next_move(&self, draw: &Draw) -> Option<Shift> {
        let needs = self.needs(draw);
        let lack = |pile: u8, height: usize| i32::from(needs[usize::from(pile)]) - height as i32;
        // Of several piles that a card fits on, one that lacks cards; or else one that is tall.
        let place = |from: PileId, card: Card| {
            let fitting = self
                .all()
                .filter(|&(pile, _)| self.ladders.fits(card, self.position.table.piles.top(pile)));
            let (to, _) = fitting
                .max_by_key(|&(pile, cards)| (lack(pile, cards.len()).max(0), cards.len()))?;
            Some(Shift { from, to })
        };
        let peel = |pile: u8| place(PileId::tableau(pile), self.position.table.piles.top(pile));

        let (short, cards) = self.all().max_by_key(|&(pile, cards)| lack(pile, cards.len()))?;
        let most = lack(short, cards.len());
        if most > 0 {
            let onto = self.position.table.piles.top(short);
            let giver = |(pile, cards): (u8, &[Card])| {
                let mut movable = cards[1..].iter().rev().take_while(|&&card| self.can_move(card));
                let over = movable.position(|&card| self.ladders.fits(card, onto))?;
                (lack(pile, cards.len() - over - 1) < most).then_some((over, pile))
            };
            return peel(self.all().filter_map(giver).min()?.1);
        }
        let is_drawn = |card: &Card| self.ladders.class(*card) == draw.class;
        if let Some(card) = self.position.open_card().filter(is_drawn) {
            return place(PileId::STOCK, card);
        }
        let free = self.all().filter(|&(pile, cards)| {
            needs[usize::from(pile)] == 0
                && is_drawn(&cards[0])
                && cards.iter().all(|&card| self.can_move(card))
        });
        peel(free.min_by_key(|(_, cards)| cards.len())?.0)
    }

    /// How many cards each pile must hold to be trapped as the draw wants, or 0.
    fn needs(&self, draw: &Draw) -> [u8; MAX_PILES] {
        let (ladders, mut needs) = (self.ladders, [0; MAX_PILES]);
        let (gap, variant) = (ladders.host(draw.class), self.position.variant());
        if gap == NO_CLASS || draw.distances.is_empty() {
            return needs;
        }
        // How far each top of the block is beyond the gap.
        let length = i32::from(ladder::length(variant.build(), variant.wraps()));
        let mut places = [None; CLASSES];
        let above = iter::successors(Some(gap), |&class| Some(ladders.host(class)));
        let below = iter::successors(Some(gap), |&class| Some(ladders.guest(class)));
        let on_top = |&(_, class): &(i32, u8)| self.tops >> class & 1 == 1;
        let under = (0..length).map(|steps| -steps).zip(below).take_while(on_top);
        let is_ring = variant.wraps()
            && under.clone().count()
                == usize::from(ladder::length(variant.build(), variant.wraps()));
        for (place, class) in under.chain((0..length).zip(above).take_while(on_top)) {
            places[usize::from(class)] = Some(place);
        }
        for &distance in &draw.distances {
            let has_base = |&(pile, cards): &(u8, &[Card])| {
                let top = places[usize::from(ladders.class(self.position.table.piles.top(pile)))];
                let off = top.map(|top| top + cards.len() as i32 - 1 - i32::from(distance));
                needs[usize::from(pile)] == 0
                    && off.is_some_and(|off| off == 0 || (is_ring && off % length == 0))
            };
            if let Some((pile, _)) =
                self.all().filter(has_base).max_by_key(|(_, cards)| cards.len())
            {
                needs[usize::from(pile)] = distance + 1;
            }
        }
        needs
    }
}
