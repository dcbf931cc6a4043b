//! Carries out the actions that the desktop is asked for: its own here, and any other by handing it
//! to the program that it belongs to.

use super::action::{self, DesktopAction};
use super::control_panel::{ControlPanel, Page};
use super::help_window::HelpWindow;
use super::kiosk::OperatorMenu;
use super::library::{self, Collection};
use super::open_dialog::OpenDialog;
use super::{Desktop, appearance, clipboard, exports, links};
use crate::app::{AnyAction, Question, scores};
use crate::machine::export::Framing;
use crate::machine::sound::SoundEffect;
use crate::machine::{Request, Screen};

impl Desktop {
    pub(super) fn perform(&mut self, action: &AnyAction) {
        match action.downcast() {
            Some(own) => self.perform_own(own),
            None if self.cx.allows(action) => self.stack.perform(action, &mut self.cx),
            None => self.cx.play(SoundEffect::Refuse),
        }
    }

    pub(super) fn perform_own(&mut self, action: DesktopAction) {
        let Self { stack, cx, .. } = self;
        if !cx.allows(&action) {
            return cx.play(SoundEffect::Refuse);
        }
        match action {
            DesktopAction::About => cx.open(Question::alert("About Prism ST", action::ABOUT)),
            DesktopAction::Leave if cx.is_kiosk() => stack.close_all(cx),
            DesktopAction::Leave => stack.leave_for_desk(cx),
            DesktopAction::EndVisit => self.end_visit(),
            DesktopAction::OpenRom(index) => stack.open_rom(index, cx),
            DesktopAction::OpenTitle(index) => stack.open_title(index, cx),
            DesktopAction::Continue(index) => stack.unfinished.resume(index, cx),
            DesktopAction::CloseWindow => stack.close_window(cx),
            DesktopAction::CloseGroup(group) => stack.close_group(group, cx),
            DesktopAction::ShowScores => {
                // The tables whose games can be watched come first.
                let with_table = cx.roms().iter().filter(|rom| rom.info().score_unit.is_some());
                match with_table.min_by_key(|rom| !rom.info().has_score_replays).cloned() {
                    Some(rom) => scores::show(&rom, cx),
                    None => cx.tell("None of these games keeps scores."),
                }
            }
            DesktopAction::ShowHelp => cx.start(HelpWindow::default()),
            DesktopAction::BrowseSaves => library::open(Collection::Saves, stack, cx),
            DesktopAction::BrowseReplays => library::open(Collection::All, stack, cx),
            // Not even the operator reaches a kiosk's clipboard or its other folders.
            DesktopAction::OpenFile
            | DesktopAction::Copy
            | DesktopAction::Paste
            | DesktopAction::Share
                if cx.is_kiosk() =>
            {
                cx.play(SoundEffect::Refuse);
            }
            DesktopAction::OpenFile if cx.is_in_browser() => {
                cx.services().request(Request::PickFile)
            }
            DesktopAction::OpenFile => OpenDialog::open(cx),
            DesktopAction::Share => links::share(stack, cx),
            DesktopAction::CopyLink(what) => links::copy(what, stack, cx),
            DesktopAction::Copy => clipboard::copy(stack, cx),
            DesktopAction::Paste => {
                cx.shell_mut().pasting = Some(cx.services().ask(Request::Paste))
            }
            DesktopAction::ControlPanel => cx.open(ControlPanel::new(Page::Picture, cx.registry())),
            DesktopAction::SetUpKiosk => cx.start(OperatorMenu::unlocked()),
            DesktopAction::Screenshot(format) => {
                let mut screen = Screen::default();
                self.draw_frame(&mut screen, true);
                self.cx.play(SoundEffect::Shutter);
                let framing = Framing::plain(self.cx.settings().export_scale.get());
                self.cx.export(self.cx.dated("screen"), format, framing, screen);
            }
            DesktopAction::CancelExport => exports::cancel_newest(cx),
            DesktopAction::ShowExports => exports::show_folder(cx),
            DesktopAction::ToggleFullscreen => cx.services().request(Request::ToggleFullscreen),
            DesktopAction::ChoosePalette(index) => appearance::choose_palette(index, cx),
            DesktopAction::ToggleSound => cx.settings_mut().sound ^= true,
            DesktopAction::ToggleMusic => cx.settings_mut().music ^= true,
            DesktopAction::ToggleShake => cx.settings_mut().shake_and_flashes ^= true,
            DesktopAction::Quit => cx.services().request(Request::Quit),
        }
    }
}
