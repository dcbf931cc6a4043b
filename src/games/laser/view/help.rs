//! Draws the pictures in the help pages, whose beams are traced by the real rules.

use super::beam::Beam;
use super::{LaserView, PieceStyle};
use crate::games::board::layout::BoardLayout;
use crate::games::board::plate::TO_LEFT_EDGE;
use crate::games::laser::LaserGame;
use crate::machine::{Canvas, Point};
use crate::rules::laser::{GREEN, Piece, SquareSet};
use crate::ui::capitalised;

/// A page's lasers fire again after this many ticks, and rest for the last few of them.
const SHOT_PERIOD: u32 = 200;
const REST_TICKS: u32 = 30;

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    /// Shows the actions or, if there are none, every shot that green could fire.
    pub fn draw_diagram(canvas: &mut Canvas, rows: &str, plays: &[String], age: u32) -> Option<()> {
        let notation = format!("{rows} ; {}", P::GREEN_TO_MOVE);
        let position = P::parse(&notation, Default::default()).ok()?;
        let actions = plays.iter().map(|text| text.parse().ok().map(P::action_of));
        let actions: Vec<_> = actions.collect::<Option<_>>()?;
        let layout = BoardLayout { corner: P::BOARD.corner + TO_LEFT_EDGE, ..P::BOARD };
        P::SKIN.backdrop.frame(0, 0).draw(canvas, TO_LEFT_EDGE);
        Self::draw_squares(canvas, layout);
        Self::draw_pieces(canvas, layout, &position, SquareSet::EMPTY);
        Self::draw_actions(canvas, layout, &position, &actions);
        if actions.is_empty() && age % SHOT_PERIOD < SHOT_PERIOD - REST_TICKS {
            for (at, _) in position.pieces(GREEN).filter(|(_, piece)| piece.kind() == P::SHOOTER) {
                Beam::<P, N>::new(layout, &position, at).draw(canvas, age % SHOT_PERIOD);
            }
        }
        Some(())
    }

    pub fn draw_help_piece(canvas: &mut Canvas, notation: &str, centre: Point) -> Option<String> {
        let piece: Piece<P::Kind> = notation.parse().ok()?;
        Self::draw_piece(canvas, piece, centre, PieceStyle::Plain);
        Some(capitalised(piece.kind()))
    }
}
