//! Draws and sounds a shot's beam as it travels, sparks and marks its victims.

use super::LaserView;
use super::layout::{self, cell, centre, unit};
use crate::games::board::SideColours;
use crate::games::laser::{LaserGame, MoveEffects};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Point, Role};
use crate::rules::laser::{BeamSegment, Direction, Grid, Square, Surface};

/// A beam of any length arrives within this many ticks, which is before the shortest shot ends.
const LONGEST_FLIGHT: i32 = 18;
/// This is in pixels per tick.
const LEAST_SPEED: i32 = 12;
const HUM_PERIOD: u32 = 12;
/// The glow is dashed in these colours, and cycling them makes it flow.
pub const GLOW: [Role; 2] = [Role::Beam, Role::BeamGlow];

pub struct Beam<'a, P: LaserGame<N>, const N: u8> {
    grid: &'a Grid<P::Kind, N>,
    path: Vec<BeamSegment<N>>,
    speed: i32,
}

impl<'a, P: LaserGame<N>, const N: u8> Beam<'a, P, N> {
    const CELL: i32 = layout::of(N).pitch;

    pub fn of(effects: &'a MoveEffects<P::Kind, N>) -> Option<Self> {
        Some(Self::new(&effects.grid, effects.muzzle?))
    }

    pub fn new(grid: &'a Grid<P::Kind, N>, muzzle: Square<N>) -> Self {
        let mut path = Vec::new();
        grid.trace(muzzle, |step| path.push(step));
        let length = path.iter().map(|step| i32::from(step.distance) + 1).max().unwrap_or_default();
        Self { grid, path, speed: LEAST_SPEED.max(length * Self::CELL / LONGEST_FLIGHT + 1) }
    }

    /// How far past the start of `step` the front of the beam is.
    fn reach(&self, step: BeamSegment<N>, age: u32) -> i32 {
        self.speed * age.min(LONGEST_FLIGHT as u32) as i32 - i32::from(step.distance) * Self::CELL
    }

    /// The sound effects that start when the beam is exactly this old.
    pub fn sounds(&self, age: u32) -> Vec<SoundEffect> {
        let has_met = |step, age| self.reach(step, age) >= Self::CELL;
        let meets_now = |&&step: &&_| has_met(step, age) && !has_met(step, age.saturating_sub(1));
        let hits = self.path.iter().filter(meets_now).filter_map(|step| match step.hit?.1 {
            Surface::Mirror(_) => Some(SoundEffect::Bounce),
            Surface::Splitter(..) => Some(SoundEffect::Split),
            _ => None,
        });
        let hum = (age > HUM_PERIOD && age.is_multiple_of(HUM_PERIOD)).then_some(SoundEffect::Hum);
        hits.chain((age == 1).then_some(SoundEffect::Fire)).chain(hum).collect()
    }

    /// How far from the middle of a square a beam that crosses one of its sides is stopped.
    fn depth(&self, square: Square<N>, side: Direction) -> i32 {
        let piece =
            self.grid.piece_at(square).filter(|piece| piece.surface(side) != Surface::Clear);
        piece.map_or(0, |piece| LaserView::<P, N>::edge_depth(piece, side))
    }

    /// Where a step starts and ends, in pixels from the middle of its first square.
    fn span(&self, step: BeamSegment<N>) -> (i32, i32) {
        let end = step.hit.map(|(to, _)| Self::CELL - self.depth(to, step.heading.opposite()));
        (self.depth(step.from, step.heading), end.unwrap_or(Self::CELL / 2))
    }

    fn point(step: BeamSegment<N>, along: i32) -> Point {
        centre(step.from) + unit(step.heading) * along
    }

    fn victim(step: BeamSegment<N>) -> Option<Square<N>> {
        step.hit.filter(|&(_, surface)| surface == Surface::Vulnerable).map(|(square, _)| square)
    }

    pub fn draw(&self, canvas: &mut Canvas, age: u32) {
        let arrived =
            || self.path.iter().copied().filter(|&step| self.reach(step, age) >= Self::CELL);
        for square in arrived().filter_map(Self::victim) {
            canvas.fill(cell(square), Role::Background);
            canvas.outline(cell(square), Role::Highlight);
            if let Some(piece) = self.grid.piece_at(square) {
                LaserView::<P, N>::draw_piece(canvas, piece, centre(square), SideColours::VICTIM);
            }
        }
        // All of the glow goes under all of the core, so that crossings stay clean.
        for across in [-1, 1, 0] {
            for &step in &self.path {
                let (start, end) = self.span(step);
                let aside = unit(step.heading.turned(1)) * across;
                for along in start..=end.min(self.reach(step, age)) {
                    let role = if across == 0 { Role::Paper } else { GLOW[along as usize / 4 % 2] };
                    canvas.plot(Self::point(step, along) + aside, role);
                }
            }
        }
        for step in arrived().filter(|step| step.hit.is_none_or(|(_, met)| met != Surface::Clear)) {
            let end = Self::point(step, self.span(step).1);
            draw_spark(canvas, end, age / 4 + u32::from(step.distance));
        }
        if let Some(&first) = self.path.first() {
            draw_spark(canvas, Self::point(first, self.span(first).0 + 1), age / 4);
        }
        canvas.cycle(&GLOW, age / 4);
    }

    /// Draws a dotted line, and a frame round each piece that the shot would destroy.
    pub fn draw_preview(&self, canvas: &mut Canvas) {
        for &step in &self.path {
            let (start, end) = self.span(step);
            let points = (start..=end).map(|along| Self::point(step, along));
            for at in points.filter(|at| (at.x + at.y) % 2 == 0) {
                canvas.plot(at, Role::Beam);
            }
            if let Some(square) = Self::victim(step) {
                canvas.outline(cell(square), Role::Beam);
            }
        }
    }
}

/// Draws a star that is upright in even phases and diagonal in odd ones.
fn draw_spark(canvas: &mut Canvas, at: Point, phase: u32) {
    let (arm, length) =
        if phase.is_multiple_of(2) { (Point::new(1, 0), 4) } else { (Point::new(1, 1), 3) };
    for (length, role) in [(length, Role::Beam), (length - 1, Role::Paper)] {
        for arm in [arm, Point::new(-arm.y, arm.x)] {
            canvas.line(at - arm * length, at + arm * length, role);
        }
    }
}
