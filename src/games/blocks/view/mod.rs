//! Draws a falling-block game, for the play screen and for replays.

pub mod backdrop;
mod captions;
mod figures;
mod frame;
mod layout;
pub mod logo;
mod panels;
mod particles;
mod pit;
mod tiles;

use backdrop::Theme;
pub use frame::{BLACK, GOLD, LIGHT, WHITE};
pub use layout::Layout;

use super::BlocksSimulation;
use crate::machine::{Art, Canvas, ColourScheme, Role};

/// Tetrix's menus and dialogs have eight colours. The other eight registers repeat the first.
pub const TETRIX_SCHEME: ColourScheme = {
    use Role::*;
    let mut scheme = [Background; 16];
    let (used, _) = scheme.split_at_mut(8);
    used.copy_from_slice(&[Background, Paper, Stone1, Stone3, Stone4, Stone5, Stone6, Stone7]);
    scheme
};

/// Bitris has a smaller logo, and the others need this much room.
const LOGO_WIDTH: i32 = 96;

static WALL: Art = Art::new(include_bytes!("../../../../assets/blocks/wall.png"), 64, 32);

/// What a live game shows besides its state. A replay has none of this.
#[derive(Clone, Copy, Default)]
pub struct DrawOptions<'a> {
    pub distribution: bool,
    pub shadow: bool,
    pub rank: Option<&'a str>,
    /// The game's clock as the best game cleared each of its rows.
    pub pace: Option<&'a [u32]>,
    /// The name of the control that shows the next piece.
    pub preview_control: Option<&'a str>,
    /// Advice for a newcomer about the next piece.
    pub tip: Option<&'a str>,
    /// A window lists the name and the label of each seat's controls, and then of the others.
    pub steering: [&'a [(String, String)]; 2],
    pub commands: &'a [(String, String)],
}

impl Layout {
    pub fn draw(&self, canvas: &mut Canvas, sim: &BlocksSimulation, options: DrawOptions) {
        let canvas = &mut canvas.clipped(self.area);
        let (theme, effects) = (Theme::of(sim.rom()), &sim.effects);
        if self.is_windowed {
            frame::tile(canvas, WALL.frame(0, 0), self.area);
        } else {
            backdrop::draw(canvas, theme, sim.game.level(), effects.level_age(), effects.clock);
            if theme == Theme::Bitris || self.logo().width >= LOGO_WIDTH {
                logo::draw_small(canvas, theme, self.logo(), effects.clock);
            }
        }
        self.draw_panels(canvas, sim, options);
        self.draw_pit(canvas, sim, options.shadow);
        self.draw_particles(canvas, sim);
        self.draw_captions(canvas, sim);
    }
}
