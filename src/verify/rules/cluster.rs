//! A 3D Medusa is one tree of strong links, and multi-colouring two trees of one digit.

use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::net::Net;
use crate::sudoku::{Candidate, Truth};
use crate::verify::logic::forces;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let net: &Net = claim.proof()?;
    let is_medusa = claim.technique == Technique::Medusa;
    let links = match (&net.truths[..], &net.anchors[..]) {
        (links, []) => links,
        ([links @ .., Truth::Cell { cell }], [emptied]) if is_medusa && cell == emptied => links,
        _ => return Err("only a 3d-medusa has an anchor, which is its last truth".into()),
    };
    ensure!(net.links.is_empty(), "a colouring has truths only");
    let colors = colors(board, links)?;
    ensure!(
        colors.len() == if is_medusa { 2 } else { 4 },
        "{} has another number of clusters",
        claim.technique
    );
    let members = colors.concat();
    ensure!(distinct(&members).len() == members.len(), "a candidate is coloured twice");
    let digits = distinct(members.iter().chain(&claim.remove).map(|candidate| candidate.digit));
    ensure!(is_medusa || digits.len() == 1, "multi-coloring keeps to one digit");
    let color_of = |removed: &Candidate| colors.iter().position(|color| color.contains(removed));
    ensure!(
        distinct(claim.remove.iter().map(color_of)).len() == 1,
        "a colouring removes candidates of one colour, or of none"
    );
    forces(board, &net.truths, claim)
}

/// Two colours for each cluster. A link that joins no earlier one of its cluster begins the next.
fn colors(board: &Plain, links: &[Truth]) -> Result<Vec<Vec<Candidate>>, String> {
    let mut clusters: Vec<[Vec<Candidate>; 2]> = Vec::new();
    for &link in links {
        let [a, b] = board.options(link)?[..] else { return Err(format!("{link:?} is not a strong link")) };
        let joins = |cluster: &[Vec<Candidate>; 2]| {
            let ways = [(0, a, b), (0, b, a), (1, a, b), (1, b, a)];
            ways.into_iter().find(|(color, old, _)| cluster[*color].contains(old))
        };
        match clusters.last_mut().and_then(|cluster| Some((joins(cluster)?, cluster))) {
            Some(((color, _, new), cluster)) => cluster[1 - color].push(new),
            None => clusters.push([vec![a], vec![b]]),
        }
    }
    Ok(clusters.concat())
}
