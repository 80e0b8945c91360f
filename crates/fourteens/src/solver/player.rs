use patience_solver::{Budget, Hint, Player, Solver};

use super::FourteensSolver;
use crate::{FourteensPosition, Pair};

/// The nodes that a hint may spend of the default budget.
const HINT_NODES: u64 = 200_000;

/// Gives the solver's next pair. That is fair here, since no card is hidden.
///
/// A player should not have to wait for a hint. So it spends at most 200,000 nodes, or a
/// fiftieth of the budget's if that is more, and then says that it is a guess.
///
/// ```
/// # use patience_fourteens::{Fourteens, prelude::*, solver::*};
/// let (mut player, position) = (FourteensPlayer::default(), Fourteens::TENS_OUT.deal(1));
/// assert_eq!(player.hint(&position).map(|hint| hint.outlook), Some(Outlook::Winnable));
/// let hasty = player.hint_within(&position, &Budget::default().with_nodes(3));
/// assert_eq!(hasty.map(|hint| hint.outlook), Some(Outlook::Unsure));
/// ```
#[derive(Debug, Default)]
pub struct FourteensPlayer(FourteensSolver);

impl Player<FourteensPosition> for FourteensPlayer {
    fn hint(&mut self, position: &FourteensPosition) -> Option<Hint<Pair>> {
        self.hint_within(position, &Budget::default())
    }

    fn hint_within(&mut self, position: &FourteensPosition, budget: &Budget) -> Option<Hint<Pair>> {
        let nodes = budget.nodes().min(HINT_NODES.max(budget.nodes() / 50));
        self.0.hint_by_peeking(position, &budget.with_nodes(nodes))
    }
}
