//! Paints pages into a PDF. It has no date, so the same pages give the same bytes.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::embed::{Subset, deflated};
use super::marks::{Edge, Ink, PageMark, Painter};
use super::typesetter::{Run, Typesetter};
use super::{Image, PrintError};
use crate::catalogue::Language;
use crate::render::drawing::{Colours, Ends, Point};

const LOGO: Name = Name(b"Logo");

#[derive(Default)]
pub(crate) struct Document<'a> {
    pub title: String,
    pub author: Option<String>,
    pub language: Language,
    pub colours: Colours,
    /// The width and height of every page.
    pub size: Point,
    pub pages: Vec<Vec<PageMark<'a>>>,
    /// The size that small print in a drawing grows to.
    pub least_type: f32,
    /// A picture on the first page, its top left corner, and its width and height.
    pub logo: Option<(&'a Image, Point, Point)>,
    /// Titles, each with the number of its page.
    pub bookmarks: Vec<(String, usize)>,
}

struct Stream<'a> {
    content: Content,
    height: f32,
    subsets: &'a mut [Subset],
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

impl Stream<'_> {
    fn place(&self, (x, y): Point) -> Point {
        let hundredths = |value: f32| (value * 100.0).round() / 100.0;
        (hundredths(x), hundredths(self.height - y))
    }

    /// Greys are written as such, so that a press prints them in black ink alone.
    fn colour(&mut self, rgb: u32, strokes: bool) {
        let [_, red, green, blue] =
            rgb.to_be_bytes().map(|level| (f32::from(level) / 0.255).round() / 1000.0);
        match (red == green && green == blue, strokes) {
            (true, true) => self.content.set_stroke_gray(red),
            (true, false) => self.content.set_fill_gray(red),
            (false, true) => self.content.set_stroke_rgb(red, green, blue),
            (false, false) => self.content.set_fill_rgb(red, green, blue),
        };
    }
}

impl Painter for Stream<'_> {
    /// What print-on-demand presses ask for.
    const HAIRLINE: f32 = 0.75;

    fn path(&mut self, path: &[Edge], ink: &Ink) {
        if let Some(colour) = ink.fill {
            self.colour(colour, false);
        }
        if let Some((colour, width)) = ink.stroke {
            self.colour(colour, true);
            let (cap, join) = match ink.ends {
                Ends::Butt => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
                Ends::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
                Ends::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
            };
            self.content
                .set_line_width(width)
                .set_line_cap(cap)
                .set_line_join(join)
                .set_dash_pattern(ink.dashes.into_iter().flatten(), 0.0);
        }
        for &edge in path {
            match edge {
                Edge::Move(to) => {
                    let (x, y) = self.place(to);
                    self.content.move_to(x, y)
                }
                Edge::Line(to) => {
                    let (x, y) = self.place(to);
                    self.content.line_to(x, y)
                }
                Edge::Cubic(a, b, to) => {
                    let [a, b, to] = [a, b, to].map(|point| self.place(point));
                    self.content.cubic_to(a.0, a.1, b.0, b.1, to.0, to.1)
                }
                Edge::Close => self.content.close_path(),
            };
        }
        match (ink.fill, ink.stroke) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
    }

    fn text(&mut self, Run { glyphs, style }: &Run, at: Point) {
        let (x, y) = self.place(at);
        self.colour(style.colour, false);
        self.content.begin_text().next_line(x, y);
        for stretch in glyphs.chunk_by(|a, b| a.font == b.font) {
            let font = stretch[0].font;
            self.content.set_font(Name(font_name(font).as_bytes()), style.size);
            let mut shown = self.content.show_positioned();
            let mut items = shown.items();
            for unkerned in stretch.split_inclusive(|glyph| glyph.kerning != 0.0) {
                items.show(Str(&Vec::from_iter(
                    unkerned.iter().flat_map(|glyph| self.subsets[font].code(glyph)),
                )));
                items.adjust((-1000.0 * unkerned[unkerned.len() - 1].kerning).round());
            }
        }
        self.content.end_text();
    }
}

impl Document<'_> {
    pub fn to_pdf(&self, setter: &Typesetter) -> Result<Vec<u8>, PrintError> {
        setter.check()?;
        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let [catalog, tree, resources, info] = [(); 4].map(|()| next.bump());
        let pages = Vec::from_iter(self.pages.iter().map(|_| next.bump()));
        let mut subsets = Vec::from_iter(setter.fonts.iter().map(|_| Subset::new()));
        let trim = Rect::new(0.0, 0.0, self.size.0, self.size.1);
        for (marks, &id) in self.pages.iter().zip(&pages) {
            let mut stream = Stream { content: Content::new(), height: self.size.1, subsets: &mut subsets };
            marks.iter().for_each(|mark| mark.paint(&mut stream, setter, self.colours, self.least_type));
            if let Some((_, (x, y), (width, height))) = self.logo.filter(|_| id == pages[0]) {
                let placed = [width, 0.0, 0.0, height, x, self.size.1 - y - height];
                stream.content.save_state().transform(placed).x_object(LOGO).restore_state();
            }
            let contents = next.bump();
            pdf.stream(contents, &deflated(&stream.content.finish())).filter(Filter::FlateDecode);
            pdf.page(id)
                .parent(tree)
                .media_box(trim)
                .trim_box(trim)
                .contents(contents)
                .pair(Name(b"Resources"), resources);
        }
        pdf.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);

        let mut fonts = Vec::new();
        for (index, subset) in subsets.iter().enumerate().filter(|(_, subset)| !subset.is_empty()) {
            fonts.push((font_name(index), subset.embed(&setter.fonts[index], &mut pdf, &mut next)?));
        }
        let logo = self.logo.map(|(image, ..)| {
            let id = next.bump();
            image.embed(&mut pdf, id);
            id
        });
        let mut shared = pdf.indirect(resources).start::<pdf_writer::writers::Resources>();
        shared.fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        if let Some(id) = logo {
            shared.x_objects().pair(LOGO, id);
        }
        shared.finish();

        let mut about = pdf.document_info(info);
        about.title(TextStr(&self.title)).producer(TextStr(concat!("tesuji ", env!("CARGO_PKG_VERSION"))));
        self.author.as_deref().map(|author| about.author(TextStr(author)));
        about.finish();
        let outline = self.outline(&pages, &mut pdf, &mut next);
        let mut root = pdf.catalog(catalog);
        root.pages(tree).lang(TextStr(self.language.code()));
        outline
            .map(|outline| root.outlines(outline).page_layout(pdf_writer::types::PageLayout::TwoPageRight));
        root.finish();
        Ok(pdf.finish())
    }

    fn outline(&self, pages: &[Ref], pdf: &mut Pdf, next: &mut Ref) -> Option<Ref> {
        let items = Vec::from_iter(self.bookmarks.iter().map(|_| next.bump()));
        let first = *items.first()?;
        let last = *items.last()?;
        let outline = next.bump();
        pdf.outline(outline).first(first).last(last).count(items.len() as i32);
        for (index, (title, page)) in self.bookmarks.iter().enumerate() {
            let mut item = pdf.outline_item(items[index]);
            item.title(TextStr(title)).parent(outline).dest().page(pages[page - 1]).fit();
            items[..index].last().map(|&earlier| item.prev(earlier));
            items.get(index + 1).map(|&later| item.next(later));
        }
        Some(outline)
    }
}
