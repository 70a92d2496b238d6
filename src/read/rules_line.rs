//! A line such as `Rules: diagonal`, which speaks for the next puzzle, and the lines that continue it.

use super::drawing;
use super::found::{Found, Role};
use super::variants::{names, prose};

/// A paragraph of rules ends at this length.
const LONGEST_PARAGRAPH: usize = 4096;

pub(super) struct RulesLine {
    pub line: usize,
    /// What it states, after what any such lines just above it state.
    texts: Vec<String>,
    /// Whether it heads the input, and so speaks for every puzzle up to the next such line.
    is_heading: bool,
    pub is_used: bool,
    /// Whether the next line may continue it. A list of names is complete.
    pub is_open: bool,
}

impl RulesLine {
    pub fn new(line: usize, text: &str, earlier: Option<Self>, is_heading: bool) -> Self {
        let mut texts = earlier.map_or_else(Vec::new, |earlier| earlier.texts);
        texts.push(text.into());
        let is_open = text.ends_with(['.', '。']) || !names::is_only_rules(text);
        Self { line, texts, is_heading, is_used: false, is_open }
    }

    /// Takes in a line of text that follows, unless it may as well be a title.
    pub fn go_on(&mut self, line: &str) {
        let is_open = self.is_open && !self.is_used;
        let Some(text) = self.texts.last_mut().filter(|text| is_open && text.len() < LONGEST_PARAGRAPH)
        else {
            return;
        };
        let line = line.trim();
        if !names::is_list(line) || prose::speaks_of_variant(line) {
            let item = line.strip_prefix(['-', '*', '.']);
            text.push(if item.is_some() { '\n' } else { ' ' });
            text.push_str(item.unwrap_or(line));
        }
    }

    /// An empty line ends the paragraph, once that has begun.
    pub fn end_paragraph(&mut self) {
        self.is_open &= self.texts.last().is_some_and(String::is_empty);
    }

    /// Gives a game these rules, and returns whether they are spent.
    pub fn speak_for(&mut self, game: &mut Found) -> bool {
        let is_drawing = game.role == Role::Drawing;
        if is_drawing && self.texts.last().is_some_and(|text| drawing::lacks_places(text)) {
            game.role = Role::StepDrawing;
        } else {
            game.claim("rules", self.texts.clone());
        }
        self.is_used = true;
        is_drawing || !self.is_heading
    }

    pub fn adds_rule(&self) -> bool {
        self.texts.iter().any(|text| prose::adds_rule(text))
    }
}
