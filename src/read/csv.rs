//! The rows of a table. A general parser lets a stray quotation mark swallow the rows after it; here
//! a quoted field ends the row as soon as it runs into a line that is a row itself.

use super::field_text;

pub(super) const DELIMITERS: [char; 3] = ['\t', ';', ','];

pub(super) struct Row {
    pub fields: Vec<String>,
    /// Whether the last field's quotation mark is still open.
    is_open: bool,
    delimiter: char,
}

impl Row {
    pub fn new(line: &str, delimiter: char) -> Self {
        let mut row = Self { fields: Vec::new(), is_open: false, delimiter };
        row.split(line);
        row
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Goes on with the open field, and returns false if this line shows its quotation mark to be stray.
    /// `width` is the table's, once that is known.
    pub fn extend(&mut self, line: &str, width: Option<usize>) -> bool {
        let alone = Self::new(line, self.delimiter).fields;
        let is_row = width.map_or(alone.len() > 1, |width| alone.len() >= width)
            && alone.iter().any(|field| field_text::reading(field).is_some());
        let open = self.fields.last_mut().expect("an open field");
        open.push('\n');
        let Some(rest) = unquote(line, open) else { return !is_row };
        // The puzzle may stand after the field, on the line that closes it.
        let is_field =
            !is_row || !open.split([self.delimiter, '\n']).any(|part| field_text::reading(part).is_some());
        self.is_open = false;
        let rest = rest.trim_start_matches(' ');
        rest.strip_prefix(self.delimiter).inspect(|rest| self.split(rest));
        is_field && (rest.is_empty() || rest.starts_with(self.delimiter))
    }

    fn split(&mut self, line: &str) {
        let mut rest = Some(line);
        while let Some(mut text) = rest {
            let mut field = String::new();
            if let Some(quoted) = text.trim_start_matches(' ').strip_prefix('"') {
                let after = unquote(quoted, &mut field);
                (self.is_open, text) = (after.is_none(), after.unwrap_or_default());
            }
            let (tail, next) =
                text.split_once(self.delimiter).map_or((text, None), |(tail, next)| (tail, Some(next)));
            field.push_str(tail);
            self.fields.push(field);
            rest = next;
        }
    }
}

/// Adds the text before the closing quotation mark to `field`, and gives the text after it.
fn unquote<'a>(mut text: &'a str, field: &mut String) -> Option<&'a str> {
    while let Some((part, rest)) = text.split_once('"') {
        field.push_str(part);
        let Some(rest) = rest.strip_prefix('"') else { return Some(rest) };
        field.push('"');
        text = rest;
    }
    field.push_str(text);
    None
}

/// The first rows of a text, each with the offset of its end.
pub(super) fn sample(text: &str, delimiter: char, count: usize) -> Vec<(Vec<String>, usize)> {
    let mut rows = Vec::new();
    let mut end = 0;
    while rows.len() < count
        && let Some(first) = text[end..].split_inclusive('\n').next()
    {
        let mut row = Row::new(first.trim_end_matches('\n'), delimiter);
        let mut is_sound = true;
        let mut lines = text[end..].split_inclusive('\n').skip(1);
        let mut length = first.len();
        while row.is_open() && is_sound {
            let line = lines.next();
            length += line.map_or(0, str::len);
            is_sound = line.is_some_and(|line| row.extend(line.trim_end_matches('\n'), None));
        }
        let fields = if is_sound { row.fields } else { first.split(delimiter).map(String::from).collect() };
        end += if is_sound { length } else { first.len() };
        if !first.trim_end_matches('\n').is_empty() {
            rows.push((fields.iter().map(|field| field.trim().to_owned()).collect(), end));
        }
    }
    rows
}
