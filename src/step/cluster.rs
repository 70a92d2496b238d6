//! Clusters of candidates in two colours, and what one cluster or two of them rule out.
//!
//! The finder grows whole clusters; the teller reads back the part that the evidence kept.

use crate::sudoku::{Board, Candidate, CandidateSet, Cell, CellSet, Truth};

/// A truth with two candidates: one that is already coloured, then a new one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub truth: Truth,
    pub ends: [Candidate; 2],
}

/// A tree of links. One of its colours is all true, and the other all false.
#[derive(Clone, Debug)]
pub(crate) struct Cluster {
    pub links: Vec<Link>,
    pub colors: [CandidateSet; 2],
}

/// Why some candidates are false.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    /// Two candidates of their colour exclude each other.
    Clash([Candidate; 2]),
    /// These of their colour would leave the cell nothing.
    Emptied { cell: Cell, by: CandidateSet },
    /// They are excluded by both of these, which differ in colour.
    Trap([Candidate; 2]),
    /// Two colours touch, so one of their opposites is true, and both `ends` exclude them.
    Bridge { touching: [Candidate; 2], ends: [Candidate; 2] },
    /// Their colour touches both colours of the other cluster: its own candidate first in each pair.
    Squeeze([[Candidate; 2]; 2]),
}

impl Ending {
    /// The coloured candidates that it names.
    pub fn witnesses(self) -> CandidateSet {
        match self {
            Self::Clash(pair) | Self::Trap(pair) => pair.into_iter().collect(),
            Self::Emptied { by, .. } => by,
            Self::Bridge { touching: a, ends: b } | Self::Squeeze([a, b]) => a.into_iter().chain(b).collect(),
        }
    }
}

impl Cluster {
    fn of(root: Candidate) -> Self {
        Self { links: Vec::new(), colors: [[root].into_iter().collect(), CandidateSet::EMPTY] }
    }

    fn join(&mut self, link @ Link { ends: [old, new], .. }: Link) {
        self.colors[1 - self.color_of(old)].insert(new);
        self.links.push(link);
    }

    pub fn color_of(&self, member: Candidate) -> usize {
        self.colors[1].has(member).into()
    }

    fn has(&self, candidate: Candidate) -> bool {
        self.colors[0].has(candidate) || self.colors[1].has(candidate)
    }

    pub fn members(&self) -> CandidateSet {
        self.colors[0] | self.colors[1]
    }

    /// All that the root reaches, breadth first, through houses and through the `pair_cells`.
    pub fn grow(board: &Board, root: Candidate, pair_cells: CellSet) -> Self {
        let mut cluster = Self::of(root);
        let mut next = Some(root);
        let mut visited = 0;
        while let Some(old @ Candidate { cell, digit }) = next {
            let mut reach = |truth: Truth, new: Candidate| {
                if !cluster.has(new) {
                    cluster.join(Link { truth, ends: [old, new] });
                }
            };
            for house in cell.houses() {
                if let Some(cell) = (board.places(digit) & house.cells()).without(cell).only() {
                    reach(Truth::House { house, digit }, Candidate { cell, digit });
                }
            }
            if let Some(digit) = board.digits(cell).without(digit).only().filter(|_| pair_cells.has(cell)) {
                reach(Truth::Cell { cell }, Candidate { cell, digit });
            }
            next = cluster.links.get(visited).map(|link| link.ends[1]);
            visited += 1;
        }
        cluster
    }

    /// The clusters of these links. One that joins no earlier link begins the next cluster.
    pub fn all_of(board: &Board, truths: &[Truth]) -> Option<Vec<Self>> {
        let mut clusters: Vec<Self> = Vec::new();
        for &truth in truths {
            let [a, b] = Vec::from_iter(board.options(truth).iter())[..] else { return None };
            if !clusters.last().is_some_and(|last| last.has(a) || last.has(b)) {
                clusters.push(Self::of(a));
            }
            let last = clusters.last_mut()?;
            last.join(Link { truth, ends: if last.has(a) { [a, b] } else { [b, a] } });
        }
        Some(clusters)
    }

    /// Without the branches that lead to no needed candidate. One link always stays.
    pub fn pruned(&self, needed: CandidateSet) -> Self {
        let mut links = self.links.clone();
        let is_dead_end = |links: &[Link], end: Candidate| {
            !needed.has(end) && links.iter().filter(|link| link.ends.contains(&end)).count() == 1
        };
        while links.len() > 1
            && let Some(at) =
                links.iter().rposition(|link| link.ends.iter().any(|&end| is_dead_end(&links, end)))
        {
            links.remove(at);
        }
        let kept: CandidateSet = links.iter().flat_map(|link| link.ends).collect();
        Self { links, colors: self.colors.map(|color| color & kept) }
    }

    /// The live candidates that each colour would exclude.
    pub fn excluded(&self, board: &Board) -> [CandidateSet; 2] {
        let mut excluded = [CandidateSet::EMPTY; 2];
        let root = self.links.first().map(|link| link.ends[0]);
        for member @ Candidate { cell, digit } in
            root.into_iter().chain(self.links.iter().map(|link| link.ends[1]))
        {
            let set = &mut excluded[self.color_of(member)];
            set[digit] |= cell.peers() & board.places(digit);
            board.digits(cell).without(digit).for_each(|digit| set.insert(Candidate { cell, digit }));
        }
        excluded
    }

    /// What it rules out alone, as a 3D Medusa.
    pub fn endings(&self, board: &Board) -> Vec<(Ending, CandidateSet)> {
        let excluded = self.excluded(board);
        let mut endings = Vec::new();
        for (color, excluded) in self.colors.into_iter().zip(excluded) {
            endings.extend(touching(color & excluded, color).map(|pair| (Ending::Clash(pair), color)));
            for cell in board.empty() - (*board.candidates() - excluded).cells() {
                let blocker = |digit| color.iter().find(|member| member.excludes(Candidate { cell, digit }));
                let by = board.digits(cell).filter_map(blocker).collect();
                endings.push((Ending::Emptied { cell, by }, color));
            }
        }
        let trapped = (excluded[0] & excluded[1]) - self.members();
        endings.extend(traps(self.colors, trapped).map(|(ends, removals)| (Ending::Trap(ends), removals)));
        endings
    }

    /// What it rules out together with another cluster of its digit, as multi-colouring.
    pub fn endings_with(&self, other: &Self, board: &Board) -> Vec<(Ending, CandidateSet)> {
        let mut endings = Vec::new();
        let outside = *board.candidates() - self.members() - other.members();
        let contacts = self.colors.map(|mine| other.colors.map(|theirs| touching(mine, theirs)));
        for (side, own) in contacts.into_iter().enumerate() {
            if let [Some(first), Some(second)] = own {
                endings.push((Ending::Squeeze([first, second]), self.colors[side]));
            }
            if let (Some([a, b]), Some([c, d])) = (contacts[0][side], contacts[1][side]) {
                endings.push((Ending::Squeeze([[b, a], [d, c]]), other.colors[side]));
            }
            for (other_side, contact) in own.into_iter().enumerate() {
                let Some(touching) = contact else { continue };
                let found = traps([self.colors[1 - side], other.colors[1 - other_side]], outside);
                endings.extend(found.map(|(ends, removals)| (Ending::Bridge { touching, ends }, removals)));
            }
        }
        endings
    }
}

/// A candidate of each set, such that the two exclude each other.
fn touching(first: CandidateSet, second: CandidateSet) -> Option<[Candidate; 2]> {
    first.iter().find_map(|a| Some([a, (CandidateSet::excluded_by(a) & second).iter().next()?]))
}

/// Each pair of one candidate from each set, with the victims that both exclude.
fn traps(
    [first, second]: [CandidateSet; 2],
    victims: CandidateSet,
) -> impl Iterator<Item = ([Candidate; 2], CandidateSet)> {
    let threats = |set: CandidateSet, victims: CandidateSet| {
        let all = set.iter().map(move |member| (member, CandidateSet::excluded_by(member) & victims));
        all.take_while(move |_| !victims.is_empty()).filter(|(_, threatened)| !threatened.is_empty())
    };
    threats(first, victims)
        .flat_map(move |(a, near)| threats(second, near).map(move |(b, both)| ([a, b], both)))
}
