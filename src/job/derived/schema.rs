//! The JSON Schema of every result.

use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Value, json};

use super::{COMMAND, Definitions, is_required};

/// The kinds of record that a file may hold.
const RECORDS: [&str; 8] =
    ["PuzzleRecord", "Hint", "Diagnosis", "Review", "Verify", "Report", "Place", "Jump"];

/// The fields that may be absent and may also be null, being those of a grade or of its minutes.
const ABSENT_OR_NULL: [&str; 6] = ["rating", "pearl", "diamond", "level", "hardest", "bottleneck"];

/// The fields that a job's result has by default, but that a stored record may lack: it is older
/// than the field, or the field was omitted.
const NOT_ALWAYS_STORED: [(&str, &[&str]); 2] =
    [("Step", &["text", "highlights", "uses"]), ("Hint", &["digits", "highlights"])];

pub(super) fn generator() -> SchemaGenerator {
    SchemaSettings::draft2020_12().for_serialize().into_generator()
}

/// Every type that the generator has met, and those of options.
pub(super) fn definitions(mut generator: SchemaGenerator) -> Definitions {
    generator.subschema_for::<crate::job::Play>();
    generator.subschema_for::<crate::job::Answer>();
    let mut definitions = generator.take_definitions(false);
    for (name, definition) in &mut definitions {
        let schema: &mut Schema = definition.try_into().expect("a definition is a schema");
        tidy(schema, name == "PuzzleRecord");
    }
    for option in ["Play", "Answer"] {
        definitions[option].as_object_mut().expect("it is a struct").shift_remove("required");
    }
    definitions
}

fn tidy(schema: &mut Schema, has_grade: bool) {
    // Later releases may add fields, and the rest says nothing to a reader of records.
    if schema.get("additionalProperties") == Some(&json!(false)) {
        schema.remove("additionalProperties");
    }
    for keyword in ["unevaluatedProperties", "format", "default"] {
        schema.remove(keyword);
    }
    if let Some(Value::String(comment)) = schema.get_mut("description") {
        *comment = prose(comment);
    }
    // An option that is not required is left out when it is none, and so is never null.
    let whole = schema.as_value().clone();
    for (name, field) in schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten() {
        let may_be_null = is_required(&whole, name) || has_grade && ABSENT_OR_NULL.contains(&name.as_str());
        if !may_be_null {
            forbid_null(field);
        }
    }
    schemars::transform::transform_subschemas(&mut |part: &mut Schema| tidy(part, false), schema);
}

pub(super) fn forbid_null(schema: &mut Value) {
    let Some(keywords) = schema.as_object_mut() else { return };
    if let Some(Value::Array(types)) = keywords.get_mut("type") {
        types.retain(|name| name != "null");
        if let [only] = &types[..] {
            keywords["type"] = only.clone();
        }
    }
    if let Some(Value::Array(choices)) = keywords.get("anyOf")
        && let [Value::Object(only), null] = &choices.clone()[..]
        && null["type"] == "null"
    {
        keywords.shift_remove("anyOf");
        keywords.extend(only.clone());
    }
}

/// A doc comment's sentences, without its examples, its links and what it says to Rust programs.
fn prose(comment: &str) -> String {
    let paragraphs = comment.split("\n\n").take_while(|paragraph| !paragraph.starts_with("```"));
    let for_all = Vec::from_iter(paragraphs.filter(|paragraph| !paragraph.contains("](crate::")));
    let text = for_all.join(" ").replace('\n', " ");
    let mut plain = String::new();
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once("](") {
        plain += before;
        rest = after.split_once(')').map_or("", |(_, after)| after);
    }
    (plain + rest).replace(['[', ']'], "")
}

/// The schema of stored records, with only the definitions that they and lessons reach.
pub(super) fn published(definitions: &Definitions) -> String {
    let mut definitions = definitions.clone();
    for (name, fields) in NOT_ALWAYS_STORED {
        let required = definitions[name]["required"].as_array_mut().expect("it has required fields");
        required.retain(|field| !fields.iter().any(|optional| field == optional));
    }
    let reference = |name: &str| format!("\"#/$defs/{name}\"");
    let mut reached = Vec::from_iter(RECORDS.into_iter().chain(["Lesson"]));
    let mut next = 0;
    while let Some(name) = reached.get(next) {
        let text = definitions[*name].to_string();
        let is_new = |name: &&str| text.contains(&reference(name)) && !reached.contains(name);
        reached.extend(Vec::from_iter(definitions.keys().map(String::as_str).filter(is_new)));
        next += 1;
    }
    let key = |name: &str| name[..1].to_lowercase() + &name[1..];
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": format!("Written from the Rust types by `{COMMAND}`."),
        "title": "A tesuji record",
        "description": "Later releases may add fields, techniques and kinds.",
        "oneOf": RECORDS.map(|name| json!({"$ref": format!("#/$defs/{name}")})),
        "$defs": Definitions::from_iter(reached.iter().map(|name| (key(name), definitions[*name].clone()))),
    });
    let mut text = laid_out(&schema, 0);
    for name in &reached {
        text = text.replace(&reference(name), &reference(&key(name)));
    }
    text + "\n"
}

/// JSON with each short value on one line.
fn laid_out(value: &Value, depth: usize) -> String {
    let flat = value.to_string();
    let (open, parts, close): (_, Vec<String>, _) = match value {
        Value::Object(fields) if flat.len() > 140 => (
            '{',
            fields.iter().map(|(key, part)| format!("{key:?}: {}", laid_out(part, depth + 1))).collect(),
            '}',
        ),
        Value::Array(parts) if flat.len() > 140 && !parts[0].is_string() => {
            ('[', parts.iter().map(|part| laid_out(part, depth + 1)).collect(), ']')
        }
        _ => return flat,
    };
    let indent = "  ".repeat(depth);
    format!("{open}\n{indent}  {}\n{indent}{close}", parts.join(&format!(",\n{indent}  ")))
}
