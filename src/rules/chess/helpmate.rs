//! Decides whether a side could still win if its opponent helped, which Article 6.9 of the FIDE
//! laws asks when a flag falls. Replays depend on the answer, so any change needs a new revision.

use std::collections::HashSet;

use cozy_chess::{
    BitBoard, Board, Color, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};

use super::{Kind, Options, Square, board_after, is_insufficient_material, repetition_key};

/// A side is taken to be able to win if play can reach more positions than this.
const MAX_POSITIONS: usize = 50_000;

/// Returns false only if it is certain that no series of legal moves wins the game for `winner`.
pub fn could_win(start: &Board, winner: Color, options: Options) -> bool {
    let is_hopeless = |board: &Board| {
        if options.stalemate_wins {
            is_insufficient_material(board, options)
        } else {
            lacks_mating_material(board, winner) || is_walled_off(board, winner)
        }
    };
    let mut seen = HashSet::from([repetition_key(start)]);
    let mut unexplored = vec![start.clone()];
    while let Some(board) = unexplored.pop() {
        if is_hopeless(&board) {
            continue;
        }
        let mut has_moves = false;
        board.generate_moves(|moves| {
            has_moves = true;
            let boards = moves.into_iter().map(|legal| board_after(&board, legal));
            unexplored.extend(boards.filter(|next| seen.insert(repetition_key(next))));
            false
        });
        let is_decisive = !has_moves && (options.stalemate_wins || !board.checkers().is_empty());
        if is_decisive && board.side_to_move() != winner || seen.len() > MAX_POSITIONS {
            return true;
        }
    }
    false
}

/// Returns whether the pieces cannot be arranged into a mate, wherever they stand.
fn lacks_mating_material(board: &Board, winner: Color) -> bool {
    let [own, other] = [winner, !winner].map(|side| board.colors(side) - board.pieces(Kind::King));
    let [knights, bishops, rooks, queens] =
        [Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen].map(|kind| board.pieces(kind));
    // A queen that shuts its own king in can always take the knight that gives check.
    let is_lone_knight = own.len() == 1 && own.is_subset(knights) && other.is_subset(queens);
    // A rook or a queen that shuts its own king in can always step into a bishop's check.
    let has_only_bishops_on = |shade: BitBoard| {
        own.is_subset(bishops & shade) && other.is_subset(bishops & shade | rooks | queens)
    };
    own.is_empty()
        || is_lone_knight
        || has_only_bishops_on(BitBoard::LIGHT_SQUARES)
        || has_only_bishops_on(BitBoard::DARK_SQUARES)
}

/// Every square that a piece might ever stand on or attack, as long as no pawn leaves its file.
#[derive(Clone, Copy)]
struct Range {
    side: Color,
    kind: Kind,
    squares: BitBoard,
    attacks: BitBoard,
}

impl Range {
    /// Returns `None` if no enemy pawn stops this one from promoting.
    fn of_pawn(board: &Board, side: Color, from: Square) -> Option<Self> {
        let step = if side == Color::White { 1 } else { -1 };
        let file = std::iter::successors(Some(from), |square| square.try_offset(0, step));
        let distance =
            file.clone().position(|it| board.colored_pieces(!side, Kind::Pawn).has(it))?;
        let path: BitBoard = file.clone().take(distance).collect();
        let free = path - board.pieces(Kind::Pawn);
        let squares: BitBoard = file.take(1 + free.len() as usize).collect();
        let attacks = union(squares.iter().map(|square| get_pawn_attacks(square, side)));
        Some(Self { side, kind: Kind::Pawn, squares, attacks })
    }

    /// Nothing passes through the `wall`, and the piece keeps off the `forbidden` squares.
    fn of_piece(
        side: Color,
        kind: Kind,
        from: Square,
        wall: BitBoard,
        forbidden: BitBoard,
    ) -> Self {
        let attacks_from = |square| match kind {
            Kind::Pawn => get_pawn_attacks(square, side),
            Kind::Knight => get_knight_moves(square),
            Kind::Bishop => get_bishop_moves(square, wall),
            Kind::Rook => get_rook_moves(square, wall),
            Kind::Queen => get_bishop_moves(square, wall) | get_rook_moves(square, wall),
            Kind::King => get_king_moves(square),
        };
        let mut range = Self { side, kind, squares: BitBoard::EMPTY, attacks: BitBoard::EMPTY };
        let mut reached = from.bitboard();
        while !reached.is_empty() {
            range.squares |= reached;
            range.attacks |= union(reached.iter().map(attacks_from)) - forbidden;
            reached = range.attacks - wall - range.squares;
        }
        range
    }
}

fn union(sets: impl Iterator<Item = BitBoard>) -> BitBoard {
    sets.fold(BitBoard::EMPTY, |all, set| all | set)
}

/// Returns the range of every piece, unless a pawn might promote, capture or be captured.
fn ranges_behind_wall(board: &Board) -> Option<Vec<Range>> {
    let mut pawns = Vec::new();
    for from in board.pieces(Kind::Pawn) {
        pawns.push(Range::of_pawn(board, board.color_on(from)?, from)?);
    }
    let meets_a_pawn = |piece: &Range| {
        pawns.iter().filter(|pawn| pawn.side != piece.side).any(|pawn| {
            !piece.attacks.is_disjoint(pawn.squares)
                || piece.kind != Kind::King && !pawn.attacks.is_disjoint(piece.squares)
        })
    };
    if pawns.is_empty() || board.en_passant().is_some() || pawns.iter().any(meets_a_pawn) {
        return None;
    }
    let fixed = || pawns.iter().filter(|pawn| pawn.squares.len() == 1);
    let wall = union(fixed().map(|pawn| pawn.squares));
    let mut ranges = pawns.clone();
    for from in board.occupied() - board.pieces(Kind::Pawn) {
        let (side, kind) = (board.color_on(from)?, board.piece_on(from)?);
        let guards = fixed().filter(|pawn| kind == Kind::King && pawn.side != side);
        let range = Range::of_piece(side, kind, from, wall, union(guards.map(|it| it.attacks)));
        if meets_a_pawn(&range) {
            return None;
        }
        ranges.push(range);
    }
    Some(ranges)
}

/// Returns whether the pawns are locked for good, and leave the other king no square to be mated on.
fn is_walled_off(board: &Board, winner: Color) -> bool {
    let Some(ranges) = ranges_behind_wall(board) else { return false };
    let of = |side, is_king| {
        ranges.iter().filter(move |it| it.side == side && (it.kind == Kind::King) == is_king)
    };
    let king_squares = union(of(!winner, true).map(|king| king.squares));
    let checks = union(of(winner, false).map(|piece| piece.attacks));
    let covered =
        checks | union(of(winner, true).flat_map(|king| king.squares).map(get_king_moves));
    (king_squares & checks).iter().all(|square| {
        // The king's own pieces would have to fill every way out that the winner cannot attack.
        let escapes = (get_king_moves(square) & king_squares) - covered;
        let blockers = || of(!winner, false).filter(|piece| !piece.squares.is_disjoint(escapes));
        blockers().count() < escapes.len() as usize
            || !escapes.is_subset(union(blockers().map(|piece| piece.squares)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chess::tests::{OPTIONS_1992, START, position};

    fn white_could_win(fen: &str, options: Options) -> bool {
        could_win(position(fen).board(), Color::White, options)
    }

    #[test]
    fn a_side_that_no_series_of_moves_lets_mate_cannot_win() {
        for (fen, why) in [
            ("k7/p7/8/8/8/8/8/K7 b", "a bare king"),
            ("8/8/8/4k3/8/8/q7/4K1N1 b", "a knight against a queen"),
            ("8/8/8/4k3/8/8/r7/4KB2 b", "a bishop against a rook"),
            ("2b5/8/8/4k3/8/q7/r7/3BKB2 b", "bishops that are all on one shade"),
            ("7k/6Q1/8/8/8/8/p7/2K5 b", "a forced capture"),
            ("7k/6Q1/8/8/8/8/r7/4KB2 b", "a forced capture that leaves a bishop"),
            ("8/8/R7/5p1k/6Q1/6PK/r5PP/8 b", "Black's only move is mate"),
            ("1r5k/6Q1/8/8/8/p7/P7/K7 b", "a forced capture that gives stalemate"),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b", "a wall"),
            ("3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 b", "a wall, with a bishop on each side"),
            ("3bk3/p1p1p3/8/p1p1p1p1/P1P1P1P1/8/P1P1P3/3BK3 b", "a wall, with pawn moves to spare"),
        ] {
            assert!(!white_could_win(fen, Options::default()), "{why}");
        }
    }

    #[test]
    fn a_side_that_could_mate_with_help_can_win() {
        for (fen, why) in [
            (START, "the start"),
            ("8/8/8/4k3/8/8/r7/4K1N1 b", "a knight against a rook"),
            ("8/8/8/4k3/8/8/p7/4K1N1 b", "a knight against a pawn"),
            ("8/8/8/4k3/8/8/n7/4KB2 b", "a bishop against a knight"),
            ("8/8/8/4k3/8/8/p7/4KB2 b", "a bishop against a pawn"),
            ("1b6/8/8/4k3/8/8/8/4KB2 b", "bishops on opposite shades"),
            ("8/8/8/4k3/8/8/8/1N2K1N1 b", "two knights"),
            ("6k1/7Q/8/8/8/8/8/K7 b", "a capture that is not forced"),
            ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 b", "a wall with a way round"),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K3 b", "a rook that a pawn can take"),
            ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 b", "a pawn that can break through"),
            ("4k3/8/1p6/pPp1p1p1/P1P1P1P1/8/8/4K3 w - c6", "a capture en passant"),
        ] {
            assert!(white_could_win(fen, Options::default()), "{why}");
        }
    }

    #[test]
    fn giving_stalemate_counts_under_the_1992_rules() {
        assert!(white_could_win("8/8/8/4k3/8/8/p7/4K3 b", OPTIONS_1992));
        assert!(!white_could_win("7k/6Q1/8/8/8/8/8/K7 b", OPTIONS_1992));
    }
}
