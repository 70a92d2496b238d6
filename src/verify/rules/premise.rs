//! The exocet or tridagon that an argument takes for granted, and what it implies.

use super::{Plain, Verdict, distinct, ensure, exocet, tridagon};
use crate::step::Technique;
use crate::step::argument::Fact;
use crate::step::premise::Premise;
use crate::sudoku::Candidate;
use crate::verify::classic::clash;
use crate::verify::logic::can_be_met;

/// Checks that the premise is a tridagon, and returns its guardians in order.
pub(super) fn guardians(
    board: &Plain,
    Premise { technique, net }: &Premise,
) -> Result<Vec<Candidate>, String> {
    ensure!(*technique == Technique::Tridagon, "{technique} has no guardians");
    Ok(distinct(tridagon::guardians(board, net)?))
}

/// Checks the premise, and returns lists of candidates of which it shows one each to be true.
fn check(board: &Plain, premise: &Premise) -> Result<Vec<Vec<Candidate>>, String> {
    let Premise { technique, net } = premise;
    if *technique == Technique::Tridagon {
        return Ok(vec![guardians(board, premise)?]);
    }
    ensure!(*technique == Technique::Exocet, "{technique} cannot be a premise");
    exocet::stated_exocets(board, net, 1)?;
    net.truths.iter().map(|&truth| board.options(truth)).collect()
}

/// Checks that the fact follows from the premise and the parents alone.
pub(super) fn implies(board: &Plain, premise: &Premise, parents: &[Fact], fact: Fact) -> Verdict {
    let mut lists = check(board, premise)?;
    for Fact { candidate, holds } in parents.iter().copied().chain([Fact { holds: !fact.holds, ..fact }]) {
        for list in &mut lists {
            list.retain(|&option| if holds { !clash(option, candidate) } else { option != candidate });
        }
    }
    ensure!(!can_be_met(board, lists)?, "it does not follow from the {}", premise.technique);
    Ok(())
}
