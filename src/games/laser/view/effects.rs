//! Draws explosions and teleports over the board.

use super::LaserView;
use super::layout::{BOARD, centre};
use crate::games::board::SideColours;
use crate::games::laser::{LaserGame, MoveEffects};
use crate::machine::{Canvas, Point, Rect, Role};
use crate::rules::laser::{Piece, PieceKind, Square, SquareSet};
use crate::session::board::{BoardEvent, BoardSession};

const EXPLOSION_TICKS: i32 = 44;
const TELEPORT_TICKS: i32 = 40;

/// A number that looks random but depends only on its inputs, so that a replay looks the same.
fn noise(at: Point, salt: usize) -> i32 {
    (crc32fast::hash(&[at.x as u8, at.y as u8, salt as u8, 87]) >> 8) as i32
}

/// The pixels whose distance from the middle is at least `inner` and less than `outer`.
fn ring(inner: i32, outer: i32) -> impl Iterator<Item = Point> {
    let squared = inner.max(0).pow(2)..outer.pow(2);
    let points = Rect::around(Point::default(), outer).points();
    points.filter(move |at| squared.contains(&(at.x * at.x + at.y * at.y)))
}

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    /// The moves that may still be animated, each with its age and the position before it.
    fn recent(game: &BoardSession<P>) -> impl Iterator<Item = (i32, &P, MoveEffects<P::Kind, N>)> {
        game.events().filter_map(|(age, event)| match event {
            BoardEvent::Played { before, played } if age < EXPLOSION_TICKS as u32 => {
                Some((age as i32, before, before.effects(*played)))
            }
            _ => None,
        })
    }

    /// The squares whose pieces have yet to appear after a teleport.
    pub(super) fn in_transit(session: &BoardSession<P>) -> SquareSet<N> {
        let recent = Self::recent(session).filter(|&(age, ..)| age < TELEPORT_TICKS);
        let landings = recent.filter_map(|(.., effects)| Some(effects.teleport?.1));
        landings.fold(SquareSet::EMPTY, SquareSet::with)
    }

    pub(super) fn draw_effects(canvas: &mut Canvas, session: &BoardSession<P>) {
        let canvas = &mut canvas.clipped(BOARD.inset(-4));
        for (age, before, effects) in Self::recent(session) {
            let captured = effects.captured.and_then(|at| Some((at, before.piece_at(at)?)));
            let victims = effects.victims();
            let shot = victims.iter().filter_map(|at| Some((at, effects.grid.piece_at(at)?)));
            for (square, piece) in shot.chain(captured) {
                Self::draw_explosion(canvas, piece, square, age);
            }
            if let Some((leaving, landing)) = effects.teleport.filter(|_| age < TELEPORT_TICKS) {
                // Leaving looks like arriving, run backwards and twice as fast.
                Self::draw_arrival(canvas, leaving, centre(effects.to), TELEPORT_TICKS - 2 * age);
                if let Some(arriving) = session.shown_position().piece_at(landing) {
                    Self::draw_arrival(canvas, arriving, centre(landing), age);
                }
            }
        }
    }

    /// Draws a fireball, and the piece's own pixels flying out of it.
    fn draw_explosion(canvas: &mut Canvas, piece: Piece<P::Kind>, square: Square<N>, age: i32) {
        let middle = centre(square);
        let colours = SideColours::of(piece.owner());
        let force = if piece.kind() == P::Kind::KING { 3 } else { 2 };
        let outer = force * (3 + age.min(18)) / 3;
        let flames = [Role::Paper, Role::Highlight, Role::Highlight, colours.dim, colours.fill];
        for at in ring(force * (age - 9) / 2, outer) {
            let cooling = age + (at.x * at.x + at.y * at.y) * 9 / (outer * outer);
            if let Some(&role) = flames.get((cooling + noise(at, 0) % 6) as usize / 7) {
                canvas.plot(middle + at, role);
            }
        }
        let flown = age * (2 * EXPLOSION_TICKS - age);
        for (at, role) in Self::pixels(piece, colours) {
            let random = noise(at, square.index());
            if role != Role::Background && age < 6 + random % EXPLOSION_TICKS {
                let velocity =
                    (at * 2).offset(random / 64 % 17 - 8, random / 2048 % 17 - 11) * force;
                let drift = Point::default().towards(velocity, flown, 2400);
                let role = if random % 5 == 0 { Role::Highlight } else { role };
                canvas.plot((middle + at + drift).offset(0, age * age / 160), role);
            }
        }
    }

    /// Draws a piece that has been gathering out of rings and wavering lines for `age` ticks.
    fn draw_arrival(canvas: &mut Canvas, piece: Piece<P::Kind>, middle: Point, age: i32) {
        if age <= 0 {
            return;
        }
        let left = TELEPORT_TICKS - age;
        let rings = [left / 2, left / 3].into_iter().flat_map(|radius| ring(radius, radius + 1));
        for at in rings.filter(|&at| noise(at, age as usize / 3) % 3 > 0) {
            canvas.plot(middle + at, Role::Neutral);
        }
        for (at, role) in Self::pixels(piece, SideColours::of(piece.owner())) {
            let due = noise(at, 1) % TELEPORT_TICKS * 3 / 4;
            let waver = left / 8 * ((at.y + age / 2).rem_euclid(4) - 2).clamp(-1, 1);
            if age > due {
                let role = if age > due + 8 { role } else { Role::Neutral };
                canvas.plot((middle + at).offset(waver, 0), role);
            }
        }
    }
}
