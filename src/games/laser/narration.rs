//! Puts a laser game's move into words, for the line under the board.

use super::MoveEffects;
use crate::rules::Seat;
use crate::rules::laser::{Grid, Piece, PieceKind};

fn counted(count: usize, noun: &str) -> String {
    let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let number = words.get(count.wrapping_sub(1)).map_or(count.to_string(), |&word| word.into());
    format!("{number} {noun}{}", if count == 1 { "" } else { "s" })
}

fn named<K: PieceKind>(piece: Piece<K>, mover: Seat) -> String {
    let article = match piece.kind() {
        _ if piece.owner() == mover => "their own",
        kind if kind == K::KING => "the",
        _ => "a",
    };
    format!("{article} {}", piece.kind())
}

impl<K: PieceKind, const N: u8> MoveEffects<K, N> {
    /// Says what the move does, when the player `name` plays it on the board `before`.
    pub fn narrate(&self, name: &str, before: &Grid<K, N>) -> String {
        let Some(piece) = before.piece_at(self.from) else { return format!("{name} moves.") };
        let (kind, mover, to) = (piece.kind(), piece.owner(), self.to);
        if self.muzzle.is_some() {
            return format!("{name} fires{}", self.describe_shot(mover));
        }
        match (self.teleport, self.losses(before).next()) {
            (Some((_, landing)), _) if before.piece_at(to).is_none() => {
                format!("{name}'s {kind} dives in, and lands on {landing}.")
            }
            (Some((sent, landing)), _) => {
                format!("{name} teleports {} to {landing}.", named(sent, mover))
            }
            (None, Some(taken)) => format!("{name} captures {} on {to}!", named(taken, mover)),
            (None, None) if self.from == to => format!("{name} turns the {kind} on {to}."),
            (None, None) => format!("{name} moves the {kind} to {to}."),
        }
    }

    fn describe_shot(&self, mover: Seat) -> String {
        let fallen = Vec::from_iter(self.victims().iter().filter_map(|at| self.grid.piece_at(at)));
        let kings: Vec<_> =
            fallen.iter().copied().filter(|piece| piece.kind() == K::KING).collect();
        let outcome = match (&kings[..], &fallen[..]) {
            ([_, _], _) => "both kings fall!".into(),
            (&[piece], _) | (_, &[piece]) => format!("{} falls!", named(piece, mover)),
            (_, []) => "nothing falls.".into(),
            (_, pieces) => format!("{} fall!", counted(pieces.len(), "piece")),
        };
        match self.reflections() {
            0 => format!(", and {outcome}"),
            mirrors => format!(": {}, and {outcome}", counted(mirrors as usize, "mirror")),
        }
    }
}
