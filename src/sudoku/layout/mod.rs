//! The geometry of any grid, worked out from its rules.

mod tables;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use serde::Serialize;

use self::tables::Tables;
use super::remainders::{Remainder, remainders};
use super::solutions::Network;
use super::{
    Area, Cage, Cell, ChessMove, Clue, Geometry, House, HouseKind, Mark, Parts, Regions, Relation, Rules,
    RulesError, Setting, Symbols,
};
use crate::grid::{BitSet, typed_set};

typed_set!(
    /// Houses of any grid.
    Houses of House in u128, House::COUNT
);

/// A grid with its rules, and the symbols of its digits, which equality ignores. Clones share their tables.
#[derive(Clone)]
pub(crate) struct Layout(Arc<Shared>, Symbols);

struct Shared {
    rules: Rules,
    /// The first of the clues, as the killer techniques read them.
    cages: Vec<Cage>,
    size: usize,
    /// Built on first use, since a puzzle may wait in a long queue.
    tables: OnceLock<Tables>,
    remainders: OnceLock<Vec<Remainder>>,
    /// By clue.
    relations: OnceLock<Vec<Vec<Relation>>>,
    parts: OnceLock<Parts>,
    network: OnceLock<Network>,
}

/// Why two cells see each other, where they share no row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Bond {
    House(House),
    Move(ChessMove),
    Cage(Cage),
}

impl Layout {
    pub fn new(rules: Rules) -> Result<Self, RulesError> {
        let rules = rules.settled()?;
        let size = rules.size().unwrap_or(9);
        Ok(Self(
            Arc::new(Shared {
                cages: rules.cages().collect(),
                rules,
                size,
                tables: OnceLock::new(),
                remainders: OnceLock::new(),
                relations: OnceLock::new(),
                parts: OnceLock::new(),
                network: OnceLock::new(),
            }),
            Symbols::Standard,
        ))
    }

    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Layout> =
            LazyLock::new(|| Layout::new(Rules::default()).expect("the classic rules are valid"));
        &CLASSIC
    }

    #[inline]
    fn tables(&self) -> &Tables {
        self.0.tables.get_or_init(|| Tables::new(&self.0.rules, self.0.size))
    }

    pub fn symbols(&self) -> Symbols {
        self.1
    }

    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self(self.0, symbols)
    }

    pub fn is_classic(&self) -> bool {
        self == Self::classic()
    }

    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    pub fn is_jigsaw(&self) -> bool {
        matches!(self.0.rules.regions, Some(Regions::Jigsaw(_)))
    }

    /// The kinds of house that it has besides boxes, rows and columns.
    #[inline]
    pub fn extra_kinds(&self) -> &[HouseKind] {
        &self.tables().extra_kinds
    }

    #[inline]
    pub fn houses_of_kind(&self, kind: HouseKind) -> Houses {
        self.tables().by_kind[kind as usize]
    }

    /// Whether a full grid without repeats in its houses can still be wrong.
    pub fn has_clues(&self) -> bool {
        !self.clues().is_empty()
    }

    pub fn clues(&self) -> &[Clue] {
        &self.0.rules.clues
    }

    /// What a clue's rule needs to know of the grid.
    pub fn setting(&self) -> Setting<'_> {
        let regions = self.rules().regions().labels(self.size());
        Setting { size: self.size(), regions, clues: self.clues(), symbols: self.symbols() }
    }

    /// All that the clues say, each relation with the clue that it came from.
    pub fn relations(&self) -> impl Iterator<Item = (&Clue, &Relation)> {
        let clues = self.clues().iter().enumerate();
        clues.flat_map(|(index, clue)| self.relations_of(index).iter().map(move |relation| (clue, relation)))
    }

    pub fn relations_of(&self, clue: usize) -> &[Relation] {
        &self.0.relations.get_or_init(|| {
            let setting = self.setting();
            self.clues().iter().map(|clue| clue.relations(&setting)).collect()
        })[clue]
    }

    /// The relations as techniques read them.
    pub fn parts(&self) -> &Parts {
        self.0.parts.get_or_init(|| Parts::new(self))
    }

    /// What draws the clues.
    pub fn marks(&self) -> Vec<Mark> {
        let setting = self.setting();
        self.clues().iter().flat_map(|clue| clue.marks(&setting)).collect()
    }

    /// Whether a solution stays one when its digits change names.
    pub fn survives_relabelling(&self) -> bool {
        self.clues().iter().all(Clue::survives_relabelling)
    }

    pub(super) fn network(&self) -> &Network {
        self.0.network.get_or_init(|| Network::new(self))
    }

    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.0.cages
    }

    /// The cages that have a sum, with it.
    #[inline]
    pub fn sums(&self) -> impl Iterator<Item = (Area, u16)> + Clone {
        self.cages().iter().filter_map(|cage| Some((cage.cells, cage.sum?)))
    }

    /// The innies and outies.
    pub fn remainders(&self) -> &[Remainder] {
        self.0.remainders.get_or_init(|| remainders(self))
    }

    /// The groups of cells that hold every digit because windoku's windows do.
    pub fn hidden_windows(&self) -> &[Area] {
        &self.tables().hidden_windows
    }

    /// Why two cells see each other, unless they do not, or a row, column or box is reason enough.
    pub fn bond(&self, a: Cell, b: Cell) -> Option<Bond> {
        let both = Area::of(a).with(b);
        if let Some(house) = self.shared_houses(both).next() {
            return (house.kind() > HouseKind::Column).then_some(Bond::House(house));
        }
        let step = self.0.rules.moves.iter().find(|step| step.joins(a, b)).copied().map(Bond::Move);
        step.or_else(|| self.cages().iter().find(|cage| both.within(cage.cells)).copied().map(Bond::Cage))
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.rules() == other.rules()
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rules().hash(state);
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({})", self.rules())
    }
}
