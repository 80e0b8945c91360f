//! A file together with the games that it is like, and its settings.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::mem::discriminant;

use patience_rules::{
    Setting, VariantError,
    internal::text::excerpt,
    naming::{Name, with_changes},
};

use super::{
    Fault,
    convert::Converter,
    keys::{Group, LiftKey, Many, RuleFile, Score, SettingKeys},
};
use crate::model::ruleset::{Label, Ruleset, name_of};

const MAX_SETTINGS: usize = 12;
const MAX_WORDS: usize = 32;
const MAX_TITLE: usize = 80;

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
        check_words(&file)?;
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
        let inherited: Vec<String> = layers.usual.iter().map(|it| it.name.clone()).collect();
        for (name, keys) in file.settings.iter().flat_map(|settings| &settings.0) {
            layers.usual.retain(|it| it.name != *name);
            layers.fixed.retain(|it| it.name != *name);
            layers.usual.push(setting(name, keys)?);
            if layers.usual.len() > MAX_SETTINGS {
                return Err(Fault::new("settings", "a game has at most 12 `settings`"));
            }
        }
        patience_rules::internal::sort_few(&mut layers.usual, |a, b| a.name < b.name);
        check_whens(&file, &layers.usual)?;
        layers.files.push(file);
        for name in inherited {
            let place = layers.usual.iter().position(|it| it.name == name);
            if let Some(place) = place.filter(|&place| !layers.matters(place)) {
                layers.fixed.push(layers.usual.remove(place));
            }
        }
        Ok(layers)
    }

    fn file(&self) -> &RuleFile {
        &self.files[self.files.len() - 1]
    }

    pub fn usual(&self) -> &[Setting] {
        &self.usual
    }

    /// The places of the settings that the file itself declares.
    #[cfg(feature = "toml")]
    pub fn own_settings(&self) -> impl Iterator<Item = usize> {
        let declared = self.file().settings.iter().flat_map(|settings| &settings.0);
        declared.filter_map(|(name, _)| self.usual.iter().position(|it| it.name == *name))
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
        group.unless_there_is_a_space = None;
        group.tap_when = None;
    }
    group.replace_keys(changes);
}

fn setting(name: &str, keys: &SettingKeys) -> Result<Setting, Fault> {
    let fault = |key: &str, message: String| Fault::new(&format!("settings.{name}.{key}"), message);
    let is_a_word = |word: &str| {
        word.len() <= 32
            && word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.is_ascii()
            && word == name_of(word)
    };
    if !is_a_word(name) {
        return Err(fault(
            "",
            format!("name the setting `{}` in lower case, as in take-back", excerpt(name)),
        ));
    }
    let bound = |key, value: &Option<super::keys::Value>| match value
        .as_ref()
        .map(|it| it.0.parse::<u8>())
    {
        Some(Ok(number)) => Ok(number),
        _ => Err(fault(key, "`from` and `to` go together, and are numbers from 0 to 255".into())),
    };
    let mut choices = vec![];
    if keys.from.is_some() || keys.to.is_some() {
        choices
            .extend((bound("from", &keys.from)?..=bound("to", &keys.to)?).map(|it| it.to_string()));
    }
    for (place, word) in keys.words.iter().flatten().enumerate() {
        let is_a_number = word.0.parse::<u8>().is_ok_and(|number| number.to_string() == word.0);
        if place == MAX_WORDS || !(is_a_word(&word.0) || is_a_number) || choices.contains(&word.0) {
            return Err(fault(
                "words",
                "`words` lists up to 32 different numbers or words in lower case, such as \"yes\""
                    .into(),
            ));
        }
        choices.push(word.0.clone());
    }
    let Some(first) = choices.first() else {
        return Err(fault("", format!("the setting `{name}` needs `from` and `to`, or `words`")));
    };
    let default = keys.default.as_ref().map_or(first, |default| &default.0).clone();
    let mut setting =
        Setting::new(name, keys.meaning.as_deref().unwrap_or(name), default.clone(), choices);
    setting.choose(&default).map_err(|why| fault("default", format!("`default`: {why}")))?;
    Ok(setting)
}

/// A `when` must name a value of a setting, and may change only the rules.
fn check_whens(file: &RuleFile, settings: &[Setting]) -> Result<(), Fault> {
    for (name, by_value) in file.when.iter().flat_map(|whens| &whens.0) {
        for (value, changes) in &by_value.0 {
            let fault = |message: String| Fault {
                path: vec!["when".into(), name.clone(), value.clone()],
                message,
            };
            let Some(setting) = settings.iter().find(|it| it.name == *name) else {
                return Err(fault(format!(
                    "`when` names `{}`, which is not among the `settings`",
                    excerpt(name)
                )));
            };
            if !setting.choices.contains(value) {
                return Err(fault(format!(
                    "`when`: `{name}` is {}, not `{}`",
                    setting.allowed(),
                    excerpt(value)
                )));
            }
            let RuleFile { title, like, other_names, .. } = &**changes;
            if title.is_some()
                || like.is_some()
                || other_names.is_some()
                || changes.settings.is_some()
            {
                return Err(fault(
                    "`title`, `like`, `other-names` and `settings` cannot stand under `when`"
                        .into(),
                ));
            }
            check_text(changes)
                .and(check_whens(changes, settings))
                .map_err(|inner| fault(inner.message))?;
        }
    }
    Ok(())
}

fn check_words(file: &RuleFile) -> Result<(), Fault> {
    let title = file.title.as_deref().unwrap_or_default();
    if name_of(title).is_empty() || title.chars().count() > MAX_TITLE {
        return Err(Fault::new(
            "title",
            "a game needs a `title` of up to 80 letters, as in title = \"My Game\"",
        ));
    }
    check_text(file)
}

/// A file's words are shown in terminals and pages, so they must be text and nothing else.
fn check_text(file: &RuleFile) -> Result<(), Fault> {
    let scores = file.scores.iter().flat_map(|it| &it.0).filter_map(|it| it.name.as_ref());
    let meanings = file.settings.iter().flat_map(|it| &it.0).filter_map(|it| it.1.meaning.as_ref());
    let texts = [
        ("title", &file.title),
        ("kind", &file.kind),
        ("text", &file.text),
        ("about", &file.about),
    ];
    let texts = (texts.into_iter().filter_map(|(key, text)| Some((key, text.as_ref()?))))
        .chain(file.other_names.iter().flatten().map(|text| ("other-names", text)))
        .chain(scores.map(|text| ("scores", text)))
        .chain(meanings.map(|text| ("settings", text)));
    for (key, text) in texts {
        let is_a_break = |c: char| matches!(c, '\n' | '\t') && matches!(key, "text" | "about");
        let reorders = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if let Some(c) = text.chars().find(|&c| (c.is_control() && !is_a_break(c)) || reorders(c)) {
            return Err(Fault::new(
                key,
                format!(
                    "`{key}` holds the control character U+{:04X}: write plain text",
                    u32::from(c)
                ),
            ));
        }
    }
    Ok(())
}
