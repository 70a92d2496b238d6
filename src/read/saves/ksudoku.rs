//! A saved game of KSudoku. Its cells run down the columns, with `_` for an empty one and `b` for 1.

use roxmltree::Node;

use crate::read::cells::{self, CellContent};
use crate::read::found::Found;
use crate::record::{Reading, Unreadable};
use crate::sudoku::Rules;

const DAMAGED: Unreadable = Unreadable::Damaged { program: "KSudoku" };

pub(in crate::read) fn game(line: usize, game: Node) -> Found {
    let element = |name: &str| game.descendants().find(|node| node.has_tag_name(name));
    let grid = |name: &str| grid(element(name).and_then(|node| node.text()).unwrap_or_default().trim());
    let is_plain = |graph: Node| {
        graph.attribute("type") == Some("sudoku")
            && graph.attribute("specific-type").is_none_or(|kind| kind == "Plain")
    };
    let puzzle =
        if element("graph").is_some_and(is_plain) { grid("values") } else { Err(Unreadable::Variant) };
    let mut found = Found::new(line, puzzle);
    if let Ok(solution) = grid("solution") {
        found.claim("solution", solution.cells());
    }
    found
}

fn grid(letters: &str) -> Reading {
    let size = letters.len().isqrt();
    if size * size != letters.len() || ![4, 9, 16, 25].contains(&size) {
        return Err(DAMAGED);
    }
    let layout = cells::layout(size, Rules::default())?;
    let mark = |cell: usize| match letters.as_bytes()[cell % size * size + cell / size] {
        b'_' => Some(CellContent::Empty),
        letter => CellContent::number(letter.checked_sub(b'a')?.into(), size),
    };
    let marks: Vec<CellContent> = (0..size * size).map(mark).collect::<Option<_>>().ok_or(DAMAGED)?;
    Ok(cells::on_layout(&marks, layout))
}
