use super::options::{Folder, Lettering, Threads, choice, options};
use super::{File, Input, Job, JobError};
use crate::monitor::Monitor;

options! {
    /// A book as a PDF, from a YAML file of its title, size and chapters.
    pub struct Book {
        /// The book itself, or the list of its puzzles, which a later volume can exclude.
        #[option(no_flag)]
        format: BookFormat = "pdf",
        /// The files that the book names. In Python, by default the folder of the book's own file.
        #[option(no_flag)]
        folder: Option<Folder>,
        /// Its fonts.
        lettering: Lettering,
        /// How the work is spread.
        threads: Threads,
    }
}

/// What is made of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BookFormat {
    /// Its pages.
    Pdf,
    /// Its puzzles, with their numbers, chapters and pages.
    Csv,
}

choice!(BookFormat, [("pdf", Self::Pdf), ("csv", Self::Csv)]);

#[cfg(feature = "print")]
mod printing {
    use super::super::fonts;
    use super::{Book, Folder, JobError, Monitor};
    use crate::book::{self, BookError, Manuscript, Printed};
    use crate::render::Fonts;

    impl From<BookError> for JobError {
        fn from(error: BookError) -> Self {
            match error {
                BookError::Print(error) => error.into(),
                BookError::Cancelled(error) => error.into(),
                error => Self::other(error),
            }
        }
    }

    impl Book {
        /// The book that a file's text defines, which names the files that it reads.
        pub(crate) fn parse(text: &str) -> Result<book::Book, JobError> {
            Ok(book::Book::from_yaml(text)?)
        }

        pub(crate) fn print(
            &self,
            book: &book::Book,
            monitor: &Monitor,
        ) -> Result<(Manuscript, Printed), JobError> {
            let no_files = Folder::Texts(Default::default());
            let folder = self.folder.as_ref().unwrap_or(&no_files);
            // A book can only ask for files by name, so it would miss one that is misnamed.
            let book = match book.wording() {
                Some(name) => book.with_wording(name, folder.inner(name).texts("wording", ".ftl")?)?,
                None => book.clone(),
            };
            let fonts = self.lettering.load(book.language(), book.text())?;
            let manuscript = book.gather(|name| folder.open(&name), &self.threads.batch(monitor))?;
            let own_words = String::from_iter(manuscript.names().chain([book.text()]));
            let print = |fonts: &Fonts| Ok(manuscript.print(fonts)?);
            let printed = fonts::print(fonts, manuscript.language(), &own_words, print)?;
            Ok((manuscript, printed))
        }
    }
}

impl Job for Book {
    const INPUT: Input = Input::Text;
    type Output = File;

    #[cfg(feature = "print")]
    fn run(&self, input: &[u8], monitor: &Monitor) -> Result<File, JobError> {
        let text = crate::read::settings(input, &crate::read::ReadOptions::new())?;
        let (_, printed) = self.print(&Self::parse(&text)?, monitor)?;
        Ok(File(if self.format == BookFormat::Csv { printed.list } else { printed.pdf }))
    }

    #[cfg(not(feature = "print"))]
    fn run(&self, _: &[u8], _: &Monitor) -> Result<File, JobError> {
        Err(JobError::unavailable("books"))
    }
}
