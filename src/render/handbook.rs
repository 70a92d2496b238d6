//! The catalogue, with each technique's lesson and worked example.

use minijinja::context;
use serde::Serialize;

use super::html::{self, Writer};
use super::terminal::{Terminal, Tone};
use super::{paragraph, text};
use crate::catalogue::{self, Language};
use crate::explain::{Detail, Explanation, Speaker, WriteUp, facts};
use crate::pipeline::{Pipeline, Solver};
use crate::record::StepRecord;
use crate::sort::Sort;
use crate::step::{Level, Rating, Step, Technique};
use crate::sudoku::{Board, Puzzle};

/// A technique as one pipeline rates it, in one language.
///
/// ```
/// use tesuji::render::{Lesson, Terminal};
/// use tesuji::{Language, Pipeline, Technique};
///
/// let lesson = Lesson::new(Technique::XWing, &Pipeline::standard(), Language::English);
/// assert!(lesson.to_text(Terminal::default()).contains("How to spot it"));
/// assert!(Lesson::handbook(&[lesson], Language::English).contains("<svg"));
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// The technique.
    pub id: Technique,
    /// Its name.
    pub name: &'static str,
    aliases: &'static [String],
    /// Its lowest level.
    pub level: Level,
    /// Its lowest rating.
    pub rating: Rating,
    /// The built-in pipelines that use it.
    pub pipelines: Vec<&'static str>,
    /// What the pattern is and why it works.
    pub lesson: &'static str,
    /// How to look for it.
    pub spot: &'static str,
    #[serde(skip)]
    language: Language,
}

impl Lesson {
    /// The lesson of a technique. One that the pipeline lacks is rated by a built-in pipeline.
    pub fn new(id: Technique, pipeline: &Pipeline, language: Language) -> Self {
        let (article, pipeline) = (catalogue::article(id), pipeline.only(&[id]));
        let uses = |built_in: &&Pipeline| built_in.uses(id);
        Self {
            id,
            name: article.name.get(language),
            aliases: &article.aliases,
            level: pipeline.entries[0].level,
            rating: pipeline.entries[0].rating,
            pipelines: Pipeline::built_in().iter().filter(uses).map(Pipeline::name).collect(),
            lesson: article.lesson.get(language),
            spot: article.spot.get(language),
            language,
        }
    }

    /// The lessons of the techniques named. With none named, those of the pipeline, or with no pipeline
    /// all of them, easiest first.
    pub fn several(named: &[Technique], pipeline: Option<&Pipeline>, language: Language) -> Vec<Self> {
        let standard = Pipeline::standard();
        let lesson = |&id: &Technique| Self::new(id, pipeline.unwrap_or(&standard), language);
        if !named.is_empty() {
            return named.iter().map(lesson).collect();
        }
        let used = Technique::ALL.iter().filter(|&&id| pipeline.is_none_or(|pipeline| pipeline.uses(id)));
        let mut lessons = Vec::from_iter(used.map(lesson));
        lessons.order_by_key(|lesson| (lesson.level, lesson.rating));
        lessons
    }

    /// Reads the worked example.
    pub(crate) fn example<T>(&self, read: impl FnOnce(&Explanation) -> T) -> T {
        let find = || -> Option<(Board<crate::sudoku::Layout>, Step)> {
            let puzzle: Puzzle = catalogue::article(self.id).example.parse().ok()?;
            // A user's options might exclude the example, so it is found as the built-in pipelines would.
            let mut solver = Solver::new(&Pipeline::standard().only(&[self.id]));
            let steps = solver.steps(&puzzle).ok()?.into_iter().filter(|step| step.technique == self.id);
            Some((
                puzzle.position().board().ok()?,
                steps.min_by_key(|step| (step.rating, step.evidence.proof().size()))?,
            ))
        };
        let (board, step) =
            find().unwrap_or_else(|| panic!("the catalogue's example does not show {}", self.id));
        read(&WriteUp::of_alternatives(&board, &[step], self.language, Detail::Normal).told[0])
    }

    /// English names are current in every language, but not the other way round.
    fn aliases(&self) -> Option<String> {
        let names = Vec::from_iter(
            self.aliases.iter().filter(|name| self.language != Language::English || name.is_ascii()),
        );
        (!names.is_empty()).then(|| Speaker::new(self.language).say("page.aliases", facts! { names }))
    }

    /// Its fields, with the example's `position` and its step as `example`.
    pub fn to_record(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Record<'a> {
            #[serde(flatten)]
            lesson: &'a Lesson,
            position: Puzzle,
            example: StepRecord,
        }
        self.example(|told| Record {
            lesson: self,
            position: Puzzle::from_board(&told.board),
            example: StepRecord::new(told),
        })
    }

    /// The lesson and its example, for a terminal.
    pub fn to_text(&self, terminal: Terminal) -> String {
        let speaker = Speaker::new(self.language);
        let label =
            |key: &str| format!("\n{}\n", terminal.paint(&speaker.say(key, facts! {}), Tone::Heading));
        let name = terminal.paint(&speaker.introduce(self.id), Tone::Title);
        let mut page = format!("{name}\n{} · {} {}\n", self.id, speaker.level(self.level), self.rating);
        page.extend(self.aliases().map(|aliases| paragraph("", &aliases)));
        page +=
            &format!("\n{}{}{}", paragraph("", self.lesson), label("page.spot"), paragraph("", self.spot));
        let example = |told: &Explanation| {
            format!(
                "{}\n{}{}",
                Puzzle::from_board(&told.board),
                terminal.diagram(told, speaker) + &terminal.cages(&told.board),
                text::lines(&told.lines)
            )
        };
        page + &label("page.example") + &self.example(example)
    }

    /// The line under the command's list of techniques, which says how to get their lessons.
    #[doc(hidden)]
    pub fn list_footer(language: Language) -> String {
        Speaker::new(language).say("page.more-lessons", facts! {})
    }

    /// Lessons as one HTML file, with its headings and key in this language.
    pub fn handbook(lessons: &[Self], language: Language) -> String {
        let speaker = Speaker::new(language);
        let mut writer = Writer::new(speaker, String::new());
        let entry = |lesson: &Self| {
            context! {
                id => lesson.id.id(),
                name => speaker.introduce(lesson.id),
                level => speaker.level(lesson.level),
                rating => lesson.rating.to_string(),
                aliases => lesson.aliases(),
                lesson => lesson.lesson,
                spot => lesson.spot,
                example => lesson.example(|told| writer.step(told, String::new())),
            }
        };
        html::render(
            "handbook.html",
            language,
            context! { entries => Vec::from_iter(lessons.iter().map(entry)), key => html::key(speaker, true) },
        )
    }
}
