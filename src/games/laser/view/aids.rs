//! What is drawn to help a player: targets, beam previews and suggested turns.

use super::beam::Beam;
use super::layout::{cell, centre, unit};
use super::{Livery, pieces};
use crate::games::laser_chess::hand::{Hand, foresee};
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::board::BoardPosition;
use crate::rules::laser::Direction;
use crate::rules::laser_chess::{Action, Kind, NEUTRAL, Position, Square};

/// Labels each square that the held piece could be put on with what that would cost.
pub fn draw_targets(canvas: &mut Canvas, position: &Position, hand: Hand) {
    for cursor in Square::all().filter(|&square| square != hand.cursor) {
        let Ok(actions) = (Hand { cursor, ..hand }).plan(position, false) else { continue };
        if hand.held.is_some_and(|held| held.from != cursor) {
            let tag = Rect::new(centre(cursor).x - 3, centre(cursor).y - 4, 7, 10);
            let crowded = position.occupied().with(NEUTRAL).contains(cursor);
            let tag = if crowded { tag.offset(5, 3) } else { tag };
            canvas.fill(tag, Role::Background);
            canvas.outline(tag, if crowded { Role::Highlight } else { Role::Frame });
            Font::Small.draw(
                canvas,
                tag.corner().offset(2, 1),
                &actions.len().to_string(),
                Role::Highlight,
            );
        }
    }
}

/// Shows where the player's lasers would fire once the held piece is put down, or else where
/// the laser under the cursor would.
pub fn draw_preview(canvas: &mut Canvas, position: &Position, hand: Hand) {
    let Ok(actions) = hand.plan(position, false) else {
        if position
            .piece_at(hand.cursor)
            .is_some_and(|piece| hand.held.is_none() && piece.kind() == Kind::Laser)
        {
            Beam::new(position, hand.cursor).draw_preview(canvas);
        }
        return;
    };
    let Some(after) = foresee(position, &actions) else { return };
    for (muzzle, _) in
        after.pieces(position.mover()).filter(|(_, piece)| piece.kind() == Kind::Laser)
    {
        Beam::new(&after, muzzle).draw_preview(canvas);
    }
}

/// Draws legal actions on the board, numbered.
pub fn draw_advice(canvas: &mut Canvas, position: &Position, actions: &[Action]) {
    for (index, &action) in actions.iter().enumerate() {
        let Some(before) = foresee(position, &actions[..index]) else { return };
        canvas.outline(cell(action.origin()), Role::Highlight);
        match action {
            Action::Step { from, to } => draw_arrow(canvas, from, to),
            Action::Fire { at } => Beam::new(&before, at).draw_preview(canvas),
            Action::Rotate { at, facing } => {
                canvas.fill(cell(at).inset(1), Role::Background);
                if let Some(turned) = before.piece_at(at).and_then(|piece| piece.faced(facing)) {
                    let livery = Livery { bright: Role::Highlight, ..Livery::GHOST };
                    pieces::draw(canvas, turned, centre(at), livery);
                }
            }
        }
        let corner = cell(action.origin()).corner().offset(12 * index as i32, 0);
        draw_badge(canvas, corner, &(index + 1).to_string());
    }
}

pub fn draw_badge(canvas: &mut Canvas, corner: Point, text: &str) {
    let badge = Rect::new(corner.x, corner.y, 5, Font::HEIGHT);
    canvas.fill(badge, Role::Highlight);
    Font::Small.draw_centred(canvas, badge, text, Role::Background);
}

fn draw_arrow(canvas: &mut Canvas, from: Square, to: Square) {
    let Some(heading) = Direction::ALL.into_iter().find(|&way| from.neighbour(way) == Some(to))
    else {
        return;
    };
    let (ahead, across) = (unit(heading), unit(heading.turned(1)));
    for (border, role) in [(1, Role::Background), (0, Role::Highlight)] {
        for back in -border..12 {
            let (middle, half) =
                (centre(to) - ahead * back, if back < 5 { back } else { 1 } + border);
            canvas.line(middle - across * half, middle + across * half, role);
        }
    }
}
