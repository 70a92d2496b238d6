//! Copies of a proof with one thing changed, in each of its forms.

use crate::grid::BitSet;
use crate::step::aligned::Aligned;
use crate::step::argument::{Argument, Branch, Clash, Reason};
use crate::step::chain::{Chain, Within};
use crate::step::net::Net;
use crate::step::pattern::Pattern;
use crate::step::sets::Sets;
use crate::step::uniqueness::{Escape, Kind, Uniqueness};
use crate::step::{Evidence, Step, Technique};
use crate::sudoku::{Area, Board, CandidateSet, Cell, CellBits, CellSet, Digit, DigitSet, HouseSet, Truth};

const KINDS: [Kind; 7] = [
    Kind::OneCell,
    Kind::OneDigit,
    Kind::NakedSet,
    Kind::HiddenSet,
    Kind::ConjugatePair,
    Kind::ParallelLines,
    Kind::CrossingLines,
];

/// The step's evidence with one thing changed.
pub fn alterations(board: &Board, step: &Step) -> Vec<Evidence> {
    fn all(altered: Vec<impl Into<Evidence>>) -> Vec<Evidence> {
        altered.into_iter().map(Into::into).collect()
    }
    match &step.evidence {
        Evidence::Pattern(pattern) => {
            // A false colour may clash in several houses, and any of them will do as the cover.
            let is_other_clash = |altered: &Pattern| {
                let removed = step.effect.removals().cells();
                step.technique == Technique::SimpleColoring
                    && altered.truths == pattern.truths
                    && matches!(altered.covers[..], [house] if (removed & house.cells().widened()).has_several())
                    && !pattern.covers.is_empty()
            };
            all(of_pattern(pattern).into_iter().filter(|altered| !is_other_clash(altered)).collect())
        }
        Evidence::Aligned(aligned) => all(of_aligned(board, *aligned)),
        Evidence::Sets(sets) => all(of_sets(board, sets)),
        Evidence::Uniqueness(proof) => all(of_uniqueness(*proof)),
        Evidence::Chain(chain) => all(of_chain(chain)),
        Evidence::Argument(argument) => all(of_argument(argument)),
        Evidence::Net(net) => all(of_net(net)),
        Evidence::Total(_)
        | Evidence::Difference(_)
        | Evidence::Combined(_)
        | Evidence::Leftovers(_)
        | Evidence::Window(_)
        | Evidence::Clued(_)
        | Evidence::ClueChain(_)
        | Evidence::ClueSum(_) => {
            unreachable!("variants have their own tests")
        }
    }
}

/// Gathers changed copies of a proof.
struct Copies<'a, T> {
    original: &'a T,
    all: Vec<T>,
}

impl<'a, T: Clone> Copies<'a, T> {
    fn of(original: &'a T) -> Self {
        Self { original, all: Vec::new() }
    }

    fn add(&mut self, change: impl FnOnce(&mut T)) {
        let mut copy = self.original.clone();
        change(&mut copy);
        self.all.push(copy);
    }
}

fn next(digit: Digit) -> Digit {
    Digit::from_index((digit.index() + 1) % 9)
}

fn of_pattern(pattern: &Pattern) -> Vec<Pattern> {
    let mut copies = Copies::of(pattern);
    copies.add(|copy| *copy = Pattern::default());
    for (i, &truth) in pattern.truths.iter().enumerate() {
        copies.add(|copy| _ = copy.truths.remove(i));
        copies.add(|copy| copy.truths.push(truth));
        if let Truth::House { house, digit } = truth {
            copies.add(|copy| copy.truths[i] = Truth::House { house, digit: next(digit) });
        }
    }
    HouseSet::ALL.for_each(|house| copies.add(|copy| copy.covers.push(house)));
    for i in 0..pattern.covers.len() {
        copies.add(|copy| _ = copy.covers.remove(i));
        for house in HouseSet::ALL.filter(|house| !pattern.covers.contains(house)) {
            copies.add(|copy| copy.covers[i] = house);
        }
    }
    copies.all
}

fn of_net(net: &Net) -> Vec<Net> {
    let moved = |cell: Cell| Cell::from_index((cell.index() + 10) % 81);
    let changed = |set: Truth| match set {
        Truth::Cell { cell } => Truth::Cell { cell: moved(cell) },
        Truth::House { house, digit } => Truth::House { house, digit: next(digit) },
    };
    let mut copies = Copies::of(net);
    copies.add(|copy| *copy = Net::default());
    copies.add(|copy| copy.anchors.push(Cell::at(4, 4)));
    let lists: [fn(&mut Net) -> &mut Vec<Truth>; 2] = [|net| &mut net.truths, |net| &mut net.links];
    for list in lists {
        for (i, &set) in list(&mut net.clone()).iter().enumerate() {
            copies.add(|copy| _ = list(copy).remove(i));
            copies.add(|copy| list(copy).push(set));
            copies.add(|copy| list(copy)[i] = changed(set));
        }
    }
    for (i, &anchor) in net.anchors.iter().enumerate() {
        copies.add(|copy| _ = copy.anchors.remove(i));
        copies.add(|copy| copy.anchors[i] = moved(anchor));
    }
    copies.all
}

fn of_aligned(board: &Board, aligned: Aligned) -> Vec<Aligned> {
    let mut copies = Copies::of(&aligned);
    let harmless = (aligned.base.common_peers() & board.empty()) - aligned.excluders;
    for cell in CellSet::ALL.map(CellSet::of) {
        copies.add(|copy| copy.base ^= cell);
        if !cell.within(harmless) {
            copies.add(|copy| copy.excluders ^= cell);
        }
    }
    copies.all
}

fn of_sets(board: &Board, sets: &Sets) -> Vec<Sets> {
    let mut copies = Copies::of(sets);
    // An empty cell that a set gains may make another set.
    let changes = |cells: Area| (cells | (CellSet::ALL - board.empty()).widened()).map(Area::of);
    changes(sets.hub).for_each(|cell| copies.add(|copy| toggle(&mut copy.hub, cell)));
    for (i, wing) in sets.wings.iter().enumerate() {
        copies.add(|copy| _ = copy.wings.remove(i));
        copies.add(|copy| copy.wings.push(*wing));
        changes(wing.cells).for_each(|cell| copies.add(|copy| toggle(&mut copy.wings[i].cells, cell)));
        DigitSet::ALL.for_each(|digit| copies.add(|copy| copy.wings[i].links ^= DigitSet::of(digit)));
    }
    copies.all
}

fn of_uniqueness(proof: Uniqueness) -> Vec<Uniqueness> {
    let escape = proof.escape;
    let kinds = KINDS.into_iter().filter(|&kind| kind != escape.kind).map(|kind| Escape { kind, ..escape });
    let cells = CellSet::ALL.map(CellSet::of).flat_map(|cell| {
        [
            Escape { cells: escape.cells ^ cell, ..escape },
            Escape { partners: escape.partners ^ cell, ..escape },
        ]
    });
    let digits = DigitSet::ALL.map(|digit| Escape { digits: escape.digits ^ DigitSet::of(digit), ..escape });
    let houses = HouseSet::ALL.map(|house| Escape { houses: escape.houses ^ HouseSet::of(house), ..escape });
    let escapes = kinds.chain(cells).chain(digits).chain(houses).map(|escape| Uniqueness { escape, ..proof });

    let singly =
        CandidateSet::product(DigitSet::ALL, CellSet::ALL).iter().map(|c| CandidateSet::from_iter([c]));
    let toggled = singly.map(|one| (proof.deadly | one) - (proof.deadly & one));
    let shrunk = proof.deadly.cells().map(|cell| proof.deadly - CandidateSet::from([CellSet::of(cell); 9]));
    let patterns = toggled.chain(shrunk).chain([CandidateSet::EMPTY]);
    escapes.chain(patterns.map(|deadly| Uniqueness { deadly, ..proof })).collect()
}

fn of_chain(chain: &Chain) -> Vec<Chain> {
    let mut copies = Copies::of(chain);
    if !chain.closed {
        copies.add(|copy| copy.closed = true);
    }
    for (i, link) in chain.links.iter().enumerate() {
        copies.add(|copy| _ = copy.links.remove(i));
        copies.add(|copy| (copy.links[i].from, copy.links[i].to) = (link.to, link.from));
        copies.add(|copy| copy.links[i].from.digit = next(link.from.digit));
        copies.add(|copy| copy.links[i].to.digit = next(link.to.digit));
        for cell in CellSet::ALL.map(Area::of) {
            copies.add(|copy| toggle(&mut copy.links[i].from.cells, cell));
            copies.add(|copy| toggle(&mut copy.links[i].to.cells, cell));
        }
        for house in HouseSet::ALL.filter(|house| !link.cells().within(house.cells().widened())) {
            copies.add(|copy| copy.links[i].within = Within::House { house });
        }
        if let Within::Bent { set, tip } = link.within {
            copies.add(|copy| copy.links[i].within = Within::Cells { cells: link.cells() });
            set.for_each(|cell| {
                copies.add(|copy| copy.links[i].within = Within::Bent { set: set.without(cell), tip })
            });
        }
    }
    copies.all
}

fn of_argument(argument: &Argument) -> Vec<Argument> {
    let mut copies = Copies::of(argument);
    if argument.premise.is_some() {
        copies.add(|copy| copy.premise = None);
    }
    for (b, branch) in argument.branches.iter().enumerate() {
        copies.add(|copy| _ = copy.branches.remove(b));
        of_branch(branch, 0).into_iter().for_each(|altered| copies.add(|copy| copy.branches[b] = altered));
    }
    copies.all
}

/// `first` is the index of its first inference, after those of the cases around it.
fn of_branch(branch: &Branch, first: usize) -> Vec<Branch> {
    let mut copies = Copies::of(branch);
    if branch.clash.is_some() {
        copies.add(|copy| copy.clash = None);
    }
    for (i, inference) in branch.inferences.iter().enumerate() {
        copies.add(|copy| _ = copy.inferences.remove(i));
        copies.add(|copy| copy.inferences[i].fact.holds ^= true);
        for parent in 0..inference.parents.len() {
            // A premise may imply more than its stated implications do.
            if inference.reason != Reason::Premise {
                copies.add(|copy| _ = copy.inferences[i].parents.remove(parent));
            }
            copies.add(|copy| copy.inferences[i].parents[parent] = first + i);
        }
    }
    if let Some(Clash::Cases { truth, parents, cases }) = &branch.clash {
        let mut with = |parents: &[usize], cases: Vec<Branch>| {
            copies.add(|copy| {
                copy.clash =
                    Some(Clash::Cases { truth: *truth, parents: parents.into(), cases: cases.into() })
            });
        };
        (0..parents.len())
            .for_each(|at| with(&[&parents[..at], &parents[at + 1..]].concat(), cases.to_vec()));
        for (at, case) in cases.iter().enumerate() {
            let replaced = |by: &[Branch]| [&cases[..at], by, &cases[at + 1..]].concat();
            with(parents, replaced(&[]));
            with(parents, replaced(&[cases[(at + 1) % cases.len()].clone()]));
            for altered in of_branch(case, first + branch.inferences.len()) {
                with(parents, replaced(&[altered]));
            }
        }
    }
    copies.all
}

fn toggle(cells: &mut Area, changed: Area) {
    *cells = (*cells | changed) - (*cells & changed);
}
