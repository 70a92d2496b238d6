//! PNG and PDF. A page is a list of marks, in points with y downwards, which either can paint.

mod composer;
mod diagram;
mod embed;
mod fonts;
mod grids;
mod image;
mod marks;
mod pdf;
mod png;
mod prose;
mod sheet;
mod small_print;
mod trim;
mod typesetter;

pub(crate) use super::length::{LEAST_TYPE, MM};
pub(crate) use composer::{Align, Composer, Heads, Margins};
pub use fonts::Fonts;
pub(crate) use grids::Captioned;
pub(crate) use image::Image;
pub(crate) use marks::PageMark;
pub(crate) use prose::Prose;
pub use trim::Trim;
pub(crate) use typesetter::Typesetter;

/// Why a picture or a document cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// None of the [`Fonts`] has this character.
    #[error("no font has the character {0:?}")]
    MissingCharacter(char),
    /// A font is damaged, or of a kind that cannot be embedded.
    #[error("the font cannot be used: {0}")]
    Font(String),
    /// Something is too large or too small for its place.
    #[error("{0}")]
    Size(String),
}
