//! How well the mover stands, where 100 is about a pawn.
//!
//! The score is a sum of weights, each counted as often as its feature is on the board, so that
//! `examples/tune_chess` can fit them. That is also why nothing here knows of the rest of the crate.

mod pawns;
mod pieces;
mod term;
mod weights;

use cozy_chess::{BitBoard, Board, Color, Piece, Square};
use pieces::Reach;
pub use term::Term;
pub use weights::weights;

/// The `phase` of a board with all its pieces.
pub const OPENING: i32 = 24;
/// The `winnability` of an ending with nothing drawish about it.
pub const WINNABLE: i32 = 64;

/// What the features of a board are told to.
pub trait Tally {
    /// `side` has the `index`th feature of `term` so many times.
    fn add(&mut self, side: Color, term: Term, index: usize, times: u32);
}

/// Each side's score in the middle game and in the ending.
#[derive(Default)]
struct Scores([[i32; 2]; 2]);

impl Tally for Scores {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, index: usize, times: u32) {
        let (weight, score) = (weights(term)[index], &mut self.0[side as usize]);
        score[0] += i32::from(weight[0]) * times as i32;
        score[1] += i32::from(weight[1]) * times as i32;
    }
}

pub fn evaluate(board: &Board) -> i32 {
    let mut scores = Scores::default();
    survey(board, &mut scores);
    let mover = board.side_to_move();
    let [own, other] = [mover, !mover].map(|side| scores.0[side as usize]);
    let (middle, ending, phase) = (own[0] - other[0], own[1] - other[1], phase(board));
    let score = (middle * phase + ending * (OPENING - phase)) / OPENING;
    let leader = if score > 0 { mover } else { !mover };
    (score + score.signum() * cornering(board, leader)) * winnability(board, leader) / WINNABLE
}

/// Tells `tally` of every feature of a board.
pub fn survey(board: &Board, tally: &mut impl Tally) {
    let white = Reach::survey(board, Color::White, tally);
    let black = Reach::survey(board, Color::Black, tally);
    for (side, own, other) in [(Color::White, &white, &black), (Color::Black, &black, &white)] {
        pawns::survey(board, side, own, other, tally);
        pieces::survey_threats(board, side, own, other, tally);
        pieces::survey_assault(board, side, own, other, tally);
    }
    tally.add(board.side_to_move(), Term::Tempo, 0, 1);
}

/// From `OPENING` down to 0 as the pieces leave.
pub fn phase(board: &Board) -> i32 {
    let count = |piece| board.pieces(piece).len() as i32;
    let minor = count(Piece::Knight) + count(Piece::Bishop);
    (minor + 2 * count(Piece::Rook) + 4 * count(Piece::Queen)).min(OPENING)
}

/// How much of its lead a side can expect to turn into a win, up to `WINNABLE`.
pub fn winnability(board: &Board, leader: Color) -> i32 {
    let count = |side, piece| board.colored_pieces(side, piece).len() as i32;
    let pawns = count(leader, Piece::Pawn);
    let force = |side| {
        let minor = count(side, Piece::Knight) + count(side, Piece::Bishop);
        3 * minor + 5 * count(side, Piece::Rook) + 9 * count(side, Piece::Queen)
    };
    if pawns >= 6 {
        return WINNABLE;
    }
    let (own, other) = (force(leader), force(!leader));
    let bishops = board.pieces(Piece::Bishop);
    let are_opposite = bishops.len() == 2 && (bishops & BitBoard::LIGHT_SQUARES).len() == 1;
    match (pawns, own, other) {
        (0, ..=3, _) => 0,
        (0, 6, 0) if count(leader, Piece::Knight) == 2 => 2,
        (0, ..) if own - other <= 3 => 12,
        (0, ..) => WINNABLE,
        (_, 3, 3) if are_opposite => 16 + 6 * pawns,
        _ if own - other > 3 => WINNABLE,
        _ => (44 + 5 * pawns).min(WINNABLE),
    }
}

/// Against a king with no pawns and hardly a piece: how near it is to being mated.
fn cornering(board: &Board, leader: Color) -> i32 {
    let defenders = board.colors(!leader);
    if defenders.len() > 2 || !defenders.is_disjoint(board.pieces(Piece::Pawn)) {
        return 0;
    }
    let (hunter, prey) = (board.king(leader), board.king(!leader));
    let bishop = board.colored_pieces(leader, Piece::Bishop);
    let needs_bishop = bishop.len() == 1 && board.colors(leader).len() == 3;
    let mating = match bishop.is_subset(BitBoard::LIGHT_SQUARES) {
        _ if !needs_bishop => BitBoard::CORNERS,
        true => BitBoard::CORNERS & BitBoard::LIGHT_SQUARES,
        false => BitBoard::CORNERS & BitBoard::DARK_SQUARES,
    };
    let steps = |to: Square| {
        (prey.file() as i32 - to.file() as i32).abs()
            + (prey.rank() as i32 - to.rank() as i32).abs()
    };
    let to_corner = mating.iter().map(steps).min().unwrap_or(0);
    let urge = if needs_bishop { 40 } else { 12 };
    urge * (7 - to_corner) + 8 * (14 - steps(hunter))
}

/// In king's steps.
fn distance(one: Square, other: Square) -> u32 {
    let files = (one.file() as u32).abs_diff(other.file() as u32);
    files.max((one.rank() as u32).abs_diff(other.rank() as u32))
}
