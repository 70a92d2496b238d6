//! The exocet or tridagon that an argument takes for granted.

use super::{Line, Scene, Telling, exocet, tridagon};
use crate::explain::facts;
use crate::step::argument::Fact;
use crate::step::exocet::Exocet;
use crate::step::premise::Premise;
use crate::step::{Effect, Technique};
use crate::sudoku::Candidate;

/// The pattern and what it shows, to be read before the argument.
pub(super) fn introduce(scene: &Scene, Premise { technique, net }: &Premise) -> Option<Telling> {
    if *technique == Technique::Tridagon {
        tridagon::introduce(scene, net)
    } else {
        exocet::introduce(scene, net)
    }
}

/// The line for one of the premise's implications, or for a part of its effect.
pub(super) fn consequence(scene: &Scene, premise: &Premise, when: &[Fact], then: &Effect) -> Option<Line> {
    let speaker = scene.speaker;
    let digits = then.removals().digits();
    let effect = then;
    let Some(&exocet) = Exocet::all_of(&premise.net).first() else {
        return Some(Line::plain(speaker.words("tridagon.last-guardian", facts! { effect })));
    };
    let affirmed = when.iter().find(|fact| fact.holds).map(|fact| fact.candidate);
    Some(Line::plain(match (affirmed, then) {
        (Some(Candidate { cell, digit }), Effect::Place(_)) => {
            speaker.words("exocet.last-target", facts! { cell, digit, effect })
        }
        (Some(Candidate { cell, digit }), Effect::Remove(removals)) => {
            let covers = exocet::cleared_covers(scene.board, exocet, digit, *removals)?;
            let sentence = if covers.is_empty() { "exocet.held" } else { "exocet.held-with-covers" };
            speaker.words(sentence, facts! { cell, digit, covers, effect })
        }
        (None, _) if then.removals().cells().within(exocet.base_cells()) => {
            speaker.words("exocet.not-in-targets", facts! { digits, effect })
        }
        (None, _) => speaker.words("exocet.not-in-base", facts! { digits, effect }),
    }))
}
