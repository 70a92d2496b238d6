//! What a step's diagram shows, whatever draws it. The effect is drawn from the step itself.

use crate::sort::Sort;
use crate::step::chain::Node;
use crate::step::pattern::Pattern;
use crate::sudoku::{Area, Board, Candidate, Candidates, CellBits, CellSet, Geometry, House, Truth};

#[derive(Clone, Debug, Default)]
pub(crate) struct Picture<S: CellBits = CellSet> {
    /// The houses in question, outlined.
    pub houses: Vec<House>,
    /// Houses that the pattern is confined to, outlined with dashes.
    pub covers: Vec<House>,
    /// The cells that make the argument, filled ones included.
    pub cells: S,
    /// The candidates that make the argument; in a chain, those taken to be true.
    pub marked: Candidates<S>,
    /// Candidates in a contrasting role: fins, extras, the other colour, those taken to be false.
    pub contrasted: Candidates<S>,
    /// Candidates that a branch begins by assuming.
    pub assumed: Candidates<S>,
    pub arrows: Vec<Arrow>,
    /// Sets that the words call by a letter.
    pub labels: Vec<(char, S)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    /// Solid if strong, dashed if weak.
    pub strong: bool,
}

impl Arrow {
    /// An arrow between the nearest members of two nodes.
    pub fn between(from: Node, to: Node, strong: bool) -> Option<Self> {
        let pairs = from.cells.flat_map(|a| to.cells.map(move |b| (a, b)));
        let (a, b) =
            pairs.min_by_key(|(a, b)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()))?;
        Some(Self { from: Candidate::new(a, from.digit), to: Candidate::new(b, to.digit), strong })
    }

    /// Arrows along the nodes, strong and weak by turns.
    pub fn alternating(nodes: &[Candidate]) -> Vec<Self> {
        let arrow =
            |(i, pair): (usize, &[Candidate])| Self { from: pair[0], to: pair[1], strong: i % 2 == 0 };
        nodes.windows(2).enumerate().map(arrow).collect()
    }
}

impl<S: CellBits> Picture<S> {
    /// Gives these candidates the contrasting role, and no longer the marked one.
    pub fn contrast(&mut self, candidates: Candidates<S>) {
        self.marked = self.marked - candidates;
        self.contrasted = candidates;
    }

    pub fn widened(self) -> Picture<Area> {
        Picture {
            houses: self.houses,
            covers: self.covers,
            cells: self.cells.widened(),
            marked: self.marked.cast(),
            contrasted: self.contrasted.cast(),
            assumed: self.assumed.cast(),
            arrows: self.arrows,
            labels: self.labels.into_iter().map(|(letter, cells)| (letter, cells.widened())).collect(),
        }
    }

    /// The truths' houses, cells and candidates, and the covers.
    pub fn of_pattern(board: &Board<impl Geometry<Cells = S>>, pattern: &Pattern) -> Self {
        let mut picture = Self::of_truths(board, &pattern.truths);
        picture.covers.clone_from(&pattern.covers);
        picture
    }

    pub fn of_truths(board: &Board<impl Geometry<Cells = S>>, truths: &[Truth]) -> Self {
        let marked = truths.iter().fold(Candidates::EMPTY, |all, &truth| all | board.options(truth));
        let mut houses: Vec<House> = truths.iter().filter_map(|truth| Some(truth.house_digit()?.0)).collect();
        houses.order();
        houses.dedup();
        Self { houses, cells: marked.cells(), marked, ..Self::default() }
    }
}
