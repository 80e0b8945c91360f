//! Rule files as TOML: reading them, and finding the line of a mistake. A file is untrusted text.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{fmt, marker::PhantomData};

use patience_rules::{Setting, VariantError, naming::Name};
use serde::{
    Deserialize, Deserializer,
    de::{self, IntoDeserializer, MapAccess, SeqAccess, Visitor, value},
};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    Fault, checks,
    keys::{Many, RuleFile, Value},
    layers::Layers,
    library::{self, Shelf},
};
use crate::model::ruleset::{Label, Ruleset};

/// The most bytes that a rule file may have, and how deeply its tables and lists may be nested.
const MAX_BYTES: usize = 64 << 10;
const MAX_DEPTH: usize = 16;
/// A longer message is cut, since it may quote the file.
const LONGEST_MESSAGE: usize = 900;

/// The game of a file, with the settings that follow `name`. It may be like a game of the shelf.
pub(crate) fn load(shelf: Shelf, name: &str, text: &str) -> Result<(Ruleset, Label), VariantError> {
    let document = Document::new(text)?;
    let layers = document.layers(shelf.0)?;
    let mut settings = layers.usual().to_vec();
    Name::new(name).choose(&mut settings)?;
    let rules = layers.rules(&settings).map_err(|fault| document.locate(fault))?;
    Ok((rules, Label { file: Some(document.text), ..layers.label(settings) }))
}

/// Packs files into the bytes of a shelf. Each may be like one that comes before it.
pub(crate) fn pack(files: &[&str]) -> Result<Vec<u8>, (usize, VariantError)> {
    let mut bytes = Vec::new();
    for (place, text) in files.iter().enumerate() {
        let layers = Document::new(text).and_then(|document| document.layers(&bytes));
        library::pack(&layers.map_err(|why| (place, why))?, &mut bytes);
    }
    Ok(bytes)
}

struct Document {
    /// With plain line ends and no byte-order mark, so that a record can carry it line by line.
    text: String,
}

impl Document {
    fn new(text: &str) -> Result<Document, VariantError> {
        let lines = || text.trim_start_matches('\u{feff}').lines().flat_map(|line| [line, "\n"]);
        // The line ends of a file that is just within the limit are not counted against it twice.
        if text.len() > MAX_BYTES + usize::from(text.ends_with('\n')) {
            return Err(VariantError::RuleFile {
                line: None,
                message: "a rule file has at most 64 KiB".into(),
            });
        }
        Ok(Document { text: lines().collect() })
    }

    fn mistake(&self, offset: usize, message: &str) -> VariantError {
        let line = 1 + self
            .text
            .bytes()
            .take(offset.min(self.text.len().saturating_sub(1)))
            .filter(|&byte| byte == b'\n')
            .count();
        let printable = |c: char| {
            if c.is_control() || c.escape_debug().len() > 2 {
                c.escape_debug().to_string()
            } else {
                c.into()
            }
        };
        let message = message.chars().take(LONGEST_MESSAGE).map(printable).collect();
        VariantError::RuleFile { line: Some(line), message }
    }

    fn tree(&self) -> Result<Spanned<DeTable<'_>>, VariantError> {
        let tree = DeTable::parse(&self.text).map_err(|why| {
            self.mistake(
                why.span().map_or(0, |span| span.start),
                &format!("this is not TOML: {}", why.message()),
            )
        })?;
        match tree.get_ref().values().find_map(|value| too_deep(value, MAX_DEPTH)) {
            Some(offset) => {
                Err(self.mistake(offset, "tables and lists may be nested at most 16 deep"))
            }
            None => Ok(tree),
        }
    }

    fn keys(&self) -> Result<RuleFile, VariantError> {
        RuleFile::deserialize(toml::de::Deserializer::from(self.tree()?)).map_err(|why| {
            let offset = why.span().map_or(0, |span| span.start);
            let message = why
                .message()
                .replace("unknown field", "unknown key")
                .replace("unknown variant", "unknown word")
                .replace("wanted string or table", "expected one word, in quotes");
            let tree = self.tree().ok();
            match tree.as_ref().and_then(|tree| key_at(tree.get_ref(), offset)) {
                Some(key) => self.mistake(offset, &format!("`{key}`: {message}")),
                None => self.mistake(offset, &message),
            }
        })
    }

    fn layers(&self, shelf: &[u8]) -> Result<Layers, VariantError> {
        checked(self.keys()?, shelf).map_err(|fault| self.locate(fault))
    }

    /// Blames the line that comes nearest to a fault's keys: in the file itself, or under a `when`.
    /// A key that the file only inherits is blamed on its table, or else on `like`.
    fn locate(&self, fault: Fault) -> VariantError {
        let Ok(tree) = self.tree() else { return fault.into() };
        let root = tree.get_ref();
        let whens = root.get("when").into_iter().flat_map(children).flat_map(children);
        let tables = whens.filter_map(|value| value.get_ref().as_table()).chain([root]);
        let nearest =
            tables.filter_map(|table| follow(table, &fault.path)).max_by_key(|&(depth, _)| depth);
        let offset = nearest.or(follow(root, &["like".into()])).map_or(0, |(_, offset)| offset);
        let (key, message) = (fault.path.last().map_or("", String::as_str), &fault.message);
        let keys = fault.path.iter().filter(|step| step.parse::<usize>().is_err()).count();
        let is_inherited = root.contains_key("like")
            && nearest.is_none_or(|(depth, _)| depth < keys)
            && message.starts_with(&format!("`{key}`"));
        if is_inherited {
            let advice = "That key comes from the game that this one is `like`: set it here";
            self.mistake(offset, &format!("{message}. {advice}"))
        } else if message.contains('`') || key == "title" {
            self.mistake(offset, message)
        } else {
            self.mistake(offset, &format!("`{key}`: {message}"))
        }
    }
}

/// Checks a file with its usual settings, and with each of its own settings changed alone.
fn checked(keys: RuleFile, shelf: &[u8]) -> Result<Layers, Fault> {
    checks::check_alone(&keys)?;
    let mut layers = Layers::new(keys, |like| library::find(shelf, like))?;
    checks::check_with(layers.file(), layers.usual())?;
    layers.fix_the_overruled();
    layers.rules(layers.usual())?;
    let (own, _) = layers.own_and_inherited();
    for place in own {
        for settings in layers.changes_of(place) {
            let Setting { name, value, .. } = &settings[place];
            layers.rules(&settings).map_err(|Fault { path, message }| Fault {
                path,
                message: format!("with {name}={value}, {message}"),
            })?;
        }
    }
    Ok(layers)
}

type Node<'a> = Spanned<DeValue<'a>>;

fn children<'n, 'a>(node: &'n Node<'a>) -> impl Iterator<Item = &'n Node<'a>> {
    let in_a_table = node.get_ref().as_table().into_iter().flat_map(|table| table.values());
    in_a_table.chain(node.get_ref().as_array().into_iter().flatten())
}

fn too_deep(node: &Node, depth_left: usize) -> Option<usize> {
    let Some(depth_left) = depth_left.checked_sub(1) else { return Some(node.span().start) };
    children(node).find_map(|child| too_deep(child, depth_left))
}

/// How many of these keys the table has, and where the last of those stands.
fn follow(table: &DeTable, path: &[String]) -> Option<(usize, usize)> {
    let (first, mut rest) = path.split_first()?;
    let is_it = |key: &str| key == first || key.strip_suffix("-each") == Some(first);
    let (key, mut node) = table.iter().find(|(key, _)| is_it(key.get_ref()))?;
    let mut offset = key.span().start;
    if let Some(number) =
        rest.first().and_then(|it| it.parse::<usize>().ok()).filter(|_| first != "when")
    {
        rest = &rest[1..];
        if let Some(item) = node.get_ref().as_array().and_then(|items| items.get(number)) {
            node = item;
            offset = item.span().start;
        }
    }
    let deeper = node.get_ref().as_table().and_then(|table| follow(table, rest));
    Some(deeper.map_or((1, offset), |(depth, offset)| (depth + 1, offset)))
}

/// The innermost key whose value has this offset in it.
fn key_at<'t>(table: &'t DeTable, offset: usize) -> Option<&'t str> {
    table.iter().find_map(|(key, node)| {
        let tables = [node].into_iter().chain(node.get_ref().as_array().into_iter().flatten());
        let inner =
            tables.filter_map(|it| it.get_ref().as_table()).find_map(|it| key_at(it, offset));
        inner.or(node.span().contains(&offset).then(|| key.get_ref().as_ref()))
    })
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(Scalar)
    }
}

struct Scalar;

impl Visitor<'_> for Scalar {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number or a word")
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value(value.to_string()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(Value(value.to_string()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(Value(value.into()))
    }
}

/// Serde's untagged enums would do this too, but would not say what is wrong with the item.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Many<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Many<T>, D::Error> {
        deserializer.deserialize_any(OneOrMore(PhantomData)).map(Many)
    }
}

struct OneOrMore<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for OneOrMore<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, a word, a table or a list")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Vec<T>, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Vec<T>, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Vec<T>, E> {
        T::deserialize(value.into_deserializer()).map(|item| vec![item])
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Vec<T>, A::Error> {
        T::deserialize(value::MapAccessDeserializer::new(map)).map(|item| vec![item])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Vec<T>, A::Error> {
        Vec::deserialize(value::SeqAccessDeserializer::new(items))
    }
}

#[cfg(test)]
mod schema {
    extern crate std;

    use alloc::{borrow::Cow, format};

    use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings, json_schema};

    use super::{Many, RuleFile, Value};

    impl JsonSchema for Value {
        fn schema_name() -> Cow<'static, str> {
            "Value".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            json_schema!({ "type": ["integer", "string", "boolean"] })
        }
    }

    impl<T: JsonSchema> JsonSchema for Many<T> {
        fn schema_name() -> Cow<'static, str> {
            format!("Many{}", T::schema_name()).into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            let item = generator.subschema_for::<T>();
            json_schema!({ "anyOf": [item, { "type": "array", "items": item }] })
        }
    }

    /// `UPDATE=1` writes it anew.
    #[test]
    fn the_published_schema_is_that_of_the_types() {
        let schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<RuleFile>();
        let text = format!("{:#}\n", schema.as_value());
        if std::env::var_os("UPDATE").is_some() {
            return std::fs::write("rules.schema.json", text).unwrap();
        }
        // The order of the keys depends on which features of `serde_json` the build has.
        let published: serde_json::Value = serde_json::from_str(crate::SCHEMA).unwrap();
        assert!(published == *schema.as_value(), "run this test again with UPDATE=1");
    }
}
