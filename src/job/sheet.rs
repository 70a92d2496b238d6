use super::options::{Banding, Collection, Lettering, Techniques, Threads, Wording, choice, options};
use super::{Cause, File, Input, Job, JobError};
use crate::collection::Grader;
use crate::monitor::Monitor;
use crate::record::Item;
use crate::render;

/// The pages are held whole, and a browser must lay them all out to print them.
const MOST_PUZZLES: usize = 5000;

options! {
    /// Puzzles laid out as HTML or PDF pages to print, with the solutions at the back.
    pub struct Sheet {
        /// The form of the pages.
        #[option(no_flag)]
        format: SheetFormat = "html",
        /// Puzzles on each page, from 1 to 6; a PDF has fewer if type would be under 7 pt.
        #[option(value = "N", range = 1..=6)]
        per_page: usize = 4,
        /// The heading of each page.
        #[option(value = "TEXT")]
        title: Option<String>,
        /// Leave out the solutions.
        no_solutions: bool,
        /// A PDF's page size: A4, A5, Letter, JIS-B5, ISO-B5, or any, such as 6x9in.
        #[option(value = "SIZE", alias = "paper")]
        trim: String = "A4",
        /// A PDF's fonts.
        lettering: Lettering,
        /// What levels are called.
        banding: Banding,
        /// Which techniques are used.
        techniques: Techniques,
        /// The language of the pages.
        wording: Wording,
        /// How the work is spread.
        threads: Threads,
        /// How the input is read.
        collection: Collection,
    }
}

/// The form of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetFormat {
    /// One HTML file.
    Html,
    /// PDF, which needs the `print` feature.
    Pdf,
}

choice!(SheetFormat, [("html", Self::Html), ("pdf", Self::Pdf)]);

impl Sheet {
    /// The pages, unless no puzzle can be on them.
    pub(crate) fn pages(
        &self,
        items: &mut (dyn Iterator<Item = Item> + Send),
        monitor: &Monitor,
        leave_out: &mut (dyn FnMut(JobError) -> Result<(), JobError> + Send),
    ) -> Result<Option<File>, JobError> {
        #[cfg(feature = "print")]
        let trim: render::Trim = self.trim.parse().map_err(|cause| JobError::option("trim", cause))?;
        #[cfg(feature = "print")]
        let fonts =
            self.lettering.load(self.wording.language()?, self.title.as_deref().unwrap_or_default())?;
        let Some(sheet) = self.filled(items, monitor, leave_out)? else { return Ok(None) };
        Ok(Some(File(match self.format {
            SheetFormat::Html => sheet.to_html().into(),
            #[cfg(feature = "print")]
            SheetFormat::Pdf => {
                let print = |fonts: &render::Fonts| Ok(sheet.to_pdf(trim, fonts)?);
                super::fonts::print(fonts, sheet.language, &sheet.own_words(), print)?
            }
            #[cfg(not(feature = "print"))]
            SheetFormat::Pdf => return Err(JobError::unavailable("PDF")),
        })))
    }

    fn filled(
        &self,
        items: &mut (dyn Iterator<Item = Item> + Send),
        monitor: &Monitor,
        leave_out: &mut (dyn FnMut(JobError) -> Result<(), JobError> + Send),
    ) -> Result<Option<render::Sheet>, JobError> {
        let language = self.wording.language()?;
        let mut grader =
            Grader::new(&self.techniques.load()?).with_language(language).with_monitor(monitor.clone());
        if let Some(levels) = self.banding.load()? {
            grader = grader.with_levels(levels);
        }
        let items = Vec::from_iter(items.take(MOST_PUZZLES + 1));
        if items.len() > MOST_PUZZLES {
            let message = format!("a sheet holds at most {MOST_PUZZLES} puzzles");
            return Err(JobError::new(Cause::TooManyPuzzles, message));
        }
        let mut sheet = render::Sheet::default()
            .with_per_page(self.per_page)
            .with_solutions(!self.no_solutions)
            .with_language(language);
        if let Some(title) = &self.title {
            sheet = sheet.with_title(title);
        }
        let mut is_empty = true;
        for record in grader.grade_all(items, &self.threads.batch(monitor))? {
            let name = record.name.as_deref().unwrap_or_default();
            let level = record.level_title(language).unwrap_or_default();
            match record.input().map(|puzzle| sheet.add(puzzle, name, &level)) {
                Some(Ok(())) => is_empty = false,
                _ => leave_out(JobError::of_record(&record))?,
            }
        }
        Ok((!is_empty).then_some(sheet))
    }
}

impl Job for Sheet {
    const INPUT: Input = Input::Puzzles;
    type Output = File;

    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<File, JobError> {
        let mut items = self.collection.reading.items(input, &[])?;
        let pages = self.pages(&mut items, monitor, &mut |error| self.collection.leave_out(error))?;
        pages.ok_or_else(|| JobError::new(Cause::Input, "there is no puzzle to print"))
    }
}
