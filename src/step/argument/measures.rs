//! What is read off an argument: its cases, its name, its truths and its size.

use std::collections::BTreeSet;

use super::{Argument, Branch, Clash, Fact, Inference, Reason};
use crate::step::{Evidence, Proof, Technique};
use crate::sudoku::Truth;

const MANY_TRUTHS: usize = 1000;

impl Clash {
    pub(crate) fn parents(&self) -> &[usize] {
        match self {
            Self::Opposite { parents } => parents,
            Self::Empty { parents, .. }
            | Self::Total { parents, .. }
            | Self::Clue { parents, .. }
            | Self::Implied { parents, .. }
            | Self::Cases { parents, .. } => parents,
        }
    }

    /// The truth that it shows cannot be met.
    pub(crate) fn truth(&self) -> Option<Truth> {
        match self {
            Self::Opposite { .. } | Self::Total { .. } | Self::Clue { .. } | Self::Implied { .. } => None,
            Self::Empty { truth, .. } => Some(*truth),
            Self::Cases { truth, .. } => *truth,
        }
    }
}

impl Branch {
    /// The cases that it ends in, if it does.
    pub(crate) fn cases(&self) -> &[Branch] {
        if let Some(Clash::Cases { cases, .. }) = &self.clash { cases } else { &[] }
    }

    /// How many levels of cases lie below it.
    pub(crate) fn depth(&self) -> usize {
        self.cases().iter().map(|case| case.depth() + 1).max().unwrap_or(0)
    }
}

impl Argument {
    /// One branch that fails.
    pub(crate) fn refutation(branch: Branch) -> Self {
        Self { premise: None, split: None, branches: vec![branch] }
    }

    /// Its branches and all their cases.
    pub(crate) fn all_branches(&self) -> Vec<&Branch> {
        let mut all = Vec::from_iter(&self.branches);
        let mut at = 0;
        while let Some(&branch) = all.get(at) {
            all.extend(branch.cases());
            at += 1;
        }
        all
    }

    /// How many inferences it has, in its cases and lemmas too, besides plain exclusions.
    pub(crate) fn length(&self) -> usize {
        let length = |inference: &Inference| match &inference.reason {
            Reason::Exclusion => 0,
            Reason::Lemma { lemma } if let Evidence::Argument(inner) = &**lemma => inner.length(),
            _ => 1,
        };
        self.all_branches().iter().flat_map(|branch| &branch.inferences).map(length).sum()
    }

    /// Whether it draws on a premise, for an inference or for its cases.
    pub(crate) fn uses_premise(&self) -> bool {
        self.all_branches().iter().any(|branch| {
            matches!(branch.clash, Some(Clash::Cases { truth: None, .. }))
                || branch.inferences.iter().any(|inference| inference.reason == Reason::Premise)
        })
    }

    /// The name that is true of a refutation with no premise: case analysis only if it has cases.
    pub(crate) fn name(&self) -> Technique {
        let reasons = || self.branches.iter().flat_map(|branch| &branch.inferences).map(|each| &each.reason);
        if self.branches.iter().any(|branch| !branch.cases().is_empty()) {
            Technique::CaseAnalysis
        } else if reasons().any(|reason| matches!(reason, Reason::Lemma { .. })) {
            Technique::NestedForcingChain
        } else if reasons().any(|reason| matches!(reason, Reason::Pattern { .. })) {
            Technique::DynamicForcingChainPlus
        } else {
            Technique::DynamicForcingChain
        }
    }

    /// What it claims to prove.
    pub(crate) fn conclusion(&self) -> Option<Fact> {
        match &self.branches[..] {
            [only] => only.inferences.first().map(|first| Fact { holds: !first.fact.holds, ..first.fact }),
            cases => cases.first()?.inferences.last().map(|last| last.fact),
        }
    }
}

impl Proof for Argument {
    fn truths(&self) -> Vec<Truth> {
        let mut truths = Vec::from_iter(self.split);
        truths.extend(self.premise.iter().flat_map(|premise| premise.net.truths()));
        for branch in self.all_branches() {
            for inference in &branch.inferences {
                match &inference.reason {
                    Reason::Assumption | Reason::Exclusion | Reason::Premise => {}
                    Reason::Last { truth } => truths.push(*truth),
                    Reason::Pattern { pattern, .. } => truths.extend(pattern.truths()),
                    Reason::Total { sum } => truths.extend(sum.truths()),
                    Reason::Clue { clue } => truths.extend(clue.truths()),
                    Reason::Implied { sum } => truths.extend(sum.truths()),
                    Reason::Lemma { lemma } => truths.extend(lemma.proof().truths()),
                }
            }
            truths.extend(branch.clash.as_ref().and_then(Clash::truth));
            match &branch.clash {
                Some(Clash::Total { sum, .. }) => truths.extend(sum.truths()),
                Some(Clash::Clue { clue, .. }) => truths.extend(clue.truths()),
                Some(Clash::Implied { sum, .. }) => truths.extend(sum.truths()),
                _ => {}
            }
        }
        // A long case analysis names the same few again and again.
        if truths.len() > MANY_TRUTHS {
            truths = Vec::from_iter(BTreeSet::from_iter(truths));
        }
        truths
    }

    /// Each premise of each line, and each pattern and lemma once. An exclusion is read only as
    /// the premise that it becomes.
    fn size(&self) -> usize {
        let mut size = self.premise.as_ref().map_or(0, |premise| premise.net.size());
        let mut stated = Vec::new();
        let mut is_new = |reason| {
            let is_new = !stated.contains(&reason);
            stated.extend(is_new.then_some(reason));
            is_new
        };
        for branch in self.all_branches() {
            size += branch.clash.as_ref().map_or(0, |clash| clash.parents().len());
            for Inference { reason, parents, .. } in &branch.inferences {
                size += match reason {
                    Reason::Exclusion => 0,
                    Reason::Assumption | Reason::Last { .. } | Reason::Premise => parents.len().max(1),
                    _ if !is_new(reason) => 1,
                    Reason::Pattern { pattern, .. } => parents.len() + pattern.size(),
                    Reason::Total { sum } => 2 + sum.size(),
                    Reason::Clue { clue } => 2 + clue.size(),
                    Reason::Implied { sum } => 2 + sum.proof().size(),
                    Reason::Lemma { lemma } => parents.len() + lemma.proof().size(),
                };
            }
        }
        size
    }
}
