//! Pages to print: the puzzles, then their solutions.

use minijinja::{Value, context};

use super::Diagram;
use super::html::{markup, render};
use super::length::{LEAST_TYPE, MM};
use super::svg::{self, Inline};
use crate::catalogue::Language;
use crate::explain::{Speaker, facts};
use crate::render::Colours;
use crate::sudoku::{Failure, Layout, Puzzle};

/// For 1 to 6 puzzles a page: how many stand side by side, and each one's side in millimetres.
const LAYOUTS: [(usize, usize); 6] = [(1, 170), (1, 106), (2, 84), (2, 84), (2, 67), (2, 67)];
pub(crate) const SOLUTIONS_A_PAGE: usize = 12;
const SOLUTION_LAYOUT: (usize, usize) = (3, 48);
/// What a page has across, in millimetres.
const WIDEST: usize = 180;
/// The characters of a line of rules, and of a solution's name. A Japanese one counts as two.
const RULE_COLUMNS: usize = 110;
const NAME_COLUMNS: usize = 18;

/// Puzzles laid out to print, four to a page unless told otherwise, with the solutions at the back.
///
/// ```
/// let puzzle = "9.7..1.8...5.....3.3...59723...6.7....925........7.86.8..6...1.1..............6..".parse()?;
/// let mut sheet = tesuji::render::Sheet::default().with_title("Sunday").with_per_page(2);
/// sheet.add(&puzzle, "First of the day", "medium")?;
/// assert!(sheet.to_html().contains("First of the day"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    title: Option<String>,
    per_page: usize,
    has_solutions: bool,
    pub(crate) language: Language,
    puzzles: Vec<Grid>,
    solutions: Vec<Grid>,
}

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub name: String,
    pub level: String,
    pub diagram: Diagram,
    /// Whose rules to state. A solution needs none.
    layout: Option<Layout>,
}

impl Grid {
    /// The side in millimetres at which its smallest characters can be read.
    fn least_side(&self) -> f32 {
        let drawing = self.diagram.drawing();
        let sizes = drawing.figures().filter_map(|(style, _)| style.look().font);
        drawing.side * (LEAST_TYPE / MM) / sizes.map(|(size, _)| size).fold(f32::INFINITY, f32::min)
    }
}

/// How the grids of a section stand on its pages.
struct Arrangement {
    per_page: usize,
    across: usize,
    /// In millimetres.
    side: usize,
    /// Those of each page.
    rules: Vec<Vec<String>>,
}

/// A solution has its puzzle's number, so the start of the name is enough.
fn abridged(name: &str) -> String {
    let mut columns = 0;
    let fits = |symbol: &char| {
        columns += textwrap::core::display_width(symbol.encode_utf8(&mut [0; 4]));
        columns <= NAME_COLUMNS
    };
    let start = String::from_iter(name.chars().take_while(fits));
    if start == name { start } else { format!("{}…", start.trim_end()) }
}

/// The side in millimetres that so many rows of grids have under the longest rules of any page.
fn side_under(rules: &[Vec<String>], rows: usize) -> usize {
    const UNDER_HEADING: usize = 233;
    const CAPTION: usize = 9;
    let height = |rule: &String| 2 + 9 * textwrap::core::display_width(rule).div_ceil(RULE_COLUMNS) / 2;
    let tallest = rules.iter().map(|page| page.iter().map(height).sum()).max().unwrap_or(0);
    (UNDER_HEADING.saturating_sub(tallest) / rows).saturating_sub(CAPTION)
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            title: None,
            per_page: 4,
            has_solutions: true,
            language: Language::default(),
            puzzles: Vec::new(),
            solutions: Vec::new(),
        }
    }
}

impl Sheet {
    /// The heading of each page of puzzles.
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// So many puzzles on each page, or fewer where their type would be under 7 pt.
    ///
    /// # Panics
    ///
    /// Unless the number is from 1 to 6.
    pub fn with_per_page(self, per_page: usize) -> Self {
        assert!((1..=LAYOUTS.len()).contains(&per_page), "a page holds 1 to {} puzzles", LAYOUTS.len());
        Self { per_page, ..self }
    }

    /// Whether the solutions follow the puzzles.
    pub fn with_solutions(self, has_solutions: bool) -> Self {
        Self { has_solutions, ..self }
    }

    /// The language of the headings.
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Adds a puzzle that has one solution. Its name and level, printed above it, may be empty.
    pub fn add(&mut self, puzzle: &Puzzle, name: &str, level: &str) -> Result<(), Failure> {
        self.solutions.push(Grid {
            name: abridged(name),
            level: String::new(),
            diagram: Diagram::of_solution(puzzle)?,
            layout: None,
        });
        self.puzzles.push(Grid {
            name: name.into(),
            level: level.into(),
            diagram: Diagram::of_puzzle(puzzle),
            layout: Some(puzzle.position().layout.clone()),
        });
        Ok(())
    }

    pub(crate) fn title(&self) -> String {
        self.title.clone().unwrap_or_else(|| Speaker::new(self.language).say("page.sheet", facts! {}))
    }

    /// Its title, names and levels, run together.
    pub(crate) fn own_words(&self) -> String {
        let captions = self.puzzles.iter().flat_map(|grid| [&grid.name, &grid.level]);
        self.title.iter().chain(captions).map(String::as_str).collect()
    }

    /// The heading, the grids and their number on a page, for the puzzles and then the solutions.
    pub(crate) fn sections(&self) -> impl Iterator<Item = (String, &[Grid], usize)> {
        let solutions = (
            Speaker::new(self.language).say("page.solutions", facts! {}),
            &self.solutions[..],
            SOLUTIONS_A_PAGE,
        );
        [(self.title(), &self.puzzles[..], self.per_page)]
            .into_iter()
            .chain(self.has_solutions.then_some(solutions))
    }

    /// For each page, the rules of its variants, after the puzzles' numbers unless all share them.
    pub(crate) fn rules(&self, grids: &[Grid], per_page: usize) -> Vec<Vec<String>> {
        let speaker = Speaker::new(self.language);
        let rules_of = |grid: &Grid| speaker.rules(grid.layout.as_ref()?).map(String::from);
        let numbered = Vec::from_iter(grids.iter().map(rules_of).zip(1_usize..));
        let of_page = |page: &[(Option<String>, usize)]| {
            let paragraphs = page.iter().filter_map(|(rules, number)| {
                let sharing = Vec::from_iter(page.iter().filter(|(other, _)| other == rules).map(|(_, n)| n));
                let rules = rules.as_ref().filter(|_| sharing[0] == number)?;
                let numbers = Vec::from_iter(sharing.iter().map(|n| n.to_string())).join(", ");
                Some(if sharing.len() == page.len() { rules.clone() } else { format!("{numbers}: {rules}") })
            });
            paragraphs.collect()
        };
        numbered.chunks(per_page).map(of_page).collect()
    }

    /// The most grids to a page, up to `most`, that leave no type too small.
    fn arrangement(&self, grids: &[Grid], most: usize) -> Arrangement {
        let least = grids.iter().map(Grid::least_side).fold(0.0, f32::max).ceil() as usize;
        let with = |per_page: usize| {
            let (across, side) = LAYOUTS.get(per_page - 1).copied().unwrap_or(SOLUTION_LAYOUT);
            let rules = self.rules(grids, per_page);
            let side = side.min(side_under(&rules, per_page.div_ceil(across))).max(SOLUTION_LAYOUT.1);
            Arrangement { per_page, across, side, rules }
        };
        let counts = [most].into_iter().chain([6, 4, 2, 1].into_iter().filter(|&count| count < most));
        let legible = counts.map(with).find(|arrangement| arrangement.side >= least);
        legible.unwrap_or_else(|| Arrangement { side: least.min(WIDEST), ..with(1) })
    }

    /// A page for a browser to print, on A4 or US Letter.
    pub fn to_html(&self) -> String {
        let mut pages = Vec::<Value>::new();
        for (title, grids, most) in self.sections() {
            let Arrangement { per_page, across, side, rules } = self.arrangement(grids, most);
            let figure = |(Grid { name, level, diagram, .. }, number): (&Grid, usize)| {
                let label = diagram.clone().with_language(self.language).label();
                let puzzle = markup(diagram.puzzle_attribute(name));
                let diagram = markup(Inline::alone(&diagram.drawing(), Some(&label)));
                context! { number, name => name.clone(), level => level.clone(), puzzle, diagram }
            };
            let figures = Vec::from_iter(grids.iter().zip(1..).map(figure));
            pages.extend(figures.chunks(per_page).zip(rules).map(
                |(grids, rules)| context! { title => title.clone(), rules, across, side, grids => grids.to_vec() },
            ));
        }
        let grey_css = markup(svg::style_sheet(|colour| colour.rgb(Colours::Greyscale)));
        render("sheet.html", self.language, context! { title => self.title(), pages, grey_css })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::{Batch, Generator, Grader};

    #[test]
    fn a_page_holds_fewer_grids_where_type_would_be_under_seven_points() {
        for (rules, counts) in [("9x9", [6, 12]), ("6x6,killer", [4, 4]), ("killer", [2, 2])] {
            let generator = Generator::new(Grader::default(), 1).with_rules(rules).unwrap().without_grades();
            let records = generator.generate(1, &Batch::default()).unwrap();
            let mut sheet = Sheet::default().with_per_page(6);
            sheet.add(records[0].input().unwrap(), "", "").unwrap();
            for ((_, grids, most), count) in sheet.sections().zip(counts) {
                let Arrangement { per_page, side, .. } = sheet.arrangement(grids, most);
                assert_eq!(per_page, count, "{rules}");
                let drawing = grids[0].diagram.drawing();
                let points = side as f32 * MM / drawing.side;
                let mut fonts = drawing.figures().filter_map(|(style, _)| style.look().font);
                assert!(fonts.all(|(size, _)| size * points >= 7.0), "{rules}");
            }
        }
    }
}
