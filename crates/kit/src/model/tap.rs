//! What touching a pile does.

use patience_rules::PileKind;

use super::{fit::Fit, list::List, sight::Sight};

/// What touching a pile does. A tap on the stock is the move `turn`.
///
/// ```
/// # use patience_kit::{Action, PileId, Piles, Rules, Tap, prelude::*};
/// struct Threes;
///
/// impl Rules for Threes {
///     const TITLE: &str = "Threes";
///     const TEXT: &str = "Turn the stock in threes, for ever.";
///     const PILES: &[Piles] = &[Piles::waste(), Piles::stock().on_tap(Tap::turn(3).redealing())];
/// }
///
/// let mut game = Threes::variant().game(1);
/// game.act(Action::Tap(PileId::STOCK))?;
/// assert_eq!(game.view().hidden(), 49);
/// # Ok::<(), patience_kit::Illegal>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tap {
    pub(crate) effect: Effect,
    /// How many cards are turned at a time in each pass after the first, if that differs.
    pub(crate) later_turns: List<u8, 8>,
    /// How many rows are dealt at a time, and what a pile must be like to be dealt onto.
    pub(crate) rows: u8,
    pub(crate) onto: Fit,
    pub(crate) redeals: Redeals,
    pub(crate) shuffles: bool,
    pub(crate) is_last_pile_first: bool,
    pub(crate) needs_full_piles: bool,
    pub(crate) when: Fit,
    pub(crate) condition: Option<(&'static str, TapTest)>,
}

type TapTest = fn(&Sight) -> bool;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Nothing,
    Turn(u8),
    DealTo(PileKind),
    CloseUp,
    /// The numbered piles are gathered, put in another order, and dealt again.
    Gather(Layout),
    SendTo(PileKind),
}

/// How gathered cards are dealt again.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    InPilesOf(u8),
    Rotated,
    AfterRuns,
    AroundRuns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Redeals {
    None,
    /// At least one.
    Counted(u8),
    Endless,
}

impl Tap {
    /// Nothing.
    pub const NOTHING: Tap = Tap::new(Effect::Nothing);

    /// For the stock: deals a card face up onto each numbered pile, while cards last.
    pub const DEAL_A_ROW: Tap = Tap::deal_to(PileKind::Tableau);

    /// For the stock, as in Monte Carlo: moves the cards of the numbered piles up to close the
    /// spaces, and fills the places after them from the stock.
    pub const CLOSE_UP: Tap = Tap::new(Effect::CloseUp);

    /// For an empty stock, as in Crescent: brings the bottom card of each numbered pile to its top.
    pub const ROTATE: Tap = Tap::new(Effect::Gather(Layout::Rotated)).redealing();

    /// For an empty stock, as in Montana: gathers the cards that are not yet
    /// [in order](crate::Win::WHEN_IN_ORDER), and deals them again with a space after each row's run.
    pub const GATHER_THE_REST: Tap = Tap::new(Effect::Gather(Layout::AfterRuns)).redealing();

    /// The same, but the spaces fall at random. It must be [`shuffled`](Tap::shuffled).
    pub const SCATTER_THE_REST: Tap = Tap::new(Effect::Gather(Layout::AroundRuns)).redealing();

    const fn new(effect: Effect) -> Tap {
        Tap {
            effect,
            later_turns: List::new(&[], 0),
            rows: 1,
            onto: Fit::ANY,
            redeals: Redeals::None,
            shuffles: false,
            is_last_pile_first: false,
            needs_full_piles: false,
            when: Fit::ANY,
            condition: None,
        }
    }

    /// For the stock: deals a card face up onto each pile of this kind, while cards last.
    pub const fn deal_to(kind: PileKind) -> Tap {
        Tap::new(Effect::DealTo(kind))
    }

    /// For the stock: turns so many cards onto the waste, or those that are left.
    pub const fn turn(cards: u8) -> Tap {
        Tap::new(Effect::Turn(cards))
    }

    /// For the stock: has a pass for each of up to nine numbers, in which it turns so many cards.
    pub const fn turn_each(cards: &[u8]) -> Tap {
        let [first, later @ ..] = cards else { return Tap::turn(0) };
        Tap { later_turns: List::new(later, 0), ..Tap::turn(*first).passes(cards.len() as u8) }
    }

    /// For an empty stock, as in Cruel: gathers the numbered piles from the left, and deals them out
    /// again in the same order, so many cards to each. The last pile takes any that are over. It may
    /// be done for ever, unless [`passes`](Tap::passes) says otherwise.
    pub const fn gather(cards: u8) -> Tap {
        Tap::new(Effect::Gather(Layout::InPilesOf(cards))).redealing()
    }

    /// For any other pile: moves its top card to the first pile of this kind that takes it. This
    /// is a short cut for a drag, and adds no move.
    pub const fn send_to(kind: PileKind) -> Tap {
        Tap::new(Effect::SendTo(kind))
    }

    /// With [`turn`](Tap::turn): a tap on the empty stock turns the waste over to be the stock
    /// again, as often as the player likes. With [`deal_to`](Tap::deal_to), it gathers the piles that
    /// it deals to and deals again, from the bottom card of the first.
    #[must_use]
    pub const fn redealing(self) -> Tap {
        Tap { redeals: Redeals::Endless, ..self }
    }

    /// As [`redealing`](Tap::redealing), for so many passes in all: 3 allows two redeals, and 0
    /// stands for no limit. Those that are left show in [`View::redeals_left`](crate::View::redeals_left).
    #[must_use]
    pub const fn passes(self, passes: u8) -> Tap {
        let redeals = match passes {
            0 => Redeals::Endless,
            1 => Redeals::None,
            _ => Redeals::Counted(passes - 1),
        };
        Tap { redeals, ..self }
    }

    /// Shuffles the cards that are gathered, as in La Belle Lucie. It needs a number of
    /// [`passes`](Tap::passes). The shuffle follows from the deal, and is hidden until it is made.
    #[must_use]
    pub const fn shuffled(self) -> Tap {
        Tap { shuffles: true, ..self }
    }

    /// With [`deal_to`](Tap::deal_to): a redeal starts from the bottom card of the last pile.
    #[must_use]
    pub const fn last_pile_first(self) -> Tap {
        Tap { is_last_pile_first: true, ..self }
    }

    /// With [`deal_to`](Tap::deal_to): deals so many rows at a time.
    #[must_use]
    pub const fn rows(self, rows: u8) -> Tap {
        Tap { rows, ..self }
    }

    /// With [`deal_to`](Tap::deal_to): passes over the piles for which this does not hold, such as
    /// `Fit::not(Fit::ONTO_A_SPACE)`. It may look at the table, but at no card.
    #[must_use]
    pub const fn deal_when(self, fit: Fit) -> Tap {
        Tap { onto: fit, ..self }
    }

    /// For the stock: refuses unless this holds, such as `Fit::empty(PileKind::Waste)`.
    #[must_use]
    pub const fn only_when(self, fit: Fit) -> Tap {
        Tap { when: fit, ..self }
    }

    /// For the stock: refuses while a numbered pile is empty, as in Spider.
    #[must_use]
    pub const fn unless_there_is_a_space(self) -> Tap {
        Tap { needs_full_piles: true, ..self }
    }

    /// For the stock: adds your own test of the table. The words are the whole refusal, such as
    /// "play the waste first". See [`Sight`] for what it costs the solver.
    #[must_use]
    pub const fn only_if(self, words: &'static str, test: fn(&Sight) -> bool) -> Tap {
        Tap { condition: Some((words, test)), ..self }
    }

    /// Whether it ever gathers the piles that it deals to.
    pub(crate) const fn gathers(&self) -> bool {
        match self.effect {
            Effect::DealTo(_) => !matches!(self.redeals, Redeals::None),
            effect => matches!(effect, Effect::Gather(_)),
        }
    }
}
