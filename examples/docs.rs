//! Compiles and runs the code in the project's documents as tests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/front-ends.md")]
#[doc = include_str!("../docs/hints.md")]
struct Documents;
