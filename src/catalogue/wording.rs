//! One language's messages: where each is found, and how a user's are loaded.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::pattern::Message;
use super::syntax::{self, Messages, Mistake};
use super::{Language, LoadedLanguage, check, files};
use crate::sort::Sort;

/// The most text in one wording. A built-in language has a tenth of a megabyte.
const MOST_BYTES: usize = 4 << 20;

pub(crate) struct Wording {
    /// A built-in language's files, in the order of [`files::NAMES`].
    sources: &'static [&'static str],
    files: [OnceLock<Messages>; files::NAMES.len()],
    /// The language that has the messages which this one lacks.
    pub(super) base: Option<Language>,
    /// Each cell's name, which a speaker works out once.
    pub cell_names: [OnceLock<String>; 256],
}

/// A mistake in a user's wording.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct WordingError {
    /// The file's name, as it was given.
    pub file: String,
    /// From 1, unless the whole file is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

/// A user's file: its name as given, and its text.
type Source = (String, String);

impl Wording {
    pub(super) const fn built_in(sources: &'static [&'static str], language: Language) -> Self {
        let base = if matches!(language, Language::English) { None } else { Some(Language::English) };
        Self::new(sources, base)
    }

    const fn new(sources: &'static [&'static str], base: Option<Language>) -> Self {
        Self {
            sources,
            files: [const { OnceLock::new() }; _],
            base,
            cell_names: [const { OnceLock::new() }; _],
        }
    }

    /// The message `file.id`, from this language or else from its base.
    pub fn message(&self, path: &str) -> Option<&Message> {
        let dot = path.bytes().position(|byte| byte == b'.')?;
        self.find(&path[..dot], &path[dot + 1..])
    }

    pub fn find(&self, file: &str, id: &str) -> Option<&Message> {
        let index = files::index(file)?;
        let mut wording = self;
        loop {
            match wording.file(index).get(id) {
                Some(message) => return Some(message),
                None => wording = wording.base?.wording(),
            }
        }
    }

    /// The text of a message that has no placeholder. Without such a message it is empty.
    pub fn text(&self, path: &str, attribute: Option<&str>) -> &str {
        self.message(path).and_then(|message| message.text(attribute)).unwrap_or_default()
    }

    /// This language's own messages in a file. The tests see that the built-in files compile.
    pub(super) fn file(&self, index: usize) -> &Messages {
        self.files[index].get_or_init(|| {
            let source = self.sources.get(index).copied().unwrap_or_default();
            syntax::compile(files::NAMES[index], source).unwrap_or_default()
        })
    }

    pub(super) fn load(over: Language, mut sources: Vec<Source>) -> Result<LoadedLanguage, WordingError> {
        // Names and lessons are handed out as `&'static str`, so a wording is never freed. This list
        // keeps a server that loads the same one for every request from growing.
        static LOADED: Mutex<Vec<(Language, Vec<Source>, LoadedLanguage)>> = Mutex::new(Vec::new());
        sources.order();
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = loaded.iter().find(|known| known.0 == over && known.1 == sources) {
            return Ok(known.2);
        }
        let wording: &'static Self = Box::leak(Box::new(Self::compile(over, &sources)?));
        let code = wording.own_code().unwrap_or(over.code());
        loaded.push((over, sources, LoadedLanguage { code, wording }));
        Ok(LoadedLanguage { code, wording })
    }

    pub(super) fn compile(over: Language, sources: &[Source]) -> Result<Self, WordingError> {
        let mut wording = Self::new(&[], Some(over));
        let mut compiled = Vec::new();
        let mut bytes = 0;
        for (name, text) in sources.iter().filter(|(name, _)| !name.ends_with(files::WEB)) {
            let refusal = |cause| WordingError { file: name.clone(), line: None, cause };
            let index = file_index(name).map_err(refusal)?;
            bytes += text.len();
            if bytes > MOST_BYTES {
                return Err(refusal(format!("a wording may have at most {} MB", MOST_BYTES >> 20)));
            }
            let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
            let messages = syntax::check_nesting(&text)
                .and_then(|()| syntax::compile(files::NAMES[index], &text))
                .map_err(|mistake| located(name, &text, mistake))?;
            wording.files[index].set(messages).map_err(|_| refusal("it is given twice".into()))?;
            compiled.push((index, name, text));
        }
        if let Some(code) = wording.own_code().filter(|&code| code != over.code()) {
            // A regional wording, such as `ja-JP`, is laid over its language.
            let primary = code.split('-').next().and_then(Language::from_code);
            wording.base = Some(primary.unwrap_or_default());
        }
        for (index, name, text) in compiled {
            check::file(&wording, index).map_err(|mistake| located(name, &text, mistake))?;
        }
        Ok(wording)
    }

    fn own_code(&self) -> Option<&str> {
        self.file(files::index("language")?).get("code")?.text(None)
    }
}

/// Which file a name or a path stands for.
fn file_index(path: &str) -> Result<usize, String> {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_ascii_lowercase();
    let stem = name.strip_suffix(".ftl").unwrap_or(&name);
    files::index(stem).ok_or_else(|| {
        let nearest = check::nearest(stem, files::NAMES.iter().copied());
        format!("a language has no such file (the nearest is {nearest}.ftl); name it as the English file that has its messages")
    })
}

fn located(name: &str, text: &str, Mistake { offset, cause }: Mistake) -> WordingError {
    let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    WordingError { file: name.to_owned(), line: Some(line), cause }
}
