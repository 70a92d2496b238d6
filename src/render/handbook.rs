//! The catalogue, with each technique's lesson and worked example.

use minijinja::context;

use super::drawing::KeyStyles;
use super::html::{self, HtmlWriter};
use super::terminal::{Terminal, Tone};
use super::{paragraph, text};
use crate::catalogue::Language;
use crate::explain::{Explanation, Speaker, facts};
use crate::record::Lesson;
use crate::sort::Sort;
use crate::step::{Family, Level};
use crate::sudoku::Geometry;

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
        let mut page =
            format!("{name}\n{} · {} {}\n", self.id, speaker.level(self.level), speaker.decimal(self.rating));
        page.extend(self.other_names().map(|aliases| paragraph("", &aliases)));
        page +=
            &format!("\n{}{}{}", paragraph("", self.lesson), label("page.spot"), paragraph("", self.spot));
        let example = |told: &Explanation| {
            format!(
                "{}{}{}",
                setting(speaker, told).map(|words| paragraph("", &words)).unwrap_or_default(),
                terminal.diagram(told, speaker) + &terminal.clues(&told.board, speaker),
                text::lines(&told.lines)
            )
        };
        page + &label("page.example") + &self.example(example)
    }

    /// The line under the command's list of techniques, which says how to get their lessons.
    pub(crate) fn list_footer(language: Language) -> String {
        Speaker::new(language).say("page.more-lessons", facts! {})
    }

    /// Lessons as one HTML file, with its headings and key in this language.
    pub fn handbook(lessons: &[Self], language: Language) -> String {
        let speaker = Speaker::new(language);
        let mut writer = HtmlWriter::new(speaker, String::new(), KeyStyles::default());
        let mut entry = |lesson: &&Self| {
            let (setting, example) =
                lesson.example(|told| (setting(speaker, told), writer.step(told, String::new())));
            context! {
                id => lesson.id.id(),
                name => speaker.introduce(lesson.id),
                level => speaker.level(lesson.level),
                rating => speaker.decimal(lesson.rating),
                aliases => lesson.other_names(),
                lesson => lesson.lesson,
                spot => lesson.spot,
                setting,
                example,
            }
        };
        let mut in_order = Vec::from_iter(lessons);
        in_order.order_by_key(|lesson| Chapter::of(lesson));
        let chapter = |lessons: &[&Self]| {
            let title = Chapter::of(lessons[0]).title(speaker);
            context! { title, entries => Vec::from_iter(lessons.iter().map(&mut entry)) }
        };
        let chapters =
            Vec::from_iter(in_order.chunk_by(|a, b| Chapter::of(a) == Chapter::of(b)).map(chapter));
        let key = html::key(speaker, &writer.marks);
        html::render("handbook.html", language, context! { chapters, key, has_index => lessons.len() > 1 })
    }
}

/// The parts of the handbook, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Chapter {
    Classic(Level),
    Regions,
    Killer,
    Clues,
}

impl Chapter {
    fn of(lesson: &Lesson) -> Self {
        match lesson.id.family() {
            Family::Region => Self::Regions,
            Family::Cage => Self::Killer,
            Family::Clue => Self::Clues,
            _ => Self::Classic(lesson.level),
        }
    }

    fn title(self, speaker: Speaker) -> String {
        match self {
            Self::Classic(level) => {
                speaker.say("page.chapter-level", facts! { level = speaker.level(level) })
            }
            Self::Regions => speaker.say("page.chapter-regions", facts! {}),
            Self::Killer => speaker.say("page.chapter-killer", facts! {}),
            Self::Clues => speaker.say("page.chapter-clues", facts! {}),
        }
    }
}

/// What kind of puzzle an example is from, unless it is a classic one.
fn setting(speaker: Speaker, told: &Explanation) -> Option<String> {
    let grid = told.board.layout();
    let rules = speaker.rules(grid)?;
    let sentence = if grid.sums().next().is_some() { "page.example-killer" } else { "page.example-variant" };
    Some(speaker.paragraph([speaker.words(sentence, facts! { size = grid.size() }), rules]).into())
}
