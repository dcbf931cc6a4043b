//! What the league's screens share: the backdrop, framed faces, and the buttons and prompts at the
//! foot.

use super::LEAGUE;
use crate::app::{Context, Layer, Status};
use crate::games::board::league::Opponent;
use crate::games::board::portraits::{self, Face, Mood};
use crate::games::board::skin::GOLD;
use crate::games::board::{BoardGame, BoardView, plate};
use crate::games::laser::LaserGame;
use crate::games::laser_chess::View;
use crate::machine::sound::Tune;
use crate::machine::{Action, Art, Canvas, Font, Input, Point, Ramp, Rect, Shade, heading};
use crate::profile::Career;
use crate::replay::Portrait;
use crate::rules::laser::{GREEN, RED};
use crate::rules::laser_chess::Position;
use crate::ui::Item;
use crate::ui::plates::STATUS;

pub const LAYER: Layer = Layer::Screen(<View as BoardView<Position>>::SCHEME);
pub const FRAME: Ramp = Ramp::Steel;
/// The lines that a row of buttons is on.
pub const BUTTON_ROW: Rect = Rect::new(3, 176, 314, 12);

static BACKDROP: Art =
    Art::new(include_bytes!("../../../../assets/laser-chess/league.png"), 320, 190);

pub fn status() -> Status<'static> {
    Status {
        rom: Some(Position::RULES),
        tune: Some(Tune::Title),
        hides_menu_bar: true,
        is_at_rest: true,
        ..Status::default()
    }
}

/// Draws the backdrop, with a heading whose middle is in the column `x`.
pub fn draw_backdrop(canvas: &mut Canvas, x: i32, title: &str) {
    BACKDROP.frame(0, 0).draw(canvas, Point::default());
    heading::draw(canvas, Point::new(x, 10), title, Ramp::Gold);
}

/// `confirm` says what the selected thing does.
pub fn draw_prompts(canvas: &mut Canvas, confirm: &str, cx: &Context) {
    canvas.fill(STATUS, Shade::BLACK);
    let line = cx.prompts().line().stick("Choose").action(Action::Confirm, confirm);
    line.action(Action::Cancel, "Back").draw(canvas, STATUS, GOLD, Shade::WHITE);
}

/// Shares a row out equally.
pub fn in_row<A>(row: Rect, items: Vec<Item<A>>) -> impl Iterator<Item = (Rect, Item<A>)> {
    let pitch = (row.width + 2) / items.len().max(1) as i32;
    (0..).map(move |index| Rect { x: row.x + index * pitch, width: pitch - 2, ..row }).zip(items)
}

/// One line of text in an area, counted from its top.
pub fn line(area: Rect, y: i32) -> Rect {
    Rect { y: area.y + y, height: Font::HEIGHT, ..area }
}

pub fn draw_opponent(canvas: &mut Canvas, corner: Point, opponent: &Opponent, mood: Mood) {
    portraits::draw(canvas, corner, LEAGUE.face(opponent), mood, RED, Position::SKIN);
}

pub fn draw_portrait(canvas: &mut Canvas, corner: Point, portrait: Portrait, mood: Mood) {
    portraits::draw(canvas, corner, portrait, mood, GREEN, Position::SKIN);
}

/// Draws the raised rim of something that can be selected.
pub fn draw_card(canvas: &mut Canvas, area: Rect, is_selected: bool) {
    let [face, edge] =
        if is_selected { [GOLD, Shade::WHITE] } else { [2, 5].map(|step| FRAME.shade(step)) };
    canvas.fill(area, face);
    canvas.bevel(area, edge, Shade::BLACK);
}

/// Draws someone who is yet to be met, as a shape in the dark.
pub fn draw_silhouette(canvas: &mut Canvas, corner: Point, Face { sheet, row }: Face) {
    let face = sheet.frame(Mood::Calm as i32, row as i32);
    face.draw_with(canvas, corner, |at, _| {
        let shade = face.shade_at(Point { x: portraits::SIZE.width - 1 - at.x, ..at })?;
        Some(match shade.place() {
            Some((Ramp::Green, ..=2)) => Shade::BLACK,
            Some((Ramp::Steel, 5..)) => FRAME.shade(2),
            None if shade == Shade::BLACK => shade,
            None => FRAME.shade(2),
            Some(_) => FRAME.shade(1),
        })
    });
}

/// Sinks a card into a plate, with a person's face, name, rating and progress.
pub fn draw_person(canvas: &mut Canvas, card: Rect, career: &Career, mood: Mood) {
    plate::draw_recess(canvas, card, FRAME);
    draw_portrait(canvas, card.corner(), career.identity.portrait, mood);
    let left = portraits::SIZE.width;
    let text = Rect { x: card.x + left + 1, width: card.width - left - 2, ..card };
    let name = &career.identity.name;
    let font = if Font::System.width(name) <= text.width { Font::System } else { Font::Small };
    font.draw_centred(canvas, line(text, 3), name, Ramp::Green.shade(5));
    Font::Small.draw_centred(canvas, line(text, 13), &format!("Rating {}", career.rating()), GOLD);
    let progress = match LEAGUE.next_opponent(career) {
        Some(next) => format!("{} of {} beaten", next.rank, LEAGUE.opponents.len()),
        None => "Champion".into(),
    };
    Font::Small.draw_centred(canvas, line(text, 21), &progress, FRAME.shade(5));
    let lamps = line(text, 29).centred(5 * LEAGUE.opponents.len() as i32 - 1, 4);
    for (index, opponent) in (0..).zip(LEAGUE.opponents) {
        let ink =
            if career.has_beaten(opponent.key) { Ramp::Green.shade(5) } else { FRAME.shade(1) };
        canvas.fill(Rect { x: lamps.x + 5 * index, width: 4, ..lamps }, ink);
    }
}

/// Whether an input closes a screen that has nothing to choose.
pub fn dismisses(input: Input) -> bool {
    matches!(input, Input::Press { double: false, .. })
        || matches!(input.pressed_action(), Some(Action::Confirm | Action::Cancel))
}
