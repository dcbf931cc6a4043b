//! Draws the course screen: the board, the challenge's text and goal, and how it has gone.

use super::goal::Goal;
use super::screen::{CourseScreen, Stage};
use crate::app::Context;
use crate::games::board::{BoardView, PieceHandling, side_name};
use crate::games::laser_chess::View;
use crate::machine::{Canvas, Font, Point, Rect, Role};
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::Position;
use crate::ui::{MenuBar, draw_box};

pub fn draw(canvas: &mut Canvas, screen: &CourseScreen, cx: &Context) {
    let game = screen.authority.game();
    let player = screen.challenge().start.mover();
    let place = format!("{} of {}", screen.index + 1, screen.course.challenges.len());
    MenuBar::draw_with_caption(canvas, &place);
    View::draw_game_board(canvas, View::LAYOUT, game);
    draw_challenge(canvas, screen, cx);
    let panel = Rect::new(260, 130, 50, 54);
    View::draw_info(canvas, panel, View::LAYOUT, game, game.hands[player].cursor);
    if !screen.is_finished() {
        screen.aids.draw(canvas, game, View::LAYOUT, cx);
    }

    let hand = game.hands[player];
    let is_trying = matches!(screen.stage, Stage::Trying);
    let advice = screen.aids.message(cx).filter(|_| is_trying && hand.held.is_none());
    let role = if advice.is_some() { Role::Highlight } else { Role::Text };
    let status = advice.unwrap_or_else(|| match screen.stage {
        Stage::Solved => "Well done. Enter goes on to the next.".into(),
        Stage::Failed(_) => "Enter sets the pieces up again, and then H gives a hint.".into(),
        Stage::Trying => game.session.position().prompt(&game.setup.players[player].name, hand),
        _ => format!("{} answers…", side_name::<Position>(!player)),
    });
    screen.controls.status_line.draw(canvas, &status, role);
}

/// Draws the title and the goal, and under them the lesson's text or the moves so far.
fn draw_challenge(canvas: &mut Canvas, screen: &CourseScreen, cx: &Context) {
    let challenge = screen.challenge();
    if let Goal::Reach(square) = challenge.goal {
        canvas.outline(View::LAYOUT.cell(square).inset(1), Role::Neutral);
        canvas.outline(View::LAYOUT.cell(square), Role::Neutral);
    }
    let area = draw_box(canvas, Rect::new(0, 13, 64, 25));
    let fits = Font::System.width(&challenge.title) <= area.width;
    let font = if fits { Font::System } else { Font::Small };
    font.draw(canvas, area.corner(), &font.shorten(&challenge.title, area.width), Role::Paper);
    let goal = challenge.goal.describe();
    Font::Small.draw(canvas, area.corner().offset(0, 10), &goal, Role::Highlight);
    let marks =
        challenge.stars() + if screen.course.is_solved(screen.index, cx) { " ✓" } else { "" };
    Font::Small.draw_before(canvas, Point::new(area.right(), area.y + 10), &marks, Role::Text);
    if let Some(text) = &challenge.text {
        let page = draw_box(canvas, Rect::new(0, 40, 64, 135));
        Font::Small.draw_wrapped(canvas, page, text, Role::Text);
    }
}
