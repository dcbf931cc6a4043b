//! Plays the last seconds of a recorded game in a kiosk's attract loop.

use crate::app::{AppEvent, Context, Layer, NoAction, Program, Rom, Status};
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Input, TICKS_PER_SECOND};
use crate::replay::Replay;
use crate::session::{ReplayPlayer, StateReport};

pub const DEMO_SECONDS: u32 = 16;
const DEMO_TICKS: u32 = DEMO_SECONDS * TICKS_PER_SECOND;

pub struct Highlight(ReplayPlayer);

impl Highlight {
    /// A ROM's highlights take turns, round by round. A variant has none, since the game's own
    /// were played by other rules. A test makes sure that every highlight can be played.
    pub fn of(rom: &Rom, round: usize, cx: &Context) -> Option<Self> {
        let texts = rom.info().highlights;
        let replay = Replay::parse(texts[round.checked_rem(texts.len())?].as_bytes()).ok();
        let replay = replay.filter(|replay| replay.header.rom == rom.name)?;
        let mut player = cx.registry().replay_player(replay.into()).ok()?;
        player.seek(player.length().saturating_sub(DEMO_TICKS));
        Some(Self(player))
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
    use crate::desktop::kiosk::games;
    use crate::testing::TestMachine;

    #[test]
    fn every_game_has_highlights_which_end_in_a_win_or_clear_much_of_a_pit() {
        let cx = TestMachine::new(0).cx;
        let games = games::from_settings(&cx);
        assert_eq!(games.iter().filter(|rom| rom.info().has_demo).count(), 7);
        for rom in games.iter().filter(|rom| rom.info().has_demo) {
            for round in 0..3 {
                let Highlight(mut player) = Highlight::of(rom, round, &cx).unwrap();
                let (start, lines) = (player.tick(), player.game().marker());
                player.seek(start + DEMO_TICKS);
                if rom.info().score_unit.is_some() {
                    assert!(start > 0 && player.game().marker() >= lines + 6, "{}", rom.name);
                } else {
                    assert!(!["playing", "draw"].contains(&player.game().report().result));
                }
            }
        }
    }
}
