//! Aces Up, with `Variant` and `Position` written by hand instead of by the kit:
//! `cargo run --release --example by_hand -- play aces-up`

use std::{fmt, str::FromStr};

use patience_rules::{
    Action, Card, Pack, PackError, ParseMoveError, PileId, Position, Rank, Refusal, Setup,
    SetupError, Status, Step, Variant, VariantError,
};
use patience_solver::{BestFirst, Solvable, Voter};

const PILES: [PileId; 4] =
    [PileId::tableau(0), PileId::tableau(1), PileId::tableau(2), PileId::tableau(3)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AcesUp;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    piles: [Vec<Card>; 4],
    stock: Vec<Card>,
}

/// `turn` deals a row, `2-d` discards from pile 2, and `2-4` fills a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Turn,
    Discard(usize),
    Shift(usize, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("discard a top card that another of its suit beats, fill a space, or turn the stock")]
pub(crate) struct Illegal;

impl Refusal for Illegal {
    fn code(&self) -> &'static str {
        "illegal"
    }
}

fn all_moves() -> impl Iterator<Item = Move> {
    let shifts = (0..4).flat_map(|from| (0..4).map(move |to| Move::Shift(from, to)));
    (0..4).map(Move::Discard).chain(shifts).chain([Move::Turn])
}

fn beats(high: Card, low: Card) -> bool {
    let height = |card: Card| if card.rank() == Rank::Ace { 14 } else { card.rank().value() };
    high.suit() == low.suit() && height(high) > height(low)
}

impl Table {
    fn cards_left(&self) -> usize {
        self.stock.len() + self.piles.iter().map(Vec::len).sum::<usize>()
    }

    /// The one piece of code that decides what is legal.
    fn allows(&self, mv: Move) -> bool {
        let top = |pile: usize| self.piles[pile].last().copied();
        let is_beaten = |card| (0..4).filter_map(top).any(|other| beats(other, card));
        self.cards_left() > 4
            && match mv {
                Move::Turn => !self.stock.is_empty(),
                Move::Discard(pile) => top(pile).is_some_and(is_beaten),
                Move::Shift(from, to) => self.piles[from].len() > 1 && top(to).is_none(),
            }
    }

    /// Plays a move, and returns its steps.
    fn make(&mut self, mv: Move) -> Result<Vec<Step>, Illegal> {
        if !self.allows(mv) {
            return Err(Illegal);
        }
        Ok(match mv {
            Move::Turn => {
                (0..self.stock.len().min(4)).map(|pile| self.carry(None, Some(pile))).collect()
            }
            Move::Discard(pile) => vec![self.carry(Some(pile), None)],
            Move::Shift(from, to) => vec![self.carry(Some(from), Some(to))],
        })
    }

    /// Moves a card from a pile or else the stock, to a pile or else the discard.
    fn carry(&mut self, from: Option<usize>, to: Option<usize>) -> Step {
        let landing = match to {
            Some(pile) => PILES[pile].at(self.piles[pile].len()),
            None => PileId::DISCARD.at(52 - self.cards_left()),
        };
        let (id, source) = match from {
            Some(pile) => (PILES[pile], &mut self.piles[pile]),
            None => (PileId::STOCK, &mut self.stock),
        };
        let (card, from) = (source.pop(), id.at(source.len()));
        if let Some(pile) = to {
            self.piles[pile].extend(card);
        }
        Step::Moved { card, from, to: landing, shown: to.is_some() }
    }
}

impl Position for Table {
    type Variant = AcesUp;
    type Move = Move;
    type Error = Illegal;

    fn variant(&self) -> AcesUp {
        AcesUp
    }

    fn status(&self) -> Status {
        match self.legal_moves().next() {
            Some(_) => Status::Playing,
            None if self.cards_left() <= 4 => Status::Won,
            None => Status::Stuck,
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        all_moves().filter(|&mv| self.allows(mv)).collect::<Vec<_>>().into_iter()
    }

    fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.make(mv).map(drop)
    }

    fn steps(&self, mv: Move) -> Result<Vec<Step>, Illegal> {
        self.clone().make(mv)
    }

    fn move_for(&self, action: Action) -> Result<Move, Illegal> {
        self.legal_moves().find(|&mv| self.action_for(mv) == action).ok_or(Illegal)
    }

    fn action_for(&self, mv: Move) -> Action {
        match mv {
            Move::Turn => Action::Tap(PileId::STOCK),
            Move::Discard(pile) => Action::Tap(PILES[pile]),
            Move::Shift(from, to) => Action::drag(PILES[from], PILES[to]),
        }
    }

    fn describe(&self, mv: Move) -> Result<String, Illegal> {
        match mv {
            _ if !self.allows(mv) => Err(Illegal),
            Move::Turn => Ok("Deal a row from the stock.".into()),
            Move::Discard(pile) => Ok(format!("Discard the top of {}.", PILES[pile])),
            Move::Shift(from, to) => {
                Ok(format!("Move the top of {} to {}.", PILES[from], PILES[to]))
            }
        }
    }

    fn setup(&self) -> Setup {
        Setup::tableau(self.piles.clone()).with(PileId::STOCK, self.stock.len(), self.stock.clone())
    }
}

impl Variant for AcesUp {
    type Position = Table;

    fn title(&self) -> String {
        "Aces Up".into()
    }

    fn rules(&self) -> String {
        "Discard all but the four Aces. A top card may go when another top is higher in the same \
         suit, and Aces are high. A card that covers another may move to a space. Turn the stock \
         to deal a card on each pile."
            .into()
    }

    fn decks(&self) -> u8 {
        1
    }

    fn discards(&self) -> bool {
        true
    }

    fn deal_pack(&self, pack: &Pack) -> Result<Table, PackError> {
        pack.check_decks(1)?;
        let mut stock = pack.cards().to_vec();
        Ok(Table { piles: PILES.map(|_| stock.pop().into_iter().collect()), stock })
    }

    fn position(&self, setup: &Setup) -> Result<Table, SetupError> {
        let given = setup.select(PILES.into_iter().chain([PileId::STOCK]))?;
        if setup.absent_cards(1)?.iter().any(|card| card.rank() == Rank::Ace) {
            return Err(SetupError::Other { pile: None, reason: "an Ace is missing".into() });
        }
        if let Some(pile) = given[..4].iter().find(|pile| pile.face_down > 0) {
            return Err(SetupError::FaceDown { pile: pile.id });
        }
        Ok(Table {
            piles: [0, 1, 2, 3].map(|pile| given[pile].cards.clone()),
            stock: given[4].cards.clone(),
        })
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        let found = all_moves().find(|mv| mv.to_string().eq_ignore_ascii_case(text));
        found.ok_or_else(|| ParseMoveError::new(text, "write turn, 2-d or 2-4"))
    }
}

/// The general solver and player need nothing more than this.
impl Solvable for Table {
    type Solver = BestFirst<Table>;
    type Player = Voter<Table>;
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Turn => f.write_str("turn"),
            Move::Discard(pile) => write!(f, "{}-d", pile + 1),
            Move::Shift(from, to) => write!(f, "{}-{}", from + 1, to + 1),
        }
    }
}

impl fmt::Display for AcesUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("aces-up")
    }
}

impl FromStr for AcesUp {
    type Err = VariantError;

    fn from_str(name: &str) -> Result<AcesUp, VariantError> {
        if name == "aces-up" { Ok(AcesUp) } else { Err(VariantError::unknown(name)) }
    }
}

fn main() -> std::process::ExitCode {
    patience_cli::run([AcesUp])
}
