//! The few forms that a proof takes.

use serde::{Deserialize, Serialize};

use super::Proof;
use super::aligned::Aligned;
use super::argument::Argument;
use super::chain::Chain;
use super::clue::{ClueChain, ClueSum, Clued};
use super::net::Net;
use super::pattern::Pattern;
use super::sets::Sets;
use super::uniqueness::Uniqueness;
use super::variant::{Combined, Difference, Leftovers, Total, Window};
use crate::invalid::InvalidValue;
use crate::sudoku::Truth;

/// The proof of a step, in one of a few forms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "form", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Evidence {
    /// Singles, intersections, subsets, fish, wings and the like.
    Pattern(Pattern),
    /// Aligned exclusions.
    Aligned(Aligned),
    /// Almost locked sets.
    Sets(Sets),
    /// Unique rectangles, loops and BUG.
    Uniqueness(Uniqueness),
    /// Alternating chains and loops.
    Chain(Chain),
    /// Trials, forcing chains and case analysis.
    Argument(Argument),
    /// The rarer patterns, such as exocets.
    Net(Net),
    /// Cages, innies and outies.
    Total(Total),
    /// The difference between innies and outies.
    Difference(Difference),
    /// Two cages in one house.
    Combined(Combined),
    /// A jigsaw's law of leftovers.
    Leftovers(Leftovers),
    /// Windoku's hidden windows.
    Window(Window),
    /// Thermometers, arrows, dots and the other clues.
    Clued(Clued),
    /// Pairs that clues forbid, and chains through them.
    ClueChain(ClueChain),
    /// Houses less the sums of clues.
    ClueSum(ClueSum),
}

impl Evidence {
    /// The cells and houses whose candidates the proof counts. Some may come more than once.
    pub fn truths(&self) -> Vec<Truth> {
        self.proof().truths()
    }

    pub(crate) fn proof(&self) -> &dyn Proof {
        match self {
            Self::Pattern(proof) => proof,
            Self::Aligned(proof) => proof,
            Self::Sets(proof) => proof,
            Self::Uniqueness(proof) => proof,
            Self::Chain(proof) => proof,
            Self::Argument(proof) => proof,
            Self::Net(proof) => proof,
            Self::Total(proof) => proof,
            Self::Difference(proof) => proof,
            Self::Combined(proof) => proof,
            Self::Leftovers(proof) => proof,
            Self::Window(proof) => proof,
            Self::Clued(proof) => proof,
            Self::ClueChain(proof) => proof,
            Self::ClueSum(proof) => proof,
        }
    }
}

fn wrong_form(wanted: &str) -> InvalidValue {
    InvalidValue(format!("this technique needs evidence of the form {:?}", wanted.to_lowercase()))
}

macro_rules! forms {
    ($($form:ident),*) => {$(
        impl From<$form> for Evidence {
            fn from(proof: $form) -> Self {
                Self::$form(proof)
            }
        }

        impl<'a> TryFrom<&'a Evidence> for &'a $form {
            type Error = InvalidValue;

            fn try_from(evidence: &'a Evidence) -> Result<Self, InvalidValue> {
                match evidence {
                    Evidence::$form(proof) => Ok(proof),
                    _ => Err(wrong_form(stringify!($form))),
                }
            }
        }
    )*};
}

forms!(
    Pattern, Aligned, Sets, Uniqueness, Chain, Argument, Net, Total, Difference, Combined, Leftovers, Window,
    Clued, ClueChain, ClueSum
);
