use std::{env, error::Error, fmt, sync::Arc};

use patience_rules::{Position, Variant};
use proptest::{
    prelude::*,
    test_runner::{RngSeed, TestError, TestRunner},
};

use crate::{
    Law,
    line::{self, Line, Player},
};

/// A proptest configuration that repeats: a fixed seed, so many cases, and no files written.
/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override it.
pub fn config(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if env::var_os("PROPTEST_MAX_SHRINK_ITERS").is_none() {
        config.max_shrink_iters = 10_000;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(14);
    }
    config
}

/// Checks a variant against every [`Law`], in random games.
///
/// # Errors
/// The first law that is broken, with a shrunk game that breaks it.
pub fn check(variant: impl Variant) -> Result<(), Failure> {
    Laws::new(Just(variant)).check()
}

/// A check of the laws, with options.
///
/// ```
/// # use patience_laws::{Failure, Laws, proptest::sample::select};
/// # use patience_rules::{Position, Variant};
/// fn check_family<V: Variant>(variants: Vec<V>) -> Result<(), Failure> {
///     Laws::new(select(variants))
///         .with_cases(100)
///         .with_player(|position| position.legal_moves().take(1).collect())
///         .check()
/// }
/// ```
pub struct Laws<V: Variant> {
    variants: BoxedStrategy<V>,
    laws: Vec<Law>,
    cases: u32,
    player: Option<Player<V::Position>>,
}

impl<V: Variant> Laws<V> {
    /// Every law, in 32 games of variants drawn from a strategy.
    pub fn new(variants: impl Strategy<Value = V> + 'static) -> Laws<V> {
        Laws { variants: variants.boxed(), laws: Law::ALL.into(), cases: 32, player: None }
    }

    /// Sets the number of games, unless `PROPTEST_CASES` does.
    #[must_use]
    pub fn with_cases(self, cases: u32) -> Laws<V> {
        Laws { cases, ..self }
    }

    /// Checks only these laws.
    #[must_use]
    pub fn with_laws(self, laws: &[Law]) -> Laws<V> {
        Laws { laws: laws.into(), ..self }
    }

    /// Lets a player play half the games, so that won and nearly won positions are checked too.
    /// See [`played_games`](crate::strategy::played_games).
    #[must_use]
    pub fn with_player(
        self,
        player: impl Fn(&V::Position) -> Vec<<V::Position as Position>::Move> + Send + Sync + 'static,
    ) -> Laws<V> {
        Laws { player: Some(Arc::new(player)), ..self }
    }

    /// Runs the check.
    ///
    /// # Errors
    /// The first law that is broken, with a shrunk game that breaks it.
    ///
    /// # Panics
    /// If the strategy for the variants gives up.
    pub fn check(&self) -> Result<(), Failure> {
        let random = line::random(self.variants.clone()).boxed();
        let lines = match &self.player {
            Some(player) => {
                prop_oneof![random, line::played(self.variants.clone(), Arc::clone(player))].boxed()
            }
            None => random,
        };
        // Once a law is broken, shrinking looks at that law alone.
        let broken = std::cell::Cell::new(None);
        let test = |line: Line<V::Position>| {
            for &law in
                self.laws.iter().filter(|&&law| broken.get().is_none_or(|broken| broken == law))
            {
                if let Err(detail) = law.check(&line) {
                    broken.set(Some(law));
                    return Err(TestCaseError::fail(detail));
                }
            }
            Ok(())
        };
        match (TestRunner::new(config(self.cases)).run(&lines, test), broken.get()) {
            (Ok(()), _) => Ok(()),
            (Err(TestError::Fail(detail, line)), Some(law)) => {
                Err(Failure { law, detail: detail.message().into(), record: format!("{line:?}") })
            }
            (Err(error), _) => panic!("the laws could not be checked: {error}"),
        }
    }
}

impl<V: Variant> fmt::Debug for Laws<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Laws")
            .field("laws", &self.laws)
            .field("cases", &self.cases)
            .finish_non_exhaustive()
    }
}

/// A broken law. It prints in full with `{:?}` too, so that `unwrap` reads well.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// Which law.
    pub law: Law,
    /// What went wrong.
    pub detail: String,
    /// A shrunk game that breaks it, as a text record.
    pub record: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the law \"{}\" is broken: {}\n{}", self.law, self.detail, self.record)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Error for Failure {}
