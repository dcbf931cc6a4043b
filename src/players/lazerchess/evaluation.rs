//! How well a side stands, where 100 is a pawn.

use super::Board;
use crate::players::search::Game;
use crate::rules::Seat;
use crate::rules::laser::GREEN;
use crate::rules::lazerchess::{Kind, Piece, SIZE, Square, SquareSet};

/// By `Kind`: king, queen, bishop, knight, rook and pawn.
const MATERIAL: [i32; 6] = [0, 1000, 400, 340, 540, 100];
/// For each rank that a piece has come forward, by `Kind`.
const ADVANCE: [i32; 6] = [0, 2, 4, 5, 3, 3];
/// For each step that a piece stands in from the edges, by `Kind`.
const CENTRE: [i32; 6] = [4, 1, 4, 8, 2, 2];
const TEMPO: i32 = 10;
/// For each square that the king could light by turning.
const LINE_OF_FIRE: i32 = 2;
/// For each enemy piece at the end of such a line.
const IN_THE_SIGHTS: i32 = 8;
/// For each piece within two steps of the enemy king, and again within three.
const BESIEGER: i32 = 12;
/// For each piece beside its own king.
const BODYGUARD: i32 = 6;
/// A side that leads by this much hunts the king.
const LEAD: i32 = 250;
/// For each step that its pieces are nearer to that king.
const CLOSING_IN: i32 = 3;
/// For each step that that king is nearer to the edges.
const CORNERING: i32 = 10;

pub const fn material(kind: Kind) -> i32 {
    MATERIAL[kind as usize]
}

fn centrality(square: Square) -> i32 {
    let inward = |line: u8| line.min(SIZE - 1 - line);
    i32::from(inward(square.column()) + inward(square.row()))
}

/// What a piece is worth where it stands, whatever else is on the board.
pub fn worth(piece: Piece, square: Square) -> i32 {
    let kind = piece.kind() as usize;
    let advance = if piece.owner() == GREEN { SIZE - 1 - square.row() } else { square.row() };
    MATERIAL[kind] + ADVANCE[kind] * i32::from(advance) + CENTRE[kind] * centrality(square)
}

pub fn evaluate(board: &Board) -> i32 {
    let mover = board.mover();
    TEMPO + standing(board, mover) - standing(board, !mover)
}

fn standing(board: &Board, seat: Seat) -> i32 {
    let position = &board.position;
    let (Some(king), Some(rival)) = (position.king(seat), position.king(!seat)) else { return 0 };
    let army = position.occupied_by(seat).without(king);
    let count = |squares: SquareSet| squares.len() as i32;

    let lines = board.lines_of_fire(seat);
    let near_rival = SquareSet::of(rival).adjacent();
    let within_two = near_rival | near_rival.adjacent();
    let within_three = within_two | within_two.adjacent();
    let mut score = board.worth[seat]
        + LINE_OF_FIRE * count(lines)
        + IN_THE_SIGHTS * count(lines & position.occupied_by(!seat))
        + BESIEGER * (count(army & within_two) + count(army & within_three))
        + BODYGUARD * count(army & SquareSet::of(king).adjacent());
    if board.worth[seat] - board.worth[!seat] >= LEAD {
        let nearness = |square: Square| i32::from(2 * SIZE - square.distance(rival));
        let hunters: i32 = army.with(king).iter().map(nearness).sum();
        score += CLOSING_IN * hunters / (1 + count(army) / 4)
            + CORNERING * (i32::from(SIZE) - centrality(rival));
    }
    score
}
