//! A shot's beam: how it travels, sparks and marks its victims.

use super::layout::{self, cell, centre, unit};
use super::pieces;
use crate::games::board::SideColours;
use crate::games::laser::{MoveEffects, PieceArt};
use crate::machine::{Canvas, Point, Role};
use crate::rules::laser::{BeamSegment, Grid, Square, Surface};

/// However long its way, the beam arrives within this many ticks: before the shortest shot ends.
const LONGEST_FLIGHT: i32 = 18;
/// In pixels a tick.
const LEAST_SPEED: i32 = 12;
/// The glow is dashed in these, and cycling them makes it flow.
pub const GLOW: [Role; 2] = [Role::Beam, Role::BeamGlow];

pub struct Beam<'a, K: PieceArt, const N: u8> {
    grid: &'a Grid<K, N>,
    hops: Vec<BeamSegment<N>>,
    speed: i32,
}

impl<'a, K: PieceArt, const N: u8> Beam<'a, K, N> {
    const CELL: i32 = layout::of(N).pitch;

    pub fn of(deed: &'a MoveEffects<K, N>) -> Option<Self> {
        Some(Self::new(&deed.grid, deed.muzzle?))
    }

    pub fn new(grid: &'a Grid<K, N>, muzzle: Square<N>) -> Self {
        let mut hops = Vec::new();
        grid.trace(muzzle, |hop| hops.push(hop));
        let length = hops.iter().map(|hop| i32::from(hop.distance) + 1).max().unwrap_or_default();
        Self { grid, hops, speed: LEAST_SPEED.max(length * Self::CELL / LONGEST_FLIGHT + 1) }
    }

    /// How far past the start of `hop` the front of the beam is.
    fn reach(&self, hop: BeamSegment<N>, age: u32) -> i32 {
        self.speed * age.min(LONGEST_FLIGHT as u32) as i32 - i32::from(hop.distance) * Self::CELL
    }

    /// The surfaces that the front of the beam meets at exactly this age.
    pub fn meeting(&self, age: u32) -> impl Iterator<Item = Surface> {
        let has_met = move |hop, age| self.reach(hop, age) >= Self::CELL;
        (self.hops.iter())
            .filter(move |&&hop| has_met(hop, age) && !has_met(hop, age.saturating_sub(1)))
            .filter_map(|hop| Some(hop.hit?.1))
    }

    /// Where a hop starts and ends, in pixels from the middle of its first square.
    fn span(&self, hop: BeamSegment<N>) -> (i32, i32) {
        let depth = |square, side| match self.grid.piece_at(square) {
            Some(piece) if piece.surface(side) != Surface::Clear => pieces::depth(piece, side),
            _ => 0,
        };
        let end = hop
            .hit
            .map_or(Self::CELL / 2, |(to, _)| Self::CELL - depth(to, hop.heading.opposite()));
        (depth(hop.from, hop.heading), end)
    }

    fn point(hop: BeamSegment<N>, along: i32) -> Point {
        centre(hop.from) + unit(hop.heading) * along
    }

    fn victim(hop: BeamSegment<N>) -> Option<Square<N>> {
        hop.hit.filter(|&(_, surface)| surface == Surface::Vulnerable).map(|(square, _)| square)
    }

    pub fn draw(&self, canvas: &mut Canvas, age: u32) {
        let arrived =
            || self.hops.iter().copied().filter(|&hop| self.reach(hop, age) >= Self::CELL);
        for square in arrived().filter_map(Self::victim) {
            canvas.fill(cell(square), Role::Background);
            canvas.outline(cell(square), Role::Highlight);
            if let Some(piece) = self.grid.piece_at(square) {
                pieces::draw(canvas, piece, centre(square), SideColours::VICTIM);
            }
        }
        // All of the glow goes under all of the core, so that crossings stay clean.
        for across in [-1, 1, 0] {
            for &hop in &self.hops {
                let (start, end) = self.span(hop);
                for along in start..=end.min(self.reach(hop, age)) {
                    let role = if across == 0 { Role::Paper } else { GLOW[along as usize / 4 % 2] };
                    canvas
                        .plot(Self::point(hop, along) + unit(hop.heading.turned(1)) * across, role);
                }
            }
        }
        for hop in arrived().filter(|hop| hop.hit.is_none_or(|(_, met)| met != Surface::Clear)) {
            spark(canvas, Self::point(hop, self.span(hop).1), age / 4 + u32::from(hop.distance));
        }
        if let Some(&first) = self.hops.first() {
            spark(canvas, Self::point(first, self.span(first).0 + 1), age / 4);
        }
        canvas.cycle(&GLOW, age / 4);
    }

    /// A dotted line, and a frame round each piece that the shot would destroy.
    pub fn draw_preview(&self, canvas: &mut Canvas) {
        for &hop in &self.hops {
            let (start, end) = self.span(hop);
            let points = (start..=end).map(|along| Self::point(hop, along));
            points.filter(|at| (at.x + at.y) % 2 == 0).for_each(|at| canvas.plot(at, Role::Beam));
            if let Some(square) = Self::victim(hop) {
                canvas.outline(cell(square), Role::Beam);
            }
        }
    }
}

/// A star that is upright in even phases and diagonal in odd ones.
fn spark(canvas: &mut Canvas, at: Point, phase: u32) {
    let (arm, length) =
        if phase.is_multiple_of(2) { (Point::new(1, 0), 4) } else { (Point::new(1, 1), 3) };
    for (length, role) in [(length, Role::Beam), (length - 1, Role::Paper)] {
        for arm in [arm, Point::new(-arm.y, arm.x)] {
            canvas.line(at - arm * length, at + arm * length, role);
        }
    }
}
