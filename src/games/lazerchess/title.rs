//! LazerChess's title screen, whose menu is where the players give their names.

use super::controls::{self, LazerchessAction};
use super::{PICTURE, f1_menu};
use crate::app::{Context, Layer, Program, Status};
use crate::games::board::game_menu::draw_line;
use crate::games::board::new_game::{self, MAX_NAME_LENGTH, OwnRom};
use crate::games::board::{
    BoardAction, BoardGame, BoardSettings, TitleAction, actions, paste, pick_line, title_hint,
};
use crate::games::laser::editor;
use crate::games::laser::view::SCHEME;
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Action, Canvas, Font, Input, Key, Point, Ramp, Rect, Shade};
use crate::replay::PlayerKind;
use crate::rules::Seat;
use crate::rules::lazerchess::{Position, SIZE};
use crate::session::UserError;
use crate::ui::{ChoiceStyle, Menu, TitleScreen, TitleStyle, rows_from, wrap_index};

type Settings = BoardSettings<Position>;

/// The menu has a line for each seat, and then three commands.
const FIRST_LINE: Rect = Rect::new(70, 122, 180, 12);
const LINES: usize = 5;
const PLAY_LINE: usize = 2;
const LEAVE_LINE: usize = 3;
/// The width of the part of a seat's line that says whether a person or the computer plays.
const KIND_WIDTH: i32 = 62;
/// The arrows go through these characters, so that a pad can spell a name.
const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789";

const STYLE: TitleStyle = TitleStyle {
    draw_picture,
    first_choice: |_| FIRST_LINE,
    choices: ChoiceStyle::Painted(|canvas, line, is_selected| {
        draw_line(canvas, line, Ramp::Violet, is_selected)
    }),
    credit: "After the game by David Kujawski, 1992",
};
/// The stars that glint on the logo and the kings, one after another.
const GLINTS: [(i32, i32); 6] = [(74, 21), (20, 85), (228, 21), (147, 23), (276, 160), (255, 46)];
const TICKS_PER_GLINT: u32 = 50;
/// The corners of the beam in the picture, along which pulses run.
const BEAM: [Point; 3] = [Point::new(48, 97), Point::new(160, 84), Point::new(272, 97)];

pub struct LazerchessTitle {
    rom: String,
    screen: TitleScreen,
    /// The name that is being typed.
    draft: Option<(Seat, String)>,
}

fn last_line(cx: &Context) -> (&'static str, BoardAction) {
    match cx.unfinished_game(Position::RULES) {
        Some(game) => ("BACK TO THE LAST GAME", BoardAction::Continue(game)),
        None => ("HOW TO PLAY", BoardAction::Help),
    }
}

/// Gives a seat to the next or the previous of a person and the computer's levels.
fn cycle_player(seat: Seat, by: isize, cx: &mut Context) {
    let kinds = new_game::all_player_kinds();
    let kind = &mut Settings::edit(cx).players[seat];
    let index = kinds.iter().position(|each| each == kind).unwrap_or_default();
    *kind = kinds[wrap_index(index, by, kinds.len())];
    cx.play(SoundEffect::Cursor);
}

fn edit_name(name: &mut String, input: Input) {
    let has_room = name.chars().count() < MAX_NAME_LENGTH;
    match (input.typed(), input.action()) {
        (Some(character), _) => name.extend(has_room.then_some(character)),
        (_, Some(Action::Right)) if has_room => name.push('A'),
        (_, Some(action @ (Action::Up | Action::Down))) => {
            let last = name.pop();
            let index = ALPHABET.iter().position(|&letter| Some(letter.into()) == last);
            let by = if action == Action::Up { 1 } else { -1 };
            let next = index.map_or(0, |index| wrap_index(index, by, ALPHABET.len()));
            name.push(ALPHABET[next].into());
        }
        (_, Some(Action::Left)) => _ = name.pop(),
        _ if input.key() == Some(Key::Backspace) => _ = name.pop(),
        _ => {}
    }
}

pub fn draw_picture(canvas: &mut Canvas, age: u32) {
    PICTURE.frame(0, 0).draw(canvas, Point::default());
    let glint = GLINTS[(age / TICKS_PER_GLINT) as usize % GLINTS.len()];
    let size = [1, 3, 5, 3, 1].get((age % TICKS_PER_GLINT / 6) as usize);
    if let Some(&size) = size {
        canvas.glint(Point::new(glint.0, glint.1), size);
    }
    for leg in BEAM.windows(2) {
        canvas.glint(leg[0].towards(leg[1], (age / 6 % 12) as i32, 12), 4);
    }
}

impl LazerchessTitle {
    pub fn new(rom: &str, cx: &mut Context) -> Self {
        new_game::adopt_launch_options::<Position>(cx);
        let mut screen = TitleScreen::new(&STYLE);
        // Spelling a name is slow without keys, so it is not the first thing that is offered.
        if !cx.prompts().has_keys() {
            screen.choices.selected = PLAY_LINE;
        }
        Self { rom: rom.into(), screen, draft: None }
    }

    fn selected_seat(&self) -> Option<Seat> {
        Seat::BOTH.get(self.screen.choices.selected).copied()
    }

    fn handle_menu(&mut self, input: Input, cx: &mut Context) {
        let picked = pick_line(&mut self.screen.choices, FIRST_LINE, LINES, input, cx);
        let kind_start = FIRST_LINE.right() - KIND_WIDTH;
        let perform =
            |action, cx: &mut Context| cx.perform(TitleAction::<LazerchessAction>::Board(action));
        match (self.selected_seat(), picked, input) {
            (Some(seat), Some(_), Input::Press { at, .. }) if at.x >= kind_start => {
                cycle_player(seat, if at.x < kind_start + KIND_WIDTH / 3 { -1 } else { 1 }, cx);
            }
            (Some(seat), Some(_), _) => {
                self.draft = Some((seat, Settings::of(cx).names[seat].clone()))
            }
            (None, Some(PLAY_LINE), _) => {
                if let Some(rom) = OwnRom::<Position>::named(&self.rom, cx) {
                    rom.start(None, cx);
                }
            }
            (None, Some(LEAVE_LINE), _) => perform(BoardAction::Leave, cx),
            (None, Some(_), _) => perform(last_line(cx).1, cx),
            (Some(seat), ..) if input.action() == Some(Action::Left) => cycle_player(seat, -1, cx),
            (Some(seat), ..) if input.action() == Some(Action::Right) => cycle_player(seat, 1, cx),
            _ if input.pressed_action() == Some(Action::Cancel) => perform(BoardAction::Leave, cx),
            _ => {}
        }
    }

    fn draw_player(&self, canvas: &mut Canvas, seat: Seat, area: Rect, settings: &Settings) {
        let ramp = [Ramp::Green, Ramp::Red][seat];
        let draft = self.draft.as_ref().filter(|(owner, _)| *owner == seat);
        let kind = if draft.is_some() { PlayerKind::Human } else { settings.players[seat] };
        let name = match draft {
            Some((_, name)) => {
                format!("{name}{}", if self.screen.age % 32 < 20 { "_" } else { "" })
            }
            None => new_game::player::<Position>(seat, kind, &settings.names[seat]).name,
        };
        let swatch = Rect::new(area.x + 12, area.y + 2, 7, 7);
        canvas.fill(swatch, ramp.shade(4));
        canvas.bevel(swatch, ramp.shade(5), ramp.shade(2));
        Font::System.draw(canvas, area.corner().offset(24, 2), &name, ramp.shade(5));
        let kind_area = Rect { x: area.right() - KIND_WIDTH, width: KIND_WIDTH, ..area };
        let label = if kind == PlayerKind::Human { "◀  Human  ▶" } else { "◀ Computer ▶" };
        Font::Small.draw_centred(canvas, kind_area, label, Shade::WHITE);
    }
}

impl Program for LazerchessTitle {
    type Action = TitleAction<LazerchessAction>;

    fn layer(&self) -> Layer {
        Layer::Screen(&SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Some((seat, mut name)) = self.draft.take() else { return self.handle_menu(input, cx) };
        if matches!(input, Input::Press { .. }) || input.pressed_action() == Some(Action::Confirm) {
            let settings = Settings::edit(cx);
            settings.names[seat] = name.trim().into();
            settings.players[seat] = PlayerKind::Human;
            cx.play(SoundEffect::Click);
        } else if input.action() != Some(Action::Cancel) {
            edit_name(&mut name, input);
            self.draft = Some((seat, name));
        }
    }

    fn perform(&mut self, action: Self::Action, cx: &mut Context) {
        use {LazerchessAction::*, TitleAction::*};
        match action {
            Board(action) => action.perform::<Position>(&self.rom, cx),
            Own(OpenF1Menu) => f1_menu::open(controls::file_items(Own).into(), cx),
            Own(Load) => controls::ask_to_load(cx),
            Own(Edit) => editor::open::<Position, SIZE>(&self.rom, None, cx),
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.screen.tick();
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let prompts = cx.prompts();
        let line = prompts.line();
        let hint = match self.selected_seat() {
            _ if self.draft.is_some() && prompts.has_keys() => {
                format!("Type, or use the arrows   {}", line.action(Action::Confirm, "done"))
            }
            _ if self.draft.is_some() => {
                line.stick("spell").action(Action::Confirm, "done").to_string()
            }
            Some(_) => {
                let line = line.action(Action::Confirm, "name");
                let line = line.actions(&[Action::Left, Action::Right], "who plays");
                line.action(Action::Help, "menu").to_string()
            }
            None => title_hint(prompts),
        };
        self.screen.draw(canvas, &["", "", "LET'S PLAY", "BYE-BYE", last_line(cx).0], &hint);
        for (index, seat) in Seat::BOTH.into_iter().enumerate() {
            self.draw_player(canvas, seat, rows_from(FIRST_LINE)(index), &Settings::of(cx));
        }
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Self::Action>> {
        let [load, edit] = controls::file_items(TitleAction::Own);
        let game = Menu::new("Game", [actions::new_game(), load, edit]);
        vec![game, actions::network_menu(), controls::help_menu(TitleAction::Own, cx)]
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), UserError> {
        paste::start_from::<Position>(&self.rom, text, cx)
    }

    fn status(&self) -> Status<'_> {
        let tune = Some(Tune::Lazerchess);
        Status { rom: Some(&self.rom), tune, hides_menu_bar: true, ..Status::default() }
    }
}
