//! Draws the inlaid board, its pieces and its marks, for games, menus and help pages.

use super::animation::{self, MoveAnimation};
use super::{BACKDROP, LAYOUT, WOOD};
use crate::games::board::Hand;
use crate::games::board::layout::{BoardLayout, draw_cursor};
use crate::games::board::skin::GOLD;
use crate::games::chess::ChessGame;
use crate::games::chess::hand::moves_from;
use crate::games::chess::view::draw_move;
use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Role, Shade, Sprite};
use crate::rules::Seat;
use crate::rules::board::{BoardPosition, Outcome};
use crate::rules::chess::{Diagram, Piece, Position, Square};
use crate::ui::plates::BOARD;

static PIECES: Art = Art::new(include_bytes!("../../../../../assets/chess/staunton.png"), 23, 23);

const DANGER: Shade = Ramp::Red.shade(4);
/// How far a piece that is held floats above its square.
const HELD_HEIGHT: i32 = 3;

pub(super) fn sprite(piece: Piece) -> Sprite {
    PIECES.frame(piece.kind as i32, piece.seat as i32)
}

fn is_dark(square: Square) -> bool {
    (square.file() as u8 + square.rank() as u8).is_multiple_of(2)
}

/// Draws a piece `height` pixels above the cell whose corner is given, and its shadow there.
pub(super) fn draw_piece(
    canvas: &mut Canvas,
    layout: BoardLayout,
    piece: Piece,
    corner: Point,
    height: i32,
) {
    let under = layout.square_at(corner.offset(layout.pitch / 2, layout.pitch / 2));
    let on_dark = if canvas.needs_patterns() { 2 } else { 1 };
    let shadow = WOOD.shade(if under.is_some_and(is_dark) { on_dark } else { 4 });
    let picture = sprite(piece);
    let casting = picture.part(Rect { height: layout.pitch - 1, ..picture.area() });
    casting.draw_with(canvas, corner.offset(2 + height / 2, 1), |_, _| Some(shadow));
    picture.draw(canvas, corner.offset(0, -height));
}

/// Draws a piece on a light square of its own, away from any board.
pub fn draw_tile(canvas: &mut Canvas, piece: Piece, centre: Point) {
    let tile = Rect::around(centre, LAYOUT.pitch / 2);
    canvas.fill(tile, WOOD.shade(4));
    canvas.bevel(tile, WOOD.shade(5), WOOD.shade(2));
    sprite(piece).draw(canvas, tile.corner());
}

/// Draws the border, the squares and their coordinates.
fn draw_squares(canvas: &mut Canvas, layout: BoardLayout) {
    BACKDROP.frame(0, 0).part(BOARD).draw(canvas, BOARD.corner() + layout.corner - LAYOUT.corner);
    let area = layout.area();
    for square in Square::ALL {
        let cell = layout.cell(square);
        // Without hues to help, ebony would be lost on the darker wood.
        if canvas.needs_patterns() && is_dark(square) {
            canvas.fill(cell, WOOD.shade(3));
        }
        let ink = WOOD.shade(if is_dark(square) { 6 } else { 1 });
        if cell.x == area.x {
            Font::Small.draw(canvas, cell.corner().offset(1, 1), &square.rank().to_string(), ink);
        }
        if cell.bottom() == area.bottom() {
            Font::Small.draw(canvas, cell.corner().offset(1, 15), &square.file().to_string(), ink);
        }
    }
}

fn draw_pieces(canvas: &mut Canvas, layout: BoardLayout, pieces: &Diagram) {
    for square in Square::ALL {
        if let Some(piece) = pieces[square] {
            draw_piece(canvas, layout, piece, layout.cell(square).corner(), 0);
        }
    }
}

pub fn draw(canvas: &mut Canvas, layout: BoardLayout, pieces: &Diagram) {
    draw_squares(canvas, layout);
    draw_pieces(canvas, layout, pieces);
}

/// Draws the cursor's brackets, with a dark edge that shows on a light square.
pub fn draw_brackets(canvas: &mut Canvas, cell: Rect) {
    draw_cursor(canvas, cell.inset(1), Role::Background);
    draw_cursor(canvas, cell, Role::Paper);
}

/// Draws the board of a game, with the last move, any check, and the hand of whoever is to move.
pub(super) fn draw_game(
    canvas: &mut Canvas,
    layout: BoardLayout,
    game: &ChessGame,
    onlooker: Option<Seat>,
) {
    let session = &game.session;
    let position = session.position();
    let moving = MoveAnimation::latest(game);
    let shake = moving.as_ref().filter(|_| !canvas.is_calm()).map(MoveAnimation::shake);
    let canvas = &mut canvas.clipped(BOARD);
    let canvas = &mut canvas.shifted(shake.unwrap_or_default());
    draw_squares(canvas, layout);
    if let Some(played) = session.history().newest_first().next().and_then(|ply| ply.played) {
        for cell in [played.from, played.to].map(|square| layout.cell(square)) {
            canvas.outline(cell, Ramp::Gold.shade(2));
            canvas.outline(cell.inset(1), GOLD);
            canvas.outline(cell.inset(2), Ramp::Gold.shade(4));
        }
    }
    let sliding = moving.as_ref().filter(|moving| moving.is_sliding());
    if position.is_check() && sliding.is_none() {
        draw_glow(canvas, layout.cell(position.king(position.mover())));
    }

    let mut pieces = sliding.map_or_else(|| Diagram::from(position), MoveAnimation::standing);
    let hand = session.ending().is_none().then(|| game.hands[position.mover()]);
    if let Some(held) = hand.and_then(|hand| hand.held) {
        pieces[held.from] = None;
    }
    let fallen = match session.ending().map(|ending| ending.outcome) {
        Some(Outcome::Win(winner)) => Some(position.king(!winner)),
        _ => None,
    };
    let fallen = fallen.and_then(|square| Some((pieces[square].take()?, layout.cell(square))));
    draw_pieces(canvas, layout, &pieces);
    if let Some((king, cell)) = fallen {
        animation::draw_falling_king(canvas, king, cell, session.ticks_since_event());
    }
    if let Some(hand) = hand {
        draw_hand(canvas, layout, position, hand);
    }
    if let Some(seat) = onlooker {
        draw_cursor(canvas, layout.cell(game.hands[seat].cursor), Role::Background);
    }
    if let Some(moving) = moving {
        moving.draw(canvas, layout, position);
    }
}

/// Reddens a cell behind the piece that stands there, or stripes it if red would not show.
fn draw_glow(canvas: &mut Canvas, cell: Rect) {
    if canvas.needs_patterns() {
        for at in cell.points() {
            canvas.plot(at, if (at.x + at.y) % 6 < 4 { Shade::WHITE } else { Shade::BLACK });
        }
        return;
    }
    canvas.dither(cell, DANGER);
    for at in cell.points() {
        let Point { x, y } = at - cell.centre();
        if x * x + y * y < 115 {
            canvas.plot(at, DANGER);
        }
    }
    canvas.outline(cell, Shade::BLACK);
}

fn draw_stud(canvas: &mut Canvas, centre: Point) {
    for (radius, shade) in [(3, Shade::BLACK), (2, GOLD)] {
        let square = Rect::around(centre, radius);
        canvas.fill(square.centred(square.width, square.height - 2), shade);
        canvas.fill(square.centred(square.width - 2, square.height), shade);
    }
    canvas.plot(centre.offset(-1, -1), Shade::WHITE);
    canvas.line(centre.offset(2, 0), centre.offset(0, 2), Ramp::Gold.shade(4));
}

fn draw_hand(canvas: &mut Canvas, layout: BoardLayout, position: &Position, hand: Hand<Square>) {
    let held = hand.held.and_then(|held| Some((held, position.piece_at(held.from)?)));
    let Some((held, piece)) = held else { return draw_brackets(canvas, layout.cell(hand.cursor)) };
    for played in moves_from(position, held.from) {
        let cell = layout.cell(played.to);
        if position.victim(played).is_some() {
            canvas.outline(cell, Shade::BLACK);
            canvas.outline(cell.inset(1), DANGER);
            canvas.outline(cell.inset(2), DANGER);
        } else if played.to == held.placed.unwrap_or(hand.cursor) {
            let ghost = |at: Point, shade| ((at.x + at.y) % 2 == 0).then_some(shade);
            sprite(piece).draw_with(canvas, cell.corner(), ghost);
        } else {
            draw_stud(canvas, cell.centre());
        }
    }
    draw_brackets(canvas, layout.cell(hand.cursor));
    let corner = layout.cell(held.from).corner();
    for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        sprite(piece).draw_with(canvas, corner.offset(x, y - HELD_HEIGHT), |_, _| Some(GOLD));
    }
    sprite(piece).draw(canvas, corner.offset(0, -HELD_HEIGHT));
}

pub fn draw_help_diagram(canvas: &mut Canvas, fen: &str, moves: &[String], _: u32) -> Option<()> {
    let layout = BoardLayout { corner: LAYOUT.corner - BOARD.corner(), ..LAYOUT };
    draw(canvas, layout, &fen.parse().ok()?);
    for played in moves {
        draw_move(canvas, layout, played.parse().ok()?);
    }
    Some(())
}

pub fn draw_help_piece(canvas: &mut Canvas, notation: &str, centre: Point) -> Option<String> {
    let piece = Piece::from_letter(notation.parse().ok()?)?;
    draw_tile(canvas, piece, centre);
    Some(format!("{:?}", piece.kind))
}
