//! Colour, and grids drawn in characters. Signs carry the highlights as well as colour does.

use super::frame::{Frame, draws_cages};
use crate::explain::{Picture, Speaker, notation};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::Effect;
use crate::sudoku::{Area, Board, Cage, Candidate, Cell, Geometry, House, HouseKind, Layout, Symbols};

/// Text from the input with its control characters spelled out, so that it cannot drive the terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    text.chars().for_each(|symbol| {
        if is_unprintable(symbol) { shown.extend(symbol.escape_default()) } else { shown.push(symbol) }
    });
    shown
}

pub(super) fn is_unprintable(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// How text is written for a terminal. By default it has no colour, and no grid between its first and last.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terminal {
    has_colour: bool,
    pub(super) has_diagrams: bool,
    /// Whether its grids stand under the puzzle's line, and so need not list its cages, regions and clues.
    is_under_line: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Tone {
    Title,
    Heading,
    Crux,
    Fault,
    Lesson,
    Faint,
    Given,
    Filled,
    InQuestion,
    Placed,
    Removed,
    Assumed,
    Marked,
    Contrasted,
}

pub(super) type Part = (String, Tone);

fn value(board: &Board<Layout>, cell: Cell) -> Option<Part> {
    Some((
        board.symbols().name(board.value(cell)?).into(),
        if board.givens().has(cell) { Tone::Given } else { Tone::Filled },
    ))
}

/// What stands between candidates. Only numbers of two figures need anything.
pub(super) fn separator(grid: &Layout) -> &'static str {
    if grid.size() > 9 && grid.symbols() == Symbols::Numbers { "," } else { "" }
}

impl Terminal {
    /// Whether it has ANSI colours.
    pub fn with_colour(self, has_colour: bool) -> Self {
        Self { has_colour, ..self }
    }

    /// Whether each step beyond singles shows the candidates with its highlights.
    pub fn with_diagrams(self, has_diagrams: bool) -> Self {
        Self { has_diagrams, ..self }
    }

    pub(super) fn under_line(self) -> Self {
        Self { is_under_line: true, ..self }
    }

    pub(super) fn paint(self, text: &str, tone: Tone) -> String {
        let codes = match tone {
            Tone::Title => "1;4",
            Tone::Heading => "1;36",
            Tone::Crux | Tone::Contrasted => "1;33",
            Tone::Fault => "31",
            Tone::Lesson => "3",
            Tone::Faint => "2",
            Tone::Given => "1",
            Tone::Filled => "34",
            Tone::InQuestion => "7;34",
            Tone::Placed => "1;7;32",
            Tone::Removed => "9;31",
            Tone::Assumed => "1;35",
            Tone::Marked => "1;32",
        };
        if self.has_colour && !text.is_empty() { format!("\x1b[{codes}m{text}\x1b[0m") } else { text.into() }
    }

    /// The clues that the grid does not draw, a line for each kind.
    pub(super) fn clues(self, grid: &Layout, speaker: Speaker) -> String {
        let lines = speaker.on(grid).clue_list(&grid.clues()[grid.cages().len()..]);
        self.cages(grid) + &String::from_iter(lines.iter().map(|line| super::paragraph("  ", line)))
    }

    /// A line for each row's cages, each under its first cell, unless the grid draws them.
    fn cages(self, grid: &Layout) -> String {
        if draws_cages(grid) {
            return String::new();
        }
        let row = |cage: &Cage| cage.cells.map(|cell| cell.row()).min();
        let entry = |cage: &Cage| {
            let sum = cage.sum.map(|sum| format!("={sum}")).unwrap_or_default();
            format!("[{}]{sum}", notation::cells(cage.cells))
        };
        let rows = grid.cages().chunk_by(|a, b| row(a) == row(b));
        rows.map(|cages| super::paragraph("  ", &Vec::from_iter(cages.iter().map(entry)).join(" "))).collect()
    }

    /// The filled digits, and in each empty cell its candidates or else a dot.
    pub(super) fn grid(self, board: &Board<Layout>, with_candidates: bool) -> String {
        let empty = |cell| {
            let candidates = Vec::from_iter(board.digits(cell).map(|digit| board.symbols().name(digit)));
            (if with_candidates { candidates.join(separator(board)) } else { ".".into() }, Tone::Faint)
        };
        self.framed(board, &|cell| vec![value(board, cell).unwrap_or_else(|| empty(cell))], Area::EMPTY)
    }

    /// The candidates with a step's highlights: each candidate in a role has that role's sign before it.
    pub(super) fn highlighted(
        self,
        board: &Board<Layout>,
        picture: &Picture<Area>,
        effect: &Effect<Area>,
    ) -> String {
        let removals = effect.removals();
        let candidate = |candidate: Candidate| {
            let (sign, tone) = match () {
                () if effect.placement() == Some(candidate) => ("=", Tone::Placed),
                () if removals.has(candidate) => ("-", Tone::Removed),
                () if picture.assumed.has(candidate) => ("?", Tone::Assumed),
                () if picture.marked.has(candidate) => ("*", Tone::Marked),
                () if picture.contrasted.has(candidate) => ("+", Tone::Contrasted),
                () => ("", Tone::Faint),
            };
            (format!("{sign}{}", board.symbols().name(candidate.digit)), tone)
        };
        let content = |cell: Cell| match value(board, cell) {
            Some((digit, _)) if picture.cells.has(cell) => vec![(format!("*{digit}"), Tone::Marked)],
            Some(digit) => vec![digit],
            None => {
                // The plain ones come first, so that a sign is never read as covering them.
                let mut parts =
                    Vec::from_iter(board.digits(cell).map(|digit| candidate(Candidate { cell, digit })));
                parts.order_by_key(|(_, tone)| !matches!(tone, Tone::Faint));
                parts.iter_mut().skip(1).for_each(|(text, _)| text.insert_str(0, separator(board)));
                parts
            }
        };
        self.framed(
            board,
            &content,
            picture.houses.iter().fold(Area::EMPTY, |all, house| all | board.cells(*house)),
        )
    }

    /// Lays out each cell's content in a frame with row and column numbers. The numbers of lines that
    /// are wholly `in_question` stand out.
    pub(super) fn framed(
        self,
        grid: &Layout,
        content: &dyn Fn(Cell) -> Vec<Part>,
        in_question: Area,
    ) -> String {
        let size = grid.size();
        let cells: Vec<Vec<Part>> = Cell::of_grid(size).map(content).collect();
        let length = |parts: &Vec<Part>| parts.iter().map(|(text, _)| text.len()).sum::<usize>();
        let numeral = |number: usize| number.to_string().len();
        let width = |column: usize| {
            cells[column..].iter().step_by(size).map(length).fold(numeral(column + 1), usize::max)
        };
        let widths = Vec::from_iter((0..size).map(width));
        let label = |kind: HouseKind, number: usize, width: usize| {
            let is_in_question = grid.cells(House::of(kind, number)).within(in_question);
            self.paint(
                &format!("{:<width$}", number + 1),
                if is_in_question { Tone::InQuestion } else { Tone::Faint },
            )
        };
        let padded = |(parts, width): (&Vec<Part>, &usize)| {
            let painted = parts.iter().map(|(text, tone)| self.paint(text, *tone));
            String::from_iter(painted) + &" ".repeat(width - length(parts))
        };
        let frame = Frame::new(grid, &widths);
        let margin = " ".repeat(numeral(size));
        let rule = |gap| frame.rule(gap).map(|rule| format!("{margin} {rule}\n")).unwrap_or_default();
        let labels = Vec::from_iter((0..size).map(|column| label(HouseKind::Column, column, widths[column])));
        let mut text = self.rules_line(grid) + &format!("{margin} {}\n", frame.heading(&labels)) + &rule(0);
        for (index, row) in cells.chunks(size).enumerate() {
            let line = frame.row(index + 1, &Vec::from_iter(row.iter().zip(&widths).map(padded)));
            text += &format!("{} {line}\n", label(HouseKind::Row, index, margin.len()));
            text += &rule(index + 1);
        }
        text
    }

    /// States a variant's rules above its grid, so that the grid reads back, and never as a classic one.
    fn rules_line(self, grid: &Layout) -> String {
        if grid.is_classic() {
            return String::new();
        }
        let rules = grid.rules().to_string();
        let mut names = Vec::new();
        for word in rules.split('+') {
            let name = if self.is_under_line { kind_of_rule(word) } else { word };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        format!("rules: {}\n", names.join(if has_places(grid) && !self.is_under_line { "+" } else { ", " }))
    }
}

/// Whether its rules name cells, as cages, regions and clues do.
pub(super) fn has_places(grid: &Layout) -> bool {
    grid.rules().to_string().split('+').any(|word| kind_of_rule(word) != word)
}

fn kind_of_rule(word: &str) -> &str {
    match word.split_once('-') {
        Some(("cage", _)) => "killer",
        Some(("jigsaw", _)) => "jigsaw",
        _ => without_places(word),
    }
}

/// A rule's name: `sandwich` of `sandwich-10-r1c1r1c9`.
fn without_places(word: &str) -> &str {
    let is_place =
        |rest: &str| rest.trim_start_matches('r').starts_with(|first: char| first.is_ascii_digit());
    let end = word.match_indices('-').map(|(at, _)| at).find(|&at| is_place(&word[at + 1..]));
    end.filter(|_| !word.starts_with("boxes-")).map_or(word, |end| &word[..end])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    fn drawn(text: &str) -> String {
        let puzzle: Puzzle = text.parse().unwrap();
        let board = puzzle.position().board().unwrap();
        let terminal = Terminal::default().under_line();
        terminal.grid(&board, false) + &terminal.cages(&board)
    }

    #[test]
    fn a_killer_has_its_cages_drawn_with_their_sums() {
        let cages = "cage-6-r1c1r1c2r1c3+cage-10-r1c4r2c4r2c3r3c3+cage-7-r2c1r2c2+cage-10-r3c1r3c2r4c1r4c2+cage-7-r3c4r4c4r4c3";
        let wanted = [
            "rules: 4x4, killer",
            "    1   2   3   4",
            "  ┏6━━━━━━┳━━━┯10━┓",
            "1 ┃ 1   . ┋ . │ . ┃",
            "  ┠7──────╂───┘   ┃",
            "2 ┃ .   . ┃ .   . ┃",
            "  ┣10━━━━━╋┉┉┉┯7━━┫",
            "3 ┃ .   . ┃ . │ . ┃",
            "  ┃       ┠───┘   ┃",
            "4 ┃ .   . ┃ .   . ┃",
            "  ┗━━━━━━━┻━━━━━━━┛",
        ];
        assert_eq!(Vec::from_iter(drawn(&format!("rules=4x4+{cages}:1...............")).lines()), wanted);
    }

    #[test]
    fn cages_that_lines_cannot_show_are_listed() {
        let text = drawn("rules=4x4+cage-3-r1c1r2c2+sandwich-5-r1c1r1c4:................");
        assert!(text.starts_with("rules: 4x4, killer, sandwich\n") && text.ends_with("]=3\n"), "{text}");
    }

    #[test]
    fn a_windoku_has_its_windows_drawn() {
        let text = drawn(&format!("rules=windoku:{}5{}", ".".repeat(10), ".".repeat(70)));
        let lines = Vec::from_iter(text.lines());
        assert_eq!(
            lines[4..6],
            ["  │   ┌┈┈┈┈┈┼┈┈┈┐   ┌┈┈┈┼┈┈┈┈┈┐   │", "2 │ . ┊ 5 . │ . ┊ . ┊ . │ . . ┊ . │"]
        );
    }
}
