//! Simple chains and cycles: alternating links on a grid that does not change.

use super::cycle::{self, Cycles};
use super::family::Forms;
use super::finding::{Finding, Findings, Literal, Rank, Reasoning, length_bonus};
use super::graph::{Graph, Id};
use super::grid::Grid;
use super::links::{Link, Links, Pass};
use crate::grid::Bits;
use crate::sudoku::DigitSet;

/// The first key by which simple chains are ranked, which orders them as the scale's ratings do.
///
/// Half of it is the bonus over 6.5: that for length, and 0.1 more for an X-chain or 0.5 for anything
/// mixed. Its low bit breaks ties as the scale does by accident. The scale adds in binary floating
/// point, where an X-chain's 6.7, 6.9, 7.2, 7.4, 7.7 and 7.9 come out a hair too low, so that such a
/// chain beats any other of the same rating, even a shorter one. For those the bit is 0.
fn tier(pass: Pass, is_cycle: bool, length: u32) -> u16 {
    let is_x_chain = pass == Pass::X && !is_cycle;
    let bonus = length_bonus(length) + if pass == Pass::Mixed { 5 } else { u16::from(is_x_chain) };
    2 * bonus + u16::from(!(is_x_chain && matches!(bonus, 2 | 4 | 7 | 9 | 12 | 14)))
}

/// Ranks the results of one pass and length.
#[derive(Clone, Copy)]
struct Ranker {
    tier: u16,
    length: u32,
    pass: Pass,
}

impl Ranker {
    fn new(pass: Pass, is_cycle: bool, links: usize) -> Self {
        let length = 2 * links as u32 + if is_cycle { 0 } else { 2 };
        Self { tier: tier(pass, is_cycle, length), length, pass }
    }

    /// From one start come its cycles, in turns from 0, then its chains.
    #[inline]
    fn rank(self, start: Id, turn: u16) -> Rank {
        Rank::new(self.tier, self.length, self.pass as u32, u32::from(start) << 16 | u32::from(turn))
    }
}

pub(super) struct SimpleChains<const W: usize> {
    pub links: Links<W>,
    /// The links of the findings.
    paths: Vec<Link>,
    cycles: Cycles<W>,
    /// For each digit, candidates among which the X pass is known to refute nothing.
    barren: [Bits<W>; 9],
}

impl<const W: usize> SimpleChains<W> {
    #[inline(never)]
    pub fn new() -> Box<Self> {
        Box::new(Self {
            links: Links::new(),
            paths: Vec::new(),
            cycles: Cycles::new(),
            barren: [Bits::EMPTY; 9],
        })
    }

    /// The links of a chain or cycle that the last search found.
    pub fn path(&self, finding: &Finding) -> &[Link] {
        let links = finding.rank.length() as usize / 2;
        match finding.reasoning {
            // A chain that removes a candidate has it at both ends, outside any strong link.
            Reasoning::Chain(start) if !finding.conclusion.is_on() => {
                &self.paths[start as usize..][..links - 1]
            }
            Reasoning::Chain(start) | Reasoning::Cycle(start) => &self.paths[start as usize..][..links],
            _ => &[],
        }
    }

    /// Drops what is remembered by candidate number.
    pub fn forget(&mut self) {
        self.barren = [Bits::EMPTY; 9];
        self.links.forget();
    }

    #[inline(always)]
    pub fn search(&mut self, graph: &Graph<W>, grid: &Grid<W>, forms: Forms, findings: &mut Findings<W>) {
        self.paths.clear();
        let places = |digit: usize| grid.live & graph.of_digit[digit];
        let mut changed = (0..9)
            .fold(0, |changed, digit| changed | u16::from(places(digit) != self.barren[digit]) << digit);
        // The mixed pass refutes all that the others do, so where it must run anyway, it goes first.
        let passes = if findings.only_best {
            [Pass::X, Pass::Y, Pass::Mixed]
        } else {
            [Pass::Mixed, Pass::X, Pass::Y]
        };
        for pass in passes {
            if !forms.cycles && pass == Pass::Y || Ranker::new(pass, true, 2).rank(0, 0) >= findings.ceiling()
            {
                continue;
            }
            self.links.start(graph, grid, pass, DigitSet(changed));
            let Some(refuted) = self.run_pass(graph, pass, forms, findings) else { continue };
            if pass == Pass::Mixed && refuted.is_empty() {
                return;
            }
            for digit in (0..9).filter(|&digit| pass != Pass::Y && (refuted & places(digit)).is_empty()) {
                self.barren[digit] = places(digit);
                changed &= !(1 << digit);
            }
        }
    }

    /// Offers ever longer chains, then the cycles that may beat them. If it gets to the end, it gives
    /// all the candidates that the pass refutes, which include every cycle's removals.
    #[inline(always)]
    fn run_pass(
        &mut self,
        graph: &Graph<W>,
        pass: Pass,
        forms: Forms,
        findings: &mut Findings<W>,
    ) -> Option<Bits<W>> {
        let mut refuted = Bits::EMPTY;
        let mut has_grown = true;
        loop {
            let depth = self.links.depth;
            if forms.chains && pass != Pass::Y {
                let newly = self.refuted(graph, pass) - refuted;
                let ranker = Ranker::new(pass, false, depth);
                refuted |= newly;
                if !refuted.is_empty() && ranker.rank(0, 0) < findings.ceiling() {
                    for id in newly.iter() {
                        self.offer_removal(graph, id as Id, ranker, findings);
                    }
                    self.offer_placements(graph, ranker, findings);
                }
            }
            if !has_grown || Ranker::new(pass, true, depth + 1).rank(0, 0) >= findings.ceiling() {
                break;
            }
            has_grown = self.links.deepen();
        }
        if !forms.chains || pass == Pass::Y {
            refuted = self.refuted(graph, pass);
        }
        if forms.cycles && !refuted.is_empty() {
            self.offer_cycles(graph, pass, refuted, findings);
        }
        (!has_grown).then_some(refuted)
    }

    #[inline(always)]
    fn offer_cycles(&mut self, graph: &Graph<W>, pass: Pass, refuted: Bits<W>, findings: &mut Findings<W>) {
        let to_beat = refuted.iter().map(|id| findings.to_beat(Literal::new(id as Id, false))).max();
        let mut depth = self.links.depth;
        let mut starts = cycle::starts(graph, &self.links, depth, refuted);
        self.cycles.start(&self.links);
        while let Some(start) = starts.iter().next().map(|id| id as Id) {
            let to_beat = to_beat.unwrap_or(findings.ceiling()).min(findings.ceiling());
            let fits = |&depth: &usize| Ranker::new(pass, true, depth).rank(start, 0) < to_beat;
            if !fits(&depth) {
                let Some(less) = (2..depth).rfind(fits) else { return };
                depth = less;
                starts &= cycle::starts(graph, &self.links, depth, refuted);
                continue;
            }
            starts.remove(start.into());
            let mut turn = 0;
            self.cycles.each_from(
                graph,
                &self.links,
                start,
                depth,
                #[inline(always)]
                |cycle| {
                    let rank = Ranker::new(pass, true, cycle.len()).rank(start, turn);
                    let reasoning = Reasoning::Cycle(self.paths.len() as u32);
                    let mut is_kept = false;
                    for id in (cycle::removals(graph, cycle) & refuted).iter() {
                        is_kept |= findings.offer(Finding {
                            rank,
                            conclusion: Literal::new(id as Id, false),
                            reasoning,
                        });
                    }
                    if is_kept {
                        self.paths.extend_from_slice(cycle);
                    }
                    turn += 1;
                },
            );
        }
    }

    /// The candidates that exclude both ends of a chain of the present depth.
    #[inline(always)]
    fn refuted(&self, graph: &Graph<W>, pass: Pass) -> Bits<W> {
        let reach = self.links.links.iter().zip(self.links.reach(self.links.depth));
        // The Y pass has only cycles, which remove nothing inside their own cells.
        let rivals = |id| if pass == Pass::Y { graph.peers[id] } else { graph.weak[id] };
        let mut refuted = Bits::EMPTY;
        for (link, &reach) in reach {
            refuted |= reach & rivals(link.from);
        }
        refuted
    }

    #[inline(always)]
    fn offer_removal(&mut self, graph: &Graph<W>, id: Id, ranker: Ranker, findings: &mut Findings<W>) {
        let reasoning = Reasoning::Chain(self.paths.len() as u32);
        if findings.offer(Finding {
            rank: ranker.rank(id, u16::MAX - 1),
            conclusion: Literal::new(id, false),
            reasoning,
        }) {
            let mut buffer = [0; 128];
            let first = self.links.successors(graph, id, &mut buffer);
            self.links.descend(graph, first, Bits::of(id.into()), &mut self.paths);
        }
    }

    /// Offers the candidates whose denial leads, in one link more than the present depth, to
    /// themselves.
    #[inline(always)]
    fn offer_placements(&mut self, graph: &Graph<W>, ranker: Ranker, findings: &mut Findings<W>) {
        let links = &self.links;
        for (link, &reach) in links.links.iter().zip(links.reach(links.depth)) {
            if (reach & graph.weak[link.from]).is_empty() {
                continue;
            }
            let partners = links.partners(link.from);
            let rank = ranker.rank(link.from, u16::MAX);
            let reasoning = Reasoning::Chain(self.paths.len() as u32);
            if (reach & partners).is_empty()
                || !findings.offer(Finding { rank, conclusion: Literal::new(link.from, true), reasoning })
            {
                continue;
            }
            links.descend(graph, links.exits(link.from), partners, &mut self.paths);
            let Link { from, to, .. } = self.paths[self.paths.len() - 1];
            let mut closers =
                links.rivals(graph, to).iter().filter(|&&id| id != from).flat_map(|&id| links.exits(id));
            let last = closers.find(|&&exit| links.link(exit).to == link.from);
            self.paths.push(links.link(*last.expect("the chain ends at a partner")));
        }
    }
}
