//! The orders of a grid's lines and digits among which its canonical form is chosen.
//!
//! Lines and digits get colours that depend only on how they meet one another, never on where they
//! stand. Sorting by colour then fixes the arrangement. Where two lines keep one colour, each in
//! turn is singled out and the colours are refined again. Colours only narrow the search, so a
//! collision between them costs time and never exactness.

use std::ops::ControlFlow;

/// The colours of the rows, the columns and the digits, with room for `N` of each.
type Colours<const N: usize> = [[u64; N]; 3];

/// Where each row, each column and each digit goes.
pub(super) type Arrangement<const N: usize> = [[u8; N]; 3];

/// A given, a placed digit or a deleted candidate: its row, column and digit, and which of the three it is.
pub(super) type GridEntry = ([usize; 3], u64);

const DIGITS: usize = 2;

/// The marks on a grid of at most `N` rows, whose boxes have so many rows and columns.
pub(super) struct Arrangements<const N: usize> {
    pub marks: Vec<GridEntry>,
    pub box_shape: [usize; 2],
}

fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xc2b2_ae3d_27d4_eb4f);
    (product >> 64) as u64 ^ product as u64
}

impl<const N: usize> Arrangements<N> {
    /// Visits arrangements that give the same set of grids for every shuffle of the marks.
    pub fn visit(&self, visit: &mut dyn FnMut(Arrangement<N>) -> ControlFlow<()>) {
        _ = self.explore([[0; N]; 3], visit);
    }

    /// How many rows make a band, or how many columns a stack. The classic grid's is a constant, for speed.
    fn band_width(&self, axis: usize) -> usize {
        if N == 9 { 3 } else { self.box_shape[axis] }
    }

    fn size(&self) -> usize {
        self.band_width(0) * self.band_width(1)
    }

    fn explore(
        &self,
        mut colours: Colours<N>,
        visit: &mut dyn FnMut(Arrangement<N>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let tie = loop {
            let before = self.distinct(&colours);
            colours = self.refined(&colours);
            let tie = self.tie(&colours);
            if tie.is_none() || self.distinct(&colours) <= before {
                break tie;
            }
        };
        let Some((axis, members)) = tie else { return visit(self.arrangement(&colours)) };
        for &member in &members {
            if !members.iter().any(|&earlier| earlier < member && self.are_twins(axis, earlier, member)) {
                let mut singled_out = colours;
                singled_out[axis][member] = mix(colours[axis][member], 2);
                self.explore(singled_out, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn band_colours(&self, colours: &Colours<N>, axis: usize) -> [u64; N] {
        let mut bands = [0_u64; N];
        for (line, &colour) in colours[axis][..self.size()].iter().enumerate() {
            let band = &mut bands[line / self.band_width(axis)];
            *band = band.wrapping_add(mix(colour, 1));
        }
        bands
    }

    fn refined(&self, colours: &Colours<N>) -> Colours<N> {
        let (height, width) = (self.band_width(0), self.band_width(1));
        let (bands, stacks) = (self.band_colours(colours, 0), self.band_colours(colours, 1));
        let mut next = [[0; N]; 3];
        for index in 0..self.size() {
            next[0][index] = mix(colours[0][index], bands[index / height]);
            next[1][index] = mix(colours[1][index], stacks[index / width]);
            next[DIGITS][index] = mix(colours[DIGITS][index], 0);
        }
        let own = |&([row, column, digit], kind): &GridEntry| {
            mix(mix(colours[0][row], colours[1][column]), colours[DIGITS][digit] ^ kind)
        };
        // What shares a mark's box, and its part of the box in each direction, tells lines apart soonest.
        let box_of = |row: usize, column: usize| row / height * height + column / width;
        let mut boxes = [0_u64; N];
        let mut across = [[0_u64; N]; N];
        let mut down = [[0_u64; N]; N];
        for mark @ &([row, column, _], _) in &self.marks {
            let square = box_of(row, column);
            for sum in [&mut boxes[square], &mut across[square][row], &mut down[square][column]] {
                *sum = sum.wrapping_add(own(mark));
            }
        }
        for mark @ &(place @ [row, column, _], _) in &self.marks {
            let square = box_of(row, column);
            let colour = mix(mix(own(mark), boxes[square]), mix(across[square][row], down[square][column]));
            (0..3).for_each(|axis| next[axis][place[axis]] = next[axis][place[axis]].wrapping_add(colour));
        }
        next
    }

    /// The axis and the members of the lowest colour that is shared.
    fn tie(&self, colours: &Colours<N>) -> Option<(usize, Vec<usize>)> {
        colours.iter().enumerate().find_map(|(axis, colours)| {
            let repeats = (0..self.size()).filter(|&i| colours[..i].contains(&colours[i]));
            let shared = repeats.map(|i| colours[i]).min()?;
            Some((axis, (0..self.size()).filter(|&i| colours[i] == shared).collect()))
        })
    }

    fn distinct(&self, colours: &Colours<N>) -> usize {
        let count =
            |colours: &[u64; N]| (0..self.size()).filter(|&i| !colours[..i].contains(&colours[i])).count();
        colours.iter().map(count).sum()
    }

    /// Whether swapping the two, or their whole bands, is seen at a glance to change nothing.
    fn are_twins(&self, axis: usize, a: usize, b: usize) -> bool {
        let content = |member: usize| {
            let marks = self.marks.iter().filter(move |(place, _)| place[axis] == member);
            marks.map(move |(place, kind)| (place[(axis + 1) % 3], place[(axis + 2) % 3], *kind))
        };
        let alike = |a: usize, b: usize| content(a).eq(content(b));
        let bands_are_alike = |width: usize| {
            let (a, b) = (a / width * width, b / width * width);
            a == b || (0..width).all(|line| alike(a + line, b + line))
        };
        alike(a, b) && (axis == DIGITS || bands_are_alike(self.band_width(axis)))
    }

    fn arrangement(&self, colours: &Colours<N>) -> Arrangement<N> {
        let rank = |colours: &[u64], i: usize| {
            (0..colours.len()).filter(|&j| (colours[j], j) < (colours[i], i)).count()
        };
        let size = self.size();
        let mut places = [[0; N]; 3];
        for axis in [0, 1] {
            let width = self.band_width(axis);
            let bands = self.band_colours(colours, axis);
            for (line, place) in places[axis][..size].iter_mut().enumerate() {
                let band = line / width;
                let within = rank(&colours[axis][band * width..][..width], line % width);
                *place = (width * rank(&bands[..size / width], band) + within) as u8;
            }
        }
        for (digit, place) in places[DIGITS][..size].iter_mut().enumerate() {
            *place = rank(&colours[DIGITS][..size], digit) as u8;
        }
        places
    }
}
