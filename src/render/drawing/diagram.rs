//! What a picture of a grid shows, and the drawing of it.

use super::highlights::{self, Highlighter};
use super::plan::{Plan, centre, middle};
use super::{Colours, Drawing, Layer, Style, caption, clues, rays, rules};
use crate::catalogue::Language;
use crate::explain::{Explanation, Highlights, Picture, Speaker, WriteUp, facts};
use crate::grid::BitSet;
use crate::render::length::Length;
use crate::route::Walkthrough;
use crate::step::{Effect, Family};
use crate::sudoku::{Area, Board, Candidate, Candidates, Cell, Failure, Geometry, Layout, Puzzle};

/// Room for the row and column numbers, and for half of a thick line.
const AXES: f32 = 22.0;
const EDGE: f32 = 3.0;

/// A picture of a puzzle, a position, a solution or a step.
///
/// ```
/// use tesuji::render::{Colours, Diagram};
/// use tesuji::{Pipeline, Solver, Steps};
///
/// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
/// let svg = Diagram::of_puzzle(&puzzle).with_size("80mm".parse()?).to_svg();
/// assert!(svg.contains(r#"width="80mm""#));
///
/// let walkthrough = Solver::new(&Pipeline::standard()).solve(&puzzle, Steps::Short)?;
/// let third = Diagram::of_step(&walkthrough, 3).expect("there are more than three steps");
/// assert!(third.with_colours(Colours::Greyscale).to_svg().contains("Diagram of step 3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram {
    pub(super) grid: Layout,
    filled: Candidates,
    givens: Area,
    /// The candidates to write in.
    pub(super) notes: Candidates,
    pub(super) highlights: Highlights,
    /// The step's number and effect.
    step: Option<(usize, Effect<Area>)>,
    has_axes: bool,
    /// The puzzle or position that it shows, which its file carries so as to be read again.
    pub(in crate::render) subject: Option<Puzzle>,
    pub(crate) language: Language,
    pub(crate) colours: Colours,
    pub(crate) size: Option<Length>,
    #[cfg(feature = "print")]
    pub(crate) fonts: Option<std::sync::Arc<crate::render::Fonts>>,
}

impl Diagram {
    /// The digits of a puzzle or position, with its candidates if some have been deleted.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let position = puzzle.position();
        let marked = position.board().ok().filter(|board| !board.deleted().is_empty());
        let notes = marked.map_or(Candidates::EMPTY, |board| *board.candidates());
        let givens = position.filled.cells() - position.placed;
        Self { subject: Some(puzzle.clone()), ..Self::new(&position.layout, position.filled, givens, notes) }
    }

    /// The digits and every candidate.
    pub fn of_candidates(puzzle: &Puzzle) -> Result<Self, Failure> {
        let diagram = Self::of_board(&puzzle.position().board()?, true).with_axes(false);
        Ok(Self { subject: Some(puzzle.clone()), ..diagram })
    }

    /// The one solution, with the givens in bold.
    pub fn of_solution(puzzle: &Puzzle) -> Result<Self, Failure> {
        Ok(Self {
            filled: *puzzle.solution()?.candidates(),
            notes: Candidates::EMPTY,
            subject: None,
            ..Self::of_puzzle(puzzle)
        })
    }

    /// The step of this number, counted from 1, with its highlights.
    pub fn of_step(walkthrough: &Walkthrough, number: usize) -> Option<Self> {
        let steps = walkthrough.steps.get(..number)?;
        let write_up = WriteUp::of_steps(&walkthrough.start, steps, Language::default(), Default::default());
        let told = write_up.told.last()?;
        Some(Self { subject: Some(Puzzle::from_board(&told.board)), ..Self::of_told(told) })
    }

    /// Whether rows and columns are numbered, as by default they are for a step.
    pub fn with_axes(self, has_axes: bool) -> Self {
        Self { has_axes, ..self }
    }

    /// The language of its caption, and of its description for readers who cannot see it.
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Colour, or greyscale.
    pub fn with_colours(self, colours: Colours) -> Self {
        Self { colours, ..self }
    }

    /// The picture's width and height.
    pub fn with_size(self, size: Length) -> Self {
        Self { size: Some(size), ..self }
    }

    fn new(grid: &Layout, filled: Candidates, givens: Area, notes: Candidates) -> Self {
        Self {
            grid: grid.clone(),
            filled,
            givens,
            notes,
            highlights: Highlights::default(),
            step: None,
            has_axes: false,
            subject: None,
            language: Language::default(),
            colours: Default::default(),
            size: None,
            #[cfg(feature = "print")]
            fonts: None,
        }
    }

    pub(crate) fn of_board(board: &Board<Layout>, with_candidates: bool) -> Self {
        let notes = if with_candidates { *board.candidates() } else { Candidates::EMPTY };
        Self::new(board, *board.filled(), board.givens(), notes).with_axes(true)
    }

    /// A single, or a digit that a sum gives, shows candidates only if it rests on an elimination, and then only where it looks.
    pub(crate) fn of_told(Explanation { board, picture, step, number, .. }: &Explanation) -> Self {
        let looked_at = picture.houses.iter().fold(picture.cells, |all, house| all | board.cells(*house));
        let is_plain = matches!(step.technique.family(), Family::Single | Family::Cage);
        let cells = match step.placement().filter(|_| is_plain) {
            Some(_) if step.needs(board).is_empty() => Area::EMPTY,
            Some(placed) => looked_at.with(placed.cell),
            None => board.all_cells(),
        };
        let notes = *board.candidates() & Candidates::product(board.digits_of(cells), cells);
        let highlights = Highlights::new(picture, &step.effect);
        Self { notes, highlights, step: Some((*number, step.effect)), ..Self::of_board(board, false) }
    }

    /// Highlights on a board, with no conclusion.
    pub(crate) fn of_case(board: &Board<Layout>, picture: &Picture<Area>) -> Self {
        let highlights = Highlights::new(picture, &Effect::Remove(Candidates::EMPTY));
        Self { highlights, ..Self::of_board(board, true) }
    }

    /// The board after a run of singles, with the run's digits picked out.
    pub(crate) fn of_run(run: &[Explanation]) -> Self {
        let mut after = run[0].board.clone();
        run.iter().for_each(|told| told.step.effect.apply(&mut after));
        let filled = run[0].board.empty() - after.empty();
        // A run of cages fills nothing, so it shows the candidates that it leaves.
        let narrowed = run.iter().fold(Area::EMPTY, |all, told| all | told.step.effect.removals().cells());
        let highlights = Highlights { cells: (filled | narrowed).collect(), ..Highlights::default() };
        Self { highlights, ..Self::of_board(&after, !narrowed.is_empty()) }
    }

    /// The same step by its cells alone, for a page that has no room for candidates.
    #[cfg(feature = "print")]
    pub(crate) fn without_candidates(mut self) -> Self {
        let Highlights { cells, marked, contrasted, assumed, links, sets, .. } = &mut self.highlights;
        let with_roles = marked.iter().chain(&*contrasted).chain(&*assumed).map(|note| note.cell);
        let in_sets = sets.iter().flat_map(|set| &set.cells).copied();
        *cells = Area::from_iter(cells.iter().copied().chain(with_roles).chain(in_sets)).collect();
        links.clear();
        sets.clear();
        Self { notes: Candidates::EMPTY, ..self }
    }

    /// For readers who cannot see it.
    pub(crate) fn label(&self) -> String {
        let speaker = Speaker::new(self.language).on(&self.grid);
        if let Some((number, effect)) = &self.step {
            return speaker.say("page.diagram-label", facts! { number, effect = speaker.effect(effect) });
        }
        let mut label = speaker.words("page.grid-label", facts! {});
        let size = self.grid.size();
        let blank = speaker.setting("page.grid-blank");
        let symbol =
            |cell| self.filled.digits_in(cell).next().map_or(blank, |digit| self.grid.symbols().name(digit));
        for (digits, number) in Vec::from_iter(Cell::of_grid(size).map(symbol)).chunks(size).zip(1..=size) {
            speaker.add(&mut label, "page.grid-row", facts! { number, digits });
        }
        label.into()
    }

    /// For a place where the rules are stated beside it.
    pub(crate) fn drawing(&self) -> Drawing {
        let plan = self.plan();
        let (mut drawing, taken) = self.without_digits(&plan);
        let symbols = self.grid.symbols();
        for Candidate { cell, digit } in self.filled.iter() {
            let style = if self.givens.has(cell) { Style::Given } else { Style::Filled };
            drawing.board.text(style, symbols.name(digit), middle(cell));
        }
        for note in (self.notes - taken).iter() {
            drawing.over.text(plan.note_style, symbols.name(note.digit), plan.note(note));
        }
        drawing.board.stack();
        drawing.over.stack();
        drawing
    }

    /// For a picture that stands alone, and so must state the rules that have no mark.
    pub(crate) fn captioned(&self) -> Drawing {
        caption::add(self.drawing(), &self.grid, self.language)
    }

    /// Words cite a jigsaw's regions by number, as they do rows and columns.
    fn numbers_regions(&self) -> bool {
        self.has_axes && self.grid.is_jigsaw()
    }

    pub(super) fn plan(&self) -> Plan {
        Plan::of(&self.grid, self.numbers_regions())
    }

    /// All but the filled digits and the plain candidates, and the candidates' places that it uses.
    pub(super) fn without_digits(&self, plan: &Plan) -> (Drawing, Candidates) {
        let Self { grid, highlights, filled, .. } = self;
        let mut under = Layer::default();
        rules::shade(&mut under, grid);
        let written = filled.cells() | highlights::large_digits(highlights).cells();
        rules::diagonals(&mut under, grid, written);
        highlights::cells(&mut under, highlights);
        let crossed = rays::draw(&mut under, grid, filled, highlights);

        let marks = grid.marks();
        let outside = clues::margin(&marks, plan.size);
        let mut board = self.lines(plan, outside);
        marks.iter().for_each(|mark| clues::draw(&mut under, &mut board, mark, plan.size, written));

        let mut over = Layer::default();
        let taken =
            Highlighter { grid, plan, highlights, notes: self.notes, filled: filled.cells() }.draw(&mut over);

        // A cross among candidates would seem to strike one of them out.
        let taken = taken | Candidates::product(grid.all_digits(), crossed);

        [&mut under, &mut board, &mut over].into_iter().for_each(Layer::stack);
        let margin = outside + if self.has_axes { AXES } else { EDGE };
        (
            Drawing {
                origin: (-margin, -margin),
                side: margin + plan.side() + outside + EDGE,
                under,
                board,
                over,
            },
            taken,
        )
    }

    /// The numbers of rows and columns stand beyond any clues that are so far `outside` the grid.
    fn lines(&self, plan: &Plan, outside: f32) -> Layer {
        let mut layer = Layer::default();
        layer.shape(Style::Thin, plan.cell_lines());
        layer.shape(Style::Thick, plan.region_lines());
        rules::extra_outlines(&mut layer, &self.grid);
        if self.numbers_regions() {
            rules::region_numbers(&mut layer, &self.grid);
        }
        for index in (0..plan.size).filter(|_| self.has_axes) {
            let (along, _) = centre((0, index));
            layer.text(Style::Axis, (index + 1).to_string(), (along, -12.0 - outside));
            layer.text(Style::Axis, (index + 1).to_string(), (-12.0 - outside, along));
        }
        layer
    }
}
