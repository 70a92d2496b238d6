//! The Python package's functions.

use super::python_classes::{banner, class_name, identifier, reached, type_of};
use super::{Definitions, Description, wrapped};
use crate::job::options::{Kind, Options, Spec};
use crate::job::{Grade, Input, SolveEach};
use crate::sort::Sort;

const HEAD: &str = r#""""Solves sudoku as people do, explains each step, and grades puzzles by technique.

>>> import tesuji
>>> tesuji.grade("9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..").level
'medium'

A puzzle that is unreadable, or has not exactly one solution, raises `PuzzleError`. A bad option raises
`ValueError`. An option that is a file takes its path or its text.
"""

from collections.abc import Iterable, Mapping
from importlib.metadata import version
from typing import Any, Literal, overload

from . import _call, _inputs
from ._behaviour import PuzzleError, Result, Table
from ._inputs import FileLike, FolderLike, Names, PuzzleLike, Puzzles, Seed, Source
"#;

const BINARY: [&str; 2] = ["png", "pdf"];

fn literal(words: &[&str]) -> String {
    format!("Literal[{}]", Vec::from_iter(words.iter().map(|word| format!("{word:?}"))).join(", "))
}

fn option_type(kind: &Kind) -> String {
    match kind {
        Kind::Flag => "bool".into(),
        Kind::Integer => "int".into(),
        Kind::Number => "float".into(),
        Kind::Text => "str".into(),
        Kind::TextOrNumber => "str | float".into(),
        Kind::Seed => "Seed".into(),
        Kind::Choice(words) => literal(words),
        Kind::List(kind) if matches!(**kind, Kind::Text | Kind::Choice(_)) => "Names".into(),
        Kind::List(kind) => format!("{0} | Iterable[{0}]", option_type(kind)),
        Kind::Document => "FileLike".into(),
        Kind::Folder => "FolderLike".into(),
        Kind::Puzzle => "PuzzleLike".into(),
        Kind::Object(_) => "Mapping[str, Any] | Result".into(),
    }
}

fn parameter(spec: &Spec) -> String {
    let default = match spec.kind {
        _ if spec.is_required => String::new(),
        _ if !spec.default.is_null() => format!(" = {}", spec.default),
        Kind::Flag => " = False".into(),
        Kind::List(_) => " = ()".into(),
        _ => " | None = None".into(),
    };
    format!("{}: {}{default}", identifier(spec.name), option_type(&spec.kind))
}

/// An option as an entry of the dict that goes to the library.
fn entry(spec: &Spec) -> String {
    let name = identifier(spec.name);
    let value = match &spec.kind {
        Kind::Document => format!("_inputs.file_text({name})"),
        Kind::List(kind) if **kind == Kind::Document => format!("_inputs.paths({name})"),
        Kind::Folder => format!("_inputs.folder({name})"),
        Kind::Puzzle => format!("None if {name} is None else _inputs.text({name}).decode()"),
        Kind::Seed => format!("_inputs.seed({name})"),
        _ => name,
    };
    format!("        {:?}: {value},\n", spec.name)
}

struct Function<'a> {
    job: &'a Description,
    /// The parameter of the input.
    input: Option<String>,
    result: String,
    /// What it returns, given the dict `options`.
    call: String,
}

impl Function<'_> {
    /// With `format`, that parameter is replaced.
    fn signature(&self, result: &str, format: Option<String>) -> String {
        let parameter =
            |spec: &Spec| format.clone().filter(|_| spec.name == "format").unwrap_or(parameter(spec));
        let (positional, named): (Vec<_>, Vec<_>) =
            self.job.specs.iter().partition(|spec| Some(spec.name) == self.job.positional);
        let mut parameters = Vec::from_iter(self.input.clone());
        parameters.extend(positional.into_iter().map(parameter));
        parameters.extend((!named.is_empty()).then(|| "*".into()));
        parameters.extend(named.into_iter().map(parameter));
        let lines = String::from_iter(parameters.iter().map(|parameter| format!("    {parameter},\n")));
        format!("def {}(\n{lines}) -> {result}:", self.job.name)
    }

    fn text(&self) -> String {
        let mut text = String::from("\n\n");
        let (binary, textual): (Vec<_>, Vec<_>) =
            self.job.formats().iter().partition(|format| BINARY.contains(format));
        if !binary.is_empty() {
            let textual = self.signature("str", Some(format!("format: {} = ...", literal(&textual))));
            let binary = self.signature("bytes", Some(format!("format: {}", literal(&binary))));
            text += &format!("@overload\n{textual} ...\n@overload\n{binary} ...\n");
        }
        text += &format!(
            "{}\n    \"\"\"{}\n",
            self.signature(&self.result, None),
            wrapped(self.job.about, "    ").trim_start()
        );
        if !self.job.specs.is_empty() {
            text += "\n    Args:\n";
        }
        for spec in &self.job.specs {
            let line = wrapped(&format!("{}:{}", identifier(spec.name), spec.doc), "            ");
            text += &format!("{}\n", &line[4..]);
        }
        let entries = String::from_iter(self.job.specs.iter().map(entry));
        text + &format!(
            "    \"\"\"\n    options: dict[str, Any] = {{\n{entries}    }}\n    return {}\n",
            self.call
        )
    }
}

fn function(job: &Description, definitions: &Definitions) -> String {
    let name = job.input_name().unwrap_or_default();
    let (annotation, reader) = match job.input {
        Input::Nothing => ("", "source"),
        Input::Puzzle | Input::Position => ("PuzzleLike", "puzzle"),
        Input::Records => ("Result | Mapping[str, Any] | str", "record"),
        Input::Puzzles => ("Puzzles", "puzzles"),
        Input::PuzzlesOrNothing => ("Puzzles | None = None", "puzzles"),
        Input::Text => ("Source", "source"),
        Input::TextOrNothing => ("Source | None = None", "source"),
    };
    let arguments =
        format!("{:?}, _inputs.{reader}({}), options", job.name, job.input_name().unwrap_or("None"));
    let class = |schema| type_of(schema, definitions, &mut Vec::new());
    let (result, call) = match &job.result {
        Some(list) if job.input == Input::Records => {
            (class(&list["items"]), format!("_call.only({}, {arguments})", class(&list["items"])))
        }
        Some(list) if list["items"].is_object() => {
            (class(list), format!("_call.several({}, {arguments})", class(&list["items"])))
        }
        Some(text) if class(text) == "str" => ("str".into(), format!("_call.word({arguments})")),
        Some(one) => (class(one), format!("_call.one({}, {arguments})", class(one))),
        None if job.formats().iter().any(|format| BINARY.contains(format)) => {
            ("str | bytes".into(), format!("_call.file({arguments})"))
        }
        None if job.name == "book" => ("bytes".into(), format!("_call.run({arguments})")),
        None => ("str".into(), format!("_call.run({arguments}).decode()")),
    };
    Function { job, input: job.input_name().map(|_| format!("{name}: {annotation}")), result, call }.text()
}

/// The functions on columns, which only Python has.
fn on_columns() -> [Description; 2] {
    let description = |name, about, specs| Description {
        name,
        about,
        input: Input::Puzzle,
        positional: Some("pipeline"),
        specs,
        result: None,
    };
    [
        description(
            "grade_many",
            "The grades of a list, or of a pandas, Polars or Arrow column, a row each. A bad or null row gets its \
             `status` and keeps its place. It lets other Python threads run, and stops on Ctrl-C.",
            Grade::specs(),
        ),
        description(
            "solve_many",
            "The steps of a list or a column of puzzles, a row each, with the position before it. A puzzle without \
             steps gets one row, for its `status`.",
            SolveEach::specs(),
        ),
    ]
}

pub(super) fn module(jobs: &[Description], definitions: &Definitions) -> String {
    let mut classes = Vec::from_iter(reached(jobs, definitions).into_iter().map(class_name));
    classes.order_by_key(|name| name.to_lowercase());
    let on_columns = on_columns();
    let functions = jobs.iter().chain(&on_columns).map(|job| job.name);
    let mut exported =
        Vec::from_iter(classes.iter().copied().chain(["PuzzleError", "Result", "Table"]).chain(functions));
    exported.order();

    let mut text = banner() + HEAD;
    text += &format!(
        "from ._records import (\n{})\n",
        String::from_iter(classes.iter().map(|name| format!("    {name},\n")))
    );
    text += &format!(
        "\n__all__ = [\n{}]\n",
        String::from_iter(exported.iter().map(|name| format!("    {name:?},\n")))
    );
    text += "__version__ = version(\"tesuji\")\n";
    text.extend(jobs.iter().map(|job| function(job, definitions)));
    for job in &on_columns {
        // Here `column` is the puzzles, so the option of that name has no place.
        let specs = job.specs.iter().filter(|spec| spec.name != "column").cloned().collect();
        let job = &Description { specs, result: None, ..*job };
        let call = format!("_call.{}(_inputs.rows(column), options)", job.name);
        text += &Function { job, input: Some("column: Iterable[Any]".into()), result: "Table".into(), call }
            .text();
    }
    text
}
