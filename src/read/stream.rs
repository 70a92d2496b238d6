//! An input as decoded text. It reads no further than it is asked to, since a pipe may have no more yet.

use std::io;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use flate2::read::MultiGzDecoder;

use super::ReadOptions;
use super::error::{Read, too_large};

const CHUNK: usize = 32 << 10;

pub(super) enum Unpacked<R> {
    Plain(R),
    Gzip(Box<MultiGzDecoder<R>>),
}

impl<R: io::Read> io::Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(input) => input.read(buffer),
            Self::Gzip(input) => input.read(buffer),
        }
    }
}

pub(super) type Decoded<R> = Buffered<DecodeReaderBytes<Unpacked<R>, Vec<u8>>>;
/// What finders read from, so that they are compiled once for all kinds of input.
pub(super) type Stream<'a> = Buffered<dyn io::Read + 'a>;

/// Every line ends in LF here, whether it did in LF, CR LF or CR.
pub(super) struct Buffered<R: ?Sized> {
    text: String,
    /// How much of `text` is consumed.
    start: usize,
    line: usize,
    chunk: Vec<u8>,
    after_return: bool,
    has_ended: bool,
    input: R,
}

pub(super) fn open<R: io::Read>(input: R, options: &ReadOptions) -> Decoded<R> {
    let bytes = if options.is_gzip() {
        Unpacked::Gzip(Box::new(MultiGzDecoder::new(input)))
    } else {
        Unpacked::Plain(input)
    };
    let input = DecodeReaderBytesBuilder::new()
        .encoding(Some(options.encoding.map_or(encoding_rs::UTF_8, |encoding| encoding.0)))
        .bom_override(true)
        .strip_bom(true)
        .build(bytes);
    let text = String::new();
    let chunk = vec![0; CHUNK];
    Buffered { text, start: 0, line: 1, chunk, after_return: false, has_ended: false, input }
}

impl Stream<'_> {
    /// The text that has been read and not yet consumed.
    pub fn ahead(&self) -> &str {
        &self.text[self.start..]
    }

    /// The line on which that text begins.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Reads on, and returns false at the end.
    pub fn fill(&mut self) -> Read<bool> {
        if self.has_ended {
            return Ok(false);
        }
        self.text.drain(..std::mem::take(&mut self.start));
        let count = match self.input.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            count => count?,
        };
        self.has_ended = count == 0;
        // The decoder hands over whole characters.
        let mut text = std::str::from_utf8(&self.chunk[..count]).map_err(io::Error::other)?;
        if std::mem::replace(&mut self.after_return, text.ends_with('\r')) {
            text = text.strip_prefix('\n').unwrap_or(text);
        }
        while let Some(at) = memchr::memchr(b'\r', text.as_bytes()) {
            self.text.extend([&text[..at], "\n"]);
            text = text[at + 1..].strip_prefix('\n').unwrap_or(&text[at + 1..]);
        }
        self.text.push_str(text);
        Ok(!self.has_ended)
    }

    pub fn consume(&mut self, length: usize) -> &str {
        let text = &self.text[self.start..][..length];
        self.start += length;
        self.line += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        text
    }

    /// Where the line that begins `from` bytes ahead ends, its line feed included. The search stops
    /// just past `limit`, and gives `from` at the end of the input.
    pub fn line_end(&mut self, from: usize, limit: usize) -> Read<usize> {
        let mut searched = from;
        loop {
            let ahead = self.ahead();
            let reach = ahead.ceil_char_boundary(ahead.len().min(limit + 1)).max(searched);
            if let Some(at) = memchr::memchr(b'\n', &ahead.as_bytes()[searched..reach]) {
                return Ok(searched + at + 1);
            }
            searched = reach;
            if reach > limit || !self.fill()? {
                return Ok(reach);
            }
        }
    }

    /// The next line and its number.
    #[inline]
    pub fn next_line(&mut self, limit: usize) -> Read<Option<(usize, &str)>> {
        let length = self.line_end(0, limit)?;
        let text = &self.text[self.start..][..length];
        let text = text.strip_suffix('\n').unwrap_or(text);
        if text.len() > limit {
            return Err(too_large(self.line, "the line", limit));
        }
        (self.start, self.line) = (self.start + length, self.line + 1);
        Ok((length > 0).then_some((self.line - 1, text)))
    }

    /// All that is left, for a document that cannot be cut into pieces.
    pub fn rest(&mut self, limit: usize) -> Read<&str> {
        while self.ahead().len() <= limit {
            if !self.fill()? {
                return Ok(self.ahead());
            }
        }
        Err(too_large(self.line, "the document", limit))
    }
}
