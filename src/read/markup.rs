//! The text of a page, without its tags and in the lines that a browser would show.

use super::line;
use super::subject::{Subject, subject};

/// The elements by which a page is known.
const PAGE_ELEMENTS: &str = "html head meta body main section article div span p br pre code table tr td ul ol \
    li h1 h2 h3 details blockquote img svg style";
/// The elements that do not end a line.
const INLINE_ELEMENTS: &str = "a b i u em strong span code tt font data mark small sub sup img input";
/// The attributes that draw or describe, and whose numbers are no cells.
const DRAWING_ATTRIBUTES: &str = "d points x y dx dy viewBox transform style class aria-label";
const ENTITIES: [(&str, &str); 8] = [
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#x27;", "'"),
    ("&#39;", "'"),
    ("&#x2f;", "/"),
    ("&amp;", "&"),
];

/// Whether a name is one of some with spaces between them, in any case.
pub(super) fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

pub(super) fn is_page_element(name: &str) -> bool {
    is_among(PAGE_ELEMENTS, name)
}

struct Tag<'a> {
    name: &'a str,
    is_closing: bool,
    /// What follows the name.
    rest: &'a str,
}

impl<'a> Tag<'a> {
    /// The tag that follows a `<`, and the text after it.
    fn parse(text: &'a str) -> Option<(Self, &'a str)> {
        let (inside, after) = text.split_once('>')?;
        let named = inside.strip_prefix('/').unwrap_or(inside);
        let (name, rest) = named.split_at(named.find([' ', '\t', '/']).unwrap_or(named.len()));
        let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_:".contains(symbol))
            && !name.ends_with(':');
        is_name.then_some((Self { name, is_closing: named.len() < inside.len(), rest }, after))
    }

    /// Whether it is nothing else, such as a name in a chat or a killer's arrows.
    fn is_sure(&self) -> bool {
        self.is_closing || self.rest.contains("=\"") || self.rest.contains("='") || is_page_element(self.name)
    }

    fn is(&self, names: &str) -> bool {
        is_among(names, self.name)
    }

    fn attributes(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let mut rest = self.rest;
        std::iter::from_fn(move || {
            let (before, after) = rest.split_once('=')?;
            let (quote, after) = match after.strip_prefix(['"', '\'']) {
                Some(quoted) => (&after[..1], quoted),
                None => (" ", after),
            };
            let value;
            (value, rest) = after.split_once(quote).unwrap_or((after, ""));
            Some((before.split_whitespace().next_back().unwrap_or_default(), value))
        })
    }
}

#[derive(Default)]
pub(super) struct Markup {
    is_in_style: bool,
}

impl Markup {
    /// The lines of text in a line of markup, if it is one.
    pub fn lines(&mut self, line: &str) -> Option<Vec<String>> {
        let has_tag = || line.split('<').skip(1).filter_map(Tag::parse).any(|(tag, _)| tag.is_sure());
        // A style that is never closed must not hide the puzzles after it.
        self.is_in_style = self.is_in_style && (line.contains("</style") || !line::is_puzzle(line));
        let is_markup = || !line::is_comment(line.trim_start()) && (has_tag() || line.contains("&nbsp;"));
        if !self.is_in_style && !is_markup() {
            return None;
        }
        let mut page = Page::default();
        let mut pieces = line.split('<');
        let first = pieces.next().filter(|_| !self.is_in_style);
        page.add(first.unwrap_or_default());
        for piece in pieces {
            match Tag::parse(piece) {
                Some((tag, text)) => {
                    // A picture's digits repeat a puzzle that is written elsewhere.
                    let is_drawn = tag.is("tspan")
                        || tag.is("text") && tag.attributes().any(|(name, _)| name == "x" || name == "y");
                    // A page's title may show how its puzzle begins.
                    let is_drawn = is_drawn || tag.is("title") && text.ends_with('…');
                    if tag.is("style") {
                        self.is_in_style = !tag.is_closing && line.trim_start().starts_with('<');
                    }
                    page.tag(&tag);
                    page.add(if self.is_in_style || is_drawn { "" } else { text });
                }
                None if self.is_in_style => {}
                None => page.add(&format!("<{piece}")),
            }
        }
        page.end_line();
        page.lines.extend(page.rules.take());
        Some(page.lines)
    }
}

#[derive(Default)]
struct Page {
    lines: Vec<String>,
    line: String,
    /// Whether a tag stands at the end of the line, and parts it from the next word.
    ends_with_tag: bool,
    /// Whether the line began with a `<p>`.
    is_new_paragraph: bool,
    /// What an attribute has stated for the text to come, as `rules: diagonal`.
    rules: Option<String>,
}

impl Page {
    fn add(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        if std::mem::take(&mut self.ends_with_tag) && !text.starts_with(' ') && !self.line.ends_with(' ') {
            self.line.push(' ');
        }
        self.line += &decoded(text);
    }

    fn tag(&mut self, tag: &Tag) {
        if tag.is("td th") {
            self.line += if tag.is_closing { "" } else { "| " };
        } else if tag.is(INLINE_ELEMENTS) {
            self.ends_with_tag = !self.line.is_empty();
        } else {
            if tag.is("tr") && self.line.starts_with('|') {
                self.line.push('|');
            }
            self.end_line();
            // An element around several lines holds a whole entry, and what follows is apart from it.
            let is_one_line =
                tag.is("tr dt dd h1 h2 h3 h4 h5 h6 row") || tag.is("p") && self.is_new_paragraph;
            if tag.is_closing && !is_one_line {
                self.lines.push(String::new());
            }
            self.is_new_paragraph = tag.is("p") && !tag.is_closing;
        }
        for (name, value) in tag.attributes().filter(|(name, _)| !is_among(DRAWING_ATTRIBUTES, name)) {
            if subject(name.trim_start_matches("data-")) == Subject::Rules {
                self.rules = Some(format!("rules: {value}"));
            } else if value.len() >= 16 && !line::games(0, &decoded(value), None).is_empty() {
                self.add(value);
                self.ends_with_tag = true;
            }
        }
    }

    fn end_line(&mut self) {
        let mut text = std::mem::take(&mut self.line);
        self.ends_with_tag = false;
        // A table's empty cell on a line of its own is no gap in it.
        if ["", "|"].contains(&text.trim()) {
            return;
        }
        match self.rules.take() {
            Some(rules) if line::is_puzzle(&text) => text = format!("{text} {rules}"),
            rules => self.lines.extend(rules),
        }
        self.lines.push(text);
    }
}

fn decoded(text: &str) -> String {
    let mut text = text.to_owned();
    for (entity, symbol) in ENTITIES {
        if text.contains(entity) {
            text = text.replace(entity, symbol);
        }
    }
    text
}
