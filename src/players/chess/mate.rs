//! An exhaustive search for short mates. `engine` runs it before the main search, whose pruning
//! overlooks the quiet first moves of composed problems.

use cozy_chess::{
    BitBoard, Board, Move, get_bishop_moves, get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use crate::players::search::Interrupted;
use crate::rules::chess::{Options, board_after};

const NODES_BETWEEN_POLLS: u64 = 1024;

pub struct MateSolver<'a> {
    options: Options,
    pub nodes: u64,
    max_nodes: u64,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> MateSolver<'a> {
    pub fn new(options: Options, max_nodes: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Self { options, nodes: 0, max_nodes, stop }
    }

    /// Finds a move that wins within `moves` moves of the side to move, against any defence.
    pub fn find_mate(&mut self, board: &Board, moves: u8) -> Result<Option<Move>, Interrupted> {
        self.nodes += 1;
        if self.nodes > self.max_nodes
            || self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.stop)()
        {
            return Err(Interrupted);
        }
        find_move(board, |next| self.is_lost(next, moves - 1))
    }

    fn is_lost(&mut self, board: &Board, moves: u8) -> Result<bool, Interrupted> {
        let no_moves_loses = self.options.stalemate_wins || !board.checkers().is_empty();
        if moves == 0 && !no_moves_loses {
            return Ok(false);
        }
        if !board.generate_moves(|_| true) {
            return Ok(no_moves_loses);
        }
        if moves == 0 || self.options.draws_at(board.halfmove_clock() + 1) {
            return Ok(false);
        }
        Ok(find_move(board, |next| Ok(self.find_mate(next, moves)?.is_none()))?.is_none())
    }
}

/// Returns whether there is a mate in one. For speed it ignores discovered checks and promotions.
pub fn has_mate_in_one(board: &Board) -> bool {
    let enemy = !board.side_to_move();
    let occupied = board.occupied();
    let king = board.king(enemy);
    let (diagonal, straight) = (get_bishop_moves(king, occupied), get_rook_moves(king, occupied));
    let (pawn, knight) = (get_pawn_attacks(king, enemy), get_knight_moves(king));
    let checks = [pawn, knight, diagonal, straight, diagonal | straight, BitBoard::EMPTY];
    board.generate_moves(|mut group| {
        group.to &= checks[group.piece as usize];
        let mut outcomes = group.into_iter().map(|check| board_after(board, check));
        outcomes.any(|next| !next.checkers().is_empty() && !next.generate_moves(|_| true))
    })
}

/// Returns the first move that leads to a board that `wanted` accepts.
fn find_move(
    board: &Board,
    mut wanted: impl FnMut(&Board) -> Result<bool, Interrupted>,
) -> Result<Option<Move>, Interrupted> {
    let mut found = None;
    board.generate_moves(|group| {
        found = group
            .into_iter()
            .find_map(|mv| wanted(&board_after(board, mv)).map(|is| is.then_some(mv)).transpose());
        found.is_some()
    });
    found.transpose()
}
