//! The drawing as data, for a program that paints it and writes a player's digits into it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    CELL, Colour, Colours, Diagram, Drawing, Ends, Figure, KeyStyles, Layer, Point, Style, path_data,
};
use crate::catalogue::Language;
use crate::explain::{Highlights, Speaker, facts};
use crate::grid::BitSet;
use crate::sudoku::{Candidate, Candidates, Geometry, Layout, Puzzle};

/// Shapes that show a board's rules and a step's highlights, and where to write its digits.
///
/// The grid's top left corner is at (0, 0), and y runs downwards.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BoardDrawing {
    /// The square that holds it all.
    frame: Frame,
    /// The side of a cell.
    cell: f32,
    /// What to paint first: the colours of cells.
    under: Vec<Shapes>,
    /// What to paint next, before the digits.
    over: Vec<Shapes>,
    /// How to write a given, an entered digit and a candidate.
    pens: Pens,
    /// How each digit is written, from 1.
    symbols: Vec<&'static str>,
    /// How far each digit's candidate lies from the centre of its cell.
    notes: Vec<Point>,
    /// The candidates' places that the shapes use, where none is to be written.
    taken: Vec<Candidate>,
    /// What the highlights mean.
    key: Vec<KeyEntry>,
    /// Every colour, by its role.
    colours: BTreeMap<&'static str, Shades>,
}

/// A square, by its top left corner.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Frame {
    x: f32,
    y: f32,
    side: f32,
}

/// Figures in one style.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Shapes {
    pen: Pen,
    /// As the `d` of an SVG path. It is empty if there are texts.
    path: String,
    texts: Vec<Label>,
}

/// A text, centred on a point.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Label {
    text: String,
    x: f32,
    y: f32,
}

/// A style.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Pen {
    name: String,
    /// The role of a colour.
    fill: Option<&'static str>,
    stroke: Option<Stroke>,
    font: Option<Font>,
}

/// A line.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Stroke {
    /// The role of a colour.
    colour: &'static str,
    width: f32,
    /// The lengths of a dash and of a gap.
    dashes: Option<[f32; 2]>,
    /// A line with round ends has round corners.
    ends: Ends,
}

/// A size and face of sans-serif type.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Font {
    size: f32,
    bold: bool,
    italic: bool,
    /// How far the baseline lies below the point that a text is centred on.
    baseline: f32,
}

/// The styles of the digits.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Pens {
    given: Pen,
    filled: Pen,
    note: Pen,
}

/// A sample of a mark, and its meaning.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct KeyEntry {
    meaning: String,
    frame: Frame,
    shapes: Vec<Shapes>,
}

/// A colour as `#rrggbb`, on light paper and on dark.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Shades {
    light: String,
    dark: String,
}

impl Frame {
    fn of(&Drawing { origin: (x, y), side, .. }: &Drawing) -> Self {
        Self { x, y, side }
    }
}

/// Turns styles and layers into data, and gathers the colours that they use.
#[derive(Default)]
struct Palette(BTreeMap<&'static str, Shades>);

impl Palette {
    fn role(&mut self, colour: Colour) -> &'static str {
        let hex = |rgb: u32| format!("#{rgb:06x}");
        let shades = || Shades { light: hex(colour.rgb(Colours::Colour)), dark: hex(colour.dark) };
        self.0.entry(colour.role).or_insert_with(shades);
        colour.role
    }

    fn pen(&mut self, style: Style) -> Pen {
        let look = style.look();
        Pen {
            name: style.class().into(),
            fill: look.fill.map(|colour| self.role(colour)),
            stroke: look.stroke.map(|(colour, width)| Stroke {
                colour: self.role(colour),
                width,
                dashes: look.dashes,
                ends: look.ends,
            }),
            font: look.font.map(|(size, face)| Font {
                size,
                bold: face.is_bold(),
                italic: face.is_italic(),
                baseline: style.baseline(),
            }),
        }
    }

    fn shapes(&mut self, layers: &[&Layer]) -> Vec<Shapes> {
        let label = |(style, figure): &&(Style, Figure)| match figure {
            Figure::Text(text, (x, y)) => {
                Some(Label { text: text.to_string(), x: *x, y: y - style.baseline() })
            }
            Figure::Shape(_) => None,
        };
        let figures = Vec::from_iter(layers.iter().flat_map(|layer| &layer.0));
        let shapes = |run: &[&(Style, Figure)]| Shapes {
            pen: self.pen(run[0].0),
            path: path_data(run),
            texts: run.iter().filter_map(label).collect(),
        };
        figures.chunk_by(|a, b| a.0 == b.0).map(shapes).collect()
    }
}

impl BoardDrawing {
    /// There is none if the highlights name a cell, digit or house that the grid lacks.
    pub(crate) fn new(position: &Puzzle, highlights: &Highlights, language: Language) -> Option<Self> {
        let mut diagram = Diagram::of_candidates(position).unwrap_or_else(|_| Diagram::of_puzzle(position));
        if !fit(highlights, &diagram.grid) {
            return None;
        }
        // A hint may point at a candidate that the player has rubbed out.
        diagram.notes |= candidates(highlights).collect();
        diagram.highlights = highlights.clone();
        let diagram = diagram.with_axes(true);
        let plan = diagram.plan();
        let (drawing, taken) = diagram.without_digits(&plan);
        let grid = &diagram.grid;
        let mut palette = Palette::default();
        Some(Self {
            frame: Frame::of(&drawing),
            cell: CELL,
            under: palette.shapes(&[&drawing.under]),
            over: palette.shapes(&[&drawing.board, &drawing.over]),
            pens: Pens {
                given: palette.pen(Style::Given),
                filled: palette.pen(Style::Filled),
                note: palette.pen(plan.note_style),
            },
            symbols: grid.each_digit().map(|digit| grid.symbols().name(digit)).collect(),
            notes: grid.each_digit().map(|digit| plan.note_offset(digit)).collect(),
            taken: taken.iter().collect(),
            key: key_of(&drawing, language, &mut palette),
            colours: palette.0,
        })
    }
}

/// The marks that the drawing has. Plain candidates are the painter's, and need no key.
fn key_of(drawing: &Drawing, language: Language, palette: &mut Palette) -> Vec<KeyEntry> {
    let mut marks = KeyStyles::default();
    marks.add(drawing);
    let entry = |(name, sample): &(&str, Drawing)| KeyEntry {
        meaning: Speaker::new(language).say(&format!("page.key-{name}"), facts! {}),
        frame: Frame::of(sample),
        shapes: palette.shapes(&[&sample.over]),
    };
    marks.key().into_iter().filter(|(name, _)| *name != "note").map(entry).collect()
}

fn candidates(highlights: &Highlights) -> impl Iterator<Item = Candidate> {
    let Highlights { marked, contrasted, assumed, placed, removed, links, .. } = highlights;
    let in_roles = [marked, contrasted, assumed, placed, removed].into_iter().flatten().copied();
    in_roles.chain(links.iter().flat_map(|link| [link.from, link.to]))
}

fn fit(highlights: &Highlights, grid: &Layout) -> bool {
    let all = Candidates::product(grid.all_digits(), grid.all_cells());
    let mut cells = highlights.cells.iter().chain(highlights.sets.iter().flat_map(|set| &set.cells));
    candidates(highlights).all(|candidate| all.has(candidate))
        && cells.all(|&cell| grid.all_cells().has(cell))
        && highlights.houses.iter().chain(&highlights.covers).all(|&house| grid.all_houses().has(house))
}
