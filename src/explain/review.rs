//! Words for the verdicts on a player's moves, and for their summary.

use super::{Speaker, Words, facts};
use crate::grid::BitSet;
use crate::route::review::{Act, Judged, Mistake, Review, Verdict};
use crate::sudoku::Candidate;

/// A summary lists no more numbers of moves than this.
const MOST_LISTED: usize = 20;

/// Such as `1:05`.
pub(crate) fn clock(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

impl Speaker {
    /// The sentences that come before a move's steps.
    pub fn verdict(&self, judged: &Judged) -> String {
        let mut words = Words::default();
        let hardest = judged.way.as_ref().map(|way| way.hardest());
        match (judged.verdict, hardest) {
            (Verdict::Unreadable, _) => self.add(&mut words, "review.unreadable", facts! {}),
            (Verdict::Known, _) => self.add(&mut words, "review.known", facts! {}),
            (Verdict::Wrong, _) => self.add_mistake(&mut words, judged),
            (Verdict::Sound, Some(step)) => {
                let name = step.technique.name(self.language);
                self.add(&mut words, "review.sound", facts! { name, rating = step.rating });
            }
            _ if judged.is_cut_short => self.add(&mut words, "review.leap-cut-short", facts! {}),
            _ => self.add(&mut words, "review.leap", facts! {}),
        }
        if let Some(technique) = judged.claim() {
            let sentence =
                if judged.claimed_way.is_some() { "review.claim-holds" } else { "review.claim-fails" };
            self.add(&mut words, sentence, facts! { name = technique.name(self.language) });
        }
        if let Some(name) = &judged.written.unknown_name {
            self.add(&mut words, "review.claim-unknown", facts! { name });
        }
        if let Some(way) = &judged.instead
            && let Some(Candidate { cell, digit }) = way.last().placement()
        {
            let name = way.hardest().technique.name(self.language);
            self.add(&mut words, "review.instead", facts! { cell, digit, name });
        }
        words.into()
    }

    fn add_mistake(&self, words: &mut Words, judged: &Judged) {
        let Some(Act::Place(played) | Act::Remove(played)) = judged.written.act else { return };
        match &judged.mistake {
            Some(Mistake::Clash(Candidate { cell, digit })) if *cell == played.cell => {
                self.add(words, "review.wrong-filled", facts! { cell, digit });
            }
            Some(Mistake::Clash(Candidate { cell, digit })) => {
                self.add(words, "review.wrong-clash", facts! { cell = played.cell, other = cell, digit });
            }
            Some(Mistake::Removed) => {
                self.add(words, "review.wrong-removed", facts! { cell = played.cell, digit = played.digit });
            }
            Some(Mistake::BrokenClue(clue)) => self.add(words, "review.wrong-clue", facts! { clue }),
            Some(Mistake::Solution(Candidate { cell, digit })) => {
                self.add(words, "review.wrong-by-solution", facts! { cell, digit });
            }
            None => self.add(words, "review.wrong", facts! {}),
        }
    }

    /// What leads into a step that was open before an earlier move.
    pub fn open_earlier(&self, number: usize) -> String {
        self.say("review.open-earlier", facts! { number })
    }

    /// The summary, a sentence a line.
    pub fn review_summary(&self, review: &Review) -> String {
        let Review { moves, summary, end, .. } = review;
        let numbers = |verdict| {
            Vec::from_iter((1_usize..).zip(moves).filter(|it| it.1.verdict == verdict).map(|it| it.0))
        };
        let sound = numbers(Verdict::Sound).len();
        // To repeat a move, as after an undo, is no fault.
        let count = moves.len() - numbers(Verdict::Known).len();
        let mut lines = vec![self.say("review.tally", facts! { sound, count })];
        let lists = [
            (Verdict::Wrong, "review.mistakes"),
            (Verdict::Leap, "review.leaps"),
            (Verdict::Unreadable, "review.unread"),
        ];
        for (verdict, sentence) in lists {
            let mut numbers = numbers(verdict);
            numbers.retain(|number| verdict != Verdict::Leap || !moves[number - 1].written.is_helped);
            let more = numbers.split_off(numbers.len().min(MOST_LISTED)).len();
            let listed = (!numbers.is_empty()).then(|| self.say(sentence, facts! { numbers }));
            let others = (more > 0).then(|| self.say("review.more", facts! { more }));
            lines.extend(listed.map(|listed| self.paragraph([listed].into_iter().chain(others)).into()));
        }
        let helped = moves.iter().filter(|judged| judged.written.is_helped && !judged.shares_step).count();
        if helped > 0 {
            lines.push(self.say("review.helped", facts! { count = helped }));
        }
        if let Some(at) = summary.hardest
            && let Some(step) = moves[at].found()
        {
            let name = step.technique.name(self.language);
            lines.push(self.say("review.hardest", facts! { name, rating = step.rating, number = at + 1 }));
        }
        if let Some(at) = summary.slowest {
            let time = moves[at].written.seconds.map(clock);
            lines.push(self.say("review.slowest", facts! { number = at + 1, time }));
        }
        if let Some(it) = summary.overlooked.first() {
            let Candidate { cell, digit } = it.place;
            let name = it.technique.name(self.language);
            let facts = facts! { cell, digit, name, count = it.harder_moves, first = it.first_move, last = it.last_move };
            lines.push(self.say("review.overlooked", facts));
        }
        lines.push(match end.empty().len() {
            0 => self.say("hint.done", facts! {}),
            count => self.say("review.unfinished", facts! { count }),
        });
        if let Some(technique) = summary.lesson {
            let name = technique.name(self.language);
            lines.push(self.say("review.lesson", facts! { name, spot = technique.spot(self.language) }));
        }
        lines.join("\n")
    }
}
