use super::options::{Document, Wording, options};
use super::{Input, Job, JobError};
use crate::monitor::Monitor;
use crate::record::Lesson;
use crate::step::Technique;

options! {
    /// Each technique's names, rating, lesson and worked example, easiest first.
    pub struct Techniques {
        /// Only these techniques, by id, name or alias, by part of a name, or by their variant.
        #[option(argument, value = "ID")]
        technique: Vec<String>,
        /// Only this pipeline's techniques, as it rates them; by default all, as standard rates them.
        #[option(short = 'p', value = "NAME|FILE")]
        pipeline: Option<Document>,
        /// Leave out the worked examples, which take far longer than the rest.
        #[option(no_flag)]
        no_examples: bool,
        /// The language of the lessons.
        wording: Wording,
    }
}

impl Job for Techniques {
    const INPUT: Input = Input::Nothing;
    const POSITIONAL: Option<&str> = Some("technique");
    type Output = Vec<Lesson>;

    fn run(&self, _: &[u8], _: &Monitor) -> Result<Vec<Lesson>, JobError> {
        let pipeline = self.pipeline.as_ref().map(Document::pipeline).transpose()?;
        let mut named = Vec::new();
        for words in &self.technique {
            named.extend(Technique::search(words).map_err(|error| JobError::option("technique", error))?);
        }
        let lessons = Lesson::several(&named, pipeline.as_ref(), self.wording.language()?);
        Ok(if self.no_examples { lessons } else { lessons.into_iter().map(Lesson::with_example).collect() })
    }
}
