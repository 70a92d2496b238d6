//! A walkthrough in words, arranged for any renderer: the opening, the steps, and the closing.

use super::citations::{Removals, cite};
use super::groups::grouped;
use super::tellers::SetUps;
use super::{Explanation, Line, Mention, Passage, Scene, Speaker, Term, Words, facts, notation};
use crate::catalogue::Language;
use crate::pipeline::Ending;
use crate::route::Walkthrough;
use crate::step::{Finish, Step, Technique};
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
        let grade = &walkthrough.grade;
        let speaker = write_up.speaker;
        let end = walkthrough.end();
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
        let mut write_up = Self::blank(start, language, detail);
        let mut board = start.clone();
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
        let speaker = self.speaker;
        let language = self.speaker.language;
        let is_brief = matches!(self.detail, Detail::Brief | Detail::Forum);
        let set_up_in = self.exocets.recall(board, step, self.told.len() + 1);
        let telling = Scene { has_notation: is_brief, set_up_in, ..Scene::new(board, step, speaker) }.tell();
        let technique = step.technique;
        let is_first_use = is_new(&mut self.introduced, step.technique);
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
