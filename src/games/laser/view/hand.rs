//! Draws the cursor, the held piece and the squares that it could go to, and a suggested turn.

use super::beam::Beam;
use super::effects::{CARRY_HEIGHT, eased};
use super::pieces::oriented;
use super::{IDLE_FRAME_TICKS, LaserView, PieceStyle};
use crate::games::board::BoardSimulation;
use crate::games::board::layout::{BoardLayout, draw_arrow};
use crate::games::board::skin::GOLD;
use crate::games::laser::LaserGame;
use crate::machine::{Art, Canvas, Font, Point, Ramp, Rect, Role, Shade};
use crate::rules::laser::{Grid, Square};

/// Its rows are for squares of 21 and of 23 pixels.
static CURSOR: Art = Art::new(include_bytes!("../../../../assets/laser/cursor.png"), 29, 29);
const CURSOR_FRAMES: u32 = 6;
const GLIDE_TICKS: i32 = 6;

/// Draws four breathing corners round a square, in step 5 of a ramp.
pub fn draw_cursor(canvas: &mut Canvas, cell: Rect, ramp: Ramp, tick: u32) {
    let frame = tick / IDLE_FRAME_TICKS % CURSOR_FRAMES;
    let sprite = CURSOR.frame(frame as i32, i32::from(cell.width > 21));
    let corner = cell.centre() - sprite.area().centre();
    sprite.draw_with(canvas, corner, |_, shade| Some(shade.swapped(Ramp::Gold, ramp)));
}

/// Draws a digit on a black disc.
pub(super) fn draw_number(canvas: &mut Canvas, centre: Point, number: usize) {
    let tag = Rect::around(centre, 4);
    canvas.fill(tag.centred(9, 7), Shade::BLACK);
    canvas.fill(tag.centred(7, 9), Shade::BLACK);
    Font::Small.draw(canvas, centre.offset(-1, -3), &number.to_string(), GOLD);
}

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    pub(super) fn draw_hand(canvas: &mut Canvas, layout: BoardLayout, game: &BoardSimulation<P>) {
        let (position, tick) = (game.session.position(), game.session.tick());
        let hand = game.hands[position.mover()];
        let cursor = layout.cell(hand.cursor);
        let held = hand.held.and_then(|held| Some((held, held.piece(position)?)));
        let Some((held, piece)) = held else {
            return draw_cursor(canvas, cursor, Ramp::Gold, tick);
        };
        let centre = |square: Square<N>| layout.cell(square).centre();
        let (square, may_stay) = position.carried_to(held, hand.cursor);
        if let Some(resting) = position.piece_at(held.from).filter(|_| held.from != square) {
            let resting = oriented(layout, resting);
            Self::draw_piece(canvas, resting, centre(held.from), PieceStyle::Ghost);
        }
        for (target, cost) in position.targets(held).into_iter().filter(|&(at, _)| at != square) {
            let is_taken = (position.occupied() | Grid::<P::Kind, N>::RESERVED).contains(target);
            Self::mark_target(canvas, layout.cell(target), is_taken, cost);
        }
        if held.placed.is_some() {
            canvas.fill(layout.cell(square), P::SKIN.frame.shade(1));
            canvas.outline(layout.cell(square), GOLD);
        }
        draw_cursor(canvas, cursor, if may_stay { Ramp::Gold } else { P::SKIN.frame }, tick);

        let mut at = centre(square);
        let mut height = if held.placed.is_some() { 0 } else { CARRY_HEIGHT };
        // The ticks of an idle game stand still, so a glide would never end.
        if let Some((since, previous)) = game.previous_hand.filter(|_| !game.session.is_idle()) {
            let age = (tick - since).min(GLIDE_TICKS as u32) as i32;
            if let Some(was) = previous.held.filter(|was| was.from == held.from) {
                let start = centre(position.carried_to(was, previous.cursor).0);
                at = eased(start, at, age, GLIDE_TICKS);
            } else {
                height = height.min(age);
            }
        }
        Self::draw_lifted(canvas, oriented(layout, piece), at, height);
    }

    fn mark_target(canvas: &mut Canvas, cell: Rect, is_taken: bool, cost: Option<usize>) {
        let middle = cell.centre();
        if is_taken {
            canvas.outline(cell, GOLD);
        }
        match cost {
            Some(cost) if is_taken => draw_number(canvas, middle.offset(5, 5), cost),
            Some(cost) => draw_number(canvas, middle, cost),
            None if is_taken => {}
            None => {
                for (size, shade) in [(7, Shade::BLACK), (5, GOLD)] {
                    canvas.fill(cell.centred(size, size - 2), shade);
                    canvas.fill(cell.centred(size - 2, size), shade);
                }
                canvas.plot(middle.offset(-1, -1), Shade::WHITE);
            }
        }
    }

    /// Draws legal actions on the board, and numbers them if a turn has more than one.
    pub fn draw_actions(
        canvas: &mut Canvas,
        layout: BoardLayout,
        position: &P,
        actions: &[P::Action],
    ) {
        for (index, &action) in actions.iter().enumerate() {
            let Some(before) = position.position_after_all(&actions[..index]) else { return };
            let effects = before.effects(action.into());
            let [from, to] = [effects.from, effects.to].map(|square| layout.cell(square));
            canvas.outline(from, GOLD);
            let turned = before.piece_at(effects.from).zip(effects.facing);
            if let Some(turned) = turned.and_then(|(piece, facing)| piece.with_facing(facing)) {
                canvas.fill(to.inset(1), P::SKIN.frame.shade(1));
                Self::draw_piece(canvas, oriented(layout, turned), to.centre(), PieceStyle::Hit);
            }
            if from != to {
                draw_arrow(canvas, from, to, [Role::Highlight, Role::Background]);
            }
            if let Some(beam) = Beam::<P, N>::of(layout, &effects) {
                beam.draw_preview(canvas);
            }
            if P::SKIN.lamps > 1 {
                // The numbers sit across the square's top edge, where they hide little of the piece.
                let centre = from.corner().offset(4 + 12 * index as i32, -1);
                draw_number(canvas, layout.area().inset(4).nearest(centre), index + 1);
            }
        }
    }
}
