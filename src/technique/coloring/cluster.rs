//! Cells that are linked into a network in which neighbours take opposite values.

use crate::grid::BitSet;
use crate::search::shortest_path;
use crate::sudoku::{Cell, CellBits, Geometry};
use crate::technique::{Flow, GO_ON};

/// One connected network. Each link joins a cell of one colour to a cell of the other.
pub(super) struct Cluster<'a, G: Geometry, F> {
    grid: &'a G,
    neighbours: &'a F,
    pub colors: [G::Cells; 2],
    /// The cells that see each colour.
    pub seen: [G::Cells; 2],
}

/// The clusters among the cells that have four cells or more; smaller ones have simpler names.
#[inline]
pub(super) fn clusters<'a, G: Geometry, F: Fn(Cell) -> G::Cells>(
    grid: &'a G,
    mut cells: G::Cells,
    neighbours: &'a F,
) -> impl Iterator<Item = Cluster<'a, G, F>> {
    let next = move || {
        let mut cluster =
            Cluster { grid, neighbours, colors: [G::Cells::EMPTY; 2], seen: [G::Cells::EMPTY; 2] };
        let mut front = G::Cells::of(cells.first()?);
        let mut color = 0;
        let mut size = 0;
        while !front.is_empty() {
            cells -= front;
            cluster.colors[color] |= front;
            for cell in std::mem::take(&mut front) {
                cluster.seen[color] |= grid.peers(cell);
                front |= neighbours(cell) & cells;
                size += 1;
            }
            color ^= 1;
        }
        Some((size >= 4).then_some(cluster))
    };
    std::iter::from_fn(next).flatten()
}

impl<G: Geometry, F: Fn(Cell) -> G::Cells> Cluster<'_, G, F> {
    /// Visits pairs of cells of opposite colours, three links or more apart, with the `victims` that
    /// see both. A pair that traps nothing new is passed over.
    #[inline]
    pub fn traps(&self, victims: G::Cells, mut visit: impl FnMut([Cell; 2], G::Cells) -> Flow) -> Flow {
        let trapped = (victims & self.seen[0] & self.seen[1]) - self.colors[0] - self.colors[1];
        if trapped.is_empty() {
            return GO_ON;
        }
        let mut untold = trapped;
        for start in self.colors[0] {
            for end in self.colors[1] - (self.neighbours)(start) {
                let targets = trapped & self.grid.peers(start) & self.grid.peers(end);
                if targets.meets(untold) {
                    untold -= targets;
                    visit([start, end], targets)?;
                }
            }
        }
        GO_ON
    }
}

/// A shortest path between two cells of one cluster, with both ends.
pub(super) fn path<S: CellBits>([start, end]: [Cell; 2], neighbours: impl Fn(Cell) -> S) -> Vec<Cell> {
    shortest_path([start], neighbours, |cell| cell == end, usize::MAX).expect("a cluster is connected")
}
