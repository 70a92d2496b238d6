//! What the checker made of a stored record.

use serde::Serialize;

use super::{FORMAT_VERSION, Unreadable};
use crate::verify::{Refusal, check_record};

/// The checker's verdict on one stored record, as `tesuji verify` prints it.
///
/// ```
/// let checked = tesuji::record::VerifyRecord::new("traces.jsonl", 3, Ok("{}"));
/// assert!(checked.message.is_some() && checked.steps_checked == 0);
/// ```
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Verify"))]
pub struct VerifyRecord {
    #[cfg_attr(test, schemars(extend("const" = 1)))]
    format_version: u32,
    #[cfg_attr(test, schemars(extend("const" = "verify")))]
    kind: &'static str,
    /// The name of the input.
    pub source: String,
    /// Where in the input the record begins.
    pub line: usize,
    #[cfg_attr(test, schemars(extend("enum" = ["accepted", "refused"])))]
    status: &'static str,
    /// How many steps an accepted record has.
    pub steps_checked: usize,
    /// An accepted record's claim about solutions, if the checker's search was too short to settle it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unchecked: Option<&'static str>,
    /// The number of the step that was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// Why the record was refused, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
}

impl VerifyRecord {
    /// Checks a record given as JSON. One that could not be read is refused.
    pub fn new(source: &str, line: usize, json: Result<&str, &Unreadable>) -> Self {
        let result = json.map_err(|cause| Refusal::from(cause.to_string())).and_then(check_record);
        let refusal = result.as_ref().err();
        Self {
            format_version: FORMAT_VERSION,
            kind: "verify",
            source: source.into(),
            line,
            status: if refusal.is_some() { "refused" } else { "accepted" },
            step: refusal.and_then(|refusal| refusal.step),
            message: refusal.map(Refusal::to_string),
            steps_checked: result.as_ref().map_or(0, |accepted| accepted.steps),
            unchecked: result.as_ref().ok().and_then(|accepted| accepted.unchecked),
        }
    }
}
