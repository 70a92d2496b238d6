//! Trials, forcing chains and case analysis: each inference follows from the position and its parents alone.

mod names;

use self::names::{Limits, Scheme, earns_name, follows_scheme};
use super::weighted::Weighted;
use super::{Claim, Plain, Verdict, cage, clue, distinct, ensure, premise, sums};
use crate::sort::Sort;
use crate::step::argument::{Argument, Branch, Clash, Fact, Inference, Reason};
use crate::step::{Evidence, Technique};
use crate::sudoku::Candidate;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let argument: &Argument = claim.proof()?;
    let limits = Limits::of(claim.technique, argument.premise.as_ref())?;
    let limits = if board.is_classic { limits } else { limits.for_variants() };
    let Fact { candidate, holds } = proved(board, argument, limits)?;
    ensure!(
        follows_scheme(board, argument, limits.scheme),
        "the argument is not that of a {}",
        claim.technique
    );
    ensure!(earns_name(argument, claim.technique), "the argument is simpler than a {}", claim.technique);
    ensure!(
        *(if holds { &claim.place } else { &claim.remove }) == [candidate],
        "the argument proves only that {} {} {}",
        candidate.cell,
        if holds { "is" } else { "is not" },
        candidate.digit
    );
    Ok(())
}

/// The fact that the argument establishes.
fn proved(board: &Plain, argument: &Argument, limits: Limits) -> Result<Fact, String> {
    let mut assumptions = Vec::new();
    let mut endings = Vec::new();
    for (index, branch) in argument.branches.iter().enumerate() {
        let ([first, ..], [.., last]) = (&branch.inferences[..], &branch.inferences[..]) else {
            return Err(format!("branch {index} is empty"));
        };
        check_branch(board, branch, &[], limits).map_err(|why| format!("branch {index}, {why}"))?;
        assumptions.push(first.fact);
        endings.push(branch.clash.is_none().then_some(last.fact));
    }
    if let ([assumed], [None]) = (&assumptions[..], &endings[..]) {
        ensure!(argument.split.is_none() || limits.name == Technique::Trial, "one branch splits nothing");
        return Ok(Fact { holds: !assumed.holds, ..*assumed });
    }
    let [Some(common), _, ..] = endings[..] else {
        return Err("an argument is one branch with a clash, or several without".into());
    };
    ensure!(endings.iter().all(|&ending| ending == Some(common)), "the branches do not end in one fact");
    let covers_every_case = match (argument.split, &assumptions[..]) {
        (Some(truth), _) => are_one_for_each(&assumptions, &board.options(truth)?),
        (None, [a, b]) => are_opposite(*a, *b),
        (None, _) => false,
    };
    ensure!(covers_every_case, "the assumptions are not one for each case");
    Ok(common)
}

fn are_opposite(a: Fact, b: Fact) -> bool {
    a.candidate == b.candidate && a.holds != b.holds
}

fn are_one_for_each(assumptions: &[Fact], options: &[Candidate]) -> bool {
    let mut assumed: Vec<Candidate> = assumptions.iter().map(|fact| fact.candidate).collect();
    assumed.order();
    assumptions.iter().all(|fact| fact.holds) && assumed == options
}

/// `outer` is what the branches around a case have established.
fn check_branch(board: &Plain, branch: &Branch, outer: &[Fact], limits: Limits) -> Verdict {
    let mut known = outer.to_vec();
    for (index, inference) in branch.inferences.iter().enumerate() {
        ensure!(
            (inference.reason == Reason::Assumption) == (index == 0),
            "inference {index}: a branch opens with its only assumption"
        );
        check_inference(board, inference, &known, limits)
            .map_err(|why| format!("inference {index}: {why}"))?;
        known.push(inference.fact);
    }
    let Some(clash) = &branch.clash else { return Ok(()) };
    check_clash(board, clash, &known, limits).map_err(|why| format!("clash: {why}"))
}

fn check_clash(board: &Plain, clash: &Clash, known: &[Fact], limits: Limits) -> Verdict {
    let parents = facts(known, clash.parents())?;
    match clash {
        Clash::Opposite { .. } => ensure!(are_opposite(parents[0], parents[1]), "its facts are not opposite"),
        Clash::Empty { truth, .. } => {
            ensure!(left_of(board.options(*truth)?, &parents)?.is_empty(), "its parents leave a candidate");
        }
        Clash::Total { sum, .. } => {
            limits.check_adds_up()?;
            ensure!(
                !cage::can_be_made(&without(board, &parents)?, sum, None)?,
                "its parents leave a way to make the sum"
            );
        }
        Clash::Clue { clue, .. } => {
            limits.check_adds_up()?;
            ensure!(
                clue::cannot_be_met(&without(board, &parents)?, clue, None)?,
                "its parents leave a way to meet the clue"
            );
        }
        Clash::Implied { sum, .. } => {
            limits.check_adds_up()?;
            ensure!(
                !implied(board, sum)?.can_be_made(&without(board, &parents)?, None)?,
                "its parents leave a way to make the sum"
            );
        }
        Clash::Cases { truth, cases, .. } => {
            ensure!(limits.scheme == Scheme::Cases, "a {} does not split a branch", limits.name);
            let options = match truth {
                Some(truth) => board.options(*truth)?,
                None => premise::guardians(board, limits.premise.ok_or("there is no premise")?)?,
            };
            let assumptions =
                Vec::from_iter(cases.iter().filter_map(|case| Some(case.inferences.first()?.fact)));
            ensure!(
                assumptions.len() == cases.len()
                    && are_one_for_each(&assumptions, &left_of(options, &parents)?),
                "the assumptions are not one for each case"
            );
            for (index, case) in cases.iter().enumerate() {
                ensure!(case.clash.is_some(), "case {index} does not fail");
                check_branch(board, case, known, limits).map_err(|why| format!("case {index}, {why}"))?;
            }
        }
    }
    Ok(())
}

fn check_inference(board: &Plain, inference: &Inference, earlier: &[Fact], limits: Limits) -> Verdict {
    let Fact { candidate, holds } = inference.fact;
    ensure!(board.has(candidate), "{} is not a candidate of {}", candidate.digit, candidate.cell);
    let parents = facts(earlier, &inference.parents)?;
    ensure!(limits.is_dynamic() || parents.len() < 2, "an inference of a {} has one parent", limits.name);
    match &inference.reason {
        Reason::Assumption => {}
        Reason::Exclusion => ensure!(
            !holds
                && matches!(parents[..], [parent] if parent.holds && board.clash(parent.candidate, candidate)),
            "it is not excluded by one true parent"
        ),
        Reason::Last { truth } => {
            ensure!(
                holds && left_of(board.options(*truth)?, &parents)? == [candidate],
                "it is not the last option"
            );
        }
        Reason::Pattern { technique, pattern } => {
            ensure!(limits.patterns.contains(technique), "a {} does not use {technique}", limits.name);
            check_removal(
                &without(board, &parents)?,
                *technique,
                pattern.as_ref().clone().into(),
                inference.fact,
            )?;
        }
        Reason::Total { sum } => {
            limits.check_adds_up()?;
            ensure!(
                !holds && !cage::can_be_made(&without(board, &parents)?, sum, Some(candidate))?,
                "the sum allows it"
            );
        }
        Reason::Clue { clue } => {
            limits.check_adds_up()?;
            ensure!(
                !holds && clue::cannot_be_met(&without(board, &parents)?, clue, Some(candidate))?,
                "the clue allows it"
            );
        }
        Reason::Implied { sum } => {
            limits.check_adds_up()?;
            ensure!(
                !holds && !implied(board, sum)?.can_be_made(&without(board, &parents)?, Some(candidate))?,
                "the sum allows it"
            );
        }
        Reason::Premise => {
            premise::implies(board, limits.premise.ok_or("there is no premise")?, &parents, inference.fact)?;
        }
        Reason::Lemma { lemma } => {
            let nesting =
                limits.nesting.checked_sub(1).ok_or("lemmas are nested deeper than the name allows")?;
            check_lemma(&without(board, &parents)?, lemma, inference.fact, Limits { nesting, ..limits })
                .map_err(|why| format!("in its lemma, {why}"))?;
        }
    }
    Ok(())
}

fn implied(board: &Plain, sum: &Evidence) -> Result<Weighted, String> {
    match sum {
        Evidence::Difference(difference) => sums::weighted(board, difference),
        Evidence::ClueSum(sum) => clue::weighted(board, sum),
        _ => Err("an implied sum has the form difference or clue-sum".into()),
    }
}

fn check_lemma(board: &Plain, lemma: &Evidence, fact: Fact, limits: Limits) -> Verdict {
    let Evidence::Argument(argument) = lemma else {
        return check_removal(board, Technique::Cycle, lemma.clone(), fact);
    };
    ensure!(argument.premise.is_none(), "a lemma has no premise of its own");
    let Fact { candidate, holds } = proved(board, argument, limits)?;
    let rules_it_out = if holds {
        candidate.cell == fact.candidate.cell && candidate.digit != fact.candidate.digit
    } else {
        candidate == fact.candidate
    };
    ensure!(rules_it_out && !fact.holds, "something else is proved");
    Ok(())
}

/// Checks the fact as a step of another family.
fn check_removal(board: &Plain, technique: Technique, evidence: Evidence, fact: Fact) -> Verdict {
    ensure!(!fact.holds, "{technique} only removes candidates");
    super::check(board, &Claim { technique, place: Vec::new(), remove: vec![fact.candidate], evidence })
}

fn facts(earlier: &[Fact], parents: &[usize]) -> Result<Vec<Fact>, String> {
    ensure!(distinct(parents).len() == parents.len(), "a parent is repeated");
    let fact = |&index: &usize| earlier.get(index).copied();
    parents.iter().map(fact).collect::<Option<_>>().ok_or_else(|| "a parent does not come before it".into())
}

/// The board less the parents, which must all be false.
fn without(board: &Plain, parents: &[Fact]) -> Result<Plain, String> {
    ensure!(parents.iter().all(|parent| !parent.holds), "a true parent rules nothing out by itself");
    let mut board = board.clone();
    for parent in parents {
        board.remove(parent.candidate);
    }
    Ok(board)
}

/// The options once the parents, each of which must deny one, are ruled out.
fn left_of(mut options: Vec<Candidate>, parents: &[Fact]) -> Result<Vec<Candidate>, String> {
    ensure!(
        parents.iter().all(|parent| !parent.holds && options.contains(&parent.candidate)),
        "a parent denies no option of the truth"
    );
    options.retain(|&option| parents.iter().all(|parent| parent.candidate != option));
    Ok(options)
}
