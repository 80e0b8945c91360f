//! The kit, on real games and on small ones that can be searched through.

mod games;
mod rules;
mod solver;

/// Declares a game from its piles, and any other constants.
macro_rules! game {
    ($name:ident, [$($piles:expr),+ $(,)?] $(, $more:item)*) => {
        pub struct $name;

        impl patience_kit::Rules for $name {
            const TITLE: &str = stringify!($name);
            const TEXT: &str = "";
            const PILES: &[patience_kit::Piles] = &[$($piles),+];
            $($more)*
        }
    };
}
pub(crate) use game;
