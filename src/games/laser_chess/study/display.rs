//! The screen of a lesson or a puzzle.

use super::{Stage, Study};
use crate::games::Context;
use crate::games::board::{Look, SideColours, draw_box, side_name};
use crate::games::laser::view::layout::{CARDS, MOVES, cell};
use crate::games::laser::view::{self, panel};
use crate::games::laser_chess::{contents, judge};
use crate::machine::{Canvas, Font, Point, Role};
use crate::rom::Goal;
use crate::rules::board::BoardPosition;
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::Position;
use crate::ui::{BAR, FADED, MenuBar};

impl Study {
    pub(super) fn display(&self, canvas: &mut Canvas, cx: &Context) {
        let (game, challenge) = (self.authority.game(), self.challenge());
        MenuBar::draw_blank(canvas);
        let place = format!("{} of {}", self.index + 1, self.course.challenges.len());
        Font::Small.draw_before(canvas, Point::new(BAR.right() - 4, 1), &place, FADED);
        view::draw_table_top(canvas, game);
        if let Goal::Reach(goal) = challenge.goal {
            canvas.outline(cell(goal).inset(1), Role::Neutral);
            canvas.outline(cell(goal), Role::Neutral);
        }
        self.draw_brief(canvas, cx);
        self.draw_outcome(canvas);
        panel::draw_card(canvas, game, challenge.start.mover(), CARDS[GREEN]);

        let student = challenge.start.mover();
        let news = self.advisor.news(cx).filter(|_| game.hands[student].held.is_none());
        let (status, role) = match (&self.stage, news) {
            (Stage::Solved, _) => ("Well done. Enter goes on to the next.".into(), Role::Text),
            (Stage::Failed(_), _) => {
                ("Enter sets the pieces up again, and then H gives a hint.".into(), Role::Text)
            }
            (Stage::Trying, Some(news)) => (news, Role::Highlight),
            (Stage::Trying, None) => (
                game.session.position().prompt(&game.players[student].name, game.hands[student]),
                Role::Text,
            ),
            _ => (format!("{} answers…", side_name::<Position>(!student)), Role::Text),
        };
        if !self.is_finished() {
            self.advisor.draw(canvas, game, Position::LAYOUT, cx);
        }
        self.controls.status_line.draw(canvas, &status, role);
        self.toolbar().draw(canvas, &cx.services.devices);
    }

    /// The title and the goal, and under them the lesson or the moves so far.
    fn draw_brief(&self, canvas: &mut Canvas, cx: &Context) {
        let challenge = self.challenge();
        let heading = draw_box(canvas, CARDS[RED]);
        let font = if Font::System.width(&challenge.title) <= heading.width {
            Font::System
        } else {
            Font::Small
        };
        font.draw(
            canvas,
            heading.corner(),
            &font.shorten(&challenge.title, heading.width),
            Role::Paper,
        );
        Font::Small.draw(
            canvas,
            heading.corner().offset(0, 10),
            &judge::describe(challenge.goal),
            Role::Highlight,
        );
        let stars =
            if challenge.text.is_some() { String::new() } else { contents::stars(challenge) };
        let solved = if cx.progress.has_solved(challenge) { " ✓" } else { "" };
        Font::Small.draw_before(
            canvas,
            Point::new(heading.right(), heading.y + 10),
            &(stars + solved),
            Role::Text,
        );
        match &challenge.text {
            Some(text) => {
                let page = draw_box(canvas, MOVES);
                Font::Small.draw_wrapped(canvas, page, text, Role::Text);
            }
            None => panel::draw_moves(canvas, self.authority.game(), 0),
        }
    }

    fn draw_outcome(&self, canvas: &mut Canvas) {
        match self.stage {
            Stage::Solved => {
                panel::draw_verdict(canvas, "Solved!", "Enter goes on.", SideColours::of(GREEN))
            }
            Stage::Failed(why) => {
                panel::draw_verdict(canvas, "Not this time", why, SideColours::of(RED))
            }
            _ => panel::draw_info(canvas, self.authority.game(), self.challenge().start.mover()),
        }
    }
}
