//! The XML of OpenSudoku and KSudoku, which is held whole.

use super::{ksudoku, opensudoku};
use crate::read::error::{NESTING_LIMIT, PIECE_LIMIT, Read, VALUE_LIMIT, refusal, too_deep, too_many};
use crate::read::found::{Finder, Found};
use crate::read::stream::Stream;

pub(in crate::read) struct Xml {
    pub keeps_written: bool,
}

impl Finder for Xml {
    fn advance(&mut self, stream: &mut Stream, found: &mut Vec<Found>) -> Read<bool> {
        let xml = stream.rest(PIECE_LIMIT)?;
        check_size(xml)?;
        check_nesting(xml)?;
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(xml.trim_start(), options)
            .map_err(|error| refusal(error.pos().row as usize, format_args!("not valid XML: {error}")))?;
        let (skipped, mut line, mut counted) = (xml.len() - xml.trim_start().len(), 1, 0);
        for game in document.descendants().filter(|node| node.has_tag_name("game")) {
            let start = skipped + game.range().start;
            line += xml[std::mem::replace(&mut counted, start)..start].matches('\n').count();
            found.push(match document.root_element().has_tag_name("ksudoku") {
                true => ksudoku::game(line, game),
                false => opensudoku::game(line, game, self.keeps_written),
            });
        }
        Ok(false)
    }
}

/// The parser holds every element and attribute, and would expand entities without a bound.
fn check_size(xml: &str) -> Read {
    if let Some(at) = xml.find("<!ENTITY") {
        return Err(refusal(
            xml[..at].matches('\n').count() + 1,
            "entities that a DOCTYPE declares are not read",
        ));
    }
    let count = memchr::memchr2_iter(b'<', b'=', xml.as_bytes()).count();
    if count > VALUE_LIMIT { Err(too_many(1, "the document")) } else { Ok(()) }
}

/// The parser recurses on elements, so deep ones would overflow the stack.
fn check_nesting(xml: &str) -> Read {
    let mut depth = 0_usize;
    for tag in xml.split('<').skip(1).map(|rest| rest.split('>').next().unwrap_or_default()) {
        match tag.chars().next() {
            Some('/') => depth = depth.saturating_sub(1),
            Some('?' | '!') => {}
            _ => depth += usize::from(!tag.ends_with('/')),
        }
        if depth > NESTING_LIMIT {
            return Err(too_deep(1));
        }
    }
    Ok(())
}
