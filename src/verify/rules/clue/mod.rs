//! Steps about clues: if the effect is denied, no filling of the cells that count keeps the clues' plain rules.

mod fillings;
mod sum;

use self::fillings::{ClueRules, Lists};
pub(super) use self::sum::weighted;
use super::{Claim, Plain, Verdict, ensure};
use crate::step::Technique;
use crate::step::clue::{ClueChain, Clued};
use crate::sudoku::Candidate;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let name = claim.technique;
    match name {
        Technique::ClueSum => return sum::check(board, claim),
        Technique::ForbiddenPair | Technique::ClueChain => return check_chain(board, claim),
        _ => {}
    }
    let clued: &Clued = claim.proof()?;
    let fits_name = match (name, &clued.clues[..]) {
        (Technique::CrowdedPartners | Technique::ClueSubset, [_, ..]) => true,
        (Technique::ClueCombinations | Technique::ClueDigit, [_]) => true,
        (_, [clue]) => Technique::of_kind(clue.kind()) == name,
        _ => false,
    };
    ensure!(fits_name, "the clues are not those of {name}");
    let rules = ClueRules::new(board, &clued.clues)?;
    let lists = narrowed(board, &rules, clued)?;
    for denied in denials(board, claim) {
        let is_refuted = if clued.links.is_empty() {
            rules.refuse(&lists, Some(denied))
        } else {
            lists.get(&denied.cell).is_some_and(|left| !left.contains(&denied.digit))
        };
        ensure!(is_refuted, "the clues do not rule out {} in {}", denied.digit, denied.cell);
    }
    Ok(())
}

/// Whether the clues cannot be met in a case, with the candidate true if there is one.
pub(super) fn cannot_be_met(
    board: &Plain,
    clued: &Clued,
    assumed: Option<Candidate>,
) -> Result<bool, String> {
    let rules = ClueRules::new(board, &clued.clues)?;
    Ok(rules.refuse(&narrowed(board, &rules, clued)?, assumed))
}

/// What must be false: the removals, or the other candidates of a cell that is filled in.
fn denials(board: &Plain, claim: &Claim) -> Vec<Candidate> {
    let mut denials = claim.remove.clone();
    for &Candidate { cell, digit: placed } in &claim.place {
        let others = board.digits(cell).into_iter().filter(|&digit| digit != placed);
        denials.extend(others.map(|digit| Candidate { cell, digit }));
    }
    denials
}

/// What the cells that count may hold, once each link has narrowed its second cell.
fn narrowed(board: &Plain, rules: &ClueRules, clued: &Clued) -> Result<Lists, String> {
    let mut lists = Lists::from_iter(clued.cells.map(|cell| (cell, board.may_hold(cell))));
    for &[from, to] in &clued.links {
        ensure!(
            clued.cells.into_iter().any(|cell| cell == from),
            "a link begins in {from}, which does not count"
        );
        let source = Lists::from([(from, lists[&from].clone())]);
        let left = lists.entry(to).or_insert_with(|| board.may_hold(to));
        left.retain(|&digit| !rules.refuse(&source, Some(Candidate { cell: to, digit })));
    }
    Ok(lists)
}

fn check_chain(board: &Plain, claim: &Claim) -> Verdict {
    let chain: &ClueChain = claim.proof()?;
    let ([assumed], [earlier @ .., last]) = (&claim.remove[..], &chain.truths[..]) else {
        return Err("a chain has a truth, and removes one candidate".into());
    };
    ensure!(
        earlier.is_empty() == (claim.technique == Technique::ForbiddenPair) && !chain.clues.is_empty(),
        "the evidence is not that of {}",
        claim.technique
    );
    let rules = ClueRules::new(board, &chain.clues)?;
    let excludes =
        |a: Candidate, b: Candidate| rules.refuse(&Lists::from([(a.cell, vec![a.digit])]), Some(b));
    let mut previous = *assumed;
    for (number, &truth) in (1..).zip(earlier) {
        let mut left = board.options(truth)?;
        left.retain(|&option| !excludes(previous, option));
        // A clue that is cited for another link may rule out the last option too.
        let [only] = left[..] else {
            ensure!(left.is_empty(), "link {number} leaves several options");
            return Ok(());
        };
        previous = only;
    }
    let is_gone = |option: Candidate| excludes(previous, option) || excludes(*assumed, option);
    ensure!(board.options(*last)?.into_iter().all(is_gone), "the last link leaves an option");
    Ok(())
}
