//! Holds a guest's game to the length that the operator allows. The kiosk counts the time here, and
//! the desktop ends the game when it has run out.

use super::style::{self, GOLD};
use crate::app::{Context, Layer, Lifecycle, NoAction, Program, Transition};
use crate::desktop::stack::ProgramStack;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Font, Input, Ramp, Rect, Screen, Shade, TICKS_PER_SECOND, heading};
use crate::ui::clock_text;

const WARNING_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// The last seconds are each marked by a sound.
const BEEP_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// This lies over a logo or a portrait, and never over the playing field.
const CLOCK: Rect = Rect::new(0, 0, 64, 32);
/// The notice that time is up ignores presses at first, since the guest is still playing.
const NOTICE_TICKS: std::ops::Range<u32> = 90..5 * TICKS_PER_SECOND;

/// Pauses count too, since the next guest is waiting all the same.
#[derive(Default)]
pub struct GameTimer {
    ticks: u32,
}

fn is_playing(program: &dyn Program) -> bool {
    program.status().unfinished.is_some()
}

impl GameTimer {
    fn ticks_left(&self, cx: &Context) -> Option<u32> {
        let limit = u32::from(cx.settings().kiosk.game_minutes.get()) * 60 * TICKS_PER_SECOND;
        (limit > 0).then(|| limit.saturating_sub(self.ticks))
    }

    /// Lets a tick pass, and returns whether the time has just run out.
    pub fn tick(&mut self, stack: &ProgramStack, cx: &mut Context) -> bool {
        let has_game = is_playing(&stack.desk) || stack.programs.iter().any(|it| is_playing(&**it));
        self.ticks = if has_game { self.ticks.saturating_add(1) } else { 0 };
        match self.ticks_left(cx) {
            Some(0) => {
                self.ticks = 0;
                return true;
            }
            Some(WARNING_TICKS) => cx.play(SoundEffect::Bell),
            Some(left @ ..=BEEP_TICKS) if left.is_multiple_of(TICKS_PER_SECOND) => {
                cx.play(SoundEffect::Bell);
            }
            _ => {}
        }
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let Some(left) = self.ticks_left(cx).filter(|&left| left <= WARNING_TICKS) else { return };
        style::draw_panel(canvas, CLOCK);
        if canvas.is_calm() || left % TICKS_PER_SECOND >= TICKS_PER_SECOND / 2 {
            canvas.fill(CLOCK.inset(2), Ramp::Red.shade(4));
        }
        let label = Rect { height: 9, ..CLOCK.inset(3) };
        style::draw_caption(canvas, label, Font::Small, "Time left", Shade::WHITE);
        style::draw_big_text(canvas, CLOCK.offset(0, 4), &[clock_text(left)]);
    }
}

/// A game that has a score ends itself, so that the score counts. Any other is left unfinished.
pub fn end_game(stack: &mut ProgramStack, cx: &mut Context) {
    while stack.programs.last().is_some_and(|top| !is_playing(&**top)) {
        stack.close_top(cx);
    }
    stack.top().notify(Lifecycle::TimeUp, cx);
    if is_playing(stack.top()) {
        cx.play(SoundEffect::Bell);
        cx.open(TimeUpNotice { age: 0 });
    } else {
        cx.tell("Time is up.");
    }
}

struct TimeUpNotice {
    age: u32,
}

impl Program for TimeUpNotice {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input.is_press() && NOTICE_TICKS.contains(&self.age) {
            cx.go(Transition::Leave);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.age += 1;
        if self.age == NOTICE_TICKS.end {
            cx.go(Transition::Leave);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let panel = Screen::AREA.centred(260, 72);
        style::draw_panel(canvas, panel);
        heading::draw_doubled(canvas, panel.centre().offset(0, -12), "Time is up", Ramp::Gold);
        Font::System.draw_centred(canvas, panel.offset(0, 19), "Thank you for playing!", GOLD);
    }
}
