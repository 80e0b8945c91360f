//! Sets and multisets of classes, each in one machine word.
//!
//! A class has one bit for each of its cards, so one deck fits a `u64` and two fit a `u128`.

use core::{
    fmt::Debug,
    hash::Hash,
    iter,
    ops::{BitAnd, BitOr, Sub},
};

use num_traits::PrimInt;

/// A word with a bit for each card of the pack, and at least eight to spare.
pub(super) trait Word: PrimInt + Debug + Default + Hash {
    const BITS: usize = size_of::<Self>() * 8;
}

impl Word for u64 {}
impl Word for u128 {}

/// A set of classes, each as its lowest bit. `|`, `&` and `-` are union, meet and difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Set<W>(pub W);

/// A set of one class.
pub(super) type Class<W> = Set<W>;

/// So many cards of each class: a count of `n` sets the lowest `n` of the class's bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Counts<W>(pub W);

impl<W: Word> Set<W> {
    #[inline]
    pub fn none() -> Set<W> {
        Set(W::zero())
    }

    /// The class with this [`place`](Set::place).
    #[inline]
    pub fn at(place: usize) -> Class<W> {
        Set(W::one() << place)
    }

    /// The number of a single class's bit.
    #[inline]
    pub fn place(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_zero()
    }

    #[inline]
    pub fn meets(self, other: Set<W>) -> bool {
        !(self & other).is_empty()
    }

    /// The highest class of a set that is not empty.
    #[inline]
    pub fn highest(self) -> Class<W> {
        Set::at(W::BITS - 1 - self.0.leading_zeros() as usize)
    }

    /// The classes, from the highest.
    #[inline]
    pub fn each(mut self) -> impl Iterator<Item = Class<W>> {
        iter::from_fn(move || {
            let class = (!self.is_empty()).then(|| self.highest())?;
            self.0 = self.0 ^ class.0;
            Some(class)
        })
    }
}

impl<W: Word> BitOr for Set<W> {
    type Output = Set<W>;

    #[inline]
    fn bitor(self, other: Set<W>) -> Set<W> {
        Set(self.0 | other.0)
    }
}

impl<W: Word> BitAnd for Set<W> {
    type Output = Set<W>;

    #[inline]
    fn bitand(self, other: Set<W>) -> Set<W> {
        Set(self.0 & other.0)
    }
}

impl<W: Word> Sub for Set<W> {
    type Output = Set<W>;

    #[inline]
    fn sub(self, other: Set<W>) -> Set<W> {
        Set(self.0 & !other.0)
    }
}

impl<W: Word> Counts<W> {
    /// Whether there is a card of this class.
    #[inline]
    pub fn has(self, class: Class<W>) -> bool {
        !(self.0 & class.0).is_zero()
    }

    /// With one more card of a class. Taking one away needs the
    /// [`Building`](super::building::Building), which knows how many bits a class has.
    #[inline]
    pub fn plus(self, class: Class<W>) -> Counts<W> {
        Counts(self.0 | (self.0 + class.0))
    }
}
