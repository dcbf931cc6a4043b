//! Draws Tetrix's large logo for its title, and each game's small one for the play screen.

use super::backdrop::Theme;
use crate::games::blocks::magic_stones::art;
use crate::machine::{Art, Canvas, Point, Rect, Shade, Sprite};

static TETRIX: Art = Art::new(include_bytes!("../../../../assets/tetrix/logo.png"), 96, 24);
static LETTERS: Art = Art::new(include_bytes!("../../../../assets/tetrix/logo-large.png"), 56, 52);

/// Each large letter's left edge, and the tick at which it lands.
const LANDINGS: [(i32, u32); 6] = [(21, 20), (69, 50), (114, 30), (162, 70), (210, 40), (244, 60)];
const TOP: i32 = 5;
/// How far a letter is above its place on each tick after it has landed.
const BOUNCE: [i32; 8] = [0, 2, 3, 4, 4, 3, 2, 1];
/// Every letter is at rest after this many ticks.
pub const BUILT_AFTER: u32 = 80;
/// A gleam crosses a logo once in this many ticks.
const GLEAM_EVERY: u32 = 480;
const GLEAM_WIDTH: i32 = 6;

/// Draws a game's small logo in the middle of `area`.
pub fn draw_small(canvas: &mut Canvas, theme: Theme, area: Rect, ticks: u32) {
    let logo = match theme {
        Theme::Tetrix => &TETRIX,
        Theme::Tetris => &art::TETRIS.logo,
        Theme::Bitris => &art::BITRIS.logo,
        Theme::Columns => &art::COLUMNS.logo,
    };
    let sprite = logo.frame(0, 0);
    let Rect { width, height, .. } = sprite.area();
    draw_gleaming(canvas, sprite, area.centred(width, height).corner(), ticks);
}

/// The letters drop into place across the top of the screen, one after another.
pub fn draw_large(canvas: &mut Canvas, age: u32) {
    for (index, (left, lands_at)) in (0..).zip(LANDINGS) {
        let lift = match age.checked_sub(lands_at) {
            Some(since) => BOUNCE.get(since as usize).copied().unwrap_or_default(),
            None => (lands_at - age) as i32 * 5,
        };
        draw_gleaming(canvas, LETTERS.frame(index, 0), Point::new(left, TOP - lift), age);
    }
}

/// Draws a sprite, whose bright parts turn white where a slanting band of light is passing.
fn draw_gleaming(canvas: &mut Canvas, sprite: Sprite, corner: Point, ticks: u32) {
    sprite.draw(canvas, corner);
    let Rect { width, height, .. } = sprite.area();
    let gleam = ((ticks % GLEAM_EVERY) as i32 - BUILT_AFTER as i32) * 5 - corner.x;
    if canvas.is_calm() || !(-GLEAM_WIDTH..width + height / 2).contains(&gleam) {
        return;
    }
    sprite.draw_with(canvas, corner, |at, shade| {
        let is_in_band = (0..GLEAM_WIDTH).contains(&(at.x + at.y / 2 - gleam));
        let is_bright = shade.place().is_some_and(|(_, step)| step > 2);
        (is_in_band && is_bright).then_some(Shade::WHITE)
    });
}
