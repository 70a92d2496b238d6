//! Steps that are drawn and explained: a lesson's example, an exercise's answer, and a whole solution.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::pages::Pages;
use crate::catalogue::Language;
use crate::collection::Cancelled;
use crate::explain::{Detail, Explanation, Line, WriteUp, facts};
use crate::pipeline::Solver;
use crate::render::drawing::Drawing;
use crate::render::print::{MM, PageMark};
use crate::render::{Diagram, Lesson};
use crate::route::Steps;
use crate::step::{Step, Technique};
use crate::sudoku::Puzzle;

/// The side of a step's diagram, in a grid of 9x9 or more.
const DIAGRAMS: RangeInclusive<f32> = 72.0 * MM..=115.0 * MM;

pub(super) struct Worked {
    diagram: Box<Diagram>,
    drawing: Drawing,
    /// The same without candidates, made if a page needs it.
    bare: OnceLock<Drawing>,
    size: usize,
    lines: Vec<Line>,
    definitions: Option<String>,
}

pub(super) struct Teaching {
    pub lesson: Lesson,
    /// The best first.
    examples: Vec<Worked>,
}

/// A puzzle's write-up.
pub(super) struct Walk {
    /// Each step or run of singles, with its heading.
    pub passages: Vec<(String, Worked)>,
    pub techniques: Vec<Technique>,
}

impl Worked {
    pub fn new(told: &Explanation) -> Self {
        let worked = Self::of(Diagram::of_told(told), told.position().size(), told.lines.clone());
        Self { definitions: told.definitions.clone(), ..worked }
    }

    fn of(diagram: Diagram, size: usize, lines: Vec<Line>) -> Self {
        let drawing = diagram.drawing();
        Self { diagram: Box::new(diagram), drawing, bare: OnceLock::new(), size, lines, definitions: None }
    }

    fn bare(&self) -> &Drawing {
        self.bare.get_or_init(|| self.diagram.clone().without_candidates().drawing())
    }
}

impl Teaching {
    /// Its example is from the first of the puzzles that has one, or else from the catalogue.
    pub fn new(technique: Technique, puzzles: &[&Puzzle], solver: &mut Solver, language: Language) -> Self {
        let lesson = Lesson::new(technique, solver.pipeline(), language);
        let own = puzzles.iter().find_map(|puzzle| example_in(puzzle, technique, solver, language));
        Self { examples: own.into_iter().chain([lesson.example(Worked::new)]).collect(), lesson }
    }
}

/// Where the grading path takes the step, or else the first place on it where one could.
fn example_in(
    puzzle: &Puzzle,
    technique: Technique,
    solver: &mut Solver,
    language: Language,
) -> Option<Worked> {
    let path = solver.solve_until(puzzle, technique).ok()?;
    let mut boards = vec![path.start.clone()];
    for step in &path.steps {
        let mut board = boards[boards.len() - 1].clone();
        step.effect.apply(&mut board);
        boards.push(board);
    }
    boards.rotate_right(1);
    let mut finder = solver.sibling(&solver.pipeline().only(&[technique]));
    boards.iter().find_map(|board| {
        let steps = finder.steps(&Puzzle::from_board(board)).ok()?;
        let step = steps.into_iter().find(|step| step.technique == technique)?;
        let steps = [Step { finishes: None, ..step }];
        Some(Worked::new(&WriteUp::of_alternatives(board, &steps, language, Detail::Normal).told[0]))
    })
}

impl Walk {
    pub fn new(puzzle: &Puzzle, solver: &mut Solver, language: Language) -> Option<Self> {
        let path = solver.solve(puzzle, Steps::Short).ok()?;
        let write_up = WriteUp::of_walkthrough(&path, language, Detail::Normal);
        let passages = write_up.passages.iter().map(|passage| {
            let told = &write_up.told[passage.steps.clone()];
            let worked = match &passage.folded {
                Some(lines) => Worked::of(Diagram::of_run(told), puzzle.size(), lines.clone()),
                None => Worked::new(&told[0]),
            };
            let crux = passage.crux.iter().map(|word| format!(" · {word}"));
            (passage.heading.clone() + &String::from_iter(crux), worked)
        });
        Some(Self {
            passages: passages.collect(),
            techniques: path.steps.iter().map(|step| step.technique).collect(),
        })
    }
}

impl<'a> Pages<'a> {
    /// The largest side that a page has for a diagram under its heading.
    fn room_for_diagram(&self) -> f32 {
        let line = self.composer.line_height(self.composer.plain());
        self.composer.width().min(self.composer.height() - 5.0 * line)
    }

    /// Whether a page has room for it, with no type too small.
    fn fits(&self, drawing: &Drawing) -> bool {
        self.least_side(drawing, 0.0) <= self.room_for_diagram()
    }

    /// The fullest drawing of it that a page has room for.
    pub fn drawing_of(&self, worked: &'a Worked) -> Option<&'a Drawing> {
        if self.fits(&worked.drawing) {
            return Some(&worked.drawing);
        }
        Some(worked.bare()).filter(|bare| self.fits(bare))
    }

    /// The least side of its diagram, and the largest.
    fn sides(&self, worked: &'a Worked) -> (f32, f32) {
        let Some(drawing) = self.drawing_of(worked) else { return (0.0, 0.0) };
        let share = (0.1 * (worked.size + 1) as f32).min(1.0);
        let fitted = |side: f32| self.least_side(drawing, share * side).min(self.room_for_diagram());
        (fitted(*DIAGRAMS.start()), fitted(*DIAGRAMS.end()))
    }

    /// The height of all but the diagram.
    fn words_of(&self, worked: &Worked) -> f32 {
        let texts = worked.lines.iter().map(|line| &*line.text).chain(worked.definitions.as_deref());
        let line = self.composer.line_height(self.composer.plain());
        texts.map(|text| self.composer.prose_height(text)).sum::<f32>() + 3.0 * line
    }

    /// A cage or a clue is best shown in the chapter's own kind of grid, and a pattern with its candidates.
    pub fn example(&self, teaching: &'a Teaching) -> Option<&'a Worked> {
        let mut drawn = teaching.examples.iter().filter(|example| self.drawing_of(example).is_some());
        let whole = drawn.clone().find(|example| self.fits(&example.drawing));
        whole.filter(|_| !teaching.lesson.id.is_for_variants()).or(drawn.next())
    }

    pub fn lesson(&mut self, teaching: &'a Teaching) {
        let lesson = &teaching.lesson;
        let example = self.example(teaching);
        let composer = &self.composer;
        let line = composer.line_height(composer.plain());
        let words = composer.prose_height(lesson.lesson) + composer.prose_height(lesson.spot) + 4.0 * line;
        // The lesson shares a page with its example if it can.
        let whole = words + example.map_or(0.0, |example| self.words_of(example) + self.sides(example).0);
        if whole <= composer.height() {
            self.composer.need(whole);
        }
        self.heading(&self.speaker.introduce(lesson.id));
        self.composer.prose(lesson.lesson);
        self.heading(&self.word("page.spot"));
        self.composer.prose(lesson.spot);
        match example {
            Some(example) => _ = self.worked(&self.word("page.example"), example, Some(self.composer.room())),
            None => self.lacks_room(format!("The lesson on {} has no example", lesson.id)),
        }
    }

    fn lacks_room(&mut self, loss: String) {
        self.note(format!("{loss}: the page is too small for type of {} pt there.", self.book.least_type()));
    }

    /// A diagram under a heading, and its explanation, within this height if the diagram stays
    /// legible. Without a height it is as small as it may be. Gives the page of the heading.
    pub fn worked(&mut self, heading: &str, worked: &'a Worked, height: Option<f32>) -> usize {
        let plain = self.composer.plain();
        let words = self.words_of(worked);
        let (least, most) = self.sides(worked);
        let fitted = height.map_or(least, |height| height - words);
        let side = if fitted < least { most } else { fitted.min(most) };
        self.composer.need(side + words.min(8.0 * self.composer.line_height(plain)) - 1.0);
        self.heading(heading);
        let page = self.composer.page();
        if let Some(drawing) = self.drawing_of(worked) {
            if !self.fits(&worked.drawing) {
                self.lacks_room("Some steps are drawn without their candidates".into());
            }
            let composer = &mut self.composer;
            let corner = (composer.left() + (composer.width() - side) / 2.0, composer.y);
            composer.put(PageMark::Drawing(drawing, corner, side));
            composer.y += side;
            composer.skip(0.7);
        } else {
            self.lacks_room("Some steps have no diagram".into());
        }
        let composer = &mut self.composer;
        for line in &worked.lines {
            let label = line.number.map(|number| composer.setter.run(&format!("{number}."), plain));
            let indent = (1.2 * line.depth as f32 + if label.is_some() { 1.4 } else { 0.0 }) * plain.size;
            composer.hanging(label, &line.text, plain, indent.min(composer.width() / 2.0));
            composer.skip(0.2);
        }
        if let Some(text) = &worked.definitions {
            composer.hanging(None, text, composer.small(), 0.0);
        }
        composer.skip(0.5);
        page
    }

    pub fn worked_solutions(&mut self) -> Result<(), Cancelled> {
        let mut is_open = false;
        for (place, entry) in self.manuscript.entries().enumerate() {
            let Some(walk) = &entry.walk else {
                self.index.walks.push(None);
                continue;
            };
            self.manuscript.go_on()?;
            if is_open {
                self.composer.skip(1.0);
            } else {
                self.open_section(&self.word("book.worked-solutions"), None, None);
                self.composer.prose(&self.word("book.about-worked"));
                self.composer.skip(0.4);
                is_open = true;
            }
            // The title stays with the first diagram.
            let line = self.composer.line_height(self.composer.plain());
            let first =
                walk.passages.first().map(|(_, worked)| (self.sides(worked).0, self.words_of(worked)));
            self.composer.need(first.map_or(0.0, |(side, words)| side + words.min(8.0 * line)) + 2.0 * line);
            let facts = facts! { number = entry.number, page = self.page_of(place) };
            self.title(&self.speaker.say("book.worked-solution", facts));
            self.index.walks.push(Some(self.composer.page()));
            for (heading, worked) in &walk.passages {
                self.worked(heading, worked, None);
            }
        }
        Ok(())
    }
}
