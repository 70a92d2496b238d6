//! JSON, JSON Lines and YAML.

use serde::Serialize;

use crate::yaml;

/// A notation for records. Its methods panic on a value that JSON cannot hold, which no record is.
///
/// ```
/// use tesuji::record::Data;
///
/// let record = tesuji::puzzles::Jumps::new(5, 10, &[4, 3]).record(tesuji::Language::English)?;
/// assert!(Data::Yaml.object(&record).starts_with(b"format_version: 1\nkind: jump\n"));
/// # Ok::<(), tesuji::puzzles::JumpError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Data {
    /// One JSON list.
    Json,
    /// A JSON object on each line.
    Jsonl,
    /// One YAML list.
    Yaml,
}

const SERIALISABLE: &str = "records have string keys and flat enums";

impl Data {
    /// What goes around the [elements](Self::element) of a list.
    pub(crate) fn framing(self) -> Framing {
        match self {
            Self::Json => Framing { head: "[\n".into(), between: ",\n", tail: "\n]\n", if_empty: "" },
            Self::Jsonl => Framing::default(),
            Self::Yaml => Framing { if_empty: "[]\n", ..Framing::default() },
        }
    }

    /// One record of a list.
    pub fn element(self, record: &impl Serialize) -> Vec<u8> {
        match self {
            Self::Json => serde_json::to_vec(record).expect(SERIALISABLE),
            Self::Jsonl => self.object(record),
            Self::Yaml => yaml::to_string(&[record]).expect(SERIALISABLE).into_bytes(),
        }
    }

    /// A document of one object.
    pub fn object(self, record: &impl Serialize) -> Vec<u8> {
        match self {
            Self::Json | Self::Jsonl => {
                let mut bytes = Self::Json.element(record);
                bytes.push(b'\n');
                bytes
            }
            Self::Yaml => yaml::to_string(record).expect(SERIALISABLE).into_bytes(),
        }
    }
}

/// What goes before, between and after the records of an output.
#[derive(Clone, Debug, Default)]
pub(crate) struct Framing {
    /// Stands before the first.
    pub head: String,
    /// Stands between each two.
    pub between: &'static str,
    /// Stands after the last.
    pub tail: &'static str,
    /// Stands between head and tail when there are no records.
    pub if_empty: &'static str,
}
