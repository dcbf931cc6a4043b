//! The title screen of Laser Chess's games and courses, which offers a newcomer the tutorial.

use super::LaserChessAction::{self, ContinueLeague, Edit, OpenCourse, OpenVariant};
use super::course::{self, Course};
use super::{ORIGINAL, PUZZLES, TUTORIAL, controls, league};
use crate::app::{Context, LaunchOptions, Layer, Lifecycle, Program, Question, Status};
use crate::games::board::{
    BoardGame, BoardSettings, BoardTitle, OwnChoices, TitleAction, actions, paste,
};
use crate::games::laser::actions::edit_item;
use crate::games::laser::view::draw_spark;
use crate::machine::sound::Tune;
use crate::machine::{Art, Canvas, Font, Input, Point, Rect, Role, Shade};
use crate::rules::laser_chess::Position;
use crate::session::UserError;
use crate::ui::{ChoiceStyle, Item, Menu, TitleStyle};

const SUBTITLE: Point = Point::new(236, 84);
const WELCOME: &str = "Laser Chess is played with beams and mirrors. A few short lessons will show \
                       you how. Would you like to take them?";

static PICTURE: Art = Art::new(include_bytes!("../../../assets/laser-chess/title.png"), 320, 200);
/// The picture's beam runs from the muzzle, by way of the mirror, to the king.
const BEAM: [Point; 3] = [Point::new(121, 153), Point::new(186, 158), Point::new(145, 115)];
/// These corners of the logo catch the light in turn.
const GLINTS: [Point; 4] =
    [Point::new(39, 13), Point::new(186, 13), Point::new(100, 13), Point::new(279, 13)];
const TICKS_PER_FRAME: u32 = 4;
const PULSE_PERIOD: u32 = 120;
const TICKS_PER_LEG: i32 = 16;

static STYLE: TitleStyle = TitleStyle {
    draw_picture,
    first_choice: |count| Rect::new(212, 182 - 11 * count as i32, 102, 11),
    choices: ChoiceStyle::Boxed { bar: Role::GreenFill, edge: Role::GreenDim, is_centred: false },
    credit: "After Mike Duppong, 1987, and Eric Tucker",
};

/// Whether a kiosk's visitor has been offered the tutorial. The owner's settings file records it.
#[derive(Clone, Default)]
struct TutorialOffered(bool);

struct LaserChessTitle {
    title: BoardTitle<Position>,
    /// Whether a game has been set up from outside, so that "New game" comes before the league.
    is_for_free_play: bool,
}

pub fn screen(rom: &str) -> Box<dyn Program> {
    Box::new(LaserChessTitle { title: BoardTitle::new(rom, &STYLE), is_for_free_play: false })
}

/// A pulse runs along the beam every two seconds, and then the logo glints.
pub fn draw_picture(canvas: &mut Canvas, age: u32) {
    PICTURE.frame(0, 0).draw(canvas, Point::default());
    let time = (age % PULSE_PERIOD / TICKS_PER_FRAME * TICKS_PER_FRAME) as i32;
    let (leg, along) = ((time / TICKS_PER_LEG) as usize, time % TICKS_PER_LEG);
    match (BEAM.get(leg), BEAM.get(leg + 1)) {
        (Some(from), Some(&to)) => draw_spark(canvas, from.towards(to, along, TICKS_PER_LEG), 2),
        (Some(&king), None) => draw_spark(canvas, king, 2 + along / 2),
        (None, _) if leg == 5 => {
            draw_spark(canvas, GLINTS[(age / PULSE_PERIOD) as usize % GLINTS.len()], along);
        }
        (None, _) => {}
    }
}

impl LaserChessTitle {
    /// The league, the lessons, the puzzles and the other set of rules.
    fn own_choices(&self, cx: &Context) -> OwnChoices<TitleAction<LaserChessAction>> {
        let item = |(label, action)| Item::new(label, TitleAction::Own(action));
        let variant = match &*self.title.rom {
            ORIGINAL => ("Usual rules", OpenVariant(Position::RULES)),
            _ => ("1987 rules", OpenVariant(ORIGINAL)),
        };
        let label = if cx.profile().league.current().is_some() {
            "Continue league"
        } else {
            "Join the league"
        };
        let mut league = (self.title.rom == Position::RULES && !cx.is_kiosk())
            .then(|| item((label, ContinueLeague)));
        let first = league.take_if(|_| !self.is_for_free_play);
        let others =
            [("Tutorial", OpenCourse(TUTORIAL)), ("Puzzles", OpenCourse(PUZZLES)), variant];
        OwnChoices { first, others: league.into_iter().chain(others.map(item)).collect() }
    }

    /// Whether the command line has named a player, a clock or a position.
    fn has_launch_options(&self, cx: &Context) -> bool {
        let LaunchOptions { players, time } = cx.state().get();
        let rom = cx.library().rom(&self.title.rom).and_then(|rom| rom.contents_as());
        let standard = league::standard_rom(cx);
        players != [None; 2] || time.is_some() || rom != standard.as_ref().map(|(_, rom)| rom)
    }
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
        self.title.handle(input, self.own_choices(cx), cx);
    }

    fn perform(&mut self, action: Self::Action, cx: &mut Context) {
        match action {
            TitleAction::Board(action) => action.perform::<Position>(&self.title.rom, cx),
            TitleAction::Own(action) => action.perform(&self.title.rom, None, cx),
        }
    }

    fn notify(&mut self, event: Lifecycle, cx: &mut Context) {
        if event != Lifecycle::Launched {
            return;
        }
        self.is_for_free_play = self.has_launch_options(cx);
        if cx
            .library()
            .rom(&self.title.rom)
            .is_some_and(|rom| rom.contents_as::<Course>().is_some())
        {
            course::open_contents(&self.title.rom, None, cx);
        } else if cx.unfinished_game(Position::RULES).is_none() {
            offer_tutorial_once(cx);
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.title.screen.tick();
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.title.draw(canvas, self.own_choices(cx), cx);
        if let Some(variant) =
            cx.library().rom(&self.title.rom).filter(|rom| rom.name != Position::RULES)
        {
            let title = Font::System.shorten(&variant.title, 150);
            let label = Rect::around(SUBTITLE, 0).centred(Font::System.width(&title) + 8, 12);
            canvas.fill(label, Shade::BLACK);
            Font::System.draw_centred(canvas, label, &title, Role::Highlight);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Self::Action>> {
        let game = [actions::new_game(), actions::load(), edit_item(TitleAction::Own(Edit))];
        let help = controls::help_menu(TitleAction::Own, cx);
        vec![Menu::new("Game", game), actions::network_menu(), help]
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), UserError> {
        paste::start_from::<Position>(&self.title.rom, text, cx)
    }

    fn status(&self) -> Status<'_> {
        Status {
            rom: Some(&self.title.rom),
            tune: Some(Tune::Title),
            hides_menu_bar: true,
            ..Status::default()
        }
    }
}
