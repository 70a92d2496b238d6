//! Several sums at once: a difference of innies and outies, and combined cages.

use super::{TotalFacts, members, notation};
use crate::explain::tellers::{Scene, Telling};
use crate::explain::{self, Picture, Words, facts, parts};
use crate::grid::BitSet;
use crate::step::variant::{Combined, Difference};
use crate::sudoku::{Area, DigitSet, Geometry, Layout};
use crate::technique::cage::combined::{combinations, pairings};
use crate::technique::cage::{cages_in, cells_of};

parts!((DigitSet, DigitSet) { first: 0, second: 1 });

/// How the cages lead to the difference.
pub fn state_difference(scene: &Scene<Layout>, proof: &Difference) -> Words {
    let board = scene.board;
    let &Difference { ref houses, innies, outies, excess } = proof;
    let caged_cells = (cells_of(board, houses) - innies) | outies;
    let cages = Vec::from_iter(cages_in(board, caged_cells).into_iter().map(|(_, sum)| sum));
    let caged: u16 = cages.iter().sum();
    let cages = scene.say("cage.addition", facts! { cages, caged });
    let whole = usize::from(board.all_digits().total()) * houses.len();
    let mut words = scene.say("cage.difference", facts! { houses, whole, innies, outies, cages });
    scene.speaker.append(&mut words, &compare(scene, innies, outies, excess));
    words
}

fn compare(scene: &Scene<Layout>, innies: Area, outies: Area, excess: i32) -> Words {
    let [more, less] = if excess < 0 { [outies, innies] } else { [innies, outies] };
    let sentence = if excess == 0 { "cage.equal" } else { "cage.more" };
    scene.say(sentence, facts! { more, less, gap = excess.abs() })
}

pub(super) fn difference(scene: &Scene<Layout>, proof: &Difference) -> Option<Telling<Area>> {
    let board = scene.board;
    let &Difference { ref houses, innies, outies, excess } = proof;
    let mut words = state_difference(scene, proof);
    let cells = innies | outies;
    let open = (innies | outies) & board.empty();
    for cell in cells - open {
        scene.add(&mut words, "cage.known", facts! { cell, digit = board.value(cell) });
    }
    let left = proof.excess_on(board);
    if open.has_several() {
        if open.within(innies) || open.within(outies) {
            scene.add(&mut words, "cage.open-make", facts! { open, left = left.abs() });
        } else if open != cells {
            scene.speaker.append(&mut words, &compare(scene, innies & open, outies & open, left));
        }
        scene.add(&mut words, "cage.no-difference", facts! { members = members(board, open) });
    } else {
        scene.add(&mut words, "cage.so", facts! {});
    }
    let notation =
        || format!("sum {}-{}={excess}", explain::notation::cells(innies), explain::notation::cells(outies));
    scene.telling(words, &notation, Picture { houses: houses.clone(), cells, ..Picture::default() })
}

pub(super) fn combined(scene: &Scene<Layout>, proof: &Combined) -> Option<Telling<Area>> {
    let board = scene.board;
    let house = proof.house;
    let mut words = Words::default();
    for cage in &proof.cages {
        super::total::say_what_it_holds(
            scene,
            &mut words,
            &TotalFacts::new(board, cage),
            &combinations(board, cage),
        );
    }
    let pairs = Vec::from_iter(pairings(board, proof).into_iter().map(|[first, second]| (first, second)));
    scene.add(&mut words, "cage.together", facts! { house, pairs });
    let cells = proof.cages[0].cells | proof.cages[1].cells;
    let removals = scene.effect.removals();
    let digits = DigitSet::from_iter(removals.digits().filter(|&digit| !removals[digit].within(cells)));
    if !digits.is_empty() {
        scene.add(&mut words, "cage.use-up", facts! { house, digits });
    }
    scene.add(&mut words, "cage.so", facts! {});
    let notation = || proof.cages.each_ref().map(notation).join(", ");
    scene.telling(words, &notation, Picture { houses: vec![house], cells, ..Picture::default() })
}
