//! Draws the players' faces, which react to the game.

use super::league::Opponent;
use super::skin::Skin;
use super::{BoardGame, BoardSimulation};
use crate::machine::{Art, Canvas, Point, Ramp, Rect};
use crate::replay::{Player, PlayerKind, Portrait};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::session::board::BoardEvent;

pub const SIZE: Rect = Rect::new(0, 0, 44, 38);
static FACES: Art =
    Art::new(include_bytes!("../../../assets/portraits.png"), SIZE.width, SIZE.height);

/// This corner of a mirrored face holds a question mark, which must stay the right way round.
const QUESTION_MARK: Rect = Rect::new(0, 0, 8, 10);
const REACTION_TICKS: u32 = 100;
const THINKS_AFTER: u32 = 40;
/// The computer has a friendly face up to this level.
const FRIENDLY_LEVEL: u8 = 2;

/// These are in the order of the sheet's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Hit,
    Beaten,
}

/// The faces of the two sides, until their players choose others.
pub const USUAL: [Portrait; 2] = [Portrait::Pilot, Portrait::Captain];

pub fn of(player: &Player, seat: Seat) -> Portrait {
    player.portrait.unwrap_or(match player.kind {
        PlayerKind::Human => USUAL[seat],
        PlayerKind::Computer(level) if level.number() <= FRIENDLY_LEVEL => Portrait::Robot,
        PlayerKind::Computer(_) => Portrait::Android,
    })
}

/// A row of a sheet of faces.
#[derive(Clone, Copy)]
pub struct Face {
    pub sheet: &'static Art,
    pub row: usize,
}

impl From<Portrait> for Face {
    fn from(portrait: Portrait) -> Self {
        Self { sheet: &FACES, row: portrait as usize }
    }
}

impl Face {
    /// A league opponent has a face of its own.
    pub fn of<P: BoardGame>(player: &Player, seat: Seat) -> Self {
        match P::LEAGUE.zip(Opponent::playing_as::<P>(player)) {
            Some((league, opponent)) => league.face(opponent),
            None => of(player, seat).into(),
        }
    }
}

pub fn mood<P: BoardGame>(game: &BoardSimulation<P>, seat: Seat) -> Mood {
    let session = &game.session;
    let recent = session.events().rev().take_while(|&(age, _)| age < REACTION_TICKS);
    let before =
        recent
            .filter_map(|(_, event)| {
                if let BoardEvent::Played { before, .. } = event { Some(before) } else { None }
            })
            .last();
    let has_lost = |side| {
        before.is_some_and(|before| session.shown_position().material(side) < before.material(side))
    };
    match session.ending().map(|ending| ending.outcome) {
        Some(Outcome::Win(winner)) if winner == seat => Mood::Pleased,
        Some(Outcome::Win(_)) => Mood::Beaten,
        Some(Outcome::Draw) => Mood::Calm,
        None if has_lost(seat) => Mood::Hit,
        None if has_lost(!seat) => Mood::Pleased,
        None if session.side_to_act() == Some(seat)
            && session.ticks_since_event() >= THINKS_AFTER =>
        {
            Mood::Thinking
        }
        None => Mood::Calm,
    }
}

/// The second side's face is mirrored, so that the two look at each other.
pub fn draw(
    canvas: &mut Canvas,
    corner: Point,
    face: impl Into<Face>,
    mood: Mood,
    seat: Seat,
    skin: &Skin,
) {
    let Face { sheet, row } = face.into();
    let face = sheet.frame(mood as i32, row as i32);
    face.draw_with(canvas, corner, |at, _| {
        let x = match seat {
            Seat::First => at.x,
            Seat::Second if mood == Mood::Thinking && QUESTION_MARK.contains(at) => {
                at.x + SIZE.width - QUESTION_MARK.width
            }
            Seat::Second => SIZE.width - 1 - at.x,
        };
        let shade = face.shade_at(Point { x, ..at })?;
        Some(match shade.place() {
            Some((Ramp::Steel, step)) => skin.frame.shade(step),
            Some((Ramp::Green, step)) => skin.sides[seat].shade(step),
            _ => shade,
        })
    });
}

pub fn draw_reacting<P: BoardGame>(
    canvas: &mut Canvas,
    corner: Point,
    game: &BoardSimulation<P>,
    seat: Seat,
    skin: &Skin,
) {
    let face = Face::of::<P>(&game.setup.players[seat], seat);
    draw(canvas, corner, face, mood(game, seat), seat, skin);
}
