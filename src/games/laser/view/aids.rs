//! What is drawn to help a player: targets and suggested turns.

use super::beam::Beam;
use super::layout::{cell, centre};
use super::pieces;
use crate::games::board::layout::draw_arrow;
use crate::games::board::{Held, SideColours, draw_badge};
use crate::games::laser::LaserGame;
use crate::machine::{Canvas, Font, Rect, Role};
use crate::rules::laser::{Grid, Square};

/// Marks each square that the held piece could be put on, but for the one that it is `over`.
pub fn draw_targets<const N: u8, P: LaserGame<N>>(
    canvas: &mut Canvas,
    position: &P,
    held: Held<Square<N>>,
    over: Square<N>,
) {
    for (square, cost) in position.targets(held).into_iter().filter(|&(square, _)| square != over) {
        let crowded = (position.occupied() | Grid::<P::Kind, N>::RESERVED).contains(square);
        match cost {
            Some(cost) => {
                let tag = Rect::new(centre(square).x - 3, centre(square).y - 4, 7, 10);
                let tag = if crowded { tag.offset(5, 3) } else { tag };
                canvas.fill(tag, Role::Background);
                canvas.outline(tag, if crowded { Role::Highlight } else { Role::Frame });
                Font::Small.draw(
                    canvas,
                    tag.corner().offset(2, 1),
                    &cost.to_string(),
                    Role::Highlight,
                );
            }
            None if crowded => canvas.outline(cell(square), Role::Highlight),
            None => canvas.fill(Rect::around(centre(square), 1), Role::Highlight),
        }
    }
}

/// Draws legal actions on the board, numbered if a turn has more than one.
pub fn draw_advice<const N: u8, P: LaserGame<N>>(
    canvas: &mut Canvas,
    position: &P,
    actions: &[P::Action],
) {
    for (index, &action) in actions.iter().enumerate() {
        let Some(before) = position.outcome_of_all(&actions[..index]) else { return };
        let deed = before.deed(action.into());
        canvas.outline(cell(deed.from), Role::Highlight);
        let turned = before.piece_at(deed.from).zip(deed.facing);
        if let Some(turned) = turned.and_then(|(piece, facing)| piece.with_facing(facing)) {
            canvas.fill(cell(deed.to).inset(1), Role::Background);
            let colours = SideColours { bright: Role::Highlight, ..SideColours::GHOST };
            pieces::draw(canvas, turned, centre(deed.to), colours);
        }
        if deed.from != deed.to {
            draw_arrow(canvas, cell(deed.from), cell(deed.to), [Role::Highlight, Role::Background]);
        }
        Beam::of(&deed).iter().for_each(|beam| beam.draw_preview(canvas));
        if P::ACTIONS_A_TURN > 1 {
            let corner = cell(deed.from).corner().offset(12 * index as i32, 0);
            draw_badge(canvas, corner, &(index + 1).to_string());
        }
    }
}
