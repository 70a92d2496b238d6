//! The patterns that a dynamic chain may use, as a trace records them.

use super::graph::Graph;
use super::truths::TruthId;
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{House, HouseKind, Truth};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rule {
    Intersection,
    HiddenPair,
    NakedPair,
    XWing,
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::Intersection, Self::HiddenPair, Self::NakedPair, Self::XWing];
}

/// Base truths whose candidates all lie in as many cover truths. A lone one is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Instance {
    /// Its place in the rule's scan order.
    pub order: [u8; 4],
    pub rule: Rule,
    pub bases: [TruthId; 2],
    pub covers: [TruthId; 2],
}

impl Instance {
    pub fn evidence<const W: usize>(self, graph: &Graph<W>) -> (Technique, Pattern) {
        let count = if self.rule == Rule::Intersection { 1 } else { 2 };
        let mut truths: Vec<Truth> = self.bases[..count].iter().map(|&base| graph.truth(base)).collect();
        let mut covers: Vec<House> =
            self.covers.iter().filter_map(|&cover| Some(graph.truth(cover).house_digit()?.0)).collect();
        truths.order();
        covers.order();
        covers.dedup();
        let technique = match self.rule {
            Rule::Intersection if covers[0].kind() == HouseKind::Box => Technique::BoxLine,
            Rule::Intersection => Technique::Pointing,
            Rule::HiddenPair => Technique::HiddenPair,
            Rule::NakedPair => Technique::NakedPair,
            Rule::XWing => Technique::XWing,
        };
        (technique, Pattern { truths, covers })
    }
}
