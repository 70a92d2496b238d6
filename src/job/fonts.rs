//! The fonts of a PDF: those that are named, the built-in one, and for Japanese one of the system's.

use std::sync::{Arc, LazyLock};

use super::options::{Document, Lettering};
use super::{Cause, JobError};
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
pub(super) fn print(
    fonts: Fonts,
    print: impl Fn(&Fonts) -> Result<Vec<u8>, JobError>,
) -> Result<Vec<u8>, JobError> {
    match print(&fonts) {
        Err(error) if error.cause == Cause::MissingCharacter => print(&with_japanese(fonts)),
        printed => printed,
    }
}

/// The fonts for a picture's caption, which are searched for once.
pub(super) fn for_captions() -> Arc<Fonts> {
    static FONTS: LazyLock<Arc<Fonts>> = LazyLock::new(|| Arc::new(with_japanese(Fonts::default())));
    FONTS.clone()
}

/// Only the command's features can search the system.
#[cfg(not(feature = "cli"))]
fn with_japanese(fonts: Fonts) -> Fonts {
    fonts
}

#[cfg(feature = "cli")]
/// The usual Japanese fonts of Linux, macOS and Windows, best first.
const JAPANESE: [&str; 12] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "Hiragino Sans",
    "Hiragino Kaku Gothic ProN",
    "Yu Gothic",
    "Meiryo",
    "MS Gothic",
    "IPAexGothic",
    "IPAGothic",
    "TakaoGothic",
    "VL Gothic",
];

#[cfg(feature = "cli")]
fn with_japanese(fonts: Fonts) -> Fonts {
    use fontdb::{Database, Family, Query, Weight};

    let mut system = Database::new();
    system.load_system_fonts();
    let add = |fonts: Fonts, name: &str, weight: Weight| {
        let face = system.query(&Query { families: &[Family::Name(name)], weight, ..Query::default() })?;
        system.with_face_data(face, |data, index| fonts.with_fallback(data.into(), index).ok())?
    };
    let with_family = |name: &&str| add(add(fonts.clone(), name, Weight::NORMAL)?, name, Weight::BOLD);
    JAPANESE.iter().find_map(with_family).unwrap_or(fonts)
}
