//! The hidden file that results go to, and that takes the output's name once they are whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::interrupt;

/// Most file systems allow a name 255 bytes.
const LONGEST_NAME: usize = 240;
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A file on its way to replacing another. It is locked while it is open, so no two runs share one.
pub(super) struct DraftFile {
    path: PathBuf,
    /// The file to replace, which is no symbolic link.
    output: PathBuf,
    file: Option<File>,
    /// Whether it outlives a run that does not finish.
    is_kept: bool,
}

/// The ordinary file that a name leads to, whether or not it exists. A device, a pipe or an open
/// descriptor such as `/dev/stdout` is none, and cannot be replaced.
pub(super) fn replaceable(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if path.starts_with("/dev/fd") || path.starts_with("/proc") {
            return None;
        }
        match path.read_link() {
            Ok(next) => path = path.parent()?.join(next),
            Err(_) => return (path.is_file() || !path.exists()).then_some(path),
        }
    }
    None
}

/// It is hidden, so that it is never read as part of its folder.
fn draft_beside(output: &Path) -> PathBuf {
    let name = output.file_name().unwrap_or_default();
    output.with_file_name(if name.len() > LONGEST_NAME {
        format!(".{:x}.partial", xxhash_rust::xxh3::xxh3_64(name.as_encoded_bytes()))
    } else {
        format!(".{}.partial", name.display())
    })
}

fn open_locked(path: &Path) -> io::Result<File> {
    let busy = || io::Error::other("another run is writing it");
    if path.is_symlink() {
        fs::remove_file(path)?;
    }
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    // Some network file systems have no locks, which is no reason to refuse the run.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(busy());
    }
    // The run that held the lock may have renamed the file since it was opened.
    let opened = Handle::from_file(file.try_clone()?)?;
    if Handle::from_path(path).is_ok_and(|named| named == opened) { Ok(file) } else { Err(busy()) }
}

/// Not every file system or user may set these.
fn copy_owner_and_permissions(earlier: &fs::Metadata, file: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(earlier.gid()));
        let _ = fchown(file, Some(earlier.uid()), None);
    }
    let _ = file.set_permissions(earlier.permissions());
}

impl DraftFile {
    /// Claims the draft of a [`replaceable`] file. What an earlier run left in it stays for now.
    pub fn claim(output: PathBuf) -> io::Result<Self> {
        // Renaming would replace even a read-only file.
        let earlier = match File::options().write(true).open(&output) {
            Ok(file) => Some(file.metadata()?),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let path = draft_beside(&output);
        let mut leftovers = interrupt::leftovers();
        let file = open_locked(&path).map_err(|error| match error.kind() {
            ErrorKind::PermissionDenied => io::Error::other("no file may be made in its folder"),
            _ => error,
        })?;
        if let Some(earlier) = &earlier {
            copy_owner_and_permissions(earlier, &file);
        }
        let is_kept = file.metadata()?.len() > 0;
        if !is_kept {
            leftovers.insert(path.clone());
        }
        Ok(Self { path, output, file: Some(file), is_kept })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn set_kept(&mut self, is_kept: bool) {
        self.is_kept = is_kept;
        if is_kept {
            interrupt::leftovers().remove(&self.path);
        } else {
            interrupt::leftovers().insert(self.path.clone());
        }
    }

    /// Another handle on the draft, at its start.
    fn handle(&self) -> io::Result<File> {
        let mut file = self.file.as_ref().ok_or(ErrorKind::NotFound)?.try_clone()?;
        file.rewind()?;
        Ok(file)
    }

    /// What an earlier run wrote: to its draft, or else to the output.
    pub fn earlier(&self) -> Option<&Path> {
        let has_content = |path: &&Path| path.metadata().is_ok_and(|data| data.len() > 0);
        [&*self.path, &self.output].into_iter().find(has_content)
    }

    /// Opens the [`earlier`](Self::earlier) file. On Windows only the lock's own handle may read a draft.
    pub fn read_earlier(&self) -> io::Result<File> {
        if self.earlier() == Some(&self.output) { File::open(&self.output) } else { self.handle() }
    }

    /// A handle for writing after the first `length` bytes of the [`earlier`](Self::earlier) file.
    pub fn write_from(&self, length: u64) -> io::Result<File> {
        let mut file = self.handle()?;
        if length > 0 && self.earlier() == Some(&self.output) {
            io::copy(&mut io::Read::take(File::open(&self.output)?, length), &mut file)?;
        }
        file.set_len(length)?;
        file.seek(io::SeekFrom::End(0))?;
        Ok(file)
    }

    /// Closes a finished draft, since a run may have more of them than it may have open files.
    pub fn unlock(&mut self) {
        self.file = None;
    }

    /// Gives each draft its output's name. Ctrl-C waits until all have theirs.
    pub fn publish(drafts: &mut [Self]) -> io::Result<()> {
        let mut leftovers = interrupt::leftovers();
        for draft in drafts {
            // Whole results are worth keeping, even if they cannot have their name.
            draft.is_kept = true;
            leftovers.remove(&draft.path);
            fs::rename(&draft.path, &draft.output)?;
        }
        Ok(())
    }
}

impl Drop for DraftFile {
    fn drop(&mut self) {
        if !self.is_kept {
            let mut leftovers = interrupt::leftovers();
            let _ = fs::remove_file(&self.path);
            leftovers.remove(&self.path);
        }
    }
}
