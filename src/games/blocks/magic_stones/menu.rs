//! The menu of Magic Stones, from which each game and each score table opens in its own window.

use super::art::{BANNER, GameArt};
use super::title::draw_choice;
use super::{GROUP, games_among};
use crate::app::scores::ScoreWindow;
use crate::app::{Context, Layer, Program, Question, Rom, Status, Transition, UiAction};
use crate::games::blocks::{BlocksOptions, BlocksRom, PlayScreen, Players};
use crate::machine::sound::SoundEffect;
use crate::machine::{
    Action, Art, Button, Canvas, Font, Input, Point, Ramp, Rect, Role, Shade, heading,
};
use crate::ui::{ChoiceEvent, ChoiceList, Item, Menu, Pane, Shortcut};

const HEADING_HEIGHT: i32 = 24;
static GEMS: Art = Art::new(include_bytes!("../../../../assets/magic-stones/gems-14.png"), 14, 14);
/// This and the next are counted from the corner of a game's banner.
const NAME: Rect = Rect::new(102, 2, 190, 24);
const BUTTON_ROW: Rect = Rect::new(102, 27, 190, 13);
const HELP: &str = "Each game and each table of scores opens in a window of its own, and only the window on top runs.

Press a game's letter to play it, or its number for its scores; or use the arrows and Enter. \"With bot\" gives you a partner, and \"Demo\" lets the bot play alone.

Ctrl+U brings up the next window and Ctrl+W closes one. Ctrl+Q, or closing this menu, ends Magic Stones.

After the games by Emanuel Möcklin, 1995.";

#[derive(Clone)]
pub enum MenuAction {
    /// Presses a button, given its index.
    Press(usize),
    Help,
    Close,
}

impl UiAction for MenuAction {
    fn is_for_guests(&self) -> bool {
        true
    }
}

struct GameButton {
    area: Rect,
    rom: Rom,
    game: BlocksRom,
    /// The button that opens the score table has no players.
    players: Option<Players>,
    item: Item<MenuAction>,
}

impl GameButton {
    /// The whole row that the button is in.
    fn banner(&self) -> Rect {
        BANNER.offset(0, self.area.y - BUTTON_ROW.y)
    }

    fn is_play(&self) -> bool {
        self.players == Some(Players::People)
    }

    fn draw_banner(&self, canvas: &mut Canvas) {
        let art = GameArt::of(self.game);
        let corner = self.banner().corner();
        art.banner.frame(0, 0).draw(canvas, corner);
        let name = NAME.offset(corner.x, corner.y);
        if self.rom.title == art.name {
            let logo = art.logo.frame(0, 0);
            logo.draw(canvas, name.centred(logo.area().width, name.height).corner());
        } else {
            let title = Font::System.shorten(&self.rom.title, name.width);
            Font::System.draw_centred(canvas, name.offset(1, 1), &title, Shade::BLACK);
            Font::System.draw_centred(canvas, name, &title, Ramp::Gold.shade(5));
        }
    }

    fn draw(&self, canvas: &mut Canvas, is_selected: bool, cx: &Context) {
        let label = if self.is_play() { "Play" } else { &self.item.label };
        let key = self.item.shortcut.and_then(|_| cx.prompts().name_of_item(&self.item));
        let text = key.map_or_else(|| label.into(), |key| format!("{key}  {label}"));
        let ink = draw_choice(canvas, self.area, is_selected);
        Font::Small.draw_centred(canvas, self.area, &text, ink);
    }
}

pub struct StonesMenu {
    buttons: Vec<GameButton>,
    list: ChoiceList,
}

impl StonesMenu {
    pub fn new(cx: &Context) -> Self {
        let mut buttons: Vec<GameButton> = Vec::new();
        for (row, (rom, game)) in (0..).zip(games_among(cx.roms())) {
            let initial = rom.title.chars().next().map(|letter| letter.to_ascii_lowercase());
            let columns = [
                (&*rom.title, Some(Players::People), initial),
                ("Scores", None, char::from_digit(row as u32 + 1, 10)),
                ("Demo", Some(Players::Demo), None),
                ("With bot", Some(Players::BotPartner), None),
            ];
            let count = if game.is_for_two() { 4 } else { 3 };
            let width = (BUTTON_ROW.width + 2) / count;
            for (column, (label, players, key)) in (0..count).zip(columns) {
                let mut item = Item::new(label.to_owned(), MenuAction::Press(buttons.len()));
                let key = key.map(Shortcut::Plain);
                item.shortcut = key.filter(|_| buttons.iter().all(|old| old.item.shortcut != key));
                let area = Rect { width: width - 2, ..BUTTON_ROW }
                    .offset(column * width, HEADING_HEIGHT + row * BANNER.height);
                buttons.push(GameButton { area, rom: rom.clone(), game, players, item });
            }
        }
        Self { buttons, list: ChoiceList::BUTTONS }
    }

    fn press(&mut self, index: usize, cx: &mut Context) {
        let Some(&GameButton { ref rom, game, players, .. }) = self.buttons.get(index) else {
            return;
        };
        let program: Box<dyn Program> = match players {
            Some(players) => {
                let options = BlocksOptions { players, ..cx.state().get() };
                Box::new(PlayScreen::start(rom, game, options, None, cx))
            }
            None => Box::new(ScoreWindow::new(rom, cx)),
        };
        self.list.selected = index;
        cx.play(SoundEffect::Click);
        cx.go(Transition::Start(program));
    }
}

impl Program for StonesMenu {
    type Action = MenuAction;

    fn layer(&self) -> Layer {
        Layer::Window
    }

    fn pane(&self, cx: &Context) -> Option<Pane> {
        let prompts = cx.prompts().line().stick("Choose").action(Action::Confirm, "Open");
        Some(Pane {
            title: GROUP.title.into(),
            info: prompts
                .key(Shortcut::Control('q'), "End")
                .action(Action::Help, "Help")
                .to_string(),
            width: BANNER.width,
            height: self.buttons.last().map_or(HEADING_HEIGHT, |last| last.banner().bottom()),
            background: Role::Background,
            focus: self.buttons.get(self.list.selected).map(GameButton::banner),
        })
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        // Some of the keypad's digits arrive as directions, which no shortcut matches.
        let key = input.typed().filter(|_| !input.is_repeat()).map(Shortcut::Plain);
        let keyed = self.buttons.iter().position(|own| key.is_some() && own.item.shortcut == key);
        if let Some(index) = keyed {
            self.press(index, cx);
        } else if !matches!(input, Input::Move(_))
            && let Some(ChoiceEvent::Chosen(index)) =
                self.list.input(input, self.buttons.len(), |index| self.buttons[index].area)
        {
            self.press(index, cx);
        } else if let Input::Press { at, button: Button::Left, double: false } = input
            && let Some(index) = self.buttons.iter().position(|own| own.banner().contains(at))
        {
            self.press(index, cx);
        }
    }

    fn perform(&mut self, action: MenuAction, cx: &mut Context) {
        match action {
            MenuAction::Press(index) => self.press(index, cx),
            MenuAction::Help => cx.open(Question::alert(GROUP.title, HELP).wide()),
            MenuAction::Close => cx.go(Transition::CloseWindow),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let centre = Point::new(BANNER.width / 2, HEADING_HEIGHT / 2);
        heading::draw(canvas, centre, GROUP.title, Ramp::Purple);
        for (x, kind) in [(6, 0), (24, 1), (42, 2), (240, 4), (258, 5), (276, 6)] {
            GEMS.frame(kind, 0).draw(canvas, Point::new(x, centre.y - 7));
        }
        for (index, button) in self.buttons.iter().enumerate() {
            if button.is_play() {
                button.draw_banner(canvas);
            }
            button.draw(canvas, index == self.list.selected, cx);
        }
    }

    fn menus(&self, _: &Context) -> Vec<Menu<MenuAction>> {
        let keyed = self.buttons.iter().filter(|button| button.item.shortcut.is_some());
        let games = keyed.take(14).map(|GameButton { rom, players, item, .. }| match players {
            Some(_) => item.clone(),
            None => item.clone().labelled(format!("{} scores", rom.title)),
        });
        let help = Item::new("Help", MenuAction::Help).on(Action::Help).starting_group();
        let close = Item::new("Close", MenuAction::Close).on(Action::TakeBack);
        vec![Menu::new("Stones", games.chain([help, close]))]
    }

    fn status(&self) -> Status<'_> {
        Status { rom: Some(GROUP.main_rom), group: Some(GROUP), ..Status::default() }
    }
}
