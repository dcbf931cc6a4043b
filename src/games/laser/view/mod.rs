//! How the laser games look and sound, on the play screen, in lessons and in the editor. Every
//! animation is a function of an event's age, so a replay looks as its game did.

mod beam;
mod board;
mod effects;
mod hand;
mod help;
pub mod layout;
pub mod panel;
mod pieces;

use std::marker::PhantomData;

use beam::Beam;
use layout::{BOARD, INFO, MOVES, PANEL, cell};

use super::LaserGame;
use crate::games::board::layout::{BoardLayout, draw_cursor};
use crate::games::board::{BoardSimulation, BoardView, Hand, ViewOptions};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Point, Rect, Role, Screen, SpriteSheet};
use crate::rules::laser::Square;
use crate::session::board::Shot;
use crate::ui::draw_box;

const TICKS_PER_TITLE_PULSE: u32 = 8;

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

/// The view of the game `P`. Each file of this module adds the functions that draw one part of it.
pub struct LaserView<P, const N: u8>(PhantomData<P>);

/// Draws the picture of a title screen, whose beams flow as it ages.
pub fn draw_title_picture(canvas: &mut Canvas, picture: &SpriteSheet, age: u32) {
    picture.draw(canvas, Screen::AREA, Point::default(), &SCHEME);
    canvas.cycle(&beam::GLOW, age / TICKS_PER_TITLE_PULSE);
}

impl<P: LaserGame<N>, const N: u8> BoardView<P> for LaserView<P, N> {
    const SCHEME: &'static ColourScheme = &SCHEME;
    const LAYOUT: BoardLayout = layout::of(N);
    const MOVE_LIST: Rect = MOVES;
    const BESIDE_BOARD: Rect = PANEL;

    fn draw(canvas: &mut Canvas, game: &BoardSimulation<P>, options: ViewOptions) {
        Self::draw_panel(canvas, game, options);
        Self::draw_game_board(canvas, game);
        if let Some(seat) = options.onlooker {
            draw_cursor(canvas, cell(game.hands[seat].cursor), Role::Frame);
        }
    }

    fn hide(canvas: &mut Canvas, _: ViewOptions) {
        canvas.fill(BOARD.inset(-4), Role::Background);
        Self::draw_squares(canvas);
        draw_box(canvas, MOVES);
        draw_box(canvas, INFO);
    }

    fn draw_advice(canvas: &mut Canvas, position: &P, _: BoardLayout, actions: &[P::Action]) {
        Self::draw_actions(canvas, position, actions);
    }

    fn hidden_lines(game: &BoardSimulation<P>) -> usize {
        game.session.history().turns().saturating_sub(panel::MOVES_SHOWN)
    }

    fn sound_of_move(before: &P, played: P::Move) -> Option<SoundEffect> {
        match before.effects(played) {
            effects if effects.teleport.is_some() => Some(SoundEffect::Teleport),
            effects if !effects.victims().is_empty() => Some(SoundEffect::Explode),
            effects if effects.captured.is_some() => Some(SoundEffect::Capture),
            effects if effects.muzzle.is_some() => None,
            effects if effects.from == effects.to => Some(SoundEffect::PutDown),
            _ => Some(SoundEffect::Step),
        }
    }

    fn draw_beam_preview(canvas: &mut Canvas, position: &P, hand: Hand<Square<N>>) {
        let Some((board, muzzles)) = position.previewed_shots(hand) else { return };
        for muzzle in muzzles.iter() {
            Beam::<P, N>::new(&board, muzzle).draw_preview(canvas);
        }
    }

    fn sounds_of_beam(shot: &Shot<P>, age: u32) -> Vec<SoundEffect> {
        let effects = shot.before.effects(shot.played);
        Beam::<P, N>::of(&effects).map(|beam| beam.sounds(age)).unwrap_or_default()
    }
}
