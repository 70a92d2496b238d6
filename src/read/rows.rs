//! One line of a grid: a row of cells, a rule, or neither.
//!
//! A line alone seldom shows where its cells end: `12 34 56` may be three cells or six. So a row keeps
//! every way to cut it, and its block chooses the one that its rows share.

use super::tokens::{self, LARGEST_SIDE, Token, is_blank};

/// A line with this many cells is a whole puzzle, perhaps a damaged one, and no row.
const WIDEST_ROW: usize = 72;
const NARROWEST_ROW: usize = 4;

pub(super) enum Kind {
    Row(Row),
    /// An empty line, or part of a frame.
    Gap,
    Other,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub line: usize,
    /// The line in its plain form.
    pub text: String,
    /// The line as it was written, if that is kept.
    pub written: Option<String>,
    /// The ways to cut it into cells, the likeliest first. There is at least one.
    pub cuts: Vec<Vec<Token>>,
    /// Whether it comes from a spreadsheet, where empty rows and columns may surround the grid.
    pub is_from_sheet: bool,
    /// Whether a number and a wall stand before it, as tesuji draws a grid.
    pub is_drawn: bool,
    /// Whether a rule or an empty line stands above it.
    pub follows_gap: bool,
}

impl Row {
    pub fn cut(&self, width: usize) -> Option<&[Token]> {
        self.cuts.iter().find(|cut| cut.len() == width).map(Vec::as_slice)
    }

    /// The cut that comes nearest to a width.
    pub fn nearest(&self, width: usize) -> &[Token] {
        self.cuts.iter().min_by_key(|cut| cut.len().abs_diff(width)).map_or(&[], Vec::as_slice)
    }

    /// Whether it has no digit at all, so that it may be a ruled line or a margin instead.
    pub fn is_empty(&self) -> bool {
        self.cuts[0].iter().all(|token| token.is_blank())
    }

    /// The sign of its first empty cell, where a space stands for none.
    pub fn blank_sign(&self) -> char {
        self.text.chars().find(|&symbol| symbol != '0' && is_blank(symbol)).unwrap_or(' ')
    }

    pub fn shares_width_with(&self, other: &Self) -> bool {
        self.is_from_sheet && other.is_from_sheet
            || self.cuts.iter().any(|cut| other.cut(cut.len()).is_some())
    }

    /// Whether it counts up, as a heading of column numbers or letters does.
    pub fn may_be_heading(&self) -> bool {
        self.cuts.iter().any(|cut| {
            let start = cut.iter().take(2).take_while(|token| token.is_blank()).count();
            let end = cut.iter().rposition(|token| !token.is_blank()).map_or(start, |last| last + 1);
            end >= start + NARROWEST_ROW && counts_up(&cut[start..end])
        })
    }
}

/// Whether the tokens are 0, 1, 2… or 1, 2, 3…, or letters from A, which may pass over the I.
pub(super) fn counts_up(labels: &[Token]) -> bool {
    let follows = |before: &Token, after: &Token| match (before, after) {
        (Token::Letter(before), Token::Letter(after)) => *after == before + 1 || (*before, *after) == (7, 9),
        _ => before.number().is_some_and(|number| after.number() == number.checked_add(1)),
    };
    labels.first().is_some_and(|&first| first == Token::Letter(0) || first.number().is_some_and(|n| n <= 1))
        && labels.is_sorted_by(follows)
}

pub(super) fn is_bar(symbol: char) -> bool {
    "|!:¦│┃║╎╏┆┇┊┋".contains(symbol)
}

pub(super) fn is_box_drawing(symbol: char) -> bool {
    ('\u{2500}'..='\u{259f}').contains(&symbol)
}

fn is_frame(symbol: char) -> bool {
    is_bar(symbol) || "+=~'`\\/".contains(symbol) || is_box_drawing(symbol)
}

pub(super) fn classify(line: &str) -> Kind {
    // A killer's sums stand in the lines of its frame.
    let is_drawing = |symbol: char| is_box_drawing(symbol) || symbol == ' ' || symbol.is_ascii_digit();
    if line.trim_start().starts_with(is_box_drawing)
        && line.contains(['─', '━', '┅', '╍'])
        && line.chars().all(is_drawing)
    {
        return Kind::Gap;
    }
    let (text, is_drawn) = without_label(without_remarks(line));
    let mut signs = text.chars().filter(|&symbol| !is_bar(symbol) && !symbol.is_whitespace());
    let is_ruled = signs.clone().all(|symbol| is_frame(symbol) || is_blank(symbol) && symbol != '0');
    let first = signs.next();
    // One sign of a blank, over and over, may still be a row without givens.
    if is_ruled && (first.is_some_and(is_frame) || signs.any(|sign| Some(sign) != first)) {
        return Kind::Gap;
    }
    let fields = sheet_fields(text);
    let is_from_sheet = fields.is_some();
    let mut cuts = fields.map_or_else(|| cuts(text), |fields| vec![fields]);
    cuts.retain(|cut| (NARROWEST_ROW..WIDEST_ROW).contains(&cut.len()));
    match cuts.is_empty() {
        false => Kind::Row(Row { text: line.into(), cuts, is_from_sheet, is_drawn, ..Row::default() }),
        true if is_ruled => Kind::Gap,
        true => Kind::Other,
    }
}

/// Without a mail's quotation signs, a comment after the row, or the code around a list:
/// `board = [[…]` and `…]], dtype=int8)`.
fn without_remarks(mut text: &str) -> &str {
    while let Some(quoted) = text.strip_prefix("> ").or(text.strip_prefix(">> ")) {
        text = quoted;
    }
    if let Some((row, _)) = text.split_once(" # ").filter(|(_, rest)| rest.contains(char::is_alphabetic)) {
        text = row;
    }
    if let Some(at) = text.find("[[").filter(|&at| text[..at].trim_end().ends_with(['=', '(', ':'])) {
        text = &text[at..];
    }
    text.find("]], dtype=").map_or(text, |at| &text[..at])
}

/// The row after a sure label in its margin: `r1`, or anything short outside a frame. Any other number
/// or letter there may as well be a cell, and the block decides. It also tells a drawn row.
pub(super) fn without_label(text: &str) -> (&str, bool) {
    let inside = text.trim_start_matches(|symbol: char| symbol == ' ' || is_bar(symbol));
    let (label, rest) = inside.split_at(inside.find(|symbol: char| !symbol.is_alphanumeric()).unwrap_or(0));
    let number = ["row", "Row", "r", "R"].iter().find_map(|word| label.strip_prefix(word));
    if number.is_some_and(|number| number.parse::<u8>().is_ok()) {
        return (rest.strip_prefix([',', ';', '\t']).unwrap_or(rest), false);
    }
    let framed = rest.trim();
    let is_outside = (1..=2).contains(&label.len()) && text.trim_start().len() == inside.len();
    if is_outside && framed.starts_with(is_bar) && framed.ends_with(is_bar) {
        return (framed, framed.starts_with(['│', '┃']));
    }
    (text, false)
}

/// The cells of a line that a tab, comma or semicolon divides, empty fields included.
fn sheet_fields(text: &str) -> Option<Vec<Token>> {
    let delimiter = ['\t', ';', ','].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let fields = Vec::from_iter(text.split(delimiter).take(WIDEST_ROW).map(Token::parse));
    let strays = tokens::strays(&fields);
    // A title is padded with empty fields too, but has no digit beside it.
    let is_stray_among_digits = strays == 1
        && fields.len() >= 6
        && fields.iter().any(|field| field.number().is_some())
        && !text.contains(['[', ']', '{', '}', '(', ')', '|']);
    // A tab before a row is indentation.
    let is_indented =
        text.starts_with('\t') && fields.len() < 9 && fields.iter().any(|field| field.is_long());
    (fields.len() >= NARROWEST_ROW && !is_indented && (strays == 0 || is_stray_among_digits))
        .then_some(fields)
}

fn cuts(text: &str) -> Vec<Vec<Token>> {
    let is_separator =
        |symbol: char| is_bar(symbol) || symbol.is_whitespace() || ",;[]{}()\"'".contains(symbol);
    let words = Vec::from_iter(text.split(is_separator).filter(|word| !word.is_empty()).take(WIDEST_ROW));
    if words.iter().any(|word| word.len() > LARGEST_SIDE) {
        return Vec::new();
    }
    let mut cuts = between_bars(text);
    let by_word = Vec::from_iter(words.iter().map(|word| Token::parse(word)));
    // In a diagram, brackets belong to their cell.
    let marked = text.split(|symbol: char| is_bar(symbol) || symbol.is_whitespace());
    let marked = marked.filter(|word| !word.is_empty()).map(Token::parse_marked);
    let is_diagram = !text.trim_start().starts_with(['[', '(', '{']) || text.contains("  ");
    let marked = Vec::from_iter(marked.take(WIDEST_ROW).filter(|_| is_diagram));
    if tokens::strays(&marked) == 0 && marked.iter().any(|token| token.is_long()) {
        cuts.push(marked.clone());
    }
    cuts.extend([by_word, marked, by_symbol(&words)]);
    // A row with a slip in it is kept, so that its grid is reported rather than skipped.
    let allowed = usize::from(cuts.iter().all(|cut| cut.len() < NARROWEST_ROW || tokens::strays(cut) > 0));
    cuts.retain(|cut| tokens::strays(cut) <= allowed.min(cut.len() / 6));
    cuts
}

/// A cell for each character, unless they spell words.
fn by_symbol(words: &[&str]) -> Vec<Token> {
    let symbols = words.concat();
    let mut cut = tokens::of_symbols(&symbols);
    let groups = if words.first().is_some_and(|label| label.len() == 1) { &words[1..] } else { words };
    let are_even = groups.iter().all(|group| group.len() == groups[0].len());
    let letters = || symbols.chars().filter(|&symbol| symbol.is_ascii_alphabetic() && !is_blank(symbol));
    let is_one_case = letters().all(char::is_uppercase) || letters().all(char::is_lowercase);
    let limit = if are_even && is_one_case { cut.len() } else { 0 };
    for (token, symbol) in cut.iter_mut().zip(symbols.chars()) {
        if matches!(*token, Token::Letter(letter) if usize::from(letter) >= limit) {
            *token = Token::Stray(Some(symbol));
        }
    }
    if cut.len() > LARGEST_SIDE && !are_even { Vec::new() } else { cut }
}

/// The cuts of a framed row whose empty cells may be spaces: by cell, or by box.
fn between_bars(text: &str) -> Vec<Vec<Token>> {
    let Some(inside) = text.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar)) else {
        return Vec::new();
    };
    let parts = Vec::from_iter(inside.split(is_bar).filter(|part| !part.is_empty()).take(WIDEST_ROW));
    let mut cuts = vec![Vec::from_iter(parts.iter().map(|part| Token::parse(part)))];
    let has_signs = inside.contains(|symbol: char| symbol != '0' && is_blank(symbol));
    if (2..=5).contains(&parts.len()) && !has_signs && parts.iter().all(|part| part.len() == parts[0].len()) {
        let in_steps = |step| parts.iter().map(|part| spots(part, step)).collect::<Option<Vec<_>>>();
        cuts.extend([2, 3, 1].into_iter().filter_map(in_steps).map(|boxes| boxes.concat()));
    }
    cuts
}

/// The cells of one box's part of a row, if each takes `step` characters.
fn spots(part: &str, step: usize) -> Option<Vec<Token>> {
    let count = part.len() / step;
    let is_padded = part.len() % step == 1 && part.ends_with(' ') && count >= step;
    if !(2..=if step == 1 { 4 } else { 5 }).contains(&count)
        || !(is_padded || step != 2 && count * step == part.len())
    {
        return None;
    }
    let spot = |at: usize| part.get(at * step..(at + 1) * step).map(Token::parse);
    let cells: Vec<Token> = (0..count).map(spot).collect::<Option<_>>()?;
    let filled = cells.iter().filter(|cell| !cell.is_blank()).count();
    // A space parts each cell from the one before, and in a wide cell without padding, from the next too.
    let is_gap = |at: usize| step > 1 && at.is_multiple_of(step) || step == 3 && !is_padded && at % 3 == 2;
    let has_gaps = part.bytes().enumerate().all(|(at, byte)| byte == b' ' || !is_gap(at));
    let keeps_words = has_gaps && (step == 1 || filled == part.split_whitespace().count());
    (keeps_words && !cells.iter().any(|cell| cell.is_notes() || cell.is_stray())).then_some(cells)
}
