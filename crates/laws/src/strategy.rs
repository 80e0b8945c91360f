//! Proptest strategies. Those for games take a strategy for the variant: `Just(variant)` for one.
//!
//! ```
//! use patience_laws::{config, proptest::prelude::*, strategy};
//! use patience_rules::Variant;
//!
//! fn refusals_have_words(variant: impl Variant) {
//!     proptest!(config(64), |((mut game, action) in strategy::refused_actions(Just(variant)))| {
//!         prop_assert!(!game.act(action).unwrap_err().to_string().is_empty());
//!     });
//! }
//! ```

use std::sync::Arc;

use patience_rules::{Action, Card, Deal, Game, PileId, PileKind, Position, Step, Variant, View};
use proptest::{prelude::*, sample::Index};

use crate::line::{self, Line};

/// Any of the 52 cards.
pub fn cards() -> impl Strategy<Value = Card> + Clone {
    prop::sample::select(&Card::ALL[..])
}

/// Native deals, small and large, and PySolFC deals of every kind.
pub fn deals() -> impl Strategy<Value = Deal> + Clone {
    let pysol = prop_oneof![
        (1..32_000_u32).prop_map(|number| format!("pysol:{number}")),
        (1..1_u64 << 33).prop_map(|number| format!("pysol:ms{number}")),
        (32_000..10_u128.pow(20)).prop_map(|number| format!("pysol:{number}")),
    ];
    prop_oneof![
        2 => (0..10_000_u64).prop_map(Deal::from),
        2 => any::<u64>().prop_map(Deal::from),
        1 => pysol.prop_map(|text| text.parse().expect("the number is in range")),
    ]
}

fn to_game<P: Position>(line: Line<P>) -> Game<P> {
    line.game().unwrap_or_else(|why| panic!("{why}\n{line:?}"))
}

/// Games in progress after random legal moves. They shrink by dropping moves.
pub fn games<V: Variant>(
    variants: impl Strategy<Value = V>,
) -> impl Strategy<Value = Game<V::Position>> {
    line::random(variants).prop_map(to_game)
}

/// Games that a player has finished, or is up to four moves short of finishing. With a good player
/// these are the won and nearly won games that random play does not reach.
///
/// The player gives the next moves for a position, such as a hint's or a whole winning line, and is
/// asked again until it gives none. The games shrink by dropping moves.
pub fn played_games<V: Variant>(
    variants: impl Strategy<Value = V>,
    player: impl Fn(&V::Position) -> Vec<<V::Position as Position>::Move> + Send + Sync + 'static,
) -> impl Strategy<Value = Game<V::Position>> {
    line::played(variants, Arc::new(player)).prop_map(to_game)
}

/// Games in progress, each with an action that it refuses.
pub fn refused_actions<V: Variant>(
    variants: impl Strategy<Value = V>,
) -> impl Strategy<Value = (Game<V::Position>, Action)> {
    (games(variants), any::<Index>()).prop_map(|(game, pick)| {
        let mut actions = conceivable_actions(&game.view());
        actions.retain(|&action| game.position().move_for(action).is_err());
        (game, *pick.get(&actions))
    })
}

/// Every tap and drag on a table: with no card, with one more than a pile shows, and with piles
/// that are not there.
pub fn conceivable_actions(view: &View) -> Vec<Action> {
    let tableau = view.piles.iter().filter(|pile| pile.id.kind == PileKind::Tableau).count();
    let beyond = PileId::tableau(tableau.try_into().unwrap_or(u8::MAX));
    let strays = [
        beyond,
        PileId::tableau(u8::MAX),
        PileId::STOCK,
        PileId::DISCARD,
        PileId::new(PileKind::Stock, 1),
    ];
    let mut piles: Vec<(PileId, usize)> =
        view.piles.iter().map(|pile| (pile.id, pile.cards.len())).collect();
    piles.extend(strays.into_iter().filter(|&id| view.pile(id).is_none()).map(|id| (id, 0)));
    let mut actions = Vec::new();
    for &(from, shown) in &piles {
        actions.push(Action::Tap(from));
        for &(to, _) in &piles {
            actions.extend((0..=shown + 1).map(|count| Action::Drag { from, count, to }));
        }
    }
    actions
}

/// One thing that a player does to a game.
///
/// ```
/// # use patience::{fourteens::Fourteens, prelude::*};
/// # use patience_laws::strategy::Command;
/// let mut game = Fourteens::FOURTEEN_OUT.game(1);
/// assert!(Command::Undo.apply(&mut game).is_none());
/// assert!(Command::Play(7).apply(&mut game).is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Plays the legal move at this place in the list, counted round and round.
    Play(usize),
    /// Takes a move back.
    Undo,
    /// Plays an undone move again.
    Redo,
}

impl Command {
    /// Does it, and gives the steps, or `None` if there is nothing to play, undo or redo.
    pub fn apply<P: Position>(self, game: &mut Game<P>) -> Option<Vec<Step>> {
        match self {
            Command::Play(pick) => {
                let legal: Vec<P::Move> = game.position().legal_moves().collect();
                game.play(legal[pick.checked_rem(legal.len())?]).ok()
            }
            Command::Undo => game.undo(),
            Command::Redo => game.redo(),
        }
    }
}

/// Scripts of up to 200 moves, undos and redos, which fit any game.
pub fn scripts() -> impl Strategy<Value = Vec<Command>> + Clone {
    let command = prop_oneof![4 => (0..256_usize).prop_map(Command::Play), 2 => Just(Command::Undo), 1 => Just(Command::Redo)];
    prop::collection::vec(command, 0..=200)
}
