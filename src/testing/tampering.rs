//! Ways of falsifying a step, all of which the checker has to refuse.

use super::alterations::alterations;
use super::suite::{lister, ruled_out, touched};
use super::{check, claim};
use crate::grid::BitSet;
use crate::pipeline::State;
use crate::step::{Evidence, Family, Step, Technique};
use crate::sudoku::CandidateSet;
use crate::verify::Claim;

pub fn assert_tampering_is_refused(state: &State, step: &Step) {
    let board = &state.board;
    let honest = claim(step);
    let refuse = |claim: Claim| assert!(check(board, &claim).is_err(), "accepted {claim:?} for {step:?}");
    for &technique in Technique::ALL.iter().filter(|&&other| !is_true_name(step, other)) {
        if technique.family() == step.technique.family() {
            refuse(Claim { technique, ..honest.clone() });
        }
    }

    // Effects that the evidence does not justify, even if they agree with the solution. A pattern's
    // truths may justify what another step of the technique, or an intersection, removes.
    let solution = *state.clone().solution().unwrap();
    let justified = match step.evidence {
        Evidence::Pattern(_) | Evidence::Net(_) => {
            lister(&[step.technique, Technique::Pointing, Technique::BoxLine])(state)
        }
        _ => vec![step.clone()],
    };
    let unjustified = *board.candidates() - ruled_out(board, &justified) - touched(&justified);
    for other in (unjustified & solution).iter() {
        refuse(Claim { place: vec![other], remove: Vec::new(), ..honest.clone() });
    }
    // An exocet's truths may force out more of their own candidates than its rules do, and a lone
    // guardian clears its peers.
    let forced = match &step.evidence {
        Evidence::Net(net) if step.technique.family() == Family::Exocet => {
            net.truths.iter().fold(CandidateSet::EMPTY, |all, truth| all | truth.candidates()) - solution
        }
        Evidence::Net(net) if step.technique == Technique::Tridagon => net
            .unlinked(board)
            .iter()
            .fold(*board.candidates(), |all, each| all & CandidateSet::excluded_by(each)),
        _ => CandidateSet::EMPTY,
    };
    for other in (unjustified - forced).iter() {
        refuse(Claim {
            place: Vec::new(),
            remove: [&honest.remove[..], &[other]].concat(),
            ..honest.clone()
        });
    }

    for evidence in alterations(board, step) {
        refuse(Claim { evidence, ..honest.clone() });
    }
}

/// Its own name, or one that a pipeline without its technique would give it.
fn is_true_name(step: &Step, name: Technique) -> bool {
    use Technique::*;
    match (&step.evidence, name) {
        _ if name == step.technique => true,
        (_, HiddenSingle) if step.technique == FullHouse => true,
        (Evidence::Chain(chain), Cycle) => chain.closed,
        (Evidence::Sets(sets), AlsXyWing | DeathBlossom) if sets.hub.len() == 1 => sets.wings.len() == 2,
        _ => false,
    }
}
