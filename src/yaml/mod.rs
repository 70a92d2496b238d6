//! The one door to `serde_yaml`, which is no longer maintained and may have to be replaced.

mod locate;
mod version;
pub(crate) mod written;

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value as Json;
use serde_yaml::Value as Yaml;

pub(crate) use self::locate::{Key, line_of};
pub(crate) use self::version::Version;

/// A fault in a YAML document. Its message ends with the line and column.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(crate) struct Error(#[from] serde_yaml::Error);

impl Error {
    pub fn line(&self) -> Option<usize> {
        self.0.location().map(|location| location.line())
    }
}

pub(crate) fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    Ok(serde_yaml::from_str(text)?)
}

/// YAML that readers of version 1.1, such as PyYAML, type as those of 1.2 do.
pub(crate) fn to_string<T: Serialize>(value: &T) -> Result<String, Error> {
    write(serde_yaml::to_value(value)?)
}

fn write(mut tree: Yaml) -> Result<String, Error> {
    let text = serde_yaml::to_string(&tree)?;
    // `serde_yaml` takes no orders on style. A scalar between marks gets quotes, which go with the marks.
    let longest_run = text.split(|symbol| symbol != '@').map(str::len).max().unwrap_or(0);
    let mark = "@".repeat(longest_run + 1);
    if !respell(&mut tree, &mark) {
        return Ok(text);
    }
    Ok(serde_yaml::to_string(&tree)?.replace(&format!("'{mark}"), "").replace(&format!("{mark}'"), ""))
}

/// Puts a safer spelling, between marks, for each scalar that needs one. Returns whether any did.
fn respell(node: &mut Yaml, mark: &str) -> bool {
    let spelling = match node {
        Yaml::Sequence(items) => return items.iter_mut().fold(false, |any, item| respell(item, mark) | any),
        Yaml::Mapping(pairs) => {
            let mut any = false;
            let each = |(mut key, mut value)| {
                any |= respell(&mut key, mark) | respell(&mut value, mark);
                (key, value)
            };
            *pairs = std::mem::take(pairs).into_iter().map(each).collect();
            return any;
        }
        Yaml::String(text) if is_typed_in_1_1(text) => format!("\"{text}\""),
        // There, an exponent needs a sign, and a point before it.
        Yaml::Number(number) if let Some((digits, power)) = number.to_string().split_once('e') => {
            let point = if digits.contains('.') { "" } else { ".0" };
            format!("{digits}{point}e{}{power}", if power.starts_with('-') { "" } else { "+" })
        }
        _ => return false,
    };
    *node = Yaml::String(format!("{mark}{spelling}{mark}"));
    true
}

/// Whether this may be a truth value, a time, a date or a number in YAML 1.1 alone.
fn is_typed_in_1_1(text: &str) -> bool {
    let is_word =
        ["y", "n", "yes", "no", "on", "off", "=", "<<"].iter().any(|word| word.eq_ignore_ascii_case(text));
    is_word
        || text.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first))
            && text[1..].contains(['_', ':', '-', '+', 'x', 'b'])
            && text.matches('.').count() <= 1
            && text.chars().all(|symbol| symbol.is_ascii_hexdigit() || "_:.+- tTZx".contains(symbol))
}

/// Reads a mapping as `Raw` and converts it, so that a refusal carries the mapping's own line.
///
/// `#[serde(try_from)]` converts after the mapping is left, and would blame the enclosing list.
pub(crate) fn checked<'de, D, Raw, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    Raw: Deserialize<'de>,
    T: TryFrom<Raw, Error = String>,
{
    struct Check<Raw, T>(PhantomData<(Raw, T)>);

    impl<'de, Raw: Deserialize<'de>, T: TryFrom<Raw, Error = String>> Visitor<'de> for Check<Raw, T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a mapping of `key: value` pairs")
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
            T::try_from(Raw::deserialize(MapAccessDeserializer::new(map))?).map_err(de::Error::custom)
        }
    }

    deserializer.deserialize_map(Check(PhantomData))
}

/// Reads each document of unknown shape, keeping long unquoted numbers as the text that was written.
///
/// `serde_yaml` rounds a long run of digits to a float unless asked for a string, so a first pass
/// learns the shape and a second asks for strings in the right places.
pub(crate) fn documents(text: &str) -> Result<Vec<Json>, Error> {
    let passes = serde_yaml::Deserializer::from_str(text).zip(serde_yaml::Deserializer::from_str(text));
    passes.map(|(first, second)| Ok(Shaped(&Yaml::deserialize(first)?).deserialize(second)?)).collect()
}

struct Shaped<'a>(&'a Yaml);

impl<'de> DeserializeSeed<'de> for Shaped<'_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        match self.0 {
            Yaml::Sequence(_) => deserializer.deserialize_seq(self),
            Yaml::Mapping(_) => deserializer.deserialize_map(self),
            Yaml::Number(_) => {
                let written = String::deserialize(deserializer)?;
                let number = written.parse::<serde_json::Number>().ok();
                Ok(number.filter(|n| n.to_string() == written).map_or(Json::String(written), Json::Number))
            }
            _ => Json::deserialize(deserializer),
        }
    }
}

impl<'de> Visitor<'de> for Shaped<'_> {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a mapping")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Json, A::Error> {
        let shapes = self.0.as_sequence().into_iter().flatten();
        shapes.map(|shape| Ok(seq.next_element_seed(Shaped(shape))?.unwrap_or_default())).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let mut object = serde_json::Map::new();
        for (_, shape) in self.0.as_mapping().into_iter().flatten() {
            object.extend(map.next_entry_seed(PhantomData::<String>, Shaped(shape))?);
        }
        Ok(object.into())
    }
}
