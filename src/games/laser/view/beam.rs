//! Draws and sounds a shot as its laser charges and its beam travels, sparks and marks its victims.

use super::effects::{CHARGE, draw_frame, draw_spark};
use super::pieces::{oriented, unit};
use super::{LaserView, PieceStyle};
use crate::games::board::layout::BoardLayout;
use crate::games::laser::{LaserGame, MoveEffects};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Point, Ramp, Rect, Shade};
use crate::rules::laser::{BeamSegment, Direction, Grid, Square, Surface};

pub(super) const CHARGE_TICKS: i32 = 9;
/// A beam of any length arrives within this many ticks, which is before the shortest shot ends.
const LONGEST_FLIGHT: i32 = 17;
/// This is in pixels per tick.
const LEAST_SPEED: i32 = 9;
const HUM_PERIOD: u32 = 12;
/// A beam is made of the only two steps of its ramp that have a register, and white.
pub(super) const GLOW: Shade = Ramp::Beam.shade(3);
pub(super) const BRIGHT: Shade = Ramp::Beam.shade(5);
const RISING_NOTES: [SoundEffect; 6] = [
    SoundEffect::Bounce,
    SoundEffect::SecondBounce,
    SoundEffect::ThirdBounce,
    SoundEffect::FourthBounce,
    SoundEffect::FifthBounce,
    SoundEffect::SixthBounce,
];

pub struct Beam<'a, P: LaserGame<N>, const N: u8> {
    layout: BoardLayout,
    grid: &'a Grid<P::Kind, N>,
    path: Vec<BeamSegment<N>>,
    speed: i32,
}

/// The stretch of the screen that one segment of a beam covers.
struct Span {
    start: Point,
    way: Point,
    /// How many pixels the beam has travelled when it reaches `start`.
    travelled: i32,
    length: i32,
}

impl Span {
    fn point(&self, along: i32) -> Point {
        self.start + self.way * along
    }
}

impl<'a, P: LaserGame<N>, const N: u8> Beam<'a, P, N> {
    pub fn of(layout: BoardLayout, effects: &'a MoveEffects<P::Kind, N>) -> Option<Self> {
        Some(Self::new(layout, &effects.grid, effects.muzzle?))
    }

    pub fn new(layout: BoardLayout, grid: &'a Grid<P::Kind, N>, muzzle: Square<N>) -> Self {
        let mut path = Vec::new();
        grid.trace(muzzle, |step| path.push(step));
        let length = path.iter().map(|step| i32::from(step.distance) + 1).max().unwrap_or_default();
        let speed = LEAST_SPEED.max(length * layout.pitch / LONGEST_FLIGHT + 1);
        Self { layout, grid, path, speed }
    }

    /// The age of the shot when its beam reaches the end of a segment.
    fn arrival(&self, step: &BeamSegment<N>) -> i32 {
        let length = (i32::from(step.distance) + 1) * self.layout.pitch;
        CHARGE_TICKS + (length + self.speed - 1) / self.speed
    }

    /// The sound effects that start when the shot is exactly this old.
    pub fn sounds(&self, age: u32) -> Vec<SoundEffect> {
        let hum = (age > HUM_PERIOD && age.is_multiple_of(HUM_PERIOD)).then_some(SoundEffect::Hum);
        let age = age as i32;
        let is_mirror = |step: &&BeamSegment<N>| matches!(step.hit, Some((_, Surface::Mirror(_))));
        let passed = self.path.iter().filter(is_mirror).filter(|step| self.arrival(step) < age);
        let note = RISING_NOTES[passed.count().min(RISING_NOTES.len() - 1)];
        let arriving = self.path.iter().filter(|step| self.arrival(step) == age);
        let hits = arriving.filter_map(|step| match step.hit?.1 {
            Surface::Mirror(_) => Some(note),
            Surface::Splitter(..) => Some(SoundEffect::Split),
            Surface::Clear | Surface::Vulnerable | Surface::Absorbing => None,
        });
        let start = match age {
            1 => Some(SoundEffect::Charge),
            CHARGE_TICKS => Some(SoundEffect::Fire),
            _ => None,
        };
        hits.chain(start).chain(hum).collect()
    }

    fn on_screen(&self, side: Direction) -> Direction {
        if self.layout.flipped { side.opposite() } else { side }
    }

    /// How far from the middle of a square a beam that crosses one of its sides is stopped.
    fn depth(&self, square: Square<N>, side: Direction) -> i32 {
        let piece =
            self.grid.piece_at(square).filter(|piece| piece.surface(side) != Surface::Clear);
        let picture = piece.map(|piece| LaserView::<P, N>::picture(oriented(self.layout, piece)));
        picture.map_or(0, |picture| picture.depth(self.on_screen(side)) - 1)
    }

    fn span(&self, step: &BeamSegment<N>) -> Span {
        let pitch = self.layout.pitch;
        let way = unit(self.on_screen(step.heading));
        let start = self.depth(step.from, step.heading);
        let end = step.hit.map(|(to, _)| pitch - self.depth(to, step.heading.opposite()));
        Span {
            start: self.layout.cell(step.from).centre() + way * start,
            way,
            travelled: i32::from(step.distance) * pitch + start,
            length: end.unwrap_or(pitch / 2) - start,
        }
    }

    fn victim(step: &BeamSegment<N>) -> Option<Square<N>> {
        step.hit.filter(|&(_, surface)| surface == Surface::Vulnerable).map(|(square, _)| square)
    }

    /// Draws the shot at an age that counts from the start of its charge.
    pub fn draw(&self, canvas: &mut Canvas, age: u32) {
        let canvas = &mut canvas.clipped(self.layout.area());
        let Some(muzzle) = self.path.first().map(|first| self.span(first).start) else { return };
        let age = age as i32;
        if age < CHARGE_TICKS {
            return draw_frame(canvas, &CHARGE, 3 + age, muzzle);
        }
        let arrived = || self.path.iter().filter(|step| self.arrival(step) <= age);
        for square in arrived().filter_map(Self::victim) {
            if let Some(piece) = self.grid.piece_at(square) {
                let at = self.layout.cell(square).centre();
                let piece = oriented(self.layout, piece);
                LaserView::<P, N>::draw_piece(canvas, piece, at, PieceStyle::Hit);
            }
        }
        let front = self.speed * (age - CHARGE_TICKS).min(LONGEST_FLIGHT);
        let spans: Vec<_> = self.path.iter().map(|step| self.span(step)).collect();
        // Each layer goes under all of the next, so that crossings stay clean.
        for (radius, shade) in [(4, GLOW), (2, GLOW), (1, BRIGHT), (0, Shade::WHITE)] {
            for span in &spans {
                let aside = Point::new(span.way.y, span.way.x);
                for along in 0..=span.length.min(front - span.travelled) {
                    let is_pulse = (span.travelled + along - 3 * age).rem_euclid(26) < 7;
                    let radius = radius + i32::from(is_pulse);
                    for at in (-radius..=radius).map(|across| span.point(along) + aside * across) {
                        if radius < 4 || (at.x + at.y) % 2 == 0 {
                            canvas.plot(at, shade);
                        }
                    }
                }
            }
        }
        for (step, span) in self.path.iter().zip(&spans) {
            let since = age - self.arrival(step);
            if since < 0 && front > span.travelled {
                draw_spark(canvas, span.point(span.length.min(front - span.travelled)), 0);
            } else if since >= 0 && step.hit.is_none_or(|(_, met)| met != Surface::Clear) {
                draw_spark(canvas, span.point(span.length), 2 + since);
            }
        }
        draw_spark(canvas, muzzle, 2 + age - CHARGE_TICKS);
    }

    /// Draws the middle line of the beam, in dashes of `dash` pixels that start every `period`.
    pub(super) fn draw_line(&self, canvas: &mut Canvas, shade: Shade, dash: i32, period: i32) {
        for span in self.path.iter().map(|step| self.span(step)) {
            for at in (0..=span.length).map(|along| span.point(along)) {
                if (at.x + at.y) % period < dash {
                    canvas.plot(at, shade);
                }
            }
        }
    }

    /// Draws a dotted line, and a gunsight on each piece that the shot would destroy.
    pub fn draw_preview(&self, canvas: &mut Canvas) {
        self.draw_line(canvas, Shade::BLACK, 1, 1);
        self.draw_line(canvas, BRIGHT, 2, 3);
        for cell in self.path.iter().filter_map(Self::victim).map(|at| self.layout.cell(at)) {
            canvas.outline(cell, BRIGHT);
            for way in Direction::ALL.map(unit) {
                let rim = cell.centre() + way * (cell.width / 2);
                canvas.fill(Rect::around(rim - way * 2, 1), Shade::BLACK);
                canvas.line(rim, rim - way * 4, BRIGHT);
            }
        }
    }
}
