use alloc::{format, string::String, vec::Vec};
use core::iter;

use crate::{Card, Pack, PileId, PileKind, PileView, Place, Rank, View};

/// Piles that anyone may build, unchecked. [`Variant::position`](crate::Variant::position) turns
/// them into a position, or says why not. Cards that have left the game are left out.
///
/// ```
/// # use patience::{Card, Setup, fourteens::Fourteens, prelude::*};
/// let [ace, king]: [Card; 2] = ["AS".parse()?, "KH".parse()?];
/// let setup = Setup::tableau([vec![ace], vec![king], vec![], vec![]]);
/// let position = "fourteen-out:piles=4".parse::<Fourteens>()?.position(&setup)?;
/// assert_eq!(position.legal_moves().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The piles.
    pub piles: Vec<SetupPile>,
    /// How many redeals are left, in a game that counts them. Without it, all are.
    pub redeals: Option<usize>,
    /// The same for draws of a buried card.
    pub draws: Option<usize>,
    /// In a game that shuffles during play, the seed that its shuffles follow from. It is as secret
    /// as a face-down card, and no view has it. Without it, the seed is 0.
    pub seed: Option<u64>,
    /// The places where the game deals a card face up under a face-down one. The rules decide these,
    /// so a setup that you build needs none. See [`View::buried_faces`].
    pub buried_faces: Vec<Place>,
}

/// One pile of a [`Setup`].
///
/// ```
/// # use patience_rules::{Card, PileId, Setup};
/// let setup = Setup::default().with(PileId::tableau(0), 2, &Card::ALL[..3]);
/// let pile = &setup.piles[0];
/// assert_eq!(pile.cards[pile.face_down..], [Card::ALL[2]]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SetupPile {
    /// Which pile.
    pub id: PileId,
    /// How many of the cards, from the base, lie face down. In a stock the game's rules decide.
    pub face_down: usize,
    /// Every card. The top comes last, in the stock too.
    pub cards: Vec<Card>,
}

/// The cards that a game is played with: a number of whole decks, or a list.
pub trait CardsOfAGame {
    /// Every card, in any order.
    fn into_cards(self) -> Vec<Card>;
}

impl CardsOfAGame for u8 {
    fn into_cards(self) -> Vec<Card> {
        Pack::new(self).into()
    }
}

impl CardsOfAGame for Vec<Card> {
    fn into_cards(self) -> Vec<Card> {
        self
    }
}

/// Why a [`Setup`] is not a position of a game.
///
/// ```
/// # use patience_rules::{Card, Setup, SetupError};
/// let error = Setup::tableau([&Card::ALL[1..]]).check_whole(1).unwrap_err();
/// assert!(matches!(error, SetupError::Cards { .. }));
/// assert_eq!(error.to_string(), "A♣ is missing");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The messages say what the fields are.
pub enum SetupError {
    /// Cards are there more often than the decks hold them, or are missing. A card is listed once
    /// for each copy too many or too few.
    #[error("{}", miscount(surplus, missing))]
    Cards { surplus: Vec<Card>, missing: Vec<Card> },
    /// A pile of the game is not given.
    #[error("{pile} is missing{}", has_piles(*pile, "too few", *of_kind))]
    MissingPile { pile: PileId, of_kind: usize },
    /// A pile that the game lacks holds cards.
    #[error("{pile} is not part of this game{}", has_piles(*pile, "too many", *of_kind))]
    ExtraPile { pile: PileId, of_kind: usize },
    /// A pile is given twice.
    #[error("{pile} is given twice")]
    RepeatedPile { pile: PileId },
    /// Cards lie face down where the game has none.
    #[error("{pile} has face-down cards, but in this game it lies face up")]
    FaceDown { pile: PileId },
    /// A pile that never grows is taller than it was dealt.
    #[error("{pile} has {cards} cards, but is dealt only {dealt} and never grows")]
    TooTall { pile: PileId, cards: usize, dealt: usize },
    /// A pile that is always refilled is empty.
    #[error("{pile} is empty, but in this game an emptied pile takes a stock card at once")]
    EmptyPile { pile: PileId },
    /// A card lies on one that it does not fit.
    #[error(
        "{pile} is not a legal run: {card:#} cannot lie on {under:#} (list the bottom card first)"
    )]
    BrokenRun { pile: PileId, card: Card, under: Card },
    /// Two ranks that leave in pairs differ in number, or a rank that pairs with itself is odd.
    #[error("the ranks cannot pair off: {}", unpaired(*more, *fewer))]
    Unpaired { more: (Rank, usize), fewer: (Rank, usize) },
    /// Some other rule of the game is broken.
    #[error("{reason}")]
    Other { pile: Option<PileId>, reason: String },
}

impl SetupError {
    /// The pile at fault, if one is.
    pub fn pile(&self) -> Option<PileId> {
        use SetupError::*;
        match *self {
            Cards { .. } | Unpaired { .. } => None,
            MissingPile { pile, .. }
            | ExtraPile { pile, .. }
            | RepeatedPile { pile }
            | FaceDown { pile }
            | TooTall { pile, .. }
            | EmptyPile { pile }
            | BrokenRun { pile, .. } => Some(pile),
            Other { pile, .. } => pile,
        }
    }
}

fn miscount(surplus: &[Card], missing: &[Card]) -> String {
    let list = |cards: &[Card], fault: &str| {
        let names: Vec<String> =
            cards.chunk_by(Card::eq).map(|run| format!("{:#}", run[0])).collect();
        let verb = if names.len() == 1 { "is" } else { "are" };
        (!names.is_empty()).then(|| format!("{} {verb} {fault}", names.join(", ")))
    };
    let faults = [list(surplus, "there more often than the pack holds"), list(missing, "missing")];
    faults.into_iter().flatten().collect::<Vec<_>>().join(", and ")
}

fn has_piles(pile: PileId, fault: &str, of_kind: usize) -> String {
    match pile.kind {
        PileKind::Tableau => format!(": {fault} piles for a game that has {of_kind}"),
        PileKind::Stock if of_kind > 0 => ": list its cards, or write `stock: ?` for a hint".into(),
        _ => String::new(),
    }
}

fn unpaired(more: (Rank, usize), fewer: (Rank, usize)) -> String {
    let count = |(rank, count): (Rank, usize)| {
        format!("{count} {}{}", rank.title(), if count == 1 { "" } else { "s" })
    };
    if more.0 == fewer.0 {
        format!("an odd number of {}s ({})", more.0.title(), more.1)
    } else {
        format!("{} but {}", count(more), count(fewer))
    }
}

impl From<&View> for Setup {
    /// The face-up cards alone. Each pile keeps its count of face-down cards, for you to add.
    fn from(view: &View) -> Setup {
        let piles = view.piles.iter();
        let counts = Setup { redeals: view.redeals, draws: view.draws, ..Setup::default() };
        piles.fold(counts, |setup, pile| setup.with(pile.id, pile.face_down, pile.cards.as_slice()))
    }
}

impl Setup {
    /// Face-up piles on the table, numbered in order.
    ///
    /// ```
    /// # use patience_rules::{Card, PileId, Setup};
    /// let setup = Setup::tableau(Card::ALL[..12].chunks(1)).with(PileId::STOCK, 40, &Card::ALL[12..]);
    /// assert_eq!(setup.view().hidden(), 40);
    /// ```
    pub fn tableau(piles: impl IntoIterator<Item: Into<Vec<Card>>>) -> Setup {
        piles.into_iter().enumerate().fold(Setup::default(), |setup, (index, cards)| {
            setup.with(PileId::tableau(index.try_into().unwrap_or(u8::MAX)), 0, cards)
        })
    }

    /// Adds a pile.
    #[must_use]
    pub fn with(mut self, id: PileId, face_down: usize, cards: impl Into<Vec<Card>>) -> Setup {
        self.piles.push(SetupPile { id, face_down, cards: cards.into() });
        self
    }

    /// What a player would see of these piles.
    pub fn view(&self) -> View {
        let seen = |pile: &SetupPile| {
            let face_down = pile.face_down.min(pile.cards.len());
            PileView { id: pile.id, face_down, cards: pile.cards[face_down..].to_vec() }
        };
        let buried_at = |place: Place| {
            let pile = self.piles.iter().find(|pile| pile.id == place.pile)?;
            pile.cards.get(place.index).copied().filter(|_| place.index < pile.face_down)
        };
        View {
            piles: self.piles.iter().map(seen).collect(),
            buried_faces: self.buried_faces.iter().map(|&it| (it, buried_at(it))).collect(),
            redeals: self.redeals,
            draws: self.draws,
        }
    }

    /// The piles that a game has, in the order asked for. Other piles may be there if empty.
    ///
    /// # Errors
    /// If a pile is missing or given twice, or one that was not asked for holds cards.
    pub fn select(
        &self,
        ids: impl IntoIterator<Item = PileId>,
    ) -> Result<Vec<&SetupPile>, SetupError> {
        let ids: Vec<PileId> = ids.into_iter().collect();
        let of_kind = |pile: PileId| ids.iter().filter(|id| id.kind == pile.kind).count();
        let extra =
            self.piles.iter().find(|pile| !pile.cards.is_empty() && !ids.contains(&pile.id));
        if let Some(&SetupPile { id: pile, .. }) = extra {
            return Err(SetupError::ExtraPile { pile, of_kind: of_kind(pile) });
        }
        let find = |&pile: &PileId| {
            let mut found = self.piles.iter().filter(|given| given.id == pile);
            match (found.next(), found.next()) {
                (Some(given), None) => Ok(given),
                (Some(_), Some(_)) => Err(SetupError::RepeatedPile { pile }),
                (None, _) => Err(SetupError::MissingPile { pile, of_kind: of_kind(pile) }),
            }
        };
        ids.iter().map(find).collect()
    }

    /// The cards of a pack that are in no pile, in the order of [`Card::ALL`]. The pack is a number
    /// of decks, or a game's [own cards](crate::Variant::cards).
    ///
    /// # Errors
    /// If a card is there more often than the pack holds it.
    pub fn absent_cards(&self, pack: impl CardsOfAGame) -> Result<Vec<Card>, SetupError> {
        match self.compare(&pack.into_cards()) {
            (surplus, absent) if surplus.is_empty() => Ok(absent),
            (surplus, _) => Err(SetupError::Cards { surplus, missing: Vec::new() }),
        }
    }

    /// Checks that the piles hold exactly the cards of a pack, which is a number of decks or a
    /// game's own cards.
    ///
    /// # Errors
    /// Names the missing cards along with the doubled ones, since that is how a slip is found.
    pub fn check_whole(&self, pack: impl CardsOfAGame) -> Result<(), SetupError> {
        match self.compare(&pack.into_cards()) {
            (surplus, missing) if surplus.is_empty() && missing.is_empty() => Ok(()),
            (surplus, missing) => Err(SetupError::Cards { surplus, missing }),
        }
    }

    /// The copies over, and the copies short of, a pack.
    fn compare(&self, pack: &[Card]) -> (Vec<Card>, Vec<Card>) {
        let (mut found, mut wanted) = ([0_usize; 52], [0_usize; 52]);
        for card in self.piles.iter().flat_map(|pile| &pile.cards) {
            found[card.index()] += 1;
        }
        pack.iter().for_each(|card| wanted[card.index()] += 1);
        let (mut over, mut short) = (Vec::new(), Vec::new());
        for (card, (found, wanted)) in Card::ALL.into_iter().zip(found.into_iter().zip(wanted)) {
            over.extend(iter::repeat_n(card, found.saturating_sub(wanted)));
            short.extend(iter::repeat_n(card, wanted.saturating_sub(found)));
        }
        (over, short)
    }
}
