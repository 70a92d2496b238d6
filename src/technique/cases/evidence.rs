//! Writes a refutation out as evidence: only the lines that are used, each in the innermost case that
//! holds all its uses, and just before the first.

use std::collections::BTreeSet;

use super::grid::Lock;
use super::plan::Case;
use super::tables::{Id, Tables, TruthId, candidate};
use super::trail::{Action, Cause, End};
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::argument::{Branch, Clash, Fact, Inference, Reason};
use crate::step::pattern::Pattern;
use crate::sudoku::{House, HouseKind, Truth};

pub(super) fn branch(tables: &Tables, case: &Case) -> Branch {
    CaseWriter { tables, lines: Vec::new(), inferences: Vec::new(), origins: Vec::new() }.branch(case)
}

/// Holds the lines and inferences from the outermost case to the present one.
struct CaseWriter<'a> {
    tables: &'a Tables,
    lines: Vec<&'a (Action, Vec<Cause>)>,
    inferences: Vec<Inference>,
    /// The candidate and line behind each inference.
    origins: Vec<Cause>,
}

impl<'a> CaseWriter<'a> {
    fn branch(&mut self, case: &'a Case) -> Branch {
        let (first_line, first_inference) = (self.lines.len(), self.inferences.len());
        self.lines.extend(&case.lines);
        if let Action::Assume(assumed) = case.lines[0].0 {
            self.write((assumed, first_line));
        }
        let uses: Vec<BTreeSet<Cause>> = case.options.iter().map(|option| self.uses(option)).collect();
        let mut own = BTreeSet::new();
        self.gather(&case.causes, &mut own);
        let uses_line = |causes: &BTreeSet<Cause>, line| causes.iter().any(|cause| cause.1 == line);
        let is_shared =
            |line| uses_line(&own, line) || uses.iter().filter(|each| uses_line(each, line)).count() > 1;
        let mut shared: Vec<Cause> =
            uses.iter().flatten().copied().filter(|cause| is_shared(cause.1)).collect();
        shared.order_by_key(|&(id, line)| (line, id));
        for (id, line) in shared {
            // What a digit excludes is left to the case that needs it.
            self.write((self.lines[line].0.filled().unwrap_or(id), line));
        }
        let clash = self.clash(case);
        self.lines.truncate(first_line);
        self.origins.truncate(first_inference);
        Branch { inferences: self.inferences.split_off(first_inference), clash: Some(clash) }
    }

    fn clash(&mut self, case: &'a Case) -> Clash {
        match case.end {
            End::Truth(end) if case.options.is_empty() => Clash::Empty {
                truth: self.tables.truths[usize::from(end)],
                parents: self.parents(&case.causes),
            },
            End::Truth(end) => self.cases(Some(self.tables.truths[usize::from(end)]), case),
            End::Sum(sum) if let Some(part) = self.tables.part(sum) => {
                Clash::Clue { clue: self.tables.clued(part, None), parents: self.parents(&case.causes) }
            }
            End::Sum(sum) => {
                Clash::Total { sum: self.tables.sums[sum].clone(), parents: self.parents(&case.causes) }
            }
            End::Guardians => self.cases(None, case),
            End::Defied(_, defiant) => {
                let (when, known) = case.causes.split_at(case.causes.len() - 1);
                let (known, parents) = (self.write(known[0]), self.parents(when));
                let fact = Fact { candidate: candidate(defiant), holds: !self.inferences[known].fact.holds };
                self.inferences.push(Inference { fact, reason: Reason::Premise, parents });
                Clash::Opposite { parents: [known, self.inferences.len() - 1] }
            }
        }
    }

    fn cases(&mut self, truth: Option<Truth>, case: &'a Case) -> Clash {
        let parents = self.parents(&case.causes);
        Clash::Cases {
            truth,
            parents,
            cases: case.options.iter().map(|option| self.branch(option)).collect(),
        }
    }

    /// All that a case inside the present one needs of the lines so far.
    fn uses(&mut self, case: &'a Case) -> BTreeSet<Cause> {
        let first_line = self.lines.len();
        self.lines.extend(&case.lines);
        let mut uses: BTreeSet<Cause> = case.options.iter().flat_map(|option| self.uses(option)).collect();
        self.gather(&case.causes, &mut uses);
        self.lines.truncate(first_line);
        uses.retain(|&(_, line)| line < first_line);
        uses
    }

    fn gather(&self, causes: &[Cause], all: &mut BTreeSet<Cause>) {
        for &cause in causes {
            if all.insert(cause) {
                self.gather(&self.lines[cause.1].1, all);
            }
        }
    }

    fn parents(&mut self, causes: &[Cause]) -> Vec<usize> {
        let mut causes = causes.to_vec();
        causes.order_by_key(|&(id, line)| (line, id));
        causes.into_iter().map(|cause| self.write(cause)).collect()
    }

    /// The index of the inference that states what the line says of the candidate.
    fn write(&mut self, (id, line): (Id, usize)) -> usize {
        if let Some(index) = self.origins.iter().position(|&origin| origin == (id, line)) {
            return index;
        }
        let (action, causes) = self.lines[line];
        let (reason, parents) = match (*action, action.filled()) {
            (_, Some(filled)) if filled != id => (Reason::Exclusion, vec![self.write((filled, line))]),
            (Action::Assume(_), _) => (Reason::Assumption, Vec::new()),
            (Action::Single(last, _), _) => {
                (Reason::Last { truth: self.tables.truths[usize::from(last)] }, self.parents(causes))
            }
            (Action::Lock(lock), _) => (pattern(self.tables, &lock), self.parents(causes)),
            (Action::AddUp(sum), _) if let Some(part) = self.tables.part(sum) => (
                Reason::Clue { clue: self.tables.clued(part, Some(candidate(id).cell)).into() },
                self.parents(causes),
            ),
            (Action::AddUp(sum), _) => {
                (Reason::Total { sum: self.tables.sums[sum].clone().into() }, self.parents(causes))
            }
            (Action::Obey(..), _) => (Reason::Premise, self.parents(causes)),
        };
        let fact = Fact { candidate: candidate(id), holds: action.filled() == Some(id) };
        self.inferences.push(Inference { fact, reason, parents });
        self.origins.push((id, line));
        self.origins.len() - 1
    }
}

fn pattern(tables: &Tables, lock: &Lock) -> Reason {
    let truth = |id: TruthId| tables.truths[usize::from(id)];
    let truths: Vec<Truth> = lock.bases().iter().map(|&base| truth(base)).collect();
    let cover: Option<House> = truth(lock.covers()[0]).house_digit().map(|(house, _)| house);
    let technique = match (truths.len(), cover) {
        (1, _) if truths[0].house_digit().is_some_and(|(base, _)| base.kind() == HouseKind::Box) => {
            Technique::Pointing
        }
        (1, _) => Technique::BoxLine,
        (2, Some(_)) => Technique::NakedPair,
        (2, None) => Technique::HiddenPair,
        (_, Some(_)) => Technique::NakedTriple,
        (_, None) => Technique::HiddenTriple,
    };
    Reason::Pattern { technique, pattern: Box::new(Pattern { truths, covers: Vec::from_iter(cover) }) }
}
