//! An exocet or a tridagon as something that an argument may take for granted.

use serde::{Deserialize, Serialize};

use super::argument::Fact;
use super::exocet::Exocet;
use super::net::Net;
use super::{Effect, Technique};
use crate::sudoku::{Board, Candidate, CandidateSet};

/// An exocet or a tridagon that an argument takes for granted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Premise {
    /// Which of the two it is.
    pub technique: Technique,
    /// Where it lies.
    #[serde(flatten)]
    pub net: Net,
}

/// Once all the facts hold, so does the effect. Both speak of live candidates only.
#[derive(Clone, Debug)]
pub(crate) struct Implication {
    pub when: Vec<Fact>,
    pub then: Effect,
}

impl Premise {
    /// A tridagon's candidates of which one is true. An exocet has none.
    pub(crate) fn guardians(&self, board: &Board) -> CandidateSet {
        if self.technique == Technique::Tridagon { self.net.unlinked(board) } else { CandidateSet::EMPTY }
    }

    /// Whether both are one pattern, though perhaps in positions with different candidates.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        if self.technique == Technique::Exocet {
            self.net.anchors == other.net.anchors
        } else {
            self == other
        }
    }

    /// What it adds to the rules of the game. Some may hold outright, with no facts.
    pub(crate) fn implications(&self, board: &Board) -> Vec<Implication> {
        let mut all = Vec::new();
        let mut add = |affirmed: &[Candidate], denied: &[Candidate], then: Effect| {
            let is_live = then.placement().map_or(!then.removals().is_empty(), |placed| board.has(placed));
            if is_live && affirmed.iter().all(|&candidate| board.has(candidate)) {
                let facts = affirmed.iter().map(|&c| (c, true)).chain(denied.iter().map(|&c| (c, false)));
                let when =
                    facts.filter(|&(c, _)| board.has(c)).map(|(candidate, holds)| Fact { candidate, holds });
                all.push(Implication { when: when.collect(), then });
            }
        };
        let guardians = self.guardians(board);
        for last in guardians.iter() {
            add(&[], &Vec::from_iter(guardians.iter().filter(|&other| other != last)), Effect::Place(last));
        }
        let removal = |candidates: &[Candidate], more: CandidateSet| {
            Effect::Remove((more | candidates.iter().copied().collect()) & *board.candidates())
        };
        for exocet in Exocet::all_of(&self.net) {
            add(&[], &[], Effect::Remove(exocet.foreign(board)));
            for digit in board.digits_of(exocet.base_cells()) {
                let [base, targets] = [exocet.base, exocet.targets].map(|cells| Exocet::each(cells, digit));
                let excluded = exocet.excluded_by(board, digit);
                add(&[], &base, removal(&targets, CandidateSet::EMPTY));
                add(&[], &targets, removal(&base, CandidateSet::EMPTY));
                for side in 0..2 {
                    let (target, other) = (targets[side], targets[1 - side]);
                    add(&[target], &[], removal(&[other], excluded));
                    add(&[base[side]], &[], removal(&[], excluded));
                    base.iter().for_each(|&held| add(&[held], &[other], Effect::Place(target)));
                }
            }
        }
        all
    }
}
