//! A write-up's steps gathered under headings: routine is folded, and the crux is marked.

use std::ops::Range;

use super::{Detail, Explanation, Line, WriteUp, cage_runs, clue_runs, facts, runs};
use crate::grid::BitSet;
use crate::step::Technique;

/// A run of clues takes in so many singles at a time.
const FEW_SINGLES: usize = 4;
/// It reads no more clues than this, so that a picture of the candidates is never far.
const MOST_CLUES: usize = 12;

/// A step that stands alone, or a run of routine ones.
pub(crate) struct Passage {
    pub steps: Range<usize>,
    pub heading: String,
    /// A run's steps, a few to a line.
    pub folded: Option<Vec<Line>>,
    /// The word that flags the crux, on the passage that holds it.
    pub crux: Option<String>,
}

impl Passage {
    /// What follows the heading in text and Markdown.
    pub fn crux_suffix(&self) -> String {
        self.crux.as_ref().map(|word| format!(" ★ {word}")).unwrap_or_default()
    }
}

/// What a step may be folded with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Single,
    Cage,
    Clue,
    /// A single whose digit the clue before it has already named.
    Named,
    Alone,
}

/// How many of the first roles are this one.
fn leading(roles: &[Role], role: Role) -> usize {
    roles.iter().take_while(|&&own| own == role).count()
}

/// How many of the first steps make a run of clues.
fn clue_run_length(roles: &[Role]) -> usize {
    let mut end = 0;
    for _ in 0..MOST_CLUES {
        let singles = leading(&roles[end..], Role::Single);
        if singles > FEW_SINGLES || roles.get(end + singles) != Some(&Role::Clue) {
            break;
        }
        end += singles + 1;
        end += leading(&roles[end..], Role::Named);
    }
    end
}

/// How many of the first steps make a passage.
fn passage_length(roles: &[Role]) -> usize {
    match (clue_run_length(roles), roles[0]) {
        (0, role @ (Role::Single | Role::Cage)) => leading(roles, role),
        (0, _) => 1 + leading(&roles[1..], Role::Named),
        (length, _) => length,
    }
}

impl<'a> WriteUp<'a> {
    /// Gathers the routine steps into runs, and flags the crux.
    pub(super) fn arrange(&mut self) {
        let speaker = self.speaker;
        let crux = self.crux().map(|told| told.number);
        let bottleneck = self.bottleneck().map(|told| told.number);
        let is_finished = self.closing.as_ref().is_some_and(|(_, end)| end.empty().is_empty());
        let is_for_beginners = crux.is_none() || self.detail == Detail::Teach;
        let mut singles = runs::SinglesTeller::new(speaker, bottleneck, is_for_beginners);
        let mut clues = clue_runs::ClueRunTeller::new(speaker);
        let roles = self.roles(crux);

        let mut start = 0;
        while start < roles.len() {
            let steps = start..start + passage_length(&roles[start..]);
            let run = &self.told[steps.clone()];
            let own = &roles[steps.clone()];
            let first = steps.start + 1;
            let last = steps.end;
            start = steps.end;

            let is_crux = is_finished && crux == Some(first);
            let crux_mark = is_crux.then(|| speaker.say("write-up.crux-mark", facts! {}));
            let (heading, folded) = if first == last {
                clues.note_told(&run[0]);
                (self.heading(&run[0]), None)
            } else if own.contains(&Role::Clue) || own.contains(&Role::Named) {
                (clues.heading(run), Some(clues.fold(run, own[0] == Role::Alone, &mut singles)))
            } else if run.iter().all(cage_runs::is_plain) {
                (speaker.say("cage.run-heading", facts! { first, last }), Some(cage_runs::fold(speaker, run)))
            } else {
                let is_closing = is_finished && crux.is_some() && last == roles.len();
                (
                    speaker.say("write-up.run-heading", facts! { first, last }),
                    Some(singles.fold(run, is_closing)),
                )
            };
            self.passages.push(Passage { steps, heading, folded, crux: crux_mark });
        }
    }

    fn roles(&self, crux: Option<usize>) -> Vec<Role> {
        let role = |told: &Explanation| match told.step.technique {
            _ if crux == Some(told.number) => Role::Alone,
            Technique::CageLastCell => Role::Single,
            Technique::CageCombinations => Role::Cage,
            technique if technique.is_single() => Role::Single,
            _ if clue_runs::lone_clue(told).is_some() => Role::Clue,
            _ => Role::Alone,
        };
        let mut roles = Vec::from_iter(self.told.iter().map(role));
        for at in 0..roles.len() {
            roles[at + 1..][..clue_runs::named_singles(&self.told[at..])].fill(Role::Named);
        }
        roles
    }

    pub(super) fn passage(&self, told: &Explanation) -> Passage {
        Passage { steps: told.number - 1..told.number, heading: self.heading(told), folded: None, crux: None }
    }

    /// A run's lines in parts, each with the step whose picture goes with it. The last part, which may
    /// have no lines, goes with the grid after the run.
    pub fn illustrated<'l>(&self, mut lines: &'l [Line]) -> Vec<(&'l [Line], Option<&Explanation<'a>>)> {
        let mut parts = Vec::new();
        while let Some(at) = lines.iter().position(|line| line.illustration.is_some()) {
            let (part, rest) = lines.split_at(at + 1);
            parts.push((part, part[at].illustration.map(|number| &self.told[number - 1])));
            lines = rest;
        }
        parts.push((lines, None));
        parts
    }
}
