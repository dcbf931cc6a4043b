//! What each board game supplies so that it can be seen and heard.

use super::layout::Layout;
use super::{BoardGame, Game, Hand, Touch};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, ColourScheme, Rect, Role};
use crate::rules::Seat;
use crate::session::board::Shot;

/// How one player has arranged the screen. None of it is recorded.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub flipped: bool,
    /// How many lines the move list is scrolled back.
    pub scroll: usize,
    /// A person who is looking round the board while the other side plays.
    pub onlooker: Option<Seat>,
}

pub trait Look: Touch {
    const SCHEME: &'static ColourScheme;
    const LAYOUT: Layout;
    /// The move list, whose place the review takes.
    const NOTES: Rect;
    /// Where a question may stand without hiding the board.
    const ASIDE: Rect;
    /// What a hundred of the computer's score stands for, in the plural.
    const SCORE_UNIT: &'static str;

    fn colours(seat: Seat) -> SideColours;

    /// Everything between the menu bar and the status line.
    fn draw(canvas: &mut Canvas, game: &Game<Self>, view: View)
    where
        Self: BoardGame;

    /// Paints over whatever would let the position be studied.
    fn hide(canvas: &mut Canvas);

    /// How far back the move list can be scrolled.
    fn hidden_lines(game: &Game<Self>) -> usize
    where
        Self: BoardGame;

    /// Draws a turn that is suggested for this position.
    fn draw_advice(&self, canvas: &mut Canvas, layout: Layout, actions: &[Self::Action]);

    /// Shows where a shot would go.
    fn draw_preview(&self, _canvas: &mut Canvas, _hand: Hand<Self::Square>) {}

    /// Actions from this position, as players write them.
    fn notation(&self, actions: &[Self::Action]) -> String {
        actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// What the mover, who is called `name`, might do next.
    fn prompt(&self, name: &str, hand: Hand<Self::Square>) -> String;

    /// Why this position is won or drawn.
    fn explain_verdict(&self) -> String;

    fn sound_of(&self, played: Self::Move) -> Option<SoundEffect>;

    /// The effects that start when a beam is `age` ticks old.
    fn sounds_of_beam(_shot: &Shot<Self>, _age: u32) -> Vec<SoundEffect> {
        Vec::new()
    }
}

/// The roles that something is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideColours {
    pub fill: Role,
    pub pattern: Role,
    pub dim: Role,
    pub bright: Role,
    /// The mark that says which chessman a piece is.
    pub emblem: Role,
}

impl SideColours {
    pub const NEUTRAL: Self = Self::plain(Role::BoardLight, Role::Neutral, Role::Paper);
    pub const VICTIM: Self = Self {
        emblem: Role::Background,
        ..Self::plain(Role::Highlight, Role::Highlight, Role::Paper)
    };
    /// Where a piece was, or would be.
    pub const GHOST: Self =
        Self { emblem: Role::Frame, ..Self::plain(Role::BoardDark, Role::Frame, Role::Text) };

    pub const fn plain(fill: Role, dim: Role, bright: Role) -> Self {
        Self { fill, pattern: fill, dim, bright, emblem: Role::Highlight }
    }

    /// Green's or red's.
    pub fn of(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::plain(Role::GreenFill, Role::GreenDim, Role::GreenBright),
            Seat::Second => Self {
                pattern: Role::RedPattern,
                ..Self::plain(Role::RedFill, Role::RedDim, Role::RedBright)
            },
        }
    }
}

/// Draws an empty box, and returns the room inside it.
pub fn draw_box(canvas: &mut Canvas, area: Rect) -> Rect {
    canvas.fill(area, Role::BoardDark);
    canvas.bevel(area, Role::Frame, Role::BoardLight);
    area.inset(3)
}
