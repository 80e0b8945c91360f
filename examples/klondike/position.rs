//! Klondike's table, and what may be done on it.

use patience_rules::{
    Action, Card, PileId, PileKind, Position, Rank, Refusal, Setup, Status, Step,
};

use crate::variant::{Klondike, Move, STOCK, WASTE, id};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile {
    pub cards: Vec<Card>,
    pub face_down: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table(pub [Pile; 13]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error("the game is already won")]
    Won,
    #[error("there is no card left to turn")]
    NothingToTurn,
    #[error("that does not fit there")]
    Misfit,
}

impl Refusal for Refused {
    fn code(&self) -> &'static str {
        match self {
            Refused::Won => "won",
            Refused::NothingToTurn => "nothing-to-turn",
            Refused::Misfit => "misfit",
        }
    }
}

fn fits(card: Card, under: Option<Card>, kind: PileKind) -> bool {
    let rank = card.rank().value();
    match (kind, under) {
        (PileKind::Tableau, None) => card.rank() == Rank::King,
        (PileKind::Tableau, Some(under)) => {
            under.rank().value() == rank + 1 && under.color() != card.color()
        }
        (PileKind::Foundation, None) => card.rank() == Rank::Ace,
        (PileKind::Foundation, Some(under)) => {
            under.rank().value() + 1 == rank && under.suit() == card.suit()
        }
        _ => false,
    }
}

impl Table {
    /// Whether a pile that was built by hand is one that play could make.
    pub fn is_sound(&self, pile: usize) -> bool {
        let (Pile { cards, face_down }, kind) = (&self.0[pile], id(pile).kind);
        let follows = |place: usize| fits(cards[place], cards[..place].last().copied(), kind);
        match kind {
            PileKind::Tableau => {
                *face_down < cards.len().max(1) && (face_down + 1..cards.len()).all(follows)
            }
            PileKind::Foundation => *face_down == 0 && (0..cards.len()).all(follows),
            _ => *face_down == 0,
        }
    }

    fn is_won(&self) -> bool {
        self.0[7..WASTE].iter().all(|pile| pile.cards.len() == 13)
    }

    /// The one piece of code that decides what is legal: which pile gives how many cards to which.
    fn check(&self, mv: Move) -> Result<(usize, usize, usize), Refused> {
        let len = |pile: usize| self.0[pile].cards.len();
        match mv {
            _ if self.is_won() => Err(Refused::Won),
            Move::Turn if len(STOCK) > 0 => Ok((STOCK, 1, WASTE)),
            Move::Turn if len(WASTE) > 0 => Ok((WASTE, len(WASTE), STOCK)),
            Move::Turn => Err(Refused::NothingToTurn),
            Move::Carry(from, to) => {
                let shown = &self.0[from].cards[self.0[from].face_down..];
                let most = if from < 7 && to < 7 { shown.len() } else { 1 };
                let under = self.0[to].cards.last().copied();
                let above =
                    shown.iter().rev().take(most).position(|&card| fits(card, under, id(to).kind));
                above
                    .filter(|_| from != to)
                    .map(|above| (from, above + 1, to))
                    .ok_or(Refused::Misfit)
            }
        }
    }

    /// Plays a move, and reports each step as it is made.
    fn make(&mut self, mv: Move, mut report: impl FnMut(Step)) -> Result<(), Refused> {
        let (from, count, to) = self.check(mv)?;
        let left = self.0[from].cards.len() - count;
        for _ in 0..count {
            // A run keeps its order, while turning the waste over reverses it.
            let place = if mv == Move::Turn { self.0[from].cards.len() - 1 } else { left };
            let card = self.0[from].cards.remove(place);
            let landing = id(to).at(self.0[to].cards.len());
            report(Step::Moved {
                card: Some(card),
                from: id(from).at(place),
                to: landing,
                shown: to != STOCK,
            });
            self.0[to].cards.push(card);
        }
        self.0[STOCK].face_down = self.0[STOCK].cards.len();
        if from < 7 && left > 0 && self.0[from].face_down == left {
            self.0[from].face_down -= 1;
            report(Step::Turned { pile: id(from), card: Some(self.0[from].cards[left - 1]) });
        }
        Ok(())
    }
}

impl Position for Table {
    type Variant = Klondike;
    type Move = Move;
    type Error = Refused;

    fn variant(&self) -> Klondike {
        Klondike
    }

    fn status(&self) -> Status {
        match self.legal_moves().next() {
            Some(_) => Status::Playing,
            None if self.is_won() => Status::Won,
            None => Status::Stuck,
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let table = self.clone();
        Move::all().filter(move |&mv| table.check(mv).is_ok())
    }

    fn play(&mut self, mv: Move) -> Result<(), Refused> {
        self.make(mv, drop)
    }

    fn move_for(&self, action: Action) -> Result<Move, Refused> {
        let pile = |wanted| (0..=STOCK).find(|&pile| id(pile) == wanted).ok_or(Refused::Misfit);
        match action {
            Action::Tap(PileId::STOCK) => self.check(Move::Turn).map(|_| Move::Turn),
            Action::Drag { from, count, to } => {
                let mv = Move::Carry(pile(from)?, pile(to)?);
                if self.check(mv)?.1 == count { Ok(mv) } else { Err(Refused::Misfit) }
            }
            _ => Err(Refused::Misfit),
        }
    }

    fn action_for(&self, mv: Move) -> Action {
        match (mv, self.check(mv)) {
            (Move::Carry(..), Ok((from, count, to))) => {
                Action::Drag { from: id(from), count, to: id(to) }
            }
            _ => Action::Tap(PileId::STOCK),
        }
    }

    fn steps(&self, mv: Move) -> Result<Vec<Step>, Refused> {
        let mut steps = Vec::new();
        self.clone().make(mv, |step| steps.push(step))?;
        Ok(steps)
    }

    fn describe(&self, mv: Move) -> Result<String, Refused> {
        Ok(match self.check(mv)? {
            (STOCK, ..) => "Turn a card from the stock.".into(),
            (.., STOCK) => "Turn the waste over.".into(),
            (from, count, to) => {
                let cards = &self.0[from].cards;
                format!(
                    "Move the {} from {} to {}.",
                    cards[cards.len() - count].name(),
                    id(from),
                    id(to)
                )
            }
        })
    }

    fn setup(&self) -> Setup {
        let piles = self.0.iter().enumerate();
        piles.fold(Setup::default(), |setup, (place, pile)| {
            setup.with(id(place), pile.face_down, pile.cards.clone())
        })
    }
}
