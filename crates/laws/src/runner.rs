use std::{
    cell::{Cell, RefCell},
    env, fmt,
    sync::Arc,
};

use patience_rules::{Position, Variant};
use patience_solver::Solver;
use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{RngSeed, TestError, TestRunner},
};

use crate::{
    Coverage, Failure, Law,
    advice::Advisers,
    line::{self, Line, Player},
};

/// How many more games a player gets, if it must win one and has not yet.
const MORE_GAMES: u32 = 200;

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

/// Checks a variant against [`Law::ALL`], in random games.
///
/// ```
/// patience_laws::check(patience::fourteens::Fourteens::FOURTEEN_OUT).unwrap();
/// ```
///
/// # Errors
/// The first law that is broken, with a shrunk game that breaks it.
pub fn check(variant: impl Variant) -> Result<(), Failure> {
    Laws::new(Just(variant)).check()
}

/// A check of the laws, with options.
///
/// ```
/// use patience::{fourteens::{Fourteens, solver::{FourteensPlayer, FourteensSolver}}};
/// use patience_laws::{Law, Laws, proptest::strategy::Just};
///
/// let coverage = Laws::new(Just(Fourteens::FOURTEEN_OUT))
///     .with_cases(8)
///     .with_solver(FourteensSolver::default)
///     .with_hints(FourteensPlayer::default)
///     .with_law(Law::SomeGameIsWon)
///     .report()?;
/// assert_eq!(coverage.games, 8);
/// # Ok::<(), patience_laws::Failure>(())
/// ```
pub struct Laws<V: Variant> {
    variants: BoxedStrategy<V>,
    laws: Vec<Law>,
    cases: u32,
    player: Option<Player<V::Position>>,
    advisers: Advisers<V::Position>,
}

impl<V: Variant> Laws<V> {
    /// [`Law::ALL`], in 32 games of variants drawn from a strategy.
    pub fn new(variants: impl Strategy<Value = V> + 'static) -> Laws<V> {
        Laws {
            variants: variants.boxed(),
            laws: Law::ALL.into(),
            cases: 32,
            player: None,
            advisers: Advisers::default(),
        }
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

    /// Checks one more law.
    #[must_use]
    pub fn with_law(mut self, law: Law) -> Laws<V> {
        self.laws.push(law);
        self
    }

    /// Checks a solver too, against [`Law::LinesReplay`] and [`Law::LossesAreTrue`]. Pass a way to
    /// make one, such as `MySolver::default`.
    ///
    /// Unless there is a [player](Laws::with_player), the solver also plays half the games.
    #[must_use]
    pub fn with_solver<S: Solver<V::Position>>(
        mut self,
        solver: impl Fn() -> S + Send + Sync + 'static,
    ) -> Laws<V> {
        let winning_lines = self.advisers.set_solver(solver);
        self.player.get_or_insert(winning_lines);
        self.with_law(Law::LinesReplay).with_law(Law::LossesAreTrue)
    }

    /// Checks a fair player too, against [`Law::HintsAreLegal`], [`Law::HintsAreFair`] and
    /// [`Law::HintsNeverCircle`]. Pass a way to make one, such as `MyPlayer::default`.
    #[must_use]
    pub fn with_hints<H: patience_solver::Player<V::Position>>(
        mut self,
        player: impl Fn() -> H + 'static,
    ) -> Laws<V> {
        self.advisers.set_player(player);
        self.with_law(Law::HintsAreLegal)
            .with_law(Law::HintsAreFair)
            .with_law(Law::HintsNeverCircle)
    }

    /// Runs the check. If it passes without having reached something, such as a win, it says so on
    /// standard error, which `cargo test -- --nocapture` shows.
    ///
    /// # Errors
    /// The first law that is broken, with a shrunk game that breaks it.
    ///
    /// # Panics
    /// If the strategy for the variants gives up.
    pub fn check(&self) -> Result<(), Failure> {
        let coverage = self.report()?;
        if !coverage.never_reached().is_empty() {
            eprintln!("{coverage}");
        }
        Ok(())
    }

    /// Runs the check, and tells what it reached.
    ///
    /// # Errors
    /// The first law that is broken, with a shrunk game that breaks it.
    ///
    /// # Panics
    /// If the strategy for the variants gives up.
    pub fn report(&self) -> Result<Coverage, Failure> {
        let random = line::random(self.variants.clone()).boxed();
        let lines = match &self.player {
            Some(player) => {
                prop_oneof![random, line::played(self.variants.clone(), Arc::clone(player))].boxed()
            }
            None => random,
        };
        // Once a law is broken, shrinking looks at that law alone.
        let (broken, last_line) = (Cell::new(None), RefCell::new(None));
        let coverage = RefCell::new(Coverage::new(self.laws.contains(&Law::LossesAreTrue)));
        let test = |line: Line<V::Position>| {
            let coverage = &mut coverage.borrow_mut();
            for &law in
                self.laws.iter().filter(|&&law| broken.get().is_none_or(|broken| broken == law))
            {
                if let Err(detail) = law.check(&line, &self.advisers, coverage) {
                    broken.set(Some(law));
                    return Err(TestCaseError::fail(detail));
                }
            }
            coverage.count(&line);
            last_line.replace(Some(line));
            Ok(())
        };
        match (TestRunner::new(config(self.cases)).run(&lines, test), broken.get()) {
            (Ok(()), _) => self.check_wins(coverage.into_inner(), last_line.into_inner()),
            (Err(TestError::Fail(detail, line)), Some(law)) => {
                Err(Failure::new(law, detail.message().into(), &line))
            }
            (Err(error), _) => panic!("the laws could not be checked: {error}"),
        }
    }

    /// Checks [`Law::SomeGameIsWon`], if it is asked for. A player gets more games to win one in.
    fn check_wins(
        &self,
        mut coverage: Coverage,
        last_line: Option<Line<V::Position>>,
    ) -> Result<Coverage, Failure> {
        let Some(mut line) = last_line.filter(|_| self.laws.contains(&Law::SomeGameIsWon)) else {
            return Ok(coverage);
        };
        if let Some(player) = &self.player {
            let lines = line::played(self.variants.clone(), Arc::clone(player));
            let mut runner = TestRunner::new(config(MORE_GAMES));
            for _ in 0..MORE_GAMES {
                if coverage.won > 0 {
                    break;
                }
                line =
                    lines.new_tree(&mut runner).expect("the variants were drawn before").current();
                for &law in &self.laws {
                    law.check(&line, &self.advisers, &mut coverage)
                        .map_err(|detail| Failure::new(law, detail, &line))?;
                }
                coverage.count(&line);
            }
        }
        if coverage.won > 0 {
            return Ok(coverage);
        }
        let advice = match self.player {
            Some(_) => "check what wins",
            None => "random play seldom wins, so add `with_solver` or `with_player`",
        };
        let detail =
            format!("none of {} games was won: {advice}. The last was this one", coverage.games);
        Err(Failure::new(Law::SomeGameIsWon, detail, &line))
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
