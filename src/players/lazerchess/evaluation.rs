//! The static evaluation of LazerChess, which `board` offers to the search. A pawn is worth 100.

use super::Board;
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::laser::GREEN;
use crate::rules::lazerchess::{Kind, Piece, SIZE, Square, SquareSet};

/// The piece values, indexed by `Kind`: king, queen, bishop, knight, rook and pawn.
const MATERIAL: [i32; 6] = [0, 1000, 400, 340, 540, 100];
/// A piece earns this, indexed by `Kind`, for each rank that it has advanced.
const ADVANCE: [i32; 6] = [0, 2, 4, 5, 3, 3];
/// A piece earns this, indexed by `Kind`, for each step that it stands in from the edges.
const CENTRE: [i32; 6] = [4, 1, 4, 8, 2, 2];
const TEMPO: i32 = 10;
/// A side earns this for each square that its king could shoot at by rotating.
const LINE_OF_FIRE: i32 = 2;
/// A side earns this for each enemy piece that its king could shoot at by rotating.
const TARGET_IN_LINE: i32 = 8;
/// A piece earns this within three steps of the enemy king, and twice this within two.
const KING_ATTACKER: i32 = 12;
/// A piece earns this for standing beside its own king.
const KING_DEFENDER: i32 = 6;
/// A side that leads by this much gets the mop-up bonuses, which make it go after the king.
const MOP_UP_LEAD: i32 = 250;
/// The leading side earns this for each step that its pieces are nearer to the enemy king.
const MOP_UP_PROXIMITY: i32 = 3;
/// The leading side earns this for each step that the enemy king is nearer to the edges.
const MOP_UP_EDGE: i32 = 10;

pub const fn material(kind: Kind) -> i32 {
    MATERIAL[kind as usize]
}

fn centrality(square: Square) -> i32 {
    let inward = |line: u8| line.min(SIZE - 1 - line);
    i32::from(inward(square.column()) + inward(square.row()))
}

/// Returns the part of the evaluation that depends only on one piece and its square.
pub fn piece_square_value(piece: Piece, square: Square) -> i32 {
    let kind = piece.kind() as usize;
    let advance = if piece.owner() == GREEN { SIZE - 1 - square.row() } else { square.row() };
    MATERIAL[kind] + ADVANCE[kind] * i32::from(advance) + CENTRE[kind] * centrality(square)
}

pub fn evaluate(board: &Board) -> i32 {
    let mover = board.mover();
    TEMPO + side_score(board, mover) - side_score(board, !mover)
}

fn side_score(board: &Board, seat: Seat) -> i32 {
    let position = &board.position;
    let (Some(king), Some(enemy_king)) = (position.king(seat), position.king(!seat)) else {
        return 0;
    };
    let army = position.occupied_by(seat).without(king);
    let count = |squares: SquareSet| squares.len() as i32;

    let lines = board.lines_of_fire(seat);
    let within_one = SquareSet::of(enemy_king).adjacent();
    let within_two = within_one | within_one.adjacent();
    let within_three = within_two | within_two.adjacent();
    let mut score = board.piece_square[seat]
        + LINE_OF_FIRE * count(lines)
        + TARGET_IN_LINE * count(lines & position.occupied_by(!seat))
        + KING_ATTACKER * (count(army & within_two) + count(army & within_three))
        + KING_DEFENDER * count(army & SquareSet::of(king).adjacent());
    if board.piece_square[seat] - board.piece_square[!seat] >= MOP_UP_LEAD {
        let proximity = |square: Square| i32::from(2 * SIZE - square.distance(enemy_king));
        let total_proximity: i32 = army.with(king).iter().map(proximity).sum();
        score += MOP_UP_PROXIMITY * total_proximity / (1 + count(army) / 4)
            + MOP_UP_EDGE * (i32::from(SIZE) - centrality(enemy_king));
    }
    score
}
