//! Full houses, naked singles and hidden singles.

#[cfg(test)]
mod tests;

use super::{Built, Finder, Flow, Found, GO_ON, Options, Query, Report, Scannable};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Candidate, Geometry, House, HouseKind};

pub(super) fn in_cell<G: Scannable>(options: &Options) -> Built<G> {
    super::plain(InCell, options)
}

/// A full house or a hidden single.
pub(super) fn in_house<G: Scannable>(technique: Technique, options: &Options) -> Built<G> {
    Ok(Box::new(InHouse { technique, kinds: options.houses()? }))
}

/// A kind of house, and after columns, the other kinds that a variant has.
#[inline]
pub(crate) fn scanned_with<G: Geometry>(geometry: &G, kind: HouseKind) -> impl Iterator<Item = HouseKind> {
    let others =
        if G::IS_CLASSIC || kind != HouseKind::Column { &[] } else { geometry.layout().extra_kinds() };
    std::iter::once(kind).chain(others.iter().copied())
}

struct InCell;

impl<G: Scannable> Finder<G> for InCell {
    fn find(&mut self, &Query { board, .. }: &Query<G>, report: &mut Report<G::Cells>) -> Flow {
        board.naked_singles().try_for_each(|single| {
            let found = Found::placing(Technique::NakedSingle, single);
            report(&found, &|| Pattern::of_cells([single.cell]).into())
        })
    }
}

struct InHouse {
    technique: Technique,
    kinds: Vec<HouseKind>,
}

impl<G: Scannable> Finder<G> for InHouse {
    fn find(&mut self, &Query { board, .. }: &Query<G>, report: &mut Report<G::Cells>) -> Flow {
        for kind in self.kinds.iter().flat_map(|&kind| scanned_with(board.geometry(), kind)) {
            let place = |single: Candidate| {
                let found = Found::placing(self.technique, single);
                let counted = if self.technique == Technique::FullHouse {
                    board.empty()
                } else {
                    board.places(single.digit)
                };
                let is_home =
                    |house: &House| house.kind() == kind && !(counted & board.cells(*house)).has_several();
                let house = || board.houses(single.cell).iter().copied().find(is_home);
                report(&found, &|| Pattern::of_houses(house().map(|house| (house, single.digit))).into())
            };
            if self.technique == Technique::FullHouse {
                board.full_houses(kind).try_for_each(place)?;
            } else {
                board.hidden_singles(kind).try_for_each(place)?;
            }
        }
        GO_ON
    }
}
