//! How a user of the library reads the sets in evidence, whose bit sets are private.

use super::aligned::Aligned;
use super::chain::{Node, StrongLink, Within};
use super::sets::{Sets, Wing};
use super::uniqueness::{Escape, Uniqueness};
use super::variant::{Leftovers, Total, Window};
use crate::sudoku::{Candidate, Cell, Digit, House};

impl Aligned {
    /// The two or three cells whose combinations of digits are tried.
    pub fn base(&self) -> Vec<Cell> {
        self.base.collect()
    }

    /// The cells that those combinations must not empty.
    pub fn excluders(&self) -> Vec<Cell> {
        self.excluders.collect()
    }
}

impl Node {
    /// The cells, of which one has the digit if the node is true.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells.in_reading_order()
    }
}

impl StrongLink {
    /// For a link within a house: the house, whose places for the digit all lie in the two nodes.
    pub fn house(&self) -> Option<House> {
        match self.within {
            Within::House { house } => Some(house),
            Within::Cells { .. } | Within::Bent { .. } => None,
        }
    }

    /// For any other link: its almost locked set, which may be one cell with two candidates.
    pub fn set(&self) -> Option<Vec<Cell>> {
        match self.within {
            Within::House { .. } => None,
            Within::Cells { cells: set } | Within::Bent { set, .. } => Some(set.in_reading_order()),
        }
    }

    /// The cell outside the set that would be left one candidate if the set were locked.
    pub fn tip(&self) -> Option<Cell> {
        match self.within {
            Within::Bent { tip, .. } => Some(tip),
            Within::House { .. } | Within::Cells { .. } => None,
        }
    }
}

impl Sets {
    /// The cells that the wings compete with.
    pub fn hub(&self) -> Vec<Cell> {
        self.hub.in_reading_order()
    }
}

impl Wing {
    /// Its cells.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells.in_reading_order()
    }

    /// Digits that it shares with the hub, and that only one of the two can hold.
    pub fn links(&self) -> Vec<Digit> {
        self.links.collect()
    }
}

impl Uniqueness {
    /// The two digits in each cell that would allow a second solution.
    pub fn deadly(&self) -> Vec<Candidate> {
        self.deadly.iter().collect()
    }
}

impl Escape {
    /// The only cells of the pattern that may have candidates outside it.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells.collect()
    }

    /// The digits that its kind speaks of.
    pub fn digits(&self) -> Vec<Digit> {
        self.digits.collect()
    }

    /// The houses that its kind speaks of.
    pub fn houses(&self) -> Vec<House> {
        self.houses.collect()
    }

    /// The other cells of a naked or hidden set.
    pub fn partners(&self) -> Vec<Cell> {
        self.partners.collect()
    }
}

impl Total {
    /// The cells that add up to the total.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells.in_reading_order()
    }
}

impl Leftovers {
    /// The cells of the lines that lie outside the regions.
    pub fn innies(&self) -> Vec<Cell> {
        self.innies.in_reading_order()
    }

    /// The cells of the regions that lie outside the lines.
    pub fn outies(&self) -> Vec<Cell> {
        self.outies.in_reading_order()
    }
}

impl Window {
    /// Its nine cells.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells.in_reading_order()
    }
}
