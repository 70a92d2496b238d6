//! Every record that tesuji serialises. `docs/records.schema.json` describes them.
//!
//! Each implements `Serialize`, and [`Data`] writes one as JSON or YAML.

mod answers;
pub(crate) mod article;
pub(crate) mod causes;
mod caveat;
mod companions;
pub(crate) mod data;
mod diagnosis;
mod extra;
mod grade;
mod heading;
mod hint;
mod item;
mod lesson;
pub(crate) mod levels;
mod puzzle;
mod report;
mod review;
pub(crate) mod span;
pub(crate) mod spreadsheet;
mod status;
mod step;
mod unreadable;
mod verdict;

pub use crate::route::review::{Overlooked, Verdict};
pub use answers::{GeneratedRecord, GradeRecord, SolveRecord, StepsRecord};
pub(crate) use caveat::Caveat;
pub use companions::{JumpRecord, PlaceRecord};
pub use data::Data;
pub(crate) use data::Framing;
pub use diagnosis::{Amendment, DiagnosisRecord};
pub use extra::Extra;
pub use heading::Heading;
pub use hint::{HintOptions, HintRecord, Marks, Reveal};
pub use item::Item;
pub(crate) use item::{Labels, Reading};
pub use lesson::Lesson;
pub use levels::{Levels, LevelsError};
pub use puzzle::Record;
pub(crate) use puzzle::{as_text, without_folders};
pub(crate) use report::MINUTE_BANDS;
pub use report::{BadRecord, Report};
pub(crate) use review::ReviewWording;
pub use review::{ClaimRecord, MoveRecord, ReviewRecord, ReviewSummary};
pub use status::Status;
pub use step::{Omit, StepRecord};
pub use unreadable::Unreadable;
pub use verdict::VerifyRecord;

pub(crate) const FORMAT_VERSION: u32 = 1;
