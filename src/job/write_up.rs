use super::options::{TextLayout, choice, options};
use super::{File, Input, Job, JobError, Solve};
use crate::monitor::Monitor;
use crate::render::{Page, Terminal};

options! {
    /// A puzzle solved step by step, as text, Markdown, or one HTML page that needs no network.
    pub struct WriteUp {
        /// The form of the write-up.
        format: WriteUpFormat = "text",
        /// How text is laid out.
        layout: TextLayout,
        /// How the puzzle is solved.
        #[option(except = &["omit"])]
        solve: Solve,
    }
}

/// The form of a write-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteUpFormat {
    /// Plain text.
    Text,
    /// Markdown.
    Markdown,
    /// One page.
    Html,
}

choice!(WriteUpFormat, [("text", Self::Text), ("markdown", Self::Markdown), ("html", Self::Html)]);

impl Job for WriteUp {
    const INPUT: Input = Input::Puzzle;
    type Output = File;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<File, JobError> {
        let article = self.solve.article(input, monitor)?;
        let text = match self.format {
            WriteUpFormat::Text => article.to_text(Terminal::default().with_diagrams(self.layout.diagrams)),
            WriteUpFormat::Markdown => article.to_markdown(1, None).text,
            WriteUpFormat::Html => {
                let mut page = Page::new(self.solve.explaining.wording.language()?);
                page.add(&article);
                page.to_html()
            }
        };
        Ok(File(text.into()))
    }
}
