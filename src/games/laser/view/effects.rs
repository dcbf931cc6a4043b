//! Animates the moves that have just been played: pieces that slide and land, explosions and
//! teleports.

use super::beam::{BRIGHT, Beam, CHARGE_TICKS, GLOW};
use super::pieces::oriented;
use super::{LaserView, PieceStyle};
use crate::games::board::BoardSimulation;
use crate::games::board::layout::BoardLayout;
use crate::games::laser::{LaserGame, MoveEffects};
use crate::machine::{Art, Canvas, Point, Ramp, Shade};
use crate::rules::laser::{Piece, PieceKind, Square, SquareSet};
use crate::session::board::BoardEvent;

pub(super) static CHARGE: Art =
    Art::new(include_bytes!("../../../../assets/laser/charge.png"), 31, 31);
static SPARK: Art = Art::new(include_bytes!("../../../../assets/laser/spark.png"), 25, 25);
static EXPLOSION: Art = Art::new(include_bytes!("../../../../assets/laser/explosion.png"), 47, 47);
static BLAST: Art = Art::new(include_bytes!("../../../../assets/laser/blast.png"), 95, 95);
static DEBRIS: Art = Art::new(include_bytes!("../../../../assets/laser/debris.png"), 7, 7);
static SWIRL: Art = Art::new(include_bytes!("../../../../assets/laser/teleport.png"), 35, 35);

/// A king's death is the longest animation.
const LONGEST_ANIMATION: u32 = 78;
/// A piece that moves before a shot arrives as the laser has charged.
const SLIDE_TICKS: i32 = CHARGE_TICKS;
/// How high a piece is on each tick after it is let go. It bounces once.
const LANDING: [i32; 7] = [3, 2, 1, 0, 1, 1, 0];
pub(super) const CARRY_HEIGHT: i32 = LANDING[0];
const AFTERGLOW_TICKS: i32 = 9;
const SWIRL_TICKS: i32 = 28;
const TELEPORT_TICKS: i32 = 46;

/// Draws one frame of an effect round a point. There is nothing before its first or after its last.
pub(super) fn draw_frame(canvas: &mut Canvas, art: &'static Art, frame: i32, at: Point) {
    if frame >= 0 {
        let sprite = art.frame(frame, 0);
        sprite.draw(canvas, at - sprite.area().centre());
    }
}

/// Draws a star that flares, and then twinkles for as long as it is drawn.
pub fn draw_spark(canvas: &mut Canvas, at: Point, age: i32) {
    draw_frame(canvas, &SPARK, if age < 12 { age / 2 } else { 6 + age / 5 % 2 }, at);
}

/// A point that sets off quickly and slows down as it arrives.
pub(super) fn eased(from: Point, to: Point, age: i32, ticks: i32) -> Point {
    to.towards(from, (ticks - age).max(0).pow(2), ticks * ticks)
}

/// A number that looks random but depends only on its inputs, so that a replay looks the same.
pub(super) fn noise(at: Point, salt: i32) -> i32 {
    let hash = crc32fast::hash(&[at.x as u8, at.y as u8, salt as u8, 87]);
    (hash.wrapping_mul(hash | 1) >> 8) as i32
}

/// A move that is still being animated.
pub(super) struct Animation<'a, P: LaserGame<N>, const N: u8> {
    layout: BoardLayout,
    before: &'a P,
    effects: MoveEffects<P::Kind, N>,
    age: i32,
    /// Whether a hand took the piece to its square, so that it has only to land.
    was_carried: bool,
    /// Whether the move's beam is still on, and has yet to destroy anything.
    is_firing: bool,
}

impl<'a, P: LaserGame<N>, const N: u8> Animation<'a, P, N> {
    /// The oldest comes first.
    pub fn all(layout: BoardLayout, game: &'a BoardSimulation<P>) -> Vec<Self> {
        let session = &game.session;
        let animation = |age: u32, before: &'a P, played, is_firing| Self {
            layout,
            before,
            effects: before.effects(played),
            age: age as i32,
            was_carried: game.previous_hand.is_some_and(|(tick, _)| tick + age >= session.tick()),
            is_firing,
        };
        let mut all = Vec::new();
        for (age, event) in session.events().filter(|&(age, _)| age < LONGEST_ANIMATION) {
            match event {
                BoardEvent::Played { before, played } => {
                    all.push(animation(age, before, *played, false));
                }
                BoardEvent::TookBack => all.clear(),
                BoardEvent::TimedOut | BoardEvent::Ended(_) => {}
            }
        }
        if let Some(shot) = session.shot() {
            all.push(animation(session.tick() - shot.fired_at, &shot.before, shot.played, true));
        }
        all
    }

    fn centre(&self, square: Square<N>) -> Point {
        self.layout.cell(square).centre()
    }

    /// Where the piece that moves is and how high, until it has landed.
    pub fn flight(&self) -> Option<(Square<N>, Point, i32)> {
        let MoveEffects { from, to, facing, muzzle, .. } = self.effects;
        let has_moved = from != to || facing.is_some();
        if !has_moved || (muzzle.is_some() && !self.is_firing) {
            return None;
        }
        let slide = if self.was_carried { 0 } else { SLIDE_TICKS };
        if self.age < slide {
            let at = eased(self.centre(from), self.centre(to), self.age, slide);
            return Some((to, at, (self.age + 1).min(CARRY_HEIGHT)));
        }
        Some((to, self.centre(to), *LANDING.get((self.age - slide) as usize)?))
    }

    /// The squares whose pieces the animation draws, in place of the board.
    pub fn hidden(&self) -> SquareSet<N> {
        let landing = self.effects.teleport.filter(|_| self.age < TELEPORT_TICKS);
        let squares = self.flight().map(|(to, ..)| to).into_iter().chain(landing.map(|(_, at)| at));
        squares.fold(SquareSet::EMPTY, SquareSet::with)
    }

    /// The pieces that are blowing up. One that a shot's move captures goes before the beam does.
    fn explosions(&self) -> Vec<(Square<N>, Piece<P::Kind>)> {
        let MoveEffects { captured, muzzle, grid, .. } = self.effects;
        let captured = captured.filter(|_| self.is_firing == muzzle.is_some());
        let captured = captured.and_then(|at| Some((at, self.before.piece_at(at)?)));
        let victims = if self.is_firing { SquareSet::EMPTY } else { self.effects.victims() };
        victims.iter().filter_map(|at| Some((at, grid.piece_at(at)?))).chain(captured).collect()
    }

    /// How far the move throws the board out of place.
    pub fn shake(&self) -> Point {
        let ticks = |piece: Piece<P::Kind>| if piece.kind() == P::Kind::KING { 44 } else { 14 };
        let longest = self.explosions().into_iter().map(|(_, piece)| ticks(piece)).max();
        let strength = ((longest.unwrap_or_default() - self.age + 9) / 10).clamp(0, 2);
        let (x, y) = [(1, -1), (-1, 0), (0, 1), (-1, -1), (1, 1)][self.age as usize / 2 % 5];
        Point::new(x, y) * strength
    }

    /// Draws all but the piece that moves. `shown` is the board as it is now.
    pub fn draw(&self, canvas: &mut Canvas, shown: &P) {
        let has_beam = self.is_firing || self.age < AFTERGLOW_TICKS;
        match has_beam.then(|| Beam::<P, N>::of(self.layout, &self.effects)).flatten() {
            Some(beam) if self.is_firing => beam.draw(canvas, self.age as u32),
            Some(beam) if self.age < 3 => beam.draw_line(canvas, Shade::WHITE, 1, 1),
            Some(beam) => beam.draw_line(canvas, BRIGHT, AFTERGLOW_TICKS - self.age, 6),
            None => {}
        }
        for (square, piece) in self.explosions() {
            self.draw_explosion(canvas, piece, self.centre(square));
        }
        if let Some((leaving, landing)) = self.effects.teleport {
            self.draw_departure(canvas, leaving, self.centre(self.effects.to), self.age);
            if let Some(piece) = shown.piece_at(landing).filter(|_| self.age < TELEPORT_TICKS) {
                self.draw_departure(canvas, piece, self.centre(landing), TELEPORT_TICKS - self.age);
            }
        }
    }

    fn draw_explosion(&self, canvas: &mut Canvas, piece: Piece<P::Kind>, middle: Point) {
        let is_king = piece.kind() == P::Kind::KING;
        // The first frames are a white flash.
        let age = self.age + if canvas.is_calm() { 6 } else { 0 };
        draw_frame(canvas, if is_king { &BLAST } else { &EXPLOSION }, age / 3, middle);
        if is_king {
            for (burst, (x, y)) in (0..).zip([(-27, 14), (25, -20), (18, 27), (-20, -26)]) {
                draw_frame(
                    canvas,
                    &EXPLOSION,
                    (age - 14 - 6 * burst).div_euclid(3),
                    middle.offset(x, y),
                );
            }
        }
        let (shards, ticks, reach) = if is_king { (36, 74, 95) } else { (12, 44, 38) };
        let ramp = P::SKIN.sides[piece.owner()];
        for shard in 0..shards {
            let [across, down, delay] = [0, 1, 2].map(|salt| noise(middle, 3 * shard + salt));
            let life = ticks - delay % (ticks / 3);
            if (6..life).contains(&self.age) {
                let [x, y] = [across, down].map(|random| random % (2 * reach + 1) - reach);
                let arc = 56 * self.age * (life - self.age) / (life * life);
                let at = eased(middle, middle.offset(x, y), self.age, life).offset(-3, -3 - arc);
                let sprite = DEBRIS.frame((shard + self.age / 3) % 4, shard % 3);
                sprite.draw_with(canvas, at, |_, shade| Some(shade.swapped(Ramp::Green, ramp)));
            }
        }
    }

    /// Draws a piece that a swirl twists into a point. Run backwards, this is its arrival.
    fn draw_departure(&self, canvas: &mut Canvas, piece: Piece<P::Kind>, middle: Point, age: i32) {
        const GONE: i32 = 20;
        let piece = oriented(self.layout, piece);
        if age < 4 {
            LaserView::<P, N>::draw_piece(canvas, piece, middle, PieceStyle::Plain);
        } else if age < GONE {
            for &(at, shade) in &LaserView::<P, N>::picture(piece).pixels {
                let twisted = at.towards(Point::new(-at.y, at.x), age - 4, GONE);
                let glow = if shade == Shade::BLACK { GLOW } else { BRIGHT };
                let shade = if noise(at, 0) % GONE < age - 4 { glow } else { shade };
                canvas.plot(middle.towards(middle + twisted, GONE - age, GONE - 4), shade);
            }
        }
        if age < SWIRL_TICKS {
            draw_frame(canvas, &SWIRL, age / 2, middle);
        }
    }
}
