//! An item whose puzzle gives way to an equivalent one.

use serde_json::Map;

use super::{puzzle_field, stated};
use crate::record::{Item, Labels};
use crate::sudoku::Puzzle;

impl Item {
    /// The item with this puzzle, and without the labels that held only for its own, such as a solution.
    pub(crate) fn turned_into(mut self, puzzle: &Puzzle) -> Self {
        let Ok(earlier) = std::mem::replace(&mut self.puzzle, Ok(puzzle.clone())) else { return self };
        let Some(labels) = self.labels.as_mut().filter(|_| earlier != *puzzle) else { return self };
        let holds = |mut labels| stated::obey(puzzle.clone(), &mut labels).is_ok_and(|same| same == *puzzle);
        labels.entries = None;
        labels.played = None;
        labels.note.take_if(|note| !holds(Labels { note: Some(note.clone()), ..Labels::default() }));
        labels.columns.retain(|name, value| {
            let columns = Map::from_iter([(name.clone(), value.clone())]);
            puzzle_field::entries(&columns, &earlier).is_none()
                && holds(Labels { columns, ..Labels::default() })
        });
        self
    }
}
