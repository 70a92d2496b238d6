//! Chain arrows, each bent whichever way crosses the fewest digits and earlier arrows.

use super::path::{distance, polygon, towards};
use super::{Layer, Point, Segment, Style};

/// How far from a candidate's centre an arrow starts and ends.
const CLEARANCE: f32 = 9.0;
/// How far the control point may lie from the straight line.
const BENDS: [f32; 13] = [0., 12., -12., 20., -20., 28., -28., 38., -38., 50., -50., 66., -66.];

/// A quadratic curve: start, control point, end.
#[derive(Clone, Copy)]
struct Curve([Point; 3]);

impl Curve {
    fn new(from: Point, to: Point, bend: f32) -> Self {
        let across = towards((0.0, 0.0), (from.1 - to.1, to.0 - from.0), bend);
        let control = ((from.0 + to.0) / 2.0 + across.0, (from.1 + to.1) / 2.0 + across.1);
        Self([towards(from, control, CLEARANCE), control, towards(to, control, CLEARANCE)])
    }

    fn samples(self) -> impl Iterator<Item = Point> {
        let [a, b, c] = self.0;
        let count = (distance(a, b) + distance(b, c)) as usize / 6 + 2;
        (0..=count).map(move |i| {
            let t = i as f32 / count as f32;
            let mix =
                |a: f32, b: f32, c: f32| (1.0 - t) * (1.0 - t) * a + 2.0 * t * (1.0 - t) * b + t * t * c;
            (mix(a.0, b.0, c.0), mix(a.1, b.1, c.1))
        })
    }
}

/// What it costs to draw through each patch of the board.
pub(super) struct Terrain {
    costs: Vec<u8>,
    across: usize,
}

const PATCH: usize = 3;

impl Terrain {
    /// A board with candidates and large digits at these points.
    pub fn new(side: f32, notes: impl Iterator<Item = Point>, digits: impl Iterator<Item = Point>) -> Self {
        let across = side as usize / PATCH;
        let mut terrain = Self { costs: vec![0; across * across], across };
        notes.for_each(|at| terrain.raise(at, (6, 6), 12));
        digits.for_each(|at| terrain.raise(at, (9, 12), 5));
        terrain
    }

    fn index(&self, (x, y): Point) -> Option<usize> {
        let inside = |at: f32| Some(at as usize / PATCH).filter(|&patch| at >= 0.0 && patch < self.across);
        Some(inside(y)? * self.across + inside(x)?)
    }

    fn raise(&mut self, (x, y): Point, (across, down): (i32, i32), cost: u8) {
        for dy in (-down..=down).step_by(PATCH) {
            for dx in (-across..=across).step_by(PATCH) {
                if let Some(index) = self.index((x + dx as f32, y + dy as f32)) {
                    self.costs[index] = self.costs[index].max(cost);
                }
            }
        }
    }

    fn cost(&self, curve: Curve) -> u32 {
        curve.samples().map(|at| self.index(at).map_or(20, |index| self.costs[index].into())).sum()
    }

    /// The cheapest curve between two candidates, which later ones then avoid.
    pub fn route(&mut self, from: Point, to: Point) -> [Point; 3] {
        // Between neighbours in a cell, only a bent arrow has room for its head.
        let bends =
            BENDS.iter().filter(|bend| distance(from, to) > 30.0 || (20.0..=28.0).contains(&bend.abs()));
        let cost = |bend: &&f32| 4 * self.cost(Curve::new(from, to, **bend)) + bend.abs() as u32;
        let curve = Curve::new(from, to, bends.min_by_key(cost).copied().unwrap_or_default());
        curve.samples().for_each(|at| self.raise(at, (3, 3), 2));
        curve.0
    }
}

pub(super) fn arrow(layer: &mut Layer, [start, control, tip]: [Point; 3], is_strong: bool) {
    let base = towards(tip, control, 6.0);
    let side = towards((0.0, 0.0), (base.1 - tip.1, tip.0 - base.0), 3.2);
    let whole = |(x, y): Point| (x.round(), y.round());
    let shaft = vec![Segment::Move(whole(start)), Segment::Curve(whole(control), base)];
    layer.shape(if is_strong { Style::Strong } else { Style::Weak }, shaft);
    let barbs = [1.0, -1.0].map(|way| (base.0 + way * side.0, base.1 + way * side.1));
    layer.shape(Style::Head, polygon(&[tip, barbs[0], barbs[1]]));
}
