//! The options of a pipeline entry, which each family reads into a type of its own.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::sudoku::HouseKind;

#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Options(serde_json::Map<String, serde_json::Value>);

/// The `rules` option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Rules {
    /// The technique in full.
    #[default]
    Textbook,
    /// With Sudoku Explainer's scan order and restrictions.
    Se,
}

impl Options {
    /// Reads them as a struct, which should deny unknown fields.
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        T::deserialize(&self.0).map_err(|error| error.to_string())
    }

    pub(crate) fn is_on(&self, flag: &str) -> bool {
        self.0.get(flag).is_some_and(|value| value == true)
    }

    pub(crate) fn follows_se(&self) -> bool {
        self.0.get("rules").is_some_and(|rules| rules == "se")
    }

    /// For a technique whose only option is `rules`.
    pub(super) fn rules(&self) -> Result<Rules, String> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Only {
            #[serde(default)]
            rules: Rules,
        }
        Ok(self.read::<Only>()?.rules)
    }

    /// The kinds of house that a full house or a hidden single is sought in, in order.
    pub(crate) fn houses(&self) -> Result<Vec<HouseKind>, String> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Only {
            houses: Option<Vec<HouseKind>>,
        }
        Ok(self.read::<Only>()?.houses.unwrap_or_else(|| HouseKind::ALL.into()))
    }

    /// For a technique without options.
    pub(super) fn none(&self) -> Result<(), String> {
        match self.0.keys().next() {
            Some(key) => Err(format!("unknown field `{key}`, this technique has no options")),
            None => Ok(()),
        }
    }
}
