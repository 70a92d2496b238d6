//! Arranges grids on a page, each under its caption.

use super::composer::LEADING;
use super::typesetter::Run;
use super::{Composer, MM, PageMark};
use crate::render::drawing::{Drawing, Face};

const GAP: f32 = 6.0 * MM;
/// A page-filling grid is harder to take in than one of this size.
const LARGEST: f32 = 180.0 * MM;
const MOST_NAME_LINES: usize = 6;

#[derive(Clone)]
pub(crate) struct Captioned<'a> {
    pub drawing: &'a Drawing,
    pub number: String,
    /// After the number, and on further lines if need be.
    pub name: &'a str,
    /// At the caption's other end.
    pub aside: String,
    /// After that.
    pub stars: usize,
    /// Under the grid.
    pub foot: String,
}

impl<'a> Captioned<'a> {
    pub fn new(drawing: &'a Drawing, number: &str) -> Self {
        Self { drawing, number: number.into(), name: "", aside: String::new(), stars: 0, foot: String::new() }
    }
}

/// How the grids of a page stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrangement {
    across: usize,
    down: usize,
    pub side: f32,
}

struct Caption {
    number: Run,
    aside: Run,
    /// How far the name is indented, and its lines.
    name: (f32, Vec<Run>),
    /// Whether the name begins under the number, for want of room beside it.
    is_dropped: bool,
    foot: Vec<Run>,
}

impl<'a> Composer<'a> {
    /// The arrangement with the largest grids, if each has so many lines above and below.
    pub fn arrange(&self, count: usize, height: f32, lines: (usize, usize)) -> Arrangement {
        let words = self.above(lines.0) + self.below(lines.1);
        let with = |across: usize| {
            let down = count.div_ceil(across);
            let share = |whole: f32, parts: usize| (whole + GAP) / parts as f32 - GAP;
            Arrangement {
                across,
                down,
                side: share(self.width(), across).min(share(height, down) - words).min(LARGEST),
            }
        };
        (2..=count).map(with).fold(with(1), |best, other| if other.side > best.side { other } else { best })
    }

    /// The most grids that a page holds with at least this side.
    pub fn capacity(&self, side: f32, height: f32) -> usize {
        let count = |whole: f32, part: f32| ((whole + GAP) / (part + GAP)) as usize;
        count(self.width(), side) * count(height, side + self.above(1))
    }

    fn above(&self, lines: usize) -> f32 {
        (lines as f32 + 0.1) * LEADING * self.plain().size
    }

    fn below(&self, lines: usize) -> f32 {
        lines as f32 * LEADING * self.small().size
    }

    fn stars_width(&self, grid: &Captioned) -> f32 {
        if grid.stars == 0 { 0.0 } else { (grid.stars as f32 + 0.3) * self.plain().size }
    }

    fn caption(&self, grid: &Captioned, side: f32) -> Caption {
        let plain = self.style(Face::Regular, 0.9);
        let small = self.small();
        let number = self.setter.run(&grid.number, self.style(Face::Bold, 1.15));
        let indent = number.width() + 0.6 * plain.size;
        let side_by_stars = side - self.stars_width(grid);
        let aside = self.setter.wrap_within(&grid.aside, small, side_by_stars - indent, 1).pop();
        let aside = aside.unwrap_or_else(|| self.setter.run("", small));
        let beside = side_by_stars - indent - aside.width() - plain.size;
        let is_dropped = !grid.name.is_empty() && beside < side / 2.0;
        let (indent, width) = if is_dropped { (0.0, side) } else { (indent, beside) };
        let name = (indent, self.setter.wrap_within(grid.name, plain, width, MOST_NAME_LINES));
        Caption { number, aside, name, is_dropped, foot: self.setter.wrap(&grid.foot, small, side) }
    }

    /// Fills the rest of the page as if it had `count` grids, and gives their side.
    pub fn grids(&mut self, grids: &[Captioned<'a>], count: usize, largest: f32) -> f32 {
        // Longer captions make smaller grids, and those longer captions, until they settle.
        let mut lines = (1, 0);
        let (Arrangement { across, down, side }, captions) = loop {
            let arrangement = self.arrange(count, self.room(), lines);
            let captions =
                Vec::from_iter(grids.iter().map(|grid| self.caption(grid, arrangement.side.max(20.0 * MM))));
            let needed = captions.iter().fold(lines, |(above, below), caption| {
                (
                    above.max(caption.name.1.len() + usize::from(caption.is_dropped)),
                    below.max(caption.foot.len()),
                )
            });
            if needed == lines {
                break (arrangement, captions);
            }
            lines = needed;
        };
        let side = side.min(largest);
        let above = self.above(lines.0);
        let tall = self.above(lines.0) + side + self.below(lines.1);
        // Spare room goes between the grids, up to a point, and the rest around them.
        let spread = |whole: f32, part: f32, parts: usize| {
            let spare = whole - part * parts as f32;
            let gap = (spare / (parts as f32 - 1.0).max(1.0)).min(3.0 * GAP);
            (part + gap, spare - gap * (parts as f32 - 1.0))
        };
        let ((step_across, spare_across), (step_down, spare_down)) =
            (spread(self.width(), side, across), spread(self.room(), tall, down));
        let line = LEADING * self.plain().size;
        let foot_line = self.below(1);
        for (index, (grid, caption)) in grids.iter().zip(captions).enumerate() {
            let x = self.left() + spare_across / 2.0 + step_across * (index % across) as f32;
            let top = self.y + spare_down / 3.0 + step_down * (index / across) as f32 + above;
            let (indent, name) = caption.name;
            let first =
                top - 0.3 * line - line * ((name.len() + usize::from(caption.is_dropped)).max(1) - 1) as f32;
            let aside_x = x + side - self.stars_width(grid) - caption.aside.width();
            let em = self.plain().size;
            for star in 0..grid.stars {
                self.put(PageMark::Star((x + side - em * (star as f32 + 0.5), first - 0.33 * em), 0.48 * em));
            }
            self.put(PageMark::Text(caption.number, (x, first)));
            for (run, row) in name.into_iter().zip(u8::from(caption.is_dropped)..) {
                self.put(PageMark::Text(run, (x + indent, first + line * f32::from(row))));
            }
            self.put(PageMark::Text(caption.aside, (aside_x, first)));
            self.put(PageMark::Drawing(grid.drawing, (x, top), side));
            for (run, row) in caption.foot.into_iter().zip(1_u8..) {
                let start = x + side - run.width();
                self.put(PageMark::Text(run, (start, top + side + foot_line * (f32::from(row) - 0.1))));
            }
        }
        self.y += self.room();
        side
    }
}
