//! Self-contained pages. The templates escape every value that is not marked as markup here.

use std::fmt::Write;
use std::sync::LazyLock;

use minijinja::{Environment, HtmlEscape, UndefinedBehavior, Value, context};

use super::drawing::{CELL, Drawing, KeyStyles};
use super::svg::{self, Inline};
use super::{Article, Colours, Diagram};
use crate::catalogue::Language;
use crate::explain::{Explanation, Line, Mention, Passage, Speaker, Term, Words, WriteUp, facts};
use crate::sudoku::{Board, Layout, RULES_PREFIX};

static PAGES: LazyLock<Environment> = LazyLock::new(|| {
    let mut pages = Environment::new();
    pages.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    let templates = [
        ("base.html", include_str!("pages/base.html")),
        ("parts.html", include_str!("pages/parts.html")),
        ("article.html", include_str!("pages/article.html")),
        ("write-up.html", include_str!("pages/write-up.html")),
        ("handbook.html", include_str!("pages/handbook.html")),
        ("report.html", include_str!("pages/report.html")),
        ("sheet.html", include_str!("pages/sheet.html")),
    ];
    for (name, text) in templates {
        pages.add_template(name, text).expect("the page templates are valid");
    }
    let light = svg::style_sheet(|colour| colour.rgb(Colours::Colour));
    let dark = svg::style_sheet(|colour| colour.dark);
    let diagram_css = format!("{light}@media screen and (prefers-color-scheme:dark){{\n{dark}}}\n");
    pages.add_global("cell_side", CELL.to_string());
    let assets = [
        ("diagram_css", diagram_css.as_str()),
        ("page_css", include_str!("pages/page.css")),
        ("player_js", include_str!("pages/player.js")),
    ];
    assets.into_iter().for_each(|(name, text)| pages.add_global(name, markup(text.into())));
    pages
});

/// Fills a template, which may call `say("key")` for a label of the catalogue's `page` file.
pub(super) fn render(template: &str, language: Language, values: Value) -> String {
    let say =
        Value::from_function(move |key: &str| Speaker::new(language).say(&format!("page.{key}"), facts! {}));
    let fonts = markup(svg::font_families(language));
    let values = minijinja::value::merge_maps([context! { say, fonts, lang => language.code() }, values]);
    let page = PAGES.get_template(template).and_then(|template| template.render(values));
    page.unwrap_or_else(|error| panic!("the page template {template} is faulty: {error}")) + "\n"
}

pub(super) fn markup(html: String) -> Value {
    Value::from_safe_string(html)
}

/// The values for the `key` macro.
pub(super) fn key(speaker: Speaker, marks: &KeyStyles) -> Value {
    let mark = |(name, sample): &(&str, Drawing)| {
        let meaning = speaker.say(&format!("page.key-{name}"), facts! {});
        context! { sample => markup(Inline::alone(sample, None)), meaning }
    };
    let term = |term: &Term| context! { id => term.id(), meaning => term.definition(speaker.language) };
    context! { marks => Vec::from_iter(marks.key().into_iter().map(mark)), terms => Vec::from_iter(Term::ALL.iter().map(term)) }
}

fn asides(steps: &[Explanation]) -> Vec<String> {
    steps.iter().flat_map(Explanation::asides).cloned().collect()
}

/// Turns the parts of one write-up into the values of a template.
pub(super) struct HtmlWriter {
    speaker: Speaker,
    /// What its ids begin with.
    prefix: String,
    drawings: Inline,
    /// Those of the page so far.
    pub marks: KeyStyles,
}

impl HtmlWriter {
    pub fn new(speaker: Speaker, prefix: String, marks: KeyStyles) -> Self {
        Self { speaker, drawings: Inline::new(format!("{prefix}g")), prefix, marks }
    }

    /// Steps and terms become links, and pointing at a cell's name can light the cell.
    fn words(&self, words: &Words) -> Value {
        let mut html = String::new();
        for (text, mention) in words.pieces() {
            let text = HtmlEscape(text);
            let _ = match mention {
                Some(Mention::Cell(cell)) => write!(html, r#"<data value="{cell}">{text}</data>"#),
                Some(Mention::Step(step)) => {
                    write!(html, r##"<a href="#{}step-{step}">{text}</a>"##, self.prefix)
                }
                Some(Mention::Term(term)) => {
                    write!(html, r##"<a class="term" href="#term-{}">{text}</a>"##, term.id())
                }
                Some(Mention::House(_) | Mention::Digit(_)) | None => write!(html, "{text}"),
            };
        }
        markup(html)
    }

    fn diagram(&mut self, diagram: Diagram, label: Option<&str>) -> Value {
        let diagram = diagram.with_language(self.speaker.language);
        let label = label.map_or_else(|| diagram.label(), |key| self.speaker.say(key, facts! {}));
        let drawing = diagram.drawing();
        self.marks.add(&drawing);
        markup(self.drawings.svg(&drawing, Some(&label)))
    }

    /// A line with a picture opens a fold, which the last of the deeper lines after it closes.
    fn lines(&mut self, lines: &[Line], board: &Board<Layout>) -> Vec<Value> {
        let mut open = Vec::new();
        let line = |(index, line): (usize, &Line)| {
            let picture = line.picture.as_deref();
            open.extend(picture.map(|_| line.depth));
            let next = lines.get(index + 1).map_or(0, |next| next.depth);
            let closes = open.extract_if(.., |depth| *depth >= next).count();
            let diagram = picture
                .map(|picture| self.diagram(Diagram::of_case(board, picture), Some("page.case-label")));
            context! { depth => line.depth.saturating_sub(1), number => line.number, text => self.words(&line.text), diagram, closes }
        };
        lines.iter().enumerate().map(line).collect()
    }

    pub fn step(&mut self, told: &Explanation, heading: String) -> Value {
        context! {
            number => told.number,
            heading,
            diagram => self.diagram(Diagram::of_told(told), None),
            lines => self.lines(&told.lines, &told.board),
            asides => asides(std::slice::from_ref(told)),
        }
    }

    fn passage(&mut self, write_up: &WriteUp, passage: &Passage) -> Value {
        let run = &write_up.told[passage.steps.clone()];
        let steps = Vec::from_iter(run.iter().map(|told| self.step(told, write_up.heading(told))));
        let folded = passage.folded.as_ref().map(|lines| {
            let part = |(lines, told): (&[Line], Option<&Explanation>)| {
                let diagram = match told {
                    Some(told) => self.diagram(Diagram::of_told(told), None),
                    None => self.diagram(Diagram::of_run(run), Some("page.run-label")),
                };
                let asides = if told.is_some() { Vec::new() } else { asides(run) };
                context! { diagram, lines => self.lines(lines, &run[0].board), asides }
            };
            Vec::from_iter(write_up.illustrated(lines).into_iter().map(part))
        });
        context! { heading => passage.heading.clone(), crux => passage.crux.clone(), folded, steps }
    }

    fn body(&mut self, write_up: &WriteUp, is_position: bool) -> Value {
        context! {
            opening => Vec::from_iter(write_up.opening.iter().map(|words| self.words(words))),
            diagram => self.diagram(Diagram::of_board(&write_up.start, is_position), None),
            passages => Vec::from_iter(write_up.passages.iter().map(|passage| self.passage(write_up, passage))),
            closing => write_up.closing.as_ref().map(|(text, end)| {
                context! { text => text.to_string(), diagram => self.diagram(Diagram::of_board(end, true), None) }
            }),
        }
    }
}

/// Write-ups as one HTML file that needs no network, with an index if there are several.
#[derive(Clone, Debug)]
pub struct Page {
    language: Language,
    articles: Vec<Value>,
    marks: KeyStyles,
    /// The first article's title, its verdict, and the start of its grid if it has no name.
    first: (String, String, Option<String>),
}

impl Page {
    /// An empty page, with its buttons and key in this language.
    pub fn new(language: Language) -> Self {
        Self { language, articles: Vec::new(), marks: KeyStyles::default(), first: Default::default() }
    }

    /// Adds a write-up at the end.
    pub fn add(&mut self, article: &Article) {
        const TELLING_CELLS: usize = 18;
        let record = article.summary();
        let language = article.language;
        let speaker = Speaker::new(language);
        let title = record.title(language);
        let verdict = match record.solved().zip(record.level_title(language)) {
            Some((grade, level)) => format!("{level} {}", speaker.decimal(grade.rating)),
            None => record.status.title(language),
        };
        let prefix = Article::id_prefix(self.articles.len() + 1);
        let mut writer = HtmlWriter::new(speaker, prefix, std::mem::take(&mut self.marks));
        let body = article.write_up().map(|write_up| writer.body(&write_up, record.position.is_some()));
        self.marks = writer.marks;
        let puzzle = article.quoted().map(crate::Puzzle::quotation);
        if self.articles.is_empty() {
            let start = puzzle.as_ref().filter(|_| record.name.is_none()).map(|line| {
                let cells = line.strip_prefix(RULES_PREFIX).and_then(|rest| rest.split_once(':'));
                cells.map_or(&**line, |(_, cells)| cells).chars().take(TELLING_CELLS).collect()
            });
            self.first = (title.clone(), verdict.clone(), start);
        }
        // No reader wants a line of cages, but with it the page reads back.
        let unquoted = record.input().filter(|_| puzzle.is_none()).map(crate::Puzzle::quotation);
        let values =
            context! { prefix => writer.prefix, puzzle, unquoted, message => record.message.clone(), body };
        self.articles
            .push(context! { title, verdict, html => markup(render("article.html", language, values)) });
    }

    /// The whole file.
    pub fn to_html(&self) -> String {
        let (speaker, (title, verdict, start)) = (Speaker::new(self.language), &self.first);
        let title = match self.articles.len().checked_sub(1) {
            Some(others) => {
                let sentence = if start.is_some() { "page.page-title-with-start" } else { "page.page-title" };
                speaker.say(sentence, facts! { title, others, verdict, start })
            }
            None => speaker.say("page.index", facts! {}),
        };
        render(
            "write-up.html",
            self.language,
            context! { title, articles => self.articles.clone(), key => key(speaker, &self.marks) },
        )
    }
}
