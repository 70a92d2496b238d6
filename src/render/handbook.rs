//! The catalogue, with each technique's lesson and worked example.

use minijinja::context;

use super::html::{self, Writer};
use super::terminal::{Terminal, Tone};
use super::{paragraph, text};
use crate::catalogue::Language;
use crate::explain::{Explanation, Speaker, facts};
use crate::record::Lesson;
use crate::sudoku::Puzzle;

/// A lesson as text and as a page.
///
/// ```
/// use tesuji::render::{Lesson, Terminal};
/// use tesuji::{Language, Pipeline, Technique};
///
/// let lesson = Lesson::new(Technique::XWing, &Pipeline::standard(), Language::English);
/// assert!(lesson.to_text(Terminal::default()).contains("How to spot it"));
/// assert!(Lesson::handbook(&[lesson], Language::English).contains("<svg"));
/// ```
impl Lesson {
    /// English names are current in every language, but not the other way round.
    fn other_names(&self) -> Option<String> {
        let mut names = Vec::from_iter(self.id.aliases(Language::English));
        let own = Vec::from_iter(self.id.aliases(self.language).filter(|name| !names.contains(name)));
        names.extend(own);
        (!names.is_empty()).then(|| Speaker::new(self.language).say("page.aliases", facts! { names }))
    }

    /// The lesson and its example, for a terminal.
    pub fn to_text(&self, terminal: Terminal) -> String {
        let speaker = Speaker::new(self.language);
        let label =
            |key: &str| format!("\n{}\n", terminal.paint(&speaker.say(key, facts! {}), Tone::Heading));
        let name = terminal.paint(&speaker.introduce(self.id), Tone::Title);
        let mut page = format!("{name}\n{} · {} {}\n", self.id, speaker.level(self.level), self.rating);
        page.extend(self.other_names().map(|aliases| paragraph("", &aliases)));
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
                aliases => lesson.other_names(),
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
