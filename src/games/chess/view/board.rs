//! The chessboard and its men.

use std::sync::LazyLock;

use super::{INK, LAYOUT, LCD, SHADE};
use crate::games::board::layout::{Layout, draw_arrow, draw_cursor};
use crate::games::capitalised;
use crate::games::chess::hand::{Hand, moves_from};
use crate::games::chess::{Game, typing};
use crate::machine::{Canvas, Font, Point, Rect, Role, SpriteSheet};
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Diagram, Move, Piece, Position, Square, WHITE};
use crate::session::board::Event;

const SIZE: i32 = 15;
/// A piece that has moved slides across the board for this long.
const SLIDE_TICKS: u32 = 8;

static SHEET: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../../assets/chess/pieces.png")));

/// `roles` are those of the outline, the body and the details.
fn draw_shape(canvas: &mut Canvas, piece: Piece, centre: Point, roles: [Role; 3]) {
    let picture = Rect::new(piece.kind as i32 * SIZE, 0, SIZE, SIZE);
    SHEET.draw(canvas, picture, Rect::around(centre, SIZE / 2).corner(), &roles);
}

pub fn draw_piece(canvas: &mut Canvas, piece: Piece, centre: Point) {
    let roles = if piece.seat == WHITE { [INK, Role::GreenBright, INK] } else { [INK, INK, LCD] };
    draw_shape(canvas, piece, centre, roles);
}

/// The squares, their names and the men.
pub fn draw(canvas: &mut Canvas, layout: Layout, men: &Diagram) {
    let area = layout.area();
    canvas.fill(area, LCD);
    canvas.outline(area.inset(-1), INK);
    for square in Square::ALL {
        let cell = layout.cell(square);
        if (square.file() as u8 + square.rank() as u8).is_multiple_of(2) {
            canvas.fill(cell, SHADE);
        }
        if square.file() as u8 == square.rank() as u8 {
            let (file, rank) = (square.file().to_string(), square.rank().to_string());
            Font::Small.draw(canvas, Point::new(cell.centre().x - 1, area.bottom()), &file, INK);
            Font::Small.draw(canvas, Point::new(area.x - 6, cell.centre().y - 4), &rank, INK);
        }
        men[square].into_iter().for_each(|piece| draw_piece(canvas, piece, cell.centre()));
    }
}

pub fn draw_move(canvas: &mut Canvas, layout: Layout, played: Move) {
    draw_arrow(canvas, layout.cell(played.from), layout.cell(played.to), [Role::Highlight, INK]);
}

/// The board of a game, with the last move, any check, and the hand of whoever is to move.
pub fn draw_game(canvas: &mut Canvas, layout: Layout, game: &Game) {
    let (session, position) = (&game.session, game.session.position());
    let hand = session.ending().is_none().then(|| game.hands[position.mover()]);
    let sliding = session.events().next_back().and_then(|(age, event)| match event {
        Event::Played { played, .. } if age < SLIDE_TICKS => Some((age, *played)),
        _ => None,
    });
    let mut men = Diagram::from(position);
    let slider = sliding.and_then(|(_, played)| men[played.to].take());
    let lifted = hand.and_then(|hand| men[hand.held?.from].take());
    draw(canvas, layout, &men);

    if let Some(played) = session.history().newest_first().next().and_then(|ply| ply.played) {
        for cell in [played.from, played.to].map(|square| layout.cell(square)) {
            let rim = cell.points().filter(|&at| !cell.inset(1).contains(at));
            rim.filter(|at| (at.x + at.y) % 2 == 0).for_each(|at| canvas.plot(at, INK));
        }
    }
    if position.is_check() {
        let king = layout.cell(position.king(position.mover()));
        [0, 1].into_iter().for_each(|inset| canvas.outline(king.inset(-inset), Role::RedDim));
    }
    if let Some((piece, (age, played))) = slider.zip(sliding) {
        let [from, to] = [played.from, played.to].map(|square| layout.cell(square).centre());
        draw_piece(canvas, piece, from.towards(to, age as i32 + 1, SLIDE_TICKS as i32));
    }
    hand.into_iter().for_each(|hand| draw_hand(canvas, layout, position, hand, lifted));
}

fn draw_hand(
    canvas: &mut Canvas,
    layout: Layout,
    position: &Position,
    hand: Hand,
    lifted: Option<Piece>,
) {
    if let Some((held, piece)) = hand.held.zip(lifted) {
        let targets: Vec<_> = moves_from(position, held.from).map(|played| played.to).collect();
        for &target in &targets {
            match position.piece_at(target) {
                Some(_) => canvas.outline(layout.cell(target), INK),
                None => canvas.fill(Rect::around(layout.cell(target).centre(), 1), INK),
            }
        }
        let home = layout.cell(held.from);
        canvas.fill(home, INK);
        draw_shape(
            canvas,
            piece,
            home.centre(),
            [LCD, if piece.seat == WHITE { LCD } else { INK }, SHADE],
        );
        if let Some(over) = held.placed.or(Some(hand.cursor)).filter(|over| targets.contains(over))
        {
            draw_arrow(canvas, home, layout.cell(over), [INK, LCD]);
        }
    }
    draw_cursor(canvas, layout.cell(hand.cursor), INK);
}

/// A board for the help pages, with arrows for some moves.
pub fn diagram(canvas: &mut Canvas, layout: &str, moves: &[String], _: u32) -> Option<()> {
    let (men, glass) = (layout.parse().ok()?, Rect::new(8, 13, 166, 172));
    let layout = Layout { corner: glass.corner().offset(17, 16), ..LAYOUT };
    canvas.fill(glass, LCD);
    canvas.bevel(glass, SHADE, LCD);
    draw(canvas, layout, &men);
    for played in moves {
        draw_move(canvas, layout, played.parse().ok()?);
    }
    Some(())
}

pub fn portrait(canvas: &mut Canvas, notation: &str, centre: Point) -> Option<String> {
    let piece = Piece::from_letter(notation.parse().ok()?)?;
    canvas.fill(Rect::around(centre, 8), LCD);
    draw_piece(canvas, piece, centre);
    Some(capitalised(typing::name(piece.kind)))
}
