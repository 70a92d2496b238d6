//! The fonts of a PDF: those that are named, the built-in one, and one of the system's that suits the language.

use std::sync::{Arc, LazyLock};

use super::options::{Document, Lettering};
use super::{Cause, JobError};
use crate::catalogue::Language;
use crate::render::Fonts;

impl Lettering {
    pub(super) fn load(&self) -> Result<Fonts, JobError> {
        let mut fonts = Fonts::default();
        for file in &self.font {
            let Document::Path(path) = file else {
                return Err(file.blame("font", &"give the path of a font's file"));
            };
            let data = std::fs::read(path).map_err(|cause| file.blame("font", &cause))?;
            fonts = fonts.with_font(data, 0).map_err(|cause| file.blame("font", &cause))?;
        }
        Ok(fonts)
    }
}

/// Prints with the fonts. The system's are searched only if those lack a character.
pub(super) fn print<T>(
    fonts: Fonts,
    language: Language,
    print: impl Fn(&Fonts) -> Result<T, JobError>,
) -> Result<T, JobError> {
    match print(&fonts) {
        Err(error) if error.cause == Cause::MissingCharacter => print(&with_system_font(fonts, language)),
        printed => printed,
    }
}

/// The fonts for a picture's caption, which are searched for once.
pub(super) fn for_captions() -> Arc<Fonts> {
    static FONTS: LazyLock<Arc<Fonts>> =
        LazyLock::new(|| Arc::new(with_system_font(Fonts::default(), Language::default())));
    FONTS.clone()
}

/// Only the command's features can search the system.
#[cfg(not(feature = "cli"))]
fn with_system_font(fonts: Fonts, _: Language) -> Fonts {
    fonts
}

#[cfg(feature = "cli")]
fn with_system_font(fonts: Fonts, language: Language) -> Fonts {
    use fontdb::{Database, Family, Query, Weight};

    let mut system = Database::new();
    system.load_system_fonts();
    let add = |fonts: Fonts, name: &str, weight: Weight| {
        let face = system.query(&Query { families: &[Family::Name(name)], weight, ..Query::default() })?;
        system.with_face_data(face, |data, index| fonts.with_fallback(data.into(), index).ok())?
    };
    let with_family = |name: &str| add(add(fonts.clone(), name, Weight::NORMAL)?, name, Weight::BOLD);
    // A title or a name may be in another language than the page.
    let others = Language::ALL.iter().flat_map(|other| other.fonts());
    language.fonts().chain(others).find_map(with_family).unwrap_or(fonts)
}
