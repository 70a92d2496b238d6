//! A draft without a solution.

use super::Edit;
use super::search::Draft;
use crate::sudoku::{Candidate, Candidates, Clue, Failure, Searchable};

/// With more givens than this, trying every pair of them takes too long.
const MOST_GIVENS_FOR_PAIRS: usize = 81;

pub(crate) struct Broken {
    /// The givens whose removal, alone, leaves a solution.
    pub suspects: Option<Candidates>,
    /// The same among the clues.
    pub suspect_clues: Option<Vec<Clue>>,
    /// The digits that, in place of a suspect, leave exactly one solution.
    pub changes: Option<Candidates>,
    /// The first change, or where there is no suspect, a few givens whose removal leaves a solution.
    pub repair: Option<Edit>,
}

impl Broken {
    pub(super) fn of<G: Searchable>(draft: &Draft<G>) -> Result<Self, Failure> {
        let suspects = draft.within_limit(suspects(draft, usize::MAX))?;
        let changes = match suspects {
            Some(suspects) => draft.within_limit(changes(draft, suspects))?,
            None => None,
        };
        let suspect_clues = draft.within_limit(draft.clues_leaving_one(1))?;
        let has_no_suspect =
            suspects.is_some_and(|all| all.is_empty()) && suspect_clues.as_ref().is_some_and(Vec::is_empty);
        let repair = if has_no_suspect {
            let together = draft.within_limit(removals(draft))?.flatten();
            together.map(|remove| Edit { remove: remove.cast(), ..Edit::default() })
        } else {
            changes.and_then(|all| all.iter().next()).map(|change| Edit {
                remove: draft.givens.iter().filter(|given| given.cell == change.cell).collect(),
                add: Candidates::from_iter([change]),
            })
        };
        Ok(Self {
            suspects: suspects.map(|all| all.cast()),
            suspect_clues,
            changes: changes.map(|all| all.cast()),
            repair,
        })
    }
}

/// The first few suspects.
pub(super) fn suspects<G: Searchable>(
    draft: &Draft<G>,
    most: usize,
) -> Result<Candidates<G::Cells>, Failure> {
    let mut found = Candidates::EMPTY;
    for given in draft.givens.iter() {
        if found.len() < most && draft.count(draft.givens - Candidates::from_iter([given]), 1)? == 1 {
            found.insert(given);
        }
    }
    Ok(found)
}

fn changes<G: Searchable>(
    draft: &Draft<G>,
    suspects: Candidates<G::Cells>,
) -> Result<Candidates<G::Cells>, Failure> {
    let mut found = Candidates::EMPTY;
    for suspect in suspects.iter() {
        let others = draft.givens - Candidates::from_iter([suspect]);
        for digit in draft.geometry.each_digit().filter(|&digit| digit != suspect.digit) {
            let change = Candidate::new(suspect.cell, digit);
            if draft.count(others | Candidates::from_iter([change]), 2)? == 1 {
                found.insert(change);
            }
        }
    }
    Ok(found)
}

/// Two givens whose removal leaves a solution, or else some of which none can stay. There are none if
/// the rules fail by themselves.
fn removals<G: Searchable>(draft: &Draft<G>) -> Result<Option<Candidates<G::Cells>>, Failure> {
    if draft.count(Candidates::EMPTY, 1)? == 0 {
        return Ok(None);
    }
    let givens = Vec::from_iter(draft.givens.iter());
    if givens.len() <= MOST_GIVENS_FOR_PAIRS {
        for (at, &second) in givens.iter().enumerate() {
            for &first in &givens[..at] {
                let pair = Candidates::from_iter([first, second]);
                if draft.count(draft.givens - pair, 1)? == 1 {
                    return Ok(Some(pair));
                }
            }
        }
    }
    let mut kept = Candidates::EMPTY;
    for given in givens {
        if draft.count(kept | Candidates::from_iter([given]), 1)? == 1 {
            kept.insert(given);
        }
    }
    Ok(Some(draft.givens - kept))
}
