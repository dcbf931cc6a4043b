//! Plays the last turns of a recorded game in a kiosk's attract loop.

use crate::app::{AppEvent, Context, Layer, NoAction, Program, Rom, Status};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Input};
use crate::replay::Replay;
use crate::session::{ReplayPlayer, StateReport};

pub struct Highlight(ReplayPlayer);

impl Highlight {
    /// A ROM's highlights take turns, round by round. A variant has none, since the game's own
    /// were played by other rules. A test makes sure that every highlight can be played.
    pub fn of(rom: &Rom, round: usize, cx: &Context) -> Option<Self> {
        let texts = rom.info().highlights;
        let replay = Replay::parse(texts[round.checked_rem(texts.len())?].as_bytes()).ok();
        let replay = replay.filter(|replay| replay.header.rom == rom.name)?;
        cx.registry().replay_player(replay.into()).ok().map(Self)
    }
}

impl Program for Highlight {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(self.0.game().scheme())
    }

    fn handle(&mut self, _: Input, _: &mut Context) {}

    fn tick(&mut self, cx: &mut Context) {
        let player = &mut self.0;
        if player.tick() < player.length() {
            player.seek(player.tick() + 1);
            for effect in player.game().sound_effects() {
                cx.play(effect);
            }
        }
        if player.game().is_over() {
            cx.emit(AppEvent::GameFinished);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.0.game().draw(canvas);
    }

    fn status(&self) -> Status<'_> {
        Status {
            rom: Some(&self.0.replay().header.rom),
            tune: (!self.0.game().is_over()).then_some(Tune::Danger),
            hides_menu_bar: true,
            ..Status::default()
        }
    }

    fn report(&self) -> Option<StateReport> {
        Some(self.0.game().report())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::desktop::kiosk::attract_loop::DEMO_SECONDS;
    use crate::machine::TICKS_PER_SECOND;
    use crate::testing::TestMachine;

    #[test]
    fn every_highlight_is_short_and_ends_in_a_win() {
        let cx = TestMachine::new(0).cx;
        let mut count = 0;
        for rom in cx.roms().iter().filter(|rom| rom.is_main_game()) {
            for round in 0..rom.info().highlights.len() {
                let Highlight(mut player) = Highlight::of(rom, round, &cx).unwrap();
                assert!(player.length() <= DEMO_SECONDS * TICKS_PER_SECOND, "{}", rom.name);
                player.seek(u32::MAX);
                assert!(!["playing", "draw"].contains(&player.game().report().result));
                count += 1;
            }
        }
        assert_eq!(count, 9);
    }
}
