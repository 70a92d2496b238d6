//! The INPUT arguments, and the options for reading them.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;

use super::feed::Feed;
use super::source::Source;
use super::{advice, console};
use crate::Language;
use crate::read::{ENOUGH_FOR_ONE, Item, ReadError, ReadOptions, Reader, first_two};

#[derive(Args)]
pub(super) struct Inputs {
    /// Puzzles, files or folders; with - or none, standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Accept an input that holds no puzzle, as one part of a split file may
    #[arg(long, help_heading = "Input")]
    allow_empty: bool,
}

#[derive(Args, Clone, Copy, Debug, Default)]
pub(super) struct Sharding {
    /// Take only every Nth puzzle, beginning with the Kth; K runs from 1 to N
    #[arg(long, value_name = "K/N", help_heading = "Input")]
    shard: Option<Shard>,
}

#[derive(Clone, Copy, Debug)]
struct Shard {
    number: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shard = text.split_once('/').and_then(|(number, count)| {
            Some(Self { number: number.parse().ok()?, count: count.parse().ok()? })
        });
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.number))
            .ok_or("write K/N with K from 1 to N, as in 3/16")
    }
}

impl Sharding {
    /// Where the shard's item with this index stands in the whole input, from 1.
    pub fn ordinal(self, index: usize) -> usize {
        self.shard.map_or(index + 1, |Shard { number, count }| index * count + number)
    }

    /// Says of each item in turn whether it belongs to the shard.
    fn sieve(self) -> impl FnMut() -> bool {
        let mut turns =
            self.shard.map(|Shard { number, count }| (1..=count).cycle().map(move |turn| turn == number));
        move || turns.as_mut().and_then(Iterator::next).unwrap_or(true)
    }
}

/// What INPUT arguments stand for. Every file must exist before any work begins.
pub(super) fn sources(inputs: &[PathBuf]) -> Result<Vec<Source>> {
    if inputs.is_empty() {
        ensure!(
            !std::io::stdin().is_terminal(),
            "no input: give a puzzle or a file, or pipe one in; --help has examples"
        );
        return Ok(vec![Source::Stdin]);
    }
    let resolve = |input: &PathBuf| {
        let sources = Source::resolve(input).with_context(|| {
            format!("{} is neither a puzzle nor a file that can be read", input.display())
        })?;
        ensure!(!sources.is_empty(), "the folder {} holds no files", input.display());
        Ok(sources)
    };
    Ok(inputs.iter().map(resolve).collect::<Result<Vec<_>>>()?.concat())
}

impl Inputs {
    pub fn is_unnamed(&self) -> bool {
        self.inputs.is_empty()
    }

    pub fn sources(&self) -> Result<Vec<Source>> {
        sources(&self.inputs)
    }

    /// Begins to read the sources, and to show progress through them.
    pub fn feed(
        &self,
        sources: Vec<Source>,
        options: ReadOptions,
        sharding: Sharding,
        language: Language,
    ) -> Feed<Item> {
        let counted = sources.clone();
        let counting = options.clone();
        console::start_progress(move || count(&counted, &counting, sharding));
        let mut belongs = sharding.sieve();
        let allows_empty = self.allow_empty;
        Feed::new(sources, language, move |source, input, outbox| {
            let mut reader = Reader::new(input, &source.options(&options));
            let mut has_warned = false;
            let ending = reader.try_for_each(|item| {
                let item = item?;
                if !has_warned && item.has_lost_characters() {
                    has_warned = true;
                    console::say(format_args!(
                        "warning: {}: some characters are lost; if the file is not UTF-8, give its --encoding",
                        item.place()
                    ));
                }
                if belongs() {
                    outbox.push(item)?;
                }
                Ok(())
            });
            outbox.skip(reader.skipped())?;
            match ending {
                Err(ReadError::NoPuzzle) if allows_empty => Ok(()),
                ending => ending,
            }
        })
    }
}

/// The one puzzle that the sources must hold.
pub(super) fn single(sources: &[Source], options: &ReadOptions, language: Language) -> Result<Item> {
    let mut items = Vec::new();
    for source in sources {
        let reader = Reader::new(source.open().with_context(|| source.name())?, &source.options(options));
        for item in reader.take(ENOUGH_FOR_ONE - items.len()) {
            items.push(
                item.map_err(|error| anyhow!("{}: {}", source.name(), advice::unread(&error, language)))?,
            );
        }
    }
    match first_two(items) {
        (_, Some(second)) => bail!("{} is a second puzzle; give just one", second.place()),
        (only, None) => only.with_context(|| ReadError::NoPuzzle.message(language)),
    }
}

/// For an output that has no place for a record's message: warns of what solving leaves out of each
/// item. Rules that head a file speak for all its puzzles, and are told once.
pub(super) fn omission_warner(language: Language) -> impl FnMut(&Item) {
    let mut last = None;
    move |item| {
        let words = item.left_out(language);
        if let Some(words) = words.as_ref().filter(|_| words != last) {
            console::say(format_args!("warning: {}: {words}", item.place()));
        }
        last = words;
    }
}

/// The number of items, unless reading them twice is impossible.
fn count(sources: &[Source], options: &ReadOptions, sharding: Sharding) -> Option<u64> {
    let mut total = 0;
    let mut belongs = sharding.sieve();
    for source in sources {
        source.path().filter(|path| path.is_file())?;
        // The feed reports any fault.
        let items = Reader::new(source.open().ok()?, &source.options(options)).flatten();
        total += items.filter(|_| belongs()).count() as u64;
    }
    Some(total)
}
