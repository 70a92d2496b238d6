//! The checker's own count of solutions: singles, cage combinations and guessing, within a limit.

use super::plain::Plain;
use super::shape::Shape;
use crate::sudoku::{Cell, Digit};

/// How many cells and combinations one count may look at.
const WORK_LIMIT: usize = 400_000_000;

/// The search reached its limit before it knew.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct TooLong;

/// A bit for each digit that a cell may hold.
type DigitBits = u16;

/// The number of ways to fill the board, counted as far as `most`.
pub(super) fn count_solutions(board: &Plain, most: usize) -> Result<usize, TooLong> {
    count_within(board, most, WORK_LIMIT)
}

fn count_within(board: &Plain, most: usize, work_left: usize) -> Result<usize, TooLong> {
    let options_of = |cell: Cell| {
        let digits = board.value(cell).map_or_else(|| board.digits(cell), |digit| vec![digit]);
        digits.iter().map(|digit| 1 << digit.index()).sum()
    };
    let grid = Pencilled {
        options: board.all_cells().map(options_of).collect(),
        values: vec![None; board.size * board.size],
    };
    Counter::new(&board.shape, work_left).count(grid, most)
}

/// Cells go by their place in reading order.
#[derive(Clone)]
struct Pencilled {
    options: Vec<DigitBits>,
    /// The digits that have been removed from their cells' peers.
    values: Vec<Option<Digit>>,
}

struct Sum {
    cells: Vec<usize>,
    /// The sets of different digits that make the total.
    combinations: Vec<DigitBits>,
}

struct Counter<'a> {
    shape: &'a Shape,
    peers: Vec<Vec<usize>>,
    houses: Vec<Vec<usize>>,
    sums: Vec<Sum>,
    all_digits: DigitBits,
    /// What one look over the whole grid costs.
    pass_cost: usize,
    work_left: usize,
}

fn each_digit(options: DigitBits) -> impl Iterator<Item = u16> {
    (0..16).filter(move |index| options >> index & 1 == 1)
}

impl<'a> Counter<'a> {
    fn new(shape: &'a Shape, work_left: usize) -> Self {
        let place = |cell: Cell| shape.place_of(cell);
        let peers_of = |cell| shape.all_cells().filter(|&other| shape.sees(cell, other)).map(place).collect();
        let all_digits = DigitBits::MAX >> (16 - shape.size);
        let mut sums = Vec::new();
        for (cells, total) in &shape.cages {
            let Some(total) = *total else { continue };
            let combinations = (0..=all_digits)
                .filter(|digits| digits.count_ones() as usize == cells.len())
                .filter(|&digits| each_digit(digits).map(|index| index + 1).sum::<u16>() == total);
            sums.push(Sum {
                cells: cells.iter().copied().map(place).collect(),
                combinations: combinations.collect(),
            });
        }
        let houses: Vec<Vec<usize>> =
            shape.all_houses().map(|house| shape.cells_of(house).map(place).collect()).collect();
        let sums_cost: usize = sums.iter().map(|sum| sum.cells.len() * sum.combinations.len()).sum();
        Self {
            shape,
            peers: shape.all_cells().map(peers_of).collect(),
            pass_cost: 4 * houses.len() * shape.size + sums_cost + shape.cost_of_rules(),
            houses,
            sums,
            all_digits,
            work_left,
        }
    }

    fn count(&mut self, mut grid: Pencilled, most: usize) -> Result<usize, TooLong> {
        loop {
            self.work_left = self.work_left.checked_sub(self.pass_cost).ok_or(TooLong)?;
            let before = grid.options.clone();
            if self.narrow(&mut grid).is_none() {
                return Ok(0);
            }
            if grid.options == before {
                break;
            }
        }
        if self.shape.broken_rule(&grid.values).is_some() {
            return Ok(0);
        }
        let Some(guesses) = self.fewest_guesses(&grid) else { return Ok(1) };
        let mut count = 0;
        for (cell, digit) in guesses {
            let mut next = grid.clone();
            next.options[cell] = 1 << digit;
            count += self.count(next, most - count)?;
            if count == most {
                break;
            }
        }
        Ok(count)
    }

    /// One pass over every cell, house and sum. It gives nothing if one of them cannot be met.
    fn narrow(&self, grid: &mut Pencilled) -> Option<()> {
        for (cell, peers) in self.peers.iter().enumerate() {
            let options = grid.options[cell];
            if options == 0 {
                return None;
            }
            if options.is_power_of_two() && grid.values[cell].is_none() {
                grid.values[cell] = Some(Digit::from_index(options.trailing_zeros() as usize));
                for &peer in peers {
                    grid.options[peer] &= !options;
                }
            }
        }
        for house in &self.houses {
            self.narrow_house(house, &mut grid.options)?;
        }
        for sum in &self.sums {
            sum.narrow(&mut grid.options);
        }
        Some(())
    }

    fn narrow_house(&self, house: &[usize], options: &mut [DigitBits]) -> Option<()> {
        let mut seen = 0;
        let mut seen_twice = 0;
        for &cell in house {
            seen_twice |= seen & options[cell];
            seen |= options[cell];
        }
        for &cell in house {
            let only_here = options[cell] & !seen_twice;
            match only_here.count_ones() {
                0 => {}
                1 => options[cell] = only_here,
                _ => return None,
            }
        }
        (seen == self.all_digits).then_some(())
    }

    /// Cells with digits, of which exactly one is true. A full grid has none.
    fn fewest_guesses(&self, grid: &Pencilled) -> Option<Vec<(usize, u16)>> {
        let open = (0..grid.options.len()).filter(|&cell| grid.values[cell].is_none());
        let cell = open.min_by_key(|&cell| grid.options[cell].count_ones())?;
        let mut fewest = Vec::from_iter(each_digit(grid.options[cell]).map(|digit| (cell, digit)));
        for house in &self.houses {
            if fewest.len() == 2 {
                break;
            }
            for digit in each_digit(self.all_digits) {
                let places = house.iter().filter(|&&cell| grid.options[cell] >> digit & 1 == 1);
                if (2..fewest.len()).contains(&places.clone().count()) {
                    fewest = places.map(|&cell| (cell, digit)).collect();
                }
            }
        }
        Some(fewest)
    }
}

impl Sum {
    /// Keeps the digits of those combinations that every cell has a share of, and that the cells cover.
    fn narrow(&self, options: &mut [DigitBits]) {
        let offered = self.cells.iter().fold(0, |all, &cell| all | options[cell]);
        let mut usable = 0;
        for &digits in &self.combinations {
            if digits & !offered == 0 && self.cells.iter().all(|&cell| options[cell] & digits != 0) {
                usable |= digits;
            }
        }
        for &cell in &self.cells {
            options[cell] &= usable;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::verify::starting_board;

    #[test]
    fn counts_are_exact_or_admit_their_limit() {
        for (rules, count) in [
            ("4x4", 288),
            ("4x4+diagonal", 48),
            ("4x4+anti-king", 0),
            ("4x4+thermometer-r1c1r1c2", 144),
            ("4x4+cage-3-r1c1r1c2", 48),
        ] {
            let board =
                starting_board(&format!("rules={rules}:{}", ".".repeat(16)).parse().unwrap()).unwrap();
            assert_eq!(count_solutions(&board, 1000), Ok(count), "{rules}");
            assert_eq!(count_within(&board, 1000, 300), Err(TooLong), "{rules}");
        }
    }
}
