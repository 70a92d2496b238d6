//! Forbidden pairs, alone or as the links of a chain.

use super::rule::add_rule;
use super::{Line, Scene, Telling, sight};
use crate::explain::{Arrow, Picture, Words, facts, notation};
use crate::step::clue::ClueChain;
use crate::sudoku::{Area, Candidate, Candidates, Layout, Truth};

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let board = scene.board;
    let chain: &ClueChain = scene.proof()?;
    let assumed = scene.effect.removals().iter().next()?;
    let excluded = |candidate| board.parts().excluded_by(board, candidate);
    let mut picture = Picture::of_truths(board, &chain.truths);
    let mut lines = Vec::new();
    let mut stated = Vec::new();
    let mut links = Vec::new();
    let mut cause = assumed;
    for (number, &truth) in (1..).zip(&chain.truths) {
        let options = board.options(truth);
        let left = options - excluded(cause);
        links.push((truth, [options - left, left]));
        let next = left.iter().next().filter(|_| number < chain.truths.len());
        let mut pairs = Vec::from_iter((options - left).iter().map(|option| (cause, option)));
        pairs.extend(left.iter().filter(|_| next.is_none()).map(|option| (assumed, option)));

        let mut words = Words::default();
        for clue in pairs.iter().filter_map(|&(a, b)| board.parts().forbidding(board, a, b)) {
            if !stated.contains(&clue) {
                stated.push(clue);
                add_rule(scene, &board.clues()[clue], &mut words);
            }
        }
        let causes = if next.is_some() || left.is_empty() { vec![cause] } else { vec![cause, assumed] };
        let seen = pairs.iter().filter(|(a, b)| a.digit == b.digit).map(|(a, b)| (a.cell, b.cell));
        scene.speaker.append(&mut words, &sight::reasons(scene, seen.collect()));
        add_link(scene, truth, &causes, next, &mut words);
        lines.push(Line::numbered(number, words));

        picture.arrows.extend(pairs.iter().map(|&(from, to)| Arrow { from, to, strong: false }));
        if let Some(next) = next {
            picture.arrows.push(Arrow { from: pairs.first()?.1, to: next, strong: true });
            cause = next;
        }
        picture.contrast(picture.contrasted | Candidates::from_iter(pairs.iter().map(|pair| pair.1)));
    }
    let Candidate { cell, digit } = assumed;
    let opening = scene.say("clue.suppose", facts! { cell, digit });
    let closing = scene.say("clue.so", facts! {});
    let lines = match &lines[..] {
        [only] => vec![Line::plain(scene.speaker.paragraph([only.text.clone(), closing]))],
        _ => [Line::plain(opening)].into_iter().chain(lines).chain([Line::plain(closing)]).collect(),
    };
    let noted = || {
        let links = Vec::from_iter(links.iter().map(|&(truth, sides)| noted_link(scene, truth, sides)));
        format!("{} with {}", links.join(" - "), super::notation(&chain.clues))
    };
    Some(Telling { lines, notation: scene.note(&noted), picture })
}

/// The options of a truth that fall, and those that are left: `(57=3)r2c6` or `(1)r3c89 = (1)r3c4`.
fn noted_link(scene: &Scene<Layout>, truth: Truth, sides: [Candidates; 2]) -> String {
    let sides = sides.into_iter().filter(|side| !side.is_empty());
    match truth {
        Truth::Cell { cell } => {
            let digits = Vec::from_iter(sides.map(|side| scene.symbols(side.digits())));
            format!("({}){cell}", digits.join("="))
        }
        Truth::House { digit, .. } => {
            let places =
                |side: Candidates| format!("({}){}", scene.symbol(digit), notation::cells(side.cells()));
            Vec::from_iter(sides.map(places)).join(" = ")
        }
    }
}

/// What the causes leave of a truth: one option, or none.
fn add_link(
    scene: &Scene<Layout>,
    truth: Truth,
    causes: &[Candidate],
    next: Option<Candidate>,
    words: &mut Words,
) {
    let options = scene.board.options(truth);
    let cells = options.cells();
    let digits = options.digits();
    match (truth, next) {
        (Truth::Cell { .. }, Some(Candidate { cell, digit })) => {
            scene.add(words, "clue.leaves-digit", facts! { causes, cell, digit })
        }
        (Truth::House { house, .. }, Some(Candidate { cell, digit })) => {
            scene.add(words, "clue.leaves-place", facts! { causes, house, cell, digit })
        }
        (Truth::Cell { cell }, None) => {
            scene.add(words, "clue.empties-cell", facts! { causes, cell, digits })
        }
        (Truth::House { house, digit }, None) => {
            scene.add(words, "clue.empties-house", facts! { causes, house, digit, cells })
        }
    }
}
