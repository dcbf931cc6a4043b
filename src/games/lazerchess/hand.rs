//! Works out for the board controls which turn selecting, rotating, placing and accepting makes.

use crate::games::board::{self, DropResult, PieceHandling};
use crate::games::laser::{self, LaserGame};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser::{LaserPosition, Surface};
use crate::rules::lazerchess::{Kind, Move, Position, Square, Turn};
use crate::session::UserError;

pub type Hand = board::Hand<Square>;
pub type Held = board::Held<Square>;

/// The move that takes a held piece to a square, unless that would leave it as it was.
fn move_to(position: &Position, held: Held, to: Square) -> Option<Move> {
    let resting = position.piece_at(held.from)?.facing();
    let facing = held.facing.filter(|&facing| facing != resting);
    (to != held.from || facing.is_some()).then_some(Move { from: held.from, to, facing })
}

/// The move that the screen shows, which a shot would follow.
fn shown_move(position: &Position, hand: Hand) -> Option<Move> {
    let held = hand.held?;
    move_to(position, held, position.carried_to(held, hand.cursor).0)
}

/// A side has only one king and one queen.
fn with_article(kind: Kind) -> String {
    format!("{} {kind}", if matches!(kind, Kind::King | Kind::Queen) { "the" } else { "a" })
}

impl PieceHandling for Position {
    type Square = Square;

    const ONE_CLICK: bool = true;

    fn home(&self, seat: Seat) -> Square {
        self.king(seat).unwrap_or(Square::CENTRE)
    }

    fn lift(&self, from: Square) -> Result<Held, UserError> {
        Ok(laser::hold(from, self.own_piece(from)?))
    }

    fn rotate(&self, held: Held) -> Result<Held, UserError> {
        held.rotated(self)
    }

    /// A destination has to be accepted again. A piece that was only turned has none.
    fn put_down(&self, held: Held, at: Square) -> Result<DropResult<Self>, UserError> {
        let turn = move_to(self, held, held.placed.unwrap_or(at)).map(Turn::Move);
        turn.map_or(Ok(()), |turn| self.check(turn))?;
        let is_final = held.placed.is_some() || at == held.from;
        Ok(if is_final { DropResult::Play(Vec::from_iter(turn)) } else { DropResult::Place(at) })
    }

    fn shoot(&self, hand: Hand) -> Result<Vec<Turn>, UserError> {
        let turn = Turn::Fire(shown_move(self, hand));
        self.check(turn)?;
        Ok(vec![turn])
    }

    fn own_loss(&self, turns: &[Turn]) -> Option<String> {
        self.effects(*turns.first()?).own_loss()
    }

    fn hand_for(&self, turn: Turn) -> Option<Hand> {
        self.check(turn).ok().and(turn.moved())?;
        self.effects(turn).final_hand(self)
    }

    fn prompt(&self, name: &str, hand: Hand) -> String {
        match (hand.held, shown_move(self, hand)) {
            (None, _) => format!("{name}: select a piece, or fire with F."),
            (Some(_), None) => "Choose a marked square, or rotate the piece.".into(),
            (Some(held), Some(shown)) if held.placed.is_some() || hand.cursor == held.from => {
                let turn = Turn::Move(shown);
                format!("Accept {turn} to end the turn, or fire too.")
            }
            (Some(_), Some(_)) => "Enter or a click puts it on a marked square.".into(),
        }
    }

    fn narrate(&self, name: &str, turn: Turn) -> String {
        let effects = self.effects(turn);
        let kind_at = |square| self.piece_at(square).map(|piece| piece.kind());
        let taken = effects.captured.and_then(kind_at);
        let Some(muzzle) = effects.muzzle else {
            let kind = kind_at(effects.from).unwrap_or(Kind::King);
            let to = effects.to;
            return match taken {
                Some(Kind::King) => format!("{name}'s {kind} captures the king!"),
                Some(taken) => format!("{name}'s {kind} takes {} on {to}!", with_article(taken)),
                None if to == effects.from => format!("{name} turns the {kind} on {to}."),
                None => format!("{name} moves {} to {to}.", with_article(kind)),
            };
        };
        let mut mirrors = 0;
        let victims = effects.grid.trace(muzzle, |segment| {
            let surface = segment.hit.map(|(_, surface)| surface);
            mirrors += u32::from(matches!(surface, Some(Surface::Mirror(_) | Surface::Splitter(..))));
        });
        let lost: Vec<_> = victims.iter().filter_map(|at| effects.grid.piece_at(at)).collect();
        let kings = lost.iter().filter(|piece| piece.kind() == Kind::King).count();
        let outcome = match (&lost[..], kings) {
            (_, 2..) => "both kings fall!".into(),
            (_, 1) => "the king falls!".into(),
            ([], _) => "nothing falls.".into(),
            ([own], _) if own.owner() == self.mover() => format!("a friendly {} falls!", own.kind()),
            ([piece], _) => format!("{} falls!", with_article(piece.kind())),
            (all, _) => format!("{} pieces fall!", all.len()),
        };
        match (taken, mirrors) {
            (Some(taken), _) => format!("{name} takes {}, fires, and {outcome}", with_article(taken)),
            (None, 0) => format!("{name} fires, and {outcome}"),
            (None, 1) => format!("{name} fires: one mirror, and {outcome}"),
            (None, _) => format!("{name} fires: {mirrors} mirrors, and {outcome}"),
        }
    }

    fn explain_outcome(&self) -> String {
        laser::explain_outcome(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::lazerchess::tests::placed;

    #[test]
    fn turns_are_told_in_words() {
        let board = placed("b8:Kn b6:Rse g6:Rnw g2:ks d7:Pn e6:pn a1:Q");
        for (turn, words) in [
            ("a1-a2", "Ann moves the queen to a2."),
            ("d7=e", "Ann turns the pawn on d7."),
            ("d7-e6", "Ann's pawn takes a pawn on e6!"),
            ("g6-g2", "Ann's rook captures the king!"),
            ("*", "Ann fires: one mirror, and a pawn falls!"),
            ("b8=e*", "Ann fires, and nothing falls."),
            ("d7-e6*", "Ann takes a pawn, fires, and a friendly pawn falls!"),
        ] {
            assert_eq!(board.narrate("Ann", turn.parse().unwrap()), words);
        }
    }
}
