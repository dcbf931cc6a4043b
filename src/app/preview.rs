//! What the desktop's browser shows of a replay without opening it, and the job that works it out.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{BackgroundJob, Registry, ShouldStop};
use crate::machine::{Canvas, Font, Ink, Palette, Point, Rect, Role, Screen, shade_of, text};
use crate::replay::Replay;
use crate::session::{Simulation, UserError};
use crate::ui::{INK, clock_text};

pub const HEIGHT: i32 = 79;
/// A picture of up to twice this height is halved, and a taller one is cut to a third.
const SOURCE_ROWS_A_STEP: i32 = 88;

/// Holds the text of a replay's file.
#[derive(Serialize, Deserialize)]
pub struct PreviewJob(String);

#[derive(Serialize, Deserialize)]
pub struct Preview {
    /// Names the game and its players.
    pub heading: String,
    pub result: String,
    pub date: DateTime,
    details: String,
    /// A game whose clock is stopped has none, just as a pause hides its board.
    thumbnail: Option<Thumbnail>,
}

/// A game's last frame, made small.
#[derive(Serialize, Deserialize)]
struct Thumbnail {
    width: i32,
    height: i32,
    /// Each pixel's pen, row by row.
    pens: Vec<u8>,
    /// The index of the role that each of the first pens stood for.
    roles: [usize; 16],
}

impl PreviewJob {
    pub fn new(file: &[u8]) -> Self {
        Self(text::decode(file).into_owned())
    }
}

impl BackgroundJob for PreviewJob {
    type Output = Preview;

    fn kind() -> String {
        "preview".into()
    }

    fn run(self, registry: &Registry, _: ShouldStop) -> Result<(Preview, u32), UserError> {
        let replay = Replay::parse(self.0.as_bytes())?;
        let game = registry.verify(&replay)?;
        let title = &replay.header.title;
        let players = game.describe_players();
        let result = game.describe_result().unwrap_or_else(|| "Unfinished".into());
        let date = replay.header.date.strftime("%-d %B %Y, %R");
        let length = clock_text(replay.ticks());
        let so_far = if replay.is_complete() { "" } else { " so far" };
        let details =
            format!("{title}\n{players}\n{result}\nBegun {date}\nLength {length}{so_far}");
        let heading = format!("{title}: {players}");
        let thumbnail = (!game.report().is_against_the_clock()).then(|| Thumbnail::of(&*game));
        Ok((Preview { heading, result, date: replay.header.date, details, thumbnail }, 0))
    }
}

impl Thumbnail {
    fn of(game: &dyn Simulation) -> Self {
        let palette = Palette::default();
        let mut screen = Screen::default();
        game.draw(&mut screen.begin(&palette, game.scheme()));

        let source = game.preview_area();
        let step = (source.height / SOURCE_ROWS_A_STEP + 1).max(1);
        let width = (source.width + 1) / step;
        let height = ((source.height + 1) / step).min(HEIGHT - 2);
        let corner = source.corner().offset(0, (source.height - height * step).max(0));
        // In line art the brightest pixel stands for its block, or thin edges would vanish.
        let sample = |at: Point| {
            let Point { x, y } = corner + at * step;
            let block = Rect::new(x, y, step, step).overlap(source);
            let brightest = block.points().max_by_key(|&pixel| screen.colour_at(pixel).luma());
            let is_painted = shade_of(screen.pen_at(block.centre())).is_some();
            screen.pen_at(brightest.filter(|_| !is_painted).unwrap_or(block.centre()))
        };
        let pens = Rect::new(0, 0, width, height).points().map(sample).collect();
        Self { width, height, pens, roles: game.scheme().map(|role| role as usize) }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = Rect::new(1, 1, self.width, self.height);
        canvas.outline(area.inset(-1), INK);
        for (at, &pen) in area.points().zip(&self.pens) {
            let role =
                self.roles.get(usize::from(pen)).and_then(|&index| Role::VARIANTS.get(index));
            if let Some(ink) = role.copied().map(Ink::Role).or(shade_of(pen).map(Ink::Shade)) {
                canvas.plot(at, ink);
            }
        }
    }
}

impl Preview {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, name: &str) {
        let canvas = &mut canvas.within(area);
        if let Some(thumbnail) = &self.thumbnail {
            thumbnail.draw(canvas);
        }
        let x = self.thumbnail.as_ref().map_or(0, |thumbnail| thumbnail.width + 8);
        let column = Rect::new(x, 14, area.width - x, area.height - 14);
        Font::System.draw(canvas, Point::new(x, 2), &Font::System.shorten(name, column.width), INK);
        Font::Small.draw_wrapped(canvas, column, &self.details, INK);
    }
}
