//! What the host can open on the desktop: at the start, or when a file is dropped on the window.

use super::viewer::Viewer;
use super::{Desktop, Waiting};
use crate::games::{self, Order, Question, Verb};
use crate::machine::text::LineError;
use crate::machine::{Palette, Place};
use crate::replay::Replay;
use crate::rom::Rom;

pub(super) const CUT_SHORT: &str = "This recording was cut short. It goes up to the cut.";

impl Desktop {
    /// Starts on the title screen, with an offer to resume the `unfinished` game or to learn.
    pub fn greet(&mut self, unfinished: Option<(Place, Replay)>) {
        let interrupted = unfinished.as_ref().is_some_and(|(_, replay)| !replay.is_complete());
        self.waiting = unfinished.map(|(place, replay)| Waiting::Recorded(place, Box::new(replay)));
        if interrupted {
            let text = "Your last game was interrupted, but it was recorded up to then.";
            self.cx.open(Question::new(
                "Welcome back",
                text,
                &[("Resume", Some(Verb::Continue)), ("Not now", None)],
            ));
            self.settle();
        } else {
            self.settle();
            self.perform(Verb::Greet);
        }
    }

    pub fn start(&mut self, rom: &Rom) {
        self.cx.add_rom(rom.clone());
        let program = games::start(rom, &mut self.cx);
        self.cx.orders.push(Order::Start(program));
        self.settle();
    }

    /// Carries a replay on from its end.
    pub fn load(&mut self, replay: &Replay) -> Result<(), LineError> {
        let program = games::resume(replay, None, &mut self.cx)?;
        if !replay.is_complete() {
            self.cx.services.tell(CUT_SHORT);
        }
        self.cx.orders.push(Order::Start(program));
        self.settle();
        Ok(())
    }

    pub fn watch(&mut self, replay: Replay) -> Result<(), LineError> {
        let viewer = Viewer::new(replay, &mut self.cx)?;
        self.cx.start(viewer);
        self.settle();
        Ok(())
    }

    /// Plays on if the game is unfinished, and shows it otherwise.
    pub fn open(&mut self, replay: Replay) -> Result<(), LineError> {
        if games::verify(&replay)?.is_playing() { self.load(&replay) } else { self.watch(replay) }
    }

    pub fn use_palette(&mut self, palette: Palette) {
        self.cx.add_palette(palette.clone());
        self.cx.palette = palette;
    }
}
