//! Aligned exclusion: no filling of the base with a removed candidate leaves every excluder a digit.

use super::{Claim, Plain, Verdict, ensure};
use crate::step::aligned::Aligned;
use crate::step::{Proof, Technique};
use crate::verify::classic::sees;
use crate::verify::logic::forces;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let aligned: &Aligned = claim.proof()?;
    let name = claim.technique;
    let base = Vec::from_iter(aligned.base);
    let size = if name == Technique::AlignedPairExclusion { 2 } else { 3 };
    ensure!(base.len() == size, "the base of an {name} has {size} cells");
    ensure!(
        claim.remove.iter().all(|removed| base.contains(&removed.cell)),
        "an {name} removes only from its base"
    );
    ensure!(!aligned.excluders.is_empty(), "an {name} needs an excluder");
    for excluder in aligned.excluders {
        let unseen = base.iter().find(|&&cell| !sees(excluder, cell));
        unseen.map_or(Ok(()), |cell| Err(format!("the excluder {excluder} does not see {cell}")))?;
        ensure!(
            board.digits(excluder).len() <= size,
            "the excluder {excluder} has more than {size} candidates"
        );
    }
    forces(board, &aligned.truths(), claim)
}
