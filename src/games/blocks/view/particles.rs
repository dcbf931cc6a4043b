//! Draws debris, dust and fireworks. Each particle's place is a function of its age alone.

use std::f32::consts::TAU;

use super::frame::{BLACK, LIGHT, WHITE};
use super::{Layout, tiles};
use crate::games::blocks::BlocksSimulation;
use crate::games::blocks::simulation::Effect;
use crate::machine::{Art, Canvas, Point, Rect};
use crate::rules::blocks::{Block, Coord, Kind, Stone};

static SPARKS: Art = Art::new(include_bytes!("../../../../assets/blocks/sparks.png"), 7, 7);

const DEBRIS_TICKS: i32 = 44;
const DUST_TICKS: i32 = 14;
const ROCKET_TICKS: i32 = 40;
const ROCKET_EVERY: i32 = 9;
/// Where each rocket bursts, in hundredths of the picture's width and height.
const ROCKETS: [(i32, i32); 8] =
    [(17, 38), (83, 62), (50, 18), (22, 68), (80, 30), (10, 22), (90, 74), (50, 55)];

/// A number from 0 to 255 that looks random.
fn noise(seed: i32) -> i32 {
    let mixed = (seed as u32).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as i32
}

/// Where something is that was thrown with a velocity in sixteenths of a pixel a tick.
fn thrown(from: Point, velocity: Point, age: i32) -> Point {
    from.offset(velocity.x * age / 16, (velocity.y * age + age * age) / 16)
}

/// How long a cell shines before it bursts, in a clearing that takes `total` ticks. Rows burst
/// from the middle outwards.
pub fn burst_delay(pit: Rect, cell: Rect, total: i32) -> i32 {
    total / 5 + total * (cell.centre().x - pit.centre().x).abs() * 2 / (3 * pit.width)
}

/// Draws a spark that has used `age / lifetime` of its life.
fn draw_spark(canvas: &mut Canvas, centre: Point, age: i32, lifetime: i32) {
    SPARKS.frame(4 * age / lifetime, 0).draw(canvas, centre.offset(-3, -3));
}

impl Layout {
    pub(super) fn draw_particles(&self, canvas: &mut Canvas, sim: &BlocksSimulation) {
        for (effect, age) in sim.effects.recent() {
            match effect {
                Effect::Drop(stone, _) if age < DUST_TICKS => self.draw_dust(canvas, *stone, age),
                Effect::Burst(blocks, total) => {
                    for &(coord, block) in blocks {
                        let delay = burst_delay(self.pit, self.cell(coord), *total);
                        self.draw_debris(canvas, coord, block, age - delay);
                    }
                }
                Effect::FourRows => self.draw_fireworks(canvas, 6, age),
                Effect::Chain(step @ 3..) => self.draw_fireworks(canvas, 2, age + *step as i32),
                _ => {}
            }
        }
        if sim.game.is_completed() {
            self.draw_fireworks(canvas, ROCKETS.len(), sim.ticks_since_end as i32);
        }
    }

    /// Dust spurts out from under a stone, on both sides.
    fn draw_dust(&self, canvas: &mut Canvas, stone: Stone, age: i32) {
        for coord in stone.coords().filter(|coord| coord.row == stone.bottom()) {
            let cell = self.cell(coord);
            for (index, side) in (0..).zip([-1, 1, -1, 1]) {
                let seed = cell.x * 4 + index;
                let from = Point::new(cell.centre().x + side * cell.width / 2, cell.bottom() - 2);
                let velocity = Point::new(side * (6 + noise(seed) / 14), -12 - noise(-seed) / 20);
                let Point { x, y } = thrown(from, velocity, age);
                let (size, ink) = if age < DUST_TICKS / 2 { (2, WHITE) } else { (1, LIGHT) };
                canvas.fill(Rect::new(x, y, size, size), ink);
            }
        }
    }

    /// A block breaks into four shards, which dwindle as they fly.
    fn draw_debris(&self, canvas: &mut Canvas, coord: Coord, block: Block, age: i32) {
        if !(0..DEBRIS_TICKS).contains(&age) {
            return;
        }
        let centre = self.cell(coord).centre();
        let outwards = (centre.x - self.pit.centre().x) * 32 / self.pit.width;
        for (index, (right, down)) in (0..).zip([(-1, -1), (1, -1), (-1, 1), (1, 1)]) {
            let seed = (centre.x * 200 + centre.y) * 4 + index;
            let velocity =
                Point::new(outwards + right * noise(seed) / 18, 6 * down - 14 - noise(-seed) / 10);
            let Point { x, y } = thrown(centre.offset(2 * right, 2 * down), velocity, age);
            let size = self.tiles.size / 3 + 1 - (age + 4 * index) * 4 / DEBRIS_TICKS;
            if size > 0 {
                let shard = Rect::new(x - 1, y - 1, size, size);
                canvas.fill(shard.offset(1, 1), BLACK);
                canvas.fill(shard, tiles::shade(block));
                canvas.plot(shard.corner(), WHITE);
            }
        }
        draw_spark(canvas, centre, age, 8);
    }

    fn draw_fireworks(&self, canvas: &mut Canvas, count: usize, age: i32) {
        let colours = Kind::ALL.into_iter().cycle().skip(1);
        for ((index, (x, y)), kind) in (0..).zip(ROCKETS).take(count).zip(colours) {
            let age = age - index * ROCKET_EVERY;
            if (0..ROCKET_TICKS).contains(&age) {
                let centre = Point::new(self.area.width * x / 100, self.area.height * y / 100);
                draw_rocket(canvas, centre, Block::Stone(kind), age);
            }
        }
    }
}

/// Two rings of stars spread, slow down and sink. The outer stars have tails.
fn draw_rocket(canvas: &mut Canvas, centre: Point, colour: Block, age: i32) {
    const STARS: i32 = 14;
    let place = |turns: f32, reach: f32, age: i32| {
        let spread = reach * (1.0 - (1.0 - age as f32 / ROCKET_TICKS as f32).powi(3));
        let (sine, cosine) = (turns * TAU).sin_cos();
        centre.offset((cosine * spread) as i32, (sine * spread) as i32 + age * age / 160)
    };
    for star in 0..STARS {
        let turns = star as f32 / STARS as f32;
        let (tail, head) = (place(turns, 32.0, (age - 7).max(0)), place(turns, 32.0, age));
        canvas.line(tail, head, tiles::shade(colour));
        canvas.line(tail.offset(1, 0), head.offset(1, 0), tiles::shade(colour));
        draw_spark(canvas, head, age + ROCKET_TICKS / 3, ROCKET_TICKS * 4 / 3);
        let inner = place(turns + 0.5 / STARS as f32, 17.0, age);
        draw_spark(canvas, inner, age + ROCKET_TICKS, 2 * ROCKET_TICKS);
    }
}
