//! The pit: its blocks, the falling stones, and how rows and runs go.

use super::{Cabinet, WALL, tiles};
use crate::games::blocks::Well;
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::blocks::{Block, Clearing, Coord, Stone};

/// A clearing flashes, then bursts, and then what is above it falls. These are thirds of its time.
const PHASES: i32 = 3;

impl Cabinet {
    fn cell_of(&self, coord: Coord) -> Rect {
        let Point { x, y } =
            self.pit.corner() + Point::new(coord.column.into(), coord.row.into()) * self.cell;
        Rect::new(x, y, self.cell, self.cell)
    }
}

pub(super) fn draw(canvas: &mut Canvas, cabinet: &Cabinet, well: &Well, shadow: bool) {
    let game = &well.game;
    canvas.bevel(cabinet.pit.inset(-WALL), Role::Paper, Role::Frame);
    canvas.outline(cabinet.pit.inset(-1), Role::Frame);
    let inside = &mut canvas.clipped(cabinet.pit);
    for (column, row) in (0..game.pit().width())
        .flat_map(|column| (0..game.pit().height()).map(move |row| (column, row)))
    {
        inside.plot(cabinet.cell_of(Coord::new(column, row)).centre().offset(-1, -1), Role::Frame);
    }
    for stone in Seat::BOTH.into_iter().filter(|_| shadow).filter_map(|seat| game.landing(seat)) {
        for (coord, kind) in stone.cells() {
            let Rect { x, y, width, height } = cabinet.cell_of(coord);
            inside
                .outline(Rect::new(x, y, width - 1, height - 1), tiles::colour(Block::Stone(kind)));
        }
    }
    draw_heap(inside, cabinet, well);
    for seat in Seat::BOTH {
        if let Some(stone) = game.falling(seat) {
            draw_stone(inside, cabinet, stone, game.is_dropping(seat));
        }
    }
    if let Some(clearing) = game.clearing() {
        draw_caption(inside, cabinet, clearing);
    }
    if game.is_over() {
        cabinet.draw_plate(canvas, "Game over", &[]);
    }
}

fn draw_stone(canvas: &mut Canvas, cabinet: &Cabinet, stone: Stone, dropping: bool) {
    for (coord, kind) in stone.cells().into_iter().filter(|_| dropping) {
        let cell = cabinet.cell_of(coord);
        let streak =
            Rect::new(cell.x + 2, cell.y - 3 * cell.height, cell.width - 5, 3 * cell.height);
        canvas.dither(streak, tiles::colour(Block::Stone(kind)));
    }
    for (coord, kind) in stone.cells() {
        tiles::draw(canvas, Block::Stone(kind), cabinet.cell_of(coord));
    }
}

/// Which phase a clearing is in, and how far through it, in sixteenths.
fn phase(clearing: &Clearing) -> (i32, i32) {
    let sixteenths =
        (i32::from(clearing.elapsed) + 1) * PHASES * 16 / (i32::from(clearing.total) + 1);
    (sixteenths / 16, sixteenths % 16)
}

fn draw_heap(canvas: &mut Canvas, cabinet: &Cabinet, well: &Well) {
    let pit = well.game.pit();
    // When the game is over, the heap turns to stone from the bottom up.
    let petrified = i32::from(pit.height()) - well.over_for as i32 / 3;
    for (coord, block) in pit.blocks() {
        let cell = cabinet.cell_of(coord);
        let body =
            if i32::from(coord.row) >= petrified { Role::Frame } else { tiles::colour(block) };
        match well
            .game
            .clearing()
            .map(|clearing| (clearing, clearing.cells.contains(coord), phase(clearing)))
        {
            Some((_, true, (0, _))) => tiles::draw_in(canvas, block, cell, Role::Paper),
            Some((_, true, (phase, part))) => burst(canvas, cell, body, 16 * (phase - 1) + part),
            Some((clearing, false, (2, part))) => {
                let gaps = (coord.row..pit.height())
                    .filter(|&row| clearing.cells.contains(Coord::new(coord.column, row)));
                tiles::draw(
                    canvas,
                    block,
                    cell.offset(0, gaps.count() as i32 * cell.height * part * part / 256),
                );
            }
            _ => tiles::draw_in(canvas, block, cell, body),
        }
    }
}

/// A block that shrinks to nothing while its corners fly off; `age` runs from 0 to 31.
fn burst(canvas: &mut Canvas, cell: Rect, body: Role, age: i32) {
    canvas.fill(cell.inset(1 + age * cell.width / 32), Role::Paper);
    for (right, down) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let (reach, size) = (2 + age / 3, if age < 18 { 2 } else { 1 });
        let Point { x, y } = cell.centre().offset(right * reach, down * reach + age * age / 120);
        canvas.fill(Rect::new(x - 1, y - 1, size, size), body);
    }
}

/// What a run is worth, or how many rows are going, rising from where it happened.
fn draw_caption(canvas: &mut Canvas, cabinet: &Cabinet, clearing: &Clearing) {
    let text = match (clearing.points, clearing.chain, clearing.count) {
        (0, _, 1) => return,
        (0, _, rows) => format!("{rows} rows!"),
        (points, 1, _) => format!("+{points}"),
        (points, chain, _) => format!("+{points} ×{chain}"),
    };
    let top = cabinet.cell_of(clearing.cells.iter().next().unwrap_or(Coord::DOWN)).y;
    let y = (top - 10 - i32::from(clearing.elapsed) / 3).max(cabinet.pit.y + 1);
    let label = Rect { y, ..cabinet.pit.centred(Font::System.width(&text) + 4, 9) };
    canvas.fill(label, Role::Background);
    Font::System.draw_centred(canvas, label, &text, Role::Stone3);
}
