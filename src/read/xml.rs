//! XML, which is held whole. OpenSudoku's and KSudoku's are saved games; any other is searched as JSON is.

use std::collections::HashSet;

use roxmltree::Node;
use serde_json::{Map, Value};

use super::error::{NESTING_LIMIT, PIECE_LIMIT, Read, VALUE_LIMIT, refusal, too_deep, too_many};
use super::found::{Finder, Found};
use super::saves::{ksudoku, opensudoku};
use super::stream::Stream;
use super::subject::{Subject, subject};
use super::value_search::ValueSearch;
use super::{ReadOptions, field_text, line, markup};
use crate::record::Unreadable;
use crate::sudoku::MAX_SIZE;

/// A longer text is no count and no truth value.
const LONGEST_SCALAR: usize = 5;

/// Whether the first element of some markup is data, if the markup has reached one.
pub(super) fn begins_with_data(markup: &str) -> Option<bool> {
    let tag = markup.split('<').skip(1).find(|tag| tag.starts_with(char::is_alphabetic))?;
    let name = tag.split(|symbol: char| !symbol.is_alphanumeric()).next()?;
    Some(!markup::is_page_element(name))
}

pub(super) struct Xml {
    options: ReadOptions,
}

impl Xml {
    pub fn new(options: &ReadOptions) -> Self {
        Self { options: options.clone() }
    }
}

impl Finder for Xml {
    fn advance(&mut self, stream: &mut Stream, found: &mut Vec<Found>) -> Read<bool> {
        let written = stream.rest(PIECE_LIMIT)?;
        check_size(written)?;
        check_nesting(written)?;
        let xml = with_one_root(written);
        let first_line = 1 + written[..written.len() - written.trim_start().len()].matches('\n').count();
        let parsing = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(&xml, parsing).map_err(|error| {
            refusal(first_line - 1 + error.pos().row as usize, format_args!("not valid XML: {error}"))
        })?;
        let program = document
            .descendants()
            .map(|node| node.tag_name().name())
            .find(|name| name.starts_with("opensudoku") || *name == "ksudoku");
        let Some(program) = program else {
            let mut search = ValueSearch::new(&self.options);
            search.begin(written.into(), 1);
            search.search(value(document.root_element()), None, found);
            return Ok(false);
        };
        let mut line = first_line;
        let mut counted = 0;
        for game in document.descendants().filter(|node| node.has_tag_name("game")) {
            line += xml[counted..game.range().start].matches('\n').count();
            counted = game.range().start;
            found.push(match program {
                "ksudoku" => ksudoku::game(line, game),
                _ => opensudoku::game(line, game, self.options.keeps_written),
            });
        }
        Ok(false)
    }
}

/// Without a declaration, a file may be a list of elements.
fn with_one_root(xml: &str) -> String {
    let xml = xml.trim_start();
    if xml.starts_with("<?") || xml.contains("<!DOCTYPE") { xml.into() } else { format!("<all>{xml}</all>") }
}

/// An element as a record of its attributes, its children by name, and its text under its own name.
fn value(element: Node) -> Value {
    let texts = element.children().filter(Node::is_text).filter_map(|node| node.text());
    let text = String::from_iter(texts);
    if let Some(row) = row(element, &text) {
        return row;
    }
    if let Some(value) = property(element) {
        return value;
    }
    if element.attributes().len() == 0 && element.first_element_child().is_none() {
        return scalar(&text);
    }
    let attributes = element.attributes().map(|pair| (pair.name(), scalar(pair.value())));
    let children = element.children().filter(Node::is_element).map(field);
    let own = (!text.trim().is_empty()).then(|| (element.tag_name().name(), scalar(&text)));
    let mut fields = Map::new();
    for (name, value) in attributes.chain(children).chain(own) {
        if let Value::Array(list) = fields.entry(name).or_insert(Value::Array(Vec::new())) {
            list.push(value);
        }
    }
    // Only a name that is repeated makes a list.
    for field in fields.values_mut().filter(|list| list.get(1).is_none()) {
        *field = field[0].take();
    }
    fields.into()
}

/// A child's name and value. `<string name="rules">` is named by its attribute.
fn field<'a>(child: Node<'a, '_>) -> (&'a str, Value) {
    let states_rules = |name: &&str| matches!(subject(name), Subject::Rules | Subject::Kind | Subject::Flag);
    let name = child.attribute("name").or(child.attribute("key")).filter(states_rules);
    match (name, child.attribute("value").or(child.text())) {
        (Some(name), Some(text))
            if field_text::reading(text).is_none() && child.first_element_child().is_none() =>
        {
            (name, scalar(text))
        }
        _ => (child.tag_name().name(), value(child)),
    }
}

/// What an element of a property list stands for, where each `<key>` names the element after it.
fn property(element: Node) -> Option<Value> {
    let children = element.children().filter(Node::is_element);
    match element.tag_name().name() {
        name @ ("true" | "false") if !element.has_children() && element.attributes().len() == 0 => {
            Some(scalar(name))
        }
        "array" if element.attributes().len() == 0 && element.first_element_child().is_some() => {
            Some(children.map(value).collect())
        }
        "dict" => {
            let children = Vec::from_iter(children);
            let keys = children.iter().step_by(2).map(|key| key.text().filter(|_| key.has_tag_name("key")));
            let keys: Vec<&str> = keys.collect::<Option<_>>()?;
            // With a key twice, a map would lose one of its values.
            if HashSet::<&&str>::from_iter(&keys).len() * 2 != children.len() || keys.is_empty() {
                return None;
            }
            Some(keys.into_iter().zip(children.into_iter().skip(1).step_by(2).map(value)).collect())
        }
        _ => None,
    }
}

/// The cells of a `<row>` of a grid, as its text or a child each. A number that it has must be its place.
fn row(element: Node, text: &str) -> Option<Value> {
    let is_place = |number: &str| {
        let place =
            element.prev_siblings().filter(|node| node.has_tag_name("row")).take(MAX_SIZE + 1).count();
        number.parse().is_ok_and(|number: usize| number == place || number + 1 == place)
    };
    if !element.has_tag_name("row") || !element.attributes().all(|pair| is_place(pair.value())) {
        return None;
    }
    let cells = Vec::from_iter(element.children().filter(Node::is_element));
    if cells.is_empty() {
        return Some(scalar(text));
    }
    let are_cells = cells.iter().all(|cell| cell.tag_name() == cells[0].tag_name());
    (are_cells && cells.len() > 1).then(|| cells.into_iter().map(value).collect())
}

/// A text as a number, a truth value, a list of puzzles or a string.
fn scalar(text: &str) -> Value {
    let text = text.trim();
    if text.len() <= LONGEST_SCALAR {
        return serde_json::from_str(text).unwrap_or_else(|_| text.into());
    }
    if !text.contains('\n') || field_text::reading(text) != Some(Err(Unreadable::SeveralPuzzles)) {
        return text.into();
    }
    let separator = if text.lines().any(line::is_puzzle) { "\n" } else { "\n\n" };
    text.split(separator).map(str::trim).collect()
}

/// The parser holds every element and attribute, and would expand entities without a bound.
fn check_size(xml: &str) -> Read {
    if let Some(at) = xml.find("<!ENTITY") {
        return Err(refusal(
            xml[..at].matches('\n').count() + 1,
            "entities that a DOCTYPE declares are not read",
        ));
    }
    let count = memchr::memchr2_iter(b'<', b'=', xml.as_bytes()).count();
    if count > VALUE_LIMIT { Err(too_many(1, "the document")) } else { Ok(()) }
}

/// The parser recurses on elements, so deep ones would overflow the stack.
fn check_nesting(xml: &str) -> Read {
    let mut depth = 0_usize;
    for tag in xml.split('<').skip(1).map(|rest| rest.split('>').next().unwrap_or_default()) {
        match tag.chars().next() {
            Some('/') => depth = depth.saturating_sub(1),
            Some('?' | '!') => {}
            _ => depth += usize::from(!tag.ends_with('/')),
        }
        if depth > NESTING_LIMIT {
            return Err(too_deep(1));
        }
    }
    Ok(())
}
