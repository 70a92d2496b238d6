//! Puzzles and positions written on one line, among notes.

use std::ops::Range;

use super::found::{Found, are_related, is_full, is_open};
use super::runs::{self, Run};
use super::tokens::is_cell;
use super::{cells, damage, links, sizes, variants};
use crate::record::{Labels, Unreadable};
use crate::sort::Sort;

/// A longer line is not matched up with its plain form.
const LONGEST_MATCHED: usize = 4096;
/// How many of a row's values may name its rules, and how long such a name is.
const MOST_VALUES: usize = 20;
const LONGEST_NAME: usize = 40;

/// The column in which a list keeps the link or code that a puzzle was read from.
pub(super) const LINK: &str = "link";

/// A game and where it stands in its line.
pub(super) type Placed = (Range<usize>, Found);

/// Whether a short text, such as a command-line argument, is meant as a puzzle and not as a file's name.
pub(crate) fn looks_like_puzzle(text: &str) -> bool {
    let text = cells::plain(text);
    text.chars().filter(|&symbol| is_cell(symbol)).count() >= 60
        || find(&text).iter().any(|(_, game)| game.puzzle != Err(Unreadable::UnknownForm))
}

/// Whether a plain line holds a puzzle that can be read.
pub(super) fn is_puzzle(text: &str) -> bool {
    find(text).iter().any(|(_, game)| game.puzzle.is_ok())
}

/// The games of a plain line. `written` is the line as it was written, if that is to be kept.
pub(super) fn games(line: usize, text: &str, written: Option<&str>) -> Vec<Found> {
    let games = find(text);
    let is_alone = games.len() == 1;
    let spans = Vec::from_iter(games.iter().map(|(span, _)| span.clone()));
    let label = |(index, (span, mut game)): (usize, Placed)| {
        let word = &text[span.clone()];
        if game.puzzle.is_ok()
            && (word.contains("://") || game.labels.as_deref().is_some_and(Labels::adds_to_puzzle))
        {
            game.labels().asides.insert(LINK.into(), word.into());
        }
        if let Some(row) = if is_alone { Some(0..text.len()) } else { in_brackets(text, &spans, index) } {
            let span = span.start - row.start..span.end - row.start;
            label_by_row(&mut game, &text[row], &span);
        }
        if let Some(written) = written {
            game.labels().written = Some(original(written, text, span).into());
        }
        Found { line, ..game }
    };
    games.into_iter().enumerate().map(label).collect()
}

/// Where one of a line's games has brackets to itself, as a row of SQL does, the text between them.
fn in_brackets(text: &str, spans: &[Range<usize>], index: usize) -> Option<Range<usize>> {
    let own = &spans[index];
    let from = index.checked_sub(1).map_or(0, |before| spans[before].end);
    let to = spans.get(index + 1).map_or(text.len(), |next| next.start);
    let opening = from + text.get(from..own.start)?.rfind('(')?;
    let closing = own.end + text.get(own.end..to)?.find(')')?;
    Some(opening + 1..closing)
}

/// Gives a game the rest of its row as a note. If it is in quotes, the row's other strings are its values.
fn label_by_row(game: &mut Found, row: &str, span: &Range<usize>) {
    if let Some(note) = note(row, span) {
        game.labels().note = Some(note);
    }
    if let Some(quote) = row[..span.start].chars().next_back().filter(|last| ['\'', '"'].contains(last)) {
        let strings = row.split(quote).skip(1).step_by(2).take(MOST_VALUES);
        strings
            .filter(|string| string.len() <= LONGEST_NAME)
            .for_each(|string| game.claim("unnamed", string));
    }
}

fn placed((span, reading): Run) -> Placed {
    (span, Found::new(0, reading))
}

/// A solution beside its puzzle is no game, but part of the note.
fn find(text: &str) -> Vec<Placed> {
    let whole = |reading| vec![placed((0..text.len(), reading))];
    if let Some(position) = runs::library_position(text) {
        return whole(position);
    }
    // A link that holds nothing is only a note, where the line has a puzzle.
    let (links, mut grids): (Vec<_>, Vec<_>) =
        packed(text).into_iter().partition(|(_, game)| matches!(game.puzzle, Err(Unreadable::Link { .. })));
    let mut plain = runs::runs(text);
    plain.extend(sizes::bracketed(text));
    plain.retain(|(span, _)| !grids.iter().any(|(code, _)| code.contains(&span.start)));
    // Beside a classic puzzle, a shorter run of digits is its id.
    if grids.is_empty() && !plain.iter().any(|(_, reading)| is_open(reading)) {
        plain.extend(sizes::words(text));
    }
    grids.extend(plain.into_iter().map(placed));
    grids.order_by_key(|(span, _)| span.start);
    let is_puzzle = |game: &Found| !is_full(&game.puzzle) && !variants::are_labels(&game.puzzle);
    let Some(first) = grids.iter().position(|(_, game)| is_puzzle(game)) else {
        // A puzzle that was not read must not be replaced by the solution beside it.
        let is_read = |word: &str| grids.iter().take(9).any(|(span, _)| text[span.clone()].contains(word));
        let damage = damage::words(text).filter(|word| !is_read(word)).find_map(damage::suspicion).map(Err);
        let link = links.into_iter().next().map(|(_, link)| link.puzzle).filter(|_| grids.is_empty());
        let unknown =
            || (grids.is_empty() && damage::is_mostly_cells(text)).then_some(Err(Unreadable::UnknownForm));
        let reading = sizes::separated(text).or(damage).or(link).or_else(|| damage::spaced_out(text));
        if let Some(reading) = reading.or_else(unknown) {
            return whole(reading);
        }
        if let [(_, only)] = &mut grids[..] {
            only.puzzle = damage::unless_solution(only.puzzle.clone(), text);
        }
        grids.truncate(1);
        return grids;
    };
    let first = grids.remove(first);
    grids.retain(|(span, other)| match (&first.1.puzzle, &other.puzzle) {
        _ if !is_puzzle(other) || variants::regions::of_word(&text[span.clone()], 9).is_some() => false,
        (Ok(first), Ok(grid)) => !are_related(first, grid) || first.rules() != grid.rules(),
        _ => true,
    });
    grids.insert(0, first);
    grids
}

/// The codes and links of a line.
pub(super) fn packed(text: &str) -> Vec<Placed> {
    let mut codes = variants::codes(text);
    let mut links = links::find(text);
    links.retain(|(link, _)| !codes.iter().any(|(code, _)| link.start < code.end && code.start < link.end));
    codes.append(&mut links);
    codes
}

fn note(text: &str, span: &Range<usize>) -> Option<String> {
    let is_padding = |symbol: char| symbol.is_whitespace() || ",;:|#\"'`".contains(symbol);
    let [before, after] = [&text[..span.start], &text[span.end..]].map(|part| part.trim_matches(is_padding));
    let note = if text[..span.end].contains("://") && span.len() < 300 {
        text.trim().into()
    } else {
        [before, after].join(" ").trim().to_owned()
    };
    Some(note).filter(|note| !note.is_empty())
}

/// The part of a written line that became this part of its plain form.
fn original<'a>(written: &'a str, plain: &'a str, span: Range<usize>) -> &'a str {
    if written.is_ascii() || written.len() > LONGEST_MATCHED {
        return &plain[span];
    }
    let bounds = Vec::from_iter(written.char_indices().map(|(at, _)| at).chain([written.len()]));
    let length = |bound: usize| cells::plain(&written[..bound]).len();
    let start = bounds.partition_point(|&bound| length(bound) <= span.start).saturating_sub(1);
    let end = bounds.partition_point(|&bound| length(bound) < span.end).clamp(start, bounds.len() - 1);
    &written[bounds[start]..bounds[end]]
}

/// `#12 53..7…` numbers a puzzle, and `##3#…` may be a row; other lines after a hash are comments.
pub(super) fn is_comment(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return text.starts_with("//") };
    let is_numbered =
        rest.split_once([' ', '\t', ':']).is_some_and(|(label, _)| label.parse::<u32>().is_ok());
    let uses_hashes_as_blanks =
        rest.contains('#') && !rest.contains(['.', '0']) && !rest.contains(char::is_alphabetic);
    !is_numbered && !uses_hashes_as_blanks
}
