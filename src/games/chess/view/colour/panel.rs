//! Draws what Pocket Chess puts on the plates: the captures, the counters or the piece that is
//! pointed at, and the move that is being typed.

use super::{SKIN, WOOD, board};
use crate::games::board::skin::GOLD;
use crate::games::board::{PieceHandling, side_name};
use crate::games::chess::ChessGame;
use crate::games::chess::view::{STACK_DEPTH, counters};
use crate::machine::{Art, Canvas, Font, Point, Rect, Shade};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{BLACK, Piece, Position, Square, WHITE};
use crate::ui::plates::PLATES;

static SMALL_PIECES: Art =
    Art::new(include_bytes!("../../../../../assets/chess/captures.png"), SMALL_SIZE, SMALL_SIZE);

const SMALL_SIZE: i32 = 9;
const PANEL: Rect = PLATES[0].panel;
/// The prompt has the place of the right plate's fourth button.
pub const PROMPT: Rect = Rect::new(259, 178, 50, 11);

pub(super) fn draw(canvas: &mut Canvas, game: &ChessGame) {
    for seat in Seat::BOTH {
        draw_captures(canvas, game, seat);
    }
    match pointed_piece(game) {
        Some((piece, square)) => {
            board::draw_tile(canvas, piece, Point::new(PANEL.centre().x, PANEL.y + 15));
            Font::System.draw_centred(
                canvas,
                row(3).offset(0, 4),
                &format!("{:?}", piece.kind),
                GOLD,
            );
            let place = format!("{} on {square}", side_name::<Position>(piece.seat));
            Font::Small.draw_centred(canvas, row(4).offset(0, 5), &place, WOOD.shade(5));
        }
        None => {
            draw_stack(canvas, game, 0);
            draw_counters(canvas, game.session.position());
        }
    }
}

/// The piece that a person holds or points at. A cursor that still rests where the game put it
/// points at nothing, so that someone who types their moves always sees the counters.
fn pointed_piece(game: &ChessGame) -> Option<(Piece, Square)> {
    let seat = game.person_to_move()?;
    let hand = game.hands[seat];
    let own_move = game.session.history().newest_first().nth(1).and_then(|ply| ply.played);
    let rest = own_move.map_or_else(|| game.setup.start.home(seat), |played| played.to);
    let square = hand.held.map(|held| held.from).or((hand.cursor != rest).then_some(hand.cursor))?;
    Some((game.session.position().piece_at(square)?, square))
}

fn row(index: i32) -> Rect {
    Rect::new(PANEL.x + 2, PANEL.y + 2 + index * 17 / 2, PANEL.width - 4, Font::HEIGHT)
}

/// Draws a mark for each saved position, if the counters are showing.
pub fn draw_stack(canvas: &mut Canvas, game: &ChessGame, saved: usize) {
    if pointed_piece(game).is_some() {
        return;
    }
    Font::Small.draw(canvas, row(0).corner(), "Stack", WOOD.shade(4));
    for slot in 0..STACK_DEPTH {
        let mark = Rect::new(row(0).x + 27 + 5 * slot as i32, row(0).y + 2, 4, 4);
        canvas.fill(mark, if slot < saved { GOLD } else { WOOD.shade(2) });
    }
}

fn draw_counters(canvas: &mut Canvas, position: &Position) {
    let end = |index| Point::new(row(index).right(), row(index).y);
    for (index, (label, value)) in (1..).zip(counters(position)) {
        Font::Small.draw(canvas, row(index).corner(), label, WOOD.shade(4));
        Font::Small.draw_before(canvas, end(index), &value, Shade::WHITE);
    }
    let [white, black] = Seat::BOTH
        .map(|seat| position.move_count(seat))
        .map(|count| format!("{}/{}", count.pseudo_legal, count.legal));
    Font::Small.draw(canvas, row(5).corner().offset(-1, 0), &white, SKIN.sides[WHITE].shade(5));
    Font::Small.draw_before(canvas, end(5).offset(1, 0), &black, SKIN.sides[BLACK].shade(5));
}

/// Lines up the pieces that a side has taken, on a tray that covers its lamp.
fn draw_captures(canvas: &mut Canvas, game: &ChessGame, seat: Seat) {
    let plies = game.session.history().newest_first().filter(|ply| ply.before.mover() == seat);
    let mut taken: Vec<_> =
        plies.filter_map(|ply| ply.before.piece_at(ply.before.victim(ply.played?)?)).collect();
    if taken.is_empty() {
        return;
    }
    taken.sort_by_key(|piece| piece.kind as u8);
    // Pieces of one kind overlap more than different ones, and all close up to fit.
    let gaps = taken.windows(2).map(|pair| if pair[0] == pair[1] { 4 } else { SMALL_SIZE });
    let natural: i32 = gaps.clone().sum();
    let room = natural.min(PLATES[seat].lamps.width - SMALL_SIZE);
    let tray = PLATES[seat].lamps.centred(room + SMALL_SIZE, SMALL_SIZE + 1);
    canvas.fill(tray.centred(tray.width + 2, tray.height), WOOD.shade(4));
    let mut used = 0;
    for (piece, gap) in taken.iter().zip([0].into_iter().chain(gaps)) {
        used += gap;
        let corner = tray.corner().offset(used * room / natural.max(1), 1);
        SMALL_PIECES.frame(piece.kind as i32, piece.seat as i32).draw(canvas, corner);
    }
}

/// Writes a prompt in a black area, with a block cursor after it. The end of a long one is shown.
pub fn draw_prompt(canvas: &mut Canvas, area: Rect, text: &str) {
    const CURSOR_WIDTH: i32 = 4;
    let room = area.width - CURSOR_WIDTH - 3;
    let font = if Font::System.width(text) <= room { Font::System } else { Font::Small };
    canvas.fill(area, Shade::BLACK);
    let start = area.corner().offset(2 + (room - font.width(text)).min(0), 2);
    let end = font.draw(&mut canvas.clipped(area), start, text, GOLD);
    canvas.fill(Rect::new(end.x, end.y, CURSOR_WIDTH, 7), Shade::WHITE);
}
