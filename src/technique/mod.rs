//! The finders. Each reads a board and reports steps; it changes nothing and holds no words.

mod again;
mod aligned;
mod als;
pub(crate) mod cage;
pub(crate) mod cases;
mod chain;
mod clue;
mod cluster;
mod coloring;
mod complex_fish;
mod direct;
mod exocet;
mod fireworks;
mod fish;
mod forcing;
mod intersection;
mod locked;
mod long_wing;
mod multi_sector;
#[cfg(test)]
mod net_tests;
mod options;
mod premises;
mod region;
mod scans;
mod single;
mod single_digit;
mod subset;
#[cfg(test)]
mod tests;
mod trial;
mod tridagon;
mod uniqueness;
mod wing;

use std::ops::ControlFlow;

pub(crate) use again::still_follows;
pub(crate) use cage::total::add_up_again;
pub(crate) use clue::{Hop, follow, read_again};
pub(crate) use forcing::{SharedWorkspace, Threads};
pub(crate) use options::Options;
use options::Rules;
pub(crate) use premises::premises;
pub(crate) use scans::Scannable;
pub(crate) use single::scanned_with;

use crate::monitor::Monitor;
use crate::step::{Effect, Evidence, Family, Technique};
use crate::sudoku::{Board, Candidate, Candidates, CellBits, CellSet, Classic, Geometry, Layout};

/// `Break` once the listener has heard enough.
pub(crate) type Flow = ControlFlow<()>;
pub(crate) const GO_ON: Flow = ControlFlow::Continue(());

/// What a finder is asked.
pub(crate) struct Query<'a, G: Geometry = Classic> {
    pub board: &'a Board<G>,
    /// The board's one solution, for skipping searches that cannot succeed; never a reason for a
    /// step. It is known to every finder but those of [`runs_unchecked`].
    pub solution: Option<&'a Candidates<G::Cells>>,
    pub want: Want,
    /// Steps with a higher bonus are not wanted, and must not be reported.
    pub max_bonus: u16,
}

impl<G: Geometry> Copy for Query<'_, G> {}

impl<G: Geometry> Clone for Query<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    /// The listener takes the first report and stops, so that must be one with the lowest bonus.
    Best,
    /// Every deduction, in any order; for chains, the shortest for each conclusion.
    All,
}

/// A step as a finder reports it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found<S: CellBits = CellSet> {
    pub technique: Technique,
    /// Tenths added to the pipeline entry's rating, for length or type.
    pub bonus: u16,
    pub effect: Effect<S>,
}

impl<S: CellBits> Found<S> {
    #[inline]
    pub fn placing(technique: Technique, candidate: Candidate) -> Self {
        Self { technique, bonus: 0, effect: Effect::Place(candidate) }
    }
}

/// Hears a finder's steps. The evidence is behind a closure, which grading never calls.
pub(crate) type Report<'a, S = CellSet> = dyn FnMut(&Found<S>, &dyn Fn() -> Evidence) -> Flow + 'a;

/// One worker's instance of a technique. It may keep scratch space and memos of what boards hold,
/// but what it reports depends on the query alone.
pub(crate) trait Finder<G: Geometry = Classic>: Send {
    fn find(&mut self, query: &Query<G>, report: &mut Report<G::Cells>) -> Flow;

    /// As [`find`](Self::find) for every deduction, with any that decide this candidate and that a
    /// listing leaves out for a shorter one.
    fn find_deciding(&mut self, query: &Query<G>, _: Candidate, report: &mut Report<G::Cells>) -> Flow {
        self.find(query, report)
    }

    /// Learns that a technique always gets the first chance at the best step, at a lower rating.
    fn follow(&mut self, _: Technique) {}

    /// Takes up its solver's workspace for forcing chains, in place of one of its own.
    fn share(&mut self, _: &SharedWorkspace) {}

    /// Learns whom to report to during a long search. Once that cancels, it finds nothing.
    fn watch(&mut self, _: &Monitor) {}

    /// The lines of the last step that it reported, if its steps can have so many that a path must count them.
    fn lines(&self) -> usize {
        0
    }
}

/// Reports a removal with no bonus, unless it is empty.
#[inline]
fn report_removal<S: CellBits>(
    report: &mut Report<S>,
    technique: Technique,
    removals: Candidates<S>,
    evidence: &dyn Fn() -> Evidence,
) -> Flow {
    if removals.is_empty() {
        return GO_ON;
    }
    report(&Found { technique, bonus: 0, effect: Effect::Remove(removals) }, evidence)
}

/// Whether a technique is cheap enough, and safe, on a board that may have no solution or several.
/// A puzzle that these finish is thereby proved unique, with no search.
pub(crate) fn runs_unchecked(technique: Technique) -> bool {
    matches!(technique.family(), Family::Single | Family::Intersection | Family::Subset | Family::Direct)
        || technique.is_for_variants() && technique != Technique::ClueChain
}

/// The second technique that an entry reports, where the `se` scale ranks two as one family.
pub(crate) fn pooled_with(technique: Technique, options: &Options) -> Option<Technique> {
    match technique {
        Technique::UniqueLoop if options.rules() == Ok(Rules::Se) => Some(Technique::UniqueRectangle),
        Technique::ForcingChain if options.is_on("cycles") => Some(Technique::Cycle),
        _ => None,
    }
}

/// The finder for a pipeline entry, or what is wrong with its options.
pub(crate) type Built<G = Classic> = Result<Box<dyn Finder<G>>, String>;

/// The finder of a technique that follows from houses and "sees" alone.
fn build_for_any<G: Scannable>(technique: Technique, options: &Options) -> Option<Built<G>> {
    use Technique::*;
    Some(match technique {
        NakedSingle => single::in_cell(options),
        FullHouse | HiddenSingle => single::in_house(technique, options),
        Pointing | BoxLine => intersection::build(technique, options),
        NakedPair => subset::naked(technique, 2, options),
        NakedTriple => subset::naked(technique, 3, options),
        NakedQuad => subset::naked(technique, 4, options),
        HiddenPair => subset::hidden(technique, 2, options),
        HiddenTriple => subset::hidden(technique, 3, options),
        HiddenQuad => subset::hidden(technique, 4, options),
        XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            fish::build(technique, options)
        }
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => single_digit::build(technique, options),
        XyWing | XyzWing | WWing => wing::build(technique, options),
        RemotePair | SimpleColoring => coloring::build(technique, options),
        AlsXz | AlsXyWing | DeathBlossom => als::linked(technique, options),
        XChain | XyChain | Aic | GroupedAic | AlsAic => chain::build(technique, options),
        Trial => trial::build(options),
        _ => return None,
    })
}

/// The finder for variants, unless the technique is sound or fast only on the classic grid.
pub(crate) fn build_for_variants(technique: Technique, options: &Options) -> Option<Built<Layout>> {
    match technique.family() {
        Family::Region => Some(region::build(technique, options)),
        Family::Cage => Some(cage::build(technique, options)),
        Family::Clue => Some(clue::build(technique, options)),
        _ if technique == Technique::CaseAnalysis => Some(cases::build_for_variants(options)),
        _ => build_for_any(technique, options),
    }
}

/// The finder for the classic grid, unless the technique is for variants.
pub(crate) fn build(technique: Technique, options: &Options) -> Option<Built> {
    use Technique::*;
    Some(match technique {
        DirectPointing | DirectBoxLine => direct::intersection(technique, options),
        DirectHiddenPair => direct::hidden_set(technique, 2, options),
        DirectHiddenTriple => direct::hidden_set(technique, 3, options),
        UniqueRectangle => uniqueness::rectangles(uniqueness::RectangleKind::Unique, options),
        HiddenRectangle => uniqueness::rectangles(uniqueness::RectangleKind::Hidden, options),
        AvoidableRectangle => uniqueness::rectangles(uniqueness::RectangleKind::Avoidable, options),
        UniqueLoop => uniqueness::loops(options),
        Bug => uniqueness::grave(options),
        AlignedPairExclusion | AlignedTripleExclusion => aligned::build(technique, options),
        SueDeCoq => als::sue_de_coq(options),
        // Cycles come from the scale's own propagation, and are told and checked as loops.
        Cycle => forcing::cycle(options),
        ForcingChain => forcing::chain(options),
        Nishio => forcing::nishio(options),
        MultipleForcingChain => forcing::multiple(options),
        DynamicForcingChain => forcing::dynamic(technique, 0, options),
        DynamicForcingChainPlus => forcing::dynamic(technique, 1, options),
        NestedForcingChain => forcing::nested(options),
        CaseAnalysis => cases::build(options),
        MWing => plain(long_wing::MWing, options),
        WxyzWing => plain(long_wing::WxyzWing, options),
        MultiColoring => plain(cluster::MultiColoring, options),
        Medusa => plain(cluster::Medusa, options),
        Fireworks => plain(fireworks::Fireworks, options),
        FrankenFish | MutantFish => plain(complex_fish::ComplexFish::new(technique), options),
        SkLoop => plain(multi_sector::SkLoop, options),
        Msls => plain(multi_sector::Msls, options),
        Exocet => cases::or_by_cases(exocet::Single, technique, options),
        DoubleExocet => plain(exocet::Double, options),
        Tridagon => cases::or_by_cases(tridagon::Direct, technique, options),
        // Named one by one, so that the compiler asks for a new technique's finder.
        NakedSingle | FullHouse | HiddenSingle | Pointing | BoxLine | NakedPair | NakedTriple | NakedQuad
        | HiddenPair | HiddenTriple | HiddenQuad | XWing | Swordfish | Jellyfish | FinnedXWing
        | FinnedSwordfish | FinnedJellyfish | Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle
        | XyWing | XyzWing | WWing | RemotePair | SimpleColoring | AlsXz | AlsXyWing | DeathBlossom
        | XChain | XyChain | Aic | GroupedAic | AlsAic | Trial => {
            return build_for_any(technique, options);
        }
        CommonPeer | Leftovers | HiddenWindow | CageLastCell | CageCombinations | CageBounds | CageDigit
        | Innies | Outies | InnieOutieDifference | CombinedCages | OverlappingHouses | Thermometer
        | Arrow | Whispers | Renban | Palindrome | RegionSum | BetweenLine | LockoutLine | EntropicLine
        | ModularLine | Zipper | Nabner | DoubleArrow | Kropki | Xv | NegativeConstraint | Quadruple
        | GreaterThan | OddEven | GivenCandidates | Fortress | Clone | Indexer | LittleKiller | Sandwich
        | XSum | SkyscraperClue | ClueCombinations | ClueDigit | CrowdedPartners | ClueSubset
        | ForbiddenPair | ClueSum | ClueChain => return None,
    })
}

/// A finder that takes no options.
fn plain<G: Geometry>(finder: impl Finder<G> + 'static, options: &Options) -> Built<G> {
    options.none()?;
    Ok(Box::new(finder))
}
