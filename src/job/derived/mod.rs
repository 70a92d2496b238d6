//! The files that are derived from the jobs and their records, and the test that they are fresh.

mod manual;
mod python;
mod python_classes;
mod schema;
mod schema_leaves;
mod typescript;

use std::path::Path;

use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value};

use super::options::{Kind, Options, Spec};
use super::{Input, Job};

const COMMAND: &str = "TESUJI_UPDATE=1 cargo test --lib derived";

/// What the other languages must know of a job.
pub(super) struct Description {
    name: &'static str,
    about: &'static str,
    input: Input,
    positional: Option<&'static str>,
    specs: Vec<Spec>,
    /// The schema of its result, or nothing for a file.
    result: Option<Value>,
}

/// A job's result.
pub(super) trait Described {
    fn schema(generator: &mut SchemaGenerator) -> Option<Value>;
}

impl<T: JsonSchema> Described for T {
    fn schema(generator: &mut SchemaGenerator) -> Option<Value> {
        Some(generator.subschema_for::<T>().into())
    }
}

impl Described for super::File {
    fn schema(_: &mut SchemaGenerator) -> Option<Value> {
        None
    }
}

impl Description {
    pub(super) fn of<J: Job<Output: Described> + Options>(
        name: &'static str,
        generator: &mut SchemaGenerator,
    ) -> Self {
        Self {
            name,
            about: J::ABOUT.trim(),
            input: J::INPUT,
            positional: J::POSITIONAL,
            specs: J::specs(),
            result: J::Output::schema(generator),
        }
    }

    /// The words of its `format`, if it has that option.
    fn formats(&self) -> &[&'static str] {
        match self.specs.iter().find(|spec| spec.name == "format").map(|spec| &spec.kind) {
            Some(Kind::Choice(words)) => words,
            _ => &[],
        }
    }

    /// What its input is called.
    fn input_name(&self) -> Option<&'static str> {
        match self.input {
            Input::Nothing => None,
            Input::Puzzle => Some("puzzle"),
            Input::Position => Some("position"),
            Input::Records => Some("record"),
            Input::Puzzles | Input::PuzzlesOrNothing | Input::Text | Input::TextOrNothing => Some("source"),
        }
    }
}

/// Schemas by name.
type Definitions = Map<String, Value>;

/// The name of the definition that a schema refers to.
fn referred(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/$defs/")
}

fn is_required(object: &Value, field: &str) -> bool {
    object["required"].as_array().is_some_and(|names| names.iter().any(|name| name == field))
}

/// The alternatives of a schema, if it has any.
fn alternatives(schema: &Value) -> Option<&Vec<Value>> {
    schema["anyOf"].as_array().or(schema["oneOf"].as_array())
}

/// The names of a schema's JSON types.
fn json_types(schema: &Value) -> Vec<&str> {
    match &schema["type"] {
        Value::Array(names) => names.iter().filter_map(Value::as_str).collect(),
        name => name.as_str().into_iter().collect(),
    }
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// Lines of at most 116 characters, each of which begins with the indent.
fn wrapped(text: &str, indent: &str) -> String {
    textwrap::fill(text.trim(), textwrap::Options::new(116).initial_indent(indent).subsequent_indent(indent))
}

#[test]
fn the_derived_files_are_fresh() {
    let mut generator = schema::generator();
    let jobs = super::descriptions(&mut generator);
    let definitions = schema::definitions(generator);
    let files = [
        ("docs/records.schema.json", schema::published(&definitions)),
        ("docs/jobs.md", manual::page(&jobs)),
        ("bindings/js/src/records.ts", typescript::records(&definitions)),
        ("bindings/js/src/functions.ts", typescript::functions(&jobs)),
        ("bindings/python/tesuji/_records.py", python_classes::module(&jobs, &definitions)),
        ("bindings/python/tesuji/__init__.py", python::module(&jobs, &definitions)),
    ];
    let mut stale = Vec::new();
    for (name, text) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
        // The published crate has no bindings.
        let is_shipped = path.parent().is_some_and(Path::exists);
        if !is_shipped || std::fs::read_to_string(&path).is_ok_and(|old| old.replace("\r\n", "\n") == text) {
            continue;
        }
        match std::env::var_os("TESUJI_UPDATE") {
            Some(_) => std::fs::write(path, text).unwrap(),
            None => stale.push(name),
        }
    }
    assert!(stale.is_empty(), "{stale:?} are stale; rewrite them with `{COMMAND}`");
}
