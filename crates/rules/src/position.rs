use alloc::{string::String, vec::Vec};
use core::{
    error::Error,
    fmt::{self, Debug, Display},
    hash::Hash,
};

use crate::{Action, PileId, Setup, Step, Variant, View};

/// How a game stands. It prints as `playing`, `won` or `stuck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Status {
    /// There is a legal move, and the game is not plainly lost. It may still be unwinnable.
    Playing,
    /// The game is won, and has no legal move.
    Won,
    /// No progress can be made. There may be legal moves that lead nowhere.
    Stuck,
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Stuck => "stuck",
        })
    }
}

/// Why a move is not allowed. It prints as a message for the player.
pub trait Refusal: Error + Clone + Eq + Send + Sync + 'static {
    /// A short name for the kind of refusal, such as `wrong-color`. It never changes, so
    /// translations may hang on it.
    fn code(&self) -> &'static str;
}

/// The cards on the table at one moment, hidden ones too. It is valid by construction.
pub trait Position: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// The rules that it is played under.
    type Variant: Variant<Position = Self>;
    /// A move. It prints as one word, which [`Variant::parse_move`] reads back.
    type Move: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static;
    /// Why a move or an action is refused.
    type Error: Refusal;

    /// The rules that it is played under.
    fn variant(&self) -> Self::Variant;

    /// Playing, won or stuck. Loop on this and not on the legal moves, which may never run out.
    fn status(&self) -> Status;

    /// Every move that [`play`](Position::play) accepts, once each. It holds no borrow.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move> + use<Self>;

    /// Plays a move, with all that follows from it, such as a refill.
    ///
    /// # Errors
    /// If the move is not legal. Nothing changes then.
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::Error>;

    /// The legal move that a drag or a tap stands for.
    ///
    /// # Errors
    /// If it stands for none.
    fn move_for(&self, action: Action) -> Result<Self::Move, Self::Error>;

    /// A drag or a tap that makes a legal move. There may be others: a pair can be dragged
    /// either way.
    fn action_for(&self, mv: Self::Move) -> Action;

    /// What a move would do to the view, in order. This shows any card that the move turns up.
    ///
    /// # Errors
    /// If the move is not legal.
    fn steps(&self, mv: Self::Move) -> Result<Vec<Step>, Self::Error>;

    /// A move as a sentence that can be read aloud. It names no hidden card.
    ///
    /// # Errors
    /// If the move is not legal.
    fn describe(&self, mv: Self::Move) -> Result<String, Self::Error>;

    /// Every pile with all its cards, hidden ones too.
    fn setup(&self) -> Setup;

    /// What the player sees.
    fn view(&self) -> View {
        self.setup().view()
    }

    /// The piles where the top `count` cards of `from` may be dropped.
    fn targets(&self, from: PileId, count: usize) -> Vec<PileId> {
        let piles = self.view().piles.into_iter().map(|pile| pile.id);
        piles.filter(|&to| self.move_for(Action::Drag { from, count, to }).is_ok()).collect()
    }
}
