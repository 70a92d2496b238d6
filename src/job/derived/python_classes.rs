//! The classes of the Python package's results.

use std::path::Path;

use serde_json::Value;

use super::typescript::map_values;
use super::{COMMAND, Definitions, Description, alternatives, is_required, json_types, referred, wrapped};

/// The classes that Python calls by another name than the schema does.
const RENAMED: [(&str, &str); 7] = [
    ("PuzzleRecord", "Puzzle"),
    ("GradeRecord", "Grade"),
    ("SolveRecord", "WriteUp"),
    ("StepsRecord", "OpenSteps"),
    ("GeneratedRecord", "Generated"),
    ("Verify", "Verdict"),
    ("Lesson", "Technique"),
];

pub(super) fn banner() -> String {
    format!("# Written from the Rust types by `{COMMAND}`.\n# fmt: off\n")
}

pub(super) fn class_name(definition: &str) -> &str {
    RENAMED.iter().find(|(name, _)| *name == definition).map_or(definition, |(_, renamed)| renamed)
}

/// A name that is no keyword.
pub(super) fn identifier(name: &str) -> String {
    if ["from", "with"].contains(&name) { format!("{name}_") } else { name.into() }
}

pub(super) fn docstring(text: &str, indent: &str) -> String {
    match text.trim() {
        "" => String::new(),
        text if text.len() + indent.len() < 112 => format!("{indent}\"\"\"{text}\"\"\"\n"),
        text => format!("{indent}\"\"\"{}\n{indent}\"\"\"\n", wrapped(text, indent).trim_start()),
    }
}

/// Evidence has many forms, and rules are passed on whole, so both stay dicts.
fn is_class(name: &str, schema: &Value) -> bool {
    name != "Rules" && schema["properties"].is_object() && alternatives(schema).is_none()
}

/// The only values that a schema allows, if it lists them.
fn words(schema: &Value) -> Option<Vec<&Value>> {
    schema.get("const").map(|value| vec![value]).or(schema["enum"].as_array().map(Vec::from_iter))
}

/// The annotation of a schema. The definitions of the classes in it are added to `used`.
pub(super) fn type_of<'a>(
    schema: &'a Value,
    definitions: &'a Definitions,
    used: &mut Vec<&'a str>,
) -> String {
    let literal = |values: Vec<&Value>| {
        format!("Literal[{}]", Vec::from_iter(values.into_iter().map(Value::to_string)).join(", "))
    };
    if let Some(name) = referred(schema) {
        let definition = &definitions[name];
        if !is_class(name, definition) {
            let is_dict = definition["type"] == "object"
                || alternatives(definition).is_some_and(|all| all[0]["type"] == "object");
            return if is_dict { "Fields".into() } else { type_of(definition, definitions, used) };
        }
        if !used.contains(&name) {
            used.push(name);
        }
        return class_name(name).into();
    }
    if let Some(values) = words(schema) {
        return literal(values);
    }
    if let Some(choices) = alternatives(schema) {
        return match choices.iter().map(words).collect::<Option<Vec<_>>>() {
            Some(words) => literal(words.concat()),
            None => {
                Vec::from_iter(choices.iter().map(|choice| type_of(choice, definitions, used))).join(" | ")
            }
        };
    }
    let of_json_type = |name: &str| match name {
        "string" => "str".into(),
        "integer" => "int".into(),
        "number" => "float".into(),
        "boolean" => "bool".into(),
        "null" => "None".into(),
        "array" => format!(
            "list[{}]",
            type_of(schema["prefixItems"].get(0).unwrap_or(&schema["items"]), definitions, used)
        ),
        _ => format!("dict[str, {}]", type_of(map_values(schema), definitions, used)),
    };
    let names = Vec::from_iter(json_types(schema).into_iter().map(of_json_type));
    if names.is_empty() { "Any".into() } else { names.join(" | ") }
}

/// The definitions of the classes that results hold, each after its base.
pub(super) fn reached<'a>(jobs: &'a [Description], definitions: &'a Definitions) -> Vec<&'a str> {
    let mut used = vec!["PuzzleRecord"];
    for result in jobs.iter().flat_map(|job| &job.result) {
        type_of(result, definitions, &mut used);
    }
    let mut next = 0;
    while let Some(&name) = used.get(next) {
        for field in
            definitions[name]["properties"].as_object().into_iter().flat_map(|fields| fields.values())
        {
            type_of(field, definitions, &mut used);
        }
        next += 1;
    }
    used
}

pub(super) fn module(jobs: &[Description], definitions: &Definitions) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("bindings/python/tesuji/_behaviour.py");
    let behaviour = std::fs::read_to_string(path).unwrap_or_default();
    let mut text = banner()
        + r#""""Records as objects. An attribute that a record leaves out is None."""

from __future__ import annotations

from typing import Any, Literal

from . import _behaviour
from ._behaviour import Fields, Result
"#;
    for definition in reached(jobs, definitions) {
        let schema = &definitions[definition];
        let name = class_name(definition);
        let mut bases = Vec::from_iter(
            behaviour.contains(&format!("\nclass {name}(")).then(|| format!("_behaviour.{name}")),
        );
        bases.extend(referred(schema).map(|base| class_name(base).into()));
        let bases = if bases.is_empty() { "Result".into() } else { bases.join(", ") };
        text += &format!("\n\nclass {name}({bases}):\n");
        if let Some(about) = schema["description"].as_str() {
            text += &(docstring(about, "    ") + "\n");
        }
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            let mut annotation = type_of(field, definitions, &mut Vec::new());
            if !is_required(schema, name) && !annotation.ends_with("| None") {
                annotation += " | None";
            }
            text += &format!("    {}: {annotation}\n", identifier(name));
            text += &docstring(field["description"].as_str().unwrap_or_default(), "    ");
        }
    }
    text
}
