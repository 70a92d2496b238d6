//! Multi-colouring and the 3D Medusa.

use super::{Finder, Flow, GO_ON, Query, Report, report_removal};
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::cluster::{Cluster, Ending};
use crate::step::net::Net;
use crate::sudoku::{Board, Candidate, CandidateSet, CellSet, Digit, House, Truth};

/// One cluster, linked through houses and through cells with two candidates.
pub(super) struct Medusa;

impl Finder for Medusa {
    fn find(&mut self, &Query { board, .. }: &Query, report: &mut Report) -> Flow {
        let pair_cells = board.bivalue();
        let mut findings = Vec::new();
        let mut unseen =
            CandidateSet::from(board.candidates().0.map(|places| paired(places) | (places & pair_cells)));
        for digit in Digit::all() {
            while let Some(cell) = unseen[digit].first() {
                let cluster = Cluster::grow(board, Candidate { cell, digit }, pair_cells);
                unseen = unseen - cluster.members();
                if cluster.links.len() > 1 {
                    let endings = cluster.endings(board).into_iter();
                    findings.extend(endings.map(|ending| finding(board, &[&cluster], pair_cells, ending)));
                }
            }
        }
        report_all(Technique::Medusa, findings, report)
    }
}

/// Two clusters of one digit.
pub(super) struct MultiColoring;

impl Finder for MultiColoring {
    fn find(&mut self, &Query { board, .. }: &Query, report: &mut Report) -> Flow {
        let mut findings = Vec::new();
        for digit in Digit::all() {
            let mut unseen = paired(board.places(digit));
            let mut earlier = Vec::<(Cluster, ColorPeers)>::new();
            while let Some(cell) = unseen.first() {
                let cluster = Cluster::grow(board, Candidate { cell, digit }, CellSet::EMPTY);
                let sight = ColorPeers::new(cluster.colors.map(|color| color[digit]));
                unseen -= sight.colors[0] | sight.colors[1];
                for (other, _) in
                    earlier.iter().filter(|(_, other)| sight.bears_on(other, board.places(digit)))
                {
                    let endings = other.endings_with(&cluster, board).into_iter();
                    findings
                        .extend(endings.map(|end| finding(board, &[other, &cluster], CellSet::EMPTY, end)));
                }
                earlier.push((cluster, sight));
            }
        }
        report_all(Technique::MultiColoring, findings, report)
    }
}

/// A cluster of one digit as cells, for passing quickly over the pairs that remove nothing.
struct ColorPeers {
    colors: [CellSet; 2],
    seen: [CellSet; 2],
}

impl ColorPeers {
    fn new(colors: [CellSet; 2]) -> Self {
        Self { colors, seen: colors.map(|color| color.fold(CellSet::EMPTY, |all, cell| all | cell.peers())) }
    }

    fn bears_on(&self, other: &Self, places: CellSet) -> bool {
        [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().any(|(mine, theirs)| {
            self.seen[mine].meets(other.colors[theirs])
                && places.meets(self.seen[1 - mine] & other.seen[1 - theirs])
        })
    }
}

/// The places that are one of just two in some house.
pub(super) fn paired(places: CellSet) -> CellSet {
    let in_houses = (0..27).map(|index| places & House::from_index(index).cells());
    in_houses.fold(CellSet::EMPTY, |all, cells| if cells.is_pair() { all | cells } else { all })
}

/// The removals, with just the links that lead to them by the shortest ways from a witness.
fn finding(
    board: &Board,
    clusters: &[&Cluster],
    pair_cells: CellSet,
    (ending, removals): (Ending, CandidateSet),
) -> (Net, CandidateSet) {
    let witnesses = ending.witnesses();
    let mut net = Net::default();
    for root in clusters.iter().filter_map(|cluster| (witnesses & cluster.members()).iter().next()) {
        let kept = Cluster::grow(board, root, pair_cells).pruned(witnesses | removals);
        net.truths.extend(kept.links.iter().map(|link| link.truth));
    }
    if let Ending::Emptied { cell, .. } = ending {
        net.truths.push(Truth::Cell { cell });
        net.anchors.push(cell);
    }
    (net, removals)
}

/// Reports the findings, smallest first, passing over any that removes nothing new.
fn report_all(technique: Technique, mut findings: Vec<(Net, CandidateSet)>, report: &mut Report) -> Flow {
    findings.order_by_key(|(net, _)| net.truths.len());
    let mut told = CandidateSet::EMPTY;
    for (net, removals) in findings {
        if !(removals - told).is_empty() {
            told |= removals;
            report_removal(report, technique, removals, &|| net.clone().into())?;
        }
    }
    GO_ON
}
