//! The text of a post, without the marks of BBCode and Markdown that would pass for cells.

use super::line;
use super::markup::is_among;

/// The tags that stand around several lines.
const BLOCK_TAGS: &str = "code pre quote spoiler center font";
/// The tags that are known by their closing tag on the same line, since `[i]` may be an index.
const INLINE_TAGS: &str = "b i u tt size color";

/// The line without such marks, if it has any beside its text.
pub(super) fn text(line: &str) -> Option<String> {
    if !line.contains('[') {
        return None;
    }
    // A picture's description repeats a puzzle that is written elsewhere.
    if line.starts_with("![") && line.ends_with(')') && !line::is_puzzle(line) {
        return Some(String::new());
    }
    let closed = Vec::from_iter(line.split("[/").skip(1).take(9).filter_map(|piece| Some(tag(piece)?.0)));
    let closed = closed.join(" ");
    let is_tag =
        |name: &str| is_among(BLOCK_TAGS, name) || is_among(INLINE_TAGS, name) && is_among(&closed, name);
    let mut pieces = line.split('[');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        match tag(piece.strip_prefix('/').unwrap_or(piece)) {
            Some((name, after)) if is_tag(name) => text += after,
            _ => text.extend(["[", piece]),
        }
    }
    (text.len() < line.len() && !text.trim().is_empty()).then_some(text)
}

/// The name of the tag that follows a `[`, and the text after it.
fn tag(text: &str) -> Option<(&str, &str)> {
    let (inside, after) = text.split_once(']')?;
    Some((inside.split('=').next()?, after))
}
