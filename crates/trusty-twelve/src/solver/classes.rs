//! Multisets of classes, each in one machine word.
//!
//! A class has one bit for each of its cards, and a count of `n` sets the lowest `n` of them. So
//! one deck fits a `u64` and two fit a `u128`. A single class, and a plain set of classes, use
//! only each class's lowest bit.

use core::{fmt::Debug, hash::Hash, iter};

use num_traits::PrimInt;
use patience_rules::{Card, Variant};

use crate::{
    Build, TrustyTwelve,
    ladder::{self, Ladders},
};

pub(super) trait Word: PrimInt + Debug + Default + Hash {
    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_zero()
    }

    /// Adds one of a class.
    #[inline]
    fn plus(self, class: Self) -> Self {
        self | (self + class)
    }

    /// The highest class of a set that is not empty.
    #[inline]
    fn highest(self) -> Self {
        Self::one() << (size_of::<Self>() * 8 - 1 - self.leading_zeros() as usize)
    }

    /// The classes of a set, from the highest.
    #[inline]
    fn each(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let class = (!self.is_zero()).then(|| self.highest())?;
            self = self ^ class;
            Some(class)
        })
    }
}

impl Word for u64 {}
impl Word for u128 {}

/// Gives a search its [`Classes`]. Where that is a constant, the compiler folds every shift and mask.
pub(super) trait Rules<W>: Copy + Fn() -> Classes<W> {}

impl<W, F: Copy + Fn() -> Classes<W>> Rules<W> for F {}

/// A variant's rules, as operations on words.
#[derive(Clone, Copy, Debug)]
pub(super) struct Classes<W> {
    pub ladders: &'static Ladders,
    pub wraps: bool,
    pub length: u8,
    /// The cards of each class.
    pub copies: usize,
    /// A class with all its cards.
    full: W,
    /// Each class's second bit, if it has one.
    seconds: W,
    /// The classes whose host is the next class up; and the highest of each ladder, whose host
    /// in a ring is `span` bits down.
    climbing: W,
    heads: W,
    span: usize,
    /// Everything if the stock is open, or else nothing.
    open: W,
}

impl<W: Word> Classes<W> {
    #[inline(always)]
    pub fn of(variant: TrustyTwelve) -> Classes<W> {
        let ladders = Ladders::of(variant);
        let (wraps, rungs) = (variant.wraps(), ladder::length(variant.build(), variant.wraps()));
        let suits = match variant.build() {
            Build::AnySuit => 4,
            Build::AlternateColors => 2,
            Build::SameSuit => 1,
        };
        let copies = suits * usize::from(variant.decks());
        let ones = |bits: usize| (W::one() << bits) - W::one();
        let (all, length) = (ones(52 * usize::from(variant.decks())), usize::from(rungs));
        let (firsts, span) = (all / ones(copies), copies * (length - 1));
        let heads = (all / ones(copies * length)) << span;
        let only_if = |wanted: bool, word: W| if wanted { word } else { W::zero() };
        Classes {
            ladders,
            wraps,
            length: rungs,
            copies,
            full: ones(copies),
            seconds: only_if(copies > 1, firsts << 1),
            climbing: firsts ^ heads,
            heads,
            span,
            open: only_if(variant.has_open_stock(), all),
        }
    }

    #[inline]
    pub fn class(&self, card: Card) -> W {
        W::one() << (usize::from(self.ladders.class(card)) * self.copies)
    }

    /// A class as [`Ladders`] numbers it.
    pub fn number(&self, class: W) -> u8 {
        (class.trailing_zeros() as usize / self.copies) as u8
    }

    /// The hosts of a set of classes.
    #[inline]
    pub fn hosts(&self, classes: W) -> W {
        let round = if self.wraps { (classes & self.heads) >> self.span } else { W::zero() };
        (classes & self.climbing) << self.copies | round
    }

    /// The classes that fit on any of a multiset.
    #[inline]
    pub fn guests(&self, hosts: W) -> W {
        let round = if self.wraps { (hosts << self.span) & self.heads } else { W::zero() };
        (hosts >> self.copies) & self.climbing | round
    }

    /// The next stock card's class if it may be played, or else nothing.
    #[inline]
    pub fn open(&self, next: W) -> W {
        next & self.open
    }

    /// The classes that a multiset has two or more of.
    #[inline]
    pub fn several(&self, multiset: W) -> W {
        (multiset & self.seconds) >> 1
    }

    /// The part of a multiset that is of one class.
    #[inline]
    pub fn only(&self, multiset: W, class: W) -> W {
        multiset & (class * self.full)
    }

    #[inline]
    pub fn count(&self, multiset: W, class: W) -> u8 {
        ((self.only(multiset, class) + class).trailing_zeros() - class.trailing_zeros()) as u8
    }

    /// Takes away one of a class, which must be there.
    #[inline]
    pub fn minus(&self, multiset: W, class: W) -> W {
        multiset ^ (self.only(multiset, class) + class) >> 1
    }
}
