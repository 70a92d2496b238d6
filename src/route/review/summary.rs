//! What a whole game shows about its player.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Act, Judged, Verdict, Way};
use crate::grade::Grade;
use crate::sort::Sort;
use crate::step::{Family, Level, Rating, Technique};
use crate::sudoku::Candidate;

/// A digit was open for long if so many harder moves were played meanwhile, or one that took so long.
const MANY_MOVES: usize = 3;
const MANY_SECONDS: f64 = 60.0;
/// A move is harder than an open digit if it is rated so many tenths higher, so that the kinds of
/// hidden single are alike.
const MARGIN: u16 = 6;
/// A summary names no more of them.
const MOST_OVERLOOKED: usize = 3;

/// A digit that can be placed, with the hardest step of the way to it.
pub(super) struct OpenDigit {
    pub candidate: Candidate,
    pub technique: Technique,
    pub rating: Rating,
}

/// A digit that stayed open while the player made harder moves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Overlooked {
    /// The digit and its cell.
    pub place: Candidate,
    /// The technique that gave it.
    pub technique: Technique,
    /// The number of the first of the harder moves.
    pub first_move: usize,
    /// The number of the last.
    pub last_move: usize,
    /// How many there were.
    pub harder_moves: usize,
    /// The seconds that they took, if they have times.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
}

/// Follows the digits that are passed over.
pub(super) struct Watch {
    /// The puzzle's.
    level: Level,
    passed: Vec<Overlooked>,
}

impl Watch {
    pub fn new(level: Level) -> Self {
        Self { level, passed: Vec::new() }
    }

    /// Notes a move that is played while these digits are open.
    pub fn note(&mut self, number: usize, judged: &Judged, open: Vec<OpenDigit>) {
        let hardest = judged.way.as_ref().map(Way::hardest);
        let is_routine = hardest.is_some_and(|step| !is_worth_teaching(step.technique, self.level));
        if is_routine || judged.written.is_helped {
            return;
        }
        let rating = hardest.map_or(Rating::MAX, |step| step.rating);
        for OpenDigit { candidate, technique, rating: easier } in open {
            if easier.0 + MARGIN > rating.0 || judged.written.act == Some(Act::Place(candidate)) {
                continue;
            }
            let seconds = judged.written.seconds;
            match self.passed.iter_mut().find(|known| known.place == candidate) {
                Some(known) => {
                    known.last_move = number;
                    known.harder_moves += 1;
                    known.seconds = known.seconds.into_iter().chain(seconds).reduce(|a, b| a + b);
                }
                None => self.passed.push(Overlooked {
                    place: candidate,
                    technique,
                    first_move: number,
                    last_move: number,
                    harder_moves: 1,
                    seconds,
                }),
            }
        }
    }

    fn longest(self) -> Vec<Overlooked> {
        let mut all = self.passed;
        all.retain(|it| it.harder_moves >= MANY_MOVES || it.seconds >= Some(MANY_SECONDS));
        all.order_by_key(|it| Reverse(it.harder_moves));
        all.truncate(MOST_OVERLOOKED);
        all
    }
}

pub(crate) struct Summary {
    /// The index of the first move with the hardest step that the player found.
    pub hardest: Option<usize>,
    /// The index of the move that took longest.
    pub slowest: Option<usize>,
    pub overlooked: Vec<Overlooked>,
    /// The technique that would have helped most often.
    pub lesson: Option<Technique>,
}

impl Summary {
    pub(super) fn new(moves: &[Judged], watch: Watch, grade: &Grade) -> Self {
        let overlooked = watch.longest();
        let found = (0..).zip(moves).filter_map(|(at, judged)| Some((at, judged.found()?.rating)));
        let timed = (0..).zip(moves).filter_map(|(at, judged)| Some((at, judged.written.seconds?)));
        let mut missed = Vec::from_iter(moves.iter().filter_map(lacked));
        missed.extend(overlooked.iter().map(|it| it.technique));
        missed.retain(|&technique| is_worth_teaching(technique, grade.level));
        let hardest = found.min_by_key(|&(_, rating)| Reverse(rating));
        // A leap can carry a player past the puzzle's hardest step.
        let has_leapt = moves.iter().any(|judged| judged.verdict == Verdict::Leap || judged.may_be_guess);
        if missed.is_empty() && has_leapt && hardest.is_none_or(|(_, rating)| rating < grade.rating) {
            missed.extend(grade.hardest);
        }
        let times = |technique: Technique| missed.iter().filter(|&&it| it == technique).count();
        Self {
            hardest: hardest.map(|(at, _)| at),
            slowest: timed.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(at, _)| at),
            lesson: Technique::ALL.iter().copied().filter(|&it| times(it) > 0).max_by_key(|&it| times(it)),
            overlooked,
        }
    }
}

/// Whoever takes on a puzzle beyond the easy ones knows the singles.
pub(super) fn is_worth_teaching(technique: Technique, level: Level) -> bool {
    level == Level::Easy || !technique.is_single()
}

/// The technique that would have made a move better.
fn lacked(judged: &Judged) -> Option<Technique> {
    let hardest = |way: &Option<Way>| way.as_ref().map(|way| way.hardest().technique);
    match judged.verdict {
        _ if judged.claimed_way.is_some() || judged.shares_step => None,
        _ if judged.claim().is_some() => judged.claim(),
        Verdict::Sound if judged.written.is_helped => hardest(&judged.way),
        Verdict::Leap => hardest(&judged.instead),
        Verdict::Wrong => hardest(&judged.way).filter(|technique| technique.family() != Family::Trial),
        _ => None,
    }
}
