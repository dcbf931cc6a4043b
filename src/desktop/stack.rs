//! Every program that is open: the desk, those that lie over it, and the unfinished games that are
//! out of sight. The desktop hands it inputs, ticks and changes of screen.

use super::action::DesktopAction;
use super::desk::Desk;
use super::unfinished::UnfinishedGames;
use crate::app::{AnyAction, Context, Layer, Lifecycle, Program, WindowGroup};
use crate::machine::sound::Tune;
use crate::machine::{Input, InputMode};

#[derive(Default)]
pub struct ProgramStack {
    pub desk: Desk,
    /// The programs that lie over the desk, from the bottom up.
    pub programs: Vec<Box<dyn Program>>,
    pub unfinished: UnfinishedGames,
}

impl ProgramStack {
    /// Whether there is nothing to see but the desk itself.
    pub fn is_empty(&self) -> bool {
        self.programs.is_empty() && !self.desk.has_windows()
    }

    /// The programs that lie over the one that fills the screen.
    pub fn dialogs(&self) -> &[Box<dyn Program>] {
        let fills_screen = |layer| matches!(layer, Layer::Screen(_) | Layer::BareScreen(_));
        let screen = self.programs.iter().rposition(|program| fills_screen(program.layer()));
        &self.programs[screen.map_or(0, |index| index + 1)..]
    }

    pub fn has_dialog(&self) -> bool {
        !self.dialogs().is_empty()
    }

    /// The program that fills the screen.
    pub fn screen(&self) -> &dyn Program {
        let screen = self.programs.iter().rev().nth(self.dialogs().len());
        screen.map_or(&self.desk, |program| &**program)
    }

    pub fn has_menu_bar(&self) -> bool {
        matches!(self.screen().layer(), Layer::Screen(_))
    }

    pub fn tune(&self) -> Option<Tune> {
        let dialogs_tune = self.dialogs().iter().find_map(|dialog| dialog.status().tune);
        dialogs_tune.or(self.screen().status().tune)
    }

    fn top_down(&mut self) -> impl Iterator<Item = &mut dyn Program> {
        let programs = self.programs.iter_mut().rev().map(|program| &mut **program as _);
        programs.chain([&mut self.desk as &mut dyn Program])
    }

    pub fn top(&mut self) -> &mut dyn Program {
        self.programs.last_mut().map_or(&mut self.desk, |program| &mut **program)
    }

    /// An input goes to the program on top, but all that are in view hear of a loss of focus.
    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        let count = if input == Input::FocusLost { self.dialogs().len() + 1 } else { 1 };
        for program in self.top_down().take(count) {
            program.handle(input, cx);
        }
    }

    pub fn perform(&mut self, action: &AnyAction, cx: &mut Context) {
        self.top_down().any(|program| program.try_perform(action, cx));
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let mut is_running = true;
        for program in self.top_down() {
            if is_running || program.status().is_networked {
                program.tick(cx);
            }
            is_running &= program.layer() == Layer::Overlay;
        }
        for program in self.unfinished.programs().filter(|program| program.status().is_networked) {
            program.tick(cx);
        }
    }

    /// Opens a program in place of all that lies over the desk, and then tells it of the `event`.
    pub fn start(&mut self, program: Box<dyn Program>, event: Option<Lifecycle>, cx: &mut Context) {
        self.put_away(cx);
        let status = program.status();
        // A desk accessory opens over whatever was selected, and Enter should lead back to that.
        if status.group.is_none() {
            self.desk.launcher.select_rom(status.rom, cx);
        }
        self.unfinished.make_room_for(&*program, cx);
        cx.services().devices.free_seats();
        if cx.devices().has_pad() && status.input_mode == (InputMode::Blocks { two_people: true }) {
            cx.tell("Press a button on each pad to join.");
        }
        if program.layer() != Layer::Window {
            self.programs.push(program);
        } else if self.desk.raise_accessory(&*program, cx) || !self.desk.open_window(program, cx) {
            return;
        }
        if let Some(event) = event {
            self.notify_top(event, cx);
        }
    }

    fn notify_top(&mut self, event: Lifecycle, cx: &mut Context) {
        self.top().notify(event, cx);
    }

    /// Goes back to the unfinished game of one of the library's ROMs, or else to its title screen.
    pub fn open_rom(&mut self, index: usize, cx: &mut Context) {
        let Some(rom) = cx.roms().get(index) else { return };
        if self.desk.raise_game(&rom.name) {
            return self.notify_top(Lifecycle::Resumed, cx);
        }
        let game = cx.shell().unfinished.iter().rposition(|game| game.rom == rom.name);
        cx.perform(game.map_or(DesktopAction::OpenTitle(index), DesktopAction::Continue));
    }

    pub fn open_title(&mut self, index: usize, cx: &mut Context) {
        let Some(rom) = cx.roms().get(index).cloned() else { return };
        self.put_away(cx);
        // A window group has one main window, however often that is asked for.
        if !(rom.is_accessory() && self.desk.raise(&rom.name)) {
            let title = rom.contents.title_screen(&rom, cx);
            let program = title.unwrap_or_else(|| rom.contents.start(&rom, cx));
            self.start(program, Some(Lifecycle::Launched), cx);
        }
    }

    pub fn leave_for_desk(&mut self, cx: &mut Context) {
        let rom = self.screen().status().rom.map(String::from);
        self.desk.launcher.select_rom(rom.as_deref(), cx);
        self.put_away(cx);
        self.desk.focus_icons();
    }

    /// Clears the screen down to the desk. What was on top becomes the latest unfinished game.
    fn put_away(&mut self, cx: &mut Context) {
        for program in self.programs.drain(..) {
            self.unfinished.keep_or_close(program, cx);
        }
    }

    pub fn close_top(&mut self, cx: &mut Context) {
        if let Some(mut program) = self.programs.pop().or_else(|| self.desk.take_active(cx)) {
            program.notify(Lifecycle::Closed, cx);
        }
    }

    pub fn close_window(&mut self, cx: &mut Context) {
        if let Some(program) = self.desk.take_active(cx) {
            self.unfinished.keep_or_close(program, cx);
        }
    }

    pub fn close_group(&mut self, group: WindowGroup, cx: &mut Context) {
        self.close_programs(cx);
        self.desk.close_group(group, cx);
    }

    pub fn close_all(&mut self, cx: &mut Context) {
        self.close_programs(cx);
        self.desk.notify(Lifecycle::Closed, cx);
        self.unfinished.close_where(|_| true, cx);
    }

    fn close_programs(&mut self, cx: &mut Context) {
        while !self.programs.is_empty() {
            self.close_top(cx);
        }
    }
}
