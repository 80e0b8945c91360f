//! What a file must get right besides its rules: its words, its settings and its `when` tables.

use alloc::{
    format,
    string::{String, ToString},
    vec,
};

use patience_rules::{Setting, internal::text::excerpt};

use super::{
    Fault,
    keys::{RuleFile, SettingKeys},
    layers::setting,
};
use crate::model::ruleset::name_of;

const MAX_SETTINGS: usize = 12;
const MAX_WORDS: usize = 32;
const MAX_TITLE: usize = 80;

/// Checks all that does not depend on the game that the file is like.
pub(super) fn check_alone(file: &RuleFile) -> Result<(), Fault> {
    let title = file.title.as_deref().unwrap_or_default();
    if name_of(title).is_empty() || title.chars().count() > MAX_TITLE {
        let message = "a game needs a `title` of up to 80 letters, as in title = \"My Game\"";
        return Err(Fault::new("title", message));
    }
    check_text(file)?;
    check_count(file.settings().len())?;
    file.settings().iter().try_for_each(|(name, keys)| check_setting(name, keys))
}

/// Checks the rest, given the file's settings together with those that it inherits.
pub(super) fn check_with(file: &RuleFile, settings: &[Setting]) -> Result<(), Fault> {
    check_count(settings.len())?;
    check_whens(file, settings)
}

fn check_count(settings: usize) -> Result<(), Fault> {
    if settings > MAX_SETTINGS {
        return Err(Fault::new("settings", "a game has at most 12 `settings`"));
    }
    Ok(())
}

fn check_setting(name: &str, keys: &SettingKeys) -> Result<(), Fault> {
    let fault = |key: &str, message: &str| Fault::new(&format!("settings.{name}.{key}"), message);
    let is_a_word = |word: &str| {
        word.len() <= 32
            && word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.is_ascii()
            && word == name_of(word)
    };
    if !is_a_word(name) {
        let name = excerpt(name);
        return Err(fault(
            "",
            &format!("name the setting `{name}` in lower case, as in take-back"),
        ));
    }
    if keys.range().is_none() && (keys.from.is_some() || keys.to.is_some()) {
        return Err(fault("from", "`from` and `to` go together, and are numbers from 0 to 255"));
    }
    let mut setting = setting(name, keys);
    let is_right = |word: &String| {
        let is_a_number = word.parse::<u8>().is_ok_and(|number| number.to_string() == *word);
        let is_once = setting.choices.iter().filter(|&choice| choice == word).count() == 1;
        (is_a_word(word) || is_a_number) && is_once
    };
    if keys.words.iter().flatten().count() > MAX_WORDS || !setting.choices.iter().all(is_right) {
        let message =
            "`words` lists up to 32 different numbers or words in lower case, such as \"yes\"";
        return Err(fault("words", message));
    }
    if setting.choices.is_empty() {
        return Err(fault("", &format!("the setting `{name}` needs `from` and `to`, or `words`")));
    }
    let default = setting.value.clone();
    setting.choose(&default).map_err(|why| fault("default", &format!("`default`: {why}")))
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

/// A file's words are shown in terminals and pages, so they must be text and nothing else.
fn check_text(file: &RuleFile) -> Result<(), Fault> {
    let scores = file.scores.iter().flat_map(|it| &it.0).filter_map(|it| it.name.as_ref());
    let meanings = file.settings().iter().filter_map(|it| it.1.meaning.as_ref());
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
