//! One depth-first attempt at a board.

use alloc::vec::Vec;

use patience_rules::internal::bits;
use patience_solver::{Exhausted, Meter, internal::Memo};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::board::Board;
use crate::{Pair, variant::MAX_PILES};

/// For each pile and height, how much it matters to take that card soon.
pub(super) struct Urgency([[u16; 16]; MAX_PILES]);

impl Urgency {
    /// Tall piles first, which wins most deals with hardly a step back.
    pub const BY_HEIGHT: Urgency = {
        let (mut pile, mut height) = ([0; 16], 0);
        while height < 16 {
            pile[height] = (4 * height * height) as u16;
            height += 1;
        }
        Urgency([pile; MAX_PILES])
    };

    /// The same with noise, so that a new attempt goes another way.
    pub fn shaken(seed: u64) -> Urgency {
        let (mut urgency, mut rng) = (Urgency::BY_HEIGHT, Xoshiro256PlusPlus::seed_from_u64(seed));
        for half in urgency.0.as_flattened_mut().chunks_exact_mut(8) {
            for (card, noise) in half.iter_mut().zip(rng.next_u64().to_le_bytes()) {
                *card += u16::from(noise / 4);
            }
        }
        urgency
    }
}

pub(super) struct Search<'a, 'b> {
    pub board: Board,
    pub urgency: &'a Urgency,
    pub dead: &'a mut Memo<u128, (), 16>,
    /// The pairs taken so far.
    pub line: &'a mut Vec<Pair>,
    pub meter: &'a mut Meter<'b>,
    /// The count of nodes at which this attempt gives up.
    pub deadline: u64,
}

const fn lowest(piles: u32) -> u32 {
    piles & piles.wrapping_neg()
}

impl Search<'_, '_> {
    /// Whether the board can be cleared. If so, `line` takes it down to lone cards.
    ///
    /// Two lone cards uncover nothing, so their pair can wait until the end of any win. Every
    /// pair that is tried therefore has a card from a tall pile.
    pub fn wins(&mut self) -> Result<bool, Exhausted> {
        if self.board.tall == 0 {
            return Ok(true);
        }
        if self.meter.spent() >= self.deadline {
            return Err(Exhausted);
        }
        self.meter.spend()?;
        let (movers, narrow) = self.movers();
        if movers == 0 {
            return Ok(false);
        }
        let pile = self.most_urgent(if narrow == 0 { movers } else { narrow });
        let first = [pile, self.most_urgent(self.partners(pile))];
        if self.wins_with(first)? || self.wins_without(first, movers)? {
            return Ok(true);
        }
        self.dead.insert(self.board.key, ());
        Ok(false)
    }

    /// The tall piles whose top has a partner; and of them, those with no partner still buried.
    #[inline(always)]
    fn movers(&self) -> (u32, u32) {
        let Board { tops, buried, tall, .. } = &self.board;
        let (mut movers, mut narrow) = (0, 0);
        for rank in 1..=13 {
            if self.board.has_partner(rank) {
                movers |= tops[rank];
                narrow |= if buried[self.board.partner(rank)] == 0 { tops[rank] } else { 0 };
            }
        }
        (movers & tall, narrow & tall)
    }

    /// The piles worth pairing with this one's top.
    ///
    /// Taking a card from a tall pile is never worse than taking a lone card of the same rank: the
    /// same ranks are left, and the one left over covers nothing. Lone cards are all alike.
    #[inline(always)]
    fn partners(&self, pile: usize) -> u32 {
        let board = &self.board;
        let partners = board.tops[board.partner(board.top(pile)) % 16] & !(1 << pile);
        if partners & board.tall == 0 { lowest(partners) } else { partners & board.tall }
    }

    #[inline(always)]
    fn most_urgent(&self, piles: u32) -> usize {
        let rate = |pile: usize| {
            usize::from(self.urgency.0[pile % MAX_PILES][self.board.height(pile)]) * MAX_PILES
                + pile
        };
        bits(piles).fold(0, |best, pile| best.max(rate(pile.into()))) % MAX_PILES
    }

    #[inline(always)]
    fn wins_with(&mut self, piles: [usize; 2]) -> Result<bool, Exhausted> {
        let kind = self.board.kind(self.board.top(piles[0]));
        self.board.take(piles, kind);
        self.line.push(Pair::of(piles[0] as u8, piles[1] as u8));
        if !self.board.is_crowded(kind) && !self.dead.contains(&self.board.key) && self.wins()? {
            return Ok(true);
        }
        self.line.pop();
        self.board.put_back(piles, kind);
        Ok(false)
    }

    /// Tries the other pairs that matter, once the first has failed.
    fn wins_without(&mut self, first: [usize; 2], movers: u32) -> Result<bool, Exhausted> {
        // If a kind is wholly uncovered, any win can take all its pairs first, in any pairing.
        if first.iter().all(|&pile| self.board.buried[self.board.top(pile)] == 0) {
            return Ok(false);
        }
        let (mut piles, mut done) = (self.knot(first[0]) & movers, 0);
        while piles != 0 {
            let pile = self.most_urgent(piles);
            let mut partners = self.partners(pile) & !done;
            while partners != 0 {
                let other = self.most_urgent(partners);
                if first != [pile, other]
                    && first != [other, pile]
                    && self.wins_with([pile, other])?
                {
                    return Ok(true);
                }
                partners ^= 1 << other;
            }
            piles ^= 1 << pile;
            done |= 1 << pile;
        }
        Ok(false)
    }

    /// A small set of tall piles that holds every buried partner of its own tops.
    ///
    /// Only pairs with a top from such a set need to be tried. In any win, look at the first pair
    /// that touches the set. Its other card is not one that is buried now, since that would lie in
    /// the set, under a top not yet taken. So both its cards are tops now, and it can go first.
    fn knot(&self, start: usize) -> u32 {
        let needs = |pile: u32| {
            self.board.buried
                [self.board.partner(self.board.top(pile.trailing_zeros() as usize)) % 16]
        };
        // Each of `spanning` leads to the whole knot, so a smaller one must start elsewhere.
        let (mut knot, mut spanning) = (1 << start, 0);
        while knot != spanning {
            let seed = lowest(knot & !spanning);
            let (mut reached, mut done) = (seed, 0);
            while reached != done && reached & spanning == 0 {
                let pile = lowest(reached & !done);
                (reached, done) = (reached | needs(pile), done | pile);
            }
            (knot, spanning) =
                if reached & spanning == 0 { (reached, seed) } else { (knot, spanning | seed) };
        }
        knot
    }
}
