//! Draws a falling-block game, for the play screen and for replays.

pub mod backdrop;
pub mod logo;
mod panels;
mod pit;
pub mod tiles;

use super::{BlocksRom, BlocksSimulation, Skin};
use crate::machine::input::KeyboardLayout;
use crate::machine::{Canvas, ColourScheme, Font, Point, Rect, Role, Screen};
use crate::rules::Seat;
use crate::rules::blocks::{MAX_HEIGHT, Stones};
use crate::ui::{INK, MENU_BAR, MenuBar};

/// Tetrix has eight colours. The other eight registers repeat the first.
pub const TETRIX_SCHEME: ColourScheme = {
    use Role::*;
    let mut scheme = [Background; 16];
    let (used, _) = scheme.split_at_mut(8);
    used.copy_from_slice(&[Background, Paper, Stone1, Stone3, Stone4, Stone5, Stone6, Stone7]);
    scheme
};

const SMALL_CELL: i32 = 8;
const LARGE_CELL: i32 = 12;
const PIT_HEIGHT: i32 = MAX_HEIGHT as i32 * SMALL_CELL;
const WALL: i32 = 2;
const PANEL: Rect = Rect::new(0, 0, 68, PIT_HEIGHT + 2 * WALL);
/// The rows that the replay viewer leaves to the game.
const GAME_AREA: Rect = Rect { y: MENU_BAR.height + 1, height: PANEL.height, ..Screen::AREA };

/// What to draw besides the state of the game.
#[derive(Clone, Copy, Default)]
pub struct DrawOptions<'a> {
    pub distribution: bool,
    pub shadow: bool,
    /// The panels list the keys, as this layout names them, only when somebody is playing.
    pub keys: Option<&'a KeyboardLayout>,
    pub partner_is_bot: bool,
}

pub struct Layout {
    pub area: Rect,
    pub pit: Rect,
    cell: i32,
    /// This panel holds Tetrix's distribution, or belongs to the second player.
    left: Option<Rect>,
    right: Rect,
}

impl Layout {
    fn at(corner: Point, rom: BlocksRom) -> Self {
        let columns = i32::from(rom.rules.width.get());
        let rows = i32::from(rom.rules.height.get());
        let has_gems = rom.rules.stones == Stones::Columns;
        let has_room = columns.max(rows) * LARGE_CELL <= PIT_HEIGHT;
        let cell = if has_gems && has_room { LARGE_CELL } else { SMALL_CELL };
        let panel = PANEL.offset(corner.x, corner.y);
        let left = (rom.is_tetrix() || rom.is_for_two()).then_some(panel);
        let x = left.map_or(corner.x, Rect::right) + WALL;
        let pit = Rect::new(x, panel.bottom() - WALL - rows * cell, columns * cell, rows * cell);
        let right = Rect { x: pit.right() + WALL, ..panel };
        Self { area: Rect { width: right.right() - corner.x, ..panel }, pit, cell, left, right }
    }

    pub fn in_window(rom: BlocksRom) -> Self {
        Self::at(Point::default(), rom)
    }

    pub fn on_screen(rom: BlocksRom) -> Self {
        Self::at(GAME_AREA.centred(Self::in_window(rom).area.width, PANEL.height).corner(), rom)
    }

    pub fn draw(&self, canvas: &mut Canvas, sim: &BlocksSimulation, options: DrawOptions) {
        canvas.fill(self.area, Role::Background);
        self.draw_pit(canvas, sim, options.shadow);
        panels::draw_player(canvas, self.right, sim, Seat::First, options);
        let Some(left) = self.left else { return };
        if sim.rom().is_for_two() {
            panels::draw_player(canvas, left, sim, Seat::Second, options);
        } else {
            panels::draw_distribution(canvas, left, sim, options.distribution);
        }
    }

    /// Draws a box of text across the pit.
    pub fn draw_message(&self, canvas: &mut Canvas, headline: &str, lines: &[&str]) {
        let height = 17 + lines.len() as i32 * Font::HEIGHT;
        let area = self.pit.centred(self.pit.width.clamp(72, 96) - 2, height);
        canvas.fill(area.inset(-1), Role::Background);
        canvas.outline(area, Role::Paper);
        Font::System.draw_centred(canvas, Rect { height: 15, ..area }, headline, Role::Stone3);
        for (row, line) in (0..).zip(lines) {
            let area = Rect { y: area.y + 13 + row * Font::HEIGHT, height: Font::HEIGHT, ..area };
            Font::Small.draw_centred(canvas, area, line, Role::Paper);
        }
    }
}

/// Fills the screen, as Tetrix does in play and as every game does in a replay.
pub fn draw_screen(canvas: &mut Canvas, sim: &BlocksSimulation, options: DrawOptions) {
    let layout = Layout::on_screen(sim.rom());
    match sim.setup.skin {
        Skin::Tetrix => logo::draw_wall(canvas),
        Skin::MagicStones => canvas.fill(Screen::AREA, Role::Desktop),
    }
    canvas.outline(layout.area.inset(-1), Role::Background);
    layout.draw(canvas, sim, options);
    MenuBar::draw_blank(canvas);
    Font::System.draw(canvas, Point::new(8, 1), &sim.title, INK);
}
