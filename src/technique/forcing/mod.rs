//! Sudoku Explainer's chain families, from cycles to nested forcing chains.
//!
//! A rating depends on which derivation the scale's breadth-first searches meet first, so the order of
//! every queue here is part of the definition. `docs/se.md` gives the rules, and `docs/engine.md` the
//! layout. Under textbook rules the same searches read the puzzle in its canonical form, so that all its
//! shuffles get the same lengths.

mod assumptions;
mod cycle;
mod edges;
mod engine;
mod evidence;
mod family;
mod finding;
mod graph;
mod grid;
mod lemma;
mod links;
mod offers;
mod outlook;
mod pattern;
mod propagate;
mod simple;
mod stall;
#[cfg(test)]
mod tests;
mod threads;
mod trace;
mod tracer;
mod truths;
mod workspace;

use serde::Deserialize;

use super::{Built, Finder, Flow, Options, Query, Report, Rules};
use crate::step::Technique;
use family::{Family, Forms};
pub(crate) use threads::Threads;
use workspace::Request;
pub(crate) use workspace::SharedWorkspace;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChainOptions {
    #[serde(default)]
    cycles: bool,
    #[serde(default)]
    rules: Rules,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NestedOptions {
    depth: Option<u8>,
    #[serde(default)]
    rules: Rules,
}

pub(super) fn cycle(options: &Options) -> Built {
    finder(Technique::Cycle, Family::Simple(Forms { chains: false, cycles: true }), options.rules()?)
}

pub(super) fn chain(options: &Options) -> Built {
    let ChainOptions { cycles, rules } = options.read()?;
    finder(Technique::ForcingChain, Family::Simple(Forms { chains: true, cycles }), rules)
}

pub(super) fn nishio(options: &Options) -> Built {
    finder(Technique::Nishio, Family::Nishio, options.rules()?)
}

pub(super) fn multiple(options: &Options) -> Built {
    let rules = options.rules()?;
    finder(Technique::MultipleForcingChain, Family::Multiple(rules.into()), rules)
}

/// Level 0 has singles alone, and level 1 patterns too.
pub(super) fn dynamic(technique: Technique, level: u8, options: &Options) -> Built {
    let rules = options.rules()?;
    finder(technique, Family::Dynamic { level, regions: rules.into() }, rules)
}

pub(super) fn nested(options: &Options) -> Built {
    let NestedOptions { depth, rules } = options.read()?;
    match depth.unwrap_or(2) {
        level @ 2..=5 => {
            finder(Technique::NestedForcingChain, Family::Dynamic { level, regions: rules.into() }, rules)
        }
        depth => Err(format!("`depth` is from 2 to 5, not {depth}")),
    }
}

fn finder(technique: Technique, family: Family, rules: Rules) -> Built {
    Ok(Box::new(Forcing {
        request: Request { technique, family, rules },
        workspace: SharedWorkspace::default(),
    }))
}

struct Forcing {
    request: Request,
    workspace: SharedWorkspace,
}

impl Finder for Forcing {
    fn find(&mut self, query: &Query, report: &mut Report) -> Flow {
        self.workspace.find(self.request, query, report)
    }

    fn share(&mut self, workspace: &SharedWorkspace) {
        self.workspace = workspace.clone();
    }
}
