//! Follows a supposition and notes each line. The nearest consequences come first, for short proofs.

use std::collections::VecDeque;

use super::rules::{Rules, Source};
use super::subset::Subset;
use crate::grid::BitSet;
use crate::sudoku::{
    Area, Board, Candidate, Cell, DigitSet, DigitsByCell, Geometry, House, Layout, MAX_SIZE, Narrower, Truth,
};

#[derive(Clone)]
pub(super) struct Position {
    pub marks: DigitsByCell,
    /// The cells whose digit has been taken from their peers.
    placed: Area,
    /// How many lines led here, through all the cases around it.
    pub lines: usize,
}

/// A supposition, followed some way.
pub(super) struct Case {
    pub lines: Vec<Line>,
    /// After its last line.
    pub position: Position,
    pub clash: Option<Contradiction>,
}

pub(super) struct Line {
    pub action: Action,
    pub removed: Vec<(Cell, DigitSet)>,
}

pub(super) enum Action {
    Assume(Candidate),
    /// The last option of a truth.
    Single(Truth, Candidate),
    /// The rule with this index.
    Read(usize),
    Subset(Subset),
    /// A supposition that fails at once.
    Lemma(Box<Case>),
}

#[derive(Clone, Copy)]
pub(super) enum Contradiction {
    Empty(Truth),
    /// The rule with this index cannot be met.
    Broken(usize),
}

#[derive(Clone, Copy)]
enum Task {
    Cell(Cell),
    House(House),
    Subsets(House),
    Rule(usize),
}

pub(super) struct Tracer<'a> {
    pub rules: &'a Rules,
    pub narrower: Narrower<'a>,
    /// The step's own position, whose missing candidates need no reason.
    pub start: Position,
    empty: Area,
    /// By cell and digit, the number of the line that removed it, if the present case lacks it.
    pub removers: Vec<[usize; MAX_SIZE]>,
    /// Intersections wait for everything but subsets, which come last.
    queues: [VecDeque<Task>; 3],
    queued_houses: [bool; House::COUNT],
    queued_subsets: [bool; House::COUNT],
    queued_rules: Vec<bool>,
    pub work: u64,
}

impl<'a> Tracer<'a> {
    pub fn new(rules: &'a Rules, board: &Board<Layout>) -> Self {
        let mut marks = [DigitSet::EMPTY; _];
        board.all_cells().for_each(|cell| marks[cell.index()] = board.held(cell));
        Self {
            rules,
            narrower: Narrower::new(&rules.network),
            start: Position { marks, placed: board.all_cells() - board.empty(), lines: 0 },
            empty: board.empty(),
            removers: vec![[0; _]; 256],
            queues: Default::default(),
            queued_houses: [false; _],
            queued_subsets: [false; _],
            queued_rules: vec![false; rules.all.len()],
            work: 0,
        }
    }

    /// Follows a supposition as far as it goes.
    pub fn suppose(&mut self, outer: &Position, assumed: Candidate) -> Case {
        let mut case = Case { lines: Vec::new(), position: outer.clone(), clash: None };
        self.place(&mut case, assumed, Action::Assume(assumed));
        self.follow(&mut case);
        // The pipeline may have left in the step's position something that these rules would use.
        if outer.lines == 0 && case.clash.is_none() {
            self.rules.layout.all_cells().for_each(|cell| self.enqueue(cell, &case.position));
            self.follow(&mut case);
        }
        case
    }

    /// Strikes a candidate that fails at once, and follows that. Says whether it does fail.
    pub fn strike(&mut self, case: &mut Case, Candidate { cell, digit }: Candidate) -> bool {
        let lemma = self.suppose(&case.position, Candidate { cell, digit });
        if lemma.clash.is_none() {
            return false;
        }
        self.add(case, Action::Lemma(Box::new(lemma)), vec![(cell, DigitSet::of(digit))]);
        self.follow(case);
        true
    }

    fn follow(&mut self, case: &mut Case) {
        while let Some(task) = self.queues.iter_mut().find_map(VecDeque::pop_front) {
            match task {
                Task::Cell(_) => {}
                Task::House(house) => self.queued_houses[house.index()] = false,
                Task::Subsets(house) => self.queued_subsets[house.index()] = false,
                Task::Rule(rule) => self.queued_rules[rule] = false,
            }
            self.work += 1;
            match task {
                _ if case.clash.is_some() => {}
                Task::Cell(cell) => self.look_at_cell(case, cell),
                Task::House(house) => self.look_at_house(case, house),
                Task::Subsets(house) => self.look_for_subset(case, house),
                Task::Rule(rule) => self.read(case, rule),
            }
        }
    }

    fn look_at_cell(&mut self, case: &mut Case, cell: Cell) {
        if let Some(digit) = case.position.marks[cell.index()].only()
            && !case.position.placed.has(cell)
        {
            let single = Candidate { cell, digit };
            self.place(case, single, Action::Single(Truth::Cell { cell }, single));
        }
    }

    fn look_at_house(&mut self, case: &mut Case, house: House) {
        let layout = &self.rules.layout;
        let Position { marks, placed, .. } = &case.position;
        let mut once = DigitSet::EMPTY;
        let mut twice = DigitSet::EMPTY;
        for cell in layout.members(house) {
            twice |= once & marks[cell.index()];
            once |= marks[cell.index()];
        }
        if let Some(digit) = (layout.all_digits() - once).first() {
            case.clash = Some(Contradiction::Empty(Truth::House { house, digit }));
            return;
        }
        let lone = |cell: Cell| Some(Candidate::new(cell, ((marks[cell.index()] & once) - twice).first()?));
        if let Some(single) = (layout.cells(house) - *placed).find_map(lone) {
            self.place(case, single, Action::Single(Truth::House { house, digit: single.digit }, single));
            self.enqueue_house(house);
        }
    }

    fn look_for_subset(&mut self, case: &mut Case, house: House) {
        let layout = &self.rules.layout;
        if let Some(subset) = Subset::find(layout, house, &case.position.marks) {
            let removed = subset.removals(layout, &case.position.marks);
            self.add(case, Action::Subset(subset), removed);
        }
    }

    fn read(&mut self, case: &mut Case, rule: usize) {
        let marks = &case.position.marks;
        let mut removed = Vec::new();
        // A cell that the puzzle has filled loses nothing: the same pair, read from that cell, finds the fault.
        let outcome = self.rules.all[rule].read(&mut self.narrower, marks, &mut |cell, kept| {
            if !marks[cell.index()].within(kept) && self.empty.has(cell) {
                removed.push((cell, marks[cell.index()] - kept));
            }
        });
        if outcome.is_none() {
            case.clash = Some(Contradiction::Broken(rule));
        } else if !removed.is_empty() {
            self.add(case, Action::Read(rule), removed);
        }
    }

    fn place(&mut self, case: &mut Case, Candidate { cell, digit }: Candidate, action: Action) {
        let marks = &case.position.marks;
        let seen = (self.rules.layout.peers(cell) & self.empty).filter(|peer| marks[peer.index()].has(digit));
        let mut removed = Vec::from_iter(seen.map(|peer| (peer, DigitSet::of(digit))));
        if marks[cell.index()].has_several() {
            removed.insert(0, (cell, marks[cell.index()].without(digit)));
        }
        case.position.placed = case.position.placed.with(cell);
        self.add(case, action, removed);
    }

    fn add(&mut self, case: &mut Case, action: Action, removed: Vec<(Cell, DigitSet)>) {
        let position = &mut case.position;
        for &(cell, digits) in &removed {
            position.marks[cell.index()] -= digits;
            digits.for_each(|digit| self.removers[cell.index()][digit.index()] = position.lines);
            if position.marks[cell.index()].is_empty() {
                case.clash.get_or_insert(Contradiction::Empty(Truth::Cell { cell }));
            }
            self.enqueue(cell, position);
        }
        position.lines += 1;
        case.lines.push(Line { action, removed });
    }

    /// Notes all that reads a cell.
    fn enqueue(&mut self, cell: Cell, position: &Position) {
        let rules = self.rules;
        if !position.marks[cell.index()].has_several() {
            self.queues[0].push_back(Task::Cell(cell));
        }
        rules.layout.houses(cell).iter().for_each(|&house| self.enqueue_house(house));
        for &rule in &rules.readers[cell.index()] {
            if !std::mem::replace(&mut self.queued_rules[rule], true) {
                let turn = usize::from(matches!(rules.all[rule].source, Source::Crossing { .. }));
                self.queues[turn].push_back(Task::Rule(rule));
            }
        }
    }

    fn enqueue_house(&mut self, house: House) {
        if !std::mem::replace(&mut self.queued_houses[house.index()], true) {
            self.queues[0].push_back(Task::House(house));
        }
        if !std::mem::replace(&mut self.queued_subsets[house.index()], true) {
            self.queues[2].push_back(Task::Subsets(house));
        }
    }
}
