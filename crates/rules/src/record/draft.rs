//! One record while its lines come in, and the checks that make it a game.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use patience_cards::text::{excerpt, number};

use super::{
    MAX_MOVES, Record, RecordError, RecordFault, moves,
    piles::{self, TypedPile},
};
use crate::{Deal, Game, PileId, Position, Setup, SetupError, Variant};

/// What a line other than `game:` is about.
pub(super) enum Key {
    Deal,
    Moves,
    Pile(PileId),
    /// A number that no pile can have.
    NoPile,
    /// `status:` and `legal:`, which `patience replay` adds for people to read.
    Remark,
}

impl Key {
    pub fn parse(key: &str) -> Option<Key> {
        match key {
            "deal" => Some(Key::Deal),
            "moves" => Some(Key::Moves),
            "status" | "legal" => Some(Key::Remark),
            _ => piles::pile_of(key).map(Key::Pile).or(number(key).map(|_| Key::NoPile)),
        }
    }
}

pub(super) struct Draft<P: Position> {
    variant: P::Variant,
    /// Where `game:` stands.
    line: usize,
    deal: Option<(usize, Deal)>,
    moves: Option<(usize, String)>,
    piles: Vec<TypedPile>,
}

impl<P: Position> Draft<P> {
    pub fn new(line: usize, name: &str) -> Result<Draft<P>, RecordFault> {
        Ok(Draft { variant: name.parse()?, line, deal: None, moves: None, piles: Vec::new() })
    }

    pub fn add(&mut self, line: usize, key: &str, value: &str) -> Result<(), RecordFault> {
        let once = |first: Option<usize>, what: &dyn Fn() -> String| match first {
            Some(first) => Err(RecordFault::Repeated { what: what(), first }),
            None => Ok(()),
        };
        match Key::parse(key) {
            Some(Key::Deal) => {
                once(self.deal.map(|(first, _)| first), &|| format!("`{key}:`"))?;
                self.deal = Some((line, value.parse()?));
            }
            Some(Key::Moves) => {
                once(self.moves.as_ref().map(|&(first, _)| first), &|| format!("`{key}:`"))?;
                if moves::split(value).nth(MAX_MOVES).is_some() {
                    return Err(RecordFault::TooManyMoves);
                }
                self.moves = Some((line, value.into()));
            }
            Some(Key::Pile(id)) => {
                once(self.line_of(id), &|| id.to_string())?;
                self.piles.push(TypedPile::read(id, line, value, self.variant.suits_matter())?);
            }
            Some(Key::Remark) => {}
            Some(Key::NoPile) if value.is_empty() && number(key) != Some(0) => {}
            Some(Key::NoPile) | None => return Err(RecordFault::UnknownKey { key: excerpt(key) }),
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Record<P>, RecordError> {
        let (mut game, unknown) = match self.deal {
            Some((_, deal)) => (self.dealt(deal)?, 0),
            None => self.typed()?,
        };
        let unknown_stock = self.line_of(PileId::STOCK).filter(|_| unknown > 0);
        // A made-up card must never come into sight.
        let stock_hides =
            |game: &Game<P>| game.view().pile(PileId::STOCK).map_or(0, |stock| stock.face_down);
        if let Some(line) = unknown_stock.filter(|_| stock_hides(&game) < unknown) {
            return Err(RecordFault::OpenCardUnknown.at(line));
        }
        let (line, text) = self.moves.unwrap_or_default();
        for mv in moves::split(&text) {
            moves::play_text(&mut game, &mv).map_err(|bad| RecordFault::from(bad).at(line))?;
            if unknown_stock.is_some() && stock_hides(&game) < unknown {
                return Err(RecordFault::DrawsUnknown { number: game.moves().len() }.at(line));
            }
        }
        Ok(Record { game, unknown_stock })
    }

    /// The game of a deal, once any piles that are given are seen to agree.
    fn dealt(&self, deal: Deal) -> Result<Game<P>, RecordError> {
        let game = self.variant.game(deal);
        if self.piles.is_empty() {
            return Ok(game);
        }
        let dealt = game.position().setup().piles;
        let typed = piles::setup(&self.piles);
        typed
            .select(dealt.iter().map(|pile| pile.id))
            .map_err(|error| self.locate(error, &typed))?;
        for pile in &self.piles {
            if dealt.iter().any(|dealt| dealt.id == pile.id && !pile.agrees_with(&dealt.cards)) {
                return Err(RecordFault::Disagrees { pile: pile.id, deal }.at(pile.line));
            }
        }
        Ok(game)
    }

    /// The game of the piles, and how many of its stock cards are made up.
    fn typed(&self) -> Result<(Game<P>, usize), RecordError> {
        if self.piles.is_empty() {
            return Err(RecordFault::NoCards.at(self.line));
        }
        let mut setup = piles::setup(&self.piles);
        let unseen =
            self.piles.iter().position(|pile| pile.unseen.is_some() && pile.id == PileId::STOCK);
        let mut unknown = 0;
        if let Some(place) = unseen {
            let absent = setup
                .absent_cards(self.variant.decks())
                .map_err(|error| self.locate(error, &setup))?;
            unknown = absent.len();
            let stock = &mut setup.piles[place];
            stock.cards.splice(0..0, absent);
            stock.face_down = stock.cards.len();
        }
        let position = self.variant.position(&setup).map_err(|error| self.locate(error, &setup))?;
        // A fault in the piles spoils the count too, so that is checked last.
        if let Some(stock) = unseen.map(|place| &self.piles[place]) {
            stock.check_count(unknown).map_err(|fault| fault.at(stock.line))?;
        }
        Ok((position.into(), unknown))
    }

    fn line_of(&self, id: PileId) -> Option<usize> {
        self.piles.iter().find(|pile| pile.id == id).map(|pile| pile.line)
    }

    /// Blames the pile at fault, or the last with a doubled card, or else the `game:` line.
    fn locate(&self, error: SetupError, setup: &Setup) -> RecordError {
        let doubled = match &error {
            SetupError::Cards { surplus, .. } => surplus.first().copied(),
            _ => None,
        };
        let holder =
            doubled.and_then(|card| setup.piles.iter().rfind(|pile| pile.cards.contains(&card)));
        let line = holder.map(|pile| pile.id).or(error.pile()).and_then(|id| self.line_of(id));
        // Suits that nobody typed should not be blamed.
        let bare = doubled
            .map(|card| card.rank())
            .filter(|&rank| self.piles.iter().any(|pile| pile.has_bare(rank)));
        let too_many = bare.and_then(|rank| {
            let cards = setup.piles.iter().flat_map(|pile| &pile.cards);
            let (found, most) = (
                cards.filter(|card| card.rank() == rank).count(),
                4 * usize::from(self.variant.decks()),
            );
            (found > most).then_some(RecordFault::TooManyOfRank { rank, found, most })
        });
        too_many.unwrap_or(error.into()).at(line.unwrap_or(self.line))
    }
}
