//! Short mates, by trying everything. The main search prunes, and so overlooks composed problems.

use cozy_chess::{
    BitBoard, Board, Move, get_bishop_moves, get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use super::tree::after;

use crate::players::search::Interrupted;
use crate::rules::chess::Options;

const NODES_BETWEEN_POLLS: u64 = 1024;

pub struct Prover<'a> {
    options: Options,
    pub nodes: u64,
    most_nodes: u64,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Prover<'a> {
    pub fn new(options: Options, most_nodes: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Self { options, nodes: 0, most_nodes, stop }
    }

    /// A move that wins within `moves` of the mover's own, against any defence.
    pub fn key(&mut self, board: &Board, moves: u8) -> Result<Option<Move>, Interrupted> {
        self.nodes += 1;
        if self.nodes > self.most_nodes
            || self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.stop)()
        {
            return Err(Interrupted);
        }
        find(board, |next| self.is_lost(next, moves - 1))
    }

    fn is_lost(&mut self, board: &Board, moves: u8) -> Result<bool, Interrupted> {
        let stuck_loses = self.options.stalemate_wins || !board.checkers().is_empty();
        if moves == 0 && !stuck_loses {
            return Ok(false);
        }
        if !board.generate_moves(|_| true) {
            return Ok(stuck_loses);
        }
        if moves == 0 || self.options.draws_at(board.halfmove_clock() + 1) {
            return Ok(false);
        }
        Ok(find(board, |next| Ok(self.key(next, moves)?.is_none()))?.is_none())
    }
}

/// Whether the mover has a mate in one. For speed, it overlooks discovered checks and promotions.
pub fn is_at_hand(board: &Board) -> bool {
    let (rival, occupied) = (!board.side_to_move(), board.occupied());
    let king = board.king(rival);
    let (diagonal, straight) = (get_bishop_moves(king, occupied), get_rook_moves(king, occupied));
    let (pawn, knight) = (get_pawn_attacks(king, rival), get_knight_moves(king));
    let checks = [pawn, knight, diagonal, straight, diagonal | straight, BitBoard::EMPTY];
    board.generate_moves(|mut group| {
        group.to &= checks[group.piece as usize];
        let mut outcomes = group.into_iter().map(|check| after(board, check));
        outcomes.any(|next| !next.checkers().is_empty() && !next.generate_moves(|_| true))
    })
}

/// The first move that leads to a `wanted` board.
fn find(
    board: &Board,
    mut wanted: impl FnMut(&Board) -> Result<bool, Interrupted>,
) -> Result<Option<Move>, Interrupted> {
    let mut found = None;
    board.generate_moves(|group| {
        found = group.into_iter().find_map(|played| {
            wanted(&after(board, played)).map(|is| is.then_some(played)).transpose()
        });
        found.is_some()
    });
    found.transpose()
}
