//! What parts the rows of a grid, or one grid from the next.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Gap {
    #[default]
    None,
    Empty,
    Rule,
    /// A rule that begins at a wall, and so lies inside a frame.
    InnerRule,
    /// `*-----------*`, as Simple Sudoku draws it.
    StarredRule,
}

impl Gap {
    pub fn of(text: &str) -> Self {
        match text.trim() {
            "" => Self::Empty,
            rule if rule.starts_with("*--") => Self::StarredRule,
            rule if rule.starts_with(['│', '├', '|', '┃', '┣', '┠', '┝']) => Self::InnerRule,
            rule if rule.starts_with('+') && rule.contains("  ") => Self::InnerRule,
            _ => Self::Rule,
        }
    }

    pub fn is_rule(self) -> bool {
        !matches!(self, Self::None | Self::Empty)
    }
}
