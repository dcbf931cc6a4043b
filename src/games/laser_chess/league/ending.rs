//! The ending, which a person earns by beating the last opponent. The opponents pay their respects
//! in turn, under the Prism Cup.

use std::rc::Rc;

use super::LEAGUE;
use super::page::{self, FRAME, line};
use crate::app::{Context, Layer, NoAction, Program, Status};
use crate::games::board::league::LeagueScreen;
use crate::games::board::plate;
use crate::games::board::portraits::{self, Mood};
use crate::games::board::skin::GOLD;
use crate::games::laser::view::draw_spark;
use crate::machine::sound::SoundEffect;
use crate::machine::{
    Action, Art, Canvas, Font, Input, Point, Ramp, Rect, Shade, TICKS_PER_SECOND, heading,
};
use crate::profile::Career;
use crate::ui::plates::STATUS;

static PICTURE: Art =
    Art::new(include_bytes!("../../../../assets/laser-chess/ending.png"), 320, 144);
const PLATE: Rect = Rect::new(0, 144, 320, 46);
const PAGE: Rect = Rect::new(8, 148, 304, portraits::SIZE.height);
pub(super) const WORDS: Rect =
    PAGE.centred(PAGE.width - 2 * portraits::SIZE.width - 6, PAGE.height);
const TICKS_PER_GUEST: u32 = 4 * TICKS_PER_SECOND;
/// These points of the cup and its prism catch the light in turn.
const GLINTS: [Point; 4] =
    [Point::new(160, 27), Point::new(136, 66), Point::new(193, 73), Point::new(149, 112)];
const TICKS_PER_GLINT: u32 = 40;

/// What each opponent says, in the order of the ladder.
pub(super) const FAREWELLS: [&str; 12] = [
    "I taught them everything they know!",
    "Nobody else ever stopped my charge. Well, not many.",
    "I am going to win it too. In exactly the same way.",
    "Worth coming out for, dear.",
    "I had money on you all along.",
    "A most remarkable turn of events.",
    "From one monarch to another: well played.",
    "Glad I never got my teeth into you.",
    "I was going to steal that cup. Keep it, darling.",
    "I saw it coming from a mile away.",
    "Not one of my threads could hold you.",
    "Guard it well. One day, somebody will come for it.",
];

struct Ending {
    career: Rc<Career>,
    age: u32,
}

pub fn open(career: Rc<Career>, cx: &mut Context) {
    cx.play(SoundEffect::Solved);
    cx.start(Ending { career, age: 0 });
}

impl Program for Ending {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        page::LAYER
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if page::dismisses(input) {
            super::open(LeagueScreen::Ladder, cx);
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.wrapping_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        PICTURE.frame(0, 0).draw(canvas, Point::default());
        heading::draw(canvas, Point::new(PLATE.centre().x, 10), "Champion", Ramp::Gold);
        let glint = GLINTS[(self.age / TICKS_PER_GLINT) as usize % GLINTS.len()];
        if let age @ 0..16 = self.age % TICKS_PER_GLINT {
            draw_spark(canvas, glint, age as i32 / 4 * 4);
        }

        let person = &self.career.identity;
        let guest = &LEAGUE.opponents[(self.age / TICKS_PER_GUEST) as usize % FAREWELLS.len()];
        plate::draw(canvas, PLATE, FRAME);
        plate::draw_recess(canvas, PAGE, FRAME);
        page::draw_portrait(canvas, PAGE.corner(), person.portrait, Mood::Pleased);
        let corner = Point::new(PAGE.right() - portraits::SIZE.width, PAGE.y);
        page::draw_opponent(canvas, corner, guest, Mood::Pleased);
        let headline = format!("{} holds the Prism Cup", person.name);
        let font =
            if Font::System.width(&headline) <= WORDS.width { Font::System } else { Font::Small };
        font.draw_centred(canvas, line(WORDS, 2), &headline, GOLD);
        let figures =
            format!("Rated {}, after {} games", self.career.rating(), self.career.games.len());
        Font::Small.draw_centred(canvas, line(WORDS, 11), &figures, FRAME.shade(4));
        Font::Small.draw_centred(
            canvas,
            line(WORDS, 21),
            &format!("{} says:", guest.name),
            Ramp::Red.shade(5),
        );
        Font::Small.draw_centred(canvas, line(WORDS, 29), FAREWELLS[guest.rank], Shade::WHITE);
        canvas.fill(STATUS, Shade::BLACK);
        cx.prompts().line().action(Action::Confirm, "Back to the league").draw(
            canvas,
            STATUS,
            GOLD,
            Shade::WHITE,
        );
    }

    fn status(&self) -> Status<'_> {
        Status { is_at_rest: false, ..page::status() }
    }
}
