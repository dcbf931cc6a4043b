//! Draws the pit: its frame, its blocks, and the falling stones with their ghosts and trails.

use super::backdrop::Theme;
use super::frame::{self, BLACK, DARK, GOLD, RED, WHITE};
use super::particles::burst_delay;
use super::{Layout, tiles};
use crate::games::blocks::BlocksSimulation;
use crate::games::blocks::simulation::{Effect, Effects};
use crate::machine::{Canvas, Point, Rect};
use crate::rules::Seat;
use crate::rules::blocks::{Block, Clearing, Coord, Game, Stone};

/// How far the pit gives under a drop, and sways under four rows, on each tick.
const DIP: [i32; 6] = [2, 2, 1, 1, 1, 0];
const SWAY: [i32; 14] = [2, 2, -2, -2, 2, 2, -2, -2, 1, 1, -1, -1, 1, 1];
const TRAIL_TICKS: i32 = 14;
/// The trail behind a stone that is still dropping is this many rows long.
const DROPPING_TRAIL: i32 = 4;
/// A stone that has been dropped is lit up for this long.
const IMPACT_TICKS: i32 = 3;
/// When a game is lost, its heap turns to rubble from the bottom up in this time.
const CRUMBLE_TICKS: u32 = 50;
/// A glint crosses the gems once in this many steps of four ticks.
const GLINT_STEPS: u32 = 75;

fn nudge(effects: &Effects) -> Point {
    effects.recent().fold(Point::default(), |nudge, (effect, age)| match effect {
        Effect::Drop(..) => Point { y: *DIP.get(age as usize).unwrap_or(&nudge.y), ..nudge },
        Effect::FourRows => Point { x: *SWAY.get(age as usize).unwrap_or(&nudge.x), ..nudge },
        _ => nudge,
    })
}

impl Layout {
    pub(super) fn draw_pit(&self, canvas: &mut Canvas, sim: &BlocksSimulation, shadow: bool) {
        let game = &sim.game;
        let nudge = if canvas.is_calm() { Point::default() } else { nudge(&sim.effects) };
        let canvas = &mut canvas.shifted(nudge);
        frame::draw_pit_frame(canvas, Theme::of(sim.rom()), self.frame());

        let canvas = &mut canvas.clipped(self.pit);
        self.draw_grid(canvas, sim);
        for (effect, age) in sim.effects.recent() {
            if let (&Effect::Drop(stone, rows), ..TRAIL_TICKS) = (effect, age) {
                let height = rows * self.tiles.size;
                self.draw_trail(canvas, stone, height * (TRAIL_TICKS - age) / TRAIL_TICKS);
            }
        }
        for seat in Seat::BOTH {
            if let Some(stone) = game.falling(seat).filter(|_| game.is_dropping(seat)) {
                self.draw_trail(canvas, stone, DROPPING_TRAIL * self.tiles.size);
            }
            if (shadow || game.rules().ghost) && !game.is_over() {
                self.draw_ghost(canvas, sim, seat);
            }
        }
        self.draw_heap(canvas, sim);
        for (effect, age) in sim.effects.recent() {
            if let (&Effect::Drop(stone, _), ..IMPACT_TICKS) = (effect, age) {
                for coord in stone.coords().filter(|&coord| game.pit().get(coord).is_some()) {
                    self.draw_flash(canvas, coord);
                }
            }
        }
        for seat in Seat::BOTH {
            self.draw_falling(canvas, game, seat);
        }
    }

    /// Dotted lines part the columns, and turn red near the top of a pit that is nearly full.
    fn draw_grid(&self, canvas: &mut Canvas, sim: &BlocksSimulation) {
        canvas.fill(self.pit, BLACK);
        let (pit, size) = (self.pit, self.tiles.size);
        let is_warning = sim.effects.is_in_danger && !sim.game.is_over();
        let pulse = if canvas.is_calm() { 0 } else { (sim.effects.clock / 4 % 16) as i32 - 8 };
        let warning = if is_warning { pit.height / 3 + 3 * pulse.abs() } else { 0 };
        for y in (size - 1..pit.height).step_by(size as usize) {
            for x in (size - 1..pit.width - 1).step_by(size as usize) {
                let at = pit.corner().offset(x, y);
                if y < warning {
                    canvas.dither(Rect::new(at.x, at.y + 1 - size, 1, size), RED);
                } else {
                    canvas.plot(at, DARK);
                    canvas.plot(at.offset(0, -size / 2), DARK);
                }
            }
        }
    }

    /// Draws streaks above a stone, which thin out towards their ends.
    fn draw_trail(&self, canvas: &mut Canvas, stone: Stone, length: i32) {
        let is_covered = |at: Coord| stone.coords().any(|other| other + Coord::DOWN == at);
        for (coord, kind) in stone.cells().into_iter().filter(|&(coord, _)| !is_covered(coord)) {
            let (cell, shade) = (self.cell(coord), tiles::shade(Block::Stone(kind)));
            let streak = |x, height| Rect::new(cell.x + x, cell.y - height, 1, height);
            for x in 0..cell.width - 1 {
                let reach = length * [4, 7, 3, 8, 5, 2][(cell.x + x) as usize % 6] / 8;
                canvas.dither(streak(x, reach), shade);
                canvas.fill(streak(x, reach / 2 * (x % 2)), shade);
            }
        }
    }

    fn draw_ghost(&self, canvas: &mut Canvas, sim: &BlocksSimulation, seat: Seat) {
        let Some(stone) = sim.game.landing(seat) else { return };
        for (coord, kind) in stone.cells() {
            let own = tiles::shade(Block::Stone(kind));
            let shade = if sim.rom().is_for_two() { [GOLD, WHITE][seat] } else { own };
            let size = self.tiles.size - 1;
            let outline = Rect { width: size, height: size, ..self.cell(coord) };
            canvas.outline(outline, shade);
            canvas.dither(outline.inset(2), DARK);
        }
    }

    /// A stone that is resting fills with white from below as its time to lock runs out.
    fn draw_falling(&self, canvas: &mut Canvas, game: &Game, seat: Seat) {
        let Some(stone) = game.falling(seat) else { return };
        let (rested, allowed) = game.lock_progress(seat).unwrap_or((0, 1));
        let size = self.tiles.size - 1;
        let filled = (size * i32::from(rested) / i32::from(allowed.max(1))).min(size);
        for (coord, kind) in stone.cells() {
            let cell = self.cell(coord);
            self.tiles.falling(seat).draw(canvas, Block::Stone(kind), cell);
            canvas.dither(Rect::new(cell.x, cell.y + size - filled, size, filled), WHITE);
        }
    }

    fn draw_heap(&self, canvas: &mut Canvas, sim: &BlocksSimulation) {
        let (game, pit) = (&sim.game, sim.game.pit());
        let lost_for = if game.is_completed() { 0 } else { sim.ticks_since_end.min(CRUMBLE_TICKS) };
        let crumbled = i32::from(pit.height()) * lost_for as i32 / CRUMBLE_TICKS as i32;
        let glint = (sim.effects.clock / 4 % GLINT_STEPS) as i8;
        for (coord, block) in pit.blocks() {
            let is_rubble = i32::from(pit.height() - coord.row) <= crumbled;
            let block = if is_rubble { Block::Rubble } else { block };
            match game.clearing() {
                Some(clearing) => self.draw_while_clearing(canvas, coord, block, clearing),
                None if coord.column + coord.row == glint && !game.is_over() => {
                    self.tiles.sparkling().draw(canvas, block, self.cell(coord));
                }
                None => self.tiles.draw(canvas, block, self.cell(coord)),
            }
        }
    }

    /// A block that is being cleared shines until it bursts. The others fall into the gaps in the
    /// last third of the time.
    fn draw_while_clearing(
        &self,
        canvas: &mut Canvas,
        coord: Coord,
        block: Block,
        clearing: &Clearing,
    ) {
        let (elapsed, total) = (i32::from(clearing.elapsed), i32::from(clearing.total));
        let cell = self.cell(coord);
        if !clearing.cells.contains(coord) {
            let is_below = |at: &Coord| at.column == coord.column && at.row > coord.row;
            let gap = clearing.cells.iter().filter(is_below).count() as i32 * cell.height;
            let falling = (3 * elapsed - 2 * total).max(0);
            self.tiles.draw(canvas, block, cell.offset(0, gap * falling.pow(2) / total.pow(2)));
        } else if elapsed < burst_delay(self.pit, cell, total) {
            self.tiles.sparkling().draw(canvas, block, cell);
            self.draw_flash(canvas, coord);
        }
    }

    fn draw_flash(&self, canvas: &mut Canvas, coord: Coord) {
        if !canvas.is_calm() {
            let white = |_, shade| Some(if shade == BLACK { BLACK } else { WHITE });
            self.tiles.sprite(Block::Rubble).draw_with(canvas, self.cell(coord).corner(), white);
        }
    }
}
