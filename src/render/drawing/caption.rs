//! Words under a picture, for the rules that no mark shows.

use super::{Drawing, Style};
use crate::catalogue::Language;
use crate::explain::{Speaker, facts};
use crate::render::wrap::breaking_at;
use crate::sudoku::{ChessMove, ClueKind, Layout};

const LINE_HEIGHT: f32 = 23.0;
/// Half of a Japanese character, and a little more than the mean Latin one.
const COLUMN_WIDTH: f32 = 8.5;
const PADDING: f32 = 8.0;

pub(super) fn undrawn_rules(grid: &Layout, language: Language) -> Vec<String> {
    let speaker = Speaker::new(language);
    let rules = grid.rules();
    let mut stated = Vec::from_iter(rules.moves.iter().map(|step| match step {
        ChessMove::Knight => speaker.say("page.caption-knight", facts! {}),
        ChessMove::King => speaker.say("page.caption-king", facts! {}),
    }));
    if rules.disjoint_groups {
        stated.push(speaker.say("page.caption-groups", facts! {}));
    }
    stated.extend(grid.clues().iter().filter_map(|clue| match clue.kind() {
        ClueKind::Nonconsecutive => Some(speaker.say("page.caption-nonconsecutive", facts! {})),
        ClueKind::NegativeRatio => Some(speaker.say("page.caption-negative-ratio", facts! {})),
        ClueKind::NegativeXv => Some(speaker.say("page.caption-negative-xv", facts! {})),
        _ => None,
    }));
    stated
}

/// The drawing stays square, so it gains as much at the sides as at the foot.
pub(super) fn add(mut drawing: Drawing, grid: &Layout, language: Language) -> Drawing {
    let rules = undrawn_rules(grid, language);
    if rules.is_empty() {
        return drawing;
    }
    let columns = (drawing.side + LINE_HEIGHT) / COLUMN_WIDTH;
    let lines =
        Vec::from_iter(rules.iter().flat_map(|rule| textwrap::wrap(rule, breaking_at(columns as usize))));
    let (left, top) = drawing.origin;
    let mut y = top + drawing.side + PADDING / 2.0;
    for line in &lines {
        drawing.over.text(
            Style::Caption,
            line.to_string(),
            (left + drawing.side / 2.0, y + LINE_HEIGHT / 2.0),
        );
        y += LINE_HEIGHT;
    }
    let height = PADDING + LINE_HEIGHT * lines.len() as f32;
    drawing.origin.0 -= height / 2.0;
    drawing.side += height;
    drawing
}
