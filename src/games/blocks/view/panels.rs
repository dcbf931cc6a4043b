//! Draws the panels beside the pit: the next and the held pieces, the distribution, a newcomer's
//! tip and, in a window, the controls.

use super::frame::{self, AMBER, BLACK, DARK, GOLD, LIGHT, WHITE};
use super::layout::{Column, QUEUE_STEP};
use super::tiles::{self, TileSet};
use super::{DrawOptions, Layout, figures};
use crate::games::blocks::BlocksSimulation;
use crate::machine::{Canvas, Font, Point, Rect};
use crate::rules::Seat;
use crate::rules::blocks::{Block, Game, Kind, Piece, Stones};

/// A queue and a held piece have tiles that are small enough for their narrow panels.
const SMALL_TILE: i32 = 8;
const DISTRIBUTION_ROW: i32 = 11;

impl Layout {
    pub(super) fn draw_panels(
        &self,
        canvas: &mut Canvas,
        sim: &BlocksSimulation,
        options: DrawOptions,
    ) {
        let game = &sim.game;
        for seat in Seat::BOTH {
            if let Some(area) = self.next[seat] {
                self.draw_next(canvas, area, sim, seat, options.preview_control);
            }
        }
        if let Some(area) = self.hold {
            draw_hold(canvas, area, sim);
        }

        let mut right = self.right;
        if let Some(tip) = options.tip {
            draw_tip(canvas, &mut right, tip);
        }
        // A window has no room for both, and its info line has the score.
        if options.tip.is_none() || !self.is_windowed {
            figures::draw(canvas, &mut right, sim, options.rank);
        }
        if let Some(pace) = options.pace {
            figures::draw_pace(canvas, &mut right, sim, pace);
        }
        let [first, second] = options.steering;
        let Some(mut left) = self.left else {
            return draw_controls(canvas, &mut right, "PLAY", &[first, options.commands].concat());
        };
        draw_controls(
            canvas,
            &mut right,
            if sim.rom().is_for_two() { "1UP" } else { "PLAY" },
            first,
        );
        if options.distribution && sim.rom().is_tetrix() {
            draw_distribution(canvas, &mut left, game);
        }
        draw_controls(canvas, &mut left, "2UP", second);
        draw_controls(canvas, &mut left, "GAME", options.commands);
    }

    fn draw_next(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        sim: &BlocksSimulation,
        seat: Seat,
        control: Option<&str>,
    ) {
        let game = &sim.game;
        let (title, ink) = match seat {
            Seat::First if sim.rom().is_for_two() => ("1UP NEXT", GOLD),
            Seat::First => ("NEXT", WHITE),
            Seat::Second if sim.has_bot_partner() => ("BOT NEXT", WHITE),
            Seat::Second => ("2UP NEXT", WHITE),
        };
        let inside = frame::draw_panel(canvas, area, title, ink);
        frame::draw_recess(canvas, inside);
        if game.rules().queue.is_some() && game.rules().stones == Stones::Shapes {
            let tiles = TileSet::new(sim.rom(), SMALL_TILE);
            let first = Rect { y: inside.y + 2, height: QUEUE_STEP, ..inside };
            for (index, piece) in (0..inside.height / QUEUE_STEP).zip(game.queue()) {
                tiles.draw_piece(canvas, piece, first.offset(0, index * QUEUE_STEP));
            }
        } else if let Some(piece) = game.next(seat).filter(|_| game.shows_preview()) {
            self.tiles.falling(seat).draw_piece(canvas, piece, inside);
        } else {
            draw_shutter(canvas, inside, control);
        }
    }
}

/// A piece that cannot be taken out yet is grey.
fn draw_hold(canvas: &mut Canvas, area: Rect, sim: &BlocksSimulation) {
    let inside = frame::draw_panel(canvas, area, "HOLD", WHITE);
    frame::draw_recess(canvas, inside);
    let Some(piece) = sim.game.held() else { return draw_shutter(canvas, inside, None) };
    let tiles = TileSet::new(sim.rom(), SMALL_TILE);
    for (block, cell) in tiles::cells_of(piece, inside, SMALL_TILE) {
        tiles.draw(canvas, if sim.game.can_hold() { block } else { Block::Rubble }, cell);
    }
}

/// Covers a box that has nothing to show, and names the control that opens it.
fn draw_shutter(canvas: &mut Canvas, area: Rect, control: Option<&str>) {
    let area = area.inset(1);
    for y in area.y..area.bottom() {
        canvas.fill(
            Rect { y, height: 1, ..area },
            [LIGHT, DARK, DARK, BLACK][(y - area.y) as usize % 4],
        );
    }
    let Some(control) = control else {
        let handle = Rect { y: area.bottom() - 5, ..area.centred(10, 2) };
        canvas.fill(handle.inset(-1), BLACK);
        return canvas.bevel(handle, GOLD, AMBER);
    };
    let text = format!("{control} to show");
    let lines = Font::Small.wrap(&text, area.width - 4);
    let width = lines.iter().map(|line| Font::Small.width(line)).max().unwrap_or(0);
    let label = area.centred(width + 4, lines.len() as i32 * Font::HEIGHT + 1);
    canvas.fill(label, BLACK);
    for (row, line) in (0..).zip(lines) {
        let y = label.y + row * Font::HEIGHT;
        Font::Small.draw_centred(canvas, Rect { y, height: Font::HEIGHT, ..label }, line, GOLD);
    }
}

/// Draws a note on yellow paper.
fn draw_tip(canvas: &mut Canvas, column: &mut Column, tip: &str) {
    let lines = Font::Small.wrap(tip, column.width() - 8).len() as i32;
    let area = column.take(lines * Font::HEIGHT - 10);
    canvas.fill(area, BLACK);
    canvas.fill(area.inset(1), GOLD);
    canvas.bevel(area.inset(1), WHITE, AMBER);
    let text = Rect { y: area.y + 3, height: area.height, ..area.inset(4) };
    Font::Small.draw_wrapped(canvas, text, tip, BLACK);
}

/// Lists as many of the controls as there is room for.
fn draw_controls(canvas: &mut Canvas, column: &mut Column, title: &str, all: &[(String, String)]) {
    let count = (all.len() as i32).min((column.room() - 1) / Font::HEIGHT);
    if count < 1 {
        return;
    }
    let inside = frame::draw_panel(canvas, column.take(count * Font::HEIGHT + 1), title, WHITE);
    frame::draw_recess(canvas, inside);
    for (row, (name, label)) in (0..count).zip(all) {
        let at = inside.corner().offset(2, row * Font::HEIGHT);
        let name = name.replace("Button ", "●");
        let name = Font::Small.shorten(&name, inside.width - 6 - Font::Small.width(label));
        Font::Small.draw(canvas, at, &name, GOLD);
        Font::Small.draw_before(canvas, Point::new(inside.right() - 2, at.y), label, WHITE);
    }
}

fn draw_distribution(canvas: &mut Canvas, column: &mut Column, game: &Game) {
    let counts = game.distribution();
    let rows = Kind::COUNT as i32 * DISTRIBUTION_ROW + 2;
    let inside = frame::draw_panel(canvas, column.take(rows + 10), "SHAPES", WHITE);
    frame::draw_recess(canvas, Rect { height: rows, ..inside });
    let most = counts.iter().copied().fold(1, u32::max);
    for (row, (kind, count)) in (0..).zip(Kind::ALL.into_iter().zip(counts)) {
        let y = inside.y + 1 + row * DISTRIBUTION_ROW;
        let icon = Rect::new(inside.x + 1, y, 17, DISTRIBUTION_ROW);
        let shade = tiles::shade(Block::Stone(kind));
        for (_, cell) in tiles::cells_of(Piece::shape(kind), icon, 4) {
            canvas.fill(Rect { width: 3, height: 3, ..cell }, shade);
            canvas.plot(cell.corner(), WHITE);
        }
        let count_width = Font::Small.width(&most.to_string());
        let bar = Rect::new(icon.right() + 1, y + 2, inside.width - 22 - count_width, 7);
        frame::draw_bar(canvas, bar, count, most, shade);
        let end = Point::new(inside.right() - 2, y + 1);
        Font::Small.draw_before(canvas, end, &count.to_string(), WHITE);
    }
    let total = counts.into_iter().fold(0, u32::saturating_add).to_string();
    figures::draw_row(canvas, Rect { y: inside.y + rows + 2, ..inside }, "Total", &total);
}
