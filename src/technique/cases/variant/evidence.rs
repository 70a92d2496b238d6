//! Writes a trimmed refutation out as an argument.

use std::collections::HashMap;

use super::rules::{Rule, Rules, Source};
use super::trace::Contradiction;
use super::trim::{Ending, Ground, Needed, Refutation};
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::argument::{Argument, Branch, Clash, Fact, Inference, Reason};
use crate::step::clue::Clued;
use crate::step::pattern::Pattern;
use crate::sudoku::{Candidate, HouseKind};

pub(super) fn argument(rules: &Rules, refutation: &Refutation) -> Argument {
    Argument::refutation(RefutationWriter { rules, denials: HashMap::new() }.branch(refutation, 0))
}

struct RefutationWriter<'a> {
    rules: &'a Rules,
    /// The index of the inference that denies each candidate. A lemma has none for what it is given.
    denials: HashMap<Candidate, usize>,
}

impl RefutationWriter<'_> {
    /// `first` is the number of inferences in the cases around it.
    fn branch(&mut self, refutation: &Refutation, first: usize) -> Branch {
        let mut inferences = Vec::new();
        for Needed { ground, causes, removed } in &refutation.lines {
            let mut parents = self.parents(causes);
            let filled = match *ground {
                Ground::Assumed(candidate) => Some((candidate, Reason::Assumption)),
                Ground::Single(truth, candidate) => Some((candidate, Reason::Last { truth })),
                Ground::Rule(_) | Ground::Subset(_) | Ground::Lemma(_) => None,
            };
            if let Some((candidate, reason)) = filled {
                let parents = std::mem::replace(&mut parents, vec![first + inferences.len()]);
                inferences.push(Inference { fact: Fact { candidate, holds: true }, reason, parents });
            }
            for &candidate in removed {
                let reason = match ground {
                    Ground::Assumed(_) | Ground::Single(..) => Reason::Exclusion,
                    Ground::Rule(rule) => self.reason(&self.rules.all[*rule], candidate),
                    Ground::Subset(subset) => subset.reason(),
                    Ground::Lemma(lemma) => {
                        Reason::Lemma { lemma: Box::new(argument(self.rules, lemma).into()) }
                    }
                };
                self.denials.insert(candidate, first + inferences.len());
                inferences.push(Inference {
                    fact: Fact { candidate, holds: false },
                    reason,
                    parents: parents.clone(),
                });
            }
        }
        let clash = self.clash(refutation, first + inferences.len());
        inferences.shrink_to_fit();
        Branch { inferences, clash: Some(clash) }
    }

    fn clash(&self, refutation: &Refutation, next: usize) -> Clash {
        let parents = self.parents(&refutation.causes);
        match refutation.ending {
            Ending::Cases(truth, ref options) => {
                let case =
                    |option| Self { rules: self.rules, denials: self.denials.clone() }.branch(option, next);
                let cases = options.iter().map(case).collect();
                Clash::Cases { truth: Some(truth), parents, cases }
            }
            Ending::Clash(Contradiction::Empty(truth)) => Clash::Empty { truth, parents },
            Ending::Clash(Contradiction::Broken(rule)) => {
                let rule = &self.rules.all[rule];
                match rule.source.clone() {
                    Source::Clue(clue) => Clash::Clue { clue: self.clued(clue, rule), parents },
                    Source::Total(sum) => Clash::Total { sum, parents },
                    Source::Implied(sum) => Clash::Implied { sum, parents },
                    Source::Crossing { .. } => unreachable!("an intersection only removes candidates"),
                }
            }
        }
    }

    fn reason(&self, rule: &Rule, removed: Candidate) -> Reason {
        match rule.source.clone() {
            Source::Clue(clue) => Reason::Clue { clue: self.clued(clue, rule).into() },
            Source::Total(sum) => Reason::Total { sum: sum.into() },
            Source::Implied(sum) => Reason::Implied { sum },
            Source::Crossing { base, cover } => Reason::Pattern {
                technique: if base.kind() == HouseKind::Box {
                    Technique::Pointing
                } else {
                    Technique::BoxLine
                },
                pattern: Box::new(Pattern {
                    covers: vec![cover],
                    ..Pattern::of_houses([(base, removed.digit)])
                }),
            },
        }
    }

    fn clued(&self, clue: usize, rule: &Rule) -> Clued {
        let clues = vec![self.rules.layout.clues()[clue].clone()];
        Clued { clues, cells: rule.cells.iter().copied().collect(), links: Vec::new() }
    }

    fn parents(&self, causes: &[Candidate]) -> Vec<usize> {
        let mut parents = Vec::from_iter(causes.iter().filter_map(|cause| self.denials.get(cause).copied()));
        parents.order();
        parents
    }
}
