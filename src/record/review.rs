//! What `review` says of a player's moves.

use serde::Serialize;
use serde_json::Value;

use super::{Heading, Item, Omit, Record, Status, StepRecord, as_text};
use crate::catalogue::Language;
use crate::explain::{Detail, Speaker, WriteUp, facts};
use crate::grid::BitSet;
use crate::pipeline::{Ending, Solver};
use crate::route::review::{Act, Judged, MOST_MOVES, Overlooked, Review, Verdict, Way, read_moves};
use crate::step::{Level, Rating, Technique};
use crate::sudoku::{Candidate, Puzzle};

/// A player's moves, each judged in the position that the earlier ones left.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Review"))]
#[non_exhaustive]
pub struct ReviewRecord {
    #[cfg_attr(test, schemars(extend("const" = "review")))]
    kind: &'static str,
    /// Which puzzle it is. Its status is `listed` if its moves were judged.
    #[serde(flatten)]
    pub heading: Heading,
    /// The puzzle's rating, if the pipeline finishes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// Its level, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Its solution, a character a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// An entry for each move.
    pub moves: Vec<MoveRecord>,
    /// What the game shows, if its moves were judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<ReviewSummary>,
    #[serde(skip)]
    pub(crate) language: Language,
}

/// One move, judged.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Move"))]
#[non_exhaustive]
pub struct MoveRecord {
    /// From 1.
    pub number: usize,
    /// As it was written. A text such as `r1c23<>5` is a move for each candidate.
    pub written: String,
    /// The digit that it fills in, if any.
    pub place: Vec<Candidate>,
    /// The candidate that it removes, if any.
    pub remove: Vec<Candidate>,
    /// What it was worth.
    pub verdict: Verdict,
    /// The technique of the hardest step of the easiest way to a sound move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// That step's rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The verdict in words, which the steps go on from.
    pub text: String,
    /// The player's position before it, with a variant's rules.
    pub position: Puzzle,
    /// The easiest way to a sound move, or the shortest reason found against a wrong one.
    pub steps: Vec<StepRecord>,
    /// For a leap, the easiest way to some digit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub instead: Vec<StepRecord>,
    /// The technique that it names, unless the move was known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim: Option<ClaimRecord>,
    /// Present if it is a leap only as far as a search went that passed its work limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cut_short: Option<bool>,
    /// Its time, in seconds since the game began.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<f64>,
    /// The seconds since the last move that has a time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
}

/// A technique that a move names.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Claim"))]
#[non_exhaustive]
pub struct ClaimRecord {
    /// The technique.
    pub technique: Technique,
    /// Whether it gives the move, with any basics before it and, for a digit, basics and a single after it.
    pub holds: bool,
    /// The way by which it does.
    pub steps: Vec<StepRecord>,
}

/// What a whole game shows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewSummary {
    /// Whether the moves fill the grid.
    pub finished: bool,
    /// The position that they leave.
    pub remaining: Puzzle,
    /// How many are sound.
    pub sound: usize,
    /// How many were already so.
    pub known: usize,
    /// The numbers of the wrong moves.
    pub mistakes: Vec<usize>,
    /// The numbers of the leaps.
    pub leaps: Vec<usize>,
    /// The numbers of the moves that cannot be read.
    pub unreadable: Vec<usize>,
    /// The technique of the hardest step that the player found.
    pub hardest: Option<Technique>,
    /// Its rating.
    pub rating: Option<Rating>,
    /// The number of its move.
    pub hardest_move: Option<usize>,
    /// The number of the move that took longest, if any has a time.
    pub slowest_move: Option<usize>,
    /// Up to three digits that stayed open for long while harder moves were played.
    pub overlooked: Vec<Overlooked>,
    /// The technique that would have helped most often, or else that an unfinished game needs next.
    pub lesson: Option<Technique>,
    /// All of this in words, a sentence or two a line.
    pub text: String,
}

/// How a review is worded.
#[derive(Clone)]
pub(crate) struct ReviewWording {
    pub language: Language,
    pub detail: Detail,
    pub omitted: Vec<Omit>,
}

impl ReviewRecord {
    /// Reviews these moves, or else the item's own.
    pub(crate) fn new(
        solver: &mut Solver,
        item: &Item,
        moves: Option<&str>,
        wording: &ReviewWording,
    ) -> Self {
        let language = wording.language;
        let mut record = Record::new("review", item, "", language);
        let own = record.columns.as_mut().and_then(|columns| {
            let name = columns.keys().find(|name| name.trim().eq_ignore_ascii_case("moves"))?.clone();
            columns.shift_remove(&name)
        });
        record.columns.take_if(|columns| columns.is_empty());
        // A list may come as JSON text, as from a table's cell.
        let moves = moves.map(Value::from).or(own).map(|moves| match &moves {
            Value::String(text) => serde_json::from_str(text).ok().filter(Value::is_array).unwrap_or(moves),
            _ => moves,
        });
        let position = item.puzzle.as_ref().ok();
        let review = position.and_then(|position| judge(solver, position, moves, &mut record, language));
        let mut worded = Self {
            kind: "review",
            heading: Heading::new(record, language),
            rating: None,
            level: None,
            solution: None,
            moves: Vec::new(),
            summary: None,
            language,
        };
        if let Some(review) = review {
            worded.word(&review, wording);
        }
        worded
    }

    /// Whether every move was read and judged.
    pub fn is_answer(&self) -> bool {
        self.summary.as_ref().is_some_and(|summary| summary.unreadable.is_empty())
    }

    fn word(&mut self, review: &Review, wording: &ReviewWording) {
        let speaker = Speaker::new(wording.language).on(&review.end);
        let grade = Some(&review.grade).filter(|grade| grade.ending == Ending::Solved);
        self.rating = grade.map(|grade| grade.rating);
        self.level = grade.map(|grade| grade.level);
        self.solution = Some(review.solution.to_string());
        self.moves = (1..)
            .zip(&review.moves)
            .map(|(number, it)| MoveRecord::new(number, it, speaker, wording))
            .collect();
        let numbers = |verdict| {
            Vec::from_iter(self.moves.iter().filter(|it| it.verdict == verdict).map(|it| it.number))
        };
        let hardest = review.summary.hardest.and_then(|at| review.moves[at].found());
        self.summary = Some(ReviewSummary {
            finished: review.end.empty().is_empty(),
            remaining: Puzzle::from_board(&review.end),
            sound: numbers(Verdict::Sound).len(),
            known: numbers(Verdict::Known).len(),
            mistakes: numbers(Verdict::Wrong),
            leaps: numbers(Verdict::Leap),
            unreadable: numbers(Verdict::Unreadable),
            hardest: hardest.map(|step| step.technique),
            rating: hardest.map(|step| step.rating),
            hardest_move: review.summary.hardest.map(|at| at + 1),
            slowest_move: review.summary.slowest.map(|at| at + 1),
            overlooked: review.summary.overlooked.clone(),
            lesson: review.summary.lesson,
            text: speaker.review_summary(review),
        });
        if let Some(first) = self.moves.iter().find(|it| it.verdict == Verdict::Unreadable) {
            let facts = facts! { number = first.number, text = first.written };
            self.heading.message = Some(speaker.say("review.first-unreadable", facts));
        }
    }
}

/// The review, or nothing once the record says why there is none.
fn judge(
    solver: &mut Solver,
    position: &Puzzle,
    moves: Option<Value>,
    record: &mut Record,
    language: Language,
) -> Option<Review> {
    let speaker = Speaker::new(language);
    let Some(moves) = moves else {
        record.status = Status::Unreadable;
        record.message = Some(speaker.say("review.no-moves", facts! {}));
        return None;
    };
    let Some(moves) = read_moves(&written(&moves), &position.position().layout, language) else {
        record.status = Status::Limit;
        record.message = Some(speaker.say("review.too-many-moves", facts! { most = MOST_MOVES }));
        return None;
    };
    solver.review(position, moves).inspect_err(|failure| record.fail(failure, language)).ok()
}

/// The text of moves that a record holds as a text, or as a list of texts or of objects.
fn written(moves: &Value) -> String {
    match moves {
        Value::Array(moves) => Vec::from_iter(moves.iter().map(written)).join("\n"),
        Value::Object(fields) if fields.contains_key("move") => {
            let part = |name: &str| fields.get(name).map(as_text).filter(|text| !text.is_empty());
            let technique = part("technique").map(|name| name + ": ").unwrap_or_default();
            let time = part("time").map(|time| format!(" @{time}")).unwrap_or_default();
            technique + &as_text(&fields["move"]) + &time
        }
        other => as_text(other),
    }
}

impl MoveRecord {
    fn new(number: usize, judged: &Judged, speaker: Speaker, wording: &ReviewWording) -> Self {
        let steps = |way: &Option<Way>| way.as_ref().map(|way| told(way, wording)).unwrap_or_default();
        let hardest = judged.way.as_ref().filter(|_| judged.verdict == Verdict::Sound).map(Way::hardest);
        let (place, remove) = match judged.written.act {
            Some(Act::Place(candidate)) => (vec![candidate], Vec::new()),
            Some(Act::Remove(candidate)) => (Vec::new(), vec![candidate]),
            None => Default::default(),
        };
        Self {
            number,
            written: judged.written.text.clone(),
            place,
            remove,
            verdict: judged.verdict,
            technique: hardest.map(|step| step.technique),
            rating: hardest.map(|step| step.rating),
            text: speaker.verdict(judged),
            position: Puzzle::from_board(&judged.board),
            steps: steps(&judged.way),
            instead: steps(&judged.instead),
            claim: judged.claim().map(|technique| ClaimRecord {
                technique,
                holds: judged.claimed_way.is_some(),
                steps: steps(&judged.claimed_way),
            }),
            cut_short: judged.is_cut_short.then_some(true),
            time: judged.written.time,
            seconds: judged.written.seconds,
        }
    }
}

fn told(way: &Way, wording: &ReviewWording) -> Vec<StepRecord> {
    let mut records = Vec::new();
    for stretch in &way.0 {
        let earlier = records.len();
        for told in &WriteUp::of_steps(&stretch.board, &stretch.steps, wording.language, wording.detail).told
        {
            let mut record = StepRecord::omitting(told, &wording.omitted);
            record.open_before = stretch.open_before;
            record.uses.iter_mut().for_each(|number| *number += earlier);
            records.push(record);
        }
    }
    records
}
