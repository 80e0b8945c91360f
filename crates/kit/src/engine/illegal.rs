//! Refusals, and their words.

use alloc::{string::ToString, sync::Arc};
use core::{
    error::Error,
    fmt,
    hash::{Hash, Hasher},
};

use patience_rules::{Card, PileId, Refusal};

use super::{notation::Move, plan::Plan};
use crate::model::{
    fit::{Fit, Joint, Test, Tree},
    lift::Reach,
    phrases::{a_pile, count, one_of},
    piles::Piles,
};

/// Why a move or an action is refused in a game of the kit. It prints as a message for the player.
///
/// ```
/// # use patience_kit::{Fit, Piles, Rules, Table, prelude::*};
/// # struct Mine;
/// # impl Rules for Mine {
/// #     const TITLE: &str = "Mine";
/// #     const TEXT: &str = "";
/// #     const PILES: &[Piles] = &[Piles::tableau(2).dealt(26).takes(Fit::DOWN_IN_SUIT), Piles::discard()];
/// # }
/// let mut table: Table<Mine> = "game: mine\n1: 7H\n2: 8S".parse()?;
/// let why = table.play("1-2".parse()?).unwrap_err();
/// assert_eq!(why.code(), "wrong-suit");
/// assert_eq!(
///     why.to_string(),
///     "the seven of hearts cannot go on the eight of spades: it must be of the same suit"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its [`code`](Refusal::code) is one of these:
///
/// | about | codes |
/// |---|---|
/// | the move | `won`, `no-such-pile`, `same-pile`, `needless-count` |
/// | lifting | `empty-pile`, `gives-nothing`, `wrong-count`, `covered`, `broken-run`, `no-room` |
/// | putting down | `takes-nothing`, `full`, `wrong-rank`, `wrong-suit`, `wrong-color`, `wrong-sum`, `wrong-source`, `misfit` |
/// | pairs | `no-pairs`, `is-a-pair` |
/// | taps | `no-tap`, `nothing-to-turn`, `no-redeal` |
/// | any other rule of a lift or a tap, such as its `only_if` | `condition` |
#[derive(Clone)]
pub struct Illegal {
    pub(crate) why: Why,
    /// The rules, for the words of a fit.
    pub(crate) plan: Arc<Plan>,
}

/// One part of one of a pile's fits.
#[derive(Clone, Copy)]
pub(crate) struct Blame {
    pub slot: u8,
    pub rule: Rule,
    pub node: u8,
}

/// Which of a pile's fits.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    Takes,
    Space,
    Pairs,
    Run,
    OnlyRuns,
    LiftWhen,
}

impl Rule {
    pub fn of(self, group: &Piles) -> &Fit {
        match (self, &group.lift.reach) {
            (Rule::Takes, _) => &group.takes,
            (Rule::Space, _) => &group.space,
            (Rule::Pairs, _) => &group.pairs,
            (Rule::Run, Reach::Run(fit)) => fit,
            (Rule::Run, _) => &Fit::NOTHING,
            (Rule::OnlyRuns, _) => group.only_runs.as_ref().unwrap_or(&Fit::ANY),
            (Rule::LiftWhen, _) => &group.lift.when,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Why {
    Won,
    NoSuchPile(PileId),
    SamePile(PileId),
    NeedlessCount(Move),
    EmptyPile(PileId),
    GivesNothing(PileId),
    CannotLift { pile: PileId, most: usize },
    Covered(Card),
    FaceDown(PileId),
    BrokenRun { card: Card, under: Card, blame: Blame },
    HeldBack { card: Card, blame: Blame },
    NoRoom { most: usize, in_pieces: bool },
    TakesOnly { pile: PileId, count: u8 },
    Misfit { card: Card, under: Option<Card>, blame: Blame },
    Full { pile: PileId, most: u8 },
    NoBase,
    NoPairs,
    NoPair { cards: [Card; 2], blame: Blame },
    IsAPair(Move),
    NoTap(PileId),
    NothingToTurn,
    NoRedeal,
    TapMustWait,
    Condition(&'static str),
}

impl Illegal {
    fn culprit(&self, Blame { slot, rule, node }: Blame) -> Tree<'_> {
        let fit = rule.of(self.plan.group(slot.into())).tree();
        Tree::first_of(&fit.0[node.into()..]).map_or(fit, |(part, _)| part)
    }

    fn has_its_own_start(&self, blame: Blame) -> bool {
        let group = self.plan.group(blame.slot.into());
        blame.rule == Rule::Space && group.starts.len() > 0 && group.space.is_any()
    }

    fn write_misfit(
        &self,
        f: &mut fmt::Formatter<'_>,
        card: Card,
        under: Option<Card>,
        blame: Blame,
    ) -> fmt::Result {
        let (pile, fit) = (self.plan.id(blame.slot.into()), self.culprit(blame));
        let (card, under) = (card.name(), under.map(Card::name));
        let starts = self.plan.candidates(blame.slot.into(), None);
        match (under, fit.root()) {
            (None, _) if self.has_its_own_start(blame) => {
                write!(f, "{pile} starts with {}, not the {card}", one_of(starts))
            }
            (None, Test::Never) => write!(f, "no card may be put on {pile}"),
            (Some(under), Test::Never) => write!(f, "no card may be put on the {under} in {pile}"),
            (None, _) => write!(f, "the {card} cannot go on {pile}: it must {fit}"),
            (Some(under), _) => write!(f, "the {card} cannot go on the {under}: it must {fit}"),
        }
    }
}

/// The code of a refusal that this fit is to blame for.
fn code_of(fit: Tree) -> &'static str {
    match fit.root() {
        Test::Never => "takes-nothing",
        Test::On(cards) if cards.len() == 13 => "wrong-suit",
        Test::Step { .. } | Test::SameRank | Test::Is(_) | Test::On(_) => "wrong-rank",
        Test::Base { .. } | Test::ChosenWay | Test::Outranked => "wrong-rank",
        Test::Sum(_) => "wrong-sum",
        Test::SameSuit | Test::OtherSuit | Test::OfSuit(_) => "wrong-suit",
        Test::SameColor | Test::OtherColor => "wrong-color",
        Test::ComesFrom(_) => "wrong-source",
        Test::SingleCard => "wrong-count",
        Test::Join(Joint::Run, _) => "broken-run",
        Test::Join(Joint::Any, _) => fit
            .parts()
            .map(code_of)
            .reduce(|a, b| if a == b { a } else { "misfit" })
            .unwrap_or("misfit"),
        _ => "misfit",
    }
}

impl Refusal for Illegal {
    fn code(&self) -> &'static str {
        match self.why {
            Why::Won => "won",
            Why::NoSuchPile(_) => "no-such-pile",
            Why::SamePile(_) => "same-pile",
            Why::NeedlessCount(_) => "needless-count",
            Why::EmptyPile(_) => "empty-pile",
            Why::GivesNothing(_) => "gives-nothing",
            Why::CannotLift { .. } | Why::TakesOnly { .. } => "wrong-count",
            Why::Covered(_) | Why::FaceDown(_) => "covered",
            Why::BrokenRun { .. } => "broken-run",
            Why::NoRoom { .. } => "no-room",
            Why::Misfit { blame, .. } if self.has_its_own_start(blame) => "wrong-rank",
            Why::Misfit { blame, .. } | Why::NoPair { blame, .. } => code_of(self.culprit(blame)),
            Why::Full { .. } => "full",
            Why::NoPairs => "no-pairs",
            Why::IsAPair(_) => "is-a-pair",
            Why::NoTap(_) => "no-tap",
            Why::NothingToTurn => "nothing-to-turn",
            Why::NoRedeal => "no-redeal",
            Why::Condition(_) | Why::HeldBack { .. } | Why::NoBase | Why::TapMustWait => {
                "condition"
            }
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.why {
            Why::Won => f.write_str("the game is already won"),
            Why::NoSuchPile(pile) => write!(f, "{pile} is not part of this game"),
            Why::SamePile(pile) => write!(f, "{pile} is named twice: choose two piles"),
            Why::NeedlessCount(mv) => write!(f, "no shorter run fits there, so write it as {mv}"),
            Why::EmptyPile(pile) => write!(f, "{pile} is empty"),
            Why::GivesNothing(pile) => write!(f, "no card may be lifted from {pile}"),
            Why::CannotLift { pile, most: 1 } => {
                write!(f, "only the top card of {pile} may be lifted")
            }
            Why::CannotLift { pile, most } => write!(f, "lift from 1 to {most} cards of {pile}"),
            Why::Covered(card) => write!(f, "the {} is still covered", card.name()),
            Why::BrokenRun { card, under, blame } => {
                let (card, under, fit) = (card.name(), under.name(), self.culprit(blame));
                write!(f, "the {card} cannot move with the {under} under it: it must {fit}")
            }
            Why::HeldBack { card, blame } => {
                write!(f, "the {} cannot move now: it must {}", card.name(), self.culprit(blame))
            }
            Why::FaceDown(pile) => write!(f, "the top of {pile} is still face down"),
            Why::NoRedeal => f.write_str("that was the last pass: no redeal is left"),
            Why::NoRoom { most, in_pieces: true } => {
                write!(f, "that run is in too many pieces: the spaces give room for only {most}")
            }
            Why::NoRoom { most, .. } => {
                write!(f, "the empty cells and spaces give room to move only {most} at once")
            }
            Why::TakesOnly { pile, count } => write!(f, "{pile} takes cards {count} at a time"),
            Why::Misfit { card, under, blame } => self.write_misfit(f, card, under, blame),
            Why::Full { pile, most } => {
                write!(f, "{pile} holds only {}", count(most.into(), "card"))
            }
            Why::NoBase => {
                let giver = self.plan.id(self.plan.base_givers.first().unwrap_or(0));
                write!(f, "first start a foundation with a card from {}", a_pile(giver.kind))
            }
            Why::TapMustWait => write!(f, "the stock must {}", self.plan.rules.stock_tap().when),
            Why::NoPairs => f.write_str("this game has no pairs: move a card, as in 3-7"),
            Why::NoPair { cards: [a, b], blame } => {
                write!(f, "the {} and the {} are no pair", a.name(), b.name())?;
                match self.culprit(blame) {
                    fit if matches!(fit.root(), Test::Never) => Ok(()),
                    fit => write!(f, ": one must {fit}"),
                }
            }
            Why::IsAPair(mv) => write!(f, "those two cards are a pair, so write {mv}"),
            Why::NoTap(pile) => write!(f, "a tap on {pile} does nothing in this game"),
            Why::NothingToTurn => f.write_str("there is no card left to turn"),
            Why::Condition(words) => f.write_str(words),
        }
    }
}

impl fmt::Debug for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {self}", self.code())
    }
}

impl Error for Illegal {}

impl PartialEq for Illegal {
    /// Compares what a caller can see, since the closures in a fit cannot be compared.
    fn eq(&self, other: &Illegal) -> bool {
        self.code() == other.code() && self.to_string() == other.to_string()
    }
}

impl Eq for Illegal {}

impl Hash for Illegal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.code().hash(state);
    }
}
