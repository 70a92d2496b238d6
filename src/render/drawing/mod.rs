//! The one drawing of a board: shapes and texts in named styles, which SVG, PNG, PDF and the web page
//! all paint. What a shape means is settled here, so a painter knows only paths, texts and looks.

mod arrows;
mod caption;
mod clues;
mod colour;
mod data;
mod diagram;
mod highlights;
mod key;
mod path;
mod plan;
mod rays;
mod rules;
mod style;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub(crate) use colour::Colour;
pub use colour::Colours;
pub use data::BoardDrawing;
pub use diagram::Diagram;
pub(crate) use key::KeyStyles;
pub(crate) use path::{Point, Segment, path_data};
pub(crate) use plan::CELL;
pub(crate) use style::{Ends, Face, Look, Style};

use crate::sort::Sort;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    Shape(Vec<Segment>),
    /// A text, and the middle of its baseline.
    Text(Cow<'static, str>, Point),
}

/// Figures in the order that they are painted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layer(pub Vec<(Style, Figure)>);

/// The grid's top left corner is at (0, 0), and its cells are [`CELL`] wide.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    /// The top left corner of the square that holds it.
    pub origin: Point,
    pub side: f32,
    /// The colours of cells, and what else passes under the digits.
    pub under: Layer,
    /// The lines, the clues and the large digits, which one step has in common with the next.
    pub board: Layer,
    /// Candidates and marks.
    pub over: Layer,
}

impl Drawing {
    pub fn figures(&self) -> impl Iterator<Item = &(Style, Figure)> {
        self.under.0.iter().chain(&self.board.0).chain(&self.over.0)
    }
}

impl Layer {
    fn shape(&mut self, style: Style, path: Vec<Segment>) {
        self.0.push((style, Figure::Shape(path)));
    }

    /// Digits or capitals, centred on a point.
    fn text(&mut self, style: Style, text: impl Into<Cow<'static, str>>, (x, y): Point) {
        self.0.push((style, Figure::Text(text.into(), (x, y + style.baseline()))));
    }

    /// Puts the styles in their order, so that each can be written as one element.
    fn stack(&mut self) {
        self.0.order_by_key(|(style, _)| *style);
    }
}
