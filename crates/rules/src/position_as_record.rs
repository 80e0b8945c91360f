/// Makes a position print as a text record, and parse from one.
#[doc(hidden)]
#[macro_export]
macro_rules! position_as_record {
    ($position:ty) => {
        impl core::fmt::Display for $position {
            /// Writes a text record, which shows any hidden cards.
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&$crate::Game::from(self.clone()), f)
            }
        }

        impl core::fmt::Debug for $position {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }

        impl core::str::FromStr for $position {
            type Err = $crate::RecordError;

            /// Reads a text record, and gives the position after its moves.
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Ok(text.parse::<$crate::Game<Self>>()?.position().clone())
            }
        }
    };
}
