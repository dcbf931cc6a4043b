//! How Laser Chess looks and sounds. Every animation is a function of an event's age.

pub mod aids;
pub mod beam;
pub mod board;
pub mod cues;
mod effects;
pub mod layout;
pub mod panel;
pub mod pieces;
pub mod result;
mod timers;

use layout::{FOOTER, cell, centre};

use super::{Game, Hand};
use crate::machine::{Canvas, Font, Point, Role, Scheme};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser::GREEN;
use crate::rules::laser_chess::SquareSet;
use crate::ui::{INK, MenuBar};

pub const SCHEME: Scheme = [
    Role::Background,
    Role::BoardDark,
    Role::BoardLight,
    Role::Frame,
    Role::Text,
    Role::Paper,
    Role::GreenFill,
    Role::GreenDim,
    Role::GreenBright,
    Role::RedFill,
    Role::RedDim,
    Role::RedBright,
    Role::Highlight,
    Role::Beam,
    Role::BeamGlow,
    Role::Neutral,
];

/// The roles that something is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    pub fill: Role,
    pub pattern: Role,
    pub dim: Role,
    pub bright: Role,
}

impl Livery {
    pub const NEUTRAL: Self = Self::plain(Role::BoardLight, Role::Neutral, Role::Paper);
    pub const VICTIM: Self = Self::plain(Role::Highlight, Role::Highlight, Role::Paper);
    /// Where a piece was, or would be.
    pub const GHOST: Self = Self::plain(Role::BoardDark, Role::Frame, Role::Text);

    const fn plain(fill: Role, dim: Role, bright: Role) -> Self {
        Self { fill, pattern: fill, dim, bright }
    }

    pub fn of(seat: Seat) -> Self {
        if seat == GREEN {
            Self::plain(Role::GreenFill, Role::GreenDim, Role::GreenBright)
        } else {
            Self {
                pattern: Role::RedPattern,
                ..Self::plain(Role::RedFill, Role::RedDim, Role::RedBright)
            }
        }
    }
}

/// The whole screen, as an export shows it. A program draws its own menus and buttons over it.
pub fn draw(canvas: &mut Canvas, game: &Game) {
    MenuBar::draw_blank(canvas);
    Font::System.draw(canvas, Point::new(8, 1), &game.title, INK);
    timers::draw(canvas, game);
    panel::draw(canvas, game);
    draw_table_top(canvas, game);
    result::draw_ribbon(canvas, game);
    let [green, red] = &game.players;
    Font::System.draw_centred(
        canvas,
        FOOTER,
        &format!("{}  v  {}", green.name, red.name),
        Role::Frame,
    );
}

/// The board and all that is on it.
pub fn draw_table_top(canvas: &mut Canvas, game: &Game) {
    let session = &game.session;
    let position = session.shown();
    let hand = session.ending().is_none().then(|| game.hands[position.mover()]);
    let lifted = hand.and_then(|hand| hand.held).map(|held| held.from);
    let away = lifted.into_iter().fold(effects::in_transit(session), SquareSet::with);

    board::draw(canvas);
    board::mark_last_turn(canvas, session.history());
    board::draw_pieces(canvas, position, away);
    match (session.shot(), hand) {
        (Some(shot), _) => {
            let beam = beam::Beam::new(&shot.before, shot.played.action.origin());
            beam.draw(canvas, session.tick() - shot.fired_at);
        }
        (None, Some(hand)) => draw_hand(canvas, game, hand),
        (None, None) => {}
    }
    effects::draw(canvas, session);
}

fn draw_hand(canvas: &mut Canvas, game: &Game, hand: Hand) {
    let position = game.session.position();
    let Some((held, piece)) = hand.held.zip(hand.piece(position)) else {
        return board::draw_cursor(canvas, hand.cursor, Role::Paper);
    };
    if let Some(resting) = position.piece_at(held.from).filter(|_| held.from != hand.cursor) {
        pieces::draw(canvas, resting, centre(held.from), Livery::GHOST);
    }
    aids::draw_targets(canvas, position, hand);
    let role = if hand.plan(position, false).is_ok() { Role::Highlight } else { Role::Frame };
    canvas.outline(cell(hand.cursor), role);
    board::draw_cursor(canvas, hand.cursor, role);
    let covers = hand.cursor != held.from && position.occupied().contains(hand.cursor);
    let lift = if covers { 3 } else { 1 };
    pieces::draw_lifted(canvas, piece, centre(hand.cursor), lift);
}
