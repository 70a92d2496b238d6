//! Alternating chains and loops: every link holds, and the effect follows in both remaining cases.

use super::als::almost_locked;
use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::Technique;
use crate::step::chain::{Chain, Node, StrongLink, Within};
use crate::sudoku::{Area, Candidate, Cell, Digit};

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let chain: &Chain = claim.proof()?;
    let [first, .., last] = &chain.links[..] else {
        return Err("a chain has two strong links or more".into());
    };
    for (number, link) in (1..).zip(&chain.links) {
        check_strong(board, link).map_err(|fault| format!("link {number} is not strong: {fault}"))?;
    }
    for (number, (on, off)) in (1..).zip(chain.weak_links()) {
        ensure!(
            members(off).all(|member| excludes(board, on, member)),
            "link {number} does not exclude the next"
        );
    }
    if claim.technique == Technique::Cycle {
        check_cycle(chain, claim)?;
    } else {
        ensure!(claim.technique == chain.name(), "this chain is named {}", chain.name());
    }
    for &placed in &claim.place {
        let is_both_ends = [first.from, last.to].iter().all(|&end| members(end).eq([placed]));
        ensure!(is_both_ends, "the chain does not force {} to be {}", placed.cell, placed.digit);
    }
    for &removed in &claim.remove {
        let is_forced = if chain.closed {
            loop_excludes(board, chain, removed)
        } else {
            excludes(board, first.from, removed) && excludes(board, last.to, removed)
        };
        ensure!(is_forced, "the chain does not rule out {} in {}", removed.digit, removed.cell);
    }
    Ok(())
}

fn members(node: Node) -> impl Iterator<Item = Candidate> {
    node.cells.map(move |cell| Candidate { cell, digit: node.digit })
}

fn excludes(board: &Plain, node: Node, candidate: Candidate) -> bool {
    members(node).all(|member| board.clash(member, candidate))
}

/// The digit's places among the cells.
fn share(board: &Plain, cells: Area, digit: Digit) -> Node {
    Node { digit, cells: cells.filter(|&cell| board.has(Candidate { cell, digit })).collect() }
}

fn check_strong(board: &Plain, &StrongLink { from, to, within }: &StrongLink) -> Verdict {
    ensure!(!from.cells.is_empty() && !to.cells.is_empty(), "a node has no cells");
    match within {
        Within::House { house } => {
            ensure!(from.digit == to.digit, "a link in a house keeps to one digit");
            let mut cells: Vec<Cell> = from.cells.chain(to.cells).collect();
            cells.order();
            ensure!(
                cells == board.places(house, from.digit),
                "its nodes do not divide the places for {} in {house}",
                from.digit
            );
        }
        Within::Cells { cells } => {
            almost_locked(board, cells)?;
            ensure!(from.digit != to.digit, "a link in cells joins two digits");
            for node in [from, to] {
                ensure!(node == share(board, cells, node.digit), "its cells hold {} elsewhere", node.digit);
            }
        }
        Within::Bent { set, tip } => {
            let (inner, outer) = if from.cells.has(tip) { (to, from) } else { (from, to) };
            let taken = almost_locked(board, set)?.without(inner.digit);
            ensure!(inner == share(board, set, inner.digit), "its set holds {} elsewhere", inner.digit);
            let is_left = |&digit: &Digit| {
                !taken.has(digit)
                    || !excludes(board, share(board, set, digit), Candidate { cell: tip, digit })
            };
            ensure!(
                outer.cells == Area::of(tip)
                    && !set.has(tip)
                    && board.digits(tip).into_iter().filter(is_left).eq([outer.digit]),
                "its set does not leave {tip} with just {}",
                outer.digit
            );
        }
    }
    Ok(())
}

/// In a loop either every `from` is true and every `to` false, or the reverse. An almost locked set
/// therefore lacks one of its two linked digits, and holds all its others. A bent set lacks its
/// linked digit, or else the one that its tip takes from it.
fn loop_excludes(board: &Plain, chain: &Chain, removed: Candidate) -> bool {
    let is_locked_in = |&StrongLink { from, to, within }: &StrongLink| {
        let (set, tip) = match within {
            Within::House { .. } => return false,
            Within::Cells { cells } => (cells, Area::EMPTY),
            Within::Bent { set, tip } => (set, Area::of(tip)),
        };
        let linked = [from, to].into_iter().filter(|node| node.digit == removed.digit);
        let holders = linked.clone().fold(set | tip, |cells, node| cells - node.cells);
        !share(board, set, removed.digit).cells.is_empty()
            && linked.clone().all(|node| node.cells == tip)
            && excludes(board, share(board, holders, removed.digit), removed)
    };
    let links = || chain.links.iter();
    links().any(|link| excludes(board, link.from, removed))
        && links().any(|link| excludes(board, link.to, removed))
        || links().any(is_locked_in)
}

/// Sudoku Explainer's cycle is a loop of single candidates that removes only outside its own cells.
fn check_cycle(chain: &Chain, claim: &Claim) -> Verdict {
    let is_plain = matches!(chain.name(), Technique::XChain | Technique::XyChain | Technique::Aic);
    ensure!(chain.closed && is_plain, "a cycle is a loop of single candidates");
    ensure!(claim.place.is_empty(), "a cycle places no digit");
    let cells = distinct(chain.links.iter().flat_map(|link| link.from.cells.chain(link.to.cells)));
    for removed in &claim.remove {
        ensure!(!cells.contains(&removed.cell), "a cycle removes nothing from its own cell {}", removed.cell);
    }
    Ok(())
}
