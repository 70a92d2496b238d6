//! What stands on a page.

use super::small_print::largest;
use super::typesetter::{Run, Type, Typesetter};
use crate::render::drawing::{Colours, Drawing, Ends, Figure, Point, Segment, Style};

/// In ems.
const CAPITAL_HEIGHT: f32 = 0.72;

#[derive(Clone, Debug)]
pub(crate) enum PageMark<'a> {
    /// Text, and where its baseline begins.
    Text(Run, Point),
    /// A level line: its start, its length, its width and its colour.
    Rule(Point, f32, f32, u32),
    /// A drawing, its top left corner and its side.
    Drawing(&'a Drawing, Point, f32),
    /// A black star: its centre and its radius.
    Star(Point, f32),
}

/// A path of lines and cubic curves, which every painter has.
#[derive(Clone, Copy)]
pub(super) enum Edge {
    Move(Point),
    Line(Point),
    Cubic(Point, Point, Point),
    Close,
}

pub(super) struct Ink {
    pub fill: Option<u32>,
    /// Colour and width.
    pub stroke: Option<(u32, f32)>,
    pub dashes: Option<[f32; 2]>,
    pub ends: Ends,
}

pub(super) trait Painter {
    /// No line is drawn thinner than this.
    const HAIRLINE: f32;

    fn path(&mut self, path: &[Edge], ink: &Ink);

    fn text(&mut self, run: &Run, at: Point);
}

impl PageMark<'_> {
    /// A drawing's small print grows to the `least` size, as far as it has room.
    pub(super) fn paint<P: Painter>(
        &self,
        painter: &mut P,
        setter: &Typesetter,
        colours: Colours,
        least: f32,
    ) {
        match *self {
            Self::Text(ref run, at) => painter.text(run, at),
            Self::Rule((x, y), length, width, colour) => {
                let ink = Ink {
                    fill: None,
                    stroke: Some((colour, width.max(P::HAIRLINE))),
                    dashes: None,
                    ends: Ends::Square,
                };
                painter.path(
                    &[Edge::Move((x + width / 2.0, y)), Edge::Line((x + length - width / 2.0, y))],
                    &ink,
                );
            }
            Self::Star((x, y), radius) => {
                let corner = |index: u8| {
                    let (sin, cos) = (f32::from(index) * std::f32::consts::PI / 5.0).sin_cos();
                    let reach = if index.is_multiple_of(2) { radius } else { 0.42 * radius };
                    (x + reach * sin, y - reach * cos)
                };
                fill_polygon(painter, &Vec::from_iter((0..10).map(corner)), 0);
            }
            Self::Drawing(drawing, (left, top), side) => {
                let has_candidates = drawing.has_candidates();
                let scale = side / drawing.side;
                let place = |(x, y): Point| {
                    (left + (x - drawing.origin.0) * scale, top + (y - drawing.origin.1) * scale)
                };
                let drop = CAPITAL_HEIGHT * drawing.growth_of_sums(least / scale) * scale;
                for (style, figure) in drawing.figures() {
                    let look = style.look();
                    let fill = look.fill.map(|colour| colour.rgb(colours));
                    match (figure, look.font) {
                        (Figure::Text(text, at), Some((size, face))) => {
                            let usual = size * scale;
                            let room = largest(*style, has_candidates).unwrap_or(size) * scale;
                            // A side that was worked out for the least size gives just that.
                            let size = usual.max(least.min(room + 0.01));
                            let run = setter.label(text, Type { face, size, colour: fill.unwrap_or(0) });
                            let (x, y) = place(*at);
                            let rise = CAPITAL_HEIGHT * (size - usual);
                            if *style == Style::Sum && size > usual {
                                // It keeps its corner, and clears more of the cage's line.
                                let left = x - run.width() * usual / size / 2.0;
                                let top = y - CAPITAL_HEIGHT * usual - scale;
                                let right = left + run.width() + scale;
                                let bottom = y + rise + 1.5 * scale;
                                let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
                                fill_polygon(painter, &corners, 0xff_ffff);
                                painter.text(&run, (left, y + rise));
                            } else if matches!(style, Style::Given | Style::Filled | Style::Placed) {
                                // Large digits stay clear of sums that have grown.
                                painter.text(&run, (x - run.width() / 2.0, y + drop));
                            } else {
                                painter.text(&run, (x - run.width() / 2.0, y + rise / 2.0));
                            }
                        }
                        (Figure::Text(..), None) => {}
                        (Figure::Shape(segments), _) => {
                            // A thick line stays twice the hairline, so that a small grid keeps its boxes.
                            let least = |width: f32| P::HAIRLINE * if width > 2.0 { 2.0 } else { 1.0 };
                            let stroke = look.stroke.map(|(colour, width)| {
                                (colour.rgb(colours), (width * scale).max(least(width)))
                            });
                            let dashes = look.dashes.map(|lengths| lengths.map(|length| length * scale));
                            painter.path(
                                &edges(segments, place, scale),
                                &Ink { fill, stroke, dashes, ends: look.ends },
                            );
                        }
                    }
                }
            }
        }
    }
}

fn fill_polygon(painter: &mut impl Painter, corners: &[Point], colour: u32) {
    let sides = corners[1..].iter().copied().map(Edge::Line);
    let path = Vec::from_iter([Edge::Move(corners[0])].into_iter().chain(sides).chain([Edge::Close]));
    painter.path(&path, &Ink { fill: Some(colour), stroke: None, dashes: None, ends: Ends::Square });
}

fn edges(segments: &[Segment], place: impl Fn(Point) -> Point, scale: f32) -> Vec<Edge> {
    /// How far along its tangents a quarter circle's control points lie.
    const ARM: f32 = 0.552_284_8;
    let mut path = Vec::new();
    let mut pen = (0.0, 0.0);
    for &segment in segments {
        match segment {
            Segment::Move(to) => path.push(Edge::Move(place(to))),
            Segment::Line(to) => path.push(Edge::Line(place(to))),
            Segment::Curve(control, to) => {
                let raised =
                    |end: Point| place(((end.0 + 2.0 * control.0) / 3.0, (end.1 + 2.0 * control.1) / 3.0));
                path.push(Edge::Cubic(raised(pen), raised(to), place(to)));
            }
            Segment::Circle(centre, radius) => {
                let (x, y) = place(centre);
                let radius = radius * scale;
                path.push(Edge::Move((x + radius, y)));
                for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
                    let turned =
                        |a: f32, b: f32| (x + radius * (a * cos - b * sin), y + radius * (a * sin + b * cos));
                    path.push(Edge::Cubic(turned(1.0, ARM), turned(ARM, 1.0), turned(0.0, 1.0)));
                }
                path.push(Edge::Close);
            }
            Segment::Close => path.push(Edge::Close),
        }
        if let Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, to) = segment {
            pen = to;
        }
    }
    path
}
