//! Draws the title screen in either look: its picture or a position, its menu and its buttons.

use std::sync::LazyLock;

use super::{ChessTitle, Choice, OwnAction, TitlePage, import_items};
use crate::app::Context;
use crate::games::board::layout::BUTTONS;
use crate::games::board::{TitleAction, actions, side_name};
use crate::games::chess::line_menu;
use crate::games::chess::view::Look;
use crate::games::chess::view::colour::{self, WOOD};
use crate::games::chess::view::lcd::{self, DISPLAY, INK, LCD, SHADE, panel};
use crate::machine::{Action, Art, Canvas, Point, Ramp, Rect, Role, Screen, Shade, SpriteSheet};
use crate::rules::Seat;
use crate::rules::board::BoardPosition;
use crate::rules::chess::{Diagram, Position};
use crate::ui::{MenuBar, TitleStyle, Toolbar, capitalised};

static DUSK: Art = Art::new(include_bytes!("../../../../assets/chess/dusk.png"), 320, 200);

/// The first of the colour look's buttons, which are in two rows under the menu.
const FIRST_BUTTON: Rect = Rect::new(217, 164, 50, 12);
const LOGO: Rect = Rect::new(66, 14, 148, 58);
/// A gleam crosses the logo once in this many ticks.
const GLEAM_PERIOD: u32 = 360;

const PICTURE_SIZE: Rect = Rect::new(0, 0, 214, 146);
const PICTURE_AREA: Rect = PICTURE_SIZE.offset(DISPLAY.x + 1, DISPLAY.y + 1);

static PICTURE: LazyLock<SpriteSheet> =
    LazyLock::new(|| SpriteSheet::decode(include_bytes!("../../../../assets/chess/title.png")));

pub const STYLE: TitleStyle = TitleStyle {
    draw_picture: |canvas, _| {
        lcd::draw_case(canvas);
        let roles = [INK, SHADE, Role::GreenBright, LCD];
        PICTURE.draw(canvas, PICTURE_SIZE, PICTURE_AREA.corner(), &roles);
    },
    first_choice: |_| line_menu::FIRST_ROW,
    choices: line_menu::STYLE,
    credit: "After the program by Hugh Satow, 1992.",
};

pub fn toolbar(look: Look, cx: &Context) -> Toolbar<TitleAction<OwnAction>> {
    let [open_pgn, fen] = import_items();
    let new_game = if look == Look::Lcd { "Names, clock" } else { "New" };
    let buttons = [
        (5, actions::new_game().labelled(new_game)),
        (4, open_pgn.labelled("PGN")),
        (4, fen.labelled("FEN")),
        (3, actions::how_to_play().labelled("Help")),
    ];
    let buttons = buttons.into_iter().filter(|(_, item)| cx.allows(&item.value));
    let Rect { width, height, .. } = FIRST_BUTTON;
    let areas = (0..).map(|index| FIRST_BUTTON.offset(index % 2 * width, index / 2 * height));
    match look {
        Look::Colour => Toolbar::raised(WOOD, areas.zip(buttons.map(|(_, item)| item))),
        Look::Lcd => Toolbar::new(BUTTONS, buttons),
    }
}

pub fn draw_picture(canvas: &mut Canvas, age: u32) {
    let picture = DUSK.frame(0, 0);
    picture.draw(canvas, Point::default());
    let gleam = 4 * (age % GLEAM_PERIOD) as i32 - 60;
    if gleam < LOGO.width + LOGO.height {
        picture.part(LOGO).draw_with(canvas, LOGO.corner(), |at, shade| {
            let is_gold = shade.place().is_some_and(|(ramp, _)| ramp == Ramp::Gold);
            (is_gold && matches!(gleam - at.x - at.y, 0..8 | 11..13)).then_some(Shade::WHITE)
        });
    }
}

/// Draws what lies under the board, which is a table covered in baize or an empty LCD.
fn draw_background(canvas: &mut Canvas, look: Look) {
    match look {
        Look::Colour => {
            canvas.fill(Screen::AREA, Ramp::Teal.shade(2));
            canvas.dither(colour::TITLE_LAYOUT.area().inset(-4).offset(4, 0), Shade::BLACK);
        }
        Look::Lcd => {
            MenuBar::draw_with_caption(canvas, "Prism ST");
            lcd::draw_case(canvas);
        }
    }
}

fn draw_position(canvas: &mut Canvas, look: Look, position: &Position) {
    match look {
        Look::Colour => colour::board::draw(canvas, look.title_layout(), &Diagram::from(position)),
        Look::Lcd => {
            lcd::board::draw(canvas, look.title_layout(), &Diagram::from(position));
            panel::draw_statistics(canvas, position);
        }
    }
}

fn task(problem: &Position) -> String {
    format!("{} to play and win.", side_name::<Position>(problem.mover()))
}

impl ChessTitle {
    /// Draws everything but the buttons.
    pub(super) fn draw_step(&self, canvas: &mut Canvas, cx: &Context) {
        draw_background(canvas, self.look);
        let status = match (&self.page, self.look) {
            (TitlePage::MainMenu, Look::Colour) => self.draw_colour_menu(canvas, cx),
            (TitlePage::MainMenu, Look::Lcd) => self.draw_lcd_menu(canvas, cx),
            (TitlePage::Editing(editor), look) => editor.draw(canvas, look).into(),
            (TitlePage::ChoosingPlayer(position, seat), look) => {
                draw_position(canvas, look, position);
                self.menu(cx).draw(canvas, look, self.screen.choices);
                self.player_question(position, *seat)
            }
        };
        match self.look {
            Look::Colour => self.status_line.draw_under_plates(canvas, &status, WOOD),
            Look::Lcd => self.status_line.draw(canvas, &status, Role::Text),
        }
    }

    /// Returns what the status line should say.
    fn draw_colour_menu(&self, canvas: &mut Canvas, cx: &Context) -> String {
        let (menu, prompts) = (self.menu(cx), cx.prompts());
        let status = match menu.choices.get(self.screen.choices.selected) {
            Some(&(.., Choice::Problem(index))) => {
                let problem = &self.rom.problems[index];
                draw_position(canvas, Look::Colour, &problem.position);
                format!("{}: {}", capitalised(problem.goal), task(&problem.position))
            }
            _ => {
                draw_picture(canvas, self.screen.age);
                let prompt = match prompts.name(Action::Menu) {
                    Some(name) => format!("{name} shows the menus."),
                    None => prompts.sentence(Action::Confirm, "chooses"),
                };
                format!("{} {prompt}", STYLE.credit)
            }
        };
        menu.draw(canvas, Look::Colour, self.screen.choices);
        status
    }

    /// Returns what the status line should say.
    fn draw_lcd_menu(&self, canvas: &mut Canvas, cx: &Context) -> String {
        let (menu, prompts) = (self.menu(cx), cx.prompts());
        let labels: Vec<_> = menu.choices.iter().map(|(_, label, _)| label).collect();
        // The toolbar will cover the usual footer, so the credit and hint go in the status line.
        self.screen.draw(canvas, &labels, "");
        MenuBar::draw_with_caption(canvas, "Prism ST");
        menu.draw_prompt_and_keys(canvas, self.screen.choices);
        let selected = menu.choices.get(self.screen.choices.selected);
        let Some(&(.., Choice::Problem(index))) = selected else {
            let prompt = if prompts.has_keys() {
                "Press a letter or a digit, or click.".into()
            } else {
                prompts.sentence(Action::Confirm, "chooses")
            };
            return format!("{} {prompt}", STYLE.credit);
        };
        let problem = &self.rom.problems[index];
        canvas.fill(PICTURE_AREA, LCD);
        draw_position(canvas, Look::Lcd, &problem.position);
        panel::draw_notice(canvas, &capitalised(problem.goal), &task(&problem.position));
        let deed = if prompts.has_keys() { "or its digit chooses it" } else { "chooses it" };
        format!("{}. {}", problem.title, prompts.sentence(Action::Confirm, deed))
    }

    fn player_question(&self, position: &Position, seat: Seat) -> String {
        let question = format!("Who plays {}?", side_name::<Position>(seat));
        match self.rom.problems.iter().find(|problem| problem.position == *position) {
            Some(it) => format!("{}: {} {question}", capitalised(it.goal), task(position)),
            None => format!("{question} Organic is you, and Inorganic is the computer."),
        }
    }
}
