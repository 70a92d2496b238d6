//! Words for the companion puzzles.

use super::{Speaker, facts, parts};
use crate::catalogue::Language;
use crate::grid::Coord;
use crate::puzzles::{Jumps, Placements, Remark, Route};

/// More of a search's choices than this are only counted.
const MOST_CHOICES: usize = 6;
/// A route with more stops than this is not spelt out.
const MOST_STOPS: usize = 201;

parts!((Coord, usize) { cell: 0, number: 1 });

/// Jumps of one length and direction.
struct Leg {
    times: u128,
    by: String,
}

parts!(Leg { times, by });

impl Placements {
    /// How the first solution is reached, or why there is none, a sentence or two at a time.
    pub fn explain(&self, language: Language) -> Vec<String> {
        self.remarks.iter().map(|remark| say(Speaker::new(language), remark)).collect()
    }
}

fn say(speaker: Speaker, remark: &Remark) -> String {
    match remark {
        Remark::Crowded { cells, last } => speaker.say("puzzles.crowded", facts! { cells, last }),
        Remark::TouchesAll { cell } => speaker.say("puzzles.touches-all", facts! { cell }),
        Remark::OnlyNumber { cell, number, is_last } => speaker.say(
            if *is_last { "puzzles.last-number" } else { "puzzles.only-number" },
            facts! { cell, number },
        ),
        Remark::OnlyCell { cell, number, beside } => {
            speaker.say("puzzles.only-cell", facts! { cell, number, beside })
        }
        Remark::NoNumber { cell } => speaker.say("puzzles.no-number", facts! { cell }),
        Remark::NoCell { number } => speaker.say("puzzles.no-cell", facts! { number }),
        Remark::Searched { choices } => {
            let (choices, others) = choices.split_at(choices.len().min(MOST_CHOICES));
            speaker.say("puzzles.searched", facts! { choices, more = others.len() })
        }
        Remark::Exhausted => speaker.say("puzzles.exhausted", facts! {}),
        Remark::AllFixed => speaker.say("puzzles.all-fixed", facts! {}),
        Remark::Limit { limit, count } => speaker.say("puzzles.limit", facts! { limit, count }),
    }
}

impl Jumps {
    /// Why the route that [`solve`](Self::solve) gave is shortest, or why there is none.
    pub fn explain(&self, route: Option<&Route>, language: Language) -> Vec<String> {
        let speaker = Speaker::new(language);
        let Some(route) = route else {
            let distance = (self.to - self.from).abs();
            let divisor = self.divisor();
            let sentence = if divisor == 0 { "puzzles.no-length" } else { "puzzles.unreachable" };
            return vec![speaker.say(sentence, facts! { distance, divisor })];
        };
        if route.steps == 0 {
            return vec![speaker.say("puzzles.already-there", facts! {})];
        }
        let moves =
            Vec::from_iter(route.moves.iter().map(|it| Leg { times: it.times, by: format!("{:+}", it.by) }));
        let mut summary = speaker
            .words("puzzles.route", facts! { start = self.from, to = self.to, steps = route.steps, moves });
        if let Some(stops) = route.stops.as_ref().filter(|stops| stops.len() <= MOST_STOPS) {
            speaker.add(&mut summary, "puzzles.stops", facts! { stops });
        }
        vec![summary.into(), self.why_shortest(route, speaker)]
    }

    fn why_shortest(&self, route: &Route, speaker: Speaker) -> String {
        match self.lengths[..] {
            _ if route.stops.is_some() => {
                speaker.say("puzzles.searched-route", facts! { fewer = route.steps - 1, to = self.to })
            }
            [first] => speaker.say("puzzles.one-length", facts! { first }),
            [first, second] => {
                let (first_times, second_times) = (second / self.divisor(), first / self.divisor());
                speaker.say("puzzles.two-lengths", facts! { first, second, first_times, second_times })
            }
            _ => speaker.say("puzzles.many-lengths", facts! { longest = self.lengths.iter().max() }),
        }
    }
}
