//! The likeliest cause of a failure, for a record's message.

use crate::catalogue::Language;
use crate::draft::likeliest_cause;
use crate::explain::{Speaker, facts};
use crate::grid::BitSet;
use crate::sudoku::{Cage, Failure, Layout, Position, Puzzle, Rules};

/// A failure in words, with its likeliest cause if the puzzle or its input shows one.
pub(crate) fn explained(failure: &Failure, puzzle: &Puzzle, has_ruleset: bool, language: Language) -> String {
    let speaker = Speaker::new(language).on(&puzzle.position().layout);
    let from_input = match failure {
        Failure::MultipleSolutions(_) if has_ruleset => Some(speaker.say("reading.see-ruleset", facts! {})),
        Failure::NoSolution => of_cages(puzzle, speaker),
        _ => None,
    };
    let cause = from_input.or_else(|| Some(speaker.cause(&likeliest_cause(failure, puzzle)?)));
    speaker.paragraph([failure.said_by(speaker)].into_iter().chain(cause)).into()
}

fn of_cages(puzzle: &Puzzle, speaker: Speaker) -> Option<String> {
    let rules = puzzle.rules().filter(|rules| rules.has_cages())?;
    let size = puzzle.size();
    for Cage { cells, sum } in rules.cages() {
        let count = cells.len();
        let possible = count * (count + 1) / 2..=count * (2 * size + 1 - count) / 2;
        if let Some(sum) = sum.map(usize::from).filter(|sum| !possible.contains(sum)) {
            let cell = *cells.in_reading_order().first()?;
            return Some(speaker.say("reading.cage-sum", facts! { sum, cell }));
        }
    }
    let sum: Option<usize> = rules.cages().map(|cage| cage.sum.map(usize::from)).sum();
    let caged = Vec::from_iter(rules.cages().flat_map(|cage| cage.cells));
    let are_tiling =
        caged.len() == size * size && caged.iter().enumerate().all(|(at, cell)| !caged[..at].contains(cell));
    let total = size * size * (size + 1) / 2;
    if let Some(sum) = sum.filter(|&sum| are_tiling && sum != total) {
        return Some(speaker.say("reading.cage-total", facts! { sum, total }));
    }
    let layout =
        Layout::new(Rules { clues: rules.other_clues().cloned().collect(), ..rules.clone() }).ok()?;
    let without_cages = Puzzle::from(Position { layout, ..puzzle.position().into_owned() });
    let is_possible = matches!(without_cages.solution(), Ok(_) | Err(Failure::MultipleSolutions(_)));
    is_possible.then(|| speaker.say("reading.see-cages", facts! {}))
}
