//! A diagram as a PNG or PDF file.

use std::sync::Arc;

use super::pdf::Document;
use super::{Fonts, PageMark, PrintError, Typesetter, png};
use crate::catalogue::Language;
use crate::render::Diagram;
use crate::render::drawing::{Drawing, Figure};

/// The side of a PNG or PDF picture unless another is asked for, in points.
const USUAL_SIDE: f32 = 288.0;
const PIXELS: std::ops::RangeInclusive<f32> = 32.0..=8000.0;
/// What PDF readers must accept, in points.
const PAGE_SIDES: std::ops::RangeInclusive<f32> = 3.0..=14_400.0;

fn can_set(drawing: &Drawing, setter: &Typesetter) -> bool {
    let lacks = |figure: &Figure| matches!(figure, Figure::Text(text, _) if !text.is_ascii() && !setter.can_set(text));
    !drawing.figures().any(|(_, figure)| lacks(figure))
}

impl Diagram {
    /// The fonts of a PNG's or PDF's caption. One that they lack the characters for is in English.
    pub fn with_fonts(mut self, fonts: Arc<Fonts>) -> Self {
        self.fonts = Some(fonts);
        self
    }

    /// Whether the built-in font lacks a character of its caption.
    pub(crate) fn needs_fonts(&self) -> bool {
        !can_set(&self.captioned(), &Typesetter::new(&Fonts::default()))
    }

    fn drawing_for(&self, setter: &Typesetter) -> Drawing {
        let drawing = self.captioned();
        if can_set(&drawing, setter) {
            drawing
        } else {
            self.clone().with_language(Language::English).captioned()
        }
    }

    /// A PNG image with so many pixels to the inch. Unless it has a size, it is four inches wide.
    ///
    /// ```
    /// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
    /// let diagram = tesuji::render::Diagram::of_puzzle(&puzzle).with_size("40mm".parse()?);
    /// assert!(diagram.to_png(300)?.starts_with(b"\x89PNG") && diagram.to_pdf()?.starts_with(b"%PDF"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_png(&self, per_inch: u32) -> Result<Vec<u8>, PrintError> {
        let side = self
            .size
            .map_or(USUAL_SIDE / 72.0 * per_inch as f32, |size| size.pixels(per_inch as f32))
            .round();
        if !PIXELS.contains(&side) {
            let (least, most) = PIXELS.into_inner();
            return Err(PrintError::Size(format!(
                "a PNG is from {least} to {most} pixels wide, and this would be {side}"
            )));
        }
        let fonts = self.fonts.clone().unwrap_or_default();
        let setter = Typesetter::new(&fonts);
        Ok(png::file(&self.drawing_for(&setter), &setter, self.colours, side as u32, per_inch))
    }

    /// A PDF of one page, which the picture fills.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PrintError> {
        let side = self.size.map_or(USUAL_SIDE, |size| size.points());
        if !PAGE_SIDES.contains(&side) {
            let (least, most) = PAGE_SIDES.into_inner();
            return Err(PrintError::Size(format!(
                "a PDF page is from {least} to {most} pt wide, and this would be {side}"
            )));
        }
        let fonts = self.fonts.clone().unwrap_or_default();
        let setter = Typesetter::new(&fonts);
        let drawing = self.drawing_for(&setter);
        let pages = vec![vec![PageMark::Drawing(&drawing, (0.0, 0.0), side)]];
        let document = Document { size: (side, side), colours: self.colours, pages, ..Document::default() };
        document.to_pdf(&setter)
    }
}
