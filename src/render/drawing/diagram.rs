//! What a picture of a grid shows, and the drawing of it.

use super::arrows::{self, Terrain};
use super::plan::{Place, Plan, centre, place};
use super::{CELL, Colours, Drawing, Layer, Point, Style, rules};
use crate::catalogue::Language;
use crate::explain::{Explanation, Picture, Speaker, WriteUp, facts};
use crate::grid::BitSet;
use crate::render::length::Length;
use crate::route::Walkthrough;
use crate::step::Effect;
use crate::sudoku::{Area, Board, Candidate, Candidates, Cell, Failure, Geometry, House, Layout, Puzzle};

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
    grid: Layout,
    filled: Candidates,
    givens: Area,
    /// The candidates to write in.
    notes: Candidates,
    picture: Picture<Area>,
    /// The step's number and effect.
    step: Option<(usize, Effect<Area>)>,
    has_axes: bool,
    language: Language,
    pub(crate) colours: Colours,
    pub(crate) size: Option<Length>,
}

impl Diagram {
    /// The digits of a puzzle or position, with its candidates if some have been deleted.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let position = puzzle.position();
        let marked = position.board().ok().filter(|board| !board.deleted().is_empty());
        let notes = marked.map_or(Candidates::EMPTY, |board| *board.candidates());
        Self::new(&position.layout, position.filled, position.filled.cells() - position.placed, notes)
    }

    /// The digits and every candidate.
    pub fn of_candidates(puzzle: &Puzzle) -> Result<Self, Failure> {
        Ok(Self::of_board(&puzzle.position().board()?, true).with_axes(false))
    }

    /// The one solution, with the givens in bold.
    pub fn of_solution(puzzle: &Puzzle) -> Result<Self, Failure> {
        Ok(Self {
            filled: *puzzle.solution()?.candidates(),
            notes: Candidates::EMPTY,
            ..Self::of_puzzle(puzzle)
        })
    }

    /// The step of this number, counted from 1, with its highlights.
    pub fn of_step(walkthrough: &Walkthrough, number: usize) -> Option<Self> {
        let steps = walkthrough.steps.get(..number)?;
        let write_up = WriteUp::of_steps(&walkthrough.start, steps, Language::default(), Default::default());
        write_up.told.last().map(Self::of_told)
    }

    /// Whether rows and columns are numbered, as by default they are for a step.
    pub fn with_axes(self, has_axes: bool) -> Self {
        Self { has_axes, ..self }
    }

    /// The language of the description for readers who cannot see it.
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
            picture: Picture::default(),
            step: None,
            has_axes: false,
            language: Language::default(),
            colours: Default::default(),
            size: None,
        }
    }

    pub(crate) fn of_board(board: &Board<Layout>, with_candidates: bool) -> Self {
        let notes = if with_candidates { *board.candidates() } else { Candidates::EMPTY };
        Self::new(board, *board.filled(), board.givens(), notes).with_axes(true)
    }

    /// A single shows candidates only if it rests on an elimination, and then only where it looks.
    pub(crate) fn of_told(Explanation { board, picture, step, number, .. }: &Explanation) -> Self {
        let looked_at = picture.houses.iter().fold(picture.cells, |all, house| all | board.cells(*house));
        let cells = match step.placement().filter(|_| step.technique.is_single()) {
            Some(_) if step.needs(board).is_empty() => Area::EMPTY,
            Some(placed) => looked_at.with(placed.cell),
            None => board.all_cells(),
        };
        let notes = *board.candidates() & Candidates::product(board.digits_of(cells), cells);
        Self { notes, step: Some((*number, step.effect)), ..Self::of_case(board, picture) }
    }

    /// Highlights on a board, with no conclusion.
    pub(crate) fn of_case(board: &Board<Layout>, picture: &Picture<Area>) -> Self {
        Self { picture: picture.clone(), ..Self::of_board(board, true) }
    }

    /// The board after a run of singles, with the run's digits picked out.
    pub(crate) fn of_run(run: &[Explanation]) -> Self {
        let mut after = run[0].board.clone();
        run.iter().for_each(|told| told.step.effect.apply(&mut after));
        let picture = Picture { cells: run[0].board.empty() - after.empty(), ..Picture::default() };
        Self { picture, ..Self::of_board(&after, false) }
    }

    /// For readers who cannot see it.
    pub(crate) fn label(&self) -> String {
        let speaker = Speaker::new(self.language).on(&self.grid);
        if let Some((number, effect)) = &self.step {
            return speaker.say("page.diagram-label", facts! { number, effect = speaker.effect(effect) });
        }
        let digits =
            Vec::from_iter(Cell::of_grid(self.grid.size()).map(|cell| self.filled.digits_in(cell).next()));
        speaker.say("page.grid-label", facts! { rows = Vec::from_iter(digits.chunks(self.grid.size())) })
    }

    pub(crate) fn drawing(&self) -> Drawing {
        let plan = Plan::of(&self.grid);
        let margin = if self.has_axes { AXES } else { EDGE };
        let mut layers = [self.cells(), self.board(&plan), self.marks(&plan)];
        layers.iter_mut().for_each(Layer::stack);
        let [under, board, over] = layers;
        Drawing { origin: -margin, side: margin + plan.side() + EDGE, under, board, over }
    }

    fn effect(&self) -> (Option<Candidate>, Candidates) {
        self.step.as_ref().map(|(_, effect)| (effect.placement(), effect.removals())).unwrap_or_default()
    }

    fn cells(&self) -> Layer {
        let (mut layer, (placed, removals)) = (Layer::default(), self.effect());
        let changed = removals.cells() | Area::from_iter(placed.map(|placed| placed.cell));
        rules::shade(&mut layer, &self.grid);
        changed.for_each(|cell| layer.changed_cell(middle(cell)));
        for cell in self.picture.cells {
            layer.cell(if changed.has(cell) { Style::Frame } else { Style::Argument }, middle(cell));
        }
        layer
    }

    fn board(&self, plan: &Plan) -> Layer {
        let mut layer = Layer::default();
        layer.shape(Style::Thin, plan.cell_lines());
        layer.shape(Style::Thick, plan.region_lines());
        rules::draw(&mut layer, &self.grid);
        for index in (0..plan.size).filter(|_| self.has_axes) {
            let (along, _) = centre((0, index));
            layer.number(Style::Axis, index + 1, (along, -12.0));
            layer.number(Style::Axis, index + 1, (-12.0, along));
        }
        for Candidate { cell, digit } in self.filled.iter() {
            let style = if self.givens.has(cell) { Style::Given } else { Style::Filled };
            layer.symbol(style, digit.symbol(), middle(cell));
        }
        layer
    }

    /// Outlines, arrows, and the candidates, each in the shape of its role.
    fn marks(&self, plan: &Plan) -> Layer {
        let (mut layer, picture, (placed, removals)) = (Layer::default(), &self.picture, self.effect());
        let spot = |Candidate { cell, digit }| plan.note(place(cell), digit.index());
        let outline =
            |house: &House| plan.outline(&Vec::<Place>::from_iter(self.grid.cells(*house).map(place)));
        picture.covers.iter().for_each(|house| layer.shape(Style::Cover, outline(house)));
        picture.houses.iter().for_each(|house| layer.shape(Style::House, outline(house)));
        if !picture.arrows.is_empty() {
            let mut terrain =
                Terrain::new(plan.side(), self.notes.iter().map(spot), self.filled.cells().map(middle));
            for arrow in &picture.arrows {
                arrows::arrow(&mut layer, terrain.route(spot(arrow.from), spot(arrow.to)), arrow.strong);
            }
        }
        let is_crowded = self.grid.size() > 9 || !self.grid.cages().is_empty();
        // A placed digit is written large, unless arrows lead to its cell's candidates.
        let large = placed.filter(|_| picture.arrows.is_empty());
        large.inspect(|large| layer.symbol(Style::Placed, large.digit.symbol(), middle(large.cell)));
        for note in self.notes.iter().filter(|note| large.is_none_or(|large| large.cell != note.cell)) {
            let (digit, at) = (note.digit.symbol(), spot(note));
            match () {
                () if picture.assumed.has(note) => layer.assumed(at),
                () if picture.marked.has(note) => layer.marked(at),
                () if picture.contrasted.has(note) => layer.contrasted(at),
                () => {}
            }
            match () {
                () if removals.has(note) => layer.removed(digit, at),
                () if placed == Some(note) => layer.ringed(digit, at),
                () => layer.symbol(if is_crowded { Style::SmallNote } else { Style::Note }, digit, at),
            }
        }
        // A set's letter takes the place of the last candidate that its cell lacks.
        let mut taken = self.notes;
        for (cell, letter) in
            picture.labels.iter().flat_map(|&(letter, cells)| cells.map(move |cell| (cell, letter)))
        {
            let free =
                self.grid.each_digit().map(|digit| Candidate { cell, digit }).rfind(|&slot| !taken.has(slot));
            free.inspect(|&slot| taken.insert(slot));
            let (x, y) = middle(cell);
            layer.letter(letter, free.map_or((x + CELL / 2.0, y + CELL / 2.0), spot));
        }
        layer
    }
}

fn middle(cell: Cell) -> Point {
    centre(place(cell))
}
