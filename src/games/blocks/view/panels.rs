//! What stands beside the pit: the next piece, the figures, the keys and the distribution.

use super::{Extras, LARGE_CELL, SMALL_CELL, tiles};
use crate::games::blocks::{Well, unit};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rom::Look;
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

/// Calls `draw` with each cell of a piece that is centred in `area`.
fn lay_out(piece: Piece, area: Rect, cell: i32, mut draw: impl FnMut(Kind, Rect)) {
    let cells = piece.normalised_cells();
    let size = cells.iter().fold(Point::default(), |size, (coord, _)| {
        Point::new(size.x.max(i32::from(coord.column) + 1), size.y.max(i32::from(coord.row) + 1))
    });
    let Point { x, y } = area.centred(size.x * cell, size.y * cell).corner();
    for (coord, kind) in cells {
        draw(
            kind,
            Rect::new(
                x + i32::from(coord.column) * cell,
                y + i32::from(coord.row) * cell,
                cell,
                cell,
            ),
        );
    }
}

fn keys(well: &Well, seat: Seat) -> &'static [[&'static str; 2]] {
    match (seat, well.look, well.game.rules().seats().count()) {
        (Seat::Second, ..) => {
            &[["A D", "Move"], ["S", "Rotate"], ["Space", "Drop"], ["or", "FGH, JKL"]]
        }
        (_, Look::Tetrix, _) => &[
            ["4 6 ← →", "Move"],
            ["5 ↑", "Rotate"],
            ["Space ↓", "Drop"],
            ["2", "Level up"],
            ["P", "Pause"],
        ],
        (_, _, 2) => &[
            ["4 6 ← →", "Move"],
            ["5 ↑", "Rotate"],
            ["0 ↓", "Drop"],
            ["Esc", "Stop"],
            ["F1", "Help"],
        ],
        _ => &[
            ["4 6 ← →", "Move"],
            ["5 ↑", "Rotate"],
            ["Space ↓", "Drop"],
            ["Esc", "Stop"],
            ["F1", "Help"],
        ],
    }
}

pub(super) fn draw_side(canvas: &mut Canvas, area: Rect, well: &Well, seat: Seat, extras: Extras) {
    let game = &well.game;
    let next = draw_box(canvas, Rect { height: NEXT_HEIGHT, ..area }, "Next");
    match game.next(seat).filter(|_| game.shows_preview()) {
        Some(piece) => {
            let cell = if matches!(piece, Piece::Column(_)) { LARGE_CELL } else { SMALL_CELL };
            lay_out(piece, next, cell, |kind, cell| tiles::draw(canvas, Block::Stone(kind), cell));
        }
        None => {
            let hint = if well.look == Look::Tetrix { "N shows it" } else { "Tab shows it" };
            Font::Small.draw_centred(
                canvas,
                next,
                if extras.keys { hint } else { "Hidden" },
                Role::Frame,
            );
        }
    }
    let figures =
        [("Score", game.score()), ("Level", game.level()), (unit(game.rules()), game.lines())];
    for (row, (label, figure)) in (0..).zip(figures).filter(|_| seat == Seat::First) {
        let slot =
            Rect { y: area.y + NEXT_HEIGHT + row * FIGURE_HEIGHT, height: FIGURE_HEIGHT, ..area };
        let inside = draw_box(canvas, slot, label);
        Font::System.draw_before(
            canvas,
            Point::new(inside.right(), inside.y + 2),
            &figure.to_string(),
            Role::Paper,
        );
    }
    let y = area.y + NEXT_HEIGHT + 3 * FIGURE_HEIGHT;
    if seat == Seat::Second && extras.partner_is_bot {
        let inside = draw_box(canvas, Rect { y, height: area.bottom() - y, ..area }, "Player 2");
        Font::System.draw_centred(canvas, inside, "The bot", Role::Paper);
    } else if extras.keys {
        let label = if seat == Seat::First { "Keys" } else { "Player 2" };
        let legend = draw_box(canvas, Rect { y, height: area.bottom() - y, ..area }, label);
        for (row, [key, deed]) in (0..).zip(keys(well, seat)) {
            let at = legend.corner().offset(-1, 1 + row * Font::HEIGHT);
            Font::Small.draw(canvas, at, key, Role::Stone3);
            Font::Small.draw_before(canvas, at.offset(legend.width + 2, 0), deed, Role::Paper);
        }
    } else if seat == Seat::First {
        let inside = draw_box(canvas, Rect { y, height: area.bottom() - y, ..area }, "Game");
        let title = Font::System.shorten(&well.title, inside.width);
        Font::System.draw_centred(canvas, Rect { height: 18, ..inside }, &title, Role::Stone3);
        for (step, kind) in (0..4).zip(Kind::ALL) {
            tiles::draw_gem(canvas, kind, inside.corner().offset(1 + step * 14, 22 + step % 2 * 4));
        }
    }
}

pub(super) fn draw_distribution(canvas: &mut Canvas, area: Rect, well: &Well, shown: bool) {
    let inside = draw_box(canvas, area, "Distribution");
    if !shown {
        return Font::Small.draw_centred(canvas, inside, "D shows it", Role::Frame);
    }
    let counts = well.game.distribution();
    let most = counts.iter().copied().max().unwrap_or_default().max(1);
    for (row, (kind, count)) in (0..).zip(Kind::ALL.into_iter().zip(counts)) {
        let (line, colour) = (
            Rect { y: inside.y + 3 + row * 19, height: 12, ..inside },
            tiles::colour(Block::Stone(kind)),
        );
        lay_out(Piece::shape(kind), Rect { width: 20, ..line }, 5, |_, cell| {
            canvas.fill(Rect { width: 4, height: 4, ..cell }, colour);
            canvas.plot(cell.corner(), Role::Paper);
        });
        Font::System.draw_before(
            canvas,
            Point::new(line.right(), line.y + 2),
            &count.to_string(),
            Role::Paper,
        );
        let length = u64::from(count) * line.width as u64 / u64::from(most);
        canvas.fill(Rect::new(line.x, line.bottom() + 1, length as i32, 2), colour);
    }
    let total = Point::new(inside.x, inside.bottom() - 11);
    Font::Small.draw(canvas, total, "Total", Role::Stone5);
    Font::System.draw_before(
        canvas,
        total.offset(inside.width, 0),
        &counts.iter().sum::<u32>().to_string(),
        Role::Paper,
    );
}
