//! Which card fits on which. This is the game's one rule.
//!
//! Cards that fit on the same cards form a *class*, and each class fits on at most one other, its
//! *host*. Following hosts gives ladders: one of 13 classes when any suit will do, two for
//! alternate colours, four for the same suit. Wrapping closes a ladder into a ring; with alternate
//! colours it joins both into one ring of 26. Classes are numbered up their ladders, so a set of
//! them is a `u64` and their hosts are a shift away.

use patience_rules::{Card, Color};

use crate::{Build, Direction, TrustyTwelve};

/// The most classes that a game has.
pub(crate) const CLASSES: usize = 52;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ladders {
    build: Build,
    direction: Direction,
    pub wraps: bool,
    /// How many classes each ladder has.
    pub length: u8,
    /// The lowest class of each ladder, as bits.
    feet: u64,
}

impl Ladders {
    #[inline]
    pub fn of(variant: TrustyTwelve) -> Ladders {
        let (build, wraps) = (variant.build(), variant.wraps());
        let (length, feet) = match (build, wraps) {
            (Build::AlternateColors, true) => (26, 1),
            _ => (13, 1 | 1 << 13 | 1 << 26 | 1 << 39),
        };
        Ladders { build, direction: variant.direction(), wraps, length, feet }
    }

    #[inline]
    pub fn class(self, card: Card) -> u8 {
        let rung = match self.direction {
            Direction::Down => card.rank().value() - 1,
            Direction::Up => 13 - card.rank().value(),
        };
        let ladder = match self.build {
            Build::AnySuit => 0,
            Build::AlternateColors => (rung + u8::from(card.color() == Color::Red)) % 2,
            Build::SameSuit => card.suit() as u8,
        };
        ladder * 13 + rung
    }

    /// The class that this one fits on.
    #[inline]
    pub fn host(self, class: u8) -> Option<u8> {
        if (self.feet << (self.length - 1)) >> class & 1 == 0 {
            Some(class + 1)
        } else {
            self.wraps.then(|| class + 1 - self.length)
        }
    }

    /// The classes that fit on any of these.
    #[inline]
    pub fn guests(self, hosts: u64) -> u64 {
        let round = if self.wraps { (hosts & self.feet) << (self.length - 1) } else { 0 };
        ((hosts & !self.feet) >> 1) + round
    }

    pub fn fits(self, card: Card, under: Card) -> bool {
        self.host(self.class(card)) == Some(self.class(under))
    }
}
