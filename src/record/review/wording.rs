//! Has an item's moves judged, and words the verdicts.

use serde_json::Value;

use super::{ClaimRecord, MoveRecord, ReviewRecord, ReviewSummary};
use crate::catalogue::Language;
use crate::explain::{Detail, Speaker, WriteUp, facts};
use crate::grid::BitSet;
use crate::pipeline::{Ending, Solver};
use crate::record::{Heading, Item, Omit, Record, Status, StepRecord, as_text};
use crate::route::review::{Act, Judged, MOST_MOVES, Review, Verdict, Way, read_moves};
use crate::sudoku::Puzzle;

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
