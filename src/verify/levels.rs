//! The levels that the frozen pipelines give their techniques, stated apart from the pipelines.

use crate::step::{Level, Technique};

/// Each level's techniques, by id.
type Table = [(Level, &'static str); 5];

const STANDARD: Table = [
    (Level::Easy, "full-house hidden-single naked-single"),
    (Level::Medium, "pointing box-line naked-pair hidden-pair"),
    (
        Level::Hard,
        "x-wing naked-triple swordfish hidden-triple skyscraper two-string-kite turbot-fish xy-wing \
        empty-rectangle finned-x-wing xyz-wing remote-pair w-wing unique-rectangle unique-loop \
        avoidable-rectangle hidden-rectangle simple-coloring naked-quad jellyfish finned-swordfish \
        hidden-quad bug finned-jellyfish",
    ),
    (
        Level::Expert,
        "sue-de-coq x-chain xy-chain aic grouped-aic als-xz als-xy-wing als-aic death-blossom trial",
    ),
    (
        Level::Extreme,
        "multiple-forcing-chain dynamic-forcing-chain dynamic-forcing-chain-plus nested-forcing-chain",
    ),
];

const SE: Table = [
    (Level::Easy, "full-house hidden-single naked-single"),
    (
        Level::Medium,
        "direct-pointing direct-box-line direct-hidden-pair pointing box-line naked-pair hidden-pair",
    ),
    (
        Level::Hard,
        "direct-hidden-triple x-wing naked-triple swordfish hidden-triple xy-wing xyz-wing unique-rectangle \
        unique-loop naked-quad jellyfish hidden-quad bug",
    ),
    (Level::Expert, "aligned-pair-exclusion cycle forcing-chain aligned-triple-exclusion"),
    (
        Level::Extreme,
        "nishio multiple-forcing-chain dynamic-forcing-chain dynamic-forcing-chain-plus nested-forcing-chain",
    ),
];

const CLASSIC: Table = [
    (Level::Easy, "naked-single hidden-single"),
    (Level::Medium, "naked-pair hidden-pair box-line pointing"),
    (Level::Hard, "naked-triple hidden-triple"),
    (Level::Expert, "trial"),
    (Level::Extreme, ""),
];

/// A pipeline whose levels never change. `master` is none, nor are the techniques that only variants use.
#[derive(Clone, Copy)]
pub(super) struct Frozen(&'static Table);

impl Frozen {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "standard" => Some(Self(&STANDARD)),
            "se" => Some(Self(&SE)),
            "classic" => Some(Self(&CLASSIC)),
            _ => None,
        }
    }

    pub fn level_of(self, technique: Technique) -> Option<Level> {
        let row = self.0.iter().find(|(_, ids)| ids.split(' ').any(|id| id == technique.id()));
        row.map(|&(level, _)| level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pipeline;

    #[test]
    fn the_pipelines_agree() {
        for name in ["standard", "se", "classic"] {
            for entry in Pipeline::named(name).unwrap().entries.iter() {
                if !entry.variants_only && !entry.technique.is_for_variants() {
                    let level = Frozen::named(name).unwrap().level_of(entry.technique);
                    assert_eq!(level, Some(entry.level), "{name}: {}", entry.technique);
                }
            }
        }
    }
}
