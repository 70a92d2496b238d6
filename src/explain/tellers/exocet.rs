//! Exocets: why the targets repeat the base, then just the rules that the removals need.

use super::{Line, Scene, Telling, net};
use crate::explain::{Picture, StepNumber, facts, notation, parts};
use crate::sort::Sort;
use crate::step::exocet::{Certainty, Exocet, Rule};
use crate::step::net::Net;
use crate::step::{Effect, Evidence, Family, Step};
use crate::sudoku::{Board, CandidateSet, CellSet, Classic, Digit, DigitSet, House, Layout};

/// What the sentences call the first base and its targets, and the second.
const LETTERS: [[char; 2]; 2] = [['B', 'T'], ['C', 'U']];

parts!((DigitSet, Vec<House>) { digits: 0, houses: 1 });

pub(super) fn tell(scene: &Scene) -> Option<Telling> {
    let net = scene.proof::<Net>()?;
    let mut telling = introduce(scene, net)?;
    telling.lines.extend(match Exocet::all_of(net)[..] {
        [exocet] => rules(scene, exocet)?,
        [first, second] => double(scene, [first, second]),
        _ => return None,
    });
    Some(telling)
}

/// A base, its targets, one of its digits, and the lines listed for that digit.
type Claim = (CellSet, CellSet, Digit, Option<Vec<House>>);

/// The exocets that a write-up has set up, each with its step's number.
#[derive(Default)]
pub(in crate::explain) struct SetUps(Vec<(usize, Vec<Claim>)>);

impl SetUps {
    /// The earlier step whose set-up shows all that this one's would. Without one, this step's is noted.
    pub fn recall(&mut self, board: &Board<Layout>, step: &Step, number: usize) -> Option<usize> {
        let net = match &step.evidence {
            _ if step.technique.family() != Family::Exocet => return None,
            Evidence::Argument(argument) => &argument.premise.as_ref()?.net,
            evidence => <&Net>::try_from(evidence).ok()?,
        };
        let board = board.cast(Classic);
        let mut claims = Vec::new();
        for exocet in Exocet::all_of(net) {
            let (base, targets) = (exocet.base_cells(), exocet.target_cells());
            claims.extend(
                board.digits_of(base).map(|digit| (base, targets, digit, exocet.covers(&board, digit))),
            );
        }
        let earlier = self.0.iter().find(|(_, shown)| claims.iter().all(|claim| shown.contains(claim)));
        let earlier = earlier.map(|&(number, _)| number);
        if earlier.is_none() {
            self.0.push((number, claims));
        }
        earlier
    }
}

/// Why the targets of each exocet repeat its base.
pub(super) fn introduce(scene: &Scene, net: &Net) -> Option<Telling> {
    let board = scene.board;
    let speaker = scene.speaker;
    let exocets = Exocet::all_of(net);
    let mut lines = Vec::new();
    let mut notations = Vec::new();
    let mut picture = Picture { covers: net::picture(board, net).covers, ..Picture::default() };
    for (index, &exocet) in exocets.iter().enumerate() {
        let base = exocet.base_cells();
        let targets = exocet.target_cells();
        let companions = exocet.companions();
        let digits = board.digits_of(base);
        let band = exocet.band();
        let covers = covers_by_digits(board, exocet)?;
        let letters @ [base_letter, target_letter] = *LETTERS.get(index)?;
        let mut crossing = exocet.cross_lines();
        crossing.order();
        let noted =
            format!("({}){}, {}", scene.symbols(digits), notation::cells(base), notation::cells(targets));
        if index > 0 && exocet.outer_cells() == exocets[0].outer_cells() {
            lines.push(Line::plain(
                speaker.words(
                    "exocet.likewise",
                    facts! { base, targets, companions, base_letter, target_letter },
                ),
            ));
            notations.push(noted);
        } else {
            lines.push(Line::plain(
                speaker.words("exocet.goal", facts! { base, targets, digits, base_letter, target_letter }),
            ));
            let outside = speaker.words("exocet.outside", facts! { crossing, band, covers });
            let inside = speaker.words("exocet.inside", facts! { crossing, band, companions });
            let consequence = speaker.words("exocet.consequence", facts! {});
            let numbered = |(text, number)| Line::numbered(number, text);
            lines.extend([outside, inside, consequence].into_iter().zip(1..).map(numbered));
            let covers = covers.iter().map(|(digits, houses)| scene.symbols(*digits) + &net::houses(houses));
            notations.push(format!(
                "{noted}, {}\\{}",
                net::houses(&crossing),
                Vec::from_iter(covers).join(" ")
            ));
            picture.houses.extend(crossing);
        }
        picture.cells |= base | targets;
        picture.labels.extend(letters.into_iter().zip([base, targets]));
        picture.marked |= CandidateSet::product(digits, base | targets) & *board.candidates();
        picture.contrasted |= CandidateSet::product(digits, exocet.outer_cells()) & *board.candidates();
    }
    if let Some(step) = scene.set_up_in.map(StepNumber) {
        let recall = |(exocet, [base_letter, target_letter]): (&Exocet, [char; 2])| {
            let (base, targets) = (exocet.base_cells(), exocet.target_cells());
            speaker.words("exocet.recall", facts! { step, base, targets, base_letter, target_letter })
        };
        lines = vec![Line::plain(speaker.paragraph(exocets.iter().zip(LETTERS).map(recall)))];
    }
    Some(Telling { lines, notation: notations.join("; "), picture })
}

/// The base digits, gathered by their covers.
fn covers_by_digits(board: &Board, exocet: Exocet) -> Option<Vec<(DigitSet, Vec<House>)>> {
    let mut groups: Vec<(DigitSet, Vec<House>)> = Vec::new();
    for digit in board.digits_of(exocet.base_cells()) {
        let covers = exocet.covers(board, digit)?;
        match groups.iter_mut().find(|(_, known)| *known == covers) {
            Some((digits, _)) => *digits = digits.with(digit),
            None => groups.push((DigitSet::of(digit), covers)),
        }
    }
    Some(groups)
}

/// A line for each deduction that leads to the step's removals.
fn rules(scene: &Scene, exocet: Exocet) -> Option<Vec<Line>> {
    let mut wanted = scene.effect.removals();
    let mut lines = Vec::new();
    for deduction in exocet.deductions(scene.board).into_iter().rev() {
        let removals = deduction.removals & wanted;
        if !removals.is_empty() {
            wanted |= deduction.needs_for(exocet, removals);
            lines.insert(0, rule(scene, exocet, deduction.rule, removals)?);
        }
    }
    Some(lines)
}

fn rule(scene: &Scene, exocet: Exocet, rule: Rule, removals: CandidateSet) -> Option<Line> {
    let speaker = scene.speaker;
    let digits = removals.digits();
    let effect = Effect::Remove(removals);
    let mirror = |sentence: &str, side: usize, open| {
        let target = exocet.targets[side];
        let mirrors = exocet.mirrors(side);
        let house = mirrors.shared_houses().next()?;
        let closed = mirrors.into_iter().find(|&c| Some(c) != open);
        Some(speaker.words(sentence, facts! { target, mirrors, house, open, closed, digits, effect }))
    };
    Some(Line::plain(match rule {
        Rule::NotInBase => speaker.words("exocet.not-in-base", facts! { digits, effect }),
        Rule::NotInTargets => speaker.words("exocet.not-in-targets", facts! { digits, effect }),
        Rule::OneCover { digit } => speaker.words("exocet.one-cover", facts! { digit, effect }),
        Rule::CrossLine { side, digit, cover } => {
            let target = exocet.targets[side];
            let line = exocet.cross_lines()[side];
            let others: Vec<House> =
                exocet.cross_lines().into_iter().filter(|&other| other != line).collect();
            speaker.words("exocet.cross-line", facts! { target, digit, others, cover, effect })
        }
        Rule::Mirror { side } => mirror("exocet.mirror", side, None)?,
        Rule::LoneMirror { side, open } => mirror("exocet.lone-mirror", side, Some(open))?,
        Rule::Certain { digit, why } => {
            let reason = match why {
                Certainty::Pair => speaker.words("exocet.base-pair", facts! { digit }),
                Certainty::Cell(cell) => speaker.words("exocet.last-digit", facts! { digit, cell }),
                Certainty::House(house) => speaker.words("exocet.last-places", facts! { digit, house }),
            };
            let covers = cleared_covers(scene.board, exocet, digit, removals)?;
            let sentence = if covers.is_empty() { "exocet.certain" } else { "exocet.certain-with-covers" };
            speaker.paragraph([reason, speaker.words(sentence, facts! { digit, covers, effect })])
        }
    }))
}

/// The digit's covers, if they account for a removal that the base and the targets do not see.
pub(super) fn cleared_covers(
    board: &Board,
    exocet: Exocet,
    digit: Digit,
    removals: CandidateSet,
) -> Option<Vec<House>> {
    let [by_base, by_targets, by_covers] = exocet.barred(board, digit);
    let are_needed = (removals[digit] - by_base - by_targets).meets(by_covers);
    if are_needed { exocet.covers(board, digit) } else { Some(Vec::new()) }
}

/// Why each digit is in one base, then a line for each way in which that clears cells.
fn double(scene: &Scene, exocets: [Exocet; 2]) -> Vec<Line> {
    let board = scene.board;
    let speaker = scene.speaker;
    let digits = board.digits_of(exocets[0].base_cells());
    let barred = |way: usize| {
        let in_both =
            |digit: Digit| exocets[0].barred(board, digit)[way] & exocets[1].barred(board, digit)[way];
        digits.fold(CandidateSet::EMPTY, |all, digit| all | CandidateSet::of_digit(digit, in_both(digit)))
    };
    let mut left = scene.effect.removals();
    let mut line = |sentence: &str, reach: CandidateSet| {
        let removals = left & reach;
        left = left - reach;
        (!removals.is_empty()).then(|| {
            let effect = Effect::Remove(removals);
            Line::plain(speaker.words(sentence, facts! { effect, digits = removals.digits() }))
        })
    };
    let foreign = line("exocet.not-in-base", exocets[0].foreign(board) | exocets[1].foreign(board));
    let cleared = [
        line("exocet.sees-bases", barred(0)),
        line("exocet.sees-targets", barred(1)),
        line("exocet.shared-covers", barred(2)),
        line("exocet.either-base", *board.candidates()),
    ];
    let do_bases_meet = exocets[1].base_cells().within(exocets[0].base_cells().common_peers());
    let sentence = if do_bases_meet { "exocet.shared-out-by-sight" } else { "exocet.shared-out-by-targets" };
    let shared = cleared.iter().any(Option::is_some);
    let shared = shared.then(|| Line::plain(speaker.words(sentence, facts! { digits })));
    [foreign, shared].into_iter().chain(cleared).flatten().collect()
}
