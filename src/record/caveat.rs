//! What an input has that bears on its puzzle, and that solving leaves out.

use crate::catalogue::Language;
use crate::explain::{Speaker, facts};

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) enum Caveat {
    /// There are drawings under these keys, with these shapes as JSON.
    Drawings { names: String, shapes: String },
    /// Fog hides cells, as this JSON has it.
    Fog { shapes: String },
    /// Its typed rules are also told in these words.
    Ruleset(String),
    /// Some sentences of its rules were not understood. A message quotes one of them.
    Prose { quote: String, sentences: String },
}

impl Caveat {
    /// What tells its puzzle from another with the same cells and rules.
    pub fn difference(&self) -> Option<&str> {
        match self {
            Self::Drawings { shapes, .. } | Self::Fog { shapes } => Some(shapes),
            Self::Prose { sentences, .. } => Some(sentences),
            Self::Ruleset(_) => None,
        }
    }

    /// Whether it comes with marks on certain cells, which would not turn with the puzzle.
    pub fn has_marks(&self) -> bool {
        !matches!(self, Self::Prose { .. })
    }
}

/// The caveats in words, if any has some.
pub(super) fn in_words(caveats: &[Caveat], language: Language) -> Option<String> {
    let speaker = Speaker::new(language);
    let sentence = |caveat: &Caveat| match caveat {
        Caveat::Drawings { .. } => Some(speaker.say("reading.unused-drawings", facts! {})),
        Caveat::Fog { .. } => Some(speaker.say("reading.fog", facts! {})),
        Caveat::Prose { quote, .. } => Some(speaker.say("reading.unread-prose", facts! { text = quote })),
        Caveat::Ruleset(_) => None,
    };
    let sentences = Vec::from_iter(caveats.iter().filter_map(sentence));
    (!sentences.is_empty()).then(|| speaker.paragraph(sentences).into())
}
