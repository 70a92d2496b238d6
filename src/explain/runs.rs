//! A run of singles, in groups that a reader can keep their place in.

use super::writer::Writer;
use super::{Explanation, Fact, Line, Speaker, StepNumber, facts};
use crate::grid::BitSet;
use crate::step::{Evidence, Technique};
use crate::sudoku::{Area, Board, Candidate, Geometry, House, HouseKind, Layout};

/// The most singles on one line.
const GROUP: usize = 4;
/// A closing run is folded only if that saves more singles than this.
const LEAST_FOLDED: usize = 2 * GROUP;

/// The house in which a single's digit has one place.
fn house(told: &Explanation) -> Option<House> {
    Some(told.step.evidence.proof().truths().first()?.house_digit()?.0)
}

/// How many cells a single could fill now.
pub(super) fn open_cells(board: &Board<Layout>) -> usize {
    let hidden =
        HouseKind::ALL.iter().chain(board.extra_kinds()).copied().flat_map(|kind| board.hidden_singles(kind));
    hidden.chain(board.naked_singles()).map(|single| single.cell).collect::<Area>().len()
}

/// How hard a single is to see: the cells or digits that must be ruled out, weighted by the kind of
/// scan, over the number of singles to choose from. Scanning a box is the habit, so it counts least.
fn obscurity(told: &Explanation) -> usize {
    let (board, Some(placed)) = (&told.board, told.step.placement()) else { return 0 };
    let empty = |house: House| (board.cells(house) & board.empty()).len();
    let work = match (told.step.technique, house(told)) {
        (Technique::NakedSingle, _) => {
            3 * board.houses(placed.cell).iter().copied().map(empty).min().unwrap_or(0)
        }
        (_, Some(house)) if house.kind() == HouseKind::Box => empty(house),
        (_, house) => 2 * house.map_or(0, empty),
    };
    // A single that an elimination has just exposed is where the reader is already looking.
    if told.uses.is_empty() { 10 * work / open_cells(board).max(1) } else { 0 }
}

/// From here on a single is told in full: such as the only one open, in a line with four gaps.
const HARD_TO_SEE: usize = 75;
/// A puzzle of singles has a bottleneck from here on.
const NARROW: usize = 30;

/// The single that is hardest to see, in a puzzle that needs nothing else.
pub(super) fn bottleneck<'t, 'a>(told: &'t [Explanation<'a>]) -> Option<&'t Explanation<'a>> {
    let hardest = told.iter().rev().map(|told| (obscurity(told), told)).max_by_key(|&(score, _)| score);
    hardest.filter(|&(score, _)| score >= NARROW).map(|(_, told)| told)
}

/// Where a run stands in its write-up.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// Whether it has to explain its notation.
    pub is_first: bool,
    /// Whether it finishes the grid after a harder step.
    pub is_closing: bool,
    pub bottleneck: Option<usize>,
}

/// A single in a few words.
struct Single<'t, 'a>(&'t Explanation<'a>);

impl Fact for Single<'_, '_> {
    fn say(&self, writer: &mut Writer) {
        let Some(Candidate { cell, digit }) = self.0.step.placement() else { return };
        if let Evidence::Total(cage) = &self.0.step.evidence {
            return writer.say("cage.run-last-cell", facts! { cell, digit, total = cage.total });
        }
        let (house, uses) = (house(self.0), Vec::from_iter(self.0.uses.iter().copied().map(StepNumber)));
        let sentence =
            if house.is_some() { "write-up.run-last-place" } else { "write-up.run-last-candidate" };
        writer.say(sentence, facts! { cell, digit, house, uses });
    }
}

pub(super) fn fold(speaker: Speaker, run: &[Explanation], setting: Setting) -> Vec<Line> {
    let is_bottleneck = |told: &Explanation| setting.bottleneck == Some(told.number);
    let hard = Vec::from_iter(run.iter().map(|told| is_bottleneck(told) || obscurity(told) >= HARD_TO_SEE));
    let is_hard = |told: &Explanation| hard[told.number - run[0].number];
    let notable = run.iter().rposition(|told| is_hard(told) || !told.uses.is_empty()).map_or(0, |at| at + 1);
    let shown = notable.max(GROUP);
    let shown = if setting.is_closing && run.len() > shown + LEAST_FOLDED { shown } else { run.len() };

    let mut lines =
        Vec::from_iter(setting.is_first.then(|| Line::plain(speaker.words("write-up.run-key", facts! {}))));
    for stretch in run[..shown].chunk_by(|a, b| !is_hard(a) && !is_hard(b)) {
        for group in stretch.chunks(GROUP) {
            let (first, last) = (group[0].number, group[group.len() - 1].number);
            lines.push(Line::indented(if is_hard(&group[0]) {
                let told = speaker.paragraph(group[0].lines.iter().map(|line| line.text.clone()));
                let sentence =
                    if is_bottleneck(&group[0]) { "write-up.run-bottleneck" } else { "write-up.run-hard" };
                speaker.words(sentence, facts! { first, told })
            } else {
                let sentence = if first == last { "write-up.run-of-one" } else { "write-up.run-group" };
                speaker.words(
                    sentence,
                    facts! { first, last, singles = Vec::from_iter(group.iter().map(Single)) },
                )
            }));
        }
    }
    if shown < run.len() {
        lines.push(Line::plain(speaker.words("write-up.run-rest", facts! { count = run.len() - shown })));
    }
    lines
}
