//! Plays the last turn again over the board, for a player who looked away or, slowly, for the shot
//! that won the game. It runs on a copy, so the game and its clocks are not touched.

use std::collections::VecDeque;

use super::{BoardGame, BoardSimulation, BoardView, ViewOptions};
use crate::app::Context;
use crate::machine::{Canvas, Font, Rect, Shade};
use crate::replay::{BoardSetup, TimeLimit};
use crate::session::Simulation;
use crate::session::board::{Command, Ply};

/// How many of the copy's ticks pass before the first action, and after each.
const LEAD_IN: u32 = 12;
const PAUSE: u32 = 45;
const SLOW_MOTION: u32 = 2;

pub struct InstantReplay<P: BoardGame> {
    game: BoardSimulation<P>,
    moves: VecDeque<P::Move>,
    /// How many of the machine's ticks each of the copy's takes.
    slowness: u32,
    age: u32,
    ticks_to_next: u32,
}

impl<P: BoardGame> InstantReplay<P> {
    /// Returns `None` if nothing has been played.
    pub fn of_last_turn(game: &BoardSimulation<P>) -> Option<Self> {
        let history = game.session.history();
        // In the middle of a turn, it is the opponent's turn that a player has missed.
        let is_mid_turn = !game.session.position().starts_turn() && !game.is_over();
        Self::new(game, &history.by_turn().nth(usize::from(is_mid_turn && history.turns() > 1))?, 1)
    }

    /// Returns `None` unless a shot has decided the game.
    pub fn of_winning_shot(game: &BoardSimulation<P>) -> Option<Self> {
        game.session.position().outcome()?;
        let last = game.session.history().newest_first().next()?;
        Self::new(game, &[last], SLOW_MOTION).filter(|_| last.played.is_some_and(P::is_shot))
    }

    fn new(game: &BoardSimulation<P>, plies: &[&Ply<P>], slowness: u32) -> Option<Self> {
        let moves = plies.iter().filter_map(|ply| ply.played).collect();
        Some(Self { slowness, ..Self::of_moves(game, &plies.first()?.before, moves) })
    }

    /// Plays any moves from a position. It ends early at one that is refused.
    pub fn of_moves(game: &BoardSimulation<P>, start: &P, moves: VecDeque<P::Move>) -> Self {
        let setup = BoardSetup { start: start.clone(), time: TimeLimit::Off, ..game.setup.clone() };
        let game = BoardSimulation::new(&game.title, &setup);
        Self { game, moves, slowness: 1, age: 0, ticks_to_next: LEAD_IN }
    }

    /// Returns whether the replay is over.
    pub fn tick(&mut self, cx: &mut Context) -> bool {
        self.age += 1;
        if !self.age.is_multiple_of(self.slowness) {
            return false;
        }
        if self.ticks_to_next == 0 {
            let Some(played) = self.moves.pop_front() else { return true };
            let seat = self.game.session.position().mover();
            let release = P::is_shot(played).then_some(Command::Release);
            let mut commands = [Command::Move(played)].into_iter().chain(release);
            if commands.any(|command| self.game.command(seat, &command.to_string()).is_err()) {
                return true;
            }
            self.ticks_to_next = PAUSE;
        }
        self.game.advance();
        self.ticks_to_next -= u32::from(self.game.session.shot().is_none());
        if self.game.session.ending().is_none() || self.game.session.ticks_since_event() <= 1 {
            for effect in self.game.sound_effects() {
                cx.play(effect);
            }
        }
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, options: ViewOptions) {
        let board = P::View::layout(options).area();
        P::View::draw(
            &mut canvas.clipped(board),
            &self.game,
            ViewOptions { onlooker: None, ..options },
        );
        let label = Rect::new(board.x + 2, board.y + 2, 46, 10);
        canvas.fill(label, Shade::BLACK);
        Font::Small.draw_centred(canvas, label, "▶ REPLAY", super::skin::GOLD);
    }
}
