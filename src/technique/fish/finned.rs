//! Finned fish of the classic grid: the bases' places outside the covers all lie in one box, which holds the targets too.
//!
//! Names are those for row bases. The fins' box lies in a band, which has one or two *inner* bases
//! and a line to spare for the targets. The *outer* bases have no fins, so they prune the search.

use super::{Fish, Lines};
use crate::sudoku::{Cell, CellSet, Classic, HouseKind};
use crate::technique::locked::bit_count;
use crate::technique::{Flow, GO_ON};

/// The lines of each band, or the crossing lines of each stack.
const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];

/// The two other lines of each line's band.
const MATES: [[usize; 2]; 9] = [[1, 2], [0, 2], [0, 1], [4, 5], [3, 5], [3, 4], [7, 8], [6, 8], [6, 7]];

/// By the number of covers to spare and the crossings that lack one: the stacks that may hold the
/// fins, since they have some of those crossings and leave few enough.
static FIN_STACKS: [[u16; 512]; 2] = {
    let mut table = [[0; 512]; 2];
    let mut entry = 0;
    while entry < 2 * 512 * 3 {
        let slack = entry % 2;
        let uncovered = entry / 6;
        let stack = THIRDS[entry / 2 % 3];
        if uncovered as u16 & stack != 0 && (uncovered as u16 & !stack).count_ones() as usize <= slack {
            table[slack][uncovered] |= stack;
        }
        entry += 1;
    }
    table
};

/// Some lines, with the crossing lines in which they have places.
#[derive(Clone, Copy, Default)]
struct Span {
    lines: u16,
    crossings: u16,
}

/// Each set bit of a mask, as a mask.
fn bits(mut mask: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        (bit != 0).then_some(bit)
    })
}

impl Lines<'_, Classic> {
    pub fn finned_in_bands(&self, size: usize, visit: &mut dyn FnMut(Fish<Classic>) -> Flow) -> Flow {
        let narrow = (0..9)
            .fold(0, |narrow, i| narrow | u16::from((2..=size).contains(&bit_count(self.masks[i]))) << i);
        self.extend(size, Span::default(), narrow, visit)
    }

    /// Tries each set of outer bases that adds some of the `usable` lines to `outer`.
    fn extend(
        &self,
        size: usize,
        outer: Span,
        usable: u16,
        visit: &mut dyn FnMut(Fish<Classic>) -> Flow,
    ) -> Flow {
        let fits = |i: usize| bit_count(outer.crossings | self.masks[i]) <= size;
        let usable = usable & (0..9).fold(0, |fitting, i| fitting | u16::from(fits(i)) << i);
        for line in bits(usable) {
            let crossings = outer.crossings | self.masks[line.trailing_zeros() as usize];
            let outer = Span { lines: outer.lines | line, crossings };
            let count = bit_count(outer.lines);
            // Lines with no crossing to spare are a smaller fish, which does the work without fins.
            if count + 2 >= size && bit_count(crossings) > count {
                self.complete(size, outer, visit)?;
            }
            if count + 1 < size && usable & (line - 1) != 0 {
                self.extend(size, outer, usable & (line - 1), visit)?;
            }
        }
        GO_ON
    }

    /// Adds the one or two bases that are missing from each band that has no outer base.
    fn complete(&self, size: usize, outer: Span, visit: &mut dyn FnMut(Fish<Classic>) -> Flow) -> Flow {
        let lacks_one = bit_count(outer.lines) + 1 == size;
        let slack = size - bit_count(outer.crossings);
        // A target needs a cover: one that the outer bases have, unless there is one to spare.
        let reach = if slack == 0 { outer.crossings } else { 0o777 };
        let inner = |line: usize| {
            let own = self.masks[line];
            let mates = self.masks[MATES[line][0]] | self.masks[MATES[line][1]];
            if lacks_one { (own, mates) } else { (mates, own) }
        };
        let targets = |line: usize| {
            let (crossings, spare) = inner(line);
            FIN_STACKS[slack][usize::from(crossings & !outer.crossings & 0o777)] & spare & reach
        };
        let hopeful = (0..9).fold(0, |hopeful, line| hopeful | u16::from(targets(line) != 0) << line);
        let taken = THIRDS.iter().fold(0, |all, band| all | if band & outer.lines == 0 { 0 } else { *band });
        for bit in bits(hopeful & !taken) {
            let line = bit.trailing_zeros() as usize;
            let lines = if lacks_one { bit } else { THIRDS[line / 3] ^ bit };
            let inner = Span { lines, crossings: inner(line).0 };
            for stack in THIRDS.into_iter().filter(|stack| stack & targets(line) != 0) {
                self.cover(size, outer, inner, stack, visit)?;
            }
        }
        GO_ON
    }

    /// Visits the fish on these bases whose fins lie in the stack.
    fn cover(
        &self,
        size: usize,
        outer: Span,
        inner: Span,
        stack: u16,
        visit: &mut dyn FnMut(Fish<Classic>) -> Flow,
    ) -> Flow {
        // A base that lies wholly in the box is a box-line reduction.
        if bits(inner.lines)
            .map(|line| self.union(line))
            .any(|mask| mask & !stack == 0 || bit_count(mask) < 2)
        {
            return GO_ON;
        }
        let body = outer.crossings | inner.crossings & !stack;
        // A body that is one cover short takes each open crossing of the stack in turn.
        let extras = bits(stack & self.union(0x1ff) & !body).map(|extra| body | extra);
        for covers in extras.chain([body]) {
            if bit_count(covers) != size || inner.crossings & !covers == 0 {
                continue;
            }
            let mut fish = self.fish(outer.lines | inner.lines, covers);
            fish.targets &= self.box_at(inner.lines, stack);
            if !fish.targets.is_empty() {
                visit(fish)?;
            }
        }
        GO_ON
    }

    /// The box in which the first of the lines meets the stack.
    fn box_at(&self, lines: u16, stack: u16) -> CellSet {
        let [line, crossing] = [lines, stack].map(|mask| mask.trailing_zeros() as usize);
        let cell =
            if self.kinds[0] == HouseKind::Row { Cell::at(line, crossing) } else { Cell::at(crossing, line) };
        cell.house(HouseKind::Box).cells()
    }
}
