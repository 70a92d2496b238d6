//! What an input states beside a puzzle. A rule is obeyed or refused, and a solution is compared.

use serde_json::Value;

use super::cells::{self, CellContent};
use super::found::{Found, extends};
use super::line::LINK;
use super::subject::{Subject, rules_in_note, subject};
use super::variants::names::{self, Named};
use super::variants::prose::{Unread, lacks_rule};
use super::variants::{cages, is_set, regions};
use super::{line, puzzle_field, square, titles, values};
use crate::record::{Caveat, Labels, Reading, Unreadable};
use crate::sudoku::{Cell, Puzzle, Rules, Symbols};

/// The puzzle under all the rules that its labels state, if they are known and its solution is the stated one.
pub(super) fn obey(mut puzzle: Puzzle, labels: &mut Labels) -> Reading {
    let claims = std::mem::take(&mut labels.claims);
    let mut statements = Statements { size: puzzle.size(), ..Statements::default() };
    statements.note(labels.note.as_deref().unwrap_or_default())?;
    for (name, value) in labels.columns.iter().filter(|(_, value)| is_set(value)) {
        statements.field(name, value)?;
    }
    let in_own_fields = statements.unread.texts.len();
    for (name, value) in claims.iter().filter(|(_, value)| is_set(value)) {
        statements.field(name, value)?;
    }
    let Statements { named, mut unread, unnamed, solutions, symbols, spent, .. } = statements;
    labels.unread_rules = unread.texts.split_off(in_own_fields);
    puzzle = named.apply(puzzle)?;
    // A title or a note may mean something else by a rule's name, such as the symmetry of the givens.
    let in_note = |note| names::in_title(note).or_else(|| names::in_last_word(note));
    let titles = labels.name.as_deref().into_iter().chain(titles::lines_aside(labels));
    for rules in titles.filter_map(names::in_title).chain(labels.note.as_deref().and_then(in_note)) {
        let variant = puzzle.clone().with_rules(&rules).ok();
        puzzle = variant.filter(is_proper).unwrap_or(puzzle);
    }
    // A value that names a rule is one, unless the puzzle has one solution only without it.
    for name in unnamed {
        let mut named = Named::default();
        let variant = named.add_text(name).and_then(|()| named.apply(puzzle.clone()));
        if variant.as_ref().is_ok_and(is_proper) || !is_proper(&puzzle) {
            puzzle = variant?;
        }
    }
    let unread = unread.leave_out(&puzzle)?;
    for solution in solutions {
        compare(&puzzle, solution)?;
    }
    add_game(&puzzle, labels);
    let in_ruleset = unread_in_file(&puzzle, &labels.caveats)?;
    labels.caveats.extend(unread.or(in_ruleset));
    // The record has these in its own fields.
    for name in spent {
        labels.columns.shift_remove(&name);
    }
    Ok(if let Some(symbols) = symbols { puzzle.with_symbols(symbols) } else { puzzle })
}

/// Takes the player's entries and the caveats from the columns in which a list keeps them.
fn add_game(puzzle: &Puzzle, labels: &mut Labels) {
    let link = labels.columns.get(LINK).and_then(Value::as_str).map(line::packed).unwrap_or_default();
    let is_own = |game: &Found| game.puzzle.as_ref().is_ok_and(|linked| linked.cells() == puzzle.cells());
    let linked = link.into_iter().map(|(_, game)| game).find(is_own).and_then(|game| game.labels);
    let Labels { caveats, entries, .. } = linked.map(|labels| *labels).unwrap_or_default();
    if labels.caveats.is_empty() {
        labels.caveats = caveats;
    }
    let in_columns = puzzle_field::entries(&labels.columns, puzzle);
    let has_column = in_columns.is_some() || labels.columns.contains_key("entries");
    labels.entries = labels.entries.take().or(in_columns).or(entries);
    if let Some(Ok(grid)) = labels.entries.as_ref().filter(|_| !has_column) {
        labels.played = Some(grid.clone().without_notes()).filter(|played| played != puzzle);
    }
}

/// What an f-puzzles file's ruleset adds to its typed rules. With drawings, those must be enough.
fn unread_in_file(puzzle: &Puzzle, caveats: &[Caveat]) -> Result<Option<Caveat>, Unreadable> {
    let mut unread = None;
    for caveat in caveats {
        match caveat {
            Caveat::Drawings { names, .. } if lacks_rule(puzzle) => {
                return Err(Unreadable::Drawings { names: names.clone() });
            }
            Caveat::Ruleset(text) => unread = Unread::of_ruleset(text, puzzle).caveat(),
            _ => {}
        }
    }
    Ok(unread)
}

fn is_proper(puzzle: &Puzzle) -> bool {
    puzzle.givens().solution().is_ok()
}

enum Solution<'a> {
    Word(&'a str),
    Field(&'a Value),
}

#[derive(Default)]
struct Statements<'a> {
    size: usize,
    named: Named,
    unread: Unread,
    unnamed: Vec<&'a str>,
    solutions: Vec<Solution<'a>>,
    symbols: Option<Symbols>,
    /// The fields that became part of the puzzle.
    spent: Vec<String>,
}

impl<'a> Statements<'a> {
    fn note(&mut self, note: &'a str) -> Result<(), Unreadable> {
        if let Some((_, rest)) = note.split_once("symbols=") {
            self.symbols = rest.split([' ', ';']).next().and_then(Symbols::of_id);
        }
        for rules in rules_in_note(note) {
            self.rules("rules", rules)?;
        }
        // A link in the note may be the puzzle's own.
        let chunks = note.split([' ', '\t']).filter(|chunk| !chunk.contains("://"));
        let words = chunks.flat_map(|chunk| chunk.split([',', ';', ':', '|', '"', '\'', '=']));
        for word in words.filter(|word| word.len() + 4 >= self.size.pow(2)) {
            match regions::of_word(word, self.size) {
                Some(regions) => self.named.add(&regions?)?,
                None if word.len() == self.size.pow(2) => self.solutions.push(Solution::Word(word)),
                None => {}
            }
        }
        Ok(())
    }

    /// Rules as names, as prose, or as the JSON that a table's cell or a note makes of a list.
    fn rules(&mut self, name: &str, text: &str) -> Result<(), Unreadable> {
        if !text.starts_with(['[', '{']) {
            return self.unread.add(text, &mut self.named);
        }
        let value = serde_json::from_str(text).or_else(|_| serde_json::from_str(&text.replace('\'', "\"")));
        let value: Value = value.map_err(|_| Unreadable::RuleField { name: name.into() })?;
        let mut inner = Statements { size: self.size, ..Statements::default() };
        inner.named = std::mem::take(&mut self.named);
        inner.unread = std::mem::take(&mut self.unread);
        inner.field(name, &value)?;
        self.named = inner.named;
        self.unread = inner.unread;
        Ok(())
    }

    fn field(&mut self, name: &str, value: &'a Value) -> Result<(), Unreadable> {
        let refusal = || Unreadable::RuleField { name: name.into() };
        match (subject(name), value) {
            (Subject::Solution, Value::String(word)) if word.len() == self.size.pow(2) => {
                self.solutions.push(Solution::Word(word));
            }
            (Subject::Solution, _) => self.solutions.push(Solution::Field(value)),
            (Subject::Note, Value::String(note)) => self.note(note)?,
            (Subject::Unnamed, Value::String(name)) if names::is_only_rules(name) => self.unnamed.push(name),
            (Subject::Symbols, Value::String(id)) if Symbols::of_id(id).is_some() => {
                self.symbols = Symbols::of_id(id);
                self.spent.push(name.into());
            }
            (Subject::Cages | Subject::Regions, Value::Number(_)) => {}
            _ if cages::are_listed(value) => {
                let cages = cages::read(value, self.size).ok_or_else(refusal)?;
                self.named.add(&Rules::default().with_cages(cages))?;
                self.spent.push(name.into());
            }
            (Subject::Rules, Value::String(text)) => self.rules(name, text)?,
            (Subject::Rules, Value::Array(list)) => {
                list.iter().filter(|rule| is_set(rule)).try_for_each(|rule| self.field(name, rule))?;
            }
            (Subject::Rules, Value::Object(fields)) => {
                for (name, value) in fields.iter().filter(|(_, value)| is_set(value)) {
                    match (subject(name), value) {
                        (_, Value::Bool(true)) => self.named.add_text(name)?,
                        (Subject::Kind, Value::String(kind)) => self.named.add_text(kind)?,
                        (Subject::Nothing, _) if name != "size" => return Err(refusal()),
                        _ => self.field(name, value)?,
                    }
                }
            }
            (Subject::Kind, Value::String(kind)) => self.named.add_if_known(kind)?,
            (Subject::Flag, _) if names::is_yes(value) => {
                self.named.add_text(name.trim_start_matches("is"))?
            }
            (Subject::Flag, Value::String(text)) if text.len() < self.size.pow(2) => {}
            (Subject::Rules | Subject::Cages, _) | (Subject::Clues, Value::Array(_) | Value::Object(_)) => {
                return Err(refusal());
            }
            (subject, Value::String(_) | Value::Array(_) | Value::Object(_)) => {
                match regions::of_value(value, self.size) {
                    Some(regions) => {
                        self.named.add(&regions?)?;
                        self.spent.push(name.into());
                    }
                    None if subject == Subject::Regions || subject == Subject::Flag => return Err(refusal()),
                    // A record may keep its rules among its other details.
                    None => {
                        let details =
                            value.as_object().into_iter().flatten().filter(|(_, value)| is_set(value));
                        details.into_iter().try_for_each(|(name, value)| self.field(name, value))?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// A full grid that has the givens and keeps the rules is the solution, if the puzzle has just one.
/// Anything that is not meant as a full grid is left as a note.
fn compare(puzzle: &Puzzle, solution: Solution) -> Result<(), Unreadable> {
    let tokens = match solution {
        // Data sets state millions of these.
        Solution::Word(word) if is_plain_solution(puzzle, word) => return Ok(()),
        Solution::Word(word) => super::tokens::of_symbols(word),
        Solution::Field(value) => values::all_cells(value),
    };
    let count = tokens.len();
    let size = puzzle.size();
    if (1..=size).contains(&count.abs_diff(size * size))
        && tokens.iter().all(|token| token.number().is_some())
    {
        return Err(Unreadable::SolutionLength { count, expected: size * size });
    }
    let Some(marks) = square::full(&tokens, puzzle.size()) else { return Ok(()) };
    let givens = puzzle.givens();
    let differs = |&(cell, &mark): &(Cell, &CellContent)| {
        givens.get(cell).is_some_and(|given| mark != CellContent::Given(given))
    };
    if let Some((cell, _)) = Cell::of_grid(puzzle.size()).zip(&marks).find(differs) {
        return Err(Unreadable::OtherSolution { cell: cell.to_string() });
    }
    let full = cells::on_layout(&marks, puzzle.position().layout.clone());
    full.solution().map(drop).map_err(|_| Unreadable::BrokenSolution)
}

fn is_plain_solution(puzzle: &Puzzle, word: &str) -> bool {
    let is_solution = |full: Puzzle| extends(full.values(), puzzle.values()) && full.board().is_ok();
    puzzle.rules().is_none() && cells::bare(word).filter(Puzzle::is_full).is_some_and(is_solution)
}
