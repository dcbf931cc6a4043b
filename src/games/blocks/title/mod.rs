//! Tetrix's title screen, which gives way at a press to the screen on which each game is set up.

mod form;
mod number_box;
mod rules_choice;

use form::{Form, PANEL};
use rules_choice::RulesChoice;

use super::play::LastTetrixStart;
use super::view::backdrop::{self, Theme};
use super::view::{TETRIX_SCHEME, logo};
use super::{BlocksOptions, BlocksRom, BlocksSettings, PlayScreen, Players, help};
use crate::app::{Context, Layer, Program, Rom, Status, Transition, UiAction, scores};
use crate::machine::sound::Tune;
use crate::machine::{Action, Canvas, Font, Input, Ramp, Rect, Role, Shade, heading};
use crate::ui::plates::STATUS;
use crate::ui::{Item, Menu, Pane, Shortcut};

/// "Same Game" uses this seed if there has been no game yet.
const FIRST_SEED: u64 = 1988;
/// The form leaves the left of the backdrop in view, as the pit does.
const FORM_ON_SCREEN: Rect = PANEL.offset(111, 61);
const PROMPTS_IN_WINDOW: Rect = Rect { y: PANEL.height, height: STATUS.height, ..PANEL };

const TITLE_PROMPTS: Rect = Rect { x: 200, width: 120, ..STATUS };
/// The part of the title picture that a line of large text may cover.
const CAPTION: Rect = Rect::new(0, 171, 320, 18);
const CREDIT: &str = "After David Corbin's game of 1988";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TitleAction {
    NewGame,
    SameGame,
    Demo,
    Scores,
    Load,
    Help,
}

impl UiAction for TitleAction {
    fn is_for_guests(&self) -> bool {
        *self != Self::Load
    }
}

/// Draws the title picture and its logo, as they are after some ticks.
pub fn draw_picture(canvas: &mut Canvas, age: u32) {
    backdrop::TETRIX_TITLE.draw(canvas, age);
    logo::draw_large(canvas, age);
}

pub struct TetrixTitle {
    is_windowed: bool,
    shows_form: bool,
    tune: Option<Tune>,
    /// How many ticks the screen has been open.
    age: u32,
    form: Form,
}

impl TetrixTitle {
    pub fn new(rom: &Rom, game: BlocksRom, cx: &mut Context) -> Self {
        let options: BlocksOptions = cx.state().get();
        let LastTetrixStart(last) = cx.state().get();
        let level = last.map_or(options.level, |last| last.level);
        let difficulty = last.map_or(options.difficulty, |last| last.difficulty);
        let (choices, chosen) = rules_choice::offered(rom, game, cx.library());
        for choice in &choices {
            cx.profile_mut().scores.refresh(&choice.rom.name);
        }
        let title = Self {
            is_windowed: options.workbench,
            shows_form: false,
            tune: BlocksSettings::in_effect(cx).tetrix_sound.then_some(Tune::Tetrix),
            age: 0,
            form: Form::new(choices, chosen, level, difficulty),
        };
        if options.workbench || options.no_title { title.with_dialog() } else { title }
    }

    /// Skips the title picture.
    pub fn with_dialog(mut self) -> Self {
        self.show_form();
        self
    }

    fn show_form(&mut self) {
        self.shows_form = true;
        self.age = self.age.max(logo::BUILT_AFTER);
    }

    fn draw_title(&self, canvas: &mut Canvas, cx: &Context) {
        draw_picture(canvas, self.age);
        let prompts = cx.prompts();
        // The display font has no picture of a gamepad's button.
        let name = prompts.name(Action::Confirm).filter(|name| name.is_ascii());
        let invitation = format!("Press {}", name.as_deref().unwrap_or(prompts.any_control()));
        heading::draw(canvas, CAPTION.centre(), &invitation, Ramp::Gold);
        let hint = prompts.line().action(Action::Help, "Help").action(Action::Cancel, "Leave");
        canvas.fill(STATUS, Shade::BLACK);
        Font::Small.draw(canvas, STATUS.corner().offset(4, 1), CREDIT, form::TEXT);
        hint.draw(canvas, TITLE_PROMPTS, form::GOLD, form::TEXT);
    }

    fn start(&mut self, players: Players, seed: Option<u64>, cx: &mut Context) {
        match self.form.apply_to(BlocksOptions { players, ..cx.state().get() }) {
            Ok(options) => {
                let RulesChoice { rom, game, .. } = self.form.rules();
                let play = PlayScreen::start(rom, *game, options, seed, cx);
                cx.close();
                cx.start(play);
            }
            Err(why) => self.form.error = Some(why),
        }
    }
}

impl Program for TetrixTitle {
    type Action = TitleAction;

    fn layer(&self) -> Layer {
        if self.is_windowed { Layer::Window } else { Layer::Screen(&TETRIX_SCHEME) }
    }

    fn pane(&self, _: &Context) -> Option<Pane> {
        Some(Pane {
            title: self.form.rules().rom.title.clone(),
            info: CREDIT.into(),
            width: PANEL.width,
            height: PROMPTS_IN_WINDOW.bottom(),
            background: Role::Background,
            focus: None,
        })
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        if input.pressed_action() == Some(Action::Cancel) {
            cx.close();
        } else if self.shows_form {
            let form = if self.is_windowed { PANEL } else { FORM_ON_SCREEN };
            if let Some(action) = self.form.input(input.relative_to(form.corner()), cx) {
                self.perform(action, cx);
            }
        } else if input.is_press() {
            self.show_form();
        }
    }

    fn perform(&mut self, action: TitleAction, cx: &mut Context) {
        let RulesChoice { rom, game, .. } = self.form.rules();
        match action {
            TitleAction::NewGame => self.start(Players::People, None, cx),
            TitleAction::SameGame => {
                let LastTetrixStart(last) = cx.state().get();
                self.start(Players::People, Some(last.map_or(FIRST_SEED, |last| last.seed)), cx);
            }
            TitleAction::Demo => self.start(Players::Demo, None, cx),
            TitleAction::Scores => scores::show(rom, cx),
            TitleAction::Load => cx.go(Transition::BrowseSaves),
            TitleAction::Help => help::open(&rom.title, *game, cx),
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.age = self.age.saturating_add(1);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if self.is_windowed {
            self.form.draw(canvas, cx);
            self.form.draw_prompts(canvas, PROMPTS_IN_WINDOW, cx);
        } else if self.shows_form {
            backdrop::draw(canvas, Theme::Tetrix, self.form.level(), None, self.age);
            logo::draw_large(canvas, self.age);
            self.form.draw(&mut canvas.within(FORM_ON_SCREEN), cx);
            self.form.draw_prompts(canvas, STATUS, cx);
        } else {
            self.draw_title(canvas, cx);
        }
    }

    fn menus(&self, _: &Context) -> Vec<Menu<TitleAction>> {
        let load = Item::new("Load…", TitleAction::Load).key(Shortcut::Control('l'));
        let help = Item::new("How to play", TitleAction::Help).on(Action::Help);
        vec![Menu::new("Game", [load, help])]
    }

    fn status(&self) -> Status<'_> {
        Status {
            rom: Some(&self.form.rules().rom.name),
            tune: self.tune,
            hides_menu_bar: !self.is_windowed,
            ..Status::default()
        }
    }
}
