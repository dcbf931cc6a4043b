//! The board editor of both laser games, which their title and play screens open.

mod draft;
mod view;

use draft::{Cell, Draft, EditError};
use jiff::civil::DateTime;

use super::actions::action_of_letter;
use super::view::{LaserView, SCHEME};
use super::{LaserGame, rom};
use crate::app::{
    Context, FileSelector, Layer, Lifecycle, Program, Question, SaveFormat, Status, Transition,
    UiAction, UnfinishedGame,
};
use crate::games::board::new_game::{self, OwnRom};
use crate::games::board::{
    BoardAction, BoardRom, GameController, PlayScreen, StatusLine, actions, paste,
};
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, Canvas, Folder, Input, Key, Location, Ramp, text};
use crate::replay::BoardSetup;
use crate::rules::laser::Grid;
use crate::session::UserError;
use crate::ui::{Item, Menu, Shortcut, Toolbar};

const ROM_FILES: SaveFormat =
    SaveFormat { noun: "ROM", folder: Folder::Roms, extension: "toml", max_name_length: 24 };

#[derive(Clone, Copy, PartialEq, Eq)]
enum EditorAction {
    Accept,
    Rotate,
    /// With nothing selected, this offers to leave.
    Undo,
    Erase,
    Clear,
    Reset,
    ToggleUnlimited,
    Play,
    SaveGame,
    SaveRom,
    Discard,
    OpenMenu,
    Board(BoardAction),
}

impl UiAction for EditorAction {
    fn is_for_guests(&self) -> bool {
        false
    }
}

struct Editor<P: LaserGame<N>, const N: u8> {
    rom: String,
    title: String,
    opened_at: DateTime,
    /// The game that the editor was opened on. Only its starting position is edited.
    setup: BoardSetup<P>,
    opened_on: P,
    /// Whether the game that it was opened in is still under it, unfinished.
    covers_a_game: bool,
    draft: Draft<P::Kind, N>,
    cursor: Cell<N>,
    /// Whether letting go of the left button accepts. It does not once the right one has joined it.
    is_clicking: bool,
    status_line: StatusLine,
}

/// Edits the game that is being played, or else a new game of a ROM with the latest choices.
pub fn open<P: LaserGame<N>, const N: u8>(
    rom: &str,
    playing: Option<&GameController<P>>,
    cx: &mut Context,
) {
    let game = playing.map(GameController::game);
    let (rom, title, setup) = match (game, OwnRom::<P>::named(rom, cx)) {
        (Some(game), _) => (rom.into(), game.title.clone(), game.setup.clone()),
        (None, Some(own)) => (own.name.clone(), own.title.clone(), own.setup_as_last_time(cx)),
        (None, None) => return,
    };
    let standard = cx.registry().built_in_rom(P::RULES);
    let standard = standard.and_then(|rom| Some(rom.contents_as::<BoardRom<P>>()?.start));
    let full_set = *standard.unwrap_or(setup.start);
    // Nobody may study a position while its clock is stopped.
    let untimed = game.filter(|game| !game.is_against_the_clock());
    let position = untimed.map_or(setup.start, |game| *game.session.position());
    let mover = position.mover();
    cx.open(Editor {
        rom,
        title,
        opened_at: cx.now(),
        setup,
        opened_on: position,
        covers_a_game: playing.is_some_and(|controller| !controller.is_over()),
        draft: Draft { grid: *position, mover, selected: None, full_set, is_unlimited: false },
        cursor: Cell::Board(position.home(mover)),
        is_clicking: false,
        status_line: StatusLine::new::<P>(),
    });
}

/// Puts a ROM that has just been saved on the desk.
fn install(file: &Location, bytes: Vec<u8>, cx: &mut Context) -> Result<(), UserError> {
    let rom = cx.registry().parse_rom(file.stem(), &text::decode_strictly(&bytes)?)?;
    cx.library_mut().add_rom(rom);
    Ok(())
}

impl<P: LaserGame<N>, const N: u8> Editor<P, N> {
    fn finished(&self) -> Result<BoardSetup<P>, EditError> {
        let start = P::set_up(self.draft.finished()?, self.draft.mover, self.setup.start.options());
        Ok(BoardSetup { start, ..self.setup.clone() })
    }

    fn is_changed(&self) -> bool {
        self.draft.grid != *self.opened_on || self.draft.mover != self.opened_on.mover()
    }

    fn try_perform(&mut self, action: EditorAction, cx: &mut Context) -> Result<(), UserError> {
        match action {
            EditorAction::Accept => self.draft.accept(self.cursor)?,
            EditorAction::Rotate => self.draft.rotate(self.cursor)?,
            EditorAction::Undo if self.draft.selected.is_some() => self.draft.undo(),
            EditorAction::Undo => {
                let [play, discard] = [EditorAction::Play, EditorAction::Discard].map(Some);
                let answers = [("Play it", play), ("Discard", discard), ("Stay", None)];
                let text = "What shall become of this set-up?";
                Question::new("Leave the editor", text, answers).ask(cx);
            }
            EditorAction::Erase => self.draft.erase(self.cursor),
            EditorAction::Clear => self.draft.replace(Grid::EMPTY),
            EditorAction::Reset => {
                let rom = OwnRom::<P>::named(&self.rom, cx);
                self.draft.replace(*rom.map_or(self.setup.start, |rom| rom.contents.start));
            }
            EditorAction::ToggleUnlimited => self.draft.is_unlimited ^= true,
            EditorAction::Play => {
                let setup = self.finished()?;
                cx.close();
                // With nothing changed, the game underneath goes on and keeps its moves.
                if self.is_changed() || !self.covers_a_game {
                    let screen = PlayScreen::start(&self.rom, &self.title, &setup, cx);
                    cx.start(screen);
                }
            }
            EditorAction::SaveGame => {
                let replay =
                    new_game::replay(&self.rom, &self.title, self.opened_at, &self.finished()?);
                FileSelector::save_game(P::SAVE_FORMAT, &replay, cx);
                return Ok(());
            }
            EditorAction::SaveRom => {
                let BoardSetup { start, beam, .. } = self.finished()?;
                let write = move |title: &str| rom::write(title, start, beam.unwrap_or_default());
                FileSelector::save(&ROM_FILES, "My set-up", write, install, cx);
            }
            EditorAction::Discard => cx.close(),
            EditorAction::OpenMenu => cx.go(Transition::OpenMenu),
            EditorAction::Board(action) => action.perform::<P>(&self.rom, cx),
        }
        self.status_line.clear();
        let is_rotation = action == EditorAction::Rotate;
        cx.play(if is_rotation { SoundEffect::Rotate } else { SoundEffect::PutDown });
        Ok(())
    }

    /// Moves the cursor, and returns what else an input asks for.
    fn move_cursor(&mut self, input: Input, cx: &mut Context) -> Option<EditorAction> {
        let are_both_down =
            [Button::Left, Button::Right].iter().all(|&b| cx.devices().holds_button(b));
        match input {
            Input::Move(at) => self.cursor = Cell::at(P::BOARD, at)?,
            Input::Press { button, .. } if button == Button::Middle || are_both_down => {
                self.is_clicking = false;
                self.draft.undo();
            }
            Input::Press { at, button, .. } => {
                self.cursor = Cell::at(P::BOARD, at)?;
                self.is_clicking = button == Button::Left;
                return (button == Button::Right).then_some(EditorAction::Rotate);
            }
            Input::Release { at, .. } if std::mem::take(&mut self.is_clicking) => {
                return Cell::<N>::at(P::BOARD, at).and(Some(EditorAction::Accept));
            }
            _ => {
                self.cursor = self.cursor.neighbour(input.action()?.direction()?)?;
                cx.play(SoundEffect::Cursor);
            }
        }
        None
    }

    /// The items that are both in the menus and on the toolbar.
    fn items(&self) -> [Item<EditorAction>; 7] {
        let has_selection = self.draft.selected.is_some();
        let [accept, undo] = if has_selection { ["Accept", "Undo"] } else { ["Select", "Leave"] };
        [
            Item::new(accept, EditorAction::Accept).on(Action::Confirm),
            Item::new("Rotate", EditorAction::Rotate).on(Action::Rotate),
            Item::new(undo, EditorAction::Undo).on(Action::Cancel),
            Item::new("Erase", EditorAction::Erase).key(Shortcut::Key(Key::Delete)),
            Item::new("Play", EditorAction::Play).key(Shortcut::Alt('e')),
            Item::new("Save", EditorAction::SaveGame).key(Shortcut::Alt('s')),
            Item::new("ROM", EditorAction::SaveRom).key(Shortcut::Alt('r')),
        ]
    }

    fn toolbar(&self) -> Toolbar<EditorAction> {
        let menu = Item::new("Menu", EditorAction::OpenMenu).on(Action::Menu);
        let items = self.items().into_iter().chain([menu]);
        Toolbar::raised(P::SKIN.frame, view::button_areas().zip(items))
    }
}

impl<P: LaserGame<N>, const N: u8> Program for Editor<P, N> {
    type Action = EditorAction;

    fn layer(&self) -> Layer {
        Layer::Screen(&SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let lettered = [EditorAction::Accept, EditorAction::Rotate, EditorAction::Undo];
        let chosen = self.toolbar().clicked(input).or(action_of_letter(input, lettered));
        if let Some(action) = chosen.or_else(|| self.move_cursor(input, cx)) {
            self.perform(action, cx);
        }
    }

    fn perform(&mut self, action: EditorAction, cx: &mut Context) {
        if let Err(why) = self.try_perform(action, cx) {
            self.status_line.refuse(why, cx);
        }
    }

    fn notify(&mut self, event: Lifecycle, cx: &mut Context) {
        if event == Lifecycle::Resumed {
            self.covers_a_game = false;
            self.status_line.clear();
            cx.play(SoundEffect::PutDown);
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.status_line.tick();
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        LaserView::<P, N>::draw_editor(canvas, &self.draft, self.cursor);
        let advice = match self.draft.selected {
            None => "Select a square. The right button rotates.",
            Some((_, None)) => "Now choose a piece from a tray.",
            _ => "Choose an empty square, a tray piece, or Erase.",
        };
        self.status_line.draw_under_plates(canvas, advice, Ramp::Gold);
        self.toolbar().draw(canvas, cx.devices());
    }

    fn menus(&self, _: &Context) -> Vec<Menu<EditorAction>> {
        let [accept, rotate, undo, erase, play, save_game, save_rom] = self.items();
        let unlimited = Item::new("Unlimited pieces", EditorAction::ToggleUnlimited);
        let set_up = [
            play,
            save_game.labelled("Save as a game…"),
            save_rom.labelled("Save as a ROM…"),
            Item::new("Clear the board", EditorAction::Clear).starting_group(),
            Item::new("Opening position", EditorAction::Reset),
            unlimited.checked(self.draft.is_unlimited),
            actions::new_game().map(EditorAction::Board).starting_group(),
            Item::new("Discard and leave", EditorAction::Discard).key(Shortcut::Alt('q')),
        ];
        let help = Menu::new("Help", [actions::how_to_play().map(EditorAction::Board)]);
        vec![Menu::new("Set-up", set_up), Menu::new("Piece", [accept, rotate, undo, erase]), help]
    }

    fn copy(&mut self) -> Option<(&'static str, String)> {
        Some(("the position", self.finished().ok()?.start.to_string()))
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), UserError> {
        let position = paste::read_position(text, &self.setup.start)?;
        self.draft.replace(*position);
        self.draft.mover = position.mover();
        Ok(())
    }

    fn status(&self) -> Status<'_> {
        let unfinished = self.is_changed().then(|| UnfinishedGame::other(&self.rom, "the editor"));
        Status { rom: Some(&self.rom), unfinished, hides_menu_bar: true, ..Status::default() }
    }
}
