//! Klondike's name, deal and notation.

use std::{fmt, str::FromStr};

use patience_rules::{
    Pack, PackError, ParseMoveError, PileId, PileKind, Setup, SetupError, Variant, VariantError,
};

use crate::position::{Pile, Table};

/// Piles are known by their places in this order: seven on the table, four foundations, the waste
/// and the stock.
pub const NAMES: [&str; 13] = ["1", "2", "3", "4", "5", "6", "7", "f1", "f2", "f3", "f4", "w", "s"];
pub const WASTE: usize = 11;
pub const STOCK: usize = 12;

pub fn id(pile: usize) -> PileId {
    match pile {
        0..7 => PileId::tableau(pile as u8),
        7..WASTE => PileId::new(PileKind::Foundation, pile as u8 - 7),
        WASTE => PileId::new(PileKind::Waste, 0),
        _ => PileId::STOCK,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Klondike;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Turns a stock card, or turns the waste over when the stock is out: `turn`.
    Turn,
    /// Carries the one run of a pile that fits on another: `3-7`, `w-f1`.
    Carry(usize, usize),
}

impl Move {
    /// Every move there is. The plain search tries the last first, so the most promising come last.
    pub fn all() -> impl Iterator<Item = Move> {
        let carries = (0..WASTE).flat_map(|to| (0..STOCK).map(move |from| Move::Carry(from, to)));
        let (forward, back): (Vec<_>, Vec<_>) =
            carries.partition(|mv| !matches!(mv, Move::Carry(7..WASTE, _)));
        back.into_iter().chain([Move::Turn]).chain(forward)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Turn => f.write_str("turn"),
            Move::Carry(from, to) => write!(f, "{}-{}", NAMES[from], NAMES[to]),
        }
    }
}

impl fmt::Display for Klondike {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("klondike")
    }
}

impl FromStr for Klondike {
    type Err = VariantError;

    fn from_str(name: &str) -> Result<Klondike, VariantError> {
        if name == "klondike" { Ok(Klondike) } else { Err(VariantError::unknown(name)) }
    }
}

impl Variant for Klondike {
    type Position = Table;

    fn title(&self) -> String {
        "Klondike".into()
    }

    fn rules(&self) -> String {
        "Build the foundations up by suit from the Aces. On the table, build down in alternate \
         colours, move runs, and fill a space with a King. Turn the stock one card at a time, as \
         often as you like."
            .into()
    }

    fn decks(&self) -> u8 {
        1
    }

    fn deal_pack(&self, pack: &Pack) -> Result<Table, PackError> {
        pack.check_decks(1)?;
        let (mut piles, mut cards) = (<[Pile; 13]>::default(), pack.draw());
        for (pile, card) in (0..7).flat_map(|round| round..7).zip(&mut cards) {
            piles[pile].cards.push(card);
            piles[pile].face_down = pile;
        }
        piles[STOCK] = Pile { face_down: cards.len(), cards: cards.rev().collect() };
        Ok(Table(piles))
    }

    fn position(&self, setup: &Setup) -> Result<Table, SetupError> {
        let given = setup.select((0..13).map(id))?;
        setup.check_whole(1)?;
        let table = Table(std::array::from_fn(|pile| {
            let cards = given[pile].cards.clone();
            Pile {
                face_down: if pile == STOCK { cards.len() } else { given[pile].face_down },
                cards,
            }
        }));
        match (0..STOCK).find(|&pile| !table.is_sound(pile)).map(id) {
            Some(pile) => Err(SetupError::Other {
                pile: Some(pile),
                reason: format!("{pile} cannot arise in play"),
            }),
            None => Ok(table),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        let pile = |name: &str| NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
        let carry =
            text.split_once('-').and_then(|(from, to)| Some(Move::Carry(pile(from)?, pile(to)?)));
        let turn = text.eq_ignore_ascii_case("turn").then_some(Move::Turn);
        carry
            .or(turn)
            .ok_or_else(|| ParseMoveError::new(text, "write turn, or two piles as in 3-7 or w-f1"))
    }
}
