//! Plays a clip over and over, framed as its export will be. The clip maker shows it small, and a
//! screen of its own shows it at full size.

use crate::app::{Context, Layer, NoAction, Program, Status};
use crate::machine::export::{Frame, Framer};
use crate::machine::{Canvas, FrameSource, Input, Point, Rect, Screen, Shade, TICKS_PER_SECOND};
use crate::session::{ReplayClip, StateReport};

/// The last frame stays for this long before the clip starts again.
const REST_TICKS: u32 = TICKS_PER_SECOND;

pub struct ClipPreview {
    pub clip: ReplayClip,
    framer: Framer,
    room: Rect,
    screen: Screen,
    picture: Frame,
    ticks_at_rest: u32,
}

impl ClipPreview {
    pub fn new(clip: ReplayClip, room: Rect) -> Self {
        let framer = Framer::new(&clip.framing(1));
        let mut screen = Screen::default();
        clip.draw(&mut screen);
        let picture = framer.preview(&framer.frame(&screen), room);
        Self { clip, framer, room, screen, picture, ticks_at_rest: 0 }
    }

    /// Moves on a tick, and plays the clip's sounds.
    pub fn tick(&mut self, cx: &mut Context) {
        match self.clip.advance_effects() {
            Some(effects) => effects.into_iter().for_each(|effect| cx.play(effect)),
            None if self.ticks_at_rest < REST_TICKS => return self.ticks_at_rest += 1,
            None => {
                self.ticks_at_rest = 0;
                self.clip.rewind();
            }
        }
        self.clip.draw(&mut self.screen);
        self.picture = self.framer.preview(&self.framer.frame(&self.screen), self.room);
    }

    /// The canvas must have the colour scheme of the clip's game.
    pub fn draw(&self, canvas: &mut Canvas) {
        let area = self.room.centred(self.picture.width as i32, self.picture.height() as i32);
        canvas.draw_frame(area.corner(), &self.picture);
        let is_gap = |at: &Point| self.framer.is_television && at.y % 2 == 1;
        for at in area.points().filter(is_gap) {
            canvas.lighten(at, -1);
        }
    }
}

/// Any press closes this.
pub struct ClipScreen(ClipPreview);

impl ClipScreen {
    pub fn new(clip: ReplayClip) -> Self {
        Self(ClipPreview::new(clip, Screen::AREA))
    }
}

impl Program for ClipScreen {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Screen(self.0.clip.player().game().scheme())
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input.is_press() {
            cx.close();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(cx);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.fill(Screen::AREA, Shade::BLACK);
        self.0.draw(canvas);
    }

    fn status(&self) -> Status<'_> {
        let rom = Some(&*self.0.clip.player().replay().header.rom);
        Status { rom, hides_menu_bar: true, ..Status::default() }
    }

    fn report(&self) -> Option<StateReport> {
        Some(self.0.clip.player().game().report())
    }
}
