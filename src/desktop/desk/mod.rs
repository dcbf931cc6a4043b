//! The green desk, with its icons and the windows that lie on it. It is the bottom of the program
//! stack, and stands in there for the program in its active window.

mod icons;
mod window;

use icons::{DeskIcon, IconGrid};
use window::{Drag, Window};

use super::action::DesktopAction;
use super::appearance;
use crate::app::{
    AnyAction, Context, DESK_SCHEME, Layer, Lifecycle, Program, Status, UiAction, WindowGroup,
};
use crate::machine::{Action, Button, Canvas, Font, Input, InputMode, Point, Rect, Role, Screen};
use crate::session::StateReport;
use crate::ui::{Item, Menu, MenuBar, Shortcut, WindowFrame, attract_art};

const MAX_WINDOWS: usize = 40;
/// How many pixels an arrow key moves a window.
const MOVE_STEP: i32 = 8;
const FOOTER: Rect = Rect { y: 190, height: 10, ..Screen::AREA };

#[derive(Clone, Copy)]
enum WindowAction {
    Next,
    ToggleMaximised,
    Move,
}

impl UiAction for WindowAction {}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    /// The window in front has the keyboard, or the icons do if there is no window.
    #[default]
    Window,
    /// The arrow keys are moving the window in front.
    MovingWindow,
    /// The icons have the keyboard, and no window runs.
    Icons,
}

#[derive(Default)]
pub struct Desk {
    pub icons: IconGrid,
    /// The last window is the one in front.
    windows: Vec<Window>,
    focus: Focus,
    drag: Option<Drag>,
    age: u32,
}

impl Desk {
    fn active(&self) -> Option<&Window> {
        self.windows.last().filter(|_| self.focus != Focus::Icons)
    }

    fn active_mut(&mut self) -> Option<&mut Window> {
        self.windows.last_mut().filter(|_| self.focus != Focus::Icons)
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
        let under = self.windows.iter().rposition(|window| window.area().contains(at));
        if let Some(index) = under {
            let was_active = index + 1 == self.windows.len() && self.focus != Focus::Icons;
            self.bring_to_front(index);
            self.drag =
                self.active_mut().and_then(|window| window.press(at, double, was_active, cx));
        } else if !cx.is_kiosk() {
            self.focus_icons();
            self.icons.handle(Input::Press { at, button: Button::Left, double }, cx);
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

    fn draw_icon(&self, canvas: &mut Canvas, icon: &DeskIcon, is_selected: bool, cx: &Context) {
        let has_unfinished_game = icon.rom.is_some_and(|rom| {
            cx.shell().unfinished.iter().any(|game| game.rom == rom.name)
                || self.windows.iter().any(|window| window.has_unfinished_game(&rom.name))
        });
        icon.draw(canvas, is_selected, has_unfinished_game);
    }

    fn draw_hint(&self, canvas: &mut Canvas) {
        let hint = match self.active() {
            _ if self.focus == Focus::MovingWindow => {
                "The arrows move the window. Enter leaves it there."
            }
            Some(_) => "Ctrl+U next window    Ctrl+W close    Alt+D icons",
            None if self.windows.is_empty() => {
                "Arrows pick an icon, and Enter or a double click opens it.    F1 help"
            }
            None => "Arrows pick an icon, and Enter opens it.    Ctrl+U back to the windows",
        };
        canvas.fill(FOOTER, Role::GreenFill);
        Font::Small.draw_centred(canvas, FOOTER, hint, Role::Paper);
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
            None => self.icons.handle(input, cx),
        }
    }

    fn perform(&mut self, action: AnyAction, cx: &mut Context) {
        match (action.downcast(), self.active_mut()) {
            (Some(WindowAction::Next), None) => self.focus = Focus::Window,
            (_, None) => {}
            (Some(WindowAction::Next), Some(_)) => self.bring_to_front(0),
            (Some(WindowAction::ToggleMaximised), Some(window)) => window.toggle_full_size(),
            (Some(WindowAction::Move), Some(window)) if window.fills_screen() => {}
            (Some(WindowAction::Move), Some(_)) => self.focus = Focus::MovingWindow,
            (None, Some(window)) => _ = window.program.try_perform(&action, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.age = self.age.wrapping_add(1);
        let is_running = self.focus == Focus::Window && self.drag.is_none();
        if let Some(window) = self.windows.last_mut().filter(|_| is_running) {
            window.tick(cx);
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
        if let Some(window) = self.active().filter(|window| window.fills_screen()) {
            return window.program.draw(canvas, cx);
        }
        match appearance::wallpaper(cx) {
            Some(picture) => canvas.draw_picture(Screen::AREA, picture),
            None if cx.is_kiosk() => attract_art::draw_stars(canvas, self.age),
            None => canvas.fill(Screen::AREA, Role::Desktop),
        }
        let window_areas = || self.windows.iter().map(|window| window.frame.area());
        let icons = if cx.is_kiosk() { Vec::new() } else { self.icons.visible(cx.roms()) };
        for (index, icon) in icons.iter().enumerate() {
            if window_areas().all(|area| area.overlap(icon.area) != icon.area) {
                let is_selected = index == self.icons.selected() && self.active().is_none();
                self.draw_icon(canvas, icon, is_selected, cx);
            }
        }
        // The hint is left out if a window would cover part of it.
        if !cx.is_kiosk() && window_areas().all(|area| area.bottom() <= FOOTER.y) {
            self.draw_hint(canvas);
        }
        for (index, Window { frame, program }) in self.windows.iter().enumerate() {
            let is_active = index + 1 == self.windows.len() && self.focus != Focus::Icons;
            if let Some(pane) = program.pane(cx) {
                frame.draw(canvas, &pane, is_active, |canvas| program.draw(canvas, cx));
            }
        }
        // The arrows may well have chosen an icon that a window covers.
        if let Some(icon) = icons.get(self.icons.selected()).filter(|_| self.focus == Focus::Icons)
            && window_areas().any(|area| area.intersects(icon.area))
        {
            canvas.fill(icon.area, Role::Desktop);
            canvas.outline(icon.area.inset(-1), Role::Paper);
            self.draw_icon(canvas, icon, true, cx);
        }
        if self.focus != Focus::Window {
            self.draw_hint(canvas);
        }
        MenuBar::draw_with_caption(canvas, "Prism ST");
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<AnyAction>> {
        let active = self.active();
        let mut menus = match active {
            Some(window) => window.program.any_menus(cx),
            None => {
                let load =
                    Item::new("Load…", DesktopAction::BrowseSaves).key(Shortcut::Control('l'));
                let help = Item::new("Help", DesktopAction::ShowHelp).on(Action::Help);
                vec![Menu::<DesktopAction>::new("File", [load, help]).map(AnyAction::new)]
            }
        };
        let item = |label, action: AnyAction, key| {
            Item::new(label, action).key(Shortcut::Control(key)).enabled(active.is_some())
        };
        let is_maximised = active.is_some_and(Window::is_full_size);
        let mut items = vec![
            item("Next window", AnyAction::new(WindowAction::Next), 'u')
                .enabled(self.has_windows()),
            item("Close", AnyAction::new(DesktopAction::CloseWindow), 'w'),
            item("Full size", AnyAction::new(WindowAction::ToggleMaximised), 'f')
                .checked(is_maximised),
            item("Move", AnyAction::new(WindowAction::Move), 'm')
                .enabled(active.is_some_and(|window| !window.fills_screen())),
        ];
        items.extend(self.close_group_item().map(|item| item.map(AnyAction::new).starting_group()));
        menus.push(Menu::new("Window", items));
        menus
    }

    fn status(&self) -> Status<'_> {
        let mut status = self.active().map(|window| window.program.status()).unwrap_or_default();
        if self.focus == Focus::MovingWindow {
            status.input_mode = InputMode::Menus;
        }
        status
    }

    fn report(&self) -> Option<StateReport> {
        self.active()?.program.report()
    }
}
