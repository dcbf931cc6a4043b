//! Draws the moving picture behind a falling-block game's full screen.

mod layer;
mod tetrix;

pub use layer::{Layer, Path};
pub use tetrix::TITLE as TETRIX_TITLE;

use crate::games::blocks::BlocksRom;
use crate::games::blocks::magic_stones::art;
use crate::machine::{Art, Canvas, Point, Rect, Screen};
use crate::rules::blocks::Stones;

pub const AREA: Rect = Rect { height: 190, ..Screen::AREA };
/// A backdrop moves only once in this many ticks, since the window rescales whatever changes.
const STEP_TICKS: u32 = 4;
/// Tetrix shows each of its backdrops for this many levels, and the last for good.
const LEVELS_EACH: u32 = 2;
/// An old backdrop opens like a blind, from the bottom up, in slats of this height. No line ever
/// shows two backdrops, which would take too many colours.
const SLAT: i32 = 10;
const TRANSITION_TICKS: u32 = 40;

/// Which game's art a ROM is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Tetrix,
    Tetris,
    Bitris,
    Columns,
}

impl Theme {
    pub fn of(rom: BlocksRom) -> Self {
        match rom.rules.stones {
            _ if rom.is_tetrix() => Self::Tetrix,
            Stones::Columns => Self::Columns,
            Stones::Shapes if rom.is_for_two() => Self::Bitris,
            Stones::Shapes => Self::Tetris,
        }
    }

    fn backdrop(self, level: u32) -> &'static Backdrop {
        let last = tetrix::BACKDROPS.len() - 1;
        match self {
            Self::Tetrix => tetrix::BACKDROPS[last.min((level / LEVELS_EACH) as usize)],
            Self::Tetris => &art::TETRIS.backdrop,
            Self::Bitris => &art::BITRIS.backdrop,
            Self::Columns => &art::COLUMNS.backdrop,
        }
    }
}

/// A picture of the size of [`AREA`], and the layers that are drawn over it in order.
pub struct Backdrop {
    picture: Art,
    layers: &'static [Layer],
}

impl Backdrop {
    pub const fn new(png: &'static [u8], layers: &'static [Layer]) -> Self {
        Self { picture: Art::new(png, AREA.width, AREA.height), layers }
    }

    pub fn draw(&'static self, canvas: &mut Canvas, ticks: u32) {
        let canvas = &mut canvas.clipped(AREA);
        let picture = self.picture.frame(0, 0);
        picture.draw(canvas, Point::default());
        for layer in self.layers {
            layer.draw(canvas, picture, ticks - ticks % STEP_TICKS);
        }
    }

    /// Draws what is left of the backdrop, `age` ticks after its successor began to show.
    fn draw_remains(&'static self, canvas: &mut Canvas, age: u32, ticks: u32) {
        for slat in 0..AREA.height / SLAT {
            let height = (SLAT + slat / 2 - age as i32 / 2).min(SLAT);
            let area = Rect { y: AREA.bottom() - (slat + 1) * SLAT, height, ..AREA };
            if height > 0 {
                self.draw(&mut canvas.clipped(area), ticks);
            }
        }
    }
}

/// Paints all of [`AREA`]. `level_age` is how many ticks ago the level rose, if it has.
pub fn draw(canvas: &mut Canvas, theme: Theme, level: u32, level_age: Option<u32>, ticks: u32) {
    let backdrop = theme.backdrop(level);
    backdrop.draw(canvas, ticks);
    let previous = theme.backdrop(level.saturating_sub(1));
    if let Some(age @ ..TRANSITION_TICKS) = level_age
        && !std::ptr::eq(previous, backdrop)
    {
        previous.draw_remains(canvas, age, ticks);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::machine::{Palette, Ramp, Role, Shade};

    fn drawn(theme: Theme, level: u32, level_age: Option<u32>, ticks: u32) -> Screen {
        let mut screen = Screen::default();
        let mut canvas = screen.begin(&Palette::default(), &[Role::Background; 16]);
        draw(&mut canvas, theme, level, level_age, ticks);
        screen
    }

    /// Each backdrop's theme, and a level at which it is shown.
    fn every_backdrop() -> impl Iterator<Item = (Theme, u32)> {
        let magic_stones = [Theme::Tetris, Theme::Bitris, Theme::Columns].map(|theme| (theme, 0));
        [0, 2, 4, 6, 8].map(|level| (Theme::Tetrix, level)).into_iter().chain(magic_stones)
    }

    #[test]
    fn tetrix_changes_its_backdrop_at_every_second_level_up_to_eight() {
        let at = |level| drawn(Theme::Tetrix, level, None, 0);
        let changes: Vec<_> = (1..12).filter(|&level| at(level) != at(level - 1)).collect();
        assert_eq!(changes, [2, 4, 6, 8]);
        assert!(at(u32::MAX) == at(8));
    }

    #[test]
    fn every_backdrop_moves_but_only_at_every_fourth_tick() {
        for (theme, level) in every_backdrop() {
            let at = |ticks| drawn(theme, level, None, ticks);
            assert!(at(200) == at(203) && at(200) != at(236), "{theme:?} {level}");
        }
    }

    #[test]
    fn a_transition_replaces_whole_lines_of_the_old_backdrop() {
        let [old, new] = [1, 2].map(|level| drawn(Theme::Tetrix, level, None, 0));
        let at = |age| drawn(Theme::Tetrix, 2, Some(age), 0);
        assert!(at(0) == old && at(TRANSITION_TICKS - 1) == new && at(u32::MAX) == new);
        let half = at(TRANSITION_TICKS / 2);
        assert!(half != old && half != new);
        let mut lines = half.rows().zip(old.rows().zip(new.rows()));
        assert!(lines.all(|(line, (old, new))| line == old || line == new));
        assert!(drawn(Theme::Tetrix, 3, Some(0), 0) == new);
    }

    #[test]
    fn every_line_is_painted_and_has_at_most_four_colours_that_the_game_lacks() {
        use Ramp::*;
        let palette = Palette::default();
        let panels = [Shade::BLACK, Shade::WHITE, Steel.shade(2), Steel.shade(4), Gold.shade(5)];
        let tiles = [(Red, 4), (Gold, 3), (Green, 4), (Beam, 3), (Beam, 4), (Purple, 4), (Rose, 4)];
        let shared = panels.into_iter().chain(tiles.map(|(ramp, step)| ramp.shade(step)));
        let shared: HashSet<_> = shared.map(|shade| palette[shade].word()).collect();
        for (theme, level) in every_backdrop() {
            for ticks in [0, 333, 777, 1500, u32::MAX] {
                let screen = drawn(theme, level, None, ticks);
                for (y, line) in (0..).zip(screen.rows()) {
                    let pens: HashSet<_> = line.iter().copied().collect();
                    assert_eq!(pens.contains(&0), y >= AREA.height, "{theme:?} {level}, line {y}");
                    let colours = pens.iter().map(|&pen| screen.colours()[usize::from(pen)].word());
                    let own = colours.filter(|colour| !shared.contains(colour)).count();
                    assert!(own <= 4, "{theme:?} {level} at {ticks} has {own} on line {y}");
                }
            }
        }
    }
}
