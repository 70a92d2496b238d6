//! What each technique's name admits in an argument, and what it requires of one.

use super::{Plain, Verdict, ensure};
use crate::step::Technique;
use crate::step::argument::{Argument, Branch, Clash, Fact, Reason};
use crate::step::premise::Premise;
use crate::sudoku::{Candidate, Truth};

/// How a name requires an argument to split and end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scheme {
    /// One digit of a cell with two leaves a truth empty.
    Trial,
    /// A chain comes back to deny its assumption.
    Chain,
    /// One digit is followed through houses to a clash.
    OneDigit,
    /// The options of a truth agree.
    Split,
    /// A candidate leads to a clash, or leaves a truth options that each fail likewise.
    Cases,
    Any,
}

/// What a name admits.
#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    pub name: Technique,
    pub scheme: Scheme,
    pub patterns: &'static [Technique],
    /// How many levels of lemmas may lie below.
    pub nesting: usize,
    pub premise: Option<&'a Premise>,
}

impl<'a> Limits<'a> {
    pub fn of(name: Technique, premise: Option<&'a Premise>) -> Result<Self, String> {
        use Technique::*;
        const BASICS: &[Technique] = &[Pointing, BoxLine, NakedPair, HiddenPair];
        const FOR_TRIALS: &[Technique] =
            &[Pointing, BoxLine, NakedPair, HiddenPair, NakedTriple, HiddenTriple];
        const FOR_CHAINS: &[Technique] = &[Pointing, BoxLine, NakedPair, HiddenPair, XWing];
        const NAMES: &[(Technique, Scheme, &[Technique], usize)] = &[
            (Trial, Scheme::Trial, FOR_TRIALS, 0),
            (CaseAnalysis, Scheme::Cases, BASICS, 0),
            (Exocet, Scheme::Cases, BASICS, 0),
            (Tridagon, Scheme::Cases, BASICS, 0),
            (ForcingChain, Scheme::Chain, &[], 0),
            (Nishio, Scheme::OneDigit, &[], 0),
            (MultipleForcingChain, Scheme::Split, &[], 0),
            (DynamicForcingChain, Scheme::Any, &[], 0),
            (DynamicForcingChainPlus, Scheme::Any, FOR_CHAINS, 0),
            (NestedForcingChain, Scheme::Any, FOR_CHAINS, 2),
        ];
        let row = NAMES.iter().find(|row| row.0 == name);
        let &(_, scheme, patterns, nesting) = row.ok_or_else(|| format!("a {name} is not an argument"))?;
        let needed = Some(name).filter(|name| matches!(name, Exocet | Tridagon));
        ensure!(premise.map(|premise| premise.technique) == needed, "the premise does not fit a {name}");
        Ok(Self { name, scheme, patterns, nesting, premise })
    }

    /// A variant's last resort may use any subset, and its cases may strike candidates by lemmas.
    pub fn for_variants(self) -> Self {
        use Technique::*;
        const PATTERNS: &[Technique] =
            &[Pointing, BoxLine, NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad];
        match self.name {
            CaseAnalysis | NestedForcingChain => Self { patterns: PATTERNS, nesting: 1, ..self },
            DynamicForcingChainPlus => Self { patterns: PATTERNS, ..self },
            _ => self,
        }
    }

    /// Whether an inference may rest on several parents at once.
    pub fn is_dynamic(self) -> bool {
        !matches!(self.scheme, Scheme::Chain | Scheme::Split)
    }

    pub fn check_adds_up(self) -> Verdict {
        ensure!(
            matches!(self.scheme, Scheme::Trial | Scheme::Cases | Scheme::Any),
            "a {} adds up no cages",
            self.name
        );
        Ok(())
    }
}

/// Whether the argument uses what its name adds to a dynamic chain. A plain dynamic chain need not
/// be dynamic, since the scale leaves to it the regions that its multiple chains skip.
pub(super) fn earns_name(argument: &Argument, name: Technique) -> bool {
    let branches = argument.all_branches();
    let mut reasons = branches.iter().flat_map(|branch| &branch.inferences).map(|each| &each.reason);
    if argument.premise.is_some() {
        return argument.uses_premise();
    }
    if name == Technique::DynamicForcingChainPlus {
        return reasons.any(|reason| matches!(reason, Reason::Pattern { .. }));
    }
    name != Technique::NestedForcingChain || reasons.any(|reason| matches!(reason, Reason::Lemma { .. }))
}

/// Whether a sound argument splits and ends as its name requires.
pub(super) fn follows_scheme(board: &Plain, argument: &Argument, scheme: Scheme) -> bool {
    let [Branch { inferences, clash: Some(clash) }] = &argument.branches[..] else {
        return scheme == Scheme::Any || scheme == Scheme::Split && argument.split.is_some();
    };
    let Fact { candidate: Candidate { cell, digit }, holds } = inferences[0].fact;
    match scheme {
        Scheme::Trial => {
            let is_on_pair = argument.split == Some(Truth::Cell { cell }) && board.digits(cell).len() == 2;
            is_on_pair
                && holds
                && matches!(clash, Clash::Empty { .. } | Clash::Total { .. } | Clash::Clue { .. })
        }
        Scheme::Chain => matches!(clash, Clash::Opposite { parents } if parents.contains(&0)),
        Scheme::OneDigit => {
            let by_cell = |reason: &Reason| matches!(reason, Reason::Last { truth: Truth::Cell { .. } });
            !matches!(clash, Clash::Empty { truth: Truth::Cell { .. }, .. })
                && inferences.iter().all(|each| each.fact.candidate.digit == digit && !by_cell(&each.reason))
        }
        Scheme::Split => false,
        Scheme::Cases => holds,
        Scheme::Any => true,
    }
}
