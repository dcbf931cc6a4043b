//! How the laser games look and sound. Every animation is a function of an event's age.

pub mod aids;
pub mod beam;
pub mod board;
mod effects;
pub mod help;
pub mod layout;
pub mod panel;
pub mod pieces;
pub mod sounds;
mod timers;

use layout::{BOARD, INFO, MOVES, cell, centre};

use super::{LaserGame, held_piece};
use crate::games::board::layout::draw_cursor;
use crate::games::board::{Game, Hand, SideColours, View, draw_box};
use crate::machine::{Canvas, ColourScheme, Role};
use crate::rules::laser::{Square, SquareSet};

pub const SCHEME: ColourScheme = [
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

pub fn draw<const N: u8, P: LaserGame<N>>(canvas: &mut Canvas, game: &Game<P>, view: View) {
    timers::draw(canvas, game);
    panel::draw(canvas, game, view);
    draw_table_top(canvas, game);
    if let Some(seat) = view.onlooker {
        draw_cursor(canvas, cell(game.hands[seat].cursor), Role::Frame);
    }
}

pub fn hide<const N: u8, P: LaserGame<N>>(canvas: &mut Canvas) {
    canvas.fill(BOARD.inset(-4), Role::Background);
    board::draw::<P::Kind, N>(canvas);
    [MOVES, INFO].into_iter().for_each(|area| _ = draw_box(canvas, area));
}

/// The board and all that is on it.
pub fn draw_table_top<const N: u8, P: LaserGame<N>>(canvas: &mut Canvas, game: &Game<P>) {
    let session = &game.session;
    let position = session.shown();
    let shot =
        session.shot().map(|shot| (shot.before.deed(shot.played), session.tick() - shot.fired_at));
    let hand = session.ending().is_none().then(|| game.hands[position.mover()]);
    let lifted = hand.and_then(|hand| hand.held).map(|held| held.from);
    let away = lifted.into_iter().fold(effects::in_transit(session), SquareSet::with);

    board::draw::<P::Kind, N>(canvas);
    board::mark_last_turn(canvas, session.history());
    board::draw_pieces(canvas, shot.as_ref().map_or(&**position, |(deed, _)| &deed.grid), away);
    match (&shot, hand) {
        (Some((deed, age)), _) => {
            beam::Beam::of(deed).iter().for_each(|beam| beam.draw(canvas, *age))
        }
        (None, Some(hand)) => draw_hand(canvas, position, hand),
        (None, None) => {}
    }
    effects::draw(canvas, session);
}

fn draw_hand<const N: u8, P: LaserGame<N>>(
    canvas: &mut Canvas,
    position: &P,
    hand: Hand<Square<N>>,
) {
    let Some((held, piece)) = hand.held.and_then(|held| Some((held, held_piece(position, held)?)))
    else {
        return draw_cursor(canvas, cell(hand.cursor), Role::Paper);
    };
    let (square, may_stay) = position.carried_to(held, hand.cursor);
    if let Some(resting) = position.piece_at(held.from).filter(|_| held.from != square) {
        pieces::draw(canvas, resting, centre(held.from), SideColours::GHOST);
    }
    aids::draw_targets(canvas, position, held, square);
    let role = if may_stay { Role::Highlight } else { Role::Frame };
    if held.placed.is_some() {
        canvas.fill(cell(square), Role::Background);
    }
    canvas.outline(cell(square), role);
    draw_cursor(canvas, cell(hand.cursor), if square == hand.cursor { role } else { Role::Paper });
    let covers = square != held.from && position.occupied().contains(square);
    let lift = if held.placed.is_some() { 0 } else { 1 + 2 * i32::from(covers) };
    pieces::draw_lifted(canvas, piece, centre(square), lift);
}
