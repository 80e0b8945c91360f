//! A simpler game that can be won whenever the real one can, and is far quicker to decide.
//!
//! It forgets which base lies under which top. A draw needs only a base and a top of its class, or
//! the open card, and a top of its host. Piles that are trapped already stay out of the game until
//! every gap between them and their bases has had a card, but no pile is trapped anew.

use arrayvec::ArrayVec;
use patience_solver::{Exhausted, Meter, internal::Memo};

use super::{
    blocks::Blocks,
    classes::{Rules, Word},
    stock::Stock,
};

/// Tops, bases, and then packed: the size of the stock, and the bases that have yet to join.
pub(super) type Key<W> = (W, W, u128);

/// How many waiting bases a key can hold. Any more join at once, which only relaxes further.
const WAITING: usize = 7;

/// A trapped base that joins the game later.
#[derive(Clone, Copy)]
struct Waiting<W> {
    /// The size of the stock when it joins.
    joins: u8,
    base: W,
    /// Its class and those of all that join after it, as a set; and the same with times, for keys.
    all: W,
    key: u128,
}

pub(super) struct Relaxed<'a, 'b, W, R> {
    pub rules: R,
    pub stock: &'a Stock<W>,
    pub known: &'a mut Memo<Key<W>, bool>,
    pub meter: &'a mut Meter<'b>,
}

impl<W: Word, R: Rules<W>> Relaxed<'_, '_, W, R> {
    /// Whether the simpler game can be won from these blocks, with so many cards `left` in stock.
    pub fn wins(&mut self, blocks: &Blocks<W>, left: usize) -> Result<bool, Exhausted> {
        let (classes, mut bases) = (&(self.rules)(), blocks.free);
        // From the last to join to the first, after an entry that stands for the win.
        let mut waiting = ArrayVec::<Waiting<W>, { WAITING + 1 }>::new();
        waiting.push(Waiting { joins: 0, base: W::zero(), all: W::zero(), key: 0 });
        for (gap, distance) in blocks.trapped.iter::<W>() {
            let (mut base, mut joins) = (gap, self.stock.left_after(gap, left));
            for _ in 0..distance {
                base = classes.hosts(base);
                if !blocks.tops.meets(base) {
                    joins = joins.min(self.stock.left_after(base, left));
                }
            }
            if waiting.len() > WAITING {
                bases = bases.plus(base);
            } else if joins > 0 && !classes.hosts(base).is_zero() {
                let mut place = waiting.len();
                waiting.push(waiting[0]);
                while waiting[place - 1].joins > joins {
                    waiting[place] = waiting[place - 1];
                    place -= 1;
                }
                waiting[place] = Waiting { joins, base, ..waiting[0] };
            }
        }
        let (mut all, mut key) = (W::zero(), 0);
        for entry in &mut waiting[1..] {
            all = all | entry.base;
            key = key << 16
                | u128::from(entry.joins) << 16
                | u128::from(entry.base.trailing_zeros()) << 8;
            (entry.all, entry.key) = (all, key);
        }
        self.search(blocks.tops, bases, left, &waiting, W::zero())
    }

    /// `asleep` holds draws that are known to lose unless their host is drawn first.
    fn search(
        &mut self,
        mut tops: W,
        mut bases: W,
        mut left: usize,
        mut waiting: &[Waiting<W>],
        mut asleep: W,
    ) -> Result<bool, Exhausted> {
        self.meter.spend()?;
        let classes = &(self.rules)();
        while let [later @ .., first] = waiting {
            while left > first.joins.into() {
                let (next, hostless) = self.stock.next(left);
                let hosted = classes.guests(tops);
                let draws = hosted & (bases & tops | classes.open(next)) & !asleep;
                if draws.is_zero() {
                    return Ok(false);
                }
                // A draw can hinder only draws of its host, by covering the host's last top. It does
                // not if a top of the host stays or comes at once; if there is no such base; or if
                // that base could not be drawn before another top comes. Then any win can make this
                // draw first, and stay a card ahead until it would have made it.
                let spare =
                    classes.several(tops) | next | !(bases | first.all) | hostless & !hosted;
                let harmless = draws & classes.guests(spare);
                let after = |class| {
                    (
                        classes.minus(tops, classes.hosts(class)).plus(next),
                        classes.minus(bases.plus(next), class),
                    )
                };
                let class = if harmless.is_zero() { draws } else { harmless }.highest();
                if harmless.is_zero() && class != draws {
                    let key = (tops, bases, first.key | left as u128);
                    if let Some(won) = self.known.get(&key) {
                        return Ok(won);
                    }
                    let (mut untried, mut won) = (draws.each(), false);
                    while !won && let Some(class) = untried.next() {
                        let ((tops, bases), still) =
                            (after(class), asleep & !classes.guests(class));
                        won = self.search(tops, bases, left - 1, waiting, still)?;
                        asleep = asleep | class;
                    }
                    self.known.insert(key, won);
                    return Ok(won);
                }
                (tops, bases) = after(class);
                asleep = asleep & !classes.guests(class);
                left -= 1;
            }
            (bases, waiting) = (bases.plus(first.base), later);
        }
        Ok(true)
    }
}
