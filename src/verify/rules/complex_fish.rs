//! Franken and mutant fish. A place outside the covers, or in two bases, is a fin.

use super::net::{only_houses, times_linked};
use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::net::Net;
use crate::sudoku::{Digit, House, HouseKind};
use crate::verify::classic::clash;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let net: &Net = claim.proof()?;
    let bases = only_houses(&net.truths)?;
    let covers = only_houses(&net.links)?;
    let all = [&bases[..], &covers].concat();
    ensure!(
        (2..=4).contains(&bases.len())
            && covers.len() == bases.len()
            && distinct(&all).len() == all.len()
            && distinct(all.iter().map(|set| set.1)).len() == 1
            && net.anchors.is_empty(),
        "a fish has one digit, two to four bases, and as many other houses as covers"
    );
    let lacks = |sets: &[(House, Digit)], kind: HouseKind| sets.iter().all(|set| set.0.kind() != kind);
    let lines_cross = [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
        .into_iter()
        .any(|(one, other)| lacks(&bases, one) && lacks(&covers, other));
    let is_franken = lines_cross && !lacks(&all, HouseKind::Box);
    ensure!(
        if claim.technique == Technique::FrankenFish { is_franken } else { !lines_cross },
        "these are not the houses of a {}",
        claim.technique
    );
    let mut fins = board.options_of_all(&net.truths)?;
    fins.retain(|&place| times_linked(&covers, place) == 0 || times_linked(&bases, place) > 1);
    for &removed in &claim.remove {
        ensure!(
            times_linked(&covers, removed) > times_linked(&bases, removed).min(1)
                && fins.iter().all(|&fin| clash(fin, removed)),
            "the fish does not rule out {} in {}",
            removed.digit,
            removed.cell
        );
    }
    Ok(())
}
