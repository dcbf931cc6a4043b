//! Draws the pit: its blocks, the falling stones, and the animation that clears rows and runs.

use super::{Layout, WALL, tiles};
use crate::games::blocks::BlocksSimulation;
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::blocks::{Block, Clearing, Coord, Stone};

impl Layout {
    fn cell_of(&self, coord: Coord) -> Rect {
        tiles::cell(self.pit.corner(), coord, self.cell)
    }

    pub(super) fn draw_pit(&self, canvas: &mut Canvas, sim: &BlocksSimulation, shadow: bool) {
        let game = &sim.game;
        canvas.bevel(self.pit.inset(-WALL), Role::Paper, Role::Frame);
        canvas.outline(self.pit.inset(-1), Role::Frame);
        let inside = &mut canvas.clipped(self.pit);
        let first_dot = self.cell_of(Coord::new(0, 0)).centre().offset(-1, -1);
        for at in Rect::new(0, 0, game.pit().width().into(), game.pit().height().into()).points() {
            inside.plot(first_dot + at * self.cell, Role::Frame);
        }
        let landings = Seat::BOTH.into_iter().filter(|_| shadow).filter_map(|at| game.landing(at));
        for (coord, kind) in landings.flat_map(Stone::cells) {
            let outline =
                Rect { width: self.cell - 1, height: self.cell - 1, ..self.cell_of(coord) };
            inside.outline(outline, tiles::colour(Block::Stone(kind)));
        }
        self.draw_heap(inside, sim);
        for seat in Seat::BOTH {
            if let Some(stone) = game.falling(seat) {
                self.draw_stone(inside, stone, game.is_dropping(seat));
            }
        }
        if let Some(clearing) = game.clearing() {
            self.draw_caption(inside, clearing);
        }
        if game.is_over() {
            self.draw_message(canvas, "Game over", &[]);
        }
    }

    fn draw_stone(&self, canvas: &mut Canvas, stone: Stone, is_dropping: bool) {
        for (coord, kind) in stone.cells().into_iter().filter(|_| is_dropping) {
            let Rect { x, y, width, height } = self.cell_of(coord);
            let streak = Rect::new(x + 2, y - 3 * height, width - 5, 3 * height);
            canvas.dither(streak, tiles::colour(Block::Stone(kind)));
        }
        for (coord, kind) in stone.cells() {
            tiles::draw(canvas, Block::Stone(kind), self.cell_of(coord));
        }
    }

    fn draw_heap(&self, canvas: &mut Canvas, sim: &BlocksSimulation) {
        let pit = sim.game.pit();
        // When the game is over, the heap turns grey from the bottom up.
        let first_grey_row = i32::from(pit.height()) - sim.ticks_since_end as i32 / 3;
        for (coord, block) in pit.blocks() {
            let cell = self.cell_of(coord);
            let is_grey = i32::from(coord.row) >= first_grey_row;
            let body = if is_grey { Role::Frame } else { tiles::colour(block) };
            let Some(Clearing { cells, elapsed, total, .. }) = sim.game.clearing() else {
                tiles::draw_in(canvas, block, cell, body);
                continue;
            };
            // A clearing flashes, bursts and lets what is above it fall, for 16 steps each.
            match (cells.contains(coord), (i32::from(*elapsed) + 1) * 48 / (i32::from(*total) + 1))
            {
                (true, ..16) => tiles::draw_in(canvas, block, cell, Role::Paper),
                (true, step) => draw_burst(canvas, cell, body, step - 16),
                (false, step @ 32..48) => {
                    let below = (coord.row..pit.height()).map(|row| Coord { row, ..coord });
                    let gap = below.filter(|&at| cells.contains(at)).count() as i32 * self.cell;
                    tiles::draw(canvas, block, cell.offset(0, gap * (step - 32).pow(2) / 256));
                }
                (false, _) => tiles::draw_in(canvas, block, cell, body),
            }
        }
    }

    /// Draws what a run is worth, or how many rows are cleared, rising from where it happened.
    fn draw_caption(&self, canvas: &mut Canvas, clearing: &Clearing) {
        let text = match (clearing.points, clearing.chain, clearing.count) {
            (0, _, 1) => return,
            (0, _, rows) => format!("{rows} rows!"),
            (points, 1, _) => format!("+{points}"),
            (points, chain, _) => format!("+{points} ×{chain}"),
        };
        let top = self.cell_of(clearing.cells.iter().next().unwrap_or(Coord::DOWN)).y;
        let y = (top - 10 - i32::from(clearing.elapsed) / 3).max(self.pit.y + 1);
        let label = Rect { y, ..self.pit.centred(Font::System.width(&text) + 4, 9) };
        canvas.fill(label, Role::Background);
        Font::System.draw_centred(canvas, label, &text, Role::Stone3);
    }
}

/// Draws a block that shrinks to nothing while its corners fly off. `age` runs from 0 to 31.
fn draw_burst(canvas: &mut Canvas, cell: Rect, body: Role, age: i32) {
    canvas.fill(cell.inset(1 + age * cell.width / 32), Role::Paper);
    for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let reach = 2 + age / 3;
        let size = if age < 18 { 2 } else { 1 };
        let Point { x, y } = cell.centre().offset(right * reach, down * reach + age * age / 120);
        canvas.fill(Rect::new(x - 1, y - 1, size, size), body);
    }
}
