//! A tiny game, which can be given one fault. Four piles of 13; any top goes to the discard unless it
//! is a King and another pile has a lower top. `3-3` discards from pile 3.

use std::{
    fmt,
    str::FromStr,
    sync::atomic::{AtomicUsize, Ordering},
};

use patience_rules::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Toy {
    Sound,
    DealsAnew,
    ChangesACard,
    ListsTwice,
    AcceptsUnlisted,
    ListsRefused,
    DragsTooMany,
    SpoilsOnRefusal,
    NeverWon,
    StuckTooSoon,
    PlaysByChance,
    StepsFromTheBase,
    MisreadsMoves,
    ForgetsItsSetup,
    Panics,
    AcceptsDoubles,
    PanicsOnPileZero,
    NamesAHiddenCard,
    HasNoDiscard,
    InventsATarget,
}

use Toy::*;

const ALL: [Toy; 20] = [
    Sound,
    DealsAnew,
    ChangesACard,
    ListsTwice,
    AcceptsUnlisted,
    ListsRefused,
    DragsTooMany,
    SpoilsOnRefusal,
    NeverWon,
    StuckTooSoon,
    PlaysByChance,
    StepsFromTheBase,
    MisreadsMoves,
    ForgetsItsSetup,
    Panics,
    AcceptsDoubles,
    PanicsOnPileZero,
    NamesAHiddenCard,
    HasNoDiscard,
    InventsATarget,
];

/// Stands in for a clock or an unseeded generator.
fn chance() -> usize {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    CALLS.fetch_add(1, Ordering::Relaxed)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table(Toy, Vec<Vec<Card>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take(u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct No;

impl fmt::Display for Toy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}-{0}", self.0 + 1)
    }
}

impl fmt::Display for No {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not that one")
    }
}

impl std::error::Error for No {}

impl Refusal for No {
    fn code(&self) -> &'static str {
        "no"
    }
}

impl FromStr for Toy {
    type Err = VariantError;

    fn from_str(name: &str) -> Result<Toy, VariantError> {
        ALL.into_iter()
            .find(|toy| toy.to_string() == name)
            .ok_or_else(|| VariantError::unknown(name))
    }
}

impl Variant for Toy {
    type Position = Table;

    fn title(&self) -> String {
        self.to_string()
    }

    fn rules(&self) -> String {
        "Discard every card, Kings last.".into()
    }

    fn decks(&self) -> u8 {
        1
    }

    fn discards(&self) -> bool {
        *self != HasNoDiscard
    }

    fn deal_pack(&self, pack: &Pack) -> Result<Table, PackError> {
        pack.check_decks(1)?;
        let mut cards = pack.cards().to_vec();
        if *self == DealsAnew {
            cards.rotate_left(chance() % 52);
        }
        Ok(Table(*self, cards.chunks(13).map(Vec::from).collect()))
    }

    fn position(&self, setup: &Setup) -> Result<Table, SetupError> {
        let mut piles: Vec<_> = setup
            .select((0..4).map(PileId::tableau))?
            .iter()
            .map(|pile| pile.cards.clone())
            .collect();
        if *self != AcceptsDoubles {
            setup.absent_cards(1)?;
        }
        if *self == ForgetsItsSetup {
            piles.reverse();
        }
        Ok(Table(*self, piles))
    }

    fn parse_move(&self, text: &str) -> Result<Take, ParseMoveError> {
        assert!(*self != PanicsOnPileZero || text != "0+1", "attempt to subtract with overflow");
        let take = (0..4).map(Take).find(|take| take.to_string() == text);
        let take = take.ok_or_else(|| ParseMoveError::new(text, "write 3-3"))?;
        Ok(if *self == MisreadsMoves { Take(take.0 ^ 1) } else { take })
    }
}

impl Table {
    fn gone(&self) -> usize {
        52 - self.1.concat().len()
    }

    fn check(&self, take: Take) -> Result<Card, No> {
        let top = *self.1.get(usize::from(take.0)).and_then(|pile| pile.last()).ok_or(No)?;
        let is_lowest =
            self.1.iter().filter_map(|pile| pile.last()).all(|other| other.rank() >= top.rank());
        if top.rank() < Rank::King || is_lowest { Ok(top) } else { Err(No) }
    }
}

impl Position for Table {
    type Variant = Toy;
    type Move = Take;
    type Error = No;

    fn variant(&self) -> Toy {
        self.0
    }

    fn status(&self) -> Status {
        match (self.gone(), self.0) {
            (_, NeverWon) => Status::Playing,
            (7, StuckTooSoon) => Status::Stuck,
            (52, _) => Status::Won,
            _ => Status::Playing,
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Take> + use<> {
        let mut moves: Vec<Take> = (0..4)
            .map(Take)
            .filter(|&take| self.0 == ListsRefused || self.check(take).is_ok())
            .collect();
        match self.0 {
            ListsTwice if self.1[2].len() == 10 => moves.extend(moves.first().copied()),
            AcceptsUnlisted => moves.truncate(3),
            _ => {}
        }
        moves.into_iter()
    }

    fn play(&mut self, take: Take) -> Result<(), No> {
        let checked = self.check(take);
        let pile = &mut self.1[usize::from(take.0)];
        if checked.is_ok() || self.0 == SpoilsOnRefusal {
            pile.pop();
        }
        match self.0 {
            ChangesACard if pile.len() == 9 => pile[0] = pile[1],
            PlaysByChance if pile.len() > 2 => {
                pile.swap(0, usize::from(chance().is_multiple_of(7)))
            }
            Panics => assert_ne!(pile.len(), 11, "eleven"),
            _ => {}
        }
        checked.map(drop)
    }

    fn move_for(&self, action: Action) -> Result<Take, No> {
        match action {
            Action::Tap(PileId { kind: PileKind::Tableau, index }) => {
                self.check(Take(index)).map(|_| Take(index))
            }
            Action::Drag { from, count: 14, .. } if self.0 == DragsTooMany => Ok(Take(from.index)),
            _ => Err(No),
        }
    }

    fn action_for(&self, take: Take) -> Action {
        Action::Tap(PileId::tableau(take.0))
    }

    fn steps(&self, take: Take) -> Result<Vec<Step>, No> {
        let card = Some(self.check(take)?);
        let index =
            if self.0 == StepsFromTheBase { 0 } else { self.1[usize::from(take.0)].len() - 1 };
        Ok(vec![Step::Moved {
            card,
            from: PileId::tableau(take.0).at(index),
            to: PileId::DISCARD.at(self.gone()),
            shown: false,
        }])
    }

    fn describe(&self, take: Take) -> Result<String, No> {
        let top = self.check(take)?;
        let named = if self.0 == NamesAHiddenCard { self.1[usize::from(take.0)][0] } else { top };
        Ok(format!("Discard the {}.", named.name()))
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup::tableau(self.1.clone());
        // A pile's lowest card lies face down, and is discarded without being turned.
        if self.0 == NamesAHiddenCard {
            setup.piles.iter_mut().for_each(|pile| pile.face_down = pile.cards.len().min(1));
        }
        setup
    }

    fn targets(&self, _: PileId, _: usize) -> Vec<PileId> {
        if self.0 == InventsATarget { vec![PileId::DISCARD] } else { Vec::new() }
    }
}
