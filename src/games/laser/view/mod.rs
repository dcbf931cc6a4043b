//! How the laser games look and sound, on the play screen, in lessons and in the editor. Every
//! animation is a function of an event's age, so a replay looks as its game did.

mod beam;
mod board;
mod effects;
mod hand;
mod help;
mod panel;
mod pieces;

use std::marker::PhantomData;

use beam::Beam;
pub use effects::draw_spark;
pub use hand::draw_cursor;
pub use pieces::{PieceSet, PieceStyle};

use super::{LaserGame, MoveEffects};
use crate::games::board::layout::BoardLayout;
use crate::games::board::skin::Skin;
use crate::games::board::{BoardSimulation, BoardView, Hand, ViewOptions};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Role};
use crate::rules::Seat;
use crate::rules::laser::{PieceKind, Square};
use crate::session::board::Shot;
use crate::ui::plates::PLATES;

/// All that moves while a player thinks changes on the same few ticks, to spare the processor.
const IDLE_FRAME_TICKS: u32 = 15;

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

impl<P: LaserGame<N>, const N: u8> BoardView<P> for LaserView<P, N> {
    const SCHEME: &'static ColourScheme = &SCHEME;
    const LAYOUT: BoardLayout = P::BOARD;

    fn skin(_: ViewOptions) -> Option<&'static Skin> {
        Some(P::SKIN)
    }

    fn draw(canvas: &mut Canvas, game: &BoardSimulation<P>, options: ViewOptions) {
        let layout = Self::layout(options);
        P::SKIN.draw(canvas, game, options);
        let seat = options.onlooker.unwrap_or(game.session.shown_position().mover());
        let hovered = options.pointer.and_then(|at| layout.square_at(at));
        let pointed = hovered.unwrap_or(game.hands[seat].cursor);
        Self::draw_info(canvas, PLATES[Seat::First].panel, layout, game, pointed);
        Self::draw_game_board(canvas, layout, game);
        if options.onlooker.is_some() {
            draw_cursor(canvas, layout.cell(game.hands[seat].cursor), P::SKIN.frame, 0);
        }
    }

    fn hide(canvas: &mut Canvas, options: ViewOptions) {
        Self::draw_squares(canvas, Self::layout(options));
    }

    fn draw_advice(canvas: &mut Canvas, position: &P, layout: BoardLayout, actions: &[P::Action]) {
        Self::draw_actions(canvas, layout, position, actions);
    }

    fn sound_of_move(before: &P, played: P::Move) -> Option<SoundEffect> {
        let takes_king = |effects: &MoveEffects<P::Kind, N>| {
            effects.losses(before).any(|piece| piece.kind() == P::Kind::KING)
        };
        match before.effects(played) {
            effects if takes_king(&effects) => Some(SoundEffect::KingDeath),
            effects if effects.teleport.is_some() => Some(SoundEffect::Teleport),
            effects if !effects.victims().is_empty() => Some(SoundEffect::Explode),
            effects if effects.captured.is_some() => Some(SoundEffect::Capture),
            effects if effects.muzzle.is_some() => None,
            effects if effects.from == effects.to => Some(SoundEffect::PutDown),
            _ => Some(SoundEffect::Step),
        }
    }

    fn draw_beam_preview(
        canvas: &mut Canvas,
        position: &P,
        layout: BoardLayout,
        hand: Hand<Square<N>>,
    ) {
        let Some((board, muzzles)) = position.previewed_shots(hand) else { return };
        for muzzle in muzzles.iter() {
            Beam::<P, N>::new(layout, &board, muzzle).draw_preview(canvas);
        }
    }

    fn sounds_of_beam(shot: &Shot<P>, age: u32) -> Vec<SoundEffect> {
        let effects = shot.before.effects(shot.played);
        Beam::<P, N>::of(P::BOARD, &effects).map(|beam| beam.sounds(age)).unwrap_or_default()
    }
}
