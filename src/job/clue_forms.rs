//! The kinds of clue, as an editor offers them.

use serde::Serialize;

use crate::explain::Speaker;
use crate::sudoku::{Clue, ClueKind, ClueShape, ClueValues};

/// A kind of clue that a setter can add.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct ClueForm {
    /// How its rule begins, such as `thermometer` or `xv-5`. Any numbers follow, and then the cells.
    word: String,
    /// Its name for a reader.
    label: String,
    shape: ClueShape,
    numbers: Numbers,
}

/// The numbers that a setter gives a clue.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "ClueNumbers"))]
#[serde(rename_all = "lowercase")]
enum Numbers {
    /// It takes none.
    None,
    /// One number.
    One,
    /// One number, or none for the usual one.
    Optional,
    /// Some of the grid's digits.
    Digits,
}

impl ClueForm {
    pub fn all(speaker: Speaker) -> Vec<Self> {
        let mut forms = Vec::new();
        for &kind in ClueKind::ALL {
            let (shape, values) = kind.takes();
            let mut add = |clue: Clue, numbers| {
                forms.push(Self {
                    word: clue.to_string(),
                    label: speaker.label(&clue, 1).into(),
                    shape,
                    numbers,
                });
            };
            let bare = Clue::new(kind, []);
            match values {
                ClueValues::None => add(bare, Numbers::None),
                ClueValues::Optional => add(bare, Numbers::One),
                ClueValues::Usually(_) => add(bare, Numbers::Optional),
                ClueValues::Digits(_) | ClueValues::DigitSet => add(bare, Numbers::Digits),
                ClueValues::Among(allowed) => {
                    for &value in allowed {
                        add(bare.clone().with_values([value]), Numbers::None);
                    }
                }
            }
        }
        forms
    }
}
