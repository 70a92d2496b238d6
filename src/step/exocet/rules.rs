//! What follows once the targets are known to repeat the base.

use super::Exocet;
use crate::sudoku::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, Truth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// The targets lose the digits that the base lacks.
    NotInBase,
    /// A digit with one cover would need both targets, so it is in neither, nor in the base.
    OneCover { digit: Digit },
    /// The base loses the digits that the targets lack.
    NotInTargets,
    /// In this target, the digit would leave two cross-lines with one cover.
    CrossLine { side: usize, digit: Digit, cover: House },
    /// A target loses the digits that its mirrors lack.
    Mirror { side: usize },
    /// One mirror cannot match the target, so the open one does.
    LoneMirror { side: usize, open: Cell },
    /// The base is sure to hold the digit.
    Certain { digit: Digit, why: Certainty },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Certainty {
    /// The base has two digits left.
    Pair,
    /// A base cell or a target has no other.
    Cell(Cell),
    /// The base's line or box has no other place for it.
    House(House),
}

/// One use of a rule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deduction {
    pub rule: Rule,
    pub removals: CandidateSet,
    /// The candidates whose absence it rests on, apart from those that its removals' digits need.
    pub needs: CandidateSet,
}

impl Exocet {
    /// Applies the rules until none removes anything, always taking the plainest.
    pub fn deductions(self, board: &Board) -> Vec<Deduction> {
        let mut now = board.clone();
        let mut deductions = Vec::new();
        while let Some(deduction) = self.next_deduction(board, &now) {
            now.remove(&deduction.removals);
            deductions.push(deduction);
        }
        deductions
    }

    /// The covers are those of the `start`, which a reader has been shown.
    fn next_deduction(self, start: &Board, now: &Board) -> Option<Deduction> {
        let base = self.base_cells();
        let targets = self.target_cells();
        let digits = now.digits_of(base);
        let product = CandidateSet::product;
        let attempt = |rule: Rule, removals: CandidateSet, needs: CandidateSet| {
            let removals = removals & *now.candidates();
            (!removals.is_empty()).then_some(Deduction { rule, removals, needs })
        };
        let one_cover = |digit: Digit| {
            self.covers(start, digit).filter(|covers| covers.len() < 2)?;
            attempt(
                Rule::OneCover { digit },
                CandidateSet::of_digit(digit, base | targets),
                CandidateSet::EMPTY,
            )
        };
        let cross_line = |side: usize, digit: Digit| {
            let rest = self.occurrences(start, digit) - self.cross_lines()[side].cells();
            let cover = self.line_through(rest)?;
            let removals = CandidateSet::of_digit(digit, CellSet::of(self.targets[side]));
            attempt(Rule::CrossLine { side, digit, cover }, removals, CandidateSet::EMPTY)
        };
        let held = |cell: Cell| now.digits(cell) | now.filled().digits_in(cell);
        let mirror = |side: usize| {
            let absent = self.mirrors(side).fold(DigitSet::ALL, |absent, cell| absent - held(cell));
            attempt(
                Rule::Mirror { side },
                product(absent, CellSet::of(self.targets[side])),
                CandidateSet::EMPTY,
            )
        };
        let lone_mirror = |side: usize| {
            let target = self.targets[side];
            let mirrors = self.mirrors(side);
            let kept = now.digits(target);
            let lost = DigitSet::ALL - now.digits(target);
            let open = mirrors.filter(|&cell| held(cell).meets(kept)).collect::<CellSet>().only()?;
            let needs = product(lost, CellSet::of(target)) | product(kept, mirrors.without(open));
            attempt(Rule::LoneMirror { side, open }, product(lost, CellSet::of(open)), needs)
        };
        let certain = |digit: Digit| {
            let (why, needs) = self.certainty(now, digit)?;
            attempt(Rule::Certain { digit, why }, self.excluded_by(start, digit), needs)
        };
        let unmatched = product(digits - now.digits_of(targets), base);
        attempt(Rule::NotInBase, self.foreign(now), CandidateSet::EMPTY)
            .or_else(|| digits.into_iter().find_map(one_cover))
            .or_else(|| attempt(Rule::NotInTargets, unmatched, CandidateSet::EMPTY))
            .or_else(|| (0..2).find_map(|side| digits.into_iter().find_map(|digit| cross_line(side, digit))))
            .or_else(|| (0..2).find_map(mirror))
            .or_else(|| (0..2).find_map(lone_mirror))
            .or_else(|| digits.into_iter().find_map(certain))
    }

    /// Why the base must hold one of its digits, with the absent candidates that this rests on.
    fn certainty(self, now: &Board, digit: Digit) -> Option<(Certainty, CandidateSet)> {
        let base = self.base_cells();
        let only = |digits: DigitSet, cells: CellSet| CandidateSet::product(DigitSet::ALL - digits, cells);
        if now.digits_of(base).is_pair() {
            return Some((Certainty::Pair, only(now.digits_of(base), base)));
        }
        if let Some(cell) = (base | self.target_cells()).find(|&cell| now.digits(cell).only() == Some(digit))
        {
            return Some((Certainty::Cell(cell), only(DigitSet::of(digit), CellSet::of(cell))));
        }
        let house = base.shared_houses().find(|house| (now.places(digit) & house.cells()).within(base))?;
        Some((Certainty::House(house), CandidateSet::of_digit(digit, house.cells() - base)))
    }
}

impl Deduction {
    /// The candidates that must be gone for it to make these of its removals.
    pub fn needs_for(&self, exocet: Exocet, removals: CandidateSet) -> CandidateSet {
        let lacking = match self.rule {
            Rule::NotInBase => exocet.base_cells(),
            Rule::NotInTargets => exocet.target_cells(),
            Rule::Mirror { side } => exocet.mirrors(side),
            _ => CellSet::EMPTY,
        };
        self.needs | CandidateSet::product(removals.digits(), lacking)
    }

    /// The truths that it counts besides the exocet's own.
    pub fn truths(&self, exocet: Exocet) -> Vec<Truth> {
        let (house, digits) = match self.rule {
            Rule::Mirror { side } | Rule::LoneMirror { side, .. } => {
                let needs = self.needs_for(exocet, self.removals);
                let digits = exocet.mirrors(side).flat_map(|cell| needs.digits_in(cell)).collect();
                (exocet.targets[1 - side].house(HouseKind::Box), digits)
            }
            Rule::Certain { digit, why: Certainty::House(house) } => (house, DigitSet::of(digit)),
            _ => return Vec::new(),
        };
        digits.map(|digit| Truth::House { house, digit }).collect()
    }
}
