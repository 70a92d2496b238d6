//! The schemas of the types that serialise themselves by hand.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value};

use super::schema::forbid_null;
use crate::record::{GeneratedRecord, GradeRecord, Record, SolveRecord, StepsRecord};
use crate::step::{Rating, Technique};
use crate::sudoku::{
    Area, Candidate, Candidates, Cell, CellSet, ClueKind, Digit, DigitSet, House, HouseSet, Puzzle, Rules,
    Stated,
};
use crate::yaml::Version;

macro_rules! named {
    ($($type:ty, $name:literal, $schema:expr;)*) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                let schema: fn(&mut SchemaGenerator) -> Schema = $schema;
                schema(generator)
            }
        }
    )*};
}

macro_rules! written_as {
    ($($type:ty => $other:ty,)*) => {$(
        impl JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                generator.subschema_for::<$other>()
            }
        }
    )*};
}

written_as! {
    Area => Vec<Cell>,
    Candidates => Vec<Candidate>,
    Candidates<CellSet> => Vec<Candidate>,
    CellSet => Vec<Cell>,
    HouseSet => Vec<House>,
    DigitSet => Vec<Digit>,
    Rules => Stated,
    ClueKind => String,
    Version => u32,
}

named! {
    Cell, "Cell", |_| text("^r([1-9]|1[0-6])c([1-9]|1[0-6])$", "Such as r4c5.");
    House, "House", |_| text(
        "^[rcbdwgx]([1-9]|1[0-6])$",
        "A row, column, box or region, diagonal, window, disjoint group or extra region.",
    );
    Digit, "Digit", |_| json_schema!({"type": "integer", "minimum": 1, "maximum": 16});
    Rating, "Rating", |_| json_schema!({"type": "number", "minimum": 0});
    Technique, "Technique", |_| text("^[a-z0-9-]+$", "An id of `tesuji techniques`.");
    Puzzle, "Position", |_| text(
        r"^(rules=[^:]+:)?(\+?[1-9A-G]|\.){16,256}(:[1-9A-G ]*)?$",
        "Any rules, the grid with + before placed digits, then the deleted candidates as digit-row-column triples.",
    );
    GradeRecord, "GradeRecord", |generator| narrowed(
        generator,
        "How hard a puzzle is. Unless its `status` is `solved`, the ratings and the level are null.",
        &["puzzle", "pipeline"],
    );
    SolveRecord, "SolveRecord", |generator| narrowed(
        generator,
        "A puzzle solved step by step.",
        &["puzzle", "pipeline", "steps"],
    );
    StepsRecord, "StepsRecord", |generator| narrowed(
        generator,
        "Every deduction open in a position, easiest first.",
        &["puzzle", "pipeline", "steps"],
    );
    GeneratedRecord, "GeneratedRecord", |generator| narrowed(
        generator,
        "The grade of a new puzzle. Its `puzzle` is a text that carries a variant's rules.",
        &["puzzle", "pipeline", "rating", "pearl", "diamond", "level", "hardest", "step_count", "techniques"],
    );
}

fn text(pattern: &str, description: &str) -> Schema {
    json_schema!({"type": "string", "pattern": pattern, "description": description})
}

/// A puzzle's record in which these fields are there, and not null.
fn narrowed(generator: &mut SchemaGenerator, description: &str, present: &[&str]) -> Schema {
    let mut schema = generator.subschema_for::<Record>();
    let mut fields = Map::new();
    for &name in present {
        let mut field = generator.definitions()["PuzzleRecord"]["properties"][name].clone();
        forbid_null(&mut field);
        field.as_object_mut().expect("the record has the field").shift_remove("description");
        fields.insert(name.into(), field);
    }
    schema.insert("description".into(), description.into());
    schema.insert("properties".into(), Value::Object(fields));
    schema.insert("required".into(), present.into());
    schema
}
