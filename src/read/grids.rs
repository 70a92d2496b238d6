//! Gathers rows into blocks. A block is judged whole, so a missing row shifts nothing.

use super::block_end::{are_lines, goes_on_after, is_whole};
use super::blocks::{self, LEAST_SUSPECT, Square, is_suspect};
use super::found::{Found, Role};
use super::gap::Gap;
use super::rows::Row;
use super::shape::RowShape;
use super::titles::{Around, Next, Titles};
use super::tokens::Token;
use super::variants::regions::{self, Labelled, Pairing};
use super::{frame, line, square};
use crate::record::{Labels, Unreadable};
use crate::sudoku::Rules;

/// Grids that follow one another without a break are handed over at this many rows, which every side divides.
const LONGEST_BLOCK: usize = 5040;

#[derive(Default)]
pub(super) struct Grids {
    rows: Vec<Row>,
    last_gap: Gap,
    /// The gap above the block.
    frame: Gap,
    /// Whether a rule has ended the block, which waits only for a caption.
    is_closed: bool,
    titles: Titles,
    /// The rules just above the block, if they are written as above a drawing.
    pub drawn_rules: Option<Rules>,
    pairing: Pairing,
}

impl Grids {
    /// Whether a line that can be read as a whole puzzle too is better taken as this row. Sixteen cells
    /// may be a 4x4 or a row of a 16x16, and a grid's row repeats no digit.
    pub fn prefers(&self, row: &Row) -> bool {
        let is_in_grid = self
            .rows
            .last()
            .filter(|_| !self.awaits_caption())
            .is_some_and(|last| last.shares_width_with(row) && !line::is_puzzle(&last.text));
        is_in_grid || row.cut(16).is_some_and(|cells| !repeats(cells))
    }

    /// Whether the last line was a row.
    pub fn is_in_block(&self) -> bool {
        !self.rows.is_empty() && self.last_gap == Gap::None && !self.awaits_caption()
    }

    /// Whether some rows have yet to be handed over.
    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    fn awaits_caption(&self) -> bool {
        self.is_closed || self.titles.has_caption()
    }

    pub fn row(&mut self, mut row: Row, found: &mut Vec<Found>) {
        self.end_under_line(Next::Other);
        if self.awaits_caption() {
            self.end_before_title(found);
        }
        let is_alike = self.rows.last().is_none_or(|last| last.shares_width_with(&row));
        let has_cells = self.rows.iter().any(|row| !row.is_empty());
        if !is_alike
            && row.is_empty()
            && !row.is_from_sheet
            && !self.rows.iter().any(|held| held.shares_width_with(&row))
        {
            return self.gap(&row.text, found);
        }
        if !is_alike && (!has_cells || is_whole(&self.rows) || are_lines(&self.rows)) {
            self.end_block(found);
        }
        let gap = std::mem::take(&mut self.last_gap);
        if self.rows.is_empty() {
            self.frame = gap;
        }
        row.follows_gap = gap != Gap::None;
        self.rows.push(row);
        if self.rows.len() >= LONGEST_BLOCK {
            self.end_block(found);
        }
    }

    /// An empty line or a rule, which may fall between bands, between rows, or between grids.
    pub fn gap(&mut self, text: &str, found: &mut Vec<Found>) {
        let gap = Gap::of(text);
        let is_frame = text.contains(['+', '|', '┌', '┏', '╔']);
        self.end_under_line(if is_frame { Next::Other } else { Next::Gap });
        match gap {
            Gap::Empty if self.awaits_caption() => self.end_block(found),
            _ if self.awaits_caption() => self.end_before_title(found),
            _ => {}
        }
        if gap == Gap::Empty && self.rows.is_empty() {
            self.titles.end_paragraph();
        }
        self.last_gap = gap;
        if let [only] = &self.rows[..]
            && (only.may_be_heading() || only.is_empty() && only.blank_sign() == ' ' && gap == Gap::InnerRule)
            && gap.is_rule()
            && !self.frame.is_rule()
        {
            self.rows.clear();
        }
        if self.rows.is_empty() || goes_on_after(&self.rows, gap) {
            return;
        }
        self.is_closed = gap.is_rule() && self.drawn_rules.is_none();
        if !self.is_closed {
            self.end_block(found);
            self.titles.end_paragraph();
        }
    }

    /// A line that is no part of a grid. It may be the caption of the last, or the title of the next.
    pub fn other(&mut self, text: &str, found: &mut Vec<Found>) {
        let is_under_grid = self.awaits_caption()
            || self.is_in_block()
                && self.drawn_rules.is_none()
                && is_whole(&self.rows)
                && !are_lines(&self.rows);
        if is_under_grid && self.titles.add_to_caption(text) {
            self.last_gap = Gap::None;
        } else {
            self.interrupt(found);
            self.titles.add(text, self.pairing.held_line());
        }
    }

    pub fn comment(&mut self, text: &str, found: &mut Vec<Found>) {
        self.lead_on(found);
        self.titles.add_comment(text);
    }

    /// Ends the last puzzle at a line that leads to the next, as the text right above that line then does.
    pub fn lead_on(&mut self, found: &mut Vec<Found>) {
        self.interrupt(found);
        self.end_under_line(Next::Other);
    }

    /// Notes that rules under a puzzle's line spoke for it.
    pub fn note_captioned_line(&mut self) {
        self.titles.has_captioned_line = true;
    }

    #[inline]
    fn end_under_line(&mut self, next: Next) {
        self.titles.end_under_line(next, self.pairing.held_line());
    }

    /// Ends the block at a line that is neither a row nor a gap.
    pub fn interrupt(&mut self, found: &mut Vec<Found>) {
        self.end_before_title(found);
        self.last_gap = Gap::None;
        self.drawn_rules = None;
    }

    /// A line with one puzzle.
    #[inline]
    pub fn puzzle_line(&mut self, mut puzzle: Found, found: &mut Vec<Found>) {
        self.end_before_title(found);
        self.end_under_line(Next::Line);
        self.titles.label_line(&mut puzzle);
        self.pairing.add_line(puzzle, found);
    }

    /// A line with other games, which wait for no regions.
    pub fn games_line(&mut self, mut games: Vec<Found>, found: &mut Vec<Found>) {
        self.interrupt(found);
        self.end_under_line(Next::Line);
        self.pairing.finish(found);
        games.iter_mut().take(1).for_each(|first| self.titles.label_line(first));
        found.append(&mut games);
    }

    /// A line with a jigsaw's labels.
    pub fn labels_line(&mut self, line: usize, regions: Labelled, found: &mut Vec<Found>) {
        self.interrupt(found);
        let alone = Found::new(line, regions.clone().and(Err(Unreadable::LoneRegions)));
        self.pairing.add(alone, Some(regions), found);
    }

    /// Hands over what must not wait for more input. Where lines have captions, one waits for its own,
    /// so that it does not matter where a read happens to end.
    pub fn pause(&mut self, found: &mut Vec<Found>) {
        if !self.titles.expects_caption() {
            self.pairing.pause(found);
        }
    }

    /// Hands over all that is held, before a puzzle's line or at the end.
    #[inline]
    pub fn finish(&mut self, found: &mut Vec<Found>) {
        self.end_block(found);
        self.end_under_line(Next::Gap);
        self.pairing.finish(found);
    }

    /// Ends the block where what stands under it leads straight on to more, and so is no caption.
    #[inline]
    fn end_before_title(&mut self, found: &mut Vec<Found>) {
        if !self.rows.is_empty() {
            self.titles.disown_caption();
            self.hand_over(found);
        }
    }

    #[inline]
    fn end_block(&mut self, found: &mut Vec<Found>) {
        if !self.rows.is_empty() {
            self.hand_over(found);
        }
    }

    fn hand_over(&mut self, found: &mut Vec<Found>) {
        let rows = std::mem::take(&mut self.rows);
        self.is_closed = false;
        let mut words = self.titles.take_for_block();
        if are_lines(&rows) {
            self.pairing.finish(found);
            let start = found.len();
            found
                .extend(rows.iter().flat_map(|row| line::games(row.line, &row.text, row.written.as_deref())));
            return found[start..].iter_mut().take(1).for_each(|first| words.label_line(first));
        }
        let shape = RowShape::of(&rows);
        let start = rows.iter().take_while(|row| !shape.fits(row)).count();
        let end = rows.iter().rposition(|row| shape.fits(row)).map_or(start, |last| last + 1);
        match blocks::squares(&rows[start..end], shape) {
            Ok(squares) if !squares.is_empty() && is_suspect(&rows) => {
                self.report(&rows[..start], Unreadable::UnknownForm, &mut words, found);
                self.add(&squares, &mut words, found);
                self.report(&rows[end..], Unreadable::UnknownForm, &mut words, found);
            }
            // A date or a count under a title is no grid, and the title goes on past it.
            _ if !is_suspect(&rows) => self.titles.give_back(words),
            _ => {
                let cause = blocks::squares(&rows, shape).err().filter(|_| rows.len() >= LEAST_SUSPECT);
                self.report(&rows, cause.unwrap_or(Unreadable::UnknownForm), &mut words, found);
            }
        }
    }

    fn report(&mut self, rows: &[Row], cause: Unreadable, words: &mut Around, found: &mut Vec<Found>) {
        if is_suspect(rows) {
            self.pairing.finish(found);
            let labels = words.labels_of_grids(1, 1).remove(0);
            found.push(Found::labelled(rows[0].line, Err(cause), labels));
        }
    }

    fn add(&mut self, squares: &[Square], words: &mut Around, found: &mut Vec<Found>) {
        let abreast =
            squares.iter().take_while(|square| square.rows[0].line == squares[0].rows[0].line).count();
        if squares[0].rows[0].is_drawn {
            *words = Around::default();
        }
        for (square, labels) in squares.iter().zip(words.labels_of_grids(squares.len(), abreast)) {
            let rules = match self.drawn_rules.take().filter(|_| square.rows[0].is_drawn) {
                Some(rules) => Ok(rules),
                None if abreast == 1 => frame::rules(&square.rows),
                None => Ok(Rules::default()),
            };
            let lines: Option<Vec<_>> = square.rows.iter().map(|row| row.written.as_deref()).collect();
            let labels = Labels { written: lines.map(|lines| lines.join("\n")), ..labels };
            let reading = rules.and_then(|rules| square::read(&square.tokens, rules));
            let mut game = Found::labelled(square.rows[0].line, reading, labels);
            let has_notes = square.tokens.iter().any(|token| token.is_long());
            game.role = match self.frame {
                Gap::StarredRule if squares.len() == 1 && has_notes => Role::CopiedCandidates,
                Gap::StarredRule if squares.len() == 1 => Role::CopiedDigits,
                _ if square.rows[0].is_drawn => Role::Drawing,
                _ => Role::Unstated,
            };
            let regions = regions::of_tokens(&square.tokens);
            self.pairing.add(game, regions, found);
        }
    }
}

fn repeats(cells: &[Token]) -> bool {
    cells.iter().enumerate().any(|(at, cell)| !cell.may_be_blank() && cells[..at].contains(cell))
}
