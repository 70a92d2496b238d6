//! A series of records on its way to a [`Target`].

use std::time::Instant;

use anyhow::Result;

use super::stdout::{BUFFER, LONGEST_WAIT};
use super::target::{Coverage, Sink, Target};
use crate::record::Framing;

/// A series of records in their framing.
pub(super) struct Listing<S = Target> {
    pub sink: S,
    framing: Framing,
    is_empty: bool,
    buffer: Vec<u8>,
    flushed: Instant,
}

impl<S: Sink> Listing<S> {
    pub fn new(sink: S, framing: Framing) -> Self {
        Self {
            sink,
            buffer: framing.head.clone().into_bytes(),
            framing,
            is_empty: true,
            flushed: Instant::now(),
        }
    }

    /// A listing whose sink already holds some records.
    pub fn continuing(sink: S, framing: Framing) -> Self {
        Self { buffer: Vec::new(), is_empty: false, ..Self::new(sink, framing) }
    }

    /// Returns whether the sink now holds every record so far.
    pub fn push(&mut self, record: &[u8]) -> Result<bool> {
        if !std::mem::take(&mut self.is_empty) {
            self.buffer.extend(self.framing.between.as_bytes());
        }
        self.buffer.extend(record);
        let is_due =
            self.sink.is_buffered() || self.buffer.len() >= BUFFER || self.flushed.elapsed() > LONGEST_WAIT;
        if is_due {
            self.sink.put(&self.buffer)?;
            self.buffer.clear();
            self.flushed = Instant::now();
        }
        Ok(is_due)
    }

    pub fn finish(self) -> Result<()> {
        self.finish_after(Coverage::Whole)
    }

    /// Finishes a listing of the input, given how much of that it covers.
    pub fn finish_after(mut self, coverage: Coverage) -> Result<()> {
        let filler = if self.is_empty { self.framing.if_empty } else { "" };
        self.buffer.extend([filler, self.framing.tail].concat().as_bytes());
        self.sink.put(&self.buffer)?;
        self.sink.close(coverage)
    }
}
