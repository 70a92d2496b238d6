//! Options whose value is a file or a folder: named by the command, and given as text by a page.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use serde_json::Value;

use super::{Kind, OptionValue};
use crate::job::JobError;
use crate::read::{self, ReadOptions};

/// A small file, such as a pipeline. In JSON it is its text, or `{"path": …}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    /// Its text, or the name of a built-in one.
    Text(String),
    /// Where it is.
    Path(PathBuf),
}

impl From<&str> for Document {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Document {
    /// What its text holds. A fault names the file, or else the option.
    pub(crate) fn parse<T, E: Display>(
        &self,
        option: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, JobError> {
        parse(&self.text(option)?).map_err(|cause| self.blame(option, &cause))
    }

    pub(crate) fn text(&self, option: &'static str) -> Result<String, JobError> {
        match self {
            Self::Text(text) => Ok(text.clone()),
            Self::Path(path) => {
                let file = std::fs::File::open(path).map_err(|cause| self.blame(option, &cause))?;
                let options = ReadOptions::new().name(path.display().to_string());
                read::settings(file, &options).map_err(|cause| self.blame(option, &cause))
            }
        }
    }

    pub(crate) fn blame(&self, option: &'static str, cause: &dyn Display) -> JobError {
        match self {
            Self::Text(_) => JobError::option(option, cause),
            Self::Path(path) => JobError::other(format_args!("{}: {cause}", path.display())),
        }
    }
}

impl OptionValue for Document {
    fn kind() -> Kind {
        Kind::Document
    }

    fn read(value: &Value) -> Result<Self, String> {
        match (value.as_str(), value["path"].as_str()) {
            (Some(text), _) => Ok(text.into()),
            (_, Some(path)) => Ok(Self::Path(path.into())),
            _ => Err("give a file's text".into()),
        }
    }
}

/// Files that are found by name. In JSON it is an object of their texts, or `{"path": …}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Folder {
    /// The text of each.
    Texts(BTreeMap<String, String>),
    /// Where they are.
    Path(PathBuf),
}

impl Folder {
    /// The name and the text of each file with this ending. Without any, the folder is the wrong one.
    pub(crate) fn texts(
        &self,
        option: &'static str,
        ending: &str,
    ) -> Result<Vec<(String, String)>, JobError> {
        let path = match self {
            Self::Texts(texts) => return Ok(texts.clone().into_iter().collect()),
            Self::Path(path) => path,
        };
        let blame = |cause: &dyn Display| JobError::other(format_args!("{}: {cause}", path.display()));
        let mut texts = Vec::new();
        for entry in path.read_dir().map_err(|cause| blame(&cause))? {
            let entry = entry.map_err(|cause| blame(&cause))?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            // Editors and macOS leave hidden files beside those that they save.
            // Notepad adds `.txt`, and such a file is taken so that its name is refused.
            if name.trim_end_matches(".txt").ends_with(ending) && !name.starts_with('.') {
                let file = Document::Path(entry.path());
                let text = file.text(option)?;
                if let Some(index) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER))
                {
                    let cause = format!("line {} is not UTF-8; save the file in that encoding", index + 1);
                    return Err(file.blame(option, &cause));
                }
                texts.push((entry.path().display().to_string(), text));
            }
        }
        if texts.is_empty() {
            Err(blame(&format_args!("the folder has no {ending} file")))
        } else {
            Ok(texts)
        }
    }

    /// The folder of this name within it.
    #[cfg(feature = "print")]
    pub(crate) fn inner(&self, name: &str) -> Self {
        match self {
            Self::Path(path) => Self::Path(path.join(name)),
            Self::Texts(texts) => {
                let mut texts = texts.clone();
                texts.retain(|file, _| std::path::Path::new(file).starts_with(name));
                Self::Texts(texts)
            }
        }
    }

    pub(crate) fn open(&self, name: &str) -> io::Result<Box<dyn io::Read + '_>> {
        match self {
            Self::Texts(texts) => Ok(Box::new(texts.get(name).ok_or(io::ErrorKind::NotFound)?.as_bytes())),
            Self::Path(path) => Ok(Box::new(std::fs::File::open(path.join(name))?)),
        }
    }
}

impl OptionValue for Folder {
    fn kind() -> Kind {
        Kind::Folder
    }

    fn read(value: &Value) -> Result<Self, String> {
        if let Some(path) = value["path"].as_str() {
            return Ok(Self::Path(path.into()));
        }
        let texts = serde_json::from_value(value.clone());
        texts.map(Self::Texts).map_err(|_| "give the text of each file under its name".into())
    }
}
