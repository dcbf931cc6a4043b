//! The title screen of Tetris, Bitris or Columns, which opening the game's own ROM leads to.

use super::art::{BITRIS, COLUMNS, GameArt, TETRIS};
use crate::app::{Context, DESK_SCHEME, Layer, Program, Rom, Status, Transition, UiAction, scores};
use crate::games::blocks::view::backdrop::Theme;
use crate::games::blocks::{BlocksOptions, BlocksRom, PlayScreen, Players, help};
use crate::machine::{Action, Canvas, Font, Input, Point, Ramp, Rect, Shade};
use crate::ui::{ChoiceEvent, ChoiceStyle, Item, Menu, Shortcut, TitleScreen, TitleStyle};

const LOGO: Point = Point::new(0, 4);
/// A player's own ROM has its title here, under the logo of the game that it varies.
const SUBTITLE: Rect = Rect::new(0, 58, 320, 12);

static TETRIS_STYLE: TitleStyle = TitleStyle {
    draw_picture: |canvas, age| draw_picture(canvas, &TETRIS, age),
    first_choice: |count| first_choice(216, count),
    choices: ChoiceStyle::Painted(draw_choice),
    credit: "After Emanuel Möcklin's game of 1995",
};
static BITRIS_STYLE: TitleStyle = TitleStyle {
    draw_picture: |canvas, age| draw_picture(canvas, &BITRIS, age),
    first_choice: |count| first_choice(110, count),
    ..TETRIS_STYLE
};
static COLUMNS_STYLE: TitleStyle =
    TitleStyle { draw_picture: |canvas, age| draw_picture(canvas, &COLUMNS, age), ..TETRIS_STYLE };

pub fn title_style(game: BlocksRom) -> &'static TitleStyle {
    match Theme::of(game) {
        Theme::Tetrix | Theme::Tetris => &TETRIS_STYLE,
        Theme::Bitris => &BITRIS_STYLE,
        Theme::Columns => &COLUMNS_STYLE,
    }
}

fn draw_picture(canvas: &mut Canvas, art: &'static GameArt, age: u32) {
    art.title.draw(canvas, age);
    art.large_logo.frame(0, 0).draw(canvas, LOGO);
}

fn first_choice(x: i32, count: usize) -> Rect {
    Rect::new(x, 187 - 12 * count as i32, 100, 12)
}

/// Draws a button in colours that the pictures leave free, and returns the shade for its label.
pub fn draw_choice(canvas: &mut Canvas, area: Rect, is_selected: bool) -> Shade {
    let (face, lit, shaded, label) = if is_selected {
        (Ramp::Gold.shade(5), Shade::WHITE, Ramp::Gold.shade(3), Shade::BLACK)
    } else {
        (Shade::BLACK, Ramp::Steel.shade(4), Ramp::Steel.shade(2), Shade::WHITE)
    };
    canvas.fill(area, face);
    canvas.bevel(area, lit, shaded);
    label
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TitleAction {
    Play,
    PlayFullScreen,
    PlayWithBot,
    Demo,
    Scores,
    Load,
    Help,
    Leave,
}

impl UiAction for TitleAction {
    fn is_for_guests(&self) -> bool {
        *self != Self::Load
    }
}

pub struct StonesTitle {
    rom: Rom,
    game: BlocksRom,
    screen: TitleScreen,
}

impl StonesTitle {
    pub fn new(rom: &Rom, game: BlocksRom) -> Self {
        Self { rom: rom.clone(), game, screen: TitleScreen::new(title_style(game)) }
    }

    fn choices(&self, cx: &Context) -> Vec<Item<TitleAction>> {
        let choices = [
            Some(Item::new("Play", TitleAction::Play)),
            // A kiosk's games always fill the screen.
            (!cx.is_kiosk()).then(|| Item::new("Full screen", TitleAction::PlayFullScreen)),
            self.game.is_for_two().then(|| Item::new("With bot", TitleAction::PlayWithBot)),
            Some(Item::new("Demo", TitleAction::Demo)),
            Some(Item::new("High scores", TitleAction::Scores)),
            Some(Item::new("How to play", TitleAction::Help).on(Action::Help)),
        ];
        choices.into_iter().flatten().collect()
    }
}

impl Program for StonesTitle {
    type Action = TitleAction;

    fn layer(&self) -> Layer {
        Layer::Screen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input.pressed_action() == Some(Action::Cancel) {
            return cx.perform(TitleAction::Leave);
        }
        let choices = self.choices(cx);
        let Some(event) = self.screen.input(input, choices.len()) else { return };
        cx.play(event.sound());
        if let ChoiceEvent::Chosen(index) = event {
            cx.perform(choices[index].value);
        }
    }

    fn perform(&mut self, action: TitleAction, cx: &mut Context) {
        let options: BlocksOptions = cx.state().get();
        let players = match action {
            TitleAction::Play | TitleAction::PlayFullScreen => options.players,
            TitleAction::PlayWithBot => Players::BotPartner,
            TitleAction::Demo => Players::Demo,
            TitleAction::Scores => return scores::show(&self.rom, cx),
            TitleAction::Load => return cx.go(Transition::BrowseSaves),
            TitleAction::Help => return help::open(&self.rom.title, self.game, cx),
            TitleAction::Leave => return cx.go(Transition::Leave),
        };
        let options = BlocksOptions { players, ..options };
        let play = PlayScreen::start(&self.rom, self.game, options, None, cx);
        cx.start(if action == TitleAction::PlayFullScreen { play.full_screen() } else { play });
    }

    fn tick(&mut self, _: &mut Context) {
        self.screen.tick();
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let labels: Vec<_> = self.choices(cx).into_iter().map(|item| item.label).collect();
        let prompts = cx.prompts().line().stick("Choose").action(Action::Confirm, "Start");
        self.screen.draw(canvas, &labels, &prompts.action(Action::Cancel, "Leave").to_string());
        if self.rom.title != GameArt::of(self.game).name {
            let title = Font::System.shorten(&self.rom.title, SUBTITLE.width - 16);
            let label = SUBTITLE.centred(Font::System.width(&title) + 8, SUBTITLE.height);
            let ink = draw_choice(canvas, label, false);
            Font::System.draw_centred(canvas, label, &title, ink);
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<TitleAction>> {
        let load = Item::new("Load…", TitleAction::Load).key(Shortcut::Control('l'));
        let leave = Item::new("Leave", TitleAction::Leave).key(Shortcut::Control('q'));
        vec![Menu::new("Game", self.choices(cx).into_iter().chain([load.starting_group(), leave]))]
    }

    fn status(&self) -> Status<'_> {
        let tune = self.game.tune();
        Status {
            rom: Some(&self.rom.name),
            tune: Some(tune),
            hides_menu_bar: true,
            ..Status::default()
        }
    }
}
