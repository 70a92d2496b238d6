//! What the name of a field, or the heading of a line, says that it states about a puzzle.

use serde_json::{Map, Value};

use super::variants::names;
use super::{damage, values};
use crate::record::Labels;

/// How far into a line the name of what it states may reach.
const LONGEST_HEADING: usize = 28;
/// A line of more words is a sentence.
const MOST_HEADING_WORDS: usize = 5;
/// How many times a note may state rules. Each statement is searched to the note's end.
const MOST_IN_A_NOTE: usize = 9;
/// What may stand before the word for rules or for a kind, as in `Extra rule` and `gameMode`.
const QUALIFIERS: [&str; 17] = [
    "extra",
    "additional",
    "special",
    "given",
    "variant",
    "game",
    "puzzle",
    "sudoku",
    "the",
    "zusatz",
    "sonder",
    "spiel",
    "追加",
    "特殊",
    "附加",
    "额外",
    "数独",
];

/// What a field may state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    /// Rules by name, every one of which must be known.
    Rules,
    /// The kind of puzzle, which may as well be its difficulty or its source.
    Kind,
    /// The rule that the field is named after, if it is set.
    Flag,
    Cages,
    Regions,
    /// Clues that only f-puzzles' form can carry.
    Clues,
    Solution,
    Symbols,
    /// The rest of the puzzle's line.
    Note,
    /// A value without a name, as in a row of SQL, which may be a rule's name or mean something else.
    Unnamed,
    Nothing,
}

pub(super) fn subject(name: &str) -> Subject {
    let mut letters = [0; 24];
    let mut length = 0;
    for (slot, byte) in letters.iter_mut().zip(name.bytes().filter(|byte| !b" _-".contains(byte))) {
        *slot = byte.to_ascii_lowercase();
        length += 1;
    }
    let name = str::from_utf8(&letters[..length]).unwrap_or_default();
    let qualified = QUALIFIERS.iter().find_map(|qualifier| name.strip_prefix(qualifier));
    match qualified.map(of_letters) {
        Some(subject @ (Subject::Rules | Subject::Kind)) if name != "varianttype" => subject,
        _ => of_letters(name),
    }
}

/// The subject of a name in lower case, without spaces.
fn of_letters(name: &str) -> Subject {
    match name {
        "rules" | "rule" | "ruleset" | "variant" | "variants" | "varianttype" | "constraints"
        | "constraint" | "ルール" | "regel" | "regeln" | "variante" | "règles" | "reglas" | "规则" => {
            Subject::Rules
        }
        "type" | "kind" | "mode" | "種類" => Subject::Kind,
        "diagonal" | "diagonals" | "isdiagonal" | "windoku" | "hyper" | "antiknight" | "antiking"
        | "disjointgroups" | "nonconsecutive" | "killer" | "iskiller" | "jigsaw" => Subject::Flag,
        "cages" | "killercages" | "killercage" => Subject::Cages,
        "regions" | "regionmap" | "areas" => Subject::Regions,
        "thermometer" | "thermometers" | "thermos" | "arrow" | "arrows" | "kropki" | "dots" | "sandwich"
        | "inequalities" | "extraregion" | "extraregions" | "whispers" | "renban" => Subject::Clues,
        "sol" | "correctanswer" | "lösung" | "lösungen" | "loesung" | "solución" | "solucion"
        | "soluzione" | "solução" | "解答" | "答え" | "答案" => Subject::Solution,
        name if name.contains("solution") || name.starts_with("answer") || name.starts_with("solved") => {
            Subject::Solution
        }
        "symbols" => Subject::Symbols,
        "note" => Subject::Note,
        "unnamed" => Subject::Unnamed,
        _ => Subject::Nothing,
    }
}

/// Whether a field's name says that it holds something about the puzzle, and not the puzzle.
pub(super) fn is_statement(name: &str) -> bool {
    matches!(subject(name), Subject::Solution | Subject::Regions | Subject::Cages)
}

/// Whether a grid's title or note begins by calling it a solution.
pub(super) fn calls_it_solution(labels: &Labels) -> bool {
    labels.name.iter().chain(&labels.note).any(|text| begins_with_solution(text))
}

/// Whether a line is a heading such as `Solutions`, `## Answer key` or `Puzzle 1 (solution)`.
pub(super) fn heads_solutions(line: &str) -> bool {
    let words = line.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
    line.len() <= 2 * LONGEST_HEADING
        && words.clone().count() <= MOST_HEADING_WORDS
        && words.into_iter().any(|word| subject(word) == Subject::Solution)
}

pub(super) fn begins_with_solution(text: &str) -> bool {
    let first_word = text.split(|symbol: char| !symbol.is_alphabetic()).next();
    first_word.is_some_and(|word| subject(word) == Subject::Solution)
}

/// What a line such as `Rules: diagonal`, `**Type:** Killer` or `antiknight = true` states. Under a
/// heading such as `Rules:`, the text is yet to come.
pub(super) fn rules_on_line(line: &str) -> Option<&str> {
    let is_decoration = |symbol: char| symbol.is_whitespace() || "#/*_->\"',;".contains(symbol);
    let line = line.trim_matches(is_decoration);
    let is_sign =
        |&at: &usize| matches!(line.as_bytes()[at..], [] | [b':' | b'=', ..] | [b' ', b'-', b' ', ..]);
    let (heading, rest) = line.split_at((0..=line.len().min(LONGEST_HEADING)).find(is_sign)?);
    let heading = heading.trim_end_matches(is_decoration);
    let text = rest.get(1..).unwrap_or_default().trim_start_matches(is_decoration);
    // A damaged puzzle may follow its rules.
    if text.contains(':') && (rest.starts_with('=') || damage::is_mostly_cells(text)) {
        return None;
    }
    match subject(heading) {
        Subject::Rules => Some(text),
        Subject::Kind if names::is_list(text) && names::is_variant(text) => Some(text),
        Subject::Flag if names::is_yes(&text.into()) => Some(heading.trim_start_matches("is")),
        _ => None,
    }
}

/// The fields in which a collection states rules for all its puzzles.
pub(super) fn rules_in(record: &Map<String, Value>) -> impl Iterator<Item = (String, Value)> {
    let states_rules = |(name, value): &(&String, &Value)| match subject(name) {
        Subject::Rules | Subject::Kind | Subject::Flag => {
            !values::is_mostly_cells(value) && values::reading(value.get(0).unwrap_or(value)).is_none()
        }
        Subject::Cages | Subject::Regions | Subject::Clues => true,
        _ => false,
    };
    record.iter().filter(states_rules).map(|(name, value)| (name.clone(), value.clone()))
}

/// The rules that a puzzle's note names, as in `easy; rules: diagonal` or `variant=x 7.2`.
pub(super) fn rules_in_note(note: &str) -> Vec<&str> {
    let mut statements = Vec::new();
    let mut end_of_last = 0;
    for (at, sign) in note.match_indices([':', '=']) {
        let Some(before) = note.get(end_of_last..at) else { continue };
        let heading = before.trim_end().rsplit(|symbol: char| !symbol.is_alphabetic()).next();
        if heading.is_some_and(|heading| subject(heading) == Subject::Rules) {
            let rest = note[at + 1..].trim_start();
            let rules = opening_rules(rest, sign == "=");
            end_of_last = note.len() - rest.len() + rules.len();
            statements.push(rules);
        }
        if statements.len() == MOST_IN_A_NOTE {
            break;
        }
    }
    statements
}

/// The rules that the rest of a note begins with. As the value of a `name=`, they may be just one word.
fn opening_rules(rest: &str, is_value: bool) -> &str {
    let mut json = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
    if rest.starts_with(['[', '{']) && matches!(json.next(), Some(Ok(_))) {
        return &rest[..json.byte_offset()];
    }
    let rules = rest.split([';', '|', '\t', ')']).next().unwrap_or_default().trim_end();
    let is_end = |&(at, _): &(usize, &str)| is_value && !rules[..at].ends_with(',');
    let first = rules.match_indices(' ').find(is_end).map_or(rules, |(end, _)| &rules[..end]);
    let is_prose = !names::is_list(rules) && !names::is_only_rules(first);
    if is_prose || names::is_only_rules(rules) { rules } else { first }
}
