//! Rule files that are built into a program, and finding a game among them by name.

use alloc::{format, string::String, vec::Vec};

use patience_rules::{Setting, VariantError, naming::Name};

use super::{
    Fault,
    keys::RuleFile,
    layers::Layers,
    packed::{Packed, unpack_slice},
};
use crate::model::ruleset::{Label, Ruleset, letters};

/// Packed rule files. Each has its title and its other names, then its keys, and last the names of the
/// settings that it overrules.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shelf(pub &'static [u8]);

/// One game of a shelf, which is unpacked only if it is asked for.
#[derive(Clone, Copy)]
struct Entry<'a> {
    /// Its title and its other names, a line each.
    names: &'a str,
    keys: &'a [u8],
}

impl Entry<'_> {
    fn title(&self) -> &str {
        self.names.lines().next().unwrap_or_default()
    }
}

fn entries(mut bytes: &[u8]) -> impl Iterator<Item = Entry<'_>> + Clone {
    core::iter::from_fn(move || {
        let names = str::from_utf8(unpack_slice(&mut bytes)?).ok()?;
        Some(Entry { names, keys: unpack_slice(&mut bytes)? })
    })
}

/// Whether a name that was typed, perhaps with settings, is this one.
pub(crate) fn is_called(typed: &Name, name: &str) -> bool {
    [typed.typed(), typed.preset()].into_iter().any(|typed| letters(typed).eq(letters(name)))
}

impl From<Fault> for VariantError {
    fn from(fault: Fault) -> VariantError {
        VariantError::RuleFile { line: None, message: fault.message }
    }
}

/// The game that a name stands for among packed files, with the settings that the name gives.
pub(super) fn find(bytes: &[u8], text: &str) -> Result<(Layers, Vec<Setting>), VariantError> {
    let typed = Name::new(text);
    let names = entries(bytes).flat_map(|entry| entry.names.lines().map(move |name| (entry, name)));
    let is_it =
        |(_, name): &(Entry, &str)| is_called(&typed, name.split(':').next().unwrap_or(name));
    let Some((mut entry, name)) = names.into_iter().find(is_it) else {
        return Err(typed.unknown(entries(bytes).map(|entry| String::from(entry.title()))));
    };
    let damaged = || Fault::new("", format!("{name} was packed by another release of the kit"));
    let file = RuleFile::unpack(&mut entry.keys).ok_or_else(damaged)?;
    let mut layers = Layers::new(file, |like| find(bytes, like))?;
    layers.fix(&Vec::unpack(&mut entry.keys).ok_or_else(damaged)?);
    let mut settings = layers.usual().to_vec();
    Name::new(name).choose(&mut settings)?;
    typed.choose(&mut settings)?;
    Ok((layers, settings))
}

impl Shelf {
    pub fn titles(self) -> impl Iterator<Item = &'static str> + Clone {
        entries(self.0).filter_map(|entry| entry.names.lines().next())
    }

    pub fn game(self, name: &str) -> Result<(Ruleset, Label), VariantError> {
        let (layers, settings) = find(self.0, name)?;
        Ok((layers.rules(&settings)?, layers.label(settings)))
    }
}

/// Adds a file to the bytes of a shelf.
#[cfg(feature = "toml")]
pub(super) fn pack(layers: &Layers, bytes: &mut Vec<u8>) {
    let file = layers.file();
    let names = file.title.iter().chain(file.other_names.iter().flatten());
    Vec::from_iter(names.map(String::as_str)).join("\n").pack(bytes);
    let mut keys = Vec::new();
    file.pack(&mut keys);
    layers.fixed_names().pack(&mut keys);
    keys.len().pack(bytes);
    bytes.extend(keys);
}
