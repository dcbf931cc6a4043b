//! Explosions and teleports.

use super::layout::{BOARD, centre};
use super::pieces;
use crate::games::board::SideColours;
use crate::games::laser::{LaserGame, MoveEffects, PieceArt};
use crate::machine::{Canvas, Point, Rect, Role};
use crate::rules::laser::{Piece, Square, SquareSet};
use crate::session::board::{BoardSession, Event};

const EXPLOSION_TICKS: i32 = 44;
const TELEPORT_TICKS: i32 = 40;

/// The recent deeds that may still be animated, each with its age and the position before it.
fn deeds<const N: u8, P: LaserGame<N>>(
    session: &BoardSession<P>,
) -> impl Iterator<Item = (i32, &P, MoveEffects<P::Kind, N>)> {
    session.events().filter_map(|(age, event)| match event {
        Event::Played { before, played } if age < EXPLOSION_TICKS as u32 => {
            Some((age as i32, before, before.deed(*played)))
        }
        _ => None,
    })
}

/// The squares whose pieces have yet to appear after a teleport.
pub fn in_transit<const N: u8, P: LaserGame<N>>(session: &BoardSession<P>) -> SquareSet<N> {
    let teleports =
        deeds(session).filter_map(|(age, _, deed)| deed.teleport.filter(|_| age < TELEPORT_TICKS));
    teleports.fold(SquareSet::EMPTY, |squares, (_, landing)| squares.with(landing))
}

pub fn draw<const N: u8, P: LaserGame<N>>(canvas: &mut Canvas, session: &BoardSession<P>) {
    let canvas = &mut canvas.clipped(BOARD.inset(-4));
    for (age, before, deed) in deeds(session) {
        let captured = deed.captured.map(|square| (square, before.piece_at(square)));
        let shot = deed.shot_down().iter().map(|square| (square, deed.grid.piece_at(square)));
        for (square, piece) in shot.chain(captured) {
            piece.into_iter().for_each(|piece| explode(canvas, piece, square, age));
        }
        if let Some((leaving, landing)) = deed.teleport.filter(|_| age < TELEPORT_TICKS) {
            // Leaving is arriving, run backwards and twice as fast.
            shimmer(canvas, Some(leaving), centre(deed.to), TELEPORT_TICKS - 2 * age);
            shimmer(canvas, session.shown().piece_at(landing), centre(landing), age);
        }
    }
}

/// Cosmetic chance: the same for the same pixel, so that a replay looks as the game did.
fn scatter(at: Point, salt: usize) -> i32 {
    (crc32fast::hash(&[at.x as u8, at.y as u8, salt as u8, 87]) >> 8) as i32
}

/// The pixels whose distance from the middle is at least `inner` and less than `outer`.
fn ring(inner: i32, outer: i32) -> impl Iterator<Item = Point> {
    let squared = inner.max(0).pow(2)..outer.pow(2);
    Rect::around(Point::default(), outer)
        .points()
        .filter(move |at| squared.contains(&(at.x * at.x + at.y * at.y)))
}

/// A fireball, and the piece's own pixels flying out of it.
fn explode<K: PieceArt, const N: u8>(
    canvas: &mut Canvas,
    piece: Piece<K>,
    square: Square<N>,
    age: i32,
) {
    let (middle, colours) = (centre(square), SideColours::of(piece.owner()));
    let force = if piece.kind() == K::KING { 3 } else { 2 };
    let outer = force * (3 + age.min(18)) / 3;
    let flames = [Role::Paper, Role::Highlight, Role::Highlight, colours.dim, colours.fill];
    for at in ring(force * (age - 9) / 2, outer) {
        let heat =
            (age + (at.x * at.x + at.y * at.y) * 9 / (outer * outer) + scatter(at, 0) % 6) / 7;
        if let Some(&role) = flames.get(heat as usize) {
            canvas.plot(middle + at, role);
        }
    }
    for (at, role) in pieces::pixels(piece, colours).filter(|&(_, role)| role != Role::Background) {
        let luck = scatter(at, square.index());
        if age < 6 + luck % EXPLOSION_TICKS {
            let velocity = (at * 2).offset(luck / 64 % 17 - 8, luck / 2048 % 17 - 11) * force;
            let flown = age * (2 * EXPLOSION_TICKS - age);
            let drift = Point::default().towards(velocity, flown, 2400).offset(0, age * age / 160);
            canvas.plot(middle + at + drift, if luck % 5 == 0 { Role::Highlight } else { role });
        }
    }
}

/// A piece gathering out of rings and wavering lines, `progress` ticks into its arrival.
fn shimmer<K: PieceArt>(
    canvas: &mut Canvas,
    piece: Option<Piece<K>>,
    middle: Point,
    progress: i32,
) {
    let Some(piece) = piece.filter(|_| progress > 0) else { return };
    let left = TELEPORT_TICKS - progress;
    for radius in [left / 2, left / 3] {
        let sparkles =
            ring(radius, radius + 1).filter(|&at| scatter(at, progress as usize / 3) % 3 > 0);
        sparkles.for_each(|at| canvas.plot(middle + at, Role::Neutral));
    }
    for (at, role) in pieces::pixels(piece, SideColours::of(piece.owner())) {
        let due = scatter(at, 1) % TELEPORT_TICKS * 3 / 4;
        let waver = left / 8 * ((at.y + progress / 2).rem_euclid(4) - 2).clamp(-1, 1);
        if progress > due {
            canvas.plot(
                (middle + at).offset(waver, 0),
                if progress > due + 8 { role } else { Role::Neutral },
            );
        }
    }
}
