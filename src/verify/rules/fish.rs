//! Fish: N parallel bases and N crossing covers. Places outside the covers are fins.

use super::single_digit::one_digit;
use super::{Claim, Plain, Verdict, distinct, ensure};
use crate::step::Technique;
use crate::step::pattern::Pattern;
use crate::sudoku::{Cell, House, HouseKind};
use crate::verify::logic::forces;

pub(super) fn check(board: &Plain, claim: &Claim) -> Verdict {
    let name = claim.technique;
    let pattern: &Pattern = claim.proof()?;
    let size = match name {
        Technique::XWing | Technique::FinnedXWing => 2,
        Technique::Swordfish | Technique::FinnedSwordfish => 3,
        _ => 4,
    };
    let (digit, bases) = one_digit(pattern, claim)?;
    let covers = &pattern.covers;
    ensure!(
        [bases.len(), covers.len(), distinct(covers).len()] == [size; 3],
        "{name} needs {size} bases and {size} covers"
    );
    let kinds = [&bases, covers].map(|lines| distinct(lines.iter().map(|line| line.kind()))).concat();
    ensure!(
        matches!(kinds[..], [HouseKind::Row, HouseKind::Column] | [HouseKind::Column, HouseKind::Row]),
        "the bases of a fish are rows and its covers columns, or the other way round"
    );
    let in_any = |cell: Cell, lines: &[House]| lines.iter().any(|&line| board.is_in(cell, line));
    let targets: Vec<Cell> = claim.remove.iter().map(|removed| removed.cell).collect();
    ensure!(
        targets.iter().all(|&cell| in_any(cell, covers) && !in_any(cell, &bases)),
        "a fish removes only from its covers, outside its bases"
    );
    let places = bases.iter().flat_map(|&base| board.places(base, digit));
    let fins: Vec<Cell> = places.filter(|&cell| !in_any(cell, covers)).collect();
    if matches!(name, Technique::XWing | Technique::Swordfish | Technique::Jellyfish) {
        ensure!(fins.is_empty(), "{digit} in {} lies outside the covers", fins[0]);
    } else {
        let mut boxes = board.all_houses().filter(|house| house.kind() == HouseKind::Box);
        let in_one_box = boxes.any(|house| fins.iter().chain(&targets).all(|&cell| board.is_in(cell, house)));
        ensure!(!fins.is_empty() && in_one_box, "{name} needs fins, in one box with its removals");
    }
    forces(board, &pattern.truths, claim)
}
