//! A drawing's small print, which grows into the room around it where it would be too small to read.

use crate::render::drawing::{Drawing, Style};

impl Drawing {
    pub(super) fn has_candidates(&self) -> bool {
        let is_note = |style: &Style| matches!(style, Style::Note | Style::SmallNote | Style::TinyNote);
        self.over.0.iter().any(|(style, _)| is_note(style))
    }

    /// How much its cages' sums grow towards the `least` size, in its own units.
    pub(super) fn growth_of_sums(&self, least: f32) -> f32 {
        let has_sums = self.figures().any(|(style, _)| *style == Style::Sum);
        match (Style::Sum.look().font, largest(Style::Sum, self.has_candidates())) {
            (Some((usual, _)), Some(room)) if has_sums => least.clamp(usual, room) - usual,
            _ => 0.0,
        }
    }

    /// The side at which none of its characters is smaller than this.
    pub(crate) fn side_for(&self, size: f32) -> f32 {
        let has_candidates = self.has_candidates();
        let sizes = self.figures().filter_map(|(style, _)| largest(*style, has_candidates));
        self.side * size / sizes.fold(f32::INFINITY, f32::min)
    }
}

/// The largest that a style's text can be in its place, in the drawing's units.
pub(super) fn largest(style: Style, has_candidates: bool) -> Option<f32> {
    let (usual, _) = style.look().font?;
    Some(usual.max(match style {
        Style::Sum if has_candidates => 14.0,
        Style::Sum | Style::Axis | Style::OnEdge => 19.0,
        Style::Note | Style::ChangedNote | Style::FoundNote => 17.5,
        Style::Region | Style::Letter => 14.0,
        Style::SmallNote => 13.0,
        _ => usual,
    }))
}
