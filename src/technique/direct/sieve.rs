//! Tests the whole board for a direct intersection, without a branch.
//!
//! A *triad* is the three cells where a line crosses a box. For one digit, the 27 triads of the rows,
//! or of the columns, are the bits of a word, numbered in base 3: one figure counts along the line,
//! another across the box.

use crate::sudoku::Board;

/// Whether some direct pointing applies or, if not `from_box`, some direct box-line reduction.
#[inline]
pub(super) fn has_direct_intersection(board: &Board, from_box: bool) -> bool {
    const ROW_STARTS: u32 = 0o111_111_111;
    // Digits go innermost, so that the compiler makes them vector lanes.
    let mut rows = Triads::default();
    let mut columns = Triads::default();
    for band in 0..3 {
        let mut cells = [0; LANES];
        for (cells, places) in cells.iter_mut().zip(board.candidates().0) {
            *cells = (places.0 >> (27 * band)) as u32;
        }
        rows.add(&cells, 1, ROW_STARTS, band);
        columns.add(&cells, 9, 0o777, 9 * band);
    }
    let hits = if from_box {
        rows.exposing::<9, 3>() | columns.exposing::<1, 9>()
    } else {
        rows.exposing::<3, 9>() | columns.exposing::<9, 1>()
    };
    hits != 0
}

/// Nine digits, padded to whole vectors.
const LANES: usize = 12;

/// For each digit, the triads with at least one place, and with at least two.
#[derive(Default)]
struct Triads {
    some: [u32; LANES],
    several: [u32; LANES],
}

impl Triads {
    /// Adds a band's triads, which begin at `starts` and have their cells `stride` bits apart.
    #[inline(always)]
    fn add(&mut self, cells: &[u32; LANES], stride: u32, starts: u32, offset: u32) {
        for (lane, &a) in cells.iter().enumerate() {
            let b = a >> stride;
            let c = a >> (2 * stride);
            self.some[lane] |= ((a | b | c) & starts) << offset;
            self.several[lane] |= ((a & b | (a | b) & c) & starts) << offset;
        }
    }

    /// Not zero if a triad has all its base's places, and so leaves one to a house beside the base.
    /// The triads of a base are `BASE` bits apart, and those of a cover `COVER` bits.
    #[inline(always)]
    fn exposing<const BASE: u32, const COVER: u32>(&self) -> u32 {
        let mut hits = 0;
        for (&some, &several) in self.some.iter().zip(&self.several) {
            let (next, last) = others::<BASE>(some);
            let (next_several, last_several) = others::<BASE>(several);
            // Triads with several places, where the rest of their base has none.
            let confined = several & !(next | last);
            // Further along the cover, a triad whose loss leaves its own house exactly one place.
            let (a, b) = others::<COVER>(some & (next ^ last) & !(next_several | last_several));
            hits |= confined & (a | b);
        }
        hits
    }
}

/// For each triad, the bits of the two others that differ from it in the figure worth `STRIDE`.
#[inline(always)]
fn others<const STRIDE: u32>(triads: u32) -> (u32, u32) {
    // The triads whose figure is 0: a run of `STRIDE` bits at the foot of every block of three runs.
    // The quotient has a 1 at the foot of each block, and the product widens that to a run. For
    // strides 1, 3 and 9 this is, in octal, 111111111, 007007007 and 000000777.
    let firsts = const { ((1 << 27) - 1) / ((1 << (3 * STRIDE)) - 1) * ((1 << STRIDE) - 1) };
    // Rotates each block by one run: figures 1 and 2 move down, and figure 0 wraps round to the top.
    let turned = |bits: u32| (bits & !firsts) >> STRIDE | (bits & firsts) << (2 * STRIDE);
    (turned(triads), turned(turned(triads)))
}
