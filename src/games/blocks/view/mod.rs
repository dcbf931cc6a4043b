//! How the falling-block games look.

pub mod logo;
mod panels;
mod pit;
pub mod tiles;

use super::Well;
use crate::games::DESK_SCHEME;
use crate::machine::{Canvas, ColourScheme, Font, Point, Rect, Role, Screen};
use crate::rom::Look;
use crate::rules::Seat;
use crate::rules::blocks::{MAX_HEIGHT, Stones};
use crate::ui::{BAR, INK, MenuBar};

/// Eight colours, and eight registers that repeat the first.
pub const TETRIX_SCHEME: ColourScheme = {
    let mut scheme = [Role::Background; 16];
    let [_, one, two, three, four, five, six, seven, ..] = &mut scheme;
    (*one, *two, *three, *four) = (Role::Paper, Role::Stone1, Role::Stone3, Role::Stone4);
    (*five, *six, *seven) = (Role::Stone5, Role::Stone6, Role::Stone7);
    scheme
};

const SMALL_CELL: i32 = 8;
const LARGE_CELL: i32 = 12;
const PIT_HEIGHT: i32 = MAX_HEIGHT as i32 * SMALL_CELL;
const WALL: i32 = 2;
const PANEL_WIDTH: i32 = 68;
/// The rows that a replay viewer leaves to the game.
const STAGE: Rect = Rect { y: BAR.height + 1, height: PIT_HEIGHT + 2 * WALL, ..Screen::AREA };

pub fn scheme(look: Look) -> &'static ColourScheme {
    match look {
        Look::Tetrix => &TETRIX_SCHEME,
        Look::MagicStones => &DESK_SCHEME,
    }
}

/// What is shown by the player's choice, and is no part of the game.
#[derive(Clone, Copy)]
pub struct Extras {
    pub distribution: bool,
    pub shadow: bool,
    pub keys: bool,
    pub partner_is_bot: bool,
}

/// Where a game's parts are.
#[derive(Clone, Copy)]
pub struct Cabinet {
    pub area: Rect,
    pub pit: Rect,
    cell: i32,
    /// Tetrix's distribution, or the second player's side.
    left: Option<Rect>,
    pub right: Rect,
}

impl Cabinet {
    /// With its top left corner at the origin, as in a window.
    pub fn new(well: &Well) -> Self {
        let rules = well.game.rules();
        let (columns, rows) = (i32::from(rules.width.get()), i32::from(rules.height.get()));
        let roomy = rules.stones == Stones::Columns && columns.max(rows) * LARGE_CELL <= PIT_HEIGHT;
        let cell = if roomy { LARGE_CELL } else { SMALL_CELL };
        let panel = Rect::new(0, 0, PANEL_WIDTH, STAGE.height);
        let left = (well.look == Look::Tetrix || rules.seats().count() == 2).then_some(panel);
        let x = left.map_or(0, Rect::right) + WALL;
        let pit = Rect::new(x, WALL + PIT_HEIGHT - rows * cell, columns * cell, rows * cell);
        let right = panel.offset(pit.right() + WALL, 0);
        Self { area: Rect { width: right.right(), ..panel }, pit, cell, left, right }
    }

    /// In the middle of the whole screen.
    pub fn on_screen(well: &Well) -> Self {
        let Self { area, pit, cell, left, right } = Self::new(well);
        let Point { x, y } = STAGE.centred(area.width, area.height).corner();
        let [area, pit, right] = [area, pit, right].map(|part| part.offset(x, y));
        Self { area, pit, cell, left: left.map(|left| left.offset(x, y)), right }
    }

    pub fn draw(&self, canvas: &mut Canvas, well: &Well, extras: Extras) {
        canvas.fill(self.area, Role::Background);
        pit::draw(canvas, self, well, extras.shadow);
        panels::draw_side(canvas, self.right, well, Seat::First, extras);
        match self.left {
            Some(left) if well.game.next(Seat::Second).is_some() => {
                panels::draw_side(canvas, left, well, Seat::Second, extras)
            }
            Some(left) => panels::draw_distribution(canvas, left, well, extras.distribution),
            None => {}
        }
    }

    /// A plate across the pit.
    pub fn draw_plate(&self, canvas: &mut Canvas, headline: &str, lines: &[&str]) {
        let plate = self
            .pit
            .centred(self.pit.width.clamp(72, 96) - 2, 17 + lines.len() as i32 * Font::HEIGHT);
        canvas.fill(plate.inset(-1), Role::Background);
        canvas.outline(plate, Role::Paper);
        Font::System.draw_centred(canvas, Rect { height: 15, ..plate }, headline, Role::Stone3);
        for (row, line) in (0..).zip(lines) {
            let area = Rect { y: plate.y + 13 + row * Font::HEIGHT, height: Font::HEIGHT, ..plate };
            Font::Small.draw_centred(canvas, area, line, Role::Paper);
        }
    }
}

/// The whole screen: Tetrix's own, and any of the games in a replay.
pub fn draw_screen(canvas: &mut Canvas, well: &Well, extras: Extras) {
    let cabinet = Cabinet::on_screen(well);
    match well.look {
        Look::Tetrix => logo::draw_wall(canvas),
        Look::MagicStones => canvas.fill(Screen::AREA, Role::Desktop),
    }
    canvas.outline(cabinet.area.inset(-1), Role::Background);
    cabinet.draw(canvas, well, extras);
    MenuBar::draw_blank(canvas);
    Font::System.draw(canvas, Point::new(8, 1), &well.title, INK);
}
