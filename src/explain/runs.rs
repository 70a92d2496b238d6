//! A run of singles, told as people scan: a digit or a house at a time, and the first of each kind in full.

use std::collections::BTreeSet;

use super::obscurity::{HARD_TO_SEE, obscurity};
use super::{Explanation, Line, Speaker, StepNumber, Words, facts, parts};
use crate::grid::BitSet;
use crate::step::{Evidence, Technique};
use crate::sudoku::{Candidate, Cell, Digit, DigitSet, Geometry, House, HouseKind};

/// The most unrelated singles on one line.
const GROUP: usize = 4;
/// A closing run is folded only if that saves more singles than this.
const LEAST_FOLDED: usize = 2 * GROUP;
/// How many of each kind a beginner is told in full.
const IN_FULL: usize = 2;
/// A cell's last candidate is told by what it lost, if that is no more digits than this.
const FEW_REMOVED: usize = 2;

/// A single that is its digit's one place in a house, and needs no earlier elimination.
#[derive(Clone, Copy)]
struct Find {
    house: House,
    cell: Cell,
    digit: Digit,
}

parts!(Find { house, cell, digit });

impl Find {
    fn of(told: &Explanation) -> Option<Self> {
        Self::citing(told).filter(|_| told.uses.is_empty())
    }

    /// The same, whatever it needs.
    fn citing(told: &Explanation) -> Option<Self> {
        let Candidate { cell, digit } = told.step.placement()?;
        Some(Self { house: told.step.single_house()?, cell, digit })
    }
}

/// The ways of seeing singles, each of which is shown before it is taken for granted.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    InBox,
    InLine,
    LastCells,
    Other(Technique),
}

impl Kind {
    fn of(told: &Explanation) -> Self {
        match (told.step.technique, told.step.single_house()) {
            (Technique::HiddenSingle, Some(house)) if house.kind() == HouseKind::Box => Self::InBox,
            (Technique::HiddenSingle, _) => Self::InLine,
            (technique, _) => Self::Other(technique),
        }
    }
}

/// Steps that are told together.
struct Stretch {
    count: usize,
    words: Words,
    /// Whether its first step has its reason, which a picture can then show.
    is_reasoned: bool,
}

/// Tells the runs of one write-up.
pub(super) struct SinglesTeller {
    speaker: Speaker,
    bottleneck: Option<usize>,
    is_for_beginners: bool,
    /// An entry for each step that was told in full.
    shown: Vec<Kind>,
}

impl SinglesTeller {
    pub fn new(speaker: Speaker, bottleneck: Option<usize>, is_for_beginners: bool) -> Self {
        Self { speaker, bottleneck, is_for_beginners, shown: Vec::new() }
    }

    /// A run that `is_closing` finishes the grid after a harder step, and is cut short once it is routine.
    pub fn fold(&mut self, run: &[Explanation], is_closing: bool) -> Vec<Line> {
        let is_hard =
            |told: &Explanation| self.bottleneck == Some(told.number) || obscurity(told) >= HARD_TO_SEE;
        let hard = Vec::from_iter(run.iter().map(is_hard));
        let notable = (0..run.len()).rfind(|&at| hard[at] || !run[at].uses.is_empty());
        let least = notable.map_or(0, |at| at + 1).max(GROUP);
        let end = if is_closing && run.len() > least + LEAST_FOLDED { least } else { run.len() };

        let mut lines = Vec::new();
        let mut at = 0;
        while at < end {
            let plain = hard[at..end].iter().take_while(|&&is_hard| !is_hard).count();
            if plain == 0 {
                lines.push(self.hard(&run[at]));
                at += 1;
                continue;
            }
            let Stretch { count, words: told, is_reasoned } = self.stretch(&run[at..at + plain]);
            let first = run[at].number;
            let sentence = if count == 1 { "write-up.run-of-one" } else { "write-up.run-group" };
            let words = self.speaker.words(sentence, facts! { first, last = first + count - 1, told });
            lines.push(Line { illustration: is_reasoned.then_some(first), ..Line::indented(words) });
            at += count;
        }
        if end < run.len() {
            lines.push(Line::plain(
                self.speaker.words("write-up.run-rest", facts! { count = run.len() - end }),
            ));
        }
        lines
    }

    fn hard(&mut self, step: &Explanation) -> Line {
        self.shown.push(Kind::of(step));
        let is_bottleneck = self.bottleneck == Some(step.number);
        let sentence = if is_bottleneck { "write-up.run-bottleneck" } else { "write-up.run-hard" };
        let words = self
            .speaker
            .words(sentence, facts! { first = step.number, told = self.speaker.in_one_paragraph(step) });
        Line { illustration: self.is_for_beginners.then_some(step.number), ..Line::indented(words) }
    }

    fn is_new(&self, kind: Kind) -> bool {
        self.is_for_beginners && self.shown.iter().filter(|&&shown| shown == kind).count() < IN_FULL
    }

    /// Whether one of this kind is still to be told in full. It then counts as told.
    fn shows(&mut self, kind: Kind) -> bool {
        let is_new = self.is_new(kind);
        self.shown.extend(is_new.then_some(kind));
        is_new
    }

    /// The first few of these steps.
    fn stretch(&mut self, steps: &[Explanation]) -> Stretch {
        if let Some(finds) = last_cells(steps) {
            return self.house(&steps[0], &finds);
        }
        if let Some(finds) = one_digit(steps) {
            return self.digit(&steps[0], &finds);
        }
        if self.shows(Kind::of(&steps[0])) {
            return Stretch { count: 1, words: self.speaker.in_one_paragraph(&steps[0]), is_reasoned: true };
        }
        let stands_alone = |&at: &usize| {
            let rest = &steps[at..];
            last_cells(rest).is_none() && one_digit(rest).is_none() && !self.is_new(Kind::of(&rest[0]))
        };
        let count = 1 + (1..steps.len().min(GROUP)).take_while(stands_alone).count();
        let are_exposed_alike = |a: &Explanation, b: &Explanation| {
            let technique = a.step.technique;
            matches!(technique, Technique::HiddenSingle | Technique::NakedSingle)
                && technique == b.step.technique
                && !a.uses.is_empty()
                && a.uses.last() == b.uses.last()
        };
        let sentence = |alike: &[Explanation]| match alike {
            [only] => self.briefly(only),
            _ => self.after_one_step(alike),
        };
        let words = self.speaker.paragraph(steps[..count].chunk_by(are_exposed_alike).map(sentence));
        Stretch { count, words, is_reasoned: false }
    }

    fn digit(&mut self, step: &Explanation, finds: &[Find]) -> Stretch {
        let speaker = self.speaker;
        let digit = finds[0].digit;
        // A last cell is no pattern for the others to follow.
        let is_reasoned = step.step.technique == Technique::HiddenSingle && self.shows(Kind::of(step));
        let words = if is_reasoned {
            let opening =
                if step.number == 1 { "write-up.run-first-digit" } else { "write-up.run-next-digit" };
            let others = speaker.words("write-up.run-likewise", facts! { digit, finds = &finds[1..] });
            speaker.paragraph([
                speaker.words(opening, facts! { digit }),
                self.speaker.in_one_paragraph(step),
                others,
            ])
        } else {
            speaker.words("write-up.run-digit", facts! { digit, finds })
        };
        Stretch { count: finds.len(), words, is_reasoned }
    }

    fn house(&mut self, step: &Explanation, finds: &[Find]) -> Stretch {
        let Find { house, cell, digit } = finds[0];
        let digits: DigitSet = finds.iter().map(|find| find.digit).collect();
        let blockers = step.picture.cells & step.board.filled()[digit];
        // A player's own deletions are no digit's doing.
        let has_reason = !blockers.is_empty() && step.step.needs(&step.board).is_empty();
        let is_reasoned = has_reason && self.shows(Kind::LastCells);
        let words = if is_reasoned {
            let facts = facts! { house, digits, digit, blockers, cell, finds = &finds[1..] };
            self.speaker.words("write-up.run-house-in-full", facts)
        } else {
            self.speaker.words("write-up.run-house", facts! { house, digits, finds })
        };
        Stretch { count: finds.len(), words, is_reasoned }
    }

    /// Singles of one kind that the same step has exposed.
    fn after_one_step(&self, alike: &[Explanation]) -> Words {
        let steps = exposing_steps(alike);
        if alike[0].step.technique == Technique::NakedSingle {
            let placed = Vec::from_iter(alike.iter().filter_map(|told| told.step.placement()));
            return self.speaker.words("write-up.run-candidates-after", facts! { steps, placed });
        }
        let finds = Vec::from_iter(alike.iter().filter_map(Find::citing));
        self.speaker.words("write-up.run-places-after", facts! { steps, finds })
    }

    fn briefly(&self, told: &Explanation) -> Words {
        let Some(Candidate { cell, digit }) = told.step.placement() else {
            return self.speaker.in_one_paragraph(told);
        };
        if let Evidence::Total(cage) = &told.step.evidence {
            return self.speaker.words("write-up.run-cage", facts! { cell, digit, total = cage.total });
        }
        let steps = exposing_steps(std::slice::from_ref(told));
        let step = steps.last().copied();
        let house = told.step.single_house();
        let removed = told.step.needs(&told.board).digits();
        let sentence = match house {
            _ if told.step.technique == Technique::FullHouse => "write-up.run-last-cell",
            Some(_) if step.is_some() => "write-up.run-last-place-after",
            Some(_) => "write-up.run-last-place",
            None if told.uses.len() == 1 && removed.len() <= FEW_REMOVED => "write-up.run-removal-leaves",
            None if step.is_some() => "write-up.run-last-candidate-after",
            None => "write-up.run-last-candidate",
        };
        self.speaker.words(sentence, facts! { cell, digit, house, step, steps, removed })
    }
}

/// The earlier steps that any of these singles needs, in order.
fn exposing_steps(singles: &[Explanation]) -> Vec<StepNumber> {
    let numbers = BTreeSet::from_iter(singles.iter().flat_map(|told| &told.uses).copied());
    numbers.into_iter().map(StepNumber).collect()
}

/// The first steps, if two or more are alike.
fn leading(steps: &[Explanation], are_alike: fn(Find, Find) -> bool) -> Option<Vec<Find>> {
    let first = Find::of(steps.first()?)?;
    let finds = Vec::from_iter(steps.iter().map_while(Find::of).take_while(|&find| are_alike(first, find)));
    (finds.len() > 1).then_some(finds)
}

fn one_digit(steps: &[Explanation]) -> Option<Vec<Find>> {
    leading(steps, |a, b| a.digit == b.digit)
}

/// The first steps, if they fill the rest of a house.
fn last_cells(steps: &[Explanation]) -> Option<Vec<Find>> {
    let finds = leading(steps, |a, b| a.house == b.house).filter(|finds| finds.len() <= GROUP)?;
    let board = &steps[0].board;
    ((board.cells(finds[0].house) & board.empty()).len() == finds.len()).then_some(finds)
}
