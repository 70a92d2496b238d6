//! A run of steps that each take one cage, told as a paragraph.

use super::{Explanation, Line, Speaker, Words, facts};
use crate::step::Technique;

/// The most steps in one paragraph.
const PARAGRAPH: usize = 6;

/// Whether the step only reads off what one cage holds.
pub(super) fn is_plain(told: &Explanation) -> bool {
    matches!(told.step.technique, Technique::CageCombinations | Technique::CageLastCell)
}

pub(super) fn fold(speaker: Speaker, run: &[Explanation]) -> Vec<Line> {
    let numbered = |told: &Explanation| -> Words {
        let words = speaker.in_one_paragraph(told);
        speaker.words("cage.run-step", facts! { number = told.number, words })
    };
    let length = run.len().div_ceil(run.len().div_ceil(PARAGRAPH));
    run.chunks(length).map(|steps| Line::plain(speaker.paragraph(steps.iter().map(numbered)))).collect()
}
