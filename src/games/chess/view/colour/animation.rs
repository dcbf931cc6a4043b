//! What the colour board shows just after a move: the slide, a capture's debris, a promotion's
//! sparks and the call of check. Each depends only on the move's age, so that the viewer can seek.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::board::{draw_piece, sprite};
use crate::games::board::layout::BoardLayout;
use crate::games::board::skin::GOLD;
use crate::games::board::victory::draw_frame;
use crate::games::chess::ChessGame;
use crate::machine::{Canvas, Point, Ramp, Rect, Shade, heading};
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Diagram, End, Kind, Move, Piece, Position};
use crate::session::board::BoardEvent;

const SLIDE_TICKS: i32 = 12;
/// These are counted from when the piece lands.
const FLASH_TICKS: i32 = 3;
const DEBRIS_TICKS: i32 = 28;
const SPARK_TICKS: i32 = 20;
const CHECK_TICKS: i32 = 40;
const MATE_TICKS: i32 = 66;
/// A beaten king starts to fall this long after the game ends, and takes as long again to do so.
const FALL_TICKS: u32 = 20;
const SHARD_SIZE: i32 = 4;
const SHAKE: [(i32, i32); 8] =
    [(0, 2), (0, 2), (-1, -1), (-1, -1), (1, 1), (1, 0), (0, -1), (0, 0)];

pub struct MoveAnimation<'a> {
    before: &'a Position,
    played: Move,
    age: i32,
}

impl<'a> MoveAnimation<'a> {
    /// Returns `None` if the last move has played out, or has been taken back.
    pub fn latest(game: &'a ChessGame) -> Option<Self> {
        let mut events = game.session.events().rev();
        match events.find(|(_, event)| !matches!(event, BoardEvent::Ended(_)))? {
            (age, BoardEvent::Played { before, played }) => {
                let age = age.try_into().ok().filter(|&age| age < SLIDE_TICKS + MATE_TICKS)?;
                Some(Self { before, played: *played, age })
            }
            _ => None,
        }
    }

    pub fn is_sliding(&self) -> bool {
        self.age < SLIDE_TICKS
    }

    /// The move, and the rook's too if it is castling.
    fn slides(&self) -> impl Iterator<Item = Move> {
        self.before.castling_rook(self.played).into_iter().chain([self.played])
    }

    /// The pieces that stand still during the slide, which include one that is about to be taken.
    pub fn standing(&self) -> Diagram {
        let mut pieces = Diagram::from(self.before);
        for slide in self.slides() {
            pieces[slide.from] = None;
        }
        pieces
    }

    /// How far the board has been knocked by a capture.
    pub fn shake(&self) -> Point {
        let step = usize::try_from(self.age - SLIDE_TICKS).ok().and_then(|age| SHAKE.get(age));
        let step = step.filter(|_| self.before.victim(self.played).is_some());
        step.map_or_else(Point::default, |&(x, y)| Point::new(x, y))
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: BoardLayout, after: &Position) {
        if self.is_sliding() {
            return self.draw_slides(canvas, layout);
        }
        let age = self.age - SLIDE_TICKS;
        if let Some(square) = self.before.victim(self.played)
            && let Some(victim) = self.before.piece_at(square)
        {
            let push =
                layout.cell(self.played.to).corner() - layout.cell(self.played.from).corner();
            draw_debris(canvas, victim, layout.cell(square), push.x.signum(), age);
        }
        if self.played.promotion.is_some() {
            draw_sparks(canvas, layout.cell(self.played.to), age);
        }
        let (call, ticks) = match after.end() {
            Some(End::Checkmate) => ("CHECKMATE", MATE_TICKS),
            Some(End::Stalemate) => ("STALEMATE", MATE_TICKS),
            _ if after.is_check() => ("CHECK", CHECK_TICKS),
            _ => return,
        };
        if age < ticks {
            let king = layout.cell(after.king(after.mover()));
            draw_sparks(canvas, king, age);
            draw_call(canvas, layout.area(), king, call, age.min(ticks - age));
        }
    }

    fn draw_slides(&self, canvas: &mut Canvas, layout: BoardLayout) {
        let (time, whole) = (self.age + 1, SLIDE_TICKS);
        for slide in self.slides() {
            let Some(piece) = self.before.piece_at(slide.from) else { continue };
            let [from, to] = [slide.from, slide.to].map(|square| layout.cell(square).corner());
            let eased = from.towards(to, time * time * (3 * whole - 2 * time), whole.pow(3));
            let leaps = piece.kind == Kind::Knight || slide != self.played;
            let peak = if leaps { 10 } else { 3 };
            draw_piece(
                canvas,
                layout,
                piece,
                eased,
                4 * peak * time * (whole - time) / whole.pow(2),
            );
        }
    }
}

/// Breaks a piece into shards, which fly on in the direction of `push` and fall.
fn draw_debris(canvas: &mut Canvas, piece: Piece, cell: Rect, push: i32, age: i32) {
    let picture = sprite(piece);
    if age < FLASH_TICKS && !canvas.is_calm() {
        canvas.outline(cell.inset(-age), Shade::WHITE);
        return picture.draw_with(canvas, cell.corner(), |_, _| Some(Shade::WHITE));
    }
    let across = cell.width / SHARD_SIZE + 1;
    for (index, place) in (0..).zip(Rect::new(0, 0, across, across).points()) {
        let scatter = index * 7 % 11;
        if age < DEBRIS_TICKS - scatter {
            let home = place * SHARD_SIZE;
            let sideways = 2 * (home.x - cell.width / 2) + scatter - 5 + 8 * push;
            let upwards = 46 - 2 * home.y + 2 * scatter;
            let flight = Point::new(sideways * age / 16, (2 * age - upwards) * age / 16);
            let shard = picture.part(Rect::new(home.x, home.y, SHARD_SIZE, SHARD_SIZE));
            shard.draw(canvas, cell.corner() + home + flight);
        }
    }
}

/// Draws a ring of stars that spreads from a cell.
fn draw_sparks(canvas: &mut Canvas, cell: Rect, age: i32) {
    if age >= SPARK_TICKS {
        return;
    }
    let radius = (8 + age * (2 * SPARK_TICKS - age) / 24) as f32;
    let size = 1 + (SPARK_TICKS - age) / 7;
    for star in 0..10 {
        let (sin, cos) = (star as f32 * TAU / 10.0 + age as f32 / 24.0).sin_cos();
        let at = cell.centre().offset((radius * cos) as i32, (radius * sin) as i32);
        canvas.fill(Rect::around(at, 1), Ramp::Gold.shade(2));
        canvas.line(at.offset(-size, 0), at.offset(size, 0), GOLD);
        canvas.line(at.offset(0, -size), at.offset(0, size), GOLD);
        canvas.plot(at, Shade::WHITE);
    }
}

/// Draws a word on a plaque, clear of the king. It is fully open a few ticks from either end.
fn draw_call(canvas: &mut Canvas, board: Rect, king: Rect, word: &str, ticks_from_end: i32) {
    let away = if king.y < board.centre().y { king.height } else { -king.height };
    let height = (8 + 5 * ticks_from_end).min(28);
    let plaque = board.centred(heading::width(word) + 20, height).offset(0, away);
    draw_frame(canvas, plaque, Ramp::Wood);
    heading::draw(&mut canvas.clipped(plaque.inset(4)), plaque.centre(), word, Ramp::Gold);
}

/// Draws the loser's king, which topples towards the middle of the screen and then lies there.
pub fn draw_falling_king(canvas: &mut Canvas, king: Piece, cell: Rect, age: u32) {
    let fallen =
        (age.saturating_sub(FALL_TICKS).min(FALL_TICKS) as f32 / FALL_TICKS as f32).powi(2);
    let way = if cell.x < super::LAYOUT.area().centre().x { 1.0 } else { -1.0 };
    let (sin, cos) = (way * fallen * FRAC_PI_2).sin_cos();
    let picture = sprite(king);
    let sunk = (3.0 * fallen) as i32;
    for at in cell.inset(-4).points() {
        let Point { x, y } = at - cell.centre();
        let (x, y) = (x as f32, y as f32);
        let turned =
            Point::new((x * cos + y * sin).round() as i32, (y * cos - x * sin).round() as i32);
        if let Some(shade) = picture.shade_at(picture.area().centre() + turned) {
            canvas.plot(at.offset(0, sunk), shade);
        }
    }
}
