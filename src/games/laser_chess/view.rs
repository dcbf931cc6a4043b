//! Tells the view that the laser games share how Laser Chess's pieces and moves look.

use super::hand::{Hand, Held, plan};
use crate::games::board::PieceHandling;
use crate::games::board::layout::BoardLayout;
use crate::games::board::skin::Skin;
use crate::games::laser::view::PieceSet;
use crate::games::laser::{LaserGame, MoveEffects};
use crate::machine::{Art, Point, Ramp};
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::{Action, Kind, Piece, Play, Position, SIZE, Square, SquareSet};

static BACKDROP: Art =
    Art::new(include_bytes!("../../../assets/laser-chess/backdrop.png"), 320, 190);
static SKIN: Skin =
    Skin { backdrop: &BACKDROP, frame: Ramp::Steel, sides: [Ramp::Green, Ramp::Red], lamps: 2 };
static PIECES: PieceSet =
    PieceSet::new(include_bytes!("../../../assets/laser-chess/pieces.png"), 21);

impl LaserGame<SIZE> for Position {
    const SKIN: &'static Skin = &SKIN;
    const PIECES: &'static PieceSet = &PIECES;
    const BOARD: BoardLayout =
        BoardLayout { corner: Point::new(65, 0), pitch: 21, across: SIZE as i32, flipped: false };
    const SHOOTER: Kind = Kind::Laser;

    fn describe(kind: Kind) -> &'static str {
        match kind {
            Kind::King => "Lose it and you lose. Any beam destroys it. It captures by stepping.",
            Kind::Laser => "Fires from its point, once a turn. Any beam destroys it.",
            Kind::Hypercube => {
                "Beams pass through. Step onto any piece to teleport that piece away."
            }
            Kind::Block => "Its bright side sends a beam straight back. It captures by stepping.",
            Kind::Triangle => "Its bright slope turns a beam. Its two dim sides are weak.",
            Kind::Splitter => {
                "Its point splits a beam in two, and its slopes turn one. Its back is weak."
            }
            Kind::Diagonal => "Turns a beam from any side. Only a capture can take it.",
            Kind::Straight => "Sends a beam straight back, or lets it by along its length.",
        }
    }

    fn effects(&self, Play { action, landing }: Play) -> MoveEffects<Kind, SIZE> {
        let [from, to] = [action.origin(), action.target()];
        let traveller = self.teleported_by(action);
        let captures = from != to && traveller.is_none() && self.occupied().contains(to);
        MoveEffects {
            from,
            to,
            facing: if let Action::Rotate { facing, .. } = action { Some(facing) } else { None },
            captured: captures.then_some(to),
            teleport: traveller.zip(landing.map(|landing| landing.square)),
            muzzle: matches!(action, Action::Fire { .. }).then_some(from),
            grid: **self,
        }
    }

    fn carried_to(&self, held: Held, cursor: Square) -> (Square, bool) {
        (cursor, plan(self, Hand::at(cursor).holding(held), false).is_ok())
    }

    fn targets(&self, held: Held) -> Vec<(Square, Option<usize>)> {
        let cost = |square| Some(plan(self, Hand::at(square).holding(held), false).ok()?.len());
        let others = Square::all().filter(|&square| square != held.from);
        others.filter_map(|square| Some((square, Some(cost(square)?)))).collect()
    }

    /// These are the shots of the player's lasers once the held piece is put down, or else the shot
    /// of the laser under the cursor.
    fn previewed_shots(&self, hand: Hand) -> Option<(Self, SquareSet)> {
        let is_laser = |piece: Piece| piece.kind() == Kind::Laser;
        if hand.held.is_none() && self.piece_at(hand.cursor).is_some_and(is_laser) {
            return Some((*self, SquareSet::of(hand.cursor)));
        }
        let after = self.position_after_all(&plan(self, hand, false).ok()?)?;
        let lasers = after.pieces(self.mover()).filter(|&(_, piece)| is_laser(piece));
        Some((after, lasers.fold(SquareSet::EMPTY, |all, (square, _)| all.with(square))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::board::BoardView;
    use crate::games::laser_chess::View;
    use crate::machine::sound::SoundEffect::{
        Bounce, Charge, Fire, Hum, SecondBounce, ThirdBounce,
    };
    use crate::rules::laser_chess::tests::placed;
    use crate::session::board::Shot;

    const BANK_SHOT: &str = "a1:K a9:k f1:Ln f4:Dnw h4:Tnw h7:Tsw c7:bs";

    #[test]
    fn moves_are_told_in_words() {
        for (pieces, played, words) in [
            (BANK_SHOT, "f1*", "Ann fires: three mirrors, and a square falls!"),
            ("a1:K f9:k f1:Ln", "f1*", "Ann fires, and the king falls!"),
            ("a1:K a9:k f1:Ln", "f1*", "Ann fires, and nothing falls."),
            ("a1:K a9:k f1:Ln f9:bs", "f1*", "Ann fires: one mirror, and their own laser falls!"),
            ("a1:K a9:k a2:tne", "a1-a2", "Ann captures a triangle on a2!"),
            (BANK_SHOT, "f1=e", "Ann turns the laser on f1."),
        ] {
            assert_eq!(placed(pieces).narrate("Ann", played.parse().unwrap()), words);
        }
    }

    #[test]
    fn the_note_rises_at_each_mirror_before_the_shortest_shot_ends() {
        let played = "f1*".parse().unwrap();
        let shot = Shot { before: placed(BANK_SHOT), played, fired_at: 0, held: false };
        let sounds = (0..30).flat_map(|age| View::sounds_of_beam(&shot, age));
        let sounds: Vec<_> = sounds.filter(|&sound| sound != Hum).collect();
        assert_eq!(sounds, [Charge, Fire, Bounce, SecondBounce, ThirdBounce]);
    }
}
