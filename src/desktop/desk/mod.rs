//! The desk, with its icons and the windows that lie on it. It is the bottom of the program stack,
//! and stands in there for the program in its active window.

mod drawer;
mod icons;
mod launcher;
mod preview;
mod view;
mod window;

use drawer::DrawerWindow;
use icons::Drawer;
use launcher::Launcher;
use window::{Drag, Window};

use super::action::DesktopAction;
use super::music_player::MusicPlayer;
use crate::app::{
    AnyAction, Context, DESK_SCHEME, Layer, Lifecycle, Program, Status, UiAction, UnfinishedGame,
    WindowGroup,
};
use crate::machine::{Action, Button, Canvas, Input, InputMode, Point};
use crate::session::StateReport;
use crate::ui::{Item, Menu, Shortcut, WindowFrame};

const MAX_WINDOWS: usize = 40;
/// How many pixels an arrow key moves a window.
const MOVE_STEP: i32 = 8;

#[derive(Clone, Copy)]
pub enum DeskAction {
    OpenDrawer(Drawer),
    OpenMusicPlayer,
    NextWindow,
    ToggleFullSize,
    MoveWindow,
}

impl UiAction for DeskAction {}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    /// The window in front has the keyboard, or the icons do if there is no window.
    #[default]
    Window,
    /// The arrow keys are moving the window in front.
    MovingWindow,
    /// The icons have the keyboard, and the windows are out of sight.
    Icons,
}

#[derive(Default)]
pub struct Desk {
    pub launcher: Launcher,
    /// The last window is the one in front.
    windows: Vec<Window>,
    focus: Focus,
    drag: Option<Drag>,
}

impl Desk {
    fn active(&self) -> Option<&Window> {
        self.windows.last().filter(|_| self.focus != Focus::Icons)
    }

    fn active_mut(&mut self) -> Option<&mut Window> {
        self.windows.last_mut().filter(|_| self.focus != Focus::Icons)
    }

    /// A game needs all the colours of its lines, so the games' windows are shown apart from the
    /// other windows and from the icons.
    fn shows(&self, window: &Window) -> bool {
        self.active().is_some_and(|active| active.belongs_to_game() == window.belongs_to_game())
    }

    fn shows_icons(&self, cx: &Context) -> bool {
        !cx.is_kiosk() && !self.active().is_some_and(Window::belongs_to_game)
    }

    /// The index of an accessory that is playing a tune. It runs whenever no game is in front.
    fn music_window(&self) -> Option<usize> {
        let plays = |it: &Window| !it.belongs_to_game() && it.program.status().tune.is_some();
        let is_in_game = self.active().is_some_and(Window::belongs_to_game);
        self.windows.iter().rposition(plays).filter(|_| !is_in_game)
    }

    /// The unfinished games that are out of sight or in windows, with the latest last.
    fn waiting_games(&self, cx: &Context) -> Vec<UnfinishedGame> {
        let in_windows = self.windows.iter().filter_map(|it| it.program.status().unfinished);
        cx.shell().unfinished.iter().cloned().chain(in_windows).collect()
    }

    pub fn has_windows(&self) -> bool {
        !self.windows.is_empty()
    }

    /// Only the active window may fill the screen, so any other goes back to its frame.
    fn set_focus(&mut self, focus: Focus) {
        self.focus = focus;
        self.drag = None;
        let inactive = self.windows.len() - usize::from(self.active().is_some());
        for window in self.windows[..inactive].iter_mut().filter(|window| window.fills_screen()) {
            window.toggle_full_size();
        }
    }

    pub fn focus_icons(&mut self) {
        self.set_focus(Focus::Icons);
    }

    fn bring_to_front(&mut self, index: usize) {
        self.windows[index..].rotate_left(1);
        self.set_focus(Focus::Window);
    }

    /// Brings a window that shows a ROM to the front, and returns whether there is one.
    pub fn raise(&mut self, rom: &str) -> bool {
        let found = self.windows.iter().position(|window| window.program.status().rom == Some(rom));
        found.map(|index| self.bring_to_front(index)).is_some()
    }

    /// Brings an unfinished game of a ROM to the front, and returns whether there is one.
    pub fn raise_game(&mut self, rom: &str) -> bool {
        let found = self.windows.iter().rposition(|window| window.has_unfinished_game(rom));
        found.map(|index| self.bring_to_front(index)).is_some()
    }

    /// Brings an accessory to the front, and returns whether one like it is open.
    pub fn raise_accessory(&mut self, program: &dyn Program, cx: &Context) -> bool {
        let title = |program: &dyn Program| program.pane(cx).map(|pane| pane.title);
        let is_alike = |it: &Window| !it.belongs_to_game() && title(&*it.program) == title(program);
        let found =
            self.windows.iter().position(is_alike).filter(|_| program.status().rom.is_none());
        found.map(|index| self.bring_to_front(index)).is_some()
    }

    /// Returns false if there is no room, and then cancels the transitions that are waiting.
    pub fn open_window(&mut self, mut program: Box<dyn Program>, cx: &mut Context) -> bool {
        let count = self.windows.len();
        let Some(pane) = program.pane(cx).filter(|_| count < MAX_WINDOWS) else {
            program.notify(Lifecycle::Closed, cx);
            cx.tell(format!(
                "{MAX_WINDOWS} windows are open, which is the limit. Close one first."
            ));
            cx.shell_mut().transitions.clear();
            return false;
        };
        self.windows.push(Window { frame: WindowFrame::new(&pane, count), program });
        self.set_focus(Focus::Window);
        true
    }

    /// Removes the active window, and returns its program. A group ends with its main window.
    pub fn take_active(&mut self, cx: &mut Context) -> Option<Box<dyn Program>> {
        self.active()?;
        let program = self.windows.pop()?.program;
        let status = program.status();
        if let Some(group) = status.group.filter(|group| status.rom == Some(group.main_rom)) {
            self.close_group(group, cx);
        }
        self.set_focus(Focus::Window);
        Some(program)
    }

    pub fn close_group(&mut self, group: WindowGroup, cx: &mut Context) {
        let is_member = |window: &mut Window| window.program.status().group == Some(group);
        for mut window in self.windows.extract_if(.., is_member) {
            window.program.notify(Lifecycle::Closed, cx);
        }
    }

    /// The item that closes the frontmost group of windows, if there is one.
    pub fn close_group_item(&self) -> Option<Item<DesktopAction>> {
        let group = self.windows.iter().rev().find_map(|window| window.program.status().group)?;
        let item = Item::new(format!("End {}", group.title), DesktopAction::CloseGroup(group));
        Some(item.key(Shortcut::Control('q')))
    }

    fn press(&mut self, at: Point, double: bool, cx: &mut Context) {
        let under = self.windows.iter().rposition(|it| self.shows(it) && it.area().contains(at));
        let tab = self.tabs().find(|(_, tab)| tab.contains(at)).filter(|_| !cx.is_kiosk());
        if let Some(index) = under {
            let was_active = index + 1 == self.windows.len();
            self.bring_to_front(index);
            self.drag =
                self.active_mut().and_then(|window| window.press(at, double, was_active, cx));
        } else if let Some((index, _)) = tab {
            self.bring_to_front(index);
        } else if !cx.is_kiosk() {
            // A press does nothing to an icon or a preview that it only brings into view.
            let is_on_icon = self.shows_icons(cx) && Launcher::has_icon_at(at, cx);
            if self.active().is_none() || is_on_icon {
                let press = Input::Press { at, button: Button::Left, double };
                self.launcher.handle(press, &self.waiting_games(cx), cx);
            }
            self.focus_icons();
        }
    }

    /// Any key but a direction leaves the window where it is.
    fn move_window(&mut self, input: Input) {
        match (input.action().and_then(Action::direction), self.active_mut()) {
            (Some(step), Some(window)) => window.frame.move_by(step * MOVE_STEP),
            _ if input.is_repeat() => {}
            _ => self.focus = Focus::Window,
        }
    }
}

impl Program for Desk {
    type Action = AnyAction;

    fn layer(&self) -> Layer {
        Layer::Screen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Press { at, button: Button::Left, double } => return self.press(at, double, cx),
            Input::Action(_) | Input::Key(_) if self.focus == Focus::MovingWindow => {
                return self.move_window(input);
            }
            Input::Release { .. } | Input::FocusLost => self.drag = None,
            _ => {}
        }
        let drag = self.drag;
        match self.active_mut() {
            Some(window) => window.handle(input, drag, cx),
            None => self.launcher.handle(input, &self.waiting_games(cx), cx),
        }
    }

    fn perform(&mut self, action: AnyAction, cx: &mut Context) {
        match (action.downcast(), self.active_mut()) {
            (Some(DeskAction::OpenDrawer(drawer)), _) => cx.start(DrawerWindow::new(drawer)),
            (Some(DeskAction::OpenMusicPlayer), _) => cx.start(MusicPlayer::new(cx)),
            (Some(DeskAction::NextWindow), None) => self.focus = Focus::Window,
            (_, None) => {}
            (Some(DeskAction::NextWindow), Some(_)) => self.bring_to_front(0),
            (Some(DeskAction::ToggleFullSize), Some(window)) => window.toggle_full_size(),
            (Some(DeskAction::MoveWindow), Some(window)) if window.fills_screen() => {}
            (Some(DeskAction::MoveWindow), Some(_)) => self.focus = Focus::MovingWindow,
            (None, Some(window)) => _ = window.program.try_perform(&action, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let is_running = self.focus == Focus::Window && self.drag.is_none();
        let front = self.windows.len().checked_sub(1).filter(|_| is_running);
        let behind = self.music_window().filter(|&index| Some(index) != front);
        for index in [behind, front].into_iter().flatten() {
            self.windows[index].tick(cx);
        }
    }

    fn notify(&mut self, event: Lifecycle, cx: &mut Context) {
        if event == Lifecycle::Closed {
            for mut window in self.windows.drain(..) {
                window.program.notify(event, cx);
            }
        } else if let Some(window) = self.active_mut() {
            window.program.notify(event, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.draw_all(canvas, cx);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<AnyAction>> {
        let active = self.active();
        let mut menus = match active {
            Some(window) => window.program.any_menus(cx),
            None => {
                let load = Item::new("Load…", AnyAction::new(DesktopAction::BrowseSaves));
                let help = Item::new("Help", AnyAction::new(DesktopAction::ShowHelp));
                let mut items = self.launcher.items(&self.waiting_games(cx), cx);
                items.push(load.key(Shortcut::Control('l')).starting_group());
                items.push(help.on(Action::Help));
                vec![Menu::new("File", items)]
            }
        };
        let item = |label, action: AnyAction, key| {
            Item::new(label, action).key(Shortcut::Control(key)).enabled(active.is_some())
        };
        let is_maximised = active.is_some_and(Window::is_full_size);
        let mut items = vec![
            item("Next window", AnyAction::new(DeskAction::NextWindow), 'u')
                .enabled(self.has_windows()),
            item("Close", AnyAction::new(DesktopAction::CloseWindow), 'w'),
            item("Full size", AnyAction::new(DeskAction::ToggleFullSize), 'f')
                .checked(is_maximised),
            item("Move", AnyAction::new(DeskAction::MoveWindow), 'm')
                .enabled(active.is_some_and(|window| !window.fills_screen())),
        ];
        items.extend(self.close_group_item().map(|item| item.map(AnyAction::new).starting_group()));
        menus.push(Menu::new("Window", items));
        menus
    }

    fn status(&self) -> Status<'_> {
        let at_rest = Status { is_at_rest: true, ..Status::default() };
        let mut status = self.active().map_or(at_rest, |window| window.program.status());
        if let Some(window) = self.music_window().map(|index| &self.windows[index]) {
            status.tune = window.program.status().tune;
            status.is_at_rest &= !self.shows(window);
        }
        if self.focus == Focus::MovingWindow {
            status.input_mode = InputMode::Menus;
        }
        status
    }

    fn report(&self) -> Option<StateReport> {
        self.active()?.program.report()
    }
}
