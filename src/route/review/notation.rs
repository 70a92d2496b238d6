//! Reads moves as people write them.

use crate::catalogue::{Language, TechniqueNames};
use crate::step::Technique;
use crate::sudoku::{Candidate, Cell, Digit, Geometry, Layout, Symbols};

/// A 16x16 grid has 4,096 candidates, so no game needs more.
pub(crate) const MOST_MOVES: usize = 5_000;
/// So many characters of an unreadable move are quoted.
const MOST_QUOTED: usize = 60;

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Place(Candidate),
    Remove(Candidate),
}

/// One move. A text such as `r1c23<>5` is a move for each candidate.
#[derive(Clone, Debug, Default)]
pub(crate) struct Written {
    pub text: String,
    /// Nothing, if it cannot be read.
    pub act: Option<Act>,
    pub technique: Option<Technique>,
    /// What stands in the place of a technique's name, and is none.
    pub unknown_name: Option<String>,
    /// Whether a hint gave it.
    pub is_helped: bool,
    /// Whether it is a further conclusion of the same step as the move before it.
    pub continues: bool,
    /// The seconds since the game began.
    pub time: Option<f64>,
    /// The seconds since the last move that has a time.
    pub seconds: Option<f64>,
}

impl Written {
    /// What it removes, if it goes on with the list of removals, or with the hints, of the move before it.
    pub(super) fn removal_after(&self, last: &Self) -> Option<Candidate> {
        let Some(Act::Remove(candidate)) = self.act else { return None };
        (self.continues || self.is_helped && last.is_helped).then_some(candidate)
    }
}

/// The moves of a text, or nothing if there are more than [`MOST_MOVES`].
pub(crate) fn read_moves(text: &str, layout: &Layout, language: Language) -> Option<Vec<Written>> {
    let text = String::from_iter(text.chars().map(plain));
    let mut reader = MoveReader { layout, names: TechniqueNames::new(language), moves: Vec::new() };
    for line in text.split(['\n', ';']) {
        reader.read_line(line)?;
    }
    let mut clock = 0.0;
    let mut is_helped = false;
    for written in &mut reader.moves {
        let names_hint = written.unknown_name.take_if(|name| name.eq_ignore_ascii_case("hint")).is_some();
        is_helped = names_hint || is_helped && written.continues;
        written.is_helped = is_helped;
        if let Some(time) = written.time {
            written.seconds = (time >= clock).then(|| ((time - clock) * 1000.0).round() / 1000.0);
            clock = time;
        }
    }
    Some(reader.moves)
}

/// The ASCII form of a full-width character or a dash.
fn plain(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0).unwrap_or(symbol),
        '−' | '–' => '-',
        '、' => ',',
        '。' => '.',
        _ => symbol,
    }
}

struct MoveReader<'a> {
    layout: &'a Layout,
    names: TechniqueNames,
    moves: Vec<Written>,
}

impl MoveReader<'_> {
    fn read_line(&mut self, mut rest: &str) -> Option<()> {
        let first = self.moves.len();
        // Where the last step's moves begin, and what waits for the next.
        let mut step = first;
        let mut next = Written::default();
        let mut waiting = String::new();
        let mut follows_junk = false;
        loop {
            let start =
                rest.trim_start_matches(|it: char| it.is_whitespace() || ",.()[]|\u{feff}".contains(it));
            let before = &rest[..rest.len() - start.len()];
            let has_comma = before.contains(',');
            if start.is_empty() {
                break;
            }
            let has_move = self.moves.len() > first && !follows_junk;
            let was_junk = std::mem::take(&mut follows_junk);
            if let Some((acts, after)) = self.acts(start) {
                let text = start[..start.len() - after.len()].to_owned();
                let is_removal = |act: Option<Act>| matches!(act, Some(Act::Remove(_)));
                let last = self.moves.last().filter(|last| has_move && has_comma && is_removal(last.act));
                match last.filter(|_| next.technique.is_none() && is_removal(acts.first().copied())) {
                    Some(last) => next = Written { technique: last.technique, continues: true, ..next },
                    None => step = self.moves.len(),
                }
                for act in acts {
                    self.moves.push(Written { text: text.clone(), act: Some(act), ..next.clone() });
                    next = Written { continues: true, time: None, unknown_name: None, ..next };
                }
                next = Written::default();
                waiting.clear();
                rest = after;
            } else if let Some((time, after)) = time(start) {
                // A line that begins with a time has its times before its moves.
                let is_after = has_move && (start.starts_with('@') || self.moves[step].time.is_none());
                let slot = if is_after { &mut self.moves[step].time } else { &mut next.time };
                *slot = Some(time);
                waiting += if is_after { "" } else { &start[..start.len() - after.len()] };
                rest = after;
            } else if let Some(after) = numbering(start) {
                rest = after;
            } else if let Some((technique, after)) =
                self.names.opening(start.strip_prefix("by ").unwrap_or(start))
            {
                let leading =
                    [":", "=>", "->", "→"].iter().find_map(|sign| after.trim_start().strip_prefix(sign));
                if leading.is_none() && has_move {
                    self.moves[step..].iter_mut().for_each(|written| written.technique = Some(technique));
                } else {
                    next.technique = Some(technique);
                    waiting += &start[..start.len() - after.len()];
                }
                rest = leading.unwrap_or(after);
            } else if let Some((name, after)) = bracketed(before, start).filter(|_| has_move) {
                self.moves[step].unknown_name = Some(name.chars().take(MOST_QUOTED).collect());
                rest = after;
            } else if let Some((name, after)) = self.leading_name(start) {
                next.unknown_name = Some(name.chars().take(MOST_QUOTED).collect());
                rest = after;
            } else {
                let end = start.find(|it: char| it.is_whitespace() || it == ',').unwrap_or(start.len());
                // An unknown name does not take the move after its colon with it.
                let after_name = start[..end].find(':').map(|colon| colon + 1);
                let move_start = after_name.filter(|&at| self.acts(&start[at..]).is_some());
                let (word, after) = start.split_at(move_start.unwrap_or(end));
                // Words run together, unless one looks like a move of its own.
                self.add_unreadable(word, was_junk && cells_start(word).is_none());
                follows_junk = true;
                rest = after;
            }
            if self.moves.len() > MOST_MOVES {
                return None;
            }
        }
        if !waiting.is_empty() {
            self.add_unreadable(&waiting, false);
        }
        (self.moves.len() <= MOST_MOVES).then_some(())
    }

    /// Words that a colon leads from to a move, and the text from that move on.
    fn leading_name<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str)> {
        let (name, rest) = name_before(text, &[':'])?;
        self.acts(rest.trim_start()).map(|_| (name, rest))
    }

    fn add_unreadable(&mut self, word: &str, joins_last: bool) {
        let earlier = self.moves.pop_if(|_| joins_last).map(|last| last.text + " ").unwrap_or_default();
        let text = earlier.chars().chain(word.chars()).take(MOST_QUOTED).collect();
        self.moves.push(Written { text, ..Written::default() });
    }

    /// `r3c4=7`, `r1c23<>56`, `-5r1c2`, `+7r3c4` or `(7)r3c4`, and what follows it.
    fn acts<'t>(&self, text: &'t str) -> Option<(Vec<Act>, &'t str)> {
        let (cells, digits, places, rest) = if let Some((cells, rest)) = self.cells(text) {
            let signs = [("<>", false), ("!=", false), ("≠", false), ("=", true)];
            let sign = |&(sign, places): &(&str, bool)| Some((rest.trim_start().strip_prefix(sign)?, places));
            let (rest, places) = signs.iter().find_map(sign)?;
            let (digits, rest) = word(rest.trim_start());
            (cells, digits, places, rest)
        } else {
            let unsigned = text.strip_prefix(['-', '+']);
            let inner = unsigned.map_or(text, |rest| rest.trim_start().trim_start_matches('('));
            let (digits, rest) = inner.split_at(cells_start(word(inner).0).unwrap_or(word(inner).0.len()));
            // A number that stands apart, as in `3) r1c2=5`, is no digit.
            let rest = rest.strip_prefix(')').unwrap_or(rest);
            let list = if unsigned.is_some() { rest.trim_start() } else { rest };
            let (mut cells, mut rest) = self.cells(list)?;
            // In `-5r1c2,r3c4=7` the last cell begins the next move.
            if rest.trim_start().starts_with(['=', '<', '!', '≠']) {
                let end = list[..list.len() - rest.len()].rfind(',')?;
                cells = self.cells(&list[..end])?.0;
                rest = &list[end..];
            }
            (cells, digits, !text.starts_with('-'), rest)
        };
        let digits = self.digits(digits).filter(|digits| !places || digits.len() == 1)?;
        let candidates =
            cells.iter().flat_map(|&cell| digits.iter().map(move |&digit| Candidate { cell, digit }));
        let is_whole = !rest.starts_with(|it: char| it.is_ascii_alphanumeric() || "?=<".contains(it));
        is_whole.then(|| (candidates.map(if places { Act::Place } else { Act::Remove }).collect(), rest))
    }

    /// `r1c2`, `r1c23` or `r1c2,r4c5`. On a grid beyond 9x9, `r12` is one row.
    fn cells<'t>(&self, mut text: &'t str) -> Option<(Vec<Cell>, &'t str)> {
        let mut cells = Vec::new();
        loop {
            let (rows, columns, rest) = self.rows_and_columns(text)?;
            cells.extend(
                rows.iter().flat_map(|&row| columns.iter().map(move |&column| Cell::of(row, column))),
            );
            match rest.strip_prefix(',').filter(|more| cells_start(word(more).0) == Some(0)) {
                Some(more) if cells.len() < 256 => text = more,
                _ => return Some((cells, rest)),
            }
        }
    }

    /// `r3c4`, or `3行4列` as Japanese explanations write it.
    fn rows_and_columns<'t>(&self, text: &'t str) -> Option<(Vec<usize>, Vec<usize>, &'t str)> {
        if let Some(text) = text.strip_prefix(['r', 'R']) {
            let (rows, rest) = self.lines(text)?;
            let (columns, rest) = self.lines(rest.strip_prefix(['c', 'C'])?)?;
            return Some((rows, columns, rest));
        }
        let (rows, rest) = self.lines(text)?;
        let (columns, rest) = self.lines(rest.strip_prefix('行')?)?;
        Some((rows, columns, rest.strip_prefix('列')?))
    }

    /// The indices of the rows or columns that a text begins with.
    fn lines<'t>(&self, text: &'t str) -> Option<(Vec<usize>, &'t str)> {
        let size = self.layout.size();
        let (number, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
        let numbers: Vec<usize> = if size > 9 {
            vec![number.parse().ok()?]
        } else {
            number.bytes().map(|it| usize::from(it - b'0')).collect()
        };
        let is_on_grid =
            (1..=size).contains(&numbers.len()) && numbers.iter().all(|it| (1..=size).contains(it));
        is_on_grid.then(|| (numbers.iter().map(|number| number - 1).collect(), rest))
    }

    /// Digits in the puzzle's symbols. On a grid beyond 9x9, `12` is one digit.
    fn digits(&self, text: &str) -> Option<Vec<Digit>> {
        let symbols = self.layout.symbols();
        let is_number = self.layout.size() > 9 && text.len() == 2 && text.parse::<u8>().is_ok();
        let digits: Vec<Digit> = if is_number && matches!(symbols, Symbols::Standard | Symbols::Numbers) {
            vec![Symbols::Numbers.digit(text)?]
        } else {
            (0..text.len()).map(|at| symbols.digit(&text[at..=at])).collect::<Option<_>>()?
        };
        let size = self.layout.size();
        ((1..=size).contains(&digits.len()) && digits.iter().all(|digit| digit.index() < size))
            .then_some(digits)
    }
}

/// Words that end at one of the signs and name no cell, and what follows the sign.
fn name_before<'t>(text: &'t str, signs: &[char]) -> Option<(&'t str, &'t str)> {
    let (end, sign) = text.char_indices().take(MOST_QUOTED).find(|(_, symbol)| signs.contains(symbol))?;
    let name = &text[..end];
    let is_name = name.contains(char::is_alphabetic)
        && cells_start(name).is_none()
        && !name.contains(['=', '<', '≠', '行']);
    is_name.then(|| (name.trim(), &text[end + sign.len_utf8()..]))
}

/// Such words in brackets, of which the opening one is in `before`.
fn bracketed<'t>(before: &str, text: &'t str) -> Option<(&'t str, &'t str)> {
    name_before(text, &[')', ']']).filter(|_| before.trim_end().ends_with(['(', '[']))
}

/// The ASCII letters and digits that a text begins with, and the rest.
fn word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(text.len()))
}

/// Where in a word a cell's name begins.
fn cells_start(word: &str) -> Option<usize> {
    word.as_bytes()
        .windows(2)
        .position(|pair| pair[0].eq_ignore_ascii_case(&b'r') && pair[1].is_ascii_digit())
}

/// The seconds of `1:23`, `1:02:03`, `83s` or `@83`, and what follows.
fn time(text: &str) -> Option<(f64, &str)> {
    let marked = text.strip_prefix('@').map(str::trim_start);
    let text = marked.unwrap_or(text);
    let end = text.find(|it: char| !it.is_ascii_digit() && !":.".contains(it)).unwrap_or(text.len());
    let (clock, rest) = text.split_at(text[..end].trim_end_matches('.').len());
    let after_unit = rest.strip_prefix(['s', '秒']);
    let rest = after_unit.unwrap_or(rest);
    let is_time = marked.is_some() || after_unit.is_some() || clock.contains(':');
    let seconds =
        clock.split(':').try_fold(0.0, |total, part| Some(total * 60.0 + part.parse::<f64>().ok()?))?;
    (is_time && seconds < 1e9 && word(rest).0.is_empty()).then_some((seconds, rest))
}

/// What follows a list's `12.`, `12)` or bullet.
fn numbering(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let after = if rest.len() < text.len() {
        rest.strip_prefix(['.', ')'])
    } else {
        rest.strip_prefix(['-', '*', '•'])
    };
    after.filter(|after| after.starts_with(' ') && !after.trim().is_empty())
}
