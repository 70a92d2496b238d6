//! The naked and hidden subsets of a case.

use std::ops::ControlFlow;

use crate::step::Technique;
use crate::step::argument::Reason;
use crate::step::pattern::Pattern;
use crate::sudoku::{Area, Cell, DigitSet, DigitsByCell, Geometry, House, Layout, MAX_SIZE};
use crate::technique::GO_ON;
use crate::technique::locked::{Masks, locked_sets};

const NAKED: [Technique; 3] = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: [Technique; 3] = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];

/// Some cells of a house, which hold as many digits between them.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    house: House,
    cells: Area,
    digits: DigitSet,
    is_naked: bool,
}

impl Subset {
    /// The smallest that removes something, in a house that has no single left.
    pub fn find(layout: &Layout, house: House, marks: &DigitsByCell) -> Option<Self> {
        let members = layout.members(house);
        let mut by_cell = [0; MAX_SIZE];
        for (mask, cell) in
            by_cell.iter_mut().zip(members).filter(|(_, cell)| marks[cell.index()].has_several())
        {
            *mask = marks[cell.index()].0;
        }
        let by_digit = by_cell.transposed();
        let open = by_cell.iter().filter(|&&mask| mask != 0).count();
        let mut found = None;
        for size in (2..=open / 2).take(NAKED.len()) {
            for (masks, is_naked) in [(&by_cell, true), (&by_digit, false)] {
                let flow = locked_sets(masks, size, &mut |chosen, union| {
                    if (0..MAX_SIZE).all(|at| chosen >> at & 1 == 1 || masks[at] & union == 0) {
                        return GO_ON;
                    }
                    let [places, digits] =
                        if is_naked { [chosen, union] } else { [union, chosen] }.map(DigitSet);
                    let cells = places.map(|place| members[place.index()]).collect();
                    found = Some(Self { house, cells, digits, is_naked });
                    ControlFlow::Break(())
                });
                if flow.is_break() {
                    return found;
                }
            }
        }
        None
    }

    /// Those of the marks that it rules out.
    pub fn removals(self, layout: &Layout, marks: &DigitsByCell) -> Vec<(Cell, DigitSet)> {
        self.strays(layout, marks, !self.is_naked)
    }

    /// Those of the marks that have to be gone for it to hold.
    pub fn obstacles(self, layout: &Layout, marks: &DigitsByCell) -> Vec<(Cell, DigitSet)> {
        self.strays(layout, marks, self.is_naked)
    }

    /// The other digits inside its cells, or its own digits outside them.
    fn strays(self, layout: &Layout, marks: &DigitsByCell, inside: bool) -> Vec<(Cell, DigitSet)> {
        let cells = if inside { self.cells } else { layout.cells(self.house) - self.cells };
        let digits = if inside { layout.all_digits() - self.digits } else { self.digits };
        cells
            .map(|cell| (cell, marks[cell.index()] & digits))
            .filter(|(_, digits)| !digits.is_empty())
            .collect()
    }

    pub fn reason(self) -> Reason {
        let (names, pattern) = if self.is_naked {
            (NAKED, Pattern::of_cells(self.cells).covered_by([self.house]))
        } else {
            (HIDDEN, Pattern::of_houses(self.digits.map(|digit| (self.house, digit))))
        };
        Reason::Pattern { technique: names[self.digits.len() - 2], pattern: pattern.into() }
    }
}
