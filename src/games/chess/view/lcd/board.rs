//! Draws the LCD's chessboard and its pieces, for games and menus.

use std::sync::LazyLock;

use super::{INK, LCD, SHADE};
use crate::games::board::Hand;
use crate::games::board::layout::{BoardLayout, draw_arrow, draw_cursor};
use crate::games::chess::ChessGame;
use crate::games::chess::hand::moves_from;
use crate::machine::{Canvas, Font, Point, Rect, Role, SpriteSheet};
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Diagram, Piece, Position, Square, WHITE};
use crate::session::board::BoardEvent;

const PIECE_SIZE: i32 = 15;
/// A piece that has moved slides across the board for this long.
const SLIDE_TICKS: u32 = 8;

static SHEET: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../../../assets/chess/pieces.png")));

/// `roles` are those of the outline, the body and the details.
fn draw_shape(canvas: &mut Canvas, piece: Piece, centre: Point, roles: [Role; 3]) {
    let picture = Rect::new(piece.kind as i32 * PIECE_SIZE, 0, PIECE_SIZE, PIECE_SIZE);
    SHEET.draw(canvas, picture, Rect::around(centre, PIECE_SIZE / 2).corner(), &roles);
}

pub fn draw_piece(canvas: &mut Canvas, piece: Piece, centre: Point) {
    let roles = if piece.seat == WHITE { [INK, Role::GreenBright, INK] } else { [INK, INK, LCD] };
    draw_shape(canvas, piece, centre, roles);
}

/// Draws the squares, their coordinates and the pieces.
pub fn draw(canvas: &mut Canvas, layout: BoardLayout, pieces: &Diagram) {
    let area = layout.area();
    canvas.fill(area, LCD);
    canvas.outline(area.inset(-1), INK);
    for square in Square::ALL {
        let cell = layout.cell(square);
        if (square.file() as u8 + square.rank() as u8).is_multiple_of(2) {
            canvas.fill(cell, SHADE);
        }
        if square.file() as u8 == square.rank() as u8 {
            let file = square.file().to_string();
            let rank = square.rank().to_string();
            Font::Small.draw(canvas, Point::new(cell.centre().x - 1, area.bottom()), &file, INK);
            Font::Small.draw(canvas, Point::new(area.x - 6, cell.centre().y - 4), &rank, INK);
        }
        if let Some(piece) = pieces[square] {
            draw_piece(canvas, piece, cell.centre());
        }
    }
}

/// Draws the board of a game, with the last move, any check, and the hand of whoever is to move.
pub fn draw_game(canvas: &mut Canvas, layout: BoardLayout, game: &ChessGame) {
    let session = &game.session;
    let position = session.position();
    let hand = session.ending().is_none().then(|| game.hands[position.mover()]);
    let sliding = session.events().next_back().and_then(|(age, event)| match event {
        BoardEvent::Played { played, .. } if age < SLIDE_TICKS => Some((age, *played)),
        _ => None,
    });
    let mut pieces = Diagram::from(position);
    let sliding_piece = sliding.and_then(|(_, played)| pieces[played.to].take());
    if let Some(held) = hand.and_then(|hand| hand.held) {
        pieces[held.from] = None;
    }
    draw(canvas, layout, &pieces);

    if let Some(played) = session.history().newest_first().next().and_then(|ply| ply.played) {
        for cell in [played.from, played.to].map(|square| layout.cell(square)) {
            let rim = cell.points().filter(|&at| !cell.inset(1).contains(at));
            for at in rim.filter(|at| (at.x + at.y) % 2 == 0) {
                canvas.plot(at, INK);
            }
        }
    }
    if position.is_check() {
        let king = layout.cell(position.king(position.mover()));
        canvas.outline(king, Role::RedDim);
        canvas.outline(king.inset(-1), Role::RedDim);
    }
    if let Some((piece, (age, played))) = sliding_piece.zip(sliding) {
        let [from, to] = [played.from, played.to].map(|square| layout.cell(square).centre());
        draw_piece(canvas, piece, from.towards(to, age as i32 + 1, SLIDE_TICKS as i32));
    }
    if let Some(hand) = hand {
        draw_hand(canvas, layout, position, hand);
    }
}

fn draw_hand(canvas: &mut Canvas, layout: BoardLayout, position: &Position, hand: Hand<Square>) {
    if let Some(held) = hand.held
        && let Some(piece) = position.piece_at(held.from)
    {
        let targets: Vec<_> = moves_from(position, held.from).map(|played| played.to).collect();
        for &target in &targets {
            match position.piece_at(target) {
                Some(_) => canvas.outline(layout.cell(target), INK),
                None => canvas.fill(Rect::around(layout.cell(target).centre(), 1), INK),
            }
        }
        let home = layout.cell(held.from);
        canvas.fill(home, INK);
        let body = if piece.seat == WHITE { LCD } else { INK };
        draw_shape(canvas, piece, home.centre(), [LCD, body, SHADE]);
        let over = held.placed.unwrap_or(hand.cursor);
        if targets.contains(&over) {
            draw_arrow(canvas, home, layout.cell(over), [INK, LCD]);
        }
    }
    draw_cursor(canvas, layout.cell(hand.cursor), INK);
}
