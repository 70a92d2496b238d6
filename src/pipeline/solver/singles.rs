//! The singles at the head of a pipeline. They are nine steps in ten, so a listener that wants no
//! evidence gets them from one loop, without going through a finder.

use super::{Choice, Listener, Stage};
use crate::cpu::fastest;
use crate::grid::BitSet;
use crate::step::{Level, Rating, Technique};
use crate::sudoku::{Board, Candidate, HouseKind};
use crate::technique::{Found, Scannable, scanned_with};

pub(super) struct LeadingSingles {
    scans: Vec<Scan>,
    /// How many of the solver's first stages they stand for.
    pub stages: usize,
}

struct Scan {
    technique: Technique,
    /// None for naked singles.
    kind: Option<HouseKind>,
    rating: Rating,
    level: Level,
}

impl LeadingSingles {
    /// Singles have no bonus, so the first of these stages to find one wins in either order.
    pub fn new<G: Scannable>(stages: &[Stage<G>], max_rating: Rating) -> Self {
        let entries = stages.iter().map(|stage| &stage.entry);
        let mut singles = Self { scans: Vec::new(), stages: 0 };
        for entry in entries.take_while(|entry| entry.technique.is_single() && entry.rating <= max_rating) {
            let scan =
                |kind| Scan { technique: entry.technique, kind, rating: entry.rating, level: entry.level };
            if entry.technique == Technique::NakedSingle {
                singles.scans.push(scan(None));
            } else {
                singles.scans.extend(entry.options.houses().into_iter().flatten().map(Some).map(scan));
            }
            singles.stages += 1;
        }
        singles
    }

    /// Places singles until there is none.
    #[inline]
    pub fn place_all<G: Scannable>(&self, board: &mut Board<G>, listener: &mut impl Listener) {
        fastest(
            #[inline(always)]
            || self.place_each(board, listener),
        );
    }

    #[inline(always)]
    fn place_each<G: Scannable>(&self, board: &mut Board<G>, listener: &mut impl Listener) {
        'placing: while !board.empty().is_empty() {
            for &Scan { technique, kind, rating, level } in &self.scans {
                let first = match kind {
                    None => board.naked_singles().next(),
                    Some(kind) if !G::IS_CLASSIC => {
                        scanned_with(board.geometry(), kind).find_map(|kind| match technique {
                            Technique::FullHouse => board.full_houses(kind).next(),
                            _ => board.hidden_singles(kind).next(),
                        })
                    }
                    Some(kind) if technique == Technique::FullHouse => board.full_houses(kind).next(),
                    Some(kind) => first_hidden_single(board, kind),
                };
                if let Some(single) = first {
                    let found = Found::<G::Cells>::placing(technique, single);
                    listener.hear(&Choice { found, rating, level }, None);
                    board.place(single);
                    continue 'placing;
                }
            }
            return;
        }
    }
}

/// One copy of the scan for each kind, so that every cell's address is a constant.
#[inline(never)]
fn first_hidden_single<G: Scannable>(board: &Board<G>, kind: HouseKind) -> Option<Candidate> {
    match kind {
        HouseKind::Box => board.hidden_singles(HouseKind::Box).next(),
        HouseKind::Row => board.hidden_singles(HouseKind::Row).next(),
        _ => board.hidden_singles(HouseKind::Column).next(),
    }
}
