//! Franken and mutant fish of up to four houses, with any fins.
//!
//! A fish removes only places that no full placement of its digit uses, so those are found first.
//! Each is then supposed true, and bases are sought whose other places too few covers hold.

use super::{Finder, Flow, Found, GO_ON, Query, Report};
use crate::step::net::Net;
use crate::step::{Effect, Technique};
use crate::sudoku::{CandidateSet, Cell, CellSet, Digit, HouseKind, HouseSet, Truth};

const BOXES: HouseSet = HouseSet(0x1ff);
const ROWS: HouseSet = HouseSet(0x1ff << 9);
const COLUMNS: HouseSet = HouseSet(0x1ff << 18);

/// Each size, with the tenths that it adds.
const SIZES: [(usize, u16); 3] = [(2, 0), (3, 2), (4, 4)];

pub(super) struct ComplexFish {
    is_mutant: bool,
    /// One for each digit, since most steps leave most digits as they were.
    memos: [Memo; 9],
}

#[derive(Default)]
struct Memo {
    places: CellSet,
    /// The impossible places that no fish so far removes.
    targets: CellSet,
    /// The fish of each size that has been searched.
    by_size: Vec<Vec<Fish>>,
}

#[derive(Clone, Copy)]
struct Fish {
    bases: HouseSet,
    covers: HouseSet,
    fins: CellSet,
    removals: CellSet,
}

impl ComplexFish {
    pub fn new(technique: Technique) -> Self {
        Self { is_mutant: technique == Technique::MutantFish, memos: Default::default() }
    }
}

impl Finder for ComplexFish {
    fn find(&mut self, query: &Query, report: &mut Report) -> Flow {
        let technique = if self.is_mutant { Technique::MutantFish } else { Technique::FrankenFish };
        for (index, (size, bonus)) in
            SIZES.into_iter().take_while(|size| size.1 <= query.max_bonus).enumerate()
        {
            for (digit, memo) in Digit::all().zip(&mut self.memos) {
                let places = query.board.places(digit);
                if memo.places != places {
                    *memo = Memo { places, targets: impossible(places), by_size: Vec::new() };
                }
                if memo.targets.is_empty() && memo.by_size.len() <= index {
                    continue;
                }
                if memo.by_size.len() == index {
                    memo.search(size, self.is_mutant);
                }
                for fish in &memo.by_size[index] {
                    let effect = Effect::Remove(CandidateSet::of_digit(digit, fish.removals));
                    report(&Found { technique, bonus, effect }, &|| {
                        let truths = fish.bases.map(|house| Truth::House { house, digit }).collect();
                        Net { truths, ..Net::default() }
                            .linked_by(fish.covers.map(|house| (house, digit)))
                            .into()
                    })?;
                }
            }
        }
        GO_ON
    }
}

/// The places that no way of completing the digit uses.
fn impossible(places: CellSet) -> CellSet {
    fn complete(open: CellSet, rows: HouseSet) -> Option<CellSet> {
        let Some(row) = rows.first() else { return Some(CellSet::EMPTY) };
        (open & row.cells())
            .find_map(|cell| Some(complete(open - cell.peers(), rows.without(row))?.with(cell)))
    }
    let rows: HouseSet = ROWS.filter(|row| row.cells().meets(places)).collect();
    let mut untried = places;
    let mut impossible = CellSet::EMPTY;
    while let Some(cell) = untried.next() {
        match complete(places - cell.peers(), rows.without(cell.house(HouseKind::Row))) {
            Some(placement) => untried -= placement,
            None => impossible = impossible.with(cell),
        }
    }
    impossible
}

impl Memo {
    /// Finds for each target the fish of this size with the fewest fins.
    fn search(&mut self, size: usize, is_mutant: bool) {
        let places = self.places;
        let mut found = Vec::new();
        let mut untried = self.targets;
        let open: HouseSet = HouseSet::ALL.filter(|house| house.cells().meets(places)).collect();
        let franken = [(ROWS | BOXES, COLUMNS | BOXES), (COLUMNS | BOXES, ROWS | BOXES)];
        let kinds = if is_mutant { &[(HouseSet::ALL, HouseSet::ALL)][..] } else { &franken };
        while let Some(target) = untried.next() {
            let mut search = FishSearch { places, target, size, is_mutant, may_cover: open, best: None };
            for &(bases, covers) in kinds {
                search.may_cover = open & covers;
                let body = BaseCells { cells: CellSet::EMPTY, reach: CellSet::EMPTY, spare: size - 1 };
                search.add_bases(open & bases, HouseSet::EMPTY, size, body);
            }
            if let Some(fish) = search.best {
                untried -= fish.removals;
                self.targets -= fish.removals;
                found.push(fish);
            }
        }
        self.by_size.push(found);
    }
}

struct FishSearch {
    places: CellSet,
    target: Cell,
    size: usize,
    is_mutant: bool,
    may_cover: HouseSet,
    best: Option<Fish>,
}

impl FishSearch {
    fn target_houses(&self) -> HouseSet {
        self.target.houses().into_iter().collect()
    }

    fn add_bases(&mut self, mut choices: HouseSet, bases: HouseSet, missing: usize, body: BaseCells) {
        if missing == 0 {
            let least = 1 + usize::from(bases.meets(self.target_houses()));
            return self.add_covers(bases, HouseSet::EMPTY, self.size - least, body.cells);
        }
        let spared = self.places - self.target.peers();
        while let Some(house) = choices.next() {
            let part = spared & house.cells();
            let bases = bases.with(house);
            if part.has(self.target) {
                // In a base the target takes a second cover.
                if let Some(spare) = body.spare.checked_sub(1) {
                    self.add_bases(
                        choices - self.target_houses(),
                        bases,
                        missing - 1,
                        BaseCells { spare, ..body },
                    );
                }
            } else if let Some(body) = body.with(part, self.may_cover - bases) {
                self.add_bases(choices, bases, missing - 1, body);
            }
        }
    }

    /// Covers what is `left` of the body with `spare` houses at most.
    fn add_covers(&mut self, bases: HouseSet, covers: HouseSet, spare: usize, left: CellSet) {
        let Some(cell) = left.first() else { return self.add_own_covers(bases, covers) };
        for house in cell.houses() {
            let rest = left - house.cells();
            if (self.may_cover - bases).has(house) && spare > usize::from(!rest.is_empty()) {
                self.add_covers(bases, covers.with(house), spare - 1, rest);
            }
        }
    }

    /// Makes up the number of covers with houses of the target.
    fn add_own_covers(&mut self, bases: HouseSet, covers: HouseSet) {
        let usable = (self.may_cover & self.target_houses()) - bases;
        let missing = self.size - covers.len();
        for picks in 1..1_u8 << usable.len() {
            let more: HouseSet =
                usable.enumerate().filter(|(i, _)| picks >> i & 1 == 1).map(|pick| pick.1).collect();
            if more.len() == missing {
                self.consider(bases, covers | more);
            }
        }
    }

    fn consider(&mut self, bases: HouseSet, covers: HouseSet) {
        let keeps_to = |extra: HouseSet| {
            [(ROWS, COLUMNS), (COLUMNS, ROWS)]
                .iter()
                .any(|&(a, b)| bases.within(a | extra) && covers.within(b | extra))
        };
        if keeps_to(HouseSet::EMPTY) || keeps_to(BOXES) == self.is_mutant {
            return;
        }
        let [based, based_twice] = self.tally(bases);
        let [covered, covered_twice] = self.tally(covers);
        let fins = (based - covered) | based_twice;
        if self.best.is_none_or(|best| fins.len() < best.fins.len()) {
            let removals = ((covered - based) | covered_twice) & fins.common_peers();
            self.best = Some(Fish { bases, covers, fins, removals });
        }
    }

    /// The places in one of the houses at least, and those in two.
    fn tally(&self, houses: HouseSet) -> [CellSet; 2] {
        let parts = houses.map(|house| house.cells() & self.places);
        parts.fold([CellSet::EMPTY; 2], |[once, twice], part| [once | part, twice | (once & part)])
    }
}

/// The places of some bases that the target leaves, each in just one of them.
#[derive(Clone, Copy)]
struct BaseCells {
    cells: CellSet,
    /// What the covers so far could hold at best. A cell outside it needs one more.
    reach: CellSet,
    /// How many more covers there may be.
    spare: usize,
}

impl BaseCells {
    /// With the places of another base, unless they are sure to need too many covers.
    fn with(mut self, part: CellSet, may_cover: HouseSet) -> Option<Self> {
        if part.is_empty() || part.meets(self.cells) {
            return None;
        }
        self.cells |= part;
        while let Some(cell) = (part - self.reach).first() {
            self.spare = self.spare.checked_sub(1)?;
            let covers = cell.houses().into_iter().filter(|&house| may_cover.has(house));
            self.reach |= covers.fold(CellSet::of(cell), |all, house| all | house.cells());
        }
        Some(self)
    }
}
