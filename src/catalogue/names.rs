//! What techniques are called.

use super::Language;
use crate::step::Technique;

impl Technique {
    /// The name that solvers know it by.
    pub fn name(self, language: Language) -> &'static str {
        self.text(language, "techniques", None).unwrap_or(self.id())
    }

    /// What the pattern is and why it works.
    pub fn lesson(self, language: Language) -> &'static str {
        self.text(language, "lessons", None).unwrap_or_default()
    }

    /// How to look for it.
    pub(crate) fn spot(self, language: Language) -> &'static str {
        let spot = |language| self.text(language, "lessons", Some("spot"));
        spot(language).or_else(|| spot(language.built_in())).unwrap_or_default()
    }

    /// Its other names in one language.
    pub(crate) fn aliases(self, language: Language) -> impl Iterator<Item = &'static str> {
        listed(self.text(language, "techniques", Some("aliases")).unwrap_or_default())
    }

    /// Its name at its first use, if the language spells that out.
    pub(crate) fn first_name(self, language: Language) -> Option<&'static str> {
        self.text(language, "techniques", Some("first"))
    }

    fn text(self, language: Language, file: &str, attribute: Option<&str>) -> Option<&'static str> {
        // A Fluent id cannot begin with a digit.
        language.wording().find(file, self.id().trim_start_matches("3d-"))?.text(attribute)
    }
}

/// The names in a text that has commas between them.
pub(crate) fn listed(names: &str) -> impl Iterator<Item = &str> {
    names.split([',', '、']).map(str::trim).filter(|name| !name.is_empty())
}
