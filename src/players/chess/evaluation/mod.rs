//! The static evaluation that the chess search calls, in centipawns for the side to move.
//!
//! The score is a sum of weights, each counted as often as its feature is on the board, so that
//! `examples/tune_chess` can fit them. That example includes this module by path, so nothing here
//! may import from the rest of the crate.

mod pawns;
mod pieces;
mod term;
mod weights;

use cozy_chess::{BitBoard, Board, Color, Piece, Square};
use pieces::Attacks;
pub use term::Term;
pub use weights::weights;

/// The `phase` of a board that has all its pieces.
pub const MAX_PHASE: i32 = 24;
/// The `scale_factor` of a position that is not drawish, which leaves its score unchanged.
pub const MAX_SCALE: i32 = 64;

/// A receiver of a board's features. The evaluation sums their weights; the tuner counts them.
pub trait FeatureSink {
    /// Records that `side` has feature number `index` of `term` this many `times`.
    fn add(&mut self, side: Color, term: Term, index: usize, times: u32);
}

/// Each side's score in the middle game and in the ending.
#[derive(Default)]
struct Scores([[i32; 2]; 2]);

impl FeatureSink for Scores {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, index: usize, times: u32) {
        let weight = weights(term)[index];
        let score = &mut self.0[side as usize];
        score[0] += i32::from(weight[0]) * times as i32;
        score[1] += i32::from(weight[1]) * times as i32;
    }
}

pub fn evaluate(board: &Board) -> i32 {
    let mut scores = Scores::default();
    collect_features(board, &mut scores);
    let mover = board.side_to_move();
    let [own, other] = [mover, !mover].map(|side| scores.0[side as usize]);
    let [midgame, endgame] = [own[0] - other[0], own[1] - other[1]];
    let phase = phase(board);
    let score = (midgame * phase + endgame * (MAX_PHASE - phase)) / MAX_PHASE;
    let leader = if score > 0 { mover } else { !mover };
    (score + score.signum() * mop_up(board, leader)) * scale_factor(board, leader) / MAX_SCALE
}

/// Reports every feature of a board to `sink`.
pub fn collect_features(board: &Board, sink: &mut impl FeatureSink) {
    let white = Attacks::collect_features(board, Color::White, sink);
    let black = Attacks::collect_features(board, Color::Black, sink);
    for (side, own, other) in [(Color::White, &white, &black), (Color::Black, &black, &white)] {
        pawns::collect_features(board, side, own, other, sink);
        pieces::collect_threats(board, side, own, other, sink);
        pieces::collect_king_attack(board, side, own, other, sink);
    }
    sink.add(board.side_to_move(), Term::Tempo, 0, 1);
}

/// Returns the game phase, which falls from `MAX_PHASE` to 0 as pieces are captured.
pub fn phase(board: &Board) -> i32 {
    let count = |piece| board.pieces(piece).len() as i32;
    let minor = count(Piece::Knight) + count(Piece::Bishop);
    (minor + 2 * count(Piece::Rook) + 4 * count(Piece::Queen)).min(MAX_PHASE)
}

/// Returns how much of its lead a side can expect to convert, out of `MAX_SCALE`.
pub fn scale_factor(board: &Board, leader: Color) -> i32 {
    let count = |side, piece| board.colored_pieces(side, piece).len() as i32;
    let pawns = count(leader, Piece::Pawn);
    let material = |side| {
        let minor = count(side, Piece::Knight) + count(side, Piece::Bishop);
        3 * minor + 5 * count(side, Piece::Rook) + 9 * count(side, Piece::Queen)
    };
    if pawns >= 6 {
        return MAX_SCALE;
    }
    let (own, other) = (material(leader), material(!leader));
    let bishops = board.pieces(Piece::Bishop);
    let are_opposite = bishops.len() == 2 && (bishops & BitBoard::LIGHT_SQUARES).len() == 1;
    match (pawns, own, other) {
        (0, ..=3, _) => 0,
        (0, 6, 0) if count(leader, Piece::Knight) == 2 => 2,
        (0, ..) if own - other <= 3 => 12,
        (0, ..) => MAX_SCALE,
        (_, 3, 3) if are_opposite => 16 + 6 * pawns,
        _ if own - other > 3 => MAX_SCALE,
        _ => (44 + 5 * pawns).min(MAX_SCALE),
    }
}

/// Returns a bonus for driving a nearly bare king to a corner where it can be mated.
fn mop_up(board: &Board, leader: Color) -> i32 {
    let defenders = board.colors(!leader);
    if defenders.len() > 2 || !defenders.is_disjoint(board.pieces(Piece::Pawn)) {
        return 0;
    }
    let (own_king, enemy_king) = (board.king(leader), board.king(!leader));
    let bishop = board.colored_pieces(leader, Piece::Bishop);
    let needs_bishop = bishop.len() == 1 && board.colors(leader).len() == 3;
    let mating_corners = match bishop.is_subset(BitBoard::LIGHT_SQUARES) {
        _ if !needs_bishop => BitBoard::CORNERS,
        true => BitBoard::CORNERS & BitBoard::LIGHT_SQUARES,
        false => BitBoard::CORNERS & BitBoard::DARK_SQUARES,
    };
    let steps = |to: Square| {
        (enemy_king.file() as i32 - to.file() as i32).abs()
            + (enemy_king.rank() as i32 - to.rank() as i32).abs()
    };
    let to_corner = mating_corners.iter().map(steps).min().unwrap_or(0);
    let corner_weight = if needs_bishop { 40 } else { 12 };
    corner_weight * (7 - to_corner) + 8 * (14 - steps(own_king))
}

/// Returns the distance between two squares in king moves.
fn distance(one: Square, other: Square) -> u32 {
    let files = (one.file() as u32).abs_diff(other.file() as u32);
    files.max((one.rank() as u32).abs_diff(other.rank() as u32))
}
