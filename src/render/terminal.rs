//! Colour, and grids drawn in characters. Signs carry the highlights as well as colour does.

use crate::explain::{Picture, notation};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::Effect;
use crate::sudoku::{Area, Board, Cage, Candidate, Cell, Digit, Geometry, House, HouseKind, Layout};

/// Text from the input with its control characters spelled out, so that it cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let is_unsafe = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut shown = String::with_capacity(text.len());
    text.chars().for_each(|symbol| {
        if is_unsafe(symbol) { shown.extend(symbol.escape_default()) } else { shown.push(symbol) }
    });
    shown
}

/// How text is written for a terminal. By default it has no colour, and no grid between its first and last.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terminal {
    has_colour: bool,
    pub(super) has_diagrams: bool,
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

type Part = (String, Tone);

fn value(board: &Board<Layout>, cell: Cell) -> Option<Part> {
    Some((
        board.value(cell)?.symbol().into(),
        if board.givens().has(cell) { Tone::Given } else { Tone::Filled },
    ))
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
            Tone::Placed => "1;31",
            Tone::Removed => "9;31",
            Tone::Assumed => "1;35",
            Tone::Marked => "1;32",
        };
        if self.has_colour && !text.is_empty() { format!("\x1b[{codes}m{text}\x1b[0m") } else { text.into() }
    }

    /// A line for each row's cages, each under its first cell, since characters cannot draw them.
    pub(super) fn cages(self, grid: &Layout) -> String {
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
            (
                if with_candidates { board.digits(cell).map(Digit::symbol).collect() } else { ".".into() },
                Tone::Faint,
            )
        };
        self.framed(board, |cell| vec![value(board, cell).unwrap_or_else(|| empty(cell))], Area::EMPTY)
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
            (format!("{sign}{}", candidate.digit.symbol()), tone)
        };
        let content = |cell: Cell| match value(board, cell) {
            Some((digit, _)) if picture.cells.has(cell) => vec![(format!("*{digit}"), Tone::Marked)],
            Some(digit) => vec![digit],
            None => {
                // The plain ones come first, so that a sign is never read as covering them.
                let mut parts =
                    Vec::from_iter(board.digits(cell).map(|digit| candidate(Candidate { cell, digit })));
                parts.order_by_key(|(text, _)| text.len());
                parts
            }
        };
        self.framed(
            board,
            content,
            picture.houses.iter().fold(Area::EMPTY, |all, house| all | board.cells(*house)),
        )
    }

    /// Lays out each cell's content in a frame with row and column numbers. The numbers of lines that
    /// are wholly `in_question` stand out.
    fn framed(self, grid: &Layout, content: impl Fn(Cell) -> Vec<Part>, in_question: Area) -> String {
        let size = grid.size();
        let cells: Vec<Vec<Part>> = Cell::of_grid(size).map(content).collect();
        let length = |row: usize, column: usize| {
            cells[row * size + column].iter().map(|(text, _)| text.len()).sum::<usize>()
        };
        let numeral = |number: usize| number.to_string().len();
        let widths =
            Vec::from_iter((0..size).map(|column| {
                (0..size).map(|row| length(row, column)).fold(numeral(column + 1), usize::max)
            }));
        let label = |kind: HouseKind, number: usize, width: usize| {
            let is_in_question = grid.cells(House::of(kind, number)).within(in_question);
            self.paint(
                &format!("{:<width$}", number + 1),
                if is_in_question { Tone::InQuestion } else { Tone::Faint },
            )
        };
        // Rows and columns count from 1 here, so that there is no region on any side of the grid.
        let region = |row: usize, column: usize| {
            ((1..=size).contains(&row) && (1..=size).contains(&column))
                .then(|| grid.house(Cell::of(row - 1, column - 1), HouseKind::Box))
        };
        let has_wall = |row: usize, gap: usize| region(row, gap) != region(row, gap + 1);
        let has_floor = |gap: usize, column: usize| region(gap, column) != region(gap + 1, column);
        // A line of text, from what stands in each gap that has a wall somewhere, and in each column.
        let line =
            |joint: &dyn Fn(usize) -> char, fill: &dyn Fn(usize) -> char, part: &dyn Fn(usize) -> String| {
                let mut text = String::from(joint(0));
                for column in 1..=size {
                    let is_walled = |gap: usize| (1..=size).any(|row| has_wall(row, gap));
                    text.extend(is_walled(column - 1).then(|| fill(column)));
                    text += &format!("{}{}", part(column - 1), fill(column));
                    text.extend(is_walled(column).then(|| joint(column)));
                }
                text
            };
        let margin = " ".repeat(numeral(size));
        let heading = line(&|_| ' ', &|_| ' ', &|column| label(HouseKind::Column, column, widths[column]));
        let mut text = format!("{margin} {}\n", heading.trim_end());
        for row in 0..=size {
            if row > 0 {
                let padded = |column: usize| {
                    let parts =
                        cells[(row - 1) * size + column].iter().map(|(text, tone)| self.paint(text, *tone));
                    String::from_iter(parts) + &" ".repeat(widths[column] - length(row - 1, column))
                };
                let content = line(&|gap| if has_wall(row, gap) { '│' } else { ' ' }, &|_| ' ', &padded);
                text += &format!("{} {content}\n", label(HouseKind::Row, row - 1, margin.len()));
            }
            if (1..=size).any(|column| has_floor(row, column)) {
                let arms = |gap| {
                    [has_wall(row, gap), has_wall(row + 1, gap), has_floor(row, gap), has_floor(row, gap + 1)]
                };
                let fill = |column| if has_floor(row, column) { '─' } else { ' ' };
                let rule = line(&|gap| joint(arms(gap)), &fill, &|column| {
                    fill(column + 1).to_string().repeat(widths[column])
                });
                text += &format!("{margin} {rule}\n");
            }
        }
        text
    }
}

/// Where lines meet, from whether one runs up, down, left and right.
fn joint(arms: [bool; 4]) -> char {
    let index = arms.iter().fold(0, |index, &arm| 2 * index + usize::from(arm));
    " ╶╴─╷┌┐┬╵└┘┴│├┤┼".chars().nth(index).unwrap_or(' ')
}
