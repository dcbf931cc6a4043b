//! Draws the panels beside the pit: the next piece, the figures, the keys and the distribution.

use super::{DrawOptions, LARGE_CELL, SMALL_CELL, tiles};
use crate::games::blocks::{BlocksRom, BlocksSimulation};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::Seat;
use crate::rules::blocks::{Block, Kind, Piece};

const NEXT_HEIGHT: i32 = 49;
const FIGURE_HEIGHT: i32 = 21;

/// Draws a box with its label let into the top edge, and returns the room inside.
fn draw_box(canvas: &mut Canvas, area: Rect, label: &str) -> Rect {
    let frame = Rect::new(area.x + 3, area.y + 5, area.width - 6, area.height - 6);
    canvas.outline(frame, Role::Frame);
    canvas.fill(Rect::new(frame.x + 3, frame.y, Font::Small.width(label) + 4, 1), Role::Background);
    Font::Small.draw(canvas, frame.corner().offset(5, -4), label, Role::Stone5);
    Rect { y: frame.y + 3, height: frame.height - 4, ..frame.inset(3) }
}

/// Draws a number against the right edge of `area`.
fn draw_figure(canvas: &mut Canvas, area: Rect, figure: u32) {
    let end = Point::new(area.right(), area.y + 2);
    Font::System.draw_before(canvas, end, &figure.to_string(), Role::Paper);
}

/// The cells of a piece that is centred in `area`.
fn cells_of(piece: Piece, area: Rect, size: i32) -> impl Iterator<Item = (Kind, Rect)> {
    let cells = piece.normalised_cells();
    let columns = cells.iter().map(|(at, _)| i32::from(at.column) + 1).max().unwrap_or(0);
    let rows = cells.iter().map(|(at, _)| i32::from(at.row) + 1).max().unwrap_or(0);
    let corner = area.centred(columns * size, rows * size).corner();
    cells.into_iter().map(move |(at, kind)| (kind, tiles::cell(corner, at, size)))
}

fn key_legend(rom: BlocksRom, seat: Seat) -> Vec<[&'static str; 2]> {
    if seat == Seat::Second {
        let others = "{F}{G}{H}, {J}{K}{L}";
        return vec![["{A} {D}", "Move"], ["{S}", "Rotate"], ["Space", "Drop"], ["or", others]];
    }
    let drop = if rom.is_for_two() && !rom.is_tetrix() { "0 ↓" } else { "Space ↓" };
    let [fourth, fifth] = if rom.is_tetrix() {
        [["2", "Level up"], ["P", "Pause"]]
    } else {
        [["Esc", "Stop"], ["F1", "Help"]]
    };
    vec![["4 6 ← →", "Move"], ["5 ↑", "Rotate"], [drop, "Drop"], fourth, fifth]
}

pub fn draw_player(
    canvas: &mut Canvas,
    area: Rect,
    sim: &BlocksSimulation,
    seat: Seat,
    options: DrawOptions,
) {
    let (game, rom) = (&sim.game, sim.rom());
    let next = draw_box(canvas, Rect { height: NEXT_HEIGHT, ..area }, "Next");
    if let Some(piece) = game.next(seat).filter(|_| game.shows_preview()) {
        let size = if matches!(piece, Piece::Column(_)) { LARGE_CELL } else { SMALL_CELL };
        for (kind, cell) in cells_of(piece, next, size) {
            tiles::draw(canvas, Block::Stone(kind), cell);
        }
    } else {
        let hint = if rom.is_tetrix() { "N shows it" } else { "Tab shows it" };
        let hint = if options.keys.is_some() { hint } else { "Hidden" };
        Font::Small.draw_centred(canvas, next, hint, Role::Frame);
    }
    let figures =
        [("Score", game.score()), ("Level", game.level()), (rom.score_unit(), game.lines())];
    let mut y = area.y + NEXT_HEIGHT;
    for (label, figure) in figures {
        if seat == Seat::First {
            let inside = draw_box(canvas, Rect { y, height: FIGURE_HEIGHT, ..area }, label);
            draw_figure(canvas, inside, figure);
        }
        y += FIGURE_HEIGHT;
    }
    let rest = Rect { y, height: area.bottom() - y, ..area };
    if seat == Seat::Second && options.partner_is_bot {
        let inside = draw_box(canvas, rest, "Player 2");
        Font::System.draw_centred(canvas, inside, "The bot", Role::Paper);
    } else if let Some(layout) = options.keys {
        let inside = draw_box(canvas, rest, if seat == Seat::First { "Keys" } else { "Player 2" });
        for (row, texts) in (0..).zip(key_legend(rom, seat)) {
            let [key, meaning] = texts.map(|text| layout.name_keys(text));
            let at = inside.corner().offset(-1, 1 + row * Font::HEIGHT);
            Font::Small.draw(canvas, at, &key, Role::Stone3);
            Font::Small.draw_before(canvas, at.offset(inside.width + 2, 0), &meaning, Role::Paper);
        }
    } else if seat == Seat::First {
        let inside = draw_box(canvas, rest, "Game");
        let title = Font::System.shorten(&sim.title, inside.width);
        Font::System.draw_centred(canvas, Rect { height: 18, ..inside }, &title, Role::Stone3);
        for (step, kind) in (0..4).zip(Kind::ALL) {
            tiles::draw_gem(canvas, kind, inside.corner().offset(1 + step * 14, 22 + step % 2 * 4));
        }
    }
}

pub fn draw_distribution(canvas: &mut Canvas, area: Rect, sim: &BlocksSimulation, is_shown: bool) {
    let inside = draw_box(canvas, area, "Distribution");
    if !is_shown {
        return Font::Small.draw_centred(canvas, inside, "D shows it", Role::Frame);
    }
    let counts = sim.game.distribution();
    let most = counts.iter().copied().fold(1, u32::max);
    for (row, (kind, count)) in (0..).zip(Kind::ALL.into_iter().zip(counts)) {
        let line = Rect { y: inside.y + 3 + row * 19, height: 12, ..inside };
        let colour = tiles::colour(Block::Stone(kind));
        for (_, cell) in cells_of(Piece::shape(kind), Rect { width: 20, ..line }, 5) {
            canvas.fill(Rect { width: 4, height: 4, ..cell }, colour);
            canvas.plot(cell.corner(), Role::Paper);
        }
        draw_figure(canvas, line, count);
        let length = u64::from(count) * line.width as u64 / u64::from(most);
        canvas.fill(Rect::new(line.x, line.bottom() + 1, length as i32, 2), colour);
    }
    let total = Rect { y: inside.bottom() - 13, ..inside };
    Font::Small.draw(canvas, total.corner().offset(0, 2), "Total", Role::Stone5);
    draw_figure(canvas, total, counts.iter().sum());
}
