use alloc::{format, string::String, vec, vec::Vec};
use core::iter;

use patience_rules::{
    Action, Card, Pack, PileId, PileKind, Position, Setup, SetupError, Status, Step, Variant,
    internal::{bits, position_as_record},
};

use crate::{
    Build, IllegalShift, Shift, TrustyTwelve,
    ladder::{CLASSES, Ladders},
    table::Table,
    variant::MAX_PILES,
};

/// The cards on the table in a game of the Trusty Twelve family, and the order of the stock.
///
/// It prints as a text record, which shows the stock, and parses from one.
///
/// ```
/// # use patience_trusty_twelve::{prelude::*, TrustyTwelve};
/// let mut position = TrustyTwelve::SWEET_SIXTEEN.deal(42);
/// let why = position.play("4-2".parse()?).unwrap_err();
/// assert_eq!(why.to_string(), "4♦ cannot go on 5♦: it needs the other colour");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TrustyTwelvePosition {
    variant: TrustyTwelve,
    pub(crate) table: Table,
}

position_as_record!(TrustyTwelvePosition);

impl TrustyTwelvePosition {
    pub(crate) fn deal(variant: TrustyTwelve, pack: &Pack) -> TrustyTwelvePosition {
        let table = Table::new(pack.draw(), iter::repeat_n(1, variant.piles().into()));
        TrustyTwelvePosition { variant, table }
    }

    pub(crate) fn from_setup(
        variant: TrustyTwelve,
        setup: &Setup,
    ) -> Result<TrustyTwelvePosition, SetupError> {
        let given =
            setup.select((0..variant.piles()).map(PileId::tableau).chain([PileId::STOCK]))?;
        let (piles, stock) = given.split_at(variant.piles().into());
        if let Some(empty) = piles.iter().find(|pile| pile.cards.is_empty()) {
            return Err(SetupError::EmptyPile { pile: empty.id });
        }
        setup.check_whole(variant.decks())?;
        let ladders = Ladders::of(variant);
        for pile in piles {
            if pile.face_down > 0 {
                return Err(SetupError::FaceDown { pile: pile.id });
            }
            if let Some(link) = pile.cards.windows(2).find(|link| !ladders.fits(link[1], link[0])) {
                return Err(SetupError::BrokenRun { pile: pile.id, card: link[1], under: link[0] });
            }
        }
        let cards = piles.iter().flat_map(|pile| &pile.cards).chain(stock[0].cards.iter().rev());
        let table = Table::new(cards.copied(), piles.iter().map(|pile| pile.cards.len() as u8));
        Ok(TrustyTwelvePosition { variant, table })
    }

    /// The piles in order, each from its base to its top. None is ever empty.
    pub fn piles(&self) -> impl ExactSizeIterator<Item = &[Card]> + Clone {
        (0..self.variant.piles()).map(|pile| self.table.pile(pile))
    }

    /// How many cards the stock holds.
    pub fn stock_len(&self) -> usize {
        self.table.stock().len()
    }

    /// The next stock card, in games where it lies face up.
    pub fn open_card(&self) -> Option<Card> {
        self.table.stock().first().copied().filter(|_| self.variant.has_open_stock())
    }

    fn top(&self, id: PileId) -> Result<Card, IllegalShift> {
        if id.kind != PileKind::Tableau || id.index >= self.variant.piles() {
            return Err(IllegalShift::NoSuchPile(id));
        }
        Ok(self.table.top(id.index))
    }

    /// The card that would move and the one that it would cover, if the move is legal.
    fn check(&self, from: PileId, to: PileId) -> Result<(Card, Card), IllegalShift> {
        if self.stock_len() == 0 {
            return Err(IllegalShift::Won);
        }
        let card = match from {
            PileId::STOCK => self.open_card().ok_or(IllegalShift::StockHidden)?,
            _ => self.top(from)?,
        };
        let onto = self.top(to)?;
        if Ladders::of(self.variant).fits(card, onto) {
            Ok((card, onto))
        } else if from == to {
            Err(IllegalShift::SamePile(to))
        } else {
            Err(self.misfit(card, onto))
        }
    }

    /// Says why a card does not fit on another.
    fn misfit(&self, card: Card, onto: Card) -> IllegalShift {
        let ladders = Ladders::of(self.variant);
        match Card::ALL.into_iter().find(|&host| ladders.fits(card, host)).map(Card::rank) {
            None => IllegalShift::EndOfRun { card, onto },
            Some(needs) if needs != onto.rank() => IllegalShift::WrongRank { card, onto, needs },
            Some(_) if self.variant.build() == Build::SameSuit => {
                IllegalShift::WrongSuit { card, onto }
            }
            Some(_) => IllegalShift::WrongColor { card, onto },
        }
    }

    /// Whether a legal move empties its pile, which then takes a stock card.
    fn refills(&self, shift: Shift) -> bool {
        shift.from != PileId::STOCK && self.table.pile(shift.from.index).len() == 1
    }
}

impl Position for TrustyTwelvePosition {
    type Variant = TrustyTwelve;
    type Move = Shift;
    type Error = IllegalShift;

    fn variant(&self) -> TrustyTwelve {
        self.variant
    }

    /// Stuck means that no series of moves can take another stock card. The test is exact, and
    /// looks at no hidden card.
    fn status(&self) -> Status {
        if self.stock_len() == 0 {
            return Status::Won;
        }
        // A move off a taller pile swaps the classes of two tops, so until a stock card is taken
        // the same classes stay on top. A card without a host among them can never move, and a
        // pile whose cards all have one can be emptied card by card.
        let ladders = Ladders::of(self.variant);
        let bit = |card: Card| 1 << ladders.class(card);
        let movable = ladders.guests(
            (0..self.variant.piles()).fold(0, |tops, pile| tops | bit(self.table.top(pile))),
        );
        let can_move = |card: Card| movable & bit(card) != 0;
        if self.open_card().is_some_and(can_move)
            || self.piles().any(|pile| pile.iter().copied().all(can_move))
        {
            Status::Playing
        } else {
            Status::Stuck
        }
    }

    /// In order of the pile that is left, then the pile that is covered; the stock comes last.
    fn legal_moves(&self) -> impl Iterator<Item = Shift> + use<> {
        let (ladders, piles) = (Ladders::of(self.variant), self.variant.piles());
        let mut topped_by = [0_u32; CLASSES];
        for pile in 0..piles {
            topped_by[usize::from(ladders.class(self.table.top(pile)))] += 1 << pile;
        }
        // For each pile, and then for the stock, the piles that its card fits on.
        let mut targets = [0; MAX_PILES + 1];
        if self.stock_len() > 0 {
            let cards = (0..piles).map(|pile| self.table.top(pile)).chain(self.open_card());
            for (targets, card) in targets.iter_mut().zip(cards) {
                *targets = ladders
                    .host(ladders.class(card))
                    .map_or(0, |host| topped_by[usize::from(host)]);
            }
        }
        (0..=piles).flat_map(move |source| {
            let from = if source == piles { PileId::STOCK } else { PileId::tableau(source) };
            bits(targets[usize::from(source)]).map(move |to| Shift { from, to })
        })
    }

    fn play(&mut self, shift: Shift) -> Result<(), IllegalShift> {
        self.check(shift.from, shift.target())?;
        if shift.from == PileId::STOCK {
            self.table.draw(shift.to);
        } else {
            self.table.shift(shift.from.index, shift.to);
            if self.table.pile(shift.from.index).is_empty() {
                self.table.draw(shift.from.index);
            }
        }
        Ok(())
    }

    fn move_for(&self, action: Action) -> Result<Shift, IllegalShift> {
        match action {
            Action::Drag { from, count: 1, to } => {
                self.check(from, to).map(|_| Shift { from, to: to.index })
            }
            Action::Tap(PileId::STOCK) if !self.variant.has_open_stock() => {
                Err(IllegalShift::StockHidden)
            }
            _ => Err(IllegalShift::OneCard),
        }
    }

    fn action_for(&self, shift: Shift) -> Action {
        shift.into()
    }

    fn steps(&self, shift: Shift) -> Result<Vec<Step>, IllegalShift> {
        let (card, _) = self.check(shift.from, shift.target())?;
        let moved = |card, from, to| Step::Moved { card: Some(card), from, to, shown: true };
        let stock = self.table.stock();
        let stock_top = PileId::STOCK.at(stock.len() - 1);
        let to = shift.target().at(self.table.pile(shift.to).len());
        let mut steps = if shift.from == PileId::STOCK {
            vec![moved(card, stock_top, to)]
        } else if self.refills(shift) {
            vec![moved(card, shift.from.at(0), to), moved(stock[0], stock_top, shift.from.at(0))]
        } else {
            return Ok(vec![moved(
                card,
                shift.from.at(self.table.pile(shift.from.index).len() - 1),
                to,
            )]);
        };
        if let Some(&next) = stock.get(1).filter(|_| self.variant.has_open_stock()) {
            steps.push(Step::Turned { pile: PileId::STOCK, card: Some(next) });
        }
        Ok(steps)
    }

    fn describe(&self, shift: Shift) -> Result<String, IllegalShift> {
        let (from, to) = (shift.from, shift.target());
        let (card, onto) = self.check(from, to)?;
        let refill = if self.refills(shift) { ", which draws a card" } else { "" };
        Ok(format!(
            "Move the {} from {from} onto the {} on {to}{refill}.",
            card.name(),
            onto.name()
        ))
    }

    /// The piles, then the stock.
    fn setup(&self) -> Setup {
        let face_down = self.stock_len() - usize::from(self.open_card().is_some());
        let stock: Vec<Card> = self.table.stock().iter().rev().copied().collect();
        Setup::tableau(self.piles()).with(PileId::STOCK, face_down, stock)
    }
}
