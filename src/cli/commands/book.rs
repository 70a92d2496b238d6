use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cli::asked::Asked;
use crate::cli::extension::format_for;
use crate::cli::options::Format;
use crate::cli::source::{Source, read_text};
use crate::cli::tally::counted;
use crate::cli::target::Target;
use crate::cli::{Outcome, console};
use crate::job;
use crate::job::options::Folder;

const EXAMPLES: &str = "\
Examples:
  echo '{title: Tea break, trim: A5, chapters: [{title: Easy, count: 8, level: easy}]}' > tea.yaml
  tesuji book tea.yaml --list tea.csv";

/// Make a book as a PDF, from a YAML file of its title, size and chapters
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Book {
    /// The book's file, which docs/books.md describes. The files that it names are found from its folder
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Write to this file, or with - to standard output [default: FILE with the extension .pdf]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write its puzzles to this CSV file, which a later volume can exclude
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
    #[command(flatten)]
    job: Asked<job::Book>,
}

impl Book {
    pub fn run(mut self) -> Result<Outcome> {
        let source = [Source::File(self.file.clone())];
        let name = || self.file.display().to_string();
        let book = job::Book::parse(&read_text(&source[0]).with_context(name)?).with_context(name)?;
        let output = self.output.clone().unwrap_or_else(|| self.file.with_extension("pdf"));
        let folder = self.file.parent().unwrap_or(Path::new(""));
        let read = Vec::from_iter(book.files().map(|name| folder.join(name)));
        self.job.folder = Some(Folder::Path(folder.into()));
        let path = Some(&*output).filter(|path| *path != Path::new("-"));
        format_for(path, None, &[Format::Pdf])?;
        let target_at =
            |path: Option<&Path>| Target::new(path, &source, &[&read[..], self.job.files()].concat());
        let mut target = target_at(path)?;
        format_for(self.list.as_deref(), None, &[Format::Csv])?;
        let list = self.list.as_deref().map(|path| target_at(Some(path))).transpose()?;
        ensure!(!target.is_terminal(), "this is not text for a terminal; name a file with --output");

        console::start_progress(|| None);
        let (manuscript, printed) =
            console::watching(|monitor| self.job.print(&book, monitor)).with_context(name)?;
        list.map(|list| target.attach(list, &printed.list)).transpose()?;
        target.document(printed.pdf)?;
        let repeats = Some(manuscript.repeats()).filter(|&repeats| repeats > 0);
        console::note(format_args!(
            "{}: {}.{}",
            output.display(),
            counted(manuscript.puzzles().count(), "puzzle"),
            repeats.map(|count| format!(" Passed over {}.", counted(count, "repeat"))).unwrap_or_default()
        ));
        printed.notes.iter().for_each(|note| console::note(format_args!("{note}")));
        Ok(Outcome::Answered)
    }
}
