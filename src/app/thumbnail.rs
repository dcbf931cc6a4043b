//! The small picture of a replay's last position that the library shows, and the job that draws it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{BackgroundJob, Registry, ShouldStop};
use crate::machine::export::{Framer, Framing};
use crate::machine::{Canvas, Ink, Palette, Rect, Role, Screen, shade_of, text};
use crate::replay::Replay;
use crate::session::{Simulation, UserError};

/// Holds the text of a replay's file.
#[derive(Serialize, Deserialize)]
pub struct ThumbnailJob(String);

#[derive(Serialize, Deserialize)]
pub struct Thumbnail {
    width: i32,
    /// Each pixel's pen, row by row.
    pens: Vec<u8>,
    /// The index of the role that each of the first pens stood for.
    roles: [usize; 16],
}

impl ThumbnailJob {
    pub fn new(file: &[u8]) -> Self {
        Self(text::decode(file).into_owned())
    }
}

impl BackgroundJob for ThumbnailJob {
    /// A game whose clock is stopped has no picture, just as a pause hides its board.
    type Output = Option<Thumbnail>;

    fn kind() -> String {
        "thumbnail".into()
    }

    fn run(self, registry: &Registry, _: ShouldStop) -> Result<(Self::Output, u32), UserError> {
        let replay = Replay::parse(self.0.as_bytes())?;
        let mut game = registry.verify(&replay)?;
        let last_command = replay.entries.iter().rfind(|entry| entry.is_command());
        if let Some(entry) = last_command.filter(|_| game.is_obscured_by_ending()) {
            game = registry.verify(&replay.up_to(entry.tick))?;
        }
        Ok(((!game.report().is_against_the_clock()).then(|| Thumbnail::of(&*game)), 0))
    }
}

impl Thumbnail {
    /// No picture is larger than this.
    pub const SIZE: Rect = Rect::new(0, 0, 63, 63);

    fn of(game: &dyn Simulation) -> Self {
        let mut screen = Screen::default();
        game.draw(&mut screen.begin(&Palette::default(), game.scheme()));
        let area = game.preview_area().overlap(Screen::AREA);
        let framer = Framer::new(&Framing { area, ..Framing::plain(1) });
        let small = framer.preview(&framer.frame(&screen), Self::SIZE);
        let roles = game.scheme().map(|role| role as usize);
        Self { width: small.width as i32, pens: small.pens, roles }
    }

    /// Draws the picture in the middle of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let area = area.centred(self.width, self.pens.len() as i32 / self.width.max(1));
        for (at, &pen) in area.points().zip(&self.pens) {
            let role =
                self.roles.get(usize::from(pen)).and_then(|&index| Role::VARIANTS.get(index));
            if let Some(ink) = role.copied().map(Ink::Role).or(shade_of(pen).map(Ink::Shade)) {
                canvas.plot(at, ink);
            }
        }
    }
}
