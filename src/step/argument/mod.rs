//! Evidence for a trial, a forcing chain or a case analysis: assumptions, and inferences with their parents.

mod measures;

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::clue::Clued;
use super::pattern::Pattern;
use super::premise::Premise;
use super::variant::Total;
use super::{Evidence, Technique};
use crate::sudoku::{Candidate, Truth};

/// Branches that between them cover every case.
///
/// With one branch, it ends in a clash, and the opposite of its assumption holds. With several,
/// each ends in the same fact, which holds; their assumptions are every candidate of `split`, or
/// without one, a candidate and its denial. A trial has one branch, and its cell as `split`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Argument {
    /// The exocet or tridagon that its inferences may draw on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub premise: Option<Premise>,
    /// The truth whose candidates are assumed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub split: Option<Truth>,
    /// One for each assumption.
    pub branches: Vec<Branch>,
}

/// An assumption, followed as far as the argument needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Branch {
    /// The assumption, then what follows from it; parents come before their children.
    pub inferences: Vec<Inference>,
    /// How it fails, if it does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clash: Option<Clash>,
}

/// A candidate said to be true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Fact {
    /// What is spoken of.
    #[serde(flatten)]
    pub candidate: Candidate,
    /// Whether it is true.
    pub holds: bool,
}

/// A fact, and why it holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Inference {
    /// What is inferred.
    #[serde(flatten)]
    pub fact: Fact,
    /// By what rule.
    #[serde(flatten)]
    pub reason: Reason,
    /// Indices of earlier inferences. With the position, they suffice for the reason. In a case of a
    /// [`Clash::Cases`], the count runs on from the inferences of the branches around it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parents: Vec<usize>,
}

/// Why an inference holds.
// The large parts are boxed, since a proof may have a million inferences and most are exclusions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "by", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Reason {
    /// It is assumed.
    Assumption,
    /// False, because its one parent is true and excludes it.
    Exclusion,
    /// True, because its parents rule out the truth's other candidates.
    Last { truth: Truth },
    /// False, by a pattern that exists once its parents are ruled out.
    Pattern { technique: Technique, pattern: Box<Pattern> },
    /// False, because once its parents are ruled out, no way of making the sum uses it.
    Total { sum: Box<Total> },
    /// False, because once its parents are ruled out, the clue cannot be met with it.
    Clue { clue: Box<Clued> },
    /// False, because once its parents are ruled out, a sum that houses imply cannot be made with it.
    /// The sum has the form `difference` or `clue-sum`.
    Implied { sum: Box<Evidence> },
    /// False, by an inner argument or loop that holds once its parents are ruled out. An inner
    /// argument may instead prove another digit for the same cell.
    Lemma { lemma: Box<Evidence> },
    /// True or false, by the argument's premise once its parents hold.
    Premise,
}

/// How a branch fails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Clash {
    /// Two inferences say opposite things of one candidate.
    Opposite { parents: [usize; 2] },
    /// The parents rule out every candidate of a truth.
    Empty { truth: Truth, parents: Vec<usize> },
    /// The parents leave no way of making a sum.
    Total { sum: Total, parents: Vec<usize> },
    /// The parents leave no way of meeting a clue.
    Clue { clue: Clued, parents: Vec<usize> },
    /// The parents leave no way of making a sum that houses imply.
    Implied { sum: Box<Evidence>, parents: Vec<usize> },
    /// The parents leave a truth some candidates, and each is the assumption of a case that fails.
    Cases {
        /// Without one, the candidates are the guardians of the argument's premise.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        truth: Option<Truth>,
        parents: Vec<usize>,
        // Copies of a step share them, since they may run to thousands of lines.
        #[serde(serialize_with = "serialize_cases", deserialize_with = "deserialize_cases")]
        #[cfg_attr(test, schemars(with = "Vec<Branch>"))]
        cases: Arc<[Branch]>,
    },
}

fn serialize_cases<S: Serializer>(cases: &[Branch], serializer: S) -> Result<S::Ok, S::Error> {
    cases.serialize(serializer)
}

fn deserialize_cases<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<[Branch]>, D::Error> {
    Vec::deserialize(deserializer).map(Arc::from)
}
