//! A message as it is kept, ready to be written out. `docs/wording.md` gives the syntax.

pub(crate) struct Message {
    pub value: Pattern,
    pub attributes: Vec<(String, Pattern)>,
    /// The placeholders that its comment describes.
    pub described: Vec<String>,
    /// Where it starts in its file, in bytes.
    pub offset: usize,
}

pub(crate) type Pattern = Vec<Part>;

pub(crate) enum Part {
    Text(String),
    Placeholder(Placeholder),
    Reference(Box<Reference>),
    Call(Box<Call>),
    Choice(Box<Choice>),
}

/// `$cell`, or `$from-cell` for a part of a fact.
pub(crate) struct Placeholder {
    pub fact: String,
    pub part: Option<String>,
    pub offset: usize,
}

/// Another message, or a term.
pub(crate) struct Reference {
    pub path: String,
    pub attribute: Option<String>,
    pub case: Option<String>,
    pub offset: usize,
}

pub(crate) struct Call {
    pub function: Function,
    pub argument: Part,
    /// The grammatical case in which the argument is named.
    pub case: Option<String>,
    /// The message that says each item of a list.
    pub each: Option<Reference>,
    /// The one that says the first item, if that differs.
    pub first: Option<Reference>,
}

pub(crate) enum Function {
    And,
    Or,
    Join(Joiners<String>),
    /// A digit with its indefinite article.
    Article,
    Capital,
    Count,
    /// The argument itself, for the sake of its case.
    Form,
    /// Words for the glossary's term with this id.
    Gloss(String),
    /// To choose by: the gender of a house or a cell.
    Gender,
    /// To choose by: whether a text starts with a vowel.
    Start,
}

/// What stands between the items of a list.
pub(crate) struct Joiners<T> {
    /// Between the only two.
    pub pair: T,
    pub middle: T,
    /// Before the last of three or more.
    pub last: T,
}

pub(crate) struct Choice {
    pub selector: Part,
    pub variants: Vec<(Key, Pattern)>,
    pub default: usize,
}

pub(crate) enum Key {
    Number(i128),
    Word(String),
}

impl Message {
    /// The value, or with a name, that attribute.
    pub fn pattern(&self, attribute: Option<&str>) -> Option<&Pattern> {
        let Some(name) = attribute else { return Some(&self.value) };
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, pattern)| pattern)
    }

    pub fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        std::iter::once(&self.value).chain(self.attributes.iter().map(|(_, pattern)| pattern))
    }

    /// The same as text, if it has no placeholder.
    pub fn text(&self, attribute: Option<&str>) -> Option<&str> {
        plain(self.pattern(attribute)?)
    }
}

/// The text of a pattern that has nothing else.
pub(crate) fn plain(pattern: &[Part]) -> Option<&str> {
    match pattern {
        [] => Some(""),
        [Part::Text(text)] => Some(text),
        _ => None,
    }
}

impl Placeholder {
    /// As it is written, without the `$`.
    pub fn name(&self) -> String {
        self.part.as_ref().map_or_else(|| self.fact.clone(), |part| format!("{}-{part}", self.fact))
    }
}
