//! A sample of every mark, for the key.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::path::{line, square};
use super::{CELL, Drawing, Layer, Point, Style, arrows, rays, rules};

const MIDDLE: Point = (0.0, 0.0);
/// One that the smallest grid has too.
const DIGIT: &str = "3";

/// The styles of some drawings, for a key that lists no other marks.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeyStyles(BTreeSet<Style>);

impl KeyStyles {
    pub fn add(&mut self, drawing: &Drawing) {
        let plain = |style| if style == Style::SmallNote { Style::Note } else { style };
        self.0.extend(drawing.figures().map(|(style, _)| plain(*style)));
    }

    /// Each mark's name, which has its words under `page.key-NAME`, and its sample.
    pub fn key(&self) -> Vec<&'static (&'static str, Drawing)> {
        static SAMPLES: LazyLock<Vec<(&str, Drawing)>> = LazyLock::new(samples);
        let is_used = |(name, sample): &&(&str, Drawing)| {
            // In the other samples a candidate only carries the mark.
            let mut marks = sample.figures().filter(|(style, _)| *style != Style::Note || *name == "note");
            marks.all(|(style, _)| self.0.contains(style))
        };
        SAMPLES.iter().filter(is_used).collect()
    }
}

fn samples() -> Vec<(&'static str, Drawing)> {
    let sample = |name, side: f32, draw: &dyn Fn(&mut Layer)| {
        let mut over = Layer::default();
        draw(&mut over);
        over.stack();
        (name, Drawing { origin: (-side / 2.0, -side / 2.0), side, over, ..Drawing::default() })
    };
    let large = |name, draw: &dyn Fn(&mut Layer)| sample(name, CELL + 6.0, draw);
    let small = |name, draw: &dyn Fn(&mut Layer)| sample(name, 32.0, draw);
    let role = |name, shape: fn(&mut Layer, Point)| {
        small(name, &|layer| {
            shape(layer, MIDDLE);
            layer.text(Style::Note, DIGIT, MIDDLE);
        })
    };
    let link = |name, is_strong| {
        small(name, &|layer| arrows::arrow(layer, [(-14.0, 0.0), MIDDLE, (15.0, 0.0)], is_strong))
    };
    let corner = CELL / 2.0;
    vec![
        large("given", &|layer| layer.text(Style::Given, DIGIT, MIDDLE)),
        large("filled", &|layer| layer.text(Style::Filled, DIGIT, MIDDLE)),
        large("note", &|layer| layer.text(Style::Note, DIGIT, MIDDLE)),
        large("house", &|layer| layer.shape(Style::House, square(MIDDLE, CELL / 2.0))),
        large("cover", &|layer| layer.shape(Style::Cover, square(MIDDLE, CELL / 2.0))),
        large("argument", &|layer| layer.cell(Style::Argument, MIDDLE)),
        large("ray", &|layer| rays::ray(layer, (-CELL / 2.0, 0.0), &[(8.0, 0.0)])),
        role("marked", Layer::marked),
        role("contrasted", Layer::contrasted),
        role("assumed", Layer::assumed),
        small("letter", &|layer| layer.letter('A', MIDDLE)),
        link("strong", true),
        link("weak", false),
        large("changed", &|layer| layer.changed_cell(MIDDLE)),
        small("removed", &|layer| layer.removed(DIGIT, MIDDLE)),
        large("placed", &|layer| {
            layer.found_cell(MIDDLE);
            layer.text(Style::Placed, DIGIT, MIDDLE);
        }),
        small("ring", &|layer| layer.ringed(DIGIT, MIDDLE)),
        large("shade", &|layer| layer.shape(Style::Shade, square(MIDDLE, corner))),
        large("diagonal", &|layer| {
            layer.shape(Style::Diagonal, line(&[(-corner, -corner), (corner, corner)]));
        }),
        large("cage", &|layer| {
            layer.shape(Style::Cage, square(MIDDLE, corner - 4.0));
            layer.text(Style::Sum, "12", (-12.0, -14.0));
        }),
        small("region", &|layer| rules::region_number(layer, 1, MIDDLE)),
    ]
}
