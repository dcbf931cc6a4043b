//! Draws the course screen: the board at the left, and a plate with the challenge's text and goal,
//! and how it has gone. The list and Puzzle Rush use some of its parts.

use super::attempt::{Attempt, Stage};
use super::goal::Goal;
use super::screen::CourseScreen;
use super::{Challenge, daily};
use crate::app::{Context, UiAction};
use crate::games::board::layout::BoardLayout;
use crate::games::board::plate::{self, TO_LEFT_EDGE, WIDE};
use crate::games::board::portraits::{self, Mood};
use crate::games::board::skin::GOLD;
use crate::games::board::wording::name_controls;
use crate::games::board::{BoardView, PieceAction, PieceHandling, side_name, victory};
use crate::games::laser::LaserGame;
use crate::games::laser::view::PieceStyle;
use crate::games::laser_chess::{Game, View};
use crate::machine::{Action, Canvas, Font, Point, Ramp, Rect, Shade, heading};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::laser_chess::Position;
use crate::ui::capitalised;

pub const FRAME: Ramp = Position::SKIN.frame;
pub const BOARD: Rect = Rect { x: 0, width: WIDE.x, ..WIDE };
pub const TITLE: Rect = Rect::new(WIDE.x + 5, 20, WIDE.width - 10, 19);
const PAGE: Rect = Rect { y: 42, height: 66, ..TITLE };
const PAGE_LINES: usize = (PAGE.height / Font::HEIGHT) as usize;
const PIECE: Rect = Rect { y: 111, height: 26, ..TITLE };
const BUTTONS: Rect = Rect { y: 140, height: 48, ..TITLE.inset(-1) };
/// A long text or a verdict takes the place of the page and the piece.
const LONG_PAGE: Rect = Rect { height: PIECE.bottom() - PAGE.y, ..PAGE };
/// The verdict's heading takes this many ticks to drop into place, and each star as many to follow.
const BEAT_TICKS: u32 = 12;

/// The player's own end of the board is at the bottom.
pub fn layout(player: Seat) -> BoardLayout {
    let corner = View::LAYOUT.corner + TO_LEFT_EDGE;
    BoardLayout { corner, flipped: player == Seat::Second, ..View::LAYOUT }
}

/// The buttons are in two columns, of which the left one is filled first. Two have one column.
pub fn button_areas(count: usize) -> impl Iterator<Item = Rect> {
    let columns = if count > 2 { 2 } else { 1 };
    let rows = count.div_ceil(columns) as i32;
    let (width, height) = (BUTTONS.width / columns as i32, BUTTONS.height / rows);
    (0..count as i32).map(move |index| {
        let corner = BUTTONS.corner().offset(index / rows * width, index % rows * height);
        Rect::new(corner.x, corner.y, width - 1, height - 1)
    })
}

/// Draws the board, with a mark on any square that the challenge is to reach.
pub fn draw_board(canvas: &mut Canvas, game: &Game, challenge: &Challenge) {
    let layout = layout(challenge.start.mover());
    Position::SKIN.backdrop.frame(0, 0).draw(canvas, TO_LEFT_EDGE);
    View::draw_game_board(canvas, layout, game);
    if let Goal::Reach(square) = challenge.goal {
        canvas.outline(layout.cell(square).inset(1), Ramp::Beam.shade(3));
        canvas.outline(layout.cell(square), Ramp::Beam.shade(5));
    }
}

/// Draws the board of an attempt, with its hint, its warnings and the held piece's menu.
pub fn draw_attempt<A: UiAction + From<PieceAction>>(
    canvas: &mut Canvas,
    attempt: &Attempt<A>,
    cx: &Context,
) {
    let game = attempt.game();
    draw_board(canvas, game, &attempt.challenge);
    if !attempt.is_finished() {
        attempt.aids.draw(canvas, game, attempt.controls.layout, cx);
        attempt.controls.draw_menu(canvas, game, FRAME);
    }
}

/// Draws the status line, which says `verdict` once the attempt is over.
pub fn draw_status<A: UiAction + From<PieceAction>>(
    canvas: &mut Canvas,
    attempt: &Attempt<A>,
    verdict: String,
    cx: &Context,
) {
    let (game, player, prompts) = (attempt.game(), attempt.challenge.start.mover(), cx.prompts());
    let hand = game.hands[player];
    let status = match attempt.stage {
        Stage::Trying => (attempt.controls.menu_prompt(game, prompts))
            .or_else(|| attempt.aids.message(cx).filter(|_| hand.held.is_none()))
            .unwrap_or_else(|| {
                game.session.position().prompt(&game.setup.players[player].name, hand, prompts)
            }),
        Stage::Searching(_) | Stage::Replying { .. } => {
            format!("{} answers…", side_name::<Position>(!player))
        }
        Stage::Solved | Stage::Failed(_) => verdict,
    };
    attempt.controls.status_line.draw_under_plates(canvas, &status, Ramp::Gold);
}

/// Draws a lamp for each action of the turn, ending at `end`. Returns where the lamps start.
pub fn draw_lamps(canvas: &mut Canvas, end: Point, game: &Game, is_finished: bool) -> Point {
    let position = game.session.shown_position();
    let left = if is_finished { 0 } else { position.actions_left() };
    let lamp = |action| if action < left { "●" } else { "○" };
    let lamps: String = (0..Position::SKIN.lamps).map(lamp).collect();
    Font::System.draw_before(canvas, end, &lamps, Position::SKIN.sides[position.mover()].shade(5));
    end.offset(-Font::System.width(&lamps), 0)
}

pub fn draw(canvas: &mut Canvas, screen: &CourseScreen, cx: &Context) {
    let attempt = &screen.attempt;
    let (game, challenge) = (attempt.game(), &attempt.challenge);
    let player = challenge.start.mover();
    let prompts = cx.prompts();
    draw_attempt(canvas, attempt, cx);
    plate::draw(canvas, WIDE, FRAME);
    draw_title(canvas, screen, cx);
    match (&attempt.stage, &challenge.text) {
        (Stage::Solved, _) => draw_solved(canvas, screen, cx),
        (Stage::Failed(why), _) => draw_failed(canvas, game, player, why),
        (_, Some(text)) => {
            let text = &name_controls(text, prompts);
            let is_short = Font::Small.wrap(text, PAGE.width - 2).len() <= PAGE_LINES;
            let page = if is_short { PAGE } else { LONG_PAGE };
            plate::draw_recess(canvas, page, FRAME);
            Font::Small.draw_wrapped(canvas, page.inset(1), text, Shade::WHITE);
            if is_short {
                draw_pointed_piece(canvas, game, player);
            }
        }
        (_, None) => {
            match screen.day {
                Some(day) => daily::draw_page(canvas, PAGE, day, cx),
                None => draw_defender(canvas, game, challenge),
            }
            draw_pointed_piece(canvas, game, player);
        }
    }

    let verdict = match attempt.stage {
        Stage::Solved if screen.day.is_some() => {
            format!("Come back tomorrow. {}", prompts.sentence(Action::Confirm, "lists more"))
        }
        Stage::Solved => {
            format!("Well done. {}", prompts.sentence(Action::Confirm, "goes on to the next"))
        }
        _ => {
            let hint = prompts.name(Action::Hint).unwrap_or_else(|| "the menu".into());
            prompts.sentence(Action::Confirm, &format!("tries again, and then {hint} gives a hint"))
        }
    };
    draw_status(canvas, attempt, verdict, cx);
}

/// Draws the challenge's number, title and goal, and a lamp for each action of the turn.
fn draw_title(canvas: &mut Canvas, screen: &CourseScreen, cx: &Context) {
    let challenge = &screen.attempt.challenge;
    let noun = if challenge.text.is_some() { "Lesson" } else { "Puzzle" };
    let mut name = format!("{noun} {}", screen.index + 1);
    if screen.day.is_some() {
        name = "Daily".into();
    } else if heading::width(&name) > TITLE.width {
        name = format!("No.{}", screen.index + 1);
    }
    heading::draw(
        canvas,
        Point::new(WIDE.centre().x, 10),
        &name,
        Position::SKIN.sides[challenge.start.mover()],
    );
    plate::draw_recess(canvas, TITLE, FRAME);
    let line = Rect { y: TITLE.y + 1, height: Font::HEIGHT, ..TITLE };
    let fits = Font::System.width(&challenge.title) <= line.width;
    let font = if fits { Font::System } else { Font::Small };
    font.draw_centred(canvas, line, &challenge.title, Shade::WHITE);

    let line = line.offset(0, 9);
    let next =
        Font::Small.draw(canvas, line.corner().offset(2, 0), &challenge.goal.describe(), GOLD);
    if screen.course.is_solved(screen.index, cx) {
        Font::Small.draw(canvas, next.offset(2, 0), "✓", Ramp::Green.shade(5));
    }
    let end = Point::new(line.right() - 2, line.y);
    let lamps = draw_lamps(canvas, end, screen.attempt.game(), screen.attempt.is_finished());
    let (place, ink) = match screen.day {
        Some(_) => (challenge.stars(), GOLD),
        None => (format!("{}/{}", screen.index + 1, screen.course.len()), FRAME.shade(4)),
    };
    // A long goal and a high number do not both fit, and the heading has the number too.
    if next.x + 8 + Font::Small.width(&place) < lamps.x {
        Font::Small.draw_before(canvas, lamps.offset(-3, 0), &place, ink);
    }
}

/// A puzzle has no text, so its page shows the opponent, the grade and the latest actions.
fn draw_defender(canvas: &mut Canvas, game: &Game, challenge: &Challenge) {
    let player = challenge.start.mover();
    plate::draw_recess(canvas, PAGE, FRAME);
    let face = portraits::SIZE.offset(PAGE.x + 4, PAGE.y + 4);
    canvas.outline(face.inset(-1), FRAME.shade(3));
    portraits::draw_reacting(canvas, face.corner(), game, !player, Position::SKIN);
    let line = Rect { y: face.bottom() + 4, height: Font::HEIGHT, ..face.inset(-3) };
    Font::Small.draw_centred(canvas, line, "Difficulty", FRAME.shade(4));
    Font::System.draw_centred(canvas, line.offset(0, 9), &challenge.stars(), GOLD);

    let column = Rect::new(face.right() + 7, PAGE.y + 4, 60, PAGE.height - 8);
    let rows = (column.height / Font::HEIGHT) as usize;
    let plies: Vec<_> = game.session.history().newest_first().take(rows).collect();
    if plies.is_empty() {
        let [own, other] = [player, !player].map(side_name::<Position>);
        let text = match challenge.goal {
            Goal::Survive => {
                format!("You play {own}. {other} is about to take your king. Stop it.")
            }
            _ => format!("You play {own}. The computer finds the best defence."),
        };
        Font::Small.draw_wrapped(canvas, column, &text, FRAME.shade(5));
    }
    for (row, ply) in (0..).zip(plies.iter().rev()) {
        let text = ply.played.map(|play| play.to_string()).unwrap_or_default();
        let shade = Position::SKIN.sides[ply.before.mover()].shade(5);
        Font::Small.draw(canvas, column.corner().offset(0, row * Font::HEIGHT), &text, shade);
    }
}

/// Describes the piece in the player's hand or under the cursor.
pub fn draw_pointed_piece(canvas: &mut Canvas, game: &Game, player: Seat) {
    plate::draw_recess(canvas, PIECE, FRAME);
    let position = game.session.shown_position();
    let hand = game.hands[player];
    let held = hand.held.and_then(|held| held.piece(position));
    let Some(piece) = held.or(position.piece_at(hand.cursor)) else {
        let key = "White edges reflect, dark ones break, and dotted ones let a beam through.";
        Font::Small.draw_wrapped(canvas, PIECE.inset(1), key, FRAME.shade(5));
        return;
    };
    // The piece is shown the way round that it is on the screen.
    let piece = if layout(player).flipped { piece.rotated().rotated() } else { piece };
    let square = Rect { width: 23, ..PIECE };
    canvas.fill(square, FRAME.shade(2));
    View::draw_piece(canvas, piece, square.centre(), PieceStyle::Plain);
    let column =
        Rect { x: square.right() + 2, width: PIECE.width - square.width - 2, ..PIECE.inset(1) };
    let name = capitalised(piece.kind());
    let text = format!("{name}: {}", Position::describe(piece.kind()));
    let fits = Font::Small.wrap(&text, column.width).len() <= 3;
    let text = if fits { &text } else { Position::describe(piece.kind()) };
    Font::Small.draw_wrapped(canvas, column, text, FRAME.shade(5));
}

fn draw_face(canvas: &mut Canvas, game: &Game, seat: Seat, mood: Mood) {
    let face = LONG_PAGE.centred(portraits::SIZE.width, portraits::SIZE.height);
    canvas.bevel(face.inset(-1), GOLD, FRAME.shade(3));
    let portrait = portraits::of(&game.setup.players[seat], seat);
    portraits::draw(canvas, face.corner(), portrait, mood, seat, Position::SKIN);
}

/// The word drops in and bounces, and then the stars light one by one.
fn draw_solved(canvas: &mut Canvas, screen: &CourseScreen, cx: &Context) {
    let age = screen.attempt.finished_ticks;
    let challenge = &screen.attempt.challenge;
    let player = challenge.start.mover();
    let side = Position::SKIN.sides[player];
    plate::draw_recess(canvas, LONG_PAGE, FRAME);
    let canvas = &mut canvas.clipped(LONG_PAGE);
    // The rays come to rest, since this may stay on the screen for a long time.
    victory::draw_rays(canvas, LONG_PAGE, side, age.min(30 * BEAT_TICKS));
    match screen.day {
        Some(day) => daily::draw_streak(canvas, LONG_PAGE.centre(), day, cx),
        None => draw_face(canvas, screen.attempt.game(), player, Mood::Pleased),
    }
    let beat = BEAT_TICKS as i32;
    let height = match age.min(2 * BEAT_TICKS) as i32 {
        falling if falling < beat => (beat * beat - falling * falling) / 5,
        bouncing => (bouncing - beat) * (2 * beat - bouncing) / 9,
    };
    heading::draw(
        canvas,
        Point::new(LONG_PAGE.centre().x, LONG_PAGE.y + 14 - height),
        "Solved!",
        side,
    );

    let grade = i32::from(challenge.grade);
    for star in (0..grade).filter(|&star| age >= (star as u32 + 2) * BEAT_TICKS) {
        let centre =
            Point::new(LONG_PAGE.centre().x + 9 * (2 * star + 1 - grade), LONG_PAGE.bottom() - 14);
        let is_new = age < (star as u32 + 3) * BEAT_TICKS && !canvas.is_calm();
        draw_star(canvas, centre, if is_new { Shade::WHITE } else { GOLD });
    }
}

fn draw_star(canvas: &mut Canvas, centre: Point, shade: Shade) {
    /// Each row reaches from one distance to another on both sides of the middle.
    const ROWS: [(i32, i32); 13] = [
        (0, 0),
        (0, 0),
        (0, 1),
        (0, 1),
        (0, 6),
        (0, 5),
        (0, 4),
        (0, 3),
        (0, 3),
        (0, 4),
        (1, 4),
        (3, 5),
        (5, 5),
    ];
    for (offset, shade) in [(1, Shade::BLACK), (0, shade)] {
        for (y, (inner, outer)) in (-6..).zip(ROWS) {
            for side in [-1, 1] {
                let row = centre.offset(offset, y + offset);
                canvas.line(row.offset(side * inner, 0), row.offset(side * outer, 0), shade);
            }
        }
    }
}

fn draw_failed(canvas: &mut Canvas, game: &Game, player: Seat, why: &str) {
    plate::draw_recess(canvas, LONG_PAGE, FRAME);
    let side = Position::SKIN.sides[!player];
    heading::draw(canvas, Point::new(LONG_PAGE.centre().x, LONG_PAGE.y + 14), "Not yet", side);
    draw_face(canvas, game, !player, Mood::Pleased);
    for (row, text) in (0..).zip(Font::Small.wrap(why, LONG_PAGE.width - 8)) {
        let line = Rect {
            y: LONG_PAGE.bottom() - 22 + row * Font::HEIGHT,
            height: Font::HEIGHT,
            ..LONG_PAGE
        };
        Font::Small.draw_centred(canvas, line, text, Shade::WHITE);
    }
}
