//! A walkthrough in words, arranged for any renderer: the opening, the steps, and the closing.

use std::ops::Range;

use super::citations::Removals;
use super::groups::grouped;
use super::tellers::SetUps;
use super::{
    Explanation, Line, Mention, Scene, Speaker, StepNumber, Term, Words, cage_runs, facts, notation, runs,
};
use crate::catalogue::Language;
use crate::grid::BitSet;
use crate::pipeline::Ending;
use crate::route::Walkthrough;
use crate::step::{Family, Finish, Step, Technique};
use crate::sudoku::{Board, Candidates, Layout, Puzzle};

/// How much an explanation says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Detail {
    /// One line of forum notation.
    Brief,
    /// Where to look, what is seen there, and what follows.
    #[default]
    Normal,
    /// Also why the technique works and how to spot it, the first time that it appears.
    Teach,
    /// One line of Eureka notation, with short names. As text, a post that can be pasted.
    Forum,
}

/// A step beyond singles, or a run of singles.
pub(crate) struct Passage {
    pub steps: Range<usize>,
    pub heading: String,
    /// A run of singles, a few to a line.
    pub folded: Option<Vec<Line>>,
    /// The word that flags the crux, on the passage that holds it.
    pub crux: Option<String>,
}

impl Passage {
    /// What follows the heading in text and Markdown.
    pub fn crux_suffix(&self) -> String {
        self.crux.as_ref().map(|word| format!(" ★ {word}")).unwrap_or_default()
    }
}

pub(crate) struct WriteUp<'a> {
    pub speaker: Speaker,
    pub detail: Detail,
    pub start: Board<Layout>,
    pub opening: Vec<Words>,
    pub told: Vec<Explanation<'a>>,
    pub passages: Vec<Passage>,
    /// What to say of the last position, and that position. A list of alternatives has none.
    pub closing: Option<(String, Board<Layout>)>,
    /// The techniques and terms met so far.
    introduced: Vec<Technique>,
    defined: Vec<Term>,
    exocets: SetUps,
}

impl Walkthrough {
    /// Each step in words.
    pub fn explain(&self, language: Language, detail: Detail) -> Vec<String> {
        self.explanations(language, detail).iter().map(Explanation::text).collect()
    }

    /// Each step with its typed words, citations and highlights.
    pub fn explanations(&self, language: Language, detail: Detail) -> Vec<Explanation<'_>> {
        WriteUp::of_steps(&self.start, &self.steps, language, detail).told
    }
}

impl<'a> WriteUp<'a> {
    fn blank(start: &Board<Layout>, language: Language, detail: Detail) -> Self {
        let speaker = Speaker::new(language).on(start);
        Self {
            speaker,
            detail,
            start: start.clone(),
            opening: vec![],
            told: vec![],
            passages: vec![],
            closing: None,
            introduced: Vec::new(),
            defined: Vec::new(),
            exocets: SetUps::default(),
        }
    }

    pub fn of_walkthrough(walkthrough: &'a Walkthrough, language: Language, detail: Detail) -> Self {
        let mut write_up = Self::of_steps(&walkthrough.start, &walkthrough.steps, language, detail);
        let (grade, speaker, end) = (&walkthrough.grade, write_up.speaker, walkthrough.end());
        write_up.state_rules();
        let closing = match grade.ending {
            Ending::Solved => {
                write_up.open(walkthrough);
                speaker.say("write-up.solved", facts! {})
            }
            Ending::Stuck if walkthrough.is_draft => {
                write_up.opening.push(speaker.draft_shortfall(grade).into());
                speaker.say("write-up.remaining", facts! {})
            }
            _ => {
                write_up.opening.extend(speaker.shortfall(grade, &walkthrough.pipeline).map(Words::from));
                if grade.ending == Ending::Stopped {
                    let position = Puzzle::from_board(&end).to_string();
                    speaker.say("write-up.position-and-remaining", facts! { position })
                } else {
                    speaker.say("write-up.remaining", facts! {})
                }
            }
        };
        write_up.closing = Some((closing, end));
        write_up.arrange();
        write_up
    }

    /// Steps that follow one another, with no opening or closing.
    pub fn of_path(start: &Board<Layout>, steps: &'a [Step], language: Language, detail: Detail) -> Self {
        let mut write_up = Self::of_steps(start, steps, language, detail);
        write_up.arrange();
        write_up
    }

    /// The same without passages, for a record.
    pub fn of_steps(start: &Board<Layout>, steps: &'a [Step], language: Language, detail: Detail) -> Self {
        let (mut write_up, mut board) = (Self::blank(start, language, detail), start.clone());
        write_up.told.reserve_exact(steps.len());
        let mut removals = Removals::default();
        for (index, step) in steps.iter().enumerate() {
            write_up.tell(step, &board, &removals.cited_by(step, &board));
            step.effect.apply(&mut board);
            removals.add(index, step);
        }
        write_up
    }

    /// Steps that are each open in one position.
    pub fn of_alternatives(
        board: &Board<Layout>,
        steps: &'a [Step],
        language: Language,
        detail: Detail,
    ) -> Self {
        let mut write_up = Self::blank(board, language, detail);
        steps.iter().for_each(|step| write_up.tell(step, board, &[]));
        write_up.passages = write_up.told.iter().map(|told| write_up.passage(told)).collect();
        write_up
            .opening
            .push(write_up.speaker.words("write-up.alternatives", facts! { count = steps.len() }));
        write_up
    }

    fn tell(&mut self, step: &'a Step, board: &Board<Layout>, cited: &[(usize, Candidates)]) {
        let (speaker, language) = (self.speaker, self.speaker.language);
        let is_brief = matches!(self.detail, Detail::Brief | Detail::Forum);
        let set_up_in = self.exocets.recall(board, step, self.told.len() + 1);
        let telling = Scene { has_notation: is_brief, set_up_in, ..Scene::new(board, step, speaker) }.tell();
        let (technique, is_first_use) = (step.technique, is_new(&mut self.introduced, step.technique));
        let mut lines = telling.lines;
        if is_brief {
            let evidence = telling.notation;
            let (name, effect) = if self.detail == Detail::Forum {
                (notation::short_name(technique), notation::posted_effect(&step.effect, speaker.symbols))
            } else {
                (technique.name(language), notation::effect(&step.effect, speaker.symbols))
            };
            let sentence =
                if evidence.is_empty() { "write-up.brief-without-evidence" } else { "write-up.brief" };
            lines = vec![Line::plain(speaker.words(sentence, facts! { name, evidence, effect }))];
        } else if !cited.is_empty() {
            cite(speaker, &mut lines, cited, technique);
        }
        if let Some(finish) = step.finishes() {
            let closing = Speaker::closing(&mut lines);
            match finish {
                Finish::Singles if is_brief => closing.push("; stte"),
                _ if is_brief => closing.push("; btte"),
                Finish::Singles => speaker.add(closing, "write-up.singles-remain", facts! {}),
                _ => speaker.add(closing, "write-up.basics-remain", facts! {}),
            }
        }
        let name = if is_first_use { speaker.introduce(technique) } else { technique.name(language).into() };
        let lesson = (is_first_use && self.detail == Detail::Teach).then(|| {
            // A single in a run has no heading to name it.
            let sentence = if technique.is_single() { "write-up.named-lesson" } else { "write-up.lesson" };
            speaker.say(
                sentence,
                facts! { name, lesson = technique.lesson(language), spot = technique.spot(language) },
            )
        });
        let definitions = self.define(&lines);
        self.told.push(Explanation {
            number: self.told.len() + 1,
            step,
            board: board.clone(),
            language,
            name,
            lines,
            definitions,
            lesson,
            picture: telling.picture,
            uses: cited.iter().map(|(index, _)| index + 1).collect(),
        });
    }

    /// The definitions of the terms that these lines are the first to use.
    fn define(&mut self, lines: &[Line]) -> Option<String> {
        let term = |mention| if let Mention::Term(term) = mention { Some(term) } else { None };
        let terms = lines.iter().flat_map(|line| line.text.mentions()).filter_map(term);
        let new = terms.filter(|&term| is_new(&mut self.defined, term));
        let text = self.speaker.paragraph(new.map(|term| term.definition_on(&self.start, self.speaker)));
        (!text.is_empty()).then(|| text.into())
    }

    /// Gathers the singles into runs, and flags the crux.
    fn arrange(&mut self) {
        let (crux, bottleneck) =
            (self.crux().map(|told| told.number), self.bottleneck().map(|told| told.number));
        let is_finished = self.closing.as_ref().is_some_and(|(_, end)| end.empty().is_empty());
        let is_for_beginners = crux.is_none() || self.detail == Detail::Teach;
        let mut singles = runs::Teller::new(self.speaker, bottleneck, is_for_beginners);
        let passage = |run: &[Explanation]| {
            let (first, last) = (run[0].number, run[run.len() - 1].number);
            if first == last {
                let is_crux = is_finished && crux == Some(first);
                let crux = is_crux.then(|| self.speaker.say("write-up.crux-mark", facts! {}));
                return Passage { crux, ..self.passage(&run[0]) };
            }
            if run.iter().all(cage_runs::is_plain) {
                let heading = self.speaker.say("cage.run-heading", facts! { first, last });
                let folded = Some(cage_runs::fold(self.speaker, run));
                return Passage { steps: first - 1..last, heading, folded, crux: None };
            }
            let is_closing = is_finished && crux.is_some() && last == self.told.len();
            Passage {
                steps: first - 1..last,
                heading: self.speaker.say("write-up.run-heading", facts! { first, last }),
                folded: Some(singles.fold(run, is_closing)),
                crux: None,
            }
        };
        let is_routine = |told: &Explanation| crux != Some(told.number);
        let fills_a_cell = |told: &Explanation| {
            let technique = told.step.technique;
            technique.is_single() || technique == Technique::CageLastCell && is_routine(told)
        };
        let narrows_a_cage =
            |told: &Explanation| told.step.technique == Technique::CageCombinations && is_routine(told);
        let are_alike = |a: &Explanation, b: &Explanation| {
            fills_a_cell(a) && fills_a_cell(b) || narrows_a_cage(a) && narrows_a_cage(b)
        };
        self.passages = self.told.chunk_by(are_alike).map(passage).collect();
    }

    fn passage(&self, told: &Explanation) -> Passage {
        Passage { steps: told.number - 1..told.number, heading: self.heading(told), folded: None, crux: None }
    }

    /// A run's lines in parts, each with the step whose picture goes with it. The last part, which may
    /// have no lines, goes with the grid after the run.
    pub fn illustrated<'l>(&self, mut lines: &'l [Line]) -> Vec<(&'l [Line], Option<&Explanation<'a>>)> {
        let mut parts = Vec::new();
        while let Some(at) = lines.iter().position(|line| line.illustration.is_some()) {
            let (part, rest) = lines.split_at(at + 1);
            parts.push((part, part[at].illustration.map(|number| &self.told[number - 1])));
            lines = rest;
        }
        parts.push((lines, None));
        parts
    }

    /// "Step 14. Naked pair". A long argument adds its goal.
    pub fn heading(&self, told: &Explanation) -> String {
        let effect = &told.step.effect;
        let is_long = told.lines.len() > 2 && grouped(&effect.removals()).len() <= 1;
        let sentence = if is_long { "write-up.step-heading-with-goal" } else { "write-up.step-heading" };
        self.speaker.say(sentence, facts! { number = told.number, name = told.name, effect })
    }
}

/// Whether the item is met for the first time. It is then noted.
fn is_new<T: PartialEq>(met: &mut Vec<T>, item: T) -> bool {
    let is_new = !met.contains(&item);
    if is_new {
        met.push(item);
    }
    is_new
}

/// Adds the sentence that names the earlier steps, where the language puts a cause.
fn cite(speaker: Speaker, lines: &mut Vec<Line>, cited: &[(usize, Candidates)], technique: Technique) {
    let is_single = technique.is_single();
    // These open with what is seen, which a cause can lead straight into.
    let observes = matches!(
        technique.family(),
        Family::Intersection | Family::Subset | Family::Fish | Family::SingleDigit
    );
    let steps = Vec::from_iter(cited.iter().map(|(index, _)| StepNumber(index + 1)));
    // A single has just said which candidates are gone.
    let groups = if cited.len() == 1 && !is_single { grouped(&cited[0].1) } else { Vec::new() };
    let removal = if let [only] = &groups[..] { Some(only) } else { None };
    let sentence = match (observes, removal) {
        _ if is_single => "write-up.single-cites",
        (true, Some(_)) => "write-up.pattern-cites-removal",
        (true, None) => "write-up.pattern-cites-steps",
        (false, Some(_)) => "write-up.cites-removal",
        (false, None) => "write-up.cites-steps",
    };
    let facts = facts! { steps, cells = removal.map(|it| it.cells), digits = removal.map(|it| it.digits) };
    if speaker.setting("language.citations") != "before" {
        return speaker.add(Speaker::closing(lines), sentence, facts);
    }
    let mut citation = speaker.words(sentence, facts);
    match lines.first_mut().filter(|first| first.depth == 0 && first.picture.is_none()) {
        Some(first) => {
            speaker.append(&mut citation, &first.text);
            first.text = citation;
        }
        None => lines.insert(0, Line::plain(citation)),
    }
}
