//! What techniques are called, and which one a name stands for.

use std::str::FromStr;

use super::{Language, article};
use crate::invalid::InvalidValue;
use crate::step::Technique;

impl Technique {
    /// The name that solvers know it by.
    pub fn name(self, language: Language) -> &'static str {
        article(self).name.get(language)
    }

    /// What the pattern is and why it works.
    pub fn lesson(self, language: Language) -> &'static str {
        article(self).lesson.get(language)
    }
}

/// A name without what people write differently: case, spaces, hyphens and brackets.
fn folded(name: &str) -> String {
    name.chars()
        .filter(|&symbol| symbol.is_alphanumeric() || symbol == '+')
        .flat_map(char::to_lowercase)
        .collect()
}

/// Ids outrank names, and names aliases, which several techniques may share.
const SPELLINGS: [fn(Technique) -> Vec<&'static str>; 3] = [
    |technique| vec![technique.id()],
    |technique| Language::ALL.iter().map(|&language| technique.name(language)).collect(),
    |technique| article(technique).aliases.iter().map(String::as_str).collect(),
];

/// From its id, its name in any language or an alias, in any case.
///
/// ```
/// use tesuji::Technique;
///
/// assert_eq!(["y-wing", "X-Wing", "井桁理論"].map(str::parse), [Technique::XyWing, Technique::XWing, Technique::XWing].map(Ok));
/// ```
impl FromStr for Technique {
    type Err = InvalidValue;

    fn from_str(name: &str) -> Result<Self, InvalidValue> {
        let all = || Self::ALL.iter().copied();
        if let Some(exact) = all().find(|technique| technique.id() == name) {
            return Ok(exact);
        }
        let wanted = folded(name);
        for spellings in SPELLINGS {
            let is_called =
                |&technique: &Self| spellings(technique).into_iter().any(|name| folded(name) == wanted);
            match Vec::from_iter(all().filter(is_called))[..] {
                [] => {}
                [only] => return Ok(only),
                ref several => {
                    let ids = Vec::from_iter(several.iter().map(|technique| technique.id()));
                    return Err(InvalidValue(format!(
                        "{name:?} may mean {}; give one of those ids",
                        ids.join(" or ")
                    )));
                }
            }
        }
        let likeness =
            |technique: &Self| (strsim::jaro_winkler(&folded(technique.id()), &wanted) * 1e6) as u32;
        let nearest = all().max_by_key(likeness).map_or("", Self::id);
        Err(InvalidValue(format!(
            "no technique is called {name:?} (the nearest is {nearest:?}; `tesuji techniques` lists them all)"
        )))
    }
}

impl<'de> serde::Deserialize<'de> for Technique {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_and_alias_finds_its_technique_or_says_which_share_it() {
        for &technique in Technique::ALL {
            for name in SPELLINGS.iter().flat_map(|spellings| spellings(technique)) {
                match name.to_uppercase().parse::<Technique>() {
                    Ok(found) => assert_eq!(found, technique, "{name}"),
                    Err(InvalidValue(cause)) => {
                        assert!(cause.contains("may mean") && cause.contains(technique.id()), "{cause}")
                    }
                }
            }
        }
    }
}
