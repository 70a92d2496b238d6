use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::cli::asked::Asked;
use crate::cli::feed::Feed;
use crate::cli::input;
use crate::cli::options::{Destination, TEXT_OR_DATA, offering};
use crate::cli::output::Listing;
use crate::cli::tally::counted;
use crate::cli::target::Coverage;
use crate::cli::{Outcome, console};
use crate::job;
use crate::job::options::Threads;
use crate::read::{ReadOptions, Records, StoredRecord};
use crate::record::VerifyRecord;
use crate::render::printable;

const EXAMPLES: &str = "\
Examples:
  tesuji solve book.txt --format jsonl | tesuji verify
  tesuji solve book.txt --output traces.json && tesuji verify traces.json";

/// Check the records of `solve`, `steps` and `review` on an independent board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("format", offering(TEXT_OR_DATA)))]
pub(in crate::cli) struct Verify {
    /// Files or folders of JSON, JSON Lines or YAML records; with - or none, standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    threads: Asked<Threads>,
}

/// The line for a record that was not wholly accepted.
fn remark(checked: &VerifyRecord) -> String {
    let remark = match (&checked.message, checked.unchecked) {
        (Some(message), _) => format!("refused: {message}"),
        (None, Some(claim)) => format!("unchecked, for too long a search: {claim}"),
        (None, None) => return String::new(),
    };
    printable(&format!("{}:{}: {remark}", checked.source, checked.line)) + "\n"
}

impl Verify {
    pub fn run(self) -> Result<Outcome> {
        let format = self.destination.format(TEXT_OR_DATA)?;
        let sources = input::sources(&self.inputs)?;
        let data = format.data();
        let target = self.destination.target(format, &sources, &[])?;
        console::start_progress(|| None);
        let mut feed = Feed::new(sources, crate::Language::English, |source, input, outbox| {
            let name: Arc<str> = source.name().into();
            let mut records = Records::new(input, &source.options(&ReadOptions::new()));
            records.try_for_each(|record| Ok(outbox.push((name.clone(), record?))?))
        });
        if feed.has_failed_outright() {
            return Ok(Outcome::Faulty);
        }
        ensure!(feed.peek().is_some(), "the input holds no records");
        let mut listing = Listing::new(target, data.map(|data| data.framing()).unwrap_or_default());
        let mut records = 0;
        let mut steps = 0;
        let mut stepless = 0;
        let mut refused = 0;
        let mut unsettled = 0;
        let deliver = |checked: VerifyRecord| {
            records += 1;
            steps += checked.steps_checked;
            refused += usize::from(checked.message.is_some());
            stepless += usize::from(checked.message.is_none() && checked.steps_checked == 0);
            unsettled += usize::from(checked.unchecked.is_some());
            let row = data.map_or_else(|| remark(&checked).into_bytes(), |data| data.element(&checked));
            listing.push(&row).map(|_| true)
        };
        let new_worker =
            || |_, (source, record): (Arc<str>, StoredRecord)| job::Verify::check(&source, &record);
        console::watching(|monitor| {
            self.threads.run(Threads::WRITE_UPS, monitor, &mut feed, new_worker, deliver)
        })?;
        if data.is_none() {
            let mut unchecked = if stepless > 0 {
                format!(" {stepless} of those accepted had no steps to check.")
            } else {
                String::new()
            };
            if unsettled > 0 {
                unchecked += &format!(" {unsettled} had a claim about solutions that went unchecked.");
            }
            let summary = format!(
                "{}: {} accepted, with {}; {refused} refused.{unchecked}\n",
                counted(records, "record"),
                records - refused,
                counted(steps, "step")
            );
            listing.push(summary.as_bytes())?;
        }
        listing.finish_after(Coverage::of(feed.outcome(), 0))?;
        Ok(Outcome::of(refused == 0).max(feed.outcome()))
    }
}
