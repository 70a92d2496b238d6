//! Tells the forms of input apart by their first lines.
//!
//! It asks for one line at a time and stops as soon as it knows, so that a pipe is answered at once and
//! the form does not depend on how the bytes arrive.

use serde::de::IgnoredAny;

use super::error::{Read, ReadError};
use super::rows::{self, Kind, Row};
use super::stream::Stream;
use super::table::{SAMPLE, Sample};
use super::{InputFormat, ReadOptions, cells, csv, field_text, fields, tokens, xml};

/// The most of the beginning that is looked at.
const HEAD: usize = 64 << 10;
/// More control characters than this are no slip of an editor.
const MOST_STRAY_BYTES: usize = 3;

const EXPORT: &str = "export it as CSV or JSON Lines";
const WORKBOOK: &str = if cfg!(feature = "workbook") {
    "end a workbook's name in .xlsx, and unpack an archive"
} else {
    "save a workbook as CSV, and unpack an archive"
};
const UNPACK: &str = "unpack it first";
const RETYPE: &str = "give its puzzles as text";
/// How binary files begin, once bytes that are not UTF-8 are replaced.
const SIGNATURES: [(&str, &str, &str); 19] = [
    ("PAR1\x15", "a Parquet file", EXPORT),
    ("\u{fffd}\x02", "a Python pickle", EXPORT),
    ("\u{fffd}\x03", "a Python pickle", EXPORT),
    ("\u{fffd}\x04", "a Python pickle", EXPORT),
    ("\u{fffd}\x05", "a Python pickle", EXPORT),
    ("\u{fffd}NUMPY", "a NumPy array", EXPORT),
    ("ARROW1\0", "an Arrow file", EXPORT),
    ("\u{fffd}HDF", "an HDF5 file", EXPORT),
    ("SQLite format 3", "an SQLite database", EXPORT),
    ("PK\x03\x04", "a workbook or a ZIP archive", WORKBOOK),
    ("\u{fffd}\u{fffd}\x11", "an Office file", "save a workbook as .xlsx or CSV"),
    ("\x1f\u{fffd}\x08", "gzip data", "unpack it, or end its name in .gz"),
    ("(\u{fffd}/\u{fffd}", "Zstandard data", UNPACK),
    ("\u{fffd}7zXZ", "xz data", UNPACK),
    ("BZh91AY", "bzip2 data", UNPACK),
    ("%PDF-", "a PDF file", RETYPE),
    ("\u{fffd}PNG", "a picture", RETYPE),
    ("GIF89a", "a picture", RETYPE),
    ("\u{fffd}\u{fffd}\u{fffd}\u{fffd}\0", "a picture", RETYPE),
];

pub(super) enum Form {
    Text,
    Table(Sample),
    Json { is_lines: bool },
    Yaml,
    Xml,
    SoloSave,
}

struct Head<'a, 'b> {
    stream: &'a mut Stream<'b>,
    /// Where the last line begins and ends.
    start: usize,
    end: usize,
    /// How many control characters there have been, unless the user vouches for the form.
    stray_bytes: Option<usize>,
}

impl Head<'_, '_> {
    fn text(&self) -> &str {
        &self.stream.ahead()[..self.end]
    }

    fn line(&self) -> &str {
        self.text()[self.start..].trim_end()
    }

    /// Takes in one more line, if there is one.
    fn grow(&mut self) -> Read<bool> {
        let end = self.stream.line_end(self.end, HEAD)?;
        if end == self.end {
            return Ok(false);
        }
        (self.start, self.end) = (self.end, end);
        // A line of nothing but zeros is padding.
        let controls =
            self.line().trim_matches('\0').bytes().filter(|byte| matches!(byte, 0..=6 | 14..=25)).count();
        self.stray_bytes = self.stray_bytes.map(|count| count + controls);
        let Some(count) = self.stray_bytes else { return Ok(true) };
        match SIGNATURES.iter().find(|(signature, ..)| self.text().starts_with(signature)) {
            Some(&(_, kind, advice)) => Err(ReadError::NotText { kind: Some(kind), advice }),
            None if count > MOST_STRAY_BYTES => {
                let advice = "export its puzzles as text, or name its encoding if that is UTF-16";
                Err(ReadError::NotText { kind: None, advice })
            }
            None => Ok(true),
        }
    }

    /// Takes in lines until the last one satisfies `is_enough`, and returns whether one did.
    fn grow_until(&mut self, mut is_enough: impl FnMut(&Self) -> bool) -> Read<bool> {
        while !is_enough(self) {
            if !self.grow()? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub(super) fn form(stream: &mut Stream, options: &ReadOptions) -> Read<Form> {
    let head = &mut Head { stream, start: 0, end: 0, stray_bytes: options.format.is_none().then_some(0) };
    head.grow_until(|head| !head.line().is_empty())?;
    let extension = options.extension();
    Ok(match (options.format, extension.as_deref()) {
        (Some(InputFormat::Text), _) => Form::Text,
        (Some(InputFormat::Csv), _) => table_or_text(head, options, false)?,
        (Some(InputFormat::Json), _) => Form::Json { is_lines: false },
        (Some(InputFormat::Jsonl), _) => Form::Json { is_lines: true },
        (Some(InputFormat::Opensudoku), _) => Form::Xml,
        (Some(InputFormat::Yaml), _) | (None, Some("yaml" | "yml")) => Form::Yaml,
        (None, Some("jsonl" | "ndjson")) if !head.line().ends_with(['[', '{', ',']) => {
            Form::Json { is_lines: true }
        }
        (None, _) if head.line().starts_with("SAVEFILE:") => Form::SoloSave,
        (None, extension) => match json(head, extension == Some("json"))? {
            Some(json) => json,
            None if is_xml(head)? => Form::Xml,
            None => table_or_text(head, options, extension.is_none())?,
        },
    })
}

fn json(head: &mut Head, is_named_so: bool) -> Read<Option<Form>> {
    let first = head.line().trim_start().to_owned();
    if !first.starts_with(['[', '{']) {
        return Ok((is_named_so && first.starts_with(['`', '/'])).then_some(Form::Json { is_lines: false }));
    }
    let is_whole = |text: &str| serde_json::from_str::<IgnoredAny>(text).is_ok();
    let breaks_rules =
        |text: &str| serde_json::from_str::<IgnoredAny>(text).is_err_and(|error| !error.is_eof());
    // A value that goes on is judged with its next lines.
    let mut lines = 0;
    let least = if first.starts_with('{') && !first.ends_with('}') { 2 } else { 1 };
    head.grow_until(|head| {
        lines += usize::from(!head.line().is_empty());
        lines == 3 || is_whole(head.text()) || lines >= least && breaks_rules(head.text())
    })?;
    let text = head.text().trim_start();
    let is_broken = breaks_rules(text);
    let is_json = match (text.as_bytes()[0], text[1..].trim_start().chars().next()) {
        (b'{', second) => second == Some('"') || is_named_so,
        // NumPy and Python print lists that are not JSON, and read well as rows.
        _ if is_broken => {
            text.contains('"') && (is_named_so || text[1..].trim_start().starts_with(['[', '{', '"']))
        }
        (_, Some('[' | '{' | '"' | ']')) => true,
        _ => is_named_so || !first.contains(']'),
    };
    // A first line that was cut short is one bad line among good ones.
    let is_cut = is_broken
        && !first.ends_with(['[', '{', ','])
        && head.line().starts_with('{')
        && is_whole(head.line());
    Ok(is_json.then_some(Form::Json {
        is_lines: is_cut || first.starts_with('{') && first.ends_with('}') && is_broken,
    }))
}

/// A chat's `<name> …` begins with a bracket too, but has no attribute or closing tag, and does not end with one.
fn is_xml(head: &mut Head) -> Read<bool> {
    let first = head.text().trim_start().lines().next().unwrap_or_default().trim_end();
    let is_markup = first.starts_with('<')
        && (first.ends_with('>') || ["=\"", "='", "</"].iter().any(|sign| first.contains(sign)));
    let has_element = |head: &Head| xml::begins_with_data(head.text()).is_some();
    Ok(is_markup
        && head.grow_until(|head| has_element(head) || field_text::reading(head.line()).is_some())?
        && xml::begins_with_data(head.text()) == Some(true))
}

fn table_or_text(head: &mut Head, options: &ReadOptions, mut may_be_yaml: bool) -> Read<Form> {
    let mut is_yaml = false;
    let mut is_first = true;
    let mut rows = 0;
    let mut quotes = 0;
    head.grow_until(|head| {
        let line = head.line();
        if may_be_yaml && !line.is_empty() && !line.starts_with(['#', '%']) && line != "---" {
            may_be_yaml = !std::mem::take(&mut is_first)
                || yaml_key(line.strip_prefix("- ").unwrap_or(line)).is_some()
                || is_yaml_entry(line);
            is_yaml = may_be_yaml && is_yaml_entry(line);
        }
        // A table may hold a grid's rows in a quoted field.
        quotes += line.matches('"').count();
        rows += usize::from(quotes == 0 && is_grid_row(line));
        is_yaml || rows >= 3 && !may_be_yaml || field_text::reading(line).is_some()
    })?;
    if is_yaml {
        return Ok(Form::Yaml);
    }
    if super::variants::has_bare_id(head.line()) {
        return Ok(Form::Text);
    }
    let column = options.column.as_deref();
    let opens_field =
        |line: &str| csv::DELIMITERS.iter().any(|&delimiter| csv::Row::new(line, delimiter).is_open());
    let is_in_field = quotes % 2 == 1 && head.text().lines().skip(1).any(opens_field);
    let mut sample = Sample::of(head.text(), column);
    if sample.as_ref().is_some_and(|sample| !sample.is_conclusive(column)) || is_in_field {
        let mut lines = 0..SAMPLE;
        head.grow_until(|_| lines.next().is_none())?;
        sample = Sample::of(head.text(), column);
    }
    Ok(sample.map_or(Form::Text, Form::Table))
}

fn is_grid_row(line: &str) -> bool {
    let is_whole = |row: &Row| row.cut(9).is_some_and(|cells| tokens::strays(cells) == 0) && !row.is_empty();
    line.len() < 200 && matches!(rows::classify(&cells::plain(line)), Kind::Row(row) if is_whole(&row))
}

fn yaml_key(line: &str) -> Option<&str> {
    let (key, rest) = line.split_once(':')?;
    let is_word = !key.is_empty() && key.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_');
    (is_word && (rest.is_empty() || rest.starts_with(' '))).then_some(key)
}

/// Whether a line belongs to a YAML collection. Notes such as `Level: easy` do not.
fn is_yaml_entry(line: &str) -> bool {
    let item = line.trim_start().strip_prefix("- ");
    // Several dashes before one value open nested lists; a row with dashes for blanks has nine cells.
    let is_list = |item: &str| match item.trim_start_matches("- ") {
        value if value.starts_with('[') => value.contains(','),
        value => value.len() == 1 && [3, 5].contains(&item.len()) && value != "-",
    };
    item.is_some_and(|item| yaml_key(item).is_some() || item.starts_with('&') || is_list(item))
        || line.starts_with(' ')
            && yaml_key(line.trim_start()).is_some_and(|key| fields::puzzle_rank(key).is_some())
        || line.starts_with("format_version: ")
}
