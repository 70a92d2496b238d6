//! Free text: puzzles on lines of their own and as grids, among titles, notes and comments.

use super::damage::FEWEST_GIVENS;
use super::error::{LINE_LIMIT, Read};
use super::found::{Finder, Found, Role, is_open};
use super::grids::Grids;
use super::markup::Markup;
use super::rows::{self, Kind, Row};
use super::rules_line::RulesLine;
use super::saves::sdk::Section;
use super::stream::Stream;
use super::variants::regions;
use super::{cells, damage, drawing, forum, line, own_lines, paragraph, sizes, subject};
use crate::record::Unreadable;
use crate::sudoku::{Puzzle, Rules};

/// A longer line is no row of a grid.
const LONGEST_ROW: usize = 4096;

/// What the line before this one held.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LastLine {
    #[default]
    Other,
    Puzzle,
    /// Cells in no known form, such as a list of coordinates, with the line that they began on.
    LooseCells {
        first_line: usize,
        count: usize,
    },
}

#[derive(Default)]
pub(super) struct Text {
    markup: Markup,
    grids: Grids,
    section: Section,
    rules_line: Option<RulesLine>,
    /// The puzzle on the line before that one, until it is known whether the rules are its own.
    above_rules: Option<Found>,
    /// The rules of the latest variant, which the drawings of its steps rely on.
    variant_rules: Option<Rules>,
    /// The line of a heading such as `Solutions`, until a puzzle follows it.
    solutions_line: Option<usize>,
    last_line: LastLine,
    has_found: bool,
    /// Whether the heading of tesuji's table has gone by.
    is_table: bool,
    keeps_written: bool,
}

impl Finder for Text {
    fn advance(&mut self, stream: &mut Stream, found: &mut Vec<Found>) -> Read<bool> {
        let Some((number, text)) = stream.next_line(LINE_LIMIT)? else { return Ok(false) };
        self.line(number, text, found);
        if stream.ahead().is_empty() {
            self.in_context(found, |finder, found| finder.grids.pause(found));
        }
        Ok(true)
    }

    fn finish(&mut self, found: &mut Vec<Found>) {
        self.settle_caption("", found);
        self.in_context(found, |finder, found| finder.grids.finish(found));
        self.end_rules_line(found);
    }
}

impl Text {
    pub fn new(keeps_written: bool) -> Self {
        Self { keeps_written, ..Self::default() }
    }

    #[inline]
    pub fn line(&mut self, number: usize, written: &str, found: &mut Vec<Found>) {
        let is_plain = self.section == Section::None && !self.keeps_written && self.rules_line.is_none();
        match cells::bare(written) {
            Some(puzzle) if is_plain && !regions::may_be_labels(&puzzle) => {
                self.has_found = true;
                self.solutions_line = None;
                self.last_line = LastLine::Puzzle;
                self.grids.puzzle_line(Found::new(number, Ok(puzzle)), found);
            }
            _ if self.own_line(number, written, found) => {}
            _ => match self.markup.lines(written) {
                Some(lines) => {
                    for text in lines {
                        if !self.own_line(number, &text, found) {
                            self.line_without_tags(number, &text, found);
                        }
                    }
                }
                None => {
                    self.line_without_tags(number, forum::text(written).as_deref().unwrap_or(written), found)
                }
            },
        }
    }

    /// Takes in a line that tesuji wrote with more than a note, and returns whether it is one.
    fn own_line(&mut self, number: usize, written: &str, found: &mut Vec<Found>) -> bool {
        if own_lines::is_table_heading(written) {
            self.is_table = true;
            return true;
        }
        let Some(games) = own_lines::games(number, written, self.is_table, self.keeps_written) else {
            return false;
        };
        self.settle_caption(written, found);
        self.last_line = LastLine::Other;
        self.in_context(found, |finder, found| finder.grids.games_line(games, found));
        true
    }

    fn line_without_tags(&mut self, number: usize, written: &str, found: &mut Vec<Found>) {
        self.settle_caption(written, found);
        let last_line = std::mem::take(&mut self.last_line);
        let mut text = cells::plain(written);
        if self.grids.drawn_rules.is_some()
            && let Some(drawn) = drawing::in_box_characters(&text)
        {
            text = drawn.into();
        }
        let drawn_rules = drawing::rules(&text);
        // A jigsaw's labels would pass for a grid.
        match subject::rules_on_line(&text).filter(|_| drawn_rules.is_some() || !line::is_puzzle(&text)) {
            Some(rules) => {
                self.begin_rules_line(number, rules, last_line, found);
                let of_variant = || self.variant_rules.clone().filter(|_| drawing::lacks_places(rules));
                self.grids.drawn_rules = drawn_rules.or_else(of_variant);
            }
            None => self
                .in_context(found, |finder, found| finder.any_line(number, written, &text, last_line, found)),
        }
    }

    fn begin_rules_line(&mut self, line: usize, rules: &str, last_line: LastLine, found: &mut Vec<Found>) {
        let start = found.len();
        let is_caption = self.grids.is_in_block();
        self.in_context(found, |finder, found| {
            finder.grids.lead_on(found);
            finder.grids.finish(found);
        });
        // Right under a grid's last row, it speaks for that grid.
        let is_caption = is_caption && !rules.is_empty() && self.rules_line.is_none();
        if let Some(grid) = found[start..].last_mut().filter(|_| is_caption) {
            return grid.claim("rules", rules);
        }
        if last_line == LastLine::Puzzle && found.len() > start && self.rules_line.is_none() {
            self.above_rules = found.pop();
        }
        let earlier = self.rules_line.take_if(|earlier| !earlier.is_used);
        self.rules_line = Some(RulesLine::new(line, rules, earlier, !self.has_found));
    }

    /// Rules right under a puzzle's line speak for it if an empty line, a closing bracket or the next
    /// entry's title follows, and else for the next.
    fn settle_caption(&mut self, next_line: &str, found: &mut Vec<Found>) {
        let Some(mut puzzle) = self.above_rules.take() else { return };
        let next_line = next_line.trim();
        let is_titled = puzzle.labels.as_ref().is_some_and(|labels| labels.name.is_some());
        let is_complete = self.rules_line.as_ref().is_some_and(|rules| !rules.is_open);
        let is_title = || paragraph::is_title_of_line(next_line) && !line::is_puzzle(next_line);
        let ends_entry = next_line.is_empty()
            || next_line.starts_with(['}', ']', ')'])
            || is_titled && is_complete && is_title();
        if let Some(mut caption) = self.rules_line.take_if(|_| ends_entry) {
            caption.speak_for(&mut puzzle);
            self.grids.note_captioned_line();
        }
        found.push(puzzle);
    }

    /// Rules after the last puzzle came too late to be obeyed.
    fn end_rules_line(&mut self, found: &mut Vec<Found>) {
        if let Some(late) = self.rules_line.take()
            && !late.is_used
            && self.has_found
            && late.adds_rule()
        {
            found.push(Found::new(late.line, Err(Unreadable::Variant)));
        }
    }

    /// Gives what `find` finds the role of the section that it began in, and the rules above it.
    fn in_context(&mut self, found: &mut Vec<Found>, find: impl FnOnce(&mut Self, &mut Vec<Found>)) {
        let section = self.section;
        let start = found.len();
        find(self, found);
        for game in &mut found[start..] {
            self.has_found = true;
            if section == Section::State {
                game.role = Role::Progress;
            }
            if let Some(rules) = game.puzzle.as_ref().ok().and_then(Puzzle::rules)
                && game.role == Role::Unstated
            {
                self.variant_rules = Some(rules.clone());
            }
            if self.solutions_line.is_some_and(|heading| heading < game.line) {
                game.call_solution();
                self.solutions_line.take_if(|_| is_open(&game.puzzle));
            }
            self.rules_line.take_if(|above| above.speak_for(game));
        }
    }

    fn any_line(
        &mut self,
        number: usize,
        written: &str,
        text: &str,
        last_line: LastLine,
        found: &mut Vec<Found>,
    ) {
        if let Some(section) = self.section.begun_by(text) {
            self.grids.finish(found);
            self.section = section;
        }
        if self.section == Section::Other {
            return self.grids.other("", found);
        }
        if subject::heads_solutions(text) {
            self.solutions_line = Some(number);
        }
        if damage::is_contents_line(text) && !self.grids.has_rows() && !line::is_puzzle(text) {
            return self.grids.other("", found);
        }
        if line::is_comment(text.trim_start()) {
            return self.grids.comment(written, found);
        }
        if let Some(grid) = self.solutions_line.and_then(|_| sizes::full_four_by_four(text)) {
            return self.grids.games_line(vec![Found::new(number, grid)], found);
        }
        if let Some(regions) = regions::of_line(text) {
            return self.grids.labels_line(number, regions, found);
        }
        let kept = self.keeps_written.then_some(written);
        let may_be_row = text.len() < 81
            || text.len() < LONGEST_ROW
                && text.split([' ', '\t', ',', ';', '|']).all(|word| word.len() < 81 || !word.is_ascii());
        let is_rule = || {
            text.len() < 72 || text.contains(['-', '=', '─', '═', '━', '┈', '┉']) || text.trim().is_empty()
        };
        match if may_be_row && !damage::is_spoilt(text) { rows::classify(text) } else { Kind::Other } {
            Kind::Row(row)
                if row.cuts.iter().all(|cut| cut.len() < 16)
                    || self.grids.prefers(&row)
                    || !line::is_puzzle(text) =>
            {
                return self.grids.row(Row { line: number, written: kept.map(String::from), ..row }, found);
            }
            Kind::Gap if is_rule() && !(text.contains("....") && line::is_puzzle(text)) => {
                if let Some(above) = &mut self.rules_line {
                    above.end_paragraph();
                }
                return self.grids.gap(text, found);
            }
            _ => {}
        }
        let mut games = line::games(number, text, kept);
        if games.len() == 1 && is_open(&games[0].puzzle) {
            self.last_line = LastLine::Puzzle;
            self.grids.interrupt(found);
            return self.grids.puzzle_line(games.remove(0), found);
        }
        if !games.is_empty() {
            return self.grids.games_line(games, found);
        }
        let is_under_grid = self.grids.has_rows();
        self.grids.other(written, found);
        if let Some(count) = damage::loose_cells(text) {
            self.add_loose_cells(number, count, last_line, found);
        } else if let Some(above) = self.rules_line.as_mut().filter(|_| !is_under_grid) {
            above.go_on(text);
        }
    }

    /// Reports a run of such lines once, when it has cells enough for a puzzle.
    fn add_loose_cells(&mut self, line: usize, more: usize, last_line: LastLine, found: &mut Vec<Found>) {
        let (first_line, count) = match last_line {
            LastLine::LooseCells { first_line, count } => (first_line, count),
            LastLine::Other | LastLine::Puzzle => (line, 0),
        };
        if count < FEWEST_GIVENS && count + more >= FEWEST_GIVENS {
            self.grids.finish(found);
            found.push(Found::new(first_line, Err(Unreadable::UnknownForm)));
        }
        self.last_line = LastLine::LooseCells { first_line, count: count + more };
    }
}
