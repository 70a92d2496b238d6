//! What the commands share that give one record, or a short text, for each puzzle.

use std::path::PathBuf;

use anyhow::Result;

use super::asked::Asked;
use super::input::{Inputs, Sharding};
use super::options::{Destination, TEXT_OR_DATA};
use super::output::Listing;
use super::target::Coverage;
use super::{Outcome, console};
use crate::Language;
use crate::job::options::{Reading, Threads};
use crate::record::{Data, Framing, Item};

#[derive(clap::Args)]
pub(super) struct EachPuzzle {
    #[command(flatten)]
    threads: Asked<Threads>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    sharding: Sharding,
}

/// One puzzle's output, and whether it is an answer.
pub(super) type Written = (Vec<u8>, bool);

impl EachPuzzle {
    /// Each thread makes a writer, which writes text unless it is given a form of data.
    pub fn run<W: FnMut(&Item, Option<Data>) -> Written>(
        &self,
        reading: &Reading,
        language: Language,
        files: &[PathBuf],
        new_writer: impl Fn() -> W + Sync,
    ) -> Result<Outcome> {
        let sources = self.inputs.sources()?;
        let format = self.destination.format(TEXT_OR_DATA)?;
        let target = self.destination.target(format, &sources, files)?;
        let mut feed = self.inputs.feed(sources, reading.options(&[])?, self.sharding, language);
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        let data = format.data();
        let framing = data.map_or(Framing { between: "\n", ..Framing::default() }, |data| data.framing());
        let mut listing = Listing::new(target, framing);
        let mut are_all_answered = true;
        let new_worker = || {
            let mut write = new_writer();
            move |_, item: Item| write(&item, data)
        };
        let deliver = |(bytes, is_answer): Written| {
            are_all_answered &= is_answer;
            listing.push(&bytes).map(|_| true)
        };
        console::watching(|monitor| {
            self.threads.run(Threads::WRITE_UPS, monitor, &mut feed, new_worker, deliver)
        })?;
        listing.finish_after(Coverage::of(feed.outcome(), 0))?;
        Ok(Outcome::of(are_all_answered).max(feed.outcome()))
    }
}
