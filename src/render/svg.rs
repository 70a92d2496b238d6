//! A drawing as SVG: a file that any renderer shows, or a few bytes inside a page.

use minijinja::HtmlEscape;
use serde_json::json;

use super::drawing::{Colour, Colours, Diagram, Drawing, Ends, Figure, Look, Point, Style, path_data};
use super::rows::remarks::printable_json;
use crate::catalogue::Language;
use crate::sort::Sort;
use crate::sudoku::Puzzle;

const LATIN_FONTS: &str = "'Helvetica Neue',Arial,'Noto Sans'";

type Figures<'a> = Vec<&'a (Style, Figure)>;

/// A language's font families as CSS, each with a comma after it. Without them a viewer may set
/// Chinese in Japanese forms, or the reverse.
pub(super) fn font_families(language: Language) -> String {
    // A user's wording may hold any text.
    let is_safe =
        |name: &&str| name.chars().all(|symbol| symbol.is_alphanumeric() || " -_.".contains(symbol));
    language.fonts().filter(is_safe).map(|name| format!("'{name}',")).collect()
}

/// A look as properties, which SVG takes as attributes and as CSS.
fn properties(look: Look, rgb: impl Fn(Colour) -> u32) -> Vec<(&'static str, String)> {
    let hex = |colour| format!("#{:06x}", rgb(colour));
    let mut all = vec![("fill", look.fill.map_or("none".into(), hex))];
    if let Some((colour, width)) = look.stroke {
        all.extend([("stroke", hex(colour)), ("stroke-width", width.to_string())]);
        all.extend(look.dashes.map(|[dash, gap]| ("stroke-dasharray", format!("{dash} {gap}"))));
        match look.ends {
            Ends::Butt => {}
            Ends::Square => all.push(("stroke-linecap", "square".into())),
            Ends::Round => {
                all.extend([("stroke-linecap", "round".into()), ("stroke-linejoin", "round".into())])
            }
        }
    }
    if let Some((size, face)) = look.font {
        all.push(("font-size", format!("{size}px")));
        all.extend(face.is_bold().then(|| ("font-weight", "bold".into())));
        all.extend(face.is_italic().then(|| ("font-style", "italic".into())));
    }
    all
}

/// The styles of inline drawings, with each colour as `rgb` gives it.
pub(super) fn style_sheet(rgb: impl Fn(Colour) -> u32) -> String {
    // A rule that named an ancestor would not reach into what `<use>` repeats.
    let rule = |style: &Style| {
        let look = style.look();
        let class = style.class();
        let properties = properties(look, &rgb).into_iter().map(|(name, value)| format!("{name}:{value};"));
        format!(
            "{}.{class}{{{}}}\n",
            if look.font.is_some() { "text" } else { "path" },
            String::from_iter(properties)
        )
    };
    format!(
        "svg{{font-family:{LATIN_FONTS},sans-serif;text-anchor:middle}}\n{}",
        String::from_iter(Style::all().iter().map(rule))
    )
}

fn texts<'a>(figures: &[&'a (Style, Figure)]) -> Vec<(&'a str, Point)> {
    let text = |(_, figure): &&'a (Style, Figure)| match figure {
        Figure::Text(text, at) => Some((&**text, *at)),
        Figure::Shape(_) => None,
    };
    figures.iter().filter_map(text).collect()
}

fn view_box(Drawing { origin: (left, top), side, .. }: &Drawing) -> String {
    format!("{left} {top} {side} {side}")
}

impl Diagram {
    /// An SVG document.
    pub fn to_svg(&self) -> String {
        let drawing = self.captioned();
        let side = self.size.map_or_else(|| drawing.side.to_string(), |size| size.to_string());
        let described = format!(r#"aria-label="{}"{}"#, HtmlEscape(&self.label()), self.puzzle_attribute(""));
        file(&drawing, &described, self.language, self.colours, &side)
    }

    /// The attribute, after a space, from which its puzzle is read again with this name.
    pub(super) fn puzzle_attribute(&self, name: &str) -> String {
        let Some(mut line) = self.subject.as_ref().map(Puzzle::quotation) else { return String::new() };
        if !name.is_empty() {
            line += &format!(" {}", printable_json(&json!({ "name": name })));
        }
        format!(r#" data-puzzle="{}""#, HtmlEscape(&line))
    }
}

/// A file has plain attributes and an element for each text, since librsvg knows neither CSS
/// variables nor lists of positions.
fn file(drawing: &Drawing, attributes: &str, language: Language, colours: Colours, side: &str) -> String {
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}" width="{side}" height="{side}" role="img" {attributes} xml:lang="{code}" font-family="{LATIN_FONTS},{fonts}sans-serif" text-anchor="middle"><rect x="{left}" y="{top}" width="{units}" height="{units}" fill="#fff"/>"##,
        view_box(drawing),
        code = language.code(),
        fonts = font_families(language),
        left = drawing.origin.0,
        top = drawing.origin.1,
        units = drawing.side,
    );
    for run in Vec::from_iter(drawing.figures()).chunk_by(|a, b| a.0 == b.0) {
        let look = run[0].0.look();
        let class = run[0].0.class();
        let properties = properties(look, |colour| colour.rgb(colours));
        let attributes =
            String::from_iter(properties.iter().map(|(name, value)| format!(r#" {name}="{value}""#)));
        if look.font.is_none() {
            svg += &format!(r#"<path class="{class}"{attributes} d="{}"/>"#, path_data(run));
            continue;
        }
        let text = |(text, (x, y))| format!(r#"<text x="{x}" y="{y}">{}</text>"#, HtmlEscape(text));
        svg += &format!(
            r#"<g class="{class}"{attributes}>{}</g>"#,
            String::from_iter(texts(run).into_iter().map(text))
        );
    }
    svg + "</svg>\n"
}

/// One element for each style, and one more for each text of several characters.
fn compact(figures: &[&(Style, Figure)]) -> String {
    let mut svg = String::new();
    for run in figures.chunk_by(|a, b| a.0 == b.0) {
        let class = run[0].0.class();
        let mut texts = texts(run);
        if texts.is_empty() {
            svg += &format!(r#"<path class="{class}" d="{}"/>"#, path_data(run));
        }
        for (text, (x, y)) in texts.extract_if(.., |(text, _)| text.len() != 1) {
            svg += &format!(r#"<text class="{class}" x="{x}" y="{y}">{}</text>"#, HtmlEscape(text));
        }
        if !texts.is_empty() {
            svg += &characters(&class, texts);
        }
    }
    svg
}

/// One element that places each of its characters.
fn characters(class: &str, mut characters: Vec<(&str, Point)>) -> String {
    // Row by row, most characters are no lower than the last, which takes one digit to say.
    characters.order_by(|(_, a), (_, b)| a.1.total_cmp(&b.1));
    let mut text = String::new();
    let mut xs = String::new();
    let mut drops = String::new();
    let mut last_y = 0.0;
    for (character, (x, y)) in characters {
        text += character;
        xs += &format!(" {x}");
        drops += &format!(" {}", y - last_y);
        last_y = y;
    }
    format!(r#"<text class="{class}" x="{}" dy="{}">{}</text>"#, &xs[1..], &drops[1..], HtmlEscape(&text))
}

/// Writes the drawings of a page that has the [`style_sheet`]. A board that adds little to an earlier
/// one refers to it.
pub(super) struct Inline {
    /// What the ids begin with, to keep them apart from the rest of the page.
    prefix: String,
    boards: Vec<Vec<(Style, Figure)>>,
}

impl Inline {
    /// A board that adds this many figures is worth referring to in its turn.
    const WORTH_SHARING: usize = 6;

    pub fn new(prefix: String) -> Self {
        Self { prefix, boards: Vec::new() }
    }

    /// Without a label, it is hidden from those who listen to the page.
    pub fn svg(&mut self, drawing: &Drawing, label: Option<&str>) -> String {
        Self::around(&self.board(&drawing.board.0), drawing, label)
    }

    /// A drawing that refers to no other.
    pub fn alone(drawing: &Drawing, label: Option<&str>) -> String {
        Self::around(&compact(&Vec::from_iter(&drawing.board.0)), drawing, label)
    }

    fn around(board: &str, drawing: &Drawing, label: Option<&str>) -> String {
        let role = label.map_or("aria-hidden=\"true\"".into(), |label| {
            format!(r#"role="img" aria-label="{}""#, HtmlEscape(label))
        });
        let [under, over] = [&drawing.under, &drawing.over].map(|layer| compact(&Vec::from_iter(&layer.0)));
        format!(r#"<svg viewBox="{}" {role}>{under}{board}{over}</svg>"#, view_box(drawing))
    }

    fn board(&mut self, board: &[(Style, Figure)]) -> String {
        let additions = |earlier: &[(Style, Figure)]| {
            let mut earlier = earlier.iter().peekable();
            let added: Figures = board.iter().filter(|figure| earlier.next_if_eq(figure).is_none()).collect();
            earlier.peek().is_none().then_some(added)
        };
        let bases =
            self.boards.iter().enumerate().filter_map(|(id, earlier)| Some((id, additions(earlier)?)));
        let (svg, added) = match bases.min_by_key(|(_, added)| added.len()) {
            Some((id, added)) => {
                (format!(r##"<use href="#{}{id}"/>{}"##, self.prefix, compact(&added)), added.len())
            }
            None => (compact(&Vec::from_iter(board)), board.len()),
        };
        if added < Self::WORTH_SHARING {
            return svg;
        }
        self.boards.push(board.to_vec());
        format!(r#"<g id="{}{}">{svg}</g>"#, self.prefix, self.boards.len() - 1)
    }
}
