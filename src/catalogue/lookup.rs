//! Which technique a name stands for, whether it is given alone or begins a text.

use std::cell::OnceCell;
use std::str::FromStr;

use super::Language;
use super::names::listed;
use crate::invalid::InvalidValue;
use crate::sort::Sort;
use crate::step::{Family, Technique};

/// A name without what people write differently: case, width, spaces, hyphens, brackets, and the
/// numerals of 二国同盟.
fn folded(name: &str) -> String {
    name.chars().flat_map(fold).collect()
}

fn fold(symbol: char) -> impl Iterator<Item = char> {
    let plain = match symbol {
        '二' => '2',
        '三' => '3',
        '四' => '4',
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0).unwrap_or(symbol),
        _ => symbol,
    };
    let kept = Some(plain).filter(|&plain| plain.is_alphanumeric() || plain == '+');
    // By way of capitals, ß is ss.
    kept.into_iter().flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

/// What techniques are called in some languages, folded. Ids outrank names, and names aliases, which
/// several techniques may share.
fn spellings(languages: &[Language]) -> [Vec<(String, Technique)>; 3] {
    let [mut ids, mut names, mut aliases] = [const { Vec::new() }; 3];
    for &technique in Technique::ALL {
        ids.push((folded(technique.id()), technique));
        for &language in languages {
            names.push((folded(technique.name(language)), technique));
            aliases.extend(technique.aliases(language).map(|alias| (folded(alias), technique)));
        }
    }
    [ids, names, aliases]
}

/// The techniques that have a spelling which fits, each once.
fn called(spellings: &[(String, Technique)], fits: &dyn Fn(&str) -> bool) -> Vec<Technique> {
    let fitting = spellings.iter().filter(|(name, _)| fits(name));
    let mut techniques = Vec::from_iter(fitting.map(|&(_, technique)| technique));
    techniques.order();
    techniques.dedup();
    techniques
}

/// Whether a folded name is the other, or its English plural.
fn is_form_of(wanted: &str, name: &str) -> bool {
    matches!(wanted.strip_prefix(name), Some("" | "s" | "es"))
}

/// Whether a folded name is one that the message at `path` lists in some language, with or without
/// "sudoku" after it.
fn is_variant_called(wanted: &str, path: &str) -> bool {
    Language::ALL.iter().any(|language| {
        let wording = language.wording();
        let sudoku = folded(wording.text("techniques.sudoku", None));
        let variant = wanted.trim_end_matches(&sudoku);
        listed(wording.text(path, None)).any(|name| is_form_of(variant, &folded(name)))
    })
}

impl Technique {
    /// The techniques that a reader may mean: the one of that name, those of a variant, or else all
    /// that have the words in a name, as "pairs" and 二国同盟 do.
    pub(crate) fn search(words: &str) -> Result<Vec<Self>, InvalidValue> {
        let error = match words.parse() {
            Ok(only) => return Ok(vec![only]),
            Err(error) => error,
        };
        let wanted = folded(words);
        let singular = wanted.strip_suffix('s').unwrap_or(&wanted);
        let is_variant = |path| is_variant_called(&wanted, path);
        let found = if is_variant("techniques.for-killer") {
            Self::ALL.iter().copied().filter(|it| it.family() == Family::Cage).collect()
        } else if is_variant("techniques.for-jigsaw") {
            vec![Self::CommonPeer, Self::Leftovers]
        } else if is_variant("techniques.for-windoku") {
            vec![Self::CommonPeer, Self::HiddenWindow]
        } else if ["techniques.for-diagonal", "techniques.for-anti-knight", "techniques.for-anti-king"]
            .into_iter()
            .any(is_variant)
        {
            vec![Self::CommonPeer]
        } else {
            called(&spellings(Language::ALL).concat(), &|name| singular.len() > 2 && name.contains(singular))
        };
        if found.is_empty() { Err(error) } else { Ok(found) }
    }
}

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
        for spellings in spellings(Language::ALL) {
            match called(&spellings, &|name| is_form_of(&wanted, name))[..] {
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

/// Finds the names of techniques in running text, in English or one other language.
pub(crate) struct TechniqueNames {
    language: Language,
    /// The spellings that name one technique, best first. They are made when first needed.
    spellings: OnceCell<Vec<(String, Technique)>>,
}

impl TechniqueNames {
    pub fn new(language: Language) -> Self {
        Self { language, spellings: OnceCell::new() }
    }

    /// The technique with the longest name that a text begins with, and the rest of the text.
    pub fn opening<'t>(&self, text: &'t str) -> Option<(Technique, &'t str)> {
        let spellings = self.spellings.get_or_init(|| {
            let [ids, names, aliases] = spellings(&[Language::English, self.language]);
            // A bare number, such as 159, is likelier a time.
            let is_clear = |alias: &str| {
                alias.contains(char::is_alphabetic) && called(&aliases, &|other| other == alias).len() == 1
            };
            [ids, names, aliases.iter().filter(|(alias, _)| is_clear(alias)).cloned().collect()].concat()
        });
        let found = spellings.iter().filter_map(|(name, technique)| Some((*technique, after(name, text)?)));
        found.min_by_key(|(_, rest)| rest.len())
    }
}

/// What follows a folded name, if the text begins with it as whole words.
fn after<'t>(name: &str, text: &'t str) -> Option<&'t str> {
    let mut wanted = name;
    let mut symbols = text.chars();
    let mut is_in_brackets = false;
    while !wanted.is_empty() {
        match symbols.next()? {
            ' ' | '-' | '_' | '/' | '・' => {}
            symbol @ ('(' | ')' | '\'') if wanted.len() < name.len() => is_in_brackets = symbol == '(',
            symbol => {
                fold(symbol).next()?;
                wanted = fold(symbol).try_fold(wanted, |wanted, letter| wanted.strip_prefix(letter))?;
            }
        }
    }
    let rest = if is_in_brackets { symbols.as_str().strip_prefix(')')? } else { symbols.as_str() };
    (!rest.starts_with(|next: char| next.is_ascii_alphanumeric())).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_may_begin_with_any_name_and_keeps_the_rest() {
        for &language in Language::ALL {
            let names = TechniqueNames::new(language);
            for &technique in Technique::ALL {
                let text =
                    format!("{}: r1c1=5", technique.name(language).replace('（', "(").replace('）', ")"));
                assert_eq!(names.opening(&text), Some((technique, ": r1c1=5")), "{text}");
            }
            assert_eq!(names.opening("(X-Wing)"), None);
            assert_eq!(names.opening("Thor's hammer)"), Some((Technique::Tridagon, ")")));
        }
    }

    #[test]
    fn a_search_finds_plurals_parts_of_names_and_variants() {
        use Technique::{HiddenPair, HiddenWindow, Innies, NakedPair, XWing};
        let search = |words| Technique::search(words).unwrap();
        assert_eq!((search("X-Wings"), search("naked pairs")), (vec![XWing], vec![NakedPair]));
        assert_eq!(search("二国同盟")[..2], [NakedPair, HiddenPair]);
        assert!(search("Killer Sudoku").contains(&Innies) && search("windoku").contains(&HiddenWindow));
        assert_eq!([search("Chaos-Sudoku"), search("ジグソー数独")], [search("jigsaw"), search("irregular")]);
        assert_eq!(search("Aussenfelder"), search("Außenfelder"));
        assert!(Technique::search("guessing").is_err());
    }

    #[test]
    fn every_name_and_alias_finds_its_technique_or_says_which_share_it() {
        for &technique in Technique::ALL {
            let names_in =
                |&language: &Language| technique.aliases(language).chain([technique.name(language)]);
            for name in Language::ALL.iter().flat_map(names_in).chain([technique.id()]) {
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
