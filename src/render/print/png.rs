//! Paints a drawing as pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::marks::{Edge, Ink, PageMark, Painter};
use super::typesetter::{Run, Typesetter};
use crate::render::drawing::{Colours, Drawing, Ends, Point};

const IN_MEMORY: &str = "an image of the stated size can be written to memory";

struct Canvas<'a> {
    pixmap: Pixmap,
    setter: &'a Typesetter<'a>,
}

fn paint(rgb: u32) -> Paint<'static> {
    let [_, red, green, blue] = rgb.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

impl Painter for Canvas<'_> {
    const HAIRLINE: f32 = 1.0;

    fn path(&mut self, edges: &[Edge], ink: &Ink) {
        // A straight line is sharp only if its sides fall between pixels.
        let is_ruled = ink.fill.is_none() && !edges.iter().any(|edge| matches!(edge, Edge::Cubic(..)));
        let stroke = ink.stroke.map(|(colour, width)| (colour, if is_ruled { width.round() } else { width }));
        let snap = |at: f32| match stroke {
            Some((_, width)) if is_ruled => (at - width / 2.0).round() + width / 2.0,
            _ => at,
        };
        let mut path = PathBuilder::new();
        for &edge in edges {
            match edge {
                Edge::Move((x, y)) => path.move_to(snap(x), snap(y)),
                Edge::Line((x, y)) => path.line_to(snap(x), snap(y)),
                Edge::Cubic(a, b, to) => path.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1),
                Edge::Close => path.close(),
            }
        }
        let Some(path) = path.finish() else { return };
        if let Some(colour) = ink.fill {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
        if let Some((colour, width)) = stroke {
            let dash = ink.dashes.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
            let (line_cap, line_join) = match ink.ends {
                Ends::Butt => (LineCap::Butt, LineJoin::Miter),
                Ends::Square => (LineCap::Square, LineJoin::Miter),
                Ends::Round => (LineCap::Round, LineJoin::Round),
            };
            let stroke = Stroke { width, line_cap, line_join, dash, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    fn text(&mut self, Run { glyphs, style }: &Run, (mut x, y): Point) {
        for glyph in glyphs {
            let font = &self.setter.fonts[glyph.font];
            let mut outline = Outline(PathBuilder::new());
            font.face.outline_glyph(glyph.id, &mut outline);
            let scale = font.ems(style.size);
            if let Some(path) = outline.0.finish() {
                let placed = Transform::from_row(scale, 0.0, 0.0, -scale, x, y);
                self.pixmap.fill_path(&path, &paint(style.colour), FillRule::Winding, placed, None);
            }
            x += (glyph.advance + glyph.kerning) * style.size;
        }
    }
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// A square image with a side of at least one pixel.
pub(super) fn file(
    drawing: &Drawing,
    setter: &Typesetter,
    colours: Colours,
    side: u32,
    per_inch: u32,
) -> Vec<u8> {
    let mut canvas = Canvas { pixmap: Pixmap::new(side, side).expect(IN_MEMORY), setter };
    canvas.pixmap.fill(Color::WHITE);
    PageMark::Drawing(drawing, (0.0, 0.0), side as f32).paint(&mut canvas, setter, colours, 0.0);

    let kind = if colours == Colours::Greyscale { png::ColorType::Grayscale } else { png::ColorType::Rgb };
    let samples = canvas.pixmap.data().chunks_exact(4).flat_map(|pixel| &pixel[..kind.samples()]);
    let per_metre = (f64::from(per_inch) / 0.0254).round() as u32;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(kind);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    writer
        .write_image_data(&Vec::from_iter(samples.copied()))
        .and_then(|()| writer.finish())
        .expect(IN_MEMORY);
    bytes
}
