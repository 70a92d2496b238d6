//! Evidence for an alternating chain or loop.

use serde::{Deserialize, Serialize};

use super::{Proof, Technique};
use crate::grid::BitSet;
use crate::sudoku::{Area, Board, Candidates, Cell, CellBits, Digit, DigitSet, Geometry, House, Truth};

/// Strong links, each joined to the next by a weak link: its `to` excludes the next one's `from`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Chain {
    /// From one end to the other.
    pub links: Vec<StrongLink>,
    /// Whether the last `to` also excludes the first `from`, making a loop.
    pub closed: bool,
}

/// If `from` is false, then `to` is true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StrongLink {
    /// The node that is supposed false.
    pub from: Node,
    /// The node that is then true.
    pub to: Node,
    #[serde(flatten)]
    pub(crate) within: Within,
}

/// The claim that the digit is in one of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    pub(crate) cells: Area,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum Within<S = Area> {
    /// The two nodes hold all the house's places for their digit.
    House { house: House },
    /// The cells are an almost locked set; a single cell is one with two candidates.
    Cells { cells: S },
    /// An almost locked set, with an outside cell that it would leave one candidate if it were
    /// locked. One node lies in the set, and the other is that candidate.
    Bent { set: S, tip: Cell },
}

impl StrongLink {
    /// The cells that make it strong, or for a link in a house, those of its nodes.
    pub(crate) fn cells(&self) -> Area {
        match self.within {
            Within::House { .. } => self.from.cells | self.to.cells,
            Within::Cells { cells } => cells,
            Within::Bent { set, tip } => set.with(tip),
        }
    }

    /// What else its cells are sure to hold if just one of its nodes is true, as in a loop.
    pub(crate) fn locked<'a, G: Geometry>(
        &self,
        board: &'a Board<G>,
    ) -> impl Iterator<Item = Node> + use<'a, G> {
        let digits_of = |cells| board.digits_of(G::Cells::narrowed(cells));
        let Self { from, to, within } = *self;
        let (set, digits) = match within {
            Within::House { .. } => (Area::EMPTY, DigitSet::EMPTY),
            Within::Cells { cells } => (cells, digits_of(cells).without(from.digit).without(to.digit)),
            Within::Bent { set, .. } => {
                (set, digits_of(set).without(if from.cells.within(set) { from.digit } else { to.digit }))
            }
        };
        // A tip holds its node's digit in one case only, and then the set has that digit too.
        let cells = self.cells();
        digits.map(move |digit| {
            let holders = if digit == from.digit || digit == to.digit { set } else { cells };
            Node { digit, cells: holders & board.places(digit).widened() }
        })
    }
}

impl Node {
    /// The candidates, live or not, that cannot be true if this is.
    pub(crate) fn excluded<G: Geometry>(self, geometry: &G) -> Candidates<G::Cells> {
        let cells = G::Cells::narrowed(self.cells);
        let own_cell = if cells.has_several() { G::Cells::EMPTY } else { cells };
        let mut excluded = Candidates::product(geometry.all_digits(), own_cell);
        excluded[self.digit] = geometry.common_peers(cells);
        excluded
    }

    pub(crate) fn candidates(self) -> Candidates {
        Candidates::of_digit(self.digit, self.cells)
    }
}

impl<S: CellBits> Within<S> {
    pub fn widened(self) -> Within {
        match self {
            Self::House { house } => Within::House { house },
            Self::Cells { cells } => Within::Cells { cells: cells.widened() },
            Self::Bent { set, tip } => Within::Bent { set: set.widened(), tip },
        }
    }
}

impl Chain {
    /// The weak links, each as a `to` and the `from` that it excludes.
    pub(crate) fn weak_links(&self) -> impl Iterator<Item = (Node, Node)> {
        let next = self.links.iter().skip(1).chain(self.links.first().filter(|_| self.closed));
        self.links.iter().zip(next).map(|(link, next)| (link.to, next.from))
    }

    /// The most specific name for a chain of these links.
    pub(crate) fn name(&self) -> Technique {
        let all = |test: fn(&StrongLink) -> bool| self.links.iter().all(test);
        if !all(|link| matches!(link.within, Within::House { .. }) || !link.cells().has_several()) {
            Technique::AlsAic
        } else if !all(|link| !link.from.cells.has_several() && !link.to.cells.has_several()) {
            Technique::GroupedAic
        } else if self.weak_links().any(|(on, off)| on.digit != off.digit) {
            Technique::Aic
        } else if all(|link| matches!(link.within, Within::House { .. })) {
            Technique::XChain
        } else if all(|link| matches!(link.within, Within::Cells { .. })) {
            Technique::XyChain
        } else {
            Technique::Aic
        }
    }
}

impl Proof for Chain {
    fn truths(&self) -> Vec<Truth> {
        let of_link = |link: &StrongLink| match link.within {
            Within::House { house } => vec![Truth::House { house, digit: link.from.digit }],
            _ => Truth::of_cells(link.cells()),
        };
        self.links.iter().flat_map(of_link).collect()
    }
}
