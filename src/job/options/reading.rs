//! The options that say how to read an input.

use super::options;
use crate::job::{Cause, JobError};
use crate::read::{self, Encoding, InputFormat, ReadError, ReadOptions, Reader};
use crate::record::{Extra, Item, Status};
use crate::sudoku::Rules;

options! {
    /// How the input is read.
    pub struct Reading {
        /// Read the input in this form, instead of recognising it.
        #[option(value = "FORM", heading = "Input")]
        input_format: Option<InputFormat>,
        /// The column or field that holds the puzzles, by name or by number from 1.
        #[option(value = "NAME", heading = "Input")]
        column: Option<String>,
        /// The encoding of files that are not UTF-8 and have no byte-order mark, such as shift_jis.
        #[option(value = "NAME", heading = "Input")]
        encoding: Option<Encoding>,
        /// Extra rules for puzzles whose text lacks them: diagonal, windoku, anti-knight, anti-king,
        /// disjoint-groups.
        #[option(value = "RULE,…", heading = "Input")]
        rules: Vec<String>,
        /// Give records to solutions of earlier puzzles, and to saved progress on them, instead of
        /// skipping them.
        #[option(heading = "Input")]
        keep_solutions: bool,
        /// The name of the input's file, which is each record's `source` and hints at the form; `.gz`
        /// has it unpacked.
        #[option(no_flag)]
        name: Option<String>,
    }

    /// How an input of many puzzles is read, by a job whose result has no place for a bad one.
    pub struct Collection {
        /// How the input is read.
        reading: Reading,
        /// Pass over a puzzle that is unreadable or has not exactly one solution, instead of failing.
        #[option(no_flag)]
        skip_bad: bool,
    }
}

impl Reading {
    /// The options for a reader whose items are to have these fields.
    pub(crate) fn options(&self, extras: &[Extra]) -> Result<ReadOptions, JobError> {
        let rules = (!self.rules.is_empty()).then(|| self.rules.join(",").parse::<Rules>());
        Ok(ReadOptions::new()
            .name(self.name.as_deref().unwrap_or("argument"))
            .format(self.input_format)
            .column(self.column.as_deref())
            .encoding(self.encoding)
            .rules(rules.transpose().map_err(|cause| JobError::option("rules", cause))?)
            .keep_solutions(self.keep_solutions)
            .keep_written(extras.contains(&Extra::Input)))
    }

    /// The one puzzle of a text in any form, or why it has not just one.
    pub(crate) fn item(&self, input: &[u8]) -> Result<Item, JobError> {
        Ok(read::one(input, &self.options(&[])?))
    }

    /// Every item of an input. An empty one has none, so that one job's empty result may be the next
    /// one's input.
    pub(crate) fn items(&self, input: &[u8], extras: &[Extra]) -> Result<std::vec::IntoIter<Item>, JobError> {
        match Reader::new(input, &self.options(extras)?).collect::<Result<Vec<_>, _>>() {
            Err(ReadError::NoPuzzle) if input.is_empty() => Ok(Vec::new().into_iter()),
            items => Ok(items?.into_iter()),
        }
    }
}

impl Collection {
    /// What becomes of a puzzle that a job in memory must leave out.
    pub(crate) fn leave_out(&self, error: JobError) -> Result<(), JobError> {
        if self.skip_bad || error.cause == Cause::Puzzle(Status::Stuck) { Ok(()) } else { Err(error) }
    }
}
