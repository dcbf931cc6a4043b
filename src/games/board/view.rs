//! What each board game supplies so that it can be seen and heard.

use super::layout::BoardLayout;
use super::skin::Skin;
use super::{BoardGame, BoardSimulation, Hand};
use crate::app::Context;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Point, Rect};
use crate::rules::Seat;
use crate::session::board::Shot;

/// How one player has arranged the screen. None of it is recorded.
#[derive(Clone, Copy, Debug, Default)]
pub struct ViewOptions {
    pub flipped: bool,
    /// How many lines the move list is scrolled back.
    pub scroll: usize,
    /// A person who is moving the cursor round the board while the other side plays.
    pub onlooker: Option<Seat>,
    /// Where the mouse points, if it has moved since the last key was pressed.
    pub pointer: Option<Point>,
    /// Whether a game that has two looks shows its second.
    pub has_second_look: bool,
}

/// Draws the game `P` and chooses its sounds. Similar games can share one view.
pub trait BoardView<P: BoardGame> {
    const SCHEME: &'static ColourScheme;
    const LAYOUT: BoardLayout;
    /// Where the move list is in a view that has no skin. The review takes its place.
    const MOVE_LIST: Rect = Rect::new(0, 0, 0, 0);
    /// Where a question is shown while the game goes on.
    const BESIDE_BOARD: Rect = Rect::new(76, 20, 168, 150);

    /// A view that has a skin fills the screen, and begins to draw with [`Skin::draw`]. Any other
    /// lies between the menu bar and a row of buttons.
    fn skin(_options: ViewOptions) -> Option<&'static Skin> {
        None
    }

    /// Whether a game of this ROM opens in the second look.
    fn prefers_second_look(_rom: &str, _cx: &Context) -> bool {
        false
    }

    fn layout(options: ViewOptions) -> BoardLayout {
        BoardLayout { flipped: options.flipped, ..Self::LAYOUT }
    }

    /// Draws everything but the menu bar, the status line and the buttons.
    fn draw(canvas: &mut Canvas, game: &BoardSimulation<P>, options: ViewOptions);

    /// Paints over whatever would let the position be studied while a clock is stopped. The
    /// panels of a skin are emptied without this.
    fn hide(canvas: &mut Canvas, options: ViewOptions);

    /// Draws a turn that is suggested for a position.
    fn draw_advice(canvas: &mut Canvas, position: &P, layout: BoardLayout, actions: &[P::Action]);

    /// How many lines back the move list can be scrolled, in a view that has no skin.
    fn hidden_lines(_game: &BoardSimulation<P>) -> usize {
        0
    }

    /// The sound of a move, given the position before it.
    fn sound_of_move(before: &P, played: P::Move) -> Option<SoundEffect>;

    /// Shows where a shot would go.
    fn draw_beam_preview(
        _canvas: &mut Canvas,
        _position: &P,
        _layout: BoardLayout,
        _hand: Hand<P::Square>,
    ) {
    }

    /// The sound effects that start when a beam is `age` ticks old.
    fn sounds_of_beam(_shot: &Shot<P>, _age: u32) -> Vec<SoundEffect> {
        Vec::new()
    }
}
