//! Finned fish of any grid: bases that would be a fish but for their places in one box or region.

use super::{Fish, Lines};
use crate::grid::BitSet;
use crate::sudoku::{Geometry, HouseKind, Layout};
use crate::technique::locked::Masks;
use crate::technique::{Flow, GO_ON, Scannable};

type Visit<'a> = dyn FnMut(Fish<Layout>) -> Flow + 'a;

impl Lines<'_, Layout> {
    pub fn finned_in_regions(&self, size: usize, visit: &mut Visit) -> Flow {
        for region in self.grid.houses_of_kind(HouseKind::Box).map(|region| self.grid.cells(region)) {
            // It takes a fin and a target.
            if !(self.places & region).has_several() {
                continue;
            }
            let rows = Layout::rows(self.places - region);
            let body = if self.kinds[0] == HouseKind::Row { rows } else { rows.transposed() };
            self.choose_bases(&body, size, (0, 0, 0), &mut |mut fish| {
                let places_in = |line| self.grid.cells(line) & self.places;
                let has_fin = fish
                    .bases
                    .flat_map(places_in)
                    .any(|cell| !fish.covers.has(self.grid.house(cell, self.kinds[1])));
                fish.targets &= region;
                if has_fin && !fish.targets.is_empty() { visit(fish) } else { GO_ON }
            })?;
        }
        GO_ON
    }

    /// Adds lines from `next` on to the bases, as long as their bodies keep to `size` covers.
    fn choose_bases(
        &self,
        body: &[u16; 16],
        size: usize,
        (next, bases, covers): (usize, u16, u16),
        visit: &mut Visit,
    ) -> Flow {
        let count = <[u16; 16]>::count;
        if count(bases) == size {
            return if count(covers) == size { visit(self.fish(bases, covers)) } else { GO_ON };
        }
        for (line, &mask) in body.iter().enumerate().skip(next) {
            if mask != 0 && count(self.masks[line]) > 1 && count(covers | mask) <= size {
                self.choose_bases(body, size, (line + 1, bases | 1 << line, covers | mask), visit)?;
            }
        }
        GO_ON
    }
}
