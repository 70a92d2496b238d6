//! What a print-on-demand press asks of a book. The figures are Amazon KDP's for paperbacks.

use std::ops::RangeInclusive;

use super::definition::Definition;
use crate::render::print::MM;

const INCH: f32 = 72.0;
const PAGES: RangeInclusive<usize> = 24..=828;
/// The most pages for each inner margin, in inches, and the margin of thicker books.
const INNER_MARGINS: [(usize, f32); 4] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75)];
const WIDEST_INNER_MARGIN: f32 = 0.875;
const OUTER_MARGIN: f32 = 0.25;
/// A pencil needs more room at the binding than the eye does.
const ROOM_TO_WRITE: f32 = 0.125;
/// What a page adds to the spine, in inches.
const PAPERS: [(&str, f32); 2] = [("white", 0.002_252), ("cream", 0.0025)];
const PREMIUM_COLOUR: (&str, f32) = ("premium colour", 0.002_347);

/// A book as a PDF, with what its publisher must know of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The file.
    pub pdf: Vec<u8>,
    /// How many pages it has, which is even.
    pub pages: usize,
    /// Its puzzles as CSV, with their numbers, chapters and pages.
    pub list: Vec<u8>,
    /// Its size and spine, what a press would refuse, and what was left out, in sentences.
    pub notes: Vec<String>,
}

fn least_inner_margin(pages: usize) -> f32 {
    INNER_MARGINS.iter().find(|(most, _)| pages <= *most).map_or(WIDEST_INNER_MARGIN, |(_, inches)| *inches)
}

impl Definition {
    /// Unless the file states a gutter, it grows with the book.
    pub(super) fn inner_margin(&self, pages: usize) -> f32 {
        let stated = self.margin() + self.gutter();
        let needed = (least_inner_margin(pages) + ROOM_TO_WRITE) * INCH;
        if self.gutter.is_some() { stated } else { stated.max(needed) }
    }

    pub(super) fn notes_for_press(&self, pages: usize) -> Vec<String> {
        let (width, height) = self.trim.points();
        let spine = |(paper, each): (&str, f32)| {
            let inches = each * pages as f32;
            format!("{:.1} mm ({inches:.3} in) on {paper} paper", inches * INCH / MM)
        };
        let papers = if self.colour { [PAPERS[0], PREMIUM_COLOUR] } else { PAPERS };
        let spines = papers.map(spine).join(", or ");
        let mut notes = vec![format!(
            "{pages} pages of {:.0} x {:.0} mm. The spine is {spines}.",
            width / MM,
            height / MM
        )];
        if !PAGES.contains(&pages) {
            notes.push(format!(
                "Amazon KDP prints only books of {} to {} pages.",
                PAGES.start(),
                PAGES.end()
            ));
        }
        let inner = least_inner_margin(pages);
        if self.inner_margin(pages) < inner * INCH - 0.01 {
            notes.push(format!(
                "Amazon KDP asks for an inner margin of {inner} in; widen or remove `gutter`."
            ));
        }
        if self.margin() < OUTER_MARGIN * INCH - 0.01 {
            notes.push(format!("Amazon KDP asks for a `margin` of {OUTER_MARGIN} in."));
        }
        notes
    }
}
