//! Draws the course screen: the board, the challenge's text and goal, and how it has gone.

use super::goal::Goal;
use super::screen::{CourseScreen, Stage};
use crate::app::Context;
use crate::games::board::{BoardView, PieceHandling, SideColours, side_name};
use crate::games::laser::view::layout::{CARDS, MOVES, cell};
use crate::games::laser::view::panel::draw_result;
use crate::games::laser_chess::View;
use crate::machine::{Canvas, Font, Point, Role};
use crate::rules::board::BoardPosition;
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::Position;
use crate::ui::{MenuBar, draw_box};

pub fn draw(canvas: &mut Canvas, screen: &CourseScreen, cx: &Context) {
    let game = screen.authority.game();
    let player = screen.challenge().start.mover();
    let place = format!("{} of {}", screen.index + 1, screen.course.challenges.len());
    MenuBar::draw_with_caption(canvas, &place);
    View::draw_game_board(canvas, game);
    draw_challenge(canvas, screen, cx);
    match screen.stage {
        Stage::Solved => draw_result(canvas, "Solved!", "Enter goes on.", SideColours::of(GREEN)),
        Stage::Failed(why) => draw_result(canvas, "Not this time", why, SideColours::of(RED)),
        _ => View::draw_piece_info(canvas, game, player),
    }
    View::draw_player(canvas, game, player, CARDS[GREEN]);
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
        canvas.outline(cell(square).inset(1), Role::Neutral);
        canvas.outline(cell(square), Role::Neutral);
    }
    let area = draw_box(canvas, CARDS[RED]);
    let fits = Font::System.width(&challenge.title) <= area.width;
    let font = if fits { Font::System } else { Font::Small };
    font.draw(canvas, area.corner(), &font.shorten(&challenge.title, area.width), Role::Paper);
    let goal = challenge.goal.describe();
    Font::Small.draw(canvas, area.corner().offset(0, 10), &goal, Role::Highlight);
    let marks =
        challenge.stars() + if screen.course.is_solved(screen.index, cx) { " ✓" } else { "" };
    Font::Small.draw_before(canvas, Point::new(area.right(), area.y + 10), &marks, Role::Text);
    if let Some(text) = &challenge.text {
        let page = draw_box(canvas, MOVES);
        Font::Small.draw_wrapped(canvas, page, text, Role::Text);
    } else {
        View::draw_moves(canvas, screen.authority.game(), 0);
    }
}
