//! What stands in one cell, before the rest of its grid shows which symbols are in use.

/// What people write for an empty cell, besides `.` and `0`.
pub(super) const OTHER_BLANKS: [char; 7] = ['-', '_', '*', 'x', 'X', '?', '#'];
/// The side of the largest grid that is recognised, if only to be refused.
pub(super) const LARGEST_SIDE: usize = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Token {
    #[default]
    Blank,
    /// Zero may be a blank or a digit.
    Number(u8),
    /// From 0 for A.
    Letter(u8),
    /// Two decimal digits, which are a number in a large grid and candidates in a small one.
    Pair(u8, u8),
    /// Candidates, with a bit for the value of each symbol in base 36.
    Notes(u64),
    /// Candidates that are numbers, with a bit for each.
    NumberNotes(u32),
    /// The same in a list, where even one number is a candidate.
    Listed(u32),
    /// A number that the player entered.
    Entered(u8),
    /// Anything else.
    Stray(Option<char>),
}

impl Token {
    pub fn of_symbol(symbol: char) -> Self {
        match symbol.to_digit(36) {
            Some(value @ 0..10) => Self::Number(value as u8),
            _ if is_blank(symbol) => Self::Blank,
            Some(value) => Self::Letter(value as u8 - 10),
            None => Self::Stray(Some(symbol)),
        }
    }

    /// The text of one cell.
    pub fn parse(text: &str) -> Self {
        let text = text.trim().trim_matches(['"', '\'']).trim();
        let bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        let text = bold.filter(|bold| (1..=2).contains(&bold.len()) && !bold.contains('*')).unwrap_or(text);
        // Data frames and arrays write whole numbers as `5.0` or `5.`.
        let whole = text.strip_suffix(".0").or(text.strip_suffix('.'));
        let text = whole.filter(|whole| whole.len() <= 2 && whole.parse::<i8>().is_ok()).unwrap_or(text);
        match *text.as_bytes() {
            [] | [b'-', b'1'] | [b'-', b'-'] | [b'.', b'.'] | [b'_', b'_'] => Self::Blank,
            [symbol] => Self::of_symbol(symbol.into()),
            [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => Self::Pair(tens - b'0', units - b'0'),
            _ if text == "null" || text == "None" => Self::Blank,
            _ => candidates(text).or_else(|| number_notes(text)).unwrap_or(Self::Stray(None)),
        }
    }

    /// A cell in a grid of candidates. SudoCue writes `u` before the player's digit. A diagram puts a sign
    /// or a letter on a step's cells, brackets or a sign on its digits, and `-` before those that it is
    /// about to remove. All of those digits are still candidates.
    pub fn parse_marked(text: &str) -> Self {
        let plain = Self::parse(text);
        if let [b'u', digit @ b'1'..=b'9'] = *text.as_bytes() {
            return Self::Entered(digit - b'0');
        }
        if !plain.is_stray() {
            return plain;
        }
        let is_sign = |symbol: char| "*#@^%&+=?-()[]{}<>".contains(symbol);
        let unlabelled = text.trim_matches(|symbol: char| symbol.is_ascii_alphabetic());
        // Where there are more than nine digits, the letters among them are digits too.
        let is_labelled = (1..=2).contains(&(text.len() - unlabelled.len()))
            && !unlabelled.contains(|symbol: char| symbol.is_ascii_alphabetic());
        let bare = if is_labelled { unlabelled } else { text }.replace(is_sign, "");
        let mask = mask(&bare).filter(|mask| mask.count_ones() as usize == bare.len() && mask & 1 == 0);
        match mask {
            Some(mask) if bare != text && mask != 0 && !text.ends_with('-') => match bare.len() {
                1 if !text.contains('-') => Self::parse(&bare),
                _ => Self::Notes(mask),
            },
            _ => plain,
        }
    }

    pub fn is_blank(self) -> bool {
        self == Self::Blank
    }

    /// Whether it is a blank, or a zero that may be one.
    pub fn may_be_blank(self) -> bool {
        self.is_blank() || self.number() == Some(0)
    }

    pub fn is_stray(self) -> bool {
        matches!(self, Self::Stray(_))
    }

    pub fn is_notes(self) -> bool {
        matches!(self, Self::Notes(_) | Self::NumberNotes(_) | Self::Listed(_))
    }

    /// Whether it is written with more than one symbol.
    pub fn is_long(self) -> bool {
        self.is_notes() || matches!(self, Self::Pair(..))
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::Number(number) | Self::Entered(number) => Some(number),
            Self::Pair(tens, units) => Some(10 * tens + units),
            _ => None,
        }
    }

    /// A bit for each of its characters, by its value in base 36.
    pub fn characters(self) -> u64 {
        match self {
            Self::Number(number @ 0..10) | Self::Entered(number @ 0..10) => 1 << number,
            Self::Letter(letter) => 1 << (letter + 10),
            Self::Pair(first, second) if first < second => 1 << first | 1 << second,
            Self::Notes(mask) => mask,
            _ => 0,
        }
    }
}

fn mask(text: &str) -> Option<u64> {
    text.chars().try_fold(0, |mask, symbol| Some(mask | 1 << symbol.to_digit(26)?))
}

/// Symbols in order. Letters are capitals here, since `a5` is a labelled cell and `best` a word.
fn candidates(text: &str) -> Option<Token> {
    let is_plain = text.as_bytes().is_sorted_by(|a, b| a < b) && !text.contains(char::is_lowercase);
    mask(text).filter(|_| is_plain).map(Token::Notes)
}

/// Such as `3/10/12`.
fn number_notes(text: &str) -> Option<Token> {
    let mut numbers = text.split(['/', ',']).map(|number| number.parse::<u8>().ok().filter(|&n| n <= 16));
    let numbers: Vec<u8> = numbers.by_ref().take(17).collect::<Option<_>>()?;
    let mask = numbers.iter().fold(0, |mask, number| mask | 1 << number);
    (numbers.len() > 1 && numbers.is_sorted_by(|a, b| a < b)).then_some(Token::NumberNotes(mask))
}

/// A token for each character.
pub(super) fn of_symbols(text: &str) -> Vec<Token> {
    text.chars().map(Token::of_symbol).collect()
}

pub(super) fn strays(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_stray()).count()
}

/// Whether the cells are numbers with two digits among them, and not characters.
pub(super) fn are_numbers<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let mut has_long_number = false;
    for token in tokens {
        match token {
            Token::Letter(_) | Token::Notes(_) => return false,
            Token::Pair(..) if token.number() > Some(LARGEST_SIDE as u8) => return false,
            Token::Pair(..) | Token::Number(10..) | Token::NumberNotes(_) | Token::Listed(1024..) => {
                has_long_number = true
            }
            _ => {}
        }
    }
    has_long_number
}

/// The side that a grid needs at least, to hold these cells.
pub(super) fn least_side<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> usize {
    if are_numbers(tokens.clone()) {
        return tokens.filter_map(|token| token.number()).max().unwrap_or(0).into();
    }
    let characters = tokens.fold(1, |all, token| all | token.characters());
    let has_digits = characters & 0b11_1111_1110 != 0;
    (characters.ilog2() as usize).saturating_sub(if has_digits { 0 } else { 9 })
}

pub(super) fn is_blank(symbol: char) -> bool {
    symbol == '.' || symbol == '0' || OTHER_BLANKS.contains(&symbol)
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}
