//! Cuts a case down to the lines that its contradiction needs, from the last line back.

use std::cmp::Reverse;

use super::subset::Subset;
use super::trace::{Action, Case, Contradiction, Line, Position, Tracer};
use crate::sort::Sort;
use crate::sudoku::{Candidate, Candidates, Cell, DigitSet, DigitsByCell, Geometry, Truth};

/// A case that fails, with only the lines that are needed. The first is its assumption.
pub(super) struct Refutation {
    pub lines: Vec<Needed>,
    pub ending: Ending,
    /// The candidates that the ending needs gone.
    pub causes: Vec<Candidate>,
    /// The candidates that it needs the cases around it to have removed.
    pub needs: Candidates,
    /// Its lines, with those of its lemmas and cases.
    pub length: usize,
}

pub(super) struct Needed {
    pub ground: Ground,
    /// The candidates that it needs gone, and those of its removals that are used.
    pub causes: Vec<Candidate>,
    pub removed: Vec<Candidate>,
}

pub(super) enum Ground {
    Assumed(Candidate),
    Single(Truth, Candidate),
    Rule(usize),
    Subset(Subset),
    Lemma(Box<Refutation>),
}

pub(super) enum Ending {
    Clash(Contradiction),
    Cases(Truth, Vec<Refutation>),
}

impl Refutation {
    /// Whether it would fail without its assumption too.
    pub fn is_unconditional(&self) -> bool {
        self.lines[0].removed.is_empty()
    }

    /// An ending that has no lines before it yet.
    fn ending_in(ending: Ending, causes: Vec<Candidate>) -> Self {
        Self { lines: Vec::new(), ending, needs: causes.iter().copied().collect(), causes, length: 1 }
    }
}

impl Tracer<'_> {
    /// The refutation of a candidate, if it needs no split and no lemma.
    pub fn refute_at_once(&mut self, outer: &Position, assumed: Candidate) -> Option<Refutation> {
        let case = self.suppose(outer, assumed);
        case.clash.map(|clash| self.trim(case, clash))
    }

    /// Trims a case that has met a contradiction.
    pub fn trim(&mut self, case: Case, clash: Contradiction) -> Refutation {
        self.trim_from(case, clash, 0)
    }

    /// What lines before the `first` have removed, it may not remove again: a lemma's grid lacks that.
    fn trim_from(&mut self, case: Case, clash: Contradiction, first: usize) -> Refutation {
        // Other cases have been followed since.
        for (line, number) in case.lines.iter().zip(case.position.lines - case.lines.len()..) {
            each(&line.removed)
                .for_each(|gone| self.removers[gone.cell.index()][gone.digit.index()] = number);
        }
        let marks = &case.position.marks;
        let causes = match clash {
            Contradiction::Empty(truth) => self.lost(truth, marks),
            Contradiction::Broken(rule) => self.causes(rule, marks, &[], &[]),
        };
        self.prepend(case, Refutation::ending_in(Ending::Clash(clash), causes), first)
    }

    /// Trims a case that ends in a split, whose options have all been refuted.
    pub fn trim_split(&mut self, case: Case, truth: Truth, options: Vec<Refutation>) -> Refutation {
        let needs = options.iter().fold(Candidates::EMPTY, |all, option| all | option.needs);
        let length = options.iter().map(|option| option.length).sum::<usize>();
        let mut rest =
            Refutation::ending_in(Ending::Cases(truth, options), self.lost(truth, &case.position.marks));
        rest.needs |= needs;
        rest.length += length;
        self.prepend(case, rest, 0)
    }

    /// Trims a case that needs no split after all, since one option's refutation holds without its assumption.
    pub fn trim_unsplit(&mut self, case: Case, mut option: Refutation) -> Refutation {
        option.lines.remove(0);
        self.prepend(case, option, 0)
    }

    /// Puts before the rest of a refutation the lines that it needs of a case.
    fn prepend(&mut self, case: Case, mut rest: Refutation, first: usize) -> Refutation {
        let mut marks = case.position.marks;
        let mut is_used = vec![false; case.position.lines];
        rest.needs.iter().for_each(|gone| is_used[self.remover(gone)] = true);
        rest.lines.reverse();
        for Line { action, removed } in case.lines.into_iter().rev() {
            removed.iter().for_each(|&(cell, digits)| marks[cell.index()] |= digits);
            let mut removed = Vec::from_iter(each(&removed).filter(|&gone| rest.needs.has(gone)));
            // A digit that is needed anyway spares the earlier lines that removed its other rivals.
            if let Action::Assume(placed) | Action::Single(_, placed) = action
                && !removed.is_empty()
            {
                let rivals = Candidates::rivals(&self.rules.layout, placed) & rest.needs;
                removed = rivals.iter().filter(|&rival| self.remover(rival) >= first).collect();
            }
            let (ground, causes) = match action {
                Action::Assume(assumed) => (Ground::Assumed(assumed), Vec::new()),
                _ if removed.is_empty() => continue,
                Action::Single(truth, last) => (Ground::Single(truth, last), self.lost(truth, &marks)),
                Action::Read(rule) => (Ground::Rule(rule), self.causes(rule, &marks, &removed, &is_used)),
                Action::Subset(subset) => {
                    let obstacles = subset.obstacles(&self.rules.layout, &self.start.marks);
                    (Ground::Subset(subset), each(&obstacles).collect())
                }
                Action::Lemma(lemma) => {
                    let clash = lemma.clash.expect("a lemma fails");
                    let first = lemma.position.lines - lemma.lines.len();
                    let lemma = self.trim_from(*lemma, clash, first);
                    rest.length += lemma.length;
                    let causes = lemma.needs.iter().collect();
                    (Ground::Lemma(Box::new(lemma)), causes)
                }
            };
            rest.needs = rest.needs - removed.iter().copied().collect();
            for &cause in &causes {
                rest.needs.insert(cause);
                is_used[self.remover(cause)] = true;
            }
            rest.length += 1;
            rest.lines.push(Needed { ground, causes, removed });
        }
        rest.lines.reverse();
        rest
    }

    fn remover(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.removers[cell.index()][digit.index()]
    }

    /// The options that a truth has lost since the step's position.
    fn lost(&self, truth: Truth, marks: &DigitsByCell) -> Vec<Candidate> {
        let lost_by = |cell: Cell| self.start.marks[cell.index()] - marks[cell.index()];
        match truth {
            Truth::Cell { cell } => lost_by(cell).map(|digit| Candidate { cell, digit }).collect(),
            Truth::House { house, digit } => {
                let cells = self.rules.layout.cells(house).filter(|&cell| lost_by(cell).has(digit));
                cells.map(|cell| Candidate { cell, digit }).collect()
            }
        }
    }

    /// What a rule needs gone to make these removals, or with none, to be broken. Each line's removals are
    /// put back if it can do without them: first those of lines that are not used anyway, and the latest.
    fn causes(
        &mut self,
        rule: usize,
        marks: &DigitsByCell,
        removed: &[Candidate],
        is_used: &[bool],
    ) -> Vec<Candidate> {
        let rule = &self.rules.all[rule];
        let mut lost = Vec::new();
        for gone in rule.cells.iter().flat_map(|&cell| self.lost(Truth::Cell { cell }, marks)) {
            lost.push((self.remover(gone), gone));
        }
        lost.order_by_key(|&(line, _)| (is_used.get(line).copied(), Reverse(line)));
        let mut marks = *marks;
        let mut causes = Vec::new();
        for group in lost.chunk_by(|a, b| a.0 == b.0) {
            let mut fuller = marks;
            group.iter().for_each(|(_, gone)| fuller[gone.cell.index()] |= DigitSet::of(gone.digit));
            let mut made = 0;
            let outcome = rule.read(&mut self.narrower, &fuller, &mut |cell, kept| {
                made += removed.iter().filter(|gone| gone.cell == cell && !kept.has(gone.digit)).count();
            });
            if outcome.is_none() || made > 0 && made == removed.len() {
                marks = fuller;
            } else {
                causes.extend(group.iter().map(|&(_, gone)| gone));
            }
        }
        causes
    }
}

fn each(removed: &[(Cell, DigitSet)]) -> impl Iterator<Item = Candidate> {
    removed.iter().flat_map(|&(cell, digits)| digits.map(move |digit| Candidate { cell, digit }))
}
