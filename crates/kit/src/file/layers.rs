//! A file together with the games that it is like, and its settings.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{mem::discriminant, ops::RangeInclusive};

use patience_rules::{
    Setting, VariantError,
    naming::{Name, with_changes},
};

use super::{
    Fault,
    convert::Converter,
    keys::{Group, LiftKey, Many, RuleFile, Score, SettingKeys},
};
use crate::model::ruleset::{Label, Ruleset, name_of};

/// A game whose settings are still to be chosen.
pub(super) struct Layers {
    /// The file comes last, after the games that it is like.
    files: Vec<RuleFile>,
    /// Each setting with its usual value, in the order of their names.
    usual: Vec<Setting>,
    /// The settings of those other games that make no difference in this one.
    fixed: Vec<Setting>,
}

impl Layers {
    /// `find` gives the game that a name stands for, with its settings.
    pub fn new(
        file: RuleFile,
        find: impl FnOnce(&str) -> Result<(Layers, Vec<Setting>), VariantError>,
    ) -> Result<Layers, Fault> {
        let mut layers = Layers { files: Vec::new(), usual: Vec::new(), fixed: Vec::new() };
        if let Some(like) = &file.like {
            let (parent, usual) = find(like).map_err(|why| match why {
                VariantError::Unknown { .. } => Fault::new(
                    "like",
                    format!("`like` needs a game that has a rule file, and among those {why}"),
                ),
                _ => Fault::new("like", why.to_string()),
            })?;
            layers = Layers { usual, ..parent };
        }
        for (name, keys) in file.settings() {
            layers.usual.retain(|it| it.name != *name);
            layers.fixed.retain(|it| it.name != *name);
            layers.usual.push(setting(name, keys));
        }
        patience_rules::internal::sort_few(&mut layers.usual, |a, b| a.name < b.name);
        layers.files.push(file);
        Ok(layers)
    }

    /// Takes some settings out of the player's hands.
    pub fn fix(&mut self, names: &[String]) {
        self.fixed.extend(self.usual.extract_if(.., |setting| names.contains(&setting.name)));
    }

    pub fn file(&self) -> &RuleFile {
        &self.files[self.files.len() - 1]
    }

    pub fn usual(&self) -> &[Setting] {
        &self.usual
    }

    fn merged(&self, settings: &[Setting]) -> RuleFile {
        let mut keys = RuleFile::default();
        for file in &self.files {
            // What a game is called and what is said of it do not hold for another.
            keys = RuleFile { other_names: None, text: None, about: None, ..keys };
            lay_over(&mut keys, file.clone(), settings);
        }
        keys
    }

    /// The rules with these settings, checked.
    pub fn rules(&self, settings: &[Setting]) -> Result<Ruleset, Fault> {
        let settings = [values_only(settings), self.fixed.clone()].concat();
        Converter::new(&settings).ruleset(&self.merged(&settings))
    }

    pub fn label(&self, settings: Vec<Setting>) -> Label {
        let title = self.file().title.as_deref().unwrap_or_default();
        let [name, title] = with_changes(&name_of(title), title, &self.usual, &settings);
        let is_for_these = |other: &&String| {
            let mut its_own = self.usual.clone();
            Name::new(other).choose(&mut its_own).is_ok() && its_own == settings
        };
        let other_names = self.file().other_names.iter().flatten().filter(is_for_these);
        let other_names = other_names.map(|other| Name::new(other).typed().into()).collect();
        Label { name, title, other_names, settings, file: None }
    }
}

/// What only a file that is read from its text is asked. A packed one has been asked already.
#[cfg(feature = "toml")]
impl Layers {
    /// The places of the settings that the file itself declares, and of those that it inherits.
    pub fn own_and_inherited(&self) -> (Vec<usize>, Vec<usize>) {
        let is_own = |name: &String| self.file().settings().iter().any(|(own, _)| own == name);
        (0..self.usual.len()).partition(|&place| is_own(&self.usual[place].name))
    }

    /// Fixes the inherited settings whose keys the file has overruled.
    pub fn fix_the_overruled(&mut self) {
        let (_, inherited) = self.own_and_inherited();
        let overruled = inherited.into_iter().filter(|&place| !self.matters(place));
        self.fix(&Vec::from_iter(overruled.map(|place| self.usual[place].name.clone())));
    }

    pub fn fixed_names(&self) -> Vec<String> {
        self.fixed.iter().map(|setting| setting.name.clone()).collect()
    }

    /// The usual settings, with one changed: to each word, and to each end of a range.
    pub fn changes_of(&self, place: usize) -> impl Iterator<Item = Vec<Setting>> {
        let choices = &self.usual[place].choices;
        let numbers = choices.iter().take_while(|it| it.parse::<u8>().is_ok()).count();
        let is_telling =
            move |&(at, _): &(usize, &String)| at == 0 || at + 1 >= numbers || numbers <= 4;
        choices.iter().enumerate().filter(is_telling).map(move |(_, value)| {
            let mut settings = values_only(&self.usual);
            settings[place].value = value.clone();
            settings
        })
    }

    /// Whether a setting stands for a number, or has a `when` that is not overruled.
    fn matters(&self, place: usize) -> bool {
        let values = [values_only(&self.usual), self.fixed.clone()].concat();
        let keys = self.merged(&values);
        let converter = Converter::new(&values);
        let is_a_number =
            converter.ruleset(&keys).is_err() || converter.has_used(&self.usual[place].name);
        is_a_number
            || self
                .changes_of(place)
                .any(|other| self.merged(&[other, self.fixed.clone()].concat()) != keys)
    }
}

fn values_only(settings: &[Setting]) -> Vec<Setting> {
    settings.iter().map(|it| Setting::new(&it.name, "", it.value.clone(), Vec::new())).collect()
}

fn lay_over(keys: &mut RuleFile, mut file: RuleFile, settings: &[Setting]) {
    let whens = file.when.take();
    file.settings = None;
    if file.deal.is_some() {
        keys.pysol_deal = None;
    }
    for (groups, changes) in [
        (&mut keys.tableau, file.tableau.take()),
        (&mut keys.reserves, file.reserves.take()),
        (&mut keys.cells, file.cells.take()),
        (&mut keys.foundations, file.foundations.take()),
        (&mut keys.waste, file.waste.take()),
        (&mut keys.stock, file.stock.take()),
        (&mut keys.discard, file.discard.take()),
    ] {
        change_each(groups, changes, change_a_group);
    }
    change_each(&mut keys.scores, file.scores.take(), Score::replace_keys);
    keys.replace_keys(file);
    for (name, by_value) in whens.into_iter().flat_map(|whens| whens.0) {
        let is_chosen =
            |value: &str| settings.iter().any(|it| it.name == name && it.value == value);
        for (_, changes) in by_value.0.into_iter().filter(|(value, _)| is_chosen(value)) {
            lay_over(keys, *changes, settings);
        }
    }
}

/// Changes the first table by the first, and so on. An empty list removes them all.
fn change_each<T: Default>(
    tables: &mut Option<Many<T>>,
    changes: Option<Many<T>>,
    change: fn(&mut T, T),
) {
    let Some(Many(changes)) = changes else { return };
    let Many(tables) = tables.get_or_insert(Many(Vec::new()));
    let len = if changes.is_empty() { 0 } else { tables.len().max(changes.len()) };
    tables.resize_with(len, T::default);
    tables.iter_mut().zip(changes).for_each(|(table, changes)| change(table, changes));
}

/// Another sort of lift or tap drops the keys that only refined the old one.
fn change_a_group(group: &mut Group, changes: Group) {
    if matches!(changes.lift, Some(LiftKey::Nothing | LiftKey::Top)) {
        group.run = None;
        group.as_room_allows = None;
        group.in_pieces = None;
        group.top_or_whole = None;
    }
    if group
        .on_tap
        .as_ref()
        .zip(changes.on_tap.as_ref())
        .is_some_and(|(a, b)| discriminant(a) != discriminant(b))
    {
        group.passes = None;
        group.rows = None;
        group.deal_when = None;
        group.shuffled = None;
        group.last_pile_first = None;
        group.unless_there_is_a_space = None;
        group.tap_when = None;
    }
    group.replace_keys(changes);
}

/// A setting with its usual value.
pub(super) fn setting(name: &str, keys: &SettingKeys) -> Setting {
    let numbers = keys.range().into_iter().flatten().map(|number| number.to_string());
    let words = keys.words.iter().flatten().map(|word| word.0.clone());
    let choices: Vec<String> = numbers.chain(words).collect();
    let default = keys.default.as_ref().map(|it| &it.0).or(choices.first());
    let default = default.cloned().unwrap_or_default();
    let meaning = keys.meaning.as_deref().unwrap_or(name);
    let mut setting = Setting::new(name, meaning, default.clone(), choices);
    // This spells the value as its choice is spelled. One that is no choice is left for the check.
    let _ = setting.choose(&default);
    setting
}

impl RuleFile {
    pub fn settings(&self) -> &[(String, SettingKeys)] {
        self.settings.as_ref().map_or(&[], |settings| &settings.0)
    }
}

impl SettingKeys {
    pub fn range(&self) -> Option<RangeInclusive<u8>> {
        Some(self.from.as_ref()?.0.parse().ok()?..=self.to.as_ref()?.0.parse().ok()?)
    }
}
