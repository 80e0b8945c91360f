//! A game of the kit as a `Variant`.

use alloc::{format, string::String, sync::Arc, vec, vec::Vec};
use core::{
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
    str::FromStr,
};

use patience_rules::defaults::{deal_unseen, unseen_cards};

use crate::{
    Card, Deal, Dealing, Games, Move, Pack, PackError, ParseMoveError, PileId, Setting, Setup,
    SetupError, Table, Variant, VariantError, View,
    engine::{dealer, plan::Plan, setup},
    model::{
        ruleset::{Label, PySolDeal, Ruleset},
        words,
    },
};

/// The [`Variant`] of the game with the rules `R`, from [`Rules::variant`](crate::Rules::variant),
/// or of any of the [`Games`] `R`. It is cheap to clone.
///
/// It prints as the game's name, and parses from that or the title, in any letter case.
///
/// ```
/// # use patience_kit::{Piles, Rules, Solitaire, prelude::*};
/// # struct Thieves;
/// # impl Rules for Thieves {
/// #     const TITLE: &str = "Forty Thieves";
/// #     const TEXT: &str = "";
/// #     const PILES: &[Piles] = &[Piles::stock()];
/// # }
/// let variant: Solitaire<Thieves> = "Forty Thieves".parse()?;
/// assert_eq!(variant, Thieves::variant());
/// assert_eq!(variant.to_string(), "forty-thieves");
/// # Ok::<(), patience_kit::VariantError>(())
/// ```
pub struct Solitaire<R> {
    pub(crate) plan: Arc<Plan>,
    games: PhantomData<fn() -> R>,
}

impl<R: Games> Solitaire<R> {
    /// Each game that has a name of its own, with its usual settings.
    pub fn presets() -> impl Iterator<Item = Solitaire<R>> + Clone {
        R::LIBRARY.titles().into_iter().filter_map(|title| title.parse().ok())
    }

    /// Each game with each choice of its settings. Of a long range of numbers it takes the first three.
    pub fn all() -> impl Iterator<Item = Solitaire<R>> + Clone {
        Self::presets().flat_map(|preset| {
            let mut names = vec![format!("{preset}:")];
            for Setting { name, choices, .. } in preset.settings() {
                let is_offered =
                    |it: &&String| choices.len() <= 12 || !matches!(it.parse(), Ok(4_u8..));
                let values = || choices.iter().filter(is_offered);
                names = names
                    .iter()
                    .flat_map(|start| values().map(move |it| (start, it)))
                    .map(|(start, value)| format!("{start}{name}={value},"))
                    .collect();
            }
            names.into_iter().filter_map(|name| name.parse().ok())
        })
    }

    /// The game of a rule file. The file may be `like` any of the games `R`.
    ///
    /// # Errors
    /// [`VariantError::RuleFile`], with the line of the first mistake.
    #[cfg(feature = "toml")]
    pub fn from_toml(text: &str) -> Result<Solitaire<R>, VariantError> {
        Self::from_rule_file("", text)
    }

    /// A rule file to start from: the game's own or, if a setting is changed, a short one that is
    /// like it. A game that is written in Rust has none, and gives an empty text.
    #[cfg(feature = "toml")]
    pub fn to_toml(&self) -> String {
        let (label, title) = (&self.plan.label, &self.plan.rules.title);
        let place = R::LIBRARY.shelf.titles().position(|other| other == title);
        match (&label.file, place.and_then(|place| R::LIBRARY.files.get(place))) {
            (Some(text), _) => text.clone(),
            (_, Some(&text)) if label.title == *title => text.into(),
            _ if place.is_some() => format!("title = {title:?}\nlike = {:?}\n", label.name),
            _ => String::new(),
        }
    }

    pub(crate) fn new((rules, label): (Ruleset, Label)) -> Solitaire<R> {
        Solitaire { plan: Arc::new(Plan::new(rules, label)), games: PhantomData }
    }

    fn deal_by(&self, steps: &[Dealing], pack: &Pack, is_first_deck: &[bool]) -> Table<R> {
        Table::new(self.clone(), dealer::deal(&self.plan, steps, pack, is_first_deck))
    }
}

impl<R: Games> Variant for Solitaire<R> {
    type Position = Table<R>;

    fn title(&self) -> String {
        self.plan.label.title.clone()
    }

    fn rules(&self) -> String {
        words::of(&self.plan.rules)
    }

    fn kind(&self) -> &str {
        &self.plan.rules.kind
    }

    fn other_names(&self) -> Vec<String> {
        self.plan.label.other_names.clone()
    }

    fn settings(&self) -> Vec<Setting> {
        self.plan.label.settings.clone()
    }

    fn rule_file(&self) -> Option<&str> {
        self.plan.label.file.as_deref()
    }

    #[cfg(feature = "toml")]
    fn from_rule_file(name: &str, text: &str) -> Result<Solitaire<R>, VariantError> {
        if R::LIBRARY.in_rust.is_some() {
            return Err(VariantError::no_rule_files(name));
        }
        crate::file::text::load(R::LIBRARY.shelf, name, text).map(Solitaire::new)
    }

    fn decks(&self) -> u8 {
        self.plan.rules.decks
    }

    fn cards(&self) -> Vec<Card> {
        self.plan.cards()
    }

    /// In a game of fewer than four suits, the pack's other suits stand for those. Ranks that the
    /// game lacks are passed over.
    fn deal_pack(&self, pack: &Pack) -> Result<Table<R>, PackError> {
        pack.check_decks(self.decks())?;
        Ok(self.deal_by(&self.plan.rules.deal, pack, &[]))
    }

    fn check_deal(&self, deal: Deal) -> Result<(), VariantError> {
        match (&self.plan.rules.pysol_deal, deal.native_number()) {
            (PySolDeal::Refused, None) => Err(VariantError::NoPySolDeals { game: self.title() }),
            _ => Ok(()),
        }
    }

    fn deal(&self, deal: impl Into<Deal>) -> Table<R> {
        let (deal, rules) = (deal.into(), &self.plan.rules);
        let pack = Pack::numbered(rules.decks, deal);
        if deal.native_number().is_some() {
            return self.deal_by(&rules.deal, &pack, &[]);
        }
        let steps =
            if let PySolDeal::Other(steps) = &rules.pysol_deal { steps } else { &rules.deal };
        self.deal_by(steps, &pack, &Pack::first_deck(rules.decks, deal))
    }

    /// A game with a changed setting never had other `pysol:` deals than it has now.
    fn version_1_deal(&self, deal: Deal) -> Table<R> {
        let rules = &self.plan.rules;
        match rules.pysol_deal {
            PySolDeal::Other(_) if self.plan.label.title == rules.title => {
                self.deal_by(&rules.deal, &Pack::numbered(rules.decks, deal), &[])
            }
            _ => self.deal(deal),
        }
    }

    fn position(&self, setup: &Setup) -> Result<Table<R>, SetupError> {
        setup::check(&self.plan, setup).map(|board| Table::new(self.clone(), board))
    }

    fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        text.parse()
    }

    fn suits_matter(&self) -> bool {
        !self.plan.features.ignore_suits()
    }

    fn discards(&self) -> bool {
        self.plan.discard.is_some()
    }

    fn longest_lift(&self) -> usize {
        self.plan.longest_lift()
    }

    fn most_moves(&self, from: PileId, to: Option<PileId>) -> usize {
        self.plan.most_moves(from, to)
    }

    fn sample(&self, view: &View, seed: u64) -> Result<Table<R>, SetupError> {
        let mut unseen = unseen_cards(self, view, seed)?;
        setup::put_discards_last(&self.plan, &mut unseen, view.gone());
        deal_unseen(self, view, &unseen, seed)
    }
}

impl<R: Games> fmt::Display for Solitaire<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.plan.label.name)
    }
}

impl<R: Games> FromStr for Solitaire<R> {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Solitaire<R>, VariantError> {
        R::LIBRARY.game(text).map(Solitaire::new)
    }
}

// Deriving these would ask the same of `R`, which is only a marker.

impl<R> Clone for Solitaire<R> {
    fn clone(&self) -> Self {
        Solitaire { plan: self.plan.clone(), games: PhantomData }
    }
}

impl<R> PartialEq for Solitaire<R> {
    fn eq(&self, other: &Self) -> bool {
        let (own, its) = (&self.plan.label, &other.plan.label);
        Arc::ptr_eq(&self.plan, &other.plan) || (own.name == its.name && own.file == its.file)
    }
}

impl<R> Eq for Solitaire<R> {}

impl<R> Hash for Solitaire<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.plan.label.name.hash(state);
    }
}

impl<R: Games> fmt::Debug for Solitaire<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
