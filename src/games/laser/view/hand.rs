//! Draws the cursor, the held piece and the squares that it could go to, and a suggested turn.

use super::LaserView;
use super::beam::Beam;
use super::layout::{cell, centre};
use crate::games::board::layout::{draw_arrow, draw_cursor};
use crate::games::board::{Hand, SideColours, draw_badge};
use crate::games::laser::LaserGame;
use crate::machine::{Canvas, Font, Rect, Role};
use crate::rules::laser::{Grid, Square};

impl<P: LaserGame<N>, const N: u8> LaserView<P, N> {
    pub(super) fn draw_hand(canvas: &mut Canvas, position: &P, hand: Hand<Square<N>>) {
        let Hand { cursor, held } = hand;
        let Some((held, piece)) = held.and_then(|held| Some((held, held.piece(position)?))) else {
            return draw_cursor(canvas, cell(cursor), Role::Paper);
        };
        let (square, may_stay) = position.carried_to(held, cursor);
        if let Some(resting) = position.piece_at(held.from).filter(|_| held.from != square) {
            Self::draw_piece(canvas, resting, centre(held.from), SideColours::GHOST);
        }
        for (target, cost) in position.targets(held).into_iter().filter(|&(at, _)| at != square) {
            Self::mark_target(canvas, position, target, cost);
        }
        let role = if may_stay { Role::Highlight } else { Role::Frame };
        if held.placed.is_some() {
            canvas.fill(cell(square), Role::Background);
        }
        canvas.outline(cell(square), role);
        draw_cursor(canvas, cell(cursor), if square == cursor { role } else { Role::Paper });

        let colours = SideColours::of(piece.owner());
        for (at, _) in Self::pixels(piece, colours) {
            canvas.plot((centre(square) + at).offset(1, 1), Role::Background);
        }
        let covers = square != held.from && position.occupied().contains(square);
        let lift = if held.placed.is_some() { 0 } else { 1 + 2 * i32::from(covers) };
        Self::draw_piece(canvas, piece, centre(square).offset(-lift, -lift), colours);
    }

    fn mark_target(canvas: &mut Canvas, position: &P, square: Square<N>, cost: Option<usize>) {
        let is_taken = (position.occupied() | Grid::<P::Kind, N>::RESERVED).contains(square);
        match cost.map(|cost| cost.to_string()) {
            Some(cost) => {
                let tag = Rect::new(centre(square).x - 3, centre(square).y - 4, 7, 10);
                let tag = if is_taken { tag.offset(5, 3) } else { tag };
                canvas.fill(tag, Role::Background);
                canvas.outline(tag, if is_taken { Role::Highlight } else { Role::Frame });
                Font::Small.draw(canvas, tag.corner().offset(2, 1), &cost, Role::Highlight);
            }
            None if is_taken => canvas.outline(cell(square), Role::Highlight),
            None => canvas.fill(Rect::around(centre(square), 1), Role::Highlight),
        }
    }

    /// Draws legal actions on the board, and numbers them if a turn has more than one.
    pub(super) fn draw_actions(canvas: &mut Canvas, position: &P, actions: &[P::Action]) {
        for (index, &action) in actions.iter().enumerate() {
            let Some(before) = position.position_after_all(&actions[..index]) else { return };
            let effects = before.effects(action.into());
            let [from, to] = [effects.from, effects.to].map(cell);
            canvas.outline(from, Role::Highlight);
            let turned = before.piece_at(effects.from).zip(effects.facing);
            if let Some(turned) = turned.and_then(|(piece, facing)| piece.with_facing(facing)) {
                canvas.fill(to.inset(1), Role::Background);
                let colours = SideColours { bright: Role::Highlight, ..SideColours::GHOST };
                Self::draw_piece(canvas, turned, to.centre(), colours);
            }
            if from != to {
                draw_arrow(canvas, from, to, [Role::Highlight, Role::Background]);
            }
            if let Some(beam) = Beam::<P, N>::of(&effects) {
                beam.draw_preview(canvas);
            }
            if P::ACTIONS_PER_TURN > 1 {
                let corner = from.corner().offset(12 * index as i32, 0);
                draw_badge(canvas, corner, &(index + 1).to_string());
            }
        }
    }
}
