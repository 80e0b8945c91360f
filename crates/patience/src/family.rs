//! The private enum behind every `Any` type.

/// A value of one family or the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family<F, T> {
    Fourteens(F),
    TrustyTwelve(T),
}

/// Evaluates the same code for either family.
macro_rules! either {
    ($value:expr, $inner:pat => $body:expr) => {
        match $value {
            Family::Fourteens($inner) => $body,
            Family::TrustyTwelve($inner) => $body,
        }
    };
}
pub(crate) use either;

/// Makes an `Any` type from a value of either family and back, and prints it as that value does.
macro_rules! wraps {
    ($any:ident, $fourteens:ty, $trusty_twelve:ty) => {
        impl From<$fourteens> for $any {
            #[inline]
            fn from(value: $fourteens) -> $any {
                $any(Family::Fourteens(value))
            }
        }

        impl From<$trusty_twelve> for $any {
            #[inline]
            fn from(value: $trusty_twelve) -> $any {
                $any(Family::TrustyTwelve(value))
            }
        }

        impl $any {
            /// The value in the fourteens' own type, if it is of that family.
            pub fn as_fourteens(&self) -> Option<&$fourteens> {
                match &self.0 {
                    Family::Fourteens(value) => Some(value),
                    Family::TrustyTwelve(_) => None,
                }
            }

            /// The value in the Trusty Twelve family's own type, if it is of that family.
            pub fn as_trusty_twelve(&self) -> Option<&$trusty_twelve> {
                match &self.0 {
                    Family::Fourteens(_) => None,
                    Family::TrustyTwelve(value) => Some(value),
                }
            }
        }

        impl core::fmt::Display for $any {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                either!(&self.0, value => core::fmt::Display::fmt(value, f))
            }
        }

        impl core::fmt::Debug for $any {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                either!(&self.0, value => core::fmt::Debug::fmt(value, f))
            }
        }
    };
}
pub(crate) use wraps;

impl<F: Iterator, T: Iterator<Item = F::Item>> Iterator for Family<F, T> {
    type Item = F::Item;

    #[inline]
    fn next(&mut self) -> Option<F::Item> {
        either!(self, items => items.next())
    }

    /// Asks for the family once, and not for every item.
    #[inline]
    fn fold<B, G: FnMut(B, F::Item) -> B>(self, start: B, step: G) -> B {
        either!(self, items => items.fold(start, step))
    }
}
