//! Retraces an answer as a person would reach it, and marks where only a search could go on.

use super::filling::{Deduction, Filling};
use crate::grid::Coord;
use crate::search::Problem;

/// One sentence of the explanation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    /// These cells each touch all the others but one, so they can hold only an end of the sequence.
    Crowded {
        cells: Vec<Coord>,
        last: usize,
    },
    TouchesAll {
        cell: Coord,
    },
    OnlyNumber {
        cell: Coord,
        number: usize,
        is_last: bool,
    },
    /// `beside` holds the number's neighbours in the sequence that are already placed.
    OnlyCell {
        cell: Coord,
        number: usize,
        beside: Vec<usize>,
    },
    NoNumber {
        cell: Coord,
    },
    NoCell {
        number: usize,
    },
    Searched {
        choices: Vec<(Coord, usize)>,
    },
    Exhausted,
    AllFixed,
    Limit {
        limit: u64,
        count: u64,
    },
}

/// The way to `solution`, or without one, why there is none.
pub(super) fn retrace(mut filling: Filling, solution: Option<&[u16]>) -> Vec<Remark> {
    let layout = filling.layout;
    let last = filling.numbers.len();
    let clear_of = |filling: &Filling, count: usize| {
        Vec::from_iter(
            filling
                .empty
                .iter()
                .filter(|&cell| layout.clear_of(cell) == count)
                .map(|cell| layout.coords[cell]),
        )
    };
    if let Some(&cell) = clear_of(&filling, 0).first().filter(|_| last > 1) {
        return vec![Remark::TouchesAll { cell }];
    }
    let crowded = clear_of(&filling, 1);
    let mut remarks =
        Vec::from_iter((!crowded.is_empty()).then(|| Remark::Crowded { cells: crowded.clone(), last }));
    remarks.extend(filling.empty.is_empty().then_some(Remark::AllFixed));
    if crowded.len() > 2 {
        return remarks;
    }
    while let Some(narrowest) = filling.empty.iter().min_by_key(|&cell| filling.options(cell).len().min(3)) {
        let (remark, choice) = match (filling.deduce(), solution) {
            (Some(Deduction::OnlyNumber { cell, number }), _) => (
                Remark::OnlyNumber { cell: layout.coords[cell], number, is_last: filling.empty.len() == 1 },
                Some((cell, number)),
            ),
            (Some(Deduction::OnlyCell { cell, number }), _) => {
                let beside = [number - 1, number + 1]
                    .into_iter()
                    .filter(|&next| next > 0 && filling.numbers.contains(&(next as u16)))
                    .collect();
                (Remark::OnlyCell { cell: layout.coords[cell], number, beside }, Some((cell, number)))
            }
            (Some(Deduction::NoNumber { cell }), _) => (Remark::NoNumber { cell: layout.coords[cell] }, None),
            (Some(Deduction::NoCell { number }), _) => (Remark::NoCell { number }, None),
            (None, None) => (Remark::Exhausted, None),
            (None, Some(solution)) => {
                let number = solution[narrowest].into();
                (
                    Remark::Searched { choices: vec![(layout.coords[narrowest], number)] },
                    Some((narrowest, number)),
                )
            }
        };
        match (remarks.last_mut(), remark) {
            (Some(Remark::Searched { choices }), Remark::Searched { choices: more }) => choices.extend(more),
            (_, remark) => remarks.push(remark),
        }
        let Some(choice) = choice else { break };
        filling.choose(choice);
    }
    remarks
}
