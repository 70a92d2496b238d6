//! The identity of every technique, and the family that it belongs to.

use std::fmt;

macro_rules! techniques {
    ($($family:ident { $($name:ident $id:literal,)* })*) => {
        /// A named way of making a deduction.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!("`", $id, "`")] $name,)*)*
        }

        /// Techniques that share a finder, a check and a teller.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Family {
            $($family,)*
        }

        impl Technique {
            /// Every technique, family by family.
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            /// The id used in records, pipeline files and on the command line.
            pub const fn id(self) -> &'static str {
                match self {
                    $($(Self::$name => $id,)*)*
                }
            }

            pub(crate) const fn family(self) -> Family {
                match self {
                    $($(Self::$name => Family::$family,)*)*
                }
            }
        }
    };
}

techniques! {
    Single {
        FullHouse "full-house",
        NakedSingle "naked-single",
        HiddenSingle "hidden-single",
    }
    Intersection {
        Pointing "pointing",
        BoxLine "box-line",
    }
    Subset {
        NakedPair "naked-pair",
        HiddenPair "hidden-pair",
        NakedTriple "naked-triple",
        HiddenTriple "hidden-triple",
        NakedQuad "naked-quad",
        HiddenQuad "hidden-quad",
    }
    Direct {
        DirectPointing "direct-pointing",
        DirectBoxLine "direct-box-line",
        DirectHiddenPair "direct-hidden-pair",
        DirectHiddenTriple "direct-hidden-triple",
    }
    Fish {
        XWing "x-wing",
        Swordfish "swordfish",
        Jellyfish "jellyfish",
        FinnedXWing "finned-x-wing",
        FinnedSwordfish "finned-swordfish",
        FinnedJellyfish "finned-jellyfish",
    }
    SingleDigit {
        Skyscraper "skyscraper",
        TwoStringKite "two-string-kite",
        TurbotFish "turbot-fish",
        EmptyRectangle "empty-rectangle",
    }
    Wing {
        XyWing "xy-wing",
        XyzWing "xyz-wing",
        WWing "w-wing",
    }
    Coloring {
        RemotePair "remote-pair",
        SimpleColoring "simple-coloring",
    }
    Uniqueness {
        UniqueRectangle "unique-rectangle",
        HiddenRectangle "hidden-rectangle",
        AvoidableRectangle "avoidable-rectangle",
        UniqueLoop "unique-loop",
        Bug "bug",
    }
    Aligned {
        AlignedPairExclusion "aligned-pair-exclusion",
        AlignedTripleExclusion "aligned-triple-exclusion",
    }
    Als {
        SueDeCoq "sue-de-coq",
        AlsXz "als-xz",
        AlsXyWing "als-xy-wing",
        DeathBlossom "death-blossom",
    }
    Chain {
        XChain "x-chain",
        XyChain "xy-chain",
        Aic "aic",
        GroupedAic "grouped-aic",
        AlsAic "als-aic",
        Cycle "cycle",
    }
    Trial {
        Trial "trial",
        CaseAnalysis "case-analysis",
    }
    Forcing {
        ForcingChain "forcing-chain",
        Nishio "nishio",
        MultipleForcingChain "multiple-forcing-chain",
        DynamicForcingChain "dynamic-forcing-chain",
        DynamicForcingChainPlus "dynamic-forcing-chain-plus",
        NestedForcingChain "nested-forcing-chain",
    }
    LongWing {
        MWing "m-wing",
        WxyzWing "wxyz-wing",
    }
    Cluster {
        MultiColoring "multi-coloring",
        Medusa "3d-medusa",
    }
    Fireworks {
        Fireworks "fireworks",
    }
    ComplexFish {
        FrankenFish "franken-fish",
        MutantFish "mutant-fish",
    }
    MultiSector {
        SkLoop "sk-loop",
        Msls "msls",
    }
    Exocet {
        Exocet "exocet",
        DoubleExocet "double-exocet",
    }
    Tridagon {
        Tridagon "tridagon",
    }
    Region {
        CommonPeer "common-peer",
        Leftovers "law-of-leftovers",
        HiddenWindow "hidden-window",
    }
    Cage {
        CageLastCell "cage-last-cell",
        CageCombinations "cage-combinations",
        CageBounds "cage-bounds",
        CageDigit "cage-digit",
        Innies "innies",
        Outies "outies",
        InnieOutieDifference "innie-outie-difference",
        CombinedCages "combined-cages",
        OverlappingHouses "overlapping-houses",
    }
    Clue {
        Thermometer "thermometer",
        Arrow "arrow",
        Whispers "whispers",
        Renban "renban",
        Palindrome "palindrome",
        RegionSum "region-sum",
        BetweenLine "between-line",
        LockoutLine "lockout-line",
        EntropicLine "entropic-line",
        ModularLine "modular-line",
        Zipper "zipper",
        Nabner "nabner",
        DoubleArrow "double-arrow",
        Kropki "kropki",
        Xv "xv",
        NegativeConstraint "negative-constraint",
        Quadruple "quadruple",
        GreaterThan "greater-than",
        OddEven "odd-even",
        GivenCandidates "given-candidates",
        Fortress "fortress",
        Clone "clone",
        Indexer "indexer",
        LittleKiller "little-killer",
        Sandwich "sandwich",
        XSum "x-sum",
        SkyscraperClue "skyscraper-clue",
        ClueCombinations "clue-combinations",
        ClueDigit "clue-digit",
        CrowdedPartners "crowded-partners",
        ClueSubset "clue-subset",
        ForbiddenPair "forbidden-pair",
        ClueSum "clue-sum",
        ClueChain "clue-chain",
    }
}

impl Technique {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// Whether it is a full house, a naked single or a hidden single.
    pub const fn is_single(self) -> bool {
        matches!(self.family(), Family::Single)
    }

    /// Whether the other is this technique or a special case that its finder reports by that name.
    pub(crate) fn includes(self, other: Self) -> bool {
        use Technique::{Aic, AlsAic, GroupedAic, XChain, XyChain};
        self == other
            || matches!(
                (self, other),
                (Aic | GroupedAic | AlsAic, XChain | XyChain)
                    | (GroupedAic | AlsAic, Aic)
                    | (AlsAic, GroupedAic)
            )
    }

    /// Whether it applies only to puzzles with other regions or extra rules.
    pub const fn is_for_variants(self) -> bool {
        matches!(self.family(), Family::Region | Family::Cage | Family::Clue)
    }

    /// Whether it is sound only for a puzzle with exactly one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self.family(), Family::Uniqueness)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl serde::Serialize for Technique {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}
