//! The panel on the desk that shows a picture and a sentence for the selected icon, and the button
//! that opens it. The launcher makes one whenever it needs one.

use super::icons::{GOLD, Icon, PlacedIcon};
use crate::app::{AnyAction, Context, Cover, UnfinishedGame};
use crate::desktop::action::DesktopAction;
use crate::machine::{Art, Button, Canvas, Font, Input, Ramp, Rect, Shade};
use crate::ui::draw_title;

static OPEN_DRAWER: Art = Art::new(
    include_bytes!("../../../assets/desktop/open-drawer.png"),
    Cover::PICTURE.width,
    Cover::PICTURE.height,
);

const PICTURE: Rect = Cover::PICTURE.offset(7, 26);
const TITLE: Rect = Rect::new(PICTURE.x - 1, PICTURE.y - 11, PICTURE.width + 2, 11);
const CAPTION: Rect = Rect { y: PICTURE.bottom() + 1, height: 20, ..PICTURE };
const PANEL: Rect = Rect { height: CAPTION.bottom() + 1 - TITLE.y, ..TITLE };
const BUTTON_HEIGHT: i32 = 16;
const ICONS_IN_DRAWER: usize = 4;

pub struct Preview<'a> {
    pub icon: Icon,
    /// The game that opening the icon goes back to.
    pub waiting: Option<&'a UnfinishedGame>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PreviewButton {
    Open,
    /// Goes past a waiting game, to the title screen.
    StartAfresh,
}

impl Preview<'_> {
    pub fn verb(&self) -> &'static str {
        match self.icon {
            _ if self.waiting.is_some() => "Continue",
            Icon::Game(_) | Icon::Rom(_) => "Play",
            Icon::Drawer(_) | Icon::Tool(_) => "Open",
        }
    }

    pub fn action(&self, button: PreviewButton, cx: &Context) -> AnyAction {
        let index_of = |game: &UnfinishedGame| cx.roms().iter().position(|it| it.name == game.rom);
        match (button, self.icon) {
            (PreviewButton::StartAfresh, Icon::Game(index)) => {
                AnyAction::new(DesktopAction::OpenTitle(index))
            }
            _ => self.waiting.and_then(index_of).map_or(self.icon, Icon::Rom).action(),
        }
    }

    /// The buttons, from the right.
    fn buttons(&self) -> impl Iterator<Item = (PreviewButton, String, Rect)> {
        let open = (PreviewButton::Open, format!("▶ {}", self.verb()));
        let afresh = self.waiting.map(|_| (PreviewButton::StartAfresh, "New".to_owned()));
        [open].into_iter().chain(afresh).scan(CAPTION.right(), |x, (button, label)| {
            let width = Font::System.width(&label) + 8;
            *x -= width + 2;
            Some((button, label, Rect { x: *x, ..CAPTION.centred(width, BUTTON_HEIGHT) }))
        })
    }

    /// A click on the picture is as good as one on the main button.
    pub fn clicked(&self, input: Input) -> Option<PreviewButton> {
        let Input::Press { at, button: Button::Left, .. } = input else { return None };
        let button = self.buttons().find(|(.., area)| area.contains(at));
        button.map(|(button, ..)| button).or(PICTURE.contains(at).then_some(PreviewButton::Open))
    }

    /// Beside the picture it draws in shades, which the picture shares, and not in roles.
    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (label, sentence) = self.icon.label_and_sentence(cx);
        canvas.fill(PANEL.offset(2, 2), Shade::BLACK);
        canvas.fill(PANEL, Shade::BLACK);
        canvas.fill(TITLE, Shade::WHITE);
        draw_title(canvas, TITLE, label, true);
        self.draw_picture(canvas, cx);
        canvas.fill(CAPTION, Shade::WHITE);
        let mut text = CAPTION.inset(2).offset(1, 0);
        for (button, label, area) in self.buttons() {
            draw_button(canvas, area, &label, button == PreviewButton::Open);
            text.width = area.x - text.x - 2;
        }
        if let Some(game) = self.waiting {
            let title = Font::Small.shorten(&game.title, text.width);
            Font::Small.draw(canvas, text.corner(), &title, Shade::BLACK);
            let below = text.corner().offset(0, Font::HEIGHT);
            Font::Small.draw(canvas, below, "is waiting.", Shade::BLACK);
        } else {
            Font::Small.draw_wrapped(canvas, text, sentence, Shade::BLACK);
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some(rom) = self.icon.rom(cx) {
            rom.info().cover.picture().draw(canvas, PICTURE.corner());
        } else if let Icon::Drawer(drawer) = self.icon {
            OPEN_DRAWER.frame(0, 0).draw(canvas, PICTURE.corner());
            let mut contents = drawer.contents(cx);
            contents.truncate(ICONS_IN_DRAWER);
            let width = PICTURE.width / ICONS_IN_DRAWER as i32;
            let row = PICTURE.centred(width * contents.len() as i32, PlacedIcon::GRID_HEIGHT);
            for (column, icon) in (0..).zip(contents) {
                let corner = row.corner().offset(column * width, -3);
                PlacedIcon::in_grid(icon, corner, width).draw(canvas, false, false, cx);
            }
        }
    }
}

fn draw_button(canvas: &mut Canvas, area: Rect, label: &str, is_default: bool) {
    let [face, shadow] =
        if is_default { [GOLD, Ramp::Gold.shade(3)] } else { [Shade::WHITE, Ramp::Steel.shade(4)] };
    canvas.fill(area, face);
    canvas.outline(area, Shade::BLACK);
    canvas.bevel(area.inset(1), Shade::WHITE, shadow);
    Font::System.draw_centred(canvas, area, label, Shade::BLACK);
}
