//! Every pair of ends whose chain decides one candidate, for judging a chain that a player has found.
//! The engine keeps only the shortest chain for a candidate, and a player's may end elsewhere.

use std::collections::VecDeque;

use super::graph::{Graph, Id};
use crate::step::chain::{Chain, StrongLink, Within};
use crate::sudoku::{Board, Candidate};
use crate::technique::Scannable;

/// A chain for each pair of ends that both exclude the candidate, or that both are the candidate.
pub(super) fn chains_deciding<G: Scannable>(
    board: &Board<G>,
    graph: &Graph<G>,
    sought: Candidate,
) -> Vec<Chain> {
    let mut strong: Vec<Vec<(Id, Within)>> = vec![Vec::new(); graph.nodes.len()];
    for bundle in &graph.bundles {
        let members = graph.members(bundle);
        for &from in members {
            let others = members.iter().filter(|&&to| to != from);
            strong[from as usize].extend(others.map(|&to| (to, bundle.within.widened())));
        }
    }
    let excludes = |id: Id| graph[id].node().excluded(board.geometry()).has(sought);
    let is_sought = |id: Id| Vec::from_iter(graph[id].node().candidates().iter()) == [sought];
    let mut chains = Vec::new();
    for start in 0..graph.nodes.len() as Id {
        if excludes(start) {
            chains.extend(chains_from(board, graph, &strong, start, &excludes));
        } else if is_sought(start) {
            chains.extend(chains_from(board, graph, &strong, start, &|end| end == start));
        }
    }
    chains
}

/// The shortest chain of two strong links or more from a node to each end.
fn chains_from<G: Scannable>(
    board: &Board<G>,
    graph: &Graph<G>,
    strong: &[Vec<(Id, Within)>],
    start: Id,
    is_end: &dyn Fn(Id) -> bool,
) -> Vec<Chain> {
    // For each node that has been made false, the strong link before it: its first node, and the link.
    let mut before: Vec<Option<(Id, StrongLink)>> = vec![None; strong.len()];
    let mut is_crossed = vec![false; strong.len()];
    let mut is_ended = vec![false; strong.len()];
    let mut chains = Vec::new();
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for &(to, within) in &strong[from as usize] {
            let link = StrongLink { from: graph[from].node(), to: graph[to].node(), within };
            if from != start && !is_ended[to as usize] && is_end(to) {
                let back = std::iter::successors(Some((from, link.clone())), |&(from, _)| {
                    before[from as usize].clone()
                });
                let mut links = Vec::from_iter(back.map(|(_, link)| link));
                if links[1..].iter().all(|earlier| earlier.to != link.to) {
                    is_ended[to as usize] = true;
                    links.reverse();
                    chains.push(Chain { links, closed: false });
                }
            }
            if !std::mem::replace(&mut is_crossed[to as usize], true) {
                graph.each_weak_link::<false>(board, to, |next| {
                    if next != start && before[next as usize].is_none() {
                        before[next as usize] = Some((from, link.clone()));
                        queue.push_back(next);
                    }
                });
            }
        }
    }
    chains
}
