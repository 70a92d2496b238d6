//! The records of puzzles that got their answer, in which more fields are sure to be there.

use std::ops::Deref;

use serde::{Serialize, Serializer};

use super::Record;

/// The record of `grade`. Unless its `status` is `solved`, the ratings and the level are null.
#[derive(Clone, Debug, Serialize)]
pub struct GradeRecord(pub Record);

/// The record of `solve`, whose steps are a sequence.
#[derive(Clone, Debug, Serialize)]
pub struct SolveRecord(pub Record);

/// The record of `steps`, whose steps are alternatives, easiest first.
#[derive(Clone, Debug, Serialize)]
pub struct StepsRecord(pub Record);

/// The grade of a new puzzle. Its `puzzle` is a text that carries a variant's rules.
#[derive(Clone, Debug)]
pub struct GeneratedRecord(pub Record);

impl Serialize for GeneratedRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(variant) = self.puzzle.as_ref().filter(|_| self.rules.is_some()) else {
            return self.0.serialize(serializer);
        };
        let mut fields = serde_json::to_value(&self.0).map_err(serde::ser::Error::custom)?;
        fields["puzzle"] = variant.to_string().into();
        fields.serialize(serializer)
    }
}

macro_rules! read_as_records {
    ($($answer:ty),*) => {$(
        impl Deref for $answer {
            type Target = Record;

            fn deref(&self) -> &Record {
                &self.0
            }
        }
    )*};
}

read_as_records!(GradeRecord, SolveRecord, StepsRecord, GeneratedRecord);
