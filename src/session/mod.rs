//! Every job as text in and JSON out, so that a binding to another language only converts values.

#[cfg(test)]
mod play_tests;
#[cfg(test)]
mod tests;

use crate::collection::Cancelled;
use crate::job::options::{Given, Options};
use crate::job::{self, Grade, JobError, Prepared, SolveEach, StepRow};
use crate::monitor::Monitor;
use crate::record::Record;

/// The longest input that is read just to see whether its job is quick.
const LONGEST_QUICK: usize = 4096;

/// Runs [jobs](job) by name, as the Python and JavaScript packages do. `docs/jobs.md` lists the jobs
/// and their options.
///
/// ```
/// let puzzle = b"9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..";
/// let mut session = tesuji::Session::default();
/// let record = session.call("grade", puzzle, r#"{"pipeline": "se"}"#)?;
/// assert_eq!(serde_json::from_slice::<serde_json::Value>(&record)?["rating"], 2.6);
///
/// let error = session.call("solve", &puzzle[1..], "{}").unwrap_err();
/// assert!(error.message.contains("80 cells") && error.record.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Session {
    monitor: Monitor,
    opens_files: bool,
    /// The last request to grade, and the options that made it.
    grading: Option<(String, Prepared)>,
}

impl Session {
    /// A session whose jobs the monitor follows, and may cancel.
    pub fn watched(monitor: Monitor) -> Self {
        Self { monitor, ..Self::default() }
    }

    /// Lets an option be `{"path": …}` in place of a file's text. Do not use it for options that
    /// strangers write.
    #[must_use]
    pub fn opening_files(self) -> Self {
        Self { opens_files: true, ..self }
    }

    /// The result of a job: JSON, or a file such as a picture. The options are a JSON object.
    pub fn call(&mut self, job: &str, input: &[u8], options: &str) -> Result<Vec<u8>, JobError> {
        let result = match job {
            "grade" => self.grade(input, options),
            _ => job::call(job, input, &self.given(options)?, &self.monitor),
        };
        if self.monitor.is_cancelled() { Err(Cancelled.into()) } else { result }
    }

    fn given(&self, options: &str) -> Result<Given, JobError> {
        let refusal = |cause| JobError::other(format_args!("the options are not a JSON object: {cause}"));
        Ok(Given { values: serde_json::from_str(options).map_err(refusal)?, opens_files: self.opens_files })
    }

    /// The same if the job cannot take long, and otherwise `None`. A binding that makes a call
    /// interruptible by running it on another thread can try this first, as it is quicker than a thread starts.
    pub fn call_if_quick(
        &mut self,
        job: &str,
        input: &[u8],
        options: &str,
    ) -> Result<Option<Vec<u8>>, JobError> {
        if job != "grade" || input.len() > LONGEST_QUICK {
            return Ok(None);
        }
        let prepared = self.prepared(options)?;
        let item = prepared.read(input);
        // The search for a variant's solutions may take many seconds.
        if item.puzzle.as_ref().is_ok_and(|puzzle| puzzle.rules().is_some()) {
            return Ok(None);
        }
        serde_json::to_vec(&prepared.grade(&item)?).map(Some).map_err(JobError::other)
    }

    fn grade(&mut self, input: &[u8], options: &str) -> Result<Vec<u8>, JobError> {
        serde_json::to_vec(&self.prepared(options)?.run(input)?).map_err(JobError::other)
    }

    fn prepared(&mut self, options: &str) -> Result<&mut Prepared, JobError> {
        // A file may have changed since the last call.
        let is_reusable = |known: &str| known == options && !options.contains("\"path\"");
        let kept = match self.grading.take() {
            Some(kept) if is_reusable(&kept.0) => kept,
            _ => (options.into(), Grade::from_given("grade", &self.given(options)?)?.prepare(&self.monitor)?),
        };
        let (_, prepared) = self.grading.insert(kept);
        Ok(prepared)
    }

    /// See [`Grade::run_each`].
    pub fn grade_each(
        &self,
        texts: &mut (dyn Iterator<Item = &[u8]> + Send),
        options: &str,
        deliver: &mut (dyn FnMut(Record) + Send),
    ) -> Result<(), JobError> {
        Grade::from_given("grade", &self.given(options)?)?.run_each(texts, &self.monitor, deliver)
    }

    /// See [`job::Solve::run_each`]. The options are those of `solve`, and `jobs`.
    pub fn solve_each(
        &self,
        texts: &mut (dyn Iterator<Item = &[u8]> + Send),
        options: &str,
        deliver: &mut (dyn FnMut(Record, Vec<StepRow>) + Send),
    ) -> Result<(), JobError> {
        let SolveEach { solve, threads } = SolveEach::from_given("solve", &self.given(options)?)?;
        solve.run_each(texts, &threads, &self.monitor, deliver)
    }
}
