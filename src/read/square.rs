//! The puzzle in a square of tokens, whatever its size and symbols.

use super::cells::{self, CellContent};
use super::tokens::{self, Token};
use super::variants::regions;
use crate::record::{Reading, Unreadable};
use crate::sudoku::{Cell, Digit, DigitSet, Geometry, Layout, MAX_SIZE, Rules, Symbols};

/// The sides that have boxes.
pub(super) const BOXED_SIDES: [usize; 9] = [4, 6, 8, 9, 10, 12, 14, 15, 16];

/// How many zeros too many or too few a player may have written into a large grid.
const MOST_SLIPS: usize = 2;

/// How the tokens of one grid stand for its digits.
#[derive(Clone, Copy)]
struct Spelling {
    size: usize,
    are_numbers: bool,
    /// The number, or the character's value in base 36, that stands for the first digit.
    first: u8,
}

/// The puzzle or position, or the cause if the tokens are no square of digits.
pub(super) fn read(tokens: &[Token], rules: Rules) -> Reading {
    let size = tokens.len().isqrt();
    if size * size != tokens.len() {
        return Err(Unreadable::CellCount { count: tokens.len() });
    }
    if let Some(labels) = regions::of_tokens(tokens) {
        return labels.and(Err(Unreadable::LoneRegions));
    }
    let layout = cells::layout(size, rules)?;
    let spelling = Spelling::of(tokens, size);
    let mut marks = spelling.marks(tokens)?;
    // A form that marks the player's digits, or lists candidates apart, has said which are given.
    if !tokens.iter().any(|token| matches!(token, Token::Entered(_) | Token::Listed(_))) {
        open_lone_candidates(&mut marks, &layout);
    }
    Ok(cells::on_layout(&marks, layout).with_symbols(spelling.symbols()))
}

/// The digits of a full grid, in which a zero can only be a digit.
pub(super) fn full(tokens: &[Token], size: usize) -> Option<Vec<CellContent>> {
    if tokens.len() != size * size || size > MAX_SIZE {
        return None;
    }
    let mut spelling = Spelling::of(tokens, size);
    if tokens.iter().filter(|token| token.number() == Some(0)).count() == size {
        spelling.first = 0;
    }
    spelling.marks(tokens).ok().filter(|marks| marks.iter().all(|mark| matches!(mark, CellContent::Given(_))))
}

impl Spelling {
    fn of(tokens: &[Token], size: usize) -> Self {
        let is_padded =
            || !tokens.iter().any(|token| matches!(token, Token::Number(_) | Token::Pair(1.., _)));
        let are_numbers = tokens::are_numbers(tokens.iter()) && (size > 9 || is_padded());
        let characters = tokens.iter().fold(0, |all, token| all | token.characters());
        let is_lettered = !are_numbers && characters & 0b11_1111_1110 == 0 && characters >> 10 != 0;
        let zeros = tokens.iter().filter(|token| token.number() == Some(0)).count();
        let has_size = match are_numbers {
            true => tokens.iter().any(|token| token.number() == Some(size as u8)),
            false => characters >> size != 0,
        };
        // Zero is a digit where something else marks the empty cells, or where a large grid has none.
        let has_other_blanks = tokens.iter().any(|token| token.is_blank() || token.is_notes());
        let slips = if size > 9 { MOST_SLIPS } else { 0 };
        let has_zero =
            (1..=size + slips).contains(&zeros) || zeros == 0 && !are_numbers && characters & 1 == 1;
        let is_from_zero = has_zero && !has_size && (has_other_blanks || size > 9 && zeros + slips >= size);
        let first = if is_lettered { 10 } else { u8::from(!is_from_zero) };
        Self { size, are_numbers, first }
    }

    fn symbols(self) -> Symbols {
        match self.first {
            0 => Symbols::FromZero,
            10 => Symbols::Letters,
            _ if self.are_numbers && self.size > 9 => Symbols::Numbers,
            _ => Symbols::Standard,
        }
    }

    fn marks(self, tokens: &[Token]) -> Result<Vec<CellContent>, Unreadable> {
        let mark = |(&token, index): (&Token, usize)| {
            let symbol = match token {
                Token::Stray(symbol) => symbol,
                Token::Number(number) => char::from_digit(number.into(), 10),
                Token::Letter(letter) => Some((b'A' + letter).into()),
                _ => None,
            };
            self.mark(token).ok_or(Unreadable::StraySymbol { index, symbol })
        };
        tokens.iter().zip(1..).map(mark).collect()
    }

    fn mark(self, token: Token) -> Option<CellContent> {
        match token {
            _ if token.is_blank() || token.number() == Some(0) && self.first > 0 => Some(CellContent::Empty),
            Token::Number(number) => self.digit(number).map(CellContent::Given),
            Token::Entered(number) => self.digit(number).map(CellContent::Placed),
            Token::Letter(letter) => self.digit(letter + 10).map(CellContent::Given),
            Token::Pair(..) if self.are_numbers => self.digit(token.number()?).map(CellContent::Given),
            Token::Pair(..) | Token::Notes(_) => self.notes(token.characters()),
            Token::NumberNotes(mask) | Token::Listed(mask) => self.notes(mask.into()),
            Token::Blank | Token::Stray(_) => None,
        }
    }

    fn digit(self, value: u8) -> Option<Digit> {
        let index = usize::from(value.checked_sub(self.first)?);
        (index < self.size).then(|| Digit::from_index(index))
    }

    fn notes(self, mask: u64) -> Option<CellContent> {
        let values = (0..36).filter(|value| mask >> value & 1 == 1);
        let digits: DigitSet = values.map(|value| self.digit(value)).collect::<Option<_>>()?;
        (!digits.is_empty()).then_some(CellContent::Notes(digits))
    }
}

/// In a grid of candidates, a lone digit that a peer still lists has not been placed yet.
fn open_lone_candidates(marks: &mut [CellContent], layout: &Layout) {
    let size = layout.size();
    let listed = Vec::from_iter(marks.iter().map(|mark| mark.candidates()));
    if listed.iter().all(|digits| digits.is_empty()) {
        return;
    }
    for (cell, mark) in Cell::of_grid(size).zip(marks) {
        if let CellContent::Given(digit) = *mark
            && layout.peers(cell).into_iter().any(|peer| listed[peer.row() * size + peer.column()].has(digit))
        {
            *mark = CellContent::Notes(DigitSet::of(digit));
        }
    }
}
