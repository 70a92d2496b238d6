//! The fonts of a PDF: those that are named, the built-in one, and one of the system's that suits the language.

#[cfg(feature = "cli")]
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::options::{Document, Lettering};
use super::{Cause, JobError};
use crate::catalogue::Language;
use crate::render::Fonts;

impl Lettering {
    /// From a collection it takes the face for the language, or for the user's `own_words`.
    pub(super) fn load(&self, language: Language, own_words: &str) -> Result<Fonts, JobError> {
        let language = languages_to_try(language, own_words).first().copied().unwrap_or(language);
        let mut fonts = Fonts::default();
        for file in &self.font {
            let Document::Path(path) = file else {
                return Err(file.blame("font", &"give the path of a font's file"));
            };
            let data = std::fs::read(path).map_err(|cause| file.blame("font", &cause))?;
            let index = Fonts::index_for(&data, language);
            fonts = fonts.with_font(data, index).map_err(|cause| file.blame("font", &cause))?;
        }
        Ok(fonts)
    }
}

/// The languages whose fonts may set what the built-in one cannot: the page's first, and then the others,
/// since a title or a name may be in any of them.
fn languages_to_try(of_page: Language, own_words: &str) -> Vec<Language> {
    let mut languages = vec![of_page];
    if is_chinese(own_words) {
        languages.push(Language::Chinese);
    }
    for &other in Language::ALL {
        if !languages.contains(&other) {
            languages.push(other);
        }
    }
    languages.retain(|language| language.fonts().next().is_some());
    languages
}

/// Whether a text has no kana, and a Han character that Japanese does not use.
fn is_chinese(text: &str) -> bool {
    let is_kana = |symbol| matches!(symbol, 'ぁ'..='ゖ' | 'ァ'..='ヺ');
    let han = String::from_iter(text.chars().filter(|symbol| ('\u{4e00}'..='\u{9fff}').contains(symbol)));
    let (_, _, is_beyond_japanese) = encoding_rs::SHIFT_JIS.encode(&han);
    is_beyond_japanese && !text.contains(is_kana)
}

/// Prints with the fonts. The system's are searched only if those lack a character.
pub(super) fn print<T>(
    mut fonts: Fonts,
    language: Language,
    own_words: &str,
    print: impl Fn(&Fonts) -> Result<T, JobError>,
) -> Result<T, JobError> {
    let mut error = match print(&fonts) {
        Err(error) if error.cause == Cause::MissingCharacter => error,
        printed => return printed,
    };
    for next in languages_to_try(language, own_words) {
        let Some(best) = next.fonts().next() else { continue };
        match with_system_font(&fonts, next, language) {
            Some(more) => fonts = more,
            // Another language's font may have the characters, but in the wrong forms.
            None if next == language => {
                let message =
                    format!("{error}, and no font for {} was found, such as {best}", language.name());
                return Err(JobError::new(Cause::MissingCharacter, message));
            }
            None => continue,
        }
        error = match print(&fonts) {
            Err(error) if error.cause == Cause::MissingCharacter => error,
            printed => return printed,
        };
    }
    Err(error)
}

/// The fonts for a picture's caption, which are loaded once for each language.
#[cfg(feature = "cli")]
pub(super) fn for_captions(language: Language) -> Result<Arc<Fonts>, JobError> {
    static LOADED: Mutex<Vec<(Language, Arc<Fonts>)>> = Mutex::new(Vec::new());
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, fonts)) = loaded.iter().find(|(own, _)| *own == language) {
        return Ok(fonts.clone());
    }
    let Some(fonts) = with_system_font(&Fonts::default(), language, language) else {
        let remedy = match language.fonts().next() {
            Some(best) => format!("install one such as {best}"),
            None => "name one as `fonts` in language.ftl".into(),
        };
        let name = language.name();
        return Err(JobError::other(format_args!(
            "the caption needs a font for {name}; {remedy}, or draw it as SVG"
        )));
    };
    let fonts = Arc::new(fonts);
    loaded.push((language, fonts.clone()));
    Ok(fonts)
}

/// Only the command's features can search the system.
#[cfg(not(feature = "cli"))]
fn with_system_font(_: &Fonts, _: Language, _: Language) -> Option<Fonts> {
    None
}

/// Adds the best family that the system has for one language, to a text in that or another.
#[cfg(feature = "cli")]
fn with_system_font(fonts: &Fonts, wanted: Language, of_text: Language) -> Option<Fonts> {
    use fontdb::{Database, Family, Query, Weight};

    static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
        let mut system = Database::new();
        system.load_system_fonts();
        system
    });
    let with_face = if wanted == of_text { Fonts::with_native } else { Fonts::with_fallback };
    let add = |fonts: Fonts, name: &str, weight: Weight| {
        let face = SYSTEM.query(&Query { families: &[Family::Name(name)], weight, ..Query::default() })?;
        SYSTEM.with_face_data(face, |data, index| with_face(fonts, data.into(), index).ok())?
    };
    wanted.fonts().find_map(|name| add(add(fonts.clone(), name, Weight::NORMAL)?, name, Weight::BOLD))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_in_another_language_chooses_its_own_fonts() {
        use Language::{Chinese, English, German, Japanese};
        assert_eq!(languages_to_try(English, "数独入门"), [Chinese, Japanese]);
        assert_eq!(languages_to_try(German, "每日数独"), [Chinese, Japanese]);
        assert_eq!(languages_to_try(English, "数独入門"), [Japanese, Chinese]);
        assert_eq!(languages_to_try(English, "剝がれる数独"), [Japanese, Chinese]);
        assert_eq!(languages_to_try(Japanese, "数独入门"), [Japanese, Chinese]);
    }
}
