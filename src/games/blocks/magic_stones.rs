//! The menu of Magic Stones, from which each game and each score table opens in its own window.

use super::view::tiles;
use super::{BlocksOptions, BlocksRom, PlayScreen, Players, help, rom};
use crate::app::scores::ScoreWindow;
use crate::app::{
    Context, Icon, Layer, Program, Question, Rom, RomContents, RomInfo, Status, Transition,
    UiAction, WindowGroup,
};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Canvas, Font, Input, Point, Rect, Role};
use crate::rules::blocks::Kind;
use crate::session::JsonFields;
use crate::ui::{ChoiceEvent, ChoiceList, Item, Menu, Pane, Shortcut};

pub const GROUP: WindowGroup = WindowGroup { title: "Magic Stones", main_rom: "magic-stones" };
const WIDTH: i32 = 236;
const HEADING_HEIGHT: i32 = 42;
const ROW_HEIGHT: i32 = 17;
const HELP: &str = "Each game and each table of scores opens in a window of its own, and only the window on top runs.

Press a game's letter to play it, or its number for its scores; or use the arrows and Enter. \"With bot\" gives you a partner, and \"Demo\" lets the bot play alone.

Ctrl+U brings up the next window and Ctrl+W closes one. Ctrl+Q, or closing this menu, ends Magic Stones.

After the games by Emanuel Möcklin, 1995.";

pub struct MenuRom;

fn games_among(roms: &[Rom]) -> impl Iterator<Item = (&Rom, BlocksRom)> {
    let games = roms.iter().filter_map(|rom| Some((rom, *rom.contents_as::<BlocksRom>()?)));
    games.filter(|(_, game)| !game.is_tetrix())
}

impl RomContents for MenuRom {
    fn info(&self) -> RomInfo {
        let info = RomInfo::new(Icon { sheet: &rom::ICONS, index: 1 }, &help::TETRIS);
        RomInfo { has_title_screen: false, has_demo: false, group: Some(GROUP), ..info }
    }

    fn summary(&self) -> (&'static str, JsonFields) {
        ("menu", JsonFields::new())
    }

    fn start(&self, _: &Rom, cx: &mut Context) -> Box<dyn Program> {
        Box::new(StonesMenu::new(cx))
    }

    fn kiosk_choices(&self, rom: &Rom, known: &[Rom]) -> Vec<Rom> {
        let games: Vec<_> = games_among(known).map(|(rom, _)| rom.clone()).collect();
        if games.is_empty() { vec![rom.clone()] } else { games }
    }
}

#[derive(Clone)]
enum MenuAction {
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

struct StonesMenu {
    buttons: Vec<GameButton>,
    list: ChoiceList,
}

impl StonesMenu {
    fn new(cx: &Context) -> Self {
        let mut buttons: Vec<GameButton> = Vec::new();
        for (row, (rom, game)) in (0..).zip(games_among(cx.roms())) {
            let initial = rom.title.chars().next().map(|letter| letter.to_ascii_lowercase());
            let columns = [
                (4, 82, &*rom.title, Some(Players::People), initial),
                (89, 52, "Scores", None, char::from_digit(row as u32 + 1, 10)),
                (144, 36, "Demo", Some(Players::Demo), None),
                (183, 49, "With bot", Some(Players::BotPartner), None),
            ];
            let count = if game.is_for_two() { 4 } else { 3 };
            for (x, width, label, players, key) in columns.into_iter().take(count) {
                let mut item = Item::new(label.to_owned(), MenuAction::Press(buttons.len()));
                let key = key.map(Shortcut::Plain);
                item.shortcut = key.filter(|_| buttons.iter().all(|old| old.item.shortcut != key));
                let area = Rect::new(x, HEADING_HEIGHT + row * ROW_HEIGHT, width, ROW_HEIGHT - 3);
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

    fn pane(&self, _: &Context) -> Option<Pane> {
        Some(Pane {
            title: GROUP.title.into(),
            info: "Ctrl+U next window   Ctrl+W close   Ctrl+Q end   F1 help".into(),
            width: WIDTH,
            height: self.buttons.last().map_or(HEADING_HEIGHT, |last| last.area.y + ROW_HEIGHT) + 2,
            background: Role::BoardDark,
            focus: self.buttons.get(self.list.selected).map(|button| button.area),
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
        }
    }

    fn perform(&mut self, action: MenuAction, cx: &mut Context) {
        match action {
            MenuAction::Press(index) => self.press(index, cx),
            MenuAction::Help => cx.open(Question::alert(GROUP.title, HELP).wide()),
            MenuAction::Close => cx.go(Transition::CloseWindow),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        for (step, kind) in (0..15).zip(Kind::ALL.into_iter().cycle()) {
            tiles::draw_gem(canvas, kind, Point::new(7 + step * 15, 24 + step % 2 * 2));
        }
        let centre = Point::new(WIDTH / 2, 12);
        Font::System.draw_banner(canvas, centre.offset(1, 2), GROUP.title, [Role::Stone7; 2]);
        Font::System.draw_banner(canvas, centre, GROUP.title, [Role::Paper, Role::Stone5]);
        for (index, button) in self.buttons.iter().enumerate() {
            button.item.draw_button(canvas, button.area, index == self.list.selected);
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
