//! The green desk, with its icons and the windows that lie on it.

mod icons;
mod pointing;

pub use icons::{PICTURES, draw_large_icon};
use pointing::Drag;

use crate::games::{Context, DESK_SCHEME, Layer, Program, Signal, Verb};
use crate::machine::controls::InputMode;
use crate::machine::sound::{SoundEffect, Tune};
use crate::machine::{Canvas, Font, Input, Key, Keystroke, Point, Rect, Role, Screen};
use crate::replay::Replay;
use crate::rom::{MAGIC_STONES, Rom};
use crate::session::StateReport;
use crate::ui::{self, BAR, FADED, Item, Menu, MenuBar, Shortcut, WindowFrame};

const MOST_WINDOWS: usize = 40;
/// How far an arrow key moves a window.
const NUDGE: i32 = 8;
const FOOTER: Rect = Rect { y: 190, height: 10, ..BAR };

struct Window {
    frame: WindowFrame,
    program: Box<dyn Program>,
}

#[derive(Default)]
pub struct Desk {
    /// From the bottom up.
    windows: Vec<Window>,
    /// Whether the icons have the keyboard though there are windows, none of which then runs.
    on_icons: bool,
    icon: usize,
    page: usize,
    drag: Option<Drag>,
    /// Whether the arrow keys are moving the window on top.
    moving: bool,
    age: u32,
}

impl Desk {
    fn active(&self) -> Option<&Window> {
        self.windows.last().filter(|_| !self.on_icons)
    }

    fn active_mut(&mut self) -> Option<&mut Window> {
        self.windows.last_mut().filter(|_| !self.on_icons)
    }

    pub fn has_window(&self) -> bool {
        !self.windows.is_empty()
    }

    pub fn show_icons(&mut self) {
        (self.on_icons, self.moving, self.drag) = (true, false, None);
    }

    /// Selects the icon of a ROM, by its index.
    pub fn select(&mut self, rom: usize) {
        (self.page, self.icon) = (rom / icons::PAGE, rom % icons::PAGE);
    }

    fn bring_up(&mut self, index: usize) {
        self.windows[index..].rotate_left(1);
        (self.on_icons, self.moving, self.drag) = (false, false, None);
    }

    /// Brings up a window that shows a ROM, and returns whether there is one.
    pub fn raise(&mut self, rom: &str) -> bool {
        let found = self.windows.iter().position(|window| window.program.rom() == Some(rom));
        found.map(|index| self.bring_up(index)).is_some()
    }

    /// The topmost window with an unfinished game of a ROM.
    fn game_of(&self, rom: &Rom) -> Option<usize> {
        self.windows.iter().rposition(|Window { program, .. }| {
            program.rom() == Some(&rom.name) && program.is_under_way()
        })
    }

    /// Brings up an unfinished game of a ROM, and returns whether there is one.
    pub fn raise_game(&mut self, rom: &Rom) -> bool {
        self.game_of(rom).map(|index| self.bring_up(index)).is_some()
    }

    pub fn open(&mut self, mut program: Box<dyn Program>, cx: &mut Context) {
        match program.pane(cx).filter(|_| self.windows.len() < MOST_WINDOWS) {
            Some(pane) => {
                self.windows
                    .push(Window { frame: WindowFrame::new(&pane, self.windows.len()), program });
                self.bring_up(self.windows.len() - 1);
            }
            None => {
                program.close(cx);
                cx.services.tell(format!(
                    "{MOST_WINDOWS} windows are open, which is the limit. Close one first."
                ));
                cx.orders.clear();
            }
        }
    }

    /// Removes the window on top, and hands over its program. Magic Stones ends with its menu.
    pub fn take_top(&mut self, cx: &mut Context) -> Option<Box<dyn Program>> {
        self.active()?;
        let Window { program, .. } = self.windows.pop()?;
        if program.rom() == Some(MAGIC_STONES) {
            self.close_magic_stones(cx);
        }
        (self.moving, self.drag) = (false, None);
        Some(program)
    }

    pub fn close_magic_stones(&mut self, cx: &mut Context) {
        let theirs = self.windows.extract_if(.., |window| window.program.is_magic_stones());
        theirs.for_each(|mut window| window.program.close(cx));
    }

    /// The item that ends Magic Stones, while any of its windows is open.
    pub fn end_magic_stones(&self) -> Option<Item<Verb>> {
        let item = Item::new("End Magic Stones", Verb::EndMagicStones).key(Shortcut::Control('q'));
        self.windows.iter().any(|window| window.program.is_magic_stones()).then_some(item)
    }

    /// Hands a signal to the window on top, with any point counted from its pane's corner.
    fn forward(&mut self, signal: Signal, cx: &mut Context) {
        let Some(Window { frame, program }) = self.active_mut() else { return };
        let origin =
            program.pane(cx).map(|pane| frame.contents(&pane).corner()).unwrap_or_default();
        program.handle(
            if let Signal::Input(input) = signal {
                Signal::Input(input.relative_to(origin))
            } else {
                signal
            },
            cx,
        );
    }

    fn obey(&mut self, verb: Verb, cx: &mut Context) {
        match (verb, self.active_mut()) {
            (Verb::CycleWindows, Some(_)) => self.bring_up(0),
            (Verb::CycleWindows, None) => self.on_icons = false,
            (Verb::Fuller, Some(window)) => window.frame.full ^= true,
            (Verb::MoveWindow, Some(_)) => self.moving = true,
            (Verb::Next, None) => (self.page, self.icon) = (self.page + 1, 0),
            _ => self.forward(Signal::Verb(verb), cx),
        }
    }

    fn key(&mut self, keystroke: Keystroke, cx: &mut Context) {
        let step = match keystroke.meaning() {
            Key::ArrowLeft => Some(Point::new(-NUDGE, 0)),
            Key::ArrowRight => Some(Point::new(NUDGE, 0)),
            Key::ArrowUp => Some(Point::new(0, -NUDGE)),
            Key::ArrowDown => Some(Point::new(0, NUDGE)),
            _ => None,
        };
        match (self.moving, step, self.active_mut()) {
            (true, Some(step), Some(window)) => window.frame.move_by(step),
            (true, ..) => self.moving = keystroke.repeat,
            (false, _, Some(_)) => self.forward(Signal::Input(Input::Key(keystroke)), cx),
            (false, Some(_), None) => {
                let icons = self.icons(cx);
                self.icon = ui::neighbour(
                    icons.iter().map(|icon| icon.area),
                    self.icon,
                    keystroke.meaning(),
                );
                cx.services.play(SoundEffect::Cursor);
            }
            (false, None, None)
                if matches!(keystroke.meaning(), Key::Enter | Key::Space) && !keystroke.repeat =>
            {
                self.open_icon(cx)
            }
            (false, None, None) => {}
        }
    }

    fn icons<'a>(&self, cx: &'a Context) -> Vec<icons::Icon<'a>> {
        let is_waiting = |rom: &Rom| {
            cx.waiting.iter().any(|game| game.rom == rom.name) || self.game_of(rom).is_some()
        };
        icons::all(self.page, &cx.roms, is_waiting)
    }

    fn open_icon(&self, cx: &mut Context) {
        if let Some(verb) = self.icons(cx).get(self.icon).map(|icon| icon.verb) {
            cx.services.play(SoundEffect::Click);
            cx.perform(verb);
        }
    }

    fn hint(&self) -> &'static str {
        match self.active() {
            _ if self.moving => "The arrows move the window. Enter leaves it there.",
            Some(_) => "Ctrl+U next window    Ctrl+W close    Alt+D icons",
            None if self.windows.is_empty() => {
                "Arrows pick an icon, and Enter or a double click opens it.    F1 help"
            }
            None => "Arrows pick an icon, and Enter opens it.    Ctrl+U back to the windows",
        }
    }
}

impl Program for Desk {
    fn layer(&self) -> Layer {
        Layer::Screen(&DESK_SCHEME)
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::Verb(verb) => self.obey(verb, cx),
            Signal::Input(Input::Key(keystroke)) => self.key(keystroke, cx),
            Signal::Input(input) => self.point(input, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.age = self.age.wrapping_add(1);
        let held_still = self.moving || self.drag.is_some();
        if let Some(Window { frame, program }) = self.active_mut().filter(|_| !held_still) {
            if let Some(pane) = program.pane(cx) {
                frame.follow_focus(&pane);
                cx.pane_origin = frame.contents(&pane).corner();
            }
            program.tick(cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        match cx.wallpaper() {
            Some(picture) => canvas.draw_picture(Screen::AREA, picture),
            None if cx.is_kiosk() => ui::stage::draw_stars(canvas, self.age),
            None => canvas.fill(Screen::AREA, Role::Desktop),
        }
        let is_hidden = |area: Rect| {
            cx.is_kiosk()
                || self.windows.iter().any(|window| window.frame.area().overlap(area) == area)
        };
        let icons = self.icons(cx);
        for (index, icon) in icons.iter().enumerate().filter(|(_, icon)| !is_hidden(icon.area)) {
            icon.draw(canvas, index == self.icon && self.active().is_none());
        }
        let draw_hint = |canvas: &mut Canvas| {
            canvas.fill(FOOTER, Role::GreenFill);
            Font::Small.draw_centred(canvas, FOOTER, self.hint(), Role::Paper);
        };
        // Scraps of it on either side of a window would only be litter.
        if !cx.is_kiosk()
            && self.windows.iter().all(|window| window.frame.area().bottom() <= FOOTER.y)
        {
            draw_hint(canvas);
        }
        for (index, Window { frame, program }) in self.windows.iter().enumerate() {
            let active = index + 1 == self.windows.len() && !self.on_icons;
            if let Some(pane) = program.pane(cx) {
                frame.draw(canvas, &pane, active, |canvas| program.draw(canvas, cx));
            }
        }
        // The arrows may well have chosen an icon that a window covers.
        if let Some(icon) = icons.get(self.icon).filter(|_| self.on_icons && !cx.is_kiosk())
            && self.windows.iter().any(|window| window.frame.area().meets(icon.area))
        {
            canvas.fill(icon.area, Role::Desktop);
            canvas.outline(icon.area.inset(-1), Role::Paper);
            icon.draw(canvas, true);
        }
        if self.moving || self.on_icons {
            draw_hint(canvas);
        }
        MenuBar::draw_blank(canvas);
        Font::Small.draw_before(canvas, Point::new(BAR.right() - 4, 1), "Prism ST", FADED);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        let active = self.active();
        let item = |label, verb, key| {
            Item::new(label, verb).key(Shortcut::Control(key)).enabled(active.is_some())
        };
        let items = [
            item("Next window", Verb::CycleWindows, 'u').enabled(!self.windows.is_empty()),
            item("Close", Verb::CloseWindow, 'w'),
            item("Full size", Verb::Fuller, 'f')
                .checked(active.is_some_and(|window| window.frame.full)),
            item("Move", Verb::MoveWindow, 'm'),
        ];
        let own = [
            Item::new("Load…", Verb::Load).key(Shortcut::Control('l')),
            Item::new("Help", Verb::ShowHelp).key(Shortcut::Key(Key::F1)),
        ];
        let mut menus =
            active.map_or_else(|| vec![Menu::new("File", own)], |window| window.program.menus(cx));
        menus.push(Menu::new(
            "Window",
            items.into_iter().chain(self.end_magic_stones().map(Item::starting_group)),
        ));
        menus
    }

    fn input_mode(&self) -> InputMode {
        self.active()
            .filter(|_| !self.moving)
            .map_or(InputMode::Menus, |window| window.program.input_mode())
    }

    fn tune(&self) -> Option<Tune> {
        self.active()?.program.tune()
    }

    fn rom(&self) -> Option<&str> {
        self.active()?.program.rom()
    }

    fn report(&self) -> Option<StateReport> {
        self.active()?.program.report()
    }

    fn replay(&self) -> Option<Replay> {
        self.active()?.program.replay()
    }

    fn close(&mut self, cx: &mut Context) {
        self.windows.drain(..).for_each(|mut window| window.program.close(cx));
    }
}
