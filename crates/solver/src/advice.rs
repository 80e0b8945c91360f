use patience_rules::{Game, Position};

use crate::{Budget, Hint, Player, Review, Solver, Verdict};

/// A game that comes with its own solver and player.
pub trait Solvable: Position {
    /// Its exact solver.
    type Solver: Solver<Self> + Default + Send;
    /// Its fair player.
    type Player: Player<Self> + Default + Send;
}

type Reason<P> = <<P as Solvable>::Solver as Solver<P>>::Reason;

mod sealed {
    pub trait Sealed {}
    impl<P: patience_rules::Position> Sealed for patience_rules::Game<P> {}
}

/// What players ask for, as methods of a [`Game`], each with the default [`Budget`].
pub trait Advice<P: Solvable>: sealed::Sealed {
    /// Whether the game can be won from here, with every card known.
    fn solve(&self) -> Verdict<P::Move, Reason<P>>;

    /// A fair hint, which uses only what the player sees. See [`Player::hint`].
    fn hint(&self) -> Option<Hint<P::Move>>;

    /// A hint that **uses the hidden cards**. See [`Solver::hint_by_peeking`].
    fn hint_by_peeking(&self) -> Option<Hint<P::Move>>;

    /// Whether the game can still be won, and if not, which move lost it.
    fn review(&self) -> Review<P::Move, Reason<P>>;

    /// Undoes a lost game to the last position that could be won, if there is one. The moves can
    /// be redone. Returns the review of the game as it stood.
    fn rescue(&mut self) -> Review<P::Move, Reason<P>>;
}

impl<P: Solvable> Advice<P> for Game<P> {
    fn solve(&self) -> Verdict<P::Move, Reason<P>> {
        P::Solver::default().solve(self.position(), &Budget::default())
    }

    fn hint(&self) -> Option<Hint<P::Move>> {
        P::Player::default().hint(self.position())
    }

    fn hint_by_peeking(&self) -> Option<Hint<P::Move>> {
        P::Solver::default().hint_by_peeking(self.position(), &Budget::default())
    }

    fn review(&self) -> Review<P::Move, Reason<P>> {
        Review::of(self, &mut P::Solver::default(), &Budget::default())
    }

    fn rescue(&mut self) -> Review<P::Move, Reason<P>> {
        let review = self.review();
        if let Some(kept) = review.rescue_point() {
            self.seek(kept);
        }
        review
    }
}
