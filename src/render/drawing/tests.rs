use super::path::distance;
use super::plan::middle;
use super::*;
use crate::sudoku::Cell;
use crate::{Language, Pipeline, Puzzle, Solver, Steps};

const CLASSIC: &str = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..";
const JIGSAW: &str = "rules=4x4+jigsaw-1112312233423444:1...............";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn texts(drawing: &Drawing, wanted: Style) -> Vec<(String, Point)> {
    let text = |(style, figure): &(Style, Figure)| match figure {
        Figure::Text(text, at) if *style == wanted => Some((text.to_string(), *at)),
        _ => None,
    };
    drawing.figures().filter_map(text).collect()
}

/// The ends of the straight lines in a style.
fn lines(drawing: &Drawing, wanted: Style) -> Vec<(Point, Point)> {
    let ends = |(style, figure): &(Style, Figure)| match figure {
        Figure::Shape(path) if *style == wanted => match path[..] {
            [Segment::Move(from), Segment::Line(to)] => Some((from, to)),
            _ => None,
        },
        _ => None,
    };
    drawing.figures().filter_map(ends).collect()
}

fn passes_through((from, to): (Point, Point), point: Point) -> bool {
    distance(from, point) + distance(point, to) < distance(from, to) + 0.01
}

#[test]
fn a_hidden_single_has_a_ray_from_its_digit_to_each_other_empty_cell_of_its_house() {
    let path = Solver::new(&Pipeline::standard()).solve(&puzzle(CLASSIC), Steps::Short).unwrap();
    let diagram = Diagram::of_step(&path, 1).unwrap();
    let drawing = diagram.drawing();
    let placed = diagram.highlights.placed[0];
    let given = |cell: Cell| CLASSIC.as_bytes()[cell.row() * 9 + cell.column()];
    let house = crate::sudoku::Geometry::cells(&diagram.grid, diagram.highlights.houses[0]);
    let blocked = Vec::from_iter(house.filter(|&cell| given(cell) == b'.' && cell != placed.cell));
    let rays = lines(&drawing, Style::Ray);
    assert!(!blocked.is_empty());
    assert_eq!(lines(&drawing, Style::Cross).len(), 2 * blocked.len());
    assert!(blocked.iter().all(|&cell| rays.iter().any(|&ray| passes_through(ray, middle(cell)))));
    for (from, _) in rays {
        let source = Cell::of_grid(9).find(|&cell| middle(cell) == from).unwrap();
        assert_eq!(given(source), b'0' + placed.digit.get());
    }
}

#[test]
fn a_diagonal_crosses_its_empty_cells_and_no_digit() {
    let drawing = Diagram::of_puzzle(&puzzle("rules=4x4+diagonal:1.....2..3......")).drawing();
    let diagonals = lines(&drawing, Style::Diagonal);
    let crosses =
        |row, column| diagonals.iter().any(|&line| passes_through(line, middle(Cell::of(row, column))));
    assert!(crosses(1, 1) && crosses(3, 3) && crosses(0, 3) && crosses(3, 0));
    assert!(!crosses(0, 0) && !crosses(1, 2) && !crosses(2, 1));
}

#[test]
fn an_arrow_crosses_its_empty_cells_and_no_digit() {
    let drawing =
        Diagram::of_puzzle(&puzzle("rules=6x6+arrow-r1c1-r1c2r1c3r1c4:.1.2................................"))
            .drawing();
    let shaft = lines(&drawing, Style::Thread(crate::sudoku::Tint::Grey));
    let crosses = |column| shaft.iter().any(|&line| passes_through(line, middle(Cell::of(0, column))));
    assert_eq!([1, 2, 3].map(crosses), [false, true, false]);
}

#[test]
fn the_key_of_the_smallest_grid_shows_one_of_its_digits() {
    let mut marks = KeyStyles::default();
    marks.add(&Diagram::of_puzzle(&puzzle(JIGSAW)).drawing());
    let (_, sample) = marks.key()[0];
    assert!(["1", "2", "3", "4"].contains(&texts(sample, Style::Given)[0].0.as_str()));
}

#[test]
fn jigsaw_regions_are_numbered_where_rows_and_columns_are() {
    let plain = Diagram::of_puzzle(&puzzle(JIGSAW));
    assert_eq!(texts(&plain.drawing(), Style::Region), []);
    let cell_of =
        |(text, (x, y)): (String, Point)| format!("{text} r{}c{}", (y / CELL).ceil(), (x / CELL).ceil());
    let numbers = texts(&plain.with_axes(true).drawing(), Style::Region);
    assert_eq!(Vec::from_iter(numbers.into_iter().map(cell_of)), ["1 r1c1", "2 r1c4", "3 r2c1", "4 r3c3"]);
}

#[test]
fn a_picture_names_its_language_and_only_fonts_that_are_names() {
    let diagram = Diagram::of_puzzle(&puzzle("rules=4x4+anti-knight:1..............."));
    let svg = diagram.clone().with_language(Language::Chinese).to_svg();
    assert!(svg.contains(r#"xml:lang="zh""#) && svg.contains("'Noto Sans CJK SC',") && !svg.contains("JP"));
    let own = Language::English.with_wording([("language.ftl", "fonts = a'\"><b>, Own Sans")]).unwrap();
    assert!(diagram.with_language(own).to_svg().contains("'Noto Sans','Own Sans',sans-serif\""));
}

#[test]
fn a_picture_states_the_rules_that_it_cannot_draw() {
    let diagram = Diagram::of_puzzle(&puzzle("rules=4x4+anti-knight:1..............."));
    assert!(diagram.to_svg().contains("Anti-knight"));
    assert!(diagram.clone().with_language(Language::Japanese).to_svg().contains("アンチナイト"));
    assert!(
        Diagram::of_puzzle(&puzzle("rules=4x4+negative-xv:1...............")).to_svg().contains("Every X")
    );
    let drawing = diagram.captioned();
    let caption = texts(&drawing, Style::Caption);
    assert!(caption.len() > 1, "a small grid's caption is wrapped");
    assert!(caption.iter().all(|(_, (_, y))| (4.0 * CELL..drawing.origin.1 + drawing.side).contains(y)));
    assert!(!Diagram::of_puzzle(&puzzle(CLASSIC)).to_svg().contains("caption"));
}

#[test]
fn a_picture_is_in_its_puzzles_symbols() {
    let lettered = puzzle("rules=4x4:.1....2..3....3.").with_symbols(crate::Symbols::Letters);
    let givens = texts(&Diagram::of_puzzle(&lettered).drawing(), Style::Given);
    let mut written = Vec::from_iter(givens.into_iter().map(|(text, _)| text));
    written.sort();
    assert_eq!(written, ["A", "B", "C", "C"]);
}

#[test]
fn a_program_gets_the_shapes_of_a_picture_without_its_digits() {
    let path = Solver::new(&Pipeline::standard()).solve(&puzzle(CLASSIC), Steps::Short).unwrap();
    let diagram = Diagram::of_step(&path, 1).unwrap();
    let data = BoardDrawing::new(&puzzle(CLASSIC), &diagram.highlights, Language::English).unwrap();
    let data = serde_json::to_value(data).unwrap();
    let svg = diagram.to_svg();
    let shapes = Vec::from_iter(["under", "over"].iter().flat_map(|layer| data[layer].as_array().unwrap()));
    for name in ["ray", "cross", "found", "thick", "house"] {
        let path = shapes.iter().find(|one| one["pen"]["name"] == name).unwrap()["path"].as_str().unwrap();
        assert!(svg.contains(&format!(r#"d="{path}""#)), "{name}");
    }
    assert!(shapes.iter().all(|one| one["pen"]["name"] != "given"));
    assert!(data["key"].to_string().contains("Band and cross") && !data["key"].to_string().contains("arrow"));

    assert!(BoardDrawing::new(&puzzle(JIGSAW), &diagram.highlights, Language::English).is_none());
}

#[test]
fn clues_outside_the_grid_get_a_margin_that_the_axes_keep_clear_of() {
    let sandwich = puzzle("rules=4x4+sandwich-5-r1c1r1c4+sandwich-3-r4c2r1c2:................");
    let drawing = Diagram::of_puzzle(&sandwich).with_axes(true).drawing();
    let clues = texts(&drawing, Style::Outside);
    assert_eq!(clues.len(), 2);
    let inside = |at: f32, origin: f32| (origin + 12.0..origin + drawing.side - 6.0).contains(&at);
    for (_, at) in clues {
        assert!(inside(at.0, drawing.origin.0) && inside(at.1, drawing.origin.1));
        assert!(texts(&drawing, Style::Axis).iter().all(|(_, axis)| distance(*axis, at) > 20.0));
    }
}

#[test]
fn each_tint_has_its_own_colour_and_lines_differ_in_greyscale_too() {
    let mut seen = Vec::new();
    for (tint, colour, _) in colour::TINTS {
        assert_eq!(colour::tinted(tint), colour);
        let line = crate::sudoku::Mark::Line { cells: vec![Cell::of(0, 0), Cell::of(0, 1)], tint };
        let mut board = Layer::default();
        clues::draw(
            &mut Layer::default(),
            &mut board,
            &line,
            9,
            crate::sudoku::Area::from_iter([Cell::of(0, 0)]),
        );
        board.0.retain(|(style, _)| *style != Style::Band(tint));
        assert!(!seen.contains(&board.0), "{tint:?}");
        seen.push(board.0);
    }
}
