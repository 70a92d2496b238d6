//! Where results go: standard output, or a file, which is replaced only once the run has finished.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flate2::write::GzEncoder;
use same_file::Handle;

use super::draft::{DraftFile, replaceable};
use super::source::Source;
use super::{Outcome, stdout};
use crate::render::printable;

/// Takes bytes, whole records at a time.
pub(super) trait Sink: Send {
    fn put(&mut self, bytes: &[u8]) -> Result<()>;

    /// Whether it gathers small writes itself, and so should get each record at once.
    fn is_buffered(&self) -> bool;

    /// Called after the last bytes.
    fn close(&mut self, coverage: Coverage) -> Result<()>;
}

/// How much of the input stands behind some results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coverage {
    Whole,
    /// Unreadable puzzles were left out. The results replace no file, which might be their input.
    LinesLost,
    /// A source could not be read to its end. The results do not get the output's name.
    Partial,
}

impl Coverage {
    pub fn of(reading: Outcome, lost_lines: usize) -> Self {
        match (reading, lost_lines) {
            (Outcome::Faulty, _) => Self::Partial,
            (_, 0) => Self::Whole,
            _ => Self::LinesLost,
        }
    }
}

/// A file, or standard output.
///
/// Results for an ordinary file go to a [`DraftFile`], since the run may fail, or be reading that file
/// through a pipe. Devices and pipes are written directly.
pub(super) struct Target {
    path: Option<PathBuf>,
    file: Option<Encoder>,
    draft: Option<DraftFile>,
    /// Finished files, such as a write-up's pictures, that get their names when this one does.
    attachments: Vec<DraftFile>,
    /// Whether the draft of a run that fails is worth resuming.
    pub keeps_draft: bool,
    escapes_controls: bool,
}

enum Encoder {
    Plain(File),
    Gzip(Box<GzEncoder<File>>),
}

pub(super) fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

impl Target {
    /// Refuses a target that is one of the sources or of the other files that the command reads,
    /// or that another run is writing.
    pub fn new(path: Option<&Path>, sources: &[Source], others: &[PathBuf]) -> Result<Self> {
        // Opening a named pipe to identify it would block.
        let regular = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let redirected = || {
            Handle::stdout()
                .ok()
                .filter(|handle| handle.as_file().metadata().is_ok_and(|data| data.is_file()))
        };
        if let Some(target) = path.map_or_else(redirected, regular) {
            let files = sources
                .iter()
                .filter_map(Source::path)
                .chain(others.iter().map(PathBuf::as_path))
                .filter_map(regular);
            let mut read =
                files.chain(sources.contains(&Source::Stdin).then(Handle::stdin).and_then(Result::ok));
            ensure!(
                read.all(|input| input != target),
                "the output is also an input, which would be lost; write to another file"
            );
        }
        if let Some(path) = path {
            colored::control::set_override(false);
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
            ensure!(
                folder.is_none_or(Path::is_dir),
                "cannot write {}: its folder does not exist",
                path.display()
            );
            ensure!(!path.is_dir(), "cannot write {}: it is a folder; name a file in it", path.display());
        }
        let mut target = Self {
            path: path.map(PathBuf::from),
            file: None,
            draft: None,
            attachments: Vec::new(),
            keeps_draft: false,
            escapes_controls: false,
        };
        let draft = path.and_then(replaceable).map(DraftFile::claim).transpose();
        target.draft = draft.with_context(|| target.failure())?;
        Ok(target)
    }

    pub fn is_terminal(&self) -> bool {
        self.path.is_none() && io::stdout().is_terminal()
    }

    /// For formats that keep the input's text as it is, which a terminal might obey.
    pub fn escaping_controls(mut self) -> Self {
        self.escapes_controls = self.is_terminal();
        self
    }

    /// Absent for standard output, a device or a pipe.
    pub fn draft(&self) -> Option<&DraftFile> {
        self.draft.as_ref()
    }

    /// Goes on after the first `length` bytes of the [earlier](Draft::earlier) results.
    pub fn append_at(&mut self, length: u64) -> Result<()> {
        self.open_at(length).with_context(|| self.failure())
    }

    fn open_at(&mut self, length: u64) -> io::Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        let file = match &mut self.draft {
            Some(draft) => {
                let file = draft.write_from(length)?;
                draft.set_kept(self.keeps_draft);
                file
            }
            None => File::options().append(true).open(path)?,
        };
        self.file = Some(if is_gzip(path) {
            Encoder::Gzip(Box::new(GzEncoder::new(file, flate2::Compression::default())))
        } else {
            Encoder::Plain(file)
        });
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.file.is_none() {
            self.open_at(0)?;
        }
        match &mut self.file {
            Some(Encoder::Plain(file)) => file.write_all(bytes),
            Some(Encoder::Gzip(file)) => file.write_all(bytes),
            None => stdout::write(bytes),
        }
    }

    /// Some file systems report a full disk only when asked to store what they were given.
    fn store(&mut self) -> io::Result<()> {
        let file = match self.file.take() {
            Some(Encoder::Plain(file)) => file,
            Some(Encoder::Gzip(file)) => file.finish()?,
            None => return stdout::flush(),
        };
        if file.metadata()?.is_file() { file.sync_data() } else { Ok(()) }
    }

    fn failure(&self) -> String {
        self.path
            .as_ref()
            .map_or("cannot write the output".into(), |path| format!("cannot write {}", path.display()))
    }

    /// Writes one whole document.
    pub fn document(self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.document_of(bytes, Coverage::Whole)
    }

    /// Writes one document about so much of the input.
    pub fn document_of(mut self, bytes: impl AsRef<[u8]>, coverage: Coverage) -> Result<()> {
        self.put(bytes.as_ref())?;
        self.close(coverage)
    }

    /// Writes another file, which appears only once this one is finished.
    pub fn attach(&mut self, mut other: Self, bytes: impl AsRef<[u8]>) -> Result<()> {
        other.put(bytes.as_ref())?;
        other.store().with_context(|| other.failure())?;
        if let Some(mut draft) = other.draft {
            draft.unlock();
            self.attachments.push(draft);
        }
        Ok(())
    }

    /// Finishes a target that only stands for the files attached to it.
    pub fn close_attachments(mut self) -> Result<()> {
        DraftFile::publish(&mut self.attachments).with_context(|| self.failure())
    }
}

impl Sink for Target {
    fn put(&mut self, bytes: &[u8]) -> Result<()> {
        let escaped = self
            .escapes_controls
            .then(|| Vec::from_iter(String::from_utf8_lossy(bytes).split('\n').map(printable)).join("\n"));
        self.write(escaped.as_ref().map_or(bytes, String::as_bytes)).with_context(|| self.failure())
    }

    fn is_buffered(&self) -> bool {
        self.path.is_none()
    }

    fn close(&mut self, coverage: Coverage) -> Result<()> {
        self.store().with_context(|| self.failure())?;
        let (Some(mut draft), Some(path)) = (self.draft.take(), &self.path) else {
            return DraftFile::publish(&mut self.attachments).with_context(|| self.failure());
        };
        let whereabouts = format!("this run's results are in {}", draft.path().display());
        let replaces = path.metadata().is_ok_and(|earlier| earlier.len() > 0);
        if coverage == Coverage::Partial || coverage == Coverage::LinesLost && replaces {
            draft.set_kept(true);
            let fate = if replaces { "left as it was" } else { "not written" };
            bail!("{} is {fate}, since some input was not read; {whereabouts}", path.display());
        }
        self.attachments.push(draft);
        DraftFile::publish(&mut self.attachments)
            .with_context(|| format!("{}; {whereabouts}", self.failure()))
    }
}
