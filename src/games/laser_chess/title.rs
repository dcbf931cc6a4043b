//! The title screen of Laser Chess's games and courses, which offers a newcomer the tutorial.

use std::sync::LazyLock;

use super::LaserChessAction::{self, Edit, OpenCourse};
use super::course::{self, Course};
use super::{PUZZLES, TUTORIAL, controls};
use crate::app::{Context, Layer, Lifecycle, Program, Question, Status};
use crate::games::board::{BoardGame, BoardSettings, BoardTitle, TitleAction, actions, paste};
use crate::games::laser::actions::edit_item;
use crate::games::laser::view::draw_title_picture;
use crate::machine::sound::Tune;
use crate::machine::{Canvas, Font, Input, Rect, Role, SpriteSheet};
use crate::rules::laser_chess::Position;
use crate::session::UserError;
use crate::ui::{ChoiceStyle, Item, MENU_BAR, Menu, TitleStyle};

const SUBTITLE: Rect = Rect { y: 63, height: 9, ..MENU_BAR };
const WELCOME: &str = "Laser Chess is played with beams and mirrors. A few short lessons will show \
                       you how. Would you like to take them?";

static PICTURE: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../assets/laser-chess/title.png")));

static STYLE: TitleStyle = TitleStyle {
    draw_picture: |canvas, age| draw_title_picture(canvas, &PICTURE, age),
    first_choice: |count| Rect::new(222, 182 - 11 * count as i32, 88, 11),
    choices: ChoiceStyle::Boxed { bar: Role::GreenFill, edge: Role::GreenDim, is_centred: false },
    credit: "After the game by Mike Duppong, 1987, and Eric Tucker",
};

/// Whether a kiosk's visitor has been offered the tutorial. The owner's settings file records it.
#[derive(Clone, Default)]
struct TutorialOffered(bool);

struct LaserChessTitle(BoardTitle<Position>);

pub fn screen(rom: &str) -> Box<dyn Program> {
    Box::new(LaserChessTitle(BoardTitle::new(rom, &STYLE)))
}

fn course_choices() -> [Item<TitleAction<LaserChessAction>>; 2] {
    let choice = |label, rom| Item::new(label, TitleAction::Own(OpenCourse(rom)));
    [choice("Tutorial", TUTORIAL), choice("Puzzles", PUZZLES)]
}

fn offer_tutorial_once(cx: &mut Context) {
    let was_offered = if cx.is_kiosk() {
        cx.state().get::<TutorialOffered>().0
    } else {
        std::mem::replace(&mut BoardSettings::<Position>::edit(cx).tutorial_offered, true)
    };
    if !was_offered {
        cx.state_mut().set(TutorialOffered(true));
        let teach = Some(TitleAction::Own(OpenCourse(TUTORIAL)));
        let answers = [("Teach me", teach), ("Not now", None)];
        cx.open(Question::new("Welcome", WELCOME, answers).suggesting_first());
    }
}

impl Program for LaserChessTitle {
    type Action = TitleAction<LaserChessAction>;

    fn layer(&self) -> Layer {
        BoardTitle::<Position>::LAYER
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        self.0.handle(input, &course_choices(), cx);
    }

    fn perform(&mut self, action: Self::Action, cx: &mut Context) {
        match action {
            TitleAction::Board(action) => action.perform::<Position>(&self.0.rom, cx),
            TitleAction::Own(action) => action.perform(&self.0.rom, None, cx),
        }
    }

    fn notify(&mut self, event: Lifecycle, cx: &mut Context) {
        if event != Lifecycle::Launched {
            return;
        }
        if cx.library().rom(&self.0.rom).is_some_and(|rom| rom.contents_as::<Course>().is_some()) {
            course::open_contents(&self.0.rom, None, cx);
        } else if cx.unfinished_game(Position::RULES).is_none() {
            offer_tutorial_once(cx);
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.0.screen.tick();
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.0.draw(canvas, &course_choices(), cx);
        if let Some(variant) =
            cx.library().rom(&self.0.rom).filter(|rom| rom.name != Position::RULES)
        {
            Font::System.draw_centred(canvas, SUBTITLE, &variant.title, Role::Highlight);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Self::Action>> {
        let game = [actions::new_game(), actions::load(), edit_item(TitleAction::Own(Edit))];
        let help = controls::help_menu(TitleAction::Own, cx);
        vec![Menu::new("Game", game), actions::network_menu(), help]
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), UserError> {
        paste::start_from::<Position>(&self.0.rom, text, cx)
    }

    fn status(&self) -> Status<'_> {
        Status { rom: Some(&self.0.rom), tune: Some(Tune::Title), ..Status::default() }
    }
}
