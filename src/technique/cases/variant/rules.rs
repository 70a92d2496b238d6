//! What a variant's cases may reason by, each rule with the evidence that cites it.

use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::Evidence;
use crate::step::clue::{ClueSum, Equation};
use crate::step::variant::{Difference, Total};
use crate::sudoku::{
    Area, Cell, Digit, DigitSet, DigitsByCell, Geometry, House, Implied, Layout, MAX_SIZE, Narrower, Network,
    Part, Relation, Tight, implied_sums, tight_sums,
};
use crate::technique::clue;

pub(super) struct Rules {
    pub layout: Layout,
    /// The same rules and the houses, for looking ahead.
    pub network: Network,
    pub all: Vec<Rule>,
    /// By cell, the rules that read it.
    pub readers: Vec<Vec<usize>>,
}

pub(super) struct Rule {
    /// The cells whose candidates count.
    pub cells: Vec<Cell>,
    pub source: Source,
    test: Test,
}

#[derive(Clone)]
pub(super) enum Source {
    /// An index into the layout's clues.
    Clue(usize),
    Total(Total),
    Implied(Box<Evidence>),
    Crossing {
        base: House,
        cover: House,
    },
}

enum Test {
    /// For each digit of the rule's one cell, what its partner may hold.
    Partner(Cell, [DigitSet; MAX_SIZE]),
    /// A check of the network.
    Check(usize),
}

/// A relation that is yet to become a check, and the cells that its clue keeps apart.
type Stated = (Relation, Area, Source);

impl Rule {
    /// Tells what it leaves the cells that it may narrow. `None` if it cannot be met.
    pub fn read(
        &self,
        narrower: &mut Narrower,
        marks: &DigitsByCell,
        keep: &mut dyn FnMut(Cell, DigitSet),
    ) -> Option<()> {
        match &self.test {
            Test::Check(check) => narrower.read(*check, marks, keep),
            Test::Partner(partner, allowed) => {
                let digits = marks[self.cells[0].index()];
                keep(*partner, digits.fold(DigitSet::EMPTY, |all, digit| all | allowed[digit.index()]));
                Some(())
            }
        }
    }
}

impl Rules {
    /// The usual rules and then, if the grid has tight sums, the same with those. They are hard to see.
    pub fn weakest_first(layout: &Layout) -> Vec<Self> {
        let equations = clue::equations(layout);
        let tight = Vec::from_iter(tight_sums(layout).iter().map(|sum| tight(layout, sum, &equations)));
        let mut all = vec![Self::new(layout, Vec::new())];
        all.extend((!tight.is_empty()).then(|| Self::new(layout, tight)));
        all
    }

    fn new(layout: &Layout, more: Vec<Stated>) -> Self {
        let network = Network::plain(layout);
        let mut rules =
            Self { layout: layout.clone(), network, all: Vec::new(), readers: vec![Vec::new(); 256] };
        let mut stated = Vec::new();
        (0..layout.clues().len()).for_each(|clue| rules.add_clue(clue, &mut stated));
        stated.extend(implied(layout));
        stated.extend(more);
        stated.order_by_key(|(relation, ..)| match relation {
            Relation::Sum { terms, .. } => terms.len(),
            _ => usize::MAX,
        });
        for (relation, distinct, source) in stated {
            let check = rules.network.add_stated(&relation, distinct, layout.size());
            rules.add_check(check, source);
        }
        for base in layout.all_houses() {
            for cover in layout.all_houses() {
                let [inner, outer] = [base, cover].map(|house| layout.cells(house));
                if inner != outer && (inner & outer).has_several() {
                    let check = rules.network.add_crossing(inner, outer);
                    rules.add_check(check, Source::Crossing { base, cover });
                }
            }
        }
        layout.all_houses().for_each(|house| rules.network.add_subsets(layout.cells(house)));
        rules.network.watch();
        rules
    }

    fn add(&mut self, rule: Rule) {
        rule.cells.iter().for_each(|cell| self.readers[cell.index()].push(self.all.len()));
        self.all.push(rule);
    }

    fn add_check(&mut self, check: usize, source: Source) {
        self.add(Rule { cells: self.network.cells_of(check).into(), source, test: Test::Check(check) });
    }

    /// Adds a clue's pairs, and lists its other relations.
    fn add_clue(&mut self, clue: usize, stated: &mut Vec<Stated>) {
        let layout = self.layout.clone();
        if let Some(cage) = layout.cages().get(clue) {
            let Some(total) = cage.sum else { return };
            let relation =
                Relation::Sum { terms: cage.cells.map(|cell| (cell, 1)).collect(), total: total.into() };
            let sum = Total { houses: Vec::new(), cells: cage.cells, total, last: None };
            return stated.push((relation, cage.cells, Source::Total(sum)));
        }
        let distinct = layout.relations_of(clue).iter().find_map(|relation| match relation {
            Relation::Differ(cells) => Some(*cells),
            _ => None,
        });
        let distinct = distinct.unwrap_or(Area::EMPTY);
        let parts = layout.parts().of_clue(clue);
        for part in parts {
            match &part.relation {
                Relation::Differ(_) => {}
                Relation::Pair { .. } => self.add_pair(part),
                &Relation::Digits { cell, digits } => {
                    let relation = Relation::Fillings { cells: vec![cell], fillings: vec![digits] };
                    stated.push((relation, distinct, Source::Clue(clue)));
                }
                relation => stated.push((relation.clone(), distinct, Source::Clue(clue))),
            }
        }
        let allowed = std::array::from_fn(|digit| layout.all_digits().without(Digit::from_index(digit)));
        for a in distinct {
            for b in (distinct - layout.peers(a)).filter(|&b| a < b) {
                if !parts.iter().any(|part| part.is_pair() && part.area == Area::of(a).with(b)) {
                    self.add_pair(&Part::new(
                        &layout,
                        clue,
                        Relation::Pair { cells: [a, b], allowed },
                        distinct,
                    ));
                }
            }
        }
    }

    fn add_pair(&mut self, pair: &Part) {
        let cells = [pair.cells[0], pair.cells[1]];
        let allowed =
            |from| std::array::from_fn(|digit| pair.across(from, DigitSet::of(Digit::from_index(digit))).1);
        self.network.add_pair(cells, allowed(cells[0]));
        for [from, to] in [cells, [cells[1], cells[0]]] {
            let test = Test::Partner(to, allowed(from));
            self.add(Rule { cells: vec![from], source: Source::Clue(pair.clue), test });
        }
    }
}

/// The sums that houses imply: those of the solution search, and those of the technique `clue-sum`.
fn implied(layout: &Layout) -> Vec<Stated> {
    let equations = clue::equations(layout);
    let mut all: Vec<Stated> = Vec::new();
    for sum in implied_sums(layout).iter().filter(|sum| !sum.added.is_empty()) {
        all.extend(source_of(layout, sum, &equations).map(|source| (sum.relation(), Area::EMPTY, source)));
    }
    for (sum, part) in clue::sums(layout) {
        if all.iter().all(|known| known.0 != part.relation) {
            all.push((part.relation, Area::EMPTY, Source::Implied(Box::new(sum.into()))));
        }
    }
    all
}

fn tight(layout: &Layout, tight: &Tight, equations: &[Equation]) -> Stated {
    let mut sum = ClueSum {
        houses: tight.houses.clone(),
        less: Vec::new(),
        sums: Vec::new(),
        cells: tight.left.cells(),
    };
    for taken in &tight.taken {
        match equations.iter().find(|each| each.left == taken.added && each.right == taken.subtracted) {
            Some(equation) => sum.sums.push(equation.clone()),
            None => sum.less.extend(layout.all_houses().find(|&house| layout.cells(house) == taken.added)),
        }
    }
    (sum.part(layout).relation, Area::EMPTY, Source::Implied(Box::new(sum.into())))
}

/// Cages go without saying where none overlap, since they can then fill some cells in only one way.
fn source_of(layout: &Layout, sum: &Implied, equations: &[Equation]) -> Option<Source> {
    let cages = || layout.sums().map(|(cells, _)| cells);
    let is_lone_cage = |&piece: &Area| {
        cages().any(|cage| cage == piece) && cages().filter(|cage| cage.meets(piece)).count() == 1
    };
    let houses = sum.houses.clone();
    let evidence = if !sum.pieces.iter().all(is_lone_cage) {
        let stating =
            |&piece: &Area| equations.iter().find(|each| each.left == piece && each.right.is_empty());
        let sums = sum.pieces.iter().map(|piece| stating(piece).cloned()).collect::<Option<_>>()?;
        ClueSum { houses, less: Vec::new(), sums, cells: sum.added | sum.subtracted }.into()
    } else if sum.subtracted.is_empty() {
        return Some(Source::Total(Total {
            houses,
            cells: sum.added,
            total: sum.total.try_into().ok()?,
            last: None,
        }));
    } else {
        Difference { houses, innies: sum.added, outies: sum.subtracted, excess: sum.total }.into()
    };
    Some(Source::Implied(Box::new(evidence)))
}
