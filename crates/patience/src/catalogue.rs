//! Finding games by name.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::any::TypeId;

use patience_rules::{
    Deal, LoadError, RecordError, Records, SavedGame, Variant, VariantError, naming::Name,
};

use crate::{AnyGame, AnyVariant, family, other::Held};

type Found = Result<AnyVariant, VariantError>;

/// The games that a program offers: ours, rule files, and games of any other type. It finds them by
/// name, suggests near misses, and opens their saves.
///
/// ```
/// use patience::{AnyVariant, Catalogue, SavedGame, Status, solver::Advice};
/// use patience_kit::{Fit, Piles, Rules};
///
/// struct Twins;
///
/// impl Rules for Twins {
///     const TITLE: &str = "Twins";
///     const TEXT: &str = "Discard pairs of equal top cards, until none is left.";
///     const PILES: &[Piles] = &[Piles::tableau(26).dealt(2), Piles::discard().pairs(Fit::SAME_RANK)];
/// }
///
/// let catalogue = Catalogue::new().with(AnyVariant::presets()).with([Twins::variant()]);
/// let mut game = catalogue.game("twins", 1)?;
/// while let Some(hint) = game.hint() {
///     game.play(hint.moves[0])?;
/// }
/// assert_eq!(catalogue.load(SavedGame::from(&game))?.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    /// Every game that was added, and those that are listed with the name of each.
    added: Vec<AnyVariant>,
    games: Vec<AnyVariant>,
    names: Vec<String>,
    /// One for each type among the games.
    readers: Vec<NameReader>,
}

impl Catalogue {
    /// A catalogue with no game in it.
    pub fn new() -> Catalogue {
        Catalogue::default()
    }

    /// Lists some games of any type, as [`extend`](Extend::extend) lists [`AnyVariant`]s. It needs
    /// the feature `solver`, as [`AnyVariant::new`] does.
    #[cfg(feature = "solver")]
    #[must_use]
    pub fn with<V: Variant<Position: patience_solver::Solvable>>(
        mut self,
        games: impl IntoIterator<Item = V>,
    ) -> Catalogue {
        self.extend(games.into_iter().map(AnyVariant::new));
        self
    }

    /// The games, in the order in which they were added. Of those with one name, it has the one that
    /// [`variant`](Catalogue::variant) finds.
    pub fn games(&self) -> &[AnyVariant] {
        &self.games
    }

    /// The game with this name, which may end in settings.
    ///
    /// Besides the listed games it finds every other that their types read, such as a custom
    /// variant. A listed rule file comes first, so it can replace a game of the same name. Where
    /// two types read a name, the first to be added has it.
    ///
    /// # Errors
    /// If no game has the name, or its settings are bad.
    pub fn variant(&self, name: &str) -> Result<AnyVariant, VariantError> {
        find(self.ask_files(name).chain(self.ask_types(name)), name)
    }

    fn ask_types(&self, name: &str) -> impl Iterator<Item = Found> {
        self.readers.iter().map(move |reader| (reader.read_name)(name))
    }

    fn ask_files(&self, name: &str) -> impl Iterator<Item = Found> {
        let typed = Name::new(name);
        self.games.iter().filter_map(move |game| {
            let text = game.rule_file()?;
            let listed = game.to_string();
            let listed = Name::new(&listed);
            Some(if typed.is(listed.preset()) {
                (game.name_reader().read_file)(name, text)
            } else {
                Err(typed.unknown([listed.preset()]))
            })
        })
    }

    /// The game of a rule file, with any settings that follow its `name`. It is not listed.
    ///
    /// # Errors
    /// If the file has a mistake, or no type in the catalogue reads rule files.
    pub fn define(&self, name: &str, text: &str) -> Result<AnyVariant, VariantError> {
        define(self.readers.iter().copied().chain(NameReader::ours()), name, text)
    }

    /// Starts a numbered deal of the game with this name.
    ///
    /// # Errors
    /// If there is no such [`variant`](Catalogue::variant), or it has no such deal.
    pub fn game(&self, name: &str, deal: impl Into<Deal>) -> Result<AnyGame, VariantError> {
        let (variant, deal) = (self.variant(name)?, deal.into());
        variant.check_deal(deal)?;
        Ok(variant.game(deal))
    }

    /// Opens a save of any of the games.
    ///
    /// # Errors
    /// If it is of another game, or is damaged.
    pub fn load(&self, saved: SavedGame) -> Result<AnyGame, LoadError> {
        saved.load_with(|name, rules| self.resolve(name, rules))
    }

    /// Reads a text record of any of the games.
    ///
    /// # Errors
    /// If it is of another game, or is not one record with every card given.
    pub fn read(&self, record: &str) -> Result<AnyGame, RecordError> {
        let resolve = |name: &str, rules: Option<&str>| self.resolve(name, rules);
        Records::new(record.chars()).with_resolver(resolve).only()
    }

    /// The game that a save or a record names, with the rule file that it may carry. Readers take
    /// this as their resolver.
    ///
    /// # Errors
    /// As for [`define`](Catalogue::define) if there are rules, else [`variant`](Catalogue::variant).
    pub fn resolve(&self, name: &str, rules: Option<&str>) -> Result<AnyVariant, VariantError> {
        match rules {
            Some(text) => self.define(name, text),
            // The save of a file's game would carry the file, so here a built-in game comes first.
            None => find(self.ask_types(name).chain(self.ask_files(name)), name),
        }
    }
}

impl Extend<AnyVariant> for Catalogue {
    fn extend<I: IntoIterator<Item = AnyVariant>>(&mut self, games: I) {
        for game in games {
            let reader = game.name_reader();
            if self.readers.iter().all(|known| known.type_id != reader.type_id) {
                self.readers.push(reader);
            }
            self.added.push(game.clone());
            let name = game.to_string();
            match self.names.iter().position(|it| *it == name).map(|place| &mut self.games[place]) {
                Some(namesake) if namesake.rule_file().is_none() && game.rule_file().is_some() => {
                    *namesake = game;
                }
                Some(_) => {}
                None => {
                    self.names.push(name);
                    self.games.push(game);
                }
            }
        }
    }
}

impl FromIterator<AnyVariant> for Catalogue {
    fn from_iter<I: IntoIterator<Item = AnyVariant>>(games: I) -> Catalogue {
        let mut catalogue = Catalogue::new();
        catalogue.extend(games);
        catalogue
    }
}

impl IntoIterator for Catalogue {
    type Item = AnyVariant;
    type IntoIter = alloc::vec::IntoIter<AnyVariant>;

    /// Every game that was added, namesakes too, so that collecting them gives the same catalogue.
    fn into_iter(self) -> Self::IntoIter {
        self.added.into_iter()
    }
}

/// The functions by which one type of variant reads names and rule files.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NameReader {
    type_id: TypeId,
    pub read_name: fn(&str) -> Found,
    read_file: fn(&str, &str) -> Found,
}

impl NameReader {
    /// The reader of a type from elsewhere.
    pub fn of_other<V: Variant<Position: Held>>() -> NameReader {
        NameReader {
            type_id: TypeId::of::<V>(),
            read_name: |name| name.parse::<V>().map(AnyVariant::hold),
            read_file: |name, text| V::from_rule_file(name, text).map(AnyVariant::hold),
        }
    }

    /// The reader of one of our families. It is apart, so that they get no trait objects compiled.
    fn of<V: Variant + Into<AnyVariant>>() -> NameReader {
        NameReader {
            type_id: TypeId::of::<V>(),
            read_name: |name| name.parse::<V>().map(Into::into),
            read_file: |name, text| V::from_rule_file(name, text).map(Into::into),
        }
    }

    /// The reader of the family that a variant is of.
    pub fn like<V: Variant + Into<AnyVariant>>(_: &V) -> NameReader {
        NameReader::of::<V>()
    }

    /// The readers of our families.
    pub fn ours() -> impl Iterator<Item = NameReader> {
        [
            #[cfg(feature = "fourteens")]
            NameReader::of::<family::Fourteens>(),
            #[cfg(feature = "trusty-twelve")]
            NameReader::of::<family::TrustyTwelve>(),
            #[cfg(feature = "classics")]
            NameReader::of::<family::Classic>(),
        ]
        .into_iter()
    }
}

/// The first answer that knows the name, or else the nearest misses among them all.
pub(crate) fn find(answers: impl Iterator<Item = Found>, name: &str) -> Found {
    let mut near = Vec::new();
    for answer in answers {
        match answer {
            Err(VariantError::Unknown { suggestions, .. }) => near.extend(suggestions),
            known => return known,
        }
    }
    Err(Name::new(name).unknown(near))
}

/// The answer of the first type that reads rule files.
pub(crate) fn define(readers: impl Iterator<Item = NameReader>, name: &str, text: &str) -> Found {
    let reads_none = Err(VariantError::no_rule_files(name));
    let mut answers = readers.map(|reader| (reader.read_file)(name, text));
    answers.find(|answer| *answer != reads_none).unwrap_or(reads_none)
}
