//! Lets a killed run go on from where its output ends.
//!
//! A checkpoint beside the output says how much of the input stands behind how much of the file,
//! so that this much is not graded again. Without one, the input is graded from its start and
//! compared with the file. Either way the file is changed only once it is known to be this run's.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::draft::DraftFile;
use super::source::Source;
use super::tally::Tally;
use super::target::{Coverage, Sink, Target, is_gzip};

const INTERVAL: Duration = Duration::from_millis(500);

pub(super) fn fingerprint(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn checkpoint_beside(output: &Path) -> PathBuf {
    output.with_added_extension("resume")
}

/// Whether a file in an input folder is the output or its checkpoint, which the first run did not see.
pub(super) fn is_left_by_earlier_run(source: &Source, output: &Path) -> bool {
    let Source::InFolder(path) = source else { return false };
    [output, &checkpoint_beside(output)]
        .iter()
        .any(|own| own.is_file() && same_file::is_same_file(path, own).unwrap_or(false))
}

/// How far a run has got.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    options: u64,
    /// A running fingerprint of the items so far.
    input: u64,
    pub tally: Tally,
    length: u64,
    /// The hash of the output's first `length` bytes.
    output: u64,
}

impl Checkpoint {
    pub fn note_item(&mut self, item: u64) {
        self.input = fingerprint(&(self.input, item));
    }
}

/// An output that keeps checkpoints, if it is a file.
pub(super) struct Resumable {
    target: Target,
    path: Option<PathBuf>,
    pub reached: Checkpoint,
    hasher: Box<xxhash_rust::xxh3::Xxh3>,
    /// The earlier output, while some of it is left to compare.
    earlier: Option<BufReader<File>>,
    saved: Instant,
}

impl Resumable {
    /// `options` stands for everything but the input that the output depends on.
    pub fn new(mut target: Target, path: Option<&Path>, options: u64) -> Self {
        let path = path.filter(|path| !is_gzip(path) && target.draft().is_some()).map(PathBuf::from);
        target.keeps_draft = path.is_some();
        let reached = Checkpoint { options, ..Checkpoint::default() };
        Self { target, path, reached, hasher: Box::default(), earlier: None, saved: Instant::now() }
    }

    pub fn keeps_checkpoints(&self) -> bool {
        self.path.is_some()
    }

    fn checkpoint_path(&self) -> Option<PathBuf> {
        self.path.as_deref().map(checkpoint_beside)
    }

    fn foreign(&self, what: &str) -> anyhow::Error {
        let path = self.target.draft().and_then(DraftFile::earlier).unwrap_or(Path::new(""));
        anyhow!(
            "cannot resume: {} was made from {what}, and is left as it is; choose another --output, or drop --resume to start again",
            path.display()
        )
    }

    /// Takes up the earlier output, drawing from `items` the fingerprints of those that it covers.
    pub fn resume(&mut self, items: impl Iterator<Item = u64>) -> Result<()> {
        let Some(draft) = self.target.draft() else { return Ok(()) };
        let Some(path) = draft.earlier() else { return Ok(()) };
        let open = || {
            draft
                .read_earlier()
                .map(BufReader::new)
                .with_context(|| format!("cannot read {}", path.display()))
        };
        let saved = self.checkpoint_path().and_then(|path| {
            serde_json::from_reader::<_, Checkpoint>(BufReader::new(File::open(path).ok()?)).ok()
        });
        let mut hasher = xxhash_rust::xxh3::Xxh3::new();
        std::io::copy(&mut open()?.take(saved.as_ref().map_or(0, |saved| saved.length)), &mut hasher)?;
        let fits =
            |saved: &Checkpoint| saved.output == hasher.digest() && saved.options == self.reached.options;
        let Some(saved) = saved.filter(fits) else {
            self.earlier = Some(open()?);
            return Ok(());
        };
        items.take(saved.tally.total()).for_each(|item| self.reached.note_item(item));
        ensure!(saved.input == self.reached.input, self.foreign("other input"));
        self.target.append_at(saved.length)?;
        self.reached = saved;
        *self.hasher = hasher;
        Ok(())
    }

    /// Records `reached`, now and then. Every record that it counts must have been put.
    pub fn checkpoint(&mut self) {
        let is_due = self.earlier.is_none() && self.saved.elapsed() > INTERVAL;
        let Some(path) = self.checkpoint_path().filter(|_| is_due) else { return };
        self.reached.output = self.hasher.digest();
        self.saved = Instant::now();
        // A checkpoint that is cut short or cannot be written costs only time, and only on resuming.
        let _ = serde_json::to_vec(&self.reached).map(|bytes| std::fs::write(path, bytes));
    }
}

impl Sink for Resumable {
    fn put(&mut self, bytes: &[u8]) -> Result<()> {
        let mut known = Vec::new();
        if let Some(earlier) = &mut self.earlier {
            earlier.take(bytes.len() as u64).read_to_end(&mut known)?;
            ensure!(bytes.starts_with(&known), self.foreign("other input or options"));
            if known.len() < bytes.len() {
                self.earlier = None;
                self.target.append_at(self.reached.length + known.len() as u64)?;
            }
        }
        self.hasher.update(bytes);
        self.reached.length += bytes.len() as u64;
        if self.earlier.is_some() { Ok(()) } else { self.target.put(&bytes[known.len()..]) }
    }

    fn is_buffered(&self) -> bool {
        self.target.is_buffered()
    }

    fn close(&mut self, coverage: Coverage) -> Result<()> {
        if let Some(earlier) = self.earlier.take() {
            ensure!(earlier.bytes().next().is_none(), self.foreign("a longer input"));
            self.target.append_at(self.reached.length)?;
        }
        self.target.close(coverage)?;
        let _ = self.checkpoint_path().map(std::fs::remove_file);
        Ok(())
    }
}
