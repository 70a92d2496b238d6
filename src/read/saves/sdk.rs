//! The sections of an .sdk file.

/// The sections after `[Puzzle]` hold a player's progress and colours.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::read) enum Section {
    #[default]
    None,
    Puzzle,
    State,
    Other,
}

impl Section {
    /// The section that a line such as `[State]` begins after this one.
    pub fn begun_by(self, line: &str) -> Option<Self> {
        let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
        if !name.starts_with(char::is_alphabetic) || name.contains(',') {
            return None;
        }
        Some(match name.to_ascii_lowercase().as_str() {
            "puzzle" => Self::Puzzle,
            _ if self == Self::None => Self::None,
            "state" => Self::State,
            _ => Self::Other,
        })
    }
}
