//! A run of steps that each read one clue. A kind's rule is stated once, and after that a label stands for it.

use super::citations::add_citation;
use super::clue_names::{is_numbered_dot, share_a_label};
use super::tellers::clue;
use super::{Explanation, Line, Scene, Speaker, StepNumber, Words, facts, runs};
use crate::grid::BitSet;
use crate::sort::Sort;
use crate::step::{Effect, Evidence, Technique};
use crate::sudoku::{Clue, ClueKind};

/// The most arguments on one line.
const GROUP: usize = 4;

/// The clue that a step reads by itself, if that is all that it does.
pub(super) fn lone_clue<'a>(told: &Explanation<'a>) -> Option<&'a Clue> {
    let Evidence::Clued(clued) = &told.step.evidence else { return None };
    clued.clues.first().filter(|clue| Technique::of_kind(clue.kind()) == told.step.technique)
}

/// How many singles after the first step only fill in digits that its words name.
pub(super) fn named_singles(steps: &[Explanation]) -> usize {
    let [first, next, ..] = steps else { return 0 };
    let names_digits = lone_clue(first).is_some()
        || matches!(first.step.technique, Technique::ClueCombinations | Technique::ClueSum);
    if !names_digits {
        return 0;
    }
    let narrowed = first.step.effect.removals().cells();
    let is_named = |told: &&Explanation| {
        let cell =
            told.step.placement().map(|placed| placed.cell).filter(|_| told.step.technique.is_single());
        cell.is_some_and(|cell| narrowed.has(cell) && !next.board.digits(cell).has_several())
    };
    steps[1..].iter().take_while(is_named).count()
}

/// Whether the step removes only what its kind of clue never allows, as a black dot does 5, 7 and 9.
fn needs_no_candidates(told: &Explanation) -> bool {
    matches!(&told.step.evidence, Evidence::Clued(clued) if clued.cells.is_empty())
        && told.step.placement().is_none()
}

/// How a clue is brought up once its kind has been met.
#[derive(PartialEq, Eq)]
enum Reminder {
    /// "White dots", which serves several, since the reasoning names their cells.
    Label,
    /// "Thermometer r1c1–r1c3"
    LabelAndEnds,
    /// Its own sentence, which has numbers or a cell that the reasoning leans on.
    Rule,
}

impl Reminder {
    fn of(clue: &Clue) -> Self {
        use ClueKind::*;
        match clue.kind() {
            _ if is_numbered_dot(clue) => Self::Rule,
            Whispers if clue.value() != Some(5) => Self::Rule,
            Arrow if clue.head().len() > 1 => Self::Rule,
            WhiteDot | BlackDot | Xv | GreaterThan | Nonconsecutive | NegativeRatio | NegativeXv | Odd
            | Even | Clone => Self::Label,
            Thermometer | SlowThermometer | Arrow | Whispers | Renban | Palindrome | RegionSum | Between
            | Lockout | Entropic | Modular | Zipper | Nabner | DoubleArrow => Self::LabelAndEnds,
            Cage | Quadruple | Candidates | Maximum | Minimum | ColumnIndexer | RowIndexer | BoxIndexer
            | LittleKiller | Sandwich | XSum | Skyscraper => Self::Rule,
        }
    }
}

/// Tells the runs of one write-up.
pub(super) struct ClueRunTeller<'a> {
    speaker: Speaker,
    /// A clue of each kind whose rule has been stated.
    met: Vec<&'a Clue>,
}

impl<'a> ClueRunTeller<'a> {
    pub fn new(speaker: Speaker) -> Self {
        Self { speaker, met: Vec::new() }
    }

    /// Notes a step that has been told in full.
    pub fn note_told(&mut self, told: &Explanation<'a>) {
        self.met.extend(lone_clue(told));
    }

    pub fn heading(&self, run: &[Explanation]) -> String {
        let beyond_singles =
            || run.iter().filter(|told| lone_clue(told).is_some() || told.step.placement().is_none());
        let named: usize = (0..run.len()).map(|at| named_singles(&run[at..])).sum();
        let leader = beyond_singles().next().unwrap_or(&run[0]);
        let sentence = if beyond_singles().count() + named < run.len() {
            "clue.run-heading-with-singles"
        } else if beyond_singles().all(|told| told.step.technique == leader.step.technique) {
            "clue.run-heading-of-one-kind"
        } else {
            "clue.run-heading"
        };
        let last = run[0].number + run.len() - 1;
        self.speaker.say(sentence, facts! { first = run[0].number, last, name = leader.name })
    }

    /// A run that `stands_alone` is one step, told in full, and the singles that it names.
    pub fn fold(
        &mut self,
        mut run: &[Explanation<'a>],
        stands_alone: bool,
        singles: &mut runs::SinglesTeller,
    ) -> Vec<Line> {
        if stands_alone {
            self.note_told(&run[0]);
            let words = self.speaker.in_one_paragraph(&run[0]);
            return vec![Line { illustration: Some(run[0].number), ..Line::plain(words) }];
        }
        let mut lines = Vec::new();
        while let Some(first) = run.first() {
            let count = match lone_clue(first) {
                Some(clue) => self.add_line(clue, run, &mut lines),
                None => {
                    let count = run.iter().take_while(|told| lone_clue(told).is_none()).count();
                    lines.extend(singles.fold(&run[..count], false));
                    count
                }
            };
            run = &run[count..];
        }
        lines
    }

    /// Tells the first steps, which begin with this clue, and counts them.
    fn add_line(&mut self, clue: &'a Clue, run: &[Explanation<'a>], lines: &mut Vec<Line>) -> usize {
        let speaker = self.speaker;
        let is_new = !self.met.iter().any(|met| share_a_label(met, clue));
        let reminder = if is_new { Reminder::Rule } else { Reminder::of(clue) };
        let belongs = |told: &Explanation| {
            lone_clue(told).is_some_and(|other| {
                other == clue
                    || reminder == Reminder::Label && share_a_label(other, clue) && !is_numbered_dot(other)
            })
        };
        let mut count = 0;
        let mut reasonings = Vec::new();
        while reasonings.len() < GROUP && run.get(count).is_some_and(belongs) {
            let rest = &run[count..];
            let alike =
                rest.iter().take_while(|told| belongs(told) && needs_no_candidates(told)).count().max(1);
            reasonings.push(self.reasoning(&rest[..alike]));
            count += alike + named_singles(&rest[alike - 1..]);
        }
        let steps = &run[..count];
        let mut clues = Vec::from_iter(steps.iter().filter_map(lone_clue));
        clues.dedup();
        let label = speaker.label(clue, clues.len());
        let opening = match reminder {
            Reminder::Label => speaker.words("clue.run-label", facts! { label }),
            Reminder::LabelAndEnds => {
                let first = clue.head().first().or(clue.cells().first());
                speaker.words("clue.run-line", facts! { label, first, last = clue.cells().last() })
            }
            Reminder::Rule => {
                clue::rules(&Scene::new(&run[0].board, run[0].step, speaker), std::slice::from_ref(clue))
            }
        };
        let told = self.with_citation(speaker.paragraph([opening].into_iter().chain(reasonings)), steps);
        let first = run[0].number;
        let sentence = if count == 1 { "write-up.run-of-one" } else { "write-up.run-group" };
        let words = speaker.words(sentence, facts! { first, last = first + count - 1, told });
        lines.push(Line { illustration: is_new.then_some(first), ..Line::indented(words) });
        self.met.extend(is_new.then_some(clue));
        count
    }

    /// One step without its rule, or several that differ only in their cells.
    fn reasoning(&self, steps: &[Explanation]) -> Words {
        let first = &steps[0];
        let effect = match first.step.effect {
            Effect::Remove(own) => {
                Effect::Remove(steps.iter().fold(own, |all, told| all | told.step.effect.removals()))
            }
            placement => placement,
        };
        clue::reasoning(&Scene { effect: &effect, ..Scene::new(&first.board, first.step, self.speaker) })
    }

    /// A line cites the steps before it that its clues rely on.
    fn with_citation(&self, words: Words, steps: &[Explanation]) -> Words {
        let of_clues = steps.iter().filter(|told| lone_clue(told).is_some());
        let mut uses = Vec::from_iter(of_clues.flat_map(|told| told.uses.iter().copied()));
        uses.retain(|&number| number < steps[0].number);
        uses.order();
        uses.dedup();
        let mut lines = vec![Line::plain(words)];
        if !uses.is_empty() {
            let steps = Vec::from_iter(uses.into_iter().map(StepNumber));
            add_citation(self.speaker, &mut lines, "write-up.single-cites", facts! { steps });
        }
        lines.remove(0).text
    }
}

#[cfg(test)]
mod tests {
    use crate::explain::WriteUp;
    use crate::{Detail, Language, Pipeline, Solver, Steps};

    /// The lines of a write-up's runs.
    fn folded(puzzle: &str) -> Vec<String> {
        let path = Solver::new(&Pipeline::standard()).solve(&puzzle.parse().unwrap(), Steps::Short).unwrap();
        assert_eq!(crate::verify(&path.to_json(Language::English, Detail::Normal)), Ok(path.steps.len()));
        let write_up = WriteUp::of_walkthrough(&path, Language::English, Detail::Normal);
        let lines = write_up.passages.iter().flat_map(|passage| passage.folded.iter().flatten());
        lines.map(|line| line.text.to_string()).collect()
    }

    /// "August 9, 2023: Thermo", from dclamage/SudokuVariantSolverJS (CC BY 4.0), by clover!
    const THERMO: &str = "rules=thermometer-r2c3r2c4r1c5+thermometer-r3c5r4c6r4c7+thermometer-r3c6r2c7r1c7\
        +thermometer-r3c8r4c8r5c9+thermometer-r4c3r3c2r3c1+thermometer-r5c3r4c4r3c4+thermometer-r5c7r6c6r7c6\
        +thermometer-r6c7r7c8r7c9+thermometer-r7c2r6c2r5c1+thermometer-r7c4r8c3r9c3+thermometer-r7c5r6c4r6c3\
        +thermometer-r8c7r8c6r9c5:\
        ....7...........4....516.....6...4..9.2...6.7..8...2.....459....8...........6....";

    #[test]
    fn a_rule_is_stated_once_and_a_settled_digit_is_not_told_again() {
        let lines = folded(THERMO);
        let having = |words: &str| Vec::from_iter(lines.iter().filter(|line| line.contains(words)));
        assert_eq!(having("Digits rise").len(), 1, "{lines:#?}");
        assert!(
            matches!(having("r2c3")[..], [only] if only.ends_with("That leaves 1 in r2c3.")),
            "{lines:#?}"
        );
        assert!(
            matches!(having("Thermometer r3c6–r1c7.")[..], [only] if only.starts_with("6–7:")),
            "{lines:#?}"
        );
    }
}
