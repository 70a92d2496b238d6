//! XY-, XYZ- and W-wings.

use super::{Scene, Telling};
use crate::explain::{Arrow, Picture, facts};
use crate::grid::BitSet;
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Area, Candidate, Candidates, Cell, Geometry, Layout, Truth};

pub(super) fn tell(scene: &Scene<Layout>) -> Option<Telling<Area>> {
    let pattern = scene.proof::<Pattern>()?;
    let mut picture = Picture::of_pattern(scene.board, pattern);
    let z = scene.effect.removals().digits().only()?;
    picture.contrast(Candidates::of_digit(z, picture.marked[z]));
    let other_digit = |cell: Cell| scene.board.digits(cell).without(z).only();
    match pattern.truths[..] {
        [Truth::Cell { cell: first }, Truth::Cell { cell: second }, Truth::House { house, digit: x }] => {
            let ends = scene.board.places(x) & scene.board.cells(house);
            let (a, b) = (ends.first()?, ends.last()?);
            let (near, far) =
                if scene.board.sees(a, first) && scene.board.sees(b, second) { (a, b) } else { (b, a) };
            let nodes = [(first, z), (first, x), (near, x), (far, x), (second, x), (second, z)];
            picture.arrows = Arrow::alternating(&nodes.map(|(cell, digit)| Candidate { cell, digit }));
            let notation = || {
                let [x, z] = [x, z].map(|digit| scene.symbol(digit));
                format!("({z}={x}){first} - ({x}){near} = ({x}){far} - ({x}={z}){second}")
            };
            let digits = scene.board.digits(first);
            let words = scene.say("wing.w", facts! { first, second, digits, house, near, far, x, z });
            scene.telling(words, &notation, picture)
        }
        [Truth::Cell { cell: pivot }, Truth::Cell { cell: first }, Truth::Cell { cell: second }] => {
            let (x, y) = (other_digit(first)?, other_digit(second)?);
            for (cell, digit) in [(first, x), (second, y)] {
                let to = Candidate { cell, digit };
                picture.arrows.push(Arrow { from: Candidate { cell: pivot, digit }, to, strong: false });
                picture.arrows.push(Arrow { from: to, to: Candidate { cell, digit: z }, strong: true });
            }
            let cells = [pivot, first, second];
            let [pivot_digits, first_digits, second_digits] = cells.map(|cell| scene.board.digits(cell));
            let noted = |cell| format!("({}){cell}", scene.symbols(scene.board.digits(cell)));
            let notation = || {
                let [x, y, z] = [x, y, z].map(|digit| scene.symbol(digit));
                match scene.technique {
                    Technique::XyWing => format!("({z}={x}){first} - ({x}={y}){pivot} - ({y}={z}){second}"),
                    _ => format!("{} with {}, {}", noted(pivot), noted(first), noted(second)),
                }
            };
            let sentence = if scene.technique == Technique::XyWing { "wing.xy" } else { "wing.xyz" };
            let facts = facts! { pivot, first, second, pivot_digits, first_digits, second_digits, x, y, z };
            scene.telling(scene.say(sentence, facts), &notation, picture)
        }
        _ => None,
    }
}
